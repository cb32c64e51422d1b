/** The end of a game: how it was won, who lied, and what comes next. */

import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { replayLink } from "./last-game.js";
import { lies } from "./lies.js";
import { named, withPlayers } from "./player.js";
import { joinButton } from "./roster.js";
import { explain } from "./summary.js";
import { startGame } from "./waiting.js";

/** @import { Scene } from "../game.js" */
/** @import { LoadedGame } from "./play.js" */
/** @import { Visit } from "./room.js" */

/** @param {Visit} visit @param {Scene} scene */
export function afterwards(visit, scene) {
  const { games, problem } = visit.room;
  const result = scene.board.outcome?.winners.includes(scene.seat ?? -1) ? "won" : "lost";
  const unseated = visit.me ? "next" : "over";
  const newcomers = visit.room.players
    .slice(scene.names.length)
    .map(({ name }) => named(visit.room, name));
  return html`
    <div class="action-head">
      <h2 id="status" tabindex="-1" data-focus>
        ${t(`ending.${scene.seat === null ? unseated : result}`)}
      </h2>
      <p class="hint">${t("ending.games", { count: games })}</p>
    </div>
    ${newcomers.length ? html`<p class="hint">${withPlayers(t("ending.newcomers", { names: newcomers }))}</p>` : nothing}
    ${visit.mayStart ? nothing : html`<p class="hint">${t("ending.waiting")}</p>`}
    ${problem ? html`<p class="hint">${explain(visit.room.game, problem)}</p>` : nothing}
    <div class="row">
      ${replayLink(visit)}
      ${visit.me || visit.room.host === null ? nothing : joinButton(visit)}
      ${
        visit.hosting
          ? html`<button class="small" @click=${() => visit.send({ type: "end" })}>
              ${t("ending.lobby")}
            </button>`
          : nothing
      }
      ${
        visit.mayStart
          ? html`<button class="primary" @click=${() => startGame(visit)}>
              ${t("ending.again")}
            </button>`
          : nothing
      }
    </div>
  `;
}

/** @param {LoadedGame} game @param {Scene} scene */
export function recap(game, scene) {
  const told = game.play.recap(scene);
  const title = t(scene.board.outcome?.winners.length ? "ending.how" : "ending.how.draw");
  return told ? html`<section class="chapter"><h2>${title}</h2>${told}</section>` : nothing;
}

/** What the ending tells on a phone and in a replay. @param {LoadedGame} game @param {Scene} scene */
export const epilogue = (game, scene) => [recap(game, scene), lies(game, scene)];
