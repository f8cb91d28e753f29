"""Every sound and piece of music: how loud it is, how often it may be heard, and where its file is."""

from pathlib import Path
from typing import NamedTuple

from game.paths import ASSETS
from game.rules.looks import FACTIONS, WEAPONS

RATE = 48_000
FOLDER = ASSETS / "sounds"
LOOP_MARGIN = 4_800
"""A layer's file runs on for so many samples at both ends, so that the edges of its encoding are not in the loop."""


class Effect(NamedTuple):
    loudness: float
    """In LUFS, over its loudest 0.4 seconds."""
    takes: int = 1
    """They are played in turn."""
    rest: float = 0.07
    """Seconds before it can be heard again from the same side."""
    ducks: float = 0
    """The share by which the music makes way for it."""

    @property
    def frequent(self) -> bool:
        """Whether it is one of those that are thinned out in a crowd."""
        return self.takes > 1 and not self.ducks


class Mood(NamedTuple):
    """How much of each part of the music is heard, from 0 to 1."""

    calm: float = 0
    """A piece of its own. The rest are layers of one loop."""
    approach: float = 0
    drive: float = 0
    theme: float = 0
    crisis: float = 0


CALM, LAYERS = Mood(calm=1), Mood._fields[1:]


def fire(faction: str, weapon: str) -> str:
    return f"{faction}-{weapon}"


def barrage(weapon: str) -> str:
    """A whole fleet's fire, heard from afar."""
    return f"barrage-{weapon}"


EFFECTS: dict[str, Effect] = {
    **{fire(faction, weapon): Effect(-22, 3) for faction in FACTIONS for weapon in WEAPONS},
    **{barrage(weapon): Effect(-22, rest=0.9) for weapon in WEAPONS},
    "shields": Effect(-26, 2),
    "armour": Effect(-26, 3),
    "point_defence": Effect(-26, 2),
    "hit": Effect(-23, 3),
    "pop": Effect(-21, 3),
    "kill": Effect(-17, 2, 0.2, 0.3),
    "breakup": Effect(-14.5, 1, 0.9, 0.55),
    "rout": Effect(-24, rest=0.5),
    "console": Effect(-18, 2, 0.3, 0.3),
    "red_alert": Effect(-19, rest=20, ducks=0.4),
    "saves": Effect(-27, rest=0.5),
    "dice": Effect(-29, 3, 0.3),
    "card": Effect(-34, 2),
    "thrust": Effect(-28, rest=0.8),
    "blocked": Effect(-27, rest=0.3),
    "storm": Effect(-22, rest=0.5),
    "jump_in": Effect(-18, rest=0.5, ducks=0.3),
    "jump_out": Effect(-21, rest=0.5),
    "contact": Effect(-25, rest=0.5),
    "objective": Effect(-24, rest=0.5),
    "click": Effect(-38, rest=0.02),
    "success": Effect(-23),
    "failure": Effect(-25),
    "victory": Effect(-16, rest=4, ducks=1),
    "defeat": Effect(-18, rest=4, ducks=1),
    "finale": Effect(-19, rest=4, ducks=1),
}


def take_file(name: str, take: int) -> Path:
    return FOLDER / f"{name}-{take + 1}.opus"


def music_file(part: str) -> Path:
    return FOLDER / f"music-{part}.opus"
