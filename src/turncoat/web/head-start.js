/**
 * Begins a room's two slowest errands while app.js, thirty times as large, is still on its way.
 * It is built apart, so it shares no state with what app.js imports.
 */

import { openEarly } from "./lib/sockets.js";
import { language, messagesFile } from "./lib/words.js";

if (/^\/(r|tv)\//.test(location.pathname) && openEarly()) {
  const href = messagesFile("", language);
  const link = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
  document.head.append(Object.assign(document.createElement("link"), link));
}
