"""The scrubber: a track with one cell a turn, which can be clicked or dragged."""

from functools import partial

from pygame import Vector2

from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp, stepped
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space
from game.ui.kit.theme import CASUALTY, EDGE, FAINT, MUTED, PANEL, PLAYER, TEXT, WHITE
from game.ui.kit.widgets import heading
from game.ui.stage.playback import Playback

HEIGHT, NUMBERS_ROW = 40, 18
TRACK, NOTCH, KNOB = 6, 3, 7
KNOB_ROOM = KNOB + 2
CROSS = 4.5
NUMBER_WIDTH, PRESENT_WIDTH = 34, 78
"""The room that a turn's number takes, and that "Turn 12" takes, each with a knockout's cross."""
NUMBER_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
FEWEST_CELLS, CELLS_ADDED = 8, 4
KNOB_POSITIONS = 640


def draw_scrubber(ui: Frame, box: Box, playback: Playback) -> None:
    timeline, area = playback.timeline, box.placed(height=HEIGHT)
    state = timeline, _cells(playback), playback.feed.turns, _progress(playback), playback.time >= timeline.blast
    ui.keep("scrubber", area, state, partial(_draw, ui, area.inset(KNOB_ROOM, 0), playback))


def _progress(playback: Playback) -> float:
    """Through the turn, in steps of about a pixel."""
    return stepped(playback.time / (playback.timeline.duration or 1), max(4, KNOB_POSITIONS // _cells(playback)))


def _cells(playback: Playback) -> int:
    """A battle whose length is not known yet gets some empty cells to grow into."""
    known = playback.feed.turns
    if playback.feed.replay or playback.over:
        return max(1, known)
    return max(FEWEST_CELLS, ((known + 1) // CELLS_ADDED + 1) * CELLS_ADDED)


def _draw(ui: Frame, box: Box, playback: Playback) -> None:
    known, pitch = playback.feed.turns, box.width / _cells(playback)
    numbers, track = box.rows(NUMBERS_ROW, FILL, gap=Space.HAIR)
    _draw_numbers(ui, numbers, playback, pitch)
    _draw_track(ui, track.placed(height=TRACK), playback, pitch)

    def seek(pointer: Vector2, *_: object) -> None:
        place = clamp((pointer.x - box.x) / pitch, 0, max(0, known - 0.001))
        playback.seek(int(place) + 1, place % 1)

    ui.zone("scrubber", box, click=seek, drag=seek)


def _draw_track(ui: Frame, box: Box, playback: Playback, pitch: float) -> None:
    reached = (max(1, playback.timeline.number) - 1 + _progress(playback)) * pitch
    track = box.trimmed(right=NOTCH)
    ui.fill(track, EDGE)
    ui.fill(track.placed(max(1, reached), across="left"), PLAYER)
    if pitch > 3 * NOTCH:
        for cell in range(1, _cells(playback)):
            ui.fill((box.x + cell * pitch - NOTCH, box.y, NOTCH, box.height), PANEL)
    ui.circle((box.x + reached, box.centre_y), KNOB, WHITE)


def _draw_numbers(ui: Frame, box: Box, playback: Playback, pitch: float) -> None:
    """The present turn's, and as many of the others as keep clear of it and of one another."""
    now = max(1, playback.timeline.number)
    present = clamp(box.x + (now - 1) * pitch, box.x, box.right - PRESENT_WIDTH)
    labels = [(now, f"Turn {now}", present, TEXT)]
    every = next((step for step in NUMBER_STEPS if step * pitch >= NUMBER_WIDTH), NUMBER_STEPS[-1])
    for turn in range(every, _cells(playback) + 1, every):
        left = box.x + (turn - 1) * pitch
        crowded = present - NUMBER_WIDTH < left < present + PRESENT_WIDTH
        if turn != now and not crowded and left < box.right - Space.WIDE:
            labels.append((turn, str(turn), left, MUTED if turn <= playback.feed.turns else FAINT))
    for turn, words, left, ink in labels:
        right = heading(ui, words, (left, box.centre_y), ink)
        if playback.duel and _has_shown_a_knockout(playback, turn):
            icon(ui, "cross", (right + 2 * CROSS, box.centre_y), CASUALTY, CROSS)


def _has_shown_a_knockout(playback: Playback, turn: int) -> bool:
    now = max(1, playback.timeline.number)
    seen = turn < now or (turn == now and playback.time >= playback.timeline.blast)
    return seen and any(side.knockouts for side in playback.feed.totals(turn) or ())
