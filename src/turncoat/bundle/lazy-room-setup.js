import{e as N}from"./shared-room-invite.js";import{a as T,b as _,c as O,d as q}from"./shared-room-summary.js";import{a as I,g as L}from"./shared-lib-games.js";import{d as E}from"./shared-lib-reload.js";import{E as C,F as k,L as w,b as l,d as b,g as y,w as g,z as c}from"./shared-vendor-lit-html.js";var R=[0,15,30,45,60,90,120,180,300,600];async function V(r){let s=await I();C({kind:"setup-sheet",title:()=>c("setup"),body:()=>r.ready?U(r,s):b})}function U(r,s){let{room:t,game:a,houseRules:i}=r,{name:n,options:p,presets:o}=a,$=([e,u])=>{if(u.properties)return A(r,e,u.properties);let x=i.changes[e]??t.options?.[e]??u.default;return S(e,c(`${n}.option.${e}`),g(`${n}.option.${e}.help`),z(n,e,u,x,m=>i.change(e,m)))},d=e=>l`
    <details data-group=${e}>
      <summary>${c(`setup.group.${e}`)}</summary>
      ${p.filter(([,u])=>u.group===e).map($)}
    </details>
  `,f=j("game",n,s.map(e=>[e.name,c(`${e.name}.name`)]),e=>i.replace(L(s.find(u=>u.name===e)??a),e)),v=j("preset",O(r),o.map(e=>[e,c(`${n}.preset.${e}`)]),e=>{let u=p.filter(([,m])=>m.properties).map(([m])=>m),x=Object.entries(t.setup.changes).filter(([m])=>!u.includes(m.split(".")[0]));i.replace({preset:e,changes:Object.fromEntries(x)})}),h=t.problem?.code==="too_few_players"?null:t.problem,M=()=>i.replace({preset:t.setup.preset,changes:{}});return l`
    <div>
      ${S("game",c("setup.game"),"",f)}
      ${S("preset",c("setup.preset"),g(`${n}.preset.${O(r)}.help`),v)}
      ${[...new Set(p.map(([,e])=>e.group))].map(d)}
      <details>
        <summary>${c("setup.link")}</summary>
        <p class="hint">${c("setup.link.help")}</p>
        ${N(E(new URL(t.link).origin,n,t.setup))}
      </details>
    </div>
    <div class="sheet-foot">
      <div role="status">
        ${q(r)}${h&&l`<p class="note">${T(n,h)}</p>`}
      </div>
      <div class="row">
        <button @click=${M}>${c("setup.reset")}</button>
        <button class="primary" @click=${k}>${c("done")}</button>
      </div>
    </div>
  `}var S=(r,s,t,a,i=b)=>l`
  <div class="setting" data-option=${r}>
    ${i}<span id="option-${r}">${s}</span>${a}
    ${t&&l`<p class="hint">${t}</p>`}
  </div>
`;function z(r,s,t,a,i){let n=p=>p.map(o=>[String(o),_(r,t,o)]);if(t.enum)return j(s,a,n(t.enum),i);if(t.group==="timers"){let p=[...new Set([...R,a])].sort((o,$)=>o-$);return j(s,String(a),n(p),o=>i(Number(o)))}return t.type==="integer"?G(s,a,t,i):l`<input
    type="checkbox"
    aria-labelledby="option-${s}"
    .checked=${a}
    @change=${p=>i(w(p).checked)}
  />`}function j(r,s,t,a){return l`
    <select aria-labelledby="option-${r}" @change=${n=>{let p=w(n).value;w(n).value=s,a(p)}}>
      ${t.map(([n,p])=>l`<option value=${n} .selected=${n===s}>${p}</option>`)}
    </select>
  `}function G(r,s,{minimum:t=0,maximum:a=1/0},i){let n=(p,o)=>{let $=t<=o&&o<=a;return l`<button
      class="square ${p}"
      aria-label=${c(`setup.${p}`)}
      aria-disabled=${!$}
      @click=${()=>$&&i(o)}
    >${y(p)}</button>`};return l`
    <div class="counter" role="group" aria-labelledby="option-${r}">
      ${n("minus",s-1)}<output>${s}</output>${n("plus",s+1)}
    </div>
  `}function A({room:r,game:s,houseRules:t},a,i){let{changes:n}=t,p=([o,$])=>{let d=n[`${a}.${o}`],f=h=>t.change(`${a}.${o}`,h),v=l`<button class="small release" @click=${()=>f(void 0)}>
      ${y("lock")}${c("setup.release")}
    </button>`;return S(o,c(`${s.name}.role.${o}`),g(`${s.name}.role.${o}.about`),l`${G(o,d??r.lineup[o]??0,$,f)}${d===void 0?b:v}`,l`<i class="tone-${$.side}">${s.play.portrait(o,r.options)}</i>`)};return l`
    <p class="hint">${c(a in n?"setup.roles.own":"setup.roles.scale")}</p>
    ${Object.entries(i).map(p)}
  `}export{V as openSetup};
