// Running the table: pausing it, answering for others, real dice, and playing a side.

import { h } from "../dom.js";
import { askPanels } from "../parts/asks.js";
import { button, heading, tabs } from "../parts/kit.js";
import { sideClass } from "../state.js";
import { masterSheet, openSheet } from "./local.js";

export function tableBar(app) {
  const { room: { options: { paused } }, master: { others } } = app.state;
  const opens = (kind) => () => openSheet(app, { kind });
  return h("div", { class: "table-bar" },
    button({ class: "line", icon: paused ? "play" : "pause", pressed: paused,
      onclick: () => app.send("options", { paused: !paused }) }, paused ? "Go on" : "Pause"),
    button({ class: "line", icon: "d10", disabled: !others.length, "aria-label": "Answer for others",
      onclick: opens("others") }, "Others", others.length > 0 && h("span", { class: "badge" }, others.length)),
    button({ class: "line", icon: "master", onclick: opens("table") }, "Table"));
}

export function othersSheet(app) {
  const { others } = app.state.master;
  return others.length > 0 && masterSheet(app, "Answer for others", askPanels(app, others));
}

export function tableSheet(app) {
  const { room, master, battle } = app.state;
  const choices = master.dice.map(({ id, title }) => ({ id, label: title }));
  return masterSheet(app, "The table",
    heading("Rolls that wait for a person"),
    tabs("Rolls that wait for a person", choices, room.options.dice, (dice) => app.send("options", { dice })),
    h("p", { class: "meaning muted" }, master.dice.find(({ id }) => id === room.options.dice).words),
    heading("Play a side", "You plot in the computer’s place."),
    h("div", { class: "split tall" }, battle.sides.map(({ name }, side) => sideButton(app, name, side))));
}

function sideButton(app, name, side) {
  const { room, you } = app.state;
  const ids = (wanted) => room.seats.filter((seat) => seat.side === side && wanted(seat)).map(({ id }) => id);
  const held = ids(({ holder }) => holder === you.id);
  const free = ids(({ holder, plots }) => holder === null && plots);
  const playing = held.length > 0;
  const seats = playing ? you.seats.filter((seat) => !held.includes(seat)) : [...you.seats, ...free];
  const shared = ids(({ holder }) => holder !== null).length > 0;
  const note = playing ? "you" : !free.length ? "players" : shared ? "players and computer" : "the computer";
  return button({ class: sideClass(side), note, pressed: playing, disabled: !playing && !free.length,
    onclick: () => app.send("sit", { seats }) }, name);
}
