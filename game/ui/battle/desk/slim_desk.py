"""The desk along the foot of a fleet's map: the squadron, its orders, the four actions and the way on."""

import math
from functools import partial

from pygame import Vector2

from game.drafts.order_odds import outcome_of
from game.report import phrases
from game.rules.actions import ACTIONS
from game.text import counted, spaced
from game.ui.art.likeness import draw_likeness
from game.ui.battle.desk import actions, plot_desk
from game.ui.battle.desk.slim_card import SlimCard
from game.ui.battle.plotting.attack_odds import open_odds
from game.ui.battle.plotting.plotting import Plotting
from game.ui.common import explain
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, SHIELD, TEXT
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import titled_panel

HEIGHT, PADDING = 112, 9
ROOMY = 1500
"""A narrower desk leaves out the squadron's picture, and has narrower buttons."""
PICTURE, PICTURE_ZOOM, NAME_TYPE = 92, 1.15, 23
SQUADRON_WIDTH, ACTIONS_WIDTH, COMMIT_WIDTH = (156, 172), (232, 288), (164, 208)
"""On a narrow desk, and on a roomy one."""
NARROWEST_EQUAL_CARD, OPEN_CARD, WIDEST_CARD = 196, 224, 380
"""Cards that would be narrower than the first give way to the selected one, which is as wide as the second."""


def draw_slim_desk(ui: Frame, box: Box, plotting: Plotting, confirm: Callback, details: Callback) -> None:
    """Fills any box from 1128 wide. `details` opens or closes the selected order's."""
    titled_panel(ui, box)
    roomy, draft = box.width >= ROOMY, plotting.draft
    picture, squadron, cards, choices, commit = box.inset(Space.GUTTER, PADDING).columns(
        PICTURE * roomy,
        SQUADRON_WIDTH[roomy],
        FILL,
        ACTIONS_WIDTH[roomy] if draft.cards else 0,
        COMMIT_WIDTH[roomy],
        gap=Space.GAP,
    )
    if roomy:
        with ui.clipped(picture):
            zoom = PICTURE_ZOOM if draft.stats.design.size else 1
            draw_likeness(ui, draft.board.rules, plotting.side, draft.stats.design, Vector2(picture.centre), zoom)
    _draw_squadron(ui, squadron, plotting)
    if draft.cards:
        _draw_cards(ui, cards, plotting, details)
        for action, cell in zip(ACTIONS, choices.grid(2, math.ceil(len(ACTIONS) / 2), Space.TIGHT), strict=False):
            actions.draw_slim_button(ui, cell, plotting, action)
    else:
        words = "Each ship fires one volley a turn. Give each squadron a target and a focus."
        ui.label(words, cards, Type.LARGE, MUTED, align="centre")
    _draw_way_on(ui, commit, plotting, confirm)


def _draw_squadron(ui: Frame, box: Box, plotting: Plotting) -> None:
    draft, board = plotting.draft, plotting.board
    stats, own, target = draft.stats, board.squadrons[draft.squadron], board.squadrons[draft.target]
    name, kind, aim, script = box.rows(Fill(1.5), FILL, FILL, FILL, gap=0)
    size = size_that_fits(ui, [stats.name.upper()], name.width, NAME_TYPE, "heading")
    ui.label(stats.name.upper(), name, size, ui.sides[plotting.side], "heading")
    count = f"{len(own.units)} {stats.design.size}" if stats.design.size else phrases.units(len(own.units), True)
    ui.label(f"{count} · {spaced(stats.weapon)}s" if stats.weapon else count, kind, Type.SMALL, MUTED)
    ui.zone("squadron fit", name._replace(height=kind.bottom - name.y), tip=partial(explain.fit, stats))
    away = f" at {round(math.dist(own.station, target.station))}"
    room = aim.trimmed(right=ui.text_width(away, Type.BODY, "strong"))
    after = ui.label(board.stats[draft.target].name, room, Type.BODY, ui.sides[target.side], "strong")
    ui.text(away, (after, aim.centre_y), Type.BODY, TEXT, "strong")
    band = board.band(draft.squadron, draft.target)
    length = f": {counted(len(draft.cards), 'order')}" if draft.cards else ""
    ui.label(f"{band.title()}{length}", script, Type.BODY, SHIELD, "strong")
    ui.zone("script length", script, tip=partial(explain.band, board, band))


def _draw_cards(ui: Frame, box: Box, plotting: Plotting, details: Callback) -> None:
    prospects = plotting.draft.prospects
    widths = [Fill(most=WIDEST_CARD)] * len(prospects)
    if box.width < len(prospects) * NARROWEST_EQUAL_CARD:
        widths[plotting.card] = Fill(least=OPEN_CARD)
    for place, cell in enumerate(box.columns(*widths, gap=Space.TIGHT + Space.HAIR)):
        outcome = outcome_of(plotting.draft, place, open_odds(plotting.draft, place))
        card = SlimCard(ui, cell, plotting, place, prospects[place])
        state = plotting, plotting.players, plotting.draft, place == plotting.card, outcome
        ui.keep(card.key, cell, state, partial(card.draw, outcome, details))


def _draw_way_on(ui: Frame, box: Box, plotting: Plotting, confirm: Callback) -> None:
    tally, button = box.rows(FILL, Height.PRIMARY_BUTTON, gap=Space.HAIR)
    done = len(plotting.ready & plotting.drafts.keys())
    spans = [(f"{done} of {len(plotting.drafts)}", TEXT), (" squadrons plotted", MUTED)]
    if len(plotting.board.squadrons) == 2:
        spans = [("Secret and binding", MUTED)]
    elif ui.spans_width(spans, Type.BODY, "strong") > tally.width:
        spans[1] = " plotted", MUTED
    ui.spans(spans, tally.centre, Type.BODY, "strong", "centre")
    plot_desk.draw_commit(ui, button, plotting, confirm)
