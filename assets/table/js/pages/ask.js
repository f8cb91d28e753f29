// "Your order is up": the first of what the table asks of this person.

import { h } from "../dom.js";
import { formOf, isNumber, moveButtons, rollAllButton } from "../parts/asks.js";
import { call, orderCard } from "../parts/call.js";
import { dock, panel, picture } from "../parts/kit.js";
import { map } from "../parts/map.js";
import { page } from "../parts/page.js";
import { rollPanel } from "../parts/pool.js";
import { numbersForm } from "../parts/real.js";

export function render(app) {
  const { asks, console: own } = app.state;
  const [ask] = asks;
  if (isNumber(ask)) return numbersPage(app, asks.filter(isNumber));
  const { label, note, body, buttons } = formOf(app, ask);
  const last = own?.stations.find((each) => each.roll?.turn >= app.state.battle.turn - 1)?.roll;
  const place = asks.length > 1 ? `${asks.length} to answer` : ask.place;
  const sub = [app.state.you.name, ask.ship].filter(Boolean).join(" · ");
  return page(app, { note: place, sub, side: ask.side, class: `asks-${ask.kind}` },
    ask.kind === "move" ? [
      call(ask, "up"),
      rollPanel(app, ask.roll),
      map(app.state.battle, { around: ask.squadron, class: "panel" }),
    ] : herald(app, ask),
    body && panel({ label, note, now: true, key: ask.id, mounted: startAtTheTop }, body),
    ask.kind !== "move" && ask.kind !== "wound" && stakes(ask),
    last && ask.kind !== "move" && rollPanel(app, last, { brief: true }),
    dock(body ? buttons : panel({ label, note, now: true }, buttons), rollAllButton(app, asks)));
}

/** The button that answered the last ask may have gone, and taken the keyboard's focus with it. */
function startAtTheTop() {
  scrollTo(0, 0);
  if (document.activeElement === document.body) document.querySelector("h1").focus({ preventScroll: true });
}

function numbersPage(app, asks) {
  const { label, note, body, buttons } = numbersForm(app, asks);
  const headline = { ...asks[0], label: "Every roll is yours", title: "Real dice", action: "d10" };
  return page(app, { side: headline.side },
    herald(app, headline), panel({ label, note, now: true }, body), dock(buttons));
}

function herald(app, ask) {
  return h("div", { class: "herald" },
    h("div", { class: "hangar" }, picture(app.state.battle.squadrons[ask.squadron])),
    call({ ...ask, action: ask.action ?? "warning" }, "up"));
}

/** What the order will do, and what it is up against. */
function stakes({ words, enemy, steering, kind }) {
  const against = enemy && orderCard({ ...enemy, name: "Their order", who: "" });
  return [
    panel({ class: "stakes" }, h("small", { class: "grow" }, words), against),
    steering && kind === "order" && panel({ label: steering.chosen_after ? "Then steer" : "The move",
      note: steering.asked, class: "to-come" }, moveButtons(steering)),
  ];
}
