import{b as d,g,i as h}from"./shared-screens-frame.js";import{B as p,D as f,J as u,K as $,b as n,d as l,o as a,p as e,z as s}from"./shared-vendor-lit-html.js";var b=()=>Array.from(crypto.getRandomValues(new Uint8Array(16)),t=>t.toString(16).padStart(2,"0")).join("");function y(t){let o=a(t,"")||b();return e(t,o),o}var w=()=>y("spectator"),r=t=>t.toLowerCase().replace(/%..|[^a-z0-9]/g,""),k=t=>a(`seat.${r(t)}`,""),K=t=>y(`offer.${r(t)}`),T=t=>a(`offer.${r(t)}`,"");function A(t,o){e(`seat.${r(t)}`,o),e(`offer.${r(t)}`,null),e("room",t)}function F(t,o){k(t)===o&&(e(`seat.${r(t)}`,null),r(a("room",""))===r(t)&&e("room",null))}var v=t=>n`
  <form class="stack" @submit=${$(({name:o})=>t(o))}>
    ${g()}
    <button class="primary">${s("door.join")}</button>
  </form>
`,S=({join:t,poster:o,banner:i=l,more:c=l,closed:m})=>n`
  <div class="room">
    ${d("Turncoat",u("sliders",s("settings"),h))} ${i}
    <main class="door stack">
      <div class="poster">${o}</div>
      ${m?n`<p class="note" role="alert">${s(`refusal.${m}`)}</p>`:v(t)}
      ${c}
    </main>
  </div>
`,x=class{name=null;screen=()=>this.form("status.connecting");constructor(){p(()=>this.screen())}form=(o,i)=>S({closed:i,join:c=>{this.name=c,f()},poster:n`<div class="picture"></div><h2>Turncoat</h2><small>${s(o)}</small>`,more:n`<p class="pitch" role="status">${this.name===null||i?"":s("door.joining")}</p>`})};export{w as a,k as b,K as c,T as d,A as e,F as f,S as g,x as h};
