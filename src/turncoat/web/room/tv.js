/** The shared screen. It enters as a spectator, so it is sent nothing secret. */

import { turncoat } from "../art/portrait.js";
import { iconButton } from "../lib/page.js";
import { t } from "../lib/words.js";
import { openSettings } from "../screens/frame.js";
import { html, nothing } from "../vendor/lit-html.js";
import { recap } from "./ending.js";
import { measureSoon } from "./fit.js";
import { headline, moment } from "./headline.js";
import { localWarning, qr, spoken } from "./invite.js";
import { lastGame } from "./last-game.js";
import { lies, liesTold } from "./lies.js";
import { holdUp, lineup } from "./lobby.js";
import { withPlayers } from "./player.js";
import { countdown } from "./question.js";
import { roster } from "./roster.js";
import { story, verdict } from "./story.js";
import { sideWins } from "./summary.js";
import { company, remarks } from "./table.js";
import { hostControls } from "./tv-controls.js";
import { endingPage } from "./tv-pages.js";

/** @import { Scene } from "../game.js" */
/** @import { Visit } from "./room.js" */

/** @param {Visit} visit @param {unknown} banner */
export function tv(visit, banner) {
  const { room, scene, game } = visit;
  const over = scene?.board.outcome;
  const status = scene ? (over ? t("ending.over") : game.play.status(scene)) : holdUp(visit);
  measureSoon();
  return html`
    <div class="tv" data-stage=${room.stage} data-step=${scene?.board.step ?? ""}>
      <header>
        <div class="medal">${turncoat()}</div>
        <div class="fit"><h1>${withPlayers(status)}</h1></div>
        ${countdown(visit)} ${narratorButton(visit)}
        ${visit.hosting ? hostControls(visit) : iconButton("sliders", t("settings"), openSettings)}
      </header>
      ${banner}
      <main>${scene ? underWay(visit, scene) : invitation(visit)}</main>
      ${visit.narration.captions()}
    </div>
  `;
}

/** In the lobby it is offered in words, beside the players. @param {Visit} visit */
const narratorButton = ({ scene, narration }) =>
  scene && !narration.on ? iconButton("speaker", t("narrator.on"), narration.turnOn) : null;

/** @param {Visit} visit @param {Scene} scene */
function underWay(visit, scene) {
  const { game } = visit;
  const talk = remarks(visit);
  const past = html`
    <section class="panel trim" aria-labelledby="past">
      <h2 id="past">${t("history")}</h2>
      ${game.play.history(scene, story(game, scene, true))}
    </section>
  `;
  return html`
    <div class="tv-top">
      <section class="board fit" aria-label=${t("board")}>${game.play.board(scene)}</section>
      <div class="tv-news fit">${scene.board.outcome ? verdict(game, scene) : headline(visit, scene)}</div>
    </div>
    <div class="tv-seats fit">${company(visit, scene)}</div>
    ${scene.board.outcome ? endingPage(visit, scene) : nothing}
    <div class="tv-side">
      ${scene.board.outcome ? epilogue(visit, scene) : past}
      <section class="panel trim latest" aria-label=${t("latest")} ?hidden=${!talk.length}>
        <div class="newest fit">${talk[0]}</div>
        ${talk.slice(1)}
      </section>
    </div>
    ${moment(visit, scene)}
  `;
}

/** Lies have pages of their own, but one line says that there were none. @param {Visit} visit @param {Scene} scene */
const epilogue = (visit, scene) => html`
  <div class="panel fit epilogue">
    ${sideWins(visit)} ${recap(visit.game, scene)}
    ${liesTold(scene).length ? nothing : lies(visit.game, scene)}
  </div>
`;

/** @param {Visit} visit */
function invitation(visit) {
  const { room } = visit;
  return html`
    <section class="stack tv-invitation" aria-label=${t("invite")}>
      ${qr(`/qr/${room.name}.svg`)}
      <p class="room-name">${spoken(room)}</p>
      <p>${room.link}</p>
      ${localWarning(room)}
    </section>
    <section class="stack tv-roster fit">
      <h2>${t(`${room.game}.name`)}</h2>
      ${roster(visit, { managed: false })} ${sideWins(visit)} ${lineup(visit)} ${lastGame(visit)}
      <div>${visit.narration.offer()}</div>
    </section>
  `;
}
