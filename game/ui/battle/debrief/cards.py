"""The row under a mission's picture: how each objective ended, and the three medals."""

from pygame import Surface, Vector2

from game.report.summary import losses
from game.ui.battle.debrief.result import Medal, Result
from game.ui.battle.panels.standing import goals_of
from game.ui.common.medal import GOLD, MARKS
from game.ui.effects.light import glow
from game.ui.kit.canvas import Canvas, arc_points, polar
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import CASUALTY, EDGE, FAINT, MUTED, PANEL, PLAYER, RAISED, RIGHT, SPACE, TEXT, dim, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import heading, titled_panel

HEIGHT, WIDEST = 156, 1500
RADIUS, RIBBON, POINTS, MEDAL_COLUMN, MARK = 33, 44, 16, 92, 6


def draw_cards(ui: Frame, row: Box, result: Result) -> None:
    goals, *cells = row.placed(WIDEST).columns(Fill(1.25), *[FILL] * len(result.medals))
    _draw_goals(ui, goals, result)
    for medal, cell in zip(result.medals, cells, strict=True):
        _draw_medal_card(ui, cell, medal)


def _draw_goals(ui: Frame, box: Box, result: Result) -> None:
    """Where they do not all fit, those that were not met come first."""
    goals, inside = list(goals_of(result.board, 0)), titled_panel(ui, box, "Objectives", RIGHT)
    inside, foot = inside.trimmed(top=-Space.TIGHT).rows(FILL, Height.LINE, gap=0)
    tolls = [losses(result.board, side) for side in (0, 1)]
    ours, theirs = (f"{each.destroyed + each.broken} of {sum(each)}" for each in tolls)
    ui.label(f"You lost {ours}, and {result.names[1]} {theirs}.", foot, Type.SMALL, MUTED)
    if len(goals) > (fit := inside.holds(Height.ROW)):
        goals.sort(key=lambda goal: goal.state == "met")
        ui.label(f"and {len(goals) - fit + 1} more", inside.placed(height=Height.ROW, down="bottom"), colour=MUTED)
        del goals[fit - 1 :]
    for goal, row in zip(goals, inside.stack(Height.ROW), strict=False):
        done = goal.state == "met" or (goal.lasting and goal.state == "open")
        progress = goal.progress if goal.state == "open" else ""
        width = min(ui.text_width(progress, Type.SMALL) + 1, row.width / 2)
        mark, title, figure = row.columns(2 * MARK, FILL, width, gap=Space.GAP)
        icon(ui, "tick" if done else "cross", mark.centre, RIGHT if done else CASUALTY, MARK)
        ui.label(goal.title, title, size_that_fits(ui, [goal.title], title.width, Type.LARGE, "strong"), TEXT, "strong")
        ui.label(progress, figure, Type.SMALL, MUTED, align="right")


@sprite
def _struck(lit: bool, scale: float) -> Surface:
    """A star on its ribbon, with the star at the picture's centre."""
    metal, cloth = (GOLD, dim(PLAYER, 0.7)) if lit else (EDGE, RAISED)
    canvas = Canvas((2 * RADIUS + 2, 2 * (RIBBON + RADIUS / 2)), scale, metal)
    middle = canvas.centre
    for way, shade in ((-1, 0.75), (1, 1)):
        corners = (0.15, -RIBBON - RADIUS / 2), (0.75, -RIBBON - RADIUS / 2), (0.3, 0), (-0.3, 0)
        canvas.polygon([middle + Vector2(x * way * RADIUS, y) for x, y in corners], dim(cloth, shade))
    for point in range(POINTS):
        tip, turn = polar(middle, RADIUS, point * 360 / POINTS), 180 / POINTS
        for way, shade in ((-1, 1), (1, 0.66)):
            canvas.polygon(
                [middle, tip, polar(middle, RADIUS * 0.8, point * 360 / POINTS + way * turn)], dim(metal, shade)
            )
    canvas.circle(middle, RADIUS * 0.72, dim(metal, 0.5))
    canvas.circle(middle, RADIUS * 0.66, metal if lit else PANEL)
    if lit:
        canvas.path(arc_points(middle, RADIUS * 0.57, 180, 360 - 180 / 3), mix(metal, TEXT, 0.7), 2)
    return canvas.finished()


def _draw_medal_card(ui: Frame, box: Box, medal: Medal) -> None:
    ui.panel(box, mix(PANEL, GOLD, 0.07 * medal.won), mix(PANEL, GOLD, 0.8) if medal.won else EDGE)
    picture, words = box.inset(Space.GAP, Space.MARGIN).columns(MEDAL_COLUMN, FILL, gap=Space.TIGHT)
    at = picture.moved(down=Space.MARGIN).centre
    if medal.won:
        glow(ui, at, MEDAL_COLUMN * 0.6, GOLD, 0.4)
    ui.stamp(_struck(medal.won, ui.scale), at)
    icon(ui, MARKS[medal.name], at, SPACE if medal.won else FAINT, RADIUS / 3)
    state, name, terms, fact = words.rows(FILL, Height.SMALL_BUTTON, FILL, FILL, gap=0)
    news = "won before" if medal.held else "not won"
    if medal.won:
        news = "won again" if medal.held else "new medal"
    heading(ui, news, state.anchor("left"), GOLD if medal.won else MUTED)
    ui.label(medal.name.upper(), name, Type.SUBTITLE, GOLD if medal.won else MUTED, "heading")
    size = size_that_fits(ui, [medal.terms, medal.fact], terms.width, Type.CONTROL)
    ui.label(medal.terms, terms, size, TEXT)
    ui.label(medal.fact, fact, size, MUTED)
