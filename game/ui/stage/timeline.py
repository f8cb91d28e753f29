"""One turn's events, laid out in seconds. Every panel asks it how things stand at a given time."""

import math
from collections import defaultdict
from typing import Any, Literal, NamedTuple, TypeVar

from game.report.roster import Roster
from game.rules import events as ev
from game.rules.actions import ACTION_RULES
from game.rules.battle import Squadron, Unit
from game.rules.crew import counted_down
from game.rules.questions import BEFORE_THE_DICE
from game.rules.speech import details_of
from game.rules.turn import Turn
from game.ui.kit.easing import clamp, ramp
from game.ui.stage.pauses import Pause, first_pause
from game.ui.stage.shots import Salvo, time_salvos

E = TypeVar("E")
BeatName = Literal["reveal", "speech", "roll", "counter", "apply", "losses", "saves", "move", "news", "rest"]
A_LINE = 0.55
"""Seconds for each line of a Speech."""
MOST_LINES_TIMED = 8
"""A longer Speech is spoken faster."""
SHORTEST, SAVES, BLAST = 3.0, 1.7, 0.75
SETTLED = 1.2
"""Seconds after a blast from which only smoke moves. A turn that stops after a blast is held no sooner."""
A_HAIR = 0.001
_AFTER_THE_BLAST = "wound", "death", "move"
WINDING = 1.4
"""On a field, where ships wind round moons and one another, the moves are shown for so many times as long."""
DRAIN = 0.9
"""Seconds for which fresh damage shows white."""
STORM, JUMP, STAGGER, NEWS, SMALL_NEWS = 0.8, 0.7, 0.3, 1.6, 0.7
"""Seconds: a zone's lightning, one ship's jump, and from the first ship's to the last's; the beat after the moves."""
_NEWS = ev.SquadronArrived, ev.SquadronWithdrew, ev.ArrivalAnnounced, ev.ObjectiveChanged


class Beat(NamedTuple):
    start: float
    end: float

    def share(self, time: float) -> float:
        return ramp(time, self.start, self.end - self.start)

    def holds(self, time: float) -> bool:
        return self.start <= time < self.end


def _falls_short(move: ev.SquadronMoved) -> bool:
    """A withdrawal heads for no place in particular."""
    if move.headed_for is None or move.reach is None or move.move == "withdraw":
        return False
    return math.dist(move.origin, move.headed_for) > move.reach


class Timeline:
    def __init__(self, turn: Turn, roster: Roster, duel: bool, flight: float = 0) -> None:
        """`flight` is how long the slowest mover flies. A turn with no events is the still before the first."""
        self.turn, self.roster, self.duel = turn, roster, duel
        self.before, self.after = turn.before.board, turn.after.board
        self.number = self.after.turn
        self._opening = {unit.id: unit for each in self.before.squadrons for unit in each.survivors + each.lost}
        self._closing = {unit.id: unit for each in self.after.squadrons for unit in each.survivors + each.lost}
        self._by_unit: dict[tuple[type, int], list[Any]] = defaultdict(list)
        self._by_kind: dict[type, list[Any]] = defaultdict(list)
        for event in turn.events:
            self._by_kind[type(event)].append(event)
            if not isinstance(event, ev.ShotFired | ev.BattleEnded):
                self._by_unit[type(event), event[0]].append(event)
        self.removed = {
            fate: [each.unit for each in self.all(ev.UnitRemoved) if each.fate == fate]
            for fate in ("destroyed", "broken")
        }
        self.blocked = {roster.squadron_of[each.unit]: each.target for each in self.all(ev.AttackBlocked)}
        """The target of each squadron that had an Attack with nobody to fire on."""
        self.short = [each for each in self.all(ev.SquadronMoved) if _falls_short(each)]
        self.anyone_moves = any(
            old.station != new.station for old, new in zip(self.before.squadrons, self.after.squadrons, strict=True)
        )
        self.arrived = [each.squadron for each in self.all(ev.SquadronArrived)]
        self.arriving = [unit.id for number in self.arrived for unit in self.after.squadrons[number].units]
        self.withdrawn = [each.squadron for each in self.all(ev.SquadronWithdrew)]
        self.pause = first_pause(turn.questions)
        """Where the turn has stopped, if it has."""
        self.beats: dict[BeatName, Beat] = {}
        self.duration = 0.0
        self._lay_out(flight)
        self.end = self.duration if self.pause is None else self.time_for(self.pause)
        """How far it may be shown."""
        self.salvo_of = {salvo.attack.unit: salvo for salvo in self.salvos}
        self.salvos_at: dict[int, list[Salvo]] = defaultdict(list)
        for salvo in self.salvos:
            self.salvos_at[salvo.attack.victim].append(salvo)

    def _beat(self, name: BeatName, seconds: float) -> None:
        self.beats[name] = Beat(
            self.duration, self.duration + (seconds if self.turn.events or self.turn.questions else 0)
        )
        self.duration = self.beats[name].end

    def _lay_out(self, flight: float) -> None:
        rules, duel = self.before.rules, self.duel
        lines = [
            len(details_of(rules, each.order.words))
            for each in self.all(ev.OrderRevealed)
            if ACTION_RULES[each.order.action].skill is None
        ]
        self._beat("reveal", 0.4)
        self._beat("speech", A_LINE * (min(max(lines), MOST_LINES_TIMED) + 0.6) if lines and duel else 0)
        self._beat("roll", 0.85 if duel else 0.2 * rules.crews)
        self._beat("counter", 0.5 if duel else 0.1 * rules.crews)
        self.salvos = time_salvos(self.turn.events, self.roster, self.duration, staggered=not duel)
        least = STORM * 0.75 if self.all(ev.ZoneShook) or self.blocked else 0.25
        self.settles = max([self.duration + least, *(salvo.ends + 0.1 for salvo in self.salvos)])
        self._beat("apply", max(0.9, self.settles - self.duration + 0.3))
        removed = bool(self.all(ev.UnitRemoved))
        self._beat("losses", (2.0 if self.after.outcome else 1.1) if removed else 0)
        saving = bool(self.all(ev.KnockedOut)) or self.pause is Pause.FIRE
        waits = bool(self.turn.questions) or any(each.kind in _AFTER_THE_BLAST for each in self.all(ev.Answered))
        self._beat("saves", saving * (BLAST + SETTLED + 2 * A_HAIR if waits else SAVES))
        self.blast = self.beats["saves"].start + BLAST
        self._beat(
            "move",
            clamp(flight / 3.2, 0.8, 1.5) * (WINDING if self.before.arena.bounds else 1)
            if flight or (removed and not duel)
            else 0,
        )
        small_news = SMALL_NEWS if self.short or ev.Withdrawing in self._by_kind else 0
        self._beat("news", NEWS if any(self.all(kind) for kind in _NEWS) else small_news)
        spoken = self.beats["speech"].end - self.beats["speech"].start
        last_label = max((shot.lands for salvo in self.salvos for shot in salvo.labelled[-1:]), default=0)
        self._beat("rest", max(0.05, SHORTEST + spoken - self.duration, last_label + 1 - self.duration))

    def all(self, kind: type[E]) -> list[E]:
        return self._by_kind.get(kind, [])

    def of(self, kind: type[E], number: int) -> list[E]:
        """The events of a kind whose unit, or squadron, has this number."""
        return self._by_unit.get((kind, number), [])

    def beat_at(self, time: float) -> BeatName:
        return next((name for name, beat in self.beats.items() if beat.holds(time)), "rest")

    def time_for(self, pause: Pause) -> float:
        """When all has been shown that people must see before they answer there."""
        beats = self.beats
        return {
            Pause.ORDERS: beats["reveal"].end,
            Pause.DICE: beats["apply"].start - A_HAIR,
            Pause.FIRE: beats["saves"].start,
        }.get(pause, beats["move"].start - A_HAIR)

    def same_moment(self, old: "Timeline", time: float) -> float:
        """As a time in an earlier timeline of this turn, whose beats may have been of other lengths."""
        if old.pause is not None and time >= old.end:
            return min(self.time_for(old.pause), self.end)
        if time >= old.duration:
            return self.end
        name = old.beat_at(time)
        return min(self.beats[name].start + time - old.beats[name].start, self.beats[name].end, self.end)

    def _time_of_answer(self, event: ev.Answered) -> float:
        if event.kind in BEFORE_THE_DICE:
            return self.beats["reveal"].end
        if event.kind in _AFTER_THE_BLAST:
            return self.time_for(Pause.BLAST)
        if event.kind == "lot" and not any(each.by_lot for each in self.of(ev.SavesRolled, event.unit)):
            return self.time_for(Pause.CREWS)
        return self.beats["saves" if event.kind in ("save", "lot") else "apply"].start

    def time_of(self, event: ev.Event) -> float:
        """When a player has seen the event happen."""
        match event:
            case ev.Edited():
                return 0
            case ev.Answered():
                return self._time_of_answer(event)
            case ev.ScriptPlotted() | ev.Retargeted() | ev.OrderRevealed() | ev.OrderLost():
                return self.beats["reveal"].end
            case ev.DiceRolled():
                return self.beats["roll"].end
            case ev.Countered():
                return self.beats["counter"].end
            case ev.ShotFired() | ev.AttackLanded():
                return self.salvo_of[event.unit].ends
            case ev.AttackBlocked():
                return self.beats["apply"].start
            case ev.ZoneShook() | ev.DispositionChanged() | ev.BonusGained() | ev.DiceBanked():
                return self.settles
            case ev.UnitRemoved() | ev.MemberRecovered():
                return self.beats["apply"].end
            case ev.SavesRolled() | ev.KnockedOut():
                return self.blast
            case ev.SquadronMoved() | ev.RouteFlown():
                return self.beats["move"].start
            case (
                ev.Withdrawing()
                | ev.SquadronWithdrew()
                | ev.SquadronArrived()
                | ev.ArrivalAnnounced()
                | ev.ObjectiveChanged()
            ):
                return self.beats["news"].start
        return self.duration

    def events_by(self, time: float) -> list[ev.Event]:
        if time >= self.duration:
            return self.turn.events
        return sorted((event for event in self.turn.events if self.time_of(event) <= time), key=self.time_of)

    def stops(self, watched: int | None = None) -> list[float]:
        """Where stepping halts: after each beat, and at each shot of a duel or of the watched unit."""
        times = {beat.end - 0.001 for name, beat in self.beats.items() if beat.end > beat.start and name != "rest"}
        times -= {self.beats["reveal"].end - 0.001, self.beats["roll"].end - 0.001, self.beats["counter"].end - 0.001}
        times |= {self.beats[name].end for name in ("reveal", "roll", "counter")}
        salvos = [salvo for salvo in self.salvos if self.duel or salvo.attack.unit == watched]
        times |= {shot.lands + 0.001 for salvo in salvos for shot in salvo.shots}
        if self.all(ev.KnockedOut):
            times |= {self.blast - 0.01, self.blast + 0.35}
        return sorted({time for time in times if time < self.end} | {self.end})

    def squadron(self, number: int, time: float) -> Squadron:
        """Its orders and target as they stand. Ask `unit` and `ships_left` about its units."""
        return (self.after if time >= self.beats["reveal"].end else self.before).squadrons[number]

    def ships_left(self, number: int, time: float) -> tuple[Unit, ...]:
        """Those on the map: not the awaited until they arrive, and those that withdraw until they jump."""
        before, after = self.before.squadrons[number], self.after.squadrons[number]
        if time >= self.beats["news"].start:
            return after.units
        return after.survivors if before.units and time >= self.beats["apply"].end else before.units

    def jumping(self, time: float) -> bool:
        """Whether any who arrive or withdraw are doing so now."""
        return 0 <= time - self.beats["news"].start < JUMP + STAGGER and time < self.beats["news"].end

    def hull(self, unit: int, time: float) -> int:
        if time >= self.settles:
            return self._closing[unit].hull
        lost = 0
        for attack, shots, ends in self.salvos_at.get(unit, ()):
            landed = (shot.fired.damage for shot in shots if shot.fired and shot.lands <= time)
            lost += attack.damage + attack.wasted if ends <= time else sum(landed)
        return max(0, self._opening[unit].hull - lost)

    def unit(self, number: int, time: float) -> Unit:
        before, after = self._opening[number], self._closing[number]
        if time >= self.beats["saves"].end or (time >= self.blast and self.all(ev.KnockedOut)):
            return after
        if time >= self.beats["apply"].end:
            return after._replace(out=before.out if after.fate else counted_down(before.out))
        if time >= self.settles:
            return after._replace(out=before.out, fate=before.fate)
        now = before._replace(hull=self.hull(number, time))
        if time >= self.beats["roll"].start and not before.fate and self.pause is not Pause.ORDERS:
            spent = sum(event.pool.bank for event in self.of(ev.DiceRolled, number))
            return now._replace(bank=before.bank - spent, bonus=0)
        return now
