import{B as e,D as f,E as i,F as d,H as w,M as b,N as y,P as k,a as l,q as u,r as $,za as x}from"./app.js";function I(t){let a=()=>t.room.players.filter(({bot:s})=>!s),p=s=>{let{id:c,name:n,here:h}=s,o=()=>t.send(t.session.seatRequest(c,n))&&d(),r=h?[]:[{text:e("player.away")}];return l`
      <li>
        ${k(t.room.players.indexOf(s)+1,n,r)}
        <button class="small" aria-label=${e("return.me_named",{name:n})} @click=${o}>
          ${e("return.me")}
        </button>
      </li>
    `};i({title:()=>e("return"),body:()=>l`<p>${e("return.how")}</p><ul class="roster">${a().map(p)}</ul>`})}function O(t){let a=({here:o,bot:r})=>r?"bot":o?"here":"away",p=[...t.room.players].sort((o,r)=>a(o).localeCompare(a(r))),m=p[0],s=o=>{m=o,f()},c=w(({name:o})=>{t.send(t.session.seatRequest(m.id,o))&&d()}),n=({id:o,name:r})=>u(t.room,o,r),h=o=>l`<span>${$(n(o))} <span class="hint">${e(`player.${a(o)}`)}</span></span>`;i({title:()=>e("handover.ask"),body:()=>l`
      <p>${e("handover.how")}</p>
      <form class="stack" @submit=${c}>
        ${x()}
        <h3 class="eyebrow">${e("handover.whose")}</h3>
        ${b(e("handover.whose"),p,h,{chosen:m,choose:s})}
        ${y(e("handover.send"),n(m))}
      </form>
    `})}export{O as askForSeat,I as askToReturn};
