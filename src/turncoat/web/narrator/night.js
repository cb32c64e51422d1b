/**
 * The sound of the night, computed so that there is no file to load. Under a steady noise it has
 * a patter of short knocks at random, among which a finger on a phone is not noticed.
 */

import { startAudio } from "../lib/device.js";

/** @typedef {NonNullable<import("../game.js").Narrative["night"]>} Setting */

const RATE = 22050;
const LOOP_SECONDS = 12;
const KNOCKS_PER_SECOND = 9;
/** The time constant of the fades, in seconds. */
const FADE = 0.3;

/** From 0 to 1. A whole number of cycles hides the loop's seam. @param {number} time @param {number} cycles */
const swell = (time, cycles) => (1 + Math.sin((2 * Math.PI * cycles * time) / LOOP_SECONDS)) / 2;

/** @param {number} time @param {number} hertz */
const tone = (time, hertz) => Math.sin(2 * Math.PI * hertz * time);

/** @param {number} time @param {number} hertz @param {number} chirps In one loop. */
const cricket = (time, hertz, chirps) =>
  tone(time, hertz) * swell(time, 360) ** 2 * swell(time, chirps) ** 6;

/**
 * `brightness`, from 0 to 1, is how much of the noise's treble is kept.
 * @type {Record<Setting, {brightness: number, mix: (time: number, noise: number) => number}>}
 */
const SETTINGS = {
  // Wind and crickets.
  forest: {
    brightness: 0.12,
    mix: (time, noise) =>
      noise * (0.25 + 0.1 * swell(time, 2) + 0.1 * swell(time, 3)) +
      0.03 * (cricket(time, 4200, 19) + cricket(time, 4700, 26)),
  },
  // Rain, and the hum of traffic.
  city: {
    brightness: 0.45,
    mix: (time, noise) =>
      0.15 * noise + 0.02 * swell(time, 1) * (tone(time, 110) + tone(time, 165)),
  },
};

/** @param {Setting} setting */
function loop(setting) {
  const { brightness, mix } = SETTINGS[setting];
  const buffer = new AudioBuffer({ length: RATE * LOOP_SECONDS, sampleRate: RATE });
  const samples = buffer.getChannelData(0);
  let [noise, knock] = [0, 0];
  for (let at = 0; at < samples.length; at++) {
    noise += brightness * (2 * Math.random() - 1 - noise);
    knock = Math.random() < KNOCKS_PER_SECOND / RATE ? 0.2 + 0.5 * Math.random() : knock * 0.995;
    samples[at] = mix(at / RATE, noise) + knock * noise;
  }
  return buffer;
}

export class NightSound {
  /** @type {Setting | undefined} */
  #setting;
  /** @type {{source: AudioBufferSourceNode, volume: GainNode} | undefined} */
  #playing;

  /** @param {Setting | undefined} setting With none, it stops. */
  play(setting) {
    if (setting === this.#setting) return;
    this.#setting = setting;
    this.#stop();
    if (setting) this.wake();
  }

  /** Call this on a tap too, since the browser may have paused or closed the output. */
  wake() {
    const audio = startAudio();
    if (!audio || !this.#setting || this.#playing?.source.context === audio) return;
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(1, audio.currentTime, FADE);
    const source = new AudioBufferSourceNode(audio, { buffer: loop(this.#setting), loop: true });
    source.connect(volume).connect(audio.destination);
    source.start();
    this.#playing = { source, volume };
  }

  #stop() {
    if (!this.#playing) return;
    const { source, volume } = this.#playing;
    const now = source.context.currentTime;
    volume.gain.setTargetAtTime(0, now, FADE);
    source.stop(now + 4 * FADE);
    this.#playing = undefined;
  }
}
