"""Playback controls, and the scrubber: one cell a turn."""

from functools import partial

from pygame import Vector2

from game.ui import keys
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.easing import clamp, stepped
from game.ui.kit.icons import icon
from game.ui.kit.input import InputAction
from game.ui.kit.theme import CASUALTY, EDGE, FAINT, MUTED, PANEL, PLAYER, TEXT, WHITE
from game.ui.kit.widgets import button, heading, says, titled_panel
from game.ui.preferences import SPEEDS
from game.ui.stage.playback import Playback

Extra = tuple[str, InputAction, Callback]
"""A button at the right-hand end: its words, its key and what it does."""


def draw_transport(
    ui: Frame, box: Bounds, playback: Playback, watched: int | None = None, extras: tuple[Extra, ...] = ()
) -> None:
    (x, y, width, height), timeline = box, playback.timeline
    buttons = playback, playback.paused, playback.speed, watched, extras
    ui.keep("transport", box, buttons, partial(_draw_buttons, ui, box, playback, watched, extras))
    left, top, room = x + 362, y + height / 2 - 20, width - 388 - sum(_room(ui, each) + 6 for each in extras)
    state = timeline, _cells(playback), playback.feed.turns, _progress(playback), playback.time >= timeline.blast
    scrubber = partial(_draw_scrubber, ui, (left, top, room, 40), playback)
    ui.keep("scrubber", (left - 9, top, room + 18, 40), state, scrubber)


def _room(ui: Frame, extra: Extra) -> float:
    return ui.text_width(extra[0], 14, "strong") + 52


def _progress(playback: Playback) -> float:
    """Through the turn, in steps of about a pixel."""
    return stepped(playback.time / (playback.timeline.duration or 1), max(4, 640 // _cells(playback)))


def _cells(playback: Playback) -> int:
    """A battle whose length is not known yet gets some empty cells to grow into."""
    known = playback.feed.turns
    return max(1, known) if playback.feed.replay or playback.over else max(8, (known + 5) // 4 * 4)


def _draw_buttons(ui: Frame, box: Bounds, playback: Playback, watched: int | None, extras: tuple[Extra, ...]) -> None:
    x, y, width, height = box
    titled_panel(ui, box)
    top, paused = y + height / 2 - 16, playback.paused
    buttons: list[tuple[str, str, Callback, str]] = [
        ("back", "back", partial(playback.step_back, watched), "Step back: ←"),
        (
            "pause",
            "play" if paused else "pause",
            playback.toggle_pause,
            f"{'Play' if paused else 'Pause'}: {keys.PAUSE.cap}",
        ),
        ("step", "step", partial(playback.step, watched), "Step to the next beat or shot: →"),
        ("skip", "skip", playback.skip, f"Skip to the end of the turn: {keys.SKIP_TURN.cap}"),
    ]
    for place, (key, symbol, press, words) in enumerate(buttons):
        button(
            ui,
            key,
            (x + 16 + place * 38, top, 34, 32),
            "",
            press,
            chosen=key == "pause",
            symbol=symbol,
            tip=says(words),
        )
    for place, speed in enumerate(SPEEDS):
        cell, words = (x + 180 + place * 40, top, 36, 32), "½×" if speed < 1 else f"{speed:g}×"
        press = partial(setattr, playback, "speed", speed)
        button(
            ui,
            f"speed {speed:g}",
            cell,
            words,
            press,
            chosen=speed == playback.speed,
            colour=TEXT,
            size=14,
            tip=says(f"Speed {words}: {place + 1}"),
        )
    right = x + width - 16
    for extra in reversed(extras):
        (words, hotkey, press), room = extra, _room(ui, extra)
        button(ui, words.lower(), (right - room, top, room, 32), words, press, size=14, hotkey=hotkey)
        right -= room + 6


def _draw_scrubber(ui: Frame, box: Bounds, playback: Playback) -> None:
    (x, y, width, _), feed, timeline = box, playback.feed, playback.timeline
    known, now = feed.turns, max(1, timeline.number)
    cells = _cells(playback)
    pitch = width / cells
    reached = (now - 1 + _progress(playback)) * pitch
    every = next(step for step in (1, 2, 5, 10, 20, 50, 100, 200, 500) if step * pitch >= 34)
    label = clamp(x + (now - 1) * pitch, x, x + width - 78)
    ui.fill((x, y + 27, width - 3, 6), EDGE)
    ui.fill((x, y + 27, max(1, min(width - 3, reached)), 6), PLAYER)
    for turn in range(1, cells + 1):
        left = x + (turn - 1) * pitch
        if pitch > 9 and turn > 1:
            ui.fill((left - 3, y + 27, 3, 6), PANEL)
        seen = turn < now or (turn == now and playback.time >= timeline.blast)
        hurt = seen and any(side.knockouts for side in feed.totals(turn) or ())
        if turn == now or (turn % every == 0 and not label - 36 < left < label + 76 and left < x + width - 20):
            words, ink = (f"Turn {turn}", TEXT) if turn == now else (str(turn), MUTED if turn <= known else FAINT)
            right = heading(ui, words, (label if turn == now else left, y + 9), ink)
            if hurt and playback.duel:
                icon(ui, "cross", (right + 9, y + 9), CASUALTY, 4.5)
    ui.circle((x + reached, y + 30), 7, WHITE)

    def seek(pointer: Vector2, *_: object) -> None:
        place = clamp((pointer.x - x) / pitch, 0, max(0, known - 0.001))
        playback.seek(int(place) + 1, place % 1)

    ui.zone("scrubber", box, click=seek, drag=seek)
