"""Measures what must hold of the tactical rules: `python -m tests.balance [FIGURE...] [--battles N] [--first SEED]`."""

import argparse

from tests.balance.figures import FIGURES

parser = argparse.ArgumentParser(prog="python -m tests.balance")
parser.add_argument("figures", nargs="*", metavar="FIGURE", help=f"any of {', '.join(FIGURES)}; all, if none is given")
parser.add_argument("--battles", type=int, default=400, help="for each figure")
parser.add_argument("--first", type=int, default=6_000_000, help="the first seed")
asked = parser.parse_args()
if unknown := set(asked.figures) - set(FIGURES):
    parser.error(f"there is no figure called {unknown.pop()}")
for name in asked.figures or FIGURES:
    for line in FIGURES[name](range(asked.first, asked.first + asked.battles)):
        print(line, flush=True)
