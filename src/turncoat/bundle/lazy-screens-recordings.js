import{B as r,Ba as x,C as S,D as L,G as g,I as P,a as p,c as v,ca as u,e as f,fa as R,va as j,x as M,y as k}from"./app.js";var w=50;function b({number:a,game:s,outcome:n,theme:m,fault:l}){if(l)return`${a} · ${l}`;k(s,m);let t=n?r(`${s}.winner.${n.winner}`):r("replay.unfinished");return`${a} · ${r(`${s}.name`)} · ${t}`}var C=(a,s,n)=>n?p`<span>${f(a)} ${s} · ${n}</span>`:v;function B(a){let{number:s,players:n,outcome:m,speeches:l,thoughts:t,fault:i}=a;if(i)return p`<li><p class="chapter hint">${b(a)}</p></li>`;let c=($,h)=>m?.winners.includes(h)?p`<b>${f("crown")} <bdi>${$}</bdi></b>`:p`<bdi>${$}</bdi>`;return p`
    <li>
      <a class="chapter" href="/replay/${s}">
        <strong>${b(a)}</strong>
        <span class="parts">${n.map(c)}</span>
        <span class="parts hint">
          ${C("chat",r("recordings.talk"),l)} ${C("lock",r("replay.reasoning"),t)}
        </span>
      </a>
    </li>
  `}async function z(){let a=await u(fetch("/api/recordings")),{name:s,games:n}=await u(a.json()),m=R.filter(e=>n.some(({game:o})=>o===e.name));await u(Promise.all(m.map(e=>M(e.name,!1)))),document.title=s;let l=new URLSearchParams(location.search),[t,i,c]=["",0,n],$=(e,o)=>{let d=e.toLowerCase().split(/\s+/);c=n.filter(y=>{let U=`${b(y)} ${y.players.join(" ")}`.toLowerCase();return d.every(A=>U.includes(A))}),[t,i]=[e,Math.max(0,Math.min(o,Math.ceil(c.length/w)-1))],scrollTo(0,0)},h=(e,o)=>{$(e,o),history.replaceState(null,"",`?${new URLSearchParams({search:t,page:String(i+1)})}`),L()};$(l.get("search")??"",(Number.parseInt(l.get("page")??"",10)||1)-1),S(()=>{let[e,o]=[i*w,Math.min((i+1)*w,c.length)];return p`
      <div class="room">
        ${j(s,g("sliders",r("settings"),x))}
        <main class="recordings">
          <label class="field">
            <span>${r("recordings.search")}</span>
            <input
              type="search"
              .value=${t}
              @input=${d=>h(P(d).value,0)}
            />
          </label>
          <ul>
            ${c.slice(e,o).map(B)}
          </ul>
        </main>
        <nav class="controls pages">
          ${g("back",r("recordings.previous"),()=>h(t,i-1))}
          <span aria-live="polite">${Math.min(e+1,o)}–${o} / ${c.length}</span>
          ${g("forward",r("recordings.next"),()=>h(t,i+1))}
        </nav>
      </div>
    `})}export{z as open};
