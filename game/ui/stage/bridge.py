"""A ship's bridge with its crew at their posts, and the knockout: Saves, the blast, the fall, the count, the return."""

from functools import partial
from itertools import product

from game.rules import events as ev
from game.rules.crew import able
from game.ui.art.bridge_layout import Seat
from game.ui.art.crew_posts import HAND_RATE, BridgeRoom, PartyGround
from game.ui.common import explain
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import SPACE
from game.ui.kit.widgets import titled_panel
from game.ui.stage.crew_state import NOBODY, CrewState, Sitters, Tag
from game.ui.stage.timeline import SETTLED, Timeline

WIDTH, HEIGHT = 380, 284
"""The usual size."""
LEAST_WIDTH = 280
IDLE_RATE, SMOKE_RATE = 2, 15
"""Pictures a second."""
TAG_PADDING, TAG_OPACITY = 6, 220
REACH = 26
"""How far a member of size 1 reaches from their seat."""


def draw_bridge(ui: Frame, box: Box, timeline: Timeline, time: float, unit: int, sitters: Sitters = NOBODY) -> None:
    """While nothing but hands and smoke is moving, the bridge is drawn afresh only so often."""
    revealed, applied = time >= timeline.beats["reveal"].end, time >= timeline.beats["apply"].end
    eventful = applied and any(timeline.of(kind, unit) for kind in (ev.KnockedOut, ev.MemberRecovered, ev.UnitRemoved))
    picture = 0
    if eventful or any(timeline.unit(unit, time).out):
        clock = (int(ui.clock * SMOKE_RATE + unit / 2) - unit / 2) / SMOKE_RATE
    elif revealed and not applied:  # one pair of hands is busy, and two pictures take turns
        picture = int(ui.clock * HAND_RATE + unit / 2) % 2
        clock = (picture + 0.5) / HAND_RATE
    else:
        clock = int(ui.clock * IDLE_RATE + unit / 2) / IDLE_RATE
    eventful = eventful and not timeline.blast + SETTLED < time < timeline.duration
    state = timeline, unit, time if eventful else (revealed, applied, time >= timeline.settles), clock, sitters
    crew = partial(CrewState, timeline, time, unit, ui.sides[timeline.roster.side(unit)], sitters)
    ui.keep(f"bridge {box.x, box.y} {picture}", box, state, lambda: _draw(ui, box, crew(), clock))


def _draw(ui: Frame, box: Box, crew: CrewState, clock: float) -> None:
    unit, count = crew.unit, len(crew.stats.crew)
    title, note = _title_and_note(ui, box, crew)
    titled_panel(ui, box, title, ui.sides[crew.side], note)
    ui.zone(f"bridge {unit.id}", box)
    space = box.inset(Space.GAP).trimmed(top=Height.PANEL_TITLE - Space.GUTTER)
    room = (PartyGround if crew.timeline.before.on_surface else BridgeRoom)(ui, space, crew.side, count, clock)
    poses = [crew.pose(place) for place in range(count)]
    with ui.clipped(space.inset(-Space.TIGHT)):
        room.draw_floor(
            alert=crew.red_alert or len(able(unit.out)) < count or unit.fate is not None or crew.saves is not None
        )
        for place, pose in enumerate(poses):
            room.draw_post(place, pose)
        for place, pose in enumerate(poses):
            if pose.hurt_for is not None:
                room.draw_harm(place, pose.hurt_for, unit.id)
    if crew.red_alert:
        room.draw_alarm()
    for place, seat in enumerate(room.seats):
        _draw_tag(ui, space, seat, crew.tag(place), Type.CONTROL if place in crew.sitters else Type.LABEL)
        centre = seat.point(Space.TIGHT)
        person = Box(centre.x, centre.y, 0, 0).inset(-REACH * seat.size)
        ui.zone(f"crew {unit.id} {place}", person, tip=partial(explain.member, crew.stats, unit, place))


def _title_and_note(ui: Frame, box: Box, crew: CrewState) -> tuple[str, str]:
    """The fullest pair that fits."""
    name, unit = crew.timeline.roster.name(crew.unit.id), crew.unit
    titles = [name] if crew.timeline.before.on_surface else [f"{name} bridge", name]
    notes = [unit.fate or f"{len(able(unit.out))} of {len(unit.out)} able"]
    if crew.saves and not unit.fate:
        notes = ["Saves: fewest successes is hit", "Saves: lowest is hit", "Saves"]
    room = box.width - 2 * Space.MARGIN - Space.GUTTER
    for note in notes:
        for title in titles:
            if ui.text_width(title.upper(), Type.LABEL, "heading") + ui.text_width(note, Type.SMALL) < room:
                return title, note
    return name, notes[-1]


def _draw_tag(ui: Frame, space: Box, seat: Seat, tag: Tag, largest: float) -> None:
    """A player's name is larger than a member's, as it is read from across a room."""
    room, ways = seat.room - Space.TIGHT, list(product(tag.wordings, (largest, Type.LABEL)))
    spans, size = next((each for each in ways if ui.spans_width(*each, "strong") <= room), ways[-1])
    height = size + TAG_PADDING
    width = min(round(ui.spans_width(spans, size, "strong")) + 2 * TAG_PADDING, seat.room + Space.HAIR)
    x, y = seat.point(0) + seat.label
    left = round(clamp(x - width / 2, space.x, space.right - width))
    plate = Box(left, min(y - height / 2, space.bottom - height), width, height)
    if tag.ground == SPACE:
        ui.box(plate, SPACE, alpha=TAG_OPACITY)
    else:
        ui.box(plate, tag.ground)
    if len(spans) == 1:
        [(words, ink)] = spans
        ui.label(words, plate.inset(1), size, ink, "strong", "centre")
    else:
        ui.spans(spans, plate.centre, size, "strong", "centre")
