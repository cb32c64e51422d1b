var Bo="";function Bt(){Bo=history.state?.sheet?location.href:""}function Po(){history.state?.sheet||history.pushState({sheet:!0},""),Bt()}function jo(e){let t=e.isTrusted&&Bo===location.href;return Bt(),t}var Re=globalThis,Co=e=>e,Pt=Re.trustedTypes,Ro=Pt?Pt.createPolicy("lit-html",{createHTML:e=>e}):void 0,Go="$lit$",K=`lit$${Math.random().toFixed(9).slice(2)}$`,Ko="?"+K,ar=`<${Ko}>`,et=document,xt=()=>et.createComment(""),kt=e=>e===null||typeof e!="object"&&typeof e!="function",Fe=Array.isArray,lr=e=>Fe(e)||typeof e?.[Symbol.iterator]=="function",Ie=`[ 	
\f\r]`,vt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Fo=/-->/g,Vo=/>/g,X=RegExp(`>|${Ie}(?:([^\\s"'>=/]+)(${Ie}*=${Ie}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Uo=/'/g,Wo=/"/g,Jo=/^(?:script|style|textarea|title)$/i,Ve=e=>(t,...o)=>({_$litType$:e,strings:t,values:o}),l=Ve(1),jt=Ve(2),Ki=Ve(3),Mt=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),Do=new WeakMap,tt=et.createTreeWalker(et,129);function Qo(e,t){if(!Fe(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Ro!==void 0?Ro.createHTML(t):t}var cr=(e,t)=>{let o=e.length-1,n=[],s,r=t===2?"<svg>":t===3?"<math>":"",a=vt;for(let h=0;h<o;h++){let c=e[h],m,u,d=-1,y=0;for(;y<c.length&&(a.lastIndex=y,u=a.exec(c),u!==null);)y=a.lastIndex,a===vt?u[1]==="!--"?a=Fo:u[1]!==void 0?a=Vo:u[2]!==void 0?(Jo.test(u[2])&&(s=RegExp("</"+u[2],"g")),a=X):u[3]!==void 0&&(a=X):a===X?u[0]===">"?(a=s??vt,d=-1):u[1]===void 0?d=-2:(d=a.lastIndex-u[2].length,m=u[1],a=u[3]===void 0?X:u[3]==='"'?Wo:Uo):a===Wo||a===Uo?a=X:a===Fo||a===Vo?a=vt:(a=X,s=void 0);let v=a===X&&e[h+1].startsWith("/>")?" ":"";r+=a===vt?c+ar:d>=0?(n.push(m),c.slice(0,d)+Go+c.slice(d)+K+v):c+K+(d===-2?h:v)}return[Qo(e,r+(e[o]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},_t=class e{constructor({strings:t,_$litType$:o},n){let s;this.parts=[];let r=0,a=0,h=t.length-1,c=this.parts,[m,u]=cr(t,o);if(this.el=e.createElement(m,n),tt.currentNode=this.el.content,o===2||o===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(s=tt.nextNode())!==null&&c.length<h;){if(s.nodeType===1){if(s.hasAttributes())for(let d of s.getAttributeNames())if(d.endsWith(Go)){let y=u[a++],v=s.getAttribute(d).split(K),k=/([.?@])?(.*)/.exec(y);c.push({type:1,index:r,name:k[2],strings:v,ctor:k[1]==="."?Be:k[1]==="?"?Pe:k[1]==="@"?je:ut}),s.removeAttribute(d)}else d.startsWith(K)&&(c.push({type:6,index:r}),s.removeAttribute(d));if(Jo.test(s.tagName)){let d=s.textContent.split(K),y=d.length-1;if(y>0){s.textContent=Pt?Pt.emptyScript:"";for(let v=0;v<y;v++)s.append(d[v],xt()),tt.nextNode(),c.push({type:2,index:++r});s.append(d[y],xt())}}}else if(s.nodeType===8)if(s.data===Ko)c.push({type:2,index:r});else{let d=-1;for(;(d=s.data.indexOf(K,d+1))!==-1;)c.push({type:7,index:r}),d+=K.length-1}r++}}static createElement(t,o){let n=et.createElement("template");return n.innerHTML=t,n}};function mt(e,t,o=e,n){if(t===Mt)return t;let s=n!==void 0?o._$Co?.[n]:o._$Cl,r=kt(t)?void 0:t._$litDirective$;return s?.constructor!==r&&(s?._$AO?.(!1),r===void 0?s=void 0:(s=new r(e),s._$AT(e,o,n)),n!==void 0?(o._$Co??=[])[n]=s:o._$Cl=s),s!==void 0&&(t=mt(e,s._$AS(e,t.values),s,n)),t}var He=class{constructor(t,o){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=o}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:o},parts:n}=this._$AD,s=(t?.creationScope??et).importNode(o,!0);tt.currentNode=s;let r=tt.nextNode(),a=0,h=0,c=n[0];for(;c!==void 0;){if(a===c.index){let m;c.type===2?m=new St(r,r.nextSibling,this,t):c.type===1?m=new c.ctor(r,c.name,c.strings,this,t):c.type===6&&(m=new Ce(r,this,t)),this._$AV.push(m),c=n[++h]}a!==c?.index&&(r=tt.nextNode(),a++)}return tt.currentNode=et,s}p(t){let o=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,o),o+=n.strings.length-2):n._$AI(t[o])),o++}},St=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,o,n,s){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=t,this._$AB=o,this._$AM=n,this.options=s,this._$Cv=s?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,o=this._$AM;return o!==void 0&&t?.nodeType===11&&(t=o.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,o=this){t=mt(this,t,o),kt(t)?t===p||t==null||t===""?(this._$AH!==p&&this._$AR(),this._$AH=p):t!==this._$AH&&t!==Mt&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):lr(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==p&&kt(this._$AH)?this._$AA.nextSibling.data=t:this.T(et.createTextNode(t)),this._$AH=t}$(t){let{values:o,_$litType$:n}=t,s=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=_t.createElement(Qo(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===s)this._$AH.p(o);else{let r=new He(s,this),a=r.u(this.options);r.p(o),this.T(a),this._$AH=r}}_$AC(t){let o=Do.get(t.strings);return o===void 0&&Do.set(t.strings,o=new _t(t)),o}k(t){Fe(this._$AH)||(this._$AH=[],this._$AR());let o=this._$AH,n,s=0;for(let r of t)s===o.length?o.push(n=new e(this.O(xt()),this.O(xt()),this,this.options)):n=o[s],n._$AI(r),s++;s<o.length&&(this._$AR(n&&n._$AB.nextSibling,s),o.length=s)}_$AR(t=this._$AA.nextSibling,o){for(this._$AP?.(!1,!0,o);t!==this._$AB;){let n=Co(t).nextSibling;Co(t).remove(),t=n}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},ut=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,o,n,s,r){this.type=1,this._$AH=p,this._$AN=void 0,this.element=t,this.name=o,this._$AM=s,this.options=r,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=p}_$AI(t,o=this,n,s){let r=this.strings,a=!1;if(r===void 0)t=mt(this,t,o,0),a=!kt(t)||t!==this._$AH&&t!==Mt,a&&(this._$AH=t);else{let h=t,c,m;for(t=r[0],c=0;c<r.length-1;c++)m=mt(this,h[n+c],o,c),m===Mt&&(m=this._$AH[c]),a||=!kt(m)||m!==this._$AH[c],m===p?t=p:t!==p&&(t+=(m??"")+r[c+1]),this._$AH[c]=m}a&&!s&&this.j(t)}j(t){t===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Be=class extends ut{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===p?void 0:t}},Pe=class extends ut{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==p)}},je=class extends ut{constructor(t,o,n,s,r){super(t,o,n,s,r),this.type=5}_$AI(t,o=this){if((t=mt(this,t,o,0)??p)===Mt)return;let n=this._$AH,s=t===p&&n!==p||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,r=t!==p&&(n===p||s);s&&this.element.removeEventListener(this.name,this,n),r&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},Ce=class{constructor(t,o,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=o,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){mt(this,t)}};var pr=Re.litHtmlPolyfillSupport;pr?.(_t,St),(Re.litHtmlVersions??=[]).push("3.3.3");var Zo=(e,t,o)=>{let n=o?.renderBefore??t,s=n._$litPart$;if(s===void 0){let r=o?.renderBefore??null;n._$litPart$=s=new St(t.insertBefore(xt(),r),r,void 0,o??{})}return s._$AI(e),s};var M=(e,t,o)=>`M${e-o} ${t}a${o} ${o} 0 1 0 ${2*o} 0a${o} ${o} 0 1 0 ${-2*o} 0`,Ue={away:"M3 3l18 18M2 9q2-2 5-3m5-1q6 0 10 4M6 13q2-2 5-2.5M9 16.5q3-2 6 0M12 20v.1",back:"M15 5l-7 7 7 7",ballot:"M4 13h16v8H4zM8 13V3h8v10M10.5 8l1 1.5 2-3",ban:`${M(12,12,9)}M6 6l12 12`,bot:"M5 8h14v11H5zM12 8V4M9 12v2m6-2v2M2 12v3m20-3v3",bow:"M6 3q16-1 15 15zM4 20L19 5M4 16v4h4",card:"M6 3h12v18H6zM12 8l3 4-3 4-3-4z",chain:"M8 5.5a4 4 0 0 1 8 0V8a4 4 0 0 1-8 0zM8 16a4 4 0 0 1 8 0v2.5a4 4 0 0 1-8 0zM12 8v8",chat:"M4 4h16v12H11l-5 4v-4H4z",check:"M4 13l5 5L20 6",claws:"M9 3Q5 9 4 16M15 3q-5 8-6 18M20 7q-4 6-5 13",clock:`${M(12,12,9)}M12 7v5l3 3`,close:"M6 6l12 12M18 6L6 18",copy:"M9 9h11v12H9zM5 15H4V3h11v2",cross:"M9 4h6v5h5v6h-5v5H9v-5H4V9h5z",crown:"M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",deck:"M4 8h11v13H4zM8 5V3h12v14h-2",dots:"M5 12h.1M12 12h.1M19 12h.1",down:"M5 9l7 7 7-7",download:"M12 3v12m-5-5l5 5 5-5M4 20h16",exit:"M10 4H4v16h6m0-8h11m-4-4l4 4-4 4",eye:`M2 12q10-14 20 0-10 14-20 0z${M(12,12,2.5)}`,feather:"M4 21L16 8M7 17.5C5 9 12 3 21 3q0 6-4 9h-3l1.5 2q-3 4-8.5 3.5z",first:"M18 5l-7 7 7 7M6 5v14",flag:"M5 21V4h14l-3 4.5 3 4.5H5",flask:"M8 3h8m-6 0v6L4 20h16L14 9V3M7 15h10",forward:"M9 5l7 7-7 7",frame:"M3 3h18v18H3zM8 8h8v8H8zM3 3l5 5m13-5l-5 5M3 21l5-5m13 5l-5-5",gavel:"M13 3l8 8-4 4-8-8zM13 11l-9 9m9 1h8",grave:"M6 20V9a6 6 0 0 1 12 0v11M3 20.5h18M9.5 10h5m-5 4h5",heart:"M12 20C0 12 3 4 8 4.5q3 .3 4 3.5 1-3.2 4-3.5c5-.5 8 7.5-4 15.5z",help:`${M(12,12,9.5)}M9 9.5a3 3 0 1 1 4.5 2.5Q12 13 12 14m0 3v.1`,hourglass:"M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18",house:"M3 11l9-8 9 8M6 9v12h12V9m-8 12v-6h4v6",key:`${M(8,16,4.5)}M11.5 12.5L20 4m-4 4l3 3`,knife:"M21 3L9 15l3 3q9-6 9-15zM10 17l-5 4-2-2 5-5",last:"M6 5l7 7-7 7M18 5v14",leaf:"M4 21L15 9M7 17C3 8 11 3 21 3c0 10-5 18-14 14zM11 13.5h4",lens:`${M(10,10,6.5)}M15 15l6 6`,lock:"M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",log:"M5 3h14v18H5zM9 8h6m-6 4h6m-6 4h3",mask:"M4 4q8 3 16 0v8q0 7-8 10-8-3-8-10zM8 10h2m4 0h2m-7 5q3 3 6 0",menu:"M4 6h16M4 12h16M4 18h16",minus:"M5 12h14",moon:"M20 14A8.5 8.5 0 1 1 10 3.5 7 7 0 0 0 20 14z",pause:"M8 5v14m8-14v14",paw:"M12 12q3 0 6 6 0 4-6 2-6 2-6-2 3-6 6-6zM3 9.5q3 0 3 3.5-3 0-3-3.5zm18 0q-3 0-3 3.5 3 0 3-3.5zM8.5 3q3 2 1 5.5Q6 7 8.5 3zm7 0q-3 2-1 5.5Q18 7 15.5 3z",pen:"M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",people:`${M(9,8,3.5)}M2 20q1-6 7-6t7 6M16 4.5q5 3.5 0 7m3 3q3 1.5 3 5.5`,phone:"M7 2h10v20H7zM11 18h2",play:"M7 4l13 8-13 8z",plus:"M12 5v14M5 12h14",send:"M3 11l18-8-7 18-3-7zM11 14l10-11",share:"M12 15V3M8 7l4-4 4 4M7 11H4v10h16V11h-3",shield:"M12 3l8 3v6q0 6-8 10-8-4-8-10V6z",shuffle:"M3 7h4l9 10h5m-3-3l3 3-3 3M3 17h4l9-10h5m-3-3l3 3-3 3",sliders:"M4 7h16M4 17h16M9 4v6m6 4v6",speaker:"M3 9h4l5-5v16l-5-5H3zM16 9q2.5 3 0 6M19 6q4.5 6 0 12",star:"M12 3l2.7 6 6.3.6-4.8 4.4 1.4 6.5-5.6-3.4-5.6 3.4 1.4-6.5L3 9.6 9.3 9z",steps:"M7 3q4 2 2 10H5Q3 5 7 3zM6 17h2M17 7q4 2 2 10h-4q-2-8 2-10zM16 21h2",sun:`${M(12,12,4)}M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5`,target:`${M(12,12,7)}M12 2v6m0 8v6M2 12h6m8 0h6`,trash:"M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",tv:"M3 5h18v12H3zM8 21h8",up:"M5 15l7-7 7 7",wall:"M3 5h18v14H3zM3 12h18M9 5v7m6 0v7"},g=e=>l`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${Ue[e]} /></svg>`;var[V,U]=["#201b26","#fff"],Yo=[["#ffd23f",V,"M14 1L4 14h6l-1 9 11-14h-7z"],["#6a3fb5",U,"M12 22C-4 11 4-2 12 6c8-8 16 5 0 16z"],["#5fd4c4",V,`M1 12q8-11 16-2l6-5v14l-6-5q-8 9-16-2z${M(7,11,1.4)}`],["#b3206b",U,"M3 2l6 5h6l6-5v13q-1 7-9 7t-9-7zM7 12v3h3v-3zm7 0v3h3v-3z"],["#ff9d47",V,"M12 1l2 2q5 2 5 11l3 5H2l3-5q0-9 5-11zM9 20h6q0 3-3 3t-3-3z"],["#1d6b3c",U,"M12 1l6 8h-3l7 10h-8v4h-4v-4H2L9 9H6z"],["#9cc9ff",V,"M1 13C2-2 22-2 23 13h-9.5v7c0 5-8 4-8 0h3q1 1.5 2 0v-7z"],["#7a4a21",U,"M2 5h21v10h-5q-1 6-8 6t-8-8zm16 3v4h2.5V8z"],["#ffb3d1",V,"M12 10Q8 0 1 3q0 8 5 10-5 8 1 9 4-1 5-6 1 5 5 6 6-1 1-9 5-2 5-10-7-3-11 7z"],["#233a8f",U,"M13 1l8 14h-8zM11 5v10H4zM1 17h22l-4 6H5z"],["#b5e04a",V,"M12 7C1 2-1 16 8 23l4-1 4 1c9-7 7-21-4-16zm0-1q0-5 5-5 0 5-5 5z"],["#3b3a45",U,"M8 4l14-3v16a4 4 0 1 1-3-4V7l-8 2v10a4 4 0 1 1-3-4z"],["#cdb4ff",V,"M6 3h12l5 7-11 13L1 10z"],["#0b6e75",U,"M12 1q8 10 8 14a8 8 0 0 1-16 0q0-4 8-14z"],["#ff8577",V,`M1 14C1-2 23-2 23 14h-8l1 9H8l1-9z${M(8,9,2)}${M(15,7,2)}`],["#66660f",U,"M3 2h4v3h3V2h4v3h3V2h4v7l-3 2 2 12h-6v-6h-4v6H4l2-12-3-2z"],["#d9d9de",V,"M6 20a5 5 0 0 1-1-10c1-9 13-8 14 0a5 5 0 0 1-1 10z"],["#a8430a",U,"M12 1q2 0 2 8l9 6v2l-9-2v4l3 4-5-1-5 1 3-4v-4l-9 2v-2l9-6q0-8 2-8z"],["#8fe3a0",V,"M1 5l9 4h4l9-4v14l-9-4h-4l-9 4z"],["#5c1a3d",U,"M3 2h18q0 10-7.5 12v6H18v3H6v-3h4.5v-6Q3 12 3 2z"]],We=e=>Yo[e%Yo.length];function hr(e){let[t,o]=We(e);return`--player: ${t}; --on-player: ${o}`}var ot=e=>l`<span class="mark-of" data-number=${e+1} .style=${hr(e)} aria-hidden="true"
    ><svg viewBox="0 0 24 24"><path d=${We(e)[2]} /></svg
  ></span>`,Xo=(e,t)=>l`<span class="player">${ot(e)}<bdi>${t}</bdi></span>`,N=({names:e},t)=>Xo(t,e[t]),tn=917760,en=/\u2068\u2060([\u{e0100}-\u{e01ef}])([^\u2069]*)\u2069/u,De=(e,t)=>`⁨⁠${String.fromCodePoint(tn+e)}${t}⁩`,C=({names:e},t)=>De(t,e[t]);function nt({players:e},t,o){let n=e.findIndex(s=>s.id===t);return n<0?o:De(n,o)}function B({players:e},t){let o=e.findIndex(n=>n.name===t);return o<0?t:De(o,t)}function $(e){return typeof e!="string"?e:e.split(en).map((t,o,n)=>o%3===0?t:o%3===1?Xo(Number(t.codePointAt(0))-tn,n[o+1]):"")}var At=e=>e.replace(new RegExp(en,"gu"),"$2");var st=e=>new URL(e,import.meta.url).href;var on=new Map,Ge=e=>e==="tab"?sessionStorage:localStorage;function x(e,t,o="browser"){try{return JSON.parse(Ge(o).getItem(`turncoat.${e}`)??"null")??t}catch{return on.get(e)??t}}function S(e,t,o="browser"){try{t===null?Ge(o).removeItem(`turncoat.${e}`):Ge(o).setItem(`turncoat.${e}`,JSON.stringify(t))}catch{on.set(e,t)}}var nn=JSON.parse(document.getElementById("first-messages")?.textContent??""),Ct=Object.keys(nn),P=rn(),sn=nn[P];document.documentElement.lang=P;var Rt={},Je="",rt="";function rn(){let e=o=>o.toLowerCase().split("-")[0];return[x("language",""),...navigator.languages].map(o=>Ct.find(n=>n===o)??Ct.find(n=>e(n)===e(o))).find(Boolean)??"en"}var mr=(e,t)=>st(`${e}locales/${t}.json`),Ke=async(e,t)=>(await fetch(mr(e,t))).json();async function an(e,t){Rt[e]??={messages:await Ke(`games/${e}/`,P),worded:t}}async function Ft(){let e=rn(),t=Object.entries(Rt).map(async([o,n])=>{n.messages=await Ke(`games/${o}/`,e)});[sn]=await Promise.all([Ke("",e),...t]),P=e,document.documentElement.lang=e}function Vt(e,t=""){[Je,rt]=[e,t]}function ln(e){let t=Rt[Je]?.messages??{};return t[`${rt}:${e}`]??t[e]??sn[e]}var R=e=>ln(e)!==void 0,J=e=>R(e)?i(e):"",dt=e=>e.charAt(0).toUpperCase()+e.slice(1).replaceAll("_"," "),Qe=e=>new Intl.ListFormat(P).format(e.map(cn)),cn=e=>/[\u0590-\u08ff]/.test(e)?`⁨${e}⁩`:e;function i(e,t={}){let o=ln(e);return o===void 0?(Rt[Je]?.worded!==!1&&console.error(`No message for ${e}`),dt(e.slice(e.lastIndexOf(".")+1))):((typeof o=="string"?o:o[new Intl.PluralRules(P).select(Number(t.count))]??o.other)??e).replace(/\{(\w+)\}/g,(s,r)=>{let a=t[r];return a===void 0&&console.error(`No {${r}} for ${e}`),Array.isArray(a)?Qe(a):cn(String(a))})}var Ze=document.getElementById("app"),mn=()=>p,un=()=>p,q=null,Ye="",pn=0,Xe=!1,Ut="";function Wt(e){mn=e,scrollTo(0,0),q=null,Bt(),b()}function to(e){un=e}function b(e=""){Ut=e||Ut,Xe||queueMicrotask(ur),Xe=!0}function ur(){Xe=!1;let e=document.activeElement,t=l`<div role="alert">${Ye&&l`<p class="toast">${$(Ye)}</p>`}</div>`;Zo(l`${mn()}${dr(t)}${q?p:t}`,Ze);let o=Ze.querySelector("dialog");q&&!o.open&&o.showModal(),!q&&o.open&&o.close();let n=document.activeElement,s=n===document.body?e!==n:n?.matches(":disabled"),r=Ut||s&&(q?"#sheet-title":"[data-focus]");r&&Ze.querySelector(r)?.focus({preventScroll:!0}),Ut=""}var dr=e=>l`
  <dialog
    class="sheet ${q?.kind??""}"
    aria-labelledby="sheet-title"
    @close=${t=>{t.target.open||w()}}
    @click=${t=>{t.target===t.currentTarget&&w()}}
  >
    ${q&&l`
        ${un()}
        <div class="sheet-head">
          <h2 id="sheet-title" tabindex="-1">${$(q.title())}</h2>
          ${j("close",i("close"),w)}
        </div>
        <div class="sheet-body" tabindex="0" role="group" aria-labelledby="sheet-title">
          ${q.body()}
        </div>
        ${e}
      `}
  </dialog>
`;function _(e){q=e,Po(),b("#sheet-title")}function w(){q=null,b()}function Q(e,t,o={}){let n=()=>{w(),t()};_({kind:"confirm-sheet",title:()=>i(`${e}.ask`,o),body:()=>l`
      <p>${$(i(`${e}.why`,o))}</p>
      <div class="row">
        <button @click=${w}>${i("cancel")}</button>
        <button class="primary" @click=${n}><span>${$(i(e,o))}</span></button>
      </div>
    `})}function I(e){Ye=e,clearTimeout(pn),e&&(pn=setTimeout(()=>I(""),5e3)),b()}function ft(e){let t=Object.assign(document.createElement("p"),{textContent:At(e)});document.getElementById("announcer")?.append(t),setTimeout(()=>t.remove(),15e3)}var j=(e,t,o)=>l`
  <button type="button" class="plain square" aria-label=${t} title=${t} @click=${o}>
    ${g(e)}
  </button>
`,F=e=>t=>{t.preventDefault();let o=t.target,n=[...new FormData(o)].map(([s,r])=>[s,String(r).trim()]);e(Object.fromEntries(n),o,t.submitter?.getAttribute("value")??"")},$t=e=>e.target,hn=new Map,gt=(...e)=>Promise.all(e.map(t=>{let o=st(t),n=hn.get(o)??new Promise((s,r)=>{let a={rel:"stylesheet",href:o,onload:s,onerror:r};document.head.append(Object.assign(document.createElement("link"),a))});return hn.set(o,n),n}));var dn=e=>addEventListener("popstate",t=>{jo(t)?q?w():history.back():e()});function fn(e){history.pushState(null,"",e),dispatchEvent(new PopStateEvent("popstate"))}function $n(e){let[t,o]=e.trim().replace(/^#/,"").split("#"),n=t.split("?")[0].split("/").filter(Boolean).pop()??"";return`/r/${encodeURIComponent(n)}${o?`#${o}`:""}`}function _a(e,{name:t,neutral:o},{preset:n,changes:s},r){let a=o?.theme===r?o.links:{},h=t in a?{theme:null}:{},c=Object.entries({game:a[t]??t,preset:n,...s,...h}).filter(([,m])=>m!==null).map(([m,u])=>[a[m]??m,fr(u)]);return`${e}/?${new URLSearchParams(c)}`}var fr=e=>typeof e=="object"?Object.entries(e??{}).map(t=>t.join(".")).join("-"):String(e);function gn({type:e,enum:t,minimum:o=0,maximum:n=1/0,properties:s},r){if(t)return t.find(c=>c===r);if(e==="boolean")return[!0,!1].find(c=>String(c)===r);if(!s)return/^\d+$/.test(r)&&o<=+r&&+r<=n?+r:void 0;let h=(r?r.split("-"):[]).map(c=>c.split(".")).map(([c,m=""])=>[c,s[c]&&gn(s[c],m)]);return h.some(([,c])=>c===void 0)?void 0:Object.fromEntries(h)}var $r=/^utm_|clid$/,gr=()=>[...new URLSearchParams(location.search)].map(e=>e.map(t=>t.trim().toLowerCase())).filter(([e])=>!$r.test(e));function Sa(e){let{game:t,...o}=Object.fromEntries(gr()),n=Object.entries(e.neutral?.links??{}),s=c=>n.find(([,m])=>m===c)?.[0]??c;if(s(t)!==e.name)return null;let r=new Map(e.options),a={preset:null,changes:t===e.name?{}:{theme:e.neutral?.theme}},h=[];for(let[c,m]of Object.entries(o)){let[u,d]=s(c).split("."),y=d?r.get(u)?.properties?.[d]:r.get(u),v=y&&gn(y,m);c==="preset"&&e.presets.includes(m)?a.preset=m:v===void 0?h.push(`${c}=${m}`):a.changes[s(c)]=v}return{setup:a,mistyped:h}}var yn=!1;function bn(){I(i("status.lost")),setTimeout(()=>fetch("/healthz").then(()=>location.reload(),bn),3e3)}var T=e=>e.catch(t=>(console.warn(t),yn||bn(),yn=!0,new Promise(()=>{})));var wn=matchMedia("(prefers-color-scheme: dark)");function Ot(){let e=x("scheme","device"),t=wn.matches?"dark":"light";document.documentElement.dataset.scheme=e==="device"?t:e}wn.addEventListener("change",Ot);var vn=()=>Array.from(crypto.getRandomValues(new Uint8Array(16)),e=>e.toString(16).padStart(2,"0")).join("");function xn(e){let t=x(e,"")||vn();return S(e,t),t}var eo=()=>xn("spectator");function kn(e){let t=JSON.stringify(e),o=x("order",{wanted:"",key:""},"tab"),n=o.wanted===t?o.key:vn();return S("order",{wanted:t,key:n},"tab"),n}var oo=()=>S("order",null,"tab"),Z=e=>e.toLowerCase().replace(/%..|[^a-z0-9]/g,""),Y=e=>x(`seat.${Z(e)}`,""),no=e=>xn(`offer.${Z(e)}`),Dt=e=>x(`offer.${Z(e)}`,"");function Mn(e,t){S(`seat.${Z(e)}`,t),S(`offer.${Z(e)}`,null),S("room",e)}function _n(e,t){Y(e)===t&&(S(`seat.${Z(e)}`,null),Z(x("room",""))===Z(e)&&S("room",null))}var yr=({hidden:e,type:t,properties:o,enum:n})=>!e&&(t==="integer"||t==="boolean"||o||n);function br({schema:e,...t}){let{properties:o}=e.$defs[e.$ref.split("/").pop()],n=Object.entries(o).filter(([,s])=>yr(s));for(let[,s]of n)s.group??="rules";return{...t,options:n}}var wr=JSON.parse(document.getElementById("games")?.textContent??"").map(br),zt=e=>wr.find(t=>t.name===e),so=(e,t)=>st(`games/${e}/${t}`);function ro({name:e,web:t},o=""){let n=[`poster-${o}.svg`,"poster.svg"].find(s=>t.includes(s));return n?so(e,n):st("icon.svg")}var Sn=(e,t="")=>l`<img class="picture" src=${ro(e,t)} alt="" />`,Fa=({name:e},t,o)=>`${t&&`${t}:`}${e}.${o}`,io=({neutral:e},t)=>e?.theme===t,ao=({name:e,neutral:t})=>t&&(t.only||x(`neutral.${e}`,!1))?t.theme:"",An=(e,t)=>e.neutral&&S(`neutral.${e.name}`,io(e,t));function vr(e,{preset:t,changes:o}){let{theme:n,...s}=o,r=ao(e);return{preset:t,changes:e.neutral?r?{...s,theme:r}:s:o}}var lo=({variants:e},{preset:t})=>Object.keys(e).find(o=>e[o]===t)??"",xr=({name:e,suggested_preset:t})=>x(`setup.${e}`,{preset:t,changes:{}}),On=(e,t)=>S(`setup.${e}`,t);function Va(e,t=""){let o=xr(e),n=e.variants[t]??e.suggested_preset;return vr(e,lo(e,o)===t?o:{preset:n,changes:{}})}var co=e=>e.map(([t,o])=>jt`<path class=${t} d=${o} />`);function zn(e,t,o){let n=s=>`${(e+o*Math.cos(s*Math.PI/16)).toFixed(1)} ${(t+o*Math.sin(s*Math.PI/16)).toFixed(1)}`;return Array.from({length:16},(s,r)=>`M${e} ${t}L${n(2*r)} ${n(2*r+1)}z`).join("")}var Gt=(e,t="none")=>[[e,"M10 101c1-17 10-25 29-30h22c19 5 28 13 29 30z"],["p-shade","M43 60h14v14l-7 6-7-6z"],["p-paper","M39 71l11 27 11-27-4-3-7 9-7-9z"],[t,"M50 77l3.5 4-1.5 3 2 9-4 6-4-6 2-9-1.5-3z"],["p-dim","M39 71l-7 9 6 3-3 3 15 15v-3zM61 71l7 9-6 3 3 3-15 15v-3z"]],Kt=[["p-skin",M(34,47,3)],["p-skin","M34 40c0-12 7-19 16-19s16 7 16 19v8c0 11-8 19-16 19s-16-8-16-19z"],["p-shade","M50 21c9 0 16 7 16 19v8c0 11-8 19-16 19V54h-4l4-12z"],["p-shade",M(66,47,3)]],Jt={frank:[["p-ink",M(42,45,1.9)+M(58,45,1.9)],["l-ink","M45 58.5q5 3.5 10 0"]],sly:[["p-ink","M37.5 43l9 2q-6 5-9-2zM62.5 43l-9 2q6 5 9-2z"],["l-ink","M45 60q7 1 11-3"]],stern:[["p-ink",M(42,46,1.7)+M(58,46,1.7)],["l-ink","M38 41.5l8 2m16-2l-8 2M45 60h10"]],glasses:[["l-ink",`${M(42,45,5)}${M(58,45,5)}M47 44.5h6M46 59q4 2 8 0`],["p-ink",M(42,45,1.5)+M(58,45,1.5)]],shades:[["p-ink","M34 41h32v3h-2q0 7-6 7t-7-7h-2q-1 7-7 7t-6-7h-2z"],["l-ink","M45 60h10"]],masked:[["p-ink","M33 40h34v8q-9 5-17-1-8 6-17 1z"],["p-paper","M38 43l8 1.5q-5 4-8-1.5zM62 43l-8 1.5q5 4 8-1.5z"],["l-ink","M45 60q6 1 10-2"]]},qn={fedora:(e,t)=>[[e,"M33 33l3-19q7-4 14 0 7-4 14 0l3 19q10-1 16-4-3 11-33 11T17 33q8 1 16 0z"],[t,"M33.9 27q16 3 32.2 0l.9 6q-17 3-34 0z"]],bowler:(e,t)=>[[e,"M33 33c0-26 34-26 34 0h8q-1 5-25 5t-25-5z"],[t,"M33.4 28.5h33.2l.4 4.5H33z"]],topper:(e,t)=>[[e,"M35 32L32 5h36l-3 27h11q-2 6-26 6t-26-6z"],[t,"M34.2 25h31.6l-.8 7H35z"]],cap:(e,t)=>[[e,"M32 36c-9-12 4-20 20-19s25 10 16 19z"],[t,"M30 38q20-10 40 0-20 3-40 0z"]],bob:(e,t)=>[[e,"M50 17c-22 0-23 22-23 42q5 5 12 2-5-9-3-21 14-1 21-10 2 7 7 10 2 12-3 21 7 3 12-2c0-20-1-42-23-42z"],[t,M(66,28,4.5)]],bells:(e,t)=>[[e,"M33 37C32 26 26 22 16 28c4-16 20-16 27-6 0-8 3-13 7-16 4 3 7 8 7 16 7-10 23-10 27 6-10-6-16-2-17 9q-17-6-34 0z"],[t,M(16,30,4)+M(84,30,4)+M(50,7,4)]],hood:(e,t)=>[[e,"M50 8C28 16 22 44 24 72l26 12-6-19q-9-5-9-19 2-12 15-16 13 4 15 16 0 14-9 19L50 84l26-12C78 44 72 16 50 8z"],[t,M(50,82,3.5)]]},Qt=(e,t="")=>l`
  <svg class="portrait" viewBox="0 0 100 100" aria-hidden="true">
    ${co([["p-ground","M0 0h100v100H0z"],["p-ray",zn(50,48,80)],...e])}
    ${t&&jt`<g class="badge" transform="translate(71 71) scale(.85)">
        ${co([["p-paper l-edge",M(12,12,16)],["l-ink l-bold",Ue[t]]])}
      </g>`}
  </svg>
`,qt=()=>Qt([...Gt("p-blue","p-ink"),["p-red","M61 71c19 5 28 13 29 30H50v-3z"],...Kt,...Jt.sly,["p-red","M37 72l-9-17 22 24v19z"],["p-blue","M63 72l9-17-22 24v19z"],...qn.fedora("p-ink","p-paper")]);var z=(e,t)=>JSON.stringify(e)===JSON.stringify(t),po=(e,t)=>l`
  <button
    id="confirm"
    class="primary"
    ?disabled=${!e.chosen||e.sending}
    @click=${()=>e.play(e.chosen)}
  >
    <span>${e.sending?i("sending"):$(t)}</span>
  </button>
`,ho=(e,t,o,n="")=>l`
  <button class="choice ${n}" aria-pressed=${z(t,e.chosen)} @click=${()=>e.choose(t)}>
    ${$(o)}
  </button>
`;function Tn(e,t,o,{chosen:n,choose:s}){let r=a=>l`<label>
    <input
      type="radio"
      name="pick"
      value=${JSON.stringify(a)}
      .checked=${z(a,n)}
      @change=${()=>s(a)}
    />${$(o(a))}
  </label>`;return l`<div class="picks" role="radiogroup" aria-label=${e}>${t.map(r)}</div>`}var En=(e,t)=>l`
  <div class="sheet-foot stack">
    <button class="primary" ?disabled=${!t}>
      <span>${e}${t?l`: ${$(t)}`:p}</span>
    </button>
  </div>
`;function mo(e,t,o,n){if(!t.length)return l`<p class="note">${i(e.paused?"status.paused":"refusal.too_late")}</p>`;let s=t.length===1&&!e.chosen,r=s?t[0]:t.find(a=>z(a,e.chosen));return l`
    <form class="stack" @submit=${F(()=>r&&e.play(r))}>
      ${s?p:Tn(n,t,o,e)}
      ${En(n,r&&o(r))}
    </form>
  `}var kr=/(^|_)(seat|target|player)s?$|^living$/,Mr=["type","step","phase","awaited","outcome","options","role","roles"];function Ln(e,t,o){return e===null?"–":typeof e=="boolean"?e?"✓":"✗":typeof e=="number"?kr.test(o)&&e in t?C({names:t},e):String(e):Array.isArray(e)?e.map(n=>Ln(n,t,o)).join(", ")||"–":typeof e=="object"?`(${Tt(e,t)})`:dt(String(e))}var Nn=(e,t,o=Mr)=>Object.entries(e??{}).filter(([n])=>!o.includes(n)).map(([n,s])=>[dt(n),Ln(s,t,n)]);function Tt(e,t){let o=Nn(e,t,["type","outcome"]).map(n=>n.join(": "));return[...e.type?[dt(e.type)]:[],...o].join(" · ")}var uo=(e,t)=>l`
  <dl class="plain-data">
    ${Nn(e,t).map(([o,n])=>l`<div><dt>${o}</dt><dd>${$(n)}</dd></div>`)}
  </dl>
`,_r=({names:e},t,o)=>t.map(n=>ho(o,n,Tt(n,e)));function In({private_facts:e}){let t=(o,{names:n})=>{let s=e.includes(o.type);return{text:Tt(o,n),icon:s?"eye":"log",secret:s}};return{board:({board:o,names:n})=>uo(o,n),status:({board:o})=>dt(o.phase),seat:({board:o},n)=>({out:o.living?.includes(n)===!1,tags:[]}),target:()=>{},closed:()=>{},action(o,n){let s=()=>n.open(i("plain.claim"),(a,h)=>mo(h,a.claims,c=>Tt(c,a.names),i("plain.confirm"))),r=n.chosen?`: ${Tt(n.chosen,o.names)}`:"";return{body:l`
          ${o.moves.length?l`<div class="plain-moves">${_r(o,o.moves,n)}</div>
                  ${po(n,i("plain.confirm")+r)}`:p}
          ${o.claims.length?l`<button class="small" @click=${s}>${i("plain.claim")}</button>`:p}
        `}},card(o){let n=uo(o.secrets,o.names);return{role:o.secrets.role??"",knowledge:n}},roles:({reveal:o})=>o?.roles??[],tell:t,result:()=>({}),narrate:({board:o})=>o.phase==="night"?{night:"forest"}:{},history:(o,n)=>n,recap:()=>null,claim:(o,n)=>({topic:"",content:t(o,n).text}),hidden:({reveal:o,names:n})=>uo(o,n),whispers:!0,privateBoxes:()=>1,portrait:()=>Qt([...Gt("p-slate","p-tone"),...Kt,...Jt.frank]),side:o=>o,theme:()=>"",headlines:[]}}async function Sr(e){let[t,o]=[so(e,"game.js"),`failed.${e}`];try{let{game:n}=await import(t);return S(o,null),n}catch(n){if(console.error(n),x(o,"")===t)return{};throw S(o,t),n}}function Ar(e,t){let o={...e,...t},n=(r,a)=>(...h)=>{try{return r.apply(o,h.map(s))}catch(c){return console.error(c),Object.assign(o,e),b(),a(...h)}},s=r=>typeof r?.open!="function"?r:{...r,open:(h,c,m)=>r.open(h,n(c,w),m)};for(let[r,a]of Object.entries(e)){let h=Reflect.get(o,r);typeof a=="function"&&h!==a&&Reflect.set(o,r,n(h,a))}return o}var Hn={};function fo(e){return S("played",e),Hn[e]??=Or(e),Hn[e]}function Bn(){let e=x("played","");zt(e)&&fo(e)}async function Or(e){let t=zt(e),[o]=await T(Promise.all([t.web.includes("game.js")?Sr(e):{},t.web.includes("game.css")&&gt(`games/${e}/game.css`),an(e,t.web.includes("locales"))])),n=Ar(In(t),o),s=Object.assign({},...t.options.map(([,r])=>r.properties));return{...t,play:n,side:r=>s[r]?.side??n.side(r),theme:r=>t.neutral?.only?t.neutral.theme:n.theme(r)}}function Pn({judged:e},t){let o=JSON.stringify(t);return e?.find(({claim:n})=>JSON.stringify(n)===o)}var jn=({play:e},t,{truth:o})=>o?$(e.claim(o,t).content):i("claim.unseen"),Cn=(e,t,o)=>o.honest?l`<span class="ruling">${i("claim.true")}</span>`:l`<span class="ruling false">${i("claim.lie")}</span>
        <span class="beside">${i("claim.truth")}: ${jn(e,t,o)}</span>`,zr=({judged:e})=>(e??[]).filter(({honest:t})=>!t);function Rn(e,t,o=0,n=1/0){let s=t.judged??[],r=zr(t),a=e.play.roles(t),h=m=>{let{topic:u,content:d}=e.play.claim(m.claim,t),y=a[m.seat],v=[...t.stoodIn.keys()].some(O=>z(O,m.claim)),k=[C(t,m.seat)];return l`
      <li class="lie tone-${y?e.side(y):"plain"}">
        <p>${N(t,m.seat)} <b>${y&&i(`${e.name}.role.${y}`)}</b></p>
        <p class="hint">${$(u)}</p>
        ${v?l`<p class="hint">${$(i("stood_in",{names:k}))}</p>`:p}
        <dl>
          <div class="said"><dt>${i("claim.said")}</dt><dd>${$(d)}</dd></div>
          <div><dt>${i("claim.truth")}</dt><dd>${jn(e,t,m)}</dd></div>
        </dl>
      </li>
    `};if(!s.length)return p;let c={lies:r.length,claims:s.length};return l`
    <section class="chapter">
      <h2>${r.length?i("ending.lies",c):i("ending.no_lies")}</h2>
      <ul class="lies">${r.slice(o,n).map(h)}</ul>
    </section>
  `}var Fn=(e,t=[])=>t.map(({fact:o,seats:n})=>[e[o],n]);function Vn(e,t,o=[]){let n=o.map(s=>C(e,s));return n.length?{...t,text:`${t.text} (${i("stood_in",{names:n})})`}:t}function qr(e,t,o){let n=[e.play.tell(o,t)??[]].flat(),s=t.stoodIn.get(o);if(!s)return n;let r=n.find(a=>!a.heading);return n.map(a=>a===r?Vn(t,a,s):a)}var W=(e,t,o=t.log)=>o.flatMap(n=>qr(e,t,n).map(s=>{if(!s.claim)return s;let r=Pn(t,n);return{...s,more:r?Cn(e,t,r):i("claim.unverified")}})),it=(e,t="")=>l`
  <ul class="lines ${t}">
    ${e.map(({text:o,more:n,icon:s,tone:r="plain",heading:a,secret:h})=>l`
        <li class="tone-${r} ${a?"heading":""} ${h?"secret":""}">
          ${g(s)}<span>${$(o)} ${n}</span>
        </li>
      `)}
  </ul>
`;function Un(e){let t=[[]];for(let o of e)o.heading&&t.unshift([]),(o.chapter?t[t.length-1-o.chapter]:t[0])?.push(o);return t}var Wn=e=>e.some(t=>!t.heading),Tr=e=>[...e.filter(t=>t.heading),...e.filter(t=>!t.heading).reverse()];function Dn(e,t,o=!1){let n=W(e,t).filter(r=>r.heading||(t.reveal||!r.secret)&&!(o&&r.aside)),s=Un(n).filter((r,a)=>a===0||Wn(r)).flatMap(r=>o?Tr(r):r);return s.length?it(s):l`<p class="hint">${i("history.empty")}</p>`}function Gn(e,t){let o=W(e,t).filter(s=>s.heading||s.secret),n=Un(o).filter(Wn).flat();return l`
    <details class="seen" open ?hidden=${!n.length}>
      <summary>${i("card.seen")}</summary>
      ${it(n)}
    </details>
  `}var Kn=e=>l`
  <section class="panel wide-only past">
    <h2 id="past">${i("history")}</h2>
    <div class="scroll" tabindex="0" role="group" aria-labelledby="past">${e}</div>
  </section>
`;function Jn({name:e,play:t},o){let{outcome:n}=o.board;if(!n)return p;let s=o.reveal?t.roles(o):[],r=[...new Set(n.winners.flatMap(a=>s[a]??[]))];return l`
    <div class="verdict tone-${n.winner}">
      <div class="victors">
        ${r.slice(0,3).map(a=>t.portrait(a,o.options))}
      </div>
      <div>
        <h2>${i(`${e}.winner.${n.winner}`)}</h2>
        <p>${i(`${e}.reason.${n.reason}`)}</p>
      </div>
    </div>
  `}document.addEventListener("visibilitychange",()=>{document.hidden&&q?.kind==="card-sheet"&&Et&&w()});var Et=!1;function yt(e,{faceUp:t=!0}={}){Et=t,_({kind:"card-sheet",title:()=>i(Et?"card":"card.dealt"),body:()=>Et?Lr(e):Er()})}function Er(){let e=()=>{Et=!0,b("#role")};return l`
    <p>${i("card.private")}</p>
    <button class="card-back" @click=${e}>
      <span class="medal">${qt()}</span>${i("card.turn")}
    </button>
  `}function Lr({scene:e,game:t,turn:o}){if(!e?.secrets)return p;let{role:n,knowledge:s,side:r=t.side(n)}=t.play.card(e,o);return l`
    <div class="card-face" data-role=${n}>
      ${t.play.portrait(n,e.options)}
      <div>
        <h3 id="role" tabindex="-1">${i(n?`${t.name}.role.${n}`:"card")}</h3>
        <p>${J(`${t.name}.goal.${r}`)}</p>
      </div>
    </div>
    <p>${J(`${t.name}.role.${n}.about`)}</p>
    ${s} ${Gn(t,e)}
    <button class="primary" @click=${w}>${i("card.hide")}</button>
  `}var at;function $o(){try{return(!at||at.state==="closed")&&(at=new AudioContext),at.resume().catch(()=>{}),at}catch{return}}var Qn=()=>x("sound",!1)&&$o();function Zn(){!window.speechSynthesis||speechSynthesis.speaking||speechSynthesis.pending||(speechSynthesis.speak(new SpeechSynthesisUtterance("")),speechSynthesis.cancel())}function Yn(e){x("sound",!1)&&at?.state==="running"&&e(at)}function Xn(e){x("vibration",!1)&&navigator.vibrate?.(e)}var go=()=>"share"in navigator;async function ts(e){try{return await navigator.share?.({url:e}),go()}catch(t){return["AbortError","InvalidStateError"].includes(t.name)}}function es(e){let t,o=!1,n=()=>t?.release().catch(()=>{});async function s(){o||document.hidden||t&&!t.released||(o=!0,t=await navigator.wakeLock?.request("screen").catch(()=>{}),o=!1,e.aborted&&n())}addEventListener("click",s,{signal:e}),document.addEventListener("visibilitychange",s,{signal:e}),e.addEventListener("abort",n),s()}var Zt=(e,t)=>t.map((o,n)=>[.5+n*e,o,.2]),Nr={turn:[[0,587,.12],[.14,880,.12]],notice:Zt(.18,[440,440]),rise:Zt(.12,[392,494,587]),fall:Zt(.2,[330,311,220]),fanfare:Zt(.15,[392,523,659,784,659,784]),knell:[196,466,590,823].map(e=>[.5,e,.5,"sine"]),shot:[61,173,419,947].map(e=>[.5,e,.05,"sawtooth"])},Yt=e=>Yn(t=>{for(let[o,n,s,r="triangle"]of Nr[e]){let a=t.currentTime+o,h=new GainNode(t,{gain:.2});h.gain.setTargetAtTime(0,a,s);let c=new OscillatorNode(t,{frequency:n,type:r});c.connect(h).connect(t.destination),c.start(a),c.stop(a+7*s)}});var Ir=.3,Hr=6,os=new WeakMap,Br=e=>e.scrollHeight>e.clientHeight||e.scrollWidth>e.clientWidth;function Pr(e){let t=[e.textContent,e.clientWidth,e.clientHeight,document.fonts.status].join();if(os.get(e)===t)return;os.set(e,t);let o=r=>(e.style.setProperty("--fit",String(r)),!Br(e));if(o(1))return;let[n,s]=[Ir,1];for(let r=0;r<Hr;r++){let a=(n+s)/2;o(a)?n=a:s=a}o(n)}function ns(e,t,o=0){let n=e.getBoundingClientRect().bottom+o;return[...e.querySelectorAll(t)].filter(s=>s.getBoundingClientRect().bottom>n)}function jr(e){let t="li, tr, .latest > p, caption",o=ns(e,t);for(let n of e.querySelectorAll(t))n.toggleAttribute("data-trimmed",o.includes(n))}function Cr(e){let t=e.scrollWidth-e.clientWidth-e.scrollLeft;e.dataset.more=t>2?"after":e.scrollLeft>0?"before":""}var Lt=0;function lt(){for(let o of document.querySelectorAll(".fit"))Pr(o);for(let o of document.querySelectorAll(".trim"))jr(o);for(let o of document.querySelectorAll(".sideways"))Cr(o);let e=document.querySelector(".scene"),t=e?ns(e,".seat .name",2).length:0;t!==Lt&&b(),Lt=t}var ss=()=>{requestAnimationFrame(lt)};addEventListener("resize",lt);document.fonts.addEventListener("loadingdone",lt);function te(e,{key:t,seats:o},n=0){let s=o.map(a=>a in e.names?C(e,a):"?"),r=i(`phrase.${t}`,Object.fromEntries([...s,...Array(n).fill("…")].entries()));return n?r.replace(/…[.。]$/,"…"):r}function rs({game:e,state:t},o,n){let s=t.prompt?.channels??[];return o.seat===null||o.board.outcome?[]:n===s.includes("table")?[]:n&&e.play.seat(o,o.seat).out?[]:e.phrases.filter(({key:r,channels:a})=>R(`phrase.${r}`)&&a.some(h=>h!=="table"===n))}function Xt({talk:e},t,o){if(e.phrasing[t]=o,!o&&t==="sheet"&&e.inPassing)return w();b(`${t==="sheet"?"dialog":".talk"} ${o?".phrasing h3":".phrases button"}`)}function Rr(e,t,o,n,s){let r=e.state.prompt?.channels.find(a=>o.channels.includes(a)&&a!=="table"===s);r&&e.send({type:"say",phrase:n,channel:r,deal:e.room.deal}),Xt(e,t,null),s&&(e.talk.whispering[t]=!1,t==="sheet"&&w())}function yo(e,t,o){let{scene:n}=e;return n?rs(e,n,t).map(({key:s,seats:r})=>l`
      <button class="small" data-phrase=${s} @click=${()=>o({key:s,seats:[]})}>
        ${J(`phrase.${s}.short`)||te(n,{key:s,seats:[]},r)}
      </button>
    `):[]}function is(e,t,o){let n=yo(e,o,s=>Xt(e,t,s));return n.length?l`<div class="phrases">${n}</div>`:p}function as(e,t,o){let[{scene:n,game:s},r]=[e,e.talk.phrasing[t]],a=n&&rs(e,n,o).find(({key:d})=>d===r?.key);if(!n||!r||!a)return null;let h=a.seats-r.seats.length,c=d=>d.length<a.seats?Xt(e,t,{...r,seats:d}):Rr(e,t,a,{...r,seats:d},o),m=d=>l`
    <button class="small" data-names=${d} @click=${()=>c([...r.seats,d])}>
      ${N(n,d)}
    </button>
  `,u=[...n.names.keys()].filter(d=>d!==n.seat&&!s.play.seat(n,d).out);return l`
    <div class="phrasing">
      <div>
        <h3 tabindex="-1">${$(te(n,r,h))}</h3>
        <button class="small" @click=${()=>Xt(e,t,null)}>${i("cancel")}</button>
      </div>
      <p class="hint">${i(o?"chat.team_only":"chat.no_move")}</p>
      ${h?l`<div class="named">${u.map(m)}</div>`:l`<button class="primary" @click=${()=>c([])}>${i("chat.send")}</button>`}
    </div>
  `}var D=({speech:e})=>(e.channel??"table")==="table",ee=class{whispering={panel:!1,sheet:!1};phrasing={panel:null,sheet:null};inPassing=!1;#t=x("talk",{owner:"",deal:-1,drafts:{table:""},read:{table:{count:0},private:{count:0}}},"tab");#o;#e;constructor(t){this.#e=t}get drafts(){return this.#t.drafts}updated(){let{room:t,state:o}=this.#e,n=this.#t,s=`${t.name} ${o.you.player}`;(n.owner!==s||n.deal!==t.deal)&&(n.drafts={table:n.owner===s?n.drafts.table:""},Object.assign(n,{owner:s,deal:t.deal}),this.markRead("table"),this.markRead("private"));let r=o.prompt?.channels;z(r,this.#o)||(this.whispering={panel:!1,sheet:!1},this.phrasing={panel:null,sheet:null},this.inPassing=!1),this.#o=r;for(let a of r??[])n.drafts[a]??="";this.#n()}write(t,o){this.drafts[t]=o,this.#n();for(let n of document.querySelectorAll("input"))n.dataset.channel===t&&n.value!==o&&(n.value=o)}takeBack({text:t,channel:o="table",deal:n}){!t||(n??this.#t.deal)!==this.#t.deal||this.write(o,`${t} ${this.drafts[o]??""}`.trim())}lines(t){return this.#e.state.chat.filter(o=>D(o)===(t==="table"))}markRead(t){let o=this.lines(t),n={count:o.length,last:o.at(-1)};z(n,this.#t.read[t])||(this.#t.read[t]=n,this.#n())}unread(t){let[o,{count:n,last:s}]=[this.lines(t),this.#t.read[t]],r=h=>z(h,s),a=r(o[n-1])?n:o.findLastIndex(r)+1;return o.slice(a).filter(({name:h})=>h!==this.#e.me?.name).length}#n(){S("talk",this.#t,"tab")}};var Fr=500,bo=({scene:e},{text:t="",phrase:o})=>e&&o&&R(`phrase.${o.key}`)?te(e,o):t,ls=(e,t)=>At(bo(e,t.speech));function wo(e,t){let{seat:o,name:n,speech:s}=t,{scene:r,room:a}=e,h=r&&o!==null&&r.names[o]===n;return l`
    <bdi class="speaker">${h?N(r,o):$(a&&o===null?B(a,n):n)}</bdi>
    ${D(t)?p:l`<span class="tag tone-you">${i(`chat.channel.${s.channel}`)}</span>`}
    <bdi>${s.phrase?$(bo(e,s)):s.text}</bdi>
  `}function cs(e){let t=e.talk.unread("table");return t?l`<span class="count" role="img" aria-label=${i("chat.unread",{count:t})}>${t}</span>`:p}function Vr(e,t){let{talk:o,room:n}=e,s=F(({text:r})=>{let a=t==="table"?null:n.deal;r&&e.send({type:"say",text:r,channel:t,deal:a})&&o.write(t,"")});return l`
    <form class="say" @submit=${s}>
      <input
        name="text"
        data-channel=${t}
        value=${o.drafts[t]}
        maxlength=${Fr}
        autocomplete="off"
        enterkeyhint="send"
        aria-label=${i("chat.message")}
        placeholder=${i(`chat.to.${t}`)}
        @input=${r=>o.write(t,$t(r).value)}
      />
      <button class="primary square" aria-label=${i("chat.send")}>${g("send")}</button>
    </form>
  `}function Ur({game:e,scene:t},o,n){return!o||!t?n?p:l`<p class="hint">${i("chat.closed")}</p>`:Array.from({length:e.play.privateBoxes(t)-n},(s,r)=>l`<div class="alone">
      <p class="hint">${n+r?p:i("chat.alone")}</p>
      <span class="button primary square" aria-hidden="true">${g("send")}</span>
    </div>`)}function ps(e,t){let{talk:o,state:n,session:s}=e,r=e.game.play.whispers&&n.secrets!==null,a=r&&o.whispering[t],h=a?"private":"table",c=(f="table")=>f!=="table"===a,m=n.prompt?.channels??(e.me?["table"]:[]),u=e.me?.muted?[]:m.filter(c),d=o.lines(h),y=s.unanswered.flatMap(f=>f.type==="say"&&c(f.channel)?[At(bo(e,f))]:[]),v=as(e,t,a);if(v)return v;(t==="sheet"||document.getElementById("talk")?.offsetParent)&&o.markRead(h);let k=f=>l`
    <button
      class="choice small"
      aria-pressed=${f===a}
      @click=${()=>{o.whispering[t]=f,b()}}
    >
      ${g(f?"lock":"people")}${i(f?"chat.private":"chat.table")}
      ${f?p:cs(e)}
    </button>
  `,O=Object.keys(o.drafts).map(f=>u.includes(f)?Vr(e,f):p);return l`
    ${r?l`<div class="row">${k(!1)}${k(!0)}</div>`:p}
    <div class="messages" tabindex="0" role="group" aria-label=${i("chat.messages")}>
      <div>
        ${d.map(f=>l`<p>${wo(e,f)}</p>`)}
        ${y.map(f=>l`<p class="hint">${i("sending")} <bdi>${f}</bdi></p>`)}
        ${d.length||y.length?p:l`<p class="hint">${i("chat.empty")}</p>`}
      </div>
    </div>
    ${is(e,t,a)} ${O}
    ${e.me?.muted?l`<p class="hint">${i("refusal.muted")}</p>`:Ur(e,a,u.length)}
  `}var oe=e=>l`
  <section class="panel wide-only talk" aria-labelledby="talk">
    <h2 id="talk">${i("chat")}</h2>
    ${ps(e,"panel")}
  </section>
`;function ne(e,t=!1,o=null){e.talk.whispering.sheet=t,e.talk.phrasing.sheet=o,e.talk.inPassing=o!==null,_({kind:"chat-sheet",title:()=>i("chat"),body:()=>ps(e,"sheet")})}function Wr({currentTarget:e}){let t=e.previousElementSibling;t.scrollLeft=t.dataset.more==="before"?0:t.scrollLeft+.7*t.clientWidth}function hs(e){let t=!e.state.prompt?.channels.includes("table"),o=yo(e,t,n=>ne(e,t,n));return o.length?l`
    <div class="phrase-bar narrow-only" role="group" aria-labelledby="phrase-bar">
      <b id="phrase-bar">${i("chat.say")}</b>
      <div class="sideways" @scroll=${lt}>${o}</div>
      <span class="onward" aria-hidden="true" @click=${Wr}>${g("forward")}</span>
    </div>
  `:p}var se=e=>l`
  <button class="narrow-only" @click=${()=>ne(e)}>
    ${g("chat")}${i("chat")}${cs(e)}
  </button>
`;function vo({room:e,state:t}){let o=e.handover??e.last_handover;if(!o)return"";let{kind:n,result:s}=o,a={name:nt(e,o.player,o.name),newcomer:o.newcomer??"",heir:B(e,o.heir??"")};return s?i(`handover.${s==="carried"?`carried.${n}`:s}`,a):n==="return"&&t.you.asking?i("handover.returning",a):i(`handover.${n==="remove"?"bot":n}`,a)}function ms(e){let t=e.room.handover,o=vo(e);if(!t)return o&&l`<div class="banner">${g("people")}<p>${$(o)}</p></div>`;let n=(performance.now()-e.session.received.room)/1e3,s=t.seconds===null?i("handover.votes",{count:t.agreed.length,needed:t.needed}):i("handover.countdown",{count:Math.max(0,Math.ceil(t.seconds-n))});return l`
    <div class="banner handover">
      ${g("people")}
      <p>${$(o)} <b>${s}</b></p>
      <div class="row">${Dr(e,t)}</div>
    </div>
  `}function Dr(e,t){let o=(r,a,h=p)=>l`
    <button
      class="choice"
      aria-pressed=${h}
      @click=${()=>e.send({type:"answer_handover",agree:a,player:e.room.handover?.player})}
    >
      ${i(r)}
    </button>
  `,{player:n,asking:s}=e.state.you;return s?o("handover.withdraw",!1):n===t.player?o(t.kind==="host"?"handover.keep_hosting":"handover.keep",!1):n===null||!t.voters.includes(n)?p:[o("handover.agree",!0,t.agreed.includes(n)),o("handover.refuse",!1,t.refused.includes(n))]}var us=e=>_({title:()=>i("refusal.too_few_voters"),body:()=>l`
      <p>${i("way_on.voters")}</p>
      <p>${i(e?"way_on.seat":"way_on.vote")}</p>
      <p>${i("way_on.host")}</p>
    `});function bt(e,t){return e.room.host===null?p:l`<button class=${t} @click=${async()=>(await T(import("./lazy-room-asking.js"))).askToReturn(e)}>
    ${t==="item"?g("key"):p}${i("return")}
  </button>`}var ds=async e=>(await T(import("./lazy-room-asking.js"))).askForSeat(e);var re=class{#t;#o=new AbortController;#e="";#n="";#s="";constructor(t){this.#t=t;let{signal:o}=this.#o;addEventListener("click",Qn,{signal:o}),es(o)}close(){this.#o.abort()}refresh(){let t=this.#t;if(!t.ready)return;let{scene:o,room:n,me:s,session:r}=t,a=s!==void 0&&n.handover?.player===s.id,h=o?.awaited&&!r.ended?`step ${o.board.step}`:"",c=a?"seat":h,m=`${i(`${n.game}.name`)} · ${n.name}`;document.title=c?`● ${i("cue.turn")} · ${m}`:m,c&&c!==this.#e&&(ft(i("cue.turn")),Yt("turn"),Xn([90,60,90])),this.#e=c}updated({reset:t,log:o=[],chat:n=[]}){let s=this.#t,{scene:r,game:a,room:h}=s;if(!t){for(let d of r?W(a,r,o):[])d.secret||ft(d.text);for(let d of n.filter(D))ft(`${d.name}: ${ls(s,d)}`)}let c=r?.board.outcome,m=c?i(`${a.name}.winner.${c.winner}`):r?a.play.status(r):i("lobby.players",{count:h.players.length}),u=vo(s);m!==this.#n&&ft(m),u&&u!==this.#s&&ft(u),this.#n=m,this.#s=u,this.refresh()}};var ie=class{wanted=new Map;objections=new Map;#t=[];#o;#e;constructor(t){this.#e=t}get changes(){return this.#s([...this.wanted]).setup.changes}change(t,o){this.wanted.set(t,o),this.objections.delete(t),this.#t.push(()=>this.#s([...this.wanted])),this.carryOn()}replace(t,o=this.#e.room.game){this.forget(),this.#t.push(()=>({game:o,setup:t,changes:[]})),this.carryOn()}forget(){this.wanted.clear(),this.objections.clear(),this.#t=[]}refused(t){return this.#o&&(this.#o.why=t),!!this.#o?.changes.length}carryOn(){this.#e.session.unanswered.some(({type:t})=>t==="configure")||(this.#o&&this.#n(this.#o),this.#o=this.#t.shift()?.(),this.#o&&this.#e.send({type:"configure",game:this.#o.game,setup:this.#o.setup}))}#n({changes:t,why:o}){let{room:n}=this.#e,s=t.filter(([r,a])=>this.wanted.has(r)&&this.wanted.get(r)===a);for(let[r]of s)if(o)t.length===1?this.objections.set(r,o):this.#t.push(()=>this.#s([...this.wanted].filter(([a])=>a===r)));else for(let a of[this.wanted,this.objections])a.delete(r);!o&&n.away_host===null&&On(n.game,n.setup)}#s(t){let{game:o,setup:n}=this.#e.room,s=Object.entries({...n.changes,...Object.fromEntries(t)}),r=Object.fromEntries(s.filter(([,a])=>a!==void 0));return{game:o,setup:{preset:n.preset,changes:r},changes:t}}};var ae=(e,t)=>l`
  <header class="bar">
    <a class="mark" href="/" aria-label=${i("home")}>${qt()}</a>
    <h1 tabindex="-1">${e}</h1>
    ${t}
  </header>
`,Nt=(e,t=p)=>l`
  <main class="notice">
    <div class="medal">${qt()}</div>
    <h1 tabindex="-1" data-focus>${$(e)}</h1>
    ${t}
  </main>
`,gs="",Gr=F(({room:e})=>{gs=e,fn($n(e))}),ys=()=>l`
  <form class="finder" @submit=${Gr}>
    <label class="field">
      <span>${i("home.room")}</span>
      <input name="room" value=${gs} required autocomplete="off" autocapitalize="none" spellcheck="false" />
    </label>
    <button>${i("home.join")}</button>
  </form>
`,bs=()=>l`<a class="button plain" href="/">${i("home")}</a>`,L=(e,t,o)=>l`<button class="item" @click=${o}>${g(t)}<span>${$(e)}</span></button>`,le=(e=x("name",""))=>l`
  <label class="field">
    <span>${i("name.label")}</span>
    <input
      name="name"
      required
      autocomplete="nickname"
      spellcheck="false"
      .value=${e}
      @input=${t=>{let o=$t(t);o.setCustomValidity([...o.value.trim()].length>24?i("refusal.bad_name"):""),S("name",o.value)}}
    />
  </label>
`;function Kr(e){let t=new Intl.DisplayNames([e],{type:"language"}).of(e)??e;return t[0].toLocaleUpperCase(e)+t.slice(1)}var fs=(e,t,o,n)=>l`
  <label class="setting">
    <span>${i(`settings.${e}`)}</span>
    <select
      name=${e}
      @change=${async s=>{S(e,$t(s).value),await n(),b()}}
    >
      ${o.map(([s,r])=>l`<option value=${s} .selected=${s===t}>${r}</option>`)}
    </select>
  </label>
`,$s=e=>l`
  <label class="setting">
    <span>${i(`settings.${e}`)}</span>
    <input
      type="checkbox"
      name=${e}
      .checked=${x(e,!1)}
      @change=${t=>S(e,$t(t).checked)}
    />
  </label>
`,Jr=()=>P==="en"?p:l`<p class="hint">${i("settings.translated")}</p>`,ce=()=>_({title:()=>i("settings"),body:()=>l`
      ${fs("language",P,Ct.map(e=>[e,Kr(e)]),()=>T(Ft()))}
      ${Jr()}
      ${fs("scheme",x("scheme","device"),["device","light","dark"].map(e=>[e,i(`settings.scheme.${e}`)]),Ot)}
      ${$s("sound")} ${"vibrate"in navigator?$s("vibration"):p}
    `});function ws(e){let t=F(({name:o})=>{w(),e.send({type:"rename",name:o})});_({title:()=>i("rename"),body:()=>l`
      <form class="stack" @submit=${t}>
        ${le(e.me?.name)}
        <button class="primary">${i("done")}</button>
      </form>
    `})}function vs(e){let t=({id:o,name:n})=>l`<button class="item" @click=${()=>{w(),e.send({type:"let_back",player:o})}}>${i("host.let_back",{name:n})}</button>`;_({title:()=>i("host.barred"),body:()=>e.room.barred.map(t)})}function xo(e,t=i("invite.copy")){let o=s=>{let r=s.target.closest(".copyable");getSelection()?.selectAllChildren(r?.querySelector("code")),I(i(document.execCommand("copy")?"invite.copied":"invite.selected"))},n=async s=>await ts(e)||o(s);return l`
    <div class="copyable">
      <code>${e.match(/[A-Z\d]*[^A-Z/]*\/?/g)?.map(s=>l`${s}<wbr />`)}</code>
      <div class="row">
        <button type="button" class="small" @click=${o}>${g("copy")}${t}</button>
        ${go()?l`<button type="button" class="small" @click=${n}>
                ${g("share")}${i("invite.share")}
              </button>`:p}
      </div>
    </div>
  `}var ko=e=>l`<img class="qr" src=${e} alt=${i("invite.qr")} />`,Mo=({name:e})=>e.replace(/([a-z](?=[A-Z])|^[A-Z\d]{3})|-/g,"$1 "),Qr=e=>e.local_only?l`<p class="note">${i("invite.local")}</p>`:p;function Zr({link:e}){let{protocol:t,port:o}=new URL(e);if(t==="https:"||!o)return p;let n=a=>l`<div class="copyable"><code>${a}</code></div>`,s=()=>l`
    <p>${i("invite.far.tunnel")}</p>
    ${n(`tailscale funnel ${o}`)}
    ${n(`cloudflared tunnel --url http://127.0.0.1:${o}`)}
    <p>${i("invite.far.serve")}</p>
    ${n(`turncoat serve --port ${o} --trusted-proxy 127.0.0.1 --public-url https://…`)}
    <p class="hint">${i("invite.far.more",{file:"docs/friends-on-a-call.md"})}</p>
  `;return l`<button class="plain small" @click=${()=>_({title:()=>i("invite.far"),body:s})}>${i("invite.far")}</button>`}var pe=e=>l`
  <div class="invitation">
    ${ko(`/qr/${e.name}.svg`)}
    <div>
      <p class="eyebrow">${i(e.locked?"invite.locked":"invite.scan")}</p>
      <p class="room-name">${Mo(e)}</p>
    </div>
    ${xo(e.link)}
  </div>
  ${Qr(e)} ${Zr(e)}
`;var Yr=10,Xr=({text:e,icon:t,tone:o="plain",minor:n})=>l`
  <span class="tag tone-${o} ${n?"minor":""}" title=${n?e:p}>
    ${t?g(t):p}<span>${$(e)}</span>
  </span>
`,he=(e,t)=>l`
  <span class="plate">
    <bdi class="name">${e}</bdi>
    <span class="tags marks-only">${t.map(Xr)}</span>
  </span>
`,_o=(e,t,o)=>l`${t?ot(e-1):l`<span class="token">${e}</span>`}${he(t,o)}`;function ks({name:e,play:t,side:o},n,s,r){let a=n.reveal?t.roles(n):[],{awaited:h,outcome:c}=n.board,m=(v,k)=>{let{out:O,tags:f}=t.seat(n,k),A=a[k],G=A?o(A):"plain",E=r?t.target(n,k):void 0,H=E!==void 0&&z(E,r?.chosen)&&r?.tapped===k,ct=c?.winners.includes(k),pt=l`
      ${ot(k)} ${A?t.portrait(A,n.options):p}
      ${he(v,[...A?[{text:i(`${e}.role.${A}`),tone:G}]:[],...f,...s(k)])}
      ${h.includes(k)?xs("hourglass",i("player.awaited")):p}
      ${ct?xs("crown",i("player.won")):p}
      ${H?l`<span class="corner">${g("check")}</span>`:p}
    `,ht=r&&!E?t.closed(n,k):void 0,rr=(E||ht!==void 0)&&!O,ir=()=>ht?I(ht):r?.choose(null,k),Ho=`seat tone-${G} ${rr?"offered":""} ${O?"out":""} ${ct?"won":""}`;return l`<li data-seat=${k}>
      ${E?l`<button class=${Ho} aria-pressed=${H} @click=${()=>r?.choose(E,k)}>
              ${pt}
            </button>`:l`<div class=${Ho} @click=${ht===void 0?p:ir}>
              ${pt}${ht?l`<span class="unseen">${$(ht)}</span>`:p}
            </div>`}
    </li>`},u=v=>v.length<=Yr,y=n.names.length>10?!n.reveal&&n.names.every(u)?"many crowded":"many":"";return l`
    <ol class="seats ${y} ${n.reveal?"revealed":""}" aria-label=${i("players")}>
      ${n.names.map(m)}
    </ol>
  `}var xs=(e,t)=>l`<span class="corner" role="img" aria-label=${t} title=${t}>${g(e)}</span>`,ti=e=>e.length?l`<ul class="known">${e.map(({name:t,role:o})=>l`<li><bdi>${$(t)}</bdi> ${o}</li>`)}</ul>`:p;function ei(e,t){let{room:o,me:n,hosting:s}=e;if(o.host===null&&!s)return[];let{id:r,bot:a,muted:h}=t,c=nt(o,r,t.name),m=o.stage==="playing",u=t!==n,d=o.away_host??o.host,y=t.here&&!a&&r!==d,v=s&&u&&(r!==d||!n),k=n||!t.here,O=(H,ct,pt)=>L(i(H,{name:c}),ct,()=>{w(),e.send(pt)}),f=(H,ct,pt)=>L(i(H,{name:c}),ct,()=>Q(H,()=>e.send(pt),{name:c})),A=H=>({type:H,player:r}),G=H=>({type:"call_vote",kind:H,player:r}),E=[];return m&&u&&!a&&!t.stand_in&&k&&E.push(s&&!t.here?O("host.stand_in","bot",A("stand_in")):f("vote.stand_in","bot",G("stand_in"))),s&&!a&&(u||h)&&E.push(O(h?"host.unmute":"host.mute","chat",{type:"mute",player:r,muted:!h})),y&&E.push(!n||n.id===d?f("host.make_host","house",A("make_host")):f("vote.host","house",G("host"))),m&&u&&!a&&k&&E.push(v&&!t.here?f("host.replace","trash",A("remove")):f("host.unseat","trash",G("remove"))),!m&&v&&E.push((a?O:f)("host.remove","trash",A("remove"))),E}function Ms(e,t){let o=ei(e,t);if(!o.length)return null;let n=e.room.stage==="playing"?l`<p class="hint">${i("host.newcomer")}</p>`:p,s=()=>_({title:()=>nt(e.room,t.id,t.name),body:()=>[o,n]});return j("dots",i("host.manage",{name:t.name}),s)}function _s(e){let t=({id:o,name:n,tv:s})=>{let r=n||i(s?"spectators.tv":"spectators.unnamed",{number:o}),a=()=>e.send({type:"remove_spectator",spectator:o});return l`<li>${he(r,[])}${j("trash",i("host.remove",{name:r}),a)}</li>`};return l`
    <p class="hint">${i("spectators.help")}</p>
    <ul class="roster">${[...e.state.spectators].reverse().map(t)}</ul>
  `}function So({room:e,me:t},o){let n=e.stage!=="lobby";return[[o===t,{text:i("player.you"),tone:"you"}],[o.id===e.host&&!(n&&o===t),{text:i("player.host"),icon:"house",minor:n}],[o.bot,{text:o.kind??i("player.bot"),icon:"bot",minor:n}],[o.stand_in,{text:i("player.stand_in"),icon:"bot"}],[o.muted,{text:i("player.muted"),icon:"ban",minor:n}],[me(o),{text:i("player.away"),icon:"away",tone:"alert"}]].filter(([r])=>r).map(([,r])=>r)}var me=e=>!e.here&&!e.bot&&!e.stand_in;function ue(e,{managed:t=!!e.me||e.hosting}={}){let{players:o,stage:n}=e.room,s=e.hosting&&n==="lobby"&&o.length>1,r=(h,c)=>{let m=(h+(c==="up"?o.length-1:1))%o.length;return j(c,i(`host.${c}`,{name:o[h].name}),()=>{let u=o.map(({id:d})=>d);u.splice(m,0,...u.splice(h,1)),e.send({type:"arrange",order:u}),b(`.roster li:nth-child(${m+1}) button:nth-of-type(${c==="up"?1:2})`)})},a=(h,c)=>l`
    ${s?[r(c,"up"),r(c,"down")]:p}
    ${Ms(e,h)??l`<span class="square"></span>`}
  `;return l`
    <ol class="roster">
      ${o.map((h,c)=>l`
          <li>
            ${_o(c+1,h.name,[...So(e,h),...Ao(h)])}
            ${t?a(h,c):p}
          </li>
        `)}
      ${Array.from({length:e.game.players[0]-o.length},(h,c)=>l`<li class="vacant" aria-hidden="true">${_o(o.length+c+1,"",[])}</li>`)}
    </ol>
    ${Ss(e.room.bots?.filter(({name:h})=>o.some(({kind:c})=>c===h)))}
  `}var Ss=(e=[])=>e.map(({name:t,endpoint:o})=>o?l`<p>${i("lobby.model",{name:t,endpoint:o})}</p>`:p),Ao=({wins:e})=>e?[{text:i("player.wins",{count:e}),icon:"star"}]:[];function As(e){let{bots:t=[]}=e.room;if(!t.length)return e.send({type:"add_bot"});let o=(n,s)=>L(n,"bot",()=>{w(),e.send({type:"add_bot",kind:s})});_({title:()=>i("host.which_bot"),body:()=>l`
      ${o(i("host.standard_bot"),null)} ${t.map(({name:n})=>o(n,n))}
      ${Ss(t)}
    `})}function de(e){let{closed:t}=e.room;return t?l`<p class="hint">${i(`refusal.${t}`)}</p>`:l`<button class="primary" @click=${()=>{e.watching=!1,b()}}>${i("door.join")}</button>`}var Oo=({room:{replay:e}})=>e&&l`<a class="button small" href="/replay/${e}" target="_blank">${i("replay")}</a>`;function Os(e){let{room:t,game:o}=e,n=t.last_game;if(n?.game!==o.name)return p;let s=(r,a)=>l`
    <li class="tone-${o.side(r)}">
      ${o.play.portrait(r,t.options)}
      <span>${N({names:n.players},a)} <b>${i(`${o.name}.role.${r}`)}</b></span>
    </li>
  `;return l`
    <section class="panel last-game">
      <div class="panel-head"><h2>${i("lobby.last_game")}</h2>${e.tv?p:Oo(e)}</div>
      <ul>${n.roles.map(s)}</ul>
    </section>
  `}function wt(e,{code:t,text:o,values:n}){if(!R(`problem.${t}`))return o;let s=Object.entries(n).map(([r,a])=>{let h=`${e}.role.${a}`;return[r,R(h)?i(h):a]});return i(`problem.${t}`,Object.fromEntries(s))}function oi(e){let[t,o]=e%60?[e,"second"]:[e/60,"minute"];return new Intl.NumberFormat(P,{style:"unit",unit:o}).format(t)}function ni(e,t,o){return t.enum?i(`${e}.choice.${o}`):t.type==="boolean"?i(o?"setup.on":"setup.off"):t.group==="timers"?o?oi(Number(o)):i("setup.off"):String(o)}var si=({room:e,game:t})=>e.setup.preset??t.presets[0];function zs(e,t){let[o,n]=t.split(".");return i(n?`${e}.role.${n}`:`${e}.option.${o}`)}var ri=({room:e,houseRules:t})=>[...t.objections].map(([o,n])=>l`<p class="note">${i("setup.refused",{rule:zs(e.game,o),why:n})}</p>`);function fe({room:e}){let t=Object.entries(e.side_wins).sort(([,o],[,n])=>n-o);return t.length?l`<dl class="summary side-wins">
    ${t.map(([o,n])=>l`<div><dt>${i(`${e.game}.winner.${o}`)}</dt><dd>${n}×</dd></div>`)}
  </dl>`:p}function $e(e){let{name:t,options:o,play:n}=e.game,s=e.room.options??{},r=o.filter(([m,u])=>m in s&&u.type!=="object"&&(s[m]!==u.default||n.headlines.includes(m))),a=(m,u)=>l`<div><dt>${m}</dt><dd>${u}</dd></div>`,h=o.some(([m,u])=>u.properties&&m in e.room.setup.changes),c=Object.keys(e.room.setup.changes).filter(m=>m.includes("."));return l`
    ${ri(e)}
    <dl class="summary">
      ${a(i("setup.preset"),i(h?"setup.own":`${t}.preset.${si(e)}`))}
      ${c.length&&!h?a(i("setup.fixed"),Qe(c.map(m=>zs(t,m)))):p}
      ${r.map(([m,u])=>a(i(`${t}.option.${m}`),ni(t,u,s[m])))}
    </dl>
    <p class="hint">${i("lobby.recorded")}</p>
  `}var ii=2;function ge(e){let t=()=>e.send({type:"start"}),o=e.room.players.filter(me).map(({name:s})=>B(e.room,s)),n=e.room.host===null?"lobby.start_without":"lobby.start_away";o.length?Q(n,t,{names:o}):t()}var qs=({room:e},t)=>e.idle.includes(t)?[{text:i("player.idle"),icon:"hourglass",tone:"alert"}]:[];function ai({room:e,game:t},o){let{awaited:n}=o.board,s=r=>n.length?n.includes(r):!t.play.seat(o,r).out;return e.players.filter((r,a)=>me(r)&&s(a))}function Ts(e,t){if(!e.hosting||t.awaited)return p;let o=ai(e,t),n=a=>({id:h,name:c})=>l`<button class=${a} @click=${()=>{w(),e.send({type:"stand_in",player:h})}}>
        ${g("bot")}<span>${$(i("host.stand_in",{name:nt(e.room,h,c)}))}</span>
      </button>`;if(o.length<=ii)return o.map(n("small"));let s=()=>i("host.stand_ins",{number:o.length});return l`<button class="small" @click=${()=>_({title:s,body:()=>o.map(n("item"))})}>${g("bot")}${s()}</button>`}function Es(e,t){let{games:o,problem:n}=e.room,s=t.board.outcome?.winners.includes(t.seat??-1)?"won":"lost",r=e.me?"next":"over",a=e.room.players.slice(t.names.length).map(({name:h})=>B(e.room,h));return l`
    <div class="action-head">
      <h2 id="status" tabindex="-1" data-focus>
        ${i(`ending.${t.seat===null?r:s}`)}
      </h2>
      <p class="hint">${i("ending.games",{count:o})}</p>
    </div>
    ${a.length?l`<p class="hint">${$(i("ending.newcomers",{names:a}))}</p>`:p}
    ${e.mayStart?p:l`<p class="hint">${i("ending.waiting")}</p>`}
    ${n?l`<p class="hint">${wt(e.room.game,n)}</p>`:p}
    <div class="row">
      ${Oo(e)}
      ${e.me||e.room.host===null?p:de(e)}
      ${e.hosting?l`<button class="small" @click=${()=>e.send({type:"end"})}>
              ${i("ending.lobby")}
            </button>`:p}
      ${e.mayStart?l`<button class="primary" @click=${()=>ge(e)}>
              ${i("ending.again")}
            </button>`:p}
    </div>
  `}function li(e,t){let o=e.play.recap(t),n=i(t.board.outcome?.winners.length?"ending.how":"ending.how.draw");return o?l`<section class="chapter"><h2>${n}</h2>${o}</section>`:p}var Ls=(e,t)=>[li(e,t),Rn(e,t)];function Ns(e,t,o){let n=e.play.result(o,t),s=n?ye(e,t,[o]):[];if(!s.length)return null;let[{icon:r,tone:a="plain"}]=s;return{icon:r,tone:a,text:s.map(({text:h})=>h).join(" "),...n}}var ye=(e,t,o)=>W(e,t,o).filter(n=>!n.secret&&!n.heading&&!n.aside),zo=(e,t,o)=>o.flatMap(n=>Ns(e,t,n)??[]);function Is({name:e},{board:{outcome:t}}){if(!t)return[];let{winner:o,reason:n,winners:s}=t,[r,a]=[i(`${e}.winner.${o}`),i(`${e}.reason.${n}`)],h=s.length?[{label:i("player.won"),seats:s}]:[];return[{title:r,text:a,icon:"crown",tone:o,sound:"fanfare",camps:h}]}function be(e,t){let o=t.log.findLastIndex(s=>Ns(e,t,s)),n=[];for(let s=o;s>=0&&(!n.length||n[0].follows);s--)n.unshift(...zo(e,t,[t.log[s]]));return{chain:n,since:ye(e,t,t.log.slice(o+1))}}var ci=(e,t)=>e%2?[t,p]:[p,t];function pi(e,t,o){let n=({label:s,seats:r})=>l`
    <li>
      <b>${$(s)}</b>
      ${r.map((a,h)=>l`<span class=${o?"voter":"voter marks-only"} .style="--nth: ${h}">${N(e,a)}</span>`)}
    </li>
  `;return l`<ul class="camps">${t.map(n)}</ul>`}function hi({game:e},t,{subjects:o=[],icon:n}){let s=({seat:r,role:a,fallen:h})=>l`
    <span class="figure ${h?"fallen":""} ${a?`tone-${e.side(a)}`:""}">
      ${a?e.play.portrait(a,t.options):g(n)}${ot(r)}
    </span>
  `;return l`<div class="figures" aria-hidden="true">
    ${o.length?o.map(s):l`<span class="figure">${g(n)}</span>`}
  </div>`}var Hs=(e,t,o,n=!1)=>l`
  <div class="result tone-${o.tone}">
    <div class="rays"></div>
    ${hi(e,t,o)}
    <div class="words">
      ${o.title?l`<strong>${o.title}</strong>`:p}
      <p>${$(o.text)}</p>
      ${o.camps?.length?pi(t,o.camps,n):p}
    </div>
  </div>
`;function Bs(e,t){let{queue:o,count:n,next:s}=e.stage;if(!o.length)return p;let r=Hs(e,t,o[0],!!e.tv);return ci(n,l`<div class="moment fit" aria-hidden="true" @click=${s}>${r}</div>`)}function Ps(e,t){let{chain:o}=be(e.game,t);if(!o.length)return p;let n=l`${g("card")}${i("headline.card")}`,s=t.secrets?l`<button class="look small" @click=${e.turn.showCard}>${n}</button>`:l`<p class="look">${n}</p>`;return l`
    <section class="headline" aria-label=${i("headline")}>
      ${o.map(r=>Hs(e,t,r))}
      ${o.some(({card:r})=>r)?s:p}
    </section>
  `}function qo({game:{play:e},turn:t},o){let n=o.seat===null?null:e.action(o,t);return{title:$(n?.title??e.status(o)),body:n?.body}}function js(e){let t=e.ready&&!e.tv?e.scene:null;return!t||t.board.outcome?p:l`
    <div class="reminder ${t.awaited?"pressing":""}" @click=${w}>
      ${g(t.awaited?"hourglass":"dots")}
      <p>${qo(e,t).title}</p>
      ${To(e)}
    </div>
  `}function To({state:{timer:e},room:t,session:o}){if(!e)return p;let n=t.paused?0:(performance.now()-o.received.timer)/1e3,s=Math.max(0,Math.ceil(e.seconds-n));return l`
    <div class="countdown ${s<=10?"urgent":""}" role="timer" aria-label=${i("timer")}>
      <progress max=${e.limit} value=${s} aria-hidden="true"></progress>
      ${g("clock")}${Math.floor(s/60)}:${String(s%60).padStart(2,"0")}
    </div>
  `}var[mi,ui]=[5,4e3],di=4,It={replay:"",chart:null};async function fi(e){for(let t=0;t<mi&&e===It;t++){try{let o=await fetch(`/api/replays/${e.replay}/suspicion`);if(o.status===200&&(e.chart=await o.json()),o.status<429)return b()}catch{}await new Promise(o=>setTimeout(o,ui*2**t))}}var we=e=>new Intl.NumberFormat(P,{style:"percent"}).format(e/100);function $i(e,t){let o=[...t],n=0;for(let s of e)n<t.length&&z(s,t[n])&&(o[n++]=s);return o}function gi(e,t,{levels:o,turning_point:n}){if(!n)return p;let s=$i(t.log,[...n.before,...n.during]),[r,a]=[s.slice(0,n.before.length),s.slice(n.before.length)],h={...t,log:s},c=W(e,h,r).findLast(f=>f.heading),m=W(e,h,a).filter(f=>!f.heading&&!f.aside),[u,d]=[o[n.phase],o[n.phase+1]],y=d.map((f,A)=>f===null?0:Math.abs(f-(u[A]??f))),v=y.indexOf(Math.max(...y)),k=f=>Number(String(f.text).includes(C(t,v))),O=[...m].sort((f,A)=>k(f)-k(A)).slice(-di);return l`
    <div class="turning-point">
      <h3>${i("suspicion.turning_point")}</h3>
      ${c?l`<p class="hint">${$(c.text)}</p>`:p}
      ${m.length?it(m.filter(f=>O.includes(f))):p}
      <p>${N(t,v)} ${we(u[v]??0)} → <b>${we(d[v]??0)}</b></p>
    </div>
  `}function yi(e,t,{levels:o,turning_point:n},s,r){let a=o.map(y=>y[s]).filter(y=>y!==null);if(!a.length)return p;let h=e.play.roles(t)[s],c=`M0 ${100-a[0]}${a.map((y,v)=>`L${v} ${100-y}`).join("")}h1`,[m,u,d]=[a[0],a[a.length-1],Math.max(...a)].map(we);return l`
    <li class="tone-${h?e.side(h):"plain"} ${s===t.seat?"own":""}">
      <div>${N(t,s)} <small>${h&&i(`${e.name}.role.${h}`)}</small></div>
      <svg
        viewBox="0 0 ${o.length} 100"
        preserveAspectRatio="none"
        role="img"
        aria-label=${i("suspicion.course",{first:m,last:u,peak:d})}
      >
        <path class="area" d="${c}V100H0z" />
        <path class="turn" d=${n?`M${n.phase+.5} 0V100`:p} />
        <path class="now" d=${r<o.length?`M${r} 0V100`:p} />
        <path class="line" d=${c} />
      </svg>
      <b>${we(a[Math.min(r,a.length-1)])}</b>
    </li>
  `}function Cs(e,t,o,n=1/0){if(!o)return p;o!==It.replay&&(It={replay:o,chart:null},fi(It));let{chart:s}=It;return!s||s.levels.length<2?p:l`
    <section class="chapter suspicion">
      <h2>${i("suspicion")}</h2>
      <p class="hint">${i("suspicion.about")}</p>
      <ul class="courses">${t.names.map((r,a)=>yi(e,t,s,a,n))}</ul>
      ${gi(e,t,s)}
    </section>
  `}var bi=4,wi=(e,t)=>ks(e.game,t,o=>{let n=e.room.players[o],s=t.board.outcome?Ao(n):qs(e,o);return[...So(e,n),...s]},e.turn);function Rs(e,t){let{game:o}=e,n=t.board.outcome!==null,s=()=>{let c=e.scene;return c&&o.play.history(c,Dn(o,c))},r=()=>_({title:()=>i("history"),body:s}),a=t.names.some((c,m)=>o.play.target(t,m)),h=l`<div class="board">${o.play.board(t)}</div>`;return ss(),l`
    <main class="table">
      <div class="play">
        <div class="arena">
          <div
            class="scene ${a?"picking":""}"
            tabindex="0"
            role="group"
            aria-label=${i("board")}
            @scroll=${lt}
          >
            ${n?Jn(o,t):[Ps(e,t),h]}
            <div class="company">
              ${wi(e,t)}
              ${n?[[fe(e),Ls(o,t),Cs(o,t,e.room.replay)],h,o.play.hidden(t)]:p}
            </div>
          </div>
          <p class="more" aria-hidden="true" ?hidden=${n||!Lt}>
            ${g("down")}${i("players.more",{count:Lt})}
          </p>
          ${Bs(e,t)}
        </div>
        ${n?p:[xi(e,t),hs(e)]}
        <section class="action ${t.awaited?"yours":""}" aria-labelledby="status">
          ${n?Es(e,t):ki(e,t)}
        </section>
      </div>
      <div class="side">
        <nav class="dock" aria-label=${i("dock")}>
          ${t.secrets?l`<button id="card" @click=${()=>yt(e)}>${g("card")}${i("card")}</button>`:p}
          <button class="narrow-only" @click=${r}>${g("log")}${i("history")}</button>
          ${se(e)}
        </nav>
        ${Kn(s())} ${oe(e)}
      </div>
    </main>
  `}var vi=e=>e.state.chat.filter(D).slice(-bi).reverse().map(t=>l`<p>${wo(e,t)}</p>`);function xi(e,t){let{since:o}=be(e.game,t),[n,s]=[vi(e),o.length?[it(o.slice(-2).reverse())]:[]],r=e.stage.talkIsNewer?[...n,...s]:[...s,...n];return r.length?l`<div class="latest narrow-only" tabindex="0" role="group" aria-label=${i("latest")}>
    ${r}
  </div>`:p}function ki(e,t){let{title:o,body:n}=qo(e,t);return l`
    <div class="action-head">
      <h2 id="status" tabindex="-1" data-focus>${o}</h2>
      ${To(e)}
    </div>
    ${n}
    ${Ts(e,t)}
    ${e.me||e.room.host===null?p:l`<div class="row">
            <p class="hint">${i("watching")}</p>
            <button class="small" @click=${()=>ds(e)}>${i("handover.ask")}</button>
            ${bt(e,"small")}
          </div>`}
  `}function Fs(e){let t=e.state.board?.step??0;Q("host.move_on",()=>e.send({type:"move_on",step:t}))}var Vs=e=>_({title:()=>i("menu"),body:()=>Mi(e)});function Mi(e){let{stage:t,paused:o,locked:n,name:s,replay:r,barred:a,host:h}=e.room,c=(O,f,A)=>L(i(O),f,()=>{w(),e.send(A)}),m=(O,f,A)=>L(i(O),f,()=>Q(O,()=>e.send(A))),u=(O,f,A)=>L(i(O),f,()=>_({title:()=>i(O),body:A})),d=(O,f,A)=>l`<a class="button item" href=${A} target="_blank">${g(f)}${i(O)}</a>`,y=t==="playing",v=()=>i("spectators",{count:e.state.spectators.length}),k=()=>l`
    <h3 class="eyebrow">${i("menu.host")}</h3>
    ${y?[c(o?"host.resume":"host.pause",o?"play":"pause",{type:"pause",paused:!o}),L(i("host.move_on"),"last",()=>Fs(e)),m("host.end","flag",{type:"end"})]:p}
    ${c(n?"host.unlock":"host.lock","lock",{type:"lock",locked:!n})}
    ${L(v(),"eye",()=>_({title:v,body:()=>_s(e)}))}
    ${a.length?L(i("host.barred"),"ban",()=>vs(e)):p}
  `;return l`
    <div class="items">
      ${e.hosting?k():p}
      <h3 class="eyebrow">${i("menu.room")}</h3>
      ${u("players","people",()=>ue(e))}
      ${u("invite","share",()=>pe(e.room))}
      ${e.tv?p:d("menu.tv","tv",`/tv/${s}`)}
      ${_i(e)}
      ${r&&d("menu.replay","play",`/replay/${r}`)}
      <h3 class="eyebrow">${i("menu.you")}</h3>
      ${L(i("settings"),"sliders",ce)}
      ${e.me?[y||h===null?p:L(i("rename"),"pen",()=>ws(e)),c("transfer","phone",{type:"move_device"}),m(y?"leave.game":"leave.room","exit",{type:"leave"})]:e.tv?p:bt(e,"item")}
    </div>
  `}var _i=({narration:e})=>L(i(e.on?"narrator.off":"narrator.on"),"speaker",()=>{w(),e.on?e.turnOff():e.turnOn()}),Us=e=>_({title:()=>i("transfer"),body:()=>l`<p>${i("transfer.how")}</p>${ko(e.qr)}${xo(e.link)}`});var Si="[aria-pressed], .counter *, .controls *",Eo=0,Ws=0;function ve(e=500){Eo=Math.max(Eo,performance.now()+e);let{style:t}=document.body;t.pointerEvents="none",clearTimeout(Ws),Ws=setTimeout(()=>t.removeProperty("pointer-events"),Eo-performance.now())}function Ai(e){if(e.detail===0)return;if(document.body.style.pointerEvents){e.preventDefault(),e.stopPropagation();return}let t=e.target.closest("button");t&&!t.matches(Si)&&ve()}addEventListener("click",Ai,{capture:!0});var Oi=1500,xe=null;function Ds(){xe&&q?.body===xe.body&&w()}document.addEventListener("visibilitychange",()=>document.hidden&&Ds());var ke=class{#t=null;#o=null;#e=null;#n="";#s=!1;#r;constructor(t){this.#r=t}get turn(){let t=this.#r,[o,n]=[t.state.board?.step??0,t.room.deal],r=t.session.unanswered.flatMap(a=>a.type==="act"&&a.step===o?[a.move]:[]).find(a=>t.scene?.moves.some(h=>z(h,a)));return{chosen:r??this.#t,tapped:r?this.#e:this.#o,sending:r!==void 0,paused:t.room.paused,choose:(a,h)=>{r||this.#a(a,h),b("#confirm")},play:a=>{t.send({type:"act",step:o,deal:n,move:a}),z(a,this.#t)&&(this.#e=this.#o,this.#a(null)),b("[data-focus]")},showCard:()=>yt(t),unreadWhispers:t.talk.unread("private"),showPrivateChat:()=>ne(t,!0),open:(a,h,c)=>this.#l(a,h,c)}}updated(t){let{room:o,state:n,session:s}=this.#r,r=`${o.deal} ${n.board?.step}`,a=r!==this.#n;a&&(this.#t||s.unanswered.length)&&ve();let h=this.#s&&o.stage==="over";h&&t&&ve(Oi),h&&q?.kind==="confirm-sheet"&&w();let c=[...n.prompt?.moves??[],...n.prompt?.claims??[]],m=this.#t&&!c.some(u=>z(u,this.#t));(a||m)&&this.#a(null),xe?.phase!==n.board?.phase&&Ds(),[this.#n,this.#s]=[r,o.stage==="playing"]}#a(t,o=null){[this.#t,this.#o]=[t,o]}#l(t,o,n){let s=this.#r,r=null,c={choose:u=>{r=u,b()},play:u=>{w(),this.turn.play(u)},tapped:null,sending:!1},m=()=>s.scene&&o(s.scene,{...this.turn,...c,chosen:r});xe=n?.secret?{body:m,phase:s.state.board?.phase}:null,_({title:()=>t,body:m})}};var Me=class{#t;#o;#e;constructor(t){this.#e=t}get on(){return this.#o!==void 0}refresh(){let{ready:t,room:o,session:n}=this.#e;n.ended?this.close():t&&x("narrated","","tab")===o.name&&this.#n(!1)}turnOn=()=>{Zn(),$o(),S("narrated",this.#e.room.name,"tab"),this.#n(!0)};turnOff=()=>{S("narrated",null,"tab"),this.close(),b()};close(){this.#o?.abort(),this.#o=this.#t=void 0}offer(){return this.on?p:l`<button class="small" @click=${this.turnOn}>${g("speaker")}${i("narrator.on")}</button>`}captions(){return this.#t?.captions()}async#n(t){if(this.on)return;this.#o=new AbortController;let{signal:o}=this.#o,[{Narrator:n}]=await T(Promise.all([import("./lazy-narrator-narrator.js"),gt("styles/narrator.css")]));if(o.aborted)return;let s=this.#e.room.name;this.#t=new n({room:s,tapped:t,signal:o,turnOff:this.turnOff}),b()}};var zi=e=>l`
  <form class="stack" @submit=${F(({name:t})=>e(t))}>
    ${le()}
    <button class="primary">${i("door.join")}</button>
  </form>
`,Lo=({join:e,poster:t,banner:o=p,more:n=p,closed:s})=>l`
  <div class="room">
    ${ae("Turncoat",j("sliders",i("settings"),ce))} ${o}
    <main class="door stack">
      <div class="poster">${t}</div>
      ${s?l`<p class="note" role="alert">${i(`refusal.${s}`)}</p>`:zi(e)}
      ${n}
    </main>
  </div>
`,_e=class{name=null;screen=()=>this.form("status.connecting");constructor(){Wt(()=>this.screen())}form=t=>Lo({join:o=>{this.name=o,b()},poster:l`<div class="picture"></div><h2>Turncoat</h2><small>${i(t)}</small>`,more:l`<p class="pitch" role="status">${this.name===null?"":i("door.joining")}</p>`})};function Gs(e,t,o){if(!o)return p;let n=l`<p class="hint credit">${o}</p>`;return io(e,t)?l`<details class="credit"><summary>${i("credit")}</summary>${n}</details>`:n}function qi(e){let{name:t,play:o,side:n}=e.game,{lineup:s,options:r}=e.room,a=[];for(let c=1;R(`${t}.rules.${c}`);c++)a.push(l`
      <h3>${i(`${t}.rules.${c}.title`)}</h3>
      <p>${i(`${t}.rules.${c}`)}</p>
    `);let h=c=>l`
    <li class="tone-${n(c)}">
      ${o.portrait(c,r)}
      <p>
        <b>${s[c]}× ${i(`${t}.role.${c}`)}</b> ${J(`${t}.role.${c}.about`)}
      </p>
    </li>
  `;return l`
    <div class="prose">
      ${a}
      <h3>${i("rules.roles")}</h3>
      <ul class="cast">${Object.keys(s).filter(c=>s[c]).map(h)}</ul>
      <h3>${i("setup")}</h3>
      ${$e(e)}
      ${Gs(e.game,rt,J(`${t}.credit`))}
    </div>
  `}var Se=e=>_({title:()=>i("rules"),body:()=>qi(e)});var Ti=({room:e,game:t})=>l`
  <ul class="lineup">
    ${Object.entries(e.lineup).filter(([,o])=>o>0).map(([o,n])=>l`
          <li class="tone-${t.side(o)}">
            ${t.play.portrait(o,e.options)}
            <span><b>${n}×</b> ${i(`${e.game}.role.${o}`)}</span>
          </li>
        `)}
  </ul>
`,Ei=({room:e,game:t})=>i("lobby.roles",{count:Math.max(e.players.length,t.players[0])});function Li({room:e,mayStart:t}){if(e.problem)return wt(e.game,e.problem);if(e.players.every(({bot:n})=>n))return i("invite.scan");let o=e.players.find(({id:n})=>n===e.host);return o&&!t?i("lobby.waiting",{name:B(e,o.name)}):i("lobby.ready")}function Ks(e){let{room:t,hosting:o}=e,n=t.players.length>=e.game.players[1];return l`
    <main class="lobby">
      ${Os(e)}
      <section class="panel">${pe(t)} ${o?e.narration.offer():p}</section>
      <section class="panel company">
        <div class="panel-head">
          <h2 tabindex="-1" data-focus>${i("lobby.players",{count:t.players.length})}</h2>
          ${o&&!n?l`<button class="small" @click=${()=>As(e)}>
                  ${g("bot")}${i("host.add_bot")}
                </button>`:p}
        </div>
        ${ue(e)}
        ${o&&t.players.length>2?l`<p class="hint">${i("lobby.order")}</p>`:""}
        ${fe(e)}
      </section>
      <section class="panel stack">
        <div class="panel-head">
          <h2>${Ei(e)}</h2>
          ${j("help",i("rules.roles"),()=>Se(e))}
        </div>
        ${Ti(e)}
        <div class="panel-head">
          <h2>${i("setup")}</h2>
          ${o?l`<button class="small" @click=${async()=>(await T(import("./lazy-room-setup.js"))).openSetup(e)}>
                  ${g("sliders")}${i("setup.change")}
                </button>`:p}
        </div>
        ${$e(e)}
      </section>
      ${oe(e)}
      <section class="action" aria-label=${i("lobby.start")}>
        <p id="hold-up" role="status">${$(Li(e))}</p>
        <div class="row">${se(e)}${Ni(e)}</div>
      </section>
    </main>
  `}function Ni(e){return e.me?e.mayStart?l`
    <button
      class="primary"
      aria-describedby="hold-up"
      ?disabled=${e.room.problem!==null}
      @click=${()=>ge(e)}
    >
      ${i("lobby.start")}
    </button>
  `:p:de(e)}function Io(e){let{ended:t,status:o}=e.session;if(t)return Js(t);if(e.unavailable)return Js("refusal.try_later");let n=o==="lost"?"status.lost":"status.connecting";if(!e.state.room)return e.early?.form(n)??Nt(i(n));let{scene:s,room:r}=e;return!e.tv&&!e.me&&r.stage!=="playing"&&!e.watching?Bi(e):e.ready?e.tv?e.tv(e,No(e)):e.session.clash?Ii(e):l`
    <div class="room" data-stage=${r.stage} data-step=${s?.board.step??""}>
      ${ae(i(`${r.game}.name`),l`
          ${j("help",i("rules"),()=>Se(e))}
          ${j("menu",i("menu"),()=>Vs(e))}
        `)}
      ${e.narration.captions()} ${No(e)} ${s?Rs(e,s):Ks(e)}
    </div>
  `:Nt(i(n))}var Ii=({me:e,room:t,session:o})=>Nt(i("transfer.clash",{name:B(t,e?.name??"")}),l`
      <p>${i("transfer.clash.why")}</p>
      <button class="primary" @click=${o.dropLink}>${i("transfer.stay")}</button>
      <button @click=${o.useLink}>${i("transfer.use")}</button>
    `);function Js(e){let t={"refusal.room_not_found":ys(),"gone.displaced":Ht("gone.return"),"refusal.room_locked":l`<p>${i("way_on.locked")}</p>${Ht("retry")}`,"gone.removed":Ht("retry"),"refusal.barred":Ht("retry"),"refusal.try_later":l`<p>${i("way_on.later")}</p>`,"refusal.unknown_protocol":Ht("retry")};return Nt(i(e),l`${t[e]}${bs()}`)}var Ht=e=>l`<button class="primary" @click=${()=>location.reload()}>${i(e)}</button>`;function No(e){let{status:t}=e.session,o=(s,r,a=p)=>l`<div class="banner">${g(s)}<p>${r}</p>${a}</div>`,n=l`
    <button @click=${()=>e.send({type:"pause",paused:!1})}>${i("host.resume")}</button>
  `;return l`
    <section class="banners" aria-label=${i("status")}>
      <div role="status" data-status=${t}>
        ${t==="open"?p:o("away",i(`status.${t}`))}
        ${e.room.paused?o("pause",i("status.paused"),e.hosting?n:""):""}
      </div>
      ${ms(e)}
    </section>
  `}function Hi({ready:e,game:t,room:o}){let n=zt(o.game),s=n&&ro(n,o.options?.theme??(lo(n,o.setup)||ao(n)));return l`
    ${e?Sn(t,t.theme(o.options)):l`<div class="picture"><img hidden alt="" src=${s} /></div>`}
    <h2 tabindex="-1" data-focus>${e?i(`${o.game}.name`):"Turncoat"}</h2>
  `}function Bi(e){let{room:t}=e,o=t.players.map(({name:s})=>B(t,s)),n=()=>{e.watching=!0,b()};return Lo({join:e.session.join,closed:t.closed,banner:No(e),poster:l`${Hi(e)}<small>${Mo(t)}</small>`,more:l`
      <button class="plain" @click=${n}>${i("door.watch")}</button>
      ${bt(e,"plain")}
      <p class="pitch">${o.length?$(i("door.here",{count:o.length,names:o})):""}</p>
    `})}var Qs=window,Pi=()=>new WebSocket(`${location.origin.replace("http","ws")}/play`);function Zs(){let e=Qs.earlySocket;return Qs.earlySocket=null,e&&e.readyState<=WebSocket.OPEN?e:Pi()}var ji=15e3,Ys=6e3,Ci=3e3,Ae=class{#t=null;#o=0;#e=0;#n=new AbortController;#s;#r;constructor(t,o){this.#s=t,this.#r=o;let{signal:n}=this.#n,s=()=>document.hidden||(this.#t?this.#l():this.#a());addEventListener("online",s,{signal:n}),document.addEventListener("visibilitychange",s,{signal:n}),addEventListener("offline",()=>this.#i(),{signal:n}),this.#a()}send(t){return this.#t?.readyState!==WebSocket.OPEN?!1:(this.#t.send(JSON.stringify(t)),!0)}close(){this.#n.abort(),this.#c()}reopen(t){this.#c(),this.#p(t,this.#a)}#a(){let t=Zs();this.#t=t,this.#p(Ys*2,this.#i);let o=()=>t===this.#t&&this.#s.opened();t.readyState===WebSocket.OPEN?queueMicrotask(o):t.onopen=o,t.onclose=()=>this.#i(),t.onmessage=async({data:n})=>{this.#o=0,this.#p(ji,this.#l),await this.#r,t===this.#t&&this.#s.received(JSON.parse(n))}}#l(){this.send({type:"ping"})&&this.#p(Ys,this.#i)}#i(){this.#c();let t=Math.min(250*2**this.#o++,Ci);this.#p(t*(.5+Math.random()/2),this.#a),this.#s.lost()}#c(){clearTimeout(this.#e),this.#t&&(Object.assign(this.#t,{onopen:null,onclose:null,onmessage:null}).close(),this.#t=null)}#p(t,o){clearTimeout(this.#e),this.#e=setTimeout(()=>o.call(this),t)}};var Xs=800,tr=4e3,Ri=12e4,Oe=class{late=!1;#t=[];#o="";#e=!1;#n=tr;#s=0;#r;constructor(t){this.#r=t}get commands(){return this.#t.map(({command:t})=>t)}add(t){if(z(t,this.#t.at(-1)?.command))return!1;let o=1+crypto.getRandomValues(new Uint32Array(1))[0];return this.#a([...this.#t,{id:o,made:Date.now(),command:t}]),this.#t.length===1&&this.#l(),!0}connect(t){if(this.#e&&t===this.#o)return;if(!this.#o){let r=x("outbox",{owner:t,entries:this.#t},"tab");[this.#o,this.#t]=[r.owner,r.entries]}let o=({made:r})=>t===this.#o&&Date.now()-r<Ri,n=this.#t.filter(r=>!o(r)),s=this.#t.filter(o);[this.#o,this.#e]=[t,!0],this.#a(s);for(let{command:r}of n)this.#r.abandoned(r);this.#l()}disconnect(){this.#e=!1,clearTimeout(this.#s)}settle(t){let[o,...n]=this.#t;if(!(!o||!t(o)))return[this.late,this.#n]=[!1,tr],this.#a(n),this.#l(),o.command}#a(t){this.#t=t,S("outbox",t.length?{owner:this.#o,entries:t}:null,"tab")}#l(){clearTimeout(this.#s);let[t]=this.#t;!t||!this.#e||(this.#r.send({...t.command,id:t.id}),this.#s=setTimeout(()=>{this.late=!0,this.#s=setTimeout(()=>{this.#n*=2,this.#r.overdue()},this.#n-Xs),this.#r.late()},Xs))}};var ze=()=>({room:null,you:{player:null,seat:null,asking:!1},spectators:[],board:null,secrets:null,prompt:null,timer:null,reveal:null,judged:[],log:[],stoodIn:new Map,stood_in_secretly:[],chat:[]});function er(e,t){let{type:o,reset:n,log:s=[],chat:r=[],stood_in:a,...h}=t,c=n?ze():e;return{...c,...h,log:[...c.log,...s],chat:[...c.chat,...r],stoodIn:new Map([...c.stoodIn,...Fn(s,a)])}}function or(e){let{room:t,board:o,log:n,reveal:s,judged:r,stoodIn:a,secrets:h,prompt:c,you:m}=e;if(!t||!o)return null;let{players:u,options:d,lineup:y,paused:v,seats:k}=t,{moves:O=[],claims:f=[],awaited:A=!1}=v?{}:c??{},G=u.slice(0,k).map(({name:H})=>H),E={moves:O,claims:f,awaited:A,paused:v};return{names:G,options:d,lineup:y,board:o,log:n,reveal:s,judged:r,stoodIn:a,stoodInSecretly:e.stood_in_secretly,secrets:h,...E,...m}}var qe={protocol:1,browser:eo()},Fi=["too_fast","server_full","try_later"],Te=class{state=ze();#t="connecting";ended="";received={room:0,timer:0};#o;#e;#n;#s;#r;#a=!1;#l=[];#i=new Oe({send:t=>this.#n.send(t),late:()=>this.#e.changed(),overdue:()=>this.#p(0),abandoned:t=>{t.type!=="join"&&(this.#e.undone(t),this.#e.notice("status.unsent"))}});constructor(t,o,n){this.#o=t,this.#e=o;let s=t.tv?"":t.room;this.#s=s?location.hash.slice(1):"",this.#r=s?Y(s):"",this.#n=new Ae({opened:()=>this.#u(),received:r=>{this.#d(r),o.changed()},lost:()=>this.#p()},n)}send=t=>{let o=["start","end","move_on","remove","stand_in"].includes(t.type),n=this.#i.add(o?{...t,deal:this.state.room?.deal}:t);return this.#e.changed(),n};get unanswered(){return this.#i.commands}get status(){return this.#t==="open"&&this.#i.late?"sending":this.#t==="lost"&&this.unanswered.length?"queued":this.#t}get#c(){return this.#o.room??""}get clash(){return this.#s!==""&&this.state.you.player!==null}join=t=>this.send({type:"join",room:this.#c,name:t,key:no(this.#c),...qe});seatRequest=(t,o)=>({type:"ask_seat",player:t,name:o,key:no(this.#c)});useLink=()=>{this.#a=!0,this.#t="connecting",this.#i.disconnect(),this.state=ze(),this.#n.reopen(0),this.#e.changed()};dropLink=()=>{this.#s="",history.replaceState(null,"",location.pathname),this.#e.changed()};close=()=>{this.#i.disconnect(),this.#n.close()};#p(t){this.#t="lost",this.#i.disconnect(),t!==void 0&&this.#n.reopen(t),this.#e.changed()}#u(){let{room:t="",create:o,tv:n}=this.#o;if(o){this.#n.send({...o,key:kn(o),...qe});return}let s=n?[]:[this.#r,Dt(t)];this.#l=(this.#a?[this.#s,...s]:[...s,this.#s]).filter(Boolean),this.#h()}#h(){let[t,[o],n]=[this.#c,this.#l,this.#o.tv],s=n?"":x("name","");this.#n.send(o?{type:"resume",room:t,token:o,...qe}:{type:"watch",room:t,key:eo(),token:n?Y(t):"",name:s,tv:n,...qe})}#d(t){switch(t.type){case"seated":return this.#f(t);case"update":return this.#$(t);case"refusal":return this.#g(t);case"receipt":return this.#i.settle(({id:o})=>o===t.id);case"transfer":return this.#e.transfer(t);case"stalled":this.#t="stalled",this.#i.disconnect();return;case"gone":return this.#i.settle(({command:o})=>o.type==="leave"),t.reason==="removed"&&!this.#r?this.#b("gone.sent_away"):(t.reason!=="displaced"&&this.#m(),this.#b(`gone.${t.reason}`))}}#f({room:t,token:o}){this.#r=o,Mn(t,o),this.#i.settle(({command:s})=>s.type==="join"||s.type==="ask_seat"),this.#s===this.#l[0]&&(this.#s="",this.#n.send({type:"here"})),oo();let n=this.#o.create?"pushState":"replaceState";history[n](null,"",`/r/${t}${this.#s&&`#${this.#s}`}`),this.#o={room:t}}#$(t){this.#o.create?.screen&&t.room&&(oo(),history.pushState(null,"",`/tv/${t.room.name}`),this.#o={room:t.room.name,tv:!0});let o=this.#t==="open";this.state=er(this.state,t),t.room&&(this.received.room=performance.now()),t.timer&&(this.received.timer=performance.now()),this.#t="open",this.#i.connect(`${this.state.room?.name} ${this.state.you.player}`),this.#e.updated(t,o)}#g(t){let{reason:o,command:n}=t;if(n!=="resume"&&n!=="watch"){let s=this.#i.settle(r=>(n??r.command.type)===r.command.type);return s&&this.#e.undone(s),this.#e.refused(t)}Fi.includes(o)?(this.#e.refused(t),this.#n.reopen(2e3+Math.random()*2e3)):o==="bad_token"?this.#y():(o==="room_not_found"&&this.#m(),this.#b(`refusal.${o}`))}#y(){let t=this.#l.shift();t===this.#s?(this.dropLink(),this.#e.notice("transfer.spent")):t===this.#r&&(this.#m(),this.#l.length||this.#e.notice("refusal.bad_token")),this.#h()}#m(){_n(this.#c,this.#r),this.#r=""}#b(t){this.ended=t,this.close()}};var Vi=3e3,Ee=class{queue=[];count=0;talkIsNewer=!0;#t=!1;#o=0;updated({game:t,scene:o},{reset:n,log:s=[],chat:r=[]}){let a=o&&!this.#t?Is(t,o):[];if(this.#t=!!o?.board.outcome,n||!o)return this.#e([]);let h=[...zo(t,o,s),...a].filter(({title:c})=>c);h.length&&this.#e(h),r.some(D)?this.talkIsNewer=!0:ye(t,o,s).length&&(this.talkIsNewer=!1)}next=()=>this.#e(this.queue.slice(1));close=()=>clearTimeout(this.#o);#e(t){this.close(),this.queue=t,t.length&&(this.count++,this.#o=setTimeout(this.next,Vi),Yt(t[0].sound??"notice")),b()}};var Le=class{game=null;watching=!1;talk=new ee(this);houseRules=new ie(this);unavailable=!1;tv;#t;#o;#e;#n=!1;#s=!1;#r=x("deal",{});#a;#l;#i=new ke(this);stage=new Ee;narration=new Me(this);#c=new re(this);#p=setInterval(()=>this.#m(),500);constructor(t){to(()=>js(this)),this.early=t.early,this.#t=t.create,this.#o=t.made,this.#e=t.refused,this.session=new Te(t,{changed:()=>this.#d(),updated:(o,n)=>this.#f(o,n),refused:o=>this.#y(o),undone:o=>o.type==="say"&&this.talk.takeBack(o),notice:o=>I(i(o)),transfer:Us},Promise.all([t.loading,t.tv&&this.#u()])),t.create||this.#h()}get state(){return this.session.state}get room(){return this.state.room}get ready(){return this.state.room!==null&&this.game?.name===this.room.game}get me(){return this.room.players.find(({id:t})=>t===this.state.you.player)}get hosting(){return this.me?this.room.host===this.me.id:this.state.you.screen===!0}get mayStart(){return this.hosting||this.me!==void 0&&this.room.host===null}get scene(){return or(this.state)}get turn(){return this.#i.turn}send(t){return this.session.send(t)}close(){this.#s=!0,this.session.close(),this.#c.close(),this.stage.close(),this.narration.close(),to(()=>null),clearInterval(this.#p)}async#u(){[{tv:this.tv}]=await T(Promise.all([import("./lazy-room-tv.js"),gt("styles/tv.css")]))}#h(){this.early?this.early.screen=()=>Io(this):this.#n||Wt(()=>Io(this)),this.#n=!0}#d(){this.session.ended&&w(),!this.#n&&this.session.status==="lost"&&I(i("status.lost")),this.houseRules.carryOn(),this.#c.refresh(),this.narration.refresh(),b()}async#f(t,o){let n=`/r/${this.room.name}`;if(this.early&&!this.me&&location.pathname!==n&&Y(this.room.name))return location.replace(n);this.#h(),this.#t?.bots&&!this.room.problem&&this.send({type:"start"}),this.#t&&this.#o?.(),this.#t=void 0,this.unavailable=!1,(!this.hosting||this.room.stage==="playing")&&this.houseRules.forget(),this.#i.updated(o),this.talk.updated(),this.#a!==this.state.board?.step&&document.querySelector(".scene")?.scrollTo(0,0),this.#a=this.state.board?.step;let r=this.room.stage==="playing",a=t.room&&this.#$(),h=t.reset&&r&&this.state.secrets&&(o||a);if(r&&this.early&&!this.me&&!this.watching&&I(i("refusal.game_started")),this.watching||=r,this.#l!==void 0&&this.#l!==this.room.deal&&w(),this.#l=this.room.deal,(t.you?.asking||this.me&&t.room?.handover?.player===this.me.id)&&(w(),I("")),this.#g(),!this.ready){let c=await fo(this.room.game);if(this.#s||c.name!==this.state.room?.game)return;this.game=c}Vt(this.game.name,this.game.theme(this.room.options)),t.room&&An(this.game,rt),h&&!this.session.clash&&yt(this,{faceUp:!1}),this.#c.updated(t),this.stage.updated(this,t),this.narration.refresh(),b()}#$(){let{name:t,deal:o}=this.room,n=this.#r[t];return!this.me||n===o?!1:(this.#r={[t]:o},S("deal",this.#r),n!==void 0)}#g(){!this.early||this.early.name===null||(this.session.join(this.early.name),this.early.name=null)}#y({reason:t,command:o,problem:n}){let s=this.#t?.game??this.state.room?.game??"",r=n?wt(s,n):i(`refusal.${t}`);o==="configure"&&this.houseRules.refused(r)||(t==="too_few_voters"?us(o==="ask_seat"):t==="try_later"&&!this.ready&&!this.#t?this.unavailable=!0:t==="name_taken"&&o==="rename"?I(i("rename.taken")):I(r),o==="create"&&(this.close(),this.#e?.(t)))}#m(){(this.state.timer||this.state.room?.handover)&&b()}};var Ne;function Ui(e,t){let o=Y(e)||Dt(e)||location.hash,n=t||o?void 0:new _e,s=new Le({room:e,tv:t,early:n,loading:sr});return Bn(),()=>s.close()}function Wi(e){return e==="replay"?T(import("./lazy-screens-replay.js")):e==="recordings"?T(import("./lazy-screens-recordings.js")):T(import("./lazy-screens-home.js"))}async function nr(){Ne?.(),Ne=void 0,Vt("");let e=location.pathname,[,t,o=""]=e.split("/");if(t==="r"||t==="tv"){Ne=Ui(o,t==="tv");return}let[n]=await Promise.all([Wi(t),sr]);e===location.pathname&&(Ne=await n.open(o))}Ot();var sr=T(Ft());dn(nr);nr();export{l as a,jt as b,p as c,M as d,g as e,co as f,zn as g,Gt as h,Kt as i,Jt as j,qn as k,Qt as l,qt as m,ot as n,N as o,C as p,nt as q,$ as r,At as s,x as t,S as u,P as v,rt as w,an as x,Vt as y,R as z,J as A,i as B,Wt as C,b as D,_ as E,w as F,j as G,F as H,$t as I,z as J,po as K,ho as L,Tn as M,En as N,mo as O,_o as P,ks as Q,ti as R,zr as S,Rn as T,Fn as U,Vn as V,W,it as X,Dn as Y,Jn as Z,$n as _,_a as $,gr as aa,Sa as ba,T as ca,eo as da,Y as ea,wr as fa,zt as ga,Sn as ha,Fa as ia,ao as ja,An as ka,vr as la,lo as ma,xr as na,On as oa,Va as pa,fo as qa,$o as ra,Zn as sa,ss as ta,wo as ua,ae as va,Nt as wa,ys as xa,bs as ya,le as za,Jr as Aa,ce as Ba,xo as Ca,ko as Da,Mo as Ea,Qr as Fa,ue as Ga,As as Ha,Os as Ia,wt as Ja,ni as Ka,si as La,ri as Ma,fe as Na,ge as Oa,li as Pa,Ls as Qa,zo as Ra,Is as Sa,Bs as Ta,Ps as Ua,To as Va,Cs as Wa,wi as Xa,vi as Ya,Vs as Za,Ae as _a,ze as $a,er as ab,or as bb,Gs as cb,Ti as db,Li as eb,Le as fb};
/**
 * @license
 * Copyright 2017 Google LLC
 * SPDX-License-Identifier: BSD-3-Clause
 */
