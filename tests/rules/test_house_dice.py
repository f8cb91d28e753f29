"""The die, the share at which Saves begin, the wrong defence, and crew who need not take turns."""

from dataclasses import replace
from fractions import Fraction
from math import comb

import numpy as np
import pytest

from game.content.loading import load_ruleset
from game.odds import exact
from game.odds.forecast import forecast
from game.report.reference import topics
from game.rules.crew import Naming, assign, clash
from game.rules.design import Design
from game.rules.dice import Dice, roll_pool
from game.rules.events import DiceRolled, KnockedOut, SavesRolled
from game.rules.gunnery import defence_per_shot
from game.rules.questions import Question
from tests.captains.bouts import agreed
from tests.content.typed import fault_in
from tests.tabletop import (
    CREW,
    HELM,
    STANDARD,
    TACTICAL,
    Loaded,
    Tabletop,
    attack,
    member,
    pool,
    scenario,
    ship,
    speech,
    squadron,
)

D6 = {"die_sides": 6, "success_on": 5, "again_on": 6}


@pytest.fixture
def house(write):
    return lambda text: load_ruleset(write(f"base: standard\n{text}"))


def rolled(rules, size, *faces):
    return roll_pool(rules, Loaded(*[(face - 0.5) / rules.die_sides for face in faces]), size)


@pytest.mark.parametrize(
    ("typed", "faces"),
    [
        ("die_sides: 6", (5, 6, 3)),
        ("Die Sides: D6\nsuccess_on: 4", (4, 6, 3)),
        ("die_sides: 20", (15, 19, 10)),
        ("die_sides: 2", (2, 2, 1)),
        ("die_sides: 10", (8, 10, 5)),
    ],
)
def test_inherited_faces_keep_their_chances_on_another_die(house, typed, faces):
    rules = house(typed)
    assert (rules.success_on, rules.again_on, rules.npc_dies_up_to) == faces


@pytest.mark.parametrize("typed", ["1/4", "0.25", ".25", "25%", "25 %", "¼", "2 / 8"])
def test_a_share_may_be_typed_in_many_ways(house, typed):
    rules = house(f"saves_below: {typed}\noff_type_defence: {typed}")
    assert rules.saves_below == rules.off_type_defence == Fraction(1, 4)


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("die_sides: 21", "must be a whole number from 2 to 20"),
        ("die_sides: 6\nsuccess_on: 8", "success_on: must be a whole number from 2 to 6"),
        ("die_sides: 6\nagain_on: 4", "again_on: must be a whole number from 5 to 6"),
        ("die_sides: 6\nnpc_dies_up_to: 7", "from 0 to 6"),
        ("again_on: 7", "from 8 to 10"),
        ("again_on: no", "write 'exploding_dice: no'"),
        *((f"saves_below: {each}", "such as 1/3, 0.25 or 40%") for each in ("50", "0,5", "1/0", "1/1001", "-1/2")),
        ("off_type_defence: sqrt", "must be square_root, none or a share"),
    ],
)
def test_a_bad_dice_key_is_told_what_would_be_right(write, typed, fault):
    line, found = fault_in(write(f"base: standard\n{typed}"))
    assert (line, fault in found) == (typed.splitlines()[-1], True), found


def test_a_d6_is_read_by_its_own_faces():
    d6 = replace(STANDARD, **D6)
    assert rolled(d6, 3, 6, 5, 4, 1) == ((6, 5, 4, 1), 2, False)
    assert [rolled(d6, 0, *faces).successes for faces in ((5,), (6, 6, 5))] == [0, 2]


def test_dice_that_do_not_explode_add_none_and_their_odds_are_binomial():
    plain = replace(STANDARD, **D6, exploding_dice=False)
    assert (rolled(plain, 2, 6, 6, 6).faces, rolled(plain, 0, 6, 6).faces) == ((6, 6), (6,))
    assert exact.pool(plain, 5).tolist() == pytest.approx([comb(5, k) * 2 ** (5 - k) / 3**5 for k in range(6)])
    assert exact.pool(plain, 0).tolist() == pytest.approx([5 / 6, 1 / 6])


@pytest.mark.parametrize("changes", [D6, {"die_sides": 20, "success_on": 12, "again_on": 15}])
def test_the_exact_odds_are_those_of_the_die_in_play(changes):
    rules, dice = replace(STANDARD, **changes), Dice(1)
    counts = np.bincount([roll_pool(rules, dice, 4).successes for _ in range(8000)])
    np.testing.assert_allclose(counts[:6] / 8000, exact.pool(rules, 4)[:6], atol=0.02)


def test_an_npcs_fate_is_rolled_on_the_die_in_play():
    victim = squadron(ship(crew=[member(npc=True)], leadership=9), disposition=3)
    table = Tabletop(None, victim, CREW, die_sides=20, success_on=15, again_on=20, exploding_dice=False)
    table.play(attack(1), speech(), then=[0, 0.99])
    assert [(each.death_roll, each.dead) for each in table.events(KnockedOut)] == [(20, False)]
    assert Question("death", 0, 0, 0, 0, 6).options == range(1, 7)


@pytest.mark.parametrize(
    ("share", "left", "saves"),
    [("1/4", 2, False), ("1/4", 1, True), ("2/3", 6, False), ("2/3", 5, True), ("1", 7, True), ("0", 1, False)],
)
def test_saves_begin_below_the_rulesets_share_and_the_forecast_agrees(share, left, saves):
    table = Tabletop(None, squadron(disposition=left + 1), CREW, saves_below=Fraction(share))
    own, enemy = table.board.stats
    assert (forecast(own, 1, enemy, table.second).knockout > 0.2) == saves
    table.play(attack(1), speech(), then=pool(4, 0))
    assert (table.second.disposition, bool(table.events(SavesRolled))) == (left, saves)


@pytest.mark.parametrize(("typed", "defence"), [("square_root", 11), ("none", 8), ("1/6", 12), ("1/2", 19), ("1", 29)])
def test_the_wrong_defence_counts_as_the_ruleset_says(house, typed, defence):
    """105 ÷ 6 is 17.5, and (40 + 17.5) ÷ 5 is 11.5, which rounds up."""
    victim = Design("", "medium", {}, {"shields": 40, "armour": 64, "point_defence": 41})
    assert defence_per_shot(house(f"off_type_defence: {typed}"), victim, "beam") == defence


def test_crew_who_need_not_take_turns_give_every_order_to_the_best_able_member():
    crew, able, attacks = STANDARD.default_crew, (0, 0, 0, 0), ("attack", "attack", "maneuver")
    assert assign(crew, able, attacks, (None,) * 3, Naming(False)) == (TACTICAL, TACTICAL, HELM)
    assert assign(crew, able, attacks, (HELM, HELM, None), Naming(False)) == (HELM, HELM, HELM)
    assert (clash(able, (HELM, HELM), Naming(False)), clash((0, 0, 2, 0), (HELM,), Naming(False)).taken) == (None, None)
    for take_turns, skills in ((True, [7, 4]), (False, [7, 7])):
        table = Tabletop(band="close", crew_take_turns=take_turns)
        rolls = [table.play(attack(), speech()).events(DiceRolled)[0] for _ in range(2)]
        assert sorted((each.pool.skill for each in rolls), reverse=True) == skills


def test_the_sparring_model_follows_every_dice_key():
    changes = {"saves_below": Fraction(1), "off_type_defence": Fraction(1, 2), "crew_take_turns": False}
    victim = squadron(ship(beam=120, armour=80))
    duel = scenario(victim, victim, band="close", die_sides=6, success_on=4, exploding_dice=False, **changes)
    assert min(agreed(duel, "speech attack", "maneuver evade")["out"][1:]) > 0.5


def test_the_reference_gives_the_dice_in_play(house):
    typed = "die_sides: 6\nexploding_dice: no\nsaves_below: 1/3\noff_type_defence: 30%\ncrew_take_turns: no"
    told = " ".join(words for topic in topics(house(typed)) for words in topic.paragraphs)
    wanted = ("pool of d6s. 5 and 6 succeed.", "only on a 6", "Below a third", "30% of each other", "any number")
    assert [each for each in wanted if each not in told] == []
    assert [
        each for each in ("d10", "adds a die", "Below half", "square root of each", "take turns") if each in told
    ] == []
