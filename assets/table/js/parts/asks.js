// Any ask, as a panel that answers it.

import { answer, enter, entriesFor, leaveToTheGame } from "../answers.js";
import { h } from "../dom.js";
import { play } from "../sound.js";
import { counted, sideClass } from "../state.js";
import { dice } from "./dice.js";
import { button, panel, primary, stepper } from "./kit.js";
import { poolSources, poolTotal } from "./pool.js";
import { numbersForm, realDiceButton, realDiceSheet } from "./real.js";
import { counting, speaking } from "./speech.js";

const ONE_NUMBER = new Set(["shot", "defence", "lot", "death"]);
const POOLS = new Set(["order", "save"]);
const THROW_BUZZ = [20, 40, 20, 40, 30];
const MOST_BANKED_DRAWN = 14;

export const isNumber = (ask) => ONE_NUMBER.has(ask.kind);

function whose(ask) {
  return ask.yours ? "Your" : `${ask.who}’s`;
}

function roll(app, asks) {
  play("dice");
  app.buzz(THROW_BUZZ);
  leaveToTheGame(app, asks);
}

function rolling(app, ask) {
  return {
    label: `${whose(ask)} pool`,
    note: ask.pool.rule,
    body: [poolSources(ask.pool), realDiceSheet(app, ask)],
    buttons: [
      h("div", { class: "glow" }, primary({ class: "roll", icon: "d10", onclick: () => roll(app, [ask]) }, "Roll")),
      realDiceButton(app, ask),
    ],
  };
}

function banking(app, ask) {
  const { spent = ask.plotted } = entriesFor(app, ask);
  const onchange = (value) => enter(app, ask, { spent: value });
  const most = ask.spends.length - 1;
  const bank = Array.from({ length: most }, (_, place) => ({ kind: place < spent ? "bank" : "bank unspent" }));
  return {
    label: "Banked dice",
    note: ask.advice,
    body: [
      most <= MOST_BANKED_DRAWN && h("div", { class: "tray" }, dice(bank, { label: `${spent} of ${most} spent` })),
      stepper({ label: "Spend now", note: "The rest are kept.", name: "banked dice", value: spent, max: most,
        onchange }),
      most > 2 && h("div", { class: "split" },
        button({ onclick: () => onchange(0) }, "None"), button({ onclick: () => onchange(most) }, `All ${most}`)),
      poolTotal(`${ask.pool.total} + ${spent} banked`, ask.spends[spent]),
    ],
    buttons: primary({ onclick: () => answer(app, ask, spent) },
      spent ? `Spend ${counted(spent, "die", "dice")}` : "Spend none"),
  };
}

/** Without `onchoose` they only show what is to come. */
export function moveButtons({ moves, plotted }, onchoose) {
  return h("div", { class: "split steering" }, moves.map(({ move, leads }) =>
    button({ class: { plotted: move === plotted }, icon: move, note: leads, disabled: !onchoose,
      onclick: () => onchoose(move) }, move)));
}

function steering(app, ask) {
  const asPlotted = button({ onclick: () => answer(app, ask, null) }, "Move as plotted");
  return {
    label: `${whose(ask)} move`,
    note: ask.steering?.asked,
    buttons: [
      ask.steering && moveButtons(ask.steering, (move) => answer(app, ask, move)),
      !ask.steering?.plotted && asPlotted,
    ],
  };
}

function ruling(app, ask) {
  const choice = ({ answer: value, title, note }) =>
    button({ class: { hurt: value === true }, note, onclick: () => answer(app, ask, value) }, title);
  return {
    label: ask.heading,
    note: ["NPC", ask.post].filter(Boolean).join(" · "),
    body: h("p", null, ask.words),
    buttons: h("div", { class: "split tall rulings" }, ask.rulings.map(choice)),
  };
}

const FORMS = { words: speaking, details: counting, bank: banking, order: rolling, save: rolling, move: steering,
  wound: ruling };

/** Its `label`, `note`, `body` and `buttons`. An ask for one number has none: see `numbersForm`. */
export function formOf(app, ask) {
  return FORMS[ask.kind](app, ask);
}

function numbersPanel(app, asks) {
  const { label, note, body, buttons } = numbersForm(app, asks);
  return panel({ label, note, now: true, key: "numbers" }, body, buttons);
}

function askPanel(app, ask) {
  if (!ask.title) return null;
  const { label, note, body, buttons } = formOf(app, ask);
  const order = `${whose(ask)} ${ask.title}`;
  const heading = { order, save: ask.title }[ask.kind] ?? label;
  const about = [ask.ship, ask.kind === "bank" ? order : ask.post].filter(Boolean).join(" · ");
  return panel({ label: heading, note, now: true, class: ["ask", sideClass(ask.side)], key: ask.id },
    ask.kind !== "wound" && h("small", null, about),
    body,
    h("div", { class: POOLS.has(ask.kind) ? "split" : "stack" }, buttons));
}

/** For someone who has several pools to roll. */
export function rollAllButton(app, asks) {
  const pools = asks.filter((ask) => POOLS.has(ask.kind));
  return pools.length > 1 && button({ key: "all", onclick: () => roll(app, pools) }, `Roll all ${pools.length}`);
}

export function askPanels(app, asks) {
  const numbers = asks.filter(isNumber);
  return [
    rollAllButton(app, asks),
    asks.filter((ask) => !isNumber(ask)).map((ask) => askPanel(app, ask)),
    numbers.length > 0 && numbersPanel(app, numbers),
  ];
}
