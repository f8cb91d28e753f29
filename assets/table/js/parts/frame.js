// A page's heading, and the menu that opens from it.

import { h } from "../dom.js";
import { isMuted, setMuted } from "../sound.js";
import { icon } from "./icons.js";
import { button, sheet } from "./kit.js";

const LONG_TITLE = 12;

/** `sub` goes under the title, and `note` under the `corner`. */
export function header(app, { title, sub, corner, note }) {
  return h("header", null,
    h("div", { class: "who" },
      h("h1", { tabindex: -1, class: { long: title.length > LONG_TITLE } }, title), h("small", null, sub)),
    h("div", { class: "when" }, h("span", { class: "key" }, corner), h("small", null, note)),
    menuButton(app));
}

function menuButton(app) {
  const onclick = () => {
    app.menuOpen = true;
    app.redraw();
  };
  return h("button", { type: "button", class: "plain", "aria-label": "Menu", "aria-haspopup": "dialog", onclick },
    icon("menu"));
}

export function menuSheet(app, label, ...children) {
  const onclose = () => {
    app.menuOpen = false;
    app.redraw();
  };
  return sheet({ label, onclose }, children);
}

export function soundSwitch(app, heard) {
  const onclick = () => {
    setMuted(!isMuted());
    app.redraw();
  };
  const [words, note] = isMuted() ? ["Sound is off", `tap to hear ${heard}`] : ["Sound is on", "tap to mute"];
  return button({ class: "seat", icon: "sound", note, onclick }, words);
}
