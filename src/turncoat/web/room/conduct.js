/** Looking after the table: one's own name, and those who are kept out. */

import { closeSheet, openSheet, submitting } from "../lib/page.js";
import { t } from "../lib/words.js";
import { nameField } from "../screens/frame.js";
import { html } from "../vendor/lit-html.js";

/** @import { BarredView } from "../protocol.js" */
/** @import { Visit } from "./room.js" */

/** @param {Visit} visit */
export function openRename(visit) {
  const rename = submitting(({ name }) => {
    closeSheet();
    visit.send({ type: "rename", name });
  });
  openSheet({
    title: () => t("rename"),
    body: () => html`
      <form class="stack" @submit=${rename}>
        ${nameField(visit.me?.name)}
        <button class="primary">${t("done")}</button>
      </form>
    `,
  });
}

/** @param {Visit} visit */
export function openBarred(visit) {
  /** @param {BarredView} barred */
  const item = ({ id, name }) => {
    const letBack = () => {
      closeSheet();
      visit.send({ type: "let_back", player: id });
    };
    return html`<button class="item" @click=${letBack}>${t("host.let_back", { name })}</button>`;
  };
  openSheet({ title: () => t("host.barred"), body: () => visit.room.barred.map(item) });
}
