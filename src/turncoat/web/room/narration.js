/** The narrator's switch. The narrator itself, in narrator/, loads only once it is turned on. */

import { icon } from "../art/icons.js";
import { startAudio, unlockSpeech } from "../lib/device.js";
import { recall, remember } from "../lib/memory.js";
import { loadStyles, redraw } from "../lib/page.js";
import { orReload } from "../lib/reload.js";
import { t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Visit } from "./room.js" */

export class Narration {
  /** @type {import("../narrator/narrator.js").Narrator | undefined} */
  #narrator;
  /** @type {AbortController | undefined} Set while it is on, or loading. */
  #running;
  #visit;

  /** @param {Visit} visit */
  constructor(visit) {
    this.#visit = visit;
  }

  get on() {
    return this.#running !== undefined;
  }

  /** The tab remembers the room that it narrates, so a reload carries on. */
  refresh() {
    const { ready, room, session } = this.#visit;
    if (session.ended) this.close();
    else if (ready && recall("narrated", "", "tab") === room.name) this.#start(false);
  }

  /** Call this on a tap, which will be over by the time that the narrator has loaded. */
  turnOn = () => {
    unlockSpeech();
    startAudio();
    remember("narrated", this.#visit.room.name, "tab");
    this.#start(true);
  };

  turnOff = () => {
    remember("narrated", null, "tab");
    this.close();
    redraw();
  };

  close() {
    this.#running?.abort();
    this.#running = this.#narrator = undefined;
  }

  offer() {
    if (this.on) return nothing;
    return html`<button class="small" @click=${this.turnOn}>${icon("speaker")}${t("narrator.on")}</button>`;
  }

  captions() {
    return this.#narrator?.captions();
  }

  /** @param {boolean} tapped */
  async #start(tapped) {
    if (this.on) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    const [{ Narrator }] = await orReload(
      Promise.all([import("../narrator/narrator.js"), loadStyles("styles/narrator.css")]),
    );
    if (signal.aborted) return;
    // It is given the room's name and not the visit, which may hold a seat's secrets.
    const room = this.#visit.room.name;
    this.#narrator = new Narrator({ room, tapped, signal, turnOff: this.turnOff });
    redraw();
  }
}
