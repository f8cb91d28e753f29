"""What each side must do, and how it is going: a panel in a fleet battle, and a line or two in a duel."""

from functools import partial

from game.report.objectives import CLEAR_THE_MAP
from game.rules.terms import other_side
from game.text import percent
from game.ui.battle.panels.standing import Goal, Standing
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.painter import Painter, Span
from game.ui.kit.theme import CASUALTY, EDGE, MUTED, RIGHT, TEXT, Colour
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import heading, titled_panel
from game.ui.stage.plans.dice_words import draw_line, flowed

WIDTH, TITLE, FOOT = 300, 34, 8
TALL_GOAL, SHORT_GOAL, LINE, BAR, MARK = 44, 24, 20, 4, 6
MOST_TALL_GOALS, PERCENT_COLUMN, STRIP_LINES = 3, 42, 2
MARKS = {"met": "tick", "failed": "cross"}


def _rows(paint: Painter, standing: Standing) -> list[float]:
    """For its own goals, the enemy's heading, the enemy's goals, the worth and the news."""
    own = TALL_GOAL if len(standing.own) <= MOST_TALL_GOALS else SHORT_GOAL
    return [
        own * len(standing.own),
        Height.ROW * bool(standing.theirs),
        SHORT_GOAL * len(standing.theirs),
        Height.ROW * bool(standing.worth),
        LINE * len(_news_lines(paint, standing)),
    ]


def _news_lines(paint: Painter, standing: Standing) -> list[Span]:
    room = WIDTH - 2 * Space.MARGIN
    return [
        (line.rstrip(), paint.sides[side])
        for words, side in standing.news
        for line in paint.wrap(words, room, Type.SMALL, "strong")[:2]
    ]


def height_for(paint: Painter, standing: Standing) -> float:
    return TITLE + sum(_rows(paint, standing)) + FOOT


def draw_objectives(ui: Frame, box: Box, standing: Standing) -> None:
    ui.keep("objectives", box, standing, partial(_draw, ui, box, standing))


def _draw(ui: Frame, box: Box, standing: Standing) -> None:
    titled_panel(ui, box, "Objectives" if standing.own[1:] else "Objective", RIGHT, standing.turn)
    ui.zone("objectives", box, tip=partial(_in_full, standing))
    inside, enemy = box.inset(Space.MARGIN, 0).trimmed(top=TITLE), other_side(standing.side)
    own, title, theirs, worth, news = inside.rows(*_rows(ui, standing), gap=0)
    for goal, row in zip(standing.own, own.equal_rows(len(standing.own), 0), strict=True):
        _draw_goal(ui, row, goal, RIGHT)
    if standing.theirs:
        at = title.trimmed(top=Space.GAP).anchor("left")
        heading(ui, f"{standing.names[enemy]} must", at, ui.sides[enemy], room=title.width)
        for goal, row in zip(standing.theirs, theirs.equal_rows(len(standing.theirs), 0), strict=True):
            _draw_goal(ui, row, goal, ui.sides[enemy])
    if standing.worth:
        _draw_worth(ui, worth.trimmed(top=Space.TIGHT), standing.worth)
    for (words, ink), row in zip(_news_lines(ui, standing), news.stack(LINE), strict=False):
        ui.label(words, row, Type.SMALL, ink, "strong")


def _draw_bar(ui: Frame, box: Box, share: float, colour: Colour) -> None:
    ui.fill(box, EDGE)
    if share > 0:
        ui.fill(box.placed(box.width * share, across="left"), colour)


def _draw_goal(ui: Frame, row: Box, goal: Goal, colour: Colour) -> None:
    colour = CASUALTY if goal.state == "failed" else colour
    width = min(ui.text_width(goal.progress, Type.SMALL, "strong") + 1, row.width * 2 / 3)
    if row.height < TALL_GOAL:
        line, bar, _ = row.rows(FILL, 2, Space.HAIR, gap=0)
        title, figure = line.columns(FILL, width, gap=Space.GAP)
        ui.label(goal.title, title, Type.SMALL, TEXT)
    else:
        title, line = row.trimmed(bottom=Space.HAIR).rows(FILL, LINE, gap=0)
        bar, figure = line.columns(FILL, width, gap=Space.GUTTER)
        bar = bar.placed(height=BAR)
        if goal.state in MARKS:
            title, mark = title.columns(FILL, 2 * MARK, gap=Space.GAP)
            icon(ui, MARKS[goal.state], mark.centre, colour, MARK)
        ui.label(goal.title, title, size_that_fits(ui, [goal.title], title.width, Type.LARGE, "strong"), TEXT, "strong")
    _draw_bar(ui, bar, goal.share, colour)
    ui.label(goal.progress, figure, Type.SMALL, MUTED if goal.state == "open" else colour, "strong", "right")


def _draw_worth(ui: Frame, row: Box, worth: tuple[float, ...]) -> None:
    words = "Worth left"
    name, *cells = row.columns(ui.text_width(words, Type.SMALL) + 1, FILL, FILL, gap=Space.GAP)
    ui.label(words, name, Type.SMALL, MUTED)
    for side, (share, cell) in enumerate(zip(worth, cells, strict=True)):
        figure, bar = cell.columns(PERCENT_COLUMN, FILL, gap=Space.TIGHT)
        ui.label(percent(share), figure, Type.SMALL, ui.sides[side], "strong", "right")
        _draw_bar(ui, bar.placed(height=BAR), share, ui.sides[side])


def _in_full(standing: Standing) -> Tip:
    enemy = standing.names[other_side(standing.side)]
    rows = [(goal.in_full, goal.progress) for goal in standing.own]
    rows += [(f"{enemy}: {goal.in_full}", goal.progress) for goal in standing.theirs]
    return Tip("Objectives", rows, " ".join(f"{words}." for words in (standing.limit, *dict(standing.news))))


def strip_lines(paint: Painter, standing: Standing, room: float) -> list[list[Span]]:
    enemy = other_side(standing.side)
    terms: list[Span] = [(standing.turn.capitalize(), MUTED)]
    for goals, colour in ((standing.own, RIGHT), (standing.theirs, paint.sides[enemy])):
        terms += [(f"·  {goal.title}: {goal.progress}", colour) for goal in goals if goal.title != CLEAR_THE_MAP]
    if standing.worth:
        terms.append((f"·  worth left {' to '.join(map(percent, standing.worth))}", MUTED))
    terms += [(f"·  {words}", paint.sides[side]) for words, side in standing.news]
    return flowed(paint, terms, room, Type.SMALL)[:STRIP_LINES]


def draw_strip(ui: Frame, box: Box, standing: Standing) -> None:
    """It takes a `LINE` from the top of the box for each of `strip_lines`."""
    lines = strip_lines(ui, standing, box.width)
    for spans, row in zip(lines, box.stack(LINE), strict=False):
        row = row.placed(ui.spans_width(spans, Type.SMALL, "strong") + 1)
        draw_line(ui, spans, row.anchor("left"), row.width, Type.SMALL)
    ui.zone("objectives", box._replace(height=LINE * len(lines)), tip=partial(_in_full, standing))
