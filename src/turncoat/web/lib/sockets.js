/** Sockets to /play. The first may be opened by head-start.js, which runs before or after app.js. */

/** `earlySocket` is null once the page has asked for a socket. @type {Window & {earlySocket?: WebSocket?}} */
const page = window;

const open = () => new WebSocket(`${location.origin.replace("http", "ws")}/play`);

/** @returns Whether it came first, and so has opened one. */
export function openEarly() {
  if (page.earlySocket !== undefined) return false;
  page.earlySocket = open();
  return true;
}

/** It may be open already. */
export function nextSocket() {
  const early = page.earlySocket;
  page.earlySocket = null;
  return early && early.readyState <= WebSocket.OPEN ? early : open();
}
