import ast
import sys
from pathlib import Path

import pytest

GAME = Path(__file__).parent.parent / "game"


def imports():
    for path in GAME.rglob("*.py"):
        package = path.relative_to(GAME).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((package, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((package, f"{node.module}.{alias.name}") for alias in node.names)


IMPORTS = set(imports())


def used_by(package):
    names = [name.split(".") for user, name in IMPORTS if user == package]
    return {parts[1] if parts[0] == "game" else parts[0] for parts in names if parts[0] not in sys.stdlib_module_names}


@pytest.mark.parametrize(
    ("library", "home"),
    [("pygame", "ui"), ("pymunk", "motion"), ("yaml", "content"), ("pydantic", "content"), ("typer", "cli")],
)
def test_each_library_has_one_importer(library, home):
    assert {user for user, name in IMPORTS if name.split(".")[0] == library} == {home}


def test_the_rules_use_only_the_standard_library():
    assert used_by("rules") == {"rules", "limits"}


def test_flight_only_reads_the_rules():
    assert used_by("motion") == {"motion", "rules", "numpy", "pymunk"}


def test_no_captain_can_name_the_battle_or_its_dice():
    names = {name.rsplit(".", 1)[-1] for user, name in IMPORTS if user == "captains"}
    assert "View" in names
    assert not names & {"Battle", "Dice", "Match", "Chronicle"}


def test_only_the_command_line_opens_the_window():
    assert {user for user, name in IMPORTS if name.startswith("game.ui")} == {"ui", "cli"}
