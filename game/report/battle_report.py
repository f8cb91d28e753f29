"""A whole battle as readable text, or as JSON."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from game.report import objectives, phrases, setting
from game.report.narration import Narrator
from game.report.outline import NEWS, squadron_totals
from game.report.summary import losses
from game.rules import events as ev
from game.rules.battle import Board
from game.rules.scenario import Scenario
from game.rules.turn import Turn
from game.rules.worth import worth_left
from game.text import counted

MOST_UNITS_WITH_SHOTS = 20


def detail_for(scenario: Scenario) -> ev.Detail:
    return "shots" if scenario.units <= MOST_UNITS_WITH_SHOTS else "totals"


def report(scenario: Scenario, seed: int, opening: Board, turns: Iterable[Turn]) -> Iterator[str]:
    yield scenario.title
    yield f"Rules {scenario.rules.name}, seed {seed}."
    yield from phrases.cap_notes(scenario)
    yield from setting.ground(opening)
    for number, side in enumerate(scenario.sides):
        yield f"\n{side.name} ({side.captain})"
        for squadron in (each for each in opening.squadrons if each.side == number):
            stats = opening.stats[squadron.id]
            ships = f"  {len(stats.units)} × {stats.name}: {phrases.fit(stats.design)}, at {list(squadron.station)}"
            yield "; ".join([ships, *setting.duties(opening, squadron.id)])
        yield from (f"  Objective: {aim}" for aim in setting.aims(opening, number))
    narrator, brief, board = Narrator(scenario, opening), detail_for(scenario) == "totals", opening
    for turn in turns:
        board = turn.after.board
        yield f"\nTurn {turn.number}"
        for event in turn.events:
            folded = brief and hasattr(event, "unit") and not isinstance(event, ev.Edited | ev.Answered)
            if not isinstance(event, NEWS) and not folded:
                yield ("      " if isinstance(event, ev.ShotFired) else "  ") + narrator.line(event).full
        if brief:
            yield from (f"  {words}" for words in squadron_totals(narrator, turn.events).values())
        news = [event for event in turn.events if isinstance(event, NEWS) and not isinstance(event, ev.BattleEnded)]
        yield from (f"  {narrator.line(event).full}" for event in news)
    yield f"\n{phrases.verdict(scenario, board.outcome)} The battle took {counted(board.turn, 'turn')}."
    if board.outcome and (board.tasks or (board.rules.at_limit == "losses" and board.outcome.ending != "victory")):
        yield phrases.reason(scenario, board)
    for number, side in enumerate(scenario.sides):
        yield f"  {side.name}: {losses(board, number)}."
        yield from (f"    {objectives.status(board, task)}." for task in board.tasks if task.side == number)


def as_json(scenario: Scenario, seed: int, opening: Board, turns: Iterable[Turn]) -> dict[str, Any]:
    events, board = [], opening
    for turn in turns:
        board = turn.after.board
        events += [{"turn": turn.number, "type": _type_name(event), **_fields(event)} for event in turn.events]
    winner, ending = board.outcome or (None, None)
    squadrons = [
        {
            "name": stats.name,
            "side": squadron.side,
            "units": list(stats.units),
            "crew": [each.name for each in stats.crew],
            "withdrew": bool(squadron.withdrawn),
        }
        for squadron, stats in zip(board.squadrons, board.stats, strict=True)
    ]
    return {
        "title": scenario.title,
        "rules": scenario.rules.name,
        "seed": seed,
        "winner": winner,
        "ending": ending,
        "reason": phrases.reason(scenario, board),
        "worth_left": [float(worth_left(board, side)) for side in (0, 1)],
        **setting.as_data(board),
        "turns": board.turn,
        "notes": phrases.cap_notes(scenario),
        "squadrons": squadrons,
        "events": events,
    }


def _type_name(event: ev.Event) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", type(event).__name__).lower()


def _fields(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return {name: _fields(item) for name, item in value._asdict().items()}
    return [_fields(item) for item in value] if isinstance(value, tuple) else value
