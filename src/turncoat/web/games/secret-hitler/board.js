/** The two tracks, the election tracker and the piles. */

import { html, icon, nothing } from "../../kit.js";
import { emblem, say } from "./terms.js";

/** @import { Board } from "./protocol.js" */
/** @import { Policy, Scene } from "./terms.js" */

/** @param {Scene} scene */
export function board({ board }) {
  const pips = Array.from({ length: board.tracker_limit }, (_, n) => n < board.tracker);
  const failed = say("tracker.count", { count: board.tracker, limit: board.tracker_limit });
  return html`
    <div class="tracks">
      ${track(board, "liberal", board.liberal_goal)} ${track(board, "fascist", board.fascist_goal)}
      <div class="piles">
        <span class="tracker" role="img" aria-label=${failed} title=${failed}>
          ${say("tracker")}${pips.map((on) => html`<i class=${on ? "on" : ""}>${on ? icon("close") : ""}</i>`)}
        </span>
        <span>${say("deck")} <b>${board.deck}</b></span>
        <span>${say("discards")} <b>${board.discarded}</b></span>
      </div>
      ${board.outcome ? nothing : outlook(board)}
    </div>
  `;
}

/** @param {Board} board @param {Policy} party @param {number} goal */
function track(board, party, goal) {
  const { hitler_threshold, veto_threshold } = board.options;
  /** @param {unknown} _ @param {number} index */
  const space = (_, index) => {
    const fascist = party === "fascist";
    const power = fascist ? board.powers[index] : null;
    const last = index === goal - 1;
    const down = index < board[party];
    const picture = down ? emblem(party) : last ? "crown" : power && emblem(power);
    const labels = [
      down ? say(`policy.${party}`) : last ? say("victory") : power && say(`power.${power}`),
      fascist && !last && index + 1 === veto_threshold && say("veto"),
    ].filter(Boolean);
    const danger = fascist && index >= hitler_threshold;
    return html`
      <li class="${down ? "down" : ""} ${danger ? "danger" : ""}" title=${labels.join(" · ") || nothing}>
        ${picture ? icon(picture) : html`<b>${index + 1}</b>`}<span>${labels.join(" · ")}</span>
      </li>
    `;
  };
  return html`
    <div class="track tone-${party}">
      <p><span>${say(`party.${party}`)}</span> <b>${board[party]}/${goal}</b></p>
      <ol>${Array.from({ length: goal }, space)}</ol>
    </div>
  `;
}

/** What is at stake now, since a phone has no room to label the track. @param {Board} board */
function outlook({ powers, fascist, tracker, tracker_limit, options }) {
  const next = powers[fascist];
  /** @param {string} picture @param {string} text */
  const line = (picture, text) => html`<li>${icon(picture)}<span>${text}</span></li>`;
  return html`
    <ul class="lines outlook tone-fascist">
      ${next ? line(emblem(next), say("next_power", { power: say(`power.${next}`) })) : nothing}
      ${fascist >= options.hitler_threshold ? line("mask", say("danger")) : nothing}
      ${fascist >= options.veto_threshold ? line("ban", say("veto.open")) : nothing}
      ${tracker === tracker_limit - 1 ? line("shuffle", say("tracker.last")) : nothing}
    </ul>
  `;
}
