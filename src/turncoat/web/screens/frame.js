/** What every screen shares: the top bar, plain notices and this device's settings. */

import { icon } from "../art/icons.js";
import { turncoat } from "../art/portrait.js";
import { navigate, roomPath } from "../lib/address.js";
import { recall, remember } from "../lib/memory.js";
import { field, openSheet, redraw, submitting } from "../lib/page.js";
import { orReload } from "../lib/reload.js";
import { applyScheme } from "../lib/scheme.js";
import { language, languages, loadLanguage, t } from "../lib/words.js";
import { withPlayers } from "../room/player.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @param {string} title @param {unknown} tools */
export const bar = (title, tools) => html`
  <header class="bar">
    <a class="mark" href="/" aria-label=${t("home")}>${turncoat()}</a>
    <h1 tabindex="-1">${title}</h1>
    ${tools}
  </header>
`;

/** A screen with one thing to say. @param {string} title @param {unknown} body */
export const notice = (title, body = nothing) => html`
  <main class="notice">
    <div class="medal">${turncoat()}</div>
    <h1 tabindex="-1" data-focus>${withPlayers(title)}</h1>
    ${body}
  </main>
`;

/** What was last typed, so that a slip of one letter can be mended. */
let sought = "";

const seek = submitting(({ room }) => {
  sought = room;
  navigate(roomPath(room));
});

export const roomFinder = () => html`
  <form class="finder" @submit=${seek}>
    <label class="field">
      <span>${t("home.room")}</span>
      <input name="room" value=${sought} required autocomplete="off" autocapitalize="none" spellcheck="false" />
    </label>
    <button>${t("home.join")}</button>
  </form>
`;

export const homeLink = () => html`<a class="button plain" href="/">${t("home")}</a>`;

/** @param {string} label @param {string} name @param {() => void} action */
export const menuItem = (label, name, action) =>
  html`<button class="item" @click=${action}>${icon(name)}<span>${withPlayers(label)}</span></button>`;

export const nameField = (name = recall("name", "")) => html`
  <label class="field">
    <span>${t("name.label")}</span>
    <input
      name="name"
      required
      autocomplete="nickname"
      spellcheck="false"
      .value=${name}
      @input=${(/** @type {Event} */ event) => {
        // Counted in characters, where `maxlength` would count an emoji twice.
        const input = field(event);
        input.setCustomValidity([...input.value.trim()].length > 24 ? t("refusal.bad_name") : "");
        remember("name", input.value);
      }}
    />
  </label>
`;

/** @param {string} code */
function ownName(code) {
  const name = new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

/**
 * @param {string} key
 * @param {string} value
 * @param {[string, string][]} choices
 * @param {() => unknown} apply
 */
const chooser = (key, value, choices, apply) => html`
  <label class="setting">
    <span>${t(`settings.${key}`)}</span>
    <select
      name=${key}
      @change=${async (/** @type {Event} */ event) => {
        remember(key, field(event).value);
        await apply();
        redraw();
      }}
    >
      ${choices.map(
        ([code, label]) =>
          html`<option value=${code} .selected=${code === value}>${label}</option>`,
      )}
    </select>
  </label>
`;

/** @param {string} key */
const toggle = (key) => html`
  <label class="setting">
    <span>${t(`settings.${key}`)}</span>
    <input
      type="checkbox"
      name=${key}
      .checked=${recall(key, false)}
      @change=${(/** @type {Event} */ event) => remember(key, field(event).checked)}
    />
  </label>
`;

export const translationNote = () =>
  language === "en" ? nothing : html`<p class="hint">${t("settings.translated")}</p>`;

export const openSettings = () =>
  openSheet({
    title: () => t("settings"),
    body: () => html`
      ${chooser(
        "language",
        language,
        languages.map((code) => [code, ownName(code)]),
        () => orReload(loadLanguage()),
      )}
      ${translationNote()}
      ${chooser(
        "scheme",
        recall("scheme", "device"),
        ["device", "light", "dark"].map((name) => [name, t(`settings.scheme.${name}`)]),
        applyScheme,
      )}
      ${toggle("sound")} ${"vibrate" in navigator ? toggle("vibration") : nothing}
    `,
  });
