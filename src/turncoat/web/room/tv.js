/** The shared screen. It enters as a spectator, so it is sent nothing secret. */

import { turncoat } from "../art/portrait.js";
import { iconButton } from "../lib/page.js";
import { t } from "../lib/words.js";
import { openSettings } from "../screens/frame.js";
import { html, nothing } from "../vendor/lit-html.js";
import { localWarning, qr, spoken } from "./invite.js";
import { holdUp, lineup } from "./lobby.js";
import { roster } from "./roster.js";
import { latest, verdict } from "./story.js";
import { company, countdown } from "./table.js";

/** @import { Visit } from "./room.js" */

/** @param {Visit} visit @param {unknown} banner */
export function tv(visit, banner) {
  const { room, scene, game } = visit;
  const over = scene?.board.outcome;
  const headline = scene ? (over ? t("ending.over") : game.play.status(scene)) : holdUp(visit);
  return html`
    <div class="tv" data-stage=${room.stage} data-step=${scene?.board.step ?? ""}>
      <header>
        <div class="medal">${turncoat()}</div>
        <h1>${headline}</h1>
        ${countdown(visit)} ${iconButton("sliders", t("settings"), openSettings)}
      </header>
      ${banner}
      <main>
        ${
          scene
            ? html`
                <section class="board" aria-label=${t("board")}>
                  ${verdict(game, scene)} ${game.play.board(scene)}
                  ${over ? nothing : latest(game, scene, 2)}
                </section>
                ${company(visit, scene)}
              `
            : html`
                <section class="stack tv-invitation" aria-label=${t("invite")}>
                  ${qr(`/qr/${room.name}.svg`)}
                  <p class="room-name">${spoken(room)}</p>
                  <p>${room.link}</p>
                  ${localWarning(room)}
                </section>
                <section class="stack">
                  <h2>${t(`${room.game}.name`)}</h2>
                  ${roster(visit)} ${lineup(visit)}
                </section>
              `
        }
      </main>
    </div>
  `;
}
