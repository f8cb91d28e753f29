"""The four action buttons, and the triangle of what counters what."""

from functools import partial

from pygame import Vector2

from game.rules.terms import ACTIONS, Action
from game.ui import explain
from game.ui.art.canvas import Box
from game.ui.controls import Frame
from game.ui.icons import icon
from game.ui.plotting.command import Command
from game.ui.theme import EDGE, FAINT, MUTED, PANEL, RAISED, SIDES, TEXT, Colour, mix
from game.ui.widgets import arrow, keycap, titled_panel


def draw_actions(ui: Frame, box: Box, command: Command) -> None:
    (x, y, width, height), colour, chosen = box, SIDES[command.side], command.draft.cards[command.card].action
    titled_panel(ui, box, f"Action for order {command.card + 1}")
    wide = (width - 36) / 2
    for place, action in enumerate(ACTIONS):
        left, top = x + 14 + place % 2 * (wide + 8), y + 40 + place // 2 * 56
        press = partial(command.set_action, action, advance=False)
        lit = ui.zone(action, (left, top, wide, 48), press, partial(explain.action, command.board.rules, action))
        fill = mix(PANEL, colour, 0.16) if action == chosen else mix(RAISED, colour, 0.08 * lit)
        ui.panel((left, top, wide, 48), fill, colour if action == chosen else FAINT if lit else EDGE, 8)
        icon(ui, action, (left + 19, top + 24), colour, 9)
        ui.text(action.title(), (left + 35, top + 24), 15, TEXT, "heading")
        keycap(ui, action[0].upper(), (left + wide - 7, top + 24))
    draw_triangle(ui, Vector2(x + width / 2, y + 266), colour, chosen)
    ui.text("Nothing counters a Speech.", (x + width / 2, y + height - 17), 14, MUTED, align="centre")


def draw_triangle(ui: Frame, centre: Vector2, colour: Colour, chosen: Action | None = None) -> None:
    corners: list[tuple[Action, Vector2]] = [
        ("attack", centre + Vector2(0, -62)),
        ("maneuver", centre + Vector2(88, 28)),
        ("evade", centre + Vector2(-88, 28)),
    ]
    for (action, start), (_, end) in zip(corners, corners[1:] + corners[:1], strict=True):
        way = (end - start).normalize()
        ui.line(start + way * 29, end - way * 36, TEXT if action == chosen else MUTED, 1.6)
        arrow(ui, end - way * 28, way.as_polar()[1], TEXT if action == chosen else MUTED, 11)
        ui.circle(start, 21, RAISED)
        ui.circle(start, 21, colour if action == chosen else FAINT, 1.4)
        icon(ui, action, start, colour)
        ui.text(action.title(), start + Vector2(0, -34 if action == "attack" else 33), 15, TEXT, "heading", "centre")
    ui.text("counters", centre + Vector2(0, 2), 14, MUTED, align="centre")
