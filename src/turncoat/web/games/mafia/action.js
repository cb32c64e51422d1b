/**
 * What a player is asked to do. Every role gets the same heading and the same buttons: only the
 * small print differs, and what a role can do by day is on its card.
 */

import {
  choiceButton,
  confirmButton,
  html,
  icon,
  known,
  mention,
  moveForm,
  nothing,
  picks,
  same,
  submitButton,
  submitting,
  t,
  withPlayers,
} from "../../kit.js";
import { say, who } from "./terms.js";

/** @import { Move } from "./protocol.js" */
/** @import { Scene, Turn } from "./terms.js" */

/** A choice of this night that the player turned to. */
let revisited = { step: -1, action: "" };

/**
 * The server lists real actions before notes. So once all are made the first is on show again,
 * since that is the one that a player who changes their mind means.
 * @param {Scene} scene
 */
function nightAction({ secrets, board }) {
  const { tonight = [], choices = [] } = secrets ?? {};
  if (revisited.step === board.step && tonight.includes(revisited.action)) return revisited.action;
  return tonight.find((due) => !choices.some(({ action }) => action === due)) ?? tonight[0];
}

/** The move that names this player, or nobody. @param {Scene} scene @param {number | null} seat */
function naming(scene, seat) {
  const { phase } = scene.board;
  const action = nightAction(scene);
  return scene.moves.find((move) =>
    move.type === "act"
      ? move.target === seat && (move.action === action || phase === "last_shot")
      : move.type === "vote" && move.target === seat,
  );
}

/**
 * The move that a tap on this player chooses. In a night's second step the witch can name few players
 * or none, so there a tap on anyone else declines, and looks like any other choice.
 * @param {Scene} scene @param {number} seat
 */
export function target(scene, seat) {
  const { phase, living } = scene.board;
  const mayFeint = phase === "late_night" && living.includes(seat);
  return naming(scene, seat) ?? (mayFeint ? naming(scene, null) : undefined);
}

/** Why a player who is asked to choose cannot choose this one. @param {Scene} scene @param {number} seat */
export function closed(scene, seat) {
  const { living, phase, night } = scene.board;
  if (target(scene, seat) || !living.includes(seat)) return undefined;
  if (![null, ...living].some((other) => naming(scene, other))) return undefined;
  if (phase === "runoff" && !scene.board.tied.includes(seat)) return say("hint.runoff");
  // Who is closed at night follows from a role, so any notice would give it away, as it would a lover.
  return night || seat === scene.secrets?.lover ? "" : refusal(scene, seat);
}

/** With a plain name, since a coloured chip would show across the room. @param {Scene} scene @param {number} seat */
const refusal = (scene, seat) =>
  say(seat === scene.seat ? "closed.self" : "closed", { name: scene.names[seat] });

/** The small print that answers a tap on a seat that is closed in secret. @param {Scene} scene @param {Turn} turn */
const quietRefusal = (scene, { chosen, tapped }) =>
  chosen || tapped === null ? "" : refusal(scene, tapped);

/** The words of a night action that bars some players. @param {Scene} scene @param {number} seat */
function ruleAgainst(scene, seat) {
  const key = `closed.${nightAction(scene)}`;
  if (target(scene, seat) || !known(`mafia.${key}`)) return undefined;
  return say(key, { name: mention(scene, seat) });
}

/** @param {Scene} scene @param {Turn} turn @param {string} key @param {string} prefix */
function confirmation(scene, turn, key, prefix = "") {
  const { chosen, tapped } = turn;
  const { day, phase, options } = scene.board;
  // A cupid must choose on the first night. If only the others could pass, the button would tell.
  const binding = day === 1 && phase === "night" && options.abstain === "off";
  const nobody = binding ? undefined : naming(scene, null);
  const besideSeats = { ...turn, chosen: tapped === null ? chosen : null };
  const label =
    chosen && "target" in chosen
      ? prefix + say(key, { name: who(scene, tapped ?? chosen.target) })
      : prefix + say("tap_player");
  return html`<div class="row">
    ${nobody ? choiceButton(besideSeats, nobody, say("nobody"), "nobody") : nothing}${confirmButton(turn, label)}
  </div>`;
}

/** @param {string} picture @param {string} label @param {() => void} action */
const extra = (picture, label, action) =>
  html`<button class="small" @click=${action}>${icon(picture)}${label}</button>`;

/** In plain small type: a badge would show across the room. @param {Turn} turn */
const news = ({ unreadWhispers: count }) => (count ? `(${t("chat.unread", { count })})` : "");

/** The small print that asks for this action. @param {Scene} scene @param {string} action */
function question(scene, action) {
  const [first] = scene.board.living.filter((seat) => naming(scene, seat));
  if (first === undefined) return say("ask.idle");
  // A plain name, since a player's coloured chip would show across the room.
  return say(`ask.${action}`, { name: scene.names[first] });
}

/** @param {Scene} scene @param {Turn} turn */
function night(scene, turn) {
  const { tonight = [], choices = [], team_choices = [] } = scene.secrets ?? {};
  const current = nightAction(scene);
  const isMade = (/** @type {string} */ due) => choices.some(({ action }) => action === due);
  /** @param {number} index */
  const numbered = (index) => say("night.choice", { number: index + 1 });
  /** @param {string} action @param {number} index */
  const tab = (action, index) => html`
    <button
      class="choice small"
      aria-pressed=${action === current}
      @click=${() => {
        revisited = { step: scene.board.step, action };
        turn.choose(null);
      }}
    >
      ${isMade(action) ? icon("check") : nothing}${numbered(index)}
    </button>
  `;
  const play = (/** @type {Move} */ move) => {
    // A first choice leads on to the next. A change of mind stays on show, to be checked.
    if (!tonight.every(isMade)) revisited = { step: -1, action: "" };
    turn.play(move);
  };
  /** @param {string} from @param {number | null} to */
  const arrow = (from, to) => html`<li>${withPlayers(`${from} → ${who(scene, to)}`)}</li>`;
  const arrows = [
    ...choices.map(({ action, target }) => arrow(say(`action.${action}`), target)),
    ...team_choices
      .filter(({ action }) => action === current)
      .map(({ seat, target }) => arrow(mention(scene, seat), target)),
  ];
  const barred = scene.board.living.flatMap((seat) => ruleAgainst(scene, seat) ?? []);
  // The button is large enough to read across the room, so it gives the action only by number.
  const which = tonight.length > 1 ? `${numbered(tonight.indexOf(current))} · ` : "";
  return {
    title: say(scene.awaited ? "ask.night" : `phase.${scene.board.phase}`),
    body: html`
      <div class="small-print" tabindex="0" role="group" aria-labelledby="status">
        <p>${question(scene, current)} ${withPlayers(barred.join(" ") || quietRefusal(scene, turn))} ${news(turn)}</p>
        <ul class="marks-only">${arrows}</ul>
      </div>
      ${confirmation(scene, { ...turn, play }, "confirm.night", which)}
      <div class="row extras">
        ${tonight.length > 1 ? tonight.map(tab) : nothing}
        ${extra("lock", t("chat.private"), turn.showPrivateChat)}
      </div>
    `,
  };
}

/** @param {Scene} scene @param {Turn} turn */
function ballot(scene, turn) {
  const { phase } = scene.board;
  const [own] = scene.secrets?.choices ?? [];
  const secret = phase === "anonymous_ballot";
  const hint = own ? say("vote.cast", { name: who(scene, own.target) }) : say(`hint.${phase}`);
  return {
    title: say(`ask.${phase}`),
    body: html`
      <p class="hint">${quietRefusal(scene, turn) || withPlayers(hint)}</p>
      ${confirmation(scene, turn, secret ? "confirm.accuse" : "confirm.eliminate")}
    `,
  };
}

const SMALL_TABLE = 6;

/**
 * Whether others have begun to claim roles today, and this player none yet. Talk soon scrolls
 * away, and a table suspects those who stay silent. Their own role plays no part in it.
 * @param {Scene} scene
 */
function missesRollCall({ board, claims, names, seat }) {
  const told = board.claims.filter((claim) => claim.type === "role_claimed");
  const roles = new Set(told.filter(({ day }) => day === board.day).map(({ role }) => role));
  roles.delete("citizen");
  // One claim is no roll call, unless the table is so small that no second may be left to make.
  const special = Object.keys(board.lineup).filter(
    (role) => role !== "citizen" && board.sides[role] === "town",
  );
  const enough = names.length <= SMALL_TABLE && special.length > 1 ? 1 : 2;
  return claims.length > 0 && roles.size >= enough && told.every((claim) => claim.seat !== seat);
}

/** @param {Scene} scene @param {Turn} turn @param {"ready" | "done"} type */
function carryOn(scene, turn, type) {
  const move = scene.moves.find((move) => move.type === type);
  const hint = missesRollCall(scene) ? "roll_call" : type;
  return html`
    <p class="hint">${say(move ? `hint.${hint}` : "hint.waiting")}</p>
    ${
      move &&
      html`<button id="carry-on" class="primary" ?disabled=${turn.sending} @click=${() => turn.play(move)}>
        ${turn.sending ? t("sending") : say(type)}
      </button>`
    }
  `;
}

/** @param {Scene} scene @param {Turn} turn @returns {{title?: string, body: unknown}} */
function prompt(scene, turn) {
  const { phase, living } = scene.board;
  if (scene.paused) return { body: nothing }; // There are no moves, and the banner says why.
  if (phase === "last_shot" && scene.moves.length) {
    return { title: say("ask.last_shot"), body: confirmation(scene, turn, "confirm.shoot") };
  }
  if (!living.includes(scene.seat ?? -1)) {
    const chat = extra("lock", t("chat.private"), turn.showPrivateChat);
    return {
      body: html`<p class="hint">${say("dead")} ${news(turn)}</p><div class="row extras">${chat}</div>`,
    };
  }
  if (phase === "intro") return { body: carryOn(scene, turn, "ready") };
  if (phase === "discussion") return { body: carryOn(scene, turn, "done") };
  if (phase === "last_shot") return { body: nothing };
  if (!scene.moves.length) return { body: html`<p class="hint">${say("no_vote")}</p>` };
  return scene.board.night ? night(scene, turn) : ballot(scene, turn);
}

/** @param {Scene} scene @param {Turn} turn */
export function action(scene, turn) {
  const { title, body } = prompt(scene, turn);
  const { night, living, phase } = scene.board;
  const awake = !night && phase !== "intro" && living.includes(scene.seat ?? -1);
  const extras = html`
    <div class="row extras">
      ${extra("eye", say("secrets"), turn.showCard)}
      ${scene.claims.length ? extra("pen", say("claim"), () => turn.open(say("claim"), claimForms)) : ""}
    </div>
  `;
  return { title, body: html`${body}${awake ? extras : nothing}` };
}

/** One claim at a time: choosing in one list clears the others. @param {Scene} scene @param {Turn} turn */
function claimForms(scene, turn) {
  const { claims, board } = scene;
  if (!claims.length)
    return html`<p>${t(scene.paused ? "refusal.paused" : "refusal.too_late")}</p>`;
  /** @param {Move} claim */
  const kind = (claim) =>
    claim.type !== "claim_result" ? "role" : claim.mafia ? "guilty" : "innocent";
  /** @param {Move} claim */
  const label = (claim) =>
    claim.type === "claim_result"
      ? mention(scene, claim.target)
      : "role" in claim && say(`role.${claim.role}`);
  const chosen = claims.find((claim) => same(claim, turn.chosen));
  /** @param {string} key */
  const list = (key) => {
    const [title, offered] = [say(`claim.${key}`), claims.filter((claim) => kind(claim) === key)];
    if (!offered.length) return nothing;
    return html`<details><summary>${title}</summary>${picks(title, offered, label, turn)}</details>`;
  };
  return html`
    <p>${say("claim.how")} ${say("claim.limit", { most: board.claim_limit })}</p>
    <form @submit=${submitting(() => chosen && turn.play(chosen))}>
      ${["role", "guilty", "innocent"].map(list)}
      ${submitButton(say(`claim.${chosen ? kind(chosen) : "make"}`), chosen && label(chosen))}
    </form>
  `;
}

/** The button on the card of a role that can act in the open. @param {Scene} scene @param {Turn} turn */
export function dayAction(scene, turn) {
  /** @param {Scene} now */
  const acts = ({ board, moves }) =>
    board.night || board.phase === "last_shot" ? [] : moves.filter((move) => move.type === "act");
  const [first] = acts(scene);
  if (!first) return nothing;
  const title = say(`action.${first.action}`);
  /** @param {Scene} now @param {Turn} sheet */
  const form = (now, sheet) => {
    const name = (/** @type {typeof first} */ move) => who(now, move.target ?? now.seat);
    return html`<p>${say("open_action")}</p>${moveForm(sheet, acts(now), name, title)}`;
  };
  const open = () => turn.open(title, form, { secret: true });
  return html`<button id="day-action" @click=${open}>${title}…</button>`;
}
