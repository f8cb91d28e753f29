// One side as a watcher sees it: a duel's bridge, or a fleet's squadrons.

import { h } from "../dom.js";
import { goals } from "../parts/company.js";
import { dice, die, marked } from "../parts/dice.js";
import { icon } from "../parts/icons.js";
import { bar, gauge, panel, picture } from "../parts/kit.js";
import { counted, holderOf, seatsOf, sideClass } from "../state.js";

function sidePanel({ battle }, side, title, note, ...children) {
  const staked = battle.sides[side].goals.some((goal) => goal.state);
  return panel({ class: ["forces", sideClass(side)], "aria-label": title },
    h("div", { class: "heading" }, h("h2", { class: "shortened" }, title), note && h("small", null, note)),
    staked && goals(battle.sides[side]),
    children);
}

export function bridge(state, side) {
  const ship = state.battle.squadrons[side];
  const { hull, disposition, shaken, bank, absence } = ship;
  const nerve = { pips: true, half: ship.save_line, kind: { hurt: shaken } };
  const note = absence ? h("span", { class: "hurt" }, absence) : bank > 0 && `${bank} banked`;
  return sidePanel(state, side, ship.name, note,
    h("div", { class: ["berth", { gone: absence }] }, picture(ship)),
    hull[1] > 0 && gauge("Hull", ...hull, { sections: ship.sections }),
    gauge(shaken ? h("span", { class: "hurt" }, "Below half") : "Disposition", ...disposition,
      { ...nerve, label: "Disposition" }),
    order(state, ship),
    h("ul", { class: "watched-crew" }, ship.crew.map((member, place) => crewLine(state, ship, member, place))));
}

/** A member goes by the name of whoever sits at their post. */
function nameOf(state, ship, place) {
  return holderOf(state, `${ship.id}.${place}`)?.name ?? ship.crew[place].name;
}

/** The log uses the member's own name, so that stands beside a person's. */
function crewLine(state, ship, { name, post, out, dead }, place) {
  const played = nameOf(state, ship, place) !== name;
  const harm = dead ? "dead" : out > 0 && `out for ${out}`;
  const acting = ship.order?.roll?.member === place;
  return h("li", { class: { down: harm, acting } },
    h("bdi", { class: "shortened" }, nameOf(state, ship, place)),
    h("small", { class: "shortened" }, played ? [name, harm].filter(Boolean).join(" · ") : harm || post));
}

function order(state, ship) {
  const { order: given } = ship;
  if (!given) return h("div", { class: "revealed hidden" }, icon("lock"), h("small", null, "Orders are secret"));
  const { roll } = given;
  return h("div", { key: state.battle.turn, class: "revealed" },
    h("p", { class: "row" }, icon(given.action), h("span", { class: "key" }, given.title)),
    h("small", { class: "shortened" }, `order ${given.number} of ${given.of}`,
      roll && [" · ", h("bdi", null, nameOf(state, ship, roll.member))]),
    given.words && h("q", { class: "shortened" }, given.words),
    given.lost && h("p", { class: "hurt" }, "The order is lost."),
    !roll && !given.lost && h("small", { class: "unrolled" }, die(), "yet to roll"),
    roll && [
      roll.working && h("small", null, roll.working),
      roll.faces.length > 0 && dice(marked(roll.faces, roll.left), { small: true }),
      successes(roll),
    ]);
}

function successes({ successes: rolled, countered, left, real }) {
  return h("p", { class: "muted" },
    countered > 0 && `${rolled} − ${countered} = `,
    h("b", null, counted(left, "success", "successes")),
    real && h("small", null, " · real dice"));
}

export function fleet(state, side) {
  const { name, forces } = state.battle.sides[side];
  const own = new Set(seatsOf(state).map((seat) => seat.squadron));
  const squadrons = state.battle.squadrons.filter((each) => each.side === side);
  return sidePanel(state, side, name, forces,
    h("ul", { class: "watched-fleet", tabindex: 0, "aria-label": `The squadrons of ${name}` },
      squadrons.map((squadron) => squadronLine(state, squadron, own.has(squadron.id)))));
}

function squadronLine(state, squadron, own) {
  const { name, left, count, hull, disposition, absence, order: given } = squadron;
  const [label, health] = hull[1] ? ["Hull", hull] : ["Disposition", disposition];
  const leader = holderOf(state, `${squadron.id}.0`)?.name;
  return h("li", { key: squadron.id, class: { own, gone: absence } },
    picture(squadron),
    h("p", { class: "spread" },
      h("b", { class: "shortened" }, name), count > 1 && h("small", null, `${left}/${count}`)),
    bar(...health, { label }),
    h("small", { class: "row" },
      given && !absence && icon(given.action),
      h("span", { class: "shortened" },
        absence || [given?.title, given?.lost && "lost", leader].filter(Boolean).join(" · "))));
}
