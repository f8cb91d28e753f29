// Making a Speech, and counting its details. Each gives its `body` and its `buttons`, for a page to place.

import { answer, enter, entriesFor, typedWords, typeWords } from "../answers.js";
import { h } from "../dom.js";
import { icon } from "./icons.js";
import { button, primary, stepper } from "./kit.js";

export function speaking(app, ask) {
  const words = typedWords(app, ask);
  const [blank, kept] = [!words.trim(), words === ask.plotted];
  const oninput = (event) => typeWords(app, ask, event.target.value.replaceAll("\t", " "));
  const placeholder = ask.aloud ? "Type your Speech, or just say it aloud." : "Type your Speech.";
  const speak = () => answer(app, ask, kept ? null : words);
  const sayAloud = () => answer(app, ask, "");
  return {
    label: ask.yours ? "Your words" : `${ask.who}’s words`,
    note: kept && !blank ? "as the script has them" : `${words.length} / ${ask.longest}`,
    body: [
      h("textarea", { class: "words", rows: 4, maxlength: ask.longest, "aria-label": "Speech", value: words,
        placeholder, oninput }),
      h("div", { class: "spread" },
        h("small", null, ask.advice),
        ask.plotted && button({ class: "restore", onclick: () => typeWords(app, ask, kept ? "" : ask.plotted) },
          kept ? "Clear" : "Use the script’s")),
    ],
    buttons: ask.aloud && blank ? primary({ icon: "speech", onclick: sayAloud }, "I said it aloud") : [
      primary({ icon: "speech", "aria-disabled": blank, onclick: () => blank || speak() }, "Speak"),
      ask.aloud && button({ onclick: sayAloud }, "I said my own words aloud"),
    ],
  };
}

export function counting(app, ask) {
  const { ticks = ask.pieces.map((piece) => piece.counted), more = 0 } = entriesFor(app, ask);
  const ticked = ticks.filter(Boolean).length;
  const [count, written] = [ticked + more, ask.pieces.length > 0];
  const tick = (place) => {
    if (!ticks[place] && count >= ask.size) app.notify(`At most ${ask.size} count. Untick another first.`);
    else enter(app, ask, { ticks: ticks.map((each, other) => (other === place ? !each : each)) });
  };
  const piece = ({ words }, place) =>
    h("button", { type: "button", class: "line", role: "checkbox", "aria-checked": ticks[place],
      onclick: () => tick(place) },
    icon(ticks[place] ? "tick" : "box"),
    h("span", { dir: "auto" }, words),
    ticks[place] ? h("b", { class: "side" }, ticks.slice(0, place + 1).filter(Boolean).length)
      : h("small", null, "not counted"));
  return {
    label: ask.heading,
    note: written ? `Tap what counts, at most ${ask.size}.` : `Said aloud. At most ${ask.size} count.`,
    body: [
      written && h("div", { class: "stack details" }, ask.pieces.map(piece)),
      stepper({ label: written ? "More, said aloud" : "Details heard", name: "details said aloud", value: more,
        max: ask.size - ticked, onchange: (value) => enter(app, ask, { more: value }) }),
    ],
    buttons: primary({ onclick: () => answer(app, ask, count) }, ask.counts[count]),
  };
}
