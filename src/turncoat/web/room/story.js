/** A game's log, in words. */

import { icon } from "../art/icons.js";
import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { judgementOf, ruling } from "./lies.js";
import { mention, withPlayers } from "./player.js";

/** @import { Line, Scene } from "../game.js" */
/** @import { LoadedGame } from "./play.js" */

/**
 * The server's marks on a part of the log, as entries for `scene.stoodIn`.
 * @param {Scene["log"]} log @param {import("../protocol.js").StoodIn[]} marks
 * @returns {[Scene["log"][number], number[]][]}
 */
export const stoodInFor = (log, marks = []) => marks.map(({ fact, seats }) => [log[fact], seats]);

/** @param {Pick<Scene, "names">} scene @param {Line} line @param {number[]} seats Those that a stand-in played. @returns {Line} */
export function withStandIns(scene, line, seats = []) {
  const names = seats.map((seat) => mention(scene, seat));
  return names.length ? { ...line, text: `${line.text} (${t("stood_in", { names })})` } : line;
}

/** Its first line says if a stand-in made the move. @param {LoadedGame} game @param {Scene} scene @param {Scene["log"][number]} fact */
function linesOf(game, scene, fact) {
  const told = [game.play.tell(fact, scene) ?? []].flat();
  const seats = scene.stoodIn.get(fact);
  if (!seats) return told;
  const first = told.find((line) => !line.heading);
  return told.map((line) => (line === first ? withStandIns(scene, line, seats) : line));
}

/** @param {LoadedGame} game @param {Scene} scene @param {Scene["log"]} facts */
export const lines = (game, scene, facts = scene.log) =>
  facts.flatMap((fact) =>
    linesOf(game, scene, fact).map((line) => {
      if (!line.claim) return line;
      const judgement = judgementOf(scene, fact);
      return { ...line, more: judgement ? ruling(game, scene, judgement) : t("claim.unverified") };
    }),
  );

/** @param {Line[]} told @param {string} kind */
export const lineList = (told, kind = "") => html`
  <ul class="lines ${kind}">
    ${told.map(
      ({ text, more, icon: name, tone = "plain", heading, secret }) => html`
        <li class="tone-${tone} ${heading ? "heading" : ""} ${secret ? "secret" : ""}">
          ${icon(name)}<span>${withPlayers(text)} ${more}</span>
        </li>
      `,
    )}
  </ul>
`;

/** Newest heading first, each with its lines. @param {Line[]} told */
function chapters(told) {
  /** @type {Line[][]} */
  const all = [[]];
  for (const line of told) {
    if (line.heading) all.unshift([]);
    (line.chapter ? all[all.length - 1 - line.chapter] : all[0])?.push(line);
  }
  return all;
}

/** @param {Line[]} chapter */
const hasLines = (chapter) => chapter.some((line) => !line.heading);

/** @param {Line[]} chapter */
const newestFirst = (chapter) => [
  ...chapter.filter((line) => line.heading),
  ...chapter.filter((line) => !line.heading).reverse(),
];

/**
 * Secrets stay on the role card until the end.
 * @param {LoadedGame} game @param {Scene} scene
 * @param {boolean} brief For a screen that shows only the top: no asides, and the newest line first.
 */
export function story(game, scene, brief = false) {
  const open = lines(game, scene).filter(
    (line) => line.heading || ((scene.reveal || !line.secret) && !(brief && line.aside)),
  );
  const told = chapters(open)
    .filter((chapter, index) => index === 0 || hasLines(chapter))
    .flatMap((chapter) => (brief ? newestFirst(chapter) : chapter));
  return told.length ? lineList(told) : html`<p class="hint">${t("history.empty")}</p>`;
}

/** All that this player has been told in private, for the role card. @param {LoadedGame} game @param {Scene} scene */
export function seen(game, scene) {
  const own = lines(game, scene).filter((line) => line.heading || line.secret);
  const told = chapters(own).filter(hasLines).flat();
  return html`
    <details class="seen" open ?hidden=${!told.length}>
      <summary>${t("card.seen")}</summary>
      ${lineList(told)}
    </details>
  `;
}

/** @param {unknown} history */
export const pastPanel = (history) => html`
  <section class="panel wide-only past">
    <h2 id="past">${t("history")}</h2>
    <div class="scroll" tabindex="0" role="group" aria-labelledby="past">${history}</div>
  </section>
`;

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
