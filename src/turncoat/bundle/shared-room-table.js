import{a as I,d as T,e as W,g as O,i as V,k as j,o as G,p as K,q as U,r as D,s as J}from"./shared-room-waiting.js";import{e as z}from"./shared-room-summary.js";import{g as k}from"./shared-lib-reload.js";import{b as F,c as P,d as C,e as R,f as E,g as H}from"./shared-room-story.js";import{g as N}from"./shared-room-seats.js";import{h as L}from"./shared-art-portrait.js";import{A,D as w,E as m,F as f,G as B,b as s,d as l,g as d,h as _,i as M,k as q,l as u,w as v,z as a}from"./shared-vendor-lit-html.js";document.addEventListener("visibilitychange",()=>{document.hidden&&A?.kind==="card-sheet"&&$&&f()});var $=!1;function Q(t,{faceUp:o=!0}={}){$=o,m({kind:"card-sheet",title:()=>a($?"card":"card.dealt"),body:()=>$?ct(t):lt()})}function lt(){let t=()=>{$=!0,w("#role")};return s`
    <p>${a("card.private")}</p>
    <button class="card-back" @click=${t}>
      <span class="medal">${L()}</span>${a("card.turn")}
    </button>
  `}function ct({scene:t,game:o,turn:e}){if(!t?.secrets)return l;let{role:r,knowledge:n,side:i=o.side(r)}=o.play.card(t,e);return s`
    <div class="card-face" data-role=${r}>
      ${o.play.portrait(r,t.options)}
      <div>
        <h3 id="role" tabindex="-1">${a(r?`${o.name}.role.${r}`:"card")}</h3>
        <p>${v(`${o.name}.goal.${i}`)}</p>
      </div>
    </div>
    <p>${v(`${o.name}.role.${r}.about`)}</p>
    ${n} ${R(o,t)}
    <button class="primary" @click=${f}>${a("card.hide")}</button>
  `}function dt({room:t,state:o}){let e=t.handover??t.last_handover;if(!e)return"";let{kind:r,result:n}=e,c={name:q(t,e.player,e.name),newcomer:e.newcomer??"",heir:e.heir??""};return n?a(`handover.${n==="carried"?`carried.${r}`:n}`,c):r==="return"&&o.you.asking?a("handover.returning",c):a(`handover.${r==="remove"?"bot":r}`,c)}function Tt(t){let o=t.room.handover,e=dt(t);if(!o)return e&&s`<div class="banner">${d("people")}<p>${u(e)}</p></div>`;let r=(performance.now()-t.session.received.room)/1e3,n=o.seconds===null?a("handover.votes",{count:o.agreed.length,needed:o.needed}):a("handover.countdown",{count:Math.max(0,Math.ceil(o.seconds-r))});return s`
    <div class="banner handover">
      ${d("people")}
      <p>${u(e)} <b>${n}</b></p>
      <div class="row">${pt(t,o)}</div>
    </div>
  `}function pt(t,o){let e=(i,c,p=l)=>s`
    <button
      class="choice"
      aria-pressed=${p}
      @click=${()=>t.send({type:"answer_handover",agree:c,player:t.room.handover?.player})}
    >
      ${a(i)}
    </button>
  `,{player:r,asking:n}=t.state.you;return n?e("handover.withdraw",!1):r===o.player?e(o.kind==="host"?"handover.keep_hosting":"handover.keep",!1):r===null||!o.voters.includes(r)?l:[e("handover.agree",!0,o.agreed.includes(r)),e("handover.refuse",!1,o.refused.includes(r))]}var Wt=t=>m({title:()=>a("refusal.too_few_voters"),body:()=>s`
      <p>${a("way_on.voters")}</p>
      <p>${a(t?"way_on.seat":"way_on.vote")}</p>
      <p>${a("way_on.host")}</p>
    `});function X(t,o){return t.room.host===null?l:s`<button class=${o} @click=${async()=>(await k(import("./lazy-room-asking.js"))).askToReturn(t)}>
    ${o==="item"?d("key"):l}${a("return")}
  </button>`}var Y=async t=>(await k(import("./lazy-room-asking.js"))).askForSeat(t);function x({game:{play:t},turn:o},e){let r=e.seat===null?null:t.action(e,o);return{title:u(r?.title??t.status(e)),body:r?.body}}function Kt(t){let o=t.ready&&!t.tv?t.scene:null;return!o||o.board.outcome?l:s`
    <div class="reminder ${o.awaited?"pressing":""}" @click=${f}>
      ${d(o.awaited?"hourglass":"dots")}
      <p>${x(t,o).title}</p>
      ${S(t)}
    </div>
  `}function S({state:{timer:t},room:o,session:e}){if(!t)return l;let r=o.paused?0:(performance.now()-e.received.timer)/1e3,n=Math.max(0,Math.ceil(t.seconds-r));return s`
    <div class="countdown ${n<=10?"urgent":""}" role="timer" aria-label=${a("timer")}>
      <progress max=${t.limit} value=${n} aria-hidden="true"></progress>
      ${d("clock")}${Math.floor(n/60)}:${String(n%60).padStart(2,"0")}
    </div>
  `}var ut=.3,mt=6,Z=new WeakMap,ft=t=>t.scrollHeight>t.clientHeight||t.scrollWidth>t.clientWidth;function $t(t){let o=[t.textContent,t.clientWidth,t.clientHeight,document.fonts.status].join();if(Z.get(t)===o)return;Z.set(t,o);let e=i=>(t.style.setProperty("--fit",String(i)),!ft(t));if(e(1))return;let[r,n]=[ut,1];for(let i=0;i<mt;i++){let c=(r+n)/2;e(c)?r=c:n=c}e(r)}function tt(t,o,e=0){let r=t.getBoundingClientRect().bottom+e;return[...t.querySelectorAll(o)].filter(n=>n.getBoundingClientRect().bottom>r)}function ht(t){let o="li, tr, .latest > p, caption",e=tt(t,o);for(let r of t.querySelectorAll(o))r.toggleAttribute("data-trimmed",e.includes(r))}var h=0;function g(){for(let e of document.querySelectorAll(".fit"))$t(e);for(let e of document.querySelectorAll(".trim"))ht(e);let t=document.querySelector(".scene"),o=t?tt(t,".seat .name",2).length:0;o!==h&&w(),h=o}var ot=()=>{requestAnimationFrame(g)};addEventListener("resize",g);document.fonts.addEventListener("loadingdone",g);function et(t,o,e){let r=t.play.result(e,o),n=r?rt(t,o,[e]):[];if(!n.length)return null;let[{icon:i,tone:c="plain"}]=n;return{icon:i,tone:c,text:n.map(({text:p})=>p).join(" "),...r}}var rt=(t,o,e)=>F(t,o,e).filter(r=>!r.secret&&!r.heading&&!r.aside),gt=(t,o,e)=>e.flatMap(r=>et(t,o,r)??[]);function Yt({name:t},{board:{outcome:o}}){if(!o)return[];let{winner:e,reason:r,winners:n}=o,[i,c]=[a(`${t}.winner.${e}`),a(`${t}.reason.${r}`)],p=n.length?[{label:a("player.won"),seats:n}]:[];return[{title:i,text:c,icon:"crown",tone:e,sound:"fanfare",camps:p}]}function b(t,o){let e=o.log.findLastIndex(n=>et(t,o,n)),r=[];for(let n=e;n>=0&&(!r.length||r[0].follows);n--)r.unshift(...gt(t,o,[o.log[n]]));return{chain:r,since:rt(t,o,o.log.slice(e+1))}}var yt=(t,o)=>t%2?[o,l]:[l,o];function wt(t,o,e){let r=({label:n,seats:i})=>s`
    <li>
      <b>${u(n)}</b>
      ${i.map((c,p)=>s`<span class=${e?"voter":"voter marks-only"} .style="--nth: ${p}">${M(t,c)}</span>`)}
    </li>
  `;return s`<ul class="camps">${o.map(r)}</ul>`}function bt({game:t},o,{subjects:e=[],icon:r}){let n=({seat:i,role:c,fallen:p})=>s`
    <span class="figure ${p?"fallen":""} ${c?`tone-${t.side(c)}`:""}">
      ${c?t.play.portrait(c,o.options):d(r)}${_(i)}
    </span>
  `;return s`<div class="figures" aria-hidden="true">
    ${e.length?e.map(n):s`<span class="figure">${d(r)}</span>`}
  </div>`}var nt=(t,o,e,r=!1)=>s`
  <div class="result tone-${e.tone}">
    <div class="rays"></div>
    ${bt(t,o,e)}
    <div class="words">
      ${e.title?s`<strong>${e.title}</strong>`:l}
      <p>${u(e.text)}</p>
      ${e.camps?.length?wt(o,e.camps,r):l}
    </div>
  </div>
`;function at(t,o){let{queue:e,count:r,next:n}=t.stage;if(!e.length)return l;let i=nt(t,o,e[0],!!t.tv);return yt(r,s`<div class="moment fit" aria-hidden="true" @click=${n}>${i}</div>`)}function st(t,o){let{chain:e}=b(t.game,o);if(!e.length)return l;let r=s`${d("card")}${a("headline.card")}`,n=o.secrets?s`<button class="look small" @click=${t.turn.showCard}>${r}</button>`:s`<p class="look">${r}</p>`;return s`
    <section class="headline" aria-label=${a("headline")}>
      ${e.map(i=>nt(t,o,i))}
      ${e.some(({card:i})=>i)?n:l}
    </section>
  `}var vt=4,kt=(t,o)=>N(t.game,o,e=>{let r=t.room.players[e],n=o.board.outcome?j(r):G(t,e);return[...V(t,r),...n]},t.turn);function _o(t,o){let{game:e}=t,r=o.board.outcome!==null,n=()=>{let y=t.scene;return y&&e.play.history(y,C(e,y))},i=()=>m({title:()=>a("history"),body:n}),c=o.names.some((y,it)=>e.play.target(o,it)),p=s`<div class="board">${e.play.board(o)}</div>`;return ot(),s`
    <main class="table">
      <div class="play">
        <div class="arena">
          <div
            class="scene ${c?"picking":""}"
            tabindex="0"
            role="group"
            aria-label=${a("board")}
            @scroll=${g}
          >
            ${r?H(e,o):[st(t,o),p]}
            <div class="company">
              ${kt(t,o)}
              ${r?[[z(t),D(e,o),J(e,o,t.room.replay)],p,e.play.hidden(o)]:l}
            </div>
          </div>
          <p class="more" aria-hidden="true" ?hidden=${r||!h}>
            ${d("down")}${a("players.more",{count:h})}
          </p>
          ${at(t,o)}
        </div>
        ${r?l:St(t,o)}
        <section class="action ${o.awaited?"yours":""}" aria-labelledby="status">
          ${r?U(t,o):_t(t,o)}
        </section>
      </div>
      <div class="side">
        <nav class="dock" aria-label=${a("dock")}>
          ${o.secrets?s`<button id="card" @click=${()=>Q(t)}>${d("card")}${a("card")}</button>`:l}
          <button class="narrow-only" @click=${i}>${d("log")}${a("history")}</button>
          ${O(t)}
        </nav>
        ${E(n())} ${W(t)}
      </div>
    </main>
  `}var xt=t=>t.state.chat.filter(I).slice(-vt).reverse().map(o=>s`<p>${T(t,o)}</p>`);function St(t,o){let{since:e}=b(t.game,o),[r,n]=[xt(t),e.length?[P(e.slice(-2).reverse())]:[]],i=t.stage.talkIsNewer?[...r,...n]:[...n,...r];return i.length?s`<div class="latest narrow-only" tabindex="0" role="group" aria-label=${a("latest")}>
    ${i}
  </div>`:l}function _t(t,o){let{title:e,body:r}=x(t,o);return s`
    <div class="action-head">
      <h2 id="status" tabindex="-1" data-focus>${e}</h2>
      ${S(t)}
    </div>
    ${r}
    ${K(t,o)}
    ${t.me||t.room.host===null?l:s`<div class="row">
            <p class="hint">${a("watching")}</p>
            <button class="small" @click=${()=>Y(t)}>${a("handover.ask")}</button>
            ${X(t,"small")}
          </div>`}
  `}function Mo(t){let o=t.state.board?.step??0;B("host.move_on",()=>t.send({type:"move_on",step:o}))}export{Q as a,dt as b,Tt as c,Wt as d,X as e,Kt as f,S as g,ot as h,rt as i,gt as j,Yt as k,at as l,st as m,kt as n,_o as o,xt as p,Mo as q};
