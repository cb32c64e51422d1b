/** The role card. It shows only while asked for, and all roles share its colours. */

import { turncoat } from "../art/portrait.js";
import { closeSheet, openSheet, redraw, sheet } from "../lib/page.js";
import { optional, t } from "../lib/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { seen } from "./story.js";

/** @import { Visit } from "./room.js" */

document.addEventListener("visibilitychange", () => {
  if (document.hidden && sheet?.kind === "card-sheet" && isFaceUp) closeSheet();
});

let isFaceUp = false;

/** @param {Visit} visit */
export function showCard(visit, { faceUp = true } = {}) {
  isFaceUp = faceUp;
  openSheet({
    kind: "card-sheet",
    title: () => t(isFaceUp ? "card" : "card.dealt"),
    body: () => (isFaceUp ? face(visit) : back()),
  });
}

function back() {
  const turn = () => {
    isFaceUp = true;
    redraw("#role");
  };
  return html`
    <p>${t("card.private")}</p>
    <button class="card-back" @click=${turn}>
      <span class="medal">${turncoat()}</span>${t("card.turn")}
    </button>
  `;
}

/** @param {Visit} visit */
function face({ scene, game, turn }) {
  if (!scene?.secrets) return nothing;
  const { role, knowledge, side = game.side(role) } = game.play.card(scene, turn);
  return html`
    <div class="card-face" data-role=${role}>
      ${game.play.portrait(role, scene.options)}
      <div>
        <h3 id="role" tabindex="-1">${t(role ? `${game.name}.role.${role}` : "card")}</h3>
        <p>${optional(`${game.name}.goal.${side}`)}</p>
      </div>
    </div>
    <p>${optional(`${game.name}.role.${role}.about`)}</p>
    ${knowledge} ${seen(game, scene)}
    <button class="primary" @click=${closeSheet}>${t("card.hide")}</button>
  `;
}
