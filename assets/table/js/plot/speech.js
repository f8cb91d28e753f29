// A Speech's words. They go to the host as they are typed.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { button, primary } from "../parts/kit.js";

const SEND_EVERY = 400;
const STOCK_CHOICES = 1000;

export function speechButton(desk) {
  const { words, optional, count } = desk.card.speech;
  const note = words ? `${count}${optional ? " · optional" : ""}` : optional ? "Optional" : "It needs some";
  return h("button", { ...desk.opens("speech"), class: "plot-opener" },
    h("span", null,
      h("span", { class: "shortened" }, words ? `“${words}”` : "No words yet"),
      h("small", { class: { hurt: !words && !optional } }, note)),
    h("span", { class: "unseen" }, "Edit the Speech"), icon("edit"));
}

export function speechSheet(desk) {
  const { local, card } = desk;
  if (!card.speech) return null;
  const { words, longest, count, advice } = card.speech;
  const sendTyped = () => {
    if (!local.timer) return;
    clearTimeout(local.timer);
    local.timer = null;
    if (local === desk.app.local.plot && desk.app.state.plot) desk.change({ words: local.typed });
  };
  const oninput = ({ target }) => {
    local.typed = target.value.replaceAll("\t", " ");
    local.timer ??= setTimeout(sendTyped, SEND_EVERY);
    desk.app.redraw();
  };
  const replace = (fields) => {
    clearTimeout(local.timer);
    Object.assign(local, { timer: null, typed: null });
    desk.change(fields);
  };
  const stock = () => replace({ stock_words: (local.stock = ((local.stock ?? 0) + 1) % STOCK_CHOICES) });
  const value = local.typed ?? words;
  return desk.sheet({ label: `Order ${desk.place + 1} · the Speech`, class: "speech-sheet", onclose: sendTyped },
    h("textarea", { rows: 6, maxlength: longest, "aria-label": "The Speech's words", value, oninput }),
    h("p", null, h("b", { role: "status" }, `${count}. `), h("small", null, advice)),
    h("div", { class: "split" },
      button({ onclick: stock, "data-repeats": true }, "Stock lines"),
      button({ onclick: () => replace({ words: "" }) }, "Clear")),
    primary({ onclick: desk.closeSheet }, "Done"));
}
