from itertools import count
from threading import Event

import pytest

from game.catalogue.overriding import load_overridden
from game.table import messages as m
from game.table.headless import ENDING, ENDING_WITH_A_MASTER, Presenter
from game.table.refusal import RefusalError
from game.table.stages import Shown, Stage
from tests.soak.rooms import Evening
from tests.soak.tables import soak
from tests.table.guests import Guest, new_table, start

STEP = 0.05


def present(presenter, done):
    """Each thing that was shown, with the time at which it was."""
    table, shown = presenter.table, {}
    while not done():
        if not presenter.step():
            table.clock.now += STEP
        shown.setdefault(table.shown, table.clock.now)
        assert table.clock.now < 100
    return shown


def seconds_of_dice(seats, speed=1):
    table = new_table("picket-line")
    if seats is not None:
        guest = Guest(table, "Maya", *seats)
    table.act(m.Start())
    if seats:
        guest.commit()
    shown = present(Presenter(table, speed), lambda: table.shown >= Shown(1, Stage.FIRE))
    assert list(shown)[-3:] == [Shown(1, stage) for stage in (Stage.ORDERS, Stage.DICE, Stage.FIRE)]
    return shown[Shown(1, Stage.FIRE)] - shown[Shown(1, Stage.DICE)]


def test_dice_stay_for_longest_when_someone_has_a_part_in_them():
    playing, watching, nobody = seconds_of_dice(["0.0"]), seconds_of_dice([]), seconds_of_dice(None)
    assert 2 < playing < 3
    assert nobody < watching < playing
    assert abs(seconds_of_dice(["0.0"], speed=4) - playing / 4) < 2 * STEP


def test_nothing_is_played_before_the_start_or_in_a_pause():
    table = new_table()
    presenter = Presenter(table)
    present(presenter, lambda: table.clock.now > 1)
    table.act(m.SetOptions(paused=True))
    table.act(m.Start())
    present(presenter, lambda: table.clock.now > 2)
    assert table.host.turns == 0


def test_the_result_stays_for_a_while_and_a_game_master_can_take_it_back():
    table = new_table()
    start(table)
    presenter = Presenter(table)
    present(presenter, lambda: presenter.finished)
    assert ENDING <= table.clock.now < ENDING + 1
    master, presenter = Guest(table, "Sam", "master"), Presenter(table)
    present(presenter, lambda: table.clock.now > ENDING_WITH_A_MASTER)
    assert not presenter.finished
    master.play("undo", what="turn")
    present(presenter, lambda: table.clock.now > ENDING_WITH_A_MASTER + 0.5 or table.host.over)
    assert not presenter.finished


def test_once_the_presenter_has_finished_the_result_stands():
    table = start(new_table())
    master = Guest(table, "Sam", "master")
    table.clock = count().__next__
    Presenter(table, speed=1_000).present(Event())
    with pytest.raises(RefusalError, match="has closed"):
        master.play("undo", what="turn")
    assert table.host.over


@pytest.mark.parametrize("mishap", [m.SetOptions(dice="own"), m.Free(seat="master"), m.SetOptions(timer=10)])
def test_a_fleets_rolls_that_nobody_will_make_are_passed_all_at_once(mishap, monkeypatch):
    table = new_table(load_overridden("picket-line", "gunnery", None, ""))
    Guest(table, "Sam", "master")
    table.act(m.SetOptions(dice="every"))
    assert start(table).host.questions
    played, usual = [], table.host.history.play
    monkeypatch.setattr(table.host.history, "play", lambda *given: played.append(given) or usual(*given))
    table.act(mishap)
    table.clock.now += 11
    table.tick()
    assert (len(played), table.host.history.length) == (1, 1)


@pytest.mark.parametrize("seed", [0, 2])
def test_whatever_befalls_a_table_it_waits_only_for_people_who_are_shown_what_to_do(seed):
    tally = Evening(seed).go_on(steps=60)
    assert tally["turns"] > 1


def test_bots_that_drop_at_random_finish_every_battle_and_each_record_verifies(tmp_path):
    tally = soak(tmp_path, range(10), turns=2, most_people=2, real_dice=["pools"])
    assert tally["verified"] == 10
    assert all(tally[each] for each in ("drops", "plot", "commit_drafts", "answer", "change", "undo"))
