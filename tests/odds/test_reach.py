import pytest

from game.odds.reach import rings_of
from game.rules.dice import Dice
from game.rules.events import SquadronMoved
from game.rules.opening import open_battle
from game.rules.orders import Order, Script
from game.rules.outlook import prospects_of
from game.rules.turn import resolve
from tests.tabletop import HELM, scenario, squadron
from tests.ui.scenes.tactics import TACTICAL

TRIALS = 1000


def test_each_ring_has_the_chance_that_the_rules_give_a_squadron_of_unlike_crews():
    battle = open_battle(scenario(squadron(count=2, at=(0, 0)), squadron(at=(1000, 0)), TACTICAL))
    own, enemy = battle.board.squadrons
    hurt = own.units[1]._replace(out=tuple(3 * (member == HELM) for member in range(4)))
    battle = battle._replace(board=battle.board._replace(squadrons=(own._replace(units=(own.units[0], hurt)), enemy)))
    script, speech = Script(1, (Order("maneuver", to=(-3000, 0)), Order("attack"))), Order("speech", words="Stand fast")
    dice, scripts = Dice(1), {0: script, 1: Script(0, (speech, speech))}
    turns = [resolve(battle, scripts, dice).events for _ in range(TRIALS)]
    flown = [event.successes for events in turns for event in events if isinstance(event, SquadronMoved)]
    for ring in rings_of(battle.board, 0, script, 0):
        assert sum(each >= ring.successes for each in flown) / TRIALS == pytest.approx(ring.chance, abs=0.05)


@pytest.mark.parametrize(("decoy", "flanked"), [((2000, 0), False), ((300, 0), True)])
def test_no_flank_is_promised_on_a_victim_that_turns_to_follow(decoy, flanked):
    own = [squadron(at=(0, 700)), squadron(at=(decoy[0], decoy[1] - 1))]
    board = open_battle(scenario(own, squadron(at=(0, 0)), TACTICAL, spacing=100)).board
    script = Script(2, (Order("maneuver", to=(-500, -400)), Order("attack")))
    assert prospects_of(board, 0, script)[1].line.flank == flanked
