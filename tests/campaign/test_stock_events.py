"""The stock campaign's events and landings: that there are enough, and that every one can be played."""

from dataclasses import replace

import pytest

from game.campaign.casting import DEAD, HOLDER, cast_for, filled, roles_in, texts_of
from game.campaign.changes import escort_gained, with_officer
from game.campaign.content.events import ANY, ROLES, Needs
from game.campaign.fights import landing
from game.campaign.looks import LIGHTS, SUBJECTS
from game.campaign.meetings import answered, offers, open_options
from game.campaign.officers import gone
from game.campaign.scenarios import scenario_of
from game.campaign.stages import InEvent
from game.campaign.words import prospect_lines
from game.rules.opening import open_battle
from tests.campaign.runs import new_run, stock

BOOK = stock().book
EVENTS = BOOK.events
RUN = new_run()
OUTCOMES = [outcome for each in EVENTS.values() for option in each.choices for outcome in option.outcomes.values()]


def meeting(key, needs, salvage):
    """A run in the event, with three officers, one dead and an escort, and whatever a choice needs."""
    run = RUN
    while len(run.officers) > 3:
        run = gone(run, run.officers[-1], "dead")
    run = escort_gained(replace(run, salvage=salvage, modules=(needs.module,) * bool(needs.module)), "kestrel")
    scars = (needs.scar or next(iter(BOOK.scars)),)
    run = with_officer(run, replace(run.officers[-1], traits=(needs.trait,) * bool(needs.trait), scars=scars))
    return replace(run, stage=InEvent(key, tuple(cast_for(run, key).items())))


def test_there_are_fifty_events_and_a_dozen_remember_a_choice():
    remembering = [each for each in EVENTS.values() if each.needs.flag]
    assert len(EVENTS) >= 50
    assert len({each.title for each in EVENTS.values()}) == len(EVENTS)
    assert len(remembering) >= 12
    assert {each.needs.flag for each in remembering} == {each.flag for each in OUTCOMES if each.flag}


def test_a_choice_that_will_be_remembered_says_so():
    assert [each.flag for each in OUTCOMES if each.flag and not each.hint] == []


def test_traits_scars_and_modules_each_unlock_choices():
    needs = [option.needs for each in EVENTS.values() for option in each.choices]
    counts = [sum(bool(getattr(each, kind)) for each in needs) for kind in ("trait", "scar", "module")]
    assert all(counts)
    assert sum(counts) >= 20


@pytest.mark.parametrize("sector", BOOK.sectors)
@pytest.mark.parametrize("kind", ["distress", "unknown"])
def test_each_sector_has_its_own_events_for_each_kind_of_place(sector, kind):
    own = [each for each in EVENTS.values() if each.sectors == [sector] and each.needs == Needs()]
    assert sum(each.at in (kind, ANY) for each in own) >= 5


def test_every_picture_is_used():
    grounds = {each.ground for each in BOOK.landings.values()}
    assert {each.picture.subject for each in EVENTS.values()} | grounds == set(SUBJECTS)
    assert {each.picture.light for each in EVENTS.values()} == set(LIGHTS)


@pytest.mark.parametrize("key", EVENTS)
def test_an_event_is_short_names_someone_and_leaves_a_pauper_a_choice(key):
    event, run = EVENTS[key], meeting(key, Needs(), salvage=0)
    cast = dict(run.stage.cast) | {HOLDER: 0}
    assert len(filled(run, event.text, cast).split()) < 80
    assert roles_in(event) & {*ROLES, DEAD}
    assert open_options(run, run.stage)
    for option in event.choices:
        assert len(filled(run, option.label, cast)) < 40
        assert all(len(each.text.split()) < 45 for each in option.outcomes.values())
    assert not [text for text in texts_of(event) if "{" in filled(run, text, cast)]


@pytest.mark.parametrize("key", EVENTS)
def test_every_outcome_can_be_carried_out_and_changes_something(key):
    for number, option in enumerate(EVENTS[key].choices):
        run = meeting(key, option.needs, salvage=100)
        run = replace(run, flagship=replace(run.flagship, hull=run.flagship.hull // 2))
        offer = offers(run, run.stage)[number]
        assert offer.prospects.keys() == option.outcomes.keys()
        for prospect in offer.prospects.values():
            assert any(line.tone != "plain" for line in prospect_lines(prospect)) or prospect.fight
            if prospect.fight:
                assert open_battle(scenario_of(prospect.after, prospect.fight)).board.squadrons
        assert "{" not in answered(run, run.stage, number).stage.text


def test_each_sector_has_three_landings_and_each_landing_is_met_in_one_way():
    listed = [sector.landings for sector in BOOK.sectors.values()]
    assert min(map(len, listed)) >= 3
    met = [key for keys in listed for key in keys] + [each.landing for each in OUTCOMES if each.landing]
    assert sorted(met) == sorted(BOOK.landings)


@pytest.mark.parametrize("key", BOOK.landings)
def test_a_landing_opens_and_has_words_for_either_end(key):
    assert open_battle(scenario_of(RUN, landing(RUN, RUN.here, key))).board.on_surface
    assert BOOK.landings[key].victory
    assert BOOK.landings[key].defeat
