// A post while nothing is asked of it: the script, the ship, the dice and the news. Or what is left of it.

import { h } from "../dom.js";
import { call, orderCard } from "../parts/call.js";
import { icon } from "../parts/icons.js";
import { button, gauge, panel, picture, tabs } from "../parts/kit.js";
import { map } from "../parts/map.js";
import { page } from "../parts/page.js";
import { castPanel, rollPanel } from "../parts/pool.js";
import { deadControls, verdict, why, wreckage, wreckOf } from "../parts/wreck.js";
import { counted } from "../state.js";

export function render(app) {
  const { stations, news } = app.state.console;
  const station = stations.find((each) => each.squadron === app.local.station)
    ?? stations.find((each) => !each.gone) ?? stations[0];
  const wreck = wreckOf(app.state);
  if (wreck) return wreckPage(app, wreck, station);
  const { cast, roll, gone } = station;
  const fresh = !cast && roll?.turn === app.state.battle.turn;
  return page(app, { note: station.range },
    stations.length > 1 && stationTabs(app, stations, station),
    call(gone ? { ...gone, action: "flag" } : station.call, { up: station.call.yours }),
    cast && castPanel(cast),
    fresh && rollPanel(app, roll),
    script(station.script),
    roll && !fresh && !cast && roll.turn === app.state.battle.turn - 1 && rollPanel(app, roll, { brief: true }),
    battleView(app, station),
    shipPanel(app, station),
    station.posts.map(postPanel),
    roll && roll.turn < app.state.battle.turn - 1 && rollPanel(app, roll, { brief: true }),
    newsPanel(news));
}

function wreckPage(app, wreck, station) {
  const { battle, console: own } = app.state;
  const { disposition } = station.ship;
  const note = disposition && !station.gone ? `Disposition ${disposition.join(" / ")}` : "";
  return page(app, { note, class: ["wreck", { mourned: wreck.dead || wreck.cause === "fled" }] },
    wreckage(wreck, battle.turn),
    h("div", { class: "scene" },
      verdict(wreck),
      wreck.back ? why(wreck) : panel({ class: "why" }, h("p", { class: "note" }, "The battle goes on without you.")),
      deadControls()),
    (wreck.dead || station.gone) && h("div", { class: "split tall" },
      button({ onclick: () => app.go("seats") }, "Take another seat"),
      button({ onclick: () => app.go("watch") }, "Watch the battle")),
    !station.gone && [script(station.script), shipPanel(app, station)],
    newsPanel(own.news));
}

function stationTabs(app, stations, chosen) {
  const choices = stations.map(({ squadron, name, gone }) => ({ id: squadron, label: name, note: gone?.title }));
  return h("div", { class: "stations" }, tabs("Your squadrons", choices, chosen.squadron, (squadron) => {
    app.local.station = squadron;
    app.redraw();
  }));
}

function script(orders) {
  const card = ({ action, title, move, who, yours, leadership, when }) =>
    h("li", { class: ["card", { yours, done: when === "done" }], "aria-current": when === "now" ? "step" : null },
      h("span", { class: "spread" }, icon(action), h("small", null, when)),
      h("span", { class: "key shortened" }, title),
      move && h("small", { class: "shortened" }, move),
      h("span", { class: "spread foot" },
        h("b", { class: "shortened" }, yours ? "You" : who),
        leadership > 0 && h("span", { class: "lead", role: "img", "aria-label": `${leadership} leadership` },
          `◆${leadership}`)));
  return orders.length > 0 && h("ol", { class: "script", "aria-label": "The script" }, orders.map(card));
}

function battleView(app, { ours, theirs, squadron }) {
  return panel({ class: "lookout", "aria-label": "The battle" },
    h("div", { class: "chart" }, map(app.state.battle, { around: squadron })),
    (ours || theirs) && h("div", { class: "split" },
      [ours, theirs].filter(Boolean).sort((one, other) => one.side - other.side).map(orderCard)));
}

function shipPanel(app, { name, squadron, ship, crew, hit }) {
  const { hull, disposition, units, low, bank, bonus } = ship;
  const stores = [units[1] > 1 && `${units[0]} of ${units[1]} left`, bank !== null && `${bank} banked`,
    bonus > 0 && `${counted(bonus, "bonus die", "bonus dice")}`];
  return panel({ label: name, note: stores.filter(Boolean).join(" · "), class: "own-ship" },
    h("div", { class: "row" },
      picture(app.state.battle.squadrons[squadron]),
      h("div", { class: "stack grow" },
        hull && gauge("Hull", ...hull, { sections: ship.sections }),
        disposition && gauge("Disposition", ...disposition,
          { pips: true, half: ship.save_line, note: low, kind: low && "hurt" }),
        hit && h("small", { class: "hurt" }, hit.words))),
    crew.length > 0 && h("ul", { class: "roster" }, crew.map(({ who, post, yours, out }) =>
      h("li", { class: { yours, out } },
        h("b", { class: "shortened" }, who), h("small", { class: "shortened" }, out || post)))));
}

function postPanel({ seat, title, name, skills }) {
  return skills.length > 0 && panel({ label: title, note: `You play ${name}.`, key: seat },
    h("ul", { class: "split skills" }, skills.map(({ skill, title: words, dice }) =>
      h("li", null, h("span", { class: "row" }, icon(skill), h("span", { class: "key" }, dice)), h("small", null, words)))));
}

function newsPanel(news) {
  return news.map(({ turn, lines }) => panel({ label: `Turn ${turn}`, class: "news", key: `news ${turn}` },
    h("ul", null, lines.map(({ words, tone }) => h("li", { class: tone }, words)))));
}
