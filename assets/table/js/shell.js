// What a table's console and a class's phone share: the host's last state, and the page that is drawn for it.

import { patch } from "./dom.js";
import { splash } from "./parts/notices.js";
import { buzz, say, shieldFromSecondTap } from "./senses.js";
import { Socket } from "./socket.js";

const NOTICE_LASTS = 7000;

/**
 * - `pages`: by name, each with a `render(app)`. `pageOf(app)` names the one to show, under `overlays(app)`.
 * - `line`: for each status of the socket, its `title`, `words` and any `remedy`.
 * - `timeless`: the types of message that belong to no moment.
 * - `onState(state)`: it sets `app.state`, and redraws.
 */
export function newApp({ pages, pageOf, overlays, line, timeless, onState }) {
  const root = document.getElementById("app");
  let noticeTimer;

  const app = {
    state: null,
    /** What is only on this phone. Each page keeps its own under its name. */
    local: {},
    /** The name of the page that is showing. */
    page: "",
    /** The page that the person has turned to, if it is not the one that the state calls for. */
    view: null,
    menuOpen: false,
    notice: "",
    line,
    buzz,
    say,

    /** Resolves to whether it was done. The options are those of `Socket.send`. */
    send(type, fields = {}, options = {}) {
      shieldFromSecondTap();
      if (app.notice) app.notify("");
      const moment = timeless.has(type) ? {} : { moment: app.state.moment };
      return app.socket.send({ type, ...moment, ...fields }, options);
    },

    go(view) {
      Object.assign(app, { view, menuOpen: false });
      app.redraw();
    },

    notify(words) {
      app.notice = words;
      clearTimeout(noticeTimer);
      if (words) noticeTimer = setTimeout(() => app.notify(""), NOTICE_LASTS);
      app.redraw();
    },

    redraw() {
      const [before, main] = [app.page, root.querySelector("main")];
      app.page = app.state ? pageOf(app) : "";
      document.body.dataset.page = app.page;
      document.body.dataset.status = app.socket.status;
      patch(root, app.state ? [pages[app.page].render(app), overlays(app)] : splash(app));
      if (before && (app.page !== before || !main.isConnected)) {
        if (before === "join") delete app.local.join;
        scrollTo(0, 0);
        if (document.activeElement === document.body) root.querySelector("h1")?.focus({ preventScroll: true });
      }
    },
  };

  app.socket = new Socket({ onState, onStatus: app.redraw, onRefusal: app.notify });
  return app;
}
