"""The lower half of the screen while a person plots: actions, order cards, the forecast and Commit."""

from functools import partial

from game.drafts.order_odds import card_figures
from game.rules.crew import DEAD
from game.rules.outlook import Prospect
from game.text import counted
from game.ui import keys
from game.ui.battle.desk import actions
from game.ui.battle.desk.forecast import draw_forecast
from game.ui.battle.desk.order_card import OrderCard
from game.ui.battle.plotting.attack_odds import open_odds
from game.ui.battle.plotting.plotting import Plotting
from game.ui.battle.view import Links
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import CONFIRM
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, LEADERSHIP, MUTED, TEXT
from game.ui.kit.widgets import button, heading, keycap_width, link, pill, primary_button, says, stepper, titled_panel

HEIGHT, RIGHT = 368, 296
"""The desk's usual height, and the usual width of the forecast and Commit."""
RIGHT_SHARE, NARROWEST_RIGHT, WIDEST_RIGHT = 0.189, 224, 420
ROOMY_CARD, SNUG_CARD = 226, 200
"""Widths, with a card's share of the margins."""
CARDS_ALWAYS_SHOWN, PAGER_WIDTH, PAGER_HEIGHT = 4, 56, 24
COMMIT_MARGINS, NOTICE_MARGINS = 50, 24
REHEARSING = "Play this script many times against one that you guess."


def draw_plot_desk(ui: Frame, box: Box, plotting: Plotting, confirm: Callback, title: str, links: Links) -> None:
    """Fills any box from 1128 by 330 up."""
    right = min(max(box.width * RIGHT_SHARE, NARROWEST_RIGHT), WIDEST_RIGHT)
    left = _actions_width(box.width - right - 2 * Space.GUTTER, len(plotting.draft.cards))
    gap = Space.GUTTER if left == actions.WITH_TRIANGLE else Space.GAP
    choices, script, side = box.columns(left, FILL, right, gap=gap)
    actions.draw_actions(ui, choices, plotting)
    prospects = plotting.draft.prospects
    titled_panel(ui, script)
    header, cards = script.inset(gap, 0).trimmed(bottom=gap).rows(Height.PANEL_TITLE, FILL, gap=0)
    shown = min(len(prospects), max(CARDS_ALWAYS_SHOWN, int(script.width // ROOMY_CARD)))
    _draw_header(ui, header.inset(Space.TIGHT, 0), plotting, title, paged=shown < len(prospects))
    _draw_cards(ui, cards.equal_columns(shown, gap - Space.HAIR), plotting, prospects)
    usual = box.height >= HEIGHT
    buttons = (Height.BUTTON, Height.PRIMARY_BUTTON) if usual else (Height.SMALL_BUTTON, Height.LARGE_BUTTON)
    forecast, helps, commit = side.rows(FILL, *buttons, gap=Space.GAP)
    draw_forecast(ui, forecast, plotting, prospects[plotting.card])
    _draw_helps(ui, helps, links)
    draw_commit(ui, commit, plotting, confirm)


def _actions_width(room: float, cards: int) -> float:
    """The widest that leaves the cards enough. The script's header needs as much as three of them."""
    cards = max(3, min(cards, CARDS_ALWAYS_SHOWN))
    if room - cards * ROOMY_CARD >= actions.WITH_TRIANGLE:
        return actions.WITH_TRIANGLE
    return actions.AS_LIST if room - cards * SNUG_CARD >= actions.AS_LIST else actions.NARROW


def _draw_cards(ui: Frame, boxes: list[Box], plotting: Plotting, prospects: list[Prospect]) -> None:
    """As many as there are boxes, round the selected one."""
    first = max(0, min(plotting.card - len(boxes) // 2, len(prospects) - len(boxes)))
    for place, box in enumerate(boxes, first):
        figures = card_figures(plotting.draft, place, open_odds(plotting.draft, place))
        state = plotting, plotting.players, plotting.draft, place == plotting.card, figures
        card = OrderCard(ui, box, plotting, place, prospects[place])
        ui.keep(card.key, box, state, partial(card.draw, figures))


def _draw_header(ui: Frame, row: Box, plotting: Plotting, title: str, paged: bool) -> None:
    draft = plotting.draft
    edge = link(ui, "Undo", keys.UNDO, row.anchor("right"), plotting.undo) - Space.WIDE
    assigned = f"{sum(order.leadership for order in draft.orders)} of {draft.leadership} assigned"
    leaderless = f"none: the leader is {'dead' if draft.unit.out[0] == DEAD else 'out'}"
    spans = [
        ("Leadership ", MUTED),
        (assigned, LEADERSHIP) if draft.unit.led else (leaderless, CASUALTY),
    ]
    words, pager, leadership = row.between(row.x, edge).columns(
        FILL, PAGER_WIDTH if paged else 0, ui.spans_width(spans, Type.BODY, "strong"), gap=Space.MARGIN
    )
    band = draft.board.band(draft.squadron, draft.target)
    length = f"{counted(len(draft.cards), 'order')} at {band.title()}"
    wordings = f"{title} · {length} · secret and binding", f"{title} · {length}"
    fitting = (each for each in wordings if ui.text_width(each.upper(), Type.LABEL, "heading") < words.width)
    heading(ui, next(fitting, length), words.anchor("left"), ui.sides[plotting.side], room=words.width)
    ui.spans(spans, leadership.anchor("left"), Type.BODY, "strong")
    if paged:
        arrows, can = pager.placed(height=PAGER_HEIGHT), (plotting.card > 0, plotting.card < len(draft.cards) - 1)
        stepper(ui, "card", arrows, lambda step: plotting.select_card(plotting.card + step), can, arrows=True)


def _draw_helps(ui: Frame, row: Box, links: Links) -> None:
    hint, rehearse = row.columns(Fill(3), Fill(4), gap=Space.GAP)
    tip = says("Hint", "A suggested script, and why.")
    button(ui, "hint", hint, "Hint", links.hint, size=Type.CONTROL, hotkey=keys.HINT, tip=tip)
    tip = says("Rehearse", REHEARSING)
    button(ui, "rehearse", rehearse, "Rehearse", links.rehearse, size=Type.CONTROL, hotkey=keys.REHEARSE, tip=tip)


def draw_commit(ui: Frame, box: Box, plotting: Plotting, confirm: Callback) -> None:
    words = "Next squadron" if plotting.others_waiting else "Commit"
    if ui.text_width(words.upper(), Type.HEADING, "heading") + keycap_width(ui, CONFIRM) + COMMIT_MARGINS > box.width:
        words = words.split()[0]
    primary_button(ui, "commit", box, words, confirm)


def draw_notice(ui: Frame, plotting: Plotting, x: float, y: float) -> None:
    """As near to centred on this point as the window allows. A long one grows upwards."""
    if not plotting.notice:
        return
    page, edge = ui.whole.inset(Space.MARGIN), CASUALTY if plotting.refused else ui.sides[plotting.side]
    lines = ui.wrap(plotting.notice, page.width - NOTICE_MARGINS, Type.LARGE, "strong")
    half = (max(ui.text_width(line.rstrip(), Type.LARGE, "strong") for line in lines) + NOTICE_MARGINS) / 2
    x = min(max(x, page.x + half), page.right - half)
    top = max(page.y, min(y, page.bottom) - (len(lines) - 1) * Height.ROW)
    for number, line in enumerate(lines):
        pill(ui, [(line.rstrip(), TEXT)], (x, top + number * Height.ROW), edge, Type.LARGE)
