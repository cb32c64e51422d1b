/** A game's public results as data, from which the headline, the moments and their sounds are made. */

import { t } from "../lib/words.js";
import { lines } from "./story.js";

/** @import { Result, Scene } from "../game.js" */
/** @import { LoadedGame } from "./play.js" */
/** @typedef {Result & {text: string, icon: string, tone: string}} Told A result with its words. */

/**
 * The words are those of the history, so that the two cannot disagree. A fact with no public line
 * is no result, whatever the game says, since results show on every screen.
 * @param {LoadedGame} game @param {Scene} scene @param {Scene["log"][number]} fact
 * @returns {Told | null}
 */
function told(game, scene, fact) {
  const result = game.play.result(fact, scene);
  const news = result ? newsOf(game, scene, [fact]) : [];
  if (!news.length) return null;
  const [{ icon, tone = "plain" }] = news;
  return { icon, tone, text: news.map(({ text }) => text).join(" "), ...result };
}

/** @param {LoadedGame} game @param {Scene} scene @param {Scene["log"]} facts */
export const newsOf = (game, scene, facts) =>
  lines(game, scene, facts).filter((line) => !line.secret && !line.heading && !line.aside);

/** @param {LoadedGame} game @param {Scene} scene @param {Scene["log"]} facts */
export const results = (game, scene, facts) =>
  facts.flatMap((fact) => told(game, scene, fact) ?? []);

/** @param {LoadedGame} game @param {Scene} scene @returns {Told[]} */
export function finale({ name }, { board: { outcome } }) {
  if (!outcome) return [];
  const { winner, reason, winners } = outcome;
  const [title, text] = [t(`${name}.winner.${winner}`), t(`${name}.reason.${reason}`)];
  const camps = winners.length ? [{ label: t("player.won"), seats: winners }] : [];
  return [{ title, text, icon: "crown", tone: winner, sound: "fanfare", camps }];
}

/** The last result with those that led to it, and the news since. @param {LoadedGame} game @param {Scene} scene */
export function standing(game, scene) {
  const last = scene.log.findLastIndex((fact) => told(game, scene, fact));
  /** @type {Told[]} */
  const chain = [];
  for (let at = last; at >= 0 && (!chain.length || chain[0].follows); at--) {
    chain.unshift(...results(game, scene, [scene.log[at]]));
  }
  return { chain, since: newsOf(game, scene, scene.log.slice(last + 1)) };
}
