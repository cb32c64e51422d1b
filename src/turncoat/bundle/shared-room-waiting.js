import{a as Y}from"./shared-room-summary.js";import{f as Q}from"./shared-screens-frame.js";import{a as W,b as O,c as X}from"./shared-room-story.js";import{a as I,f as T}from"./shared-room-seats.js";import{D as g,E as k,F as x,G as C,J as D,K as J,L as K,b as c,d as p,g as y,i as b,j as G,k as H,l as w,m as A,o as V,p as F,r as U,v as B,w as z,z as r}from"./shared-vendor-lit-html.js";var E=({speech:t})=>(t.channel??"table")==="table",Z=class{whispering={panel:!1,sheet:!1};phrasing={panel:null,sheet:null};#t=V("talk",{owner:"",deal:-1,drafts:{table:""},read:{table:{count:0},private:{count:0}}},"tab");#o;#n;constructor(n){this.#n=n}get drafts(){return this.#t.drafts}updated(){let{room:n,state:e}=this.#n,o=this.#t,l=`${n.name} ${e.you.player}`;(o.owner!==l||o.deal!==n.deal)&&(o.drafts={table:o.owner===l?o.drafts.table:""},Object.assign(o,{owner:l,deal:n.deal}),this.markRead("table"),this.markRead("private"));let a=e.prompt?.channels;I(a,this.#o)||(this.whispering={panel:!1,sheet:!1},this.phrasing={panel:null,sheet:null}),this.#o=a;for(let s of a??[])o.drafts[s]??="";this.#e()}write(n,e){this.drafts[n]=e,this.#e();for(let o of document.querySelectorAll("input"))o.dataset.channel===n&&o.value!==e&&(o.value=e)}takeBack({text:n,channel:e="table",deal:o}){!n||(o??this.#t.deal)!==this.#t.deal||this.write(e,`${n} ${this.drafts[e]??""}`.trim())}lines(n){return this.#n.state.chat.filter(e=>E(e)===(n==="table"))}markRead(n){let e=this.lines(n),o={count:e.length,last:e.at(-1)};I(o,this.#t.read[n])||(this.#t.read[n]=o,this.#e())}unread(n){let[e,{count:o,last:l}]=[this.lines(n),this.#t.read[n]],a=i=>I(i,l),s=a(e[o-1])?o:e.findLastIndex(a)+1;return e.slice(s).filter(({name:i})=>i!==this.#n.me?.name).length}#e(){F("talk",this.#t,"tab")}};function P(t,{key:n,seats:e},o=0){let l=e.map(s=>s in t.names?G(t,s):"?"),a=r(`phrase.${n}`,Object.fromEntries([...l,...Array(o).fill("…")].entries()));return o?a.replace(/…[.。]$/,"…"):a}function v({game:t,state:n},e,o){let l=n.prompt?.channels??[];return e.seat===null||e.board.outcome?[]:o===l.includes("table")?[]:o&&t.play.seat(e,e.seat).out?[]:t.phrases.filter(({key:a,channels:s})=>B(`phrase.${a}`)&&s.some(i=>i!=="table"===o))}function M({talk:t},n,e){t.phrasing[n]=e,g(`${n==="sheet"?"dialog":".talk"} ${e?".phrasing h3":".phrases button"}`)}function ct(t,n,e,o,l){let a=t.state.prompt?.channels.find(s=>e.channels.includes(s)&&s!=="table"===l);a&&t.send({type:"say",phrase:o,channel:a,deal:t.room.deal}),M(t,n,null),l&&(t.talk.whispering[n]=!1,n==="sheet"&&x())}function tt(t,n,e){let{scene:o}=t,l=o?v(t,o,e):[];if(!o||!l.length)return p;let a=({key:s,seats:i})=>c`
    <button class="small" data-phrase=${s} @click=${()=>M(t,n,{key:s,seats:[]})}>
      ${z(`phrase.${s}.short`)||P(o,{key:s,seats:[]},i)}
    </button>
  `;return c`<div class="phrases">${l.map(a)}</div>`}function nt(t,n,e){let[{scene:o,game:l},a]=[t,t.talk.phrasing[n]],s=o&&v(t,o,e).find(({key:h})=>h===a?.key);if(!o||!a||!s)return null;let i=s.seats-a.seats.length,m=h=>h.length<s.seats?M(t,n,{...a,seats:h}):ct(t,n,s,{...a,seats:h},e),f=h=>c`
    <button class="small" data-names=${h} @click=${()=>m([...a.seats,h])}>
      ${b(o,h)}
    </button>
  `,d=[...o.names.keys()].filter(h=>h!==o.seat&&!l.play.seat(o,h).out);return c`
    <div class="phrasing">
      <div>
        <h3 tabindex="-1">${w(P(o,a,i))}</h3>
        <button class="small" @click=${()=>M(t,n,null)}>${r("cancel")}</button>
      </div>
      ${i?c`<div class="named">${d.map(f)}</div>`:c`<button class="primary" @click=${()=>m([])}>${r("chat.send")}</button>`}
    </div>
  `}var it=500,R=({scene:t},{text:n="",phrase:e})=>t&&e&&B(`phrase.${e.key}`)?P(t,e):n,Vt=(t,n)=>A(R(t,n.speech));function pt(t,n){let{seat:e,name:o,speech:l}=n,{scene:a}=t,s=a&&e!==null&&a.names[e]===o;return c`
    <bdi class="speaker">${s?b(a,e):o}</bdi>
    ${E(n)?p:c`<span class="tag tone-you">${r(`chat.channel.${l.channel}`)}</span>`}
    <bdi>${l.phrase?w(R(t,l)):l.text}</bdi>
  `}function et(t){let n=t.talk.unread("table");return n?c`<span class="count" role="img" aria-label=${r("chat.unread",{count:n})}>${n}</span>`:p}function mt(t,n){let{talk:e,room:o}=t,l=J(({text:a})=>{let s=n==="table"?null:o.deal;a&&t.send({type:"say",text:a,channel:n,deal:s})&&e.write(n,"")});return c`
    <form class="say" @submit=${l}>
      <input
        name="text"
        data-channel=${n}
        value=${e.drafts[n]}
        maxlength=${it}
        autocomplete="off"
        enterkeyhint="send"
        aria-label=${r("chat.message")}
        placeholder=${r(`chat.to.${n}`)}
        @input=${a=>e.write(n,K(a).value)}
      />
      <button class="primary square" aria-label=${r("chat.send")}>${y("send")}</button>
    </form>
  `}var ht=t=>t?c`<div class="alone">
        <p class="hint">${r("chat.alone")}</p>
        <span class="button primary square" aria-hidden="true">${y("send")}</span>
      </div>`:c`<p class="hint">${r("chat.closed")}</p>`;function ot(t,n){let{talk:e,state:o,session:l}=t,a=t.game.play.whispers&&o.secrets!==null,s=a&&e.whispering[n],i=s?"private":"table",m=(u="table")=>u!=="table"===s,f=o.prompt?.channels??(t.me?["table"]:[]),d=t.me?.muted?[]:f.filter(m),h=e.lines(i),$=l.unanswered.flatMap(u=>u.type==="say"&&m(u.channel)?[A(R(t,u))]:[]),S=nt(t,n,s);if(S)return S;(n==="sheet"||document.getElementById("talk")?.offsetParent)&&e.markRead(i);let q=u=>c`
    <button
      class="choice small"
      aria-pressed=${u===s}
      @click=${()=>{e.whispering[n]=u,g()}}
    >
      ${y(u?"lock":"people")}${r(u?"chat.private":"chat.table")}
      ${u?p:et(t)}
    </button>
  `,lt=Object.keys(e.drafts).map(u=>d.includes(u)?mt(t,u):p);return c`
    ${a?c`<div class="row">${q(!1)}${q(!0)}</div>`:p}
    <div class="messages" tabindex="0" role="group" aria-label=${r("chat.messages")}>
      <div>
        ${h.map(u=>c`<p>${pt(t,u)}</p>`)}
        ${$.map(u=>c`<p class="hint">${r("sending")} <bdi>${u}</bdi></p>`)}
        ${h.length||$.length?p:c`<p class="hint">${r("chat.empty")}</p>`}
      </div>
    </div>
    ${tt(t,n,s)} ${lt}
    ${t.me?.muted?c`<p class="hint">${r("refusal.muted")}</p>`:d.length?p:ht(s)}
  `}var Ft=t=>c`
  <section class="panel wide-only talk" aria-labelledby="talk">
    <h2 id="talk">${r("chat")}</h2>
    ${ot(t,"panel")}
  </section>
`;function ut(t,n=!1){t.talk.whispering.sheet=n,t.talk.phrasing.sheet=null,k({kind:"chat-sheet",title:()=>r("chat"),body:()=>ot(t,"sheet")})}var Ut=t=>c`
  <button class="narrow-only" @click=${()=>ut(t)}>
    ${y("chat")}${r("chat")}${et(t)}
  </button>
`;function dt({room:t,me:n},e){let o=t.stage!=="lobby";return[[e===n,{text:r("player.you"),tone:"you"}],[e.id===t.host&&!(o&&e===n),{text:r("player.host"),icon:"house",minor:o}],[e.bot,{text:e.kind??r("player.bot"),icon:"bot",minor:o}],[e.stand_in,{text:r("player.stand_in"),icon:"bot"}],[e.muted,{text:r("player.muted"),icon:"ban",minor:o}],[j(e),{text:r("player.away"),icon:"away",tone:"alert"}]].filter(([a])=>a).map(([,a])=>a)}var j=t=>!t.here&&!t.bot&&!t.stand_in;function Wt(t,{managed:n=!!t.me||t.hosting}={}){let{players:e,stage:o}=t.room,l=t.hosting&&o==="lobby"&&e.length>1,a=(i,m)=>{let f=(i+(m==="up"?e.length-1:1))%e.length;return D(m,r(`host.${m}`,{name:e[i].name}),()=>{let d=e.map(({id:h})=>h);d.splice(f,0,...d.splice(i,1)),t.send({type:"arrange",order:d}),g(`.roster li:nth-child(${f+1}) button:nth-of-type(${m==="up"?1:2})`)})},s=(i,m)=>c`
    ${l?[a(m,"up"),a(m,"down")]:p}
    ${t.manageButton?.(t,i)??c`<span class="square"></span>`}
  `;return c`
    <ol class="roster">
      ${e.map((i,m)=>c`
          <li>
            ${T(m+1,i.name,[...dt(t,i),...ft(i)])}
            ${n?s(i,m):p}
          </li>
        `)}
      ${Array.from({length:t.game.players[0]-e.length},(i,m)=>c`<li class="vacant" aria-hidden="true">${T(e.length+m+1,"",[])}</li>`)}
    </ol>
    ${at(t.room.bots?.filter(({name:i})=>e.some(({kind:m})=>m===i)))}
  `}var at=(t=[])=>t.map(({name:n,endpoint:e})=>e?c`<p>${r("lobby.model",{name:n,endpoint:e})}</p>`:p),ft=({wins:t})=>t?[{text:r("player.wins",{count:t}),icon:"star"}]:[];function Xt(t){let{bots:n=[]}=t.room;if(!n.length)return t.send({type:"add_bot"});let e=(o,l)=>Q(o,"bot",()=>{x(),t.send({type:"add_bot",kind:l})});k({title:()=>r("host.which_bot"),body:()=>c`
      ${e(r("host.standard_bot"),null)} ${n.map(({name:o})=>e(o,o))}
      ${at(n)}
    `})}function st(t){let{closed:n}=t.room;return n?c`<p class="hint">${r(`refusal.${n}`)}</p>`:c`<button class="primary" @click=${()=>{t.watching=!1,g()}}>${r("door.join")}</button>`}var N=({room:{replay:t}})=>t&&c`<a class="button small" href="/replay/${t}" target="_blank">${r("replay")}</a>`;function nn(t){let{room:n,game:e}=t,o=n.last_game;if(o?.game!==e.name)return p;let l=(a,s)=>c`
    <li class="tone-${e.side(a)}">
      ${e.play.portrait(a,n.options)}
      <span>${b({names:o.players},s)} <b>${r(`${e.name}.role.${a}`)}</b></span>
    </li>
  `;return c`
    <section class="panel last-game">
      <div class="panel-head"><h2>${r("lobby.last_game")}</h2>${N(t)}</div>
      <ul>${o.roles.map(l)}</ul>
    </section>
  `}var $t=2;function rt(t){let n=()=>t.send({type:"start"}),e=t.room.players.filter(j).map(({name:l})=>l),o=t.room.host===null?"lobby.start_without":"lobby.start_away";e.length?C(o,n,{names:e}):n()}var pn=({room:t},n)=>t.idle.includes(n)?[{text:r("player.idle"),icon:"hourglass",tone:"alert"}]:[];function bt({room:t,game:n},e){let{awaited:o}=e.board,l=a=>o.length?o.includes(a):!n.play.seat(e,a).out;return t.players.filter((a,s)=>j(a)&&l(s))}function mn(t,n){if(!t.hosting||n.awaited)return p;let e=bt(t,n),o=s=>({id:i,name:m})=>c`<button class=${s} @click=${()=>{x(),t.send({type:"stand_in",player:i})}}>
        ${y("bot")}<span>${w(r("host.stand_in",{name:H(t.room,i,m)}))}</span>
      </button>`;if(e.length<=$t)return e.map(o("small"));let l=()=>r("host.stand_ins",{number:e.length});return c`<button class="small" @click=${()=>k({title:l,body:()=>e.map(o("item"))})}>${y("bot")}${l()}</button>`}function wn(t,n){let{games:e,problem:o}=t.room,l=n.board.outcome?.winners.includes(n.seat??-1)?"won":"lost",a=t.me?"next":"over",s=t.room.players.slice(n.names.length).map(({name:i})=>i);return c`
    <div class="action-head">
      <h2 id="status" tabindex="-1" data-focus>
        ${r(`ending.${n.seat===null?a:l}`)}
      </h2>
      <p class="hint">${r("ending.games",{count:e})}</p>
    </div>
    ${s.length?c`<p class="hint">${r("ending.newcomers",{names:s})}</p>`:p}
    ${t.mayStart?p:c`<p class="hint">${r("ending.waiting")}</p>`}
    ${o?c`<p class="hint">${Y(t.room.game,o)}</p>`:p}
    <div class="row">
      ${N(t)}
      ${t.me||t.room.host===null?p:st(t)}
      ${t.hosting?c`<button class="small" @click=${()=>t.send({type:"end"})}>
              ${r("ending.lobby")}
            </button>`:p}
      ${t.mayStart?c`<button class="primary" @click=${()=>rt(t)}>
              ${r("ending.again")}
            </button>`:p}
    </div>
  `}function gt(t,n){let e=t.play.recap(n),o=r(n.board.outcome?.winners.length?"ending.how":"ending.how.draw");return e?c`<section class="chapter"><h2>${o}</h2>${e}</section>`:p}var kn=(t,n)=>[gt(t,n),W(t,n)];var[yt,wt]=[5,4e3],kt=4,_={replay:"",chart:null};async function xt(t){for(let n=0;n<yt&&t===_;n++){try{let e=await fetch(`/api/replays/${t.replay}/suspicion`);if(e.status===200&&(t.chart=await e.json()),e.status<429)return g()}catch{}await new Promise(e=>setTimeout(e,wt*2**n))}}var L=t=>new Intl.NumberFormat(U,{style:"percent"}).format(t/100);function _t(t,n,{levels:e,turning_point:o}){if(!o)return p;let l={...n,log:[...o.before,...o.during]},a=O(t,l,o.before).findLast(h=>h.heading),s=O(t,l,o.during).filter(h=>!h.heading&&!h.aside),[i,m]=[e[o.phase],e[o.phase+1]],f=m.map((h,$)=>h===null?0:Math.abs(h-(i[$]??h))),d=f.indexOf(Math.max(...f));return c`
    <div class="turning-point">
      <h3>${r("suspicion.turning_point")}</h3>
      ${a?c`<p class="hint">${w(a.text)}</p>`:p}
      ${s.length?X(s.slice(-kt)):p}
      <p>${b(n,d)} ${L(i[d]??0)} → <b>${L(m[d]??0)}</b></p>
    </div>
  `}function St(t,n,{levels:e,turning_point:o},l,a){let s=e.map($=>$[l]).filter($=>$!==null);if(!s.length)return p;let i=t.play.roles(n)[l],m=`M0 ${100-s[0]}${s.map(($,S)=>`L${S} ${100-$}`).join("")}h1`,[f,d,h]=[s[0],s[s.length-1],Math.max(...s)].map(L);return c`
    <li class="tone-${i?t.side(i):"plain"} ${l===n.seat?"own":""}">
      <div>${b(n,l)} <small>${i&&r(`${t.name}.role.${i}`)}</small></div>
      <svg
        viewBox="0 0 ${e.length} 100"
        preserveAspectRatio="none"
        role="img"
        aria-label=${r("suspicion.course",{first:f,last:d,peak:h})}
      >
        <path class="area" d="${m}V100H0z" />
        <path class="turn" d=${o?`M${o.phase+.5} 0V100`:p} />
        <path class="now" d=${a<e.length?`M${a} 0V100`:p} />
        <path class="line" d=${m} />
      </svg>
      <b>${L(s[Math.min(a,s.length-1)])}</b>
    </li>
  `}function Pn(t,n,e,o=1/0){if(!e)return p;e!==_.replay&&(_={replay:e,chart:null},xt(_));let{chart:l}=_;return!l||l.levels.length<2?p:c`
    <section class="chapter suspicion">
      <h2>${r("suspicion")}</h2>
      <p class="hint">${r("suspicion.about")}</p>
      <ul class="courses">${n.names.map((a,s)=>St(t,n,l,s,o))}</ul>
      ${_t(t,n,l)}
    </section>
  `}export{E as a,Z as b,Vt as c,pt as d,Ft as e,ut as f,Ut as g,nn as h,dt as i,Wt as j,ft as k,Xt as l,st as m,rt as n,pn as o,mn as p,wn as q,kn as r,Pn as s};
