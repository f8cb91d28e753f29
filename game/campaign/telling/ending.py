"""A run that has ended, told from its own record."""

from collections.abc import Iterator
from typing import NamedTuple

from game.campaign.casting import filled
from game.campaign.designs import full_hull
from game.campaign.happenings import Happening
from game.campaign.run import Run
from game.campaign.stages import BattleLog, Ended, Ending
from game.campaign.words import Tone
from game.text import counted

VERDICTS: dict[Ending, str] = {"won": "Home", "destroyed": "Lost", "taken": "Taken"}
MOST_TURNING_POINTS = 5
A_DEATH = 95
"""Its weight, of 100."""
A_NEAR_THING = 0.25
"""Of the flagship's hull."""


class TurningPoint(NamedTuple):
    sector: int
    place: int
    words: str
    tone: Tone
    officer: int | None = None
    rival: str = ""
    """Whom it is about, if anyone."""
    battle: int | None = None
    turn: int = 0


def ending_of(run: Run) -> Ending:
    assert isinstance(run.stage, Ended)
    return run.stage.ending


def closing(run: Run) -> str:
    return filled(run, getattr(run.book.endings, ending_of(run)))


def figures(run: Run) -> list[tuple[int, str]]:
    """Each with the words that follow it."""
    won = sum(each.result == "won" for each in run.battles)
    ships = sum(each.destroyed for each in run.battles if each.fight.kind != "landing")
    counts = [(run.jumps, "jump", ""), (won, "battle", " won"), (ships, "ship", " destroyed")]
    counts.append((len(run.dead), "officer", " lost"))
    return [(count, noun + "s" * (count != 1) + rest) for count, noun, rest in counts]


def epilogues(run: Run) -> list[str]:
    lines = (each.name for each in run.log if each.kind == "epilogue" and each.key in ("", ending_of(run)))
    return list(dict.fromkeys(lines))


def turning_points(run: Run) -> list[TurningPoint]:
    """The few that weigh most, in order. A kind counts less each time, and only a death may share its battle."""
    found = [(order, *told) for order, each in enumerate(run.log) for told in _told(run, each)]
    chosen: dict[object, tuple[int, TurningPoint]] = {}
    kinds: list[int] = []
    while found and len(chosen) < MOST_TURNING_POINTS:
        best = max(found, key=lambda each: (each[1] * 0.6 ** kinds.count(each[1]), each[0]))
        found.remove(best)
        order, weight, point = best
        if (source := order if weight == A_DEATH else (point.sector, point.place, point.battle)) not in chosen:
            chosen[source] = order, point
            kinds.append(weight)
    return [point for _, point in sorted(chosen.values())]


def _told(run: Run, each: Happening) -> Iterator[tuple[int, TurningPoint]]:
    """Each way of telling it, with a weight that is its kind's own."""

    def point(words: str, tone: Tone, rival: str = "") -> TurningPoint:
        return TurningPoint(each.sector, each.place, words, tone, each.officer, rival, each.battle, each.turn)

    who = "" if each.officer is None else run.roster[each.officer].name
    match each.kind:
        case "battle":
            yield from _of_a_battle(run, each.amount)
        case "died":
            yield (
                A_DEATH,
                point(
                    f"{who} died of {'wounds taken here' if each.battle is not None else 'what happened here'}.", "bad"
                ),
            )
        case "rival_destroyed":
            yield 70, point(f"That was the end of {run.book.rivals[each.key].name}.", "good", each.key)
        case "rival_escaped":
            how = "got away, with a grudge" if each.name else "was beaten again, and gave up the chase"
            yield 55, point(f"{run.book.rivals[each.key].name} {how}.", "plain", each.key)
        case "escort_lost":
            yield 50, point(f"{each.name} was lost{f' on turn {each.turn}' * bool(each.turn)}.", "bad")
        case "joined":
            yield 45, point(f"{who} came aboard.", "good")
        case "left":
            yield 58, point(f"{who} left the ship.", "plain")
        case "scarred":
            yield 40, point(f"{who} took a scar: {run.book.scars[each.key].name}.", "bad")
        case "event" if each.name in ("success", "failure"):
            how = "carried it off" if each.name == "success" else "tried, and failed"
            yield (
                30,
                point(
                    f"“{run.book.events[each.key].title}”: {who} {how}.", "good" if each.name == "success" else "bad"
                ),
            )


def _of_a_battle(run: Run, number: int) -> Iterator[tuple[int, TurningPoint]]:
    log, ship = run.battles[number], run.flagship.name
    rival, turns = log.fight.rival, counted(log.turns, "turn")
    point = TurningPoint(log.sector, log.place, "", "good" if log.result == "won" else "bad", None, rival, number)
    best = max(log.services, key=lambda each: each.best_damage)
    if number == len(run.battles) - 1 and (words := _last_battle(run, log)):
        yield 100, point._replace(words=words, turn=log.turns)
    if log.fight.kind == "landing":
        words = f"The landing party {'took the ground in' if log.result == 'won' else 'was driven off after'} {turns}."
        yield 25, point._replace(words=words)
    elif log.result != "won":
        words = (
            f"{ship} ran, with {log.hull_after} hull left."
            if log.result == "fled"
            else f"{ship} was beaten in {turns}."
        )
        yield 60, point._replace(words=words)
    elif log.hull_after < full_hull(run, run.flagship) * A_NEAR_THING <= log.hull_before:
        yield (
            65,
            point._replace(words=f"{ship} won, with {log.hull_after} of her {full_hull(run, run.flagship)} hull left."),
        )
    elif best.best_damage:
        words = f"{run.roster[best.officer].name} did {best.best_damage} damage with one order, and the day was won."
        yield 35, point._replace(words=words, officer=best.officer, rival="", turn=best.best_turn)


def _last_battle(run: Run, log: BattleLog) -> str:
    """Nothing, unless it ended the run."""
    ending, ship = ending_of(run), run.flagship.name
    if ending == "won":
        return f"{run.book.rivals[log.fight.rival].name} gave way on turn {log.turns}, and the gate was open."
    return f"{ship} was destroyed on turn {log.turns}." if ending == "destroyed" else ""
