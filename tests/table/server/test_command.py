import json
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from game.cli.tables import attending, headless
from game.cli.tables.choosing import Wish, choose
from game.cli.tables.telling import Teller
from game.errors import UserError
from game.records import saves
from game.storage.folders import home, saves_folder
from game.table import keeping
from game.table.addresses import Address
from tests.table.lines import IN_ITS_OWN_FOLDER, LOOPBACK, Network, until

ROOT = Path(__file__).parents[3]
HOST = "host", "--headless", "--bind", LOOPBACK, "--speed", "16"
SHORT = """
turn_limit: 2
seed: 5
sides: [{name: A, squadrons: [{ship: lancer}]}, {name: B, captain: cadet, squadrons: [{ship: talon}]}]
"""


@pytest.fixture
def host(rangeband, monkeypatch):
    """Runs the command, while `guest(network, url)` runs on another thread. Then it is sent the signal `stop`."""

    def run(*arguments, guest=lambda *_: None, stop=signal.SIGTERM):
        def visit(url):
            network = Network()
            try:
                guest(network, url)
            finally:
                network.close()
                if stop:
                    signal.raise_signal(stop)

        def opened(teller, url, *more):
            usual(teller, url, *more)
            visits.append(guests.submit(visit, url))

        usual, visits = Teller.opened, []
        with ThreadPoolExecutor(1) as guests, monkeypatch.context() as patch:
            patch.setattr(Teller, "opened", opened)
            patch.setattr(headless, "GLANCE", 0.005)
            ran = rangeband(*HOST, *arguments)
        for each in visits:
            each.result()
        return ran

    return run


def sit_down(network, url):
    maya = network.join(url, "Maya", "0.0")
    maya.do("start")
    maya.hang_up()


def test_the_manuals_client_plays_a_battle_that_is_reported_and_recorded(host, rangeband, write, tmp_path):
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/protocol.md").read_text(encoding="utf-8"), re.DOTALL)
    said, record = [], tmp_path / "record.json"

    def client(_, url):
        exec(example.replace("sys.argv[1]", repr(url)), {"print": said.append})

    ran = host(write(SHORT), "--port", 0, "--json", "--record", record, guest=client, stop=None)
    first, last = map(json.loads, ran.out.splitlines())
    assert (ran.code, ran.err, len(said)) == (0, "", 1)
    assert first["host_url"].startswith(first["url"] + "host-")
    assert first["url"].endswith(f"/{first['code']}/")
    assert last["seed"] > 2**40
    assert rangeband("replay", record, "--verify", "--json").json == last | {"verified": True}
    assert (list(saves_folder().iterdir()), list(keeping.tables_folder().iterdir())) == ([], [])


def test_it_tells_a_person_how_to_join_and_what_to_check(host, monkeypatch):
    monkeypatch.setattr(attending, "LONELY", 0)
    told, usual = [], Teller.nobody_has_joined
    monkeypatch.setattr(Teller, "nobody_has_joined", lambda *given: told.append(usual(*given)))
    ran = host("--port", 0, guest=lambda *_: until(lambda: told), stop=signal.SIGINT)
    assert (ran.code, ran.err, list(saves_folder().iterdir())) == (130, "", [])
    assert re.search(
        r"Two bridges.*█.*http://127.0.0.1:\d+/\n.*[A-Z]{4}\n.*/host-.*Only this computer", ran.out, re.DOTALL
    )


def test_the_advice_names_the_firewall_and_the_other_addresses(capsys):
    found = [Address("10.0.0.2", "en0", "network"), Address("10.8.0.2", "utun3", "vpn")]
    Teller(None, False, None).nobody_has_joined(8040, found, ["first", "second"])
    assert re.search(r"same Wi-Fi.*Guest.*firewall.*8040.*Try second \(utun3\)", capsys.readouterr().out, re.DOTALL)


def test_each_mistake_is_named_before_anything_is_hosted(rangeband, write, tmp_path):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        for arguments, words in [
            (("--port", port), f"Port {port} is in use"),
            (("two-brdges",), "two-bridges"),
            (("--bind", "kitchen"), "--bind needs"),
            (("--record", tmp_path / "none/record.json"), "cannot be written"),
            (("--resume",), "no unfinished table"),
            (("--resume", "--new"), "cannot both"),
            ((ROOT / "tests/records/samples/v2-save.json", "--rules", "crew"), "goes on as it was"),
            ((ROOT / "tests/records/samples/v1-duel.json",), "not a Rangeband save"),
        ]:
            ran = rangeband(*HOST, "--json", "--port", 0, *arguments)
            assert (ran.code, ran.out, words in ran.err) == (2, "", True), ran.err
    assert not saves_folder().exists()
    assert not keeping.tables_folder().exists()


def test_with_a_window_it_prints_the_same_line_and_names_a_port_in_use(rangeband, monkeypatch):
    def run_window(hosted, fullscreen):
        hosted.opened("url", "KTRW", f"{hosted.host.scenario.title} on {hosted.port} at {hosted.speed}")

    monkeypatch.setattr("game.ui.launch.run_window", run_window)
    with socket.create_server((LOOPBACK, 0)) as taken:
        ran = rangeband("host", "--bind", LOOPBACK, "--port", taken.getsockname()[1])
    assert (ran.code, "is in use" in ran.err) == (2, True)
    ran = rangeband("host", "--bind", LOOPBACK, "--port", 0, "--speed", 2, "--json")
    assert ran.json == {"url": "url", "code": "KTRW", "host_url": "Two bridges on 0 at 2.0", "resumed": False}


def wish(name=None, port=None, seed=None, rules=None):
    return Wish(name, rules, None, None, seed, port)


def test_a_mission_or_a_save_can_be_hosted():
    assert choose(wish("Convoy", seed=3), False, False).host.snapshot()[1:4] == (3, [], "convoy")
    assert choose(wish("convoy", rules="crew"), False, False).host.mission == ""
    path = ROOT / "tests/records/samples/v2-save.json"
    chosen = choose(wish(str(path)), False, False)
    assert (chosen.host.history.seed, chosen.save) == (saves.read_save(path).battle.seed, None)


def test_a_table_that_was_closed_is_taken_up_only_when_asked_for(host, tmp_path):
    ran = host("--port", 0, "--json", "--record", tmp_path / "record.json", guest=sit_down)
    (kept,) = keeping.unfinished_tables()
    assert (ran.code, "--resume" in ran.err, (tmp_path / "record.json").exists()) == (143, True, False)
    assert choose(wish(port=kept.port), False, False).kept is None
    assert choose(wish(str(kept.save)), False, False).kept == kept
    assert host("--resume", "--json").json == ran.json | {"resumed": True}


def test_which_killed_table_is_taken_up(host, monkeypatch):
    host("--port", 0, guest=sit_down)
    (kept,) = keeping.unfinished_tables()
    keeping.write_table(kept := kept.model_copy(update={"closed": False}))

    def takes(new=False, **typed):
        return choose(wish(**typed), new, False).kept == kept

    port = kept.port
    assert takes(port=port)
    assert takes(port=port, name="two-bridges")
    others = {"name": "knife-fight"}, {"rules": "crew"}, {"seed": 1}, {"new": True}
    assert not any([takes(), takes(port=0), takes(port=port + 1), *(takes(port=port, **each) for each in others)])
    monkeypatch.setattr("game.table.listening.DEFAULT_PORT", port)
    assert takes()
    assert not host("--port", port, "--new", "--json").json["resumed"]
    assert choose(wish(port=port), False, False).kept is None


def test_a_killed_host_gives_the_phones_their_seats_back(host, network):
    command = [sys.executable, "-c", IN_ITS_OWN_FOLDER, home(), *HOST, "--port", "0", "--json", "--seed", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as process:
        try:
            first = json.loads(process.stdout.readline())
            maya, omar = network.join(first["url"], "Maya", "0.0"), network.join(first["url"], "Omar", "1.0", "1.1")
            boss = network.join(first["url"], token=first["host_url"].split("/host-")[1])
            boss.do("start")
            moment = boss.state["moment"]
            omar.do("commit_drafts", moment=moment, squadrons=[1])
            maya.do("plot", moment=moment, squadron=0, order={"place": 1, "action": "evade"})
            boss.do("options", locked=True)
            before = maya.until(lambda state: state["room"]["options"]["locked"])
            (path,) = saves_folder().glob("*.json")
            assert keeping.kept_with(path).room.options.locked
            assert saves.read_save(path).battle.coming.scripts
            with pytest.raises(UserError, match="no unfinished table"):
                choose(wish(), False, True)
            with pytest.raises(UserError, match="another copy"):
                choose(wish(str(path)), False, False)
        finally:
            process.kill()

    def come_back(network, url):
        again = [network.join(url, token=each.token) for each in (omar, maya)]
        assert (again[1].state, again[1].last_id, again[0].state["plot"]) == (before, maya.last_id, None)
        again[1].do("commit_drafts", moment=moment, squadrons=[0])
        assert again[1].until(lambda state: state["battle"]["turn"])["battle"]["turn"] == 1

    ran = host("--port", keeping.kept_with(path).port, "--json", guest=come_back)
    assert (ran.json, "Took up" in ran.err) == (first | {"resumed": True}, True)


def test_commands_that_do_not_host_import_no_aiohttp_and_open_no_port():
    script = """
import sys
heard = []
sys.addaudithook(lambda event, _: event in ("socket.bind", "socket.connect") and heard.append(event))
from game.cli.app import app
for command in (["run", "two-bridges", "--captains", "random,random"], ["host", "--help"]):
    app(command, standalone_mode=False)
import game.api, game.table.hosting, game.ui.launch
print("aiohttp" in sys.modules, heard)
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8", cwd=ROOT, check=True)
    assert ran.stdout.splitlines()[-1] == "False []"
