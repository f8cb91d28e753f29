"""Why a person's member is out, and for how long."""

from collections.abc import Sequence

from game.rules import events as ev
from game.rules.battle import Board, Unit
from game.rules.crew import ABLE, DEAD
from game.table.look import Look, Scene
from game.table.messages import Json
from game.table.places import Place
from game.table.stages import Stage
from game.table.views.pools import faces_of
from game.table.views.showing import of_kind
from game.text import counted, successes


def lone_unit(board: Board, squadron: int) -> Unit:
    """Wherever it is, or whatever has become of it."""
    own = board.squadrons[squadron]
    return (own.survivors or own.lost)[0]


def casualty_of(look: Look, place: Place) -> Json | None:
    scene = look.scene
    unit = lone_unit(scene.board, place.squadron)
    if not place.crewed or (out := unit.out[place.member]) == ABLE or unit.fate:
        return None
    counted_down = scene.shown.turn - (scene.shown.stage < Stage.SAVES)
    name = scene.board.stats[place.squadron].crew[place.member].name
    turn, events = _when_put_out(scene, place)
    view: Json = {
        "seat": place.id,
        "post": place.title,
        "turn": turn,
        "cause": "ruling",
        "dead": out == DEAD,
        "label": "Not fit for duty" if turn is None else "The game master rules",
        "title": "Killed" if out == DEAD else f"Out for {counted(out, 'turn')}",
        "turns": [max(out, 0)] * 2,
        "back": f"{name} will not be back." if out == DEAD else f"You are back on turn {counted_down + out + 1}.",
        "save": None,
        "why": "",
    }
    for event in reversed(events):
        if isinstance(event, ev.KnockedOut) and (event.unit, event.member) == (unit.id, place.member):
            return view | _blast(look, event, events, max(out, 0))
        if isinstance(event, ev.Edited) and _puts_out(event, unit.id, place.member):
            break
    return view


def _puts_out(event: ev.Edited, unit: int, member: int) -> bool:
    return (event.edit.what, event.unit, event.edit.member) == ("out", unit, member)


def _when_put_out(scene: Scene, place: Place) -> tuple[int | None, Sequence[ev.Event]]:
    """The last turn in which the member's state changed otherwise than by counting down, with its shown events.

    A change since the last turn belongs to the coming one. There is none for a member who began the battle out.
    """
    saved = scene.shown.stage >= Stage.SAVES
    whole = scene.shown.turn - (scene.shown.stage < Stage.END)
    boards = scene.feed.boards(whole)

    def out(board: Board) -> int:
        return lone_unit(board, place.squadron).out[place.member]

    def follows(before: int, after: int) -> bool:
        return after == (before - 1 if before > ABLE else before)

    if whole == scene.shown.turn:
        if out(scene.board) != out(boards[-1]):
            return whole + 1, ()
    elif not (follows(out(boards[-1]), out(scene.board)) if saved else out(boards[-1]) == out(scene.board)):
        return scene.shown.turn, scene.events
    for number in range(whole, 0, -1):
        if not follows(out(boards[number - 1]), out(boards[number])):
            return number, scene.earlier(number).events
    return None, ()


def _blast(look: Look, knockout: ev.KnockedOut, events: Sequence[ev.Event], left: int) -> Json:
    board = look.scene.board
    rounds = [each for each in of_kind(events, ev.SavesRolled) if each.unit == knockout.unit]
    saves = next(each for each in reversed(rounds) if each.lowest == knockout.member)
    roll = next(each.roll for each in saves.saves if each.member == knockout.member)
    rank = f"the fewest {'in the party' if board.on_surface else 'on the bridge'}."
    if saves.by_lot:
        rank = "tied for the fewest, and you lost the lot."
    elif len(saves.saves) == 1:
        rank = "and nobody else was left to take the hit."
    why = f"Their Attack had {successes(knockout.turns)} left."
    if knockout.death_roll is not None:
        why += f" The wound rolled {knockout.death_roll} on the d{board.rules.die_sides}."
    return {
        "cause": "shot" if board.on_surface else "blast",
        "label": "You are hit" if board.on_surface else "Your console explodes",
        "turns": [left, max(left, knockout.turns) if left else 0],
        "save": {
            "words": f"Your Save: {successes(roll.successes) if roll.successes else 'no successes'},",
            "rank": rank,
            "faces": faces_of(board.rules, roll),
        },
        "why": why,
    }
