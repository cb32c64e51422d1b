/** The browser's speech. It may be missing, and may have no voice for the page's language. */

import { recall, remember } from "../lib/memory.js";
import { language } from "../lib/words.js";
import { unmarked } from "../room/player.js";

/** In place of a voice's URI, for captions alone. */
export const NO_VOICE = "none";
/** Apple lists its joke and robot voices with the others, and Safari may call each the default. */
const NOVELTY = /^com\.apple\.(speech\.synthesis\.voice|eloquence)\./;
/** An utterance may be SSML, and some engines obey commands in `[[ ]]`. A name must be neither. */
const MARKUP = /[<>&[\]\\]/g;

const speech = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/** @type {SpeechSynthesisUtterance | undefined} */
let utterance;

/** Android writes `pt_BR` for `pt-BR`. @param {SpeechSynthesisVoice} voice */
const tagOf = ({ lang }) => lang.replaceAll("_", "-");

/** @param {SpeechSynthesisVoice} voice */
function merit(voice) {
  const usual = `${language}-${new Intl.Locale(language).maximize().region}`;
  const virtues = [
    voice.localService,
    !NOVELTY.test(voice.voiceURI),
    navigator.languages.includes(tagOf(voice)),
    voice.default,
    tagOf(voice) === usual,
  ];
  return virtues.reduce((sum, virtue) => 2 * sum + Number(virtue), 0);
}

/** Those for the page's language, best first. */
export const voices = () =>
  (speech?.getVoices() ?? [])
    .filter((voice) => tagOf(voice).split("-")[0] === language)
    .sort((one, other) => merit(other) - merit(one));

export const chosenVoice = () => recall(`voice.${language}`, "");

/** @param {string} uri */
export const chooseVoice = (uri) => remember(`voice.${language}`, uri);

/** A remote voice is sent the players' names, so it is used only by choice. */
export function currentVoice() {
  const [all, uri] = [voices(), chosenVoice()];
  if (uri === NO_VOICE) return undefined;
  return all.find(({ voiceURI }) => voiceURI === uri) ?? all.find((voice) => voice.localService);
}

/** Before Safari 16, `speechSynthesis` has no `addEventListener`. @param {(() => void)?} changed */
export function onVoices(changed) {
  if (speech) speech.onvoiceschanged = changed;
}

/**
 * @param {string} text
 * @param {{started: () => void, ended: () => void}} listener Neither is called after `hush`.
 * @returns {boolean} Whether there is a voice to try.
 */
export function speak(text, { started, ended }) {
  const voice = currentVoice();
  if (!voice) return false;
  utterance = new SpeechSynthesisUtterance(unmarked(text).replace(MARKUP, " "));
  Object.assign(utterance, { voice, lang: tagOf(voice), onstart: started, onend: ended });
  speech?.speak(utterance);
  return true;
}

export function hush() {
  if (!utterance) return;
  Object.assign(utterance, { onstart: null, onend: null });
  utterance = undefined;
  speech?.cancel();
}
