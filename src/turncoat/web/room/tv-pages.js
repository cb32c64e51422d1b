/** Nobody scrolls a TV, so the lies and the chart take turns with the ending, a page at a time. */

import { redraw } from "../lib/page.js";
import { html, nothing } from "../vendor/lit-html.js";
import { lies, liesTold } from "./lies.js";
import { suspicion } from "./suspicion.js";

/** @import { Scene } from "../game.js" */
/** @import { Visit } from "./room.js" */

const LIES_A_PAGE = 9;

/** How many pages of this deal's ending have had their turn. tv.css times them. */
let shown = { deal: -1, pages: 0 };

/** @param {AnimationEvent} event */
function turnOver({ target, currentTarget }) {
  if (target !== currentTarget) return;
  shown.pages++;
  redraw();
}

/** @param {Visit} visit @param {Scene} scene */
export function endingPage({ game, room }, scene) {
  if (shown.deal !== room.deal) shown = { deal: room.deal, pages: 0 };
  const ofLies = Array.from(
    { length: Math.ceil(liesTold(scene).length / LIES_A_PAGE) },
    (_, page) => lies(game, scene, page * LIES_A_PAGE, (page + 1) * LIES_A_PAGE),
  );
  const pages = [...ofLies, suspicion(game, scene, room.replay)].filter((page) => page !== nothing);
  if (!pages.length) return nothing;
  return html`
    <div class="tv-page fit" @animationiteration=${turnOver}>${pages[shown.pages % pages.length]}</div>
  `;
}
