"""`standings`."""

from game.cli.options import Battles, Jobs, Json, print_json


def standings(battles: Battles = 1000, jobs: Jobs = None, json: Json = False) -> None:
    """Score the captains against each other, in mirror duels of every stock ship and in mirrored fleets."""
    from game.cli.terminal import print_table, progress_bar, scored
    from game.lab import standings as lab

    with progress_bar("Fighting") as progress:
        rows = lab.standings(battles, jobs, progress)
    if json:
        print_json(
            [
                {"battle": each.battle, "captain": each.captain, "against": each.against, **each.tally.summary()}
                for each in rows
            ]
        )
    else:
        print_table(
            ["battle", "captain", "against", "score", "95%"], ([*each[:3], *scored(each.tally, 0)] for each in rows)
        )
