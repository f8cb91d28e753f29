"""Each of the `tabletop` ruleset's choices, alone on the standard rules."""

from dataclasses import replace

import pytest

from game.drafts import wording
from game.drafts.draft import Draft, RefusedError
from game.host.match import Match
from game.report.reference import topics
from game.rules import events as ev
from game.rules.crew import DEAD, Naming, assign, clash
from game.rules.legality import objection
from game.rules.opening import open_battle
from game.rules.orders import WHOLE_BANK, Order, Script
from game.rules.questions import BY_THE_RULES
from tests.host.at_a_table import TABLE_KEYS
from tests.rules.test_questions import ATTACK, EVADE, firefight, only, play
from tests.tabletop import (
    CAPTAIN,
    CREW,
    ENGINEERING,
    HELM,
    STANDARD,
    TABLETOP,
    TACTICAL,
    TACTICS,
    WORDS,
    Tabletop,
    attack,
    evade,
    scenario,
    squadron,
)

ANYONE, ANYONE_IN_TURN = Naming(False, True), Naming(True, True)


def rolled(turn, unit=0):
    return next(each for each in turn.events if isinstance(each, ev.DiceRolled) and each.unit == unit)


def test_tabletop_is_crew_with_its_six_keys():
    assert replace(CREW, name=TABLETOP.name, description=TABLETOP.description, **TABLE_KEYS) == TABLETOP
    assert all(getattr(CREW, key) != value for key, value in TABLE_KEYS.items())


@pytest.mark.parametrize("key", TABLE_KEYS)
def test_the_help_tells_of_each_key(key):
    assert topics(replace(STANDARD, **{key: TABLE_KEYS[key]})) != topics(STANDARD)


@pytest.mark.parametrize(("allowed", "acts"), [(True, TACTICAL), (False, ENGINEERING)])
def test_a_member_who_is_out_takes_a_later_order_only_where_they_may_be_named(allowed, acts):
    table = Tabletop(squadron(out={TACTICAL: 1, HELM: 3}), band="close", name_the_knocked_out=allowed)
    table.play(attack(later=[attack(member=TACTICAL)]), evade()).play(attack(), evade())
    assert rolled(table.turn).member == acts


def test_an_order_is_lost_if_its_member_is_not_back_in_time():
    table = Tabletop(squadron(out={TACTICAL: 1}), name_the_knocked_out=True).play(attack(member=TACTICAL), evade())
    assert table.events(ev.OrderLost) == [ev.OrderLost(0, TACTICAL, "attack")]


@pytest.mark.parametrize(
    ("out", "naming", "members"),
    [
        ((0, 2, DEAD, DEAD), ANYONE, (CAPTAIN, CAPTAIN, TACTICAL)),
        ((0, 2, DEAD, DEAD), Naming(False), (CAPTAIN,) * 3),
        ((0, 9, DEAD, DEAD), ANYONE_IN_TURN, (CAPTAIN,) * 3),
        ((0, 1, 0, DEAD), ANYONE_IN_TURN, (CAPTAIN, TACTICAL, TACTICAL)),
        ((1, 2, DEAD, DEAD), ANYONE, (TACTICAL, CAPTAIN, TACTICAL)),
    ],
)
def test_a_unit_gives_an_order_to_the_best_member_who_will_be_able_for_it(out, naming, members):
    assert assign(STANDARD.default_crew, out, ("attack",) * 3, (None,) * 3, naming) == members


def test_the_dead_are_never_named_and_crew_who_take_turns_still_do():
    assert clash((0, DEAD, 1, 0), (None, TACTICAL), ANYONE).taken is None
    assert clash((0, 0, 1, 0), (None, HELM, HELM), ANYONE_IN_TURN).taken == 1


def test_a_draft_warns_of_an_order_that_will_be_lost_and_keeps_its_leadership_off_it():
    board = open_battle(scenario(squadron(out={TACTICAL: 1}), name_the_knocked_out=True, crew_take_turns=False)).board
    draft = Draft(board, 0, 1, 1, (ATTACK, ATTACK)).with_member(0, TACTICAL)
    assert [wording.member_dice(draft, place, TACTICAL) for place in (0, 1)] == ["out 1", "7 dice"]
    assert wording.fire_notes(draft, 0)[0].words == "The Attack is lost: Tactical will still be out."
    assert [order.leadership for order in draft.orders] == [0, draft.leadership]
    with pytest.raises(RefusedError, match="knocked out"):
        replace(draft, board=board._replace(rules=STANDARD)).with_member(1, TACTICAL)


@pytest.mark.parametrize(("at_roll", "given", "spent"), [(True, 1, 1), (True, 0, 0), (True, None, 4), (False, 1, 4)])
def test_banked_dice_are_chosen_at_the_roll_or_stay_as_plotted(at_roll, given, spent):
    setup = scenario(squadron(bank=4), bank_at_roll=at_roll)
    turn, stopped_on = play(setup, (Order("evade", bank=WHOLE_BANK), EVADE), {"bank"}, lambda _: given)
    assert [(each.unit, each.size) for stop in stopped_on for each in stop] == [(0, 4)] * at_roll
    assert (rolled(turn).pool.bank, turn.after.board.squadrons[0].units[0].bank) == (spent, 4 - spent)


@pytest.mark.parametrize(("count", "dice"), [(5, 5), (0, 0), (None, 2)])
def test_a_speaker_is_asked_for_words_then_their_count_then_the_roll(count, dice):
    given = {"words": "Cmdr. Hale is with us. Fire!", "details": count, "order": None}
    turn, stopped_on = play(scenario(speech="counted"), (Order("speech"), EVADE), given, lambda each: given[each.kind])
    words, details, order = (each for stop in stopped_on for each in stop if each.unit == 0)
    assert (words.kind, details.words, details.pool.skill, order.size) == ("words", given["words"], 2, dice)
    assert rolled(turn).pool.skill == dice


def test_only_a_speech_that_a_person_counts_is_counted_or_may_have_no_words():
    assert not play(scenario(), (Order("speech", words=WORDS), EVADE), {"details"}, None)[1]
    silent = Script(1, (Order("speech"),) * 3)
    assert objection(open_battle(scenario(speech="counted")).board, 0, silent) is None
    assert "needs a detail" in objection(open_battle(scenario()).board, 0, silent)


@pytest.mark.parametrize(
    ("ruling", "face", "dead"), [(True, None, True), (False, None, False), (BY_THE_RULES, 5, True), (None, 6, False)]
)
def test_a_ruled_wound_is_the_game_masters_or_else_the_dies(ruling, face, dead):
    def answer(asked):
        return {"order": 2 - 2 * asked.side, "wound": ruling, "death": face}[asked.kind]

    setup = replace(firefight(), rules=replace(CREW, npc_deaths="ruled"))
    turn, _ = play(setup, (ATTACK, ATTACK), {"order", "death", *["wound"] * (ruling is not None)}, answer)
    assert only(turn, ev.KnockedOut)[3:] == (dead, face)


@pytest.mark.parametrize("rules", [TABLETOP, replace(TACTICS, **TABLE_KEYS)], ids=["tabletop", "tactical"])
@pytest.mark.parametrize("name", ["random", "cadet", "veteran", "admiral", "script"])
def test_no_computer_captain_gives_an_order_to_someone_who_cannot_take_it(name, rules):
    match = Match(scenario(squadron(out={TACTICAL: 1, HELM: 5}), rules=rules, captains=(name, "script")), 1)
    lost = [each for _ in range(2) for each in match.resolve(match.scripts({}), "totals").events]
    assert [each for each in lost if isinstance(each, ev.OrderLost)] == []
    assert sum(isinstance(each, ev.DiceRolled) for each in lost) == 4
