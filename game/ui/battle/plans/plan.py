"""The whole of a draft on the map, layer by layer, and what a click there means."""

from pygame import Vector2

from game.drafts.points import on_the_field
from game.rules.moves import reach_of, successes_for_most
from game.rules.terms import Station
from game.ui.battle.map_controls import MAP
from game.ui.battle.plans.callout import draw_callout
from game.ui.battle.plans.pointer import Pointer, slack
from game.ui.battle.plotting import steering
from game.ui.battle.plotting.plotting import Plotting
from game.ui.stage.map.fleet_labels import Labels
from game.ui.stage.map.framings import Ghosts
from game.ui.stage.map.scene import Scene
from game.ui.stage.plans import angles, courses, reach
from game.ui.stage.plans.fire_line import draw_fire

COMPASS, REACH_FRAMED = (1, 1j, -1, -1j), 0.6


def places_to_frame(plotting: Plotting | None, always_reach: bool = False) -> Ghosts:
    """Where the draft leads and, while it has a Maneuver to send, the nearer part of its reach."""
    if not plotting:
        return {}
    draft, rules, place = plotting.draft, plotting.board.rules, plotting.steered
    places = [complex(*prospect.station) for prospect in draft.prospects]
    if draft.cards and rules.move_distance and (place is not None or always_reach):
        origin, most = complex(*draft.prospects[place or 0].origin), reach_of(rules, successes_for_most(rules)) or 0
        places += [complex(*on_the_field(draft, origin + way * most * REACH_FRAMED)) for way in COMPASS]
    return {draft.squadron: places}


def click_on_space(scene: Scene, plotting: Plotting, point: Vector2) -> None:
    if plotting.board.rules.move_distance and plotting.draft.cards:
        steering.point_at(plotting, scene.camera.at(point), slack(scene))


def ground_state(plotting: Plotting | None) -> object:
    """All that the layer under the ships shows of a plan, so that it can be kept from frame to frame."""
    return plotting and (plotting, plotting.draft, plotting.card, tuple(plotting.drafts.values()))


class Plan:
    """Call its `draw` methods in turn, each frame."""

    def __init__(self) -> None:
        self._pointer, self._anchor = Pointer(), Vector2()

    def draw_under_ships(self, scene: Scene, plotting: Plotting) -> None:
        draft, (origin, victim) = plotting.draft, _viewpoint(plotting)
        angles.draw_shadows(scene, draft, origin)
        angles.draw_rear_arc(scene, draft, victim, origin)
        if (place := plotting.steered) is not None:
            reach.draw_reach(scene, draft, place)
        for other in (*plotting.drafts.values(), *plotting.under_way):
            if other is not draft:
                courses.draw_faint_courses(scene, other)

    def draw_over_ships(self, labels: Labels, plotting: Plotting) -> None:
        courses.draw_courses(labels, plotting.draft)
        if (place := plotting.sighted) is not None:
            self._anchor = draw_fire(labels, plotting.draft, place)

    def draw_labels(self, labels: Labels, plotting: Plotting) -> None:
        draft, (origin, victim) = plotting.draft, _viewpoint(plotting)
        if (place := plotting.steered) is not None:
            reach.label_reach(labels, draft, place)
        if (place := plotting.sighted) is not None:
            draw_callout(labels, draft, place, self._anchor)
        angles.label_rear_arc(labels, draft, victim, origin)

    def draw_pointer(self, labels: Labels, plotting: Plotting) -> None:
        scene, place = labels.scene, plotting.steered
        pointer, pointing = scene.ui.controls.pointer, scene.ui.topmost == MAP and not plotting.picking
        if place is not None and pointing and scene.arena.collidepoint(pointer) and scene.unit_near(pointer) is None:
            self._pointer.draw(labels, plotting.draft, place, pointer)


def _viewpoint(plotting: Plotting) -> tuple[Station, int]:
    """Where the Attack on the map is made from, and on whom. With none, it is from where the script ends."""
    draft, place = plotting.draft, plotting.sighted
    if place is None:
        ends = draft.prospects[-1].station if draft.cards else draft.board.squadrons[draft.squadron].station
        return ends, draft.target
    victim = draft.victim(place)
    return draft.prospects[place].origin, draft.target if victim is None else victim
