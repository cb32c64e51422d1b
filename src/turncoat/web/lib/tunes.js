/** The client's few sounds, made from notes so that there is no file to load. */

import { sound } from "./device.js";

/** @typedef {[start: number, hertz: number, decay: number, wave?: OscillatorType]} Note In seconds. */

/** @param {number} gap @param {number[]} pitches @returns {Note[]} */
const run = (gap, pitches) => pitches.map((hertz, n) => [0.5 + n * gap, hertz, 0.2]);

/** A result's tune starts half a second in, as its title lands. @satisfies {Record<string, Note[]>} */
const TUNES = {
  turn: [
    [0, 587, 0.12],
    [0.14, 880, 0.12],
  ],
  notice: run(0.18, [440, 440]),
  rise: run(0.12, [392, 494, 587]),
  fall: run(0.2, [330, 311, 220]),
  fanfare: run(0.15, [392, 523, 659, 784, 659, 784]),
  // A bell's partials are not multiples of its lowest.
  knell: [196, 466, 590, 823].map((hertz) => [0.5, hertz, 0.5, "sine"]),
  // Rough waves at unrelated pitches add up to noise.
  shot: [61, 173, 419, 947].map((hertz) => [0.5, hertz, 0.05, "sawtooth"]),
};

/** @param {keyof typeof TUNES} name */
export const playTune = (name) =>
  sound((audio) => {
    for (const [delay, frequency, decay, type = "triangle"] of TUNES[name]) {
      const start = audio.currentTime + delay;
      const volume = new GainNode(audio, { gain: 0.2 });
      volume.gain.setTargetAtTime(0, start, decay);
      const note = new OscillatorNode(audio, { frequency, type });
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + 7 * decay);
    }
  });
