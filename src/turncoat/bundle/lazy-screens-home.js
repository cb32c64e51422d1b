import{A as b,Aa as E,B as n,Ba as I,C as N,D as p,G as P,H as G,I as H,_ as K,a as i,aa as L,ba as M,c as g,cb as J,fa as k,fb as Q,ha as U,ia as d,ja as h,ka as v,la as V,m as x,ma as y,na as q,oa as w,pa as z,qa as A,t as f,u as B,xa as C,y as F,za as D}from"./app.js";var W=({game:e,theme:t})=>t||h(e),R=(e,t)=>d(e.game,W(e),t);function se(e){if(!e.neutral||e.neutral.only)return g;let{theme:t}=e.neutral,a=l=>{v(e,H(l).checked?t:""),p()};return i`
    <label class="neutral">
      <input type="checkbox" name="neutral" .checked=${h(e)!==""} @change=${a} />
      ${n("home.neutral",{name:n(d(e,t,"name"))})}
    </label>
  `}function ne(e){let t=h(e);return J(e,t,b(d(e,t,"credit")))}function c({game:e,theme:t}){let a=M(e);return a&&y(e,a.setup)===t?a:null}function ae(e,t){let a=c(t),l=L().filter(([r])=>r==="game"),o=e.some(c)?a?.mistyped:l.map(r=>r.join("="));return o?.length?i`<p class="note">${n("home.mistyped",{parts:o})}</p>`:a?i`<p class="note">${n("home.linked")}</p>`:g}var oe=({game:e,theme:t})=>e.name===f("game","")&&y(e,q(e))===t;function fe(){let e=k.flatMap(s=>["",...Object.keys(s.variants)].map(S=>({game:s,theme:S}))),t=e.find(c)??e.find(oe)??e[0],a=c(t)?.setup.changes.theme;a&&v(t.game,a);let l,o=!1,r=s=>{o=s,p()},X=G(({name:s},S,T)=>{if(o)return;r(!0);let u=c(t),O=u?V(t.game,u.setup):z(t.game,t.theme),_=T==="screen",[m,Z]=[t.game.name,T==="bots"?t.game.suggested_players-1:0];B("game",m);let ee=()=>u?.mistyped.length||w(m,O),te=j=>{j==="bad_setup"&&u?history.replaceState(null,"","/"):j==="bad_setup"&&w(m,null),r(!1)};l=new Q({create:{type:"create",game:m,name:s,setup:O,bots:Z,screen:_},tv:_,loading:A(m).then(()=>F(m)),made:ee,refused:te})}),Y=s=>i`
    <label class="poster">
      <input
        type="radio"
        name="game"
        value=${s.theme||s.game.name}
        .checked=${s===t}
        @change=${()=>{t=s,p()}}
      />
      ${U(s.game,W(s))}
      <strong>${n(R(s,"name"))}</strong>
      <small>${n("home.players",{least:s.game.players[0],most:s.game.players[1]})}</small>
    </label>
  `,$=f("room","");return document.title="Turncoat",N(()=>i`
      <main class="home">
        <header class="masthead">
          <div class="medal">${x()}</div>
          <div>
            <h1 tabindex="-1" data-focus>Turncoat</h1>
            <p>${n("home.tagline")}</p>
          </div>
          ${P("sliders",n("settings"),I)}
        </header>
        <form class="stack hosting" @submit=${X}>
          <fieldset class="posters">
            <legend class="unseen">${n("home.choose")}</legend>
            ${e.map(Y)}
          </fieldset>
          <div class="pitch">
            <p>${b(R(t,"pitch"))}</p>
            ${se(t.game)}
          </div>
          ${ae(e,t)}
          ${D()}
          <div class="row">
            <button class="primary" value="host" aria-disabled=${o}>${n(o?"status.connecting":"home.host")}</button>
            <button value="bots" aria-disabled=${o}>${n("home.bots")}</button>
          </div>
          <button class="plain big-screen" value="screen" formnovalidate aria-disabled=${o}>${n("home.screen")}</button>
        </form>
        <div class="stack joining">
          ${C()}
          ${$&&i`<a href=${K($)}>${n("home.return",{room:$})}</a>`}
        </div>
        <footer class="hint">${E()}${k.map(ne)}</footer>
      </main>
    `),()=>l?.close()}export{fe as open};
