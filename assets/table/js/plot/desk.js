// What the parts of the plotter's page share: the open draft, the chosen order, and ways to change them.

export class Desk {
  constructor(app) {
    const { plot, battle, moment } = app.state;
    if (app.local.plot?.moment !== moment) app.local.plot = { moment, places: {}, wanted: {}, sheet: null };
    Object.assign(this, { app, plot, battle, local: app.local.plot });
    this.own = battle.squadrons[plot.squadron];
    this.place = Math.min(this.local.places[plot.squadron] ?? 0, plot.cards.length - 1);
    this.card = plot.cards[this.place] ?? null;
    /** The squadrons whose scripts could be this one's. */
    this.friends = plot.squadrons.filter(({ id }) => id !== plot.squadron && battle.squadrons[id].side === this.own.side);
  }

  choose(place) {
    this.local.places[this.plot.squadron] = place;
    this.app.redraw();
  }

  /** Open the sheet of that name or, with null, close it. */
  show(sheet) {
    this.local.sheet = sheet;
    this.app.redraw();
  }

  send(fields) {
    return this.app.send("plot", { squadron: this.plot.squadron, ...fields }, { again: true });
  }

  change(fields, place = this.place) {
    return this.send({ order: { place, ...fields } });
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

  /** The nearest order to the chosen one that has this part: itself, then those before it, then those after. */
  nearestWith(part) {
    const places = this.plot.cards.map((_, place) => place);
    const outward = [...places.slice(0, this.place + 1).reverse(), ...places.slice(this.place + 1)];
    return outward.find((place) => this.plot.cards[place][part]) ?? null;
  }
}
