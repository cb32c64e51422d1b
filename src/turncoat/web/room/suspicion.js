/** How the table saw each player: a line of suspicion for each, beside their true role. */

import { redraw } from "../lib/page.js";
import { language, t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { same } from "./choices.js";
import { mention, player, withPlayers } from "./player.js";
import { lineList, lines } from "./story.js";

/** @import { Scene } from "../game.js" */
/** @import { LoadedGame } from "./play.js" */
/** @typedef {{phase: number, before: Scene["log"], during: Scene["log"]}} TurningPoint */
/** @typedef {{levels: (number | null)[][], turning_point: TurningPoint | null}} Chart */

const [TRIES, PAUSE] = [5, 4000];
const MOST_LINES = 4;

/** @type {{replay: string, chart: Chart | null}} */
let latest = { replay: "", chart: null };

/** The ending is whole without a chart, so a failure is not shown. @param {typeof latest} wanted */
async function load(wanted) {
  for (let tries = 0; tries < TRIES && wanted === latest; tries++) {
    try {
      const response = await fetch(`/api/replays/${wanted.replay}/suspicion`);
      if (response.status === 200) wanted.chart = await response.json();
      if (response.status < 429) return redraw();
    } catch {} // The network may be back by the next try.
    await new Promise((resolve) => setTimeout(resolve, PAUSE * 2 ** tries));
  }
}

/** @param {number} level */
const percent = (level) =>
  new Intl.NumberFormat(language, { style: "percent" }).format(level / 100);

/**
 * The chart has its own copy of the public facts, but stand-ins are marked on those of the log.
 * @param {Scene["log"]} log @param {Scene["log"]} copies
 */
function originals(log, copies) {
  const found = [...copies];
  let next = 0;
  for (const fact of log)
    if (next < copies.length && same(fact, copies[next])) found[next++] = fact;
  return found;
}

/** Where it was, what happened, and whose standing changed most. @param {LoadedGame} game @param {Scene} scene @param {Chart} chart */
function turningPoint(game, scene, { levels, turning_point: point }) {
  if (!point) return nothing;
  const log = originals(scene.log, [...point.before, ...point.during]);
  const [before, during] = [log.slice(0, point.before.length), log.slice(point.before.length)];
  const then = { ...scene, log };
  const heading = lines(game, then, before).findLast((line) => line.heading);
  const told = lines(game, then, during).filter((line) => !line.heading && !line.aside);
  const [from, to] = [levels[point.phase], levels[point.phase + 1]];
  const shifts = to.map((level, seat) =>
    level === null ? 0 : Math.abs(level - (from[seat] ?? level)),
  );
  const seat = shifts.indexOf(Math.max(...shifts));
  // Of a long phase, what concerns that player is kept first.
  const concerns = (/** @type {(typeof told)[number]} */ line) =>
    Number(String(line.text).includes(mention(scene, seat)));
  const kept = [...told].sort((one, other) => concerns(one) - concerns(other)).slice(-MOST_LINES);
  return html`
    <div class="turning-point">
      <h3>${t("suspicion.turning_point")}</h3>
      ${heading ? html`<p class="hint">${withPlayers(heading.text)}</p>` : nothing}
      ${told.length ? lineList(told.filter((line) => kept.includes(line))) : nothing}
      <p>${player(scene, seat)} ${percent(from[seat] ?? 0)} → <b>${percent(to[seat] ?? 0)}</b></p>
    </div>
  `;
}

/** @param {LoadedGame} game @param {Scene} scene @param {Chart} chart @param {number} seat @param {number} at */
function row(game, scene, { levels, turning_point: point }, seat, at) {
  const own = levels.map((each) => each[seat]).filter((level) => level !== null);
  if (!own.length) return nothing;
  const role = game.play.roles(scene)[seat];
  // Each phase is one unit wide, and the line ends where the player went out.
  const line = `M0 ${100 - own[0]}${own.map((level, x) => `L${x} ${100 - level}`).join("")}h1`;
  const [first, last, peak] = [own[0], own[own.length - 1], Math.max(...own)].map(percent);
  return html`
    <li class="tone-${role ? game.side(role) : "plain"} ${seat === scene.seat ? "own" : ""}">
      <div>${player(scene, seat)} <small>${role && t(`${game.name}.role.${role}`)}</small></div>
      <svg
        viewBox="0 0 ${levels.length} 100"
        preserveAspectRatio="none"
        role="img"
        aria-label=${t("suspicion.course", { first, last, peak })}
      >
        <path class="area" d="${line}V100H0z" />
        <path class="turn" d=${point ? `M${point.phase + 0.5} 0V100` : nothing} />
        <path class="now" d=${at < levels.length ? `M${at} 0V100` : nothing} />
        <path class="line" d=${line} />
      </svg>
      <b>${percent(own[Math.min(at, own.length - 1)])}</b>
    </li>
  `;
}

/**
 * Nothing until the chart has come, and nothing for a game that has none.
 * @param {LoadedGame} game @param {Scene} scene
 * @param {string | null} replay Its id.
 * @param {number} at The phase whose figures to show. By default, each player's last.
 */
export function suspicion(game, scene, replay, at = Infinity) {
  if (!replay) return nothing;
  if (replay !== latest.replay) {
    latest = { replay, chart: null };
    load(latest);
  }
  const { chart } = latest;
  if (!chart || chart.levels.length < 2) return nothing;
  return html`
    <section class="chapter suspicion">
      <h2>${t("suspicion")}</h2>
      <p class="hint">${t("suspicion.about")}</p>
      <ul class="courses">${scene.names.map((_, seat) => row(game, scene, chart, seat, at))}</ul>
      ${turningPoint(game, scene, chart)}
    </section>
  `;
}
