"""Beside the script: the exact odds of the selected order. They use nothing of the enemy that is not public."""

from functools import partial

from game.odds import exact
from game.odds.forecast import Forecast, forecast
from game.rules.crew import eligible
from game.rules.steps.plot import WEAKEST_FIRST
from game.text import dice
from game.ui.art.canvas import Box
from game.ui.background import Latest
from game.ui.controls import Frame, Tip
from game.ui.panels.histogram import draw_histogram, percent
from game.ui.plotting.command import Command
from game.ui.plotting.outlook import Prospect
from game.ui.theme import MUTED, SIDES, TEXT
from game.ui.widgets import titled_panel

Figures = list[tuple[str, str]]
_attack: Latest[tuple[Forecast, Forecast]] = Latest()


def draw_forecast(ui: Frame, box: Box, command: Command, prospect: Prospect) -> None:
    draft, size = command.draft, sum(prospect.pool)
    rules, action, enemy = draft.board.rules, draft.cards[command.card].action, draft.board.forces[draft.target]
    successes, pool = exact.pool(rules, size), "A chance die" if size <= 0 else dice(min(size, rules.largest_pool))
    title = f"Order {command.card + 1}"
    if action != "attack":
        titled_panel(ui, box, f"{title} · successes")
        average, any_at_all = exact.mean(successes), percent(1 - successes[0])
        worth = {
            "maneuver": (f"{average * rules.bonus_per_success:.1f}", "bonus dice"),
            "evade": (f"{average:.1f}", "Disposition"),
            "speech": (f"{average * rules.bank_per_success:.1f}", "dice banked"),
        }[action]
        unless = {
            "maneuver": ", if they do not Attack",
            "evade": ", if they do not Maneuver",
            "speech": ", whatever they do",
        }[action]
        _draw_odds(ui, box, command, successes, [(any_at_all, "one or more"), worth], f"{pool}{unless}.")
        return
    titled_panel(ui, box, f"{title} · {'damage' if rules.volleys else 'shakes'}")
    victim = min(draft.board.squadrons[draft.target].units, key=WEAKEST_FIRST)
    best_evade = max(enemy.crew[member].evade for member in eligible(victim.out))
    odds = partial(forecast, draft.force, size, enemy, victim)
    if answer := _attack.answer(odds.args, lambda: (odds(), odds(best_evade))):
        open_shot, evaded = answer
        _draw_odds(ui, box, command, open_shot.harm, _fates(open_shot, rules.volleys), f"{pool}, if they do not Evade.")
        rows = [
            ("On average", f"{exact.mean(evaded.harm):.1f}"),
            *((what.capitalize(), chance) for chance, what in _fates(evaded, rules.volleys)),
        ]
        note = (
            f"Against {enemy.unit_name(victim.id)} as it stands now, before "
            "any dice that this script's earlier orders add."
        )
        ui.zone("forecast", box, tip=partial(Tip, f"If they Evade with {dice(best_evade)}", rows, note))


def _fates(odds: Forecast, hulls: bool) -> Figures:
    return [(percent(odds.knockout), "knockout"), (percent(odds.rout), "rout")] + [(percent(odds.kill), "kill")] * hulls


def _draw_odds(ui: Frame, box: Box, command: Command, chances: exact.Chances, figures: Figures, note: str) -> None:
    (x, y, width, height), average = box, exact.mean(chances)
    right = ui.text(f"{average:,.{int(average < 20)}f}", (x + 16, y + 52), 30, TEXT, "heading")
    ui.text("on average", (right + 9, y + 56), 16, MUTED)
    draw_histogram(ui, (x + 48, y + 82, width - 64, height - 170), chances, SIDES[command.side])
    spans = [span for figure, what in figures for span in ((figure, TEXT), (f" {what}    ", MUTED))]
    ui.spans(spans, (x + 16, y + height - 46), 15, "strong")
    ui.text(note, (x + 16, y + height - 21), 14, MUTED, room=width - 32)
