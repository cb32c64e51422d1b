/** Whose game it is. */

import { isNeutral } from "../lib/games.js";
import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * It has to name the original, so under a neutral theme it waits behind a tap.
 * @param {import("../lib/games.js").Listing} game @param {string} theme @param {string} text
 */
export function credit(game, theme, text) {
  if (!text) return nothing;
  const line = html`<p class="hint credit">${text}</p>`;
  return isNeutral(game, theme)
    ? html`<details class="credit"><summary>${t("credit")}</summary>${line}</details>`
    : line;
}
