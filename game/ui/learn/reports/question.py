"""One step of a report: its question, the votes as bars, and how its experiment came out."""

from collections.abc import Callable
from functools import partial

from game.lessons.reports import wording
from game.lessons.reports.bars import Bar, bars_of
from game.lessons.reports.findings import Asked, Findings
from game.ui.art.scenery.muster import draw_lone_ship, draw_squadrons
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import EDGE, ENEMY, MUTED, PANEL, PLAYER, RAISED, RIGHT, SPACE, TEXT, mix
from game.ui.kit.widgets import button, heading, says, titled_panel
from game.ui.learn.reports.marks import fitted_prose, ink_of, meter
from game.ui.learn.reports.trial import draw_rolls, draw_trial
from game.ui.learn.shapes import OPTION_COLOURS, draw_shape

CHIP, WIDE_CHIP = Fill(most=120), 70
BAR_ROW, SHAPE, SHAPE_ROOM, VOTES_ROOM, BAR, LATER_BAR, TICK = Fill(most=130), 16, 44, 104, 14, 6, 9
TRIAL, FIGURE, LOWEST_FLEET = 136, 64, 130


def steps_of(found: Findings) -> list[int]:
    return sorted({each.step for each in found.questions} | {each.rolls.step for each in found.trials})


def _draw_strip(ui: Frame, box: Box, found: Findings, shown: int, show: Callable[[int], object]) -> None:
    steps, questions = steps_of(found), {each.step: each for each in found.questions}
    for step, chip in zip(steps, box.columns(*[CHIP] * len(steps), gap=Space.TIGHT), strict=True):
        words = f"Step {step}" if chip.width > WIDE_CHIP else str(step)
        face, bar = chip.rows(FILL, Space.TIGHT, gap=Space.HAIR)
        button(ui, f"step {step}", face, words, partial(show, step), chosen=step == shown)
        if (asked := questions.get(step)) and asked.counts:
            meter(ui, bar, asked.right.value, ink_of(asked.missed))


def _draw_bar(ui: Frame, box: Box, asked: Asked, bar: Bar, alone: bool) -> None:
    ui.box(box, mix(PANEL, RIGHT, 0.14) if bar.right else RAISED, RIGHT if bar.right else EDGE)
    ui.zone(f"answer {bar.letter}", box, tip=says("The answer" if bar.right else "A wrong answer", wording.about(bar)))
    inside = box.inset(Space.GUTTER, Space.GAP)
    mark, middle, votes = inside.columns(SHAPE_ROOM, FILL, VOTES_ROOM)
    colour = (RIGHT if bar.right else MUTED) if bar.option is None else OPTION_COLOURS[bar.option]
    if bar.option is None:
        ui.label(bar.letter, mark, Type.TITLE, colour, "heading", "centre")
    else:
        draw_shape(ui, bar.option, mark.centre, SHAPE + 2)
        ui.label(bar.letter, mark.moved(down=3 * (not bar.option)), Type.BODY, SPACE, "heading", "centre")
    bars = 0 if alone else BAR + (LATER_BAR + Space.HAIR) * bool(asked.later)
    needed = ui.prose_height(bar.words, middle.width, Type.SUBTITLE, "strong") + bars + Space.TIGHT
    words, meters = middle.placed(height=needed).rows(FILL, bars, gap=Space.HAIR)
    fitted_prose(ui, bar.words, words, Type.SUBTITLE, RIGHT if bar.right else TEXT, "strong")
    if bar.right:
        icon(ui, "tick", (votes.x + TICK, votes.centre_y), RIGHT, TICK)
    if alone:
        tries = wording.tries(asked, bar)
        ui.label(tries, votes.trimmed(left=2 * TICK + Space.TIGHT), Type.LARGE, TEXT, "strong", "right")
        return
    meter(ui, meters.placed(height=BAR, down="top"), bar.first / len(asked.first), colour)
    count, later = votes.placed(height=Height.LARGE_BUTTON).rows(FILL, Type.LEAD * bool(asked.later), gap=0)
    ui.label(str(bar.first), count, Type.FIGURE, TEXT if bar.first else MUTED, "heading", "right")
    if asked.later:
        meter(ui, meters.placed(height=LATER_BAR, down="bottom"), bar.last / len(asked.last), mix(colour, PANEL, 0.4))
        ui.label(f"then {bar.last}", later, Type.BODY, MUTED, align="right")


def _draw_votes(ui: Frame, box: Box, asked: Asked, alone: bool) -> None:
    title = "The answers" if alone else f"How {len(asked.first)} answered"
    note = "The thin bars are after voting again" * (bool(asked.later) and not alone)
    bars = bars_of(asked)
    height = Height.PANEL_TITLE + len(bars) * (BAR_ROW.most + Space.GAP) + Space.TIGHT
    inside = titled_panel(ui, box.placed(height=height, down="top"), title, PLAYER, note)
    for bar, row in zip(bars, inside.rows(*[BAR_ROW] * len(bars), gap=Space.GAP), strict=True):
        _draw_bar(ui, row, asked, bar, alone)


def _draw_words(ui: Frame, box: Box, asked: Asked, alone: bool) -> None:
    title, rest = box.rows(Height.PANEL_TITLE, FILL, gap=0)
    place = " · ".join(filter(None, (wording.place_of(asked), asked.idea)))
    heading(ui, place, title.anchor("left"), PLAYER, room=title.width)
    said, ink = wording.mistake_and_why(asked, alone), ink_of(asked.missed) if asked.counts else MUTED
    room = rest.height - FIGURE - 2 * Space.GUTTER
    share = max(0.5, min(0.8, len(asked.text) / (len(asked.text) + len(said) or 1)))
    below = fitted_prose(ui, asked.text, rest.placed(height=room * share, down="top"), Type.TITLE, face="strong")
    result, why = rest.trimmed(top=below - rest.y + Space.GUTTER).rows(FIGURE, FILL)
    if asked.counts and not alone:
        after = ui.label(str(asked.right), result, FIGURE, ink, "heading")
        result = result.between(after + Space.MARGIN, result.right)
    words = wording.result(asked, alone)
    line = result.placed(height=ui.prose_height(words, result.width, Type.HEADING, "strong"))
    fitted_prose(ui, words, line, Type.HEADING, ink, "strong")
    end = fitted_prose(ui, said, why.trimmed(left=Space.MARGIN), Type.SUBTITLE)
    if said:
        ui.fill((why.x, why.y, 3, end - why.y), ENEMY)
    _draw_parting(ui, why.trimmed(top=end - why.y + Space.WIDE), asked, alone)


def _draw_parting(ui: Frame, box: Box, asked: Asked, alone: bool) -> None:
    """Where the words leave room, those who were right fly ahead of the rest."""
    if box.height < LOWEST_FLEET or not asked.counts:
        return
    if alone:
        draw_lone_ship(ui, box, asked.right.value, ui.clock)
        return
    ships, labels = box.rows(FILL, Height.LINE)
    counts = asked.right.of - asked.right.some, asked.right.some
    draw_squadrons(ui, ships.equal_columns(2, Space.LOOSE), counts, ui.clock)
    for count, missed, cell in zip(counts, (True, False), labels.equal_columns(2, Space.LOOSE), strict=True):
        ui.label(f"{count} {'missed it' if missed else 'had it right'}", cell, Type.LARGE, TEXT, "strong", "centre")
        ui.fill(cell._replace(y=cell.y - Space.TIGHT, height=2), ink_of(missed))


def draw_step(ui: Frame, box: Box, found: Findings, step: int, show: Callable[[int], object]) -> None:
    asked = next((each for each in found.questions if each.step == step), None)
    trial = next((each for each in found.trials if each.rolls.step == step), None)
    strip, rest = box.rows(Height.BUTTON, FILL)
    _draw_strip(ui, strip, found, step, show)
    question, experiment = rest.rows(FILL, TRIAL if trial else 0)
    if asked:
        words, votes = question.columns(Fill(0.8), FILL, gap=Space.LOOSE)
        _draw_words(ui, words.trimmed(left=Space.GAP), asked, found.report.alone)
        _draw_votes(ui, votes, asked, found.report.alone)
    elif trial:
        draw_rolls(ui, question, trial)
    if trial:
        draw_trial(ui, experiment, trial)
