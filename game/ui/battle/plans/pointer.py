"""Under the pointer, while a click would send a Maneuver there: how likely it is to arrive, and what it would gain."""

import math

from pygame import FRect, Vector2

from game.drafts import wording
from game.drafts.draft import Draft
from game.drafts.order_odds import chance_to_arrive
from game.drafts.points import snapped
from game.rules.actions import ACTION_RULES
from game.rules.terms import Station
from game.text import percent
from game.ui.kit.icons import icon
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import MUTED, PANEL, TEXT, WHITE, mix
from game.ui.kit.widgets import pill
from game.ui.stage.map.fleet_labels import Labels
from game.ui.stage.map.room import beside
from game.ui.stage.map.scene import Scene
from game.ui.stage.plans.places import on_screen

MARK, SNAP = 9, 7
"""A click this near outside a ring counts as on it."""


def slack(scene: Scene) -> float:
    return SNAP / scene.camera.view.zoom


class Pointer:
    def __init__(self) -> None:
        self._last: tuple[Draft, int, Station, Draft] | None = None

    def _trial(self, draft: Draft, place: int, point: Station) -> Draft:
        if not self._last or self._last[:3] != (draft, place, point):
            self._last = draft, place, point, draft.with_point(place, point)
        return self._last[-1]

    def draw(self, labels: Labels, draft: Draft, place: int, pointer: Vector2) -> None:
        scene = labels.scene
        trial = self._trial(draft, place, snapped(draft, place, scene.camera.at(pointer), slack(scene)))
        prospect, colour = trial.prospects[place], labels.ui.sides[draft.board.squadrons[draft.squadron].side]
        if prospect.station == draft.prospects[place].station:
            return
        end = on_screen(scene, prospect.station)
        scene.ui.dashed(on_screen(scene, prospect.origin), end, mix(PANEL, TEXT, 0.5), 1, Space.TIGHT)
        icon(scene.ui, "hollow diamond", end, WHITE, MARK)
        spans = [(f"{round(math.dist(prospect.origin, prospect.station))}  ", MUTED)]
        spans += [(percent(chance_to_arrive(trial, place)), WHITE), (f" · {prospect.band_after.title()}", MUTED)]
        spans.append((_next_attack(trial, place), colour))
        size = labels.pill_size(spans, Type.SMALL)
        above = FRect((0, 0), size).move_to(midbottom=end - Vector2(0, Space.MARGIN)).clamp(scene.arena)
        box = labels.claim(size, [above.center, *beside(end, Space.WIDE, size)]) or above
        pill(scene.ui, spans, box.center, WHITE, Type.SMALL)


def _next_attack(draft: Draft, place: int) -> str:
    for later, card in enumerate(draft.cards[place:], place):
        if ACTION_RULES[card.action].strikes:
            return f" · then {wording.total(draft, later, draft.prospects[later])}"
    return ""
