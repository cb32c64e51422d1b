import{b as x,c as k,g as w}from"./shared-lib-reload.js";import{h as p}from"./shared-art-portrait.js";import{D as g,E as b,K as v,L as r,b as t,d as l,g as u,l as d,o,p as i,q as $,r as c,t as f,z as n}from"./shared-vendor-lit-html.js";var y=matchMedia("(prefers-color-scheme: dark)");function h(){let e=o("scheme","device"),a=y.matches?"dark":"light";document.documentElement.dataset.scheme=e==="device"?a:e}y.addEventListener("change",h);var B=(e,a)=>t`
  <header class="bar">
    <a class="mark" href="/" aria-label=${n("home")}>${p()}</a>
    <h1 tabindex="-1">${e}</h1>
    ${a}
  </header>
`,G=(e,a=l)=>t`
  <main class="notice">
    <div class="medal">${p()}</div>
    <h1 tabindex="-1" data-focus>${e}</h1>
    ${a}
  </main>
`,H=()=>t`
  <form class="finder" @submit=${v(({room:e})=>x(k(e)))}>
    <label class="field">
      <span>${n("home.room")}</span>
      <input name="room" required autocomplete="off" autocapitalize="none" spellcheck="false" />
    </label>
    <button>${n("home.join")}</button>
  </form>
`,J=()=>t`<a class="button plain" href="/">${n("home")}</a>`,K=(e,a,m)=>t`<button class="item" @click=${m}>${u(a)}<span>${d(e)}</span></button>`,O=()=>t`
  <label class="field">
    <span>${n("name.label")}</span>
    <input
      name="name"
      required
      autocomplete="nickname"
      spellcheck="false"
      .value=${o("name","")}
      @input=${e=>{let a=r(e);a.setCustomValidity([...a.value.trim()].length>24?n("refusal.bad_name"):""),i("name",a.value)}}
    />
  </label>
`;function C(e){let a=new Intl.DisplayNames([e],{type:"language"}).of(e)??e;return a[0].toLocaleUpperCase(e)+a.slice(1)}var L=(e,a,m,N)=>t`
  <label class="setting">
    <span>${n(`settings.${e}`)}</span>
    <select
      name=${e}
      @change=${async s=>{i(e,r(s).value),await N(),g()}}
    >
      ${m.map(([s,q])=>t`<option value=${s} .selected=${s===a}>${q}</option>`)}
    </select>
  </label>
`,S=e=>t`
  <label class="setting">
    <span>${n(`settings.${e}`)}</span>
    <input
      type="checkbox"
      name=${e}
      .checked=${o(e,!1)}
      @change=${a=>i(e,r(a).checked)}
    />
  </label>
`,E=()=>c==="en"?l:t`<p class="hint">${n("settings.translated")}</p>`,Q=()=>b({title:()=>n("settings"),body:()=>t`
      ${L("language",c,$.map(e=>[e,C(e)]),()=>w(f()))}
      ${E()}
      ${L("scheme",o("scheme","device"),["device","light","dark"].map(e=>[e,n(`settings.scheme.${e}`)]),h)}
      ${S("sound")} ${"vibrate"in navigator?S("vibration"):l}
    `});export{h as a,B as b,G as c,H as d,J as e,K as f,O as g,E as h,Q as i};
