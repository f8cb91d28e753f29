// What was played in a challenge, and whether it met the goals.

import { h } from "../dom.js";
import { panel } from "../parts/kit.js";
import { goals } from "./ballot.js";
import { page, reminder, standBy } from "./page.js";
import { setting } from "./pictures.js";
import { banner } from "./reveal.js";
import { ownAnswer, tally } from "./tally.js";
import { lateness } from "./voting.js";

export function render(app) {
  const { step, yours: { vote, mark } } = app.state;
  const { played, words, hint, possible } = step.revealed;
  const worth = mark && h("p", null, mark.right ? "Your vote meets every goal." : "Your own vote falls short.");
  const [{ label }] = step.ballot;
  const note = played && !played.words.startsWith(label) && label;
  return page(app, {},
    banner(outcomeOf(played),
      vote ? h("p", { class: "muted" }, "You voted for ", h("b", null, vote.words)) : reminder(step),
      worth,
      mark?.why && h("p", { class: "muted" }, mark.why),
      played?.met === false && possible && !mark && h("p", null, "The class’s top vote falls short."),
      !possible && h("p", null, "Under these rules, no vote can meet every goal."),
      (words || hint) && h("p", { class: "why" }, words || hint),
      lateness(app)),
    played && panel({ label: played.by_vote ? "The class played" : "What meets it", note },
      app.state.scene.chart && setting(app.state, { picks: played.picks }),
      ownAnswer(played),
      goals(played.verdicts.length ? played.verdicts : step.goals)),
    tally(app.state),
    played?.met === false && possible && standBy("The teacher may call another vote."));
}

function outcomeOf(played) {
  if (!played) return { look: "neutral", symbol: "flag", title: "Nothing to play" };
  if (played.met === null) return { look: "neutral", symbol: "timer", title: "Playing it" };
  if (!played.by_vote) return { look: "neutral", symbol: "flag", title: "A solution" };
  if (played.met) return { look: "won", symbol: "tick", title: "Challenge met" };
  return { look: "missed", symbol: "flag", title: "Not there yet" };
}
