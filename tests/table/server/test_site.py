import asyncio
import mimetypes
import socket
import sys

import aiohttp
import pytest
from yarl import URL

from game.errors import UserError
from game.table.server import gate
from game.table.server.bounds import Bounds
from game.table.server.running import PAGES, Server
from tests.table.guests import new_table
from tests.table.lines import LOOPBACK

WRONG = [f"AA{first}{second}" for first in "ABCDEF" for second in "ABCDE"]


def test_without_the_code_there_is_only_the_page_that_asks_for_it(serve, network):
    server = serve(pictures={"ship.png": b"ship"}, free_guesses=1000)
    page = network.get(server.root)
    assert (page.status, b'name="code"' in page.body, server.table.code.encode() in page.body) == (200, True, False)
    files = [path.relative_to(PAGES).as_posix() for path in PAGES.rglob("*.*")]
    given = {name for name in files if network.get(server.root + name).status == 200}
    assert {"css/base.css", "css/code.css"} <= given
    assert {name for name in given if not name.startswith(("fonts/", "art/"))} == {"css/base.css", "css/code.css"}


@pytest.mark.parametrize("prefix", ["", "AAAA/"])
def test_nor_does_it_tell_what_exists(serve, network, prefix):
    server = serve(pictures={"ship.png": b"ship"}, free_guesses=1000, guess=0)
    names = "js/app.js", "js/none.js", "pictures/ship.png", "pictures/none.png", "socket", "console.html"
    answers = [network.get(server.root + prefix + name) for name in (*names, f"host-{server.table.host_token}")]
    assert len({(each.status, each.body) for each in answers}) == 1
    assert answers[0].status == (403 if prefix else 404)
    with pytest.raises(aiohttp.WSServerHandshakeError):
        network.open(server.root + prefix)


def test_the_code_works_in_any_letter_case(serve, network):
    server = serve()
    code, console = server.table.code, (PAGES / "console.html").read_bytes()
    for typed in (f"?code={code.lower()}", f"?code=+{code.title()}+", code, code.lower(), f"{code.lower()}/"):
        answer = network.get(server.root + typed)
        assert (answer.status, answer.headers["Location"]) == (302, f"/{code}/")
    assert network.get(server.url).body == network.get(server.host_url_at(LOOPBACK)).body == console
    assert network.join(f"{server.root}{code.lower()}/").state["room"]["code"] == code
    wrong = network.get(f"{server.root}?code=<b>é")
    assert (wrong.status, b'<body class="wrong">' in wrong.body, b"<b>" in wrong.body) == (403, True, False)


@pytest.mark.parametrize(
    "path", ["../pyproject.toml", "..%2f..%2fREADME.md", "/index.html", "css", "css/", "%00", "%ff"]
)
def test_no_path_leads_out_of_the_pages(serve, network, path):
    assert network.get(URL(serve().url + path, encoded=True)).status == 404


def test_every_answer_has_the_safe_headers(serve, network):
    server = serve()
    for url in (server.root, server.url, server.url + "none", server.url + "js/app.js", server.root + "AAAA/"):
        headers = network.get(url).headers
        policy = headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'; script-src 'self';")
        assert not any(each in policy for each in ("unsafe", "*", "data:"))
        assert (headers["Referrer-Policy"], headers["X-Content-Type-Options"]) == ("no-referrer", "nosniff")
    odd = network.get(server.root, headers={"Host": "a; script-src *"})
    assert "*" not in odd.headers["Content-Security-Policy"]


def test_files_have_their_types_and_are_compressed_or_kept(serve, network, monkeypatch):
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    server = serve(pictures={"a.png": b"first"})
    script = network.get(server.url + "js/app.js")
    assert (script.content_type, script.headers["Content-Encoding"]) == ("text/javascript", "gzip")
    assert script.body == network.get(script.url, headers={"Accept-Encoding": "identity"}).body
    assert network.get(script.url, headers={"If-None-Match": script.headers["ETag"]}).status == 304
    font = network.get(f"{server.url}fonts/{next(PAGES.glob('fonts/*.woff2')).name}")
    assert (font.content_type, "max-age" in font.headers["Cache-Control"]) == ("font/woff2", True)
    assert network.get(server.host_url_at(LOOPBACK)).headers["Cache-Control"] == "no-store"
    server.pictures = {"b.png": b"second"}
    old, new = (network.get(f"{server.url}pictures/{name}.png") for name in "ab")
    assert (old.status, new.body, new.content_type) == (404, b"second", "image/png")


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null", "http://[", ""])
def test_another_sites_page_cannot_open_the_socket(serve, network, origin):
    server = serve()
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        network.open(server.url, headers={"Origin": origin})
    assert network.join(server.url, origin=server.root.rstrip("/")).token


def test_guesses_wait_in_line_and_the_right_one_does_not_stand_out(monkeypatch):
    waits = []

    async def wait(seconds):
        waits.append(max(seconds, 0))

    async def guess(*guesses, address="guesser"):
        return await asyncio.gather(*(judge(address, each, "KTRW") for each in guesses))

    monkeypatch.setattr(gate, "asyncio", type("Stopped", (), {"sleep": wait}))
    monkeypatch.setattr(gate, "time", clock := type("Clock", (), {"monotonic": lambda: 100}))
    judge = gate.Gate(Bounds()).judge
    assert asyncio.run(guess(*WRONG[:10], "KTRW")) == ["wrong"] * 8 + ["slow"] * 3
    assert (asyncio.run(guess("KTRW", address="friend")), waits) == (["right"], [0, 0, 0, 1, 2, 3, 4, 5, 0])
    clock.monotonic = lambda: 101
    assert (asyncio.run(guess("KTRW")), waits[-1]) == (["right"], 5)
    assert asyncio.run(guess(*WRONG[10:12], "KTRW")) == ["wrong", "slow", "right"]
    assert set(asyncio.run(guess(*WRONG[:1] * 20, address="old page"))) == {"wrong"}
    assert (asyncio.run(guess("KTRW", address="old page")), waits[-2:]) == (["right"], [1, 0])


@pytest.mark.parametrize("path", ["?code={}", "{}/socket", "{code}/host-{}"])
def test_guesses_sent_at_once_are_turned_away_and_shut_nobody_out(serve, network, path):
    server = serve(guess=60, guesses_in_line=0)
    maya = network.join(server.url, "Maya")

    async def at_once():
        urls = [server.root + path.format(each, code=server.table.code) for each in WRONG]
        return await asyncio.gather(*map(network.fetch, urls))

    assert sorted(each.status for each in network.run(at_once())) == [403] * 3 + [429] * 27
    assert network.get(server.host_url_at(LOOPBACK)).status == 200
    assert network.join(server.url, token=maya.token).state["you"]["name"] == "Maya"
    if sys.platform == "linux":  # where loopback has more than one address
        assert network.get(server.url, source="127.0.0.2").status == 200


@pytest.mark.parametrize("sent", [b"", b"GET / HT", b"\x16\x03\x01 this is not HTTP\r\n\r\n"])
def test_a_connection_that_asks_for_nothing_is_closed_quietly(serve, capfd, caplog, sent):
    with socket.create_connection((LOOPBACK, serve(idle=0.01).port), timeout=20) as idler:
        idler.sendall(sent)
        assert b" 200 " not in idler.makefile("rb").read()
    assert (capfd.readouterr().err, caplog.text) == ("", "")


def test_a_port_in_use_is_named_and_is_free_again_once_the_server_stops(serve, network):
    first = serve()
    network.join(first.url)
    with pytest.raises(UserError, match=f"Port {first.port} is in use"):
        Server(new_table(), LOOPBACK, first.port)
    first.stop()
    Server(new_table(), LOOPBACK, first.port).stop()
