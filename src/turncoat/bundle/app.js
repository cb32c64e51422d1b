var Bo="";function Bt(){Bo=history.state?.sheet?location.href:""}function Po(){history.state?.sheet||history.pushState({sheet:!0},""),Bt()}function jo(e){let t=e.isTrusted&&Bo===location.href;return Bt(),t}var Ce=globalThis,Co=e=>e,Pt=Ce.trustedTypes,Ro=Pt?Pt.createPolicy("lit-html",{createHTML:e=>e}):void 0,Go="$lit$",G=`lit$${Math.random().toFixed(9).slice(2)}$`,Ko="?"+G,sr=`<${Ko}>`,et=document,vt=()=>et.createComment(""),xt=e=>e===null||typeof e!="object"&&typeof e!="function",Re=Array.isArray,rr=e=>Re(e)||typeof e?.[Symbol.iterator]=="function",Le=`[ 	
\f\r]`,wt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Fo=/-->/g,Vo=/>/g,X=RegExp(`>|${Le}(?:([^\\s"'>=/]+)(${Le}*=${Le}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Uo=/'/g,Wo=/"/g,Jo=/^(?:script|style|textarea|title)$/i,Fe=e=>(t,...o)=>({_$litType$:e,strings:t,values:o}),l=Fe(1),jt=Fe(2),Ri=Fe(3),kt=Symbol.for("lit-noChange"),h=Symbol.for("lit-nothing"),Do=new WeakMap,tt=et.createTreeWalker(et,129);function Qo(e,t){if(!Re(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Ro!==void 0?Ro.createHTML(t):t}var ir=(e,t)=>{let o=e.length-1,n=[],s,r=t===2?"<svg>":t===3?"<math>":"",a=wt;for(let p=0;p<o;p++){let c=e[p],m,u,d=-1,v=0;for(;v<c.length&&(a.lastIndex=v,u=a.exec(c),u!==null);)v=a.lastIndex,a===wt?u[1]==="!--"?a=Fo:u[1]!==void 0?a=Vo:u[2]!==void 0?(Jo.test(u[2])&&(s=RegExp("</"+u[2],"g")),a=X):u[3]!==void 0&&(a=X):a===X?u[0]===">"?(a=s??wt,d=-1):u[1]===void 0?d=-2:(d=a.lastIndex-u[2].length,m=u[1],a=u[3]===void 0?X:u[3]==='"'?Wo:Uo):a===Wo||a===Uo?a=X:a===Fo||a===Vo?a=wt:(a=X,s=void 0);let g=a===X&&e[p+1].startsWith("/>")?" ":"";r+=a===wt?c+sr:d>=0?(n.push(m),c.slice(0,d)+Go+c.slice(d)+G+g):c+G+(d===-2?p:g)}return[Qo(e,r+(e[o]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},Mt=class e{constructor({strings:t,_$litType$:o},n){let s;this.parts=[];let r=0,a=0,p=t.length-1,c=this.parts,[m,u]=ir(t,o);if(this.el=e.createElement(m,n),tt.currentNode=this.el.content,o===2||o===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(s=tt.nextNode())!==null&&c.length<p;){if(s.nodeType===1){if(s.hasAttributes())for(let d of s.getAttributeNames())if(d.endsWith(Go)){let v=u[a++],g=s.getAttribute(d).split(G),k=/([.?@])?(.*)/.exec(v);c.push({type:1,index:r,name:k[2],strings:g,ctor:k[1]==="."?Ie:k[1]==="?"?Be:k[1]==="@"?Pe:mt}),s.removeAttribute(d)}else d.startsWith(G)&&(c.push({type:6,index:r}),s.removeAttribute(d));if(Jo.test(s.tagName)){let d=s.textContent.split(G),v=d.length-1;if(v>0){s.textContent=Pt?Pt.emptyScript:"";for(let g=0;g<v;g++)s.append(d[g],vt()),tt.nextNode(),c.push({type:2,index:++r});s.append(d[v],vt())}}}else if(s.nodeType===8)if(s.data===Ko)c.push({type:2,index:r});else{let d=-1;for(;(d=s.data.indexOf(G,d+1))!==-1;)c.push({type:7,index:r}),d+=G.length-1}r++}}static createElement(t,o){let n=et.createElement("template");return n.innerHTML=t,n}};function ht(e,t,o=e,n){if(t===kt)return t;let s=n!==void 0?o._$Co?.[n]:o._$Cl,r=xt(t)?void 0:t._$litDirective$;return s?.constructor!==r&&(s?._$AO?.(!1),r===void 0?s=void 0:(s=new r(e),s._$AT(e,o,n)),n!==void 0?(o._$Co??=[])[n]=s:o._$Cl=s),s!==void 0&&(t=ht(e,s._$AS(e,t.values),s,n)),t}var He=class{constructor(t,o){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=o}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:o},parts:n}=this._$AD,s=(t?.creationScope??et).importNode(o,!0);tt.currentNode=s;let r=tt.nextNode(),a=0,p=0,c=n[0];for(;c!==void 0;){if(a===c.index){let m;c.type===2?m=new _t(r,r.nextSibling,this,t):c.type===1?m=new c.ctor(r,c.name,c.strings,this,t):c.type===6&&(m=new je(r,this,t)),this._$AV.push(m),c=n[++p]}a!==c?.index&&(r=tt.nextNode(),a++)}return tt.currentNode=et,s}p(t){let o=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,o),o+=n.strings.length-2):n._$AI(t[o])),o++}},_t=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,o,n,s){this.type=2,this._$AH=h,this._$AN=void 0,this._$AA=t,this._$AB=o,this._$AM=n,this.options=s,this._$Cv=s?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,o=this._$AM;return o!==void 0&&t?.nodeType===11&&(t=o.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,o=this){t=ht(this,t,o),xt(t)?t===h||t==null||t===""?(this._$AH!==h&&this._$AR(),this._$AH=h):t!==this._$AH&&t!==kt&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):rr(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==h&&xt(this._$AH)?this._$AA.nextSibling.data=t:this.T(et.createTextNode(t)),this._$AH=t}$(t){let{values:o,_$litType$:n}=t,s=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=Mt.createElement(Qo(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===s)this._$AH.p(o);else{let r=new He(s,this),a=r.u(this.options);r.p(o),this.T(a),this._$AH=r}}_$AC(t){let o=Do.get(t.strings);return o===void 0&&Do.set(t.strings,o=new Mt(t)),o}k(t){Re(this._$AH)||(this._$AH=[],this._$AR());let o=this._$AH,n,s=0;for(let r of t)s===o.length?o.push(n=new e(this.O(vt()),this.O(vt()),this,this.options)):n=o[s],n._$AI(r),s++;s<o.length&&(this._$AR(n&&n._$AB.nextSibling,s),o.length=s)}_$AR(t=this._$AA.nextSibling,o){for(this._$AP?.(!1,!0,o);t!==this._$AB;){let n=Co(t).nextSibling;Co(t).remove(),t=n}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},mt=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,o,n,s,r){this.type=1,this._$AH=h,this._$AN=void 0,this.element=t,this.name=o,this._$AM=s,this.options=r,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=h}_$AI(t,o=this,n,s){let r=this.strings,a=!1;if(r===void 0)t=ht(this,t,o,0),a=!xt(t)||t!==this._$AH&&t!==kt,a&&(this._$AH=t);else{let p=t,c,m;for(t=r[0],c=0;c<r.length-1;c++)m=ht(this,p[n+c],o,c),m===kt&&(m=this._$AH[c]),a||=!xt(m)||m!==this._$AH[c],m===h?t=h:t!==h&&(t+=(m??"")+r[c+1]),this._$AH[c]=m}a&&!s&&this.j(t)}j(t){t===h?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},Ie=class extends mt{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===h?void 0:t}},Be=class extends mt{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==h)}},Pe=class extends mt{constructor(t,o,n,s,r){super(t,o,n,s,r),this.type=5}_$AI(t,o=this){if((t=ht(this,t,o,0)??h)===kt)return;let n=this._$AH,s=t===h&&n!==h||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,r=t!==h&&(n===h||s);s&&this.element.removeEventListener(this.name,this,n),r&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},je=class{constructor(t,o,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=o,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){ht(this,t)}};var ar=Ce.litHtmlPolyfillSupport;ar?.(Mt,_t),(Ce.litHtmlVersions??=[]).push("3.3.3");var Zo=(e,t,o)=>{let n=o?.renderBefore??t,s=n._$litPart$;if(s===void 0){let r=o?.renderBefore??null;n._$litPart$=s=new _t(t.insertBefore(vt(),r),r,void 0,o??{})}return s._$AI(e),s};var M=(e,t,o)=>`M${e-o} ${t}a${o} ${o} 0 1 0 ${2*o} 0a${o} ${o} 0 1 0 ${-2*o} 0`,Ve={away:"M3 3l18 18M2 9q2-2 5-3m5-1q6 0 10 4M6 13q2-2 5-2.5M9 16.5q3-2 6 0M12 20v.1",back:"M15 5l-7 7 7 7",ballot:"M4 13h16v8H4zM8 13V3h8v10M10.5 8l1 1.5 2-3",ban:`${M(12,12,9)}M6 6l12 12`,bot:"M5 8h14v11H5zM12 8V4M9 12v2m6-2v2M2 12v3m20-3v3",bow:"M6 3q16-1 15 15zM4 20L19 5M4 16v4h4",card:"M6 3h12v18H6zM12 8l3 4-3 4-3-4z",chain:"M8 5.5a4 4 0 0 1 8 0V8a4 4 0 0 1-8 0zM8 16a4 4 0 0 1 8 0v2.5a4 4 0 0 1-8 0zM12 8v8",chat:"M4 4h16v12H11l-5 4v-4H4z",check:"M4 13l5 5L20 6",claws:"M9 3Q5 9 4 16M15 3q-5 8-6 18M20 7q-4 6-5 13",clock:`${M(12,12,9)}M12 7v5l3 3`,close:"M6 6l12 12M18 6L6 18",copy:"M9 9h11v12H9zM5 15H4V3h11v2",cross:"M9 4h6v5h5v6h-5v5H9v-5H4V9h5z",crown:"M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",deck:"M4 8h11v13H4zM8 5V3h12v14h-2",dots:"M5 12h.1M12 12h.1M19 12h.1",down:"M5 9l7 7 7-7",download:"M12 3v12m-5-5l5 5 5-5M4 20h16",exit:"M10 4H4v16h6m0-8h11m-4-4l4 4-4 4",eye:`M2 12q10-14 20 0-10 14-20 0z${M(12,12,2.5)}`,feather:"M4 21L16 8M7 17.5C5 9 12 3 21 3q0 6-4 9h-3l1.5 2q-3 4-8.5 3.5z",first:"M18 5l-7 7 7 7M6 5v14",flag:"M5 21V4h14l-3 4.5 3 4.5H5",flask:"M8 3h8m-6 0v6L4 20h16L14 9V3M7 15h10",forward:"M9 5l7 7-7 7",frame:"M3 3h18v18H3zM8 8h8v8H8zM3 3l5 5m13-5l-5 5M3 21l5-5m13 5l-5-5",gavel:"M13 3l8 8-4 4-8-8zM13 11l-9 9m9 1h8",grave:"M6 20V9a6 6 0 0 1 12 0v11M3 20.5h18M9.5 10h5m-5 4h5",heart:"M12 20C0 12 3 4 8 4.5q3 .3 4 3.5 1-3.2 4-3.5c5-.5 8 7.5-4 15.5z",help:`${M(12,12,9.5)}M9 9.5a3 3 0 1 1 4.5 2.5Q12 13 12 14m0 3v.1`,hourglass:"M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18",house:"M3 11l9-8 9 8M6 9v12h12V9m-8 12v-6h4v6",key:`${M(8,16,4.5)}M11.5 12.5L20 4m-4 4l3 3`,knife:"M21 3L9 15l3 3q9-6 9-15zM10 17l-5 4-2-2 5-5",last:"M6 5l7 7-7 7M18 5v14",leaf:"M4 21L15 9M7 17C3 8 11 3 21 3c0 10-5 18-14 14zM11 13.5h4",lens:`${M(10,10,6.5)}M15 15l6 6`,lock:"M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",log:"M5 3h14v18H5zM9 8h6m-6 4h6m-6 4h3",mask:"M4 4q8 3 16 0v8q0 7-8 10-8-3-8-10zM8 10h2m4 0h2m-7 5q3 3 6 0",menu:"M4 6h16M4 12h16M4 18h16",minus:"M5 12h14",moon:"M20 14A8.5 8.5 0 1 1 10 3.5 7 7 0 0 0 20 14z",pause:"M8 5v14m8-14v14",paw:"M12 12q3 0 6 6 0 4-6 2-6 2-6-2 3-6 6-6zM3 9.5q3 0 3 3.5-3 0-3-3.5zm18 0q-3 0-3 3.5 3 0 3-3.5zM8.5 3q3 2 1 5.5Q6 7 8.5 3zm7 0q-3 2-1 5.5Q18 7 15.5 3z",pen:"M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",people:`${M(9,8,3.5)}M2 20q1-6 7-6t7 6M16 4.5q5 3.5 0 7m3 3q3 1.5 3 5.5`,phone:"M7 2h10v20H7zM11 18h2",play:"M7 4l13 8-13 8z",plus:"M12 5v14M5 12h14",send:"M3 11l18-8-7 18-3-7zM11 14l10-11",share:"M12 15V3M8 7l4-4 4 4M7 11H4v10h16V11h-3",shield:"M12 3l8 3v6q0 6-8 10-8-4-8-10V6z",shuffle:"M3 7h4l9 10h5m-3-3l3 3-3 3M3 17h4l9-10h5m-3-3l3 3-3 3",sliders:"M4 7h16M4 17h16M9 4v6m6 4v6",speaker:"M3 9h4l5-5v16l-5-5H3zM16 9q2.5 3 0 6M19 6q4.5 6 0 12",star:"M12 3l2.7 6 6.3.6-4.8 4.4 1.4 6.5-5.6-3.4-5.6 3.4 1.4-6.5L3 9.6 9.3 9z",steps:"M7 3q4 2 2 10H5Q3 5 7 3zM6 17h2M17 7q4 2 2 10h-4q-2-8 2-10zM16 21h2",sun:`${M(12,12,4)}M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5`,target:`${M(12,12,7)}M12 2v6m0 8v6M2 12h6m8 0h6`,trash:"M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",tv:"M3 5h18v12H3zM8 21h8",up:"M5 15l7-7 7 7",wall:"M3 5h18v14H3zM3 12h18M9 5v7m6 0v7"},$=e=>l`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${Ve[e]} /></svg>`;var[V,U]=["#201b26","#fff"],Yo=[["#ffd23f",V,"M14 1L4 14h6l-1 9 11-14h-7z"],["#6a3fb5",U,"M12 22C-4 11 4-2 12 6c8-8 16 5 0 16z"],["#5fd4c4",V,`M1 12q8-11 16-2l6-5v14l-6-5q-8 9-16-2z${M(7,11,1.4)}`],["#b3206b",U,"M3 2l6 5h6l6-5v13q-1 7-9 7t-9-7zM7 12v3h3v-3zm7 0v3h3v-3z"],["#ff9d47",V,"M12 1l2 2q5 2 5 11l3 5H2l3-5q0-9 5-11zM9 20h6q0 3-3 3t-3-3z"],["#1d6b3c",U,"M12 1l6 8h-3l7 10h-8v4h-4v-4H2L9 9H6z"],["#9cc9ff",V,"M1 13C2-2 22-2 23 13h-9.5v7c0 5-8 4-8 0h3q1 1.5 2 0v-7z"],["#7a4a21",U,"M2 5h21v10h-5q-1 6-8 6t-8-8zm16 3v4h2.5V8z"],["#ffb3d1",V,"M12 10Q8 0 1 3q0 8 5 10-5 8 1 9 4-1 5-6 1 5 5 6 6-1 1-9 5-2 5-10-7-3-11 7z"],["#233a8f",U,"M13 1l8 14h-8zM11 5v10H4zM1 17h22l-4 6H5z"],["#b5e04a",V,"M12 7C1 2-1 16 8 23l4-1 4 1c9-7 7-21-4-16zm0-1q0-5 5-5 0 5-5 5z"],["#3b3a45",U,"M8 4l14-3v16a4 4 0 1 1-3-4V7l-8 2v10a4 4 0 1 1-3-4z"],["#cdb4ff",V,"M6 3h12l5 7-11 13L1 10z"],["#0b6e75",U,"M12 1q8 10 8 14a8 8 0 0 1-16 0q0-4 8-14z"],["#ff8577",V,`M1 14C1-2 23-2 23 14h-8l1 9H8l1-9z${M(8,9,2)}${M(15,7,2)}`],["#66660f",U,"M3 2h4v3h3V2h4v3h3V2h4v7l-3 2 2 12h-6v-6h-4v6H4l2-12-3-2z"],["#d9d9de",V,"M6 20a5 5 0 0 1-1-10c1-9 13-8 14 0a5 5 0 0 1-1 10z"],["#a8430a",U,"M12 1q2 0 2 8l9 6v2l-9-2v4l3 4-5-1-5 1 3-4v-4l-9 2v-2l9-6q0-8 2-8z"],["#8fe3a0",V,"M1 5l9 4h4l9-4v14l-9-4h-4l-9 4z"],["#5c1a3d",U,"M3 2h18q0 10-7.5 12v6H18v3H6v-3h4.5v-6Q3 12 3 2z"]],Ue=e=>Yo[e%Yo.length];function lr(e){let[t,o]=Ue(e);return`--player: ${t}; --on-player: ${o}`}var ot=e=>l`<span class="mark-of" data-number=${e+1} .style=${lr(e)} aria-hidden="true"
    ><svg viewBox="0 0 24 24"><path d=${Ue(e)[2]} /></svg
  ></span>`,Xo=(e,t)=>l`<span class="player">${ot(e)}<bdi>${t}</bdi></span>`,L=({names:e},t)=>Xo(t,e[t]),tn=917760,en=/\u2068\u2060([\u{e0100}-\u{e01ef}])([^\u2069]*)\u2069/u,We=(e,t)=>`⁨⁠${String.fromCodePoint(tn+e)}${t}⁩`,C=({names:e},t)=>We(t,e[t]);function nt({players:e},t,o){let n=e.findIndex(s=>s.id===t);return n<0?o:We(n,o)}function I({players:e},t){let o=e.findIndex(n=>n.name===t);return o<0?t:We(o,t)}function f(e){return typeof e!="string"?e:e.split(en).map((t,o,n)=>o%3===0?t:o%3===1?Xo(Number(t.codePointAt(0))-tn,n[o+1]):"")}var St=e=>e.replace(new RegExp(en,"gu"),"$2");var st=e=>new URL(e,import.meta.url).href;var on=new Map,De=e=>e==="tab"?sessionStorage:localStorage;function x(e,t,o="browser"){try{return JSON.parse(De(o).getItem(`turncoat.${e}`)??"null")??t}catch{return on.get(e)??t}}function S(e,t,o="browser"){try{t===null?De(o).removeItem(`turncoat.${e}`):De(o).setItem(`turncoat.${e}`,JSON.stringify(t))}catch{on.set(e,t)}}var nn=JSON.parse(document.getElementById("first-messages")?.textContent??""),Ct=Object.keys(nn),B=rn(),sn=nn[B];document.documentElement.lang=B;var Rt={},Ke="",rt="";function rn(){let e=o=>o.toLowerCase().split("-")[0];return[x("language",""),...navigator.languages].map(o=>Ct.find(n=>n===o)??Ct.find(n=>e(n)===e(o))).find(Boolean)??"en"}var cr=(e,t)=>st(`${e}locales/${t}.json`),Ge=async(e,t)=>(await fetch(cr(e,t))).json();async function an(e,t){Rt[e]??={messages:await Ge(`games/${e}/`,B),worded:t}}async function Ft(){let e=rn(),t=Object.entries(Rt).map(async([o,n])=>{n.messages=await Ge(`games/${o}/`,e)});[sn]=await Promise.all([Ge("",e),...t]),B=e,document.documentElement.lang=e}function Vt(e,t=""){[Ke,rt]=[e,t]}function ln(e){let t=Rt[Ke]?.messages??{};return t[`${rt}:${e}`]??t[e]??sn[e]}var R=e=>ln(e)!==void 0,K=e=>R(e)?i(e):"",ut=e=>e.charAt(0).toUpperCase()+e.slice(1).replaceAll("_"," "),Je=e=>new Intl.ListFormat(B).format(e.map(cn)),cn=e=>/[\u0590-\u08ff]/.test(e)?`⁨${e}⁩`:e;function i(e,t={}){let o=ln(e);return o===void 0?(Rt[Ke]?.worded!==!1&&console.error(`No message for ${e}`),ut(e.slice(e.lastIndexOf(".")+1))):((typeof o=="string"?o:o[new Intl.PluralRules(B).select(Number(t.count))]??o.other)??e).replace(/\{(\w+)\}/g,(s,r)=>{let a=t[r];return a===void 0&&console.error(`No {${r}} for ${e}`),Array.isArray(a)?Je(a):cn(String(a))})}var Qe=document.getElementById("app"),mn=()=>h,un=()=>h,z=null,Ze="",pn=0,Ye=!1,Ut="";function Wt(e){mn=e,scrollTo(0,0),z=null,Bt(),y()}function Xe(e){un=e}function y(e=""){Ut=e||Ut,Ye||queueMicrotask(pr),Ye=!0}function pr(){Ye=!1;let e=document.activeElement,t=l`<div role="alert">${Ze&&l`<p class="toast">${f(Ze)}</p>`}</div>`;Zo(l`${mn()}${hr(t)}${z?h:t}`,Qe);let o=Qe.querySelector("dialog");z&&!o.open&&o.showModal(),!z&&o.open&&o.close();let n=document.activeElement,s=n===document.body?e!==n:n?.matches(":disabled"),r=Ut||s&&(z?"#sheet-title":"[data-focus]");r&&Qe.querySelector(r)?.focus({preventScroll:!0}),Ut=""}var hr=e=>l`
  <dialog
    class="sheet ${z?.kind??""}"
    aria-labelledby="sheet-title"
    @close=${t=>{t.target.open||w()}}
    @click=${t=>{t.target===t.currentTarget&&w()}}
  >
    ${z&&l`
        ${un()}
        <div class="sheet-head">
          <h2 id="sheet-title" tabindex="-1">${f(z.title())}</h2>
          ${P("close",i("close"),w)}
        </div>
        <div class="sheet-body" tabindex="0" role="group" aria-labelledby="sheet-title">
          ${z.body()}
        </div>
        ${e}
      `}
  </dialog>
`;function _(e){z=e,Po(),y("#sheet-title")}function w(){z=null,y()}function J(e,t,o={}){let n=()=>{w(),t()};_({kind:"confirm-sheet",title:()=>i(`${e}.ask`,o),body:()=>l`
      <p>${f(i(`${e}.why`,o))}</p>
      <div class="row">
        <button @click=${w}>${i("cancel")}</button>
        <button class="primary" @click=${n}><span>${f(i(e,o))}</span></button>
      </div>
    `})}function H(e){Ze=e,clearTimeout(pn),e&&(pn=setTimeout(()=>H(""),5e3)),y()}function dt(e){let t=Object.assign(document.createElement("p"),{textContent:St(e)});document.getElementById("announcer")?.append(t),setTimeout(()=>t.remove(),15e3)}var P=(e,t,o)=>l`
  <button type="button" class="plain square" aria-label=${t} title=${t} @click=${o}>
    ${$(e)}
  </button>
`,F=e=>t=>{t.preventDefault();let o=t.target,n=[...new FormData(o)].map(([s,r])=>[s,String(r).trim()]);e(Object.fromEntries(n),o,t.submitter?.getAttribute("value")??"")},ft=e=>e.target,hn=new Map,$t=(...e)=>Promise.all(e.map(t=>{let o=st(t),n=hn.get(o)??new Promise((s,r)=>{let a={rel:"stylesheet",href:o,onload:s,onerror:r};document.head.append(Object.assign(document.createElement("link"),a))});return hn.set(o,n),n}));var dn=e=>addEventListener("popstate",t=>{jo(t)?z?w():history.back():e()});function fn(e){history.pushState(null,"",e),dispatchEvent(new PopStateEvent("popstate"))}function $n(e){let[t,o]=e.trim().replace(/^#/,"").split("#"),n=t.split("?")[0].split("/").filter(Boolean).pop()??"";return`/r/${encodeURIComponent(n)}${o?`#${o}`:""}`}function ya(e,{name:t,neutral:o},{preset:n,changes:s},r){let a=o?.theme===r?o.links:{},p=t in a?{theme:null}:{},c=Object.entries({game:a[t]??t,preset:n,...s,...p}).filter(([,m])=>m!==null).map(([m,u])=>[a[m]??m,mr(u)]);return`${e}/?${new URLSearchParams(c)}`}var mr=e=>typeof e=="object"?Object.entries(e??{}).map(t=>t.join(".")).join("-"):String(e);function gn({type:e,enum:t,minimum:o=0,maximum:n=1/0,properties:s},r){if(t)return t.find(c=>c===r);if(e==="boolean")return[!0,!1].find(c=>String(c)===r);if(!s)return/^\d+$/.test(r)&&o<=+r&&+r<=n?+r:void 0;let p=(r?r.split("-"):[]).map(c=>c.split(".")).map(([c,m=""])=>[c,s[c]&&gn(s[c],m)]);return p.some(([,c])=>c===void 0)?void 0:Object.fromEntries(p)}var ur=/^utm_|clid$/,dr=()=>[...new URLSearchParams(location.search)].map(e=>e.map(t=>t.trim().toLowerCase())).filter(([e])=>!ur.test(e));function ba(e){let{game:t,...o}=Object.fromEntries(dr()),n=Object.entries(e.neutral?.links??{}),s=c=>n.find(([,m])=>m===c)?.[0]??c;if(s(t)!==e.name)return null;let r=new Map(e.options),a={preset:null,changes:t===e.name?{}:{theme:e.neutral?.theme}},p=[];for(let[c,m]of Object.entries(o)){let[u,d]=s(c).split("."),v=d?r.get(u)?.properties?.[d]:r.get(u),g=v&&gn(v,m);c==="preset"&&e.presets.includes(m)?a.preset=m:g===void 0?p.push(`${c}=${m}`):a.changes[s(c)]=g}return{setup:a,mistyped:p}}var yn=!1;function bn(){H(i("status.lost")),setTimeout(()=>fetch("/healthz").then(()=>location.reload(),bn),3e3)}var q=e=>e.catch(t=>(console.warn(t),yn||bn(),yn=!0,new Promise(()=>{})));var wn=matchMedia("(prefers-color-scheme: dark)");function At(){let e=x("scheme","device"),t=wn.matches?"dark":"light";document.documentElement.dataset.scheme=e==="device"?t:e}wn.addEventListener("change",At);var vn=()=>Array.from(crypto.getRandomValues(new Uint8Array(16)),e=>e.toString(16).padStart(2,"0")).join("");function xn(e){let t=x(e,"")||vn();return S(e,t),t}var to=()=>xn("spectator");function kn(e){let t=JSON.stringify(e),o=x("order",{wanted:"",key:""},"tab"),n=o.wanted===t?o.key:vn();return S("order",{wanted:t,key:n},"tab"),n}var eo=()=>S("order",null,"tab"),Q=e=>e.toLowerCase().replace(/%..|[^a-z0-9]/g,""),Z=e=>x(`seat.${Q(e)}`,""),oo=e=>xn(`offer.${Q(e)}`),Dt=e=>x(`offer.${Q(e)}`,"");function Mn(e,t){S(`seat.${Q(e)}`,t),S(`offer.${Q(e)}`,null),S("room",e)}function _n(e,t){Z(e)===t&&(S(`seat.${Q(e)}`,null),Q(x("room",""))===Q(e)&&S("room",null))}var fr=({hidden:e,type:t,properties:o,enum:n})=>!e&&(t==="integer"||t==="boolean"||o||n);function $r({schema:e,...t}){let{properties:o}=e.$defs[e.$ref.split("/").pop()],n=Object.entries(o).filter(([,s])=>fr(s));for(let[,s]of n)s.group??="rules";return{...t,options:n}}var gr=JSON.parse(document.getElementById("games")?.textContent??"").map($r),Ot=e=>gr.find(t=>t.name===e),no=(e,t)=>st(`games/${e}/${t}`);function so({name:e,web:t},o=""){let n=[`poster-${o}.svg`,"poster.svg"].find(s=>t.includes(s));return n?no(e,n):st("icon.svg")}var Sn=(e,t="")=>l`<img class="picture" src=${so(e,t)} alt="" />`,Ha=({name:e},t,o)=>`${t&&`${t}:`}${e}.${o}`,ro=({neutral:e},t)=>e?.theme===t,io=({name:e,neutral:t})=>t&&(t.only||x(`neutral.${e}`,!1))?t.theme:"",An=(e,t)=>e.neutral&&S(`neutral.${e.name}`,ro(e,t));function yr(e,{preset:t,changes:o}){let{theme:n,...s}=o,r=io(e);return{preset:t,changes:e.neutral?r?{...s,theme:r}:s:o}}var ao=({variants:e},{preset:t})=>Object.keys(e).find(o=>e[o]===t)??"",br=({name:e,suggested_preset:t})=>x(`setup.${e}`,{preset:t,changes:{}}),On=(e,t)=>S(`setup.${e}`,t);function Ia(e,t=""){let o=br(e),n=e.variants[t]??e.suggested_preset;return yr(e,ao(e,o)===t?o:{preset:n,changes:{}})}var lo=e=>e.map(([t,o])=>jt`<path class=${t} d=${o} />`);function zn(e,t,o){let n=s=>`${(e+o*Math.cos(s*Math.PI/16)).toFixed(1)} ${(t+o*Math.sin(s*Math.PI/16)).toFixed(1)}`;return Array.from({length:16},(s,r)=>`M${e} ${t}L${n(2*r)} ${n(2*r+1)}z`).join("")}var Gt=(e,t="none")=>[[e,"M10 101c1-17 10-25 29-30h22c19 5 28 13 29 30z"],["p-shade","M43 60h14v14l-7 6-7-6z"],["p-paper","M39 71l11 27 11-27-4-3-7 9-7-9z"],[t,"M50 77l3.5 4-1.5 3 2 9-4 6-4-6 2-9-1.5-3z"],["p-dim","M39 71l-7 9 6 3-3 3 15 15v-3zM61 71l7 9-6 3 3 3-15 15v-3z"]],Kt=[["p-skin",M(34,47,3)],["p-skin","M34 40c0-12 7-19 16-19s16 7 16 19v8c0 11-8 19-16 19s-16-8-16-19z"],["p-shade","M50 21c9 0 16 7 16 19v8c0 11-8 19-16 19V54h-4l4-12z"],["p-shade",M(66,47,3)]],Jt={frank:[["p-ink",M(42,45,1.9)+M(58,45,1.9)],["l-ink","M45 58.5q5 3.5 10 0"]],sly:[["p-ink","M37.5 43l9 2q-6 5-9-2zM62.5 43l-9 2q6 5 9-2z"],["l-ink","M45 60q7 1 11-3"]],stern:[["p-ink",M(42,46,1.7)+M(58,46,1.7)],["l-ink","M38 41.5l8 2m16-2l-8 2M45 60h10"]],glasses:[["l-ink",`${M(42,45,5)}${M(58,45,5)}M47 44.5h6M46 59q4 2 8 0`],["p-ink",M(42,45,1.5)+M(58,45,1.5)]],shades:[["p-ink","M34 41h32v3h-2q0 7-6 7t-7-7h-2q-1 7-7 7t-6-7h-2z"],["l-ink","M45 60h10"]],masked:[["p-ink","M33 40h34v8q-9 5-17-1-8 6-17 1z"],["p-paper","M38 43l8 1.5q-5 4-8-1.5zM62 43l-8 1.5q5 4 8-1.5z"],["l-ink","M45 60q6 1 10-2"]]},qn={fedora:(e,t)=>[[e,"M33 33l3-19q7-4 14 0 7-4 14 0l3 19q10-1 16-4-3 11-33 11T17 33q8 1 16 0z"],[t,"M33.9 27q16 3 32.2 0l.9 6q-17 3-34 0z"]],bowler:(e,t)=>[[e,"M33 33c0-26 34-26 34 0h8q-1 5-25 5t-25-5z"],[t,"M33.4 28.5h33.2l.4 4.5H33z"]],topper:(e,t)=>[[e,"M35 32L32 5h36l-3 27h11q-2 6-26 6t-26-6z"],[t,"M34.2 25h31.6l-.8 7H35z"]],cap:(e,t)=>[[e,"M32 36c-9-12 4-20 20-19s25 10 16 19z"],[t,"M30 38q20-10 40 0-20 3-40 0z"]],bob:(e,t)=>[[e,"M50 17c-22 0-23 22-23 42q5 5 12 2-5-9-3-21 14-1 21-10 2 7 7 10 2 12-3 21 7 3 12-2c0-20-1-42-23-42z"],[t,M(66,28,4.5)]],bells:(e,t)=>[[e,"M33 37C32 26 26 22 16 28c4-16 20-16 27-6 0-8 3-13 7-16 4 3 7 8 7 16 7-10 23-10 27 6-10-6-16-2-17 9q-17-6-34 0z"],[t,M(16,30,4)+M(84,30,4)+M(50,7,4)]],hood:(e,t)=>[[e,"M50 8C28 16 22 44 24 72l26 12-6-19q-9-5-9-19 2-12 15-16 13 4 15 16 0 14-9 19L50 84l26-12C78 44 72 16 50 8z"],[t,M(50,82,3.5)]]},Qt=(e,t="")=>l`
  <svg class="portrait" viewBox="0 0 100 100" aria-hidden="true">
    ${lo([["p-ground","M0 0h100v100H0z"],["p-ray",zn(50,48,80)],...e])}
    ${t&&jt`<g class="badge" transform="translate(71 71) scale(.85)">
        ${lo([["p-paper l-edge",M(12,12,16)],["l-ink l-bold",Ve[t]]])}
      </g>`}
  </svg>
`,zt=()=>Qt([...Gt("p-blue","p-ink"),["p-red","M61 71c19 5 28 13 29 30H50v-3z"],...Kt,...Jt.sly,["p-red","M37 72l-9-17 22 24v19z"],["p-blue","M63 72l9-17-22 24v19z"],...qn.fedora("p-ink","p-paper")]);var T=(e,t)=>JSON.stringify(e)===JSON.stringify(t),co=(e,t)=>l`
  <button
    id="confirm"
    class="primary"
    ?disabled=${!e.chosen||e.sending}
    @click=${()=>e.play(e.chosen)}
  >
    <span>${e.sending?i("sending"):f(t)}</span>
  </button>
`,po=(e,t,o,n="")=>l`
  <button class="choice ${n}" aria-pressed=${T(t,e.chosen)} @click=${()=>e.choose(t)}>
    ${f(o)}
  </button>
`;function Tn(e,t,o,{chosen:n,choose:s}){let r=a=>l`<label>
    <input
      type="radio"
      name="pick"
      value=${JSON.stringify(a)}
      .checked=${T(a,n)}
      @change=${()=>s(a)}
    />${f(o(a))}
  </label>`;return l`<div class="picks" role="radiogroup" aria-label=${e}>${t.map(r)}</div>`}var En=(e,t)=>l`
  <div class="sheet-foot stack">
    <button class="primary" ?disabled=${!t}>
      <span>${e}${t?l`: ${f(t)}`:h}</span>
    </button>
  </div>
`;function ho(e,t,o,n){if(!t.length)return l`<p class="note">${i(e.paused?"status.paused":"refusal.too_late")}</p>`;let s=t.length===1&&!e.chosen,r=s?t[0]:t.find(a=>T(a,e.chosen));return l`
    <form class="stack" @submit=${F(()=>r&&e.play(r))}>
      ${s?h:Tn(n,t,o,e)}
      ${En(n,r&&o(r))}
    </form>
  `}var wr=/(^|_)(seat|target|player)s?$|^living$/,vr=["type","step","phase","awaited","outcome","options","role","roles"];function Nn(e,t,o){return e===null?"–":typeof e=="boolean"?e?"✓":"✗":typeof e=="number"?wr.test(o)&&e in t?C({names:t},e):String(e):Array.isArray(e)?e.map(n=>Nn(n,t,o)).join(", ")||"–":typeof e=="object"?`(${qt(e,t)})`:ut(String(e))}var Ln=(e,t,o=vr)=>Object.entries(e??{}).filter(([n])=>!o.includes(n)).map(([n,s])=>[ut(n),Nn(s,t,n)]);function qt(e,t){let o=Ln(e,t,["type","outcome"]).map(n=>n.join(": "));return[...e.type?[ut(e.type)]:[],...o].join(" · ")}var mo=(e,t)=>l`
  <dl class="plain-data">
    ${Ln(e,t).map(([o,n])=>l`<div><dt>${o}</dt><dd>${f(n)}</dd></div>`)}
  </dl>
`,xr=({names:e},t,o)=>t.map(n=>po(o,n,qt(n,e)));function Hn({private_facts:e}){let t=(o,{names:n})=>{let s=e.includes(o.type);return{text:qt(o,n),icon:s?"eye":"log",secret:s}};return{board:({board:o,names:n})=>mo(o,n),status:({board:o})=>ut(o.phase),seat:({board:o},n)=>({out:o.living?.includes(n)===!1,tags:[]}),target:()=>{},closed:()=>{},action(o,n){let s=()=>n.open(i("plain.claim"),(a,p)=>ho(p,a.claims,c=>qt(c,a.names),i("plain.confirm"))),r=n.chosen?`: ${qt(n.chosen,o.names)}`:"";return{body:l`
          ${o.moves.length?l`<div class="plain-moves">${xr(o,o.moves,n)}</div>
                  ${co(n,i("plain.confirm")+r)}`:h}
          ${o.claims.length?l`<button class="small" @click=${s}>${i("plain.claim")}</button>`:h}
        `}},card(o){let n=mo(o.secrets,o.names);return{role:o.secrets.role??"",knowledge:n}},roles:({reveal:o})=>o?.roles??[],tell:t,result:()=>({}),narrate:({board:o})=>o.phase==="night"?{night:"forest"}:{},history:(o,n)=>n,recap:()=>null,claim:(o,n)=>({topic:"",content:t(o,n).text}),hidden:({reveal:o,names:n})=>mo(o,n),whispers:!0,privateBoxes:()=>1,portrait:()=>Qt([...Gt("p-slate","p-tone"),...Kt,...Jt.frank]),side:o=>o,theme:()=>"",headlines:[]}}async function kr(e){let[t,o]=[no(e,"game.js"),`failed.${e}`];try{let{game:n}=await import(t);return S(o,null),n}catch(n){if(console.error(n),x(o,"")===t)return{};throw S(o,t),n}}function Mr(e,t){let o={...e,...t},n=(r,a)=>(...p)=>{try{return r.apply(o,p.map(s))}catch(c){return console.error(c),Object.assign(o,e),y(),a(...p)}},s=r=>typeof r?.open!="function"?r:{...r,open:(p,c,m)=>r.open(p,n(c,w),m)};for(let[r,a]of Object.entries(e)){let p=Reflect.get(o,r);typeof a=="function"&&p!==a&&Reflect.set(o,r,n(p,a))}return o}var In={};function uo(e){return S("played",e),In[e]??=_r(e),In[e]}function Bn(){let e=x("played","");Ot(e)&&uo(e)}async function _r(e){let t=Ot(e),[o]=await q(Promise.all([t.web.includes("game.js")?kr(e):{},t.web.includes("game.css")&&$t(`games/${e}/game.css`),an(e,t.web.includes("locales"))])),n=Mr(Hn(t),o),s=Object.assign({},...t.options.map(([,r])=>r.properties));return{...t,play:n,side:r=>s[r]?.side??n.side(r),theme:r=>t.neutral?.only?t.neutral.theme:n.theme(r)}}function Pn({judged:e},t){let o=JSON.stringify(t);return e?.find(({claim:n})=>JSON.stringify(n)===o)}var jn=({play:e},t,{truth:o})=>o?f(e.claim(o,t).content):i("claim.unseen"),Cn=(e,t,o)=>o.honest?l`<span class="ruling">${i("claim.true")}</span>`:l`<span class="ruling false">${i("claim.lie")}</span>
        <span class="beside">${i("claim.truth")}: ${jn(e,t,o)}</span>`;function Rn(e,t){let o=t.judged??[],n=o.filter(({honest:p})=>!p),s=e.play.roles(t),r=p=>{let{topic:c,content:m}=e.play.claim(p.claim,t),u=s[p.seat],d=[...t.stoodIn.keys()].some(g=>T(g,p.claim)),v=[C(t,p.seat)];return l`
      <li class="lie tone-${u?e.side(u):"plain"}">
        <p>${L(t,p.seat)} <b>${u&&i(`${e.name}.role.${u}`)}</b></p>
        <p class="hint">${f(c)}</p>
        ${d?l`<p class="hint">${f(i("stood_in",{names:v}))}</p>`:h}
        <dl>
          <div class="said"><dt>${i("claim.said")}</dt><dd>${f(m)}</dd></div>
          <div><dt>${i("claim.truth")}</dt><dd>${jn(e,t,p)}</dd></div>
        </dl>
      </li>
    `};if(!o.length)return h;let a={lies:n.length,claims:o.length};return l`
    <section class="chapter">
      <h2>${n.length?i("ending.lies",a):i("ending.no_lies")}</h2>
      <ul class="lies">${n.map(r)}</ul>
    </section>
  `}var Fn=(e,t=[])=>t.map(({fact:o,seats:n})=>[e[o],n]);function Sr(e,t,o){let n=[e.play.tell(o,t)??[]].flat(),s=t.stoodIn.get(o)?.map(a=>C(t,a));if(!s)return n;let r=n.find(a=>!a.heading);return n.map(a=>a===r?{...a,text:`${a.text} (${i("stood_in",{names:s})})`}:a)}var W=(e,t,o=t.log)=>o.flatMap(n=>Sr(e,t,n).map(s=>{if(!s.claim)return s;let r=Pn(t,n);return{...s,more:r?Cn(e,t,r):i("claim.unverified")}})),it=(e,t="")=>l`
  <ul class="lines ${t}">
    ${e.map(({text:o,more:n,icon:s,tone:r="plain",heading:a,secret:p})=>l`
        <li class="tone-${r} ${a?"heading":""} ${p?"secret":""}">
          ${$(s)}<span>${f(o)} ${n}</span>
        </li>
      `)}
  </ul>
`;function Vn(e){let t=[[]];for(let o of e)o.heading&&t.unshift([]),(o.chapter?t[t.length-1-o.chapter]:t[0])?.push(o);return t}var Un=e=>e.some(t=>!t.heading),Ar=e=>[...e.filter(t=>t.heading),...e.filter(t=>!t.heading).reverse()];function Wn(e,t,o=!1){let n=W(e,t).filter(r=>r.heading||(t.reveal||!r.secret)&&!(o&&r.aside)),s=Vn(n).filter((r,a)=>a===0||Un(r)).flatMap(r=>o?Ar(r):r);return s.length?it(s):l`<p class="hint">${i("history.empty")}</p>`}function Dn(e,t){let o=W(e,t).filter(s=>s.heading||s.secret),n=Vn(o).filter(Un).flat();return l`
    <details class="seen" open ?hidden=${!n.length}>
      <summary>${i("card.seen")}</summary>
      ${it(n)}
    </details>
  `}var Gn=e=>l`
  <section class="panel wide-only past">
    <h2 id="past">${i("history")}</h2>
    <div class="scroll" tabindex="0" role="group" aria-labelledby="past">${e}</div>
  </section>
`;function Kn({name:e,play:t},o){let{outcome:n}=o.board;if(!n)return h;let s=o.reveal?t.roles(o):[],r=[...new Set(n.winners.flatMap(a=>s[a]??[]))];return l`
    <div class="verdict tone-${n.winner}">
      <div class="victors">
        ${r.slice(0,3).map(a=>t.portrait(a,o.options))}
      </div>
      <div>
        <h2>${i(`${e}.winner.${n.winner}`)}</h2>
        <p>${i(`${e}.reason.${n.reason}`)}</p>
      </div>
    </div>
  `}document.addEventListener("visibilitychange",()=>{document.hidden&&z?.kind==="card-sheet"&&Tt&&w()});var Tt=!1;function gt(e,{faceUp:t=!0}={}){Tt=t,_({kind:"card-sheet",title:()=>i(Tt?"card":"card.dealt"),body:()=>Tt?zr(e):Or()})}function Or(){let e=()=>{Tt=!0,y("#role")};return l`
    <p>${i("card.private")}</p>
    <button class="card-back" @click=${e}>
      <span class="medal">${zt()}</span>${i("card.turn")}
    </button>
  `}function zr({scene:e,game:t,turn:o}){if(!e?.secrets)return h;let{role:n,knowledge:s,side:r=t.side(n)}=t.play.card(e,o);return l`
    <div class="card-face" data-role=${n}>
      ${t.play.portrait(n,e.options)}
      <div>
        <h3 id="role" tabindex="-1">${i(n?`${t.name}.role.${n}`:"card")}</h3>
        <p>${K(`${t.name}.goal.${r}`)}</p>
      </div>
    </div>
    <p>${K(`${t.name}.role.${n}.about`)}</p>
    ${s} ${Dn(t,e)}
    <button class="primary" @click=${w}>${i("card.hide")}</button>
  `}var at;function fo(){try{return(!at||at.state==="closed")&&(at=new AudioContext),at.resume().catch(()=>{}),at}catch{return}}var Jn=()=>x("sound",!1)&&fo();function Qn(){!window.speechSynthesis||speechSynthesis.speaking||speechSynthesis.pending||(speechSynthesis.speak(new SpeechSynthesisUtterance("")),speechSynthesis.cancel())}function Zn(e){x("sound",!1)&&at?.state==="running"&&e(at)}function Yn(e){x("vibration",!1)&&navigator.vibrate?.(e)}var $o=()=>"share"in navigator;async function Xn(e){try{return await navigator.share?.({url:e}),$o()}catch(t){return["AbortError","InvalidStateError"].includes(t.name)}}function ts(e){let t,o=!1,n=()=>t?.release().catch(()=>{});async function s(){o||document.hidden||t&&!t.released||(o=!0,t=await navigator.wakeLock?.request("screen").catch(()=>{}),o=!1,e.aborted&&n())}addEventListener("click",s,{signal:e}),document.addEventListener("visibilitychange",s,{signal:e}),e.addEventListener("abort",n),s()}var Zt=(e,t)=>t.map((o,n)=>[.5+n*e,o,.2]),qr={turn:[[0,587,.12],[.14,880,.12]],notice:Zt(.18,[440,440]),rise:Zt(.12,[392,494,587]),fall:Zt(.2,[330,311,220]),fanfare:Zt(.15,[392,523,659,784,659,784]),knell:[196,466,590,823].map(e=>[.5,e,.5,"sine"]),shot:[61,173,419,947].map(e=>[.5,e,.05,"sawtooth"])},Yt=e=>Zn(t=>{for(let[o,n,s,r="triangle"]of qr[e]){let a=t.currentTime+o,p=new GainNode(t,{gain:.2});p.gain.setTargetAtTime(0,a,s);let c=new OscillatorNode(t,{frequency:n,type:r});c.connect(p).connect(t.destination),c.start(a),c.stop(a+7*s)}});function te(e,{key:t,seats:o},n=0){let s=o.map(a=>a in e.names?C(e,a):"?"),r=i(`phrase.${t}`,Object.fromEntries([...s,...Array(n).fill("…")].entries()));return n?r.replace(/…[.。]$/,"…"):r}function es({game:e,state:t},o,n){let s=t.prompt?.channels??[];return o.seat===null||o.board.outcome?[]:n===s.includes("table")?[]:n&&e.play.seat(o,o.seat).out?[]:e.phrases.filter(({key:r,channels:a})=>R(`phrase.${r}`)&&a.some(p=>p!=="table"===n))}function Xt({talk:e},t,o){if(e.phrasing[t]=o,!o&&t==="sheet"&&e.inPassing)return w();y(`${t==="sheet"?"dialog":".talk"} ${o?".phrasing h3":".phrases button"}`)}function Tr(e,t,o,n,s){let r=e.state.prompt?.channels.find(a=>o.channels.includes(a)&&a!=="table"===s);r&&e.send({type:"say",phrase:n,channel:r,deal:e.room.deal}),Xt(e,t,null),s&&(e.talk.whispering[t]=!1,t==="sheet"&&w())}function go(e,t,o){let{scene:n}=e;return n?es(e,n,t).map(({key:s,seats:r})=>l`
      <button class="small" data-phrase=${s} @click=${()=>o({key:s,seats:[]})}>
        ${K(`phrase.${s}.short`)||te(n,{key:s,seats:[]},r)}
      </button>
    `):[]}function os(e,t,o){let n=go(e,o,s=>Xt(e,t,s));return n.length?l`<div class="phrases">${n}</div>`:h}function ns(e,t,o){let[{scene:n,game:s},r]=[e,e.talk.phrasing[t]],a=n&&es(e,n,o).find(({key:d})=>d===r?.key);if(!n||!r||!a)return null;let p=a.seats-r.seats.length,c=d=>d.length<a.seats?Xt(e,t,{...r,seats:d}):Tr(e,t,a,{...r,seats:d},o),m=d=>l`
    <button class="small" data-names=${d} @click=${()=>c([...r.seats,d])}>
      ${L(n,d)}
    </button>
  `,u=[...n.names.keys()].filter(d=>d!==n.seat&&!s.play.seat(n,d).out);return l`
    <div class="phrasing">
      <div>
        <h3 tabindex="-1">${f(te(n,r,p))}</h3>
        <button class="small" @click=${()=>Xt(e,t,null)}>${i("cancel")}</button>
      </div>
      <p class="hint">${i(o?"chat.team_only":"chat.no_move")}</p>
      ${p?l`<div class="named">${u.map(m)}</div>`:l`<button class="primary" @click=${()=>c([])}>${i("chat.send")}</button>`}
    </div>
  `}var D=({speech:e})=>(e.channel??"table")==="table",ee=class{whispering={panel:!1,sheet:!1};phrasing={panel:null,sheet:null};inPassing=!1;#t=x("talk",{owner:"",deal:-1,drafts:{table:""},read:{table:{count:0},private:{count:0}}},"tab");#o;#e;constructor(t){this.#e=t}get drafts(){return this.#t.drafts}updated(){let{room:t,state:o}=this.#e,n=this.#t,s=`${t.name} ${o.you.player}`;(n.owner!==s||n.deal!==t.deal)&&(n.drafts={table:n.owner===s?n.drafts.table:""},Object.assign(n,{owner:s,deal:t.deal}),this.markRead("table"),this.markRead("private"));let r=o.prompt?.channels;T(r,this.#o)||(this.whispering={panel:!1,sheet:!1},this.phrasing={panel:null,sheet:null},this.inPassing=!1),this.#o=r;for(let a of r??[])n.drafts[a]??="";this.#n()}write(t,o){this.drafts[t]=o,this.#n();for(let n of document.querySelectorAll("input"))n.dataset.channel===t&&n.value!==o&&(n.value=o)}takeBack({text:t,channel:o="table",deal:n}){!t||(n??this.#t.deal)!==this.#t.deal||this.write(o,`${t} ${this.drafts[o]??""}`.trim())}lines(t){return this.#e.state.chat.filter(o=>D(o)===(t==="table"))}markRead(t){let o=this.lines(t),n={count:o.length,last:o.at(-1)};T(n,this.#t.read[t])||(this.#t.read[t]=n,this.#n())}unread(t){let[o,{count:n,last:s}]=[this.lines(t),this.#t.read[t]],r=p=>T(p,s),a=r(o[n-1])?n:o.findLastIndex(r)+1;return o.slice(a).filter(({name:p})=>p!==this.#e.me?.name).length}#n(){S("talk",this.#t,"tab")}};var Er=500,yo=({scene:e},{text:t="",phrase:o})=>e&&o&&R(`phrase.${o.key}`)?te(e,o):t,ss=(e,t)=>St(yo(e,t.speech));function bo(e,t){let{seat:o,name:n,speech:s}=t,{scene:r,room:a}=e,p=r&&o!==null&&r.names[o]===n;return l`
    <bdi class="speaker">${p?L(r,o):f(a&&o===null?I(a,n):n)}</bdi>
    ${D(t)?h:l`<span class="tag tone-you">${i(`chat.channel.${s.channel}`)}</span>`}
    <bdi>${s.phrase?f(yo(e,s)):s.text}</bdi>
  `}function rs(e){let t=e.talk.unread("table");return t?l`<span class="count" role="img" aria-label=${i("chat.unread",{count:t})}>${t}</span>`:h}function Nr(e,t){let{talk:o,room:n}=e,s=F(({text:r})=>{let a=t==="table"?null:n.deal;r&&e.send({type:"say",text:r,channel:t,deal:a})&&o.write(t,"")});return l`
    <form class="say" @submit=${s}>
      <input
        name="text"
        data-channel=${t}
        value=${o.drafts[t]}
        maxlength=${Er}
        autocomplete="off"
        enterkeyhint="send"
        aria-label=${i("chat.message")}
        placeholder=${i(`chat.to.${t}`)}
        @input=${r=>o.write(t,ft(r).value)}
      />
      <button class="primary square" aria-label=${i("chat.send")}>${$("send")}</button>
    </form>
  `}function Lr({game:e,scene:t},o,n){return!o||!t?n?h:l`<p class="hint">${i("chat.closed")}</p>`:Array.from({length:e.play.privateBoxes(t)-n},(s,r)=>l`<div class="alone">
      <p class="hint">${n+r?h:i("chat.alone")}</p>
      <span class="button primary square" aria-hidden="true">${$("send")}</span>
    </div>`)}function is(e,t){let{talk:o,state:n,session:s}=e,r=e.game.play.whispers&&n.secrets!==null,a=r&&o.whispering[t],p=a?"private":"table",c=(b="table")=>b!=="table"===a,m=n.prompt?.channels??(e.me?["table"]:[]),u=e.me?.muted?[]:m.filter(c),d=o.lines(p),v=s.unanswered.flatMap(b=>b.type==="say"&&c(b.channel)?[St(yo(e,b))]:[]),g=ns(e,t,a);if(g)return g;(t==="sheet"||document.getElementById("talk")?.offsetParent)&&o.markRead(p);let k=b=>l`
    <button
      class="choice small"
      aria-pressed=${b===a}
      @click=${()=>{o.whispering[t]=b,y()}}
    >
      ${$(b?"lock":"people")}${i(b?"chat.private":"chat.table")}
      ${b?h:rs(e)}
    </button>
  `,A=Object.keys(o.drafts).map(b=>u.includes(b)?Nr(e,b):h);return l`
    ${r?l`<div class="row">${k(!1)}${k(!0)}</div>`:h}
    <div class="messages" tabindex="0" role="group" aria-label=${i("chat.messages")}>
      <div>
        ${d.map(b=>l`<p>${bo(e,b)}</p>`)}
        ${v.map(b=>l`<p class="hint">${i("sending")} <bdi>${b}</bdi></p>`)}
        ${d.length||v.length?h:l`<p class="hint">${i("chat.empty")}</p>`}
      </div>
    </div>
    ${os(e,t,a)} ${A}
    ${e.me?.muted?l`<p class="hint">${i("refusal.muted")}</p>`:Lr(e,a,u.length)}
  `}var oe=e=>l`
  <section class="panel wide-only talk" aria-labelledby="talk">
    <h2 id="talk">${i("chat")}</h2>
    ${is(e,"panel")}
  </section>
`;function ne(e,t=!1,o=null){e.talk.whispering.sheet=t,e.talk.phrasing.sheet=o,e.talk.inPassing=o!==null,_({kind:"chat-sheet",title:()=>i("chat"),body:()=>is(e,"sheet")})}function as(e){let t=!e.state.prompt?.channels.includes("table"),o=go(e,t,n=>ne(e,t,n));return o.length?l`
    <div class="phrase-bar narrow-only" role="group" aria-labelledby="phrase-bar">
      <b id="phrase-bar">${i("chat.say")}</b>
      <div>${o}</div>
    </div>
  `:h}var se=e=>l`
  <button class="narrow-only" @click=${()=>ne(e)}>
    ${$("chat")}${i("chat")}${rs(e)}
  </button>
`;function wo({room:e,state:t}){let o=e.handover??e.last_handover;if(!o)return"";let{kind:n,result:s}=o,a={name:nt(e,o.player,o.name),newcomer:o.newcomer??"",heir:I(e,o.heir??"")};return s?i(`handover.${s==="carried"?`carried.${n}`:s}`,a):n==="return"&&t.you.asking?i("handover.returning",a):i(`handover.${n==="remove"?"bot":n}`,a)}function ls(e){let t=e.room.handover,o=wo(e);if(!t)return o&&l`<div class="banner">${$("people")}<p>${f(o)}</p></div>`;let n=(performance.now()-e.session.received.room)/1e3,s=t.seconds===null?i("handover.votes",{count:t.agreed.length,needed:t.needed}):i("handover.countdown",{count:Math.max(0,Math.ceil(t.seconds-n))});return l`
    <div class="banner handover">
      ${$("people")}
      <p>${f(o)} <b>${s}</b></p>
      <div class="row">${Hr(e,t)}</div>
    </div>
  `}function Hr(e,t){let o=(r,a,p=h)=>l`
    <button
      class="choice"
      aria-pressed=${p}
      @click=${()=>e.send({type:"answer_handover",agree:a,player:e.room.handover?.player})}
    >
      ${i(r)}
    </button>
  `,{player:n,asking:s}=e.state.you;return s?o("handover.withdraw",!1):n===t.player?o(t.kind==="host"?"handover.keep_hosting":"handover.keep",!1):n===null||!t.voters.includes(n)?h:[o("handover.agree",!0,t.agreed.includes(n)),o("handover.refuse",!1,t.refused.includes(n))]}var cs=e=>_({title:()=>i("refusal.too_few_voters"),body:()=>l`
      <p>${i("way_on.voters")}</p>
      <p>${i(e?"way_on.seat":"way_on.vote")}</p>
      <p>${i("way_on.host")}</p>
    `});function yt(e,t){return e.room.host===null?h:l`<button class=${t} @click=${async()=>(await q(import("./lazy-room-asking.js"))).askToReturn(e)}>
    ${t==="item"?$("key"):h}${i("return")}
  </button>`}var ps=async e=>(await q(import("./lazy-room-asking.js"))).askForSeat(e);var re=class{#t;#o=new AbortController;#e="";#n="";#s="";constructor(t){this.#t=t;let{signal:o}=this.#o;addEventListener("click",Jn,{signal:o}),ts(o)}close(){this.#o.abort()}refresh(){let t=this.#t;if(!t.ready)return;let{scene:o,room:n,me:s,session:r}=t,a=s!==void 0&&n.handover?.player===s.id,p=o?.awaited&&!r.ended?`step ${o.board.step}`:"",c=a?"seat":p,m=`${i(`${n.game}.name`)} · ${n.name}`;document.title=c?`● ${i("cue.turn")} · ${m}`:m,c&&c!==this.#e&&(dt(i("cue.turn")),Yt("turn"),Yn([90,60,90])),this.#e=c}updated({reset:t,log:o=[],chat:n=[]}){let s=this.#t,{scene:r,game:a,room:p}=s;if(!t){for(let d of r?W(a,r,o):[])d.secret||dt(d.text);for(let d of n.filter(D))dt(`${d.name}: ${ss(s,d)}`)}let c=r?.board.outcome,m=c?i(`${a.name}.winner.${c.winner}`):r?a.play.status(r):i("lobby.players",{count:p.players.length}),u=wo(s);m!==this.#n&&dt(m),u&&u!==this.#s&&dt(u),this.#n=m,this.#s=u,this.refresh()}};var ie=class{wanted=new Map;objections=new Map;#t=[];#o;#e;constructor(t){this.#e=t}get changes(){return this.#s([...this.wanted]).setup.changes}change(t,o){this.wanted.set(t,o),this.objections.delete(t),this.#t.push(()=>this.#s([...this.wanted])),this.carryOn()}replace(t,o=this.#e.room.game){this.forget(),this.#t.push(()=>({game:o,setup:t,changes:[]})),this.carryOn()}forget(){this.wanted.clear(),this.objections.clear(),this.#t=[]}refused(t){return this.#o&&(this.#o.why=t),!!this.#o?.changes.length}carryOn(){this.#e.session.unanswered.some(({type:t})=>t==="configure")||(this.#o&&this.#n(this.#o),this.#o=this.#t.shift()?.(),this.#o&&this.#e.send({type:"configure",game:this.#o.game,setup:this.#o.setup}))}#n({changes:t,why:o}){let{room:n}=this.#e,s=t.filter(([r,a])=>this.wanted.has(r)&&this.wanted.get(r)===a);for(let[r]of s)if(o)t.length===1?this.objections.set(r,o):this.#t.push(()=>this.#s([...this.wanted].filter(([a])=>a===r)));else for(let a of[this.wanted,this.objections])a.delete(r);!o&&n.away_host===null&&On(n.game,n.setup)}#s(t){let{game:o,setup:n}=this.#e.room,s=Object.entries({...n.changes,...Object.fromEntries(t)}),r=Object.fromEntries(s.filter(([,a])=>a!==void 0));return{game:o,setup:{preset:n.preset,changes:r},changes:t}}};var ae=(e,t)=>l`
  <header class="bar">
    <a class="mark" href="/" aria-label=${i("home")}>${zt()}</a>
    <h1 tabindex="-1">${e}</h1>
    ${t}
  </header>
`,Et=(e,t=h)=>l`
  <main class="notice">
    <div class="medal">${zt()}</div>
    <h1 tabindex="-1" data-focus>${f(e)}</h1>
    ${t}
  </main>
`,us="",Ir=F(({room:e})=>{us=e,fn($n(e))}),ds=()=>l`
  <form class="finder" @submit=${Ir}>
    <label class="field">
      <span>${i("home.room")}</span>
      <input name="room" value=${us} required autocomplete="off" autocapitalize="none" spellcheck="false" />
    </label>
    <button>${i("home.join")}</button>
  </form>
`,fs=()=>l`<a class="button plain" href="/">${i("home")}</a>`,N=(e,t,o)=>l`<button class="item" @click=${o}>${$(t)}<span>${f(e)}</span></button>`,le=(e=x("name",""))=>l`
  <label class="field">
    <span>${i("name.label")}</span>
    <input
      name="name"
      required
      autocomplete="nickname"
      spellcheck="false"
      .value=${e}
      @input=${t=>{let o=ft(t);o.setCustomValidity([...o.value.trim()].length>24?i("refusal.bad_name"):""),S("name",o.value)}}
    />
  </label>
`;function Br(e){let t=new Intl.DisplayNames([e],{type:"language"}).of(e)??e;return t[0].toLocaleUpperCase(e)+t.slice(1)}var hs=(e,t,o,n)=>l`
  <label class="setting">
    <span>${i(`settings.${e}`)}</span>
    <select
      name=${e}
      @change=${async s=>{S(e,ft(s).value),await n(),y()}}
    >
      ${o.map(([s,r])=>l`<option value=${s} .selected=${s===t}>${r}</option>`)}
    </select>
  </label>
`,ms=e=>l`
  <label class="setting">
    <span>${i(`settings.${e}`)}</span>
    <input
      type="checkbox"
      name=${e}
      .checked=${x(e,!1)}
      @change=${t=>S(e,ft(t).checked)}
    />
  </label>
`,Pr=()=>B==="en"?h:l`<p class="hint">${i("settings.translated")}</p>`,ce=()=>_({title:()=>i("settings"),body:()=>l`
      ${hs("language",B,Ct.map(e=>[e,Br(e)]),()=>q(Ft()))}
      ${Pr()}
      ${hs("scheme",x("scheme","device"),["device","light","dark"].map(e=>[e,i(`settings.scheme.${e}`)]),At)}
      ${ms("sound")} ${"vibrate"in navigator?ms("vibration"):h}
    `});function $s(e){let t=F(({name:o})=>{w(),e.send({type:"rename",name:o})});_({title:()=>i("rename"),body:()=>l`
      <form class="stack" @submit=${t}>
        ${le(e.me?.name)}
        <button class="primary">${i("done")}</button>
      </form>
    `})}function gs(e){let t=({id:o,name:n})=>l`<button class="item" @click=${()=>{w(),e.send({type:"let_back",player:o})}}>${i("host.let_back",{name:n})}</button>`;_({title:()=>i("host.barred"),body:()=>e.room.barred.map(t)})}function vo(e,t=i("invite.copy")){let o=s=>{let r=s.target.closest(".copyable");getSelection()?.selectAllChildren(r?.querySelector("code")),H(i(document.execCommand("copy")?"invite.copied":"invite.selected"))},n=async s=>await Xn(e)||o(s);return l`
    <div class="copyable">
      <code>${e.match(/[A-Z\d]*[^A-Z/]*\/?/g)?.map(s=>l`${s}<wbr />`)}</code>
      <div class="row">
        <button type="button" class="small" @click=${o}>${$("copy")}${t}</button>
        ${$o()?l`<button type="button" class="small" @click=${n}>
                ${$("share")}${i("invite.share")}
              </button>`:h}
      </div>
    </div>
  `}var xo=e=>l`<img class="qr" src=${e} alt=${i("invite.qr")} />`,ko=({name:e})=>e.replace(/([a-z](?=[A-Z])|^[A-Z\d]{3})|-/g,"$1 "),jr=e=>e.local_only?l`<p class="note">${i("invite.local")}</p>`:h;function Cr({link:e}){let{protocol:t,port:o}=new URL(e);if(t==="https:"||!o)return h;let n=a=>l`<div class="copyable"><code>${a}</code></div>`,s=()=>l`
    <p>${i("invite.far.tunnel")}</p>
    ${n(`tailscale funnel ${o}`)}
    ${n(`cloudflared tunnel --url http://127.0.0.1:${o}`)}
    <p>${i("invite.far.serve")}</p>
    ${n(`turncoat serve --port ${o} --trusted-proxy 127.0.0.1 --public-url https://…`)}
    <p class="hint">${i("invite.far.more",{file:"docs/friends-on-a-call.md"})}</p>
  `;return l`<button class="plain small" @click=${()=>_({title:()=>i("invite.far"),body:s})}>${i("invite.far")}</button>`}var pe=e=>l`
  <div class="invitation">
    ${xo(`/qr/${e.name}.svg`)}
    <div>
      <p class="eyebrow">${i(e.locked?"invite.locked":"invite.scan")}</p>
      <p class="room-name">${ko(e)}</p>
    </div>
    ${vo(e.link)}
  </div>
  ${jr(e)} ${Cr(e)}
`;var Rr=10,Fr=({text:e,icon:t,tone:o="plain",minor:n})=>l`
  <span class="tag tone-${o} ${n?"minor":""}" title=${n?e:h}>
    ${t?$(t):h}<span>${f(e)}</span>
  </span>
`,he=(e,t)=>l`
  <span class="plate">
    <bdi class="name">${e}</bdi>
    <span class="tags marks-only">${t.map(Fr)}</span>
  </span>
`,Mo=(e,t,o)=>l`${t?ot(e-1):l`<span class="token">${e}</span>`}${he(t,o)}`;function bs({name:e,play:t,side:o},n,s,r){let a=n.reveal?t.roles(n):[],{awaited:p,outcome:c}=n.board,m=(g,k)=>{let{out:A,tags:b}=t.seat(n,k),O=a[k],Y=O?o(O):"plain",E=r?t.target(n,k):void 0,j=E!==void 0&&T(E,r?.chosen)&&r?.tapped===k,lt=c?.winners.includes(k),ct=l`
      ${ot(k)} ${O?t.portrait(O,n.options):h}
      ${he(g,[...O?[{text:i(`${e}.role.${O}`),tone:Y}]:[],...b,...s(k)])}
      ${p.includes(k)?ys("hourglass",i("player.awaited")):h}
      ${lt?ys("crown",i("player.won")):h}
      ${j?l`<span class="corner">${$("check")}</span>`:h}
    `,pt=r&&!E?t.closed(n,k):void 0,or=(E||pt!==void 0)&&!A,nr=()=>pt?H(pt):r?.choose(null,k),Io=`seat tone-${Y} ${or?"offered":""} ${A?"out":""} ${lt?"won":""}`;return l`<li data-seat=${k}>
      ${E?l`<button class=${Io} aria-pressed=${j} @click=${()=>r?.choose(E,k)}>
              ${ct}
            </button>`:l`<div class=${Io} @click=${pt===void 0?h:nr}>
              ${ct}${pt?l`<span class="unseen">${f(pt)}</span>`:h}
            </div>`}
    </li>`},u=g=>g.length<=Rr,v=n.names.length>10?!n.reveal&&n.names.every(u)?"many crowded":"many":"";return l`
    <ol class="seats ${v} ${n.reveal?"revealed":""}" aria-label=${i("players")}>
      ${n.names.map(m)}
    </ol>
  `}var ys=(e,t)=>l`<span class="corner" role="img" aria-label=${t} title=${t}>${$(e)}</span>`,Vr=e=>e.length?l`<ul class="known">${e.map(({name:t,role:o})=>l`<li><bdi>${f(t)}</bdi> ${o}</li>`)}</ul>`:h;function Ur(e,t){let{room:o,me:n,hosting:s}=e;if(o.host===null&&!s)return[];let{id:r,bot:a,muted:p}=t,c=nt(o,r,t.name),m=o.stage==="playing",u=t!==n,d=o.away_host??o.host,v=t.here&&!a&&r!==d,g=s&&u&&(r!==d||!n),k=n||!t.here,A=(j,lt,ct)=>N(i(j,{name:c}),lt,()=>{w(),e.send(ct)}),b=(j,lt,ct)=>N(i(j,{name:c}),lt,()=>J(j,()=>e.send(ct),{name:c})),O=j=>({type:j,player:r}),Y=j=>({type:"call_vote",kind:j,player:r}),E=[];return m&&u&&!a&&!t.stand_in&&k&&E.push(s&&!t.here?A("host.stand_in","bot",O("stand_in")):b("vote.stand_in","bot",Y("stand_in"))),s&&!a&&(u||p)&&E.push(A(p?"host.unmute":"host.mute","chat",{type:"mute",player:r,muted:!p})),v&&E.push(!n||n.id===d?b("host.make_host","house",O("make_host")):b("vote.host","house",Y("host"))),m&&u&&!a&&k&&E.push(g&&!t.here?b("host.replace","trash",O("remove")):b("host.unseat","trash",Y("remove"))),!m&&g&&E.push((a?A:b)("host.remove","trash",O("remove"))),E}function ws(e,t){let o=Ur(e,t);if(!o.length)return null;let n=e.room.stage==="playing"?l`<p class="hint">${i("host.newcomer")}</p>`:h,s=()=>_({title:()=>nt(e.room,t.id,t.name),body:()=>[o,n]});return P("dots",i("host.manage",{name:t.name}),s)}function vs(e){let t=({id:o,name:n,tv:s})=>{let r=n||i(s?"spectators.tv":"spectators.unnamed",{number:o}),a=()=>e.send({type:"remove_spectator",spectator:o});return l`<li>${he(r,[])}${P("trash",i("host.remove",{name:r}),a)}</li>`};return l`
    <p class="hint">${i("spectators.help")}</p>
    <ul class="roster">${[...e.state.spectators].reverse().map(t)}</ul>
  `}function _o({room:e,me:t},o){let n=e.stage!=="lobby";return[[o===t,{text:i("player.you"),tone:"you"}],[o.id===e.host&&!(n&&o===t),{text:i("player.host"),icon:"house",minor:n}],[o.bot,{text:o.kind??i("player.bot"),icon:"bot",minor:n}],[o.stand_in,{text:i("player.stand_in"),icon:"bot"}],[o.muted,{text:i("player.muted"),icon:"ban",minor:n}],[me(o),{text:i("player.away"),icon:"away",tone:"alert"}]].filter(([r])=>r).map(([,r])=>r)}var me=e=>!e.here&&!e.bot&&!e.stand_in;function ue(e,{managed:t=!!e.me||e.hosting}={}){let{players:o,stage:n}=e.room,s=e.hosting&&n==="lobby"&&o.length>1,r=(p,c)=>{let m=(p+(c==="up"?o.length-1:1))%o.length;return P(c,i(`host.${c}`,{name:o[p].name}),()=>{let u=o.map(({id:d})=>d);u.splice(m,0,...u.splice(p,1)),e.send({type:"arrange",order:u}),y(`.roster li:nth-child(${m+1}) button:nth-of-type(${c==="up"?1:2})`)})},a=(p,c)=>l`
    ${s?[r(c,"up"),r(c,"down")]:h}
    ${ws(e,p)??l`<span class="square"></span>`}
  `;return l`
    <ol class="roster">
      ${o.map((p,c)=>l`
          <li>
            ${Mo(c+1,p.name,[..._o(e,p),...So(p)])}
            ${t?a(p,c):h}
          </li>
        `)}
      ${Array.from({length:e.game.players[0]-o.length},(p,c)=>l`<li class="vacant" aria-hidden="true">${Mo(o.length+c+1,"",[])}</li>`)}
    </ol>
    ${xs(e.room.bots?.filter(({name:p})=>o.some(({kind:c})=>c===p)))}
  `}var xs=(e=[])=>e.map(({name:t,endpoint:o})=>o?l`<p>${i("lobby.model",{name:t,endpoint:o})}</p>`:h),So=({wins:e})=>e?[{text:i("player.wins",{count:e}),icon:"star"}]:[];function ks(e){let{bots:t=[]}=e.room;if(!t.length)return e.send({type:"add_bot"});let o=(n,s)=>N(n,"bot",()=>{w(),e.send({type:"add_bot",kind:s})});_({title:()=>i("host.which_bot"),body:()=>l`
      ${o(i("host.standard_bot"),null)} ${t.map(({name:n})=>o(n,n))}
      ${xs(t)}
    `})}function de(e){let{closed:t}=e.room;return t?l`<p class="hint">${i(`refusal.${t}`)}</p>`:l`<button class="primary" @click=${()=>{e.watching=!1,y()}}>${i("door.join")}</button>`}var Ao=({room:{replay:e}})=>e&&l`<a class="button small" href="/replay/${e}" target="_blank">${i("replay")}</a>`;function Ms(e){let{room:t,game:o}=e,n=t.last_game;if(n?.game!==o.name)return h;let s=(r,a)=>l`
    <li class="tone-${o.side(r)}">
      ${o.play.portrait(r,t.options)}
      <span>${L({names:n.players},a)} <b>${i(`${o.name}.role.${r}`)}</b></span>
    </li>
  `;return l`
    <section class="panel last-game">
      <div class="panel-head"><h2>${i("lobby.last_game")}</h2>${e.tv?h:Ao(e)}</div>
      <ul>${n.roles.map(s)}</ul>
    </section>
  `}function bt(e,{code:t,text:o,values:n}){if(!R(`problem.${t}`))return o;let s=Object.entries(n).map(([r,a])=>{let p=`${e}.role.${a}`;return[r,R(p)?i(p):a]});return i(`problem.${t}`,Object.fromEntries(s))}function Wr(e){let[t,o]=e%60?[e,"second"]:[e/60,"minute"];return new Intl.NumberFormat(B,{style:"unit",unit:o}).format(t)}function Dr(e,t,o){return t.enum?i(`${e}.choice.${o}`):t.type==="boolean"?i(o?"setup.on":"setup.off"):t.group==="timers"?o?Wr(Number(o)):i("setup.off"):String(o)}var Gr=({room:e,game:t})=>e.setup.preset??t.presets[0];function _s(e,t){let[o,n]=t.split(".");return i(n?`${e}.role.${n}`:`${e}.option.${o}`)}var Kr=({room:e,houseRules:t})=>[...t.objections].map(([o,n])=>l`<p class="note">${i("setup.refused",{rule:_s(e.game,o),why:n})}</p>`);function fe({room:e}){let t=Object.entries(e.side_wins).sort(([,o],[,n])=>n-o);return t.length?l`<dl class="summary side-wins">
    ${t.map(([o,n])=>l`<div><dt>${i(`${e.game}.winner.${o}`)}</dt><dd>${n}×</dd></div>`)}
  </dl>`:h}function $e(e){let{name:t,options:o,play:n}=e.game,s=e.room.options??{},r=o.filter(([m,u])=>m in s&&u.type!=="object"&&(s[m]!==u.default||n.headlines.includes(m))),a=(m,u)=>l`<div><dt>${m}</dt><dd>${u}</dd></div>`,p=o.some(([m,u])=>u.properties&&m in e.room.setup.changes),c=Object.keys(e.room.setup.changes).filter(m=>m.includes("."));return l`
    ${Kr(e)}
    <dl class="summary">
      ${a(i("setup.preset"),i(p?"setup.own":`${t}.preset.${Gr(e)}`))}
      ${c.length&&!p?a(i("setup.fixed"),Je(c.map(m=>_s(t,m)))):h}
      ${r.map(([m,u])=>a(i(`${t}.option.${m}`),Dr(t,u,s[m])))}
    </dl>
    <p class="hint">${i("lobby.recorded")}</p>
  `}var Jr=2;function ge(e){let t=()=>e.send({type:"start"}),o=e.room.players.filter(me).map(({name:s})=>I(e.room,s)),n=e.room.host===null?"lobby.start_without":"lobby.start_away";o.length?J(n,t,{names:o}):t()}var Ss=({room:e},t)=>e.idle.includes(t)?[{text:i("player.idle"),icon:"hourglass",tone:"alert"}]:[];function Qr({room:e,game:t},o){let{awaited:n}=o.board,s=r=>n.length?n.includes(r):!t.play.seat(o,r).out;return e.players.filter((r,a)=>me(r)&&s(a))}function As(e,t){if(!e.hosting||t.awaited)return h;let o=Qr(e,t),n=a=>({id:p,name:c})=>l`<button class=${a} @click=${()=>{w(),e.send({type:"stand_in",player:p})}}>
        ${$("bot")}<span>${f(i("host.stand_in",{name:nt(e.room,p,c)}))}</span>
      </button>`;if(o.length<=Jr)return o.map(n("small"));let s=()=>i("host.stand_ins",{number:o.length});return l`<button class="small" @click=${()=>_({title:s,body:()=>o.map(n("item"))})}>${$("bot")}${s()}</button>`}function Os(e,t){let{games:o,problem:n}=e.room,s=t.board.outcome?.winners.includes(t.seat??-1)?"won":"lost",r=e.me?"next":"over",a=e.room.players.slice(t.names.length).map(({name:p})=>I(e.room,p));return l`
    <div class="action-head">
      <h2 id="status" tabindex="-1" data-focus>
        ${i(`ending.${t.seat===null?r:s}`)}
      </h2>
      <p class="hint">${i("ending.games",{count:o})}</p>
    </div>
    ${a.length?l`<p class="hint">${f(i("ending.newcomers",{names:a}))}</p>`:h}
    ${e.mayStart?h:l`<p class="hint">${i("ending.waiting")}</p>`}
    ${n?l`<p class="hint">${bt(e.room.game,n)}</p>`:h}
    <div class="row">
      ${Ao(e)}
      ${e.me||e.room.host===null?h:de(e)}
      ${e.hosting?l`<button class="small" @click=${()=>e.send({type:"end"})}>
              ${i("ending.lobby")}
            </button>`:h}
      ${e.mayStart?l`<button class="primary" @click=${()=>ge(e)}>
              ${i("ending.again")}
            </button>`:h}
    </div>
  `}function Zr(e,t){let o=e.play.recap(t),n=i(t.board.outcome?.winners.length?"ending.how":"ending.how.draw");return o?l`<section class="chapter"><h2>${n}</h2>${o}</section>`:h}var zs=(e,t)=>[Zr(e,t),Rn(e,t)];var Yr=.3,Xr=6,qs=new WeakMap,ti=e=>e.scrollHeight>e.clientHeight||e.scrollWidth>e.clientWidth;function ei(e){let t=[e.textContent,e.clientWidth,e.clientHeight,document.fonts.status].join();if(qs.get(e)===t)return;qs.set(e,t);let o=r=>(e.style.setProperty("--fit",String(r)),!ti(e));if(o(1))return;let[n,s]=[Yr,1];for(let r=0;r<Xr;r++){let a=(n+s)/2;o(a)?n=a:s=a}o(n)}function Ts(e,t,o=0){let n=e.getBoundingClientRect().bottom+o;return[...e.querySelectorAll(t)].filter(s=>s.getBoundingClientRect().bottom>n)}function oi(e){let t="li, tr, .latest > p, caption",o=Ts(e,t);for(let n of e.querySelectorAll(t))n.toggleAttribute("data-trimmed",o.includes(n))}var Nt=0;function Lt(){for(let o of document.querySelectorAll(".fit"))ei(o);for(let o of document.querySelectorAll(".trim"))oi(o);let e=document.querySelector(".scene"),t=e?Ts(e,".seat .name",2).length:0;t!==Nt&&y(),Nt=t}var Es=()=>{requestAnimationFrame(Lt)};addEventListener("resize",Lt);document.fonts.addEventListener("loadingdone",Lt);function Ns(e,t,o){let n=e.play.result(o,t),s=n?ye(e,t,[o]):[];if(!s.length)return null;let[{icon:r,tone:a="plain"}]=s;return{icon:r,tone:a,text:s.map(({text:p})=>p).join(" "),...n}}var ye=(e,t,o)=>W(e,t,o).filter(n=>!n.secret&&!n.heading&&!n.aside),Oo=(e,t,o)=>o.flatMap(n=>Ns(e,t,n)??[]);function Ls({name:e},{board:{outcome:t}}){if(!t)return[];let{winner:o,reason:n,winners:s}=t,[r,a]=[i(`${e}.winner.${o}`),i(`${e}.reason.${n}`)],p=s.length?[{label:i("player.won"),seats:s}]:[];return[{title:r,text:a,icon:"crown",tone:o,sound:"fanfare",camps:p}]}function be(e,t){let o=t.log.findLastIndex(s=>Ns(e,t,s)),n=[];for(let s=o;s>=0&&(!n.length||n[0].follows);s--)n.unshift(...Oo(e,t,[t.log[s]]));return{chain:n,since:ye(e,t,t.log.slice(o+1))}}var ni=(e,t)=>e%2?[t,h]:[h,t];function si(e,t,o){let n=({label:s,seats:r})=>l`
    <li>
      <b>${f(s)}</b>
      ${r.map((a,p)=>l`<span class=${o?"voter":"voter marks-only"} .style="--nth: ${p}">${L(e,a)}</span>`)}
    </li>
  `;return l`<ul class="camps">${t.map(n)}</ul>`}function ri({game:e},t,{subjects:o=[],icon:n}){let s=({seat:r,role:a,fallen:p})=>l`
    <span class="figure ${p?"fallen":""} ${a?`tone-${e.side(a)}`:""}">
      ${a?e.play.portrait(a,t.options):$(n)}${ot(r)}
    </span>
  `;return l`<div class="figures" aria-hidden="true">
    ${o.length?o.map(s):l`<span class="figure">${$(n)}</span>`}
  </div>`}var Hs=(e,t,o,n=!1)=>l`
  <div class="result tone-${o.tone}">
    <div class="rays"></div>
    ${ri(e,t,o)}
    <div class="words">
      ${o.title?l`<strong>${o.title}</strong>`:h}
      <p>${f(o.text)}</p>
      ${o.camps?.length?si(t,o.camps,n):h}
    </div>
  </div>
`;function Is(e,t){let{queue:o,count:n,next:s}=e.stage;if(!o.length)return h;let r=Hs(e,t,o[0],!!e.tv);return ni(n,l`<div class="moment fit" aria-hidden="true" @click=${s}>${r}</div>`)}function Bs(e,t){let{chain:o}=be(e.game,t);if(!o.length)return h;let n=l`${$("card")}${i("headline.card")}`,s=t.secrets?l`<button class="look small" @click=${e.turn.showCard}>${n}</button>`:l`<p class="look">${n}</p>`;return l`
    <section class="headline" aria-label=${i("headline")}>
      ${o.map(r=>Hs(e,t,r))}
      ${o.some(({card:r})=>r)?s:h}
    </section>
  `}function zo({game:{play:e},turn:t},o){let n=o.seat===null?null:e.action(o,t);return{title:f(n?.title??e.status(o)),body:n?.body}}function Ps(e){let t=e.ready&&!e.tv?e.scene:null;return!t||t.board.outcome?h:l`
    <div class="reminder ${t.awaited?"pressing":""}" @click=${w}>
      ${$(t.awaited?"hourglass":"dots")}
      <p>${zo(e,t).title}</p>
      ${qo(e)}
    </div>
  `}function qo({state:{timer:e},room:t,session:o}){if(!e)return h;let n=t.paused?0:(performance.now()-o.received.timer)/1e3,s=Math.max(0,Math.ceil(e.seconds-n));return l`
    <div class="countdown ${s<=10?"urgent":""}" role="timer" aria-label=${i("timer")}>
      <progress max=${e.limit} value=${s} aria-hidden="true"></progress>
      ${$("clock")}${Math.floor(s/60)}:${String(s%60).padStart(2,"0")}
    </div>
  `}var[ii,ai]=[5,4e3],li=4,Ht={replay:"",chart:null};async function ci(e){for(let t=0;t<ii&&e===Ht;t++){try{let o=await fetch(`/api/replays/${e.replay}/suspicion`);if(o.status===200&&(e.chart=await o.json()),o.status<429)return y()}catch{}await new Promise(o=>setTimeout(o,ai*2**t))}}var we=e=>new Intl.NumberFormat(B,{style:"percent"}).format(e/100);function pi(e,t,{levels:o,turning_point:n}){if(!n)return h;let s={...t,log:[...n.before,...n.during]},r=W(e,s,n.before).findLast(g=>g.heading),a=W(e,s,n.during).filter(g=>!g.heading&&!g.aside),[p,c]=[o[n.phase],o[n.phase+1]],m=c.map((g,k)=>g===null?0:Math.abs(g-(p[k]??g))),u=m.indexOf(Math.max(...m)),d=g=>Number(String(g.text).includes(C(t,u))),v=[...a].sort((g,k)=>d(g)-d(k)).slice(-li);return l`
    <div class="turning-point">
      <h3>${i("suspicion.turning_point")}</h3>
      ${r?l`<p class="hint">${f(r.text)}</p>`:h}
      ${a.length?it(a.filter(g=>v.includes(g))):h}
      <p>${L(t,u)} ${we(p[u]??0)} → <b>${we(c[u]??0)}</b></p>
    </div>
  `}function hi(e,t,{levels:o,turning_point:n},s,r){let a=o.map(v=>v[s]).filter(v=>v!==null);if(!a.length)return h;let p=e.play.roles(t)[s],c=`M0 ${100-a[0]}${a.map((v,g)=>`L${g} ${100-v}`).join("")}h1`,[m,u,d]=[a[0],a[a.length-1],Math.max(...a)].map(we);return l`
    <li class="tone-${p?e.side(p):"plain"} ${s===t.seat?"own":""}">
      <div>${L(t,s)} <small>${p&&i(`${e.name}.role.${p}`)}</small></div>
      <svg
        viewBox="0 0 ${o.length} 100"
        preserveAspectRatio="none"
        role="img"
        aria-label=${i("suspicion.course",{first:m,last:u,peak:d})}
      >
        <path class="area" d="${c}V100H0z" />
        <path class="turn" d=${n?`M${n.phase+.5} 0V100`:h} />
        <path class="now" d=${r<o.length?`M${r} 0V100`:h} />
        <path class="line" d=${c} />
      </svg>
      <b>${we(a[Math.min(r,a.length-1)])}</b>
    </li>
  `}function js(e,t,o,n=1/0){if(!o)return h;o!==Ht.replay&&(Ht={replay:o,chart:null},ci(Ht));let{chart:s}=Ht;return!s||s.levels.length<2?h:l`
    <section class="chapter suspicion">
      <h2>${i("suspicion")}</h2>
      <p class="hint">${i("suspicion.about")}</p>
      <ul class="courses">${t.names.map((r,a)=>hi(e,t,s,a,n))}</ul>
      ${pi(e,t,s)}
    </section>
  `}var mi=4,ui=(e,t)=>bs(e.game,t,o=>{let n=e.room.players[o],s=t.board.outcome?So(n):Ss(e,o);return[..._o(e,n),...s]},e.turn);function Cs(e,t){let{game:o}=e,n=t.board.outcome!==null,s=()=>{let c=e.scene;return c&&o.play.history(c,Wn(o,c))},r=()=>_({title:()=>i("history"),body:s}),a=t.names.some((c,m)=>o.play.target(t,m)),p=l`<div class="board">${o.play.board(t)}</div>`;return Es(),l`
    <main class="table">
      <div class="play">
        <div class="arena">
          <div
            class="scene ${a?"picking":""}"
            tabindex="0"
            role="group"
            aria-label=${i("board")}
            @scroll=${Lt}
          >
            ${n?Kn(o,t):[Bs(e,t),p]}
            <div class="company">
              ${ui(e,t)}
              ${n?[[fe(e),zs(o,t),js(o,t,e.room.replay)],p,o.play.hidden(t)]:h}
            </div>
          </div>
          <p class="more" aria-hidden="true" ?hidden=${n||!Nt}>
            ${$("down")}${i("players.more",{count:Nt})}
          </p>
          ${Is(e,t)}
        </div>
        ${n?h:[fi(e,t),as(e)]}
        <section class="action ${t.awaited?"yours":""}" aria-labelledby="status">
          ${n?Os(e,t):$i(e,t)}
        </section>
      </div>
      <div class="side">
        <nav class="dock" aria-label=${i("dock")}>
          ${t.secrets?l`<button id="card" @click=${()=>gt(e)}>${$("card")}${i("card")}</button>`:h}
          <button class="narrow-only" @click=${r}>${$("log")}${i("history")}</button>
          ${se(e)}
        </nav>
        ${Gn(s())} ${oe(e)}
      </div>
    </main>
  `}var di=e=>e.state.chat.filter(D).slice(-mi).reverse().map(t=>l`<p>${bo(e,t)}</p>`);function fi(e,t){let{since:o}=be(e.game,t),[n,s]=[di(e),o.length?[it(o.slice(-2).reverse())]:[]],r=e.stage.talkIsNewer?[...n,...s]:[...s,...n];return r.length?l`<div class="latest narrow-only" tabindex="0" role="group" aria-label=${i("latest")}>
    ${r}
  </div>`:h}function $i(e,t){let{title:o,body:n}=zo(e,t);return l`
    <div class="action-head">
      <h2 id="status" tabindex="-1" data-focus>${o}</h2>
      ${qo(e)}
    </div>
    ${n}
    ${As(e,t)}
    ${e.me||e.room.host===null?h:l`<div class="row">
            <p class="hint">${i("watching")}</p>
            <button class="small" @click=${()=>ps(e)}>${i("handover.ask")}</button>
            ${yt(e,"small")}
          </div>`}
  `}function Rs(e){let t=e.state.board?.step??0;J("host.move_on",()=>e.send({type:"move_on",step:t}))}var Fs=e=>_({title:()=>i("menu"),body:()=>gi(e)});function gi(e){let{stage:t,paused:o,locked:n,name:s,replay:r,barred:a,host:p}=e.room,c=(A,b,O)=>N(i(A),b,()=>{w(),e.send(O)}),m=(A,b,O)=>N(i(A),b,()=>J(A,()=>e.send(O))),u=(A,b,O)=>N(i(A),b,()=>_({title:()=>i(A),body:O})),d=(A,b,O)=>l`<a class="button item" href=${O} target="_blank">${$(b)}${i(A)}</a>`,v=t==="playing",g=()=>i("spectators",{count:e.state.spectators.length}),k=()=>l`
    <h3 class="eyebrow">${i("menu.host")}</h3>
    ${v?[c(o?"host.resume":"host.pause",o?"play":"pause",{type:"pause",paused:!o}),N(i("host.move_on"),"last",()=>Rs(e)),m("host.end","flag",{type:"end"})]:h}
    ${c(n?"host.unlock":"host.lock","lock",{type:"lock",locked:!n})}
    ${N(g(),"eye",()=>_({title:g,body:()=>vs(e)}))}
    ${a.length?N(i("host.barred"),"ban",()=>gs(e)):h}
  `;return l`
    <div class="items">
      ${e.hosting?k():h}
      <h3 class="eyebrow">${i("menu.room")}</h3>
      ${u("players","people",()=>ue(e))}
      ${u("invite","share",()=>pe(e.room))}
      ${e.tv?h:d("menu.tv","tv",`/tv/${s}`)}
      ${yi(e)}
      ${r&&d("menu.replay","play",`/replay/${r}`)}
      <h3 class="eyebrow">${i("menu.you")}</h3>
      ${N(i("settings"),"sliders",ce)}
      ${e.me?[v||p===null?h:N(i("rename"),"pen",()=>$s(e)),c("transfer","phone",{type:"move_device"}),m(v?"leave.game":"leave.room","exit",{type:"leave"})]:e.tv?h:yt(e,"item")}
    </div>
  `}var yi=({narration:e})=>N(i(e.on?"narrator.off":"narrator.on"),"speaker",()=>{w(),e.on?e.turnOff():e.turnOn()}),Vs=e=>_({title:()=>i("transfer"),body:()=>l`<p>${i("transfer.how")}</p>${xo(e.qr)}${vo(e.link)}`});var bi="[aria-pressed], .counter *, .controls *",To=0,Us=0;function ve(e=500){To=Math.max(To,performance.now()+e);let{style:t}=document.body;t.pointerEvents="none",clearTimeout(Us),Us=setTimeout(()=>t.removeProperty("pointer-events"),To-performance.now())}function wi(e){if(e.detail===0)return;if(document.body.style.pointerEvents){e.preventDefault(),e.stopPropagation();return}let t=e.target.closest("button");t&&!t.matches(bi)&&ve()}addEventListener("click",wi,{capture:!0});var vi=1500,xe=null;function Ws(){xe&&z?.body===xe.body&&w()}document.addEventListener("visibilitychange",()=>document.hidden&&Ws());var ke=class{#t=null;#o=null;#e=null;#n="";#s=!1;#r;constructor(t){this.#r=t}get turn(){let t=this.#r,[o,n]=[t.state.board?.step??0,t.room.deal],r=t.session.unanswered.flatMap(a=>a.type==="act"&&a.step===o?[a.move]:[]).find(a=>t.scene?.moves.some(p=>T(p,a)));return{chosen:r??this.#t,tapped:r?this.#e:this.#o,sending:r!==void 0,paused:t.room.paused,choose:(a,p)=>{r||this.#a(a,p),y("#confirm")},play:a=>{t.send({type:"act",step:o,deal:n,move:a}),T(a,this.#t)&&(this.#e=this.#o,this.#a(null)),y("[data-focus]")},showCard:()=>gt(t),unreadWhispers:t.talk.unread("private"),showPrivateChat:()=>ne(t,!0),open:(a,p,c)=>this.#l(a,p,c)}}updated(t){let{room:o,state:n,session:s}=this.#r,r=`${o.deal} ${n.board?.step}`,a=r!==this.#n;a&&(this.#t||s.unanswered.length)&&ve();let p=this.#s&&o.stage==="over";p&&t&&ve(vi),p&&z?.kind==="confirm-sheet"&&w();let c=[...n.prompt?.moves??[],...n.prompt?.claims??[]],m=this.#t&&!c.some(u=>T(u,this.#t));(a||m)&&this.#a(null),xe?.phase!==n.board?.phase&&Ws(),[this.#n,this.#s]=[r,o.stage==="playing"]}#a(t,o=null){[this.#t,this.#o]=[t,o]}#l(t,o,n){let s=this.#r,r=null,c={choose:u=>{r=u,y()},play:u=>{w(),this.turn.play(u)},tapped:null,sending:!1},m=()=>s.scene&&o(s.scene,{...this.turn,...c,chosen:r});xe=n?.secret?{body:m,phase:s.state.board?.phase}:null,_({title:()=>t,body:m})}};var Me=class{#t;#o;#e;constructor(t){this.#e=t}get on(){return this.#o!==void 0}refresh(){let{ready:t,room:o,session:n}=this.#e;n.ended?this.close():t&&x("narrated","","tab")===o.name&&this.#n(!1)}turnOn=()=>{Qn(),fo(),S("narrated",this.#e.room.name,"tab"),this.#n(!0)};turnOff=()=>{S("narrated",null,"tab"),this.close(),y()};close(){this.#o?.abort(),this.#o=this.#t=void 0}offer(){return this.on?h:l`<button class="small" @click=${this.turnOn}>${$("speaker")}${i("narrator.on")}</button>`}captions(){return this.#t?.captions()}async#n(t){if(this.on)return;this.#o=new AbortController;let{signal:o}=this.#o,[{Narrator:n}]=await q(Promise.all([import("./lazy-narrator-narrator.js"),$t("styles/narrator.css")]));if(o.aborted)return;let s=this.#e.room.name;this.#t=new n({room:s,tapped:t,signal:o,turnOff:this.turnOff}),y()}};var xi=e=>l`
  <form class="stack" @submit=${F(({name:t})=>e(t))}>
    ${le()}
    <button class="primary">${i("door.join")}</button>
  </form>
`,Eo=({join:e,poster:t,banner:o=h,more:n=h,closed:s})=>l`
  <div class="room">
    ${ae("Turncoat",P("sliders",i("settings"),ce))} ${o}
    <main class="door stack">
      <div class="poster">${t}</div>
      ${s?l`<p class="note" role="alert">${i(`refusal.${s}`)}</p>`:xi(e)}
      ${n}
    </main>
  </div>
`,_e=class{name=null;screen=()=>this.form("status.connecting");constructor(){Wt(()=>this.screen())}form=t=>Eo({join:o=>{this.name=o,y()},poster:l`<div class="picture"></div><h2>Turncoat</h2><small>${i(t)}</small>`,more:l`<p class="pitch" role="status">${this.name===null?"":i("door.joining")}</p>`})};function Ds(e,t,o){if(!o)return h;let n=l`<p class="hint credit">${o}</p>`;return ro(e,t)?l`<details class="credit"><summary>${i("credit")}</summary>${n}</details>`:n}function ki(e){let{name:t,play:o,side:n}=e.game,{lineup:s,options:r}=e.room,a=[];for(let c=1;R(`${t}.rules.${c}`);c++)a.push(l`
      <h3>${i(`${t}.rules.${c}.title`)}</h3>
      <p>${i(`${t}.rules.${c}`)}</p>
    `);let p=c=>l`
    <li class="tone-${n(c)}">
      ${o.portrait(c,r)}
      <p>
        <b>${s[c]}× ${i(`${t}.role.${c}`)}</b> ${K(`${t}.role.${c}.about`)}
      </p>
    </li>
  `;return l`
    <div class="prose">
      ${a}
      <h3>${i("rules.roles")}</h3>
      <ul class="cast">${Object.keys(s).filter(c=>s[c]).map(p)}</ul>
      <h3>${i("setup")}</h3>
      ${$e(e)}
      ${Ds(e.game,rt,K(`${t}.credit`))}
    </div>
  `}var Se=e=>_({title:()=>i("rules"),body:()=>ki(e)});var Mi=({room:e,game:t})=>l`
  <ul class="lineup">
    ${Object.entries(e.lineup).filter(([,o])=>o>0).map(([o,n])=>l`
          <li class="tone-${t.side(o)}">
            ${t.play.portrait(o,e.options)}
            <span><b>${n}×</b> ${i(`${e.game}.role.${o}`)}</span>
          </li>
        `)}
  </ul>
`,_i=({room:e,game:t})=>i("lobby.roles",{count:Math.max(e.players.length,t.players[0])});function Si({room:e,mayStart:t}){if(e.problem)return bt(e.game,e.problem);if(e.players.every(({bot:n})=>n))return i("invite.scan");let o=e.players.find(({id:n})=>n===e.host);return o&&!t?i("lobby.waiting",{name:I(e,o.name)}):i("lobby.ready")}function Gs(e){let{room:t,hosting:o}=e,n=t.players.length>=e.game.players[1];return l`
    <main class="lobby">
      ${Ms(e)}
      <section class="panel">${pe(t)} ${o?e.narration.offer():h}</section>
      <section class="panel company">
        <div class="panel-head">
          <h2 tabindex="-1" data-focus>${i("lobby.players",{count:t.players.length})}</h2>
          ${o&&!n?l`<button class="small" @click=${()=>ks(e)}>
                  ${$("bot")}${i("host.add_bot")}
                </button>`:h}
        </div>
        ${ue(e)}
        ${o&&t.players.length>2?l`<p class="hint">${i("lobby.order")}</p>`:""}
        ${fe(e)}
      </section>
      <section class="panel stack">
        <div class="panel-head">
          <h2>${_i(e)}</h2>
          ${P("help",i("rules.roles"),()=>Se(e))}
        </div>
        ${Mi(e)}
        <div class="panel-head">
          <h2>${i("setup")}</h2>
          ${o?l`<button class="small" @click=${async()=>(await q(import("./lazy-room-setup.js"))).openSetup(e)}>
                  ${$("sliders")}${i("setup.change")}
                </button>`:h}
        </div>
        ${$e(e)}
      </section>
      ${oe(e)}
      <section class="action" aria-label=${i("lobby.start")}>
        <p id="hold-up" role="status">${f(Si(e))}</p>
        <div class="row">${se(e)}${Ai(e)}</div>
      </section>
    </main>
  `}function Ai(e){return e.me?e.mayStart?l`
    <button
      class="primary"
      aria-describedby="hold-up"
      ?disabled=${e.room.problem!==null}
      @click=${()=>ge(e)}
    >
      ${i("lobby.start")}
    </button>
  `:h:de(e)}function Lo(e){let{ended:t,status:o}=e.session;if(t)return Ks(t);if(e.unavailable)return Ks("refusal.try_later");let n=o==="lost"?"status.lost":"status.connecting";if(!e.state.room)return e.early?.form(n)??Et(i(n));let{scene:s,room:r}=e;return!e.tv&&!e.me&&r.stage!=="playing"&&!e.watching?qi(e):e.ready?e.tv?e.tv(e,No(e)):e.session.clash?Oi(e):l`
    <div class="room" data-stage=${r.stage} data-step=${s?.board.step??""}>
      ${ae(i(`${r.game}.name`),l`
          ${P("help",i("rules"),()=>Se(e))}
          ${P("menu",i("menu"),()=>Fs(e))}
        `)}
      ${e.narration.captions()} ${No(e)} ${s?Cs(e,s):Gs(e)}
    </div>
  `:Et(i(n))}var Oi=({me:e,room:t,session:o})=>Et(i("transfer.clash",{name:I(t,e?.name??"")}),l`
      <p>${i("transfer.clash.why")}</p>
      <button class="primary" @click=${o.dropLink}>${i("transfer.stay")}</button>
      <button @click=${o.useLink}>${i("transfer.use")}</button>
    `);function Ks(e){let t={"refusal.room_not_found":ds(),"gone.displaced":It("gone.return"),"refusal.room_locked":l`<p>${i("way_on.locked")}</p>${It("retry")}`,"gone.removed":It("retry"),"refusal.barred":It("retry"),"refusal.try_later":l`<p>${i("way_on.later")}</p>`,"refusal.unknown_protocol":It("retry")};return Et(i(e),l`${t[e]}${fs()}`)}var It=e=>l`<button class="primary" @click=${()=>location.reload()}>${i(e)}</button>`;function No(e){let{status:t}=e.session,o=(s,r,a=h)=>l`<div class="banner">${$(s)}<p>${r}</p>${a}</div>`,n=l`
    <button @click=${()=>e.send({type:"pause",paused:!1})}>${i("host.resume")}</button>
  `;return l`
    <section class="banners" aria-label=${i("status")}>
      <div role="status" data-status=${t}>
        ${t==="open"?h:o("away",i(`status.${t}`))}
        ${e.room.paused?o("pause",i("status.paused"),e.hosting?n:""):""}
      </div>
      ${ls(e)}
    </section>
  `}function zi({ready:e,game:t,room:o}){let n=Ot(o.game),s=n&&so(n,o.options?.theme??(ao(n,o.setup)||io(n)));return l`
    ${e?Sn(t,t.theme(o.options)):l`<div class="picture"><img hidden alt="" src=${s} /></div>`}
    <h2 tabindex="-1" data-focus>${e?i(`${o.game}.name`):"Turncoat"}</h2>
  `}function qi(e){let{room:t}=e,o=t.players.map(({name:s})=>I(t,s)),n=()=>{e.watching=!0,y()};return Eo({join:e.session.join,closed:t.closed,banner:No(e),poster:l`${zi(e)}<small>${ko(t)}</small>`,more:l`
      <button class="plain" @click=${n}>${i("door.watch")}</button>
      ${yt(e,"plain")}
      <p class="pitch">${o.length?f(i("door.here",{count:o.length,names:o})):""}</p>
    `})}var Js=window,Ti=()=>new WebSocket(`${location.origin.replace("http","ws")}/play`);function Qs(){let e=Js.earlySocket;return Js.earlySocket=null,e&&e.readyState<=WebSocket.OPEN?e:Ti()}var Ei=15e3,Zs=6e3,Ni=3e3,Ae=class{#t=null;#o=0;#e=0;#n=new AbortController;#s;#r;constructor(t,o){this.#s=t,this.#r=o;let{signal:n}=this.#n,s=()=>document.hidden||(this.#t?this.#l():this.#a());addEventListener("online",s,{signal:n}),document.addEventListener("visibilitychange",s,{signal:n}),addEventListener("offline",()=>this.#i(),{signal:n}),this.#a()}send(t){return this.#t?.readyState!==WebSocket.OPEN?!1:(this.#t.send(JSON.stringify(t)),!0)}close(){this.#n.abort(),this.#c()}reopen(t){this.#c(),this.#p(t,this.#a)}#a(){let t=Qs();this.#t=t,this.#p(Zs*2,this.#i);let o=()=>t===this.#t&&this.#s.opened();t.readyState===WebSocket.OPEN?queueMicrotask(o):t.onopen=o,t.onclose=()=>this.#i(),t.onmessage=async({data:n})=>{this.#o=0,this.#p(Ei,this.#l),await this.#r,t===this.#t&&this.#s.received(JSON.parse(n))}}#l(){this.send({type:"ping"})&&this.#p(Zs,this.#i)}#i(){this.#c();let t=Math.min(250*2**this.#o++,Ni);this.#p(t*(.5+Math.random()/2),this.#a),this.#s.lost()}#c(){clearTimeout(this.#e),this.#t&&(Object.assign(this.#t,{onopen:null,onclose:null,onmessage:null}).close(),this.#t=null)}#p(t,o){clearTimeout(this.#e),this.#e=setTimeout(()=>o.call(this),t)}};var Ys=800,Xs=4e3,Li=12e4,Oe=class{late=!1;#t=[];#o="";#e=!1;#n=Xs;#s=0;#r;constructor(t){this.#r=t}get commands(){return this.#t.map(({command:t})=>t)}add(t){if(T(t,this.#t.at(-1)?.command))return!1;let o=1+crypto.getRandomValues(new Uint32Array(1))[0];return this.#a([...this.#t,{id:o,made:Date.now(),command:t}]),this.#t.length===1&&this.#l(),!0}connect(t){if(this.#e&&t===this.#o)return;if(!this.#o){let r=x("outbox",{owner:t,entries:this.#t},"tab");[this.#o,this.#t]=[r.owner,r.entries]}let o=({made:r})=>t===this.#o&&Date.now()-r<Li,n=this.#t.filter(r=>!o(r)),s=this.#t.filter(o);[this.#o,this.#e]=[t,!0],this.#a(s);for(let{command:r}of n)this.#r.abandoned(r);this.#l()}disconnect(){this.#e=!1,clearTimeout(this.#s)}settle(t){let[o,...n]=this.#t;if(!(!o||!t(o)))return[this.late,this.#n]=[!1,Xs],this.#a(n),this.#l(),o.command}#a(t){this.#t=t,S("outbox",t.length?{owner:this.#o,entries:t}:null,"tab")}#l(){clearTimeout(this.#s);let[t]=this.#t;!t||!this.#e||(this.#r.send({...t.command,id:t.id}),this.#s=setTimeout(()=>{this.late=!0,this.#s=setTimeout(()=>{this.#n*=2,this.#r.overdue()},this.#n-Ys),this.#r.late()},Ys))}};var ze={protocol:1,browser:to()},Hi=["too_fast","server_full","try_later"],Ho=()=>({room:null,you:{player:null,seat:null,asking:!1},spectators:[],board:null,secrets:null,prompt:null,timer:null,reveal:null,judged:[],log:[],stoodIn:new Map,chat:[]}),qe=class{state=Ho();#t="connecting";ended="";received={room:0,timer:0};#o;#e;#n;#s;#r;#a=!1;#l=[];#i=new Oe({send:t=>this.#n.send(t),late:()=>this.#e.changed(),overdue:()=>this.#p(0),abandoned:t=>{t.type!=="join"&&(this.#e.undone(t),this.#e.notice("status.unsent"))}});constructor(t,o,n){this.#o=t,this.#e=o,this.#s=t.tv?"":location.hash.slice(1),this.#r=t.room&&!t.tv?Z(t.room):"",this.#n=new Ae({opened:()=>this.#h(),received:s=>{this.#u(s),o.changed()},lost:()=>this.#p()},n)}send=t=>{let o=["start","end","move_on","remove","stand_in"].includes(t.type),n=this.#i.add(o?{...t,deal:this.state.room?.deal}:t);return this.#e.changed(),n};get unanswered(){return this.#i.commands}get status(){return this.#t==="open"&&this.#i.late?"sending":this.#t==="lost"&&this.unanswered.length?"queued":this.#t}get#c(){return this.#o.room??""}get clash(){return this.#s!==""&&this.state.you.player!==null}join=t=>this.send({type:"join",room:this.#c,name:t,key:oo(this.#c),...ze});seatRequest=(t,o)=>({type:"ask_seat",player:t,name:o,key:oo(this.#c)});useLink=()=>{this.#a=!0,this.#t="connecting",this.#i.disconnect(),this.state=Ho(),this.#n.reopen(0),this.#e.changed()};dropLink=()=>{this.#s="",history.replaceState(null,"",location.pathname),this.#e.changed()};close=()=>{this.#i.disconnect(),this.#n.close()};#p(t){this.#t="lost",this.#i.disconnect(),t!==void 0&&this.#n.reopen(t),this.#e.changed()}#h(){let{room:t="",create:o,tv:n}=this.#o;if(o){this.#n.send({...o,key:kn(o),...ze});return}let s=n?[]:[this.#r,Dt(t)];this.#l=(this.#a?[this.#s,...s]:[...s,this.#s]).filter(Boolean),this.#m()}#m(){let[t,[o],n]=[this.#c,this.#l,this.#o.tv],s=n?"":x("name","");this.#n.send(o?{type:"resume",room:t,token:o,...ze}:{type:"watch",room:t,key:to(),token:n?Z(t):"",name:s,tv:n,...ze})}#u(t){switch(t.type){case"seated":return this.#d(t);case"update":return this.#f(t);case"refusal":return this.#$(t);case"receipt":return this.#i.settle(({id:o})=>o===t.id);case"transfer":return this.#e.transfer(t);case"stalled":this.#t="stalled",this.#i.disconnect();return;case"gone":return this.#i.settle(({command:o})=>o.type==="leave"),t.reason==="removed"&&!this.#r?this.#b("gone.sent_away"):(t.reason!=="displaced"&&this.#y(),this.#b(`gone.${t.reason}`))}}#d({room:t,token:o}){this.#r=o,Mn(t,o),this.#i.settle(({command:s})=>s.type==="join"||s.type==="ask_seat"),this.#s===this.#l[0]&&(this.#s="",this.#n.send({type:"here"})),eo();let n=this.#o.create?"pushState":"replaceState";history[n](null,"",`/r/${t}${this.#s&&`#${this.#s}`}`),this.#o={room:t}}#f(t){let{type:o,reset:n,log:s=[],chat:r=[],stood_in:a,...p}=t;this.#o.create?.screen&&p.room&&(eo(),history.pushState(null,"",`/tv/${p.room.name}`),this.#o={room:p.room.name,tv:!0});let c=this.#t==="open",m=n?Ho():this.state;this.state={...m,...p,log:[...m.log,...s],chat:[...m.chat,...r],stoodIn:new Map([...m.stoodIn,...Fn(s,a)])},p.room&&(this.received.room=performance.now()),p.timer&&(this.received.timer=performance.now()),this.#t="open",this.#i.connect(`${this.state.room?.name} ${this.state.you.player}`),this.#e.updated(t,c)}#$(t){let{reason:o,command:n}=t;if(n!=="resume"&&n!=="watch"){let s=this.#i.settle(r=>(n??r.command.type)===r.command.type);return s&&this.#e.undone(s),this.#e.refused(t)}Hi.includes(o)?(this.#e.refused(t),this.#n.reopen(2e3+Math.random()*2e3)):o==="bad_token"?this.#g():(o==="room_not_found"&&this.#y(),this.#b(`refusal.${o}`))}#g(){let t=this.#l.shift();t===this.#s?(this.dropLink(),this.#e.notice("transfer.spent")):t===this.#r&&(this.#y(),this.#l.length||this.#e.notice("refusal.bad_token")),this.#m()}#y(){_n(this.#c,this.#r),this.#r=""}#b(t){this.ended=t,this.close()}};var Ii=3e3,Te=class{queue=[];count=0;talkIsNewer=!0;#t=!1;#o=0;updated({game:t,scene:o},{reset:n,log:s=[],chat:r=[]}){let a=o&&!this.#t?Ls(t,o):[];if(this.#t=!!o?.board.outcome,n||!o)return this.#e([]);let p=[...Oo(t,o,s),...a].filter(({title:c})=>c);p.length&&this.#e(p),r.some(D)?this.talkIsNewer=!0:ye(t,o,s).length&&(this.talkIsNewer=!1)}next=()=>this.#e(this.queue.slice(1));close=()=>clearTimeout(this.#o);#e(t){this.close(),this.queue=t,t.length&&(this.count++,this.#o=setTimeout(this.next,Ii),Yt(t[0].sound??"notice")),y()}};var Ee=class{game=null;watching=!1;talk=new ee(this);houseRules=new ie(this);unavailable=!1;tv;#t;#o;#e;#n=!1;#s=x("deal",{});#r;#a;#l=new ke(this);stage=new Te;narration=new Me(this);#i=new re(this);#c=setInterval(()=>this.#g(),500);constructor(t){Xe(()=>Ps(this)),this.early=t.early,this.#t=t.create,this.#o=t.made,this.#e=t.refused,this.session=new qe(t,{changed:()=>this.#m(),updated:(o,n)=>this.#u(o,n),refused:o=>this.#$(o),undone:o=>o.type==="say"&&this.talk.takeBack(o),notice:o=>H(i(o)),transfer:Vs},Promise.all([t.loading,t.tv&&this.#p()])),t.create||this.#h()}get state(){return this.session.state}get room(){return this.state.room}get ready(){return this.state.room!==null&&this.game?.name===this.room.game}get me(){return this.room.players.find(({id:t})=>t===this.state.you.player)}get hosting(){return this.me?this.room.host===this.me.id:this.state.you.screen===!0}get mayStart(){return this.hosting||this.me!==void 0&&this.room.host===null}get scene(){let{board:t,log:o,reveal:n,judged:s,stoodIn:r,secrets:a,prompt:p,you:c}=this.state;if(!t)return null;let{players:m,options:u,lineup:d,paused:v,seats:g}=this.room,{moves:k=[],claims:A=[],awaited:b=!1}=v?{}:p??{};return{names:m.slice(0,g).map(({name:E})=>E),options:u,lineup:d,board:t,log:o,reveal:n,judged:s,stoodIn:r,secrets:a,...{moves:k,claims:A,awaited:b,paused:v},...c}}get turn(){return this.#l.turn}send(t){return this.session.send(t)}close(){this.session.close(),this.#i.close(),this.stage.close(),this.narration.close(),Xe(()=>null),clearInterval(this.#c)}async#p(){[{tv:this.tv}]=await q(Promise.all([import("./lazy-room-tv.js"),$t("styles/tv.css")]))}#h(){this.early?this.early.screen=()=>Lo(this):this.#n||Wt(()=>Lo(this)),this.#n=!0}#m(){this.session.ended&&w(),!this.#n&&this.session.status==="lost"&&H(i("status.lost")),this.houseRules.carryOn(),this.#i.refresh(),this.narration.refresh(),y()}async#u(t,o){let n=`/r/${this.room.name}`;if(this.early&&!this.me&&location.pathname!==n&&Z(this.room.name))return location.replace(n);this.#h(),this.#t?.bots&&!this.room.problem&&this.send({type:"start"}),this.#t&&this.#o?.(),this.#t=void 0,this.unavailable=!1,(!this.hosting||this.room.stage==="playing")&&this.houseRules.forget(),this.#l.updated(o),this.talk.updated(),this.#r!==this.state.board?.step&&document.querySelector(".scene")?.scrollTo(0,0),this.#r=this.state.board?.step;let r=this.room.stage==="playing",a=t.room&&this.#d(),p=t.reset&&r&&this.state.secrets&&(o||a);r&&this.early&&!this.me&&!this.watching&&H(i("refusal.game_started")),this.watching||=r,this.#a!==void 0&&this.#a!==this.room.deal&&w(),this.#a=this.room.deal,(t.you?.asking||this.me&&t.room?.handover?.player===this.me.id)&&(w(),H("")),this.#f(),this.ready||(this.game=await uo(this.room.game)),this.ready&&(Vt(this.game.name,this.game.theme(this.room.options)),t.room&&An(this.game,rt),p&&!this.session.clash&&gt(this,{faceUp:!1}),this.#i.updated(t),this.stage.updated(this,t),this.narration.refresh(),y())}#d(){let{name:t,deal:o}=this.room,n=this.#s[t];return!this.me||n===o?!1:(this.#s={[t]:o},S("deal",this.#s),n!==void 0)}#f(){!this.early||this.early.name===null||(this.session.join(this.early.name),this.early.name=null)}#$({reason:t,command:o,problem:n}){let s=this.#t?.game??this.state.room?.game??"",r=n?bt(s,n):i(`refusal.${t}`);o==="configure"&&this.houseRules.refused(r)||(t==="too_few_voters"?cs(o==="ask_seat"):t==="try_later"&&!this.ready&&!this.#t?this.unavailable=!0:t==="name_taken"&&o==="rename"?H(i("rename.taken")):H(r),o==="create"&&(this.close(),this.#e?.(t)))}#g(){(this.state.timer||this.state.room?.handover)&&y()}};var Ne;function Bi(e,t){let o=Z(e)||Dt(e)||location.hash,n=t||o?void 0:new _e,s=new Ee({room:e,tv:t,early:n,loading:er});return Bn(),()=>s.close()}function Pi(e){return e==="replay"?q(import("./lazy-screens-replay.js")):e==="recordings"?q(import("./lazy-screens-recordings.js")):q(import("./lazy-screens-home.js"))}async function tr(){Ne?.(),Ne=void 0,Vt("");let e=location.pathname,[,t,o=""]=e.split("/");if(t==="r"||t==="tv"){Ne=Bi(o,t==="tv");return}let[n]=await Promise.all([Pi(t),er]);e===location.pathname&&(Ne=await n.open(o))}At();var er=q(Ft());dn(tr);tr();export{l as a,jt as b,h as c,M as d,$ as e,lo as f,zn as g,Gt as h,Kt as i,Jt as j,qn as k,Qt as l,zt as m,ot as n,L as o,C as p,nt as q,f as r,St as s,x as t,S as u,B as v,rt as w,an as x,Vt as y,R as z,K as A,i as B,Wt as C,y as D,_ as E,w as F,P as G,F as H,ft as I,T as J,co as K,po as L,Tn as M,En as N,ho as O,Mo as P,bs as Q,Vr as R,Rn as S,Fn as T,W as U,it as V,Wn as W,Kn as X,$n as Y,ya as Z,dr as _,ba as $,q as aa,to as ba,Z as ca,gr as da,Ot as ea,Sn as fa,Ha as ga,io as ha,An as ia,yr as ja,ao as ka,br as la,On as ma,Ia as na,uo as oa,fo as pa,Qn as qa,bo as ra,ae as sa,Et as ta,ds as ua,fs as va,le as wa,Pr as xa,ce as ya,vo as za,xo as Aa,ko as Ba,jr as Ca,ue as Da,ks as Ea,Ms as Fa,bt as Ga,Dr as Ha,Gr as Ia,Kr as Ja,fe as Ka,ge as La,zs as Ma,Es as Na,Oo as Oa,Ls as Pa,Is as Qa,Bs as Ra,qo as Sa,js as Ta,ui as Ua,di as Va,Fs as Wa,Ae as Xa,Ds as Ya,Mi as Za,Si as _a,Ee as $a};
/**
 * @license
 * Copyright 2017 Google LLC
 * SPDX-License-Identifier: BSD-3-Clause
 */
