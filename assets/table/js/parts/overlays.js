// What lies over any page of a table: the menu, a refusal, and the state of the line to the host.

import { h } from "../dom.js";
import { pagesOpenTo } from "../ways.js";
import { menuSheet, soundSwitch } from "./frame.js";
import { button } from "./kit.js";
import { lineNotice, lineWords, notice, refusal } from "./notices.js";
import { felt } from "./wreck.js";

export const LINE = lineWords({
  calling: "Calling the table…",
  cutOff: "Your seat is kept. Is this phone on the host’s Wi-Fi?",
  elsewhere: "Your console is open in another tab.",
  shutOut: { title: "Not at the table", words: "The host has removed you from the table." },
  closed: { title: "The table has closed", words: "The host has stopped hosting." },
});

export function overlays(app) {
  return [
    h("div", { class: "notices" }, lineNotice(app, app.state.battle.outcome), masterRequest(app), refusal(app)),
    felt(app),
    app.menuOpen && menu(app),
  ];
}

/** The host's own page lists these with the people. */
function masterRequest(app) {
  const asker = app.state.you.host && app.page !== "host" && app.state.room.people.find((each) => each.wants_master);
  return asker && request(app, asker);
}

export function request(app, { id, name }) {
  const answer = (yes) => () => app.send("approve", { person: id, yes });
  return notice(`request ${id}`, null, [h("bdi", null, name), " asks to be the game master."],
    button({ onclick: answer(true) }, "Approve"), button({ onclick: answer(false) }, "Refuse"));
}

function menu(app) {
  const { you, room, battle } = app.state;
  const open = you.name ? pagesOpenTo(app.state) : [];
  const way = (view, name, words, note) =>
    button({ class: "seat", icon: name, note, onclick: () => app.go(view) }, words);
  return menuSheet(app, `Table ${room.code}`,
    you.seats.length > 0 && way(null, "d10", "Your console", "what the table needs from you"),
    open.includes("watch") && way("watch", "watch", "The battle", "the map, the dice and the log"),
    battle.outcome && open.includes("master") && way("master", "master", "Game master", "undo the last turn"),
    you.name && way("seats", "person", "Change seats", "or your name"),
    you.seats.length > 0 && soundSwitch(app, "your console"),
    way("help", "help", "How to play", "in a minute"),
    open.includes("host") && way("host", "host", "Host’s controls", "invite, pause, set a timer"));
}
