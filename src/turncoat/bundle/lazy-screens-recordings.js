import{a as x}from"./shared-lib-games.js";import{b as C,i as G}from"./shared-screens-frame.js";import{g}from"./shared-lib-reload.js";import"./shared-art-portrait.js";import{B as P,D as L,J as d,L as R,M as j,b as p,d as M,g as w,s as S,u as k,z as a}from"./shared-vendor-lit-html.js";var y=50;function b({number:e,game:r,outcome:n,fault:o}){if(o)return`${e} · ${o}`;k(r);let m=n?a(`${r}.winner.${n.winner}`):a("replay.unfinished");return`${e} · ${a(`${r}.name`)} · ${m}`}var U=(e,r,n)=>n?p`<span>${w(e)} ${r} · ${n}</span>`:M;function E(e){let{number:r,players:n,outcome:o,speeches:m,thoughts:$,fault:c}=e;if(c)return p`<li><p class="chapter hint">${b(e)}</p></li>`;let i=(l,h)=>o?.winners.includes(h)?p`<b>${w("crown")} <bdi>${l}</bdi></b>`:p`<bdi>${l}</bdi>`;return p`
    <li>
      <a class="chapter" href="/replay/${r}">
        <strong>${b(e)}</strong>
        <span class="parts">${n.map(i)}</span>
        <span class="parts hint">
          ${U("chat",a("recordings.talk"),m)} ${U("lock",a("replay.reasoning"),$)}
        </span>
      </a>
    </li>
  `}async function F(){let[e,r]=await g(Promise.all([fetch("/api/recordings"),x(),j("styles/room.css")])),{name:n,games:o}=await g(e.json()),m=r.filter(s=>o.some(({game:t})=>t===s.name));await g(Promise.all(m.map(s=>S(s.name,!1)))),document.title=n;let $=new URLSearchParams(location.search),[c,i,l]=["",0,o],h=(s,t)=>{let f=s.toLowerCase().split(/\s+/);l=o.filter(v=>{let A=`${b(v)} ${v.players.join(" ")}`.toLowerCase();return f.every(B=>A.includes(B))}),[c,i]=[s,Math.max(0,Math.min(t,Math.ceil(l.length/y)-1))],scrollTo(0,0)},u=(s,t)=>{h(s,t),history.replaceState(null,"",`?${new URLSearchParams({search:c,page:String(i+1)})}`),L()};h($.get("search")??"",(Number.parseInt($.get("page")??"",10)||1)-1),P(()=>{let[s,t]=[i*y,Math.min((i+1)*y,l.length)];return p`
      <div class="room">
        ${C(n,d("sliders",a("settings"),G))}
        <main class="recordings">
          <label class="field">
            <span>${a("recordings.search")}</span>
            <input
              type="search"
              .value=${c}
              @input=${f=>u(R(f).value,0)}
            />
          </label>
          <ul>
            ${l.slice(s,t).map(E)}
          </ul>
        </main>
        <nav class="controls pages">
          ${d("back",a("recordings.previous"),()=>u(c,i-1))}
          <span aria-live="polite">${Math.min(s+1,t)}–${t} / ${l.length}</span>
          ${d("forward",a("recordings.next"),()=>u(c,i+1))}
        </nav>
      </div>
    `})}export{F as open};
