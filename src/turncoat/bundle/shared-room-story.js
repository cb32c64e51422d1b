import{b as e,d as f,g as h,i as $,l as p,z as o}from"./shared-vendor-lit-html.js";function m({judged:i},t){let s=JSON.stringify(t);return i?.find(({claim:n})=>JSON.stringify(n)===s)}var u=({play:i},t,{truth:s})=>s?p(i.claim(s,t).content):o("claim.unseen"),g=(i,t,s)=>s.honest?e`<span class="ruling">${o("claim.true")}</span>`:e`<span class="ruling false">${o("claim.lie")}</span>
        <span class="beside">${o("claim.truth")}: ${u(i,t,s)}</span>`;function L(i,t){let s=t.judged??[],n=s.filter(({honest:c})=>!c),r=i.play.roles(t),l=c=>{let{topic:b,content:O}=i.play.claim(c.claim,t),d=r[c.seat];return e`
      <li class="lie tone-${d?i.side(d):"plain"}">
        <p>${$(t,c.seat)} <b>${d&&o(`${i.name}.role.${d}`)}</b></p>
        <p class="hint">${p(b)}</p>
        <dl>
          <div class="said"><dt>${o("claim.said")}</dt><dd>${p(O)}</dd></div>
          <div><dt>${o("claim.truth")}</dt><dd>${u(i,t,c)}</dd></div>
        </dl>
      </li>
    `};if(!s.length)return f;let a={lies:n.length,claims:s.length};return e`
    <section class="chapter">
      <h2>${n.length?o("ending.lies",a):o("ending.no_lies")}</h2>
      <ul class="lies">${n.map(l)}</ul>
    </section>
  `}var v=(i,t,s=t.log)=>s.flatMap(n=>[i.play.tell(n,t)??[]].flat().map(r=>{if(!r.claim)return r;let l=m(t,n);return{...r,more:l?g(i,t,l):o("claim.unverified")}})),y=(i,t="")=>e`
  <ul class="lines ${t}">
    ${i.map(({text:s,more:n,icon:r,tone:l="plain",heading:a,secret:c})=>e`
        <li class="tone-${l} ${a?"heading":""} ${c?"secret":""}">
          ${h(r)}<span>${p(s)} ${n}</span>
        </li>
      `)}
  </ul>
`;function w(i){let t=[[]];for(let s of i)s.heading&&t.unshift([]),(s.chapter?t[t.length-1-s.chapter]:t[0])?.push(s);return t}var x=i=>i.some(t=>!t.heading),M=i=>[...i.filter(t=>t.heading),...i.filter(t=>!t.heading).reverse()];function z(i,t,s=!1){let n=v(i,t).filter(l=>l.heading||(t.reveal||!l.secret)&&!(s&&l.aside)),r=w(n).filter((l,a)=>a===0||x(l)).flatMap(l=>s?M(l):l);return r.length?y(r):e`<p class="hint">${o("history.empty")}</p>`}function A(i,t){let s=v(i,t).filter(r=>r.heading||r.secret),n=w(s).filter(x).flat();return e`
    <details class="seen" open ?hidden=${!n.length}>
      <summary>${o("card.seen")}</summary>
      ${y(n)}
    </details>
  `}var B=i=>e`
  <section class="panel wide-only past">
    <h2 id="past">${o("history")}</h2>
    <div class="scroll" tabindex="0" role="group" aria-labelledby="past">${i}</div>
  </section>
`;function C({name:i,play:t},s){let{outcome:n}=s.board;if(!n)return f;let r=s.reveal?t.roles(s):[],l=[...new Set(n.winners.flatMap(a=>r[a]??[]))];return e`
    <div class="verdict tone-${n.winner}">
      <div class="victors">
        ${l.slice(0,3).map(a=>t.portrait(a,s.options))}
      </div>
      <div>
        <h2>${o(`${i}.winner.${n.winner}`)}</h2>
        <p>${o(`${i}.reason.${n.reason}`)}</p>
      </div>
    </div>
  `}export{L as a,v as b,y as c,z as d,A as e,B as f,C as g};
