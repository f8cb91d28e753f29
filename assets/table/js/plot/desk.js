// What the parts of the plotter's page share: the open draft, the chosen order, and ways to change them.

import { h } from "../dom.js";
import { sheet } from "../parts/kit.js";

export class Desk {
  constructor(app) {
    const { plot, battle, moment } = app.state;
    if (app.local.plot?.moment !== moment) app.local.plot = { moment, places: {}, wanted: {}, sheet: null };
    Object.assign(this, { app, plot, battle, local: app.local.plot });
    this.own = battle.squadrons[plot.squadron];
    this.place = Math.min(this.local.places[plot.squadron] ?? 0, plot.cards.length - 1);
    this.card = plot.cards[this.place] ?? null;
    /** The squadrons whose scripts could be this one's. */
    const alongside = ({ id }) => id !== plot.squadron && battle.squadrons[id].side === this.own.side;
    this.friends = plot.squadrons.filter(alongside);
  }

  choose(place) {
    this.local.places[this.plot.squadron] = place;
    this.app.redraw();
  }

  /** The props of a button that opens the sheet of that name. */
  opens(name) {
    const onclick = () => {
      Object.assign(this.local, { sheet: name, typed: null });
      this.app.redraw();
    };
    return { type: "button", "aria-haspopup": "dialog", onclick };
  }

  sheet({ onclose: beforehand, class: look, ...props }, ...children) {
    const onclose = () => {
      beforehand?.();
      this.local.sheet = null;
      this.app.redraw();
    };
    return sheet({ ...props, key: this.local.sheet, class: ["plot-sheet", look], onclose }, children);
  }

  /** The browser then gives the focus back to the button that opened it. */
  closeSheet() {
    document.querySelector(".plot-sheet")?.close();
  }

  send(fields) {
    return this.app.send("plot", { squadron: this.plot.squadron, ...fields }, { again: true });
  }

  change(fields) {
    return this.send({ order: { place: this.place, ...fields } });
  }

  /**
   * A value that quick taps build on: `[value, set]`. It is the last one asked for until the host has answered, and
   * then the host's. `sending` sends it.
   */
  running(name, fromHost, sending) {
    const { wanted } = this.local;
    const key = `${this.plot.squadron} ${name}`;
    const set = async (value) => {
      const asked = (wanted[key] = { value });
      this.app.redraw();
      await sending(value);
      if (wanted[key] === asked) delete wanted[key];
      this.app.redraw();
    };
    return [wanted[key]?.value ?? fromHost, set];
  }

  /** The person who sits at a member's post, or else the member. */
  nameOf(member) {
    const { name, person } = this.plot.crew[member];
    return person ?? name;
  }

  titleOf(action) {
    return this.plot.actions.find((each) => each.action === action).title;
  }
}

/** Figures such as `["62%", "to move"]`, in a row. */
export function figures(odds) {
  return odds.map(([figure, what], index) => [index > 0 && " · ", h("span", null, h("b", null, figure), ` ${what}`)]);
}
