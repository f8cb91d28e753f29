"""A run as plain data, and back again. The names of its fields and stages are part of the file format."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cache
from typing import Any, get_args

from pydantic import TypeAdapter

from game.campaign.content.campaign import Campaign
from game.campaign.content.sectors import DifficultyName
from game.campaign.run import Officer, Run
from game.campaign.stages import Ended, Ending, Stage
from game.storage.formats import Data

_STAGES: dict[str, type] = {stage.__name__: stage for stage in get_args(Stage)}
_PLAIN = {each.name: each.type for each in fields(Run) if each.name not in ("campaign", "stage")}


@dataclass(frozen=True)
class Summary:
    """As much of a run as a list of them shows."""

    campaign: str
    title: str
    """The campaign's."""
    ship: str
    flagship: str
    """Its key."""
    difficulty: DifficultyName
    seed: int
    sector: int
    """From 0."""
    sector_name: str
    jumps: int
    battles: int
    ending: Ending | None
    deeds: tuple[str, ...]
    """Those that it was the first to do."""
    roster: tuple[Officer, ...]


adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def plain(value: Any) -> Any:
    return adapter(type(value)).dump_python(value, mode="json")


def summary_of(run: Run, deeds: tuple[str, ...]) -> Summary:
    return Summary(
        run.campaign.name,
        run.book.title,
        run.flagship.name,
        run.flagship.kind,
        run.difficulty,
        run.seed,
        run.sector,
        run.region.name,
        run.jumps,
        len(run.battles),
        run.stage.ending if isinstance(run.stage, Ended) else None,
        deeds,
        run.roster,
    )


def run_data(run: Run) -> Data:
    data = {name: adapter(shape).dump_python(getattr(run, name), mode="json") for name, shape in _PLAIN.items()}
    return data | {"stage": {type(run.stage).__name__: plain(run.stage)}}


def run_from(data: Data, campaign: Campaign) -> Run:
    """Raises `ValueError` unless it has a run's shape."""
    try:
        ((kind, stage),) = data["stage"].items()
        values = {name: adapter(_PLAIN[name]).validate_python(data[name]) for name in data if name != "stage"}
        return Run(campaign, stage=adapter(_STAGES[kind]).validate_python(stage), **values)
    except (AttributeError, KeyError, TypeError):
        raise ValueError from None
