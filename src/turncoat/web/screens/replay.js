/** A finished game, step by step, with its secrets shown. */

import { icon } from "../art/icons.js";
import { field, iconButton, loadStyles, redraw, show } from "../lib/page.js";
import { orReload } from "../lib/reload.js";
import { speakOf, t } from "../lib/words.js";
import { loadGame } from "../room/play.js";
import { seats } from "../room/seats.js";
import { lineList, lines, pastPanel, story, verdict } from "../room/story.js";
import { html } from "../vendor/lit-html.js";
import { bar, homeLink, notice, openSettings } from "./frame.js";

/** @import { Scene } from "../game.js" */
/** @typedef {Pick<Scene, "board" | "reveal" | "log">} Frame */

/** @param {string} id */
export async function open(id) {
  const address = `/api/replays/${id}`;
  const response = await orReload(fetch(address));
  if (!response.ok) {
    show(() =>
      notice(t(response.status === 404 ? "replay.missing" : "refusal.too_fast"), homeLink()),
    );
    return undefined;
  }
  /** @type {{game: string, players: string[], options: unknown, frames: Frame[]}} */
  const { game: name, players: names, options, frames: every } = await orReload(response.json());
  const [game] = await Promise.all([loadGame(name), orReload(loadStyles("styles/room.css"))]);
  speakOf(name, game.play.theme(options));
  document.title = `${t("replay")} · ${t(`${name}.name`)}`;

  const unseated = { seat: null, secrets: null, moves: [], claims: [], awaited: false };
  /** @type {Scene["log"]} */
  let log = [];
  let told = 0;
  // One step for each phase, and not for each ballot or choice within it.
  const steps = every.flatMap((frame, index) => {
    log = [...log, ...frame.log];
    if (frame.board.step === every[index - 1]?.board.step && index < every.length - 1) return [];
    const scene = { ...frame, ...unseated, names, options, lineup: {}, log };
    const fresh = log.slice(told);
    told = log.length;
    return [{ scene, fresh }];
  });
  const last = steps.length - 1;
  let at = 0;
  /** @param {number} step */
  const go = (step) => {
    at = Math.max(0, Math.min(last, step));
    redraw();
  };
  const arrows = (/** @type {KeyboardEvent} */ event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !(event.target instanceof HTMLInputElement)) go(at + by);
  };
  addEventListener("keydown", arrows);

  show(() => {
    const { scene, fresh } = steps[at];
    return html`
      <div class="room">
        ${bar(
          t(`${name}.name`),
          html`
            <a class="button plain square" href="${address}.json" download aria-label=${t("replay.download")} title=${t("replay.download")}>
              ${icon("download")}
            </a>
            ${iconButton("sliders", t("settings"), openSettings)}
          `,
        )}
        <main class="table replay">
          <div class="play">
            <section class="board" aria-label=${t("board")}>
              ${verdict(game, scene)} ${game.play.board(scene)}
            </section>
            <section class="action" aria-labelledby="status">
              <h2 id="status">${t("replay.step", { step: at + 1, steps: last + 1 })} · ${game.play.status(scene)}</h2>
              <div class="messages" aria-live="polite" tabindex="0" role="group" aria-labelledby="status">${lineList(lines(game, scene, fresh))}</div>
              <div class="stepper">
                ${iconButton("first", t("replay.first"), () => go(0))}
                ${iconButton("back", t("replay.back"), () => go(at - 1))}
                <input
                  type="range"
                  max=${last}
                  .value=${String(at)}
                  aria-label=${t("replay")}
                  @input=${(/** @type {Event} */ event) => go(field(event).valueAsNumber)}
                />
                ${iconButton("forward", t("replay.forward"), () => go(at + 1))}
                ${iconButton("last", t("replay.last"), () => go(last))}
              </div>
            </section>
            <div class="company">${seats(game, scene, () => [], null)} ${game.play.hidden(scene)}</div>
          </div>
          <div class="side">${pastPanel(game.play.history(scene, story(game, scene)))}</div>
        </main>
      </div>
    `;
  });
  return () => removeEventListener("keydown", arrows);
}
