import{b as C}from"./shared-room-manage.js";import{e as q,q as v}from"./shared-room-table.js";import{e as F,f as I,i as R}from"./shared-room-invite.js";import{j as T}from"./shared-room-waiting.js";import"./shared-room-summary.js";import{f as n,g as S,i as _}from"./shared-screens-frame.js";import"./shared-lib-reload.js";import"./shared-room-story.js";import"./shared-room-seats.js";import"./shared-art-portrait.js";import{E as m,F as h,G as x,K as B,b as r,d as l,g as w,z as o}from"./shared-vendor-lit-html.js";function M(e){let c=B(({name:s})=>{h(),e.send({type:"rename",name:s})});m({title:()=>o("rename"),body:()=>r`
      <form class="stack" @submit=${c}>
        ${S()}
        <button class="primary">${o("done")}</button>
      </form>
    `})}function O(e){let c=({id:s,name:u})=>r`<button class="item" @click=${()=>{h(),e.send({type:"let_back",player:s})}}>${o("host.let_back",{name:u})}</button>`;m({title:()=>o("host.barred"),body:()=>e.room.barred.map(c)})}var oe=e=>m({title:()=>o("menu"),body:()=>D(e)});function D(e){let{stage:c,paused:s,locked:u,name:$,replay:f,barred:j,host:z}=e.room,i=(t,a,p)=>n(o(t),a,()=>{h(),e.send(p)}),y=(t,a,p)=>n(o(t),a,()=>x(t,()=>e.send(p))),b=(t,a,p)=>n(o(t),a,()=>m({title:()=>o(t),body:p})),g=(t,a,p)=>r`<a class="button item" href=${p} target="_blank">${w(a)}${o(t)}</a>`,d=c==="playing",k=()=>o("spectators",{count:e.state.spectators.length}),A=()=>r`
    <h3 class="eyebrow">${o("menu.host")}</h3>
    ${d?[i(s?"host.resume":"host.pause",s?"play":"pause",{type:"pause",paused:!s}),n(o("host.move_on"),"last",()=>v(e)),y("host.end","flag",{type:"end"})]:l}
    ${i(u?"host.unlock":"host.lock","lock",{type:"lock",locked:!u})}
    ${n(k(),"eye",()=>m({title:k,body:()=>C(e)}))}
    ${j.length?n(o("host.barred"),"ban",()=>O(e)):l}
  `;return r`
    <div class="items">
      ${e.hosting?A():l}
      <h3 class="eyebrow">${o("menu.room")}</h3>
      ${b("players","people",()=>T(e))}
      ${b("invite","share",()=>R(e.room))}
      ${e.tv?l:g("menu.tv","tv",`/tv/${$}`)}
      ${f&&g("menu.replay","play",`/replay/${f}`)}
      <h3 class="eyebrow">${o("menu.you")}</h3>
      ${n(o("settings"),"sliders",_)}
      ${e.me?[d||z===null?l:n(o("rename"),"pen",()=>M(e)),i("transfer","phone",{type:"move_device"}),y(d?"leave.game":"leave.room","exit",{type:"leave"})]:e.tv?l:q(e,"item")}
    </div>
  `}var te=e=>m({title:()=>o("transfer"),body:()=>r`<p>${o("transfer.how")}</p>${I(e.qr)}${F(e.link)}`});export{oe as openMenu,te as showTransfer};
