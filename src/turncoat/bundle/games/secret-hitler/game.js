import{B as D,J as G,K as z,L as S,O as J,R as K,V as Q,X as U,a as c,c as f,d as b,e as y,h as _,i as W,j as C,k as T,l as k,n as H,o as q,p as m,r as O,w as V}from"../../app.js";var n=(e,t)=>D(`secret-hitler.${e}`,t),j=()=>V==="woodland",X={liberal:"leaf",fascist:"chain",peek:"eye",investigation:"lens",special_election:"gavel",execution:"target"},ue={...X,liberal:"feather",fascist:"paw",execution:"exit"},g=e=>(j()?ue:X)[e],I=e=>e.map(t=>n(`policy.${t}`)),R=e=>c`
  <span class="policy tone-${e}">${y(g(e))}<span>${n(`policy.${e}`)}</span></span>
`,w=e=>c`<span class="policies">${e.map(R)}</span>`;var B=e=>"party"in e?[e.party]:e.cards;function F(e,t){return"party"in e?n("topic.party",{target:m(t,e.target)}):e.type==="peek_claimed"?n("power.peek"):n(e.cards.length>2?"topic.drew":"topic.received")}function Y(e,t){let o=e;return{topic:`${n("topic.round",{round:o.round})} · ${F(o,t)}`,content:w(B(o))}}var fe={claim_hand:"hand_dealt",claim_peek:"peeked",claim_party:"party_seen"};function he({log:e},t){let o=e.findLast(({type:l})=>l===fe[t]);return o?.type==="party_seen"?w([o.party]):o&&"cards"in o?w(o.cards):f}function Z(e,t,o){let l=s=>s.type==="claim_party"?c`${q(e,s.target)}${w([s.party])}`:"cards"in s&&w(s.cards),r=e.claims.filter(({type:s})=>s===o);return c`
    <p>${n("claim.how")} ${n("claim.limit")}</p>
    <details class="seen"><summary>${n("claim.saw")}</summary>${he(e,o)}</details>
    ${J(t,r,l,n("claim.make"))}
  `}var N=e=>({president:m(e,e.board.president),chancellor:m(e,e.board.chancellor??e.board.president)});function ee(e,t){let o=e.moves.flatMap(r=>"target"in r?[r.target]:[]);if(!o.length||o.includes(t)||!e.board.living.includes(t))return;let l=e.board.phase==="nomination"?"term_limit":"investigated";return n(`closed.${t===e.seat?"self":l}`,{name:m(e,t)})}function te(e,t){let[o]=e.moves,l=o&&(be[o.type]??me)(e,t),r=e.seat!==null&&!e.board.living.includes(e.seat);return{title:l?.title,body:c`
      ${l?.body} ${r?c`<p class="hint">${n("executed")}</p>`:f}
      ${e.secrets?.hand.length?f:ve(e,t)}
    `}}function me(e,t){let{board:o}=e,{chosen:l}=t,r=l&&"target"in l?n(`confirm.${l.type}`,{name:m(e,l.target)}):n("tap_player"),s=o.phase==="nomination"&&o.few_alive&&o.term_limits.length>0;return{title:n(`ask.${o.phase}`),body:c`${s?c`<p class="hint">${n("few_alive")}</p>`:f}${z(t,r)}`}}function $e(e,t){let o=e.secrets?.ballot??null,l=i=>n(i?"ja":"nein"),{chosen:r}=t,s=i=>i.type==="vote"?S(t,i,[y(i.ja?"check":"close"),l(i.ja)],"ballot"):f;return{title:n("ask.vote",N(e)),body:c`
      ${o===null?f:c`<p class="hint">${n("vote.cast",{vote:l(o)})}</p>`}
      <div class="row ballots">
        ${e.moves.map(s)}
        ${z(t,r?.type==="vote"?n("confirm.vote",{vote:l(r.ja)}):n("vote.choose"))}
      </div>
    `}}function ye({moves:e,secrets:t,board:o},l){let r=t?.hand??[],{chosen:s}=l,i=o.phase==="president_discard"?"pass":"enact",a=s?.type==="discard"?s.index:null,p=u=>{if(u.type!=="discard")return S(l,u,[y("ban"),n("veto")],"veto");let $=a===null?"":n(G(u,s)?"fate.discard":`fate.${i}`);return S(l,u,c`${R(r[u.index])}<small>${$}</small>`,"held")},d=a===null?n(s?"confirm.ask_veto":"tap_discard"):n(`confirm.${i}`,{discarded:I(r)[a],kept:I(r.filter((u,$)=>$!==a))});return{title:n(`ask.${o.phase==="veto"?"withdraw":o.phase}`),body:c`<div class="hand">${e.map(p)}</div>${z(l,d)}`}}function ge(e,t){let o=r=>"agree"in r&&r.agree?"agree":"refuse",l=t.chosen?n(`confirm.veto.${o(t.chosen)}`):n("veto.choose");return{title:n("ask.veto",N(e)),body:c`
      <div class="row">${e.moves.map(r=>S(t,r,n(`veto.${o(r)}`)))}</div>
      ${z(t,l)}
    `}}var be={vote:$e,discard:ye,answer_veto:ge};function ve({claims:e,log:t,secrets:o},l){let r=t.slice(t.findLastIndex(({type:p})=>p==="president_discarding")),s=o?.peek.length||r.some(({type:p})=>p==="party_seen"),i=[...new Set(e.map(({type:p})=>p))];if(!s&&!i.length)return f;let a=p=>c`
    <button class="small claim" @click=${()=>l.open(n(p),(d,u)=>Z(d,u,p))}>
      ${y("pen")}${n(p)}
    </button>
  `;return c`
    <div class="row extras">
      ${s?c`<button class="small" @click=${l.showCard}>${y("eye")}${n("learned")}</button>`:""}
      ${i.map(a)}
    </div>
  `}function ne({board:e}){let t=Array.from({length:e.tracker_limit},(l,r)=>r<e.tracker),o=n("tracker.count",{count:e.tracker,limit:e.tracker_limit});return c`
    <div class="tracks">
      ${oe(e,"liberal",e.liberal_goal)} ${oe(e,"fascist",e.fascist_goal)}
      <div class="piles">
        <span class="tracker" role="img" aria-label=${o} title=${o}>
          ${n("tracker")}${t.map(l=>c`<i class=${l?"on":""}>${l?y("close"):""}</i>`)}
        </span>
        <span>${n("deck")} <b>${e.deck}</b></span>
        <span>${n("discards")} <b>${e.discarded}</b></span>
      </div>
      ${e.outcome?f:_e(e)}
    </div>
  `}function oe(e,t,o){let{hitler_threshold:l,veto_threshold:r}=e.options,s=(i,a)=>{let p=t==="fascist",d=p?e.powers[a]:null,u=a===o-1,$=a<e[t],h=$?g(t):u?"crown":d&&g(d),v=[$?n(`policy.${t}`):u?n("victory"):d&&n(`power.${d}`),p&&!u&&a+1===r&&n("veto")].filter(Boolean),M=p&&a>=l;return c`
      <li class="${$?"down":""} ${M?"danger":""}" title=${v.join(" · ")||f}>
        ${h?y(h):c`<b>${a+1}</b>`}<span>${v.join(" · ")}</span>
      </li>
    `};return c`
    <div class="track tone-${t}">
      <p><span>${n(`party.${t}`)}</span> <b>${e[t]}/${o}</b></p>
      <ol>${Array.from({length:o},s)}</ol>
    </div>
  `}function _e({powers:e,fascist:t,tracker:o,tracker_limit:l,options:r}){let s=e[t],i=(a,p)=>c`<li>${y(a)}<span>${p}</span></li>`;return c`
    <ul class="lines outlook tone-fascist">
      ${s?i(g(s),n("next_power",{power:n(`power.${s}`)})):f}
      ${t>=r.hitler_threshold?i("mask",n("danger")):f}
      ${t>=r.veto_threshold?i("ban",n("veto.open")):f}
      ${o===l-1?i("shuffle",n("tracker.last")):f}
    </ul>
  `}var se={liberal:()=>k([..._("p-slate","p-tone"),...W,...C.glasses,...T.bowler("p-ink","p-tone")],"leaf"),fascist:()=>k([..._("p-ink","p-tone"),...W,...C.sly,...T.cap("p-ink","p-slate")],"chain"),hitler:()=>k([..._("p-ink","p-tone"),["p-ink","M32 42c0-15 8-23 18-23s18 8 18 23v7c0 12-9 21-18 21s-18-9-18-21z"],["p-paper","M53 42l11-3q-2 9-11 3z"],["p-paper","M22 30q13 5 27-2l2 22q0 14-11 20-13-4-16-18z"],["l-ink","M28 44q3-3 6 0m6-1q3-3 6 0M32 56q7 6 13-1"],["l-tone l-bold","M25 56l-6 40"]],"mask")};function P(e){let t=[],[o,l]=[0,!1],r=[];for(let s of e){let i=t[t.length-1];"round"in s||r.push(s),s.type==="nomination_opened"?[o,r]=[s.round,[]]:s.type==="vote_opened"?l=!!s.moved_on:s.type==="ballots_revealed"?t.push({number:o,vote:s,claims:[],facts:r,byLot:l}):s.type==="chancellor_discarding"?i.byLot||=s.moved_on:s.type==="enacted"?(i.enacted=s.policy,i.byLot||=s.moved_on):s.type==="policy_forced"?i.forced=s.policy:s.type==="veto_agreed"?i.vetoed=!0:"round"in s&&t[s.round-1].claims.push(s)}return t}var ke=(e,t)=>t.every(o=>e.filter(l=>l===o).length>=t.filter(l=>l===o).length);function re(e){let t=new Set,o;for(let{vote:l,claims:r,enacted:s,forced:i}of e){if(l.elected){let a=r.filter(d=>d.type==="hand_claimed"),p=o?[o,...a]:a;for(let d of p){s&&!d.cards.includes(s)&&t.add(d);for(let u of p)u.cards.length<=d.cards.length&&!ke(d.cards,u.cards)&&t.add(d).add(u)}o=r.find(d=>d.type==="peek_claimed")}i&&(o&&o.cards[0]!==i&&t.add(o),o=void 0)}return t}var x=(e,t,o="")=>c`<span class=${o} role="img" aria-label=${t} title=${t}>${y(e)}</span>`,L=e=>x(g(e),n(`policy.${e}`),`tile tone-${e}`);function we({number:e,vote:t,enacted:o,vetoed:l}){let{ballots:r,president:s,chancellor:i,elected:a,absent:p}=t,d=(h,v)=>p?.includes(v)?x("hourglass",n("history.absent")):x(h?"check":"close",n(h?"ja":"nein")),u=(h,v)=>{let M=v===s?"president":v===i?"chancellor":"";return c`
      <td class="${M} ${h?"ja":""}">
        ${M&&c`<abbr title=${n(M)}>${n(`${M}.initial`)}</abbr>`}
        ${h===null?f:d(h,v)}
      </td>
    `},$=l?x("ban",n("veto")):x(a?"dots":"minus",n(a?"history.elected":"history.rejected"));return c`
    <tr>
      <th scope="row">${e}</th>
      ${r.map(u)}
      <td>${o?L(o):$}</td>
    </tr>
  `}var le=e=>e.type==="hand_claimed"?-e.cards.length:0,xe=(e,t)=>le(e)-le(t);function Me(e,t,o){let{claims:l,forced:r,byLot:s}=t,a=[...new Set([...t.facts,...l].flatMap(h=>e.stoodIn.get(h)??[]))].map(h=>m(e,h)),p=e.names.length,d=h=>c`
    <li class=${o.has(h)?"disputed":""}>
      ${q(e,h.seat)}
      <span>${O(F(h,e))}</span>
      <span class="tiles">${B(h).map(L)}</span>
      ${o.has(h)?c`<b class="ruling false">${n("history.conflict")}</b>`:f}
    </li>
  `,u=r&&c`<tr class="forced">
      <td colspan=${p+1}>${n("history.forced")}</td>
      <td>${L(r)}</td>
    </tr>`,$=c`<tr class="claimed">
    <td colspan=${p+2}>
      <ul>
        ${s?c`<li>${y("hourglass")}${n("history.by_lot")}</li>`:f}
        ${a.length?c`<li>${y("bot")}<span>${O(D("stood_in",{names:a}))}</span></li>`:f}
        ${[...l].sort(xe).map(d)}
      </ul>
    </td>
  </tr>`;return c`<tbody>${u}${we(t)}${l.length||s||a.length?$:f}</tbody>`}function ie(e,t){if(!e.options.history&&!e.reveal)return c`<p class="hint">${n("history.off")}</p>`;let o=P(e.log);if(!o.length)return t;let l=re(o),r=(s,i)=>c`<th scope="col"><span role="img" aria-label=${s} title=${s}>${H(i)}</span></th>`;return c`
    <table class="governments">
      <caption class="hint">${n("history.key")} ${l.size?n("history.claims"):""}</caption>
      <thead>
        <tr>
          <th scope="col">${x("flag",n("history.round"))}</th>
          ${e.names.map(r)}
          <th scope="col">${x("deck",n("history.result"))}</th>
        </tr>
      </thead>
      ${o.reverse().map(s=>Me(e,s,l))}
    </table>
    ${t}
  `}function E(e,t){let o={};for(let[i,a]of Object.entries(e))["president","chancellor","target","seat"].includes(i)?o[i]=m(t,a):i==="policy"||i==="party"?o[i]=n(`policy.${a}`):o[i]=i==="cards"?I(a).join(" · "):a;let l="moved_on"in e&&e.moved_on,r=(i,a={},p=e.type)=>({text:n(`fact.${l?`moved_on.${e.type}`:p}`,o),icon:l?"hourglass":i,...a}),s=!0;switch(e.type){case"nomination_opened":return r("flag",{heading:!0});case"vote_opened":return r("people",{aside:!l});case"chancellor_discarding":return l?r("trash"):null;case"ballots_revealed":{o.ja=e.ballots.filter(a=>a===!0).length,o.nein=e.ballots.filter(a=>a===!1).length,o.names=e.absent?.map(a=>m(t,a))??[];let i=r("ballot",{},e.elected?"elected":"rejected");return e.absent?.length?[i,r("hourglass",{},"absent")]:i}case"enacted":case"policy_forced":return r(g(e.policy),{tone:e.policy},`${e.type}.${e.policy}`);case"hand_dealt":return r("deck",{secret:s},e.cards.length>2?"drew":"received");case"discarded":return r("trash",{secret:s});case"veto_asked":case"veto_agreed":case"veto_refused":return r("ban");case"reshuffled":return r("shuffle");case"power_due":return e.power==="peek"?r(g("peek"),{},"peeks"):null;case"peeked":return r(g("peek"),{secret:s});case"investigated":return r(g("investigation"));case"party_seen":return r(g("investigation"),{secret:s});case"special_election_called":return r(g("special_election"));case"executed":return r(g("execution"),{tone:"fascist"});case"hand_claimed":return r("pen",{chapter:e.round,claim:!0},e.cards.length>2?"draw_claimed":e.type);case"peek_claimed":case"party_claimed":return r("pen",{chapter:e.round,claim:!0});default:return null}}var qe=["ballots_revealed","enacted","policy_forced","executed"];function Oe(e,{vote:t}){let o=e.reveal?.roles??[],l=e.log.findLast(({type:a})=>qe.includes(a)),r=m(e,o.indexOf("hitler")),s=[(l&&E(l,e))??[]].flat();l&&s.length&&(s[0]=Q(e,s[0],e.stoodIn.get(l))),s.push({text:n("won.hitler",{name:r}),icon:"mask",tone:"fascist"});let i=o.flatMap((a,p)=>a==="liberal"&&t.ballots[p]?[m(e,p)]:[]);return e.board.outcome?.winner==="fascist"&&l?.type!=="policy_forced"&&i.length&&s.push({text:n("won.fooled",{names:i}),icon:"ballot",tone:"liberal"}),U(s)}function ae(e){let t=P(e.log),o=({number:l,vote:r,enacted:s,forced:i,byLot:a})=>{let p=s??i,d=[r.president,r.chancellor].map(u=>q(e,u));return p&&c`<li>
        ${L(p)}
        <span class="hint">${n("topic.round",{round:l})}</span>
        <span>${s?[d,a?n("history.by_lot"):""]:n("history.forced")}</span>
      </li>`};return c`${Oe(e,t[t.length-1])}<ol class="laws">${t.map(o)}</ol>`}var ze=(e,t)=>({label:n(t?"ja":"nein"),seats:e.flatMap((o,l)=>o===t?[l]:[])});function ce(e){switch(e.type){case"ballots_revealed":return{title:n(e.elected?"result.elected":"result.rejected"),icon:e.elected?"check":"close",tone:e.elected?"ja":"plain",sound:e.elected?"rise":"fall",camps:[!0,!1].map(t=>ze(e.ballots,t)).filter(({seats:t})=>t.length)};case"enacted":case"policy_forced":return{title:n(`result.${e.policy}`),sound:e.policy==="liberal"?"rise":"fall",follows:e.type==="policy_forced"};case"veto_agreed":return{title:n("result.vetoed")};case"veto_refused":return{title:n("result.unvetoed")};case"power_due":return e.power==="peek"?{title:n("power.peek"),tone:"power",follows:!0}:null;case"investigated":return{title:n("power.investigation"),tone:"power",subjects:[{seat:e.target}]};case"special_election_called":return{title:n("power.special_election"),tone:"power",subjects:[{seat:e.target}]};case"executed":return{title:n("power.execution"),sound:j()?"knell":"shot",subjects:[{seat:e.target,fallen:!0}]};default:return null}}var Se=[["p-tan","M23 13q10 3 16 9 11-3 22 0 6-6 16-9 1 11-3 18 4 8 3 17c-1 16-13 25-27 25S24 64 23 48q-1-9 3-17-4-7-3-18z"],["p-dim","M50 20.5q6 0 11 1.5 6-6 16-9 1 11-3 18 4 8 3 17c-1 16-13 25-27 25z"],["p-paper","M50 39C42 27 26 32 27 46q1 14 15 14l8 5 8-5q14 0 15-14c1-14-15-19-23-7z"],["p-gold l-ink",b(39,45,7)+b(61,45,7)],["p-ink",b(39.5,45,3.6)+b(60.5,45,3.6)],["p-paper",b(41,43.5,1.2)+b(62,43.5,1.2)],["p-rust l-ink","M50 49l4 4.5-4 8.5-4-8.5z"],["l-ink","M46 27l4 3 4-3"]],pe=e=>[[e,"M25 8q13 5 19 18h12q6-13 19-18 4 16-1 29l9 15-16 7-17 15-17-15-16-7 9-15q-5-13-1-29z"],["p-ink","M28 14q8 5 11 13l-9 6q-3-9-2-19zM72 14q-8 5-11 13l9 6q3-9 2-19z"],["p-paper","M17 52q11-6 21 0 6 5 8 13h8q2-8 8-13 10-6 21 0l-16 8-11 12q-6 5-12 0L33 60z"],["p-shadow","M50 26h6q6-13 19-18 4 16-1 29l9 15-16 8-11 12q-3 2.5-6 2.5z"],["p-ink","M45 64q5-2 10 0-1 6-5 6t-5-6z"]],de={liberal:()=>k([..._("p-slate","p-gold"),...Se],"feather"),fascist:()=>k([..._("p-ink","p-rust"),...pe("p-rust"),["p-ink","M34 42l11 5q-8 4-11-5zM66 42l-11 5q8 4 11-5z"],["l-ink","M57 67q5-2 7-7"]],"paw"),hitler:()=>k([..._("p-ink","p-gold"),...pe("p-silver"),["p-ink","M66 42l-11 5q8 4 11-5z"],["l-ink","M55 40l11-4M57 67q5-2 7-7"],["l-tone l-bold","M24 62l-5 36"],["p-tan l-ink","M6 28q7 1 11 5 8-3 16-2 3-5 9-8 2 7 0 12 5 6 4 14-2 14-17 16-16 1-20-12-2-8 1-14-3-5-4-11z"],["p-paper","M27 43c-7-7-17-2-15 7q3 9 12 7l5 3 5-4q10-2 9-11c-2-10-13-10-16-2z"],["p-gold l-ink",b(20,48.5,4.5)+b(35,46.5,4.5)],["p-ink",b(20,48.5,2.2)+b(35,46.5,2.2)],["p-rust","M28 50l3.5 3-2 6-4-5z"]],"mask")};var je=["president_discard","chancellor_discard","veto"];function Ie(e,t){let{board:o,log:l}=e,r=!o.living.includes(t),s=r?[{text:n("tag.executed")}]:[];if(o.outcome||r)return{out:r,tags:s};let i=o.phase==="vote";t===o.president&&s.push({text:n("president"),tone:"office"}),t===o.chancellor&&s.push({text:n(i?"tag.nominee":"chancellor"),tone:"office"});let a=o.term_limits.find(d=>d.seat===t);a&&o.phase==="nomination"&&t!==o.president&&s.push({text:n(`tag.${a.reason}`),icon:"ban"});let p=l.findLast(d=>d.type==="ballots_revealed")?.ballots[t]??null;i&&o.voted.includes(t)&&s.push({text:n("tag.voted"),icon:"ballot"}),je.includes(o.phase)&&p!==null&&s.push({text:n(p?"ja":"nein"),tone:p?"ja":"nein"}),o.cleared.includes(t)&&s.push({text:n("tag.cleared"),icon:"shield"});for(let{president:d,target:u}of o.investigations){let $=n("tag.investigated",{president:m(e,d)});u===t&&s.push({text:$,icon:"lens",minor:!0})}return{out:r,tags:s}}var A=(e,t)=>t.length?c`<div class="pile"><p>${O(e)}</p>${w(t)}</div>`:f;function Le(e){let{secrets:t,seat:o}=e;if(!t)return{role:"",knowledge:f};let{role:l,insight:r,known:s,findings:i,peek:a}=t,p=s.flatMap((u,$)=>u&&u!=="liberal"&&$!==o?[{name:m(e,$),role:n(`role.${u}`)}]:[]),d=c`
    <p>${n(`insight.${r}`)}</p>
    ${K(p)}
    ${i.map(({target:u,party:$})=>A(n("finding",{name:m(e,u)}),[$]))}
    ${A(n("peek"),a)}
  `;return{role:l,knowledge:d}}var Dt={board:ne,seat:Ie,action:te,closed:ee,card:Le,tell:E,result:ce,history:ie,recap:ae,claim:Y,status:e=>n(`phase.${e.board.phase}`,N(e)),target:({moves:e},t)=>e.find(o=>"target"in o&&o.target===t),roles:({reveal:e})=>e?.roles??[],hidden:({reveal:e})=>e&&c`<div class="hidden-cards">
      ${A(n("hidden.hand"),e.hand)} ${A(n("hidden.deck"),e.deck)}
      ${A(n("discards"),e.discards)}
    </div>`,whispers:!1,portrait:e=>(j()?de:se)[e](),theme:e=>e?.theme??"",side:e=>e==="liberal"?"liberal":"fascist"};export{Dt as game};
