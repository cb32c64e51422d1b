/** Light or dark: the device's choice, unless the player has made their own. */

import { recall } from "./memory.js";

const dark = matchMedia("(prefers-color-scheme: dark)");

export function applyScheme() {
  const chosen = recall("scheme", "device");
  const device = dark.matches ? "dark" : "light";
  document.documentElement.dataset.scheme = chosen === "device" ? device : chosen;
}

dark.addEventListener("change", applyScheme);
