// A stand-in for speech synthesis, after the Web Speech specification. Like iOS, it ignores `speak`
// until that has been called within a tap. Tests steer and read `speech`.

window.speech = {
  said: [],
  /** "ends", "hangs" once started, sends no event as "dumb", or "fails". */
  manner: "ends",
  voices: [{ voiceURI: "local", name: "Local", lang: "en-GB", localService: true, default: true }],
  install(voices) {
    speech.voices = voices;
    speechSynthesis.onvoiceschanged?.();
  },
};

window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};

{
  let allowed = false;
  let current = null;
  const synthesis = {
    pending: false,
    get speaking() {
      return current !== null;
    },
    getVoices: () => [...speech.voices],
    speak(utterance) {
      allowed ||= window.event?.type === "click";
      if (!allowed) return;
      if (current) throw new Error(`"${utterance.text}" is queued behind "${current.text}"`);
      current = utterance;
      const { text, voice, lang } = utterance;
      if (text) speech.said.push({ text, voice: voice.voiceURI, lang, at: performance.now() });
      setTimeout(() => {
        if (current !== utterance || speech.manner === "dumb") return;
        if (speech.manner === "fails") return stop("synthesis-failed");
        utterance.onstart?.();
        if (speech.manner === "hangs") return;
        current = null;
        utterance.onend?.();
      });
    },
    cancel: () => stop("interrupted"),
  };
  function stop(error) {
    const stopped = current;
    current = null;
    stopped?.onerror?.({ error });
  }
  Object.defineProperty(window, "speechSynthesis", { value: synthesis, configurable: true });
}
