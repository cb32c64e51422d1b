/** A recorded game, phase by phase, with its secrets and its talk. */

import { icon } from "../art/icons.js";
import { field, iconButton, redraw, show } from "../lib/page.js";
import { orReload } from "../lib/reload.js";
import { speakOf, t } from "../lib/words.js";
import { remark } from "../room/chat.js";
import { epilogue } from "../room/ending.js";
import { lies } from "../room/lies.js";
import { loadGame } from "../room/play.js";
import { player, withPlayers } from "../room/player.js";
import { seats } from "../room/seats.js";
import { lineList, lines, story, verdict } from "../room/story.js";
import { suspicion } from "../room/suspicion.js";
import { html, nothing } from "../vendor/lit-html.js";
import { bar, homeLink, notice, openSettings } from "./frame.js";
import { stepsOf } from "./replay-steps.js";

/** @import { Line } from "../game.js" */
/** @import { LoadedGame } from "../room/play.js" */
/** @import { Playback, Thought } from "./replay-steps.js" */
/** @typedef {ReturnType<typeof stepsOf>[number]} Step */

/** @param {string} id */
export async function open(id) {
  const address = `/api/replays/${id}`;
  const response = await orReload(fetch(address));
  if (response.ok) return showReplay(await orReload(response.json()), id);
  show(() =>
    notice(t(response.status === 404 ? "replay.missing" : "refusal.too_fast"), homeLink()),
  );
  return undefined;
}

/** @param {Playback} playback @param {string} id @returns How to leave. */
export async function showReplay(playback, id) {
  const { game: name, options } = playback;
  const game = await loadGame(name);
  speakOf(name, game.theme(options));
  document.title = `${t("replay")} · ${t(`${name}.name`)}`;

  const steps = stepsOf(playback);
  const last = steps.length - 1;
  let at = 0;
  /** @param {number} step */
  const go = (step) => {
    at = Math.max(0, Math.min(last, step));
    redraw();
    scrollTo(0, 0);
  };
  const arrows = (/** @type {KeyboardEvent} */ event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !(event.target instanceof HTMLInputElement)) go(at + by);
  };
  addEventListener("keydown", arrows);

  const tools = () => html`
    <a class="button plain square" href="/api/replays/${id}.json" download aria-label=${t("replay.download")} title=${t("replay.download")}>
      ${icon("download")}
    </a>
    ${iconButton("sliders", t("settings"), openSettings)}
  `;
  show(
    () => html`
      <div class="room">
        ${bar(t(`${name}.name`), tools())} ${review(game, steps, at, id)}
        ${controls(at, last, go)}
      </div>
    `,
  );
  return () => removeEventListener("keydown", arrows);
}

/** Headings are left out, since the step's own title and board say when it is. @param {LoadedGame} game @param {Step} step @returns {Line[]} */
const told = (game, { scene, happened, history }) =>
  happened.flatMap((each) => {
    if ("speech" in each) return [{ text: "", icon: "chat", more: remark({ scene }, each) }];
    if ("reasoning" in each) return [{ text: "", icon: "lock", more: thought(scene, each) }];
    return lines(game, { ...scene, log: history }, [each]).filter((line) => !line.heading);
  });

/** @param {Step["scene"]} scene @param {Thought} thought */
const thought = (scene, { seat, reasoning }) => html`
  ${player(scene, seat)} <span class="tag tone-you">${t("replay.reasoning")}</span>
  <bdi class="reasoning">${reasoning}</bdi>
`;

/** @param {LoadedGame} game @param {Step[]} steps @param {number} at @param {string} id */
function review(game, steps, at, id) {
  const [step, last] = [steps[at], steps.length - 1];
  const { scene, history } = step;
  const over = scene.board.outcome !== null;
  const title = at === last && !over ? t("replay.unfinished") : game.play.status(scene);
  const soFar = { ...scene, log: history };
  return html`
    <main class="review replay">
      <div>
        <section class="chapter happened" aria-labelledby="status" aria-live="polite">
          <p class="hint">${t("replay.step", { step: at + 1, steps: last + 1 })}</p>
          <h2 id="status">${withPlayers(title)}</h2>
          ${over ? verdict(game, scene) : lineList(told(game, step))}
        </section>
        ${over ? epilogue(game, scene) : nothing}
      </div>
      <div>
        <section class="board" aria-label=${t("board")}>${game.play.board(scene)}</section>
        ${seats(game, { ...scene, board: { ...scene.board, awaited: [] } }, () => [], null)}
        ${suspicion(game, { ...scene, log: steps[last].history }, id, at)}
        ${at === last && !over ? lies(game, scene) : nothing} ${game.play.hidden(scene)}
      </div>
      <div>
        <section class="chapter" aria-labelledby="past">
          <h2 id="past">${t("history")}</h2>
          ${game.play.history(soFar, story(game, soFar))}
        </section>
      </div>
    </main>
  `;
}

/** @param {number} at @param {number} last @param {(step: number) => void} go */
const controls = (at, last, go) => html`
  <nav class="controls" aria-label=${t("replay")}>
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
  </nav>
`;
