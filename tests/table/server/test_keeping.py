import json
import os
import stat
import sys
from pathlib import Path

import pytest

from game.errors import UserError
from game.host.host import Host
from game.table import keeping
from game.table.hosting import Hosting
from tests.table.guests import Guest, new_table
from tests.table.lines import LOOPBACK, until

SAMPLE = Path(__file__).parent / "samples/v1-table.json"


@pytest.fixture
def hosted(write):
    opened = []

    def host(name="save.json", battle=None, **options):
        reports = []
        battle = battle or new_table().host
        opened.append(Hosting(battle, write("{}", name), False, LOOPBACK, 0, reports.append, **options))
        opened[-1].reports = reports
        return opened[-1]

    yield host
    for each in opened:
        each.close(finished=False, wait=True)


def test_the_first_versions_file_gives_everyone_their_seat_and_draft(hosted, write):
    path = keeping.table_path(write("{}", "save.json"))
    path.parent.mkdir(parents=True)
    path.write_bytes(SAMPLE.read_bytes())
    hosting = hosted()
    table, maya = hosting.table, hosting.table.room.people[1]
    assert (hosting.resumed, hosting.reports, table.code, table.room.options.timer) == (True, [], "KTRW", 90)
    assert (maya.name, maya.seats, maya.knows, maya.present) == ("Maya", ("0.0",), {0}, False)
    assert json.loads(table.state(maya))["plot"]["cards"][0]["action"] == "evade"
    assert table.url == hosting.url == f"http://{LOOPBACK}:{hosting.server.port}/KTRW/"


def test_the_room_is_kept_for_its_owner_alone_and_follows_the_battle(hosted, write, tmp_path):
    hosting, first, second = hosted(), tmp_path / "save.json", write("{}", "next.json")
    Guest(hosting.table, "Maya", "0.0")
    hosting.next_battle(Host(hosting.table.host.scenario, 2), second)
    until(lambda: keeping.was_hosted(second))
    hosting.close(finished=False)
    kept = keeping.kept_with(second)
    assert (keeping.was_hosted(first), kept.closed, kept.room.people[1].seats) == (False, True, ("0.0",))
    if sys.platform != "win32":
        paths = keeping.table_path(second), keeping.tables_folder()
        assert [stat.S_IMODE(each.stat().st_mode) for each in paths] == [0o600, 0o700]
    hosted("next.json").close(finished=True)
    assert not keeping.was_hosted(second)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"room"', "", "damaged"),
        ('"KTRW"', '"../x"', "damaged"),
        ('"id": 0', '"id": 1', "damaged"),
        ('"version": 1', '"version": 2', "later Rangeband"),
        ('"target": 1', '"target": 9', "drafts"),
    ],
)
def test_a_room_that_cannot_be_read_is_reported_and_the_battle_goes_on(hosted, write, old, new, words):
    path = keeping.table_path(write("{}", "save.json"))
    path.parent.mkdir(parents=True)
    path.write_text(damaged := SAMPLE.read_text().replace(old, new, 1))
    hosting = hosted()
    Guest(hosting.table, "Lee", "1.3")
    hosting.close(finished=False)
    assert words in hosting.reports[0]
    assert (path.read_text() == damaged) == (words == "later Rangeband")


def test_an_act_is_on_the_disk_before_it_is_done_and_an_undos_id_before_the_undo(hosted, network, monkeypatch):
    monkeypatch.setattr(Hosting, "_keep_until_closed", lambda _: None)
    battle, saved, rooms, usual = new_table().host, [], [], keeping.write_table
    hosting = hosted(battle=battle, keep_battle=lambda: saved.append(battle.coming.edits))
    monkeypatch.setattr(
        keeping, "write_table", lambda kept: [usual(kept), rooms.append((kept.room.people[0], battle.coming.edits))]
    )
    boss = network.join(hosting.url, "Sam", "master", "0.0", token=hosting.table.host_token)
    assert rooms[-1][0].seats == ("master", "0.0")
    boss.do("start")
    boss.do("change", moment=boss.state["moment"], change={"unit": 0, "what": "bank", "value": 3})
    assert len(saved[-1]) == 1
    boss.do("undo", moment=boss.state["moment"], what="change")
    assert [len(edits) for person, edits in rooms if person.last_id == boss.last_id] == [1, 0]
    assert saved[-1] == ()


def test_a_room_that_cannot_be_written_is_reported_once(hosted, monkeypatch):
    def full(_):
        raise UserError("The disk is full.")

    monkeypatch.setattr(keeping, "write_table", full)
    hosting = hosted()
    until(lambda: hosting.reports)
    hosting.close(finished=False)
    assert hosting.reports == ["The table's seats could not be saved. The disk is full."]


def test_old_damaged_and_orphaned_rooms_are_pruned_but_not_a_later_versions(write):
    sample, saves = keeping.read_table(SAMPLE), [write("{}", f"{number}.json") for number in range(15)]
    keeping.tables_folder().mkdir(parents=True)
    (later := keeping.tables_folder() / "later.json").write_text('{"format": "rangeband-table", "version": 9}')
    (keeping.tables_folder() / "damaged.json").write_text("{")
    os.utime(later, (0, 0))
    for number, save in enumerate(saves):
        if number == 14:
            saves[13].unlink()
        keeping.write_table(sample.model_copy(update={"save": save}))
        os.utime(keeping.table_path(save), (number + 1, number + 1))
    kept = [saves[14], *saves[12:2:-1]]
    assert [each.save for each in keeping.unfinished_tables()] == kept
    assert set(keeping.tables_folder().iterdir()) == {later, *map(keeping.table_path, kept)}
