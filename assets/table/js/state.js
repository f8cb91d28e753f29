// Finding things in a state.

export const MASTER = "master";

export function ownWait({ room, you }) {
  return room.waits.find((wait) => wait.person === you.id);
}

/** The seats on a side that a person holds: by default, this phone's. */
export function seatsOf({ room, you }, person = you) {
  return room.seats.filter((seat) => person.seats.includes(seat.id));
}

export function holderOf({ room }, seatId) {
  return room.people.find((person) => person.seats.includes(seatId));
}

/** Such as "Helm", "3 seats" or "Watching". */
export function roleOf(state, person = state.you) {
  const seats = seatsOf(state, person);
  if (person.seats.includes(MASTER)) return "Game master";
  if (seats.length > 1) return `${seats.length} seats`;
  return seats[0]?.title ?? "Watching";
}

/** The name of a person's ship or squadron, or of their side if they have several. */
export function berthOf(state, person = state.you) {
  const seats = seatsOf(state, person);
  if (!seats.length) return "";
  const { squadrons, sides } = state.battle;
  if (seats.some((seat) => seat.side !== seats[0].side)) return "both sides";
  const together = seats.every((seat) => seat.squadron === seats[0].squadron);
  return (together ? squadrons[seats[0].squadron] : sides[seats[0].side]).name;
}

/** The class that gives `--side` a side's colour. */
export function sideClass(side) {
  return side === null || side === undefined ? null : `side-${side}`;
}

/** Such as "1 die" and "3 dice". */
export function counted(number, one, many = `${one}s`) {
  return `${number} ${number === 1 ? one : many}`;
}

export function seatIcon(seat) {
  return seat.plots ? "captain" : seat.best_at;
}

/** The squadron that stands for a side: the person's own, or else its first that is still in the fight. */
export function flagshipOf(state, side) {
  const own = seatsOf(state).find((seat) => seat.side === side);
  const all = state.battle.squadrons.filter((each) => each.side === side);
  return own ? state.battle.squadrons[own.squadron] : (all.find((each) => each.on_map) ?? all[0]);
}
