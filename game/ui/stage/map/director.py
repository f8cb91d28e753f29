"""What the camera should frame."""

from collections.abc import Iterable, Mapping, Sequence

from game.rules.battle import Board
from game.ui.kit.layout import Box
from game.ui.stage.map.camera import Camera, Disc, Framing
from game.ui.stage.staged_turn import StagedTurn

Ghosts = Mapping[int, Sequence[complex]]
"""Where a squadron's plotted moves lead, by its number."""
LONGEST_HULL = 430
"""Layout units: the camera comes no closer than makes the biggest ship this long."""
DISTANT = 70
"""With the biggest ship shorter than this, the wide view hides the detail, and the director leans in further."""
CLOSE_SPAN = 640
"""Nor than puts a duel in the nearest band this far apart."""
USUAL_STAGE_WIDTH = 1128
"""On a wider stage, a duel may be that much larger."""


def _boards(staged: StagedTurn, time: float) -> list[Board]:
    """The boards whose stations matter now: both, from just before ships move until they arrive."""
    timeline, move = staged.timeline, staged.timeline.beats["move"]
    if time < move.start - 0.25:
        return [timeline.before]
    return [timeline.before, timeline.after] if time < move.end - 0.3 else [timeline.after]


def frame_duel(camera: Camera, staged: StagedTurn, time: float, ghosts: Ghosts, box: Box) -> Framing:
    things: list[Disc] = []
    lengths, boards = staged.flight.length.tolist(), _boards(staged, time)
    for unit in (0, 1):
        places = [complex(*board.squadrons[unit].station) for board in boards]
        places += ghosts.get(unit, ())
        things += [(place, lengths[unit] / 2, staged.half_width(unit)) for place in places]
    nearest = next(iter(staged.timeline.before.rules.bands.values()))
    closest = min(LONGEST_HULL / max(lengths), CLOSE_SPAN / nearest.nominal)
    return camera.framing(things, box, closest * max(1, box.width / USUAL_STAGE_WIDTH))


def _squadrons(staged: StagedTurn, time: float, numbers: Iterable[int]) -> list[Disc]:
    radii = staged.flight.spacing.radii
    return [
        (complex(*board.squadrons[n].station), radii[n] * 1.1, radii[n])
        for n in numbers
        for board in _boards(staged, time)
    ]


def frame_fleet(camera: Camera, staged: StagedTurn, time: float, ghosts: Ghosts, box: Box, directing: bool) -> Framing:
    """Everyone, but while `directing` it leans in on the squadrons that the turn's caption is about."""
    timeline, closest = staged.timeline, LONGEST_HULL / staged.flight.length.max()
    board = timeline.after if time >= timeline.beats["move"].end and not timeline.after.outcome else timeline.before
    everyone = _squadrons(staged, time, [each.id for each in board.squadrons if each.units])
    wide = camera.framing(
        everyone + [(place, 200, 200) for places in ghosts.values() for place in places], box, closest
    )
    story, beats = staged.caption.squadrons if staged.caption else (), timeline.beats
    if not directing or not story or time >= beats["move"].start - 0.25:
        return wide
    distant = wide.zoom * staged.flight.length.max() < DISTANT
    if time >= timeline.settles - 0.3 and (distant or timeline.removed["destroyed"] or timeline.removed["broken"]):
        story = story[-1:] if beats["losses"].end > beats["losses"].start else story
    elif distant and time >= beats["apply"].start and timeline.number % 2 == 0:
        story = (*story, timeline.after.squadrons[story[0]].target or 0)
    else:
        return wide
    near = camera.framing(_squadrons(staged, time, story), box, min(closest, wide.zoom * (2 if distant else 1.2)))
    inset = 1 - wide.zoom / near.zoom  # it slides only as far as keeps the picture full of the battle
    return near._replace(
        centre=wide.centre + (near.centre - wide.centre) * min(1, max(0, inset) * (1.7 if distant else 1.1))
    )
