"""Beside the script: what the selected order's dice are made of, and what they are up against."""

from game.report import phrases
from game.rules.gunnery import mean_damage
from game.ui import explain
from game.ui.art.canvas import Box
from game.ui.controls import Frame
from game.ui.plotting.command import Command
from game.ui.plotting.outlook import Prospect
from game.ui.theme import EDGE, MUTED, TEXT
from game.ui.widgets import titled_panel


def draw_forecast(ui: Frame, box: Box, command: Command, prospect: Prospect) -> None:
    (x, y, width, height), draft, rules = box, command.draft, command.board.rules
    action = draft.cards[command.card].action
    pool = explain.pool(rules, draft.force.crew[draft.members[command.card]].name, action, prospect.pool)
    titled_panel(ui, box, f"Order {command.card + 1} · {action}")
    ui.text(pool.title, (x + 16, y + 54), 28, TEXT, "heading")
    for row, (what, amount) in enumerate(pool.rows):
        ui.text(what, (x + 16, y + 86 + row * 20), 15, MUTED, room=width - 80)
        ui.text(amount, (x + width - 16, y + 86 + row * 20), 15, TEXT, "strong", "right")
    words, shots = explain.action_effect(rules, action), draft.force.volley(draft.board.forces[draft.target])
    if action == "attack" and rules.volleys and shots:
        words = f"A volley is {phrases.volley(shots)}, and does {mean_damage(shots):.1f} damage to {draft.board.forces[draft.target].name} on average."
    ui.fill((x + 16, y + height - 80, width - 32, 1), EDGE)
    ui.paragraph(words, (x + 16, y + height - 62), width - 32, 14, MUTED, most=3)
