// A phone in a class: it holds the host's last state, and draws the page that the lesson has got to.

import { catchBack } from "../back.js";
import { newApp } from "../shell.js";
import * as ballot from "./ballot.js";
import * as choose from "./choose.js";
import * as counted from "./counted.js";
import * as end from "./end.js";
import * as join from "./join.js";
import * as number from "./number.js";
import { LINE, overlays } from "./overlays.js";
import * as played from "./played.js";
import * as reveal from "./reveal.js";
import * as rolling from "./rolling.js";
import { tell as tellNews } from "./telling.js";
import { lobby, tell, working } from "./waiting.js";

const LEAVING = "Go back again to leave. Your answers are kept for you.";
const TIMELESS = new Set(["enrol", "lock", "remove"]);
const pages = { ballot, choose, counted, end, join, lobby, number, played, reveal, rolling, tell, working };

function pageOf({ state: { you, room, step }, view }) {
  if (you.teacher) return "teacher";
  if (!you.joined || view === "join") return "join";
  if (room.stage !== "step") return room.stage === "lobby" ? "lobby" : "end";
  if (!step) return "working";
  if (step.kind === "tell") return "tell";
  if (step.phase === "asking") return step.ballot.length ? "ballot" : step.number ? "number" : "choose";
  if (step.phase === "revealed") return step.ballot.length ? "played" : "reveal";
  return step.phase;
}

async function onState(state) {
  // Only the teacher's phone fetches the teacher's page.
  if (state.you.teacher) pages.teacher = await import("./teacher.js");
  const before = app.state;
  if (before?.you.id !== state.you.id) app.local = {};
  if (state.room.stage === "lobby") app.local = { join: app.local.join }; // It may be another lesson's.
  app.state = state;
  app.redraw();
  tellNews(before, state);
}

const app = newApp({ pages, pageOf, overlays, line: LINE, timeless: TIMELESS, onState });
app.redraw();
catchBack(app, ({ you }) => you.joined && LEAVING);
