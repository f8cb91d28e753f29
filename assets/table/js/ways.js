// Where a person who has joined may go.

/** The pages of their seats that have something to show, the most pressing first. */
export function seatPages(state) {
  return [state.plot && "plot", state.asks.length && "ask", state.console && "station"].filter(Boolean);
}

/** The first is the one that the battle calls for. */
export function pagesOpenTo(state) {
  const { room, battle, you } = state;
  const always = you.host ? ["watch", "host"] : ["watch"];
  if (!room.started) return [you.host && !you.seats.length ? "host" : "lobby", "lobby", ...always];
  if (battle.outcome) return ["ending", ...(you.master ? ["master"] : []), ...always];
  return [...(you.master ? ["master"] : []), ...seatPages(state), ...always];
}
