import{g as i}from"./shared-screens-frame.js";import"./shared-lib-reload.js";import{f as d}from"./shared-room-seats.js";import"./shared-art-portrait.js";import{E as m,F as p,K as u,b as r,z as o}from"./shared-vendor-lit-html.js";function g(t){let n=()=>t.room.players.filter(({bot:e})=>!e),a=e=>{let{id:s,name:l,here:$}=e,b=()=>t.send(t.session.seatRequest(s,l))&&p(),f=$?[]:[{text:o("player.away")}];return r`
      <li>
        ${d(t.room.players.indexOf(e)+1,l,f)}
        <button class="small" aria-label=${o("return.me_named",{name:l})} @click=${b}>
          ${o("return.me")}
        </button>
      </li>
    `};m({title:()=>o("return"),body:()=>r`<p>${o("return.how")}</p><ul class="roster">${n().map(a)}</ul>`})}function R(t){let n=u(({name:e,player:s})=>{t.send(t.session.seatRequest(Number(s),e))&&p()}),a=({here:e,bot:s})=>s?"bot":e?"here":"away",c=[...t.room.players].sort((e,s)=>a(e).localeCompare(a(s)));m({title:()=>o("handover.ask"),body:()=>r`
      <p>${o("handover.how")}</p>
      <form class="stack" @submit=${n}>
        ${i()}
        <label class="field">
          <span>${o("handover.whose")}</span>
          <select name="player">
            ${c.map(e=>r`<option value=${e.id}>
                ${e.name} (${o(`player.${a(e)}`)})
              </option>`)}
          </select>
        </label>
        <button class="primary">${o("handover.send")}</button>
      </form>
    `})}export{R as askForSeat,g as askToReturn};
