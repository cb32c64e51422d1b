/** How results look: large for their moment, and small as the headline until the next. */

import { icon } from "../art/icons.js";
import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { badge, player, withPlayers } from "./player.js";
import { standing } from "./results.js";

/** @import { Camp, Scene, Subject } from "../game.js" */
/** @import { Told } from "./results.js" */
/** @import { Visit } from "./room.js" */

/**
 * lit-html keeps an item's elements while its place in a list stays the same, and animations run
 * only on new elements. So each new count takes the other of two places.
 * @param {number} count @param {unknown} content
 */
const afresh = (count, content) => (count % 2 ? [content, nothing] : [nothing, content]);

/** @param {Scene} scene @param {Camp[]} camps @param {boolean} named Whether there is room for names. */
function tally(scene, camps, named) {
  /** @param {Camp} camp */
  const row = ({ label, seats }) => html`
    <li>
      <b>${withPlayers(label)}</b>
      ${seats.map((seat, nth) => html`<span class=${named ? "voter" : "voter marks-only"} .style="--nth: ${nth}">${player(scene, seat)}</span>`)}
    </li>
  `;
  return html`<ul class="camps">${camps.map(row)}</ul>`;
}

/** Whom a result befell or else its sign, as cards. @param {Visit} visit @param {Scene} scene @param {Told} result */
function figures({ game }, scene, { subjects = [], icon: name }) {
  /** @param {Subject} subject */
  const figure = ({ seat, role, fallen }) => html`
    <span class="figure ${fallen ? "fallen" : ""} ${role ? `tone-${game.side(role)}` : ""}">
      ${role ? game.play.portrait(role, scene.options) : icon(name)}${badge(seat)}
    </span>
  `;
  return html`<div class="figures" aria-hidden="true">
    ${subjects.length ? subjects.map(figure) : html`<span class="figure">${icon(name)}</span>`}
  </div>`;
}

/** @param {Visit} visit @param {Scene} scene @param {Told} result */
const poster = (visit, scene, result, named = false) => html`
  <div class="result tone-${result.tone}">
    <div class="rays"></div>
    ${figures(visit, scene, result)}
    <div class="words">
      ${result.title ? html`<strong>${result.title}</strong>` : nothing}
      <p>${withPlayers(result.text)}</p>
      ${result.camps?.length ? tally(scene, result.camps, named) : nothing}
    </div>
  </div>
`;

/** Screen readers are told by cues.js, and a tap passes on. @param {Visit} visit @param {Scene} scene */
export function moment(visit, scene) {
  const { queue, count, next } = visit.stage;
  if (!queue.length) return nothing;
  const shown = poster(visit, scene, queue[0], Boolean(visit.tv));
  return afresh(
    count,
    html`<div class="moment fit" aria-hidden="true" @click=${next}>${shown}</div>`,
  );
}

/** The call to look at one's card is the same for every role. @param {Visit} visit @param {Scene} scene */
export function headline(visit, scene) {
  const { chain } = standing(visit.game, scene);
  if (!chain.length) return nothing;
  const call = html`${icon("card")}${t("headline.card")}`;
  const look = scene.secrets
    ? html`<button class="look small" @click=${visit.turn.showCard}>${call}</button>`
    : html`<p class="look">${call}</p>`;
  return html`
    <section class="headline" aria-label=${t("headline")}>
      ${chain.map((result) => poster(visit, scene, result))}
      ${chain.some(({ card }) => card) ? look : nothing}
    </section>
  `;
}
