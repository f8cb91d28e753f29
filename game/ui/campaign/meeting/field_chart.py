"""A briefing's chart: the part of the field where something is, as if on a table."""

from pygame import FRect, Vector2
from pygame.transform import smoothscale

from game.report.ground import Ground
from game.rules.opening import opening_stations
from game.rules.scenario import Scenario
from game.ui.art.likeness import showing
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.painter import Painter, blank
from game.ui.kit.theme import EDGE, PLAYER, SPACE, mix
from game.ui.kit.widgets import pill
from game.ui.stage.map.camera import Camera, Disc
from game.ui.stage.map.chart import draw_squadrons
from game.ui.stage.map.ground import draw_ground
from game.ui.stage.map.ground_labels import label_ground
from game.ui.stage.map.room import Room, beside

PAPER, RULING = (16, 30, 54), 48
SHIP = 0.19, 28, 68
"""A share of the chart's height, and the least and the most that a squadron's width may come to."""
CLOSEST, MOST_TILT = 0.2, 0.5
"""At the most, heights are foreshortened to this share."""


class _Tilted(Camera):
    """It looks at the field from one edge, as far aslant as it takes for these things to fill a wide box."""

    def __init__(self, things: list[Disc], box: Box) -> None:
        super().__init__()
        self.follow(self.framing(things, box, CLOSEST))
        self.tilt = self.view.zoom / self.framing(things, box._replace(height=box.height / MOST_TILT), CLOSEST).zoom

    def point(self, at: complex) -> Vector2:
        (x, y), middle = super().point(at), self.view.anchor.real
        return Vector2(middle + (x - middle) / self.tilt, y)

    def at(self, point: Vector2) -> complex:
        middle = self.view.anchor.real
        return super().at(Vector2(middle + (point.x - middle) * self.tilt, point.y))


def _things(scenario: Scenario, ground: Ground) -> list[Disc]:
    """What must be in view. A zone may run off the top or the foot, but its middle may not."""
    things: list[Disc] = [(complex(*each), 1, 1) for each in opening_stations(scenario)]
    things += [(complex(*each.at), each.radius, 1) for each in ground.zones]
    things += [(complex(*each.at), each.radius, 1) for each in ground.places]
    return things + [(complex(*point), 1, 1) for course in ground.courses for point in course.route.points]


def _draw_table(ui: Frame, box: Box, camera: _Tilted, ground: Ground) -> None:
    """All that lies flat is drawn from straight above, and then foreshortened."""
    area, above = ui.area(box), Camera()
    paint = Painter(blank((area.width, round(area.height / camera.tilt))))
    paint.magnify_to((round(box.width), round(box.height / camera.tilt)))
    whole = paint.whole
    above.follow(camera.view._replace(zoom=camera.view.zoom / camera.tilt, anchor=complex(*whole.centre)))
    paint.fill(whole, PAPER)
    rule = mix(PAPER, PLAYER, 0.13)
    for x in range(RULING // 2, round(whole.width), RULING):
        paint.line((x, 0), (x, whole.height), rule)
    for y in range(RULING // 2, round(whole.height), RULING):
        paint.line((0, y), (whole.width, y), rule, 1 / camera.tilt)
    draw_ground(paint, above, ground)
    ui.surface.blit(smoothscale(paint.surface, area.size), area)


def _name_ships(room: Room, scenario: Scenario, ships: list[FRect]) -> None:
    """Wherever there is room beside them."""
    setups = [(number, each) for number, side in enumerate(scenario.sides) for each in side.squadrons]
    for (side, setup), ship in zip(setups, ships, strict=True):
        colour = room.ui.sides[side]
        spans = [(f"{setup.name} ×{setup.count}" if setup.count > 1 else setup.name, colour)]
        size = room.pill_size(spans, Type.LABEL)
        if spot := room.claim(size, beside(Vector2(ship.center), ship.width * 0.55, size), ships):
            pill(room.ui, spans, spot.center, mix(SPACE, colour, 0.3), Type.LABEL)


def draw_field_chart(ui: Frame, box: Box, scenario: Scenario) -> None:
    ground, width = Ground.of_scenario(scenario)._replace(bounds=None), clamp(box.height * SHIP[0], *SHIP[1:])
    camera = _Tilted(_things(scenario, ground), box.inset(width * 1.2, width * 0.75))
    solid = tuple(each for each in ground.zones if scenario.rules.terrain[each.kind].solid)
    with ui.clipped(box), showing(ui, scenario.sides):
        _draw_table(ui, box, camera, ground._replace(zones=tuple(each for each in ground.zones if each not in solid)))
        draw_ground(ui, camera, Ground(ground.rules, solid, None, (), ()))
        ships, room = draw_squadrons(ui, camera, scenario, width), Room(ui, FRect(box.inset(Space.TIGHT)))
        label_ground(room, camera, ground, ships)
        _name_ships(room, scenario, ships)
    ui.box(box, None, EDGE, 0)
