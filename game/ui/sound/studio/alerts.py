"""The bridge's signals, and the sounds of the table. Those with a pitch are in the music's key."""

from numpy.random import Generator

from game.motion.handling import Numbers
from game.ui.sound.studio import signals as s
from game.ui.sound.studio.weapons import TUNINGS, Recipe


def _chime(notes: tuple[int, ...], apart: float, decay: float) -> Numbers:
    bells = [s.panned(s.glass(note, decay), (-1) ** place * 0.3) for place, note in enumerate(notes)]
    return s.echoing(s.layered(*((place * apart, 1, bell) for place, bell in enumerate(bells))), 1, 0.3)


def _red_alert(luck: Generator, _: int) -> Numbers:
    """The lights drop with a clunk, and a horn whoops three times."""
    pitch = s.glide(0.52, s.hertz(57), s.hertz(74), 0.13)
    horn = s.faded(s.band(s.driven(s.saw(pitch) + s.saw(pitch * 1.008), 2.5), 450, 2400), 0.03, 0.07)
    whoops = [(0.06 + place * 0.72, force, horn) for place, force in enumerate((1, 1, 0.75))]
    relay = (0, 0.6, s.thump(140, 55, 0.07)), (0, 0.4, s.clank(luck, 260, 0.04))
    return s.echoing(s.layered(*relay, *whoops), 0.9, 0.45)


def _saves(luck: Generator, _: int) -> Numbers:
    """A console overloads, up to the moment when it blows."""
    pitch = s.glide(0.74, 300, 2600, 0.7)
    whine = s.wave(pitch, (1, 0.3, 0.2)) * (0.6 + 0.4 * s.sine(s.glide(0.74, 8, 45, 0.6)))
    return s.faded(0.5 * whine + s.crackle(luck, 0.74, 90, 2500, 9000), 0.6, 0.03)


def _dice(luck: Generator, _: int) -> Numbers:
    bounces = []
    for _die in range(4):
        time, gap, pan = luck.uniform(0.03, 0.15), luck.uniform(0.11, 0.16), luck.uniform(-0.7, 0.7)
        for bounce in range(6):
            knock = s.layered(
                (0, 0.7, s.snap(luck, 1800, 0.003)), (0, 1, s.clank(luck, luck.uniform(900, 1500), 0.007))
            )
            bounces.append((time, 0.75**bounce, s.panned(knock[0], pan)))
            time += gap * 0.7**bounce
    return s.echoing(s.layered(*bounces), 0.25, 0.25)


def _card(luck: Generator, take: int) -> Numbers:
    slide = s.faded(s.rush(luck, s.glide(0.12, 1800, 4500, 0.06) * TUNINGS[take], 1300), 0.07, 0.04)
    return s.echoing(s.layered((0, 0.6, slide), (0.1, 0.5, s.thump(420, 210, 0.01))), 0.25, 0.2)


def _blocked(_luck: Generator, _: int) -> Numbers:
    low, lower = (s.faded(s.wave(s.steady(0.11, s.hertz(note)), (1, 0, 0.4, 0, 0.2)), 0.005, 0.04) for note in (57, 53))
    return s.echoing(s.layered((0, 1, low), (0.14, 1, lower)), 0.4, 0.25)


def _click(luck: Generator, _: int) -> Numbers:
    return s.echoing(s.layered((0, 0.4, s.snap(luck, 3000, 0.002)), (0, 1, s.ring(1175, (1, 2), 0.012))), 0.15, 0.15)


def _contact(_luck: Generator, _: int) -> Numbers:
    ping = s.ring(s.hertz(86), (1, 1.004), 0.12)
    pings = [(0.28 * echo, 0.45**echo, s.panned(ping, pan)) for echo, pan in enumerate((0, -0.6, 0.6))]
    return s.echoing(s.layered(*pings), 1.2, 0.5)


RECIPES: dict[str, Recipe] = {
    "red_alert": _red_alert,
    "saves": _saves,
    "dice": _dice,
    "card": _card,
    "blocked": _blocked,
    "click": _click,
    "contact": _contact,
    "objective": lambda *_: _chime((74, 81), 0.11, 0.2),
    "success": lambda *_: _chime((74, 78, 81, 86), 0.085, 0.2),
    "failure": lambda *_: _chime((69, 65, 62), 0.16, 0.2),
}
