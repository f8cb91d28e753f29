"""The left of a lesson: the question or the challenge, what it reveals, and the controls to try."""

from collections.abc import Callable, Sequence
from functools import partial

from game.dials.setting import Value, parts_of
from game.lessons.cards import Card
from game.lessons.lesson import Control
from game.lessons.workings import Verdict, setting
from game.ui import keys
from game.ui.kit import sliders
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.sliders import slider
from game.ui.kit.theme import CASUALTY, EDGE, FAINT, MUTED, PLAYER, RAISED, RIGHT, SIDES, TEXT, Colour, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import heading, keycap, keycap_width, titled_panel
from game.ui.learn.attempt import Attempt

LETTERS = "abcd"
Move = Callable[[str, Value], object]
SLIDER_PITCH, TIGHT_SLIDER_PITCH = 62, 50
ROOMY_TASK = 400
"""The sliders close up, rather than leave the task less height than this."""
OPTION, GOAL = Fill(1, 36, 52), Fill(1, 48, 56)
UNITS_A_TYPE_SIZE = 16
"""Only a wide task has type larger than `Type.LEAD`: its width over this."""
TICK, TICK_COLUMN, REACHED_COLUMN = 6, 20, 70
NOT_YET, OUT_OF_REACH = "Move the controls, and check again.", "Under these rules no setting meets it, so go on."


def draw_controls(ui: Frame, box: Box, attempt: Attempt, controls: Sequence[Control], move: Move) -> None:
    for control, row in zip(controls, box.equal_rows(len(controls), gap=0), strict=True):
        place = attempt.place_of(control)
        shown = str(setting(control.dial, control.values[place]))
        largest = Type.LARGE if row.height >= sliders.HEIGHT else Type.BODY
        room = row.width - ui.text_width(shown, largest + 2, "heading") - Space.GAP
        slider(
            ui,
            control.dial,
            row.placed(height=sliders.HEIGHT, down="top"),
            control.label,
            control.values,
            place,
            partial(move, control.dial),
            shown=shown,
            colour=SIDES[parts_of(control.dial)[0] or 0],
            size=size_that_fits(ui, [control.label], room, largest),
        )


def draw_column(ui: Frame, box: Box, attempt: Attempt, guess: Callable[[int], object], move: Move) -> None:
    step, frame = attempt.step, Height.PANEL_TITLE + Space.GUTTER
    if not step.controls:
        _draw_task(ui, box, attempt, guess)
        return
    roomy = box.height - frame - SLIDER_PITCH * len(step.controls) >= ROOMY_TASK
    pitch = SLIDER_PITCH if roomy else TIGHT_SLIDER_PITCH
    task, trying = box.rows(FILL, frame + pitch * len(step.controls), gap=Space.GAP)
    _draw_task(ui, task, attempt, guess)
    inside = titled_panel(ui, trying, "3 · Try it" if step.options else "Try it", FAINT if attempt.veiled else PLAYER)
    if attempt.veiled:
        ui.label("Make your prediction first.", inside.trimmed(bottom=Space.GAP), Type.LARGE, MUTED, align="centre")
    else:
        draw_controls(ui, inside, attempt, step.controls, move)


def _reveal(attempt: Attempt, wording: Card) -> tuple[str, Colour, str] | None:
    """Its heading, that heading's colour, and its words."""
    if not attempt.step.goals:
        return None if attempt.veiled else ("2 · Reveal" if attempt.step.options else "", RIGHT, wording.reveal)
    if not attempt.verdicts:
        return None
    if attempt.solutions == []:
        return "Out of reach", RIGHT, OUT_OF_REACH
    return ("Done", RIGHT, wording.reveal) if attempt.passed else ("Not yet", CASUALTY, NOT_YET)


def _draw_task(ui: Frame, box: Box, attempt: Attempt, guess: Callable[[int], object]) -> None:
    step, wording = attempt.step, attempt.card
    inside = titled_panel(ui, box, "1 · Predict" if step.options else "Challenge" if step.goals else "Look", PLAYER)
    if wording:
        state = attempt, attempt.given, _reveal(attempt, wording), attempt.verdicts
        ui.keep("task", inside.inset(-Space.TIGHT), state, partial(_draw_wording, ui, inside, attempt, wording, guess))


def _draw_wording(ui: Frame, inside: Box, attempt: Attempt, wording: Card, guess: Callable[[int], object]) -> None:
    size, (text, *rows, title, reveal) = _task_rows(ui, inside, wording)
    ui.prose(wording.text, text, size)
    for place, (words, row) in enumerate(zip(wording.options, rows, strict=False)):
        _draw_option(ui, row, attempt, place, words.words, place in wording.right, partial(guess, place))
    for place, (goal, row) in enumerate(zip(wording.goals, rows[len(wording.options) :], strict=True)):
        _draw_goal(ui, row, *goal, attempt.verdicts[place] if attempt.verdicts else None)
    if revealed := _reveal(attempt, wording):
        name, colour, words = revealed
        heading(ui, name, title.placed(height=Space.MARGIN, down="bottom").anchor("left"), colour)
        ui.prose(words, reveal._replace(height=inside.bottom - reveal.y), size - 1)


def _task_rows(ui: Frame, inside: Box, wording: Card) -> tuple[int, list[Box]]:
    """The largest type that fits, and rows for the text, each option or goal, the reveal's heading and the reveal."""
    choices = [OPTION for _ in wording.options] + [GOAL for _ in wording.goals]
    reveals = [wording.reveal, NOT_YET, OUT_OF_REACH] if wording.goals else [wording.reveal]
    for size in range(max(Type.LEAD, min(Type.FIGURE, int(inside.width / UNITS_A_TYPE_SIZE))), Type.LABEL, -1):
        text = ui.prose_height(wording.text, inside.width, size) + size / 3
        reveal = max(ui.prose_height(words, inside.width, size - 1) for words in reveals)
        breathing = [each._replace(least=min(each.most, max(each.least, 2 * size))) for each in choices]
        rows = inside.rows(text, *breathing, Fill(1, Height.LINE, Height.ROW), reveal, gap=Space.TIGHT)
        if rows[-1].bottom <= inside.bottom + 1:
            return size, rows
    return Type.SMALL, inside.rows(FILL, *[each.least for each in choices], Height.LINE, FILL, gap=Space.TIGHT)


def _draw_option(ui: Frame, box: Box, attempt: Attempt, place: int, words: str, right: bool, press: Callback) -> None:
    guessed, key = place == attempt.given, keys.ANSWERS[place]
    lit = attempt.veiled and ui.zone(f"option {LETTERS[place]}", box, press)
    right = right and not attempt.veiled
    if right:
        mark, fill, edge = "you are right" if guessed else "the answer", mix(RAISED, RIGHT, 0.14), RIGHT
    elif guessed:
        mark, fill, edge = "your guess", RAISED, TEXT
    else:
        mark, fill, edge = "", mix(RAISED, PLAYER, 0.14) if lit else RAISED, FAINT if lit else EDGE
    ui.box(box, fill, edge)
    cap, label, tick = box.inset(Space.GAP, 0).columns(
        keycap_width(ui, key), FILL, TICK_COLUMN if right else 0, gap=Space.GAP
    )
    keycap(ui, key, cap.anchor("right"))
    if right:
        icon(ui, "tick", tick.centre, RIGHT, TICK)
    size = size_that_fits(ui, [words], label.width, Type.LARGE, "strong")
    ink, mark_ink = TEXT if attempt.veiled or mark else MUTED, RIGHT if right else MUTED
    abreast = ui.text_width(words, size, "strong") + Space.GAP + ui.text_width(mark, Type.SMALL, "strong")
    if not mark or abreast < label.width:
        ui.label(words, label, size, ink, "strong")
        ui.label(mark, label, Type.SMALL, mark_ink, "strong", "right")
        return
    upper, lower = label.inset(0, Space.HAIR).placed(height=OPTION.least).equal_rows(2, gap=0)
    ui.label(words, upper, size, ink, "strong")
    ui.label(mark, lower, Type.LABEL, mark_ink, "strong")


def _draw_goal(ui: Frame, box: Box, words: str, target: str, verdict: Verdict | None) -> None:
    colour = EDGE
    if verdict:
        colour = RIGHT if verdict.met else CASUALTY
    ui.box(box, RAISED, colour)
    inside = box.inset(Space.GUTTER, Space.TIGHT)
    beside, reached, tick = inside.columns(FILL, REACHED_COLUMN, TICK_COLUMN, gap=Space.TIGHT)
    upper, lower = beside.equal_rows(2, gap=0)
    size = Type.HEADING
    if ui.text_width(words, Type.LARGE, "strong") + 1 >= upper.width:  # the verdict goes beside the target instead
        upper, size = upper._replace(width=inside.width), Type.LARGE
        reached, tick = (lower.between(each.x, each.right) for each in (reached, tick))
    ui.label(words, upper, size_that_fits(ui, [words], upper.width, Type.LARGE, "strong"), TEXT, "strong")
    ui.label(target, lower, size_that_fits(ui, [target], lower.width, Type.BODY), MUTED)
    if verdict:
        size = size_that_fits(ui, [verdict.reached], reached.width, size, "heading")
        ui.label(verdict.reached, reached, size, TEXT, "heading", "right")
        icon(ui, "tick" if verdict.met else "cross", tick.centre, colour, TICK + 1)
