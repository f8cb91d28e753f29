"""Beside the script: the whole distribution of the selected order."""

from functools import partial

from game.odds import exact
from game.rules.outlook import Prospect
from game.text import dice
from game.ui.battle.plotting.order_odds import attack_odds, fates
from game.ui.battle.plotting.plotting import Plotting
from game.ui.common.histogram import draw_histogram
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.theme import MUTED, SIDES, TEXT
from game.ui.kit.widgets import titled_panel

_UNLESS = {
    "attack": "if they do not Evade",
    "maneuver": "if they do not Attack",
    "evade": "if they do not Maneuver",
    "speech": "whatever they do",
}


def draw_forecast(ui: Frame, box: Bounds, plotting: Plotting, prospect: Prospect) -> None:
    (x, y, width, height), draft, size = box, plotting.draft, sum(prospect.pool)
    rules, action = draft.board.rules, draft.cards[plotting.card].action
    what = "successes" if action != "attack" else "damage" if rules.volleys else "shakes"
    titled_panel(ui, box, f"Order {plotting.card + 1} · {what}")
    chances = exact.pool(rules, size)
    if action == "attack":
        if not (odds := attack_odds(draft, plotting.card, prospect)):
            return
        chances, evaded = (
            odds.open.harm,
            [(name.capitalize(), chance) for chance, name in fates(odds.evaded, rules.volleys)],
        )
        rows = [("On average", f"{exact.mean(odds.evaded.harm):.1f}"), *evaded]
        note = f"Against {odds.victim} as it stands now, before any dice that this script's earlier orders add."
        ui.zone("forecast", box, tip=partial(Tip, f"If they Evade with {dice(odds.evade_dice)}", rows, note))
    average, pool = exact.mean(chances), "A chance die" if size <= 0 else dice(min(size, rules.largest_pool))
    right = ui.text(f"{average:,.{int(average < 20)}f}", (x + 16, y + 52), 30, TEXT, "heading")
    ui.text("on average", (right + 9, y + 56), 16, MUTED)
    draw_histogram(ui, (x + 48, y + 82, width - 64, height - 144), chances, SIDES[plotting.side])
    ui.text(f"{pool}, {_UNLESS[action]}.", (x + 16, y + height - 19), 14, MUTED, room=width - 32)
