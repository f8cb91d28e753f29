// Giving a name and taking seats, for a newcomer and for someone who is changing theirs.

import { h } from "../dom.js";
import { Choice, WATCH } from "../join/choice.js";
import { bridges, fleets, seatButton } from "../join/seats.js";
import { button, dock, panel, primary } from "../parts/kit.js";
import { page } from "../parts/page.js";
import { MASTER, sideClass } from "../state.js";
import { remember } from "../storage.js";

/** On a phone, the focus would bring up a keyboard over the seats. */
const HAS_A_MOUSE = matchMedia("(pointer: fine)");

export function render(app) {
  const { room, battle, you } = app.state;
  const choice = new Choice(app);
  const { several } = choice;
  const heading = {
    title: you.name ? "Your seat" : "Rangeband",
    sub: battle.title,
    corner: room.code,
    note: `${room.people.length} aboard`,
    side: null,
  };
  const ashore = h("div", { class: "split neutral" },
    seatButton(choice, MASTER, { icon: "master", title: "Game master", free: you.host ? "free" : "ask the host" }),
    seatButton(choice, WATCH, { icon: "watch", title: "Watch", free: "any number" }));
  return page(app, heading,
    nameField(app, choice),
    h("div", { class: "spread seats-heading" },
      h("div", null, h("h2", { class: "label" }, "2 · Your seat"), h("small", null, hint(app.state, choice))),
      button({ class: "line", icon: several ? "tick" : "box", pressed: several, onclick: choice.toggleSeveral },
        "Several seats")),
    battle.squadrons.length > 2 ? [ashore, fleets(app, choice)] : [bridges(app, choice), ashore],
    dock(
      h("p", { class: "note hurt", role: "status" }, choice.loss),
      primary({ class: sideClass(choice.side), "aria-disabled": !choice.ids.length, onclick: () => sit(app, choice) },
        callToSit(app.state, choice))));
}

function hint({ room, battle }, choice) {
  if (choice.several) return "Tap each that you want.";
  return room.started && !battle.outcome ? "Relieve the computer." : "The computer plays the rest.";
}

function nameField(app, choice) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    if (choice.ids.length) sit(app, choice);
    else document.querySelector("[data-seat]:enabled")?.focus();
    event.preventDefault();
  };
  return panel({ class: "naming" },
    h("label", { class: "label", for: "name" }, "1 · Your name"),
    h("input", {
      id: "name", value: choice.name, maxlength: app.state.room.name_length, dir: "auto", autocomplete: "nickname",
      autocapitalize: "words", spellcheck: "false", enterkeyhint: "next", placeholder: "What they call you",
      oninput: (event) => choice.rename(event.target.value), onkeydown,
      mounted: (input) => !choice.name && HAS_A_MOUSE.matches && input.focus(),
    }));
}

function callToSit({ you }, { ids, seats }) {
  if (!ids.length) return "Choose a seat";
  if (ids.includes(WATCH)) return "Watch the battle";
  if (ids.includes(MASTER) && !you.master) return you.host ? "Be game master" : "Ask to be master";
  if (ids.length > 1) return `Take ${ids.length} seats`;
  if (!seats.length) return "Be game master";
  return seats[0].plots ? "Take command" : `Take ${seats[0].title}`;
}

async function sit(app, choice) {
  const name = choice.name.trim();
  if (!name) {
    document.getElementById("name").focus();
    return app.notify("Give your name first.");
  }
  if (!choice.ids.length) return app.notify("Tap a seat, or Watch.");
  if (await app.send("sit", { name, seats: choice.ids.filter((id) => id !== WATCH) })) {
    remember("name", name);
    app.go(null);
  }
}
