"""`bench`."""

import sys
from typing import Annotated

import typer

from game.bench import BENCHMARKS
from game.cli.options import Json, print_json

Names = Annotated[list[str] | None, typer.Argument(metavar="[NAME]...", help=f"Of {', '.join(BENCHMARKS)}.")]


def bench(names: Names = None, json: Json = False) -> None:
    """Run the benchmarks, each beside its baseline. Times are milliseconds, and a lower ratio is better."""
    from game.cli.terminal import print_table, progress_bar
    from game.content.fields import chosen

    wanted, results = [chosen("NAME", name, tuple(BENCHMARKS)) for name in names or BENCHMARKS], []
    with progress_bar("Measuring", live=False) as progress:
        for name in wanted:
            if (times := BENCHMARKS[name].measure()) is None:
                print(f"{name} is left out: its baseline needs `pip install icepool==2.1.3`.", file=sys.stderr)
                continue
            value, baseline = (1000 * seconds for seconds in times)
            results.append(
                {
                    "name": name,
                    "value": value,
                    "baseline": baseline,
                    "ratio": value / baseline,
                    "target": BENCHMARKS[name].target,
                }
            )
            progress(len(results) / len(wanted))
    if json:
        print_json(results)
    else:
        rows = (
            [each["name"], *(f"{each[key]:,.3f}" for key in ("value", "baseline", "ratio")), f"{each['target']:g}"]
            for each in results
        )
        print_table(["benchmark", "ms", "baseline ms", "ratio", "target"], rows)
