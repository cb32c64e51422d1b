/** How the game was won: its last move, and who enacted each policy. */

import { html, lineList, mention, player, withStandIns } from "../../kit.js";
import { tile } from "./governments.js";
import { roundsOf } from "./rounds.js";
import { tell } from "./story.js";
import { say } from "./terms.js";

/** @import { Round } from "./rounds.js" */
/** @import { Scene } from "./terms.js" */

const DECISIVE = ["ballots_revealed", "enacted", "policy_forced", "executed"];

/** @param {Scene} scene @param {Round} last */
function lastMove(scene, { vote }) {
  const roles = scene.reveal?.roles ?? [];
  const fact = scene.log.findLast(({ type }) => DECISIVE.includes(type));
  const hitler = mention(scene, roles.indexOf("hitler"));
  const told = [(fact && tell(fact, scene)) ?? []].flat();
  if (fact && told.length) told[0] = withStandIns(scene, told[0], scene.stoodIn.get(fact));
  told.push({ text: say("won.hitler", { name: hitler }), icon: "mask", tone: "fascist" });
  const names = roles.flatMap((role, seat) =>
    role === "liberal" && vote.ballots[seat] ? [mention(scene, seat)] : [],
  );
  if (scene.board.outcome?.winner === "fascist" && fact?.type !== "policy_forced" && names.length)
    told.push({ text: say("won.fooled", { names }), icon: "ballot", tone: "liberal" });
  return lineList(told);
}

/** @param {Scene} scene */
export function recap(scene) {
  const rounds = roundsOf(scene.log);
  /** @param {Round} round */
  const law = ({ number, vote, enacted, forced, byLot }) => {
    const card = enacted ?? forced;
    const officers = [vote.president, vote.chancellor].map((seat) => player(scene, seat));
    return (
      card &&
      html`<li>
        ${tile(card)}
        <span class="hint">${say("topic.round", { round: number })}</span>
        <span>${enacted ? [officers, byLot ? say("history.by_lot") : ""] : say("history.forced")}</span>
      </li>`
    );
  };
  return html`${lastMove(scene, rounds[rounds.length - 1])}<ol class="laws">${rounds.map(law)}</ol>`;
}
