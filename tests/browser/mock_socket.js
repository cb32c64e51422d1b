// Stands in for the server's socket: see scenes.py. Updates come as JSON.
window.WebSocket = class {
  static OPEN = 1;
  readyState = 1;

  constructor() {
    window.socket = this;
  }

  send(text) {
    if (JSON.parse(text).type === "ping") this.onmessage({ data: '{"type": "pong"}' });
  }

  close() {}

  update(parts) {
    this.onmessage({ data: JSON.stringify({ type: "update", ...JSON.parse(parts) }) });
  }

  /** Show a state and then its news, and return once all has come to rest. */
  async show(state, news) {
    this.update(state);
    do await new Promise((done) => setTimeout(done));
    while (!document.querySelector("[data-step]")); // The game's own code is loading.
    document.querySelector("dialog[open] .sheet-head button")?.click(); // A new deal's card.
    this.update(news);
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations())
      if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
  }
};
