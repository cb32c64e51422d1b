/** Choosing a move and making it final. What is chosen is the move itself, never a place in a list. */

import { submitting } from "../lib/page.js";
import { t } from "../lib/words.js";
import { html } from "../vendor/lit-html.js";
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
    ${label}
  </button>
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
  if (!moves.length) return html`<p class="note">${t("refusal.too_late")}</p>`;
  // A tick on a move that has gone must not pass to the one that is left.
  const lone = moves.length === 1 && !turn.chosen;
  const chosen = lone ? moves[0] : moves.find((move) => same(move, turn.chosen));
  /** @param {Move} move */
  const pick = (move) => html`<label>
    <input
      type="radio"
      name="move"
      value=${JSON.stringify(move)}
      .checked=${move === chosen}
      @change=${() => turn.choose(move)}
    />${withPlayers(label(move))}
  </label>`;
  return html`
    <form class="stack" @submit=${submitting(() => chosen && turn.play(chosen))}>
      ${lone ? "" : html`<div class="picks" role="radiogroup" aria-label=${confirm}>${moves.map(pick)}</div>`}
      <button class="primary" ?disabled=${!chosen}>
        <span>${confirm}${chosen && html`: ${withPlayers(label(chosen))}`}</span>
      </button>
    </form>
  `;
}
