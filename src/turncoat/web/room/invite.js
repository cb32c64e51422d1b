/** Links to pass on. */

import { icon } from "../art/icons.js";
import { canShare, share } from "../lib/device.js";
import { notify, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { RoomView } from "../protocol.js" */

/** @param {string} link @param {string} label */
export function linkToCopy(link, label = t("invite.copy")) {
  // Plain HTTP withholds navigator.clipboard, but copying a selection works everywhere.
  const copy = (/** @type {Event} */ event) => {
    const box = /** @type {Element} */ (event.target).closest(".copyable");
    getSelection()?.selectAllChildren(/** @type {Element} */ (box?.querySelector("code")));
    notify(t(document.execCommand("copy") ? "invite.copied" : "invite.selected"));
  };
  const shareOrCopy = async (/** @type {Event} */ event) => (await share(link)) || copy(event);
  return html`
    <div class="copyable">
      <code>${link.match(/[A-Z\d]*[^A-Z/]*\/?/g)?.map((part) => html`${part}<wbr />`)}</code>
      <div class="row">
        <button type="button" class="small" @click=${copy}>${icon("copy")}${label}</button>
        ${
          canShare()
            ? html`<button type="button" class="small" @click=${shareOrCopy}>
                ${icon("share")}${t("invite.share")}
              </button>`
            : nothing
        }
      </div>
    </div>
  `;
}

/** @param {string} source */
export const qr = (source) => html`<img class="qr" src=${source} alt=${t("invite.qr")} />`;

/** `K7XM92Q` in two groups, or `BraveTinyOtter` as words, to read out. @param {RoomView} room */
export const spoken = ({ name }) => name.replace(/([a-z](?=[A-Z])|^[A-Z\d]{3})|-/g, "$1 ");

/** @param {RoomView} room */
export const localWarning = (room) =>
  room.local_only ? html`<p class="note">${t("invite.local")}</p>` : nothing;

/** The short form of docs/friends-on-a-call.md, which the server does not serve. @param {RoomView} room */
function tunnelGuide({ link }) {
  const { protocol, port } = new URL(link);
  // A link with no port, or with TLS, is that of a site that is already public.
  if (protocol === "https:" || !port) return nothing;
  const command = (/** @type {string} */ text) =>
    html`<div class="copyable"><code>${text}</code></div>`;
  const body = () => html`
    <p>${t("invite.far.tunnel")}</p>
    ${command(`tailscale funnel ${port}`)}
    ${command(`cloudflared tunnel --url http://127.0.0.1:${port}`)}
    <p>${t("invite.far.serve")}</p>
    ${command(`turncoat serve --port ${port} --trusted-proxy 127.0.0.1 --public-url https://…`)}
    <p class="hint">${t("invite.far.more", { file: "docs/friends-on-a-call.md" })}</p>
  `;
  const open = () => openSheet({ title: () => t("invite.far"), body });
  return html`<button class="plain small" @click=${open}>${t("invite.far")}</button>`;
}

/** @param {RoomView} room */
export const invitation = (room) => html`
  <div class="invitation">
    ${qr(`/qr/${room.name}.svg`)}
    <div>
      <p class="eyebrow">${t(room.locked ? "invite.locked" : "invite.scan")}</p>
      <p class="room-name">${spoken(room)}</p>
    </div>
    ${linkToCopy(room.link)}
  </div>
  ${localWarning(room)} ${tunnelGuide(room)}
`;
