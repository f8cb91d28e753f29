// The chosen order: what, and who; its own controls; its leadership and banked dice; and what they come to.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { button, panel, pips, stepper } from "../parts/kit.js";
import { figures } from "./desk.js";
import { speechButton } from "./speech.js";

const MOST_ABREAST = 5;
const LONG_NAME = 8;
const MOST_DIAMONDS = 5;

export function order(desk) {
  const { card, place } = desk;
  const label = `Order ${place + 1} · what, and who`;
  return panel({ label, now: true, class: "plot-order", "aria-label": label, "data-repeats": true },
    actions(desk),
    card.members.length > MOST_ABREAST ? chosenMember(desk) : members(desk, "split"),
    card.move ? moves(desk) : card.speech ? speechButton(desk) : effect(card),
    h("div", { class: "plot-dials" }, leadership(desk), bank(desk)),
    total(card));
}

function actions(desk) {
  return h("div", { class: "split plot-actions", role: "group", "aria-label": "What" },
    desk.plot.actions.map(({ action, title }) =>
      button({ icon: action, pressed: action === desk.card.action, onclick: () => desk.change({ action }) }, title)));
}

function members(desk, look) {
  const { card, plot, app } = desk;
  const chip = ({ note, why_not: whyNot }, member) => {
    const { name, post, person } = plot.crew[member];
    const chosen = member === card.member;
    const onclick = ({ detail: taps }) => {
      if (chosen && taps > 1) return; // a double tap must not name someone and then let them go
      desk.closeSheet();
      if (whyNot) app.notify(whyNot);
      else desk.change({ member: chosen && card.named ? "any" : member });
    };
    const spoken = [desk.nameOf(member), person && `as ${name}`, post, whyNot ?? note].filter(Boolean).join(", ");
    const long = desk.nameOf(member).length > LONG_NAME;
    const barred = Boolean(whyNot) && !chosen;
    return button({ note, class: { long }, pressed: chosen, "aria-disabled": barred, "aria-label": spoken, onclick },
      person && icon("person"), desk.nameOf(member));
  };
  return h("div", { class: [look, "plot-members"], role: "group", "aria-label": "Who" }, card.members.map(chip));
}

function chosenMember(desk) {
  const { member, members: all } = desk.card;
  const note = [desk.plot.crew[member].post, all[member].note].filter(Boolean).join(" · ");
  return h("button", { ...desk.opens("crew"), class: "plot-opener" },
    h("span", null, h("b", { class: "shortened" }, desk.nameOf(member)), h("small", { class: "shortened" }, note)),
    h("small", null, `Crew of ${all.length}`), icon("next"));
}

export function crewSheet(desk) {
  return desk.sheet({ label: `Order ${desk.place + 1} · who` }, members(desk, "roll-call"));
}

function moves(desk) {
  const { label, chosen, options, point } = desk.card.move;
  const choice = ({ move, note }) =>
    button({ note, pressed: move === chosen, onclick: () => desk.change({ move }) }, move);
  const note = chosen === "point" ? String(point.distance) : "on map";
  return h("div", { class: ["plot-moves", { crowded: point }], role: "group", "aria-label": label },
    h("b", null, label),
    options.map(choice),
    point && button({ ...desk.opens("chart"), note, pressed: chosen === "point" }, "point"));
}

function effect({ effect: words, lost }) {
  return h("p", { class: ["plot-effect", { hurt: lost }] }, words);
}

function leadership(desk) {
  const { most, note } = desk.card.leadership;
  const [value, onchange] = running(desk, "leadership");
  const few = most > 0 && most <= MOST_DIAMONDS;
  const shown = few ? pips(value, most, { kind: "lead" }) : h("b", null, `${value} of ${most}`);
  return dial({ label: "Leadership", note: h("span", { class: "lead" }, note), value, max: most, shown, onchange });
}

/** A tap on its value goes between none and all. */
function bank(desk) {
  const { most, label, note, words } = desk.card.bank;
  const [value, onchange] = running(desk, "bank");
  const spoken = `${words}: change to ${value ? "none" : "all"}`;
  const shown = most
    ? button({ class: "plain", "aria-label": spoken, onclick: () => onchange(value ? 0 : most) }, h("b", null, words))
    : h("span", { class: "muted" }, words);
  return dial({ label, note, value, max: most, shown, onchange });
}

function running(desk, field) {
  return desk.running(`${field} ${desk.place}`, desk.card[field].value, (dice) => desk.change({ [field]: dice }));
}

/** Where two stand side by side, each has its name over its value. */
function dial({ shown, ...props }) {
  const name = h("small", { class: "plot-dial-name", "aria-hidden": true }, props.label);
  return stepper({ ...props, shown: [name, shown] });
}

function total({ base, terms, total: words, odds, lost }) {
  const term = ({ kind, dice, words: named }) => [" ", h("span", { class: dice < 0 ? "hurt" : `from-${kind}` }, named)];
  return h("div", { class: "total plot-total", role: "status" },
    h("small", null, base, terms.map(term)),
    h("small", { class: "plot-odds" }, figures(odds)),
    h("span", { class: ["key", { hurt: lost }] }, words));
}
