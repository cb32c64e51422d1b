/** In the lobby: who was who in the game before, and its replay. */

import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { player } from "./player.js";

/** @import { Visit } from "./room.js" */

/** @param {Visit} visit */
export const replayLink = ({ room: { replay } }) =>
  replay &&
  html`<a class="button small" href="/replay/${replay}" target="_blank">${t("replay")}</a>`;

/** @param {Visit} visit */
export function lastGame(visit) {
  const { room, game } = visit;
  const last = room.last_game;
  // Only the words and art of the room's own game are loaded.
  if (last?.game !== game.name) return nothing;
  /** @param {string} role @param {number} seat */
  const was = (role, seat) => html`
    <li class="tone-${game.side(role)}">
      ${game.play.portrait(role, room.options)}
      <span>${player({ names: last.players }, seat)} <b>${t(`${game.name}.role.${role}`)}</b></span>
    </li>
  `;
  return html`
    <section class="panel last-game">
      <div class="panel-head"><h2>${t("lobby.last_game")}</h2>${visit.tv ? nothing : replayLink(visit)}</div>
      <ul>${last.roles.map(was)}</ul>
    </section>
  `;
}
