/** The table of past governments, with each round's claims. */

import { badge, html, icon, mention, nothing, player, t, withPlayers } from "../../kit.js";
import { cardsOf, topicOf } from "./claims.js";
import { conflicts, roundsOf } from "./rounds.js";
import { emblem, say } from "./terms.js";

/** @import { Claim, Round } from "./rounds.js" */
/** @import { Policy, Scene } from "./terms.js" */

/** @param {string} picture @param {string} label */
const sign = (picture, label, kind = "") =>
  html`<span class=${kind} role="img" aria-label=${label} title=${label}>${icon(picture)}</span>`;

/** A policy that is small enough for a table. @param {Policy} card */
export const tile = (card) => sign(emblem(card), say(`policy.${card}`), `tile tone-${card}`);

/** @param {Round} round */
function votes({ number, vote, enacted, vetoed }) {
  const { ballots, president, chancellor, elected, absent } = vote;
  /** @param {boolean} ja @param {number} seat */
  const ballot = (ja, seat) =>
    absent?.includes(seat)
      ? sign("hourglass", say("history.absent"))
      : sign(ja ? "check" : "close", say(ja ? "ja" : "nein"));
  /** @param {boolean | null} ja @param {number} seat */
  const cell = (ja, seat) => {
    const office = seat === president ? "president" : seat === chancellor ? "chancellor" : "";
    return html`
      <td class="${office} ${ja ? "ja" : ""}">
        ${office && html`<abbr title=${say(office)}>${say(`${office}.initial`)}</abbr>`}
        ${ja === null ? nothing : ballot(ja, seat)}
      </td>
    `;
  };
  const result = vetoed
    ? sign("ban", say("veto"))
    : sign(elected ? "dots" : "minus", say(elected ? "history.elected" : "history.rejected"));
  return html`
    <tr>
      <th scope="row">${number}</th>
      ${ballots.map(cell)}
      <td>${enacted ? tile(enacted) : result}</td>
    </tr>
  `;
}

/** @param {Claim} claim */
const rank = (claim) => (claim.type === "hand_claimed" ? -claim.cards.length : 0);
/** The president's hand, the chancellor's, then a power. @param {Claim} one @param {Claim} other */
const inOrderOfPlay = (one, other) => rank(one) - rank(other);

/** @param {Scene} scene @param {Round} round @param {Set<Claim>} disputed */
function rows(scene, round, disputed) {
  const { claims, forced, byLot } = round;
  const stoodIn = new Set(
    [...round.facts, ...claims].flatMap((fact) => scene.stoodIn.get(fact) ?? []),
  );
  const names = [...stoodIn].map((seat) => mention(scene, seat));
  const width = scene.names.length;
  /** @param {Claim} claim */
  const story = (claim) => html`
    <li class=${disputed.has(claim) ? "disputed" : ""}>
      ${player(scene, claim.seat)}
      <span>${withPlayers(topicOf(claim, scene))}</span>
      <span class="tiles">${cardsOf(claim).map(tile)}</span>
      ${disputed.has(claim) ? html`<b class="ruling false">${say("history.conflict")}</b>` : nothing}
    </li>
  `;
  const tracker =
    forced &&
    html`<tr class="forced">
      <td colspan=${width + 1}>${say("history.forced")}</td>
      <td>${tile(forced)}</td>
    </tr>`;
  const notes = html`<tr class="claimed">
    <td colspan=${width + 2}>
      <ul>
        ${byLot ? html`<li>${icon("hourglass")}${say("history.by_lot")}</li>` : nothing}
        ${names.length ? html`<li>${icon("bot")}<span>${withPlayers(t("stood_in", { names }))}</span></li>` : nothing}
        ${[...claims].sort(inOrderOfPlay).map(story)}
      </ul>
    </td>
  </tr>`;
  return html`<tbody>${tracker}${votes(round)}${claims.length || byLot || names.length ? notes : nothing}</tbody>`;
}

/** Newest first. @param {Scene} scene @param {unknown} story */
export function history(scene, story) {
  if (!scene.options.history && !scene.reveal)
    return html`<p class="hint">${say("history.off")}</p>`;
  const rounds = roundsOf(scene.log);
  if (!rounds.length) return story;
  const disputed = conflicts(rounds);
  /** @param {string} name @param {number} seat */
  const head = (name, seat) =>
    html`<th scope="col"><span role="img" aria-label=${name} title=${name}>${badge(seat)}</span></th>`;
  return html`
    <table class="governments">
      <caption class="hint">${say("history.key")} ${disputed.size ? say("history.claims") : ""}</caption>
      <thead>
        <tr>
          <th scope="col">${sign("flag", say("history.round"))}</th>
          ${scene.names.map(head)}
          <th scope="col">${sign("deck", say("history.result"))}</th>
        </tr>
      </thead>
      ${rounds.reverse().map((round) => rows(scene, round, disputed))}
    </table>
    ${story}
  `;
}
