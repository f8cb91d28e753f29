"""A challenge put to the class: its goals and its ballot, the standings, and the verdict on the winner."""

import math
from collections.abc import Sequence

from game.lessons.ballots import Ballot, Line
from game.table.classroom.overview import StepView
from game.text import counted, listed
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, EDGE, MUTED, PANEL, PLAYER, RAISED, RIGHT, TEXT, Colour, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.learn.classroom.frame import CAPTION_ROW, draw_caption, draw_words
from game.ui.learn.classroom.votes import Row, draw_rows

GOAL, BALLOT_LINE, STANDING, REACHED, TICK = Fill(1, most=124), Fill(1.3, most=380), 76, 92, 10
MOST_STANDINGS, MOST_NAMES, SHORT, CHIP = 5, 6, 24, 110
OUT_OF_REACH = "Under these rules nothing on the ballot meets the challenge, so go on."


def is_tied(view: StepView) -> bool:
    return len(view.counts) > 1 and view.counts[0].votes == view.counts[1].votes


def verdict_of(view: StepView) -> tuple[str, Colour, str]:
    """Its heading, that heading's colour, and its words."""
    played = view.played
    if not view.possible:
        return "Out of reach", MUTED, OUT_OF_REACH
    if not played or not played.verdicts:
        return "", MUTED, "Working out the verdict…"
    if not played.met:
        unmet = [each for each in played.verdicts if not each.met]
        why = f"{unmet[0].say}: {unmet[0].why}" if all(each.why for each in unmet) else ""
        return "Not yet", CASUALTY, f"{why} {view.card.hint or 'Talk it over: what should change?'}".lstrip()
    return "Done" if played.by_vote else "", RIGHT, view.card.reveal or "That meets the challenge."


def _draw_goals(ui: Frame, rows: Sequence[Box], view: StepView) -> None:
    verdicts = view.played.verdicts if view.played else None
    for place, ((words, target), row) in enumerate(zip(view.card.goals, rows, strict=True)):
        verdict = verdicts[place] if verdicts else None
        colour = EDGE if not verdict else RIGHT if verdict.met else CASUALTY
        ui.box(row, mix(RAISED, colour, 0.12), colour)
        widths = FILL, REACHED * bool(verdict), 2 * TICK * bool(verdict)
        about, reached, mark = row.inset(Space.GUTTER, Space.TIGHT).columns(*widths, gap=Space.GAP)
        upper, lower = about.placed(height=GOAL.most * 3 / 4).rows(Fill(1.4), FILL, gap=0)
        draw_words(ui, words, upper, Type.TITLE, TEXT, "strong")
        draw_words(ui, target, lower, Type.SUBTITLE, mix(MUTED, TEXT, 0.5))
        if verdict:
            size = size_that_fits(ui, [verdict.reached], reached.width, Type.FIGURE, "heading")
            ui.label(verdict.reached, reached, size, TEXT, "heading", "right")
            icon(ui, "tick" if verdict.met else "cross", mark.centre, colour, TICK)


def _draw_line(ui: Frame, box: Box, line: Line) -> None:
    """A few choices are each named, and many are given as a range."""
    title, room = box.rows(min(Height.SMALL_BUTTON, box.height / 2), FILL, gap=0)
    draw_words(ui, line.label, title, Type.SUBTITLE, TEXT, "strong")
    count = len(line.names)
    rows = 1 if count <= 3 or room.height < 2 * Height.SMALL_BUTTON else 2
    rows = count if room.holds(STANDING) >= count else rows
    cells = room.placed(height=CHIP * rows, down="top")
    chips = cells.grid(math.ceil(count / rows), rows, Space.TIGHT) if count <= MOST_NAMES else []
    size = size_that_fits(ui, line.names, chips[0].width - Space.GUTTER, Type.FIGURE, "strong") if chips else 0
    if size <= Type.SMALL:
        words = listed(line.names, "or") if chips else f"any of {count}, from {line.names[0]} to {line.names[-1]}"
        draw_words(ui, words, room.placed(height=Height.LARGE_BUTTON, down="top"), Type.FIGURE, PLAYER)
        return
    for name, chip in zip(line.names, chips, strict=False):
        ui.box(chip, mix(PANEL, PLAYER, 0.16), mix(PANEL, PLAYER, 0.6))
        ui.label(name, chip, min(size, chip.height * 0.7), PLAYER, "strong", "centre")


def draw_ballot(ui: Frame, box: Box, view: StepView, ballot: Ballot) -> None:
    goals, lines = [GOAL] * len(view.card.goals), [BALLOT_LINE] * len(ballot.lines)
    rows = box.rows(*goals, CAPTION_ROW, *lines, gap=Space.TIGHT)
    _draw_goals(ui, rows[: len(goals)], view)
    draw_caption(ui, rows[len(goals)].moved(down=Space.TIGHT), "Vote on your phone")
    for line, row in zip(ballot.lines, rows[len(goals) + 1 :], strict=True):
        _draw_line(ui, row, line)


def draw_standings(ui: Frame, box: Box, view: StepView, grown: float) -> None:
    if not view.counts:
        ui.label("Nobody voted", box.placed(height=STANDING, down="top"), Type.TITLE, MUTED, align="centre")
        return
    shown = view.counts[: max(1, min(MOST_STANDINGS, box.trimmed(bottom=Height.ROW).holds(STANDING)))]
    rest, earlier = view.counts[len(shown) :], {each.given: each.votes for each in view.earlier}
    rows = [
        Row(each.words, None, each.votes, earlier.get(each.given, 0) if earlier else None, each.right) for each in shown
    ]
    rows[0] = rows[0]._replace(leads=rows[0].right is not False)
    bars, others = box.rows(FILL, Height.ROW * bool(rest), gap=Space.TIGHT)
    draw_rows(ui, bars, rows, grown, Type.SUBTITLE if len(shown[0].words) > SHORT else Type.FIGURE)
    if rest:
        words = f"and {counted(sum(each.votes for each in rest), 'vote')} for {counted(len(rest), 'other')}"
        ui.label(words, others, Type.LEAD, MUTED, align="right")


def draw_outcome(ui: Frame, box: Box, view: StepView) -> None:
    """What is on the stage, how it does against each goal, and the standings if there is room for them."""
    played = view.played
    if not played:
        _draw_goals(ui, box.rows(*[GOAL] * len(view.card.goals), gap=Space.TIGHT), view)
        return
    chosen = "The class chose" + ", on a tie" * is_tied(view)
    why = chosen if played.by_vote else "A solution" if view.counts else "Nobody voted: a solution"
    room, setting = draw_caption(ui, box, why), played.words
    size = max(Type.HEADING, size_that_fits(ui, [setting], room.width, Type.FIGURE, "strong"))
    needed = min(room.height / 3, ui.prose_height(setting, room.width, size, "strong"))
    goal = min(STANDING, (room.height - needed) / len(view.card.goals) - Space.GAP)
    words, *goals, rest = room.rows(needed, *[goal] * len(view.card.goals), FILL, gap=Space.GAP)
    draw_words(ui, setting, words, size, TEXT, "strong")
    _draw_goals(ui, goals, view)
    if view.counts and rest.height >= STANDING + Height.ROW + CAPTION_ROW:
        draw_standings(ui, draw_caption(ui, rest, "The votes", MUTED), view, 1)
