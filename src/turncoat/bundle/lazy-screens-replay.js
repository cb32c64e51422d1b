import{a as G}from"./shared-room-play.js";import{d as B,r as H,s as I}from"./shared-room-waiting.js";import"./shared-room-summary.js";import"./shared-lib-games.js";import{b as A,c as O,e as E,i as R}from"./shared-screens-frame.js";import{g as y}from"./shared-lib-reload.js";import{a as S,b as j,c as P,d as T,g as q}from"./shared-room-story.js";import{g as F}from"./shared-room-seats.js";import"./shared-art-portrait.js";import{B as h,D as x,J as m,L,M,b as d,d as $,g as b,i as v,l as g,u as k,z as s}from"./shared-vendor-lit-html.js";var _=({log:t,talk:r})=>{let o=a=>r.filter(({after:n})=>n===a);return[...o(0),...t.flatMap((a,n)=>[a,...o(n+1)])]};function N({players:t,options:r,frames:o,judged:a}){let n={seat:null,secrets:null,moves:[],claims:[],awaited:!1},e=[];return o.map(({board:l,reveal:i,log:c},p)=>{e=[...e,...c];let f=o[p+1];return{scene:{...n,names:t,options:r,lineup:{},board:l,reveal:i,judged:a,log:e},happened:f?_(f):[],history:[...e,...f?.log??[]]}})}async function pt(t){let r=`/api/replays/${t}`,o=await y(fetch(r));if(o.ok)return z(await y(o.json()),t);h(()=>O(s(o.status===404?"replay.missing":"refusal.too_fast"),E()))}async function z(t,r){let{game:o,options:a}=t,[n]=await Promise.all([G(o),y(M("styles/room.css"))]);k(o,n.play.theme(a)),document.title=`${s("replay")} · ${s(`${o}.name`)}`;let e=N(t),l=e.length-1,i=0,c=u=>{i=Math.max(0,Math.min(l,u)),x(),scrollTo(0,0)},p=u=>{let w={ArrowLeft:-1,ArrowRight:1}[u.key];w&&!(u.target instanceof HTMLInputElement)&&c(i+w)};addEventListener("keydown",p);let f=()=>d`
    <a class="button plain square" href="/api/replays/${r}.json" download aria-label=${s("replay.download")} title=${s("replay.download")}>
      ${b("download")}
    </a>
    ${m("sliders",s("settings"),R)}
  `;return h(()=>d`
      <div class="room">
        ${A(s(`${o}.name`),f())} ${J(n,e[i],i,l,r)}
        ${K(i,l,c)}
      </div>
    `),()=>removeEventListener("keydown",p)}var C=(t,{scene:r,happened:o,history:a})=>o.flatMap(n=>"speech"in n?[{text:"",icon:"chat",more:B({scene:r},n)}]:"reasoning"in n?[{text:"",icon:"lock",more:D(r,n)}]:j(t,{...r,log:a},[n]).filter(e=>!e.heading)),D=(t,{seat:r,reasoning:o})=>d`
  ${v(t,r)} <span class="tag tone-you">${s("replay.reasoning")}</span>
  <bdi class="reasoning">${o}</bdi>
`;function J(t,r,o,a,n){let{scene:e,history:l}=r,i=e.board.outcome!==null,c=o===a&&!i?s("replay.unfinished"):t.play.status(e),p={...e,log:l};return d`
    <main class="review replay">
      <div>
        <section class="chapter happened" aria-labelledby="status" aria-live="polite">
          <p class="hint">${s("replay.step",{step:o+1,steps:a+1})}</p>
          <h2 id="status">${g(c)}</h2>
          ${i?q(t,e):P(C(t,r))}
        </section>
        ${i?H(t,e):$}
      </div>
      <div>
        <section class="board" aria-label=${s("board")}>${t.play.board(e)}</section>
        ${F(t,{...e,board:{...e.board,awaited:[]}},()=>[],null)}
        ${I(t,e,n,o)}
        ${o===a&&!i?S(t,e):$} ${t.play.hidden(e)}
      </div>
      <div>
        <section class="chapter" aria-labelledby="past">
          <h2 id="past">${s("history")}</h2>
          ${t.play.history(p,T(t,p))}
        </section>
      </div>
    </main>
  `}var K=(t,r,o)=>d`
  <nav class="controls" aria-label=${s("replay")}>
    ${m("first",s("replay.first"),()=>o(0))}
    ${m("back",s("replay.back"),()=>o(t-1))}
    <input
      type="range"
      max=${r}
      .value=${String(t)}
      aria-label=${s("replay")}
      @input=${a=>o(L(a).valueAsNumber)}
    />
    ${m("forward",s("replay.forward"),()=>o(t+1))}
    ${m("last",s("replay.last"),()=>o(r))}
  </nav>
`;export{pt as open,z as showReplay};
