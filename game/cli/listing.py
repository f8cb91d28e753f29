"""`list`."""

from typing import get_args

from game.captains.names import CAPTAINS
from game.cli.options import Json, print_json
from game.content.stock import Kind, names, own_files
from game.report.phrases import fit


def list_content(json: Json = False) -> None:
    """List the stock content, and your own ships and scenarios."""
    kinds: dict[str, list[str]] = {kind: [*names(kind), *own_files(kind)] for kind in get_args(Kind)}
    if json:
        print_json({**kinds, "captains": list(CAPTAINS)})
        return
    from game.cli.terminal import print_table
    from game.content import loading
    from game.lessons.loading import lesson_outline
    from game.missions.mission import load_mission

    scenarios = {name: each.description for name, each in loading.stock_scenarios().items()}
    notes = {
        "scenarios": scenarios,
        "missions": {name: load_mission(name).scenario.title for name in names("missions")},
        "ships": {name: fit(design) for name, design in loading.stock_ships().items()},
        "rules": {name: loading.load_ruleset(name).description for name in names("rules")},
        "lessons": {name: lesson_outline(name)[1] for name in names("lessons")},
    }
    for kind, known in notes.items():
        print_table([kind, ""], [*known.items(), *((name, "your own") for name in kinds[kind] if name not in known)])
    print(f"Captains: {', '.join(CAPTAINS)}")
