/** A game's log, in words. */

import { icon } from "../art/icons.js";
import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Line, Scene } from "../game.js" */
/** @import { LoadedGame } from "./play.js" */

/** @param {LoadedGame} game @param {Scene} scene @param {Scene["log"]} facts */
export const lines = (game, scene, facts = scene.log) =>
  facts.flatMap((fact) => game.play.tell(fact, scene) ?? []);

/** @param {Line[]} told @param {string} kind */
export const lineList = (told, kind = "") => html`
  <ul class="lines ${kind}">
    ${told.map(
      ({ text, icon: name, tone = "plain", heading, secret }) => html`
        <li class="tone-${tone} ${heading ? "heading" : ""} ${secret ? "secret" : ""}">
          ${icon(name)}<span>${text}</span>
        </li>
      `,
    )}
  </ul>
`;

/** Newest first. Secrets stay on the role card until the end. @param {LoadedGame} game @param {Scene} scene */
export function story(game, scene) {
  /** @type {Line[][]} */
  const chapters = [[]];
  for (const line of lines(game, scene)) {
    if (line.heading) chapters.unshift([]);
    const chapter = line.chapter ? chapters.at(-1 - line.chapter) : chapters[0];
    if (scene.reveal || !line.secret) chapter?.push(line);
  }
  const told = chapters.filter((chapter, index) => index === 0 || !chapter.at(-1)?.heading).flat();
  return told.length ? lineList(told) : html`<p class="hint">${t("history.empty")}</p>`;
}

/** @param {unknown} history */
export const pastPanel = (history) => html`
  <section class="panel wide-only past">
    <h2 id="past">${t("history")}</h2>
    <div class="scroll" tabindex="0" role="group" aria-labelledby="past">${history}</div>
  </section>
`;

/** @param {LoadedGame} game @param {Scene} scene @param {number} count */
export function latest(game, scene, count) {
  const told = lines(game, scene).filter((line) => !line.secret && !line.heading && !line.aside);
  return told.length ? lineList(told.slice(-count), "latest") : nothing;
}

/** @param {LoadedGame} game @param {Scene} scene */
export function verdict({ name, play }, scene) {
  const { outcome } = scene.board;
  if (!outcome) return nothing;
  const roles = scene.reveal ? play.roles(scene) : [];
  const victors = [...new Set(outcome.winners.flatMap((seat) => roles[seat] ?? []))];
  return html`
    <div class="verdict tone-${outcome.winner}">
      <div class="victors">
        ${victors.slice(0, 3).map((role) => play.portrait(role, scene.options))}
      </div>
      <div>
        <h2>${t(`${name}.winner.${outcome.winner}`)}</h2>
        <p>${t(`${name}.reason.${outcome.reason}`)}</p>
      </div>
    </div>
  `;
}
