// The people at the table, and the two sides' ships and goals.

import { h } from "../dom.js";
import { berthOf, flagshipOf, MASTER, roleOf, seatIcon, seatsOf, sideClass } from "../state.js";
import { icon } from "./icons.js";
import { picture } from "./kit.js";

/** The contents of a `.seat`: who they are, where they sit, and whether they are here. */
export function personLine(state, person) {
  const [seat] = seatsOf(state, person);
  const master = person.seats.includes(MASTER) || person.wants_master;
  const role = person.wants_master ? "Asks to be master" : roleOf(state, person);
  return [
    icon(master ? "master" : seat ? seatIcon(seat) : "watch", (!master && sideClass(seat?.side)) || "neutral"),
    h("b", { class: "shortened" }, h("bdi", null, person.name)),
    h("small", null,
      !person.present && [h("span", { class: "hurt" }, "Away"), " · "],
      [role, berthOf(state, person)].filter(Boolean).join(" · ")),
  ];
}

export function faceToFace(state) {
  return h("div", { class: "face-to-face" }, [0, 1].map((side) =>
    h("div", { class: ["berth", sideClass(side)] }, picture(flagshipOf(state, side)))));
}

export function goals(side) {
  return h("ul", { class: "goals" }, side.goals.map(({ words, progress, state }) =>
    h("li", { class: state }, icon({ met: "tick", failed: "cross" }[state] ?? "flag"),
      h("span", null, words, progress && h("small", null, progress)))));
}
