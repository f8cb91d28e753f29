"""The colours of a hull. A baked picture holds only a paint and a shade for each pixel, so a palette repaints it."""

from functools import lru_cache

import numpy as np

from game.ui.kit.theme import BLACK, ENEMY, PLAYER, WHITE, Colour, dim, mix

Palette = tuple[Colour, ...]
COLOURS: dict[str, Colour] = {"concord": PLAYER, "reavers": ENEMY, "choir": (226, 128, 255), "guild": (168, 240, 72)}
CLEAR = 255
"""The index of a pixel that the hull does not cover."""
DARKEST, BRIGHTEST = 0.1, 1.6
"""The range of shades, as multiples of a paint's own colour."""
TONES = ("plain", "night", "pale", "tinted")
MARKINGS = ("livery", "light", "dark")

_SHARED = {"light": WHITE, "warhead": (204, 62, 52)}
_INDUSTRIAL = {"steel": (132, 140, 146), "hazard": (226, 186, 52), "teal": (52, 136, 140)}
PAINTS: dict[str, dict[str, Colour]] = {
    "concord": {"frame": (40, 52, 72), "hull": (98, 120, 148), "armour": (170, 190, 210), "livery": (36, 164, 212)},
    "reavers": {"frame": (50, 38, 40), "hull": (116, 88, 74), "armour": (218, 158, 84), "livery": (250, 138, 30)},
    "choir": {"frame": (98, 46, 192), "hull": (170, 112, 246), "armour": (240, 228, 255), "livery": (236, 110, 255)},
    "guild": {"frame": (52, 52, 58), "hull": (164, 94, 54), "armour": (196, 200, 172), "livery": (106, 170, 58)}
    | {"oxide": (98, 76, 54), **_INDUSTRIAL},
    "civil": {"frame": (46, 52, 64), "white": (208, 212, 216), "solar": (36, 66, 138), "livery": BLACK, **_INDUSTRIAL},
}
"""By builder: a faction, or `civil`."""
PAINTS = {builder: paints | _SHARED for builder, paints in PAINTS.items()}
PAINTS["choir"]["warhead"] = 255, 124, 156
_GLINT = 1.15
"""Above this shade a paint turns towards white."""


def shades_of(builder: str) -> int:
    """How many of a palette's entries each paint has."""
    return CLEAR // len(PAINTS[builder])


def deepened(colour: Colour) -> Colour:
    """Darker and richer, as paint is beside a light of the same colour."""
    red, green, blue = (round(235 * (channel / 255) ** 1.5) for channel in colour)
    return red, green, blue


def _liveried(builder: str, colour: Colour) -> dict[str, Colour]:
    """In another faction's colour, a hull loses every large patch of its own."""
    paints = dict(PAINTS[builder])
    if colour == COLOURS.get(builder):
        return paints
    deep = deepened(colour)
    if builder == "choir":
        return paints | {
            "frame": dim(deepened(deep), 0.75),
            "hull": colour,
            "armour": mix(colour, WHITE, 0.75),
            "livery": deep,
        }
    for paint, share in (("frame", 0.15), ("hull", 0.3), ("oxide", 0.25), ("armour", 0.55)):
        if paint in paints:
            grey = sum(paints[paint]) // 3
            paints[paint] = mix((grey, grey, grey), dim(deep, grey / 150), share)
    return paints | {"livery": deep}


def _toned(paints: dict[str, Colour], tone: str, crystal: bool) -> dict[str, Colour]:
    if "hull" not in paints or tone == "plain":
        return paints
    frame, hull, armour, livery = (paints[each] for each in ("frame", "hull", "armour", "livery"))
    hull, armour = {
        "night": (mix(hull, frame, 0.5), mix(armour, hull, 0.7 if crystal else 0.45)),
        "pale": (mix(hull, mix(armour, WHITE, 0.3), 0.65), mix(armour, WHITE, 0.45)),
        "tinted": (mix(hull, dim(livery, 0.9 if crystal else 0.76), 0.8), mix(armour, livery, 0.25)),
    }[tone]
    return paints | {"hull": hull, "armour": armour}


def _marked(paints: dict[str, Colour], marking: str) -> dict[str, Colour]:
    livery, frame = paints["livery"], paints["frame"]
    ink = {"livery": livery, "light": mix(livery, WHITE, 0.85), "dark": mix(frame, livery, 0.14)}[marking]
    coats = {"hull": dim(ink, 0.88), "armour": ink, "oxide": dim(ink, 0.75), "white": ink}
    return {paint: coats.get(paint, own) for paint, own in paints.items()}


@lru_cache(maxsize=256)
def palette(builder: str, colour: Colour, tone: str = "plain", marking: str = "") -> Palette:
    """With a `marking`, it is for the stripes and patches of a paint scheme."""
    paints = _toned(_liveried(builder, colour), tone, builder == "choir")
    shades, entries = np.linspace(DARKEST, BRIGHTEST, shades_of(builder)), []
    for paint, own in (_marked(paints, marking) if marking else paints).items():
        if paint == "light":
            stops, colours = [DARKEST, 0.8, 1.4, BRIGHTEST], [dim(colour, 0.4), colour, WHITE, (255, 244, 205)]
        elif builder == "choir":
            deep, stops = paints["frame"], [DARKEST, 0.4, 0.9, 1.35, BRIGHTEST]
            colours = [dim(deep, 0.25), mix(dim(deep, 0.5), own, 0.2), mix(dim(deep, 0.8), own, 0.6), own]
            colours.append(mix(own, WHITE, 0.4))
        else:
            stops = [0, _GLINT, BRIGHTEST]
            colours = [BLACK, dim(own, _GLINT), mix(dim(own, 1.4), WHITE, 0.6)]
        ramp = np.column_stack([np.interp(shades, stops, channel) for channel in zip(*colours, strict=True)])
        entries += [(red, green, blue) for red, green, blue in ramp.astype(int).tolist()]
    return (*entries, *[BLACK] * (CLEAR + 1 - len(entries)))
