// The plotter's map: a tap chooses a target, one of the person's squadrons, or a Maneuver's point.

import { h } from "../dom.js";
import { around } from "../map/camera.js";
import { angleOf } from "../map/scene.js";
import { icon } from "../parts/icons.js";
import { primary, tabs } from "../parts/kit.js";
import { map } from "../parts/map.js";
import { sideClass } from "../state.js";
import { figures } from "./desk.js";

/** A tap that is no more than so many pixels beyond a reach is drawn in to it. */
const SLACK = 8;
const FINE = 0.2;
/** In degrees on the screen. */
const ARROWS = { ArrowLeft: [180, "left"], ArrowUp: [-90, "up"], ArrowDown: [90, "down"], ArrowRight: [0, "right"] };

export function chart(desk) {
  const corner = h("button", { ...desk.opens("chart"), class: "plain", "aria-label": "Enlarge the map" },
    icon("enlarge"));
  return map(desk.battle, { ...shown(desk), name: "plot", class: "panel", corner });
}

function shown(desk, steering = false) {
  const { plot, card } = desk;
  const range = plot.targets.find(({ id }) => id === plot.target);
  const fire = card ? card.fire : plot.fire;
  const plan = { target: plot.target, range, courses: plot.courses, reach: card?.reach, fire, steering };
  return { around: plot.squadron, plan, ontap: (tap) => tapped(desk, tap) };
}

/** While a Maneuver is chosen, only a tap right on a ship is meant for it. */
function tapped(desk, { point, pixel, near }) {
  const { plot, card } = desk;
  const meant = card?.reach ? near.filter(({ hit }) => hit) : near;
  for (const { id } of meant) {
    if (plot.targets.some((each) => each.id === id)) return desk.send({ target: id });
    if (id !== plot.squadron && plot.squadrons.some((each) => each.id === id)) return desk.send({ squadron: id });
  }
  return card?.reach && desk.change({ point: point.map(Math.round), slack: Math.round(SLACK * pixel) });
}

export function chartSheet(desk) {
  const { local, battle, card, app } = desk;
  const nudge = card?.move?.point && nudging(desk);
  const onkeydown = (event) => {
    if (!nudge || !Object.hasOwn(ARROWS, event.key)) return;
    event.preventDefault();
    nudge(ARROWS[event.key][0], event.shiftKey ? FINE : 1);
  };
  const frame = (id) => {
    local.whole = id === "whole";
    app.redraw();
  };
  const framings = [{ id: "near", label: "Nearby" }, { id: "whole", label: "Everything" }];
  const label = nudge ? `Order ${desk.place + 1} · tap where it heads` : "The map";
  return desk.sheet({ label, class: "chart-sheet", onkeydown },
    map(battle, { ...shown(desk, Boolean(nudge)), name: "chart", whole: Boolean(local.whole) }),
    tabs("How much the map shows", framings, local.whole ? "whole" : "near", frame),
    nudge ? arrows(desk, nudge) : legend(battle),
    nudge && primary({ onclick: desk.closeSheet }, "Done"));
}

function nudging(desk) {
  const { at, step } = desk.card.move.point;
  const [point, set] = desk.running(`point ${desk.place}`, at, (to) => desk.change({ point: to }));
  return (onScreen, share) =>
    set(around(point, Math.max(1, step * share), angleOf(desk.battle) - onScreen).map(Math.round));
}

function arrows({ card }, nudge) {
  const arrow = ([angle, way]) => {
    const props = { type: "button", "aria-label": `Move the point ${way}`, style: { "--turn": `${angle}deg` } };
    return h("button", { ...props, onclick: () => nudge(angle, 1) }, icon("next"));
  };
  return [
    h("div", { class: "split plot-nudges", role: "group", "aria-label": "Move the point", "data-repeats": true },
      Object.values(ARROWS).map(arrow)),
    h("p", { class: "note", role: "status" }, figures(card.odds)),
  ];
}

function legend({ map: { terrain, objectives } }) {
  const entry = (look, symbol, ...words) => h("li", { class: look }, icon(symbol), h("span", null, words));
  return h("ul", { class: "plot-legend" },
    objectives.map(({ side, words }) => entry(sideClass(side), "flag", words)),
    Object.values(terrain).map(({ name, look, effects }) =>
      entry(`look-${look}`, "hold", h("b", null, `${name}. `), effects.map((each) => `${each}. `))));
}
