"""A turn stops at any roll or choice, and goes on with the answer."""

import pytest
from hypothesis import given, settings

from game.host.match import Match
from game.rules import events as ev
from game.rules.crew import DEAD
from game.rules.design import Design
from game.rules.dice import Dice
from game.rules.legality import IllegalScriptError
from game.rules.opening import open_battle
from game.rules.orders import Order, Script
from game.rules.questions import KINDS
from game.rules.referee import Referee
from game.rules.turn import resolve
from tests.strategies import SEEDS, scenarios
from tests.tabletop import CREW, member, scenario, squadron

ATTACK, EVADE = Order("attack"), Order("evade")
NPCS = Design("Party", crew=(member("A", npc=True), member("B", npc=True)), leadership=8)


def play(setup, orders, stops, answer):
    """One turn, answering each question as it comes. Gives the turn, and the questions of each stop."""
    battle, answers, stopped_on = open_battle(setup), {}, []
    scripts = {
        number: Script(1 - number, (order,) * battle.board.script_length(0, 1)) for number, order in enumerate(orders)
    }
    while (
        turn := resolve(battle, scripts, Dice(1), referee=Referee(answers, lambda asked: asked.kind in stops))
    ).questions:
        stopped_on.append(turn.questions)
        answers |= {question.key: answer(question) for question in turn.questions}
    return turn, stopped_on


def only(turn, kind):
    (event,) = [each for each in turn.events if isinstance(each, kind)]
    return event


def firefight():
    return scenario(squadron(Design("Party")), squadron(NPCS, disposition=4), CREW, "close")


@settings(max_examples=12)
@given(scenarios(), SEEDS)
def test_stopping_at_every_question_and_leaving_each_to_the_game_changes_nothing(setup, seed):
    match = Match(setup, seed)
    while not match.battle.board.outcome and match.battle.board.turn < 4:
        battle, scripts, mark, answers, seen = match.battle, match.scripts({}), match.dice.mark(), {}, []
        whole = match.resolve(scripts, "shots")
        while True:
            dice = Dice(0)
            dice.rewind(mark)
            turn = resolve(battle, scripts, dice, referee=Referee(answers, lambda asked: asked.kind != "wound"))
            assert turn.events[: len(seen)] == seen
            seen = turn.events
            if not turn.questions:
                break
            answers |= {question.key: None for question in turn.questions}
        assert (turn.events, turn.after, dice.mark()) == (whole.events, whole.after, match.dice.mark())


def test_all_of_a_turns_pools_are_asked_for_together_and_the_typed_successes_count():
    turn, stopped_on = play(scenario(), (ATTACK, EVADE), {"order"}, lambda asked: (5, 2)[asked.side])
    assert [[(each.unit, each.member, each.size) for each in stop] for stop in stopped_on] == [[(0, 0, 4), (1, 0, 4)]]
    assert (only(turn, ev.Countered).left, only(turn, ev.AttackLanded).successes) == (3, 3)


def test_shots_and_defences_can_be_rolled_with_real_dice():
    typed = {"order": 1, "shot": 24, "defence": 3}
    turn, (_, shots) = play(scenario(), (ATTACK, Order("maneuver")), typed, lambda asked: typed[asked.kind])
    assert [(each.kind, each.side, each.size) for each in shots] == [("shot", 0, 24), ("defence", 1, 16)] * 5
    assert only(turn, ev.AttackLanded).damage == 5 * 21


def test_a_maneuver_can_be_steered_after_its_roll():
    typed = {"order": 2, "move": "farther"}
    turn, (_, (asked,)) = play(
        scenario(move_after_roll=True), (Order("maneuver", move="closer"), EVADE), typed, lambda each: typed[each.kind]
    )
    assert (asked.side, only(turn, ev.SquadronMoved).move, turn.after.board.band(0, 1)) == (0, "farther", "far")


def test_a_maneuver_with_no_success_is_not_steered():
    assert len(play(scenario(move_after_roll=True), (Order("maneuver"), EVADE), {"order", "move"}, lambda _: 0)[1]) == 1


def test_a_move_stays_as_plotted_unless_the_rules_let_it_be_chosen():
    turn, stopped_on = play(scenario(), (Order("maneuver", move="closer"), EVADE), {"order", "move"}, lambda _: 2)
    assert (len(stopped_on), only(turn, ev.SquadronMoved).move) == (1, "closer")


@pytest.mark.parametrize(("drawn", "face", "out"), [(0, 5, (DEAD, 0)), (1, 6, (0, 2))])
def test_saves_their_lot_and_an_npcs_die_can_be_rolled_with_real_dice(drawn, face, out):
    def answer(asked):
        return {"order": 2 - 2 * asked.side, "save": 1, "lot": drawn, "death": face}[asked.kind]

    turn, stopped_on = play(firefight(), (ATTACK, ATTACK), set(KINDS) - {"wound"}, answer)
    assert [stop[0].kind for stop in stopped_on] == ["order", "save", "lot", "death"]
    assert turn.after.board.squadrons[1].units[0].out == out


@pytest.mark.parametrize("fatal", [True, False])
def test_a_ruling_on_a_wound_takes_the_place_of_the_die(fatal):
    def answer(asked):
        return fatal if asked.kind == "wound" else 2 - 2 * asked.side

    turn, (_, (wound,)) = play(firefight(), (ATTACK, ATTACK), {"order", "wound", "death"}, answer)
    assert only(turn, ev.KnockedOut) == ev.KnockedOut(1, wound.member, wound.size, fatal, None)


@pytest.mark.parametrize(
    ("kind", "wrong"), [("order", -1), ("order", True), ("order", "3"), ("shot", 25), ("move", "up")]
)
def test_an_answer_that_no_die_could_give_is_refused(kind, wrong):
    first = Order("maneuver") if kind == "move" else ATTACK
    with pytest.raises(IllegalScriptError, match="must be"):
        play(
            scenario(move_after_roll=True),
            (first, EVADE),
            {"order", kind},
            lambda asked: wrong if asked.kind == kind else 1 - asked.side,
        )
