"""`simulate`."""

from game.cli.options import (
    Battles,
    Captains,
    Jobs,
    Json,
    Range,
    Rules,
    ScenarioName,
    Seed,
    print_json,
    scenario_from,
)
from game.host.match import choose_seed, unattended
from game.lab import batch
from game.report.phrases import cap_notes
from game.rules.actions import ACTIONS
from game.rules.scenario import Scenario
from game.text import counted


def simulate(
    name: ScenarioName,
    battles: Battles = 1000,
    seed: Seed = None,
    jobs: Jobs = None,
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
        (tally,) = batch.simulate_each([batch.Run(scenario, range(first, first + battles))], jobs, progress)
    if json:
        print_json({"seed": first, **tally.summary(), "notes": cap_notes(scenario)})
    else:
        _print(scenario, first, tally)


def _print(scenario: Scenario, seed: int, tally: batch.Tally) -> None:
    from game.cli.terminal import print_table, scored

    print(f"{scenario.title}: {counted(tally.battles, 'battle')} under {scenario.rules.name}, from seed {seed}.")
    for note in cap_notes(scenario):
        print(note)
    actions = ACTIONS if scenario.rules.crews else ()
    rows = [
        [side.name, side.captain, f"{tally.wins[number]:,}", *scored(tally, number)]
        + [f"{tally.actions[number][action] / tally.actions[number].total():.0%}" for action in actions]
        for number, side in enumerate(scenario.sides)
    ]
    print_table(["side", "captain", "wins", "score", "95%", *(action.title() for action in actions)], rows, wrap=False)
    means = tally.summary()
    print(f"{counted(tally.draws, 'draw')}, each counting half in the score.")
    print(
        f"A battle averages {means['mean_turns']:.1f} turns, {means['mean_knockouts']:.1f} knockouts, "
        f"{means['mean_destroyed']:.1f} destroyed and {means['mean_broken']:.1f} broken."
    )
