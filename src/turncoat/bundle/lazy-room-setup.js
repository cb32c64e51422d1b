import{$ as I,A as g,B as c,Ca as K,E as C,F as E,I as w,Ja as M,Ka as R,La as x,Ma as z,a as l,c as b,e as v,fa as L,ga as N,ia as U,ja as _,la as k,pa as q,w as T}from"./app.js";var B=[0,15,30,45,60,90,120,180,300,600],Z=r=>C({title:()=>c("setup"),body:()=>r.ready?D(r):b});function D(r){let{room:t,game:n,houseRules:s}=r,{name:p,presets:a}=n,i=n.options.filter(([e])=>e!=="theme"||!n.neutral?.only),o=([e,$])=>{if($.properties)return G(r,e,$.properties);let j=s.changes[e]??t.options?.[e]??$.default;return S(e,c(`${p}.option.${e}`),g(`${p}.option.${e}.help`),F(p,e,$,j,m=>s.change(e,m)))},u=e=>l`
    <details data-group=${e}>
      <summary>${c(`setup.group.${e}`)}</summary>
      ${i.filter(([,$])=>$.group===e).map(o)}
    </details>
  `,d=y("game",p,L.map(e=>[e.name,c(U(e,_(e),"name"))]),e=>s.replace(q(N(e)??n),e)),f=y("preset",x(r),a.map(e=>[e,c(`${p}.preset.${e}`)]),e=>{let $=i.filter(([,m])=>m.properties).map(([m])=>m),j=Object.entries(t.setup.changes).filter(([m])=>!$.includes(m.split(".")[0]));s.replace({preset:e,changes:Object.fromEntries(j)})}),h=t.problem?.code==="too_few_players"?null:t.problem,O=()=>s.replace(k(n,{preset:t.setup.preset,changes:{}}));return l`
    <div>
      ${S("game",c("setup.game"),"",d)}
      ${S("preset",c("setup.preset"),g(`${p}.preset.${x(r)}.help`),f)}
      ${[...new Set(i.map(([,e])=>e.group))].map(u)}
      <details>
        <summary>${c("setup.link")}</summary>
        <p class="hint">${c("setup.link.help")}</p>
        ${K(I(new URL(t.link).origin,n,t.setup,T))}
      </details>
    </div>
    <div class="sheet-foot">
      <div role="status">
        ${z(r)}${h&&l`<p class="note">${M(p,h)}</p>`}
      </div>
      <div class="row">
        <button @click=${O}>${c("setup.reset")}</button>
        <button class="primary" @click=${E}>${c("done")}</button>
      </div>
    </div>
  `}var S=(r,t,n,s,p=b)=>l`
  <div class="setting" data-option=${r}>
    ${p}<span id="option-${r}">${t}</span>${s}
    ${n&&l`<p class="hint">${n}</p>`}
  </div>
`;function F(r,t,n,s,p){let a=i=>i.map(o=>[String(o),R(r,n,o)]);if(n.enum)return y(t,s,a(n.enum),p);if(n.group==="timers"){let i=[...new Set([...B,s])].sort((o,u)=>o-u);return y(t,String(s),a(i),o=>p(Number(o)))}return n.type==="integer"?A(t,s,n,p):l`<input
    type="checkbox"
    aria-labelledby="option-${t}"
    .checked=${s}
    @change=${i=>p(w(i).checked)}
  />`}function y(r,t,n,s){return l`
    <select aria-labelledby="option-${r}" @change=${a=>{let i=w(a).value;w(a).value=t,s(i)}}>
      ${n.map(([a,i])=>l`<option value=${a} .selected=${a===t}>${i}</option>`)}
    </select>
  `}function A(r,t,{minimum:n=0,maximum:s=1/0},p){let a=(i,o)=>{let u=n<=o&&o<=s;return l`<button
      class="square ${i}"
      aria-label=${c(`setup.${i}`)}
      aria-disabled=${!u}
      @click=${()=>u&&p(o)}
    >${v(i)}</button>`};return l`
    <div class="counter" role="group" aria-labelledby="option-${r}">
      ${a("minus",t-1)}<output>${t}</output>${a("plus",t+1)}
    </div>
  `}function G({room:r,game:t,houseRules:n},s,p){let{changes:a}=n,i=([o,u])=>{let d=a[`${s}.${o}`],f=O=>n.change(`${s}.${o}`,O),h=l`<button class="small release" @click=${()=>f(void 0)}>
      ${v("lock")}${c("setup.release")}
    </button>`;return S(o,c(`${t.name}.role.${o}`),g(`${t.name}.role.${o}.about`),l`${A(o,d??r.lineup[o]??0,u,f)}${d===void 0?b:h}`,l`<i class="tone-${u.side}">${t.play.portrait(o,r.options)}</i>`)};return l`
    <p class="hint">${c(s in a?"setup.roles.own":"setup.roles.scale")}</p>
    ${Object.entries(p).map(i)}
  `}export{Z as openSetup};
