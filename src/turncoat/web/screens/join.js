/** What a room's link opens. It needs only the page's own messages, so it shows at once. */

import { iconButton, redraw, show, submitting } from "../lib/page.js";
import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { bar, nameField, openSettings } from "./frame.js";

/** @param {(name: string) => unknown} join */
const nameForm = (join) => html`
  <form class="stack" @submit=${submitting(({ name }) => join(name))}>
    ${nameField()}
    <button class="primary">${t("door.join")}</button>
  </form>
`;

/**
 * One template serves before and after the room has loaded, so that the field keeps its focus and
 * a phone's keyboard stays up.
 * @param {object} parts
 * @param {(name: string) => unknown} parts.join
 * @param {unknown} parts.poster
 * @param {unknown} [parts.banner]
 * @param {unknown} [parts.more]
 * @param {string?} [parts.closed] The refusal that any name would get, to show in the form's place.
 */
export const joinScreen = ({ join, poster, banner = nothing, more = nothing, closed }) => html`
  <div class="room">
    ${bar("Turncoat", iconButton("sliders", t("settings"), openSettings))} ${banner}
    <main class="door stack">
      <div class="poster">${poster}</div>
      ${closed ? html`<p class="note" role="alert">${t(`refusal.${closed}`)}</p>` : nameForm(join)}
      ${more}
    </main>
  </div>
`;

/** Asks for a name while the room's messages and state are still on their way. */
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
