"""A crew at one moment of a turn: who is acting, saving, down or getting up, and what to write beside each."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules import events as ev
from game.rules.crew import ABLE, DEAD
from game.text import counted
from game.ui.art.crew_posts import FALL, Pose
from game.ui.kit.easing import ease_out, ramp
from game.ui.kit.painter import Span
from game.ui.kit.theme import CASUALTY, GOLD, MUTED, PLAYER, SPACE, TEXT, WHITE, Colour
from game.ui.stage.pauses import Pause
from game.ui.stage.timeline import Timeline

RISING, LONG_AGO, BETWEEN_BLASTS = 0.55, 60.0, 0.09
"""Seconds."""


class Tag(NamedTuple):
    wordings: list[list[Span]]
    """The longest first."""
    ground: Colour


class Sitter(NamedTuple):
    """The person who plays a member, at a table."""

    name: str
    away: bool
    awaited: bool


Sitters = Mapping[int, Sitter]
"""By place in the crew."""
NOBODY: Sitters = {}


class CrewState:
    def __init__(
        self, timeline: Timeline, time: float, number: int, colour: Colour = PLAYER, sitters: Sitters = NOBODY
    ) -> None:
        """`colour` is its side's."""
        self.timeline, self.time, self.colour, self.sitters = timeline, time, colour, sitters
        self.stats = timeline.roster.stats(number)
        self.side = timeline.roster.side(number)
        self.unit = timeline.unit(number, time)
        self._struck = {event.member for event in timeline.of(ev.KnockedOut, number)}
        recovered = timeline.of(ev.MemberRecovered, number)
        self._back = {event.member for event in recovered if time >= timeline.time_of(event)}
        working = timeline.beats["reveal"].end <= time < timeline.beats["apply"].end
        asked = timeline.turn.questions if timeline.pause is Pause.ORDERS else ()
        busy = [each.member for each in asked if each.unit == number]
        busy += [each.member for each in timeline.of(ev.DiceRolled, number)]
        self._acting = busy[0] if busy and working else None
        saving = timeline.beats["saves"].start <= time < timeline.blast + 0.3
        self.saves = next((event for event in timeline.of(ev.SavesRolled, number) if saving), None)

    @property
    def red_alert(self) -> bool:
        """A ship goes to it while its crew is below half Disposition."""
        return self.stats.below_half(self.unit.disposition) and not (self.unit.fate or self.timeline.before.on_surface)

    def pose(self, place: int) -> Pose:
        hurt_for, thrown = self._hurt_for(place), 0.0
        if hurt_for is not None:
            thrown = ease_out(hurt_for / FALL)
        elif place in self._back:
            woken = self.timeline.beats["apply"].end
            thrown = 1 - ramp(self.time, woken, min(RISING, self.timeline.duration - woken))
        return Pose(self.stats.crew[place].name, place == self._acting, hurt_for, thrown)

    def _hurt_for(self, place: int) -> float | None:
        """Seconds since this member's console blew, if it is wrecked now."""
        timeline, time = self.timeline, self.time
        playing = time < timeline.duration
        if self.unit.fate == "destroyed":
            if not timeline.of(ev.UnitRemoved, self.unit.id):
                return LONG_AGO
            age = time - timeline.beats["apply"].end - place * BETWEEN_BLASTS
            if age >= 0:
                return age if playing else LONG_AGO
        if self.unit.out[place] == ABLE:
            return None
        if place in self._struck and playing and time >= timeline.blast:
            return time - timeline.blast
        return LONG_AGO

    def _name(self, place: int) -> str:
        return self.sitters[place].name if place in self.sitters else self.stats.crew[place].name

    def tag(self, place: int) -> Tag:
        name, turns = self._name(place), self.unit.out[place]
        if self.saves and (save := next((each for each in self.saves.saves if each.member == place), None)):
            return self._save_tag(self.saves, save)
        if turns == DEAD:
            return _plain_tag(CASUALTY, f"{name} dead", "dead")
        if turns != ABLE:
            return _plain_tag(CASUALTY, f"{name} out {counted(turns, 'turn')}", f"{name} out {turns}", f"out {turns}")
        if place in self._back and self.time < self.timeline.duration:
            return _plain_tag(TEXT, f"{name} is back", "back")
        return self._name_tag(place)

    def _save_tag(self, saves: ev.SavesRolled, save: ev.Save) -> Tag:
        name = self._name(save.member)
        lands = self.timeline.beats["saves"].start + 0.05 + 0.25 * save.member / len(self.stats.crew)
        figure = str(save.roll.successes) if self.time >= lands else "…"
        lowest = save.member == saves.lowest and self.time >= self.timeline.blast - 0.3
        verdict = f"{figure} by lot" if lowest and saves.by_lot else figure
        wordings = [(f"{name} Save ", verdict), (f"{name} ", verdict), (f"{name} ", figure), ("Save ", figure)]
        muted, bright, ground = (SPACE, SPACE, CASUALTY) if lowest else (MUTED, WHITE, SPACE)
        return Tag([[(words, muted), (count, bright)] for words, count in wordings], ground)

    def _name_tag(self, place: int) -> Tag:
        who = self.stats.crew[place]
        muted, bright, ground = (SPACE, SPACE, self.colour) if place == self._acting else (MUTED, TEXT, SPACE)
        if sitter := self.sitters.get(place):
            if sitter.awaited:
                muted, bright, ground = SPACE, SPACE, GOLD
            name = sitter.name, muted if sitter.away else bright
            return Tag([[name, (" away", muted)], [("away", muted)]] if sitter.away else [[name]], ground)
        name, role = (who.name, bright), "NPC" if who.npc else who.post
        if role and role.casefold() != who.name.casefold():
            return Tag([[name, (f" {role}", muted)], [name]], ground)
        return Tag([[name]], ground)


def _plain_tag(ground: Colour, *wordings: str) -> Tag:
    return Tag([[(words, SPACE)] for words in wordings], ground)
