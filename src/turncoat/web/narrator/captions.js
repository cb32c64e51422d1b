/** The narrator on screen: its captions and its options. */

import { icon } from "../art/icons.js";
import { recall, remember } from "../lib/memory.js";
import { closeSheet, field, iconButton, openSheet, redraw } from "../lib/page.js";
import { t } from "../lib/words.js";
import { measureSoon } from "../room/fit.js";
import { withPlayers } from "../room/player.js";
import { html, nothing } from "../vendor/lit-html.js";
import { chooseVoice, chosenVoice, currentVoice, NO_VOICE, voices } from "./voice.js";

/** @import { Narrator } from "./narrator.js" */

const lacksVoice = () => !currentVoice() && chosenVoice() !== NO_VOICE;

/** What shows between lines: why the narrator may not be heard, or else its name. @param {Narrator} narrator */
function condition({ tapped, reader }) {
  if (!tapped && !reader.heard) return t("narrator.tap");
  return t(lacksVoice() ? "narrator.voice.missing" : "narrator");
}

/** room/cues.js tells screen readers the same news, so a caption is hidden from them. @param {Narrator} narrator */
export function captions(narrator) {
  const { caption } = narrator.reader;
  measureSoon();
  return html`
    <section class="narrator" aria-label=${t("narrator")}>
      <div class="fit">
        ${
          caption
            ? html`<p class="caption" aria-hidden="true">${withPlayers(caption)}</p>`
            : html`<p class="condition">${condition(narrator)}</p>`
        }
      </div>
      ${iconButton("speaker", t("narrator"), narrator.openOptions)}
    </section>
  `;
}

/** @param {Narrator} narrator */
function voiceChooser({ reader }) {
  const [all, current] = [voices(), currentVoice()?.voiceURI ?? NO_VOICE];
  /** @param {string} uri @param {string} label */
  const option = (uri, label) =>
    html`<option value=${uri} .selected=${uri === current}>${label}</option>`;
  const choose = (/** @type {Event} */ event) => {
    chooseVoice(field(event).value);
    reader.stop();
    reader.add([{ text: t("narrator.hello") }]);
  };
  return html`
    <label class="setting">
      <span>${t("narrator.voice")}</span>
      <select name="voice" @change=${choose}>
        ${option(NO_VOICE, t("narrator.voice.none"))}
        ${all.map(({ voiceURI, name, localService }) =>
          option(voiceURI, localService ? name : t("narrator.voice.online", { name })),
        )}
      </select>
    </label>
    ${lacksVoice() ? html`<p class="note">${t("narrator.voice.missing")}</p>` : nothing}
    ${all.every((voice) => voice.localService) ? nothing : html`<p class="hint">${t("narrator.voice.warning")}</p>`}
  `;
}

/** @param {Narrator} narrator */
export function openOptions(narrator) {
  const setNightSound = (/** @type {Event} */ event) => {
    remember("night_sound", field(event).checked);
    narrator.refresh();
    redraw();
  };
  const turnOff = () => {
    closeSheet();
    narrator.turnOff();
  };
  openSheet({
    title: () => t("narrator"),
    body: () => html`
      <p>${t("narrator.about")}</p>
      ${voiceChooser(narrator)}
      <label class="setting">
        <span>${t("narrator.night")}</span>
        <input
          type="checkbox"
          name="night_sound"
          .checked=${recall("night_sound", true)}
          @change=${setNightSound}
        />
      </label>
      <button @click=${turnOff}>${icon("ban")}${t("narrator.off")}</button>
    `,
  });
}
