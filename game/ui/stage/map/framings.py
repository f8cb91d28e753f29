"""Framing a whole battle: a duel, or every fleet and the ground that matters."""

import cmath
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from game.report.ground import Ground
from game.rules.battle import Board
from game.ui.kit.layout import Box
from game.ui.stage.map.camera import Camera, Disc, Framing
from game.ui.stage.map.ground import ARRIVAL
from game.ui.stage.map.scene import ground_of
from game.ui.stage.staged_turn import StagedTurn

Ghosts = Mapping[int, Sequence[complex]]
"""Where a squadron's plotted moves lead, by its number."""
Terrain = Literal["whole", "edges", "none"]
"""How much of the zones near a fleet is framed with it."""
LONGEST_HULL = 430
"""Layout units: the camera comes no closer than makes the biggest ship this long."""
CLOSE_SPAN = 640
"""Nor than puts a duel in the nearest band this far apart."""
USUAL_STAGE_WIDTH = 1128
"""On a wider stage, a duel may be that much larger."""
NEARBY, MOST_OF_A_ZONE = 900, 800
"""Map units. A zone matters if it is within the first of the battle; of a larger one, only its near part does."""
PLATE_ROOM = 44
"""Layout units under the lowest squadron, for its plate."""


def _boards(staged: StagedTurn, time: float) -> list[Board]:
    """The boards whose stations matter now: both, from just before ships move until they arrive."""
    timeline, move = staged.timeline, staged.timeline.beats["move"]
    if time < move.start - 0.25:
        return [timeline.before]
    return [timeline.before, timeline.after] if time < move.end - 0.3 else [timeline.after]


def goals(ground: Ground) -> list[Disc]:
    """Where the battle is going: the places that objectives name, the ends of routes, and arrivals."""
    things: list[Disc] = [(complex(*each.at), each.radius, each.radius) for each in ground.places if each.open]
    things += [(complex(*each.route.points[-1]), ARRIVAL, ARRIVAL) for each in ground.courses]
    return things + [(complex(*each.at), ARRIVAL, ARRIVAL) for each in ground.arrivals]


def _zones(ground: Ground, things: list[Disc], within: float, shown: float) -> list[Disc]:
    """A share of each zone that comes `within` so far of the box round the `things`."""
    xs, ys = [at.real for at, *_ in things], [at.imag for at, *_ in things]
    left, right, bottom, top, found = min(xs), max(xs), min(ys), max(ys), []
    for zone in ground.zones:
        centre, radius = complex(*zone.at), min(zone.radius, MOST_OF_A_ZONE)
        gap = complex(min(max(centre.real, left), right), min(max(centre.imag, bottom), top)) - centre
        if abs(gap) - zone.radius <= within:
            near = centre + gap * min(1, (zone.radius - radius) / (abs(gap) or 1))
            found.append((near, radius * shown, radius * shown))
    return found


def duel_camera(opening: Board) -> Camera:
    """Turned so that the duel runs from left to right."""
    first, second = (complex(*each.station) for each in opening.squadrons)
    return Camera(abs(second - first) / (second - first))


def _turn_with_duel(camera: Camera, staged: StagedTurn, time: float) -> None:
    """The map turns as the ships move round each other, so that the duel still runs from left to right."""
    timeline = staged.timeline
    first, last = (
        complex(*board.squadrons[1].station) - complex(*board.squadrons[0].station) or 1
        for board in (timeline.before, timeline.after)
    )
    share = timeline.beats["move"].share(time)
    camera.turn = cmath.rect(1, -cmath.phase(first) - cmath.phase(last / first) * share * share * (3 - 2 * share))


def frame_duel(camera: Camera, staged: StagedTurn, time: float, ghosts: Ghosts, box: Box) -> Framing:
    """The ground is framed too while a person plots, and before the first turn."""
    things: list[Disc] = []
    ground = ground_of(staged.timeline, _boards(staged, time)[-1])
    if not ground.bare or ground.rules.move_distance:
        _turn_with_duel(camera, staged, time)
    lengths, boards = staged.flight.length.tolist(), _boards(staged, time)
    for unit in (0, 1):
        places = [complex(*board.squadrons[unit].station) for board in boards]
        places += ghosts.get(unit, ())
        things += [(place, lengths[unit] / 2, staged.half_width(unit)) for place in places]
    if ghosts or not staged.timeline.number:
        things += [(at, across / 2, up / 2) for at, across, up in goals(ground)] + _zones(ground, things, 0, 0.5)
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


def squadron_discs(staged: StagedTurn) -> list[Disc]:
    """Everywhere that a squadron stands in this turn."""
    radii, boards = staged.flight.spacing.radii, (staged.timeline.before, staged.timeline.after)
    return [
        (complex(*each.station), radii[each.id], radii[each.id])
        for board in boards
        for each in board.squadrons
        if each.units
    ]


def _passing(staged: StagedTurn, time: float) -> list[int]:
    """The squadrons that are about to arrive, or have only just withdrawn."""
    timeline = staged.timeline
    if not timeline.beats["move"].start - 0.25 <= time < timeline.beats["news"].end:
        return []
    return timeline.arrived + timeline.withdrawn


def frame_fleet(
    camera: Camera, staged: StagedTurn, time: float, ghosts: Ghosts, box: Box, terrain: Terrain = "whole"
) -> Framing:
    timeline, closest = staged.timeline, LONGEST_HULL / staged.flight.length.max()
    board = timeline.after if time >= timeline.beats["move"].end and not timeline.after.outcome else timeline.before
    present = [each.id for each in board.squadrons if each.units] or range(len(board.squadrons))
    things = _squadrons(staged, time, present) + [(place, 200, 200) for places in ghosts.values() for place in places]
    ground = ground_of(timeline, board)
    things += goals(ground) + _squadrons(staged, time, _passing(staged, time))
    zones = _zones(ground, things, NEARBY if timeline.number or terrain != "whole" else 3 * NEARBY, 1)
    middle = sum(at for at, *_ in things) / len(things)
    edges = [
        (at + (middle - at) * min(1, radius / (abs(middle - at) or 1)), radius / 3, radius / 3)
        for at, radius, _ in zones
    ]
    things += {"whole": zones, "edges": edges, "none": []}[terrain]
    return camera.framing(things, box.trimmed(bottom=min(PLATE_ROOM, box.height / 10)), closest)
