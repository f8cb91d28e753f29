"""`run`."""

from pathlib import Path
from typing import Annotated

import typer

from game.chronicle import Chronicle
from game.cli.options import Captains, Json, Range, Rules, ScenarioName, Seed, not_yaml, print_json, scenario_from
from game.match import choose_seed, unattended
from game.report.battle_report import as_json, detail_for, report

RecordFile = Annotated[
    Path | None, typer.Option("--record", metavar="FILE", callback=not_yaml, help="Keep the battle in this file.")
]


def run(
    name: ScenarioName,
    seed: Seed = None,
    record: RecordFile = None,
    rules: Rules = None,
    band: Range = None,
    captains: Captains = None,
    json: Json = False,
) -> None:
    """Fight one battle with no window, and report it."""
    scenario = unattended(scenario_from(name, rules, band, captains))
    chronicle = Chronicle(scenario, choose_seed(scenario, seed)).play_out()
    if record:
        from game.records.record import write_record

        write_record(chronicle, record)
    print_battle(chronicle, json)


def print_battle(chronicle: Chronicle, json: bool, **more: object) -> None:
    """`more` is added to the JSON."""
    turns = (chronicle.turn(number + 1, detail_for(chronicle.scenario)) for number in range(len(chronicle.entries)))
    battle = chronicle.scenario, chronicle.seed, chronicle.opening, turns
    if json:
        print_json(as_json(*battle) | more)
    else:
        for line in report(*battle):
            print(line)
