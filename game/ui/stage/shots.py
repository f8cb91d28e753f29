"""When each shot of a turn lands."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.report.roster import Roster
from game.rules.events import AttackLanded, Event, ShotFired
from game.rules.looks import defence_look, weapon_look
from game.rules.ruleset import Ruleset
from game.rules.terms import Defence, Weapon

FLIGHT: dict[Weapon, float] = {"beam": 0.08, "mass_driver": 0.34, "missile": 0.58}
"""Seconds from firing to landing."""
A_VOLLEY, A_SHOT, LONGEST = 0.6, 0.08, 1.5
FLEET_STAGGER = 0.6
CROWD = 60
"""With more Attacks than this in a turn, the short ones are spread over all the time that the long ones take."""
MOST_LABELLED = 10
MOST_UNSEEN = 4


class ShotCue(NamedTuple):
    lands: float
    unit: int
    victim: int
    look: Weapon
    """The stock weapon that it is drawn and heard as."""
    volley: int
    place: int
    """In its volley, from 0."""
    of: int
    fired: ShotFired | None
    """None where the rules fire no volleys, or too many to list: the shot is then only a picture of a success."""


class Salvo(NamedTuple):
    """One Attack's shots."""

    attack: AttackLanded
    shots: list[ShotCue]
    ends: float

    @property
    def labelled(self) -> list[ShotCue]:
        """Every shot if there are few, or else the first volley."""
        listed = [shot for shot in self.shots if shot.fired]
        return listed if len(listed) <= MOST_LABELLED else [shot for shot in listed if shot.volley == 1]


def defence_met(rules: Ruleset, shot: ShotFired) -> Defence:
    """The stock defence that what stops the shot is drawn and heard as."""
    return defence_look(rules, rules.weapons[shot.weapon].stopped_by)


def time_salvos(events: Sequence[Event], roster: Roster, start: float, staggered: bool) -> list[Salvo]:
    fired: dict[int, list[ShotFired]] = defaultdict(list)
    salvos, crowded = [], sum(isinstance(event, AttackLanded) for event in events) > CROWD
    for event in events:
        if isinstance(event, ShotFired):
            fired[event.unit].append(event)
        elif isinstance(event, AttackLanded):
            spare = max(0, LONGEST - A_VOLLEY * (event.successes - 0.5)) if crowded else 0
            delay = (event.unit * 0.618 % 1) * (FLEET_STAGGER + spare) if staggered else 0
            salvos.append(_salvo(event, fired[event.unit], roster, start + delay))
    return salvos


def _salvo(attack: AttackLanded, fired: list[ShotFired], roster: Roster, start: float) -> Salvo:
    stats = roster.stats(attack.unit)
    if fired:
        size, listed = len(fired) // attack.successes, [(shot.weapon, shot) for shot in fired]
        rolls: Sequence[tuple[Weapon, ShotFired | None]] = listed
    else:
        unseen = min(attack.successes, MOST_UNSEEN) if attack.shots or not stats.full_hull else 0
        size, rolls = max(1, unseen), [(stats.weapon or next(iter(stats.rules.weapons)), None)] * unseen
    looks = {weapon: weapon_look(stats.rules, weapon) for weapon in stats.rules.weapons}
    first = start + max((FLIGHT[looks[weapon]] for weapon, _ in rolls[:size]), default=0)
    pitch = min(A_VOLLEY, LONGEST * size / max(1, len(rolls)))
    gap = min(A_SHOT, pitch * 0.7 / size)
    shots = [
        ShotCue(
            first + index // size * pitch + index % size * gap,
            attack.unit,
            attack.victim,
            looks[weapon],
            index // size + 1,
            index % size,
            size,
            shot,
        )
        for index, (weapon, shot) in enumerate(rolls)
    ]
    return Salvo(attack, shots, shots[-1].lands if shots else start)
