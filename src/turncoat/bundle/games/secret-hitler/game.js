import"../../shared-kit.js";import{c as H}from"../../shared-room-story.js";import{a as V,b as S,c as M,d as G,h as J}from"../../shared-room-seats.js";import{c as A,d as T,e as z,f as F,g as B}from"../../shared-art-portrait.js";import{b as a,d as f,g as $,h as D,i as x,j as h,l as L,z as P}from"../../shared-vendor-lit-html.js";var n=(e,t)=>P(`secret-hitler.${e}`,t),_={liberal:"leaf",fascist:"chain"},y={peek:"eye",investigation:"lens",special_election:"gavel",execution:"target"},O=e=>e.map(t=>n(`policy.${t}`)),C=e=>a`
  <span class="policy tone-${e}">${$(_[e])}<span>${n(`policy.${e}`)}</span></span>
`,b=e=>a`<span class="policies">${e.map(C)}</span>`;var N=e=>"party"in e?[e.party]:e.cards;function W(e,t){return"party"in e?n("topic.party",{target:h(t,e.target)}):e.type==="peek_claimed"?n("power.peek"):n(e.cards.length>2?"topic.drew":"topic.received")}function K(e,t){let o=e;return{topic:`${n("topic.round",{round:o.round})} · ${W(o,t)}`,content:b(N(o))}}var ie={claim_hand:"hand_dealt",claim_peek:"peeked",claim_party:"party_seen"};function le({log:e},t){let o=e.findLast(({type:r})=>r===ie[t]);return o?.type==="party_seen"?b([o.party]):o&&"cards"in o?b(o.cards):f}function Q(e,t,o){if(e.paused)return a`<p class="note">${P("status.paused")}</p>`;let r=i=>i.type==="claim_party"?a`${x(e,i.target)}${b([i.party])}`:"cards"in i&&b(i.cards),s=e.claims.filter(({type:i})=>i===o);return a`
    <p>${n("claim.how")} ${n("claim.limit")}</p>
    <details class="seen"><summary>${n("claim.saw")}</summary>${le(e,o)}</details>
    ${G(t,s,r,n("claim.make"))}
  `}var R=e=>({president:h(e,e.board.president),chancellor:h(e,e.board.chancellor??e.board.president)});function U(e,t){let o=e.moves.flatMap(s=>"target"in s?[s.target]:[]);if(!o.length||o.includes(t)||!e.board.living.includes(t))return;let r=e.board.phase==="nomination"?"term_limit":"investigated";return n(`closed.${t===e.seat?"self":r}`,{name:h(e,t)})}function X(e,t){let[o]=e.moves,r=o&&(ue[o.type]??ae)(e,t),s=e.seat!==null&&!e.board.living.includes(e.seat);return{title:r?.title,body:a`
      ${r?.body} ${s?a`<p class="hint">${n("executed")}</p>`:f}
      ${e.secrets?.hand.length?f:fe(e,t)}
    `}}function ae(e,t){let{board:o}=e,{chosen:r}=t,s=r&&"target"in r?n(`confirm.${r.type}`,{name:h(e,r.target)}):n("tap_player"),i=o.phase==="nomination"&&o.few_alive&&o.term_limits.length>0;return{title:n(`ask.${o.phase}`),body:a`${i?a`<p class="hint">${n("few_alive")}</p>`:f}${S(t,s)}`}}function ce(e,t){let o=e.secrets?.ballot??null,r=l=>n(l?"ja":"nein"),{chosen:s}=t,i=l=>l.type==="vote"?M(t,l,[$(l.ja?"check":"close"),r(l.ja)],"ballot"):f;return{title:n("ask.vote",R(e)),body:a`
      ${o===null?f:a`<p class="hint">${n("vote.cast",{vote:r(o)})}</p>`}
      <div class="row ballots">
        ${e.moves.map(i)}
        ${S(t,s?.type==="vote"?n("confirm.vote",{vote:r(s.ja)}):n("vote.choose"))}
      </div>
    `}}function pe({moves:e,secrets:t,board:o},r){let s=t?.hand??[],{chosen:i}=r,l=o.phase==="president_discard"?"pass":"enact",c=i?.type==="discard"?i.index:null,p=d=>{if(d.type!=="discard")return M(r,d,[$("ban"),n("veto")],"veto");let m=c===null?"":n(V(d,i)?"fate.discard":`fate.${l}`);return M(r,d,a`${C(s[d.index])}<small>${m}</small>`,"held")},u=c===null?n(i?"confirm.ask_veto":"tap_discard"):n(`confirm.${l}`,{discarded:O(s)[c],kept:O(s.filter((d,m)=>m!==c))});return{title:n(`ask.${o.phase==="veto"?"withdraw":o.phase}`),body:a`<div class="hand">${e.map(p)}</div>${S(r,u)}`}}function de(e,t){let o=s=>"agree"in s&&s.agree?"agree":"refuse",r=t.chosen?n(`confirm.veto.${o(t.chosen)}`):n("veto.choose");return{title:n("ask.veto",R(e)),body:a`
      <div class="row">${e.moves.map(s=>M(t,s,n(`veto.${o(s)}`)))}</div>
      ${S(t,r)}
    `}}var ue={vote:ce,discard:pe,answer_veto:de};function fe({claims:e,log:t,secrets:o},r){let s=t.slice(t.findLastIndex(({type:p})=>p==="president_discarding")),i=o?.peek.length||s.some(({type:p})=>p==="party_seen"),l=[...new Set(e.map(({type:p})=>p))];if(!i&&!l.length)return f;let c=p=>a`
    <button class="small claim" @click=${()=>r.open(n(p),(u,d)=>Q(u,d,p))}>
      ${$("pen")}${n(p)}
    </button>
  `;return a`
    <div class="row extras">
      ${i?a`<button class="small" @click=${r.showCard}>${$("eye")}${n("learned")}</button>`:""}
      ${l.map(c)}
    </div>
  `}function Z({board:e}){let t=Array.from({length:e.tracker_limit},(r,s)=>s<e.tracker),o=n("tracker.count",{count:e.tracker,limit:e.tracker_limit});return a`
    <div class="tracks">
      ${Y(e,"liberal",e.liberal_goal)} ${Y(e,"fascist",e.fascist_goal)}
      <div class="piles">
        <span class="tracker" role="img" aria-label=${o} title=${o}>
          ${n("tracker")}${t.map(r=>a`<i class=${r?"on":""}>${r?$("close"):""}</i>`)}
        </span>
        <span>${n("deck")} <b>${e.deck}</b></span>
        <span>${n("discards")} <b>${e.discarded}</b></span>
      </div>
      ${e.outcome?f:he(e)}
    </div>
  `}function Y(e,t,o){let{hitler_threshold:r,veto_threshold:s}=e.options,i=(l,c)=>{let p=t==="fascist",u=p?e.powers[c]:null,d=c===o-1,m=c<e[t],g=m?_[t]:d?"crown":u&&y[u],v=[m?n(`policy.${t}`):d?n("victory"):u&&n(`power.${u}`),p&&!d&&c+1===s&&n("veto")].filter(Boolean),w=p&&c>=r;return a`
      <li class="${m?"down":""} ${w?"danger":""}" title=${v.join(" · ")||f}>
        ${g?$(g):a`<b>${c+1}</b>`}<span>${v.join(" · ")}</span>
      </li>
    `};return a`
    <div class="track tone-${t}">
      <p><span>${n(`party.${t}`)}</span> <b>${e[t]}/${o}</b></p>
      <ol>${Array.from({length:o},i)}</ol>
    </div>
  `}function he({powers:e,fascist:t,tracker:o,tracker_limit:r,options:s}){let i=e[t],l=(c,p)=>a`<li>${$(c)}<span>${p}</span></li>`;return a`
    <ul class="lines outlook tone-fascist">
      ${i?l(y[i],n("next_power",{power:n(`power.${i}`)})):f}
      ${t>=s.hitler_threshold?l("mask",n("danger")):f}
      ${t>=s.veto_threshold?l("ban",n("veto.open")):f}
      ${o===r-1?l("shuffle",n("tracker.last")):f}
    </ul>
  `}var ee={liberal:()=>B([...A("p-slate","p-tone"),...T,...z.glasses,...F.bowler("p-ink","p-tone")],"leaf"),fascist:()=>B([...A("p-ink","p-tone"),...T,...z.sly,...F.cap("p-ink","p-slate")],"chain"),hitler:()=>B([...A("p-ink","p-tone"),["p-ink","M32 42c0-15 8-23 18-23s18 8 18 23v7c0 12-9 21-18 21s-18-9-18-21z"],["p-paper","M53 42l11-3q-2 9-11 3z"],["p-paper","M22 30q13 5 27-2l2 22q0 14-11 20-13-4-16-18z"],["l-ink","M28 44q3-3 6 0m6-1q3-3 6 0M32 56q7 6 13-1"],["l-tone l-bold","M25 56l-6 40"]],"mask")};function q(e){let t=[],[o,r]=[0,!1];for(let s of e){let i=t[t.length-1];s.type==="nomination_opened"?o=s.round:s.type==="vote_opened"?r=!!s.moved_on:s.type==="ballots_revealed"?t.push({number:o,vote:s,claims:[],byLot:r}):s.type==="chancellor_discarding"?i.byLot||=s.moved_on:s.type==="enacted"?(i.enacted=s.policy,i.byLot||=s.moved_on):s.type==="policy_forced"?i.forced=s.policy:s.type==="veto_agreed"?i.vetoed=!0:"round"in s&&t[s.round-1].claims.push(s)}return t}var me=(e,t)=>t.every(o=>e.filter(r=>r===o).length>=t.filter(r=>r===o).length);function te(e){let t=new Set,o;for(let{vote:r,claims:s,enacted:i,forced:l}of e){if(r.elected){let c=s.filter(u=>u.type==="hand_claimed"),p=o?[o,...c]:c;for(let u of p){i&&!u.cards.includes(i)&&t.add(u);for(let d of p)d.cards.length<=u.cards.length&&!me(u.cards,d.cards)&&t.add(u).add(d)}o=s.find(u=>u.type==="peek_claimed")}l&&(o&&o.cards[0]!==l&&t.add(o),o=void 0)}return t}var k=(e,t,o="")=>a`<span class=${o} role="img" aria-label=${t} title=${t}>${$(e)}</span>`,j=e=>k(_[e],n(`policy.${e}`),`tile tone-${e}`);function $e({number:e,vote:t,enacted:o,vetoed:r}){let{ballots:s,president:i,chancellor:l,elected:c,absent:p}=t,u=(g,v)=>p?.includes(v)?k("hourglass",n("history.absent")):k(g?"check":"close",n(g?"ja":"nein")),d=(g,v)=>{let w=v===i?"president":v===l?"chancellor":"";return a`
      <td class="${w} ${g?"ja":""}">
        ${w&&a`<abbr title=${n(w)}>${n(`${w}.initial`)}</abbr>`}
        ${g===null?f:u(g,v)}
      </td>
    `},m=r?k("ban",n("veto")):k(c?"dots":"minus",n(c?"history.elected":"history.rejected"));return a`
    <tr>
      <th scope="row">${e}</th>
      ${s.map(d)}
      <td>${o?j(o):m}</td>
    </tr>
  `}var oe=e=>e.type==="hand_claimed"?-e.cards.length:0,ye=(e,t)=>oe(e)-oe(t);function ge(e,t,o){let{claims:r,forced:s,byLot:i}=t,l=e.names.length,c=d=>a`
    <li class=${o.has(d)?"disputed":""}>
      ${x(e,d.seat)}
      <span>${L(W(d,e))}</span>
      <span class="tiles">${N(d).map(j)}</span>
      ${o.has(d)?a`<b class="ruling false">${n("history.conflict")}</b>`:f}
    </li>
  `,p=s&&a`<tr class="forced">
      <td colspan=${l+1}>${n("history.forced")}</td>
      <td>${j(s)}</td>
    </tr>`,u=a`<tr class="claimed">
    <td colspan=${l+2}>
      <ul>
        ${i?a`<li>${$("hourglass")}${n("history.by_lot")}</li>`:f}
        ${[...r].sort(ye).map(c)}
      </ul>
    </td>
  </tr>`;return a`<tbody>${p}${$e(t)}${r.length||i?u:f}</tbody>`}function ne(e,t){if(!e.options.history&&!e.reveal)return a`<p class="hint">${n("history.off")}</p>`;let o=q(e.log);if(!o.length)return t;let r=te(o),s=(i,l)=>a`<th scope="col"><span role="img" aria-label=${i} title=${i}>${D(l)}</span></th>`;return a`
    <table class="governments">
      <caption class="hint">${n("history.key")} ${r.size?n("history.claims"):""}</caption>
      <thead>
        <tr>
          <th scope="col">${k("flag",n("history.round"))}</th>
          ${e.names.map(s)}
          <th scope="col">${k("deck",n("history.result"))}</th>
        </tr>
      </thead>
      ${o.reverse().map(i=>ge(e,i,r))}
    </table>
    ${t}
  `}function I(e,t){let o={};for(let[l,c]of Object.entries(e))["president","chancellor","target","seat"].includes(l)?o[l]=h(t,c):l==="policy"||l==="party"?o[l]=n(`policy.${c}`):o[l]=l==="cards"?O(c).join(" · "):c;let r="moved_on"in e&&e.moved_on,s=(l,c={},p=e.type)=>({text:n(`fact.${r?`moved_on.${e.type}`:p}`,o),icon:r?"hourglass":l,...c}),i=!0;switch(e.type){case"nomination_opened":return s("flag",{heading:!0});case"vote_opened":return s("people",{aside:!r});case"chancellor_discarding":return r?s("trash"):null;case"ballots_revealed":{o.ja=e.ballots.filter(c=>c===!0).length,o.nein=e.ballots.filter(c=>c===!1).length,o.names=e.absent?.map(c=>h(t,c))??[];let l=s("ballot",{},e.elected?"elected":"rejected");return e.absent?.length?[l,s("hourglass",{},"absent")]:l}case"enacted":case"policy_forced":return s(_[e.policy],{tone:e.policy},`${e.type}.${e.policy}`);case"hand_dealt":return s("deck",{secret:i},e.cards.length>2?"drew":"received");case"discarded":return s("trash",{secret:i});case"veto_asked":case"veto_agreed":case"veto_refused":return s("ban");case"reshuffled":return s("shuffle");case"power_due":return e.power==="peek"?s(y.peek,{},"peeks"):null;case"peeked":return s(y.peek,{secret:i});case"investigated":return s(y.investigation);case"party_seen":return s(y.investigation,{secret:i});case"special_election_called":return s(y.special_election);case"executed":return s(y.execution,{tone:"fascist"});case"hand_claimed":return s("pen",{chapter:e.round,claim:!0},e.cards.length>2?"draw_claimed":e.type);case"peek_claimed":case"party_claimed":return s("pen",{chapter:e.round,claim:!0});default:return null}}var ve=["ballots_revealed","enacted","policy_forced","executed"];function be(e,{vote:t}){let o=e.reveal?.roles??[],r=e.log.findLast(({type:c})=>ve.includes(c)),s=h(e,o.indexOf("hitler")),i=[(r&&I(r,e))??[]].flat();i.push({text:n("won.hitler",{name:s}),icon:"mask",tone:"fascist"});let l=o.flatMap((c,p)=>c==="liberal"&&t.ballots[p]?[h(e,p)]:[]);return e.board.outcome?.winner==="fascist"&&r?.type!=="policy_forced"&&l.length&&i.push({text:n("won.fooled",{names:l}),icon:"ballot",tone:"liberal"}),H(i)}function se(e){let t=q(e.log),o=({number:r,vote:s,enacted:i,forced:l,byLot:c})=>{let p=i??l,u=[s.president,s.chancellor].map(d=>x(e,d));return p&&a`<li>
        ${j(p)}
        <span class="hint">${n("topic.round",{round:r})}</span>
        <span>${i?[u,c?n("history.by_lot"):""]:n("history.forced")}</span>
      </li>`};return a`${be(e,t[t.length-1])}<ol class="laws">${t.map(o)}</ol>`}var _e=(e,t)=>({label:n(t?"ja":"nein"),seats:e.flatMap((o,r)=>o===t?[r]:[])});function re(e){switch(e.type){case"ballots_revealed":return{title:n(e.elected?"result.elected":"result.rejected"),icon:e.elected?"check":"close",tone:e.elected?"ja":"plain",sound:e.elected?"rise":"fall",camps:[!0,!1].map(t=>_e(e.ballots,t)).filter(({seats:t})=>t.length)};case"enacted":case"policy_forced":return{title:n(`result.${e.policy}`),sound:e.policy==="liberal"?"rise":"fall",follows:e.type==="policy_forced"};case"veto_agreed":return{title:n("result.vetoed")};case"veto_refused":return{title:n("result.unvetoed")};case"power_due":return e.power==="peek"?{title:n("power.peek"),tone:"power",follows:!0}:null;case"investigated":return{title:n("power.investigation"),tone:"power",subjects:[{seat:e.target}]};case"special_election_called":return{title:n("power.special_election"),tone:"power",subjects:[{seat:e.target}]};case"executed":return{title:n("power.execution"),sound:"shot",subjects:[{seat:e.target,fallen:!0}]};default:return null}}var ke=["president_discard","chancellor_discard","veto"];function we(e,t){let{board:o,log:r}=e,s=!o.living.includes(t),i=s?[{text:n("tag.executed")}]:[];if(o.outcome||s)return{out:s,tags:i};let l=o.phase==="vote";t===o.president&&i.push({text:n("president"),tone:"office"}),t===o.chancellor&&i.push({text:n(l?"tag.nominee":"chancellor"),tone:"office"});let c=o.term_limits.find(u=>u.seat===t);c&&o.phase==="nomination"&&t!==o.president&&i.push({text:n(`tag.${c.reason}`),icon:"ban"});let p=r.findLast(u=>u.type==="ballots_revealed")?.ballots[t]??null;l&&o.voted.includes(t)&&i.push({text:n("tag.voted"),icon:"ballot"}),ke.includes(o.phase)&&p!==null&&i.push({text:n(p?"ja":"nein"),tone:p?"ja":"nein"}),o.cleared.includes(t)&&i.push({text:n("tag.cleared"),icon:"shield"});for(let{president:u,target:d}of o.investigations){let m=n("tag.investigated",{president:h(e,u)});d===t&&i.push({text:m,icon:"lens",minor:!0})}return{out:s,tags:i}}var E=(e,t)=>t.length?a`<div class="pile"><p>${L(e)}</p>${b(t)}</div>`:f;function xe(e){let{secrets:t,seat:o}=e;if(!t)return{role:"",knowledge:f};let{role:r,insight:s,known:i,findings:l,peek:c}=t,p=i.flatMap((d,m)=>d&&d!=="liberal"&&m!==o?[{name:h(e,m),role:n(`role.${d}`)}]:[]),u=a`
    <p>${n(`insight.${s}`)}</p>
    ${J(p)}
    ${l.map(({target:d,party:m})=>E(n("finding",{name:h(e,d)}),[m]))}
    ${E(n("peek"),c)}
  `;return{role:r,knowledge:u}}var ut={board:Z,seat:we,action:X,closed:U,card:xe,tell:I,result:re,history:ne,recap:se,claim:K,status:e=>n(`phase.${e.board.phase}`,R(e)),target:({moves:e},t)=>e.find(o=>"target"in o&&o.target===t),roles:({reveal:e})=>e?.roles??[],hidden:({reveal:e})=>e&&a`<div class="hidden-cards">
      ${E(n("hidden.hand"),e.hand)} ${E(n("hidden.deck"),e.deck)}
      ${E(n("discards"),e.discards)}
    </div>`,whispers:!1,portrait:e=>ee[e](),side:e=>e==="liberal"?"liberal":"fascist"};export{ut as game};
