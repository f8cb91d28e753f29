// The seats to choose from: two bridges face to face, or one fleet at a time.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { button, panel, picture, tabs } from "../parts/kit.js";
import { counted, seatIcon, sideClass } from "../state.js";

const LONG_NAME = 10;

/** `free` is what it says while nobody has it. */
export function seatButton(choice, id, { icon: name, lead, title, free = "free", barred = false, ...props }) {
  const rival = choice.rivalFor(id);
  const chosen = choice.ids.includes(id);
  const untaken = barred ? "not your side" : chosen ? "you" : free;
  const note = rival ? [h("bdi", null, rival.name), !rival.present && " (away)"] : untaken;
  const all = { type: "button", key: id, "data-seat": id, "aria-pressed": chosen, disabled: Boolean(rival) || barred };
  return h("button", { ...all, ...props, class: ["seat", props.class], onclick: () => choice.tap(id) },
    lead ?? icon(name),
    h("span", { class: "shortened" }, title),
    h("small", { class: "shortened" }, rival && h("span", { class: "taken-by" }, "taken by "), note));
}

function post({ state }, choice, seat) {
  const barred = !state.you.open_sides.includes(seat.side);
  return seatButton(choice, seat.id, { icon: seatIcon(seat), title: seat.title, barred });
}

function takeAll(choice, seats, words) {
  const open = seats.filter((seat) => choice.isOpen(seat));
  const props = { class: "take-all", pressed: choice.hasAll(open), disabled: !open.length };
  return button({ ...props, onclick: () => choice.tapAll(open) }, words);
}

function seatsOn({ state }, squadron) {
  return state.room.seats.filter((seat) => seat.squadron === squadron.id);
}

export function bridges(app, choice) {
  const { squadrons, surface } = app.state.battle;
  return h("div", { class: "split grow" }, squadrons.map((squadron) => {
    const seats = seatsOn(app, squadron);
    return panel({ class: ["bridge-seats", sideClass(squadron.side)], "aria-label": squadron.name },
      h("div", { class: "berth" }, picture(squadron)),
      h("h2", { class: ["shortened", { long: squadron.name.length > LONG_NAME }] },
        squadron.count > 1 && `${squadron.count} × `, squadron.name),
      seats.map((seat) => post(app, choice, seat)),
      choice.several && seats.length > 1 && takeAll(choice, seats, surface ? "Whole party" : "Whole bridge"));
  }));
}

export function fleets(app, choice) {
  const { room, battle } = app.state;
  const side = choice.sideShown;
  const sides = battle.sides.map(({ name, forces }, id) =>
    ({ id, label: h("span", { class: "shortened" }, name), note: forces, class: sideClass(id) }));
  const leaders = room.seats.filter((seat) => seat.side === side && seat.plots);
  return h("div", { class: "stack grow fleet-seats" },
    tabs("Sides", sides, side, choice.showSide),
    panel({ key: side, class: ["grow", sideClass(side)], "aria-label": battle.sides[side].name },
      leaders.length > 1 && takeAll(choice, leaders, "Command every free squadron"),
      h("div", { class: "squadron-seats" }, leaders.map((seat) => squadronSeats(app, choice, seat)))));
}

/** A lone ship's other posts unfold under its captain's seat. */
function squadronSeats(app, choice, leader) {
  const squadron = app.state.battle.squadrons[leader.squadron];
  const seats = seatsOn(app, squadron);
  const unfolded = choice.unfolded === squadron.id;
  const aboard = seats.filter((seat) => !seat.plots && choice.ids.includes(seat.id)).length;
  const size = squadron.count > 1 ? `${squadron.left} strong` : leader.title;
  return h("div", { key: squadron.id, class: "squadron-seat" },
    seatButton(choice, leader.id, {
      lead: picture(squadron),
      title: squadron.name,
      free: [size, squadron.absence || "free"].join(" · "),
      barred: !app.state.you.open_sides.includes(leader.side),
    }),
    seats.length > 1 && button({
      class: { unfold: true, side: aboard },
      "aria-label": `The crew of ${squadron.name}`,
      "aria-expanded": unfolded,
      note: aboard ? `${aboard} yours` : counted(seats.length - 1, "post"),
      onclick: () => choice.unfold(squadron.id),
    }, "Crew"),
    unfolded && h("div", { class: "posts" },
      seats.slice(1).map((seat) => post(app, choice, seat)),
      takeAll(choice, seats, "Whole crew")));
}
