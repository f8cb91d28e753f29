import pytest

from game.report.narration import Narrator
from game.report.outline import squadron_rows
from game.report.summary import strength, totals_of
from tests.tabletop import GUNNERY, Tabletop, attack, ship, shot, squadron


def overkill():
    table = Tabletop(squadron(ship("huge", "Giant", beam=400)), squadron(ship("tiny", "Gnat", beam=9), 3), GUNNERY)
    return table.play(attack(), attack(), then=shot(40, 40, 0, 0) * 4 + shot(4, 40, 0, 0))


def test_totals_and_strength_follow_the_turn():
    table = overkill()
    giant, gnats = totals_of(table.turn)
    assert (giant.shots, giant.dealt, giant.wasted, gnats.shots, gnats.dealt) == (10, 24, 140, 6, 0)
    assert (strength(table.board, 0), strength(table.board, 1)) == (1, pytest.approx(2 / 3))


def test_the_outline_groups_by_squadron_and_opens_down_to_each_shot():
    table = overkill()
    giant, gnats = squadron_rows(Narrator(table.scenario, table.board), table.turn.events)
    assert (giant.line.words, gnats.line.words) == (
        "Giant fires 10 shots, deals 24 damage, wastes 140.",
        "Gnat fires 6 shots, has 1 destroyed.",
    )
    shots = giant.open()[1].open()
    assert (len(shots), shots[4].line.words) == (10, "Giant, volley 1, beam 0–40 against 0–0: 4 − 0 = 4")
