/** From the server's updates to the state of a room, and from that to the scene that a game draws. */

import { stoodInFor } from "./story.js";

/** @import { Judgement, Scene, Types } from "../game.js" */
/** @import * as wire from "../protocol.js" */
/** @typedef {ReturnType<typeof blank>} State */

export const blank = () => ({
  room: /** @type {wire.RoomView?} */ (null),
  you: /** @type {wire.You} */ ({ player: null, seat: null, asking: false }),
  spectators: /** @type {wire.SpectatorView[]} */ ([]),
  board: /** @type {Types["board"]?} */ (null),
  secrets: null,
  prompt: /** @type {wire.Prompt?} */ (null),
  timer: /** @type {wire.Timer?} */ (null),
  reveal: null,
  judged: /** @type {Judgement[]} */ ([]),
  log: /** @type {{type: string}[]} */ ([]),
  stoodIn: /** @type {Scene["stoodIn"]} */ (new Map()),
  stood_in_secretly: /** @type {wire.StoodInSecretly[]} */ ([]),
  chat: /** @type {wire.Said[]} */ ([]),
});

/**
 * An update adds to the log and the chat, and replaces any other part that it has.
 * @param {State} state @param {wire.Update} update @returns {State}
 */
export function updated(state, update) {
  const { type: _, reset, log = [], chat = [], stood_in, ...parts } = update;
  const before = reset ? blank() : state;
  return {
    ...before,
    ...parts,
    log: [...before.log, ...log],
    chat: [...before.chat, ...chat],
    stoodIn: new Map([...before.stoodIn, ...stoodInFor(log, stood_in)]),
  };
}

/** @param {State} state @returns {Scene | null} Null while there is no game. */
export function sceneOf(state) {
  const { room, board, log, reveal, judged, stoodIn, secrets, prompt, you } = state;
  if (!room || !board) return null;
  const { players, options, lineup, paused, seats } = room;
  const { moves = [], claims = [], awaited = false } = paused ? {} : (prompt ?? {});
  const names = players.slice(0, seats).map(({ name }) => name);
  const offered = { moves, claims, awaited, paused };
  return {
    names,
    options,
    lineup,
    board,
    log,
    reveal,
    judged,
    stoodIn,
    stoodInSecretly: state.stood_in_secretly,
    secrets,
    ...offered,
    ...you,
  };
}
