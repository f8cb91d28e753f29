"""The director's shots of a turn. The camera stands still in each, and cuts to the next."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.report.caption import Caption
from game.rules import events as ev
from game.rules.battle import Board
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space
from game.ui.stage.map.camera import Camera, Disc, Framing
from game.ui.stage.map.framings import LONGEST_HULL, goals
from game.ui.stage.map.placing import asides
from game.ui.stage.map.scene import A_CROWD, ground_of
from game.ui.stage.staged_turn import StagedTurn

STEPS_AN_OCTAVE = 12
"""The zoom takes only so many values, so that sprites serve again."""
LEANS_IN, CLOSES_IN, WORTH_A_CUT = 1.45, 2.0, 1.2
"""In times the wide shot's zoom: the most for a caption, the most for a loss or a blast, and the least for either."""
FRINGE, FEW_SQUADRONS, STRAGGLES = 0.5, 14, 300
SEEN_CLOSE = "losses", "blast"
GRANDEST = 320
"""Layout units: the longest that a hull in open order is drawn."""
SLACK = 0.84
"""A wide shot is kept until it is smaller than this share of what it could be."""


class Shot(NamedTuple):
    start: float
    framing: Framing


class Lens(NamedTuple):
    """What a view gives the director to work with."""

    stage: Box
    """Where ships can be seen."""
    hidden: tuple[Box, ...] = ()
    """Panels that lie over the stage throughout."""
    inset: Box | None = None
    """Where the bridge is shown."""
    open_order: bool = False
    recaps: bool = False
    """Whether the last turn's result is still told as a turn begins."""


def inset_bridge(staged: StagedTurn, time: float) -> int | None:
    """The unit whose console blows: the caption's, or else one in its squadrons, or else the biggest."""
    return _bridge_of(staged) if time >= staged.timeline.beats["saves"].start else None


@lru_cache(maxsize=2)
def _bridge_of(staged: StagedTurn) -> int | None:
    timeline = staged.timeline
    told = {unit for each in staged.story if each.caption.moment == "blast" for unit in each.caption.units}
    near = {number for each in staged.story[-1:] for number in subjects_of(staged, each.caption)}
    struck = (event.unit for event in timeline.all(ev.KnockedOut))
    return max(
        struck,
        key=lambda unit: (unit in told, timeline.roster.squadron_of[unit] in near, staged.flight.length[unit]),
        default=None,
    )


def subjects_of(staged: StagedTurn, caption: Caption) -> tuple[int, ...]:
    """The squadrons that it is about. Of a loss or a blast, those are the ones that suffer it."""
    if caption.moment not in SEEN_CLOSE:
        return caption.squadrons
    return (*caption.squadrons[:1], *(staged.timeline.roster.squadron_of[unit] for unit in caption.units))


def _stepped(zoom: float) -> float:
    return float(2 ** (math.floor(math.log2(zoom) * STEPS_AN_OCTAVE + 1e-9) / STEPS_AN_OCTAVE))


def _on_screen(framing: Framing, thing: Disc) -> FRect:
    at, across, up = thing
    centre, zoom = framing.anchor + (at - framing.centre).conjugate() * framing.zoom, framing.zoom
    return FRect(centre.real - across * zoom, centre.imag - up * zoom, 2 * across * zoom, 2 * up * zoom)


def _clear(framing: Framing, things: Sequence[Disc], panels: Sequence[Box]) -> bool:
    return not any(_on_screen(framing, thing).colliderect(panel) for thing in things for panel in panels)


def _parts_clear_of(stage: Box, panel: Box) -> list[Box]:
    """Beside a panel that lies in a corner, and above or below it."""
    panel = panel.inset(-Space.GAP)
    parts = [
        stage.between(stage.x, min(stage.right, panel.x)),
        stage.between(max(stage.x, panel.right), stage.right),
        stage.trimmed(top=max(0, panel.bottom - stage.y)),
        stage.trimmed(bottom=max(0, stage.bottom - panel.y)),
    ]
    return [part for part in parts if part.width > stage.width / 4 and part.height > stage.height / 4]


def fitted(stage: Box, panels: Sequence[Box], things: Sequence[Disc], frame: Callable[[Box], Framing]) -> Framing:
    """On all of the stage if none of the `things` would lie under a panel, or else on the best part of it."""
    framing = frame(stage)
    for place, panel in enumerate(panels):
        if not _clear(framing, things, [panel]):
            others = [*panels[:place], *panels[place + 1 :]]
            choices = [fitted(part, others, things, frame) for part in _parts_clear_of(stage, panel)]
            return max(choices, key=lambda each: each.zoom, default=framing)
    return framing


def _main_body(board: Board, present: list[int]) -> list[int]:
    """Of a great battle, all but a straggler or two above and below, which would make everyone else small."""
    if len(present) <= FEW_SQUADRONS:
        return present
    ranked, spare = (
        sorted(present, key=lambda number: board.squadrons[number].station[1]),
        len(present) // FEW_SQUADRONS,
    )
    low, high = (board.squadrons[ranked[place]].station[1] for place in (spare, -1 - spare))
    return [number for number in present if low - STRAGGLES <= board.squadrons[number].station[1] <= high + STRAGGLES]


class _Storyboard:
    def __init__(self, staged: StagedTurn, lens: Lens) -> None:
        self.staged, self.lens, self.timeline = staged, lens, staged.timeline
        order = staged.cast.open_order if lens.open_order else None
        self.radii = order.radii if order else [radius * 1.15 for radius in staged.flight.spacing.radii]
        self.closest = GRANDEST / max(order.lengths) if order else LONGEST_HULL / float(staged.flight.length.max())

    def _middle(self, board: Board, number: int) -> complex:
        aside = asides(self.staged)[board is self.timeline.after][number] if self.lens.open_order else 0
        return complex(complex(*board.squadrons[number].station) + aside)

    def squadrons(self, numbers: Sequence[int], boards: Sequence[Board]) -> list[Disc]:
        """A lone ship is narrower than it is long."""
        narrow = [0.75 if len(stats.units) == 1 else 0.92 for stats in self.timeline.before.stats]
        return [
            (self._middle(board, number), self.radii[number], self.radii[number] * narrow[number])
            for number in numbers
            for board in boards
        ]

    def everything(self, boards: Sequence[Board]) -> list[Disc]:
        present = [each.id for each in self.timeline.before.squadrons if each.units]
        if boards[-1] is self.timeline.after:
            present += self.timeline.arrived
        numbers = _main_body(boards[-1], present) if self.lens.open_order else present
        things = self.squadrons(numbers or range(len(self.radii)), boards)
        if self.lens.open_order and len(self.staged.flight.squadron) > A_CROWD // 2:
            # Its fringe may run under the score and the caption.
            things = [(at, across * 0.9, up * FRINGE) for at, across, up in things]
        return things + [(at, across / 2, up / 2) for at, across, up in goals(ground_of(self.timeline, boards[-1]))]

    def frame(self, things: Sequence[Disc], closest: float, towards: complex | None, box: Box) -> Framing:
        """With room to spare, it slides `towards` the middle of the battle, to keep the picture full."""
        tight = Camera().framing(things, box, closest)
        zoom = _stepped(tight.zoom)
        if towards is None:
            return tight._replace(zoom=zoom)
        spare_x = (box.width / 2 / zoom - max(abs((at - tight.centre).real) + x for at, x, _ in things)) * 0.55
        spare_y = (box.height / 2 / zoom - max(abs((at - tight.centre).imag) + y for at, _, y in things)) * 0.55
        way = towards - tight.centre
        slide = complex(min(max(way.real, -spare_x), spare_x), min(max(way.imag, -spare_y), spare_y))
        return Framing(tight.centre + slide, zoom, tight.anchor)

    def shot(self, start: float, end: float, about: Sequence[int], most: float, last: Framing | None) -> Framing:
        """At most `most` times as close as the wide shot. `last` is kept if it serves."""
        timeline, lens, move = self.timeline, self.lens, self.timeline.beats["move"]
        boards = [timeline.before] * (start < move.end or not timeline.number) + [timeline.after] * (end > move.start)
        subjects = self.squadrons(about, boards or [timeline.after])
        everything = self.everything(boards or [timeline.after])
        inset = lens.inset if inset_bridge(self.staged, end - 1e-6) is not None else None
        panels = [*lens.hidden, *([inset] if inset else [])]

        def serves(framing: Framing, things: Sequence[Disc]) -> bool:
            stage = FRect(lens.stage).inflate(2, 2)
            return _clear(framing, subjects, panels) and all(stage.contains(_on_screen(framing, t)) for t in things)

        wide = fitted(
            lens.stage, panels, subjects, lambda box: self.frame(everything + subjects, self.closest, None, box)
        )
        if subjects and most > 1:
            closest = min(self.closest, wide.zoom * most)
            near = fitted(lens.stage, panels, subjects, lambda box: self.frame(subjects, closest, wide.centre, box))
            if near.zoom >= wide.zoom * WORTH_A_CUT:
                return last if last and last.zoom >= near.zoom * SLACK and serves(last, subjects) else near
        return last if last and last.zoom >= wide.zoom * SLACK and serves(last, everything + subjects) else wide


def shots_of(staged: StagedTurn, lens: Lens, last: Framing | None = None) -> list[Shot]:
    """Odd turns open wide, a loss or a blast is seen close, and moves are seen wide again.

    Whatever a caption is about is on the stage, and under no panel, for as long as that caption stands.
    """
    timeline, board, move = staged.timeline, _Storyboard(staged, lens), staged.timeline.beats["move"]
    cuts = {0.0, *(told.start for told in staged.story)}
    moved = timeline.anyone_moves or bool(timeline.arrived or timeline.withdrawn)
    if moved:
        cuts = {cut for cut in cuts if not move.start - 0.3 < cut < move.start} | {move.start}
    starts, shots = sorted(cuts), []
    for start, end in zip(starts, [*starts[1:], math.inf], strict=True):
        captions = [each for time in (start, end - 1e-6) if (each := staged.caption_at(time))]
        captions += [staged.recap] if staged.recap and lens.recaps and not start else []
        about = [number for each in captions for number in subjects_of(staged, each)]
        if start >= move.start and moved:
            most = 1.0
        elif captions and captions[0].moment in SEEN_CLOSE:
            most = CLOSES_IN
        else:
            most = 1.0 if timeline.number % 2 else LEANS_IN
        last = board.shot(start, end, about, most, last)
        shots.append(Shot(start, last))
    return shots
