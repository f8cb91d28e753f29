"""How much of the battle a playback has shown, in the stages by which a table's phones follow it."""

from game.table.stages import Shown, Stage, stage_reached
from game.ui.stage.pauses import Pause
from game.ui.stage.playback import Playback


def shown_by(playback: Playback) -> Shown | None:
    """`None` while what it shows has been taken back or gone further, and it has yet to follow."""
    timeline, time = playback.timeline, playback.time
    if not playback.up_to_date:
        return None
    if time >= timeline.end:
        return Shown(timeline.number, stage_reached(timeline.turn.questions))
    blast = min(timeline.blast, timeline.beats["saves"].end)
    times = [*map(timeline.time_for, (Pause.ORDERS, Pause.DICE, Pause.FIRE)), blast]
    passed = sum(time >= each for each in times)
    return Shown(timeline.number, Stage(passed - 1)) if passed else Shown(timeline.number - 1, Stage.END)
