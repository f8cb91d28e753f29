"""How each place is marked on the map: its sign, its size and its label."""

from typing import Literal, NamedTuple

from game.campaign.content.fields import THREATS
from game.campaign.fights import fight_at
from game.campaign.places import Place, Way
from game.campaign.pursuit import foreseen, jumps_to
from game.campaign.run import Run
from game.ui.kit.painter import Span
from game.ui.kit.theme import CASUALTY, ENEMY, FAINT, FIRE, GOLD, MUTED, PLAYER, RIGHT, SHIELD, TEXT, Colour

Standing = Literal["visited", "here", "next", "ahead", "lost"]
KINDS: dict[str, tuple[str, str, Colour]] = {
    "start": ("start", "Start", PLAYER),
    "battle": ("battle", "Battle", ENEMY),
    "rival": ("rival", "Rival", FIRE),
    "dock": ("dock", "Dock", GOLD),
    "distress": ("distress", "Distress", SHIELD),
    "unknown": ("unknown", "Unknown", TEXT),
    "landing": ("landing", "Landing", SHIELD),
    "gate": ("gate", "The gate", PLAYER),
    "boss": ("gate", "The last gate", CASUALTY),
    "pursuit": ("pursuit", "Pursuit", CASUALTY),
}
"""The glyph, the word and the colour for each kind of place or fight."""
WAYS: dict[Way, tuple[str, Colour]] = {"safe": ("Safe route", RIGHT), "rich": ("Rich route", GOLD)}
RADII: dict[Standing, float] = {"visited": 15, "here": 38, "next": 29, "ahead": 24, "lost": 18}
GATE_RADIUS = 42


class Mark(NamedTuple):
    place: Place
    standing: Standing
    glyph: str
    colour: Colour
    radius: float
    label: tuple[Span, ...] = ()
    threat: int = 0
    """From 1, for a battle."""

    @property
    def is_open(self) -> bool:
        return self.standing in ("next", "ahead")


def marks_of(run: Run) -> tuple[Mark, ...]:
    """By the id of the place."""
    jumps = jumps_to(run)
    return tuple(_mark(run, place, jumps.get(place.id)) for place in run.places)


def _mark(run: Run, place: Place, jumps: int | None) -> Mark:
    if jumps == 0:
        return Mark(place, "here", "start", PLAYER, RADII["here"], (("You are here", PLAYER),))
    if place.id in run.routes[-1]:
        return Mark(place, "visited", "tick", PLAYER, RADII["visited"])
    if jumps is None:
        return Mark(place, "lost", KINDS[place.kind][0], FAINT, RADII["lost"])
    fight = fight_at(foreseen(run, place), place)
    standing: Standing = "next" if jumps == 1 else "ahead"
    glyph, word, colour = KINDS[fight.kind if fight else place.kind]
    label = [(word, colour if colour in (PLAYER, CASUALTY) else TEXT if jumps == 1 else MUTED)]
    if fight and fight.salvage:
        label.append((f" +{fight.salvage}", GOLD))
    if place.way == "detours" and glyph != "pursuit":
        label.append((" +1 jump", CASUALTY))
    threat = THREATS.index(place.threat) + 1 if fight and fight.kind == "battle" else 0
    radius = GATE_RADIUS if place.kind == "gate" else RADII[standing]
    return Mark(place, standing, glyph, colour, radius, tuple(label), threat)
