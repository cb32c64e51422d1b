// Stands in for the server's sockets, whose frames a test carries by hand: see listeners.py.
window.sockets = [];
window.WebSocket = class {
  static OPEN = 1;
  readyState = 1;
  sent = [];

  constructor() {
    sockets.push(this);
    queueMicrotask(() => this.onopen?.());
  }

  send(text) {
    if (JSON.parse(text).type !== "ping") this.sent.push(text);
    else queueMicrotask(() => this.onmessage?.({ data: '{"type": "pong"}' }));
  }

  close() {
    this.readyState = 3;
  }
};
