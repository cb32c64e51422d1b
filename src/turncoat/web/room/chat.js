/** Talk. Only the table's talk is ever on show; the rest waits behind a tab that everyone has. */

import { icon } from "../art/icons.js";
import { openSheet, redraw, submitting } from "../lib/page.js";
import { known, t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Said } from "../protocol.js" */
/** @import { Visit } from "./room.js" */

const LONGEST = 500;

/** @param {Said} said */
export const isPublic = ({ speech }) => (speech.channel ?? "table") === "table";

/** A bot's phrase in this player's language. @param {Visit} visit @param {Said} said */
export function wording({ room }, { speech: { text, phrase } }) {
  const key = `phrase.${phrase?.key}`;
  if (!phrase || !known(key) || room.stage === "lobby") return text;
  const names = phrase.seats.map((seat) => room.players[seat]?.name ?? "?");
  return t(key, Object.fromEntries(names.entries()));
}

/** @param {Visit} visit @param {Said} said */
const remark = (visit, said) => html`
  <bdi class="speaker">${said.name}</bdi>
  ${isPublic(said) ? nothing : html`<span class="tag tone-you">${t(`chat.channel.${said.speech.channel}`)}</span>`}
  <bdi>${wording(visit, said)}</bdi>
`;

/** @param {Visit} visit @param {"table" | "private"} kind */
export const unread = ({ state, chatRead }, kind) =>
  state.chat.slice(chatRead[kind]).filter((said) => isPublic(said) === (kind === "table")).length;

/** @param {Visit} visit @param {"panel" | "sheet"} box */
function chat(visit, box) {
  const { chat: all, prompt } = visit.state;
  const whispers = visit.game.play.whispers && visit.state.secrets !== null;
  const whispering = whispers && visit.whispering[box];
  const channels = prompt?.channels ?? (visit.me ? ["table"] : []);
  const open = channels.filter((channel) => (channel !== "table") === whispering);
  const said = all.filter((each) => isPublic(each) !== whispering);
  if (box === "sheet" || whispering) visit.chatRead[whispering ? "private" : "table"] = all.length;
  const say = submitting(({ text }, form, channel) => {
    if (text && visit.send({ type: "say", text, channel: channel || open[0] })) form.reset();
  });
  /** @param {boolean} whisper */
  const tab = (whisper) => html`
    <button
      class="choice small"
      aria-pressed=${whisper === whispering}
      @click=${() => {
        visit.whispering[box] = whisper;
        redraw();
      }}
    >
      ${icon(whisper ? "lock" : "people")}${t(whisper ? "chat.private" : "chat.table")}
    </button>
  `;
  return html`
    ${whispers ? html`<div class="row">${tab(false)}${tab(true)}</div>` : nothing}
    <div class="messages" tabindex="0" role="group" aria-label=${t("chat.messages")}>
      <div>
        ${said.map((each) => html`<p>${remark(visit, each)}</p>`)}
        ${said.length ? nothing : html`<p class="hint">${t("chat.empty")}</p>`}
      </div>
    </div>
    <form class="say" @submit=${say} ?hidden=${!open.length}>
      <input
        name="text"
        maxlength=${LONGEST}
        autocomplete="off"
        enterkeyhint="send"
        aria-label=${t("chat.message")}
        placeholder=${open.length ? t(`chat.to.${open[0]}`) : ""}
      />
      <button class="primary square" aria-label=${t("chat.send")}>${icon("send")}</button>
    </form>
    ${open.length ? nothing : html`<p class="hint">${t(whispering ? "chat.alone" : "chat.closed")}</p>`}
  `;
}

/** @param {Visit} visit */
export const chatPanel = (visit) => html`
  <section class="panel wide-only talk" aria-labelledby="talk">
    <h2 id="talk">${t("chat")}</h2>
    ${chat(visit, "panel")}
  </section>
`;

/** @param {Visit} visit */
export function openChat(visit, whispering = false) {
  visit.whispering.sheet = whispering;
  openSheet({ kind: "chat-sheet", title: () => t("chat"), body: () => chat(visit, "sheet") });
}

/** @param {Visit} visit */
export function chatButton(visit) {
  const count = unread(visit, "table");
  return html`
    <button class="narrow-only" @click=${() => openChat(visit)}>
      ${icon("chat")}${t("chat")}
      ${count ? html`<span class="count" role="img" aria-label=${t("chat.unread", { count })}>${count}</span>` : ""}
    </button>
  `;
}

/** The table's last remarks, for a phone, where the chat is out of sight. @param {Visit} visit */
export const lastWord = (visit) => html`
  <div class="last-word narrow-only">
    ${visit.state.chat
      .filter(isPublic)
      .slice(-3)
      .reverse()
      .map((said) => html`<p>${remark(visit, said)}</p>`)}
  </div>
`;
