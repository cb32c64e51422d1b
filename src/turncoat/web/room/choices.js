/** Choosing a move and making it final. What is chosen is the move itself, never a place in a list. */

import { submitting } from "../lib/page.js";
import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { withPlayers } from "./player.js";

/** @import { Turn } from "../game.js" */

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * The one button that makes a chosen move final.
 * @param {Turn<any>} turn
 * @param {string} label What it will do or, until something is chosen, what to choose.
 */
export const confirmButton = (turn, label) => html`
  <button
    id="confirm"
    class="primary"
    ?disabled=${!turn.chosen || turn.sending}
    @click=${() => turn.play(turn.chosen)}
  >
    <span>${turn.sending ? t("sending") : withPlayers(label)}</span>
  </button>
`;

/** @param {Turn<any>} turn @param {object} move @param {unknown} label @param {string} kind */
export const choiceButton = (turn, move, label, kind = "") => html`
  <button class="choice ${kind}" aria-pressed=${same(move, turn.chosen)} @click=${() => turn.choose(move)}>
    ${withPlayers(label)}
  </button>
`;

/**
 * A list to choose one from. Unlike a drop-down, it can show players with their marks.
 * @template Item
 * @param {string} title
 * @param {Item[]} items
 * @param {(item: Item) => unknown} label
 * @param {{chosen: unknown, choose(item: Item): void}} choice
 */
export function picks(title, items, label, { chosen, choose }) {
  /** @param {Item} item */
  const pick = (item) => html`<label>
    <input
      type="radio"
      name="pick"
      value=${JSON.stringify(item)}
      .checked=${same(item, chosen)}
      @change=${() => choose(item)}
    />${withPlayers(label(item))}
  </label>`;
  return html`<div class="picks" role="radiogroup" aria-label=${title}>${items.map(pick)}</div>`;
}

/** Ends a sheet's form, and stays in sight below a long list. @param {string} verb @param {unknown} object Falsy until chosen. */
export const submitButton = (verb, object) => html`
  <div class="sheet-foot stack">
    <button class="primary" ?disabled=${!object}>
      <span>${verb}${object ? html`: ${withPlayers(object)}` : nothing}</span>
    </button>
  </div>
`;

/**
 * A choice among moves, for a sheet. Its button names the one that is chosen.
 * @template {object} Move
 * @param {Turn<any>} turn
 * @param {Move[]} moves
 * @param {(move: Move) => unknown} label
 * @param {string} confirm
 */
export function moveForm(turn, moves, label, confirm) {
  if (!moves.length)
    return html`<p class="note">${t(turn.paused ? "status.paused" : "refusal.too_late")}</p>`;
  // A tick on a move that has gone must not pass to the one that is left.
  const lone = moves.length === 1 && !turn.chosen;
  const chosen = lone ? moves[0] : moves.find((move) => same(move, turn.chosen));
  return html`
    <form class="stack" @submit=${submitting(() => chosen && turn.play(chosen))}>
      ${lone ? nothing : picks(confirm, moves, label, turn)}
      ${submitButton(confirm, chosen && label(chosen))}
    </form>
  `;
}
