// The name and seats that a person has picked, but not yet taken. The host has the last word on them.

import { holderOf, MASTER } from "../state.js";
import { recall } from "../storage.js";

export const WATCH = "watch";

export class Choice {
  #app;
  #kept;

  constructor(app) {
    const { you, room } = app.state;
    const seats = you.wants_master ? [MASTER, ...you.seats] : you.seats;
    this.#app = app;
    this.#kept = app.local.join ??= {
      name: you.name || recall("name"),
      ids: you.name && !seats.length && !you.host ? [WATCH] : seats,
      several: seats.length > 1 || you.master,
      sideShown: you.side ?? you.open_sides[0] ?? 0,
      unfolded: null,
    };
    Object.assign(this, this.#kept);
    const exists = (id) => id === MASTER || id === WATCH || room.seats.some((seat) => seat.id === id);
    const lost = this.ids.map((id) => this.rivalFor(id)).find(Boolean);
    this.loss = lost ? `${lost.name} has just taken that seat. Choose another.` : "";
    this.ids = this.ids.filter((id) => exists(id) && !this.rivalFor(id));
    this.seats = room.seats.filter((seat) => this.ids.includes(seat.id));
    this.side = this.seats[0]?.side ?? null;
  }

  /** Whoever else has the seat. */
  rivalFor(id) {
    const holder = holderOf(this.#app.state, id);
    return holder?.id === this.#app.state.you.id ? undefined : holder;
  }

  isOpen(seat) {
    return !this.rivalFor(seat.id) && this.#app.state.you.open_sides.includes(seat.side);
  }

  hasAll(seats) {
    return seats.length > 0 && seats.every((seat) => this.ids.includes(seat.id));
  }

  tap(id) {
    if (!this.several || id === WATCH) this.#keep({ ids: [id] });
    else if (this.ids.includes(id)) this.#keep({ ids: this.ids.filter((each) => each !== id) });
    else this.#add([id]);
  }

  /** All of these, or none if all are chosen already. */
  tapAll(seats) {
    const ids = seats.map((seat) => seat.id);
    if (this.hasAll(seats)) this.#keep({ ids: this.ids.filter((id) => !ids.includes(id)) });
    else this.#add(ids);
  }

  /** A seat on the other side takes the place of those chosen, but for a game master. */
  #add(ids) {
    const { room, you } = this.#app.state;
    const side = room.seats.find((seat) => seat.id === ids[0])?.side;
    const master = (you.master || you.host) && this.ids.includes(MASTER);
    const across = this.seats.filter((seat) => !master && side !== undefined && seat.side !== side);
    const dropped = [WATCH, ...ids, ...across.map((seat) => seat.id)];
    this.#keep({ several: true, ids: [...this.ids.filter((id) => !dropped.includes(id)), ...ids] });
  }

  toggleSeveral = () => this.#keep({ several: !this.several, ids: this.several ? this.ids.slice(0, 1) : this.ids });
  rename = (name) => this.#keep({ name });
  showSide = (sideShown) => this.#keep({ sideShown });
  unfold = (squadron) => this.#keep({ unfolded: this.unfolded === squadron ? null : squadron });

  #keep(changes) {
    Object.assign(this.#kept, changes);
    this.#app.redraw();
  }
}
