"""A few words by a squadron or a place, while something that is not a shot happens to it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pygame import Vector2

from game.report import objectives
from game.report.terrain import kind_name
from game.rules import events as ev
from game.text import counted
from game.ui.art.zones import draw_edge
from game.ui.kit.easing import ease_out
from game.ui.kit.metrics import Type
from game.ui.kit.painter import Span
from game.ui.kit.theme import CASUALTY, LEADERSHIP, MUTED, PANEL, SPACE, TEXT, Colour, mix
from game.ui.stage.map.fleet_labels import Labels
from game.ui.stage.map.ground import GOAL_COLOURS
from game.ui.stage.map.scene import Scene
from game.ui.stage.timeline import STORM, Timeline

MOST_NOTICES = 6


class Notice(NamedTuple):
    squadron: int
    headline: str
    colour: Colour
    detail: str


def _of_the_fight(scene: Scene) -> Iterator[Notice]:
    timeline, time = scene.timeline, scene.time
    if not timeline.beats["apply"].start <= time < max(timeline.beats["move"].start, timeline.settles + 1):
        return
    for squadron in timeline.blocked:
        yield Notice(squadron, "Attack lost", CASUALTY, "no line of fire")
    for each in timeline.all(ev.ZoneShook) if time >= timeline.settles - STORM / 2 else ():
        yield Notice(each.squadron, kind_name(each.kind), CASUALTY, counted(each.shakes, "shake"))


def _of_the_moves(timeline: Timeline, colours: tuple[Colour, Colour]) -> Iterator[Notice]:
    board = timeline.after
    for number in timeline.arrived:
        yield Notice(number, board.stats[number].name, colours[board.squadrons[number].side], "arrives")
    for number in timeline.withdrawn:
        yield Notice(number, board.stats[number].name, LEADERSHIP, "has withdrawn")
    for going in timeline.all(ev.Withdrawing):
        yield Notice(going.squadron, "Withdrawing", LEADERSHIP, f"{counted(going.turns_left, 'more turn')} to get away")
    for move in timeline.short:
        assert move.headed_for is not None
        yield Notice(move.squadron, "Falls short", TEXT, f"by {round(math.dist(move.station, move.headed_for)):,}")


def notices_of(scene: Scene) -> list[Notice]:
    moves = _of_the_moves(scene.timeline, scene.ui.sides) if scene.time >= scene.timeline.beats["news"].start else ()
    return [*moves, *_of_the_fight(scene)]


def draw_news_marks(scene: Scene) -> None:
    """Under the ships: the way that a mover did not get, and a ripple from a place whose objective has changed."""
    timeline, camera, news = scene.timeline, scene.camera, scene.timeline.beats["news"]
    if not timeline.beats["move"].start <= scene.time < timeline.duration:
        return
    for move in timeline.short[:MOST_NOTICES]:
        assert move.headed_for is not None
        start, end = (camera.point(complex(*point)) for point in (move.station, move.headed_for))
        colour = mix(PANEL, scene.ui.sides[timeline.after.squadrons[move.squadron].side], 0.6)
        scene.ui.dashed(start, end.move_towards(start, 8), colour, 1.5, 5)
        scene.ui.circle(end, 7, colour, 1.5)
    for change in timeline.all(ev.ObjectiveChanged) if news.holds(scene.time) else ():
        objective, spread = timeline.after.tasks[change.objective].objective, ease_out(news.share(scene.time))
        if objective.at:
            radius, colour = objective.radius * camera.view.zoom + 60 * spread, _colour_of(change)
            draw_edge(
                scene.ui, camera.point(complex(*objective.at)), radius, mix(colour, SPACE, spread * 0.8), False, 3
            )


def _colour_of(change: ev.ObjectiveChanged) -> Colour:
    return (
        CASUALTY
        if change.state == "failed" or not (change.held or change.state == "met")
        else GOAL_COLOURS[change.side]
    )


def draw_notices(labels: Labels) -> None:
    """A duel's go among its results, and only its objectives' are drawn here."""
    scene, timeline = labels.scene, labels.scene.timeline
    if scene.time >= timeline.duration:
        return
    for change in timeline.all(ev.ObjectiveChanged) if scene.time >= timeline.beats["news"].start else ():
        _draw_change(labels, change)
    for squadron, headline, colour, detail in () if timeline.duel else notices_of(scene)[:MOST_NOTICES]:
        (centre, radius), spans = scene.disc_of(squadron), [(headline, colour), (f" · {detail}", MUTED)]
        labels.place_by(spans, centre, radius * 0.8, mix(PANEL, colour, 0.7), Type.SMALL)


def _draw_change(labels: Labels, change: ev.ObjectiveChanged) -> None:
    """A banner at the top of the map, as the thing itself may be gone or out of view."""
    board, colour = labels.scene.timeline.after, _colour_of(change)
    task = board.tasks[change.objective]
    news = objectives.progress(board, task) if change.held or change.state != "open" else "the count starts again"
    whose = f"{labels.scene.staged.sides[task.side]} · ", labels.ui.sides[task.side]
    spans: list[Span] = [whose, (f"{objectives.title(board, task)}: ", TEXT), (news, colour)]
    size, top = labels.pill_size(spans, Type.LEAD), Vector2(labels.area.midtop)
    labels.place(spans, top + Vector2(0, size.y * 2.5), colour, Type.LEAD, tries=9)
