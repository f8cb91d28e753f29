"""Seeded runs of answers, changes and undos, while people come and go."""

from random import Random

import pytest

from game.host.intents import Undo, UndoAnswer
from game.host.seats import GAME_MASTER
from game.records.record import read_record, write_record
from game.rules import events as ev
from game.rules.questions import KINDS
from tests.host.at_a_table import asked, do_anything, duel, hulled, resumed, seated, table

STEPS, A_SAVE = 120, 30


def dice_shown(host, turn):
    events = host.turn(GAME_MASTER, turn).events if 0 < turn <= host.turns else []
    return [each for each in events if isinstance(each, ev.DiceRolled | ev.ShotFired | ev.SavesRolled)]


def some_kinds(luck):
    return {kind for kind in KINDS if luck.random() < 0.75}


@pytest.mark.parametrize("seed", range(3))
def test_nothing_raises_or_changes_dice_that_were_shown_and_everything_is_kept(seed, tmp_path):
    luck = Random(seed)
    host = table([duel(disposition=4, bank=2), hulled(), hulled(2)][seed % 3], seed)
    for step in range(1, STEPS + 1):
        turn = host.turns
        shown = dice_shown(host, turn)
        if not isinstance(do_anything(luck, host), Undo | UndoAnswer):
            assert dice_shown(host, turn)[: len(shown)] == shown
        assert bool(asked(host)) == host.stopped
        if step % A_SAVE == 0:
            before, host = host.play_on(), resumed(host, some_kinds(luck))
            assert (asked(host), host.snapshot()) == (asked(before), before.snapshot())
            assert (host.board.squadrons, host.undoable()) == (before.board.squadrons, before.undoable())
        elif luck.random() < 0.05:
            seated(host, some_kinds(luck))
    while not host.history.entries:
        do_anything(luck, host)
    write_record(host.history, tmp_path / "record.json")
    history, difference = read_record(tmp_path / "record.json").verify()
    assert difference is None
    assert [each.events for each in history.turns("shots")] == [each.events for each in host.history.turns("shots")]
