import{a as T,c as G,d as g,e as H,f as b,g as L}from"./shared-lib-games.js";import{d as R,g as q,h as z,i as A}from"./shared-screens-frame.js";import{c as B,e as F,f as N,g as P}from"./shared-lib-reload.js";import{h as M}from"./shared-art-portrait.js";import{B as j,D as $,J as O,K as x,b as i,d as S,o as u,p as _,w as h,z as o}from"./shared-vendor-lit-html.js";var C=({game:a,theme:s},e)=>`${s&&`${s}:`}${a.name}.${e}`;function c({game:a,theme:s}){let e=N(a);return e&&g(a,e.setup)===s?e:null}function K(a,s){let e=c(s),l=F().filter(([r])=>r==="game"),n=a.some(c)?e?.mistyped:l.map(r=>r.join("="));return n?.length?i`<p class="note">${o("home.mistyped",{parts:n})}</p>`:e?i`<p class="note">${o("home.linked")}</p>`:S}var Q=({game:a,theme:s})=>a.name===u("game","")&&g(a,H(a))===s;async function ne(){let a=await T(),s=a.flatMap(t=>["",...Object.keys(t.variants)].map(f=>({game:t,theme:f}))),e=s.find(c)??s.find(Q)??s[0],l,n=!1,r=t=>{n=t,$()},D=x(async({name:t},f,v)=>{if(n)return;r(!0);let d=c(e),y=d?.setup??L(e.game,e.theme),k=v==="screen",[m,I]=[e.game.name,v==="bots"?e.game.suggested_players-1:0];_("game",m);let{enter:J}=await P(import("./lazy-room-room.js"));l=await J({create:{type:"create",game:m,name:t,setup:y,bots:I,screen:k},tv:k,made:()=>d?.mistyped.length||b(m,y),refused:w=>{w==="bad_setup"&&d?history.replaceState(null,"","/"):w==="bad_setup"&&b(m,null),r(!1)}})}),E=t=>i`
    <label class="poster">
      <input
        type="radio"
        name="game"
        value=${t.theme||t.game.name}
        .checked=${t===e}
        @change=${()=>{e=t,$()}}
      />
      ${G(t.game,t.theme)}
      <strong>${o(C(t,"name"))}</strong>
      <small>${o("home.players",{least:t.game.players[0],most:t.game.players[1]})}</small>
    </label>
  `,p=u("room","");return document.title="Turncoat",j(()=>i`
      <main class="home">
        <header class="masthead">
          <div class="medal">${M()}</div>
          <div>
            <h1 tabindex="-1" data-focus>Turncoat</h1>
            <p>${o("home.tagline")}</p>
          </div>
          ${O("sliders",o("settings"),A)}
        </header>
        <form class="stack hosting" @submit=${D}>
          <fieldset class="posters">
            <legend class="unseen">${o("home.choose")}</legend>
            ${s.map(E)}
          </fieldset>
          <p class="pitch">${h(C(e,"pitch"))}</p>
          ${K(s,e)}
          ${q()}
          <div class="row">
            <button class="primary" value="host" aria-disabled=${n}>${o(n?"status.connecting":"home.host")}</button>
            <button value="bots" aria-disabled=${n}>${o("home.bots")}</button>
          </div>
          <button class="plain big-screen" value="screen" formnovalidate aria-disabled=${n}>${o("home.screen")}</button>
        </form>
        <div class="stack joining">
          ${R()}
          ${p&&i`<a href=${B(p)}>${o("home.return",{room:p})}</a>`}
        </div>
        <footer class="hint">${z()}${a.map(({name:t})=>i`<p>${h(`${t}.credit`)}</p>`)}</footer>
      </main>
    `),()=>l?.()}export{ne as open};
