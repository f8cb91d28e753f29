"""The battle as the big screen has shown it."""

from game.report import phrases
from game.rules.battle import Board, Squadron
from game.table.look import Scene
from game.table.messages import Json


def battle_part(scene: Scene) -> Json:
    scenario, board = scene.feed.scenario, scene.board
    outcome = board.outcome if scene.over else None
    return {
        "title": scenario.title,
        "rules": scenario.rules.name,
        "duel": scenario.is_duel,
        "turn": scene.shown.turn,
        "stage": scene.shown.stage.name.lower(),
        "caught_up": scene.caught_up,
        "sides": [{"name": side.name} for side in scenario.sides],
        "squadrons": [_squadron(board, each) for each in board.squadrons],
        "outcome": outcome and {"winner": outcome.winner, "words": phrases.verdict(scenario, outcome)},
    }


def _squadron(board: Board, squadron: Squadron) -> Json:
    stats, units = board.stats[squadron.id], squadron.survivors
    return {
        "id": squadron.id,
        "side": squadron.side,
        "name": stats.name,
        "station": squadron.station,
        "count": len(stats.units),
        "left": len(units),
        "on_map": bool(squadron.units),
        "hull": [sum(unit.hull for unit in units), stats.full_hull * len(stats.units)],
        "disposition": [sum(unit.disposition for unit in units), stats.full_disposition * len(stats.units)],
    }
