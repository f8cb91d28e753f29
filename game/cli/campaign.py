"""`campaign`, and `campaign simulate`."""

from typing import TYPE_CHECKING, Annotated, Any, cast

import typer
from typer.core import TyperGroup

from game import limits
from game.cli.options import Fullscreen, Jobs, Json, print_json
from game.errors import UserError
from game.host.match import fresh_seed

if TYPE_CHECKING:
    from game.campaign.content.sectors import DifficultyName

Name = Annotated[str, typer.Argument(metavar="NAME", show_default=False, help="A campaign's name, or its folder.")]
Seed = Annotated[int | None, typer.Option(min=0, max=limits.SEED, metavar="N", help="The same seed is the same run.")]
Difficulty = Annotated[str | None, typer.Option(metavar="D", help="cadet, veteran or admiral.")]
Runs = Annotated[int, typer.Option("-n", "--runs", min=1, max=limits.RUNS, metavar="N", help="How many.")]
Bot = Annotated[str, typer.Option(metavar="B", help="steady or careless.")]
Flagship = Annotated[str | None, typer.Option(metavar="F", help="By default, each in turn.")]
Gifts = Annotated[
    list[str] | None, typer.Option("--give", metavar="MODULE-or-TRAIT", help="Begin with it. It may be repeated.")
]


class _PlaysByDefault(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        named = args and args[0] in (*self.commands, "--help")
        return super().parse_args(ctx, args if named else ["play", *args])


app = typer.Typer(
    cls=_PlaysByDefault,
    help="Open the campaign, or have a bot play it. `campaign [NAME] [--seed N] [--difficulty D]` is `campaign play`.",
    rich_markup_mode=None,
)


def _difficulty(word: str) -> "DifficultyName":
    from game.campaign.content.sectors import DIFFICULTIES
    from game.content.fields import chosen

    return cast("DifficultyName", chosen("--difficulty", word, DIFFICULTIES))


@app.command()
def play(name: Name = "", seed: Seed = None, difficulty: Difficulty = None, fullscreen: Fullscreen = False) -> None:
    """Set out on a run, in a window."""
    from game.campaign.loading import load_campaign

    level = None if difficulty is None else _difficulty(difficulty)
    load_campaign(name)
    from game.ui import destinations as to
    from game.ui import launch

    launch.run_window(to.SetOut(name, seed, level), fullscreen=fullscreen)


@app.command()
def simulate(
    name: Name = "",
    runs: Runs = 100,
    seed: Seed = None,
    bot: Bot = "steady",
    difficulty: Difficulty = "veteran",
    flagship: Flagship = None,
    gifts: Gifts = None,
    jobs: Jobs = None,
    json: Json = False,
) -> None:
    """Have a bot play whole runs, and add them up. Run k has seed S+k."""
    from game.campaign.bots import BOTS
    from game.campaign.loading import load_campaign
    from game.campaign.simulation import Plan, simulate_runs
    from game.cli.campaign_summary import print_summary, summary
    from game.cli.terminal import progress_bar
    from game.content.fields import chosen

    campaign = load_campaign(name)
    book = campaign.book
    if gifts and not (book.modules or book.traits):
        raise UserError("--give: this campaign has no modules or traits")
    plan = Plan(
        chosen("--bot", bot, list(BOTS)),
        _difficulty(difficulty or ""),
        "" if flagship is None else chosen("--flagship", flagship, list(book.flagships)),
        tuple(chosen("--give", each, [*book.modules, *book.traits]) for each in gifts or ()),
    )
    first = fresh_seed() if seed is None else seed
    with progress_bar("Playing") as progress:
        results = simulate_runs(campaign, plan, range(first, first + runs), jobs, progress)
    if json:
        print_json(summary(campaign, plan, results))
    else:
        print_summary(campaign, plan, results)
