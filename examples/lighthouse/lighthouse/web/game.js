/** Lighthouse on screen. What this leaves out, Turncoat's plain screen provides. */

import { body, confirmButton, FACES, HATS, HEAD, html, icon, portrait, t } from "../../kit.js";

const say = (key, values) => t(`lighthouse.${key}`, values);

function board({ board: { dawns }, options }) {
  const lamp = (_, night) => {
    const state = night < dawns.length ? (dawns[night].lit ? "lit" : "dark") : "ahead";
    const picture = { lit: "sun", dark: "moon", ahead: "hourglass" }[state];
    return html`<li class=${state}>${icon(picture)}${say(`lamp.${state}`)}</li>`;
  };
  return html`<ol class="lamps">${Array.from({ length: options.nights }, lamp)}</ol>`;
}

function action({ moves, names, board: { phase } }, turn) {
  if (!moves.length) return null;
  const { chosen } = turn;
  const label = chosen ? say(chosen.type, { name: names[chosen.target] }) : say("choose");
  return { title: say(`ask.${phase}`), body: confirmButton(turn, label) };
}

function tell(fact, { names }) {
  const choices = (key, picture) =>
    fact.targets.flatMap((target, seat) => {
      if (target === null) return [];
      const text = say(key, { name: names[seat], target: names[target] });
      return { text, icon: picture, aside: true };
    });
  if (fact.type === "tried") {
    return [
      { text: say("phase.trial"), icon: "gavel", heading: true },
      ...choices("accused", "flag"),
    ];
  }
  if (fact.type !== "dawn") return null;
  return [
    { text: say("dawn"), icon: "sun", heading: true },
    ...choices("watched", "eye"),
    { text: say(fact.lit ? "dawn.lit" : "dawn.dark"), icon: fact.lit ? "sun" : "moon" },
  ];
}

export const game = {
  board,
  action,
  tell,
  status: ({ board: { phase } }) => say(`phase.${phase}`),
  target: ({ moves }, seat) => moves.find((move) => move.target === seat),
  card: ({ secrets }) => ({ role: secrets.role, knowledge: "" }),
  portrait: (role) =>
    portrait(
      [
        ...body("p-ink", "p-tone"),
        ...HEAD,
        ...(role === "wrecker" ? FACES.sly : FACES.frank),
        ...HATS.cap("p-slate", "p-paper"),
      ],
      role === "wrecker" ? "moon" : "sun",
    ),
  headlines: ["nights"],
  whispers: false,
};
