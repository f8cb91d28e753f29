// Who is in the class and who has answered, though never what. It locks the class, and removes a student.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";
import { button, panel, sheet } from "../parts/kit.js";

export function register(app, change) {
  const { room, step, teacher: { students } } = app.state;
  const awaited = step?.phase === "asking" || step?.phase === "rolling";
  const pupil = ({ id, called, present, answered }) => {
    const done = awaited && answered;
    const marks = [done && "answered", !present && "away"].filter(Boolean);
    return h("li", { key: id }, h("button", {
      type: "button", class: marks, "aria-label": [called, ...marks].join(", "), "aria-haspopup": "dialog",
      onclick: () => change({ removing: id }),
    }, done && icon("tick"), h("bdi", { class: "shortened" }, called)));
  };
  const away = students.filter(({ present }) => !present).length;
  const note = [h("b", { class: "key" }, students.length), " joined", away > 0 && ` · ${away} away`];
  const onclick = () => app.send("lock", { locked: !room.locked });
  return panel({ label: "Aboard", note, class: "register" },
    students.length ? h("ul", null, students.map(pupil)) : h("p", { class: "nobody" }, "Nobody has joined yet."),
    h("div", { class: "spread" },
      h("small", null, students.length ? "Choose a name to remove it." : "Latecomers can join at any step."),
      button({ class: "line", icon: "lock", pressed: room.locked, onclick }, "Lock the class")));
}

export function removal(app, { id, called }, onclose) {
  const remove = { class: "seat removal", icon: "cross", onclick: () => app.send("remove", { person: id }) };
  return sheet({ label: "Remove a student", onclose },
    h("h3", null, h("bdi", null, called)),
    h("p", { class: "muted" }, "Their answers and rolls go too. They can join again, unless the class is locked."),
    button(remove, "Remove from the class"));
}
