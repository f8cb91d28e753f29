"""Many whole runs by a bot."""

import json
import math
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

from game.campaign.bots import BOTS, played
from game.campaign.content.campaign import Campaign
from game.campaign.content.sectors import DifficultyName
from game.campaign.deeds import tallies
from game.campaign.loading import campaign_from_json
from game.campaign.run import Run
from game.campaign.setting_out import given, set_out
from game.campaign.stages import Ended, Ending
from game.lab.batch import BATCHES
from game.lab.workers import shared_out

_MOST_AT_ONCE = 10


class Plan(NamedTuple):
    bot: str = "steady"
    difficulty: DifficultyName = "veteran"
    flagship: str = ""
    """With none, the seed picks: each in turn."""
    gifts: tuple[str, ...] = ()
    """Modules and traits."""


class Result(NamedTuple):
    """The fields of a run in `campaign simulate --json`."""

    seed: int
    flagship: str
    won: bool
    ending: Ending
    sector: int
    """The last reached, from 1."""
    last_battle: str
    """Its kind."""
    battles: int
    turns: int
    scars: int
    deaths: int
    events: tuple[str, ...]
    modules: tuple[str, ...]
    """Those fitted at the end."""


def first_state(campaign: Campaign, plan: Plan, seed: int) -> Run:
    """A bot has done every deed."""
    flagships = list(campaign.book.flagships)
    flagship = plan.flagship or flagships[seed % len(flagships)]
    run = set_out(campaign, flagship, plan.difficulty, seed, campaign.book.deeds)
    for key in plan.gifts:
        run = given(run, key)
    return run


def result_of(run: Run) -> Result:
    assert isinstance(run.stage, Ended)
    counts, ending = tallies(run), run.stage.ending
    return Result(
        run.seed,
        run.flagship.kind,
        ending == "won",
        ending,
        counts["sector"],
        run.battles[-1].fight.kind,
        len(run.battles),
        sum(each.turns for each in run.battles),
        counts["scars"],
        counts["deaths"],
        run.seen,
        run.modules,
    )


def _results(name: str, source: bytes, plan: Plan, seeds: range) -> list[Result]:
    campaign = campaign_from_json(name, source)
    return [result_of(played(BOTS[plan.bot], first_state(campaign, plan, seed))) for seed in seeds]


def simulate_runs(
    campaign: Campaign,
    plan: Plan,
    seeds: range,
    jobs: int | None = None,
    progress: Callable[[float], object] = lambda _: None,
) -> list[Result]:
    """A result for each seed, the same for any number of `jobs`."""
    size, source = min(_MOST_AT_ONCE, math.ceil(len(seeds) / BATCHES)), json.dumps(campaign.source).encode()
    pieces = [(campaign.name, source, plan, seeds[first : first + size]) for first in range(0, len(seeds), size)]
    results: list[Result] = []
    with closing(shared_out(_results, pieces, jobs)) as coming:
        for some in coming:
            results += some
            progress(len(results) / len(seeds))
    return results


def losses(results: list[Result]) -> Counter[tuple[int, str]]:
    """How many runs were lost in each sector, by the kind of their last battle."""
    return Counter((each.sector, each.last_battle) for each in results if not each.won)
