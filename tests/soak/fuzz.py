"""Damaged files for the loaders. `python -m tests.soak.fuzz FILES SEED` tries as many as you like."""

import re
import shutil
import sys
import tempfile
from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random

from game.catalogue.files import check_file
from game.content.as_data import scenario_data, scenario_from_data
from game.content.loading import load_scenario
from game.content.scenarios import Overrides
from game.errors import UserError
from game.host.match import Match, unattended
from game.paths import DATA
from game.records.record import read_record
from game.records.saves import read_save
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario
from tests.content import typed

SAMPLES = Path(__file__).parents[1] / "records" / "samples"
ORIGINALS = sorted(
    path
    for path in (*DATA.glob("*/*.yaml"), *SAMPLES.iterdir())
    if not re.search("armada|settings|progress", path.name)
)
HOUSE = sorted(typed.SAMPLES.iterdir())
"""They have every tactical and house key."""
JUNK = [
    b"",
    b"0",
    b"1",
    b"-1",
    b"7",
    b"0.5",
    b"1e999",
    b"99999999999999999999999",
    b"null",
    b"true",
    b"[]",
    b"{}",
    b"[[1]]",
    b'""',
    b'"\\ud800"',
    b'"\\u0000"',
    b"*a",
    b"&a",
    b"<<",
    b"\t",
    b"\xff",
    b"!!python/name:os.system",
    b"{a: b}",
    b"../..",
    b"NaN",
    b"no",
    b"yes",
    b"1/0",
    b"[0, 0]",
    b"{was: beam}",
]


def mutated(data, rng):
    pieces = re.split(rb'("?[\w.]+"?)', data)
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        place, roll = rng.randrange(len(pieces) // 2) * 2 + 1, rng.random()
        if roll < 0.9:
            pieces[place] = rng.choice(JUNK if roll < 0.55 else pieces[1::2])
        else:
            pieces[place - 1] = pieces[place - 1][: rng.randrange(3)]
    return b"".join(pieces)


def opened(path, original):
    if original.suffix == ".yaml":
        content = check_file(path)[1]
        if isinstance(content, Ruleset) and content.volleys:
            content = load_scenario("beam-and-missile", Overrides(content, stretch=True))
        if isinstance(content, Scenario):
            assert scenario_from_data(scenario_data(content), "record").rules == content.rules
            list(islice(Match(unattended(content).captained_by("cadet", "script"), 0).play("nothing"), 2))
    elif "save" in original.name:
        read_save(path)
    else:
        read_record(path).verify()


def fuzz(folder, files, seed):
    """Returns how many opened and how many were refused. Anything else is raised."""
    rng, results = Random(seed), Counter()
    kinds = ORIGINALS, HOUSE, [each for each in ORIGINALS if each.suffix == ".json"]
    shutil.copy(typed.SAMPLES / "frontier.yaml", folder)  # another of them names it
    for _ in range(files):
        original = rng.choice(rng.choices(kinds, (5, 3, 2))[0])
        (path := folder / f"damaged-{original.name}").write_bytes(mutated(original.read_bytes(), rng))
        try:
            opened(path, original)
            results["opened"] += 1
        except UserError:
            results["refused"] += 1
    return results


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(fuzz(Path(scratch), int(sys.argv[1]), int(sys.argv[2])))
