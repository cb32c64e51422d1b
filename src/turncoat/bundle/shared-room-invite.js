import{E as v,H as f,b as a,d as s,g as d,o as l,z as e}from"./shared-vendor-lit-html.js";var c;async function w(){if(l("sound",!1))try{(!c||c.state==="closed")&&(c=new AudioContext),await c.resume()}catch{}}function A(t){l("sound",!1)&&c?.state==="running"&&t(c)}function S(t){l("vibration",!1)&&navigator.vibrate?.(t)}var p=()=>"share"in navigator;async function $(t){try{return await navigator.share?.({url:t}),p()}catch(i){return["AbortError","InvalidStateError"].includes(i.name)}}function q(t){let i,n=!1,r=()=>i?.release().catch(()=>{});async function o(){n||document.hidden||i&&!i.released||(n=!0,i=await navigator.wakeLock?.request("screen").catch(()=>{}),n=!1,t.aborted&&r())}addEventListener("click",o,{signal:t}),document.addEventListener("visibilitychange",o,{signal:t}),t.addEventListener("abort",r),o()}function y(t,i=e("invite.copy")){let n=o=>{let u=o.target.closest(".copyable");getSelection()?.selectAllChildren(u?.querySelector("code")),f(e(document.execCommand("copy")?"invite.copied":"invite.selected"))},r=async o=>await $(t)||n(o);return a`
    <div class="copyable">
      <code>${t.match(/[A-Z\d]*[^A-Z/]*\/?/g)?.map(o=>a`${o}<wbr />`)}</code>
      <div class="row">
        <button type="button" class="small" @click=${n}>${d("copy")}${i}</button>
        ${p()?a`<button type="button" class="small" @click=${r}>
                ${d("share")}${e("invite.share")}
              </button>`:s}
      </div>
    </div>
  `}var h=t=>a`<img class="qr" src=${t} alt=${e("invite.qr")} />`,b=({name:t})=>t.replace(/([a-z](?=[A-Z])|^[A-Z\d]{3})|-/g,"$1 "),k=t=>t.local_only?a`<p class="note">${e("invite.local")}</p>`:s;function x({link:t}){let{protocol:i,port:n}=new URL(t);if(i==="https:"||!n)return s;let r=m=>a`<div class="copyable"><code>${m}</code></div>`,o=()=>a`
    <p>${e("invite.far.tunnel")}</p>
    ${r(`tailscale funnel ${n}`)}
    ${r(`cloudflared tunnel --url http://127.0.0.1:${n}`)}
    <p>${e("invite.far.serve")}</p>
    ${r(`turncoat serve --port ${n} --trusted-proxy 127.0.0.1 --public-url https://…`)}
    <p class="hint">${e("invite.far.more",{file:"docs/friends-on-a-call.md"})}</p>
  `;return a`<button class="plain small" @click=${()=>v({title:()=>e("invite.far"),body:o})}>${e("invite.far")}</button>`}var I=t=>a`
  <div class="invitation">
    ${h(`/qr/${t.name}.svg`)}
    <div>
      <p class="eyebrow">${e(t.locked?"invite.locked":"invite.scan")}</p>
      <p class="room-name">${b(t)}</p>
    </div>
    ${y(t.link)}
  </div>
  ${k(t)} ${x(t)}
`;export{w as a,A as b,S as c,q as d,y as e,h as f,b as g,k as h,I as i};
