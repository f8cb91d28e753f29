// The line to the host. It mends itself, and delivers each act once, in order. docs/protocol.md has the messages.

import { recall, remember, THIS_TAB, tokenName } from "./storage.js";

const PROTOCOL = 1;
const PING_EVERY = 2500;
const DEAD_AFTER = 7000;
const DEAD_AFTER_WAKING = 1500;
const RETRY_AFTER = [250, 500, 1000, 2000, 4000];
const SECOND = 1000;
const MOST_A_SECOND = 14; // The host allows 20, and a network can bunch them up.
const MOST_QUEUED = 30;
const HIDDEN = "#host";
const ENDED_BY = { 4001: "elsewhere", 4002: "shut_out", 4003: "closed" };

export class Socket {
  /** "connecting", "open", "cut_off", or a value of ENDED_BY. */
  status = "connecting";
  /** Why the host shut this phone out, if it said. */
  reason = "";

  #listener;
  #line = null;
  #acts = [];
  #lastId = 0;
  #sentAt = [];
  #failures = 0;
  #clockAhead = 0;
  #timers = {};

  /** The listener has `onState(state)`, `onStatus()` and `onRefusal(words)`. */
  constructor(listener) {
    this.#listener = listener;
    const [, code, page] = location.pathname.split("/");
    this.code = code;
    const hidden = location.hash === HIDDEN ? recall(`host.${code}`, THIS_TAB) : "";
    this.hostToken = page.startsWith("host-") ? page.slice("host-".length) : hidden;
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    for (const name of ["online", "pageshow"]) addEventListener(name, () => this.#wake());
    setInterval(() => this.#ping(DEAD_AFTER), PING_EVERY);
    this.connect();
  }

  /** The table's clock, in seconds. */
  get clock() {
    return Date.now() / SECOND + this.#clockAhead;
  }

  /** From the address bar, which a projector would show. This tab alone keeps it, so that it can be reloaded. */
  hideHostToken() {
    remember(`host.${this.code}`, this.hostToken, THIS_TAB);
    history.replaceState(history.state, "", `./${HIDDEN}`);
  }

  get ended() {
    return Object.values(ENDED_BY).includes(this.status);
  }

  /**
   * Resolves to whether the host did it. An act that is on its way already is not sent twice, unless `again`.
   * If it is refused, `onRefusal` is given the words in place of the listener.
   */
  send(message, { again = false, onRefusal = null } = {}) {
    const text = JSON.stringify(message);
    const same = !again && this.#acts.find((act) => act.text === text);
    if (same) return same.outcome;
    if (this.ended || this.#acts.length >= MOST_QUEUED) return Promise.resolve(false);
    const act = { message, text, onRefusal };
    act.outcome = new Promise((resolve) => (act.resolve = resolve));
    this.#acts.push(act);
    this.#sendNext();
    return act.outcome;
  }

  connect() {
    this.#hangUp();
    const line = new WebSocket(`${location.origin.replace("http", "ws")}/${this.code}/socket`);
    const token = this.hostToken || recall(tokenName(this.code));
    line.onopen = () => this.#write({ type: "hello", protocol: PROTOCOL, token });
    line.onmessage = (event) => this.#read(JSON.parse(event.data));
    line.onclose = (event) => this.#lost(event.code);
    this.#line = line;
    this.reason = "";
    this.#after("dead", DEAD_AFTER, () => this.#lost());
  }

  #hangUp() {
    for (const name of Object.keys(this.#timers)) this.#cancel(name);
    if (!this.#line) return;
    this.#line.onopen = this.#line.onmessage = this.#line.onclose = null;
    this.#line.close();
    this.#line = null;
  }

  #lost(code) {
    this.#hangUp();
    if (code in ENDED_BY) {
      for (const act of this.#acts.splice(0)) act.resolve(false);
      this.#become(ENDED_BY[code]);
    } else if (this.status !== "closed") {
      this.#after("retry", RETRY_AFTER[Math.min(this.#failures++, RETRY_AFTER.length - 1)], () => this.connect());
      this.#become("cut_off");
    }
  }

  /** A phone that has slept may hold a socket that only looks open. */
  #wake() {
    if (this.status === "open") {
      this.#cancel("dead");
      this.#ping(DEAD_AFTER_WAKING);
    } else if (this.status === "cut_off" || this.status === "closed") {
      this.#failures = 0;
      this.connect();
    }
  }

  #ping(patience) {
    if (this.status !== "open" || this.#timers.dead || this.#wait() > 0) return;
    this.#write({ type: "ping" });
    this.#after("dead", patience, () => this.#lost());
  }

  #read(message) {
    this.#cancel("dead");
    if (message.type === "welcome") this.#welcome(message);
    else if (message.type === "state") this.#listener.onState(message);
    else if (message.type === "done") this.#settle(message.id, true);
    else if (message.type === "refused") this.#refused(message);
  }

  #welcome({ token, last_id: lastId, clock }) {
    if (!this.hostToken) remember(tokenName(this.code), token);
    this.#lastId = Math.max(this.#lastId, lastId);
    this.#clockAhead = clock - Date.now() / SECOND;
    this.#failures = 0;
    this.#become("open");
    this.#sendNext();
  }

  #refused({ id, why, words }) {
    const [act] = this.#acts;
    if ((why === "shut_out" && id === null) || this.status !== "open") {
      this.reason = words; // The host is about to close the socket.
      return;
    }
    const arrivedBefore = why === "repeated" && act?.tries > 1;
    if (!arrivedBefore) (act?.onRefusal ?? this.#listener.onRefusal)(words);
    this.#settle(id ?? act?.id, arrivedBefore);
  }

  #settle(id, done) {
    if (id === undefined || this.#acts[0]?.id !== id) return;
    this.#acts.shift().resolve(done);
    this.#sendNext();
  }

  /** One act is on the wire at a time. If its socket drops, it goes again on the next, with the same id. */
  #sendNext() {
    const [act] = this.#acts;
    if (!act || this.status !== "open" || act.line === this.#line) return;
    const wait = this.#wait();
    if (wait > 0) return this.#after("pace", wait, () => this.#sendNext());
    act.id ??= ++this.#lastId;
    act.tries = (act.tries ?? 0) + 1;
    act.line = this.#line;
    this.#write({ ...act.message, id: act.id });
  }

  /** The milliseconds until another message may go. */
  #wait() {
    return this.#sentAt.length < MOST_A_SECOND ? 0 : this.#sentAt[0] + SECOND - performance.now();
  }

  /** A line that is closing takes nothing. An act goes again on the next. */
  #write(message) {
    if (this.#line.readyState !== WebSocket.OPEN) return;
    this.#sentAt = [...this.#sentAt, performance.now()].slice(-MOST_A_SECOND);
    this.#line.send(JSON.stringify(message));
  }

  #become(status) {
    this.status = status;
    this.#listener.onStatus();
  }

  #after(name, delay, then) {
    this.#cancel(name);
    this.#timers[name] = setTimeout(() => {
      this.#cancel(name);
      then();
    }, delay);
  }

  #cancel(name) {
    clearTimeout(this.#timers[name]);
    delete this.#timers[name];
  }
}
