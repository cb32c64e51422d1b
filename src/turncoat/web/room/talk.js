/** What a player has half typed, and how far they have read. Both outlast a reload. */

import { recall, remember } from "../lib/memory.js";
import { same } from "./choices.js";

/** @import { Phrase, Said } from "../protocol.js" */
/** @import { Visit } from "./room.js" */
/** @typedef {"table" | "private"} Kind */
/** @typedef {{count: number, last?: Said}} Mark */

/** @param {Said} said */
export const isPublic = ({ speech }) => (speech.channel ?? "table") === "table";

export class Talk {
  /** Whether each of the two chat boxes is turned to the private talk. */
  whispering = { panel: false, sheet: false };
  /** The phrase that is begun in each. @type {Record<"panel" | "sheet", Phrase | null>} */
  phrasing = { panel: null, sheet: null };
  /** Whether the sheet was opened for its phrase alone, and so closes after it. */
  inPassing = false;
  #kept = recall(
    "talk",
    {
      owner: "",
      deal: -1,
      /** By channel. @type {Record<string, string>} */
      drafts: { table: "" },
      /** @type {Record<Kind, Mark>} */
      read: { table: { count: 0 }, private: { count: 0 } },
    },
    "tab",
  );
  /** @type {string[] | undefined} */
  #channels;
  #visit;

  /** @param {Visit} visit */
  constructor(visit) {
    this.#visit = visit;
  }

  get drafts() {
    return this.#kept.drafts;
  }

  updated() {
    const { room, state } = this.#visit;
    const kept = this.#kept;
    const owner = `${room.name} ${state.you.player}`;
    if (kept.owner !== owner || kept.deal !== room.deal) {
      // After a new deal, a team's name stands for other people.
      kept.drafts = { table: kept.owner === owner ? kept.drafts.table : "" };
      Object.assign(kept, { owner, deal: room.deal });
      this.markRead("table");
      this.markRead("private");
    }
    // A team's talk must not stay on show once its night is over.
    const channels = state.prompt?.channels;
    if (!same(channels, this.#channels)) {
      this.whispering = { panel: false, sheet: false };
      this.phrasing = { panel: null, sheet: null };
      this.inPassing = false;
    }
    this.#channels = channels;
    for (const channel of channels ?? []) kept.drafts[channel] ??= "";
    this.#save();
  }

  /** @param {string} channel @param {string} text */
  write(channel, text) {
    this.drafts[channel] = text;
    this.#save();
    for (const input of document.querySelectorAll("input")) {
      // Setting the value of the box that is being typed in would upset an input method.
      if (input.dataset.channel === channel && input.value !== text) input.value = text;
    }
  }

  /** A message that was not delivered is a draft again. @param {import("../protocol.js").Say} say */
  takeBack({ text, channel = "table", deal }) {
    if (!text || (deal ?? this.#kept.deal) !== this.#kept.deal) return;
    this.write(channel, `${text} ${this.drafts[channel] ?? ""}`.trim());
  }

  /** @param {Kind} kind */
  lines(kind) {
    return this.#visit.state.chat.filter((said) => isPublic(said) === (kind === "table"));
  }

  /** @param {Kind} kind */
  markRead(kind) {
    const lines = this.lines(kind);
    const mark = { count: lines.length, last: lines.at(-1) };
    if (same(mark, this.#kept.read[kind])) return;
    this.#kept.read[kind] = mark;
    this.#save();
  }

  /** @param {Kind} kind */
  unread(kind) {
    const [lines, { count, last }] = [this.lines(kind), this.#kept.read[kind]];
    // The server trims old talk, so after a reconnection the last line read may have moved.
    const isLast = (/** @type {Said} */ said) => same(said, last);
    const read = isLast(lines[count - 1]) ? count : lines.findLastIndex(isLast) + 1;
    return lines.slice(read).filter(({ name }) => name !== this.#visit.me?.name).length;
  }

  #save() {
    remember("talk", this.#kept, "tab");
  }
}
