// Joining the class, and changing one's name.

import { h } from "../dom.js";
import { button, dock, panel, primary } from "../parts/kit.js";
import { page } from "./page.js";
import { faceOff } from "./pictures.js";

const WHO_SEES = "Your name goes to the teacher’s computer, with your answers, and to the lobby on the projector. " +
  "It goes to no other phone.";

export function render(app) {
  const { you, room, lesson } = app.state;
  const form = (app.local.join ??= { name: you.name, fault: "" });
  const change = (changes) => {
    Object.assign(form, changes);
    app.redraw();
  };
  const onsubmit = async (event) => {
    event.preventDefault();
    if (await app.send("enrol", { name: form.name }, { onRefusal: (fault) => change({ fault }) })) app.go(null);
  };
  const sub = room.step ? `The class is on step ${room.step}` : "A lesson in class";
  return page(app, { title: "Rangeband", sub, corner: room.code },
    h("section", { class: "cover" }, faceOff(app.state, "grand"), h("h2", null, lesson.title)),
    h("form", { class: "stack", onsubmit },
      panel({ now: true },
        h("div", { class: "heading" },
          h("label", { class: "label", for: "name" }, "Your name"), h("small", null, "You can leave it out.")),
        h("input", {
          id: "name", value: form.name, maxlength: room.name_length, dir: "auto", autocomplete: "nickname",
          autocapitalize: "words", spellcheck: "false", enterkeyhint: "go", placeholder: "What they call you",
          "aria-describedby": "fault who-sees", "aria-invalid": Boolean(form.fault),
          oninput: (event) => change({ name: event.target.value, fault: "" }),
        }),
        h("p", { id: "fault", class: "refused", role: "alert" }, form.fault),
        h("small", { id: "who-sees" }, WHO_SEES)),
      dock(
        primary({ type: "submit" }, callOf(you, form.name.trim())),
        you.joined && button({ onclick: () => app.go(null) }, "Back to the lesson"))));
}

function callOf(you, name) {
  if (you.joined) return name ? "Save the name" : "Go without a name";
  return name ? "Join the class" : "Join without a name";
}
