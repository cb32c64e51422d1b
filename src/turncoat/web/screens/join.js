/** What a room's link opens. It is part of the entry, so that a name can be typed at once. */

import { iconButton, redraw, show, submitting } from "../lib/page.js";
import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { bar, nameField, openSettings } from "./frame.js";

/**
 * One template serves before and after the room has loaded, so that the field keeps its focus and
 * a phone's keyboard stays up.
 * @param {{join: (name: string) => unknown, poster: unknown, banner?: unknown, more?: unknown}} parts
 */
export const joinScreen = ({ join, poster, banner = nothing, more = nothing }) => html`
  <div class="room">
    ${bar("Turncoat", iconButton("sliders", t("settings"), openSettings))} ${banner}
    <main class="door stack">
      <div class="poster">${poster}</div>
      <form class="stack" @submit=${submitting(({ name }) => join(name))}>
        ${nameField()}
        <button class="primary">${t("door.join")}</button>
      </form>
      ${more}
    </main>
  </div>
`;

/** Asks for a name while the room's code, messages and state are still on their way. */
export class EarlyJoin {
  /** @type {string | null} A name that was entered, and waits to be sent. */
  name = null;
  /** @type {() => unknown} The room replaces this with its own screen. */
  screen = () => this.form("status.connecting");

  constructor() {
    show(() => this.screen());
  }

  /** @param {string} status The key of what the page is waiting for. */
  form = (status) =>
    joinScreen({
      join: (name) => {
        this.name = name;
        redraw();
      },
      poster: html`<div class="picture"></div><h2>Turncoat</h2><small>${t(status)}</small>`,
      more: html`<p class="pitch" role="status">${this.name === null ? "" : t("door.joining")}</p>`,
    });
}
