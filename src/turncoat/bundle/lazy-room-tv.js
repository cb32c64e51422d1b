import{Aa as y,B as a,Ba as v,Ca as k,Da as w,Ea as B,Fa as S,G as i,Ka as c,La as W,Ma as q,Na as x,Qa as C,Ra as G,Sa as M,Ta as O,Ua as P,Va as R,W as f,Wa as U,X as b,Za as _,_a as j,a as e,aa as h,c as m,m as u,r as $,ya as g}from"./app.js";function z(o){let{stage:t,problem:n,host:r,players:s}=o.room,l=(d,A)=>e`<button class="small" @click=${A}>${a(d)}</button>`,p=d=>e`<button
    class="small primary"
    ?disabled=${n!==null||r===null}
    @click=${()=>W(o)}
  >${a(d)}</button>`;return[{lobby:()=>[s.length<o.game.players[1]?l("host.add_bot",()=>B(o)):m,l("setup",async()=>(await h(import("./lazy-room-setup.js"))).openSetup(o)),p("lobby.start")],playing:()=>m,over:()=>[l("ending.lobby",()=>o.send({type:"end"})),p("ending.again")]}[t](),i("menu",a("menu"),()=>U(o))]}function yo(o,t){let{room:n,scene:r,game:s}=o,l=r?.board.outcome,p=r?l?a("ending.over"):s.play.status(r):j(o);return x(),e`
    <div class="tv" data-stage=${n.stage} data-step=${r?.board.step??""}>
      <header>
        <div class="medal">${u()}</div>
        <div class="fit"><h1>${$(p)}</h1></div>
        ${M(o)} ${D(o)}
        ${o.hosting?z(o):i("sliders",a("settings"),g)}
      </header>
      ${t}
      <main>${r?E(o,r):H(o)}</main>
      ${o.narration.captions()}
    </div>
  `}var D=({scene:o,narration:t})=>o&&!t.on?i("speaker",a("narrator.on"),t.turnOn):null;function E(o,t){let{game:n}=o,r=R(o),s=e`
    <section class="panel trim" aria-labelledby="past">
      <h2 id="past">${a("history")}</h2>
      ${n.play.history(t,f(n,t,!0))}
    </section>
  `;return e`
    <div class="tv-top fit">
      <section class="board" aria-label=${a("board")}>${n.play.board(t)}</section>
      ${t.board.outcome?b(n,t):G(o,t)}
    </div>
    <div class="tv-seats fit">${P(o,t)}</div>
    ${t.board.outcome?F(o,t):m}
    <div class="tv-side">
      ${t.board.outcome?e`<div class="panel fit epilogue">${c(o)}${q(n,t)}</div>`:s}
      <section class="panel trim latest" aria-label=${a("latest")} ?hidden=${!r.length}>
        <div class="newest fit">${r[0]}</div>
        ${r.slice(1)}
      </section>
    </div>
    ${C(o,t)}
  `}function F({game:o,room:t},n){let r=O(o,n,t.replay);return r===m?m:e`<div class="tv-chart fit">${r}</div>`}function H(o){let{room:t}=o;return e`
    <section class="stack tv-invitation" aria-label=${a("invite")}>
      ${y(`/qr/${t.name}.svg`)}
      <p class="room-name">${v(t)}</p>
      <p>${t.link}</p>
      ${k(t)}
    </section>
    <section class="stack tv-roster fit">
      <h2>${a(`${t.game}.name`)}</h2>
      ${w(o,{managed:!1})} ${c(o)} ${_(o)} ${S(o)}
      <div>${o.narration.offer()}</div>
    </section>
  `}export{yo as tv};
