"""Rangeband from Python. What `__all__` names is public, as `docs/api.md` describes it; the rest is private."""

from collections.abc import Callable, Sequence
from os import PathLike, fspath
from typing import Any

from game import limits
from game.captains.custom import CustomCaptain, Situation
from game.captains.names import CAPTAINS
from game.catalogue.overriding import load_overridden
from game.content.fields import chosen, counted_in
from game.content.loading import load_ruleset
from game.errors import UserError
from game.host.host import Host
from game.host.match import StandIns, choose_seed, unattended
from game.lab import batch
from game.lab.volleys import volley_between
from game.odds import exact
from game.report.battle_report import as_json, detail_for
from game.report.phrases import cap_notes
from game.rules.legality import IllegalScriptError
from game.rules.orders import Order, Script
from game.rules.scenario import Scenario

__all__ = [
    "IllegalScriptError",
    "Order",
    "Scenario",
    "Script",
    "Situation",
    "UserError",
    "load",
    "pool_odds",
    "run",
    "simulate",
    "volley_odds",
]

_Name = str | PathLike[str]
_Captains = Sequence[str | Callable[[Situation], Script] | None]


def load(scenario: _Name, *, rules: _Name | None = None, range: str | None = None) -> Scenario:
    """A scenario, by stock name or path."""
    return load_overridden(fspath(scenario), None if rules is None else fspath(rules), range, "range")


def run(scenario: Scenario, *, seed: int | None = None, captains: _Captains = (None, None)) -> dict[str, Any]:
    """One battle, with the fields of `run --json`."""
    scenario, stand_ins = _commanded(scenario, captains)
    history = Host(unattended(scenario), _seed(scenario, seed), stand_ins=stand_ins).play_on().history
    return as_json(scenario, history.seed, history.opening, history.turns(detail_for(scenario)))


def simulate(
    scenario: Scenario,
    battles: int = 1000,
    *,
    seed: int | None = None,
    captains: _Captains = (None, None),
    jobs: int | None = None,
) -> dict[str, Any]:
    """Many battles, with the fields of `simulate --json`. With no `jobs`, every core works."""
    (scenario, stand_ins), first = _commanded(scenario, captains), _seed(scenario, seed)
    seeds = range(first, first + _count("battles", battles, 1, limits.BATTLES))
    jobs = None if jobs is None else _count("jobs", jobs, 1, limits.JOBS)
    (tally,) = batch.simulate_each([batch.Run(scenario, seeds, stand_ins)], jobs)
    return {"seed": first, **tally.summary(), "notes": cap_notes(scenario)}


def pool_odds(dice: int, *, rules: _Name = "standard") -> dict[str, Any]:
    """The exact successes of a pool, with the fields of `odds --dice N --json`."""
    return exact.summary(exact.pool(load_ruleset(fspath(rules)), _count("dice", dice, -limits.POOL, limits.POOL)))


def volley_odds(
    attacker: _Name,
    victim: _Name,
    *,
    rules: _Name = "standard",
    range: str | None = None,
    through: str | Sequence[str] = (),
    flank: bool = False,
) -> dict[str, Any]:
    """The exact damage of one ship's volley on another, with the fields of `odds SHIP SHIP --json`."""
    kinds = [through] if isinstance(through, str) else through
    return volley_between(load_ruleset(fspath(rules)), fspath(attacker), fspath(victim), range, kinds, flank).summary()


def _count(name: str, number: float, least: int, most: int) -> int:
    """`1e4` is as good as `10_000`."""
    return counted_in(name, str(number).removesuffix(".0"), least, most)


def _seed(scenario: Scenario, seed: int | None) -> int:
    return _count("seed", choose_seed(scenario, seed), 0, limits.SEED)


def _commanded(scenario: Scenario, captains: _Captains) -> tuple[Scenario, StandIns]:
    if len(captains) != 2:
        raise UserError('captains must be a pair, such as ("cadet", my_function)')
    pairs = zip(captains, scenario.sides, strict=True)
    names = [chosen("a captain", each, CAPTAINS) if isinstance(each, str) else side.captain for each, side in pairs]
    first, second = (None if each is None or isinstance(each, str) else CustomCaptain(each) for each in captains)
    return scenario.captained_by(*names), (first, second)
