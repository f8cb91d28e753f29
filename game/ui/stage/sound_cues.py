"""When in a turn each sound is heard, and from which side."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache
from operator import attrgetter
from statistics import fmean
from typing import NamedTuple

from game.rules import events as ev
from game.rules.looks import hull_look
from game.ui.sound.catalogue import barrage, fire
from game.ui.sound.mixer import Mixer
from game.ui.stage.mood import decided_at, mood_at
from game.ui.stage.shots import FLIGHT, Salvo, defence_met
from game.ui.stage.timeline import STORM, Timeline

APART = 0.09
"""The same sound from the same side twice within this many seconds is heard once."""
LONGEST_STEP = 0.45
"""Playback that jumps further than this was skipped, and is not heard."""
MOST_SALVOS, MOST_SHOTS = 48, 12
"""That are heard one by one: of a turn, and of each salvo."""
A_BARRAGE, FULL_BARRAGE = 12, 120
"""From so many salvos of a side's commonest weapon, the rest of its fleet is heard behind those; and at its loudest."""
FIRST_CUE = 0.05
"""Nothing is heard sooner, so a turn's first frame, which is its busiest, need not work out the cues."""
A_SHADE = 1e-6
"""A beat's first sound is heard as playback goes into the beat, and not as it comes to a stop before it."""
WIDE = 0.55
DEATHS = {"tiny": "pop", "small": "pop", "medium": "kill", "large": "breakup", "huge": "breakup"}
MOST_DEATHS, DEATHS_APART = 4, 0.11


class Cue(NamedTuple):
    time: float
    name: str
    side: int | None = None
    gain: float = 1


def _shots(timeline: Timeline) -> Iterator[Cue]:
    """Every squadron that fires is heard, however many others do."""
    roster, rules = timeline.roster, timeline.before.rules
    by_squadron: dict[int, list[Salvo]] = defaultdict(list)
    for salvo in timeline.salvos:
        if salvo.shots:
            by_squadron[roster.squadron_of[salvo.attack.unit]].append(salvo)
    massed = Counter[tuple[int, str]]()
    for salvos in by_squadron.values():
        side, faction = roster.side(salvos[0].attack.unit), roster.faction(salvos[0].attack.unit)
        massed.update(dict.fromkeys({(side, shot.look) for shot in salvos[0].shots}, len(salvos)))
        for salvo in salvos[: max(1, MOST_SALVOS // len(by_squadron))]:
            for shot in salvo.shots[:: 1 + len(salvo.shots) // MOST_SHOTS]:
                yield Cue(shot.lands - FLIGHT[shot.look], fire(faction, shot.look), side)
                stopped = defence_met(rules, shot.fired) if shot.fired and not shot.fired.damage else None
                yield Cue(shot.lands, stopped or "hit", roster.side(shot.victim))
    for side, (weapon, count) in {side: (look, count) for (side, look), count in massed.most_common()[::-1]}.items():
        if count >= A_BARRAGE:
            yield Cue(timeline.beats["apply"].start, barrage(weapon), side, min(1, count / FULL_BARRAGE) ** 0.3)


def _losses(timeline: Timeline) -> Iterator[Cue]:
    roster, end = timeline.roster, timeline.beats["apply"].end
    deaths = Counter[tuple[int, str]]()
    for squadron, count in Counter(roster.squadron_of[unit] for unit in timeline.removed["destroyed"]).items():
        size = hull_look(timeline.before.rules, roster.squadrons[squadron].design.size)
        deaths[timeline.before.squadrons[squadron].side, DEATHS[size]] += count
    for (side, name), count in deaths.items():
        for place in range(min(count, MOST_DEATHS)):
            yield Cue(end - 0.2 + (place + side / 2) * DEATHS_APART, name, side)
    for side in {roster.side(unit) for unit in timeline.removed["broken"]}:
        yield Cue(end, "rout", side)


def _crews(timeline: Timeline) -> Iterator[Cue]:
    surface = timeline.before.on_surface
    struck = {timeline.roster.side(each.unit) for each in timeline.all(ev.KnockedOut)}
    yield from (Cue(timeline.blast, "hit" if surface else "console", side) for side in struck)
    if surface:
        return
    if struck and timeline.duel:
        yield Cue(timeline.beats["saves"].start, "saves")
    if timeline.duel and any(_falls_shaken(timeline, each) for each in timeline.all(ev.DispositionChanged)):
        yield Cue(timeline.settles, "red_alert")
    elif not timeline.duel and any(_unhurt(timeline, side) for side in struck):
        yield Cue(timeline.blast + 0.3, "red_alert")


def _unhurt(timeline: Timeline, side: int) -> bool:
    """A side goes to red alert only until its first knockout, so that the klaxon does not nag."""
    own = (each for each in timeline.before.squadrons if each.side == side)
    return not any(unit.knockouts for each in own for unit in each.survivors + each.lost)


def _falls_shaken(timeline: Timeline, change: ev.DispositionChanged) -> bool:
    faces_saves = timeline.roster.stats(change.unit).faces_saves
    was_steady = not faces_saves(change.before) or timeline.number == 1
    return was_steady and faces_saves(change.after) and _unhurt(timeline, timeline.roster.side(change.unit))


def _others(timeline: Timeline) -> Iterator[Cue]:
    beats = timeline.beats
    once = (
        (timeline.duel and timeline.all(ev.OrderRevealed), FIRST_CUE, "card"),
        (timeline.duel and timeline.all(ev.DiceRolled), beats["roll"].start, "dice"),
        (beats["move"].end > beats["move"].start and not timeline.before.on_surface, beats["move"].start, "thrust"),
        (timeline.blocked, beats["apply"].start + 0.25, "blocked"),
        (timeline.all(ev.ZoneShook), timeline.settles - STORM * 0.7, "storm"),
        (timeline.all(ev.ArrivalAnnounced), beats["news"].start + 0.2, "contact"),
        (timeline.all(ev.ObjectiveChanged), beats["news"].start + 0.1, "objective"),
    )
    yield from (Cue(time, name) for happened, time, name in once if happened)
    for name, squadrons in (("jump_in", timeline.arrived), ("jump_out", timeline.withdrawn)):
        yield from (Cue(beats["news"].start, name, timeline.after.squadrons[each].side) for each in squadrons)


@lru_cache(maxsize=2)
def cues(timeline: Timeline) -> list[Cue]:
    heard = (cue for kind in (_shots, _losses, _crews, _others) for cue in kind(timeline))
    return sorted({(int(cue.time / APART), cue.name, cue.side): cue for cue in heard}.values(), key=attrgetter("time"))


def _sting(winner: int | None, people: Collection[int] | None) -> str:
    if winner is None or people is None:
        return "finale"
    return "victory" if winner in people or not people else "defeat"


def cues_between(timeline: Timeline, start: float, end: float, people: Collection[int] | None = None) -> list[Cue]:
    """`people` are the sides that are played here. Watchers hear a victory; if it is `None`, the end takes no side."""
    heard, time = cues(timeline) if end >= FIRST_CUE else [], attrgetter("time")
    due = heard[bisect(heard, start - A_SHADE, key=time) : bisect(heard, end - A_SHADE, key=time)]
    if (outcome := timeline.after.outcome) and start < decided_at(timeline) <= end:
        due = sorted([*due, Cue(decided_at(timeline), _sting(outcome.winner, people))], key=time)
    return due


@lru_cache(maxsize=2)
def _pans(timeline: Timeline) -> tuple[float, float]:
    """A duel is always drawn from left to right."""
    squadrons = timeline.before.squadrons
    first, second = (fmean(each.station[0] for each in squadrons if each.side == side) for side in (0, 1))
    return (-WIDE, WIDE) if timeline.duel or first <= second else (WIDE, -WIDE)


def _play(mixer: Mixer, timeline: Timeline, cue: Cue) -> None:
    mixer.play(cue.name, 0 if cue.side is None else _pans(timeline)[cue.side], cue.gain)


def sound_off(
    speaker: Mixer, timeline: Timeline, start: float, end: float, people: Collection[int] | None = None
) -> None:
    """Play what happened between two moments of a turn, and have the music follow. Call it in every frame."""
    speaker.follow(mood_at(timeline, end), end != start)
    if 0 < end - start <= LONGEST_STEP:
        for cue in cues_between(timeline, start, end, people):
            _play(speaker, timeline, cue)


def sound_through(mixer: Mixer, timeline: Timeline, start: float, end: float, seconds: float) -> None:
    """For a film: the same, spread over the seconds that it took, with each sound at its own instant."""
    mixer.follow(mood_at(timeline, end))
    passed = 0.0
    for cue in cues_between(timeline, start, end, ()):
        due = seconds * (cue.time - start) / (end - start)
        mixer.advance(due - passed)
        _play(mixer, timeline, cue)
        passed = due
    mixer.advance(seconds - passed)
