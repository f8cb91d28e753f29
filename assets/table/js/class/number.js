// A question whose answer is typed. The host reads it, so it goes just as it was typed.

import { h } from "../dom.js";
import { button, panel, primary } from "../parts/kit.js";
import { page, question } from "./page.js";
import { cast, draftOf, enter, receipt } from "./voting.js";

const toggled = (typed, sign, added) => (sign.test(typed) ? typed.replace(sign, "") : added);

/** What a phone's keypad for numbers lacks. */
const MINUS = { sign: "±", name: "Plus or minus", edit: (typed) => toggled(typed, /^\s*[-−]/, `−${typed}`) };
const PERCENT = { sign: "%", name: "Per cent", edit: (typed) => toggled(typed, /%/, `${typed}%`) };
const OVER = { sign: "/", name: "Fraction bar", edit: (typed) => toggled(typed, /\/$/, `${typed}/`) };

export function render(app) {
  const { step: { number: { unit, longest } }, yours: { vote } } = app.state;
  const draft = draftOf(app);
  const typed = draft.typed ?? vote?.words ?? "";
  const changed = draft.typed !== undefined;
  const onsubmit = async (event) => {
    event.preventDefault();
    event.currentTarget.querySelector(".primary").focus(); // A phone then puts its keypad away.
    await cast(app, { number: typed });
    if (draft.fault) return document.getElementById("number")?.focus();
    if (draft.typed === typed && !draft.sending && !app.socket.ended) delete draft.typed;
    app.redraw();
  };
  const key = ({ sign, name, edit }) => button({
    class: "step", "aria-label": name,
    onclick() {
      enter(app, { typed: edit(typed).slice(0, longest) });
      document.getElementById("number").focus();
    },
  }, sign);
  return page(app, {},
    question(app.state),
    h("form", { class: "stack", onsubmit },
      panel({ now: true },
        h("label", { class: "label", for: "number" }, "Your answer"),
        h("div", { class: "figure-field" },
          h("input", {
            id: "number", value: typed, inputmode: "decimal", maxlength: longest, autocomplete: "off",
            enterkeyhint: "send", placeholder: "?", "aria-describedby": "fault hint",
            "aria-invalid": Boolean(draft.fault), oninput: (event) => enter(app, { typed: event.target.value }),
          }),
          !/[%/]/.test(typed) && h("span", { class: "key unit", "aria-hidden": true }, unit)),
        h("p", { id: "fault", class: "refused", role: "alert" }, draft.fault),
        h("div", { class: "row" },
          h("small", { id: "hint", class: "grow" }, unit ? "A percentage, or a fraction." : "A number."),
          [unit ? PERCENT : MINUS, OVER].map(key))),
      primary({ type: "submit" }, vote ? "Send a new answer" : "Send"),
      receipt(app, { changed })));
}
