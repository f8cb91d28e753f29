"""The battle as the big screen has shown it."""

from game.report import objectives, phrases, setting, tug
from game.report.reference import action_effect, dice_rule, nerve_in_brief, turn_topic
from game.report.summary import losses
from game.rules.actions import ACTION_RULES
from game.rules.battle import Board, Squadron
from game.rules.crew import DEAD
from game.rules.looks import side_liveries
from game.rules.ruleset import Ruleset
from game.table.look import Scene
from game.table.messages import Json
from game.table.pictures import picture_name
from game.table.views.gunfire import gunfire
from game.table.views.map import map_part
from game.table.views.revealed import orders_shown
from game.table.views.story import story_of
from game.text import spaced

RUN_GOES_ON = "The campaign goes on at the big screen. You keep your seat for its next battle."


def battle_part(scene: Scene) -> Json:
    scenario, board, orders = scene.feed.scenario, scene.board, orders_shown(scene)
    return {
        "title": scenario.title,
        "description": scenario.description,
        "rules": scenario.rules.name,
        "duel": scenario.is_duel,
        "surface": scenario.on_surface,
        "turn": scene.shown.turn,
        "limit": objectives.limit_note(board),
        "stage": scene.shown.stage.name.lower(),
        "caught_up": scene.caught_up,
        "sides": [_side(scene, side) for side in (0, 1)],
        "squadrons": [_squadron(scene, each) | {"order": orders.get(each.id)} for each in board.squadrons],
        "fire": gunfire(scene),
        **story_of(scene),
        "map": map_part(board),
        "primer": _primer(board.rules, board.on_surface),
        "outcome": _outcome(scene),
    }


def _primer(rules: Ruleset, on_surface: bool) -> Json:
    """The least that a newcomer needs of the rules."""
    orders = [{"icon": each, "title": each.title(), "words": action_effect(rules, each)} for each in ACTION_RULES]
    orders.append({"icon": "d10", "title": "The dice", "words": f"{dice_rule(rules)}."})
    disposition, saves = nerve_in_brief(rules)
    stakes = [{"icon": "attack", "title": "Hull", "words": "Volleys wear it down. At 0 the ship is destroyed."}]
    stakes *= rules.volleys and not on_surface
    if rules.crews:
        stakes.append({"icon": "flag", "title": "Disposition", "words": disposition})
        stakes.append({"icon": "warning", "title": "Saves", "words": saves})
    return {"stakes": stakes, "turn": turn_topic(rules).paragraphs, "orders": orders if rules.crews else []}


def _side(scene: Scene, side: int) -> Json:
    scenario, board = scene.feed.scenario, scene.board
    tasks = {objectives.full_goal(board, task): task for task in board.tasks if task.side == side}
    goals = [(words, tasks.get(words)) for words in objectives.goals(board, side)]
    return {
        "name": scenario.sides[side].name,
        "livery": side_liveries(scenario.sides)[side],
        "share": tug.percentages(tug.balance(board))[side],
        "forces": phrases.units(sum(len(each.survivors) for each in _own(board, side)), board.on_surface),
        "goals": [
            {"words": words, "progress": task and objectives.progress(board, task), "state": task and task.state}
            for words, task in goals
        ],
    }


def _own(board: Board, side: int) -> list[Squadron]:
    return [each for each in board.squadrons if each.side == side]


def _squadron(scene: Scene, squadron: Squadron) -> Json:
    board = scene.board
    stats, units, rules = board.stats[squadron.id], squadron.survivors, board.rules
    lone = len(stats.units) == 1
    gauged = units or (squadron.lost if lone else ())  # a ship that has fled keeps the hull that it had
    out = gauged[0].out if lone and rules.crews else ()
    return {
        "id": squadron.id,
        "side": squadron.side,
        "name": stats.name,
        "picture": f"pictures/{picture_name(scene.feed.scenario, stats, squadron.side)}",
        "fit": phrases.fit(stats.design),
        "station": squadron.station,
        "count": len(stats.units),
        "left": len(units),
        "on_map": bool(squadron.units),
        "absence": _absence(board, squadron),
        "hull": [sum(unit.hull for unit in gauged), stats.full_hull * len(stats.units)],
        "sections": rules.sections if lone else 1,
        "disposition": [sum(unit.disposition for unit in gauged), stats.full_disposition * len(stats.units)],
        "save_line": stats.save_line if out else None,
        "shaken": bool(out and units) and stats.below_half(units[0].disposition),
        "bank": sum(unit.bank for unit in units),
        "crew": [
            {"name": member.name, "post": spaced(member.post), "out": max(0, turns), "dead": turns == DEAD}
            for member, turns in zip(stats.crew, out, strict=False)
        ],
    }


def _absence(board: Board, squadron: Squadron) -> str:
    """Why it is not on the map, if it is not."""
    if squadron.units:
        return ""
    if squadron.awaited:
        return next(setting.duties(board, squadron.id), "yet to arrive")
    return "withdrawn" if squadron.withdrawn else " or ".join(sorted({str(unit.fate) for unit in squadron.lost}))


def _outcome(scene: Scene) -> Json | None:
    scenario, board = scene.feed.scenario, scene.board
    if not (scene.over and board.outcome):
        return None
    rules, turns = board.rules, [each for turn in range(board.turn) if (each := scene.feed.totals(turn + 1))]
    counts = {"Damage dealt": "dealt", "Shots fired": "shots"} if board.stats[0].full_hull else {}
    counts |= {"Shakes dealt": "shakes", "Knockouts taken": "knockouts"} if rules.crews else {}
    figures = {
        title: [sum(getattr(each[side], name) for each in turns) for side in (0, 1)] for title, name in counts.items()
    }
    if not scenario.is_duel:
        lost = [losses(board, side) for side in (0, 1)]
        figures[f"{'Parties' if board.on_surface else 'Ships'} lost"] = [each.destroyed + each.broken for each in lost]
    return {
        "winner": board.outcome.winner,
        "words": phrases.verdict(scenario, board.outcome),
        "why": phrases.duel_ending(scenario, board) or phrases.reason(scenario, board),
        "next": RUN_GOES_ON * scene.feed.replay,
        "figures": [{"title": title, "sides": sides} for title, sides in figures.items()],
    }
