/** What a player is asked to do. Every choice comes from the server's list of legal moves. */

import { choiceButton, confirmButton, html, icon, mention, nothing, same } from "../../kit.js";
import { claimForm } from "./claims.js";
import { named, policy, say } from "./terms.js";

/** @import { Move } from "./protocol.js" */
/** @import { Scene, Turn } from "./terms.js" */

/** @param {Scene} scene */
export const officers = (scene) => ({
  president: mention(scene, scene.board.president),
  chancellor: mention(scene, scene.board.chancellor ?? scene.board.president),
});

/** Why a player who is asked to choose cannot choose this one. @param {Scene} scene @param {number} seat */
export function closed(scene, seat) {
  const targets = scene.moves.flatMap((move) => ("target" in move ? [move.target] : []));
  if (!targets.length || targets.includes(seat) || !scene.board.living.includes(seat))
    return undefined;
  const why = scene.board.phase === "nomination" ? "term_limit" : "investigated";
  return say(`closed.${seat === scene.seat ? "self" : why}`, { name: mention(scene, seat) });
}

/** @param {Scene} scene @param {Turn} turn */
export function action(scene, turn) {
  const [first] = scene.moves;
  const ask = first && (PROMPTS[first.type] ?? choosePlayer)(scene, turn);
  const dead = scene.seat !== null && !scene.board.living.includes(scene.seat);
  return {
    title: ask?.title,
    body: html`
      ${ask?.body} ${dead ? html`<p class="hint">${say("executed")}</p>` : nothing}
      ${scene.secrets?.hand.length ? nothing : extras(scene, turn)}
    `,
  };
}

/** @param {Scene} scene @param {Turn} turn */
function choosePlayer(scene, turn) {
  const { board } = scene;
  const { chosen } = turn;
  const label =
    chosen && "target" in chosen
      ? say(`confirm.${chosen.type}`, { name: mention(scene, chosen.target) })
      : say("tap_player");
  const fewAlive = board.phase === "nomination" && board.few_alive && board.term_limits.length > 0;
  return {
    title: say(`ask.${board.phase}`),
    body: html`${fewAlive ? html`<p class="hint">${say("few_alive")}</p>` : nothing}${confirmButton(turn, label)}`,
  };
}

/** A ballot can be changed until the last is in, but the last one is final. @param {Scene} scene @param {Turn} turn */
function vote(scene, turn) {
  const cast = scene.secrets?.ballot ?? null;
  const word = (/** @type {boolean} */ ja) => say(ja ? "ja" : "nein");
  const { chosen } = turn;
  /** @param {Move} move */
  const ballot = (move) =>
    move.type === "vote"
      ? choiceButton(turn, move, [icon(move.ja ? "check" : "close"), word(move.ja)], "ballot")
      : nothing;
  return {
    title: say("ask.vote", officers(scene)),
    body: html`
      ${cast === null ? nothing : html`<p class="hint">${say("vote.cast", { vote: word(cast) })}</p>`}
      <div class="row ballots">
        ${scene.moves.map(ballot)}
        ${confirmButton(turn, chosen?.type === "vote" ? say("confirm.vote", { vote: word(chosen.ja) }) : say("vote.choose"))}
      </div>
    `,
  };
}

/** @param {Scene} scene @param {Turn} turn */
function discard({ moves, secrets, board }, turn) {
  const hand = secrets?.hand ?? [];
  const { chosen } = turn;
  const fate = board.phase === "president_discard" ? "pass" : "enact";
  const thrown = chosen?.type === "discard" ? chosen.index : null;
  /** @param {Move} move */
  const choice = (move) => {
    if (move.type !== "discard")
      return choiceButton(turn, move, [icon("ban"), say("veto")], "veto");
    const caption =
      thrown === null ? "" : say(same(move, chosen) ? "fate.discard" : `fate.${fate}`);
    return choiceButton(
      turn,
      move,
      html`${policy(hand[move.index])}<small>${caption}</small>`,
      "held",
    );
  };
  const label =
    thrown === null
      ? say(chosen ? "confirm.ask_veto" : "tap_discard")
      : say(`confirm.${fate}`, {
          discarded: named(hand)[thrown],
          kept: named(hand.filter((_, index) => index !== thrown)),
        });
  return {
    title: say(`ask.${board.phase === "veto" ? "withdraw" : board.phase}`),
    body: html`<div class="hand">${moves.map(choice)}</div>${confirmButton(turn, label)}`,
  };
}

/** @param {Scene} scene @param {Turn} turn */
function answerVeto(scene, turn) {
  const word = (/** @type {Move} */ move) => ("agree" in move && move.agree ? "agree" : "refuse");
  const label = turn.chosen ? say(`confirm.veto.${word(turn.chosen)}`) : say("veto.choose");
  return {
    title: say("ask.veto", officers(scene)),
    body: html`
      <div class="row">${scene.moves.map((move) => choiceButton(turn, move, say(`veto.${word(move)}`)))}</div>
      ${confirmButton(turn, label)}
    `,
  };
}

/** @type {Partial<Record<Move["type"], (scene: Scene, turn: Turn) => {title: string, body: unknown}>>} */
const PROMPTS = { vote, discard, answer_veto: answerVeto };

/** @param {Scene} scene @param {Turn} turn */
function extras({ claims, log, secrets }, turn) {
  const recent = log.slice(log.findLastIndex(({ type }) => type === "president_discarding"));
  const learned = secrets?.peek.length || recent.some(({ type }) => type === "party_seen");
  const kinds = [...new Set(claims.map(({ type }) => type))];
  if (!learned && !kinds.length) return nothing;
  /** @param {Move["type"]} kind */
  const opener = (kind) => html`
    <button class="small claim" @click=${() => turn.open(say(kind), (now, turn) => claimForm(now, turn, kind))}>
      ${icon("pen")}${say(kind)}
    </button>
  `;
  return html`
    <div class="row extras">
      ${learned ? html`<button class="small" @click=${turn.showCard}>${icon("eye")}${say("learned")}</button>` : ""}
      ${kinds.map(opener)}
    </div>
  `;
}
