// The host's controls: the way in for others, the people, and the table's options.

import { h } from "../dom.js";
import { faceToFace, personLine } from "../parts/company.js";
import { invitation } from "../parts/invitation.js";
import { button, dock, heading, panel, primary, sheet, tabs } from "../parts/kit.js";
import { request } from "../parts/overlays.js";
import { page } from "../parts/page.js";
import { MASTER, seatIcon, seatsOf, sideClass } from "../state.js";

const TIMERS = [0, 30, 60, 120, 300];

export function render(app) {
  const { room, battle, you, host } = app.state;
  const chosen = room.people.find((person) => person.id === app.local.managed);
  const note = `${room.people.length} aboard`;
  return page(app, { title: "Host", sub: battle.title, note, side: null, wide: true },
    h("div", { class: ["hosting", { started: room.started }] },
      invitation(host, room.code, room.options.locked && "The table is locked: nobody new can join."),
      faceToFace(app.state), people(app), options(app)),
    you.may_start && dock(primary({ onclick: () => app.send("start") },
      room.people.some(({ seats }) => seats.length) ? "Start the battle" : "Start with no players")),
    chosen && manage(app, chosen));
}

function people(app) {
  const { room, you } = app.state;
  const note = room.people.length ? "Tap someone to free a seat or remove them." : null;
  return panel({ label: "Aboard", note, class: "guests" },
    room.people.filter((person) => person.wants_master).map((person) => request(app, person)),
    room.people.length
      ? h("ul", { class: "people" }, room.people.map((person) =>
        h("li", { key: person.id },
          h("button", { type: "button", class: "seat", onclick: () => choose(app, person.id) },
            personLine(app.state, person)))))
      : h("p", { class: "muted" }, h("b", null, "Nobody yet. "),
        "Phones must be on the same network as the host. A guest Wi-Fi keeps devices apart, and a firewall may need ",
        "to let the game accept connections."),
    button({ class: "line", icon: "person", onclick: () => app.go("seats") },
      you.seats.length ? "Change your own seats" : "Take a seat yourself"));
}

function choose(app, person) {
  app.local.managed = person;
  app.redraw();
}

function manage(app, person) {
  const { battle, you } = app.state;
  const seats = seatsOf(app.state, person);
  const free = (seat, props, words) =>
    button({ key: seat, ...props, class: ["seat", props.class], onclick: () => app.send("free", { seat }) }, words);
  return sheet({ key: person.id, label: person.name, onclose: () => choose(app, null) },
    h("p", { class: "muted" }, person.present ? "Connected." : "Their phone is asleep or out of reach."),
    person.seats.includes(MASTER) && free(MASTER, { icon: "master", note: "and any others" }, "Free the master’s seat"),
    seats.map((seat) => {
      const note = `${seat.title} · ${battle.squadrons[seat.squadron].name}`;
      return free(seat.id, { icon: seatIcon(seat), class: sideClass(seat.side), note }, "Hand to the computer");
    }),
    person.id !== you.id && button({
      class: "seat removal", icon: "cross", note: "Lock the table to keep them out.",
      onclick: () => app.send("remove", { person: person.id }),
    }, "Remove from the table"));
}

function options(app) {
  const { room, host } = app.state;
  const { locked, paused, timer, dice } = room.options;
  const set = (name) => (value) => app.send("options", { [name]: value });
  const timers = [...new Set([...TIMERS, timer])].sort((a, b) => a - b).map((id) => ({ id, label: timeWords(id) }));
  const toggle = (name, on, icon, words, note) =>
    button({ class: "seat", icon, note, pressed: on, onclick: () => set(name)(!on) }, words);
  return panel({ class: "table-options", "aria-label": "Options" },
    h("div", { class: "split" },
      toggle("paused", paused, "pause", "Pause", paused ? "tap to go on" : "hold the battle"),
      toggle("locked", locked, "lock", "Lock", locked ? "tap to open" : "nobody new")),
    h("div", { class: "stack" },
      heading("Turn timer", "Then the computer acts."),
      tabs("Turn timer", timers, timer, set("timer"))),
    h("div", { class: "stack" },
      heading("Real dice", "Which rolls wait for a person."),
      tabs("Real dice", host.dice.map(({ id, title }) => ({ id, label: title })), dice, set("dice")),
      h("small", null, host.dice.find(({ id }) => id === dice).words)));
}

function timeWords(seconds) {
  if (!seconds) return "Off";
  return seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
}
