// Typing in what real dice showed.

import { answer, enter, entriesFor, leaveToTheGame } from "../answers.js";
import { h } from "../dom.js";
import { counted } from "../state.js";
import { button, primary, sheet } from "./kit.js";

const QUICK = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const MOST_LISTED = 12;

/** The whole number that was typed, if it is from `least` to `most`. */
function wholeNumber(text, least, most) {
  const number = /^\s*\d+\s*$/.test(text ?? "") ? Number(text) : NaN;
  return number >= least && number <= most ? number : null;
}

function numberField(props) {
  return h("input", { type: "text", inputmode: "numeric", autocomplete: "off", maxlength: 6, ...props });
}

export function realDiceButton(app, ask, words = "I rolled real dice") {
  const onclick = () => enter(app, ask, { typing: true, typed: "", queried: false });
  return button({ "aria-haspopup": "dialog", onclick }, words);
}

/** Nothing goes until the number has been read back, and a rare one is queried first. */
export function realDiceSheet(app, ask) {
  const { typing, typed, queried } = entriesFor(app, ask);
  if (!typing) return null;
  const { pool, span } = ask;
  const count = wholeNumber(typed, ...span);
  const words = counted(count, "success", "successes");
  const type = (text) => enter(app, ask, { typed: text, queried: false });
  const onsubmit = (event) => {
    event.preventDefault();
    if (count === null) return;
    if (count > pool.likely && !queried) enter(app, ask, { queried: true });
    else answer(app, ask, count);
  };
  const fault = typed && count === null && `Give a whole number from ${span[0]} to ${span[1]}.`;
  const query = queried && `${words} from ${pool.total} is a rare roll. Is that right?`;
  const onclose = () => enter(app, ask, { typing: false });
  return sheet({ label: "How many successes?", class: "real-dice", key: ask.id, onclose },
    h("form", { class: "stack", onsubmit },
      h("p", { class: "muted" }, "Roll ", h("b", null, pool.total), ` (d${pool.sides}). ${pool.rule}.`),
      h("div", { class: "keypad", role: "group", "aria-label": "Successes" },
        QUICK.map((each) => button({ pressed: count === each, onclick: () => type(String(each)) }, each))),
      h("label", { class: "spread" }, h("span", { class: "muted" }, "Or type them"),
        numberField({ value: typed, oninput: (event) => type(event.target.value) })),
      h("p", { class: "query hurt", role: "alert" }, fault || query),
      primary({ type: "submit", "aria-disabled": count === null },
        count === null ? "Pick a number" : `${queried ? "Yes," : "Send"} ${words}`)));
}

/** Shots, defences, lots and the die for a wound: each is one number. */
export function numbersForm(app, asks) {
  const listed = asks.filter((ask) => ask.title).slice(0, MOST_LISTED);
  const rows = listed.map((ask) => {
    const { typed = "" } = entriesFor(app, ask);
    const last = ask.first + ask.span[1] - ask.span[0];
    const number = wholeNumber(typed, ask.first, last);
    return { ask, typed, last, wrong: typed !== "" && number === null, number };
  });
  const ready = rows.filter((row) => row.number !== null);
  const wrong = rows.find((row) => row.wrong);
  const send = () => app.send("answer", {
    answers: Object.fromEntries(ready.map(({ ask, number }) => [ask.id, number - ask.first + ask.span[0]])),
  });
  const sendable = ready.length > 0 && !wrong;
  const rollTheRest = async () => {
    if (wrong || (ready.length && !(await send()))) return;
    leaveToTheGame(app, asks.filter((ask) => !ready.some((row) => row.ask === ask)));
  };
  return {
    label: `${counted(asks.length, "roll")} to make`,
    note: "Type what each shows.",
    body: h("div", { class: "numbers", onkeydown: (event) => event.key === "Enter" && sendable && send() },
      rows.map((row) => numberRow(app, row))),
    buttons: [
      h("p", { class: "query hurt", role: "alert" },
        wrong && `${wrong.ask.title} must be from ${wrong.ask.first} to ${wrong.last}.`),
      h("div", { class: "split tall" },
        button({ "aria-disabled": !sendable, onclick: () => sendable && send() }, `Send ${ready.length || ""}`),
        primary({ class: "lesser", "aria-disabled": Boolean(wrong), onclick: rollTheRest }, "Roll the rest for me")),
    ],
  };
}

function numberRow(app, { ask, typed, wrong }) {
  const oninput = (event) => enter(app, ask, { typed: event.target.value });
  return h("label", { key: ask.id, class: ["spread", { wordy: ask.first }] },
    h("span", null, h("b", null, ask.title), h("small", null, `${ask.ship} · ${ask.words}`)),
    numberField({ value: typed, "aria-invalid": wrong, oninput }));
}
