// Sending a vote, and saying truly what has become of it.

import { h } from "../dom.js";
import { icon } from "../parts/icons.js";

/** What the student has entered towards this vote. `sending` is what the host has yet to take. */
export function draftOf(app) {
  const { moment } = app.state;
  if (app.local.draft?.moment !== moment) app.local.draft = { moment, sending: null, fault: "" };
  return app.local.draft;
}

export function enter(app, entries) {
  Object.assign(draftOf(app), entries, { fault: "" });
  app.redraw();
}

/** One vote is on its way at a time. However often they change their mind meanwhile, only the last follows it. */
export async function cast(app, fields) {
  const draft = draftOf(app);
  const [busy, name] = [draft.sending, voteName(app.state)];
  enter(app, { sending: fields });
  if (busy) return;
  const onRefusal = (words) => {
    if (app.state.moment === draft.moment) draft.fault = words;
    else app.local.late = { name, words };
    if (voteName(app.state) !== name) app.notify(words);
  };
  for (let sent = null; sent !== draft.sending; ) {
    sent = draft.sending;
    draft.fault = "";
    await app.send("vote", { moment: draft.moment, ...sent }, { onRefusal });
  }
  draft.sending = null;
  app.redraw();
}

function voteName({ room, step }) {
  return `${room.step}.${step?.vote}`;
}

/** The host's words, if a vote on this question came too late. */
export function lateness(app) {
  const { late } = app.local;
  return late?.name === voteName(app.state) && h("p", { class: "refused", role: "alert" }, late.words);
}

/** With `changed`, what the page shows is not what was sent. */
export function receipt(app, { changed = false } = {}) {
  const [look, symbol, words] = standing(app, changed);
  return h("p", { class: ["receipt", look], role: "status" }, symbol && icon(symbol), h("span", null, words));
}

function standing(app, changed) {
  const { vote } = app.state.yours;
  if (draftOf(app).sending) {
    if (app.socket.status === "open") return ["sending", "timer", "Sending…"];
    return ["unsent", "warning", "Not sent yet. It goes when the line is back."];
  }
  if (!vote) return [null, null, "Only your teacher can see what you answer."];
  if (changed) return ["unsent", "warning", `This change is not sent. The teacher has: ${vote.words}`];
  return ["received", "tick", [h("b", null, "Your answer is in. "), "You can still change it."]];
}
