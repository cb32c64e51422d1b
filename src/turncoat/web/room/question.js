/** What a player is being asked, and how long there is to answer. */

import { icon } from "../art/icons.js";
import { closeSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { withPlayers } from "./player.js";

/** @import { Scene } from "../game.js" */
/** @import { Visit } from "./room.js" */

/** With nothing to ask, it says what the table is doing. @param {Visit} visit @param {Scene} scene */
export function question({ game: { play }, turn }, scene) {
  const mine = scene.seat === null ? null : play.action(scene, turn);
  return { title: withPlayers(mine?.title ?? play.status(scene)), body: mine?.body };
}

/** Stays above every sheet, since a sheet covers the table. @param {Visit} visit */
export function reminder(visit) {
  const scene = visit.ready && !visit.tv ? visit.scene : null;
  if (!scene || scene.board.outcome) return nothing;
  return html`
    <div class="reminder ${scene.awaited ? "pressing" : ""}" @click=${closeSheet}>
      ${icon(scene.awaited ? "hourglass" : "dots")}
      <p>${question(visit, scene).title}</p>
      ${countdown(visit)}
    </div>
  `;
}

/** @param {Visit} visit */
export function countdown({ state: { timer }, room, session }) {
  if (!timer) return nothing;
  const passed = room.paused ? 0 : (performance.now() - session.received.timer) / 1000;
  const left = Math.max(0, Math.ceil(timer.seconds - passed));
  return html`
    <div class="countdown ${left <= 10 ? "urgent" : ""}" role="timer" aria-label=${t("timer")}>
      <progress max=${timer.limit} value=${left} aria-hidden="true"></progress>
      ${icon("clock")}${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}
    </div>
  `;
}
