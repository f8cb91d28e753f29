"""`simulate`."""

from typing import Annotated, Any

import typer

from game import limits
from game.cli.options import Captains, Json, Range, Rules, ScenarioName, Seed, print_json, scenario_from, unattended
from game.match import choose_seed
from game.odds import batch
from game.report.phrases import cap_notes
from game.rules.scenario import Scenario
from game.rules.terms import ACTIONS
from game.text import counted

Battles = Annotated[int, typer.Option("-n", "--battles", min=1, max=limits.BATTLES, metavar="N", help="How many.")]
Jobs = Annotated[int, typer.Option(min=1, max=256, metavar="J", help="The most processes to use; at present, one.")]


def simulate(
    name: ScenarioName,
    battles: Battles = 1000,
    seed: Seed = None,
    jobs: Jobs = 1,
    rules: Rules = None,
    band: Range = None,
    captains: Captains = None,
    json: Json = False,
) -> None:
    """Fight many battles and add them up. Battle k is `run --seed S+k`."""
    from game.cli.terminal import progress_bar

    scenario = unattended(scenario_from(name, rules, band, captains))
    first = choose_seed(scenario, seed)
    with progress_bar("Fighting") as progress:
        tally = batch.simulate(scenario, range(first, first + battles), progress)
    if json:
        print_json({"seed": first, **_summary(tally), "notes": cap_notes(scenario)})
    else:
        _print(scenario, first, tally)


def _summary(tally: batch.Tally) -> dict[str, Any]:
    return {
        "battles": tally.battles,
        "wins": tally.wins,
        "draws": tally.draws,
        "mean_turns": tally.turns / tally.battles,
        "mean_knockouts": tally.knockouts / tally.battles,
        "mean_destroyed": tally.destroyed / tally.battles,
        "mean_broken": tally.broken / tally.battles,
        "actions": [{action: counts[action] for action in ACTIONS} for counts in tally.actions],
    }


def _print(scenario: Scenario, seed: int, tally: batch.Tally) -> None:
    from game.cli.terminal import print_table

    print(f"{scenario.title}: {counted(tally.battles, 'battle')} under {scenario.rules.name}, from seed {seed}.")
    for note in cap_notes(scenario):
        print(note)
    actions = ACTIONS if scenario.rules.crews else ()
    rows = [
        [side.name, side.captain, f"{tally.wins[number]:,}", f"{tally.score(number):.1%}"]
        + [f"{tally.actions[number][action] / tally.actions[number].total():.0%}" for action in actions]
        for number, side in enumerate(scenario.sides)
    ]
    print_table(["side", "captain", "wins", "score", *(action.title() for action in actions)], rows)
    means = _summary(tally)
    print(f"{counted(tally.draws, 'draw')}, each counting half in the score.")
    print(
        f"A battle averages {means['mean_turns']:.1f} turns, {means['mean_knockouts']:.1f} knockouts, "
        f"{means['mean_destroyed']:.1f} destroyed and {means['mean_broken']:.1f} broken."
    )
