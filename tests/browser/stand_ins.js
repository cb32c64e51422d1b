// Stand-ins for a phone's sound, vibration, sharing and wake lock. They fail as the Web Audio,
// Vibration, Web Share and Screen Wake Lock specifications say. Tests steer and read `device`.

window.device = { notes: 0, loops: new Set(), buzzes: 0, locks: [], shared: [], refusing: true };
const refuse = (name) => Promise.reject(new DOMException("Refused", name));

window.AudioContext = class extends AudioContext {
  state = "suspended";

  constructor() {
    if (device.noOutput) throw new DOMException("No output", "NotSupportedError");
    super();
    device.audio = this;
  }

  async resume() {
    if (device.refusing || this.state === "closed") return refuse("InvalidStateError");
    this.state = "running";
  }
};
OscillatorNode.prototype.start = () => device.notes++;
OscillatorNode.prototype.stop = () => {};
AudioBufferSourceNode.prototype.start = function () {
  device.loops.add(this);
};
AudioBufferSourceNode.prototype.stop = function () {
  device.loops.delete(this);
};

navigator.vibrate = () => {
  device.buzzes++;
  return !device.refusing;
};

navigator.share = async ({ url }) => {
  device.shared.push(url);
  if (device.shareError) return refuse(device.shareError);
};

navigator.wakeLock = {
  async request() {
    if (device.refusing || document.hidden) return refuse("NotAllowedError");
    const lock = { released: false, release: async () => void (lock.released = true) };
    device.locks.push(lock);
    return lock;
  },
};

device.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  if (hidden) for (const lock of device.locks) lock.released = true;
  document.dispatchEvent(new Event("visibilitychange"));
};
