/** The room's menu: for the host, for any player and for this device. */

import { icon } from "../art/icons.js";
import { closeSheet, confirmFirst, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { menuItem, openSettings } from "../screens/frame.js";
import { html, nothing } from "../vendor/lit-html.js";
import { openBarred, openRename } from "./conduct.js";
import { returnButton } from "./handover.js";
import { invitation, linkToCopy, qr } from "./invite.js";
import { spectators } from "./manage.js";
import { roster } from "./roster.js";
import { moveOn } from "./table.js";

/** @import { AnyCommand, Transfer } from "../protocol.js" */
/** @import { Visit } from "./room.js" */

/** @param {Visit} visit */
export const openMenu = (visit) => openSheet({ title: () => t("menu"), body: () => menu(visit) });

/** @param {Visit} visit */
function menu(visit) {
  const { stage, paused, locked, name, replay, barred, host } = visit.room;
  /** @param {string} key @param {string} picture @param {AnyCommand} command */
  const sending = (key, picture, command) =>
    menuItem(t(key), picture, () => {
      closeSheet();
      visit.send(command);
    });
  /** @param {string} key @param {string} picture @param {AnyCommand} command */
  const asking = (key, picture, command) =>
    menuItem(t(key), picture, () => confirmFirst(key, () => visit.send(command)));
  /** @param {string} key @param {string} picture @param {() => unknown} body */
  const opening = (key, picture, body) =>
    menuItem(t(key), picture, () => openSheet({ title: () => t(key), body }));
  /** @param {string} key @param {string} picture @param {string} path */
  const linking = (key, picture, path) =>
    html`<a class="button item" href=${path} target="_blank">${icon(picture)}${t(key)}</a>`;

  const playing = stage === "playing";
  const watching = () => t("spectators", { count: visit.state.spectators.length });
  const hostItems = () => html`
    <h3 class="eyebrow">${t("menu.host")}</h3>
    ${
      playing
        ? [
            sending(paused ? "host.resume" : "host.pause", paused ? "play" : "pause", {
              type: "pause",
              paused: !paused,
            }),
            menuItem(t("host.move_on"), "last", () => moveOn(visit)),
            asking("host.end", "flag", { type: "end" }),
          ]
        : nothing
    }
    ${sending(locked ? "host.unlock" : "host.lock", "lock", { type: "lock", locked: !locked })}
    ${menuItem(watching(), "eye", () => openSheet({ title: watching, body: () => spectators(visit) }))}
    ${barred.length ? menuItem(t("host.barred"), "ban", () => openBarred(visit)) : nothing}
  `;
  return html`
    <div class="items">
      ${visit.hosting ? hostItems() : nothing}
      <h3 class="eyebrow">${t("menu.room")}</h3>
      ${opening("players", "people", () => roster(visit))}
      ${opening("invite", "share", () => invitation(visit.room))}
      ${visit.tv ? nothing : linking("menu.tv", "tv", `/tv/${name}`)}
      ${narratorItem(visit)}
      ${replay && linking("menu.replay", "play", `/replay/${replay}`)}
      <h3 class="eyebrow">${t("menu.you")}</h3>
      ${menuItem(t("settings"), "sliders", openSettings)}
      ${
        visit.me
          ? [
              playing || host === null
                ? nothing
                : menuItem(t("rename"), "pen", () => openRename(visit)),
              sending("transfer", "phone", { type: "move_device" }),
              asking(playing ? "leave.game" : "leave.room", "exit", { type: "leave" }),
            ]
          : visit.tv
            ? nothing
            : returnButton(visit, "item")
      }
    </div>
  `;
}

/** @param {Visit} visit */
const narratorItem = ({ narration }) =>
  menuItem(t(narration.on ? "narrator.off" : "narrator.on"), "speaker", () => {
    closeSheet();
    if (narration.on) narration.turnOff();
    else narration.turnOn();
  });

/** @param {Transfer} transfer */
export const showTransfer = (transfer) =>
  openSheet({
    title: () => t("transfer"),
    body: () => html`<p>${t("transfer.how")}</p>${qr(transfer.qr)}${linkToCopy(transfer.link)}`,
  });
