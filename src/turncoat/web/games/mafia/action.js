/**
 * What a player is asked to do. Every role gets the same heading and the same buttons: only the
 * small print differs, and what a role can do by day is on its card.
 */

import {
  choiceButton,
  confirmButton,
  html,
  icon,
  moveForm,
  nothing,
  submitting,
  t,
} from "../../kit.js";
import { say, who } from "./terms.js";

/** @import { Move } from "./protocol.js" */
/** @import { Scene, Turn } from "./terms.js" */

/** A choice of this night that the player went back to. */
let revisited = { step: -1, action: "" };

/** @param {Scene} scene */
function nightAction({ secrets, board }) {
  const { tonight = [], choices = [] } = secrets ?? {};
  if (revisited.step === board.step && tonight.includes(revisited.action)) return revisited.action;
  return tonight.find((due) => !choices.some(({ action }) => action === due)) ?? tonight.at(-1);
}

/** The move that choosing this player, or nobody, would make. @param {Scene} scene @param {number | null} seat */
export function target(scene, seat) {
  const { phase } = scene.board;
  const action = nightAction(scene);
  return scene.moves.find((move) =>
    move.type === "act"
      ? move.target === seat && (move.action === action || phase === "last_shot")
      : move.type === "vote" && move.target === seat,
  );
}

/** @param {Scene} scene @param {Turn} turn @param {string} key */
function confirmation(scene, turn, key) {
  const { chosen } = turn;
  const nobody = target(scene, null);
  const label =
    chosen && "target" in chosen
      ? say(key, { name: who(scene, chosen.target) })
      : say("tap_player");
  return html`<div class="row">
    ${nobody ? choiceButton(turn, nobody, say("nobody"), "nobody") : nothing}${confirmButton(turn, label)}
  </div>`;
}

/** @param {string} picture @param {string} label @param {() => void} action */
const extra = (picture, label, action) =>
  html`<button class="small" @click=${action}>${icon(picture)}${label}</button>`;

/** In plain small type: a badge would show across the room. @param {Turn} turn */
const news = ({ unreadWhispers: count }) => (count ? `(${t("chat.unread", { count })})` : "");

/** @param {Scene} scene @param {Turn} turn */
function night(scene, turn) {
  const { tonight = [], choices = [], team_choices = [] } = scene.secrets ?? {};
  const current = nightAction(scene);
  const made = [...choices, ...team_choices].filter(({ action }) => action === current);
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
      ${choices.some((choice) => choice.action === action) ? icon("check") : nothing}
      ${say("night.choice", { number: index + 1 })}
    </button>
  `;
  const play = (/** @type {Move} */ move) => {
    revisited = { step: -1, action: "" };
    turn.play(move);
  };
  const arrows = made.map(
    ({ seat, target }) =>
      html`<li><bdi>${scene.names[seat]}</bdi>→<bdi>${who(scene, target)}</bdi></li>`,
  );
  return {
    title: say(scene.awaited ? "ask.night" : "phase.night"),
    body: html`
      <div class="small-print" tabindex="0" role="group" aria-labelledby="status">
        <p>${say(`ask.${current}`)} ${news(turn)}</p>
        <ul>${arrows}</ul>
      </div>
      ${confirmation(scene, { ...turn, play }, "confirm.night")}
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
      <p class="hint">${hint}</p>
      ${confirmation(scene, turn, secret ? "confirm.accuse" : "confirm.eliminate")}
    `,
  };
}

/** @param {Scene} scene @param {Turn} turn @param {"ready" | "done"} type */
function carryOn({ moves }, turn, type) {
  const move = moves.find((move) => move.type === type);
  return html`
    <p class="hint">${say(move ? `hint.${type}` : "hint.waiting")}</p>
    ${move && html`<button id="carry-on" class="primary" @click=${() => turn.play(move)}>${say(type)}</button>`}
  `;
}

/** @param {Scene} scene @param {Turn} turn @returns {{title?: string, body: unknown}} */
function prompt(scene, turn) {
  const { phase, living } = scene.board;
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
  if (!scene.moves.length) return { body: nothing };
  return phase === "night" ? night(scene, turn) : ballot(scene, turn);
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

/** @param {Scene} scene @param {Turn} turn */
function claimForms({ claims, names }, turn) {
  /** @param {string} key @param {[Move, string][]} choices */
  const form = (key, choices) =>
    choices.length
      ? html`
          <form class="finder" @submit=${submitting(({ claim }) => turn.play(JSON.parse(claim)))}>
            <label class="field">
              <span>${say(`claim.${key}`)}</span>
              <select name="claim" required>
                <option value=""></option>
                ${choices.map(([move, label]) => html`<option value=${JSON.stringify(move)}>${label}</option>`)}
              </select>
            </label>
            <button class="primary">${say("claim.make")}</button>
          </form>
        `
      : nothing;
  const roles = claims.filter((claim) => claim.type === "claim_role");
  const results = claims.filter((claim) => claim.type === "claim_result");
  /** @param {boolean} mafia @returns {[Move, string][]} */
  const found = (mafia) =>
    results.filter((claim) => claim.mafia === mafia).map((claim) => [claim, names[claim.target]]);
  return html`
    <p>${claims.length ? say("claim.how") : t("refusal.too_late")}</p>
    ${form(
      "role",
      roles.map((claim) => [claim, say(`role.${claim.role}`)]),
    )}
    ${form("guilty", found(true))} ${form("innocent", found(false))}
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
  const open = () =>
    turn.open(title, (now, turn) => {
      const name = (/** @type {typeof first} */ move) => who(now, move.target ?? now.seat);
      return html`<p>${say("open_action")}</p>${moveForm(turn, acts(now), name, title)}`;
    });
  return html`<button id="day-action" @click=${open}>${title}…</button>`;
}
