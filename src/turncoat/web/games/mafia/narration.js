/** What the narrator says as each of Mafia's phases opens. results.js has what it says of results. */

import { say } from "./terms.js";

/** @import { Narrative } from "../../game.js" */
/** @import { Scene } from "./terms.js" */

/** No role is ever called by name, since all choose at once. @param {Scene} scene @returns {Narrative} */
export function narrate({ board: { night, phase }, log, options }) {
  if (!night)
    return ["last_shot", "over"].includes(phase) ? {} : { text: say(`narrator.${phase}`) };
  const first = log.filter(({ type }) => type === "night_fell").length < 2;
  return {
    text: say(`narrator.${phase === "late_night" ? phase : first ? "first_night" : "night"}`),
    night: options.theme === "werewolf" ? "forest" : "city",
  };
}
