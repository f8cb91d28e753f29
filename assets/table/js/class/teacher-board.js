// A step as the whole room sees it: the question and its votes, and beside them what there is to watch.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { panel } from "../parts/kit.js";
import { counted } from "../state.js";
import { goals } from "./ballot.js";
import { pinName } from "./chart.js";
import { lengthOf } from "./page.js";
import { faceOff, pool, setting } from "./pictures.js";
import { shape, SHAPES } from "./shapes.js";
import { classPile } from "./teacher-pile.js";
import { plot } from "./teacher-plots.js";

const [MOST_ROWS, MOST_NAMED] = [5, 8];

export function board(state) {
  const { step, room } = state;
  if (!step) {
    const { done, problem } = state.working;
    const words = problem || `Working out the odds…${done ? ` ${Math.round(100 * done)}%` : ""}`;
    return panel({ class: "watched" }, faceOff(state, "grand"), h("h2", null, words));
  }
  const rows = rowsOf(state);
  const look = ["asked", lengthOf(step.text), `options-${lengthOf("", ...rows.map((row) => row.words))}`];
  const turnout = step.phase === "asking" ? `${step.answered} of ${room.expected} answered` : "";
  const note = [step.vote > 1 && `Vote ${step.vote}`, step.counts.length ? counted(step.answered, "vote") : turnout];
  const others = step.counts.length ? step.answered - rows.reduce((sum, row) => sum + row.votes, 0) : 0;
  return [
    panel({ label: step.heading, note: note.filter(Boolean).join(" · "), class: look },
      h("p", { class: "text" }, step.text),
      step.number && step.revealed && h("p", { class: "the-answer" }, "Answer ", h("b", null, step.revealed.answer)),
      rows.length > 0 && h("ul", { class: "answers" }, rows.map(answer(rows))),
      others > 0 && h("small", null, `${others} voted for something else.`),
      step.phase === "asking" && !rows.length && howToAnswer(state)),
    watched(state, rows),
  ];
}

/** Every option, or else the commonest answers, in the host's order. */
function rowsOf({ step, teacher }) {
  if (!step.counts.length) return step.options.map((words, option) => ({ words, option }));
  const rows = step.counts.map((count, place) =>
    ({ ...count, ...teacher.step.counts[place], option: step.options.length ? place : undefined }));
  const commonest = [...rows].sort((a, b) => b.votes - a.votes).slice(0, MOST_ROWS);
  return rows.filter((row) => commonest.includes(row));
}

function answer(rows) {
  const most = Math.max(1, ...rows.map(({ votes = 0 }) => votes));
  return ({ words, option, votes, right, before }) => h("li", { class: [SHAPES[option], { correct: right }] },
    option !== undefined && shape(option),
    h("div", null,
      h("p", null, h("b", null, words), right && h("small", { class: "tag right" }, icon("tick"), "right")),
      votes !== undefined && h("i", { style: { "--share": votes / most } })),
    Number.isInteger(before) && h("small", null, `was ${before}`),
    votes !== undefined && h("span", { class: "key" }, votes, h("span", { class: "unseen" }, " votes")));
}

function howToAnswer(state) {
  const { ballot } = state.step;
  const choice = ({ label, values }, line) => {
    const named = values.map((name, pick) => [pinName(state, line, pick), name].filter(Boolean).join(".\u00A0"));
    const span = values.length > MOST_NAMED ? `${named[0]} to ${named.at(-1)}` : named.join(" · ");
    return h("li", null, h("b", null, label), `: ${span}`);
  };
  return h("div", { class: "how" },
    icon("edit"),
    h("p", null, ballot.length ? "Vote on your phone." : "Type a number on your phone."),
    h("ul", null, ballot.map(choice)));
}

function watched(state, rows) {
  const { step, room } = state;
  if (step.experiment?.pile) return classPile(state);
  const [played, { plots }] = [step.revealed?.played, state.teacher];
  const wrong = rows.filter(({ why, votes }) => why && votes).sort((a, b) => b.votes - a.votes);
  const tempting = wrong.filter((row) => row === wrong.find(({ why }) => why === row.why));
  return panel({ class: "watched", "aria-label": "The step" },
    h("div", { class: "sights" },
      setting(state, { class: "grand", picks: played?.picks ?? [] }),
      plots.length > 0 && h("div", { class: "plots" }, plots.map(plot))),
    step.phase !== "revealed" && state.scene.pool && !state.scene.chart && pool(state.scene.pool),
    step.experiment && h("p", { class: "muted" }, `${step.experiment.what} · ${step.experiment.how}`),
    played && h("p", { class: ["outcome", { won: played.met, missed: played.met === false }] },
      h("span", { class: "label" }, outcomeOf(played)), played.words),
    step.goals.length > 0 && goals(played?.verdicts.length ? played.verdicts : step.goals),
    step.phase === "asking" && headcount(step.answered, room.expected),
    tempting.length > 0 && h("ul", { class: "whys", "aria-label": "Why the wrong answers tempt" },
      tempting.map(({ words, option, why }) => h("li", null,
        option === undefined ? h("b", null, words) : shape(option),
        option !== undefined && h("span", { class: "unseen" }, words),
        why))));
}

function outcomeOf({ by_vote: byVote, met }) {
  if (!byVote) return "What meets it";
  return met === null ? "Playing the top vote" : met ? "The top vote meets it" : "The top vote falls short";
}

function headcount(answered, expected) {
  return h("div", { class: ["headcount", { won: answered > 0 && answered === expected }] },
    h("p", null, h("b", { class: "key" }, answered), ` of ${expected} answered`),
    h("div", { "aria-hidden": true },
      Array.from({ length: expected }, (_, place) => h("i", { class: { on: place < answered } }))));
}

/** The sentence under the board. */
export function moral({ step }) {
  const hints = {
    asking: "Answer on your phone. You can change your mind until the votes are shown.",
    counted: "The votes are in. Talk it over before the answer.",
    rolling: `Roll on your phone: ${counted(step?.experiment?.rolls_each ?? 0, "roll")} each.`,
  };
  const impossible = step?.revealed?.possible === false && "Under these rules, no vote can meet every goal.";
  const words = impossible || step?.revealed?.words || step?.revealed?.hint || hints[step?.phase] || "";
  return h("p", { class: ["moral", lengthOf(words), { hint: !step?.revealed }], role: "status" }, words);
}
