import{B as s,Ba as B,C as h,D as x,G as u,I as M,Q as L,Qa as G,T as A,U as O,W as E,Wa as H,X as I,Y as R,Z as j,a as f,c as $,ca as w,e as b,o as v,qa as F,r as g,ua as S,va as T,wa as _,y as k,ya as q}from"./app.js";var P=({log:o,talk:r})=>{let t=a=>r.filter(({after:n})=>n===a);return[...t(0),...o.flatMap((a,n)=>[a,...t(n+1)])]};function N({players:o,options:r,frames:t,judged:a}){let n={seat:null,secrets:null,moves:[],claims:[],awaited:!1},i=new Map(t.flatMap(l=>O(l.log,l.stood_in))),e=[];return t.map(({board:l,reveal:p,log:d},m)=>{e=[...e,...d];let c=t[m+1];return{scene:{...n,names:o,options:r,lineup:{},board:l,reveal:p,judged:a,log:e,stoodIn:i},happened:c?P(c):[],history:[...e,...c?.log??[]]}})}async function dt(o){let r=`/api/replays/${o}`,t=await w(fetch(r));if(t.ok)return z(await w(t.json()),o);h(()=>_(s(t.status===404?"replay.missing":"refusal.too_fast"),q()))}async function z(o,r){let{game:t,options:a}=o,n=await F(t);k(t,n.theme(a)),document.title=`${s("replay")} · ${s(`${t}.name`)}`;let i=N(o),e=i.length-1,l=0,p=c=>{l=Math.max(0,Math.min(e,c)),x(),scrollTo(0,0)},d=c=>{let y={ArrowLeft:-1,ArrowRight:1}[c.key];y&&!(c.target instanceof HTMLInputElement)&&p(l+y)};addEventListener("keydown",d);let m=()=>f`
    <a class="button plain square" href="/api/replays/${r}.json" download aria-label=${s("replay.download")} title=${s("replay.download")}>
      ${b("download")}
    </a>
    ${u("sliders",s("settings"),B)}
  `;return h(()=>f`
      <div class="room">
        ${T(s(`${t}.name`),m())} ${J(n,i,l,r)}
        ${K(l,e,p)}
      </div>
    `),()=>removeEventListener("keydown",d)}var C=(o,{scene:r,happened:t,history:a})=>t.flatMap(n=>"speech"in n?[{text:"",icon:"chat",more:S({scene:r},n)}]:"reasoning"in n?[{text:"",icon:"lock",more:D(r,n)}]:E(o,{...r,log:a},[n]).filter(i=>!i.heading)),D=(o,{seat:r,reasoning:t})=>f`
  ${v(o,r)} <span class="tag tone-you">${s("replay.reasoning")}</span>
  <bdi class="reasoning">${t}</bdi>
`;function J(o,r,t,a){let[n,i]=[r[t],r.length-1],{scene:e,history:l}=n,p=e.board.outcome!==null,d=t===i&&!p?s("replay.unfinished"):o.play.status(e),m={...e,log:l};return f`
    <main class="review replay">
      <div>
        <section class="chapter happened" aria-labelledby="status" aria-live="polite">
          <p class="hint">${s("replay.step",{step:t+1,steps:i+1})}</p>
          <h2 id="status">${g(d)}</h2>
          ${p?j(o,e):I(C(o,n))}
        </section>
        ${p?G(o,e):$}
      </div>
      <div>
        <section class="board" aria-label=${s("board")}>${o.play.board(e)}</section>
        ${L(o,{...e,board:{...e.board,awaited:[]}},()=>[],null)}
        ${H(o,{...e,log:r[i].history},a,t)}
        ${t===i&&!p?A(o,e):$} ${o.play.hidden(e)}
      </div>
      <div>
        <section class="chapter" aria-labelledby="past">
          <h2 id="past">${s("history")}</h2>
          ${o.play.history(m,R(o,m))}
        </section>
      </div>
    </main>
  `}var K=(o,r,t)=>f`
  <nav class="controls" aria-label=${s("replay")}>
    ${u("first",s("replay.first"),()=>t(0))}
    ${u("back",s("replay.back"),()=>t(o-1))}
    <input
      type="range"
      max=${r}
      .value=${String(o)}
      aria-label=${s("replay")}
      @input=${a=>t(M(a).valueAsNumber)}
    />
    ${u("forward",s("replay.forward"),()=>t(o+1))}
    ${u("last",s("replay.last"),()=>t(r))}
  </nav>
`;export{dt as open,z as showReplay};
