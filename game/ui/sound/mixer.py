"""The decisions of the mix, which the window and a film share: which take, how loud, and how the music fades."""

import math
from abc import ABC, abstractmethod
from collections import Counter

from game.ui.sound.catalogue import CALM, EFFECTS, Mood

CROWDED = -19.5
"""In LUFS. As the sounds now playing add up to this, new ones come softer and further apart."""
DIES_AWAY, DUCKS_FOR = 0.45, 0.9
"""Seconds in which a sound's part in the crowd, and the room that the music makes for it, fall to about a third."""
THIN_FROM, THINNING = 0.5, 0.08
"""Past this crowd, frequent sounds keep so many seconds apart for each 1 of it, so that each is still heard."""
RISE, FALL = Mood(3, 1.2, 0.7, 1.5, 1), Mood(1.2, 2, 2, 2, 2)
"""Seconds for each part of the music to fade in, and out."""
LEFT_AFTER, WAITING_AFTER = 1.0, 4.0
"""Seconds without word of a battle before the music is calm, and with it standing still before the music holds back."""


class Mixer(ABC):
    def __init__(self) -> None:
        self.clock = 0.0
        self._levels, self._mood = Mood(), CALM
        self._told = self._moved = self._latest = -math.inf
        self._crowd = self._duck = self._ducked = 0.0
        self._last: dict[tuple[str, bool], float] = {}
        self._plays = Counter[str]()

    @abstractmethod
    def _start(self, name: str, take: int, left: float, right: float) -> None: ...

    def play(self, name: str, pan: float = 0, gain: float = 1) -> None:
        """`pan` runs from -1 (left) to 1."""
        effect = EFFECTS[name]
        crowding, rest = 1 + self._crowd, effect.rest
        if effect.frequent:
            rest *= crowding**2
            if self.clock - self._latest < (self._crowd - THIN_FROM) * THINNING:
                return
        if self.clock - self._last.get((name, pan > 0), -math.inf) < rest:
            return
        self._last[name, pan > 0] = self._latest = self.clock
        self._plays[name] += 1
        gain /= math.sqrt(crowding)
        self._crowd += gain**2 * 10 ** ((effect.loudness - CROWDED) / 10)
        self._duck = max(self._duck, effect.ducks)
        self._start(name, self._plays[name] % effect.takes, gain * min(1, 1 - pan), gain * min(1, 1 + pan))

    def follow(self, mood: Mood, moving: bool = True) -> None:
        """Called in every frame of a battle."""
        self._mood, self._told = mood, self.clock
        if moving:
            self._moved = self.clock

    def _wanted(self) -> Mood:
        if self.clock - self._told > LEFT_AFTER:
            return CALM
        if self.clock - self._moved > WAITING_AFTER:
            return self._mood._replace(drive=0, theme=0, crisis=self._mood.crisis / 3)
        return self._mood

    def advance(self, seconds: float) -> None:
        self._levels = Mood(
            *(
                min(max(wanted, now - seconds / fall), now + seconds / rise)
                for now, wanted, rise, fall in zip(self._levels, self._wanted(), RISE, FALL, strict=True)
            )
        )
        self.clock += seconds
        self._crowd *= math.exp(-seconds / DIES_AWAY)
        self._duck *= math.exp(-seconds / DUCKS_FOR)
        self._ducked += (self._duck - self._ducked) * min(1, seconds / 0.08)

    def cut_to(self, mood: Mood) -> None:
        """Without a fade."""
        self.follow(mood)
        self._levels = mood

    @property
    def music(self) -> Mood:
        """How loud each part is now."""
        return Mood(*(level * (1 - self._ducked) for level in self._levels))

    @property
    def fighting(self) -> bool:
        """Whether any of the layers is wanted. They begin at their first bar each time that this comes true."""
        return any(self._levels[1:])
