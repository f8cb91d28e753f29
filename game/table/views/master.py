"""The game master's page: what can be changed or taken back, and both sides' scripts."""

from game import limits
from game.host.intents import Undo
from game.host.undos import TakingBack, undos
from game.report import mastering
from game.report.roster import Roster
from game.report.rulings import member_state
from game.rules.battle import Board, Squadron, Unit
from game.rules.crew import ABLE, DEAD
from game.rules.edits import ROLLS_TO_MODIFY, find_unit, span_of
from game.table.look import Look
from game.table.messages import Json
from game.table.views.asks import asks_of
from game.table.views.master_scripts import script_line, script_of
from game.table.views.room import DICE_CHOICES
from game.text import spaced

MOST_SHEETS = 2
"""A battle with more units than this is told of one unit at a time."""


def master_part(look: Look) -> Json | None:
    if look.undoable is None:
        return None
    scene, roster, wait = look.scene, look.scene.narrator.roster, _why_changes_wait(look)
    board = scene.board if wait else scene.view.board
    on_map = [each for each in board.squadrons if each.units]
    few = scene.feed.scenario.units <= MOST_SHEETS
    shown = [(each, each.units[0]) for each in on_map] if few else _inspected(board, look.person.inspecting)
    return {
        "wait": wait,
        "units": [
            _sheet(board, roster, each, unit) | {"script": script_of(look, each.id, unit.id)} for each, unit in shown
        ],
        "fleet": None if few or not shown else _fleet(look, board, on_map, shown[0][0]),
        "modifier": _modifier_choices(board),
        "undos": [_undo(each) for each in undos(roster, look.undoable)],
        "others": asks_of(look, look.others),
        "dice": DICE_CHOICES,
    }


def _why_changes_wait(look: Look) -> str:
    if not look.overview.started:
        return "The battle has not started."
    if look.scene.caught_up:
        return look.why_no_changes
    if look.overview.options.paused:
        return "The turn is still playing. The table will hold when it ends."
    return "The turn is still playing. Pause to make a change before the next."


def _inspected(board: Board, unit: int | None) -> list[tuple[Squadron, Unit]]:
    """If that one has left the map, the next of its squadron, or else the first that there is."""
    if unit is not None and (found := find_unit(board, unit)):
        return [found]
    on_map = [each for each in board.squadrons if each.units]
    own = [each for each in on_map if unit in board.stats[each.id].units]
    return [(each, each.units[0]) for each in (own or on_map)[:1]]


def _sheet(board: Board, roster: Roster, squadron: Squadron, unit: Unit) -> Json:
    stats = board.stats[squadron.id]
    crew = [_member(roster, unit.id, member, out) for member, out in enumerate(unit.out)]
    modifiers = [
        {
            "title": mastering.granted_title(each),
            "words": mastering.granted_words(roster, unit.id, each),
            "removal": mastering.removal(unit.id, each)._asdict(),
        }
        for each in stats.granted
    ]
    out = span_of(board, squadron.id, "out")
    return {
        "id": unit.id,
        "squadron": squadron.id,
        "side": squadron.side,
        "name": stats.unit_name(unit.id),
        "figures": [_figure(each) for each in mastering.figures(board, squadron.id, unit)],
        "crew": {"members": crew, "dead": DEAD, "most": out[-1]} if out else None,
        "modifiers": modifiers,
    }


def _member(roster: Roster, unit: int, member: int, out: int) -> Json:
    words = member_state(out)
    brief = f"out {out:,}" if out > ABLE else words
    name, post = roster.called(unit, member), spaced(roster.member(unit, member).post)
    return {"name": name, "post": post, "out": out, "words": words, "brief": brief}


def _figure(figure: mastering.Figure) -> Json:
    return figure._asdict() | {"span": [figure.span[0], figure.span[-1]]}


def _fleet(look: Look, board: Board, on_map: list[Squadron], chosen: Squadron) -> Json:
    stats = board.stats[chosen.id]
    return {
        "squadrons": [
            {"id": each.id, "first": each.units[0].id, "script": script_line(look, each.id)} for each in on_map
        ],
        "units": [
            {"id": unit.id, "name": stats.unit_name(unit.id), "words": mastering.unit_words(board, chosen.id, unit)}
            for unit in chosen.units
        ],
    }


def _modifier_choices(board: Board) -> Json | None:
    if not (span := span_of(board, 0, "modifier")):
        return None
    rolls = [{"id": roll, "title": mastering.roll_title(roll)} for roll in ROLLS_TO_MODIFY]
    return {"span": [span[0], span[-1]], "longest_name": limits.WORD, "rolls": rolls}


def _undo(undo: TakingBack) -> Json:
    turn = undo.intent.turn if isinstance(undo.intent, Undo) else None
    return {"what": undo.what, "turn": turn, "title": undo.title, "words": undo.words}
