"""`bench`."""

from typing import Annotated

import typer

from game.bench import BENCHMARKS
from game.cli.options import Json, chosen, print_json

Names = Annotated[list[str] | None, typer.Argument(metavar="[NAME]...", help=f"Of {', '.join(BENCHMARKS)}.")]


def bench(names: Names = None, json: Json = False) -> None:
    """Run the benchmarks, each beside its baseline. Times are milliseconds, and a lower ratio is better."""
    from game.cli.terminal import print_table, progress_bar

    wanted, results = [chosen("NAME", name, tuple(BENCHMARKS)) for name in names or BENCHMARKS], []
    with progress_bar("Measuring", live=False) as progress:
        for name in wanted:
            value, baseline = (1000 * seconds for seconds in BENCHMARKS[name].measure())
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
            [each["name"], *(f"{each[key]:.2f}" for key in ("value", "baseline", "ratio")), f"{each['target']:g}"]
            for each in results
        )
        print_table(["benchmark", "ms", "baseline ms", "ratio", "target"], rows)
