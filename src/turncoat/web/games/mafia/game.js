/** Mafia on screen. */

import { acquaintances, html, lineList, mention, nothing, paper, withPlayers } from "../../kit.js";
import { action, closed, dayAction, target } from "./action.js";
import { likeness, skyline } from "./cast.js";
import { narrate } from "./narration.js";
import { claim, hidden, recap } from "./recap.js";
import { result } from "./results.js";
import { tell } from "./story.js";
import { identity, say, tally, who } from "./terms.js";

/** @import { Game, Tag } from "../../game.js" */
/** @import { Scene, Turn, Types } from "./terms.js" */

/** @param {Scene} scene */
function board({ board: { night, day, living, lineup, sides, options, outcome }, names }) {
  if (outcome) return nothing;
  /** @param {[string, number]} entry */
  const inPlay = ([role, count]) => html`
    <li class="tone-${sides[role]}">
      ${likeness(role, options.theme)}<span>${count}× ${say(`role.${role}`)}</span>
    </li>
  `;
  return html`
    <div class="town ${night ? "nightfall" : ""}">
      <svg viewBox="0 0 432 110" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        ${paper(skyline(options.theme, night))}
      </svg>
      <p>
        <b>${day ? say(night ? "night" : "day", { day }) : say("eve")}</b>
        ${say("alive", { count: living.length, players: names.length })}
      </p>
    </div>
    <ul class="in-play wide-only">${Object.entries(lineup).map(inPlay)}</ul>
  `;
}

/** Only what is public, since anyone may glance at this. @param {Scene} scene @param {number} seat */
function seat(scene, seat) {
  const { deaths, unmasked, accused, tied, votes, voted, claims, phase } = scene.board;
  const death = deaths.find((death) => death.seat === seat);
  const proved = unmasked.find((known) => known.seat === seat);
  const claimed = claims
    .filter((claim) => claim.type === "role_claimed")
    .find((c) => c.seat === seat);
  const vote = votes.find(({ voter }) => voter === seat);
  const count = tally(votes).find(([target]) => target === seat)?.[1] ?? 0;
  const veiled = !scene.reveal;
  /** @type {(Tag | false | undefined)[]} */
  const tags = [
    death && { text: say(`tag.${death.cause}`) },
    veiled &&
      death &&
      identity(death) !== "" && { text: identity(death), tone: death.side ?? "plain" },
    veiled && proved && !death?.role && { text: say(`role.${proved.role}`), icon: "star" },
    veiled &&
      claimed &&
      !proved &&
      !death && { text: say("tag.claims", { role: say(`role.${claimed.role}`) }) },
    !death &&
      (tied.length ? tied : accused).includes(seat) && { text: say("tag.accused"), tone: "office" },
    scene.reveal?.lovers.includes(seat) && { text: say("tag.lover"), icon: "heart" },
    scene.reveal?.turned.includes(seat) && { text: say("tag.turned"), tone: "mafia" },
    count > 0 && { text: say("tag.votes", { count }), tone: "mafia" },
    vote && { text: `→ ${who(scene, vote.target)}` },
    phase === "anonymous_ballot" &&
      voted.includes(seat) && { text: say("tag.voted"), icon: "ballot" },
  ];
  return {
    out: death !== undefined,
    tags: tags.filter((tag) => tag !== false && tag !== undefined),
  };
}

/** @param {Scene} scene @param {Turn} turn */
function card(scene, turn) {
  if (!scene.secrets) return { role: "", knowledge: nothing };
  const { role, side, team, teammates, results, lover, spent } = scene.secrets;
  const told = results.flatMap((result) => tell(result, scene) ?? []).reverse();
  const mates = teammates.map((mate) => ({
    name: mention(scene, mate.seat),
    role: say(`role.${mate.role}`),
  }));
  const knowledge = html`
    <p>${say(mates.length ? `insight.${team ?? "allies"}` : "insight.alone")}</p>
    ${acquaintances(mates)}
    ${lover === null ? nothing : html`<p>${withPlayers(say("insight.lover", { name: who(scene, lover) }))}</p>`}
    ${spent.length ? html`<p>${say("insight.spent", { actions: spent.map((each) => say(`action.${each}`)) })}</p>` : nothing}
    ${told.length ? lineList(told) : nothing} ${dayAction(scene, turn)}
  `;
  return { role, side, knowledge };
}

/** @param {Scene} scene */
function status(scene) {
  const { night, phase, awaited } = scene.board;
  return say(`phase.${night && phase !== "late_night" ? "night" : phase}`, {
    name: who(scene, awaited[0] ?? null),
  });
}

/** @type {Game<Types>} */
export const game = {
  board,
  seat,
  action,
  closed,
  target,
  card,
  tell,
  result,
  narrate,
  hidden,
  recap,
  claim,
  status,
  roles: ({ reveal }) => reveal?.roles ?? [],
  history: (_, story) => story,
  whispers: true,
  privateBoxes: ({ board: { night, lineup, living }, seat }) =>
    night && lineup.cupid && living.includes(seat ?? -1) ? 2 : 1,
  portrait: (role, options) => likeness(role, options?.theme ?? ""),
  side: () => "town",
  theme: (options) => options?.theme ?? "",
  headlines: ["ties", "reveal", "mafia_win"],
};
