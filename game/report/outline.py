"""A turn as a tree of sentences: squadrons open into their rolls, and Attacks into their shots."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.report import phrases
from game.report.narration import Line, Narrator
from game.rules import events as ev
from game.rules.modifiers import NamedDice
from game.rules.questions import ROLLS, RULINGS
from game.text import counted, successes

_PHRASES: dict[str, Callable[[int], str]] = {
    "successes": lambda count: f"rolls {successes(count)}",
    "unsighted": lambda count: f"loses {counted(count, 'Attack')} with no line of fire",
    "shots": lambda count: f"fires {counted(count, 'shot')}",
    "damage": "deals {:,} damage".format,
    "shakes": lambda count: f"deals {counted(count, 'shake')}",
    "blocked": "has {:,} blocked".format,
    "wasted": "wastes {:,}".format,
    "destroyed": "has {:,} destroyed".format,
    "broken": "has {:,} broken".format,
    "knockouts": lambda count: f"suffers {counted(count, 'knockout')}",
    "typed": lambda count: f"has {counted(count, 'roll')} made with real dice",
    "ruled": lambda count: f"has {counted(count, 'ruling')}",
}
NEWS = (ev.SquadronWithdrew, ev.ArrivalAnnounced, ev.SquadronArrived, ev.ObjectiveChanged, ev.BattleEnded)
"""These close a turn, and are never folded into a squadron's row."""


class Row(NamedTuple):
    line: Line
    open: Callable[[], list["Row"]] | None = None


def _squadron_of(narrator: Narrator, event: ev.Event) -> int | None:
    if isinstance(event, NEWS):
        return None
    unit: int | None = getattr(event, "unit", None)
    return getattr(event, "squadron", None) if unit is None else narrator.roster.squadron_of[unit]


def squadron_totals(narrator: Narrator, events: Sequence[ev.Event]) -> dict[int, str]:
    """One sentence for each squadron that did or suffered anything."""
    sums: dict[int, Counter[str]] = defaultdict(Counter)
    modifiers: dict[int, dict[NamedDice, None]] = defaultdict(dict)
    squadron_of, orders = narrator.roster.squadron_of, {}
    for event in events:
        if isinstance(event, ev.OrderRevealed):
            orders[event.squadron] = f" ({phrases.order_title(event.order)})"
        elif isinstance(event, ev.DiceRolled):
            sums[squadron_of[event.unit]]["successes"] += event.roll.successes
            if event.modifiers:
                modifiers[squadron_of[event.unit]].update(dict.fromkeys(event.modifiers))
        elif isinstance(event, ev.Answered) and event.kind in (*ROLLS, *RULINGS):
            sums[squadron_of[event.unit]]["typed" if event.kind in ROLLS else "ruled"] += 1
        elif isinstance(event, ev.AttackBlocked):
            sums[squadron_of[event.unit]]["unsighted"] += 1
        elif isinstance(event, ev.AttackLanded):
            for name in ("shots", "damage", "blocked", "wasted", "shakes"):
                sums[squadron_of[event.unit]][name] += getattr(event, name)
        elif isinstance(event, ev.UnitRemoved | ev.KnockedOut):
            sums[squadron_of[event.unit]][event.fate if isinstance(event, ev.UnitRemoved) else "knockouts"] += 1
    sentences = {}
    for squadron, counts in sorted(sums.items()):
        parts = [phrase(counts[name]) for name, phrase in _PHRASES.items() if counts[name]]
        who = narrator.roster.squadrons[squadron].name + orders.get(squadron, "")
        sentences[squadron] = f"{who} {', '.join(parts) or 'achieves nothing'}."
        if squadron in modifiers:
            sentences[squadron] += f" Named dice: {phrases.named(modifiers[squadron])}."
    return sentences


def event_rows(narrator: Narrator, events: Sequence[ev.Event]) -> list[Row]:
    shots: dict[int, list[ev.Event]] = defaultdict(list)
    for event in events:
        if isinstance(event, ev.ShotFired):
            shots[event.unit].append(event)

    def opened(unit: int) -> list[Row]:
        return [Row(narrator.line(shot)) for shot in shots[unit]]

    return [
        Row(
            narrator.line(event),
            partial(opened, event.unit) if isinstance(event, ev.AttackLanded) and event.unit in shots else None,
        )
        for event in events
        if not isinstance(event, ev.ShotFired)
    ]


def squadron_rows(narrator: Narrator, events: Sequence[ev.Event]) -> list[Row]:
    groups: dict[int | None, list[ev.Event]] = defaultdict(list)
    changes = [event for event in events if isinstance(event, ev.Edited)]
    for event in events:
        if not isinstance(event, ev.Edited):
            groups[_squadron_of(narrator, event)].append(event)
    ending, totals = groups.pop(None, []), squadron_totals(narrator, events)
    rows = [
        Row(
            Line(totals.get(number) or narrator.line(groups[number][-1]).words),
            partial(event_rows, narrator, groups[number]),
        )
        for number in sorted(number for number in groups if number is not None)
    ]
    return event_rows(narrator, changes) + rows + event_rows(narrator, ending)
