/** The host's buttons on a shared screen that made its room. */

import { iconButton } from "../lib/page.js";
import { orReload } from "../lib/reload.js";
import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { openMenu } from "./menu.js";
import { addBot } from "./roster.js";
import { startGame } from "./waiting.js";

/** @import { Visit } from "./room.js" */

/** @param {Visit} visit */
export function hostControls(visit) {
  const { stage, problem, host, players } = visit.room;
  /** @param {string} key @param {() => unknown} action */
  const button = (key, action) => html`<button class="small" @click=${action}>${t(key)}</button>`;
  /** @param {string} key */
  const start = (key) => html`<button
    class="small primary"
    ?disabled=${problem !== null || host === null}
    @click=${() => startGame(visit)}
  >${t(key)}</button>`;
  const buttons = {
    lobby: () => [
      players.length < visit.game.players[1]
        ? button("host.add_bot", () => addBot(visit))
        : nothing,
      button("setup", async () => (await orReload(import("./setup.js"))).openSetup(visit)),
      start("lobby.start"),
    ],
    playing: () => nothing,
    over: () => [button("ending.lobby", () => visit.send({ type: "end" })), start("ending.again")],
  };
  return [buttons[stage](), iconButton("menu", t("menu"), () => openMenu(visit))];
}
