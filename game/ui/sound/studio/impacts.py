"""What shots do, and the other noises of a battle."""

from numpy.random import Generator

from game.motion.handling import Numbers
from game.ui.sound.studio import signals as s
from game.ui.sound.studio.weapons import TUNINGS, Recipe


def _blast(luck: Generator, seconds: float, pitch: float, top: float = 3500) -> Numbers:
    return s.layered(
        (0, 0.6, s.snap(luck, 1100, 0.012)),
        (0, 1, s.driven(s.roar(luck, seconds, top, pitch * 0.7), 2.2)),
        (0, 0.45, s.thump(pitch * 2.6, pitch * 0.7, seconds / 9)),
    )


def _debris(luck: Generator, count: int, start: float, end: float, pitch: float) -> list[s.Part]:
    times = sorted(luck.uniform(start, end, count))
    pieces = [s.panned(s.clank(luck, pitch * luck.uniform(0.6, 2), 0.05), luck.uniform(-0.9, 0.9)) for _ in times]
    return [(time, 0.16 * 0.85**place, pieces[place]) for place, time in enumerate(times)]


def _shields(luck: Generator, take: int) -> Numbers:
    pitch = s.glide(0.45, 250, 440, 0.04) * TUNINGS[take]
    ripple = s.sine(s.glide(0.45, 48, 14, 0.2))
    bubble = s.panned(s.sine(pitch, 2 * ripple), -0.4) + s.panned(s.sine(pitch * 1.5, -2 * ripple), 0.4)
    fizz = s.rush(luck, s.glide(0.3, 7000, 2500, 0.1), 900)
    return s.echoing(s.layered((0, 0.4, s.struck(bubble, 0.11, 0.006)), (0, 0.5, s.struck(fizz, 0.07))), 0.7, 0.3)


def _armour(luck: Generator, take: int) -> Numbers:
    glance = s.struck(s.sine(s.glide(0.3, 3900, 1700, 0.15) * TUNINGS[take]), 0.08, 0.01)
    plate = s.clank(luck, 690 * TUNINGS[take], 0.07)
    return s.echoing(s.layered((0, 0.8, s.snap(luck)), (0, 1, plate), (0.02, 0.2, s.panned(glance, 0.5))), 0.6, 0.25)


def _point_defence(luck: Generator, take: int) -> Numbers:
    rounds = [(place * 0.024 * TUNINGS[take], 0.8, s.snap(luck, 1000, 0.005)) for place in range(7)]
    return s.echoing(s.layered(*rounds, (0.15, 0.55, s.roar(luck, 0.3, 4000, 300))), 0.5, 0.25)


def _hit(luck: Generator, take: int) -> Numbers:
    crunch = s.struck(s.crackle(luck, 0.4, 600, 700, 4000), 0.09)
    return s.echoing(s.layered((0, 1, _blast(luck, 0.55, 95 * TUNINGS[take])), (0.01, 0.8, crunch)), 0.7, 0.2)


def _pop(luck: Generator, take: int) -> Numbers:
    """A fighter."""
    whine = s.struck(s.sine(s.glide(0.3, 1900, 300, 0.1) * TUNINGS[take]), 0.07)
    sparks = s.struck(s.crackle(luck, 0.6, 140, 2500, 9000), 0.17)
    burst = _blast(luck, 0.5, 190 * TUNINGS[take], 6000)
    return s.echoing(s.layered((0, 1, burst), (0, 0.2, whine), (0.04, 0.6, sparks)), 0.8, 0.3)


def _kill(luck: Generator, take: int) -> Numbers:
    fire = s.struck(s.crackle(luck, 1.8, 110, 900, 5000), 0.5, 0.1)
    first, second = _blast(luck, 0.5, 130), _blast(luck, 2.2, 66 * TUNINGS[take])
    parts = (0, 0.55, first), (0.16, 1, second), (0.25, 0.35, fire), *_debris(luck, 6, 0.35, 1.3, 600)
    return s.echoing(s.layered(*parts), 1.5, 0.3)


def _breakup(luck: Generator, _: int) -> Numbers:
    """A capital ship: its magazines go, its keel groans and tears, and the halves shed their plates."""

    def groan(start: float, end: float, pan: float) -> Numbers:
        pitch = s.glide(2.4, start, end, 1.1) * (1 + 0.05 * s.noise(luck, 2.4, 3, 16))
        steel = s.convolved(s.saw(pitch), s.clank(luck, 210, 0.03))
        return s.panned(s.faded(s.driven(s.band(steel, 140, 1800), 2), 0.5, 1.4), pan)

    return s.echoing(
        s.layered(
            (0, 0.5, _blast(luck, 0.5, 120)),
            (0.2, 1, _blast(luck, 4.4, 48, 3000)),
            (0.2, 0.35, s.clank(luck, 92, 0.45)),
            (0.55, 0.3, groan(88, 47, -0.6)),
            (1.0, 0.26, groan(61, 97, 0.6)),
            (0.6, 0.5, s.faded(s.crackle(luck, 0.8, 700, 500, 4500), 0.6, 0.08)),
            (1.35, 0.6, _blast(luck, 2.4, 62)),
            (1.4, 0.25, s.struck(s.crackle(luck, 2.8, 70, 900, 5000), 0.9)),
            *_debris(luck, 10, 1.5, 3.4, 330),
        ),
        2.2,
        0.35,
    )


def _console(luck: Generator, take: int) -> Numbers:
    arc = s.driven(s.saw(s.steady(0.7, 120)), 5) * s.driven(s.noise(luck, 0.7, 8, 30), 8).clip(0)
    shards = [
        (luck.uniform(0.05, 0.5), 0.1, s.panned(s.glass(luck.uniform(98, 112), 0.03), luck.uniform(-1, 1)))
        for _ in range(9)
    ]
    return s.echoing(
        s.layered(
            (0, 1, _blast(luck, 0.7, 125 * TUNINGS[take], 5000)),
            (0.05, 0.35, s.struck(s.band(arc, 500, 6000), 0.35)),
            (0.03, 0.8, s.struck(s.crackle(luck, 1.1, 150, 2500, 10_000), 0.35)),
            *shards,
        ),
        0.5,
        0.35,
    )


def _rout(luck: Generator, _: int) -> Numbers:
    engines = s.rush(luck, s.glide(1.2, 1300, 220, 0.5), 180) + 0.3 * s.band(
        s.saw(s.glide(1.2, 420, 110, 0.5)), 90, 900
    )
    calls = [(0.17 * place, 0.3 * 0.7**place, s.glass(81 - place, 0.04)) for place in range(4)]
    return s.echoing(s.layered((0, 1, s.struck(engines, 0.5, 0.1)), *calls), 0.9, 0.35)


def _thrust(luck: Generator, _: int) -> Numbers:
    turbine = s.rush(luck, s.glide(1.4, 240, 620, 0.5), 90)
    flame = s.panned(s.noise(luck, 1.4, 50, 330), -0.4) + s.panned(s.noise(luck, 1.4, 50, 330), 0.4)
    return s.faded(flame + 0.35 * turbine, 0.35, 0.95)


def _storm(luck: Generator, _: int) -> Numbers:
    forks = [(time, 0.8, s.struck(s.crackle(luck, 0.25, 2500, 1500, 9000), 0.05)) for time in (0, 0.07, 0.2)]
    return s.echoing(s.layered(*forks, (0.12, 0.8, s.faded(s.roar(luck, 1.8, 700), 0.08, 0.3))), 1.2, 0.4)


def _warp(luck: Generator, start: float, end: float) -> Numbers:
    pitch = s.glide(0.6, start, end, 0.35)
    tones = s.panned(s.sine(pitch, 2 * s.sine(pitch / 2)), -0.6) + s.panned(s.sine(pitch * 1.505), 0.6)
    return s.faded(0.25 * tones + s.rush(luck, pitch * 2, 500), 0.45, 0.05)


def _jump_in(luck: Generator, _: int) -> Numbers:
    parts = (0, 0.6, _warp(luck, 2600, 70)), (0.55, 1, _blast(luck, 1.2, 60, 1200)), (0.55, 0.2, s.glass(62, 0.25))
    return s.echoing(s.layered(*parts), 1.4, 0.35)


def _jump_out(luck: Generator, _: int) -> Numbers:
    parts = (0, 0.8, _warp(luck, 70, 4200)), (0.57, 0.7, s.snap(luck, 2000, 0.02)), (0.57, 0.35, s.glass(93, 0.15))
    return s.echoing(s.layered(*parts), 1.3, 0.4)


RECIPES: dict[str, Recipe] = {
    "shields": _shields,
    "armour": _armour,
    "point_defence": _point_defence,
    "hit": _hit,
    "pop": _pop,
    "kill": _kill,
    "breakup": _breakup,
    "console": _console,
    "rout": _rout,
    "thrust": _thrust,
    "storm": _storm,
    "jump_in": _jump_in,
    "jump_out": _jump_out,
}
