"""Each thing that a captain is meant to care about, with all else equal."""

import numpy as np
import pytest

from game.captains.advice import advise
from game.captains.captain import Luck
from game.captains.course import course_by_bands
from game.captains.ground import ground_by_bands
from game.captains.intents import Intents
from game.captains.judgement import prospects
from game.captains.repertoire import scripts_for, sequences
from game.captains.ship_values import ShipValues
from game.captains.sparring import Standing
from game.captains.weighing import Weighing
from game.host.match import Match
from game.rules.actions import ACTIONS
from game.rules.crew import assign
from game.rules.opening import open_battle
from game.rules.view import view_of
from tests.tabletop import CAPTAIN, GUNNERY, TACTICAL, Tabletop, attack, evade, scenario, ship, speech, squadron

MISSILES = ship(missile=120, shields=80)
CLOSE, MEDIUM, FAR = range(3)


def plotted(setup, captain, seed=0):
    return Match(setup.captained_by(captain, "script"), seed).scripts({})


def chance(band=MEDIUM, **changes):
    """Of beams against missiles, with these changes to how the first stands."""
    values = ShipValues(open_battle(scenario(None, squadron(MISSILES))).board)
    even = Standing(*map(np.array, (10.0, 6.0, 0, 0, 0, False)))
    changed = even._replace(**{name: np.array(value) for name, value in changes.items()})
    return prospects(
        (values.fighter(0), values.fighter(1)), ground_by_bands(values, 0, 1), [changed, even], np.array(band)
    )


@pytest.mark.parametrize(
    "change", [{"sections": 14.0}, {"disposition": 8.0}, {"bank": 4}, {"bonus": 4}, {"band": CLOSE}]
)
def test_what_makes_a_duel_look_better(change):
    assert chance(**change) > chance() + 0.005


@pytest.mark.parametrize("change", [{"out": 3}, {"gone": True}, {"band": FAR}])
def test_what_makes_a_duel_look_worse(change):
    assert chance(**change) < chance() - 0.005


def intent(squadron, target, attacks=0, evades=0):
    return squadron, target, attacks, evades


def worth(actions, own=None, friends=(), enemies=(), backwards=False):
    """Of a script by squadron 0, which has a friend, against squadron 2."""
    values = ShipValues(open_battle(scenario([own or squadron(), squadron()], squadron(MISSILES))).board)
    row = sequences(3).tolist().index([ACTIONS.index(action) for action in actions.split()])
    intents = Intents(values)
    for number, target, attacks, evades in (*friends, *enemies):
        intents.take_aim(number, target, 1)
        intents.attacks[number], intents.evades[number], intents.successes[number] = attacks, evades, 3
    course = course_by_bands(values, intents, 0, 2, 1, 1)
    scripts = scripts_for(values.fighter(0), course.steering, 3, np.array([row]))
    if backwards:
        scripts = scripts._replace(shift=-scripts.shift)
    staying = course._replace(lasting=course.lasting - course.lasting[MEDIUM])
    return Weighing(values, intents, 0, staying).weigh(scripts).value[0]


def test_in_a_fleet_an_attack_is_worth_less_against_a_target_that_evades():
    assert worth("attack attack attack", enemies=[intent(2, 1, evades=1)]) < 0.7 * worth("attack attack attack")


def test_in_a_fleet_an_evade_is_worth_something_only_under_fire_or_when_shaken():
    assert worth("evade evade evade") == 0
    assert worth("evade evade evade", enemies=[intent(2, 0, attacks=1)]) > 0
    assert worth("evade evade evade", squadron(disposition=3)) > 0


def test_in_a_fleet_a_maneuver_is_worth_more_when_it_pins_a_target_for_a_friend():
    evading = [intent(2, 1, evades=1)]
    alone = worth("maneuver evade evade", enemies=evading)
    assert worth("maneuver evade evade", friends=[intent(1, 2, attacks=1)], enemies=evading) > alone


def test_in_a_fleet_a_maneuver_is_worth_less_under_fire_and_when_it_goes_the_wrong_way():
    free = worth("maneuver attack attack")
    assert worth("maneuver attack attack", enemies=[intent(2, 0, attacks=1)]) < free
    assert worth("maneuver attack attack", backwards=True) < free


def test_squadrons_leave_a_doomed_target_to_the_friend_who_chose_it():
    giants, gnat = squadron(ship("huge", beam=900), 2), squadron(ship("tiny", beam=30))
    scripts = plotted(scenario([giants, giants], [gnat, gnat], GUNNERY), "veteran")
    assert {scripts[0].target, scripts[1].target} == {2, 3}


def test_the_veteran_masses_fire_on_a_giant_and_spreads_it_over_a_swarm():
    swarm, giants = squadron(ship("tiny", beam=30), 8), squadron(ship("huge", beam=500, shields=200), 2)
    assert [plotted(scenario(*sides, GUNNERY), "veteran")[0].focus for sides in ((swarm, giants), (giants, swarm))] == [
        8,
        1,
    ]


def test_a_side_knows_what_is_left_of_its_own_scripts():
    table = Tabletop([squadron(), squadron()]).play(speech(later=[evade(), attack()]), speech(), speech())
    known = Intents(ShipValues(table.board)).know(view_of(table.battle, 0), [1])
    assert (known.attacks[0, :2].tolist(), known.evades[0, :2].tolist()) == ([0, 1], [1, 0])


@pytest.mark.parametrize("captain", ["veteran", "admiral"])
@pytest.mark.parametrize(("out", "leadership"), [({}, 4), ({CAPTAIN: 2}, 0)])
def test_the_strong_captains_use_all_the_leadership_that_there_is(captain, out, leadership):
    script = plotted(scenario(squadron(out=out), band="close"), captain)[0]
    assert sum(order.leadership for order in script.orders) == leadership


def test_the_cadet_always_evades_when_badly_shaken_and_never_when_steady():
    def evades(disposition, seed):
        script = plotted(scenario(squadron(disposition=disposition), band="far"), "cadet", seed)[0]
        return any(order.action == "evade" for order in script.orders)

    assert all(evades(5, seed) and not evades(8, seed) for seed in range(20))


def test_the_cadet_puts_the_bank_behind_its_best_gunner():
    duel = scenario(squadron(bank=5), band="far")
    for seed in range(10):
        orders = plotted(duel, "cadet", seed)[0].orders
        members = assign(duel.rules.default_crew, (0,) * 4, tuple(order.action for order in orders), (None,) * 4)
        assert [member for member, order in zip(members, orders, strict=True) if order.bank] == [TACTICAL]


def test_luck_differs_by_seed_side_and_turn():
    assert len({Luck(*key).random() for key in ((1, 0, 0), (2, 0, 0), (1, 1, 0), (1, 0, 1))}) == 4


@pytest.mark.parametrize(("disposition", "warned"), [(3, True), (4, False)])
def test_advice_to_evade_warns_of_saves_only_below_half(disposition, warned):
    battle = open_battle(scenario(squadron(disposition=disposition)))
    advice = advise(view_of(battle, 0), 0, Luck(0, 0, 0))
    reason = next(
        why for order, why in zip(advice.script.orders, advice.reasons, strict=True) if order.action == "evade"
    )
    assert f"successes of an Attack, and restore your Disposition from {disposition}" in reason
    assert ("below half" in reason) == warned
