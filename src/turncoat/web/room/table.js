/** A game under way, or just over: the board, the players and what there is to do. */

import { icon } from "../art/icons.js";
import { confirmFirst, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { showCard } from "./card.js";
import { chatButton, chatPanel, lastWord } from "./chat.js";
import { afterwards, epilogue } from "./ending.js";
import { askForSeat, returnButton } from "./handover.js";
import { isAway, presence, score, standInButton } from "./roster.js";
import { seats } from "./seats.js";
import { latest, pastPanel, story, verdict } from "./story.js";

/** @import { Scene } from "../game.js" */
/** @import { Visit } from "./room.js" */

/** @param {Visit} visit @param {Scene} scene */
export const company = (visit, scene) =>
  seats(
    visit.game,
    scene,
    (seat) => {
      const player = visit.room.players[seat];
      return [...presence(visit, player), ...(scene.board.outcome ? score(player) : [])];
    },
    visit.turn,
  );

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

/** @param {Visit} visit @param {Scene} scene */
export function table(visit, scene) {
  const { game } = visit;
  const over = scene.board.outcome !== null;
  const past = () => {
    const now = visit.scene;
    return now && game.play.history(now, story(game, now));
  };
  const openHistory = () => openSheet({ title: () => t("history"), body: past });
  return html`
    <main class="table">
      <div class="play">
        <section class="board" aria-label=${t("board")}>
          ${verdict(game, scene)} ${game.play.board(scene)} ${over ? nothing : latest(game, scene, 2)}
        </section>
        <section class="action ${scene.awaited ? "yours" : ""}" aria-labelledby="status">
          ${over ? afterwards(visit, scene) : action(visit, scene)}
        </section>
        <div class="company">
          ${company(visit, scene)} ${over ? epilogue(game, scene) : lastWord(visit)}
        </div>
      </div>
      <div class="side">
        <nav class="dock" aria-label=${t("dock")}>
          ${
            scene.secrets
              ? html`<button id="card" @click=${() => showCard(visit)}>${icon("card")}${t("card")}</button>`
              : nothing
          }
          <button class="narrow-only" @click=${openHistory}>${icon("log")}${t("history")}</button>
          ${chatButton(visit)}
        </nav>
        ${pastPanel(past())} ${chatPanel(visit)}
      </div>
    </main>
  `;
}

/** @param {Visit} visit @param {Scene} scene */
function action(visit, scene) {
  const { play } = visit.game;
  const mine = scene.seat === null ? null : play.action(scene, visit.turn);
  const absent = visit.room.players.filter(
    (player, seat) =>
      isAway(player) && (scene.board.awaited.includes(seat) || !scene.board.awaited.length),
  );
  return html`
    <div class="action-head">
      <h2 id="status" tabindex="-1" data-focus>${mine?.title ?? play.status(scene)}</h2>
      ${countdown(visit)}
    </div>
    ${mine?.body}
    ${visit.hosting && !scene.awaited ? absent.slice(0, 2).map((p) => standInButton(visit, p)) : ""}
    ${
      visit.me || visit.room.host === null
        ? nothing
        : html`<div class="row">
            <p class="hint">${t("watching")}</p>
            <button class="small" @click=${() => askForSeat(visit)}>${t("handover.ask")}</button>
            ${returnButton(visit, "small")}
          </div>`
    }
  `;
}

/** @param {Visit} visit */
export function moveOn(visit) {
  const step = visit.state.board?.step ?? 0;
  confirmFirst("host.move_on", () => visit.send({ type: "move_on", step }));
}
