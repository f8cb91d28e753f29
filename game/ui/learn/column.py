"""The left of a lesson: the question or the challenge, what it reveals, and the controls to try."""

from collections.abc import Callable, Sequence
from functools import partial

from game.dials.setting import Value, parts_of
from game.lessons.lesson import Control
from game.lessons.workings import Verdict, setting
from game.ui import keys
from game.ui.kit import sliders
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.icons import icon
from game.ui.kit.sliders import slider
from game.ui.kit.theme import CASUALTY, EDGE, FAINT, MUTED, PLAYER, RAISED, RIGHT, SIDES, TEXT, mix
from game.ui.kit.widgets import heading, keycap, titled_panel
from game.ui.learn.attempt import Attempt

LETTERS = "ABCD"


def draw_controls(
    ui: Frame, box: Bounds, attempt: Attempt, controls: Sequence[Control], move: Callable[[str, Value], object]
) -> None:
    x, y, width, height = box
    for row, control in enumerate(controls):
        place, cell = attempt.place_of(control), (x, y + row * height / len(controls), width, sliders.HEIGHT)
        colour, shown = SIDES[parts_of(control.dial)[0] or 0], str(setting(control.dial, control.values[place]))
        slider(
            ui,
            control.dial,
            cell,
            control.label,
            control.values,
            place,
            partial(move, control.dial),
            shown=shown,
            colour=colour,
            size=17,
        )


def draw_column(
    ui: Frame, box: Bounds, attempt: Attempt, guess: Callable[[int], object], move: Callable[[str, Value], object]
) -> None:
    (x, y, width, height), step = box, attempt.step
    lower = bool(step.controls) * (54 + 62 * max(2, len(step.controls)))
    _draw_task(ui, (x, y, width, height - lower - 10 * bool(lower)), attempt, guess)
    if lower:
        top = y + height - lower
        titled_panel(
            ui, (x, top, width, lower), "3 · Try it" if step.options else "Try it", FAINT if attempt.veiled else PLAYER
        )
        if attempt.veiled:
            ui.text("Make your prediction first.", (x + width / 2, top + lower / 2 + 8), 17, MUTED, align="centre")
        else:
            draw_controls(ui, (x + 16, top + 42, width - 32, lower - 50), attempt, step.controls, move)


def _draw_task(ui: Frame, box: Bounds, attempt: Attempt, guess: Callable[[int], object]) -> None:
    (x, y, width, height), step, wording = box, attempt.step, attempt.wording
    titled_panel(ui, box, "1 · Predict" if step.options else "Challenge" if step.goals else "Look", PLAYER)
    if wording is None:
        return
    floor, room, roomy = y + height - 4, width - 32, height > 480
    pitch = 58 if roomy else 48
    fixed = 110 + pitch * len(wording.options) + 58 * len(wording.goals)
    sizes = range(25 if roomy else 21, 14, -1)
    size = next(
        (
            each
            for each in sizes
            if 1.34 * each * sum(len(ui.wrap(words, room, each)) for words in (wording.text, wording.reveal))
            <= height - fixed + 24
        ),
        14,
    )
    y = ui.paragraph(wording.text, (x + 16, y + 56), room, size, most=8) - 2
    for place, words in enumerate(wording.options):
        _draw_option(
            ui, (x + 16, y, room, pitch - 6), attempt, place, words, place in wording.right, partial(guess, place)
        )
        y += pitch
    for place, goal in enumerate(wording.goals):
        _draw_goal(ui, (x + 16, y, room, 52), *goal, attempt.verdicts[place] if attempt.verdicts else None)
        y += 58
    title, colour, words = "2 · Reveal" if step.options else "", RIGHT, wording.reveal
    if step.goals and attempt.verdicts:
        title, colour, words = (
            ("Done", RIGHT, words) if attempt.passed else ("Not yet", CASUALTY, "Move the controls, and check again.")
        )
        if not attempt.solutions:
            title, words = "Out of reach", "Under these rules no setting meets it, so go on."
    if not attempt.veiled and (not step.goals or attempt.verdicts):
        heading(ui, title, (x + 16, y + 16), colour)
        ui.paragraph(words, (x + 16, y + 46), room, size - 1, most=max(1, int((floor - y - 32) / (1.34 * (size - 1)))))


def _draw_option(
    ui: Frame, box: Bounds, attempt: Attempt, place: int, words: str, right: bool, press: Callback
) -> None:
    (x, y, width, height), guessed = box, place == attempt.guess
    lit, right = (
        attempt.veiled and ui.zone(f"option {LETTERS[place].lower()}", box, press),
        right and not attempt.veiled,
    )
    ui.box(
        box,
        mix(RAISED, RIGHT if right else PLAYER, 0.14 * (right or lit)),
        RIGHT if right else TEXT if guessed else FAINT if lit else EDGE,
    )
    keycap(ui, keys.ANSWERS[place], (x + 34, y + height / 2))
    mark = ("you are right" if guessed else "the answer") if right else "your guess" * guessed
    taken = ui.text_width(mark, 14, "strong") + 24 * right
    ink = TEXT if attempt.veiled or right or guessed else MUTED
    ui.text(words, (x + 46, y + height / 2), 17, ink, "strong", room=width - 62 - taken)
    ui.text(mark, (x + width - 12, y + height / 2), 14, RIGHT if right else MUTED, "strong", "right")
    if right:
        icon(ui, "tick", (x + width - taken - 2, y + height / 2), RIGHT, 6)


def _draw_goal(ui: Frame, box: Bounds, words: str, target: str, verdict: Verdict | None) -> None:
    (x, y, width, height), colour = box, (RIGHT if verdict.met else CASUALTY) if verdict else EDGE
    ui.box(box, RAISED, colour)
    ui.text(words, (x + 12, y + 16), 17, TEXT, "strong", room=width - 120)
    ui.text(target, (x + 12, y + 37), 15, MUTED, room=width - 120)
    if verdict:
        ui.text(verdict.reached, (x + width - 38, y + height / 2), 21, TEXT, "heading", "right", 70)
        icon(ui, "tick" if verdict.met else "cross", (x + width - 20, y + height / 2), colour, 7)
