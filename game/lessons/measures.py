"""What a lesson can measure in a scenario: exactly where the odds allow, and otherwise by playing it many times."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from statistics import fmean
from threading import Lock
from typing import Literal, NamedTuple

from game.captains.names import THINKERS
from game.dials.setting import SIDES, parts_of
from game.host.match import Match
from game.lab.batch import Tally
from game.lessons.position import Position
from game.odds import exact
from game.odds.exact import Chances
from game.report.summary import losses, totals_of
from game.rules.battle import Board, Unit
from game.rules.design import space
from game.rules.gunnery import mean_damage
from game.rules.moves import successes_for_most, successes_needed
from game.rules.opening import open_battle
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from game.rules.terms import Band, other_side

Form = Literal["number", "signed", "chance", "ratio", "name"]
MOST_TRIALS, FEWEST_TRIALS, UNIT_TURNS = 1000, 8, 24_000


class Trial(NamedTuple):
    board: Board
    dealt: list[int]
    wasted: list[int]


class _Series:
    """A scenario's trials so far. Threads that want the same series share the playing of it."""

    def __init__(self, scenario: Scenario) -> None:
        self.trials: list[Trial] = []
        self._scenario, self._opening, self._spent, self._playing = scenario, open_battle(scenario), 0, Lock()

    def play_another(self) -> bool:
        """Says whether one was still needed."""
        scenario, trials = self._scenario, self.trials
        with self._playing:
            if len(trials) >= FEWEST_TRIALS and (len(trials) >= MOST_TRIALS or self._spent >= UNIT_TURNS):
                return False
            slow = any(side.captain in THINKERS[2:] for side in scenario.sides)
            match, dealt, wasted = Match(scenario, len(trials), self._opening), [0, 0], [0, 0]
            for turn in match.play("totals"):
                for side, totals in enumerate(totals_of(turn)):
                    dealt[side], wasted[side] = dealt[side] + totals.dealt, wasted[side] + totals.wasted
                self._spent += (scenario.units + 2) * (20 if slow else 1)
            trials.append(Trial(match.battle.board, dealt, wasted))
            return True


class Case(Position):
    """A scenario at one setting of its dials, and the trials of it."""

    def __init__(self, scenario: Scenario, turns: int | None, give_way: Callable[[], None] = lambda: None) -> None:
        """`give_way` is called between trials, and may wait for more urgent work."""
        super().__init__(scenario)
        self.turns, self._give_way = turns, give_way
        self._series: dict[int | None, _Series] = {}

    def _trials(self, turns: int | None) -> list[Trial]:
        if turns not in self._series:
            self._series.setdefault(turns, _Series(replace(self.scenario, turn_limit=turns)))
        while self._series[turns].play_another():
            self._give_way()
        return self._series[turns].trials

    @property
    def battles(self) -> list[Trial]:
        return self._trials(self.scenario.turn_limit)

    @property
    def spells(self) -> list[Trial]:
        """The step's turns, many times over."""
        return self._trials(self.turns or self.scenario.turn_limit)

    def averaged(self, side: int, measure: Callable[[Unit], float]) -> float:
        """Over the side's units at the end of the step's turns."""
        squadrons = (each for trial in self.spells for each in trial.board.squadrons if each.side == side)
        return fmean(measure(unit) for each in squadrons for unit in each.units + each.lost)


def _score(case: Case, side: int) -> float:
    tally = Tally()
    for trial in case.battles:
        tally.add(trial.board)
    return tally.score(side)


def _ends_at(band: Band) -> Callable[[Case, int], float]:
    return lambda case, _: fmean(each.board.band(*case.own) == band for each in case.spells)


def _blocked(case: Case, side: int) -> float:
    rolled = sum(shot.attack for shot in case.volley(side)) / 2
    return 1 - mean_damage(case.volley(side)) / rolled if rolled else 0


def _stops(case: Case, side: int) -> float:
    """Of its target's shots, whoever they are aimed at."""
    return max((each.defence for each in case.board.stats[case.target(side)].volley(case.stats(side))), default=0)


def _wasted(case: Case, side: int) -> float:
    wasted, dealt = (sum(getattr(each, name)[side] for each in case.spells) for name in ("wasted", "dealt"))
    return float(wasted / (wasted + dealt or 1))


def _reach(case: Case, side: int) -> float:
    """With no limit, a move gets all the way."""
    rings, flight = case.rings(side), case.flight(side)
    reaches = [0, *(flight if each.reach is None else each.reach for each in rings)]
    return sum(ring.chance * (far - near) for ring, (near, far) in zip(rings, pairwise(reaches), strict=True))


def _needed(case: Case, side: int) -> float:
    """Beyond any reach, it is those for the longest move."""
    return successes_needed(case.rules, case.station(side), case.goal(side)) or successes_for_most(case.rules)


class Measure(NamedTuple):
    form: Form
    take: Callable[[Case, int], float]


def _shared(rules: Ruleset) -> dict[str, Measure]:
    return {
        "orders": Measure("number", lambda case, _: case.board.script_length(case.own[0], case.target(0))),
        **{
            f"ends_{name.replace(' ', '_')}": Measure("chance", _ends_at(band))
            for band, rule in rules.bands.items()
            for name in (band, *rule.was)
        },
    }


OF_THE_MAP: dict[str, Measure] = {
    "named_dice": Measure("signed", Case.named_dice),
    "side_damage": Measure(
        "number", lambda case, side: case.exchange.dealt(each.id for each in case.board.remaining(side))
    ),
    "taken": Measure("number", lambda case, side: case.exchange.taken(case.own[side])),
    "damage_edge": Measure("signed", Case.edge),
    "script_damage": Measure(
        "number", lambda case, side: sum(each.dealt([case.own[side]]) for each in case.script_turns(side))
    ),
    "flight": Measure("number", Case.flight),
    "reach": Measure("number", _reach),
    "needed": Measure("number", _needed),
    "arrives": Measure("chance", Case.arrives),
    "closing_turns": Measure("number", lambda case, side: case.approach(side).turns),
    "closing_damage": Measure("number", lambda case, side: case.approach(side).damage),
    "edge_there": Measure("signed", lambda case, side: case.there(side).edge(side)),
}
OF_A_SIDE: dict[str, Measure] = {
    "range_dice": Measure("signed", Case.range_dice),
    "range_edge": Measure("signed", lambda case, side: case.range_dice(side) - case.range_dice(other_side(side))),
    "pool": Measure("number", Case.pool),
    "successes": Measure("number", lambda case, side: exact.mean(case.successes(side))),
    "no_successes": Measure("chance", lambda case, side: case.successes(side)[0]),
    "any_success": Measure("chance", lambda case, side: 1 - case.successes(side)[0]),
    "beyond_pool": Measure("chance", lambda case, side: case.successes(side)[max(1, case.pool(side)) + 1 :].sum()),
    "left": Measure("number", lambda case, side: exact.mean(case.left(side))),
    "full_disposition": Measure("number", lambda case, side: case.stats(side).full_disposition),
    "size_factor": Measure(
        "number", lambda case, side: case.rules.size_factor(case.stats(side).design.size or case.rules.smallest_hull)
    ),
    "space": Measure("number", lambda case, side: float(space(case.rules, case.stats(side).design))),
    "cost": Measure("number", lambda case, side: float(case.scenario.sides[side].credits_used(case.rules))),
    "shots": Measure("number", lambda case, side: len(case.volley(side))),
    "shot": Measure("number", lambda case, side: fmean([each.attack for each in case.volley(side)] or [0])),
    "stops": Measure("number", _stops),
    "damage": Measure("number", lambda case, side: mean_damage(case.volley(side))),
    "attack_damage": Measure("number", lambda case, side: mean_damage(case.volley(side)) * exact.mean(case.left(side))),
    "no_damage": Measure("chance", lambda case, side: case.damage(side)[0]),
    "blocked": Measure("chance", _blocked),
    "score": Measure("chance", _score),
    "dealt": Measure("number", lambda case, side: fmean(each.dealt[side] for each in case.spells)),
    "wasted": Measure("chance", _wasted),
    "kills": Measure(
        "number", lambda case, side: fmean(losses(each.board, other_side(side)).destroyed for each in case.spells)
    ),
    "knockouts": Measure("chance", lambda case, side: case.averaged(side, lambda unit: unit.knockouts > 0)),
    "harmed": Measure("chance", lambda case, side: case.averaged(side, lambda unit: bool(unit.knockouts or unit.fate))),
    "extra_dice": Measure("number", lambda case, side: case.averaged(side, lambda unit: unit.bank + unit.bonus)),
    "late_range_dice": Measure(
        "signed", lambda case, side: fmean(case.range_dice(side, each.board) for each in case.spells)
    ),
    **OF_THE_MAP,
}
DISTRIBUTIONS: dict[str, Callable[[Case, int], Chances]] = {
    "successes": Case.successes,
    "left": Case.left,
    "damage": Case.damage,
    "attack_damage": Case.attack_damage,
}
"""The measures that are means of a known distribution, and so may be followed by `at least K`."""
_SAMPLED = ("score", "dealt", "wasted", "kills", "knockouts", "harmed", "extra_dice", "late_range_dice")
_AT_LEAST = re.compile(rf"({'|'.join(DISTRIBUTIONS)})_at_least_([0-9]{{1,6}})")


def _at_least(key: str) -> Measure | None:
    if not (parts := _AT_LEAST.fullmatch(key)):
        return None
    chances, least = DISTRIBUTIONS[parts[1]], int(parts[2])
    return Measure("chance", lambda case, side: min(1, chances(case, side)[least:].sum()))


def is_sampled(name: str) -> bool:
    """Whether the measure comes from playing many trials, which takes up to seconds."""
    key = parts_of(name)[2]
    return key in _SAMPLED or key.startswith("ends_")


def measure_names(rules: Ruleset) -> list[str]:
    return [*_shared(rules), *(f"{side}.{name}" for side in SIDES for name in OF_A_SIDE)]


def measure_named(rules: Ruleset, name: str) -> tuple[Measure, int] | None:
    """The measure and whose it is, or `None` if the name is no measure's."""
    side, place, key = parts_of(name)
    measure = _shared(rules).get(key) if side is None else OF_A_SIDE.get(key) or _at_least(key)
    return (measure, side or 0) if measure and place is None else None
