// The votes are in, and the answer is still kept back.

import { h } from "../dom.js";
import { page, reminder, standBy } from "./page.js";
import { setting } from "./pictures.js";
import { ownAnswer, tally } from "./tally.js";
import { lateness } from "./voting.js";

export function render(app) {
  const { step, yours: { vote } } = app.state;
  return page(app, {},
    h("section", { class: "cover" },
      setting(app.state, { class: "grand", picks: vote?.picks }),
      reminder(step),
      h("h2", { class: "label" }, vote ? "You said" : "The votes are in"),
      vote ? ownAnswer(vote) : h("p", null, "You gave no answer to this one."),
      lateness(app)),
    tally(app.state),
    standBy(step.ballot.length ? "The top vote is played on the big screen." : "Who is right? Wait for the reveal."));
}
