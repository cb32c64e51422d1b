import{B as e,C as h,D as x,G as f,I as M,Ma as G,Q as L,S as A,T as O,Ta as H,U as E,V as I,W as R,X as j,a as m,aa as w,c as $,e as b,o as v,oa as F,r as g,ra as S,sa as T,ta as _,va as q,y as k,ya as B}from"./app.js";var P=({log:o,talk:r})=>{let t=a=>r.filter(({after:n})=>n===a);return[...t(0),...o.flatMap((a,n)=>[a,...t(n+1)])]};function N({players:o,options:r,frames:t,judged:a}){let n={seat:null,secrets:null,moves:[],claims:[],awaited:!1},s=new Map(t.flatMap(i=>O(i.log,i.stood_in))),l=[];return t.map(({board:i,reveal:d,log:c},u)=>{l=[...l,...c];let p=t[u+1];return{scene:{...n,names:o,options:r,lineup:{},board:i,reveal:d,judged:a,log:l,stoodIn:s},happened:p?P(p):[],history:[...l,...p?.log??[]]}})}async function dt(o){let r=`/api/replays/${o}`,t=await w(fetch(r));if(t.ok)return z(await w(t.json()),o);h(()=>_(e(t.status===404?"replay.missing":"refusal.too_fast"),q()))}async function z(o,r){let{game:t,options:a}=o,n=await F(t);k(t,n.theme(a)),document.title=`${e("replay")} · ${e(`${t}.name`)}`;let s=N(o),l=s.length-1,i=0,d=p=>{i=Math.max(0,Math.min(l,p)),x(),scrollTo(0,0)},c=p=>{let y={ArrowLeft:-1,ArrowRight:1}[p.key];y&&!(p.target instanceof HTMLInputElement)&&d(i+y)};addEventListener("keydown",c);let u=()=>m`
    <a class="button plain square" href="/api/replays/${r}.json" download aria-label=${e("replay.download")} title=${e("replay.download")}>
      ${b("download")}
    </a>
    ${f("sliders",e("settings"),B)}
  `;return h(()=>m`
      <div class="room">
        ${T(e(`${t}.name`),u())} ${J(n,s[i],i,l,r)}
        ${K(i,l,d)}
      </div>
    `),()=>removeEventListener("keydown",c)}var C=(o,{scene:r,happened:t,history:a})=>t.flatMap(n=>"speech"in n?[{text:"",icon:"chat",more:S({scene:r},n)}]:"reasoning"in n?[{text:"",icon:"lock",more:D(r,n)}]:E(o,{...r,log:a},[n]).filter(s=>!s.heading)),D=(o,{seat:r,reasoning:t})=>m`
  ${v(o,r)} <span class="tag tone-you">${e("replay.reasoning")}</span>
  <bdi class="reasoning">${t}</bdi>
`;function J(o,r,t,a,n){let{scene:s,history:l}=r,i=s.board.outcome!==null,d=t===a&&!i?e("replay.unfinished"):o.play.status(s),c={...s,log:l};return m`
    <main class="review replay">
      <div>
        <section class="chapter happened" aria-labelledby="status" aria-live="polite">
          <p class="hint">${e("replay.step",{step:t+1,steps:a+1})}</p>
          <h2 id="status">${g(d)}</h2>
          ${i?j(o,s):I(C(o,r))}
        </section>
        ${i?G(o,s):$}
      </div>
      <div>
        <section class="board" aria-label=${e("board")}>${o.play.board(s)}</section>
        ${L(o,{...s,board:{...s.board,awaited:[]}},()=>[],null)}
        ${H(o,s,n,t)}
        ${t===a&&!i?A(o,s):$} ${o.play.hidden(s)}
      </div>
      <div>
        <section class="chapter" aria-labelledby="past">
          <h2 id="past">${e("history")}</h2>
          ${o.play.history(c,R(o,c))}
        </section>
      </div>
    </main>
  `}var K=(o,r,t)=>m`
  <nav class="controls" aria-label=${e("replay")}>
    ${f("first",e("replay.first"),()=>t(0))}
    ${f("back",e("replay.back"),()=>t(o-1))}
    <input
      type="range"
      max=${r}
      .value=${String(o)}
      aria-label=${e("replay")}
      @input=${a=>t(M(a).valueAsNumber)}
    />
    ${f("forward",e("replay.forward"),()=>t(o+1))}
    ${f("last",e("replay.last"),()=>t(r))}
  </nav>
`;export{dt as open,z as showReplay};
