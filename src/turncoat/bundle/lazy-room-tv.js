import{B as a,Ba as P,D as y,Da as S,Ea as _,Fa as x,G as p,Ga as A,Ha as G,Ia as L,Na as $,Oa as W,Pa as q,S as d,T as c,Ta as C,Ua as E,Va as M,Wa as O,Xa as T,Y as v,Ya as I,Z as k,Za as R,a as e,c as l,ca as w,db as U,eb as j,m as h,r as b,ta as B}from"./app.js";function z(o){let{stage:t,problem:n,host:r,players:m}=o.room,s=(u,F)=>e`<button class="small" @click=${F}>${a(u)}</button>`,i=u=>e`<button
    class="small primary"
    ?disabled=${n!==null||r===null}
    @click=${()=>W(o)}
  >${a(u)}</button>`;return[{lobby:()=>[m.length<o.game.players[1]?s("host.add_bot",()=>G(o)):l,s("setup",async()=>(await w(import("./lazy-room-setup.js"))).openSetup(o)),i("lobby.start")],playing:()=>l,over:()=>[s("ending.lobby",()=>o.send({type:"end"})),i("ending.again")]}[t](),p("menu",a("menu"),()=>R(o))]}var g=9,f={deal:-1,pages:0};function H({target:o,currentTarget:t}){o===t&&(f.pages++,y())}function D({game:o,room:t},n){f.deal!==t.deal&&(f={deal:t.deal,pages:0});let m=[...Array.from({length:Math.ceil(d(n).length/g)},(s,i)=>c(o,n,i*g,(i+1)*g)),O(o,n,t.replay)].filter(s=>s!==l);return m.length?e`
    <div class="tv-page fit" @animationiteration=${H}>${m[f.pages%m.length]}</div>
  `:l}function Co(o,t){let{room:n,scene:r,game:m}=o,s=r?.board.outcome,i=r?s?a("ending.over"):m.play.status(r):j(o);return B(),e`
    <div class="tv" data-stage=${n.stage} data-step=${r?.board.step??""}>
      <header>
        <div class="medal">${h()}</div>
        <div class="fit"><h1>${b(i)}</h1></div>
        ${M(o)} ${J(o)}
        ${o.hosting?z(o):p("sliders",a("settings"),P)}
      </header>
      ${t}
      <main>${r?K(o,r):Q(o)}</main>
      ${o.narration.captions()}
    </div>
  `}var J=({scene:o,narration:t})=>o&&!t.on?p("speaker",a("narrator.on"),t.turnOn):null;function K(o,t){let{game:n}=o,r=I(o),m=e`
    <section class="panel trim" aria-labelledby="past">
      <h2 id="past">${a("history")}</h2>
      ${n.play.history(t,v(n,t,!0))}
    </section>
  `;return e`
    <div class="tv-top">
      <section class="board fit" aria-label=${a("board")}>${n.play.board(t)}</section>
      <div class="tv-news fit">${t.board.outcome?k(n,t):E(o,t)}</div>
    </div>
    <div class="tv-seats fit">${T(o,t)}</div>
    ${t.board.outcome?D(o,t):l}
    <div class="tv-side">
      ${t.board.outcome?N(o,t):m}
      <section class="panel trim latest" aria-label=${a("latest")} ?hidden=${!r.length}>
        <div class="newest fit">${r[0]}</div>
        ${r.slice(1)}
      </section>
    </div>
    ${C(o,t)}
  `}var N=(o,t)=>e`
  <div class="panel fit epilogue">
    ${$(o)} ${q(o.game,t)}
    ${d(t).length?l:c(o.game,t)}
  </div>
`;function Q(o){let{room:t}=o;return e`
    <section class="stack tv-invitation" aria-label=${a("invite")}>
      ${S(`/qr/${t.name}.svg`)}
      <p class="room-name">${_(t)}</p>
      <p>${t.link}</p>
      ${x(t)}
    </section>
    <section class="stack tv-roster fit">
      <h2>${a(`${t.game}.name`)}</h2>
      ${A(o,{managed:!1})} ${$(o)} ${U(o)} ${L(o)}
      <div>${o.narration.offer()}</div>
    </section>
  `}export{Co as tv};
