/** Claims beside the truth, once the game is over. */

import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { same } from "./choices.js";
import { mention, player, withPlayers } from "./player.js";

/** @import { Judgement, Scene } from "../game.js" */
/** @import { LoadedGame } from "./play.js" */

/** @param {Scene} scene @param {object} fact */
export function judgementOf({ judged }, fact) {
  const said = JSON.stringify(fact);
  return judged?.find(({ claim }) => JSON.stringify(claim) === said);
}

/** @param {LoadedGame} game @param {Scene} scene @param {Judgement} judgement */
const truthOf = ({ play }, scene, { truth }) =>
  truth ? withPlayers(play.claim(truth, scene).content) : t("claim.unseen");

/** What follows a claim in the history. @param {LoadedGame} game @param {Scene} scene @param {Judgement} judgement */
export const ruling = (game, scene, judgement) =>
  judgement.honest
    ? html`<span class="ruling">${t("claim.true")}</span>`
    : html`<span class="ruling false">${t("claim.lie")}</span>
        <span class="beside">${t("claim.truth")}: ${truthOf(game, scene, judgement)}</span>`;

/** @param {Scene} scene */
export const liesTold = ({ judged }) => (judged ?? []).filter(({ honest }) => !honest);

/** @param {LoadedGame} game @param {Scene} scene */
export function lies(game, scene, from = 0, to = Infinity) {
  const claims = scene.judged ?? [];
  const told = liesTold(scene);
  const roles = game.play.roles(scene);
  /** @param {Judgement} judgement */
  const lie = (judgement) => {
    const { topic, content } = game.play.claim(judgement.claim, scene);
    const role = roles[judgement.seat];
    const byStandIn = [...scene.stoodIn.keys()].some((fact) => same(fact, judgement.claim));
    const names = [mention(scene, judgement.seat)];
    return html`
      <li class="lie tone-${role ? game.side(role) : "plain"}">
        <p>${player(scene, judgement.seat)} <b>${role && t(`${game.name}.role.${role}`)}</b></p>
        <p class="hint">${withPlayers(topic)}</p>
        ${byStandIn ? html`<p class="hint">${withPlayers(t("stood_in", { names }))}</p>` : nothing}
        <dl>
          <div class="said"><dt>${t("claim.said")}</dt><dd>${withPlayers(content)}</dd></div>
          <div><dt>${t("claim.truth")}</dt><dd>${truthOf(game, scene, judgement)}</dd></div>
        </dl>
      </li>
    `;
  };
  if (!claims.length) return nothing;
  const counts = { lies: told.length, claims: claims.length };
  return html`
    <section class="chapter">
      <h2>${told.length ? t("ending.lies", counts) : t("ending.no_lies")}</h2>
      <ul class="lies">${told.slice(from, to).map(lie)}</ul>
    </section>
  `;
}
