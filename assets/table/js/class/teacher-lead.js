// Moving the lesson on: for the teacher, and for the student who leads a class that has none.

import { h } from "../dom.js";
import { button } from "../parts/kit.js";

const ASIDES = {
  back: ["back", "Back"], again: ["undo", "Vote again"], solve: ["flag", "Solution"], skip: ["next", "Skip"],
};

export function teach(app, what) {
  return app.send("teach", { do: what });
}

/** All that may be done but "next". */
export function asides(app, { may }) {
  return Object.entries(ASIDES).map(([what, [icon, words]]) =>
    may.includes(what) && button({ key: what, icon, onclick: () => teach(app, what) }, words));
}

export function leadBar(app) {
  const { lead, room, step } = app.state;
  if (!lead || app.page === "join" || room.stage === "over") return null;
  const asking = step?.phase === "asking";
  return h("section", { class: "lead-bar", "aria-label": "You lead the lesson" },
    h("p", null,
      h("b", null, "You lead"),
      h("small", null, asking ? `${step.answered} of ${room.expected} answered` : "No teacher is here")),
    asides(app, { may: lead.may.filter((what) => what !== "back") }),
    lead.may.includes("next") && button({ class: "onward", onclick: () => teach(app, "next") }, lead.next));
}
