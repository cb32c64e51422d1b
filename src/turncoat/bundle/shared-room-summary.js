import{b as u,d as l,r as f,v as a,y as b,z as o}from"./shared-vendor-lit-html.js";function N(e,{code:t,text:n,values:s}){if(!a(`problem.${t}`))return n;let c=Object.entries(s).map(([d,p])=>{let m=`${e}.role.${p}`;return[d,a(m)?o(m):p]});return o(`problem.${t}`,Object.fromEntries(c))}function h(e){let[t,n]=e%60?[e,"second"]:[e/60,"minute"];return new Intl.NumberFormat(f,{style:"unit",unit:n}).format(t)}function w(e,t,n){return t.enum?o(`${e}.choice.${n}`):t.type==="boolean"?o(n?"setup.on":"setup.off"):t.group==="timers"?n?h(Number(n)):o("setup.off"):String(n)}var x=({room:e,game:t})=>e.setup.preset??t.presets[0];function g(e,t){let[n,s]=t.split(".");return o(s?`${e}.role.${s}`:`${e}.option.${n}`)}var j=({room:e,houseRules:t})=>[...t.objections].map(([n,s])=>u`<p class="note">${o("setup.refused",{rule:g(e.game,n),why:s})}</p>`);function E({room:e}){let t=Object.entries(e.side_wins).sort(([,n],[,s])=>s-n);return t.length?u`<dl class="summary side-wins">
    ${t.map(([n,s])=>u`<div><dt>${o(`${e.game}.winner.${n}`)}</dt><dd>${s}×</dd></div>`)}
  </dl>`:l}function F(e){let{name:t,options:n,play:s}=e.game,c=e.room.options??{},d=n.filter(([r,i])=>r in c&&i.type!=="object"&&(c[r]!==i.default||s.headlines.includes(r))),p=(r,i)=>u`<div><dt>${r}</dt><dd>${i}</dd></div>`,m=n.some(([r,i])=>i.properties&&r in e.room.setup.changes),$=Object.keys(e.room.setup.changes).filter(r=>r.includes("."));return u`
    ${j(e)}
    <dl class="summary">
      ${p(o("setup.preset"),o(m?"setup.own":`${t}.preset.${x(e)}`))}
      ${$.length&&!m?p(o("setup.fixed"),b($.map(r=>g(t,r)))):l}
      ${d.map(([r,i])=>p(o(`${t}.option.${r}`),w(t,i,c[r])))}
    </dl>
    <p class="hint">${o("lobby.recorded")}</p>
  `}export{N as a,w as b,x as c,j as d,E as e,F as f};
