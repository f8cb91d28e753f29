"""A sphere in a painting: where its ground lies, how it is lit, and its air."""

import numpy as np

from game.ui.art.skies.bodies import Body
from game.ui.art.skies.brushes import Light, blended, fractal, graded, points, ramp
from game.ui.kit.pixels import Field, tinted


class Globe:
    """Its fields hold only the pixels that it covers.

    The sun stands `behind` it by a share from -1, for a full disc, to 1, for an eclipse.
    """

    def __init__(self, body: Body, sun: complex, behind: float, pixels: Field | None = None) -> None:
        self.body = body
        self.around = ((points() if pixels is None else pixels) - body.at) / body.radius
        self.altitude = (abs(self.around) - 1) * body.radius
        self.within = self.altitude < 1
        self.face = self.around[self.within]
        self.depth = np.sqrt(np.clip(1 - abs(self.face) ** 2, 0, 1))
        self.ground = self.face / (1 + self.depth)
        """A map of the near side, out to 1, on which small shapes are true."""
        self.towards = (sun - body.at) / abs(sun - body.at)
        self.behind, self.beside = behind, (1 - behind**2) ** 0.5
        self.sunlight = (self.face / self.towards).real * self.beside - self.depth * behind
        """The sine of the sun's height."""

    def day(self, dusk: float = 0.08) -> Field:
        return np.asarray(np.clip((self.sunlight + dusk) / (1 + dusk), 0, 1) ** 0.9 * ramp(self.sunlight, -dusk, 0.2))

    def relief(self, scale: float, seed: int, slope: float = 1.7) -> Field:
        """How far rough ground leans to the sun, with a spread of 1."""
        at = self.ground * scale
        lean = fractal(at, seed, slope) - fractal(at + self.towards * 1.5, seed, slope)
        return np.asarray(lean / lean.std())

    def paint(self, sky: Field, colours: Field) -> None:
        sky[self.within] = blended(sky[self.within], colours, np.clip(0.5 - self.altitude[self.within], 0, 1))

    def air(self, height: float) -> Field:
        """The glow along its whole limb."""
        haze = np.exp(-abs(self.altitude) / np.where(self.altitude > 0, height, height * 2.2))
        return np.asarray(haze * 0.6 + np.exp(-abs(self.altitude) / max(1, height / 5)) * 0.5, np.float32)

    def lit_air(self, height: float, colour: Light) -> Field:
        sunward = np.cos(np.angle(self.around / self.towards))
        return tinted(self.air(height) * ramp(sunward, -0.35, 1) ** 1.5, colour)


def paint_moon(sky: Field, body: Body, sun: complex, behind: float, colour: Light) -> None:
    """A far one, whose night side is lost in the sky's own haze."""
    globe = Globe(body, sun, behind)
    seas = 1 + 0.16 * fractal(globe.ground * 150, round(body.radius), 1.7)
    globe.paint(sky, tinted(globe.day() * seas, colour) + np.median(sky[globe.within], 0) * 0.7)


def belts(globe: Globe, degrees: float, seed: int, colours: list[Light]) -> Field:
    """A gas giant's clouds, with its pole tipped a little towards the eye."""
    face = globe.face * complex(np.exp(-1j * np.radians(degrees)))
    latitude = face.imag * 0.96 - globe.depth * 0.27
    along = np.arctan2(face.real, globe.depth + 0.2) * 170 + 420j * latitude
    eddies = fractal(along + 5 * fractal(along, seed + 3, 2.4, 22), seed + 1, 1.9, 18)
    rough = ramp(fractal(latitude * 300 + 0j, seed + 4, 2), -1, 1.2)
    shade = fractal((latitude + eddies * (0.003 + 0.014 * rough)) * 420 + 0j, seed, 1.45, 5) + eddies * 0.1
    return graded(shade, np.linspace(-1.9, 1.9, len(colours)).tolist(), colours)
