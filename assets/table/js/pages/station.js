// A post while nothing is asked of it: the script, the ship, the dice and the news. Or what is left of it.

import { h } from "../dom.js";
import { moveOn } from "../linger.js";
import { askPanels } from "../parts/asks.js";
import { call, orderCard } from "../parts/call.js";
import { icon } from "../parts/icons.js";
import { button, gauge, panel, picture, primary, sheet, tabs } from "../parts/kit.js";
import { map } from "../parts/map.js";
import { page } from "../parts/page.js";
import { castPanel, rolledDice, rollPanel } from "../parts/pool.js";
import { deadControls, verdict, why, wreckage, wreckOf } from "../parts/wreck.js";
import { counted, ownWait, sideClass } from "../state.js";
import { caption, log } from "./watch.js";

const MOST_DICE_ON_A_CARD = 15;

export function render(app) {
  const { battle, console: { stations } } = app.state;
  const { landed } = app.local;
  const station = stations.find((each) => each.squadron === (landed?.squadron ?? app.local.station))
    ?? stations.find((each) => !each.gone) ?? stations[0];
  const wreck = wreckOf(app.state);
  if (wreck) return wreckPage(app, wreck, station);
  const { cast, roll, gone } = station;
  const age = roll && !cast ? (landed ? 0 : battle.turn - roll.turn) : null;
  const headline = landed && !cast ? landed.call : station.call;
  const wait = landed && ownWait(app.state);
  return page(app, { note: station.range },
    stations.length > 1 && stationTabs(app, stations, station),
    call(gone ? { ...gone, action: "flag" } : headline, { up: headline.yours }),
    cast && castPanel(cast),
    age === 0 && rollPanel(app, roll),
    // Not at the foot of the page: a tap that came a moment late would land on Commit.
    wait && primary({ onclick: () => moveOn(app) }, `Next: ${wait.doing}`),
    banks(app),
    script(station.script),
    age === 1 && rollPanel(app, roll, { brief: true }),
    lookout(battle, station),
    shipPanel(battle, station),
    station.posts.map(postPanel),
    age > 1 && rollPanel(app, roll, { brief: true }),
    battle.turn > 0 && log(battle));
}

function wreckPage(app, wreck, station) {
  const { battle, you } = app.state;
  const note = station.gone ? "" : `Disposition ${battle.squadrons[station.squadron].disposition.join(" / ")}`;
  const friendsLeft = battle.squadrons.some((each) => each.side === you.side && each.left);
  return page(app, { note, class: ["wreck", { mourned: wreck.dead || wreck.cause === "fled" }] },
    wreckage(wreck, battle.turn),
    h("div", { class: "scene" },
      verdict(wreck),
      wreck.back && why(wreck),
      !wreck.back && friendsLeft && panel({}, h("p", { class: "note" }, "Your side fights on.")),
      deadControls()),
    (wreck.dead || station.gone) && friendsLeft && h("div", { class: "split tall" },
      button({ onclick: () => app.go("seats") }, "Take another seat"),
      button({ onclick: () => app.go("watch") }, "Watch the battle")),
    script(station.script),
    lookout(battle, station),
    !station.gone && shipPanel(battle, station),
    battle.turn > 0 && log(battle));
}

function stationTabs(app, stations, chosen) {
  const choices = stations.map(({ squadron, name, gone }) => ({ id: squadron, label: name, note: gone?.title }));
  return h("div", { class: "stations" }, tabs("Your squadrons", choices, chosen.squadron, (squadron) => {
    app.local.station = squadron;
    moveOn(app);
  }));
}

/** A captain may give out the banked dice that one of their crew is being asked about. */
function banks(app) {
  const { moment, console: { banks: asks } } = app.state;
  const show = (when) => () => {
    app.local.banking = when;
    app.redraw();
  };
  return asks.length > 0 && [
    button({ "aria-haspopup": "dialog", onclick: show(moment) }, `Choose ${asks[0].who}’s banked dice`),
    app.local.banking === moment && sheet({ label: "The bank", onclose: show(null) }, askPanels(app, asks)),
  ];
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

function lookout(battle, { ours, theirs, squadron }) {
  const cards = [ours, theirs].filter(Boolean).sort((one, other) => one.side - other.side);
  const withDice = (card) => {
    const { faces = [], left } = battle.squadrons[card.squadron].order?.roll ?? {};
    return h("div", { key: `${battle.turn} ${card.side}`, class: ["stack", sideClass(card.side)] },
      orderCard(card),
      faces.length > 0 && faces.length <= MOST_DICE_ON_A_CARD && rolledDice(faces, left, { small: true }));
  };
  const speech = ({ squadron: speaker, side }) => {
    const { words, roll } = battle.squadrons[speaker].order ?? {};
    return roll && words && h("q", { class: ["speech", sideClass(side)], dir: "auto" }, words);
  };
  return panel({ class: "lookout", "aria-label": "The battle" },
    map(battle, { around: battle.squadrons[squadron].on_map ? squadron : undefined }),
    cards.length > 0 && h("div", { class: "split" }, cards.map(withDice)),
    cards.map(speech),
    caption(battle));
}

function condition(ship, hasNerve) {
  const { hull, disposition, shaken } = ship;
  return h("div", { class: ["row", sideClass(ship.side)] },
    picture(ship),
    h("div", { class: "stack grow" },
      hull[1] > 0 && gauge("Hull", ...hull, { sections: ship.sections }),
      hasNerve && gauge("Disposition", ...disposition,
        { pips: true, half: ship.save_line, note: shaken && "below half", kind: { hurt: shaken } })));
}

function shipPanel(battle, { squadron, target, bonus, crew, hit, crews }) {
  const [own, enemy] = [battle.squadrons[squadron], battle.squadrons[target]];
  const stores = ({ count, left, bank }, ...more) =>
    [count > 1 && `${left} of ${count} left`, bank > 0 && `${bank} banked`, ...more].filter(Boolean).join(" · ");
  const note = stores(own, bonus > 0 && counted(bonus, "bonus die", "bonus dice"));
  return [
    panel({ label: own.name, note, class: "condition" },
      condition(own, crews),
      hit && h("small", { class: "hurt" }, hit.words),
      crew.length > 0 && h("ul", { class: "roster" }, crew.map(({ who, post, yours, out }) =>
        h("li", { class: { yours, out } },
          h("b", { class: "shortened" }, who), h("small", { class: "shortened" }, out || post))))),
    enemy?.on_map && panel({ label: enemy.name, note: stores(enemy), class: ["condition", sideClass(enemy.side)] },
      condition(enemy, crews)),
  ];
}

function postPanel({ seat, title, name, skills }) {
  return skills.length > 0 && panel({ label: title, note: `You play ${name}.`, key: seat },
    h("ul", { class: "split skills" }, skills.map(({ roll, title: words, dice }) =>
      h("li", null,
        h("span", { class: "row" }, icon(roll), h("span", { class: "key" }, dice)),
        h("small", null, words)))));
}
