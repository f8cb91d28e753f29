from dataclasses import replace

import pytest

from game import api
from game.lab.review import luck_of, playout_captain, prospects
from game.odds import exact, rehearsal
from game.odds.forecast import best_evade, forecast, weather_on
from game.report.rehearsal_notes import rehearsal_notes
from game.rules.modifiers import Modifier
from game.rules.opening import open_battle
from game.rules.orders import Order, Script
from game.rules.ruleset import ZoneKind
from game.rules.zones import Zone
from tests.report.test_tactical_words import CONVOY, FILE, GNAT, HIDDEN, LANCER, LEVIATHAN, OPENING, PASSAGE, SCOUT
from tests.tabletop import WORDS, fought, scenario, squadron

RULES = PASSAGE.rules
ATTACK, SPEECH = Order("attack"), Order("speech", words=WORDS)


@pytest.fixture(autouse=True)
def _few_trials(monkeypatch):
    monkeypatch.setattr(rehearsal, "FEWEST_TRIALS", 10)
    monkeypatch.setattr(rehearsal, "MOST_TRIALS", 20)


def rehearsed(own, orders, enemy, guess=(SPEECH,), board=OPENING):
    orders = (*orders, *[SPEECH] * 4)[: board.script_length(own, enemy)]
    return list(rehearsal.rehearse(board, {own: Script(enemy, orders), enemy: Script(own, guess * len(orders))}))[-1]


def test_fire_at_a_target_behind_a_moon_spills_on_another():
    spread = rehearsed(HIDDEN, [ATTACK] * 4, LEVIATHAN)
    assert (spread.enemy.harm.tolist(), spread.spilled > 0, spread.own.harm.tolist()) == ([1], True, [1])
    assert rehearsal_notes(OPENING, spread)[-1][1] == "damage to others"


def test_routes_are_flown_and_objectives_judged():
    spread = rehearsed(LEVIATHAN, [], CONVOY)
    assert spread.objectives == ((1, 0), (0, 0), (1, 0))
    assert rehearsal_notes(OPENING, spread)[0] == ("100%", "“Bring Convoy to the gate” met")


def test_a_withdrawal_is_no_loss_and_must_be_clear_of_every_enemy():
    away = [Order("maneuver", move="withdraw")] * 2
    spread = rehearsed(GNAT, away, SCOUT)
    assert (spread.own.withdrew, spread.own.lost, spread.own.harm.tolist()) == (1, 0, [1])
    squadrons = list(OPENING.squadrons)
    squadrons[LANCER] = squadrons[LANCER]._replace(station=(4200, 2000))
    assert rehearsed(GNAT, away[:1], SCOUT, board=OPENING._replace(squadrons=tuple(squadrons))).own.withdrew == 0


def test_a_longer_move_arrives_less_often(monkeypatch):
    monkeypatch.setattr(rehearsal, "MOST_TRIALS", 40)
    near, far = (rehearsed(SCOUT, [Order("maneuver", to=(x, -2000))], GNAT).arrives for x in (-200, 700))
    assert near > 0.7 > 0.4 > far
    assert rehearsed(SCOUT, [], GNAT).arrives is None


def test_an_enemy_in_the_middle_of_a_script_keeps_its_target():
    board = open_battle(scenario([squadron(), squadron()], None, flank=RULES.flank)).board
    bound = board._replace(squadrons=(*board.squadrons[:2], board.squadrons[2]._replace(target=1, orders_left=1)))
    free, busy = (exact.mean(rehearsed(0, [], 2, (ATTACK,), each).own.harm) for each in (board, bound))
    assert free > 10 * busy


def test_a_forecast_counts_a_storms_shake_and_the_cover_that_an_evade_has():
    stats, unit = OPENING.stats[HIDDEN], OPENING.squadrons[HIDDEN].units[0]._replace(disposition=1)
    assert (weather_on(OPENING, HIDDEN), weather_on(OPENING, LANCER)) == (1, 0)
    calm, stormy = (forecast(OPENING.stats[GNAT], 1, stats, unit, None, weather) for weather in (0, 1))
    assert (calm.rout < 0.1, stormy.rout, stormy.knockout) == (True, pytest.approx(1), 0)
    cover = ZoneKind(modifiers=(Modifier("Cover", 2, "evade", (("inside", "reef"),)),))
    board = open_battle(replace(scenario(terrain={"reef": cover}), zones=(Zone("reef", (0, 0), 100),))).board
    assert [best_evade(board, each.id, each.units[0]) for each in board.squadrons] == [9, 7]


def test_a_review_plays_on_to_the_objectives():
    history = fought(PASSAGE, 1)
    assert (playout_captain(PASSAGE), playout_captain(scenario())) == ("veteran", "cadet")
    assert luck_of(history)[0].successes.expected > 0
    assert set(next(filter(None, prospects(history))).chances.values()) == {1}


@pytest.fixture
def house(write):
    return write("\n".join(line[2:] for line in FILE.read_text().split("rules:\n")[1].split("zones:")[0].splitlines()))


def test_odds_names_every_die_of_an_attack(rangeband, house):
    flags = "odds", "lancer", "talon", "--rules", house, "--range", "close", "--through", "dust", "--flank"
    assert "at Close, through dust, from behind, with 9 dice (7 + 2 range + 3 Flank − 3 Dust)" in rangeband(*flags).out
    odds = rangeband(*flags, "--json").json
    assert odds == api.volley_odds("lancer", "talon", rules=house, range="close", through="dust", flank=True)
    whole = odds["whole_attack"]
    assert [each["name"] for each in whole["parts"]] == ["skill", "range", "Flank", "Dust"]
    assert whole["mean"] == pytest.approx(odds["mean"] * api.pool_odds(9)["mean"], rel=0.01)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("lancer talon --flank", "no flanks under standard"),
        ("lancer talon --rules tactical --through moon", "solid"),
        ("lancer talon --rules tactical --through fog", "dust"),
        ("lancer talon --rules gunnery --range far", "crews"),
        ("--dice 3 --flank", "two ships"),
    ],
)
def test_an_attack_that_cannot_be_is_refused(rangeband, flags, words):
    ran = rangeband("odds", *flags.split())
    assert (ran.code, words in ran.err) == (2, True)
