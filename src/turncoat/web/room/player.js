/** How a player is named on every screen: by colour, emblem, number and name. */

import { livery } from "../art/emblems.js";
import { html } from "../vendor/lit-html.js";

/** @typedef {{names: string[]}} Seating */

/** For an element's `.style`, to paint it in a seat's colours. @param {number} seat */
export function colours(seat) {
  const [ground, figure] = livery(seat);
  return `--player: ${ground}; --on-player: ${figure}`;
}

/** A seat's mark alone. It decorates, so a name or a label must go with it. @param {number} seat */
export const badge = (seat) =>
  html`<span class="mark-of" data-number=${seat + 1} .style=${colours(seat)} aria-hidden="true"
    ><svg viewBox="0 0 24 24"><path d=${livery(seat)[2]} /></svg
  ></span>`;

/** @param {number} seat @param {string} name */
const chip = (seat, name) => html`<span class="player">${badge(seat)}<bdi>${name}</bdi></span>`;

/** @param {Seating} scene @param {number} seat */
export const player = ({ names }, seat) => chip(seat, names[seat]);

// A mention is the name between Unicode's isolation marks, after a word joiner and a variation
// selector that stands for the seat. All are invisible and silent, so it also serves wherever plain
// text does. The server strips word joiners from names, so no name can pose as a mention.
const FIRST_SELECTOR = 0xe0100;
const MENTION = /\u2068\u2060([\u{e0100}-\u{e01ef}])([^\u2069]*)\u2069/u;

/** @param {number} seat @param {string} name */
const marked = (seat, name) =>
  `\u2068\u2060${String.fromCodePoint(FIRST_SELECTOR + seat)}${name}\u2069`;

/** A name to put into a message, which `withPlayers` can find again. @param {Seating} scene @param {number} seat */
export const mention = ({ names }, seat) => marked(seat, names[seat]);

/** The same for a player of a room, or the bare name if they have left. @param {{players: {id: number}[]}} room @param {number} id @param {string} name */
export function mentionIn({ players }, id, name) {
  const seat = players.findIndex((player) => player.id === id);
  return seat < 0 ? name : marked(seat, name);
}

/** The same, for one who is known only by name. @param {{players: {name: string}[]}} room @param {string} name */
export function named({ players }, name) {
  const seat = players.findIndex((player) => player.name === name);
  return seat < 0 ? name : marked(seat, name);
}

/** Text, with each mention in it drawn as a player. Markup passes through. @param {unknown} text */
export function withPlayers(text) {
  if (typeof text !== "string") return text;
  return text.split(MENTION).map((part, index, parts) => {
    if (index % 3 === 0) return part;
    return index % 3 === 1
      ? chip(Number(part.codePointAt(0)) - FIRST_SELECTOR, parts[index + 1])
      : "";
  });
}

/** Text without the marks of its mentions, to be spoken or compared. @param {string} text */
export const unmarked = (text) => text.replace(new RegExp(MENTION, "gu"), "$2");
