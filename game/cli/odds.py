"""`odds`."""

from typing import TYPE_CHECKING, Annotated

import typer

from game import limits
from game.cli.options import Json, Rules, print_json
from game.errors import UserError
from game.report import phrases, terrain
from game.text import dice as dice_words

if TYPE_CHECKING:
    from game.lab.volleys import VolleyOdds, WholeAttack
    from game.odds.exact import Chances
    from game.rules.ruleset import Ruleset

Ships = Annotated[list[str] | None, typer.Argument(metavar="[SHIP SHIP]", help="The attacker and its victim.")]
PoolSize = Annotated[
    int | None, typer.Option("--dice", min=-limits.POOL, max=limits.POOL, metavar="N", help="The size of a pool.")
]
Band = Annotated[str | None, typer.Option("--range", metavar="BAND", help="Add a whole Attack, at this range.")]
Through = Annotated[
    list[str] | None, typer.Option("--through", metavar="KIND", help="Through this terrain; may be repeated.")
]
Flank = Annotated[bool, typer.Option("--flank", help="From behind.")]
MOST_ROWS, BAR = 24, 40


def odds(
    ships: Ships = None,
    dice: PoolSize = None,
    rules: Rules = None,
    band: Band = None,
    through: Through = None,
    flank: Flank = False,
    json: Json = False,
) -> None:
    """Exact odds: the successes of a pool, or the damage of one ship's volley on another."""
    from game.content.loading import load_ruleset
    from game.lab.volleys import volley_between
    from game.odds import exact

    ruleset = load_ruleset(rules or "standard")
    if len(ships or ()) != (2 if dice is None else 0):
        raise UserError("Give either --dice N, or two ships, as in: odds lancer talon")
    whole = None
    if ships:
        volley = volley_between(ruleset, ships[0], ships[1], band, through or (), flank)
        chances, summary, whole = volley.damage, volley.summary(), volley.whole
        what = _about_volley(volley)
    elif dice is None or band or through or flank:
        raise UserError("--range, --through and --flank describe an Attack; give two ships in place of --dice")
    else:
        chances = exact.pool(ruleset, dice)
        summary = exact.summary(chances)
        what = f"Successes of {dice_words(min(dice, ruleset.largest_pool)) if dice > 0 else 'a chance die'}"
    if json:
        print_json(summary)
    else:
        print(f"{what}: {exact.mean(chances):,.2f} on average.")
        _print_histogram(chances)
        if whole:
            print(f"{_about_attack(ruleset, whole)}: {exact.mean(whole.damage):,.2f} damage on average.")
            _print_histogram(whole.damage)


def _about_attack(rules: "Ruleset", whole: "WholeAttack") -> str:
    line = ", ".join(filter(None, (whole.line.band.title(), terrain.line_note(rules, whole.line))))
    size = sum(whole.pool)
    pool = dice_words(min(size, rules.largest_pool)) if size > 0 else "a chance die"
    return f"An Attack by {whole.member} at {line}, with {pool} ({phrases.working(whole.pool, whole.modifiers)})"


def _about_volley(volley: "VolleyOdds") -> str:
    attacker, victim, shots, *_ = volley
    return f"Damage of {attacker.name}'s volley on {victim.name} ({phrases.volley_against(shots)})"


def _print_histogram(chances: "Chances") -> None:
    from game.cli.terminal import print_table
    from game.odds import exact

    bars, step = exact.binned(chances, MOST_ROWS, 1e-4)
    rows = [
        [
            exact.bar_label(place, step),
            f"{bar:.2%}",
            f"{1 - sum(bars[:place]):.2%}",
            "█" * round(BAR * bar / max(bars)),
        ]
        for place, bar in enumerate(bars)
    ]
    print_table(["", "chance", "or more", ""], rows)
