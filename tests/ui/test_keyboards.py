"""Other keyboard layouts. Each table is what SDL reports for the keys in a US keyboard's places, under X11."""

import pygame
import pytest

from game.content.loading import load_scenario
from game.ui import keys
from game.ui.kit import input
from game.ui.kit.input import meant, rebound
from game.ui.kit.keyboard import keyboard

US = "abcdefghijklmnopqrstuvwxyz1234567890-=[]\\;'`,./"
SCANCODES = dict(zip(US, [*range(4, 40), *range(45, 50), *range(51, 57)], strict=True))
DEAD = "\0"
LAYOUTS = {
    "us": US,
    "russian": "фисвуапршолдьтщзйкыегмцчня1234567890-=хъ\\жэёбю.",
    "german": "abcdefghijklmnopqrstuvwxzy1234567890ß\0ü+#öä\0,.-",
    "french": "qbcdefghijkl,noparstuvzxyw1234567890)=\0$*mù²;:!",
}


def key_event(layout, place, kind=pygame.KEYDOWN, mod=0):
    symbol = LAYOUTS[layout][US.index(place)]
    return pygame.Event(kind, key=1 << 30 if symbol == DEAD else ord(symbol), scancode=SCANCODES[place], mod=mod)


@pytest.fixture
def use_layout(game, monkeypatch):
    def use(layout):
        typed = {place: symbol for place, symbol in zip(US, LAYOUTS[layout], strict=True) if symbol != DEAD}
        monkeypatch.setattr(keyboard, "_layout", typed)

        def press(*caps, mod=0):
            """The keys that have these printed on them."""
            for cap in caps:
                place = next(place for place, symbol in typed.items() if cap in (symbol, symbol.upper()))
                for kind in (pygame.KEYDOWN, pygame.KEYUP):
                    pygame.event.post(key_event(layout, place, kind, mod))
                game.frame(0)
            return game

        return press

    return use


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_action_answers_to_the_key_that_its_cap_names(use_layout, layout):
    use_layout(layout)
    for action in (*keys.REBINDABLE, *keys.NUMBERS):
        if len(action.key) == 1:
            (place,) = [
                place for place, symbol in zip(US, LAYOUTS[layout], strict=True) if symbol.upper() == action.cap
            ]
            rivals = [each for each in keys.REBINDABLE if each.places & action.places]
            assert meant(keyboard.read(key_event(layout, place)), [*rivals, action]) == action


@pytest.mark.parametrize(
    ("layout", "caps"),
    [("russian", "Ф Й Н Х Ъ Б ."), ("german", "A Q Y Ü + , ."), ("french", "A Q Y ) $ , :")],
)
def test_the_help_names_the_key_to_press(game, use_layout, layout, caps):
    use_layout(layout)
    actions = keys.ATTACK, keys.NEXT_SQUADRON, keys.COPY_SCRIPT, keys.EARLIER_TURN, keys.LATER_TURN
    assert [each.cap for each in (*actions, keys.LESS_FOCUS, keys.MORE_FOCUS)] == caps.split()
    game.window.native.size = 1600, 900
    assert set(caps.split()) <= set(game.frame().press("f1").text.split())


def test_a_duel_is_plotted_and_a_speech_edited_on_a_russian_keyboard(game, use_layout):
    press = use_layout("russian")
    game.battle("beam-and-missile")
    assert [order.action for order in press("Ь", "У", "Ы").orders] == ["maneuver", "evade", "speech"]
    press("Е").type("Стоять!")
    assert press("Ф", mod=pygame.KMOD_LCTRL).type("Вперёд!").press("return").orders[2].words == "Вперёд!"
    assert press("Я", mod=pygame.KMOD_LCTRL).orders[2].words != "Вперёд!"


def test_the_german_plus_key_gives_leadership_while_plotting_and_a_later_turn_while_watching(game, use_layout):
    press = use_layout("german")
    game.battle("beam-and-missile")
    assert press("3", "+").orders[2].leadership == 1
    game.press("return").next_decision().press("[", "[", "[")
    turn = game.playback.timeline.number
    assert press("+").playback.timeline.number == turn + 1


def test_keypad_digits_choose_an_order_and_a_speed(game):
    def keypad(key, scancode):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            game.post(kind, key=key, scancode=scancode, mod=0)
        return game.frame(0)

    game.battle("beam-and-missile")
    assert keypad(pygame.K_KP_3, pygame.KSCAN_KP_3).plotting.card == 2
    game.battle(load_scenario("knife-fight").captained_by("cadet", "cadet"))
    assert keypad(pygame.K_KP_4, pygame.KSCAN_KP_4).playback.speed == 4


def test_a_key_that_is_rebound_on_one_layout_works_on_another(game, use_layout):
    game.click("settings", "key evade")
    use_layout("russian")("О")
    assert (keys.EVADE.cap, input.bindings) == ("О", {"evade": "j"})
    game.press("escape").battle("beam-and-missile")
    assert use_layout("us")("J").orders[0].action == "evade"


def test_rebinding_swaps_only_with_actions_that_would_clash(game):
    assert rebound(keys.REBINDABLE, keys.ATTACK, "b") == {"attack": "b", "more_bank": "a"}
    assert rebound(keys.REBINDABLE, keys.ATTACK, "f2") == {"attack": "f2", "hint": "a", "answer_a": "f2"}


def test_a_held_function_key_does_not_shut_the_page_that_it_opened(game):
    game.battle("knife-fight")
    for _ in range(2):
        game.post(pygame.KEYDOWN, key=pygame.K_F1, mod=0)
    assert "HOW TO PLAY" in game.frame(0).text
