"""A game master's changes to a battle. They are made as a turn begins, before its scripts are plotted."""

from collections.abc import Sequence

from game import limits
from game.rules.actions import ACTIONS
from game.rules.battle import Battle, Board, Squadron, Unit
from game.rules.crew import DEAD
from game.rules.events import Edit, Edited
from game.rules.legality import IllegalScriptError
from game.rules.modifiers import ANY_ORDER, SAVE, Granted, Modifier
from game.text import is_plain

ROLLS_TO_MODIFY = (ANY_ORDER, *ACTIONS, SAVE)


def find_unit(board: Board, number: int) -> tuple[Squadron, Unit] | None:
    """Among those on the map."""
    return next(((each, unit) for each in board.squadrons for unit in each.units if unit.id == number), None)


def span_of(board: Board, squadron: int, what: str) -> range:
    """The values that a change may set. It is empty where these rules have no such thing."""
    stats = board.stats[squadron]
    if what == "hull":
        return range(1, stats.full_hull + 1)
    spans = {
        "disposition": range(1, stats.full_disposition + 1),
        "bank": range(limits.POOL + 1),
        "out": range(DEAD, limits.TURNS + 1),
        "modifier": range(-limits.SKILL, limits.SKILL + 1),
    }
    return spans[what] if board.rules.crews else range(0)


def objection(board: Board, edit: Edit) -> str | None:
    """Why this change cannot be made, or `None` if it can."""
    if not (found := find_unit(board, edit.unit)):
        return "That unit is not on the map."
    squadron, unit = found
    span, stats = span_of(board, squadron.id, edit.what), board.stats[squadron.id]
    if not span:
        return f"There is no {edit.what} to change under {board.rules.name}."
    if edit.value not in span:
        return f"{stats.unit_name(unit.id)}'s {edit.what} must be from {span[0]} to {span[-1]:,}."
    if edit.member not in range(len(stats.crew)) and (edit.member is not None or edit.what == "out"):
        return f"Name one of {stats.name}'s crew."
    if edit.what == "out" and all(each == DEAD for each in _with_edit(unit, edit).out):
        return "A unit needs one living member."
    if edit.what == "modifier":
        return _modifier_objection(stats.granted, edit)
    return None if edit == Edit(*edit[:4]) else "Only a modifier has a name, a roll or a duration."


def _modifier_objection(granted: Sequence[Granted], edit: Edit) -> str | None:
    if not edit.name.strip() or len(edit.name) > limits.WORD or "\n" in edit.name or not is_plain(edit.name):
        return f"A modifier needs a name: one line of at most {limits.WORD} characters."
    if edit.roll not in ROLLS_TO_MODIFY:
        return f"A modifier is on one of {', '.join(ROLLS_TO_MODIFY)}."
    others = [each for each in granted if each.modifier.name != edit.name]
    if not edit.value and len(others) == len(granted):
        return "A modifier must add or take away at least one die."
    return f"A squadron takes at most {limits.MODIFIERS} modifiers." if len(others) >= limits.MODIFIERS else None


def value_of(board: Board, edit: Edit) -> int:
    """What the change would replace."""
    found = find_unit(board, edit.unit)
    assert found is not None
    squadron, unit = found
    if edit.what == "modifier":
        return sum(each.modifier.dice for each in board.stats[squadron.id].granted if each.modifier.name == edit.name)
    value: int = unit.out[edit.member or 0] if edit.what == "out" else getattr(unit, edit.what)
    return value


def _with_edit(unit: Unit, edit: Edit) -> Unit:
    match edit.what:
        case "hull":
            return unit._replace(hull=edit.value)
        case "disposition":
            return unit._replace(disposition=edit.value)
        case "bank":
            return unit._replace(bank=edit.value)
    return unit._replace(out=tuple(edit.value if place == edit.member else each for place, each in enumerate(unit.out)))


def _made(board: Board, edit: Edit) -> Board:
    if edit.what != "modifier":
        squadrons = [
            each._replace(units=tuple(_with_edit(unit, edit) if unit.id == edit.unit else unit for unit in each.units))
            for each in board.squadrons
        ]
        return board._replace(squadrons=tuple(squadrons))
    new = [Granted(Modifier(edit.name, edit.value, edit.roll), edit.member, edit.lasting)] * bool(edit.value)
    stats = [
        each.granting([*(old for old in each.granted if old.modifier.name != edit.name), *new])
        if edit.unit in each.units
        else each
        for each in board.stats
    ]
    return board._replace(stats=tuple(stats))


def edited(battle: Battle, edits: Sequence[Edit]) -> tuple[Battle, list[Edited]]:
    board, events = battle.board, []
    for edit in edits:
        if reason := objection(board, edit):
            raise IllegalScriptError(reason)
        events.append(Edited(edit.unit, edit, value_of(board, edit)))
        board = _made(board, edit)
    return (battle._replace(board=board) if edits else battle), events


def followed_by(changes: Sequence[Edited], edit: Edit) -> tuple[Edit, ...]:
    """A run of changes to one figure is one change, or none if it ends where it began."""
    made = tuple(each.edit for each in changes)
    if not made or edit.what == "modifier" or made[-1]._replace(value=edit.value) != edit:
        return *made, edit
    return made[:-1] if edit.value == changes[-1].was else (*made[:-1], edit)


def lapsed_from(board: Board) -> Board:
    """Without the modifiers that are for one turn alone."""
    if not [each for stats in board.stats if stats.granted for each in stats.granted if not each.lasting]:
        return board
    stats = [each.granting([kept for kept in each.granted if kept.lasting]) for each in board.stats]
    return board._replace(stats=tuple(stats))
