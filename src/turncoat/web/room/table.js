/** A game under way, or just over: the board, the players and what there is to do. */

import { icon } from "../art/icons.js";
import { confirmFirst, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { showCard } from "./card.js";
import { chatButton, chatPanel, isPublic, phraseBar, remark } from "./chat.js";
import { afterwards, epilogue } from "./ending.js";
import { measure, measureSoon, playersBelow } from "./fit.js";
import { askForSeat, returnButton } from "./handover.js";
import { headline, moment } from "./headline.js";
import { countdown, question } from "./question.js";
import { standing } from "./results.js";
import { presence, score } from "./roster.js";
import { seats } from "./seats.js";
import { lineList, pastPanel, story, verdict } from "./story.js";
import { sideWins } from "./summary.js";
import { suspicion } from "./suspicion.js";
import { idleTag, standIns } from "./waiting.js";

/** @import { Scene } from "../game.js" */
/** @import { Visit } from "./room.js" */

const MOST_REMARKS = 4;

/** @param {Visit} visit @param {Scene} scene */
export const company = (visit, scene) =>
  seats(
    visit.game,
    scene,
    (seat) => {
      const player = visit.room.players[seat];
      const more = scene.board.outcome ? score(player) : idleTag(visit, seat);
      return [...presence(visit, player), ...more];
    },
    visit.turn,
  );

/** @param {Visit} visit @param {Scene} scene */
export function table(visit, scene) {
  const { game } = visit;
  const over = scene.board.outcome !== null;
  const past = () => {
    const now = visit.scene;
    return now && game.play.history(now, story(game, now));
  };
  const openHistory = () => openSheet({ title: () => t("history"), body: past });
  const picking = scene.names.some((_, seat) => game.play.target(scene, seat));
  const board = html`<div class="board">${game.play.board(scene)}</div>`;
  measureSoon();
  return html`
    <main class="table">
      <div class="play">
        <div class="arena">
          <div
            class="scene ${picking ? "picking" : ""}"
            tabindex="0"
            role="group"
            aria-label=${t("board")}
            @scroll=${measure}
          >
            ${over ? verdict(game, scene) : [headline(visit, scene), board]}
            <div class="company">
              ${company(visit, scene)}
              ${over ? [[sideWins(visit), epilogue(game, scene), suspicion(game, scene, visit.room.replay)], board, game.play.hidden(scene)] : nothing}
            </div>
          </div>
          <p class="more" aria-hidden="true" ?hidden=${over || !playersBelow}>
            ${icon("down")}${t("players.more", { count: playersBelow })}
          </p>
          ${moment(visit, scene)}
        </div>
        ${over ? nothing : [latest(visit, scene), phraseBar(visit)]}
        <section class="action ${scene.awaited ? "yours" : ""}" aria-labelledby="status">
          ${over ? afterwards(visit, scene) : action(visit, scene)}
        </section>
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

/** The table's last remarks, newest first. @param {Visit} visit */
export const remarks = (visit) =>
  visit.state.chat
    .filter(isPublic)
    .slice(-MOST_REMARKS)
    .reverse()
    .map((said) => html`<p>${remark(visit, said)}</p>`);

/** For a phone, where chat and history are out of sight. @param {Visit} visit @param {Scene} scene */
function latest(visit, scene) {
  const { since } = standing(visit.game, scene);
  const [talk, news] = [remarks(visit), since.length ? [lineList(since.slice(-2).reverse())] : []];
  const entries = visit.stage.talkIsNewer ? [...talk, ...news] : [...news, ...talk];
  if (!entries.length) return nothing;
  return html`<div class="latest narrow-only" tabindex="0" role="group" aria-label=${t("latest")}>
    ${entries}
  </div>`;
}

/** @param {Visit} visit @param {Scene} scene */
function action(visit, scene) {
  const { title, body } = question(visit, scene);
  return html`
    <div class="action-head">
      <h2 id="status" tabindex="-1" data-focus>${title}</h2>
      ${countdown(visit)}
    </div>
    ${body}
    ${standIns(visit, scene)}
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
