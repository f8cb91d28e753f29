// The pages that ask for nothing: the lobby, a step that is being worked out, and one that only tells.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { button, panel } from "../parts/kit.js";
import { counted } from "../state.js";
import { lengthOf, page, standBy } from "./page.js";
import { faceOff, setting } from "./pictures.js";

export const lobby = {
  render(app) {
    const { you, room, lesson } = app.state;
    const lights = Array.from({ length: room.students }, () => h("i"));
    return page(app, { corner: room.code, note: "the class’s code", sub: counted(lesson.steps, "step") },
      h("section", { class: "cover" },
        faceOff(app.state, "grand"),
        h("p", { class: "label" }, "You are in"),
        h("h2", null, h("bdi", null, you.called)),
        h("p", { class: "muted" }, lesson.description)),
      panel({ label: "Aboard", note: counted(room.students, "student") },
        h("div", { class: "lights", "aria-hidden": true }, lights)),
      button({ class: "line", icon: "edit", onclick: () => app.go("join") }, "Change your name"),
      standBy("The teacher will start the lesson."));
  },
};

export const working = {
  render: (app) => page(app, {},
    h("section", { class: "cover" },
      faceOff(app.state, "grand"),
      icon("d10", "busy"),
      h("h2", null, app.state.working.problem ? "One moment" : "Working it out"),
      h("p", { class: "muted" },
        app.state.working.problem || "The teacher’s computer is working out this step’s odds.")),
    standBy("This page changes by itself.")),
};

export const tell = {
  render(app) {
    const { heading, text, revealed } = app.state.step;
    return page(app, {},
      h("section", { class: "cover" }, setting(app.state, { class: "grand" })),
      panel({ label: heading, class: "question telling" },
        h("p", { class: ["words", lengthOf(text)] }, text),
        revealed.words && h("p", { class: "muted" }, revealed.words)),
      standBy("Nothing to answer. Watch the big screen."));
  },
};
