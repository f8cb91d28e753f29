// The captain's page, and the squadron leader's: plotting a script.

import { h } from "../dom.js";
import { button, dock, primary, sheet } from "../parts/kit.js";
import { page } from "../parts/page.js";
import { cards } from "../plot/cards.js";
import { chart, chartSheet } from "../plot/chart.js";
import { Desk } from "../plot/desk.js";
import { aiming, fleetBar, focusSheet, squadronsSheet, targetsSheet } from "../plot/fleet.js";
import { crewSheet, order } from "../plot/order.js";
import { speechSheet } from "../plot/speech.js";
import { counted } from "../state.js";

const SHEETS = {
  chart: chartSheet,
  crew: crewSheet,
  focus: focusSheet,
  more: moreSheet,
  speech: speechSheet,
  squadrons: squadronsSheet,
  targets: targetsSheet,
};

export function render(app) {
  const desk = new Desk(app);
  const { plot, own, card, local } = desk;
  const bar = fleetBar(desk);
  const note = card ? `plot ${counted(plot.cards.length, "order")}` : "choose a target";
  return page(app, { note, side: own.side, wide: true, class: { fleet: bar } },
    h("div", { class: "plotter" },
      chart(desk),
      h("div", { class: "controls" }, bar, card ? [cards(desk), order(desk)] : aiming(desk))),
    foot(desk),
    local.sheet && h("div", { key: local.sheet, class: "sheet-holder" }, SHEETS[local.sheet](desk)));
}

function foot(desk) {
  const { app, plot } = desk;
  const all = plot.squadrons.map(({ id }) => id);
  const { problem } = plot.squadrons.find(({ id }) => id === plot.squadron);
  const commit = (squadrons) => () => app.send("commit_drafts", { squadrons });
  return dock(
    problem && h("p", { class: "note hurt", role: "alert" }, problem),
    h("div", { class: "commits" },
      button({ icon: "more", "aria-haspopup": "dialog", onclick: () => desk.show("more") }, "More"),
      primary({ onclick: commit([plot.squadron]) }, "Commit"),
      all.length > 1 && button({ note: `all ${all.length}`, onclick: commit(all) }, "Commit")));
}

function moreSheet(desk) {
  const { app, plot, friends } = desk;
  const onclose = () => desk.show(null);
  const way = (icon, words, note, act, disabled = false) => {
    const onclick = () => {
      act();
      onclose();
    };
    return button({ icon, note, disabled, class: "seat", onclick }, words);
  };
  const leave = (squadrons) => () => app.send("leave_to_computer", { squadrons });
  const others = counted(friends.length, "other squadron");
  const copy = async () => (await desk.send({ copy_to: friends.map(({ id }) => id) })) && app.say(`Copied to ${others}.`);
  return sheet({ label: "This script", class: "plot-sheet", onclose },
    way("undo", "Repeat the last script", plot.may_repeat ? "You can then change it" : "There has been none yet",
      () => desk.send({ repeat: true }), !plot.may_repeat),
    friends.length > 0 && way("copy", "The same script for all", `Copy it to your ${others}`, copy),
    way("computer", "Let the computer plot this one", "You plot the next as usual", leave([plot.squadron])),
    plot.squadrons.length > 1 && way("computer", `Let the computer plot all ${plot.squadrons.length}`,
      "You plot the next as usual", leave(plot.squadrons.map(({ id }) => id))),
    h("p", { class: "note" }, "A script is secret, and binding once committed."));
}
