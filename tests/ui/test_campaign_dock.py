"""A run's debriefs and docks, by pointer and by keyboard."""

from dataclasses import replace

import pygame
import pytest

from game import limits
from game.campaign import choices as can
from game.campaign import stages as at
from game.campaign.changes import with_officer
from game.campaign.designs import full_hull
from game.campaign.officers import promotion_due, stranger
from game.campaign.trade import price_of, proceeds_of, repairs_for
from game.campaign.words import effect_lines
from game.host.intents import Delegate
from game.ui import destinations as to
from game.ui.campaign.debrief.field import field_of
from game.ui.kit.theme import SPACE
from tests.campaign.runs import new_run
from tests.host.players import FIRST
from tests.ui.scenes.campaign_dock import (
    after_battle,
    after_rival,
    crowded,
    docked,
    eventful,
    with_escorts,
    wordiest,
)
from tests.ui.scenes.campaign_meeting import shown

WIDE, TIGHT = (1600, 900), (1024, 768)


@pytest.fixture
def tight(open_game):
    return open_game(TIGHT).with_text_size(125)


def test_a_debrief_tells_the_reward_the_wounds_and_the_rivals_last_words(open_game):
    game, run = open_game(WIDE), eventful(after_rival(with_escorts(new_run(), 2), lost=1))
    shown(game, run)
    fight, text = run.battles[-1].fight, game.frame(3).text
    scar = next(each.key for each in run.stage.happenings if each.kind == "scarred")
    lost = next(each.name for each in run.stage.happenings if each.kind == "escort_lost")
    said = run.book.rivals[fight.rival].says.destroyed
    for words in (f"+{fight.salvage}", run.book.modules[fight.module].name, run.book.scars[scar].name, said):
        assert words in text
    assert all(each in text for each in ("V I C T O R Y", "IN MEMORIAM", f"{lost} is lost", "+12 XP"))


def test_the_picture_has_the_wrecks_and_survivors_of_the_battle():
    run = with_escorts(new_run(), 3)
    won, fled = (field_of(each, each.stage) for each in (after_battle(run, "won", 1), after_battle(run, "fled")))
    assert (len(won.escorts), len(won.lost), won.standing) == (2, 1, ())
    assert (len(fled.escorts), fled.wrecks) == (3, ())
    assert won.wrecks
    assert set(won.wrecks) >= set(fled.standing) != set()
    assert won.flagship.wounds > 0 == won.escorts[0].wounds


def test_promotions_come_one_at_a_time_and_none_is_taken_by_one_press(tight):
    run = after_battle(new_run(), "won")
    for officer in run.officers[:2]:
        run = with_officer(run, replace(officer, experience=run.book.numbers.promotions[0]))
    live, first = shown(tight, run), promotion_due(run)
    assert "PROMOTED TO" in tight.press("return").text
    assert live.run == run
    tight.press("2", "return")
    assert live.run.roster[first.officer.id].traits[-1] == first.traits[1]
    second = promotion_due(live.run).officer
    tight.click("promote evade", "go on")
    assert live.run.roster[second.id].evade == second.evade + 1
    tight.press("return")
    assert isinstance(live.run.stage, at.OnMap)


def test_a_prize_with_no_slot_waits_until_the_debrief_has_been_read(tight):
    run = after_rival(crowded(new_run()))
    live = shown(tight, run)
    assert "MAKE ROOM" in tight.text
    tight.press("return").click(f"sell {run.modules[0]}")
    assert live.run.modules == run.modules[1:]
    assert "CONTINUE" in tight.text


def test_a_run_that_is_lost_promotes_nobody(open_game):
    game, run = open_game(), after_battle(new_run(), "destroyed")
    shown(game, with_officer(run, replace(run.officers[0], experience=run.book.numbers.promotions[0])))
    assert [each for each in ("XP", "PROMOT", "CONTINUE") if each in game.text] == ["CONTINUE"]


def test_the_turn_that_killed_an_officer_is_one_click_away(open_game):
    game, run = open_game(), after_battle(new_run(), "won")
    live = shown(game, replace(run, battles=(), stage=at.InBattle(run.battles[-1].fight)))
    host = live.host()
    for squadron in host.board.remaining(0):
        host.submit(FIRST, Delegate(squadron.id))
    host.play_on()
    live.finish_battle()
    live.run = eventful(live.run)
    dead = live.run.dead[-1]
    game.frame().click(f"last turn {dead.id}")
    assert game.screen.reached_by.turn == 1
    game.window.back()
    assert isinstance(game.frame().press("r").screen.reached_by, to.RunReplay)


def test_repairs_cost_what_they_say(tight):
    run = docked(with_escorts(new_run(), 1), 500)
    live, escort = shown(tight, run), run.escorts[0]
    part = repairs_for(run, run.flagship)[0]
    tight.click("repair part")
    assert (live.run.flagship.hull, live.run.salvage) == (run.flagship.hull + part.hull, 500 - price_of(run, part))
    tight.click("repair all", f"repair {escort.id}")
    assert all(each.hull == full_hull(run, each) for each in live.run.ships)
    assert "Nothing to mend" in tight.text


def test_all_that_is_for_sale_can_be_bought_by_keyboard_and_nothing_moves(tight):
    run = docked(replace(with_escorts(new_run(), 0), modules=()), 2000)
    live, stock = shown(tight, run), run.stage
    last = f"refit {stock.refits[-1]}"
    spot = tight.spot(last)
    tight.tab_to(f"buy {stock.modules[0]}").press("return")
    assert tight.spot(last) == spot
    tight.tab_to(last).press("return", "2").tab_to(f"buy escort {stock.escorts[0]}").press("return")
    tight.tab_to("recruit").press("return")
    assert (live.run.modules, live.run.refits) == (stock.modules[:1], stock.refits[-1:])
    assert (live.run.escorts[0].kind, live.run.roster[-1].name) == (stock.escorts[0], stranger(run).name)
    assert isinstance(live.run.stage, at.AtDock)
    tight.tab_to("cast off").press("return").tab_to("cast off as she is").press("return")
    assert isinstance(live.run.stage, at.OnMap)


def test_every_effect_of_the_wordiest_wares_is_written_out(open_game):
    run = docked(new_run())
    keys, game = wordiest(run, run.book.modules)[:3], open_game().with_text_size(125)
    shown(game, replace(run, stage=replace(run.stage, modules=keys)))
    for key in keys:
        assert all(line.text in game.text for line in effect_lines(run.book, run.book.modules[key]))


def test_what_cannot_be_bought_says_why(tight):
    run = docked(new_run(), 1)
    live, ware = shown(tight, run), can.BuyModule(run.stage.modules[0])
    cost = price_of(run, ware)
    assert f"{cost - 1} short" in tight.text
    assert f"That costs {cost} salvage, and you have 1." in tight.click(f"buy {ware.key}").text
    assert live.run == run
    assert "jumps behind" in tight.frame(6).text
    shown(tight, docked(crowded(new_run()), 900))
    assert "Every post aboard is filled" in tight.press("2").click("recruit").text


def test_nothing_is_sold_until_it_is_confirmed(tight):
    run = docked(crowded(new_run()))
    live, sales = shown(tight, run), [can.SellModule(run.modules[2]), can.SellEscort(run.escorts[0].id)]
    zones = f"sell {run.modules[2]}", f"sell escort {run.escorts[0].id}"
    for zone in zones:
        tight.click(zone).press("return")
    assert live.run == run
    for zone, sale in zip(zones, sales, strict=True):
        tight.click(zone, f"sell for {proceeds_of(run, sale)} salvage")
    assert (len(live.run.modules), live.run.escorts) == (limits.SLOTS - 1, run.escorts[1:])
    assert live.run.salvage == run.salvage + sum(proceeds_of(run, each) for each in sales)


@pytest.mark.parametrize(("escorts", "words"), [(2, "2 berths free"), (3, "A fourth brings Divided command: −1 die")])
def test_a_dock_warns_of_the_escort_that_divides_command(open_game, escorts, words):
    game = open_game(WIDE)
    shown(game, docked(with_escorts(new_run(), escorts)))
    assert words in game.text


@pytest.mark.painted
def test_the_gantry_never_goes_dark_while_a_repair_is_painted(open_game):
    game = open_game((320, 180))
    shown(game, docked(new_run(), 500))
    berth, lit = (0, 45, 160, 70), lambda: sum(pygame.transform.average_color(game.surface, berth)[:3])
    game.scenery()
    before = lit()
    game.click("repair all")
    assert lit() == pytest.approx(before, rel=0.2)
    assert before > 2 * sum(SPACE)
