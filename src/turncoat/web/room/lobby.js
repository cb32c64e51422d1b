/** Before the deal: the invitation, the players, the roles and the house rules. */

import { icon } from "../art/icons.js";
import { iconButton } from "../lib/page.js";
import { orReload } from "../lib/reload.js";
import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { chatButton, chatPanel } from "./chat.js";
import { invitation } from "./invite.js";
import { lastGame } from "./last-game.js";
import { named, withPlayers } from "./player.js";
import { addBot, joinButton, roster } from "./roster.js";
import { openRules } from "./rules.js";
import { explain, sideWins, summary } from "./summary.js";
import { startGame } from "./waiting.js";

/** @import { Visit } from "./room.js" */

/** @param {Visit} visit */
export const lineup = ({ room, game }) => html`
  <ul class="lineup">
    ${Object.entries(room.lineup)
      .filter(([, count]) => count > 0)
      .map(
        ([role, count]) => html`
          <li class="tone-${game.side(role)}">
            ${game.play.portrait(role, room.options)}
            <span><b>${count}×</b> ${t(`${room.game}.role.${role}`)}</span>
          </li>
        `,
      )}
  </ul>
`;

/** The roles shown are those of the smallest table until enough have come. @param {Visit} visit */
export const lineupTitle = ({ room, game }) =>
  t("lobby.roles", { count: Math.max(room.players.length, game.players[0]) });

/** Why the game has not started. @param {Visit} visit */
export function holdUp({ room, mayStart }) {
  if (room.problem) return explain(room.game, room.problem);
  if (room.players.every(({ bot }) => bot)) return t("invite.scan");
  const host = room.players.find(({ id }) => id === room.host);
  return host && !mayStart
    ? t("lobby.waiting", { name: named(room, host.name) })
    : t("lobby.ready");
}

/** @param {Visit} visit */
export function lobby(visit) {
  const { room, hosting } = visit;
  const full = room.players.length >= visit.game.players[1];
  return html`
    <main class="lobby">
      ${lastGame(visit)}
      <section class="panel">${invitation(room)} ${hosting ? visit.narration.offer() : nothing}</section>
      <section class="panel company">
        <div class="panel-head">
          <h2 tabindex="-1" data-focus>${t("lobby.players", { count: room.players.length })}</h2>
          ${
            hosting && !full
              ? html`<button class="small" @click=${() => addBot(visit)}>
                  ${icon("bot")}${t("host.add_bot")}
                </button>`
              : nothing
          }
        </div>
        ${roster(visit)}
        ${hosting && room.players.length > 2 ? html`<p class="hint">${t("lobby.order")}</p>` : ""}
        ${sideWins(visit)}
      </section>
      <section class="panel stack">
        <div class="panel-head">
          <h2>${lineupTitle(visit)}</h2>
          ${iconButton("help", t("rules.roles"), () => openRules(visit))}
        </div>
        ${lineup(visit)}
        <div class="panel-head">
          <h2>${t("setup")}</h2>
          ${
            hosting
              ? html`<button class="small" @click=${async () => (await orReload(import("./setup.js"))).openSetup(visit)}>
                  ${icon("sliders")}${t("setup.change")}
                </button>`
              : nothing
          }
        </div>
        ${summary(visit)}
      </section>
      ${chatPanel(visit)}
      <section class="action" aria-label=${t("lobby.start")}>
        <p id="hold-up" role="status">${withPlayers(holdUp(visit))}</p>
        <div class="row">${chatButton(visit)}${mainButton(visit)}</div>
      </section>
    </main>
  `;
}

/** @param {Visit} visit */
function mainButton(visit) {
  if (!visit.me) return joinButton(visit);
  if (!visit.mayStart) return nothing;
  return html`
    <button
      class="primary"
      aria-describedby="hold-up"
      ?disabled=${visit.room.problem !== null}
      @click=${() => startGame(visit)}
    >
      ${t("lobby.start")}
    </button>
  `;
}
