"""Whole runs, by any choices at all."""

import pytest

from game import limits
from game.campaign.bots import BOTS, Bot, played, playing
from game.campaign.designs import full_hull
from game.campaign.lots import Lots
from game.campaign.scenarios import scenario_of
from game.campaign.stages import Ended, InBattle
from game.content.soundness import flaws
from tests.campaign.ground import on_map
from tests.campaign.runs import new_run, stock

WHIMSICAL = Bot(lambda run, choices: Lots(run.seed, len(run.log)).pick(choices), BOTS["steady"].captain)


@pytest.mark.parametrize("seed", range(4))
def test_a_run_keeps_its_bounds_whatever_is_chosen(seed):
    flagships = list(stock().book.flagships)
    for run in playing(WHIMSICAL, new_run(seed, flagships[seed % len(flagships)], "cadet")):
        posts = [each.post for each in run.officers]
        assert posts[0] == "captain"
        assert len(set(posts)) == len(posts)
        assert run.salvage >= 0
        assert len(run.escorts) <= limits.BERTHS
        assert len(set(run.seen)) == len(run.seen)
        assert all(each.hull <= full_hull(run, each) for each in run.ships)
        assert all(each.scars for each in run.dead)
        if isinstance(run.stage, InBattle):
            assert not list(flaws(scenario_of(run, run.stage.fight)))
    assert isinstance(run.stage, Ended)


def test_the_same_seed_gives_the_same_run():
    first, again, other = (played(BOTS["steady"], on_map(seed)) for seed in (3, 3, 4))
    assert first == again
    assert first.log != other.log


def test_the_careless_bot_buys_nothing():
    run = played(BOTS["careless"], on_map(2, "cadet", salvage=999, seen=("wreck", "thanks", "wake")))
    assert not [each for each in run.log if each.kind == "salvage" and each.amount < 0]
    assert any(run.places[each].kind == "dock" for each in run.routes[-1])
