import{i as g}from"./shared-room-invite.js";import{e as y,g as f,h as x,j as k,l as B,m as w,n as S}from"./shared-room-waiting.js";import{a as j,e as R,f as p}from"./shared-room-summary.js";import{g as d}from"./shared-lib-reload.js";import{E as b,J as h,b as l,d as s,g as i,v as $,w as u,z as o}from"./shared-vendor-lit-html.js";function P(t){let{name:e,play:n,side:a}=t.game,{lineup:c,options:O}=t.room,m=[];for(let r=1;$(`${e}.rules.${r}`);r++)m.push(l`
      <h3>${o(`${e}.rules.${r}.title`)}</h3>
      <p>${o(`${e}.rules.${r}`)}</p>
    `);let M=r=>l`
    <li class="tone-${a(r)}">
      ${n.portrait(r,O)}
      <p>
        <b>${c[r]}× ${o(`${e}.role.${r}`)}</b> ${u(`${e}.role.${r}.about`)}
      </p>
    </li>
  `;return l`
    <div class="prose">
      ${m}
      <h3>${o("rules.roles")}</h3>
      <ul class="cast">${Object.keys(c).filter(r=>c[r]).map(M)}</ul>
      <h3>${o("setup")}</h3>
      ${p(t)}
      ${$(`${e}.credit`)?l`<p class="hint">${o(`${e}.credit`)}</p>`:s}
    </div>
  `}var G=t=>b({title:()=>o("rules"),body:()=>P(t)});var T=({room:t,game:e})=>l`
  <ul class="lineup">
    ${Object.entries(t.lineup).filter(([,n])=>n>0).map(([n,a])=>l`
          <li class="tone-${e.side(n)}">
            ${e.play.portrait(n,t.options)}
            <span><b>${a}×</b> ${o(`${t.game}.role.${n}`)}</span>
          </li>
        `)}
  </ul>
`,U=({room:t,game:e})=>o("lobby.roles",{count:Math.max(t.players.length,e.players[0])});function W({room:t,mayStart:e}){if(t.problem)return j(t.game,t.problem);if(t.players.every(({bot:a})=>a))return o("invite.scan");let n=t.players.find(({id:a})=>a===t.host);return n&&!e?o("lobby.waiting",{name:n.name}):o("lobby.ready")}function Z(t){let{room:e,hosting:n}=t,a=e.players.length>=t.game.players[1];return l`
    <main class="lobby">
      ${x(t)}
      <section class="panel">${g(e)}</section>
      <section class="panel company">
        <div class="panel-head">
          <h2 tabindex="-1" data-focus>${o("lobby.players",{count:e.players.length})}</h2>
          ${n&&!a?l`<button class="small" @click=${()=>B(t)}>
                  ${i("bot")}${o("host.add_bot")}
                </button>`:s}
        </div>
        ${k(t)}
        ${n&&e.players.length>2?l`<p class="hint">${o("lobby.order")}</p>`:""}
        ${R(t)}
      </section>
      <section class="panel stack">
        <div class="panel-head">
          <h2>${U(t)}</h2>
          ${h("help",o("rules.roles"),()=>G(t))}
        </div>
        ${T(t)}
        <div class="panel-head">
          <h2>${o("setup")}</h2>
          ${n?l`<button class="small" @click=${async()=>(await d(import("./lazy-room-setup.js"))).openSetup(t)}>
                  ${i("sliders")}${o("setup.change")}
                </button>`:s}
        </div>
        ${p(t)}
      </section>
      ${y(t)}
      <section class="action" aria-label=${o("lobby.start")}>
        <p id="hold-up" role="status">${W(t)}</p>
        <div class="row">${f(t)}${_(t)}</div>
      </section>
    </main>
  `}function _(t){return t.me?t.mayStart?l`
    <button
      class="primary"
      aria-describedby="hold-up"
      ?disabled=${t.room.problem!==null}
      @click=${()=>S(t)}
    >
      ${o("lobby.start")}
    </button>
  `:s:w(t)}export{G as a,T as b,W as c,Z as d};
