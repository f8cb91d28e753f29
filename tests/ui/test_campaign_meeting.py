"""Passages, events, landings and briefings, played through the window."""

from dataclasses import replace

import pytest

from game.campaign import stages as at
from game.campaign.casting import cast_for
from game.campaign.designs import escort_class
from game.campaign.fights import battle
from game.campaign.meetings import offers
from game.campaign.officers import stranger
from game.text import percent
from game.ui.battle.campaign.screen import CampaignBattleScreen
from game.ui.campaign.meeting.setting import with_names
from game.ui.kit.theme import PLAYER, TEXT
from tests.campaign.runs import new_run
from tests.ui.scenes.campaign_meeting import (
    before_battle,
    before_boss,
    in_event,
    mustering,
    shown,
    underway,
    with_event,
)


def faults(game):
    """The fleet's strip, which may cut a name short, is left out."""
    strip = game.window.controls.find("fleet").rect.top * game.window.scale
    return game.layout_faults() + [words for words, ink in game.written if words.endswith("…") and ink.top < strip]


def test_the_first_passage_tells_the_opening_and_enter_opens_the_map(game):
    live = shown(game, run := new_run())
    assert run.region.name.upper() in game.text
    assert " ".join(run.book.opening.split()[:3]) in game.text
    assert game.press("return").window.screens
    assert live.run.stage == at.OnMap()


def test_a_gamble_shows_its_dice_its_chance_and_both_outcomes_first(game):
    shown(game, run := with_event(underway()))
    wager = offers(run, run.stage)[2].wager
    trait = run.book.traits[run.roster[0].traits[0]]
    for words in (f"{wager.dice} dice, need 1", "+3 Advantage", percent(wager.chance), f"Unlocked by {trait.name}"):
        assert words in game.text
    assert "Pass +45 salvage" in game.text
    assert f"{wager.officer.name} is wounded" in game.text


def test_pointing_at_a_card_tells_of_all_that_it_may_bring(game):
    run = underway()
    kind, trait = next(iter(run.book.escorts)), list(run.book.traits)[-1]
    outcome = {"text": "Done.", "escort": kind, "recruit": "any", "who": "helm", "trait": trait}
    shown(game, run := with_event(run, choices=(0, 1), first=outcome))
    recruit = stranger(run)
    game.hover("choice 1")
    assert f"{run.book.traits[trait].name}: " in game.text
    assert f"{escort_class(run.campaign, kind).name}: {escort_class(run.campaign, kind).size.title()}" in game.text
    assert f"{recruit.name}: {recruit.post.title()}: Attack {recruit.attack}" in game.text


def test_a_closed_choice_says_why_and_does_not_answer(game):
    live = shown(game, run := with_event(underway()))
    game.press("4")
    assert "Needs 500 salvage" in game.text
    assert live.run is run


@pytest.mark.parametrize("way", ["key", "click", "focus"])
def test_a_sure_choice_tells_what_changed(game, way):
    live = shown(game, run := with_event(underway()))
    {"key": game.press, "click": game.click, "focus": lambda key: game.tab_to(key).press("return")}[way](
        "1" if way == "key" else "choice 1"
    )
    assert "Nobody speaks. +30 salvage" in game.text
    assert live.run.salvage == run.salvage + 30


def test_the_real_dice_land_before_the_outcome_is_told(game):
    live = shown(game, with_event(underway()))
    stage = game.press("2") and live.run.stage
    verdict = "PASSED" if stage.passed else "FAILED"
    assert verdict not in game.text
    assert stage.text not in game.text
    game.press("return")
    assert live.run.stage == stage
    assert f"{' '.join(map(str, stage.faces))} {stage.successes} success" in game.text
    assert f"{verdict} {stage.text}" in game.text
    game.press("return")
    assert live.run.stage == at.OnMap()


def test_only_whole_names_are_coloured_and_they_stay_text():
    assert with_names("Al and (.*) hail Alba.", ["Al", "(.*)", ""]) == [
        ("Al", PLAYER),
        (" and ", TEXT),
        ("(.*)", PLAYER),
        (" hail Alba.", TEXT),
    ]


def test_the_longest_names_fit_the_tightest_window(game):
    run = underway()
    roster = tuple(replace(each, name=f"{{%s}} Жжжжжжжжжжжжжжжжжж{each.id}") for each in run.roster)
    game.with_text_size(125)
    shown(game, with_event(replace(run, roster=roster), 4, (0, 1, 2, 3)))
    assert "{%s}" in game.text
    assert not faults(game)


def test_every_stock_event_and_battle_fits_the_tightest_window(game):
    game.with_text_size(125)
    live = shown(game, run := before_battle(underway()))
    states = [in_event(run, key) for key in run.book.events if cast_for(run, key) is not None]
    states += [replace(run, stage=at.InBattle(battle(run, run.here, key, "heavy"))) for key in run.region.battles]
    for number, state in enumerate(states):
        live.run = replace(state, routes=(state.routes[0] + state.routes[0][-1:] * number,))
        assert not faults(game.frame(0)), state.stage


def test_a_party_is_picked_and_lands(game):
    live = shown(game, run := mustering(underway()))
    party = game.screen.page.party
    assert run.roster[0].id not in party, "the scarred are not sent unasked"
    game.press("1")
    assert "At risk" in game.text
    game.press("return")
    assert set(live.run.stage.fight.party) == {*party[1:], run.roster[0].id}
    assert isinstance(game.screen, CampaignBattleScreen)


def test_nobody_lands_without_a_party_and_only_a_chosen_landing_can_be_declined(game):
    live = shown(game, run := mustering(underway(), optional=False))
    game.click(*(f"pick {n}" for n, each in enumerate(run.officers, 1) if each.id in game.screen.page.party))
    game.press("return", "s")
    assert live.run is run
    live = shown(game, mustering(underway()))
    game.press("s")
    assert live.run.stage == at.OnMap()


def test_a_briefing_gives_the_stakes_and_enter_joins_the_battle(game):
    shown(game, run := before_battle(underway()))
    assert f"Protect {run.flagship.name}" in game.text
    assert f"{run.stage.fight.salvage} salvage" in game.text
    assert f"{run.roster[0].name} may die" in game.text
    assert "the run ends" not in game.text
    assert isinstance(game.press("return").screen, CampaignBattleScreen)


def test_a_briefing_warns_when_there_is_no_escape(game):
    run = underway()
    shown(game, replace(run, stage=at.InBattle(at.Fight("pursuit", run.region.pursuit, run.region.budget))))
    assert "the run ends" in game.text


def test_the_boss_states_a_habit_and_leaves_time_for_repairs(game):
    live = shown(game, run := before_boss(replace(underway(), salvage=900)))
    assert run.book.rivals[run.stage.fight.rival].habit in game.text
    game.click("repair 0")
    assert live.run.flagship.hull > run.flagship.hull
    game.press("return")
    assert game.screen.session.host.history.scenario.sides[0].squadrons[0].start.hull is None
