"""`best-fleets`."""

from typing import TYPE_CHECKING, Annotated

import typer

from game import limits
from game.cli.options import Jobs, Json, Rules, Seed, print_json
from game.cli.studies import Chart, Csv, study_outputs, write_study
from game.host.match import fresh_seed
from game.text import counted, percent

if TYPE_CHECKING:
    from game.lab.finals import Finals

EVERY_BAND = "all"
Credits = Annotated[int, typer.Option(min=1, max=limits.SEARCH_CREDITS, metavar="N", help="What a fleet may cost.")]
Opening = Annotated[
    str | None,
    typer.Option("--range", metavar="BAND", help=f"The opening range, or {EVERY_BAND}; by default, the farthest."),
]
FinalBattles = Annotated[
    int | None,
    typer.Option(
        "-n", "--battles", min=1, max=limits.BATTLES, metavar="N", help="At least so many for each pair of finalists."
    ),
]
Effort = Annotated[
    int, typer.Option(min=1, max=limits.SEARCH_EFFORT, metavar="PERCENT", help="Of the usual number of battles.")
]


def best_fleets(
    rules: Rules = None,
    credits: Credits = 2000,
    band: Opening = None,
    effort: Effort = 100,
    battles: FinalBattles = None,
    seed: Seed = None,
    jobs: Jobs = None,
    csv: Csv = None,
    chart: Chart = None,
    json: Json = False,
) -> None:
    """Search hulls, fits and splits for the strongest fleets at a budget, by default under the tactical rules."""
    from game.cli.terminal import progress_bar
    from game.content.fields import chosen
    from game.content.loading import load_ruleset
    from game.content.vocabulary import updated
    from game.lab.finals import Finals
    from game.lab.fleet_search import Terms, search

    ruleset = load_ruleset(rules or "tactical")
    opening = chosen("--range", updated(ruleset, "bands", band or ruleset.farthest_band), [*ruleset.bands, EVERY_BAND])
    terms = Terms(ruleset, credits, (opening,) if opening in ruleset.bands else tuple(ruleset.bands))
    seed = fresh_seed() if seed is None else seed
    with study_outputs(csv, chart):
        with progress_bar("Searching") as progress:
            finals = Finals(terms, seed, search(terms, seed, jobs, effort / 100, progress, battles))
        write_study(finals.study, csv, chart)
        if json:
            print_json(finals.as_json())
        else:
            _print(finals)


def _print(finals: "Finals") -> None:
    from game.cli.terminal import print_table
    from game.lab.finals import wings

    print(f"{finals.study.title}, from seed {finals.seed}.")
    print_table(
        ["", "ships", "credits"],
        (
            [letter, "\n".join(wings(fleet)), f"{finals.price(fleet):,.0f}"]
            for letter, fleet in zip(finals.letters, finals.fleets, strict=True)
        ),
    )
    print(f"The score of the row, over {counted(finals.battles, 'battle')} a pair. A draw counts half.")
    rows = []
    for row, letter in enumerate(finals.letters):
        scores = ["" if column == row else f"{score:.0%}" for column, score in enumerate(finals.scores[row])]
        rows.append([letter, *scores, percent(finals.mix[row]), finals.defeats(row)])
    print_table(["", *finals.letters, "mix", "loses to"], rows, wrap=False)
    print(finals.conclusion())
    print("Picked as often as the mix says, they beat or match any one of them. A ? marks a defeat that may be luck.")
    print(*finals.study.notes)
