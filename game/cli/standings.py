"""`standings`."""

from itertools import product

from game.cli.options import Battles, Jobs, Json, print_json
from game.odds.batch import Tally, simulate_each
from game.rules.scenario import Deployment, Scenario, Side
from game.rules.terms import BANDS

PAIRINGS = (
    ("cadet", "random"),
    ("veteran", "cadet"),
    ("admiral", "veteran"),
    ("admiral", "random"),
    ("admiral", "script"),
)


def standings(battles: Battles = 1000, jobs: Jobs = None, json: Json = False) -> None:
    """Score the captains against each other in mirror duels, spread over every stock ship and opening range."""
    from game.cli.terminal import print_table, progress_bar, scored
    from game.content.loading import stock_ships
    from game.content.rulesets import stock_ruleset

    duels, runs = list(product(BANDS, stock_ships().values())), []
    for pairing, (place, (band, ship)) in product(PAIRINGS, enumerate(duels)):
        first, second = (Side(captain, captain, (Deployment(ship),)) for captain in pairing)
        runs.append(
            (Scenario("Mirror", stock_ruleset("standard"), (first, second), band), range(place, battles, len(duels)))
        )
    with progress_bar("Fighting") as progress:
        tallies = simulate_each(runs, jobs, progress)
    totals = {pairing: Tally() for pairing in PAIRINGS}
    for place, tally in enumerate(tallies):
        totals[PAIRINGS[place // len(duels)]].merge(tally)
    if json:
        rows = [
            {"captains": pairing, "battles": each.battles, "score": each.score(0), "interval": each.interval(0)}
            for pairing, each in totals.items()
        ]
        print_json(rows)
    else:
        print_table(
            ["captain", "against", "score", "95%"], ([*pairing, *scored(each, 0)] for pairing, each in totals.items())
        )
