/** A playback from the server, as the steps that the replay screen shows. */

import { stoodInFor } from "../room/story.js";

/** @import { Judgement, Scene } from "../game.js" */
/** @import { Said, StoodIn } from "../protocol.js" */

/** @typedef {{seat: number, reasoning: string, after: number}} Thought */
/** @typedef {Pick<Scene, "board" | "reveal" | "log"> & {talk: (Said | Thought)[], stood_in: StoodIn[]}} Frame */
/**
 * @typedef {object} Playback
 * @property {string} game
 * @property {string[]} players
 * @property {unknown} options
 * @property {Frame[]} frames As each phase opens, and at the end, with what came since the last.
 * @property {Judgement[]} judged
 */
/** @typedef {Scene["log"][number] | Said | Thought} Happening */

/** @param {Frame} frame @returns {Happening[]} */
const inOrder = ({ log, talk }) => {
  /** @param {number} place */
  const saidAt = (place) => talk.filter(({ after }) => after === place);
  return [...saidAt(0), ...log.flatMap((fact, index) => [fact, ...saidAt(index + 1)])];
};

/**
 * One step for each phase: the board as it opened, and all that happened until it closed.
 * @param {Playback} playback
 * @returns {{scene: Scene, happened: Happening[], history: Scene["log"]}[]}
 */
export function stepsOf({ players: names, options, frames, judged }) {
  const unseated = { seat: null, secrets: null, moves: [], claims: [], awaited: false };
  const stoodIn = new Map(frames.flatMap((frame) => stoodInFor(frame.log, frame.stood_in)));
  /** @type {Scene["log"]} */
  let log = [];
  return frames.map(({ board, reveal, log: since }, index) => {
    log = [...log, ...since];
    const next = frames[index + 1];
    const scene = { ...unseated, names, options, lineup: {}, board, reveal, judged, log, stoodIn };
    return { scene, happened: next ? inOrder(next) : [], history: [...log, ...(next?.log ?? [])] };
  });
}
