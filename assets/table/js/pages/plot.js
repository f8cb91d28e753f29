// The captain's page, and the squadron leader's: plotting a script.

import { h } from "../dom.js";
import { button, dock, primary } from "../parts/kit.js";
import { page } from "../parts/page.js";
import { cards } from "../plot/cards.js";
import { chart, chartSheet } from "../plot/chart.js";
import { Desk } from "../plot/desk.js";
import { aiming, fleetBar, focusSheet, squadronsSheet, targetsSheet } from "../plot/fleet.js";
import { crewSheet, order } from "../plot/order.js";
import { speechSheet } from "../plot/speech.js";
import { counted, seatsOf } from "../state.js";

const SHORT = matchMedia("(max-height: 780px) and (max-width: 899px)");
const SHEETS = {
  chart: chartSheet,
  crew: crewSheet,
  focus: focusSheet,
  options: optionsSheet,
  speech: speechSheet,
  squadrons: squadronsSheet,
  targets: targetsSheet,
};

export function render(app) {
  const desk = new Desk(app);
  const { plot, own, card, local } = desk;
  const bar = fleetBar(desk);
  const note = card ? `plot ${counted(plot.cards.length, "order")}` : "choose a target";
  SHORT.onchange = app.redraw;
  const compact = Boolean(card) && (Boolean(bar) || SHORT.matches);
  return page(app, { title: titleOf(app.state), note, side: own.side, wide: true, class: { compact } },
    h("div", { class: "plotter" },
      chart(desk),
      h("div", { class: "plot-controls" }, bar, card ? [cards(desk), order(desk)] : aiming(desk))),
    foot(desk),
    local.sheet && SHEETS[local.sheet](desk));
}

/** Of someone who has several seats, only those that plot matter here. */
function titleOf(state) {
  const seats = seatsOf(state).filter((seat) => seat.plots);
  return seats.length > 1 ? "Squadrons" : seats[0].title;
}

function foot(desk) {
  const { app, plot } = desk;
  const all = plot.squadrons.map(({ id }) => id);
  const { problem } = plot.squadrons.find(({ id }) => id === plot.squadron);
  const commit = (squadrons) => () => app.send("commit_drafts", { squadrons });
  return dock(
    problem ? h("p", { class: "note hurt", role: "alert" }, problem) : idleCrew(app.state),
    h("div", { class: "plot-commits" },
      button({ ...desk.opens("options"), icon: "more" }, "Options"),
      primary({ onclick: commit([plot.squadron]) }, "Commit"),
      all.length > 1 && button({ note: `all ${all.length}`, onclick: commit(all) }, "Commit")));
}

/**
 * The best dice may all be the computer's, and leave friends with nothing to do for a whole script.
 * The line stays when it has nothing to say, so that no button moves.
 */
function idleCrew({ plot: { crew, cards: orders }, you }) {
  const friends = [...new Set(crew.map(({ person }) => person))].filter((name) => name && name !== you.name);
  const couldAct = (name) =>
    orders.some(({ members }) => members.some((each, member) => crew[member].person === name && !each.why_not));
  const idle = friends.filter((name) => couldAct(name) && orders.every(({ member }) => crew[member].person !== name));
  return friends.length > 0 && h("p", { class: "note shortened idle-crew" },
    idle.length > 0 && ["No order yet for ", h("bdi", null, new Intl.ListFormat("en-GB").format(idle))]);
}

function optionsSheet(desk) {
  const { app, plot, friends } = desk;
  const way = (icon, words, note, act, disabled = false) => {
    const onclick = () => {
      act();
      desk.closeSheet();
    };
    return button({ icon, note, disabled, class: "seat", onclick }, words);
  };
  const leave = (squadrons) => () => app.send("leave_to_computer", { squadrons });
  const others = counted(friends.length, "other squadron");
  const copy = async () => {
    if (await desk.send({ copy_to: friends.map(({ id }) => id) })) desk.local.sheet = "squadrons";
    app.redraw();
  };
  return desk.sheet({ label: "This script" },
    way("undo", "Repeat the last script", plot.may_repeat ? "You can then change it" : "There has been none yet",
      () => desk.send({ repeat: true }), !plot.may_repeat),
    friends.length > 0 && way("copy", "The same script for all", `Copy it to your ${others}`, copy),
    way("computer", "Let the computer plot this one", "You plot the next as usual", leave([plot.squadron])),
    plot.squadrons.length > 1 && way("computer", `Let the computer plot all ${plot.squadrons.length}`,
      "You plot the next as usual", leave(plot.squadrons.map(({ id }) => id))),
    h("p", { class: "note" }, "A script is secret, and binding once committed."));
}
