from dataclasses import replace

import pygame
import pytest

from game.rules.orders import WHOLE_BANK
from tests.tabletop import CREW, STANDARD, member, scenario, ship, squadron


def duel(first=None, **options):
    return scenario(first, captains=("human", "script"), **options)


def played(game):
    return game.frame().session.host.history.entries[0].inputs.scripts[0].orders


@pytest.mark.parametrize(("band", "cards"), [("close", 2), ("medium", 3), ("far", 4)])
def test_range_sets_the_cards_and_enter_alone_commits_a_legal_script(game, band, cards):
    game.battle(duel(band=band))
    assert f"{cards} ORDERS AT {band.upper()}" in game.text
    assert [(order.action, order.leadership) for order in played(game.press("return"))][:2] == [
        ("attack", 0),
        ("attack", 4),
    ]


def test_a_whole_script_by_keyboard(game):
    game.battle(duel()).press("s", "m", "a", "f", "2", "up", "w", "3", "shift+b", "return")
    speech, maneuver, attack = played(game)
    assert (speech.action, len(speech.words.splitlines())) == ("speech", 6)
    assert maneuver[:5] == ("maneuver", 3, 1, 0, "farther")
    assert attack[:4] == ("attack", None, 3, 11)


def test_a_whole_script_by_mouse(game):
    game.battle(duel(squadron(bank=3))).click("maneuver", "order 1 hold", "order 1 member 3", "order 1 leadership more")
    game.click("order 3 banked less", "order 2 member 0", "evade", "order 2 banked more", "commit")
    assert [order[:5] for order in played(game)] == [
        ("maneuver", 3, 1, 0, "hold"),
        ("evade", 0, 0, 1, "hold"),
        ("attack", None, 3, 2, "hold"),
    ]


def test_tab_reaches_every_button_and_space_presses_it(game):
    game.battle(duel())
    buttons, reached = {zone.key for zone in game.window.controls.zones if zone.press}, set()
    while game.window.controls.focus != "commit":
        reached.add(game.press("tab").window.controls.focus)
    assert reached == buttons
    assert len(played(game.press("space"))) == 3


def test_the_defaults_seek_range_and_put_the_bank_after_the_speech(game):
    game.battle(duel()).press("m", "s", "a")
    assert [(order.move, order.bank) for order in game.orders] == [("closer", 0), ("hold", 0), ("hold", WHOLE_BANK)]


def test_a_ghost_says_where_a_maneuver_leads(game):
    assert "If it succeeds: Close, 1000 away" in game.battle(duel()).press("m").text
    assert "If it succeeds: Far, 3000 away" in game.press("f").text
    assert "If it succeeds" not in game.press("h").text


def test_undo_goes_back_step_by_step(game):
    fresh = game.battle(duel()).orders
    once = game.press("e").orders
    assert game.press("m", "backspace").orders == once != fresh
    assert game.click("undo").orders == fresh
    assert "nothing to undo" in game.press("ctrl+z").text


@pytest.mark.parametrize(
    ("first", "clicks", "reason"),
    [
        (squadron(), ["order 1 member 2", "order 2 member 2"], "Helm already has order 1"),
        (squadron(out={2: 2}), ["order 1 member 2"], "Helm is knocked out for 2 more turns"),
        (squadron(out={0: 1}), ["order 1 leadership more"], "the leader, is not able"),
        (squadron(), ["order 2 leadership more"], "this order has them all"),
        (squadron(), ["order 1 banked more"], "The bank is empty"),
    ],
)
def test_an_illegal_choice_says_why_and_changes_nothing(game, first, clicks, reason):
    before = game.battle(duel(first)).click(*clicks[:-1]).orders
    assert reason in game.click(clicks[-1]).text
    assert game.orders == before


def test_the_speech_box_counts_details_as_they_are_typed(game):
    game.battle(duel()).press("s", "t").type("Hold fast. hold FAST / Вперёд! ok")
    assert "2 details of at most 6" in game.text
    assert "3 details" in game.type("ay").text
    game.press("ctrl+backspace", "home", "delete").type("\x00F").press("return")
    assert game.orders[0].words == "Fold fast. hold FAST / Вперёд! "


def test_typing_sets_off_no_hotkey_and_stops_at_the_limit(game):
    game.battle(duel()).press("s", "t", "e", "l").type("a" * 600)
    assert "the rest was left out" in game.text
    assert [(order.action, len(order.words)) for order in game.press("escape").orders[:2]] == [
        ("speech", 500),
        ("attack", 0),
    ]


def test_an_empty_speech_cannot_be_committed_until_it_has_stock_lines(game):
    game.battle(duel()).press("s", "t", "backspace", "return", "return")
    assert "a Speech needs a detail" in game.text
    game.click("order 1 words", "stock lines", "done", "commit")
    assert played(game)[0].words


def test_what_is_public_stays_in_view_while_plotting(game):
    game.battle(scenario(squadron(bank=5), squadron(bank=2, out={1: 3}), captains=("human", "script")))
    assert all(words in game.text for words in ("Bank 5", "Bank 2", "Bonus 0", "Orders left 0", "Tactical out 3"))
    game.press("e", "return").next_decision()
    assert "Turn 1 Evade" in game.hover("past 0").text


def test_a_crew_of_twelve_and_a_house_rule_of_six_orders_can_be_plotted(game):
    bands = STANDARD.bands | {"medium": replace(STANDARD.bands["medium"], orders=6)}
    game.battle(duel(squadron(ship(beam=9, crew=[member(f"M{n}") for n in range(12)])), bands=bands))
    game.press("6", "e").click("order 6 who more")
    assert not game.text_faults()
    assert played(game.press("return"))[5][:2] == ("evade", 6)


def test_the_selected_order_shows_its_odds(game):
    game.battle(duel(rules=CREW)).press("2").until(lambda: "on average" in game.text)
    assert all(words in game.text for words in ("ORDER 2 · SHAKES", "3.7 on average", "11 dice, if they do not Evade"))
    assert "2.3 on average" in game.press("3", "m").text


def test_four_orders_are_all_in_view_and_whole_in_the_narrowest_window(open_game):
    game = open_game((1024, 720)).with_text_size(125).battle(duel(band="far")).press("s", "m", "e")
    assert all(game.window.controls.find(f"order {number} pool") for number in range(1, 5))
    assert [words for words, _ in game.written if words.endswith("…")] == []
    assert "Attack success and restores a point of Disposition." in game.text


def test_kept_cards_look_as_fresh_ones_do_after_each_edit(game):
    game.battle(duel()).press("m", "e", "s")
    first, last = (game.window.controls.find(key).rect for key in ("order 1", "order 3"))
    area = pygame.Rect([each * game.window.scale for each in first.union(last)])
    for key in ("1", "up", "f", "backspace"):
        game.press(key)
        kept = pygame.image.tobytes(game.surface.subsurface(area), "RGB")
        game.window.controls.kept.clear()
        assert pygame.image.tobytes(game.frame(0).surface.subsurface(area), "RGB") == kept
