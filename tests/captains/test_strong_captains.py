import gc
import weakref
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from hypothesis import given, settings

from game.captains.duelling import equilibrium
from game.captains.repertoire import habits, sequences
from game.content.loading import load_scenario
from game.host.match import Match
from game.lab.batch import simulate
from game.rules.orders import Order
from tests.strategies import SEEDS, scenarios, tactical_scenarios
from tests.tabletop import Tabletop, attack, evade, scenario, speech, squadron

STRONG = ["veteran", "admiral"]


@pytest.mark.filterwarnings("error")
@settings(max_examples=20)
@given(scenarios() | tactical_scenarios(), SEEDS)
def test_they_plot_legal_scripts_for_any_ruleset_fleet_or_party(setup, seed):
    turns = list(islice(Match(setup.captained_by(*STRONG), seed).play("nothing"), 5))
    assert turns[-1].after.board.turn == len(turns)


@pytest.mark.parametrize("name", STRONG)
@pytest.mark.parametrize("count", [1, 3])
def test_changing_the_enemys_hidden_orders_never_changes_a_choice(name, count):
    choices = []
    for hidden in (attack, evade):
        table = Tabletop(squadron(count=count, at=(0, 0)), [squadron(at=(1000, 0))])
        plans = table.play(speech(), speech(later=[hidden()])).battle.plans
        squadrons = (table.board.squadrons[0]._replace(orders_left=0), table.board.squadrons[1])
        match = Match(table.scenario.captained_by(name, "script"), 1)
        match.battle = table.battle._replace(board=table.board._replace(squadrons=squadrons), plans=(None, plans[1]))
        choices.append(match.scripts({}))
    assert choices[0] == choices[1] != {}


def test_a_cycle_is_spotted_and_its_next_orders_expected():
    revealed = [Order(action) for action in ("evade", "attack", "speech") * 3]
    assert sequences(2)[habits(revealed[:-1], 2).argmax()].tolist() == [3, 2]


def test_the_equilibrium_of_rock_paper_scissors_with_a_bad_fourth_choice():
    game = np.array([[0.5, 0, 1], [1, 0.5, 0], [0, 1, 0.5], [0.4, 0.4, 0.4]])
    assert equilibrium(game)[0] == pytest.approx([1 / 3] * 3 + [0], abs=0.02)


def test_the_veteran_punishes_always_attack_and_beats_the_cadet_with_a_fleet():
    assert simulate(scenario(captains=("veteran", "script")), range(40)).score(0) > 0.75
    picket = load_scenario("picket-line")
    mirror = replace(picket, sides=(picket.sides[0],) * 2).captained_by("veteran", "cadet")
    assert simulate(mirror, range(30)).score(0) > 0.5


def test_the_admiral_mixes_its_scripts():
    setup = scenario(band="close", captains=("admiral", "script"))
    assert len({tuple(order.action for order in Match(setup, seed).scripts({})[0].orders) for seed in range(16)}) > 1


def test_the_captains_do_not_keep_old_battles_in_memory():
    fought = []
    for name in ("beam-and-missile", *["picket-line"] * 6):
        match = Match(load_scenario(name).captained_by("veteran", "veteran"), 1)
        next(match.play("nothing"))
        fought.append(weakref.ref(match.battle.board.stats[0]))
    gc.collect()
    assert [each() for each in fought[:2]] == [None, None]
