from collections import Counter
from dataclasses import replace

import pytest

from game.captains.captain import Luck
from game.captains.registry import captain_of
from game.captains.speeches import LINES, mood, stock_speech
from game.content.loading import load_scenario, stock_ships
from game.host.match import Match
from game.lab.batch import simulate
from game.rules.actions import ACTIONS
from game.rules.events import DiceRolled, ScriptPlotted
from game.rules.orders import Order
from game.rules.speech import details
from game.rules.terms import MOVES
from game.rules.view import view_of
from tests.tabletop import GUNNERY, Tabletop, attack, evade, scenario, ship, speech, squadron


def scripts(setup, count=400):
    return [Match(setup, seed).scripts({})[0] for seed in range(count)]


def test_a_view_holds_its_own_plans_and_nothing_of_the_enemys():
    views = [
        view_of(Tabletop().play(evade(), speech(later=[hidden(), hidden()])).battle, 0) for hidden in (attack, evade)
    ]
    assert list(views[0].plans) == [0]
    assert views[0].plans == views[1].plans
    assert views[0].board.squadrons == views[1].board.squadrons


@pytest.mark.parametrize("name", ["random", "cadet", "veteran", "admiral", "script"])
def test_a_captain_keeps_no_state(name):
    match = Match(load_scenario("picket-line").captained_by(name, name), 1)
    view, captain = view_of(match.battle, 0), captain_of(match.scenario.sides[0])
    assert captain(view, [0, 1], Luck(1, 0, 0)) == captain(view, [0, 1], Luck(1, 0, 0))


def test_random_picks_uniformly_speaks_three_details_and_keeps_focus_one():
    plotted = scripts(scenario(squadron(count=2), [squadron(), squadron()], captains=("random", "script")))
    orders = [order for script in plotted for order in script.orders]
    for counts, options in (
        (Counter(order.action for order in orders), ACTIONS),
        (Counter(order.move for order in orders if order.action == "maneuver"), MOVES),
        (Counter(script.target for script in plotted), (1, 2)),
        (Counter({place: sum(script.orders[place].leadership for script in plotted) for place in range(3)}), range(3)),
    ):
        assert [counts[option] / counts.total() for option in options] == pytest.approx(
            [1 / len(options)] * len(options), abs=0.08
        )
    assert {(script.focus, sum(order.leadership for order in script.orders)) for script in plotted} == {(1, 4)}
    assert {len(details(order.words, 6)) for order in orders if order.action == "speech"} == {3}


def test_random_spends_its_whole_bank_on_its_next_order_that_is_no_speech():
    spent = Counter()
    for seed in range(20):
        for turn in Match(scenario(squadron(bank=5), captains=("random", "random")), seed).play("totals"):
            for rolled in (event for event in turn.events if isinstance(event, DiceRolled) and event.unit == 0):
                held = turn.before.board.squadrons[0].units[0].bank
                assert rolled.pool.bank == (0 if rolled.action == "speech" else held)
                spent[rolled.action] += held
    assert all(spent[action] for action in ACTIONS)


def test_script_cycles_its_orders_across_scripts_and_later_orders_get_the_leadership_that_is_left():
    cycle = (Order("evade", leadership=3), Order("maneuver", leadership=3))
    match = Match(
        scenario(replace(squadron(), orders=cycle), replace(squadron(), orders=(Order("evade"),)), turn_limit=6), 0
    )
    played = list(match.play())[-1].after.board.squadrons[0].revealed
    assert [(order.action[0], order.leadership) for order in played] == [
        ("e", 3),
        ("m", 1),
        ("e", 0),
        ("m", 3),
        ("e", 1),
        ("m", 0),
    ]


def test_script_attacks_the_nearest_enemy_with_the_focus_it_was_given():
    enemies = [squadron(at=(3000, 0)), squadron(at=(0, 1000)), squadron(at=(0, -1000))]
    (script,) = scripts(scenario(replace(squadron(count=3, at=(0, 0)), focus=2), enemies), 1)
    assert script == (2, (Order("attack"),) * 2, 2)


@pytest.mark.parametrize(
    ("weapon", "band", "move"),
    [("beam", "far", "closer"), ("missile", "close", "farther"), ("mass_driver", "medium", "hold")],
)
def test_the_cadet_seeks_its_weapons_range(weapon, band, move):
    plotted = scripts(scenario(squadron(ship(**{weapon: 99})), band=band, captains=("cadet", "script")), 50)
    assert {order.move for script in plotted for order in script.orders if order.action == "maneuver"} == {move}


def test_the_cadet_uses_all_four_actions_and_beats_random():
    lancer = squadron(stock_ships()["lancer"])
    tally = simulate(scenario(lancer, lancer, captains=("cadet", "random")), range(150))
    assert tally.score(0) > 0.7
    assert min(tally.actions[0][action] for action in ACTIONS) > 0.03 * tally.actions[0].total()


def test_the_cadet_masses_fire_on_a_giant_and_spreads_it_over_a_swarm():
    def focus(own, enemy):
        turn = next(Match(scenario(own, enemy, GUNNERY, captains=("cadet", "script")), 0).play())
        return next(event.focus for event in turn.events if isinstance(event, ScriptPlotted))

    swarm, giants = squadron(ship("tiny", beam=30), 8), squadron(ship("huge", beam=500, shields=200), 2)
    assert (focus(swarm, giants), focus(giants, swarm)) == (8, 1)


def test_stock_speeches_fit_the_moment_and_every_line_counts():
    assert all(len(details(line, 6)) == 1 for lines in LINES.values() for line in lines)
    board = Tabletop(squadron(disposition=2)).board
    assert (mood(board, 0, 1), mood(board, 1, 0)) == ("behind", "ahead")
    assert set(stock_speech(board, 0, 1, 6, Luck(0, 0, 0)).splitlines()) < set(LINES["behind"])
