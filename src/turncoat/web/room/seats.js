/** The players around a game. */

import { icon } from "../art/icons.js";
import { notify } from "../lib/page.js";
import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { same } from "./choices.js";
import { badge, withPlayers } from "./player.js";

/** @import { Scene, Tag, Turn } from "../game.js" */
/** @import { LoadedGame } from "./play.js" */

/** Letters. With no name longer, a phone has room for three seats abreast. */
const SHORT_NAME = 10;

/** @param {Tag} tag */
const tag = ({ text, icon: name, tone = "plain", minor }) => html`
  <span class="tag tone-${tone} ${minor ? "minor" : ""}" title=${minor ? text : nothing}>
    ${name ? icon(name) : nothing}<span>${withPlayers(text)}</span>
  </span>
`;

/** @param {string} name @param {Tag[]} tags */
export const plate = (name, tags) => html`
  <span class="plate">
    <bdi class="name">${name}</bdi>
    <span class="tags marks-only">${tags.map(tag)}</span>
  </span>
`;

/** A row of a roster. @param {number} number From 1. @param {string} name Empty for a vacant seat. @param {Tag[]} tags */
export const nameplate = (number, name, tags) =>
  html`${name ? badge(number - 1) : html`<span class="token">${number}</span>`}${plate(name, tags)}`;

/**
 * @param {LoadedGame} game
 * @param {Scene} scene With a reveal, every role shows.
 * @param {(seat: number) => Tag[]} more
 * @param {Turn | null} turn
 */
export function seats({ name: game, play, side }, scene, more, turn) {
  const roles = scene.reveal ? play.roles(scene) : [];
  const { awaited, outcome } = scene.board;
  /** @param {string} name @param {number} seat */
  const place = (name, seat) => {
    const { out, tags } = play.seat(scene, seat);
    const role = roles[seat];
    const tone = role ? side(role) : "plain";
    const move = turn ? play.target(scene, seat) : undefined;
    // Several seats may stand for one move.
    const chosen = move !== undefined && same(move, turn?.chosen) && turn?.tapped === seat;
    const won = outcome?.winners.includes(seat);
    const face = html`
      ${badge(seat)} ${role ? play.portrait(role, scene.options) : nothing}
      ${plate(name, [...(role ? [{ text: t(`${game}.role.${role}`), tone }] : []), ...tags, ...more(seat)])}
      ${awaited.includes(seat) ? corner("hourglass", t("player.awaited")) : nothing}
      ${won ? corner("crown", t("player.won")) : nothing}
      ${chosen ? html`<span class="corner">${icon("check")}</span>` : nothing}
    `;
    const why = turn && !move ? play.closed(scene, seat) : undefined;
    const offered = (move || why !== undefined) && !out;
    const refuse = () => (why ? notify(why) : turn?.choose(null, seat));
    const classes = `seat tone-${tone} ${offered ? "offered" : ""} ${out ? "out" : ""} ${won ? "won" : ""}`;
    return html`<li data-seat=${seat}>
      ${
        move
          ? html`<button class=${classes} aria-pressed=${chosen} @click=${() => turn?.choose(move, seat)}>
              ${face}
            </button>`
          : html`<div class=${classes} @click=${why === undefined ? nothing : refuse}>
              ${face}${why ? html`<span class="unseen">${withPlayers(why)}</span>` : nothing}
            </div>`
      }
    </li>`;
  };
  const isShort = (/** @type {string} */ name) => name.length <= SHORT_NAME;
  const many = scene.names.length > 10;
  const size = !many ? "" : !scene.reveal && scene.names.every(isShort) ? "many crowded" : "many";
  return html`
    <ol class="seats ${size} ${scene.reveal ? "revealed" : ""}" aria-label=${t("players")}>
      ${scene.names.map(place)}
    </ol>
  `;
}

/** @param {string} name @param {string} label */
const corner = (name, label) =>
  html`<span class="corner" role="img" aria-label=${label} title=${label}>${icon(name)}</span>`;

/** Those whom a role card names. @param {{name: string, role: string}[]} people */
export const acquaintances = (people) =>
  people.length
    ? html`<ul class="known">${people.map(({ name, role }) => html`<li><bdi>${withPlayers(name)}</bdi> ${role}</li>`)}</ul>`
    : nothing;
