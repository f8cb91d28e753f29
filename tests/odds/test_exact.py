from collections import Counter
from dataclasses import replace

import icepool
import numpy as np
import pytest

from game.odds import exact
from game.odds.forecast import forecast
from game.rules.dice import Dice, roll_pool
from game.rules.events import AttackLanded, KnockedOut, UnitRemoved
from game.rules.gunnery import Shot, mean_damage, volley
from game.rules.opening import open_battle
from game.rules.orders import Order, Script
from game.rules.turn import resolve
from tests.tabletop import CREW, STANDARD, scenario, ship, squadron


def oracle_pool(size):
    die = icepool.Die(
        [0] * 9 + [1 + icepool.Again] if size <= 0 else [0] * 7 + [1, 1, 1 + icepool.Again], again_depth=14, again_end=0
    )
    return max(1, size) @ die


def oracle_volley(shots):
    return sum(
        (icepool.Die(range(attack + 1)) - icepool.Die(range(defence + 1))).clip(0, None) for _, attack, defence in shots
    )


def assert_same(chances, die):
    assert chances.sum() == pytest.approx(1)
    assert chances[:60].tolist() == pytest.approx(
        [float(die.probability(k)) for k in range(len(chances[:60]))], abs=1e-11
    )


@pytest.mark.parametrize("size", [-2, 0, 1, 7])
def test_a_pool_agrees_with_icepool(size):
    assert_same(exact.pool(STANDARD, size), oracle_pool(size))


def test_a_countered_pool_agrees_with_icepool():
    assert_same(
        exact.countered(exact.pool(STANDARD, 6), exact.pool(STANDARD, 4)),
        (oracle_pool(6) - oracle_pool(4)).clip(0, None),
    )


def test_a_volley_agrees_with_icepool():
    shots = volley(STANDARD, ship(beam=32, missile=7), ship(shields=20, armour=9))
    assert_same(exact.volley(shots), oracle_volley(shots))


def test_a_whole_attack_against_an_evade_agrees_with_icepool():
    shots = [Shot("beam", 3, 2), Shot("beam", 2, 2)]
    left = (oracle_pool(3) - oracle_pool(2)).clip(0, 13)
    ours = exact.attack(exact.countered(exact.pool(STANDARD, 3), exact.pool(STANDARD, 2)), exact.volley(shots), 9)
    assert_same(ours, (left @ oracle_volley(shots)).clip(0, 9))


@pytest.mark.parametrize(
    ("changes", "size"),
    [({}, 5), ({}, 0), ({"success_on": 10, "again_on": 8}, 4), ({"success_on": 6, "largest_pool": 3}, 9)],
)
def test_a_pool_agrees_with_the_engines_own_rolls_under_house_rules_too(changes, size):
    rules, dice = replace(STANDARD, **changes), Dice(1)
    rolled = Counter(roll_pool(rules, dice, size).successes for _ in range(20_000))
    assert exact.pool(rules, size)[:6].tolist() == pytest.approx([rolled[k] / 20_000 for k in range(6)], abs=0.012)


@pytest.mark.parametrize(("rules", "hull", "evade"), [(STANDARD, 170, None), (STANDARD, 110, 7), (CREW, None, 7)])
def test_a_forecast_agrees_with_the_engines_own_turns(rules, hull, evade):
    battle, dice, seen = open_battle(scenario(None, squadron(hull=hull, disposition=3), rules)), Dice(2), Counter()
    reply = Order("evade", 3) if evade else Order("speech", words="Steady")
    scripts = {
        0: Script(1, (Order("attack", 1, 4), Order("evade"), Order("evade"))),
        1: Script(0, (reply, Order("attack"), Order("attack"))),
    }
    for _ in range(4000):
        for event in resolve(battle, scripts, dice, "totals").events:
            if isinstance(event, AttackLanded):
                seen["harm"] += event.damage if rules.volleys else event.shakes
            elif isinstance(event, UnitRemoved | KnockedOut):
                seen[getattr(event, "fate", "knockout")] += 1
    odds = forecast(battle.board.stats[0], 11, battle.board.stats[1], battle.board.squadrons[1].units[0], evade)
    assert exact.mean(odds.harm) == pytest.approx(seen["harm"] / 4000, rel=0.05)
    assert odds[1:] == pytest.approx([seen[each] / 4000 for each in ("destroyed", "broken", "knockout")], abs=0.025)


def test_ratings_at_the_limit_keep_their_exact_mean():
    shots = volley(
        STANDARD, ship("huge", beam=10_000, mass_driver=10_000, missile=10_000), ship("tiny", shields=10_000)
    )
    chances = exact.volley(shots)
    assert (len(chances), exact.mean(chances)) == (30_001, pytest.approx(mean_damage(shots)))


def test_the_odds_command(rangeband):
    assert rangeband("odds", "--dice", 2, "--json").json["at_least"][:2] == pytest.approx([1, 0.51])
    answer = rangeband("odds", "lancer", "talon", "--rules", "single-roll", "--json").json
    assert answer["shots"] == [{"weapon": "beam", "attack": 100, "defence": 73}]
    assert answer["mean"] == pytest.approx(np.arange(101) @ answer["pmf"])
    assert "5 beam shots of 0–20, against 0–15" in rangeband("odds", "lancer", "talon").out
    assert [rangeband("odds", *wrong).code for wrong in ([], ["lancer"], ["dart", "dart", "--rules", "crew"])] == [
        2,
        2,
        2,
    ]
