// How to play. What it says of the rules comes from the host.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { panel } from "../parts/kit.js";
import { page } from "../parts/page.js";

const THE_PHONE = [
  { icon: "timer", title: "Wait for the call", words: "This page changes by itself when the table needs you." },
  { icon: "lock", title: "Your seat is kept", words: "If the phone sleeps or the page closes, just open it again." },
];

export function render(app) {
  const { battle, you } = app.state;
  const { stakes, turn, orders } = battle.primer;
  return page(app, { title: "How to play", sub: `${battle.rules} rules` },
    you.name && panel({ label: "Your part", now: true }, you.duties.map((words) => h("p", null, words))),
    stakes.length > 0 && points("How a fight is won", stakes),
    orders.length > 0 && points("The orders", orders),
    panel({ label: "A turn" }, turn.map((words) => h("p", { class: "muted" }, words))),
    points("This phone", THE_PHONE));
}

function points(label, each) {
  return panel({ label }, h("ul", { class: "how" }, each.map(({ icon: name, title, words }) =>
    h("li", null, icon(name), h("h3", null, title), h("p", null, words)))));
}
