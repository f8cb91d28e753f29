"""The turn's number and its steps."""

from game.ui.kit.controls import Frame
from game.ui.kit.theme import FAINT, MUTED, PLAYER, TEXT, mix
from game.ui.kit.widgets import heading, says
from game.ui.stage.timeline import BeatName, Timeline

STEPS = {
    "Plot": "Each side that has run out of orders secretly plots a new script.",
    "Reveal": "Both sides turn over their next order.",
    "Roll": "Each order rolls its pool of d10s.",
    "Counter": "Attack counters Maneuver, Maneuver counters Evade, and Evade counters Attack.",
    "Apply": "The successes that are left take effect, all at once.",
    "Saves": "A shaken crew below half Disposition rolls Saves, and the lowest is knocked out.",
    "Move": "Maneuvers with a success left move their ships. The best pilot goes last.",
}
_STEP_OF: dict[BeatName, str] = {"speech": "Reveal", "losses": "Apply"}


def step_at(timeline: Timeline, time: float) -> str:
    begun = [
        name for name, beat in timeline.beats.items() if beat.start <= time and beat.end > beat.start and name != "rest"
    ]
    return _STEP_OF.get(begun[-1], begun[-1].title()) if begun else "Plot"


def draw_header(ui: Frame, turn: int, step: str) -> None:
    middle = ui.width / 2
    ui.text(f"TURN {turn}", (middle, 36), 26, TEXT, "heading", "centre")
    for place, (name, note) in enumerate(STEPS.items()):
        x, now = middle + (place - 3) * 78, name == step
        heading(ui, name, (x, 70), PLAYER if now else mix(FAINT, MUTED, 0.6), "centre")
        ui.fill((x - 36, 82, 72, 3 if now else 1), PLAYER if now else FAINT)
        ui.zone(f"step {name}", (x - 36, 58, 72, 28), tip=says(name, note))
