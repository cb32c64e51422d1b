import{b as q,c as x}from"./shared-room-rules.js";import{g,h as M,l as W,m as G,n as P,p as R}from"./shared-room-table.js";import{f as y,g as v,h as k}from"./shared-room-invite.js";import{j as w,l as B,n as S,r as C}from"./shared-room-waiting.js";import"./shared-room-summary.js";import{i as f}from"./shared-screens-frame.js";import{g as d}from"./shared-lib-reload.js";import{d as b,g as h}from"./shared-room-story.js";import"./shared-room-seats.js";import{h as $}from"./shared-art-portrait.js";import{J as l,b as e,d as c,l as u,z as a}from"./shared-vendor-lit-html.js";function U(o){let{stage:t,problem:n,host:r,players:s}=o.room,m=(p,z)=>e`<button class="small" @click=${z}>${a(p)}</button>`,i=p=>e`<button
    class="small primary"
    ?disabled=${n!==null||r===null}
    @click=${()=>S(o)}
  >${a(p)}</button>`,_={lobby:()=>[s.length<o.game.players[1]?m("host.add_bot",()=>B(o)):c,m("setup",async()=>(await d(import("./lazy-room-setup.js"))).openSetup(o)),i("lobby.start")],playing:()=>c,over:()=>[m("ending.lobby",()=>o.send({type:"end"})),i("ending.again")]},j=async()=>(await d(import("./lazy-room-menu.js"))).openMenu(o);return[_[t](),l("menu",a("menu"),j)]}function io(o,t){let{room:n,scene:r,game:s}=o,m=r?.board.outcome,i=r?m?a("ending.over"):s.play.status(r):x(o);return M(),e`
    <div class="tv" data-stage=${n.stage} data-step=${r?.board.step??""}>
      <header>
        <div class="medal">${$()}</div>
        <div class="fit"><h1>${u(i)}</h1></div>
        ${g(o)} ${o.hosting?U(o):l("sliders",a("settings"),f)}
      </header>
      ${t}
      <main>${r?A(o,r):D(o)}</main>
    </div>
  `}function A(o,t){let{game:n}=o,r=R(o),s=e`
    <section class="panel trim" aria-labelledby="past">
      <h2 id="past">${a("history")}</h2>
      ${n.play.history(t,b(n,t,!0))}
    </section>
  `;return e`
    <div class="tv-top fit">
      <section class="board" aria-label=${a("board")}>${n.play.board(t)}</section>
      ${t.board.outcome?h(n,t):G(o,t)}
    </div>
    <div class="tv-seats fit">${P(o,t)}</div>
    <div class="tv-side">
      ${t.board.outcome?e`<div class="panel fit epilogue">${C(n,t)}</div>`:s}
      <section class="panel trim latest" aria-label=${a("latest")} ?hidden=${!r.length}>
        <div class="newest fit">${r[0]}</div>
        ${r.slice(1)}
      </section>
    </div>
    ${W(o,t)}
  `}function D(o){let{room:t}=o;return e`
    <section class="stack tv-invitation" aria-label=${a("invite")}>
      ${y(`/qr/${t.name}.svg`)}
      <p class="room-name">${v(t)}</p>
      <p>${t.link}</p>
      ${k(t)}
    </section>
    <section class="stack tv-roster fit">
      <h2>${a(`${t.game}.name`)}</h2>
      ${w(o,{managed:!1})} ${q(o)}
    </section>
  `}export{io as tv};
