"""What `import-linter`, which holds the layers, cannot see."""

import ast
import sys
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

GAME = Path(__file__).parent.parent / "game"
SOURCES = [path.relative_to(GAME).as_posix() for path in GAME.rglob("*.py")]
DRAWINGS = (
    "ui/art/",
    "ui/effects/",
    "ui/sound/",
    "ui/stage/map/",
    "ui/stage/open_order.py",
    "ui/kit/pixels.py",
    "ui/kit/canvas.py",
)
"""Pictures and sounds, whose numbers are not layout."""
NOT_PIXELS = (180, 360)


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("game", include_external_packages=True, cache_dir=None)


@pytest.fixture(scope="module")
def nodes():
    """Gives each node of a kind, with its file's name, in the files whose names begin so."""
    walked = cache(lambda name: list(ast.walk(ast.parse((GAME / name).read_text(encoding="utf-8")))))
    return lambda prefix, kind: [
        (name, node) for name in SOURCES if name.startswith(prefix) for node in walked(name) if isinstance(node, kind)
    ]


def test_no_files_import_one_another_in_a_circle(graph):
    """Imports inside functions, and those for type checking, count."""
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > len(SOURCES) / 2


def test_no_module_is_imported_by_a_name_that_the_linter_cannot_read(nodes):
    assert [name for name, node in nodes("", ast.Name) if node.id in ("import_module", "__import__")] == []


def test_the_rules_use_only_the_standard_library(graph):
    """They share the limits, and what counts as plain text, with the readers of files. Those two use no more."""
    shared = {"game.limits", "game.text"}
    used = {
        each
        for module in graph.find_descendants("game.rules") | shared
        for each in graph.find_modules_directly_imported_by(module)
    }
    assert {each for each in used if not each.startswith("game.rules")} - sys.stdlib_module_names == shared


def test_no_captain_can_name_the_battle_or_its_dice(nodes):
    names = {node.name for _, node in nodes("captains/", ast.alias)}
    assert "View" in names
    assert not names & {"Battle", "Dice", "Match", "History", "Host"}


def test_a_conditional_expression_is_never_a_statement(nodes):
    assert [f"{name}:{node.lineno}" for name, node in nodes("", ast.Expr) if isinstance(node.value, ast.IfExp)] == []


@pytest.mark.parametrize(
    "folder",
    sorted({name.rpartition("/")[0] for name in SOURCES if name.startswith("ui/") and not name.startswith(DRAWINGS)}),
)
def test_screens_hold_no_inline_pixel_numbers(nodes, folder):
    """Within a function, a number above 4 comes from the kit's metrics or has a name."""
    found = {
        f"{name}:{node.lineno}"
        for name, function in nodes(folder, ast.FunctionDef | ast.Lambda)
        if name.rpartition("/")[0] == folder and not name.startswith(DRAWINGS)
        for node in ast.walk(function)
        if isinstance(node, ast.Constant)
        and type(node.value) in (int, float)
        and node.value > 4
        and node.value not in NOT_PIXELS
    }
    assert sorted(found) == []
