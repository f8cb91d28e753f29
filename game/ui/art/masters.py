"""The baked picture of every hull and module, and the lights that each is baked in."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.paths import ASSETS
from game.ui.art.choir import CHOIR
from game.ui.art.civil import CIVIL
from game.ui.art.concord import CONCORD
from game.ui.art.guild import GUILD
from game.ui.art.modules import choir, concord, guild, reaver
from game.ui.art.paints import CLEAR
from game.ui.art.plates import XY, HullPlan
from game.ui.art.reaver import REAVER

FOLDER = ASSETS / "hulls"
PLANS: dict[str, dict[str, HullPlan]] = {
    "concord": CONCORD | concord.MODULES,
    "reavers": REAVER | reaver.MODULES,
    "choir": CHOIR | choir.MODULES,
    "guild": GUILD | guild.MODULES,
    "civil": CIVIL,
}
HULL_LENGTHS = {"tiny": 260, "small": 400, "medium": 540, "large": 700, "huge": 920, "freighter": 600, "station": 640}
_MODULE_LENGTH, _MOUNT_LENGTH = 260, 110
LIGHTS = (115, 60)
"""A hull may be lit from this many degrees off its nose, to port or to starboard."""
_MODULE_LIGHTS = (100,)

_MARGIN = 3
"""Clear pixels round a picture."""


def extent(plan: HullPlan, length: int) -> Rect:
    """The pixels that a plan's picture covers when 100 units are this long, counted from the plan's origin."""
    unit, bounds = length / 100, plan.bounds
    left, right = round(bounds.left * unit) - _MARGIN, round(bounds.right * unit) + _MARGIN
    top, bottom = round(bounds.top * unit) - _MARGIN, round(bounds.bottom * unit) + _MARGIN
    return Rect(left, top, right - left, bottom - top)


class Master(NamedTuple):
    builder: str
    """A faction, or `civil`."""
    name: str

    @property
    def plan(self) -> HullPlan:
        return PLANS[self.builder][self.name]

    @property
    def on_deck(self) -> bool:
        return self.name.endswith(("turret", "point_defence"))

    @property
    def length(self) -> int:
        """The pixels to 100 of its units."""
        return HULL_LENGTHS.get(self.name, _MOUNT_LENGTH if self.on_deck else _MODULE_LENGTH)

    @property
    def middle(self) -> XY:
        """Of its picture, in its own units."""
        return _middle(self)

    @property
    def lights(self) -> list[int]:
        """Those that are baked. What is symmetric is mirrored for a light to starboard."""
        lights = LIGHTS if self.name in HULL_LENGTHS else _MODULE_LIGHTS
        return [-light for light in lights] + (list(lights) if self.plan.lopsided else [])

    def path(self, light: int) -> Path:
        return FOLDER / f"{self.builder}-{self.name}-{light % 360}.png"

    def load(self) -> None:
        for light in self.lights:
            _loaded(self, light)

    def picture(self, light: int, length: float) -> Surface:
        """In the nearest light that it has, and unsmoothed. Each pixel is an index into a `palette`."""
        mirrored = light > 0 and not self.plan.lopsided
        nearest = min(self.lights, key=lambda each: abs(each - (-light if mirrored else light)))
        loaded, scale = _loaded(self, nearest), length / self.length
        picture = pygame.transform.scale(loaded, [max(1, round(side * scale)) for side in loaded.size])
        return pygame.transform.flip(picture, False, True) if mirrored else picture


def every_master() -> list[Master]:
    return [Master(builder, name) for builder, plans in PLANS.items() for name in plans]


@cache
def _middle(master: Master) -> XY:
    box = extent(master.plan, master.length)
    return (box.left + box.right) * 50 / master.length, (box.top + box.bottom) * 50 / master.length


@cache
def _loaded(master: Master, light: int) -> Surface:
    """At a byte to a pixel, all of them together take 15 MB."""
    picture = pygame.image.load(master.path(light))
    picture.set_colorkey(CLEAR)
    return picture
