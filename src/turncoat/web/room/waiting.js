/** Who holds the game up, and what the host can do about it. */

import { icon } from "../art/icons.js";
import { closeSheet, confirmFirst, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { mentionIn, named, withPlayers } from "./player.js";
import { isAway } from "./roster.js";

/** @import { Scene, Tag } from "../game.js" */
/** @import { PlayerView } from "../protocol.js" */
/** @import { Visit } from "./room.js" */

/** More would push the question off a small phone. */
const MOST_BUTTONS = 2;

/** Asks first if someone is away. @param {Visit} visit */
export function startGame(visit) {
  const start = () => visit.send({ type: "start" });
  const names = visit.room.players.filter(isAway).map(({ name }) => named(visit.room, name));
  const key = visit.room.host === null ? "lobby.start_without" : "lobby.start_away";
  if (names.length) confirmFirst(key, start, { names });
  else start();
}

/** @param {Visit} visit @param {number} seat @returns {Tag[]} */
export const idleTag = ({ room }, seat) =>
  room.idle.includes(seat) ? [{ text: t("player.idle"), icon: "hourglass", tone: "alert" }] : [];

/** At night the board names nobody as awaited, so it may be any of the living. @param {Visit} visit @param {Scene} scene */
function absent({ room, game }, scene) {
  const { awaited } = scene.board;
  const mayBeAwaited = (/** @type {number} */ seat) =>
    awaited.length ? awaited.includes(seat) : !game.play.seat(scene, seat).out;
  return room.players.filter((player, seat) => isAway(player) && mayBeAwaited(seat));
}

/** @param {Visit} visit @param {Scene} scene */
export function standIns(visit, scene) {
  if (!visit.hosting || scene.awaited) return nothing;
  const players = absent(visit, scene);
  /** @param {string} look @returns {(player: PlayerView) => unknown} */
  const button =
    (look) =>
    ({ id, name }) => {
      const order = () => {
        closeSheet();
        visit.send({ type: "stand_in", player: id });
      };
      return html`<button class=${look} @click=${order}>
        ${icon("bot")}<span>${withPlayers(t("host.stand_in", { name: mentionIn(visit.room, id, name) }))}</span>
      </button>`;
    };
  if (players.length <= MOST_BUTTONS) return players.map(button("small"));
  const title = () => t("host.stand_ins", { number: players.length });
  const choose = () => openSheet({ title, body: () => players.map(button("item")) });
  return html`<button class="small" @click=${choose}>${icon("bot")}${title()}</button>`;
}
