import{H as O,K as J,b as n,d as c,g as f,h as y,l,z as $}from"./shared-vendor-lit-html.js";var g=(s,o)=>JSON.stringify(s)===JSON.stringify(o),D=(s,o)=>n`
  <button
    id="confirm"
    class="primary"
    ?disabled=${!s.chosen||s.sending}
    @click=${()=>s.play(s.chosen)}
  >
    <span>${s.sending?$("sending"):l(o)}</span>
  </button>
`,G=(s,o,a,t="")=>n`
  <button class="choice ${t}" aria-pressed=${g(o,s.chosen)} @click=${()=>s.choose(o)}>
    ${a}
  </button>
`;function I(s,o,a,t){if(!o.length)return n`<p class="note">${$("refusal.too_late")}</p>`;let h=o.length===1&&!s.chosen,e=h?o[0]:o.find(r=>g(r,s.chosen)),u=r=>n`<label>
    <input
      type="radio"
      name="move"
      value=${JSON.stringify(r)}
      .checked=${r===e}
      @change=${()=>s.choose(r)}
    />${l(a(r))}
  </label>`;return n`
    <form class="stack" @submit=${J(()=>e&&s.play(e))}>
      ${h?"":n`<div class="picks" role="radiogroup" aria-label=${t}>${o.map(u)}</div>`}
      <button class="primary" ?disabled=${!e}>
        <span>${t}${e&&n`: ${l(a(e))}`}</span>
      </button>
    </form>
  `}var F=10,H=({text:s,icon:o,tone:a="plain",minor:t})=>n`
  <span class="tag tone-${a} ${t?"minor":""}" title=${t?s:c}>
    ${o?f(o):c}<span>${l(s)}</span>
  </span>
`,P=(s,o)=>n`
  <span class="plate">
    <bdi class="name">${s}</bdi>
    <span class="tags marks-only">${o.map(H)}</span>
  </span>
`,Y=(s,o,a)=>n`${o?y(s-1):n`<span class="token">${s}</span>`}${P(o,a)}`;function Z({name:s,play:o,side:a},t,h,e){let u=t.reveal?o.roles(t):[],{awaited:r,outcome:_}=t.board,q=(b,i)=>{let{out:k,tags:E}=o.seat(t,i),p=u[i],w=p?a(p):"plain",m=e?o.target(t,i):void 0,x=m!==void 0&&g(m,e?.chosen),v=_?.winners.includes(i),S=n`
      ${y(i)} ${p?o.portrait(p,t.options):c}
      ${P(b,[...p?[{text:$(`${s}.role.${p}`),tone:w}]:[],...E,...h(i)])}
      ${r.includes(i)?B("hourglass",$("player.awaited")):c}
      ${v?B("crown",$("player.won")):c}
      ${x?n`<span class="corner">${f("check")}</span>`:c}
    `,d=e&&!m?o.closed(t,i):void 0,N=`seat tone-${w} ${(m||d)&&!k?"offered":""} ${k?"out":""} ${v?"won":""}`;return n`<li data-seat=${i}>
      ${m?n`<button class=${N} aria-pressed=${x} @click=${()=>e?.choose(m)}>
              ${S}
            </button>`:n`<div class=${N} @click=${d?()=>O(d):c}>
              ${S}${d?n`<span class="unseen">${l(d)}</span>`:c}
            </div>`}
    </li>`},z=b=>b.length<=F,A=t.names.length>10?!t.reveal&&t.names.every(z)?"many crowded":"many":"";return n`
    <ol class="seats ${A} ${t.reveal?"revealed":""}" aria-label=${$("players")}>
      ${t.names.map(q)}
    </ol>
  `}var B=(s,o)=>n`<span class="corner" role="img" aria-label=${o} title=${o}>${f(s)}</span>`,oo=s=>s.length?n`<ul class="known">${s.map(({name:o,role:a})=>n`<li><bdi>${l(o)}</bdi> ${a}</li>`)}</ul>`:c;export{g as a,D as b,G as c,I as d,P as e,Y as f,Z as g,oo as h};
