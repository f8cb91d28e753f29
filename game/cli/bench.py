"""`bench`."""

import sys
from typing import Annotated, Any

import typer

from game.bench.registry import BENCHMARKS
from game.cli.options import Json, print_json

Names = Annotated[list[str] | None, typer.Argument(metavar="[NAME]...", help=f"Of {', '.join(BENCHMARKS)}.")]
Strict = Annotated[bool, typer.Option("--strict", help="Exit 1 if a target is missed.")]


def bench(names: Names = None, strict: Strict = False, json: Json = False) -> None:
    """Run the benchmarks, each beside its baseline. Times are milliseconds, and a lower ratio is better."""
    from game.cli.terminal import progress_bar
    from game.content.fields import chosen

    wanted = [chosen("NAME", name, BENCHMARKS) for name in names or BENCHMARKS]
    results = []
    with progress_bar("Measuring", live=False) as progress:
        for done, name in enumerate(wanted, 1):
            if times := BENCHMARKS[name].measure():
                results.append(_result(name, *times))
            else:
                print(f"{name} is left out: its baseline needs `pip install icepool==2.1.3`.", file=sys.stderr)
            progress(done / len(wanted))
    if json:
        print_json(results)
    else:
        _print(results)
    missed = [each for each in results if not each["met"]]
    if strict and missed:
        for each in missed:
            print(
                "{name} missed its target: its ratio is {ratio:,.3f}, over {target:g}.".format(**each), file=sys.stderr
            )
        raise typer.Exit(1)


def _result(name: str, value: float, baseline: float) -> dict[str, Any]:
    ratio, target = value / baseline, BENCHMARKS[name].target
    milliseconds = {"value": 1000 * value, "baseline": 1000 * baseline}
    return {"name": name, **milliseconds, "ratio": ratio, "target": target, "met": ratio <= target}


def _print(results: list[dict[str, Any]]) -> None:
    from game.cli.terminal import print_table

    def row(result: dict[str, Any]) -> list[str]:
        figures = [f"{result[key]:,.3f}" for key in ("value", "baseline", "ratio")]
        return [result["name"], *figures, f"{result['target']:g}", "yes" if result["met"] else "no"]

    print_table(["benchmark", "ms", "baseline ms", "ratio", "target", "met"], map(row, results))
