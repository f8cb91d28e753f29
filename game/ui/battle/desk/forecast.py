"""Beside the script: the whole distribution of the selected order."""

from functools import partial

from game.drafts.order_odds import fates, why_lost
from game.odds import exact
from game.rules.actions import ACTION_RULES, Action
from game.rules.outlook import Prospect
from game.text import dice
from game.ui.battle.plotting.attack_odds import AttackOdds, attack_odds
from game.ui.battle.plotting.plotting import Plotting
from game.ui.common.histogram import draw_histogram
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, TEXT
from game.ui.kit.widgets import titled_panel

CHANCE_LABELS = 32
"""The room to the left of a histogram's bars."""
FINE_BELOW = 20
"""A smaller average is given to a tenth."""


def draw_forecast(ui: Frame, box: Box, plotting: Plotting, prospect: Prospect) -> None:
    draft, size = plotting.draft, sum(prospect.pool)
    rules, action = draft.board.rules, draft.cards[plotting.card].action
    strikes, harm = ACTION_RULES[action].strikes, "damage" if rules.volleys else "shakes"
    inside = titled_panel(ui, box, f"Order {plotting.card + 1} · {harm if strikes else 'successes'}")
    chances = exact.pool(rules, size)
    if draft.is_lost(plotting.card):
        action, why = draft.cards[plotting.card].action.title(), why_lost(draft, plotting.card)
        ui.prose(f"This {action} is lost, and counters nothing: {why}.", inside, colour=MUTED)
        return
    if strikes:
        if not (odds := attack_odds(draft, plotting.card)):
            return
        chances = odds.open.harm
        ui.zone("forecast", box, tip=partial(_if_evaded, odds, rules.volleys))
    pool = "A chance die" if size <= 0 else dice(min(size, rules.largest_pool))
    note = f"{pool}, {_unless(action)}."
    figure, chart, footer = inside.trimmed(bottom=-Space.HAIR).rows(
        Height.ROW, FILL, ui.prose_height(note, inside.width, Type.SMALL), gap=Space.GAP
    )
    average = exact.mean(chances)
    draw_average(ui, figure, f"{average:.1f}" if average < FINE_BELOW else f"{average:,.0f}")
    draw_histogram(ui, bars_within(chart), chances, ui.sides[plotting.side])
    ui.prose(note, footer, Type.SMALL, MUTED)


def draw_average(ui: Frame, row: Box, figure: str) -> None:
    right = ui.label(figure, row, Type.FIGURE, TEXT, "heading")
    ui.label("on average", row.between(right + Space.GAP, row.right).moved(down=Space.TIGHT), Type.CONTROL, MUTED)


def bars_within(chart: Box) -> Box:
    """What a histogram's labels leave for its bars."""
    return chart.trimmed(left=CHANCE_LABELS, top=Space.GAP, bottom=Height.LINE)


def _unless(action: Action) -> str:
    counter = ACTION_RULES[action].countered_by
    return f"if they do not {counter.title()}" if counter else "whatever they do"


def _if_evaded(odds: AttackOdds, hulls: bool) -> Tip:
    rows = [("On average", f"{exact.mean(odds.evaded.harm):.1f}")]
    rows += [(name.capitalize(), chance) for chance, name in fates(odds.evaded, hulls)]
    note = f"Against {odds.victim} as it stands now, before any dice that this script's earlier orders add."
    return Tip(f"If they Evade with {dice(odds.evade_dice)}", rows, note)
