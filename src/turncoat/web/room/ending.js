/** The end of a game: how it was won, who lied, and what comes next. */

import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { joinButton } from "./roster.js";
import { explain } from "./summary.js";

/** @import { Scene } from "../game.js" */
/** @import { Visit } from "./room.js" */

/** @param {Visit} visit @param {Scene} scene */
export function afterwards(visit, scene) {
  const { replay, games, problem } = visit.room;
  const result = scene.board.outcome?.winners.includes(scene.seat ?? -1) ? "won" : "lost";
  return html`
    <div class="action-head">
      <h2 id="status" tabindex="-1" data-focus>
        ${t(scene.seat === null ? "ending.over" : `ending.${result}`)}
      </h2>
      <p class="hint">${t("ending.games", { count: games })}</p>
    </div>
    ${visit.mayStart ? nothing : html`<p class="hint">${t("ending.waiting")}</p>`}
    ${problem ? html`<p class="hint">${explain(visit.room.game, problem)}</p>` : nothing}
    <div class="row">
      ${replay && html`<a class="button small" href="/replay/${replay}" target="_blank">${t("replay")}</a>`}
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
          ? html`<button class="primary" @click=${() => visit.send({ type: "start" })}>
              ${t("ending.again")}
            </button>`
          : nothing
      }
    </div>
  `;
}

/** What the ending tells under the players. @param {import("./play.js").LoadedGame} game @param {Scene} scene */
export const epilogue = (game, scene) => game.play.hidden(scene);
