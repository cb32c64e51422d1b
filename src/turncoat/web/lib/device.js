/** Sound, vibration, sharing and the wake lock. A browser may lack or refuse each; none throws. */

import { recall } from "./memory.js";

/** @type {AudioContext | undefined} */
let audio;

/** Call this on a tap: only then may a page start sound, or resume it after iOS has paused it. */
export function startAudio() {
  // It fails if there is no output, or a phone call has it. The next tap tries again.
  try {
    if (!audio || audio.state === "closed") audio = new AudioContext();
    audio.resume().catch(() => {});
    return audio;
  } catch {
    return undefined;
  }
}

export const unlockSound = () => recall("sound", false) && startAudio();

/** Call this on a tap: iOS lets a page speak only after it has once spoken within one. */
export function unlockSpeech() {
  if (!window.speechSynthesis || speechSynthesis.speaking || speechSynthesis.pending) return;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  speechSynthesis.cancel();
}

/**
 * Notes given to a paused context would all sound when it resumes, so they are left out.
 * @param {(audio: AudioContext) => void} play
 */
export function sound(play) {
  if (recall("sound", false) && audio?.state === "running") play(audio);
}

/** @param {number[]} pattern Milliseconds on, off, on and so forth. */
export function vibrate(pattern) {
  if (recall("vibration", false)) navigator.vibrate?.(pattern);
}

export const canShare = () => "share" in navigator;

/** @param {string} url @returns {Promise<boolean>} False if the link must go some other way. */
export async function share(url) {
  try {
    await navigator.share?.({ url });
    return canShare();
  } catch (error) {
    // The player closed the share sheet, or tapped again while it was open.
    return ["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name);
  }
}

/**
 * Keep the screen on. Plain HTTP has no wake lock, a phone that saves power refuses one, Safari may
 * want a tap first, and hiding the page releases it. So it is asked for at each tap and return.
 * @param {AbortSignal} signal Ends it.
 */
export function stayAwake(signal) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let asking = false;
  const release = () => lock?.release().catch(() => {});
  async function ask() {
    if (asking || document.hidden || (lock && !lock.released)) return;
    asking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    asking = false;
    if (signal.aborted) release();
  }
  addEventListener("click", ask, { signal });
  document.addEventListener("visibilitychange", ask, { signal });
  signal.addEventListener("abort", release);
  ask();
}
