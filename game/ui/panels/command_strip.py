"""A squadron's target and focus, and the shortcuts that make a fleet quick to command."""

from functools import partial

import pygame

from game.ui import preferences
from game.ui.art.canvas import Box
from game.ui.controls import Action, Frame
from game.ui.plotting.command import Command
from game.ui.theme import MUTED, SIDES, TEXT
from game.ui.widgets import button, says, stepper, titled_panel

HEIGHT = 52


def _focus(command: Command, step: int) -> None:
    command.edit(lambda draft: draft.focused(step))


def draw_command_strip(ui: Frame, box: Box, command: Command, delegate: Action, commit_all: Action) -> None:
    (x, y, width, height), draft = box, command.draft
    middle, top = y + height / 2, y + height / 2 - 16
    titled_panel(ui, box)
    right = x + width - 10
    buttons = [
        ("Repeat", "R", command.repeat_last, "Play this squadron's last script again."),
        (
            "Copy",
            "Y",
            command.copy_to_others,
            (
                "Give this script to the squadrons marked with Ctrl+click or "
                f"{preferences.shown('V')} or, with none marked, to all that still wait."
            ),
        ),
        ("Computer", "D", delegate, "Hand this squadron to the computer. Select it again to take it back."),
        ("Commit all", "K", commit_all, "Commit every squadron's script as it stands."),
    ]
    for words, hotkey, press, note in reversed(buttons):
        room = ui.text_width(words, 14, "strong") + 52
        button(
            ui,
            words.lower(),
            (right - room, top, room, 32),
            words,
            press,
            size=14,
            hotkey=hotkey,
            tip=says(words, note),
        )
        right -= room + 6
    ships = len(draft.board.squadrons[draft.squadron].units)
    stepper(ui, "focus", (right - 106, top, 94, 32), partial(_focus, command), (draft.focus > 1, draft.focus < ships))
    ui.text(str(draft.focus), (right - 59, middle), 17, TEXT, "strong", "centre")
    ui.text("Focus", (right - 114, middle), 15, MUTED, align="right")
    note = (
        "How many of the squadron's units share one victim, weakest first. "
        f"Damage beyond a kill is wasted. Keys: {preferences.shown(',')} and {preferences.shown('.')}"
    )
    ui.zone("focus", (right - 156, top, 46, 32), tip=says("Focus", note))
    wide = min(330, right - 176 - x - 70)
    ui.text("Target", (x + 16, middle), 15, MUTED)
    ui.zone(
        "target",
        (x + 12, top, 50, 32),
        tip=says("Target", f"Click an enemy on the map or in the list, or press {preferences.shown('G')}."),
    )
    stepper(ui, "target", (x + 68, top, wide, 32), command.next_target, arrows=True)
    words = f"{draft.board.forces[draft.target].name} · {draft.board.band(draft.squadron, draft.target).title()}"
    ui.text(words, (x + 68 + wide / 2, middle), 16, SIDES[1 - command.side], "strong", "centre", wide - 60)


def command_key(command: Command, event: pygame.Event) -> bool:
    if event.key == pygame.K_g:
        command.next_target(-1 if event.mod & pygame.KMOD_SHIFT else 1)
    elif event.key in (pygame.K_COMMA, pygame.K_PERIOD):
        _focus(command, 1 if event.key == pygame.K_PERIOD else -1)
    elif event.key == pygame.K_y:
        command.copy_to_others()
    elif event.key == pygame.K_v:
        command.marked ^= {command.squadron}
    elif event.key == pygame.K_r:
        command.repeat_last()
    else:
        return False
    return True
