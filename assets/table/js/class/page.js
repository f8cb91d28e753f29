// What the pages of a class are made of: the heading, and a step's words.

import { h } from "../dom.js";
import { header } from "../parts/frame.js";
import { panel } from "../parts/kit.js";
import { pool, setting } from "./pictures.js";
import { leadBar } from "./teacher-lead.js";

/** The most characters that words may have at each size of type. Any more, and they are "longest". */
const LENGTHS = { shortest: 7, short: 28, middling: 110, long: 260 };

export function lengthOf(...texts) {
  const longest = Math.max(...texts.map((words) => words.length));
  return Object.keys(LENGTHS).find((name) => longest <= LENGTHS[name]) ?? "longest";
}

/** A whole page. By default its `corner` is the student's name, and its `note` how many have answered. */
export function page(app, options, ...children) {
  const { lesson, room, you, moment } = app.state;
  const { corner = h("bdi", null, you.called), note = headcount(app.state), class: className, ...frame } = options;
  const stages = { lobby: `Class ${room.code}`, step: `Step ${room.step} of ${lesson.steps}`, over: "Finished" };
  const key = you.teacher || app.page === "join" ? app.page : `${app.page} ${moment}`;
  return h("main", { key, class: ["phone", `${app.page}-page`, className], "data-moment": moment },
    header(app, { title: lesson.title, sub: stages[room.stage], corner, note, ...frame }),
    leadBar(app),
    children);
}

function headcount({ room, step }) {
  return step?.phase === "asking" ? `${step.answered} of ${room.expected} answered` : `${room.students} in the class`;
}

/** What is being asked, with its picture. `onMap` are the options of its map, if it has one. */
export function question(state, onMap = {}, ...children) {
  const { heading, text, vote, experiment } = state.step;
  const { chart, pool: told } = state.scene;
  const shown = told && (experiment || !chart) ? pool(told) : setting(state, onMap);
  return panel({ label: heading, note: vote > 1 && `Vote ${vote}`, class: "question" },
    h("p", { class: ["words", lengthOf(text)] }, text),
    shown,
    children,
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
