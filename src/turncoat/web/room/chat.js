/** Talk. Only the table's talk is ever on show; the rest waits behind a tab that everyone has. */

import { icon } from "../art/icons.js";
import { field, openSheet, redraw, submitting } from "../lib/page.js";
import { known, t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { measure } from "./fit.js";
import { phraseButtons, phraseChoices, phraseInHand, sentence } from "./phrases.js";
import { named, player, unmarked, withPlayers } from "./player.js";
import { isPublic } from "./talk.js";

export { isPublic };

/** @import { Phrase, Said } from "../protocol.js" */
/** @import { Visit } from "./room.js" */

const LONGEST = 500;

/** A phrase is put in this player's language. @param {Pick<Visit, "scene">} visit @param {{text?: string, phrase?: Phrase | null}} speech */
const phrased = ({ scene }, { text = "", phrase }) =>
  scene && phrase && known(`phrase.${phrase.key}`) ? sentence(scene, phrase) : text;

/** @param {Visit} visit @param {Said} said */
export const wording = (visit, said) => unmarked(phrased(visit, said.speech));

/** @param {Pick<Visit, "scene"> & {room?: Visit["room"]}} visit A replay has no room. @param {Said} said */
export function remark(visit, said) {
  const { seat, name, speech } = said;
  const { scene, room } = visit;
  const seated = scene && seat !== null && scene.names[seat] === name;
  return html`
    <bdi class="speaker">${seated ? player(scene, seat) : withPlayers(room && seat === null ? named(room, name) : name)}</bdi>
    ${isPublic(said) ? nothing : html`<span class="tag tone-you">${t(`chat.channel.${speech.channel}`)}</span>`}
    <bdi>${speech.phrase ? withPlayers(phrased(visit, speech)) : speech.text}</bdi>
  `;
}

/** @param {Visit} visit */
function unreadMark(visit) {
  const count = visit.talk.unread("table");
  if (!count) return nothing;
  return html`<span class="count" role="img" aria-label=${t("chat.unread", { count })}>${count}</span>`;
}

/** @param {Visit} visit @param {string} channel */
function composer(visit, channel) {
  const { talk, room } = visit;
  const say = submitting(({ text }) => {
    const deal = channel === "table" ? null : room.deal;
    if (text && visit.send({ type: "say", text, channel, deal })) talk.write(channel, "");
  });
  return html`
    <form class="say" @submit=${say}>
      <input
        name="text"
        data-channel=${channel}
        value=${talk.drafts[channel]}
        maxlength=${LONGEST}
        autocomplete="off"
        enterkeyhint="send"
        aria-label=${t("chat.message")}
        placeholder=${t(`chat.to.${channel}`)}
        @input=${(/** @type {Event} */ event) => talk.write(channel, field(event).value)}
      />
      <button class="primary square" aria-label=${t("chat.send")}>${icon("send")}</button>
    </form>
  `;
}

/**
 * What stands in for the composers that a player lacks. In private it has their shape, so that a
 * glance does not tell who has a team or a lover.
 * @param {Visit} visit @param {boolean} whispering @param {number} open
 */
function silence({ game, scene }, whispering, open) {
  if (!whispering || !scene) return open ? nothing : html`<p class="hint">${t("chat.closed")}</p>`;
  return Array.from(
    { length: game.play.privateBoxes(scene) - open },
    (_, index) => html`<div class="alone">
      <p class="hint">${open + index ? nothing : t("chat.alone")}</p>
      <span class="button primary square" aria-hidden="true">${icon("send")}</span>
    </div>`,
  );
}

/** @param {Visit} visit @param {"panel" | "sheet"} box */
function chat(visit, box) {
  const { talk, state, session } = visit;
  const whispers = visit.game.play.whispers && state.secrets !== null;
  const whispering = whispers && talk.whispering[box];
  const kind = whispering ? "private" : "table";
  const belongs = (channel = "table") => (channel !== "table") === whispering;
  // A player can be in two private channels at once, and then has a box for each.
  const channels = state.prompt?.channels ?? (visit.me ? ["table"] : []);
  const open = visit.me?.muted ? [] : channels.filter(belongs);
  const said = talk.lines(kind);
  const unsent = session.unanswered.flatMap((command) =>
    command.type === "say" && belongs(command.channel) ? [unmarked(phrased(visit, command))] : [],
  );
  const begun = phraseInHand(visit, box, whispering);
  if (begun) return begun;
  // The panel is drawn on a phone too, where the styles hide it.
  if (box === "sheet" || document.getElementById("talk")?.offsetParent) talk.markRead(kind);
  /** @param {boolean} whisper */
  const tab = (whisper) => html`
    <button
      class="choice small"
      aria-pressed=${whisper === whispering}
      @click=${() => {
        talk.whispering[box] = whisper;
        redraw();
      }}
    >
      ${icon(whisper ? "lock" : "people")}${t(whisper ? "chat.private" : "chat.table")}
      ${whisper ? nothing : unreadMark(visit)}
    </button>
  `;
  // Each channel has its own place in the list, and so its own element. When the channel changes,
  // the old box goes and takes the focus with it, so the rest of a sentence reaches nobody else.
  const composers = Object.keys(talk.drafts).map((channel) =>
    open.includes(channel) ? composer(visit, channel) : nothing,
  );
  return html`
    ${whispers ? html`<div class="row">${tab(false)}${tab(true)}</div>` : nothing}
    <div class="messages" tabindex="0" role="group" aria-label=${t("chat.messages")}>
      <div>
        ${said.map((each) => html`<p>${remark(visit, each)}</p>`)}
        ${unsent.map((text) => html`<p class="hint">${t("sending")} <bdi>${text}</bdi></p>`)}
        ${said.length || unsent.length ? nothing : html`<p class="hint">${t("chat.empty")}</p>`}
      </div>
    </div>
    ${phraseButtons(visit, box, whispering)} ${composers}
    ${visit.me?.muted ? html`<p class="hint">${t("refusal.muted")}</p>` : silence(visit, whispering, open.length)}
  `;
}

/** @param {Visit} visit */
export const chatPanel = (visit) => html`
  <section class="panel wide-only talk" aria-labelledby="talk">
    <h2 id="talk">${t("chat")}</h2>
    ${chat(visit, "panel")}
  </section>
`;

/** @param {Visit} visit @param {Phrase | null} phrase One that was begun on the main screen. */
export function openChat(visit, whispering = false, phrase = null) {
  visit.talk.whispering.sheet = whispering;
  visit.talk.phrasing.sheet = phrase;
  visit.talk.inPassing = phrase !== null;
  openSheet({ kind: "chat-sheet", title: () => t("chat"), body: () => chat(visit, "sheet") });
}

/** To the next phrases, and from the last back to the first. @param {Event} event */
function scrollOn({ currentTarget }) {
  const row = /** @type {HTMLElement} */ (
    /** @type {Element} */ (currentTarget).previousElementSibling
  );
  row.scrollLeft = row.dataset.more === "before" ? 0 : row.scrollLeft + 0.7 * row.clientWidth;
}

/**
 * The phrases on a phone's main screen. The player is then named in a sheet and not among the seats,
 * where a tap may be a vote.
 * @param {Visit} visit
 */
export function phraseBar(visit) {
  const whispering = !visit.state.prompt?.channels.includes("table");
  const buttons = phraseChoices(visit, whispering, (phrase) => openChat(visit, whispering, phrase));
  if (!buttons.length) return nothing;
  return html`
    <div class="phrase-bar narrow-only" role="group" aria-labelledby="phrase-bar">
      <b id="phrase-bar">${t("chat.say")}</b>
      <div class="sideways" @scroll=${measure}>${buttons}</div>
      <span class="onward" aria-hidden="true" @click=${scrollOn}>${icon("forward")}</span>
    </div>
  `;
}

/** @param {Visit} visit */
export const chatButton = (visit) => html`
  <button class="narrow-only" @click=${() => openChat(visit)}>
    ${icon("chat")}${t("chat")}${unreadMark(visit)}
  </button>
`;
