"""`run`."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import Captains, Json, Range, Rules, ScenarioName, Seed, not_yaml, print_json, scenario_from
from game.cli.outputs import checked_outputs, writing
from game.host.history import History
from game.host.host import Host
from game.host.match import choose_seed, unattended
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
    with checked_outputs({"--record": record}):
        history = Host(scenario, choose_seed(scenario, seed)).play_on().history
        keep_record(history, record)
        print_battle(history, json)


def keep_record(history: History, path: Path | None) -> None:
    if path:
        from game.records.record import record_source

        with writing(path) as file:
            file.write(record_source(history, path))


def print_battle(history: History, json: bool, **more: object) -> None:
    """`more` is added to the JSON."""
    battle = history.scenario, history.seed, history.opening, history.turns(detail_for(history.scenario))
    if json:
        print_json(as_json(*battle) | more)
    else:
        for line in report(*battle):
            print(line)
