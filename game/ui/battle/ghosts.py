"""Where a draft's Maneuvers lead, drawn on the map."""

import cmath
import math

from pygame import Vector2

from game.text import signed
from game.ui.art.hulls import ghost_sprite
from game.ui.battle.plotting.draft import Draft
from game.ui.kit.theme import MUTED, PANEL, SIDES, TEXT, mix
from game.ui.kit.widgets import arrow, pill
from game.ui.stage.map.director import Ghosts
from game.ui.stage.map.scene import Scene


def ghosts_of(draft: Draft | None) -> Ghosts:
    return {draft.squadron: [complex(*prospect.station) for prospect in draft.prospects]} if draft else {}


def draw_ghosts(scene: Scene, draft: Draft, captioned: bool) -> None:
    """Where each Maneuver of the draft leads. The last gets the words."""
    ui, ship, colour = scene.ui, scene.ship(draft.unit.id), SIDES[draft.board.squadrons[draft.squadron].side]
    moves = [(number, each) for number, each in enumerate(draft.prospects, 1) if each.station != each.origin]
    target, half = complex(*draft.board.squadrons[draft.target].station), Vector2(ship.length / 2 + 10, 0)
    for number, prospect in moves:
        start, end = (scene.camera.point(complex(*station)) for station in (prospect.origin, prospect.station))
        degrees, last = (end - start).as_polar()[1], number == moves[-1][0]
        facing = round(scene.camera.degrees(cmath.phase(target - complex(*prospect.station)))) % 360
        if draft.board.on_surface:
            ui.circle(end, round(scene.half_width(draft.unit.id)), mix(PANEL, colour, 0.7), 2)
        elif prospect.station != draft.board.squadrons[draft.squadron].station:
            ui.stamp(ghost_sprite(ship.side, ship.size, round(ship.length * ui.scale / 2) * 2, facing), end)
        if start.distance_to(end) > half.x * 2 + 16:
            ui.dashed(start + half.rotate(degrees), end - half.rotate(degrees) * 1.08, colour, 2)
            arrow(ui, end - half.rotate(degrees), degrees, colour, 13)
        lift = 28 if start.distance_to(end) > half.x * 2 + 130 else scene.half_width(draft.unit.id) + 16
        above = start.lerp(end, 0.5) - Vector2(0, lift if degrees**2 < 90**2 or len(moves) == 1 else -28)
        if last or len({each.station for _, each in moves}) == len(moves) <= 2:
            pill(
                ui,
                [(f"Order {number} · ", MUTED), (draft.cards[number - 1].move, colour)],
                above,
                mix(PANEL, colour, 0.5),
            )
        if last and captioned:
            band, y = prospect.band_after, min(end.y + scene.half_width(draft.unit.id) + 18, scene.arena.bottom - 44)
            away = round(math.dist(prospect.station, (target.real, target.imag)))
            ui.text(f"If it succeeds: {band.title()}, {away} away", (end.x, y), 16, TEXT, "strong", "centre")
            mine, theirs = draft.stats.range_dice[band], draft.board.stats[draft.target].range_dice[band]
            if mine or theirs:
                ui.text(
                    f"range dice there: yours {signed(mine)}, theirs {signed(theirs)}",
                    (end.x, y + 20),
                    15,
                    MUTED,
                    align="centre",
                )
