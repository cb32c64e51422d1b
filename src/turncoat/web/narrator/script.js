/** What the narrator says of each update. The words are the game's own, so themes reword them. */

import { t } from "../lib/words.js";
import { finale, results } from "../room/results.js";

/** @import { Scene } from "../game.js" */
/** @import { Update } from "../protocol.js" */
/** @import { LoadedGame } from "../room/play.js" */
/** @import { Line } from "./reader.js" */

/** @param {string | undefined} text @returns {Line[]} */
const aside = (text) => (text ? [{ text }] : []);

/** @param {string | undefined} text @returns {Line[]} */
const news = (text) => (text ? [{ text, news: true }] : []);

/** @param {LoadedGame} game @param {Scene} scene */
const opening = ({ play }, scene) => play.narrate(scene).text ?? play.status(scene);

export class Script {
  /** @type {{deal: number, step?: number, paused?: boolean, over?: boolean, phase?: string} | null} */
  #last = null;

  /**
   * @param {LoadedGame} game
   * @param {{deal: number, scene: Scene | null, update: Update, live: boolean}} present
   * @returns {{cut: boolean, moved: boolean, lines: Line[]}} With `cut`, all earlier lines are void.
   */
  follow(game, { deal, scene, update: { reset, log = [] }, live }) {
    const over = Boolean(scene?.board.outcome);
    const phase = scene && !over ? opening(game, scene) : "";
    const now = { deal, step: scene?.board.step, paused: scene?.paused, over };
    // A page that has just opened knows of nothing that is new.
    const last = this.#last ?? now;
    const reworded = phase !== this.#last?.phase;
    this.#last = { ...now, phase };
    const dealt = now.deal !== last.deal;
    const moved = dealt || now.step !== last.step;
    const pausing = Boolean(now.paused && !last.paused);
    const cut = dealt || pausing;
    if (!scene) return { cut, moved, lines: [] };
    // The log of a catch-up starts at the deal, and what it tells is past.
    const told = results(game, scene, reset ? [] : log);
    const lines = [
      ...aside(dealt && live ? t("narrator.dealt") : ""),
      ...aside(pausing ? t("status.paused") : ""),
      ...aside(last.paused && !now.paused && !dealt && !over ? t("narrator.resumed") : ""),
      ...told.flatMap(({ lead, text }) => [...news(lead), ...news(text)]),
      ...aside(dealt || (moved && (reworded || told.length)) ? phase : ""),
      ...(moved || !last.over ? finale(game, scene) : []).flatMap(({ title, text }) => [
        ...news(title),
        ...news(text),
      ]),
    ];
    return { cut, moved, lines };
  }
}
