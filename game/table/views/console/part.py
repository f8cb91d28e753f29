"""A station for each squadron that the person has a seat in."""

from collections.abc import Sequence

from game.report.rulings import member_state
from game.rules import events as ev
from game.rules.battle import Board
from game.rules.crew import ABLE
from game.table.look import Look, Scene
from game.table.messages import Json
from game.table.places import Place
from game.table.views.asks import asks_of
from game.table.views.console.casualties import casualty_of, lone_unit
from game.table.views.console.orders import call_of, progress_of, script_view
from game.table.views.console.throws import cast_pool, last_roll
from game.table.views.names import called, is_own
from game.table.views.pools import skills_of
from game.table.views.showing import of_kind, order_card, target_of
from game.text import counted, spaced


def console_part(look: Look) -> Json | None:
    if not look.held or not look.overview.started:
        return None
    squadrons = dict.fromkeys(place.squadron for place in look.held)
    squadron_of = look.scene.narrator.roster.squadron_of
    return {
        "banks": asks_of(
            look, [each for each in look.others if each.kind == "bank" and squadron_of[each.unit] in squadrons]
        ),
        "stations": [_station(look, [place for place in look.held if place.squadron == each]) for each in squadrons],
        "casualties": [casualty for place in look.held if (casualty := casualty_of(look, place))],
    }


def _station(look: Look, places: Sequence[Place]) -> Json:
    scene, squadron = look.scene, places[0].squadron
    board, target = scene.board, target_of(scene, squadron)
    progress = progress_of(scene, squadron) if board.squadrons[squadron].units else None
    script = script_view(look, squadron, progress) if progress else []
    in_range = target is not None and board.squadrons[squadron].units and board.squadrons[target].units
    return {
        "squadron": squadron,
        "name": board.stats[squadron].name,
        "target": target,
        "posts": [_post(board, place) for place in places],
        "call": call_of(look, squadron, script),
        "script": script,
        "ours": order_card(look, squadron),
        "theirs": None if target is None else order_card(look, target),
        "range": f"{spaced(board.band(squadron, target)).title()} range" if in_range and target is not None else "",
        "cast": cast_pool(look, squadron),
        "roll": last_roll(look, places[0]),
        "crews": board.rules.crews,
        "bonus": sum(unit.bonus for unit in board.squadrons[squadron].units),
        "crew": _crew(look, squadron) if places[0].crewed else [],
        "hit": _hit(scene, squadron),
        "gone": _gone(board, squadron),
    }


def _post(board: Board, place: Place) -> Json:
    if not place.crewed:
        return {"seat": place.id, "title": place.title, "name": "", "skills": []}
    stats = board.stats[place.squadron]
    name = stats.crew[place.member].name
    return {"seat": place.id, "title": place.title, "name": name, "skills": skills_of(stats, place.member)}


def _crew(look: Look, squadron: int) -> list[Json]:
    board = look.scene.board
    crew, outs = board.stats[squadron].crew, lone_unit(board, squadron).out
    return [
        {
            "who": called(look, squadron, member),
            "post": spaced(crew[member].post),
            "yours": is_own(look, squadron, member),
            "out": "" if out == ABLE else member_state(out),
        }
        for member, out in enumerate(outs)
    ]


def _hit(scene: Scene, squadron: int) -> Json | None:
    """What the squadron has suffered in the turn that is showing."""
    landed = [
        each for each in of_kind(scene.events, ev.AttackLanded) if each.victim in scene.board.stats[squadron].units
    ]
    damage, shakes = sum(each.damage for each in landed), sum(each.shakes for each in landed)
    harm = [f"{damage:,} damage"] * bool(damage) + [counted(shakes, "shake")] * bool(shakes)
    return {"turn": scene.shown.turn, "words": f"Hit: {', '.join(harm)}"} if harm else None


def _gone(board: Board, squadron: int) -> Json | None:
    own, name = board.squadrons[squadron], board.stats[squadron].name
    if own.units:
        return None
    if own.awaited:
        return {"fate": "awaited", "label": f"{name} is not here yet", "title": "On the way"}
    if own.withdrawn:
        return {"fate": "withdrawn", "label": f"{name} has withdrawn", "title": "Safely away"}
    if own.lost[-1].fate == "destroyed":
        return {"fate": "destroyed", "label": f"{name} is lost", "title": "Destroyed"}
    return {"fate": "broken", "label": f"{name} has fled", "title": "Broken"}
