"""The lower half of the screen while a person plots: actions, order cards, the forecast and Commit."""

import pygame

from game.rules.terms import ACTIONS, MOVES
from game.text import counted
from game.ui.art.canvas import Box
from game.ui.controls import Action, Frame
from game.ui.panels.actions import draw_actions
from game.ui.panels.forecast import draw_forecast
from game.ui.panels.order_card import OrderCard
from game.ui.plotting.command import Command
from game.ui.screens.battle_view import Links
from game.ui.theme import CASUALTY, LEADERSHIP, MUTED, SIDES, TEXT
from game.ui.widgets import button, heading, link, pill, primary_button, says, stepper, titled_panel

HEIGHT, LEFT, RIGHT, MOST_CARDS = 368, 328, 296, 4
_ACTION_KEYS = {ord(action[0]): action for action in ACTIONS}
_MOVE_KEYS = {ord(move[0]): move for move in MOVES}
_MORE, _LESS = (
    (pygame.K_UP, pygame.K_EQUALS, pygame.K_PLUS, pygame.K_KP_PLUS),
    (pygame.K_DOWN, pygame.K_MINUS, pygame.K_KP_MINUS),
)


def draw_plot_desk(ui: Frame, command: Command, confirm: Action, title: str, links: Links) -> None:
    y, draft, prospects = ui.height - HEIGHT - 12, command.draft, command.draft.prospects
    x, width, right = LEFT + 28, ui.width - LEFT - RIGHT - 56, ui.width - RIGHT - 16
    draw_actions(ui, (16, y, LEFT, HEIGHT), command)
    titled_panel(ui, (x, y, width, HEIGHT))
    band, cards = draft.board.band(draft.squadron, draft.target), len(draft.cards)
    heading(
        ui,
        f"{title} · {counted(cards, 'order')} at {band.title()} · secret and binding",
        (x + 16, y + 20),
        SIDES[command.side],
        room=width - 480,
    )
    left = link(ui, "Undo", "Bksp", (x + width - 16, y + 20), command.undo) - 24
    assigned = f"{sum(order.leadership for order in draft.orders)} of {draft.leadership} assigned"
    spans = [
        ("Leadership ", MUTED),
        (assigned, LEADERSHIP) if draft.unit.led else ("none: the leader is out", CASUALTY),
    ]
    ui.spans(spans, (left, y + 20), 15, "strong", "right")
    shown = min(cards, MOST_CARDS)
    first, pitch = max(0, min(command.card - 2, cards - shown)), (width - 18) / shown
    if cards > shown:
        stepper(
            ui, "card", (left - 290, y + 8, 58, 24), lambda step: command.select_card(command.card + step), arrows=True
        )
    for slot in range(shown):
        OrderCard(
            ui, (x + 14 + slot * pitch, y + 40, pitch - 10, HEIGHT - 54), command, first + slot, prospects[first + slot]
        ).draw()
    draw_forecast(ui, (right, y, RIGHT, HEIGHT - 118), command, prospects[command.card])
    draw_hint_button(ui, (right, y + HEIGHT - 110, 124, 40), links)
    tip = says("Rehearse", "Play this script many times against one that you guess.")
    button(
        ui,
        "rehearse",
        (right + 132, y + HEIGHT - 110, RIGHT - 132, 40),
        "Rehearse",
        links.rehearse,
        size=16,
        hotkey="F3",
        tip=tip,
    )
    draw_commit(ui, (right, y + HEIGHT - 62, RIGHT, 62), command, confirm)


def draw_hint_button(ui: Frame, box: Box, links: Links) -> None:
    button(ui, "hint", box, "Hint", links.hint, size=16, hotkey="F2", tip=says("Hint", "A suggested script, and why."))


def draw_commit(ui: Frame, box: Box, command: Command, confirm: Action) -> None:
    primary_button(ui, "commit", box, "Next squadron" if command.others_waiting else "Commit", confirm)


def draw_notice(ui: Frame, command: Command, x: float, y: float) -> None:
    if command.notice:
        pill(ui, [(command.notice, TEXT)], (x, y), CASUALTY if command.refused else SIDES[command.side], 17)


def plot_key(command: Command, event: pygame.Event) -> bool:
    """Says whether the key was one of the order cards'."""
    key, card, step = event.key, command.card, -1 if event.mod & pygame.KMOD_SHIFT else 1
    if key == pygame.K_BACKSPACE or (key == pygame.K_z and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)):
        command.undo()
    elif not command.draft.cards:
        return False
    elif key in _ACTION_KEYS:
        command.set_action(_ACTION_KEYS[key], advance=True)
    elif key in _MOVE_KEYS:
        command.set_move(_MOVE_KEYS[key])
    elif pygame.K_1 <= key <= pygame.K_6:
        command.select_card(key - pygame.K_1)
    elif key in (pygame.K_LEFT, pygame.K_RIGHT):
        command.select_card(card + (1 if key == pygame.K_RIGHT else -1))
    elif key in (*_MORE, *_LESS):
        command.edit(lambda draft: draft.with_leadership(card, 1 if key in _MORE else -1))
    elif key == pygame.K_b:
        command.edit(lambda draft: draft.with_bank(card, step))
    elif key == pygame.K_w:
        command.edit(lambda draft: draft.with_next_member(card, step))
    elif key == pygame.K_t:
        command.start_typing()
    elif key == pygame.K_r:
        command.repeat_last()
    else:
        return False
    return True
