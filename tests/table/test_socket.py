"""The page's socket, against a stand-in for the host, on a clock that the test turns."""

from tests.table.guests import new_table

STAND_IN = """async () => {
  Object.assign(window, { lines: [], told: [], outcomes: [] });
  window.WebSocket = class {
    sent = [];
    constructor() { lines.push(this); }
    send(text) { this.sent.push(JSON.parse(text)); }
    close() {}
  };
  Object.defineProperty(window, "localStorage", { get() { throw new Error("Storage is forbidden."); } });
  window.hear = (message) => lines.at(-1).onmessage({ data: JSON.stringify(message) });
  window.welcome = (lastId) => {
    lines.at(-1).onopen();
    hear({ type: "welcome", token: "mine", last_id: lastId, clock: 0 });
  };
  const { Socket } = await import("./js/socket.js");
  window.socket = new Socket({ onState() {}, onStatus() {}, onRefusal: (words) => told.push(words) });
  window.act = (message) => void socket.send(message).then((done) => outcomes.push(done));
}"""


def test_it_delivers_each_act_once_through_drops_and_floods(party):
    page = party.phone().page
    page.goto(f"{party.serve(new_table()).url}index.html")
    page.clock.install(time=0)
    page.clock.pause_at(10)
    page.evaluate(STAND_IN)
    run, wait = page.evaluate, page.clock.run_for

    run("welcome(4); act({type: 'start'}); act({type: 'start'})")
    assert run("lines[0].sent.slice(1)") == [{"type": "start", "id": 5}]

    wait(9_600)
    assert run("[socket.status, lines[0].sent.at(-1)]") == ["cut_off", {"type": "ping"}]
    wait(200)
    run("welcome(5)")
    assert run("lines[1].sent") == [{"type": "hello", "protocol": 1, "token": "mine"}, {"type": "start", "id": 5}]
    run("hear({type: 'refused', id: 5, why: 'repeated', words: 'Read already.'})")
    run("act({type: 'free'}); hear({type: 'refused', id: 6, why: 'stale', words: 'Too late.'})")
    assert run("[outcomes, told]") == [[True, True, False], ["Too late."]]

    run("""const line = lines.at(-1), send = line.send.bind(line);
        line.send = (text) => { send(text); queueMicrotask(() => hear({type: "done", id: JSON.parse(text).id})); };
        for (let timer = 0; timer < 25; timer++) act({type: "options", timer});""")
    assert run("lines[1].sent.length") <= 20
    wait(2_000)
    assert run("lines[1].sent.filter((each) => each.type === 'options').map((each) => each.timer)") == list(range(25))

    tries = []
    for _ in range(4):
        run("lines.at(-1).onclose?.({code: 1006})")
        wait(600)
        tries.append(run("lines.length"))
    assert tries == [3, 4, 4, 5]
    run("lines.at(-1).onclose({code: 1006}); dispatchEvent(new Event('online'))")
    assert run("lines.length") == 6

    run("welcome(40); lines.at(-1).onclose({code: 4001}); document.dispatchEvent(new Event('visibilitychange'))")
    wait(10_000)
    assert run("[socket.status, lines.length]") == ["elsewhere", 6]
