// The chosen order: what, and who; its own controls; its leadership and banked dice; and what they come to.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { button, panel, pips, sheet, stepper } from "../parts/kit.js";
import { speechButton } from "./speech.js";

const MOST_ABREAST = 4;
const MOST_DIAMONDS = 5;

export function order(desk) {
  const { card, place } = desk;
  const label = `Order ${place + 1} · what, and who`;
  return panel({ label, now: true, class: "editor", "aria-label": label, "data-repeats": true },
    actions(desk),
    card.members.length > MOST_ABREAST ? chosenMember(desk) : members(desk, "split"),
    card.move ? moves(desk) : card.speech ? speechButton(desk) : effect(card),
    h("div", { class: "extras" }, leadership(desk), bank(desk)),
    total(card));
}

function actions(desk) {
  return h("div", { class: "split choices", role: "group", "aria-label": "What" },
    desk.plot.actions.map(({ action, title }) =>
      button({ icon: action, pressed: action === desk.card.action, onclick: () => desk.change({ action }) }, title)));
}

function members(desk, look, afterwards = () => {}) {
  const { card, plot, app } = desk;
  const chip = ({ note, why_not: whyNot }, member) => {
    const { name, post, person } = plot.crew[member];
    const chosen = member === card.member;
    const onclick = () => {
      afterwards();
      if (whyNot) app.notify(whyNot);
      else desk.change({ member: chosen && card.named ? "any" : member });
    };
    const spoken = [desk.nameOf(member), person && `as ${name}`, post, whyNot ?? note].filter(Boolean).join(", ");
    return button({ note, pressed: chosen, "aria-disabled": Boolean(whyNot) && !chosen, "aria-label": spoken, onclick },
      person && icon("person"), desk.nameOf(member));
  };
  return h("div", { class: [look, "members"], role: "group", "aria-label": "Who" }, card.members.map(chip));
}

function chosenMember(desk) {
  const { member, members: all } = desk.card;
  const note = [desk.plot.crew[member].post, all[member].note].filter(Boolean).join(" · ");
  return h("button", { type: "button", class: "opener", "aria-haspopup": "dialog", onclick: () => desk.show("crew") },
    h("span", null, h("b", { class: "shortened" }, desk.nameOf(member)), h("small", { class: "shortened" }, note)),
    h("small", null, `Crew of ${all.length}`), icon("next"));
}

export function crewSheet(desk) {
  const onclose = () => desk.show(null);
  return sheet({ label: `Order ${desk.place + 1} · who`, class: "plot-sheet", onclose }, members(desk, "roll-call", onclose));
}

function moves(desk) {
  const { label, chosen, options, point } = desk.card.move;
  const choice = ({ move, note }) => button({ note, pressed: move === chosen, onclick: () => desk.change({ move }) }, move);
  const note = chosen === "point" ? String(point.distance) : "on map";
  return h("div", { class: ["moves", { crowded: point }], role: "group", "aria-label": label },
    h("b", null, label),
    options.map(choice),
    point && button({ note, pressed: chosen === "point", "aria-haspopup": "dialog", onclick: () => desk.show("chart") }, "point"));
}

function effect({ effect: words, lost }) {
  return h("p", { class: ["effect", { hurt: lost }] }, words);
}

function leadership(desk) {
  const { value: fromHost, most, note } = desk.card.leadership;
  const [value, onchange] = desk.running(`leadership ${desk.place}`, fromHost, (dice) => desk.change({ leadership: dice }));
  const shown = most && most <= MOST_DIAMONDS ? pips(value, most, { kind: "lead" }) : h("b", null, `${value} of ${most}`);
  return dial({ label: "Leadership", note: h("span", { class: "lead" }, note), value, max: most, shown, onchange });
}

function bank(desk) {
  const { value: fromHost, most, label, note, words } = desk.card.bank;
  const [value, onchange] = desk.running(`bank ${desk.place}`, fromHost, (dice) => desk.change({ bank: dice }));
  const shown = most
    ? button({ class: "plain", "aria-label": `${words}: change to ${value ? "none" : "all"}`, onclick: () => onchange(value ? 0 : most) },
      h("b", null, words))
    : h("span", { class: "muted" }, words);
  return dial({ label, note, value, max: most, shown, onchange });
}

/** Where two stand side by side, each has its name over its value. */
function dial({ shown, ...props }) {
  return stepper({ ...props, shown: [h("small", { class: "caption", "aria-hidden": true }, props.label), shown] });
}

function total({ base, terms, total: words, odds, lost }) {
  const ink = ({ kind, dice }) => (dice < 0 ? "hurt" : `from-${kind}`);
  const listed = (parts, between) => parts.map((part, index) => [index > 0 && between, part]);
  return h("div", { class: "total", role: "status" },
    h("small", { class: "working" }, listed([base, ...terms.map((term) => h("span", { class: ink(term) }, term.words))], " ")),
    h("small", { class: "odds" }, listed(odds.map(([figure, what]) => h("span", null, h("b", null, figure), ` ${what}`)), " · ")),
    h("span", { class: ["key", { hurt: lost }] }, words));
}
