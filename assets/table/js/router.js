// Which page a state calls for.

import { holdsBack } from "./linger.js";
import * as ask from "./pages/ask.js";
import * as ending from "./pages/ending.js";
import * as help from "./pages/help.js";
import * as host from "./pages/host.js";
import * as join from "./pages/join.js";
import * as lobby from "./pages/lobby.js";
import * as master from "./pages/master.js";
import * as plot from "./pages/plot.js";
import * as station from "./pages/station.js";
import * as watch from "./pages/watch.js";
import { pagesOpenTo } from "./ways.js";

export const PAGES = { ask, ending, help, host, join, lobby, master, plot, station, watch };

export function pageOf(app) {
  const { state, view } = app;
  if (view === "help") return view;
  if (!state.you.name || view === "seats") return "join";
  const open = pagesOpenTo(state);
  const page = open.includes(view) ? view : open[0];
  return holdsBack(app, page) ? "station" : page;
}
