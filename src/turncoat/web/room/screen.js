/** Which of a room's screens shows, and the frame around it. */

import { icon } from "../art/icons.js";
import { listingOf, poster, posterFile, usualTheme, variantOf } from "../lib/games.js";
import { iconButton, redraw } from "../lib/page.js";
import { t } from "../lib/words.js";
import { bar, homeLink, notice, roomFinder } from "../screens/frame.js";
import { joinScreen } from "../screens/join.js";
import { html, nothing } from "../vendor/lit-html.js";
import { handover, returnButton } from "./handover.js";
import { spoken } from "./invite.js";
import { lobby } from "./lobby.js";
import { openMenu } from "./menu.js";
import { named, withPlayers } from "./player.js";
import { openRules } from "./rules.js";
import { table } from "./table.js";

/** @import { Visit } from "./room.js" */

/** @param {Visit} visit */
export function screen(visit) {
  const { ended, status } = visit.session;
  if (ended) return farewell(ended);
  if (visit.unavailable) return farewell("refusal.try_later");
  const waiting = status === "lost" ? "status.lost" : "status.connecting";
  if (!visit.state.room) return visit.early?.form(waiting) ?? notice(t(waiting));
  const { scene, room } = visit;
  const isInvited = !visit.tv && !visit.me && room.stage !== "playing" && !visit.watching;
  if (isInvited) return invited(visit);
  if (!visit.ready) return notice(t(waiting));
  if (visit.tv) return visit.tv(visit, banner(visit));
  if (visit.session.clash) return clash(visit);
  return html`
    <div class="room" data-stage=${room.stage} data-step=${scene?.board.step ?? ""}>
      ${bar(
        t(`${room.game}.name`),
        html`
          ${iconButton("help", t("rules"), () => openRules(visit))}
          ${iconButton("menu", t("menu"), () => openMenu(visit))}
        `,
      )}
      ${visit.narration.captions()} ${banner(visit)} ${scene ? table(visit, scene) : lobby(visit)}
    </div>
  `;
}

/** @param {Visit} visit */
const clash = ({ me, room, session }) =>
  notice(
    t("transfer.clash", { name: named(room, me?.name ?? "") }),
    html`
      <p>${t("transfer.clash.why")}</p>
      <button class="primary" @click=${session.dropLink}>${t("transfer.stay")}</button>
      <button @click=${session.useLink}>${t("transfer.use")}</button>
    `,
  );

/** @param {string} why */
function farewell(why) {
  const offers = {
    "refusal.room_not_found": roomFinder(),
    "gone.displaced": retry("gone.return"),
    "refusal.room_locked": html`<p>${t("way_on.locked")}</p>${retry("retry")}`,
    "gone.removed": retry("retry"),
    "refusal.barred": retry("retry"),
    "refusal.try_later": html`<p>${t("way_on.later")}</p>`,
    "refusal.unknown_protocol": retry("retry"),
  };
  return notice(t(why), html`${offers[/** @type {keyof typeof offers} */ (why)]}${homeLink()}`);
}

/** @param {string} key */
const retry = (key) =>
  html`<button class="primary" @click=${() => location.reload()}>${t(key)}</button>`;

/** @param {Visit} visit */
function banner(visit) {
  const { status } = visit.session;
  /** @param {string} name @param {string} text @param {unknown} action */
  const line = (name, text, action = nothing) =>
    html`<div class="banner">${icon(name)}<p>${text}</p>${action}</div>`;
  const resume = html`
    <button @click=${() => visit.send({ type: "pause", paused: false })}>${t("host.resume")}</button>
  `;
  return html`
    <section class="banners" aria-label=${t("status")}>
      <div role="status" data-status=${status}>
        ${status === "open" ? nothing : line("away", t(`status.${status}`))}
        ${visit.room.paused ? line("pause", t("status.paused"), visit.hosting ? resume : "") : ""}
      </div>
      ${handover(visit)}
    </section>
  `;
}

/** Only a game's code knows its theme, so the likeliest poster is fetched unseen until that comes. @param {Visit} visit */
function title({ ready, game, room }) {
  const listing = listingOf(room.game);
  const likeliest =
    listing &&
    posterFile(
      listing,
      room.options?.theme ?? (variantOf(listing, room.setup) || usualTheme(listing)),
    );
  return html`
    ${ready ? poster(game, game.theme(room.options)) : html`<div class="picture"><img hidden alt="" src=${likeliest} /></div>`}
    <h2 tabindex="-1" data-focus>${ready ? t(`${room.game}.name`) : "Turncoat"}</h2>
  `;
}

/** What the shared link opens. @param {Visit} visit */
function invited(visit) {
  const { room } = visit;
  const names = room.players.map(({ name }) => named(room, name));
  const watch = () => {
    visit.watching = true;
    redraw();
  };
  return joinScreen({
    join: visit.session.join,
    closed: room.closed,
    banner: banner(visit),
    poster: html`${title(visit)}<small>${spoken(room)}</small>`,
    more: html`
      <button class="plain" @click=${watch}>${t("door.watch")}</button>
      ${returnButton(visit, "plain")}
      <p class="pitch">${names.length ? withPlayers(t("door.here", { count: names.length, names })) : ""}</p>
    `,
  });
}
