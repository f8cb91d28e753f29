"""Adding up what a run's modules, refits, traits and scars do."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.campaign.content.things import Effects
from game.campaign.run import Officer, Run

FleetPerk = Literal["leadership", "bank", "lead", "sight", "salvage", "prices", "mending"]
OwnPerk = Literal["gambles", "recovery", "experience"]


class Source(NamedTuple):
    name: str
    effects: Effects


def fittings(run: Run) -> list[Source]:
    modules = [run.book.modules[key] for key in run.modules]
    refits = [run.book.refits[key] for key in run.refits]
    pairs = [
        Source(each.name, each.together) for each in modules if each.together and each.together.module in run.modules
    ]
    return [Source(each.name, each) for each in (*modules, *refits)] + pairs


def qualities(run: Run, officer: Officer) -> list[Source]:
    things = [*(run.book.traits[key] for key in officer.traits), *(run.book.scars[key] for key in officer.scars)]
    return [Source(each.name, each) for each in things]


def all_aboard(run: Run) -> list[Source]:
    return fittings(run) + [each for officer in run.officers for each in qualities(run, officer)]


def _total(sources: Iterable[Source], perk: str) -> int:
    return sum(getattr(each.effects, perk) for each in sources)


def fleet_perk(run: Run, perk: FleetPerk) -> int:
    return _total(all_aboard(run), perk)


def own_perk(run: Run, officer: Officer, perk: OwnPerk) -> int:
    return _total(fittings(run) + qualities(run, officer), perk)


def changed_by(amount: float, percent: int) -> int:
    return round(amount * max(0, 100 + percent) / 100)


def is_unlocked(run: Run, deed: str) -> bool:
    return not deed or deed in run.deeds
