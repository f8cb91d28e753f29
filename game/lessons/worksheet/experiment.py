"""An experiment with real dice: how to do it and where to record it, and how it should come out."""

import math
from itertools import groupby

from game.lessons.experiments import Apparatus
from game.lessons.printing import Content, Html, tag
from game.lessons.showing.plots import Plot
from game.lessons.workings import Amount
from game.lessons.worksheet.parts import drawing, table
from game.report.reference import dice_rule
from game.rules.dice import is_chance_die
from game.text import counted, percent, spaced

REAL_DICE = 4, 6, 8, 10, 12, 20
CELL, GRID_WIDTH = 4, 150
"""The height of a box of the grid, and the width of the whole."""


def real_roll(most: int) -> str:
    """How to get each number from 0 to `most` equally often, with the dice that a school has."""
    if most == 0:
        return "always 0"
    if sides := next((each for each in REAL_DICE if each > most), None):
        return f"a d{sides} less 1" + f", again if over {most}" * (sides > most + 1)
    if sides := next((each for each in REAL_DICE if each * 10 > most), None):
        again = f", both again if over {most}" * (sides * 10 > most + 1)
        return f"a d{sides} less 1 for the tens and a d10 less 1 for the units{again}"
    return "a calculator's random whole number"


def _method(apparatus: Apparatus, rolls: int) -> list[str]:
    rules, often = apparatus.rules, f"{rolls} times" if rolls > 1 else "once"
    record = f"Do it {often}. Tally each result, and shade a box for it, from the bottom up."
    if apparatus.rolled == "successes":
        sides, rule = rules.die_sides, dice_rule(rules, is_chance_die(apparatus.pool))
        return [
            f"Roll {apparatus.what} (d{sides}), and count the successes: {rule}.",
            record,
            f"No dice? Draw from cards numbered 1 to {sides}, and put each one back.",
        ]
    shots = [
        f"{counted(len(list(same)), spaced(shot.weapon) + ' shot')} of 0–{shot.attack} against 0–{shot.defence}"
        for shot, same in groupby(apparatus.shots)
    ]
    ranges = dict.fromkeys(most for shot in apparatus.shots for most in shot[1:])
    return [
        f"Fire a volley: {', '.join(shots) or 'no shots'}.",
        f"Roll both numbers for each shot: {apparatus.how}, and never less than 0. Add up the shots.",
        " ".join(f"For 0–{most}: {real_roll(int(most))}." for most in ranges),
        record,
    ]


def _grid(rolls: int, bars: int) -> Html:
    """One bar's boxes: enough for every roll to fall in it."""
    wide = round(math.sqrt(rolls / 2)) or 1
    high, cell = -(-rolls // wide), GRID_WIDTH / bars
    lines = [f"M0 {row * CELL:.1f}h{cell:.1f}" for row in range(high + 1)]
    lines += [f"M{column * cell / wide:.1f} 0v{high * CELL:.1f}" for column in range(wide + 1)]
    return drawing("squares", cell, high * CELL, "Boxes to shade", tag("path", d="".join(lines)))


def bench(apparatus: Apparatus, rolls: int) -> Html:
    """For the sheet. It has nothing of the exact chances."""
    bars, blank = apparatus.bars, tag("span.blank")
    head = tag("tr.labels", tag("th", apparatus.rolled.capitalize()), (tag("th", each.label) for each in bars))
    pile = tag("tr.pile", tag("th", "Your pile"), (tag("td", _grid(rolls, len(bars))) for _ in bars))
    rows = (tag("tr", tag("th", name), (tag("td") for _ in bars)) for name in ("Your tally", "Whole class"))
    found = f"Rolls with {apparatus.looked_for}:"
    return tag(
        "div.bench",
        tag("ol.method", (tag("li", each) for each in _method(apparatus, rolls) if each)),
        tag("table.tally", pile, head, rows),
        tag("p.found", found, " yours ", blank, f" of {rolls}; the class's ", blank, " of ", blank, " = ", blank, " %"),
    )


def outcome(apparatus: Apparatus, rolls: int) -> Html:
    """For the key."""
    bars, chances = apparatus.bars, [each.chance for each in apparatus.bars]
    rows: list[list[Content]] = [
        ["Exact chance", *(f"{each:.1%}" for each in chances)],
        ["This or more", *(f"{each.at_least:.1%}" for each in bars)],
        [f"Expected in {rolls}", *(f"{each * rolls:.1f}" for each in chances)],
    ]
    summary = f"{Amount(apparatus.chance, 'chance')} of rolls have {apparatus.looked_for}"
    return tag(
        "div.outcome",
        tag("p", tag("b", summary), f", and the mean is {Amount(apparatus.mean, 'number')}."),
        table("exact", [apparatus.rolled.capitalize(), *(each.label for each in bars)], rows),
    )


def exact_pile(apparatus: Apparatus) -> Plot:
    bars, chances = apparatus.bars, [each.chance for each in apparatus.bars]
    labels, solid = [each.label for each in bars], [each.counts for each in bars]
    figures, axis = (
        [percent(each) for each in chances],
        f"{apparatus.rolled}; the filled bars are {apparatus.looked_for}",
    )
    return Plot("The exact pile", apparatus.what, labels, chances, figures, max(chances), solid, axis)
