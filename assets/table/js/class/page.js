// What the pages of a class are made of: the heading, a step's words and its picture.

import { h } from "../dom.js";
import { dice } from "../parts/dice.js";
import { header } from "../parts/frame.js";
import { panel, picture } from "../parts/kit.js";
import { leadBar } from "./teacher-lead.js";

/** The most characters that words may have at each size of type. Any more, and they are "longest". */
const LENGTHS = { shortest: 7, short: 28, middling: 110, long: 260 };
const MANY_DICE = [["heap", 40], ["many", 14], ["several", 7]];

export function lengthOf(...texts) {
  const longest = Math.max(...texts.map((words) => words.length));
  return Object.keys(LENGTHS).find((name) => longest <= LENGTHS[name]) ?? "longest";
}

/** The class that makes so many dice small enough. */
export function crowdOf(count) {
  return MANY_DICE.find(([, fewer]) => count > fewer)?.[0];
}

/** A whole page. By default its `corner` is the student's name, and its `note` how many have answered. */
export function page(app, options, ...children) {
  const { lesson, room, you, moment } = app.state;
  const { corner = h("bdi", null, you.called), note = headcount(app.state), class: className, ...frame } = options;
  const stages = { lobby: `Class ${room.code}`, step: `Step ${room.step} of ${lesson.steps}`, over: "Finished" };
  const key = you.teacher || app.page === "join" ? app.page : `${app.page} ${moment}`;
  return h("main", { key, class: ["phone", `${app.page}-page`, className] },
    header(app, { title: lesson.title, sub: stages[room.stage], corner, note, ...frame }),
    leadBar(app),
    children);
}

function headcount({ room, step }) {
  return step?.phase === "asking" ? `${step.answered} of ${room.expected} answered` : `${room.students} in the class`;
}

/** The step's two ships, face to face across their band. */
export function faceOff({ scene }, className) {
  const berth = (ship) => h("figure", { style: { "--side": `var(--${ship.livery})` } },
    h("div", null, picture(ship)), h("figcaption", { class: "shortened" }, ship.name));
  const [first, second] = scene.ships;
  const label = `${first.name} and ${second.name}, at ${scene.band} range`;
  return h("div", { class: ["face-off", className], role: "img", "aria-label": label },
    berth(first), h("p", { class: "band" }, h("b", null, scene.band), h("small", null, "range")), berth(second));
}

/** A pool that is yet to be rolled. */
export function pool({ dice: count, what }) {
  return h("div", { class: ["pool", crowdOf(count)] }, dice(count, { kind: "unknown", label: what }));
}

/** What is being asked, with its picture. Any children take the picture's place. */
export function question(state, ...children) {
  const { heading, text, vote, experiment } = state.step;
  const shown = children.length ? children : experiment?.dice ? pool(experiment) : faceOff(state);
  return panel({ label: heading, note: vote > 1 && `Vote ${vote}`, class: "question" },
    h("p", { class: ["words", lengthOf(text)] }, text),
    shown,
    experiment && h("small", null, `${experiment.what} · ${experiment.how}`));
}

/** The question again, under what came of it. */
export function reminder({ text }) {
  return h("p", { class: "reminder" }, text);
}

/** That there is nothing to do for now. */
export function standBy(words) {
  return h("p", { class: "stand-by" }, h("i"), words);
}
