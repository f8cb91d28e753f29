"""The commands that fill a table with battles: `sweep` and `ladder`."""

from contextlib import AbstractContextManager, closing
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.captains.names import DEFAULT_CAPTAIN, SCRIPT
from game.cli.options import (
    Battles,
    Captains,
    Jobs,
    Json,
    Range,
    Rules,
    ScenarioName,
    Seed,
    captains_from,
    not_yaml,
    print_json,
    scenario_from,
)
from game.cli.outputs import checked_outputs, writing
from game.errors import UserError
from game.host.match import choose_seed, fresh_seed, unattended
from game.text import counted

if TYPE_CHECKING:
    from game.lab.study import Study

Vary = Annotated[
    list[str],
    typer.Option(
        "--vary",
        metavar="DIAL=VALUES",
        help="Once or twice. Such as first.count=1..8, second.beam=60..140:20, first.technology.weapons=0,50, "
        "range=close,far or rules.sections=10..20:5.",
    ),
]
Refit = Annotated[
    bool, typer.Option("--refit", help="Spend what technology and prices save, and keep each fleet within its caps.")
]
Csv = Annotated[
    Path | None, typer.Option("--csv", metavar="FILE", callback=not_yaml, help="Also write the figures as CSV.")
]
Chart = Annotated[Path | None, typer.Option("--chart", metavar="FILE", help="Also draw them, as a .png.")]
Ships = Annotated[list[str] | None, typer.Argument(metavar="[SHIP]...", help="These designs, in place of the sizes.")]
Stock = Annotated[bool, typer.Option("--stock", help="Every stock ship, in place of the sizes.")]
WeaponKind = Annotated[str | None, typer.Option("--weapon", metavar="KIND", help="What the sizes carry; beam.")]
Share = Annotated[int | None, typer.Option(min=1, max=100, metavar="PERCENT", help="Of a hull, in that weapon; 60.")]


def sweep(
    name: ScenarioName,
    vary: Vary,
    refit: Refit = False,
    battles: Battles = 200,
    seed: Seed = None,
    jobs: Jobs = None,
    csv: Csv = None,
    chart: Chart = None,
    rules: Rules = None,
    band: Range = None,
    captains: Captains = None,
    json: Json = False,
) -> None:
    """Vary one or two numbers of a scenario or its ruleset, and score the first side at each."""
    from game.lab import sweep as lab
    from game.lab.study import ONE_ROW

    if len(vary) > 2:
        raise UserError(f"--vary can be given once or twice, not {len(vary)} times")
    scenario = unattended(scenario_from(name, rules, band, captains))
    columns, *rows = (lab.axis_from(scenario, each) for each in vary)
    study = lab.sweep(scenario, columns, rows[0] if rows else ONE_ROW, refit)
    first = choose_seed(scenario, seed)
    _carry_out(study, range(first, first + battles), jobs, csv, chart, json)


def ladder(
    ships: Ships = None,
    stock: Stock = False,
    weapon: WeaponKind = None,
    share: Share = None,
    battles: Battles = 200,
    seed: Seed = None,
    jobs: Jobs = None,
    csv: Csv = None,
    chart: Chart = None,
    rules: Rules = None,
    band: Range = None,
    captains: Captains = None,
    json: Json = False,
) -> None:
    """Every hull size against every other at equal cost, or every one of some ships."""
    from game.content.fields import chosen
    from game.content.loading import load_ruleset, load_ship, stock_ships
    from game.content.vocabulary import updated
    from game.lab import ladder as lab

    ruleset = load_ruleset(rules or "standard")
    bands = list(ruleset.bands)
    opening = chosen("--range", updated(ruleset, "bands", band or bands[len(bands) // 2]), bands)
    names = [*(ships or ()), *(stock_ships(ruleset) if stock else ())]
    if not names:
        kind = chosen("--weapon", updated(ruleset, "weapons", weapon or next(iter(ruleset.weapons))), ruleset.weapons)
        pair = captains_from(captains) or (SCRIPT, SCRIPT)
        study = lab.size_ladder(ruleset, opening, pair, kind, share or lab.USUAL_SHARE)
    elif weapon or share:
        raise UserError("--weapon and --share fit out the hull sizes; leave them out when ships are named")
    else:
        pair = captains_from(captains) or (DEFAULT_CAPTAIN, DEFAULT_CAPTAIN)
        study = lab.ladder(ruleset, opening, pair, [load_ship(each, ruleset) for each in names])
    first = fresh_seed() if seed is None else seed
    _carry_out(study, range(first, first + battles), jobs, csv, chart, json)


def _carry_out(
    study: "Study", seeds: range, jobs: int | None, csv: Path | None, chart: Path | None, json: bool
) -> None:
    from game.cli.terminal import progress_bar

    with study_outputs(csv, chart):
        with progress_bar("Fighting") as progress, closing(study.fight(seeds, jobs)) as fighting:
            for share in fighting:
                progress(share)
        write_study(study, csv, chart)
        if json:
            print_json(study.as_json())
        else:
            _print(study)


def study_outputs(csv: Path | None, chart: Path | None) -> AbstractContextManager[None]:
    if chart and (chart.suffix.lower() != ".png" or chart == csv):
        raise UserError(f"--chart must name a .png file of its own, not {chart}")
    return checked_outputs({"--csv": csv, "--chart": chart})


def write_study(study: "Study", csv: Path | None, chart: Path | None) -> None:
    """Both are made before either is written."""
    picture = BytesIO()
    if chart:
        from game.ui.lab.chart_file import write_chart

        write_chart(study, picture)
    for path, contents in ((csv, study.as_csv()), (chart, picture.getvalue())):
        if path:
            with writing(path) as file:
                file.write(contents)


def _print(study: "Study") -> None:
    from game.cli.terminal import print_table, scored

    rows, columns, seeds = study.rows, study.columns, study.seeds
    print(
        f"{study.title}: the score of {study.scorer}, over "
        f"{counted(len(seeds), 'battle')} a cell from seed {seeds.start}."
    )
    if not rows.name:
        lines = zip(columns.values, study.tallies.values(), strict=True)
        print_table(
            [columns.name, "score", "95%", "turns"],
            ([str(value), *scored(tally, 0), f"{tally.turns / tally.battles:.1f}"] for value, tally in lines),
        )
    else:
        figures = [
            [study.figure((row, column)) for column in range(len(columns.values))] for row in range(len(rows.values))
        ]
        print_table(
            ["" if study.round_robin else f"{rows.name} ↓ {columns.name} →", *map(str, columns.values)],
            (
                [str(name), *(f"{each[0]:.0%}" if each else "" for each in line)]
                for name, line in zip(rows.values, figures, strict=True)
            ),
            wrap=False,
        )
        widest = max(max(each[2] - each[0], each[0] - each[1]) for line in figures for each in line if each)
        print(f"Every 95% interval lies within {100 * widest:.0f} points of its figure; --csv and --json give each.")
    print(*study.notes, "A draw counts half.")
