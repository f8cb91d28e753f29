"""What `campaign simulate` prints."""

from statistics import fmean
from typing import Any

from game.campaign.content.campaign import Campaign
from game.campaign.simulation import Plan, Result, losses
from game.cli.terminal import print_table
from game.lab.batch import interval
from game.text import counted, listed

_LOST_TO = {"battle": "a battle", "rival": "a rival", "pursuit": "the pursuit", "boss": "the boss"}


def _rate(results: list[Result]) -> dict[str, Any]:
    wins = sum(each.won for each in results)
    return {"wins": wins, "win_rate": wins / len(results), "interval": interval(wins / len(results), len(results))}


def summary(campaign: Campaign, plan: Plan, results: list[Result]) -> dict[str, Any]:
    asked = {"campaign": campaign.name, "seed": results[0].seed, "bot": plan.bot, "difficulty": plan.difficulty}
    return asked | {"given": plan.gifts, **_rate(results), "runs": [each._asdict() for each in results]}


def print_summary(campaign: Campaign, plan: Plan, results: list[Result]) -> None:
    book, gifts = campaign.book, f", given {listed(plan.gifts)}" if plan.gifts else ""
    runs = counted(len(results), "run")
    print(f"{book.title}: {runs} by {plan.bot} at {plan.difficulty}{gifts}, from seed {results[0].seed}.")
    groups = {key: own for key in book.flagships if (own := [each for each in results if each.flagship == key])}
    rows = [*groups.items(), *([("all", results)] if len(groups) > 1 else [])]
    print_table(["flagship", "runs", "wins", "rate", "95%"], (_wins(*each) for each in rows), wrap=False)
    lost = losses(results)
    rows_lost = (
        [sector.name, f"{sum(each.sector == number and not each.won for each in results) / len(results):.1%}"]
        + [f"{lost[number, kind]:,}" for kind in _LOST_TO]
        for number, sector in enumerate(book.sectors.values(), 1)
    )
    print_table(["lost in", "of all runs", *(f"to {each}" for each in _LOST_TO.values())], rows_lost, wrap=False)
    ends = {"won": [each for each in results if each.won], "lost": [each for each in results if not each.won]}
    means = (_means(end, own) for end, own in ends.items() if own)
    print_table(["on average", "battles", "turns a battle", "events", "scars", "deaths"], means, wrap=False)


def _wins(name: str, results: list[Result]) -> list[str]:
    rate = _rate(results)
    spread = "{:.1%}–{:.1%}".format(*rate["interval"])
    return [name, f"{len(results):,}", f"{rate['wins']:,}", f"{rate['win_rate']:.1%}", spread]


def _means(end: str, results: list[Result]) -> list[str]:
    battles = fmean(each.battles for each in results)
    return [
        f"a {end} run",
        f"{battles:.1f}",
        f"{fmean(each.turns for each in results) / battles:.1f}",
        f"{fmean(len(each.events) for each in results):.1f}",
        f"{fmean(each.scars for each in results):.2f}",
        f"{fmean(each.deaths for each in results):.2f}",
    ]
