"""Above a duel: the turn's number, its steps, and the ways to the menu, the log and the help."""

from game.rules.actions import ACTIONS, countered_with
from game.text import listed
from game.ui import keys
from game.ui.battle.view import Links
from game.ui.kit.controls import Frame
from game.ui.kit.input import BACK
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import FAINT, MUTED, PLAYER, TEXT, mix
from game.ui.kit.widgets import heading, keycap_width, link, says
from game.ui.stage.pauses import Pause
from game.ui.stage.timeline import BeatName, Timeline

COUNTERS = listed(
    f"{counter.title()} counters {action.title()}" for counter in ACTIONS for action in countered_with(counter)
)
PLOT = "Plot"
STEPS = {
    PLOT: "Each side that has run out of orders secretly plots a new script.",
    "Reveal": "Both sides turn over their next order.",
    "Roll": "Each order rolls its pool of dice.",
    "Counter": f"{COUNTERS}.",
    "Apply": "The successes that are left take effect, all at once.",
    "Saves": "A shaken crew that is low on Disposition rolls Saves, and the lowest is knocked out.",
    "Move": "Maneuvers with a success left move their ships. The best pilot goes last.",
}
_STEP_OF: dict[BeatName, str] = {"speech": "Reveal", "losses": "Apply", "news": "Move"}
_STEP_AWAITED: dict[Pause | None, str] = {Pause.ORDERS: "Roll", Pause.DICE: "Apply", Pause.CREWS: "Move"}
WIDEST_STEP, TURN_TYPE = 78, 26


def step_at(timeline: Timeline, time: float) -> str:
    if timeline.pause in _STEP_AWAITED and time >= timeline.end:
        return _STEP_AWAITED[timeline.pause]
    begun = [
        name for name, beat in timeline.beats.items() if beat.start <= time and beat.end > beat.start and name != "rest"
    ]
    return _STEP_OF.get(begun[-1], begun[-1].title()) if begun else PLOT


def draw_header(ui: Frame, box: Box, turn: int, step: str, links: Links | None) -> None:
    title, steps = box.rows(FILL, Height.ROW, gap=0)
    ui.label(f"TURN {turn}", title, TURN_TYPE, TEXT, "heading", "centre")
    cells = steps.placed(len(STEPS) * WIDEST_STEP).equal_columns(len(STEPS), Space.TIGHT)
    for (name, note), cell in zip(STEPS.items(), cells, strict=True):
        words, underline = cell.rows(FILL, 3, gap=0)
        if name == step:
            heading(ui, name, words.centre, PLAYER, "centre")
            ui.fill(underline, PLAYER)
        else:
            heading(ui, name, words.centre, mix(FAINT, MUTED, 0.6), "centre")
            ui.fill(underline._replace(height=1), FAINT)
        ui.zone(f"step {name}", cell, tip=says(name, note))
    if links:
        _draw_links(ui, title.placed(height=Height.SMALL_BUTTON, down="top"), links)


def _draw_links(ui: Frame, row: Box, links: Links) -> None:
    menu_width = ui.text_width("Menu", Type.BODY, "strong") + Space.GAP + keycap_width(ui, BACK)
    link(ui, "Menu", BACK, (row.x + menu_width, row.centre_y), links.menu)
    help_starts = link(ui, "Help", keys.HELP, row.anchor("right"), links.help)
    link(ui, "Log", keys.LOG, (help_starts - Space.MARGIN, row.centre_y), links.log)
