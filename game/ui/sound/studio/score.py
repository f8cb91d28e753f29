"""The music: sixteen bars in D minor, scored as four layers for a battle, as a slow piece, and as three endings."""

from collections.abc import Callable, Iterator

import numpy as np

from game.motion.handling import Numbers
from game.ui.sound.catalogue import RATE
from game.ui.sound.studio import instruments as play
from game.ui.sound.studio import signals as s
from game.ui.sound.studio.weapons import Recipe

BEAT = 60 / 128
BAR = 4 * BEAT
CHORDS = {
    "Dm": (38, 57, 62, 65),
    "Bb": (34, 58, 62, 65),
    "C": (36, 55, 60, 64),
    "F": (41, 57, 60, 65),
    "Gm": (43, 58, 62, 67),
    "Asus": (33, 57, 62, 64),
    "A": (33, 57, 61, 64),
}
"""The root, and three voices above it."""
HARMONY = [CHORDS[name] for name in str.split("Dm Dm Bb C Dm F Gm A Bb C F Dm Gm Bb Asus A")]
THEME = (
    ((62, 1.5), (69, 0.5), (69, 2)),
    ((67, 0.5), (65, 0.5), (64, 0.5), (65, 0.5), (62, 2)),
    ((62, 1.5), (70, 0.5), (70, 1.5), (69, 0.5)),
    ((67, 3), (64, 1)),
    ((62, 1.5), (69, 0.5), (69, 1), (74, 1)),
    ((72, 1.5), (70, 0.5), (69, 2)),
    ((70, 1.5), (69, 0.5), (67, 1), (62, 1)),
    ((64, 3),),
    ((65, 1.5), (70, 0.5), (74, 2)),
    ((76, 1.5), (74, 0.5), (72, 1), (67, 1)),
    ((69, 1.5), (72, 0.5), (77, 2)),
    ((76, 0.5), (77, 0.5), (76, 0.5), (74, 0.5), (69, 2)),
    ((67, 1.5), (70, 0.5), (74, 2)),
    ((77, 1.5), (76, 0.5), (74, 1), (70, 1)),
    ((74, 2), (69, 2)),
    ((73, 3),),
)
"""Each bar's notes, with their lengths in beats."""
LOOP = round(len(HARMONY) * BAR * RATE)
SLOW_BAR = 4.4
Chord = tuple[int, int, int, int]


def _melody(bar: int) -> Iterator[tuple[float, int, float]]:
    beat = 0.0
    for note, beats in THEME[bar]:
        yield beat, note, beats
        beat += beats


def _pattern(steps: str) -> Iterator[tuple[int, float, float]]:
    """A bar in sixteenths, as each stroke's step, time and force. X is a strong stroke and x a light one."""
    return ((step, step * BEAT / 4, 1 if mark == "X" else 0.55) for step, mark in enumerate(steps) if mark != ".")


def _approach(bar: int, chord: Chord) -> Iterator[s.Part]:
    """Low strings over a pulse. Every fourth bar, the theme's first leap sounds far off."""
    root, *upper = chord
    yield from ((0, 0.3, play.strings(note, BAR)) for note in (root + 12, *upper))
    yield from ((at, 0.55 * force, play.bass(root, BEAT / 2)) for _, at, force in _pattern("X.x.x.X.x.x.X.x."))
    yield from ((at, 0.3 * force, play.drum(38, 0.12)) for _, at, force in _pattern("X..x............"))
    if bar % 4 == 0:
        yield from ((beat * BEAT, 0.16, play.keys(note + 12)) for beat, note, _ in _melody(bar))


def _drive(bar: int, chord: Chord) -> Iterator[s.Part]:
    """Running strings and war drums, with a fill to end each phrase."""
    root, low, middle, high = chord
    run = (root + 12, root + 12, low, root + 12, root + 12, middle, root + 12, low) * 2
    if bar >= len(HARMONY) // 2:
        run = (high, low, middle, high, low, middle, low + 12, middle) * 2
    yield from ((at, 0.85 * force, play.spiccato(run[step])) for step, at, force in _pattern("XxxXxxXxXxxXxxXx"))
    yield from ((at, 0.42 * force, play.drum(33, 0.15)) for _, at, force in _pattern("X.....x.X..x...."))
    for step, at, force in _pattern("....X...x.xxXxXX" if bar % 4 == 3 else "....X.......X.x."):
        yield at, 0.42 * force, play.drum(45 if step % 4 else 50, 0.07)
    yield from ((at, 0.2 * force, play.shaker(step % 3)) for step, at, force in _pattern("x.Xxx.Xxx.Xxx.Xx"))
    if bar % 8 == 0:
        yield 0, 0.25, play.cymbal()


def _theme(bar: int, chord: Chord) -> Iterator[s.Part]:
    for beat, note, beats in _melody(bar):
        yield beat * BEAT, 0.7, play.brass(note, beats * BEAT * 0.92)
        yield beat * BEAT, 0.5, play.brass(note - 12, beats * BEAT * 0.92)
    yield 0, 0.3, play.brass(chord[0] + 12, BAR * 0.9)


def _crisis(bar: int, chord: Chord) -> Iterator[s.Part]:
    """A choir, high trembling strings, stabs of brass and a side drum."""
    root, *upper = chord
    yield from ((0, 0.36, play.voices(note + 12, BAR)) for note in upper)
    yield 0, 0.3, play.tremolo(upper[bar % 2 + 1] + 24, BAR, 6 / BEAT)
    for _, at, force in _pattern("X..X..X........."):
        yield from ((at, 0.4 * force, play.brass(note, BEAT / 3)) for note in (root + 12, root + 19))
    for step, at, force in _pattern("xxxxXxxxXxXxXXXX" if bar % 4 == 3 else "X.xxX.x.X.xxX.xx"):
        yield at, 0.42 * force, play.snare(step % 3)
    if bar % 4 == 3:
        yield BAR - 1.4, 0.3, s.faded(play.cymbal()[:, round(1.4 * RATE) : 0 : -1], 0.5, 0.02)


def _calm(bar: int, chord: Chord) -> Iterator[s.Part]:
    """The theme, slowly, over a harp."""
    (root, low, middle, high), beat = chord, SLOW_BAR / 4
    yield from ((0, 0.15, play.strings(note, SLOW_BAR, 1000)) for note in (root, root + 12, low, middle, high))
    broken = root + 12, low, middle, high, middle
    yield from ((place * beat / 2, 0.12 - place * 0.012, play.keys(note)) for place, note in enumerate(broken))
    yield from ((at * beat + 0.02, 0.2, play.keys(note + 12)) for at, note, _ in _melody(bar))
    if bar >= len(HARMONY) // 2:
        yield 0, 0.08, play.voices(middle + 12, SLOW_BAR)


def _bars(score: Callable[[int, Chord], Iterator[s.Part]], seconds: float) -> list[s.Part]:
    luck = np.random.default_rng(0)
    return [
        (bar * seconds + at, force * luck.uniform(0.9, 1.1), samples)
        for bar, chord in enumerate(HARMONY)
        for at, force, samples in score(bar, chord)
    ]


def layer(name: str) -> Numbers:
    """What rings on past the last bar is heard over the first, so that it loops without a seam."""
    score = {"approach": _approach, "drive": _drive, "theme": _theme, "crisis": _crisis}[name]
    played = s.band(s.echoing(s.layered(*_bars(score, BAR)), 2.2, 0.3 if name == "drive" else 0.5), 32, 15_000)
    return s.layered((0, 1, played[:, :LOOP]), (0, 1, played[:, LOOP:]))


def calm() -> Numbers:
    """It comes home to its first chord, and dies away before it begins again."""
    end = len(HARMONY) * SLOW_BAR
    home = [(end, 0.2, s.struck(play.strings(note, 6, 800), 3)) for note in (38, 50, 57, 62, 65)]
    played = s.layered(*_bars(_calm, SLOW_BAR), *home, (end, 0.2, play.keys(86)), (end, 0.12, play.keys(62)))
    return s.faded(s.band(s.echoing(played, 3.5, 0.7), 32, 12_000), 0.05, 1)


def _chord(start: float, seconds: float, notes: tuple[int, ...]) -> list[s.Part]:
    return [(start, 0.4, s.struck(play.brass(note, seconds), 2)) for note in notes]


def _victory() -> Numbers:
    """The theme's leap, and a climb through B flat and C into D major."""
    climb = *_chord(0, 0.4, (46, 58, 62, 65)), *_chord(0.47, 0.12, (48, 60, 64, 67)), *_chord(0.7, 0.16, (48, 64, 72))
    home = *_chord(0.94, 2.1, (38, 50, 57, 62, 66, 69, 74)), *((0.94, 0.2, play.voices(note, 2)) for note in (78, 81))
    drums = [(at, 0.6, play.drum(note, 0.16)) for at, note in ((0, 34), (0.47, 36), (0.7, 36), (0.94, 38))]
    return s.layered(*climb, *home, *drums, (0.94, 0.4, play.cymbal()))


def _defeat() -> Numbers:
    """The theme's leap, turned over."""
    fall = *_chord(0, 0.7, (43, 58, 69)), *_chord(0.75, 0.55, (45, 55, 64)), *_chord(1.35, 1.9, (38, 50, 53, 62))
    return s.layered(*fall, (0, 0.5, play.drum(31, 0.25)), (1.35, 0.6, play.drum(33, 0.3)))


def _finale() -> Numbers:
    """Bare fifths, which take neither side."""
    return s.layered(*_chord(0, 1.6, (38, 50, 57, 62, 69)), (0, 0.7, play.drum(38, 0.25)), (0, 0.2, play.cymbal()))


RECIPES: dict[str, Recipe] = {
    "victory": lambda *_: s.echoing(_victory(), 2.2, 0.5),
    "defeat": lambda *_: s.echoing(_defeat(), 2.2, 0.55),
    "finale": lambda *_: s.echoing(_finale(), 2.2, 0.5),
}
