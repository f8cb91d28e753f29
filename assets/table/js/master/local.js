// What only the game master's phone knows: the sheet that is open, and the changes that are on their way.

import { h } from "../dom.js";
import { sheet } from "../parts/kit.js";

export function localOf(app) {
  return (app.local.master ??= { open: null, unfolded: false, sent: new Map() });
}

/** `open` has the sheet's `kind`, and whatever else that sheet keeps. */
export function openSheet(app, open) {
  localOf(app).open = open;
  app.redraw();
}

/** It covers the page's notices, so it repeats a refusal. */
export function masterSheet(app, label, ...children) {
  const { kind } = localOf(app).open;
  const onclose = () => localOf(app).open?.kind === kind && openSheet(app, null);
  return sheet({ key: kind, class: "master-sheet", label, onclose },
    app.notice && h("p", { class: "hurt", role: "alert" }, app.notice),
    children);
}

const figureOf = ({ what, unit, member = null }) => `${what} ${unit} ${member}`;

/** The value last tapped for, until the host has answered, so that quick taps count on from one another. */
export function shownValue(app, figure, value) {
  return localOf(app).sent.get(figureOf(figure))?.value ?? value;
}

/** The host makes one change of a run of them. */
export async function setFigure(app, figure, value) {
  const { sent } = localOf(app);
  const change = { ...figure, value };
  sent.set(figureOf(figure), change);
  app.redraw();
  await app.send("change", { change }, { again: true });
  if (sent.get(figureOf(figure)) === change) sent.delete(figureOf(figure));
  app.redraw();
}
