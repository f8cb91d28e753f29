"""Change `ACTION_RULES` and nothing else, and the whole game follows."""

import sys
from itertools import islice

import pytest

from game.captains.advice import advise
from game.captains.captain import Luck
from game.captains.names import THINKERS
from game.content.scenario_schema import OrderSchema
from game.dials.reading import stops, turned
from game.host.match import Match
from game.lab.batch import simulate
from game.lessons.measures import Case
from game.odds import exact
from game.report.battle_report import report
from game.report.reference import action_effect, topics
from game.rules.actions import ACTION_RULES, ActionRule
from game.rules.orders import Order
from game.rules.view import view_of
from tests.captains.bouts import agreed
from tests.tabletop import CREW, STANDARD, Play, Tabletop, attack, evade, maneuver, scenario, ship, speech, squadron

RAM = ActionRule("rams", "maneuver", countered_by="evade", strikes=True, moves=True)
RALLY = ActionRule("rallies", None, countered_by="attack", restores=True, gives_bonus=True)


def forget_the_table():
    """Whatever the captains or the rules have cached may have come from it."""
    for name, module in list(sys.modules.items()):
        if name.startswith(("game.captains.", "game.rules.")):
            for each in vars(module).values():
                if hasattr(each, "cache_clear"):
                    each.cache_clear()


@pytest.fixture
def change(monkeypatch):
    def changed(**entries):
        for action, rule in entries.items():
            monkeypatch.setitem(ACTION_RULES, action, rule)
        forget_the_table()

    yield changed
    forget_the_table()


@pytest.fixture
def reversed_triangle(change):
    counters = {"attack": "maneuver", "maneuver": "evade", "evade": "attack"}
    change(**{action: ACTION_RULES[action]._replace(countered_by=by) for action, by in counters.items()})


@pytest.fixture
def ramming(change):
    change(ram=RAM)


@pytest.fixture
def rallying(change):
    change(rally=RALLY)


def first_order(action, enemy="attack"):
    return turned(scenario(), {"first.action": action, "second.action": enemy})


def test_the_engine_plays_a_reversed_triangle(reversed_triangle):
    assert Tabletop(rules=CREW).play(attack(3), maneuver(2)).second[2:5] == (7, 0, 4)
    assert Tabletop(rules=CREW).play(maneuver(3), evade(2)).first.bonus == 2
    assert Tabletop(rules=CREW).play(attack(3), evade(4)).second.disposition == 8 + 1 - 3


def test_the_sparring_model_plays_a_reversed_triangle(reversed_triangle):
    duel = scenario(squadron(ship(beam=110, defence_rating=20), disposition=16), None, CREW)
    agreed(duel, "maneuver evade maneuver", "attack attack evade")


def test_the_reference_tells_of_a_reversed_triangle(reversed_triangle):
    assert action_effect(STANDARD, "attack") == "Each success left after their Maneuver fires a volley."
    assert action_effect(STANDARD, "evade").startswith(
        "Each success left after their Attack cancels a Maneuver success"
    )
    assert any(["Maneuver", "Evade"] in topic.table for topic in topics(STANDARD))


def test_a_lesson_measures_a_reversed_triangle(reversed_triangle):
    evaded, outflown = (Case(first_order("attack", enemy), 1) for enemy in ("evade", "maneuver"))
    assert exact.mean(outflown.left(0)) < exact.mean(evaded.left(0)) == exact.mean(evaded.successes(0))


@pytest.mark.parametrize("count", [1, 3])
def test_the_veteran_answers_attacks_with_whatever_counters_them(request, count):
    def answers():
        sturdy = squadron(ship(mass_driver=120, armour=120), count)
        return simulate(scenario(sturdy, sturdy, captains=("veteran", "script"), turn_limit=12), range(4)).actions[0]

    usual = answers()
    request.getfixturevalue("reversed_triangle")
    now = answers()
    assert now["maneuver"] > 2 * usual["maneuver"]
    assert now["evade"] < usual["evade"] / 2


def test_the_engine_plays_a_fifth_action(ramming):
    table = Tabletop(rules=CREW).play(Play(Order("ram", move="closer"), 4), evade(1))
    assert (table.second.disposition, table.board.band(0, 1), table.first.bonus) == (8 + 1 - 3, "close", 0)
    assert [table.board.stats[0].crew[who].skill("ram") for who in table.battle.plans[0].duties[0].members] == [4, 4, 7]


def test_a_fifth_action_may_roll_for_its_words(rallying):
    table = Tabletop(squadron(disposition=5), rules=CREW).play(
        Play(Order("rally", words="Up! Get up! Rise!"), 2), speech()
    )
    assert (table.pool_of(0).skill, table.first.disposition, table.first.bonus) == (2, 7, 4)


def test_the_sparring_model_plays_a_fifth_action(ramming):
    duel = scenario(None, squadron(ship(missile=110, shields=110, defence_rating=20)))
    means = agreed(duel, "ram evade ram", "speech evade evade")
    assert means["band"][0] > 0.6
    assert means["sections"][1] < 14


def test_the_reference_tells_of_a_fifth_action(ramming):
    words = "Ram. Each success left after their Evade fires a volley. One is enough to move."
    assert any(words in topic.paragraphs and ["Ram", "Evade"] in topic.table for topic in topics(STANDARD))
    assert "cancels an Attack success, cancels a Ram success and" in action_effect(STANDARD, "evade")


def test_files_and_dials_take_a_fifth_action(change):
    change(ram=RAM, rally=RALLY)
    assert OrderSchema(action="ram", move="closer").build() == Order("ram", move="closer")
    with pytest.raises(ValueError, match="only a maneuver or ram has a move"):
        OrderSchema(action="rally", move="closer")
    assert stops(scenario(), "first.action")[-2:] == ["ram", "rally"]
    assert turned(first_order("ram"), {"first.move": "farther"}).sides[0].squadrons[0].orders[0].action == "ram"
    assert first_order("rally").sides[0].squadrons[0].orders[0].words


@pytest.mark.parametrize("table", ["reversed_triangle", "ramming", "rallying"])
@pytest.mark.parametrize("count", [1, 2])
def test_every_captain_plots_legal_scripts_and_the_battle_is_told(request, table, count):
    """The engine refuses an illegal script."""
    request.getfixturevalue(table)
    for captain in (*THINKERS, "script"):
        match = Match(scenario(squadron(count=count), squadron(count=count), captains=(captain, "random")), 1)
        opening = match.battle
        assert "Turn 3" in "".join(report(match.scenario, 1, opening.board, islice(match.play(), 4)))
    assert len(advise(view_of(opening, 0), 0, Luck(0, 0, 0)).reasons) == 3


@pytest.mark.parametrize("captain", ["random", "veteran", "admiral"])
@pytest.mark.parametrize("count", [1, 2])
def test_captains_take_up_a_fifth_action_that_is_worth_taking(change, captain, count):
    change(ram=RAM._replace(countered_by=None, gives_bonus=True))
    duel = scenario(
        squadron(count=count), squadron(count=count), band="close", captains=(captain, "script"), turn_limit=4
    )
    assert simulate(duel, range(3)).summary()["actions"][0]["ram"] > 0
