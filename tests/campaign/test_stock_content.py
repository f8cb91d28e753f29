"""The stock campaign has the counts and the variety that it promises."""

import pytest

from game.campaign.content.things import Effects
from game.campaign.loading import stock_campaign
from game.campaign.looks import MARKS
from game.campaign.mapping import sector_map
from game.campaign.words import effect_lines
from game.rules.looks import TERRAIN
from game.rules.objectives import OBJECTIVE_KINDS
from game.rules.terms import SKILLS

CAMPAIGN = stock_campaign()
BOOK = CAMPAIGN.book
each_sector = pytest.mark.parametrize("sector", BOOK.sectors.values(), ids=BOOK.sectors)


def templates_of(sector):
    return [BOOK.battles[key] for key in (*sector.battles, *sector.first_battles)]


def test_modules_are_many_and_a_third_have_a_drawback():
    modules = BOOK.modules.values()
    flawed = [each for each in modules if any(tone == "bad" for _, tone in effect_lines(BOOK, each))]
    assert len(modules) >= 30
    assert len(flawed) * 3 >= len(modules)
    assert sum(bool(each.modifiers or each.escort_modifiers) for each in modules) * 2 > len(modules)
    assert sum(bool(each.together) for each in modules) >= 4


def test_every_thing_does_something_and_no_two_do_the_same():
    things = [*BOOK.modules.values(), *BOOK.refits.values(), *BOOK.traits.values(), *BOOK.scars.values()]
    assert len({each.name for each in things}) == len(things)
    assert all(each.text and any(getattr(each, effect) for effect in Effects.model_fields) for each in things)
    for kind in (BOOK.modules, BOOK.traits, BOOK.scars):
        assert len({tuple(effect_lines(BOOK, each)) for each in kind.values()}) == len(kind)


def test_several_traits_suit_each_skill():
    assert len(BOOK.traits) >= 24
    for skill in SKILLS:
        assert sum(each.suits == skill for each in BOOK.traits.values()) >= 4


def test_each_mark_is_a_scar_that_costs_something():
    assert sorted(each.mark for each in BOOK.scars.values()) == sorted(MARKS)
    tones = [{tone for _, tone in effect_lines(BOOK, each)} for each in BOOK.scars.values()]
    assert all("bad" in each for each in tones)
    assert 2 <= sum("good" in each for each in tones) < len(tones) / 2


def test_two_of_four_flagships_are_locked_and_every_deed_unlocks_something():
    assert [bool(each.deed) for each in BOOK.flagships.values()] == [False, False, True, True]
    assert {each.deed for each in (*BOOK.flagships.values(), *BOOK.modules.values())} == {"", *BOOK.deeds}


def test_no_two_people_share_a_face():
    officers = [each for flagship in BOOK.flagships.values() for each in flagship.officers]
    keepers = [each for sector in BOOK.sectors.values() for each in sector.docks]
    rivals = {each.name: each for each in BOOK.rivals.values()}.values()
    faces = [each.face for each in (*officers, *keepers, *rivals, *BOOK.people.values())]
    assert len(set(faces)) == len(faces)


@each_sector
def test_a_sector_uses_every_objective_and_zone(sector):
    templates = templates_of(sector)
    assert len(sector.battles) >= 8
    assert {goal.build().kind for each in templates for goal in each.objectives} == set(OBJECTIVE_KINDS)
    assert {zone.kind for each in templates for zone in each.zones} == set(TERRAIN)
    assert sum(not each.objectives for each in templates) * 3 <= len(templates)
    assert all(each.advice and each.victory and each.defeat for each in templates)


@pytest.mark.parametrize("number", range(len(BOOK.sectors)))
def test_a_sector_has_12_to_16_places_and_takes_5_to_7_jumps(number):
    places = sector_map(CAMPAIGN, 1, number)
    detours = sum(each.way == "detours" for each in places)
    assert 12 <= len(places) == len({each.name for each in places}) <= 16
    assert 5 <= places[-1].column <= places[-1].column + detours <= 7


@each_sector
def test_only_the_rich_route_has_the_hard_battles(sector):
    assert {"heavy", "rival"} <= set(sector.routes.rich)
    assert not {"even", "heavy", "rival"} & set(sector.routes.safe)


@pytest.mark.parametrize("rival", BOOK.rivals.values(), ids=BOOK.rivals)
def test_a_rivals_whole_side_plays_the_actions_that_the_habit_names(rival):
    actions = list(dict.fromkeys(each.action for each in rival.orders))
    named = [each for each in ("attack", "maneuver", "evade", "speech") if each.title() in rival.habit]
    assert sorted(named, key=lambda each: rival.habit.index(each.title())) == actions
    others = [each for each in BOOK.battles[rival.battle].enemies if each.ship]
    assert all(each.orders == rival.orders for each in others)
