"""The rolls, choices and rulings that await a person, each worded for whoever reads it."""

from collections.abc import Callable, Sequence

from game import limits
from game.drafts.wording import leads
from game.report.asking import SAVE_RULE, bank_words, deadly_faces, rulings
from game.report.reference import action_effect
from game.report.tactical_topics import speech_dice
from game.rules import events as ev
from game.rules.actions import ACTION_RULES
from game.rules.battle import Board
from game.rules.questions import Kind, Question
from game.rules.speech import pieces
from game.rules.terms import MOVES
from game.table.asking import question_id
from game.table.look import Look
from game.table.messages import Json
from game.table.views.names import called, is_own, whose
from game.table.views.pools import order_pool, save_pool, size_and_odds
from game.table.views.rolls import roll_view
from game.table.views.showing import of_kind, order_card, revealed, target_of
from game.text import counted, dice, spaced

MOST_IN_FULL = 24
"""A fleet may be asked for hundreds of rolls at once. Each is worded in full as it nears the front."""


def asks_part(look: Look) -> list[Json]:
    return asks_of(look, look.asked)


def asks_of(look: Look, questions: Sequence[Question]) -> list[Json]:
    first, rest = questions[:MOST_IN_FULL], questions[MOST_IN_FULL:]
    return [ask(look, each) for each in first] + [_in_brief(each) for each in rest]


def _in_brief(question: Question) -> Json:
    kind, _, side, unit, member, size, *_ = question
    return {"id": question_id(question), "kind": kind, "side": side, "unit": unit, "member": member, "size": size}


def ask(look: Look, question: Question) -> Json:
    roster, member, options = look.scene.narrator.roster, question.member, question.options
    squadron = roster.squadron_of[question.unit]
    about = {
        "squadron": squadron,
        "ship": roster.name(question.unit),
        "who": "" if member is None else called(look, squadron, member),
        "post": "" if member is None else spaced(roster.member(question.unit, member).post),
        "yours": member is not None and is_own(look, squadron, member),
        "span": [options[0], options[-1]] if isinstance(options, range) else None,
    }
    return _in_brief(question) | about | _WORDINGS[question.kind](look, question, squadron)


def _whose(look: Look, question: Question, squadron: int) -> str:
    return whose(look, squadron, question.member or 0)


def _order_of(look: Look, squadron: int) -> ev.OrderRevealed:
    shown = revealed(look.scene, squadron)
    assert shown is not None
    return shown


def _about_the_order(look: Look, question: Question, squadron: int) -> Json:
    shown, target = _order_of(look, squadron), target_of(look.scene, squadron)
    return {
        "label": f"{_whose(look, question, squadron)} order is up",
        "title": shown.order.action.title(),
        "action": shown.order.action,
        "place": f"order {shown.number} of {shown.of}",
        "words": action_effect(look.scene.board.rules, shown.order.action),
        "enemy": None if target is None else order_card(look, target),
    }


def _words(look: Look, question: Question, squadron: int) -> Json:
    rules = look.scene.board.rules
    advice = f"It rolls {speech_dice(rules)}" + (
        "." if rules.speech == "salient" else f", up to {rules.most_details}. Give each its own sentence."
    )
    return _about_the_order(look, question, squadron) | {
        "plotted": question.words,
        "longest": limits.SPEECH,
        "aloud": rules.speech == "counted",
        "advice": advice,
    }


def _details(look: Look, question: Question, squadron: int) -> Json:
    found = pieces(look.scene.board.rules, question.words)
    return _about_the_order(look, question, squadron) | {
        "heading": f"{_whose(look, question, squadron)} Speech",
        "pieces": [{"words": each.words, "counted": each.counted} for each in found],
        "counts": [f"{counted(count, 'detail')} · {dice(count)}" for count in range(question.size + 1)],
    }


def _order(look: Look, question: Question, squadron: int) -> Json:
    assert question.pool is not None
    shown = _order_of(look, squadron)
    pool = order_pool(look, question.unit, question.member or 0, shown.order.action, question.pool, question.modifiers)
    steering = _steering(look, squadron) if ACTION_RULES[shown.order.action].moves else None
    return _about_the_order(look, question, squadron) | {"pool": pool, "steering": steering}


def _bank(look: Look, question: Question, squadron: int) -> Json:
    """Spending more than fills the largest pool is not offered."""
    assert question.pool is not None
    rules, plotted = look.scene.board.rules, question.pool.bank
    without = question.pool._replace(bank=0)
    most = min(question.size, max(plotted, rules.largest_pool - sum(without)))
    return _order(look, question._replace(pool=without), squadron) | {
        "plotted": plotted,
        "spends": [size_and_odds(rules, sum(without) + spent) for spent in range(most + 1)],
        "advice": bank_words(question),
    }


def _steering(look: Look, squadron: int) -> Json | None:
    board, order, target = look.scene.board, _order_of(look, squadron).order, target_of(look.scene, squadron)
    if target is None or squadron in board.arena.anchored:
        return None
    band, rules = board.band(squadron, target), board.rules
    plotted = f"a move to {list(order.to)}" if order.to else order.move
    asked = "The captain asks" if rules.move_after_roll else "The captain ordered"
    if any(each.plots and each.squadron == squadron for each in look.held):
        asked = "You plotted"
    return {
        "chosen_after": rules.move_after_roll,
        "plotted": None if order.to or order.move not in MOVES else order.move,
        "asked": f"{asked}: {plotted}.",
        "moves": [{"move": move, "leads": leads(rules, band, move)} for move in MOVES],
    }


def _move(look: Look, question: Question, squadron: int) -> Json:
    scene = look.scene
    rolled = next(each for each in of_kind(scene.events, ev.DiceRolled) if each.unit == question.unit)
    return _about_the_order(look, question, squadron) | {
        "label": f"{_whose(look, question, squadron)} {rolled.action.title()} succeeds",
        "title": "Steer",
        "words": "",
        "steering": _steering(look, squadron),
        "roll": roll_view(look, scene.shown.turn, rolled, scene.events),
    }


def save_cause(board: Board) -> str:
    return "Under fire" if board.on_surface else "The bridge is shaken"


def _save(look: Look, question: Question, squadron: int) -> Json:
    return {
        "label": save_cause(look.scene.board),
        "title": f"{_whose(look, question, squadron)} Save",
        "words": SAVE_RULE,
        "pool": save_pool(look, question.unit, question.member or 0, question.size, question.modifiers),
    }


def _wound(look: Look, question: Question, squadron: int) -> Json:
    rules, ship = look.scene.board.rules, look.scene.narrator.roster.name(question.unit)
    return {
        "label": "A ruling",
        "title": "A wound",
        "heading": f"A wound {'in' if look.scene.board.on_surface else 'on'} {ship}",
        "words": f"{called(look, squadron, question.member or 0)} rolled the fewest Save successes.",
        "rulings": [each._asdict() for each in rulings(rules, question.size)],
    }


def _number(look: Look, question: Question, squadron: int) -> Json:
    """`first` is what a person calls the least answer: lots are counted from 1."""
    rules, size, place = look.scene.board.rules, question.size, question.number + 1
    title, words = {
        "shot": (f"Shot {place}", f"0–{size}"),
        "defence": (f"Defence {place}", f"0–{size}"),
        "lot": ("A lot", _lot_words(look, question, squadron)),
        "death": (f"{called(look, squadron, question.member or 0)}'s wound", f"a d{size}: {deadly_faces(rules)}"),
    }[question.kind]
    return {"label": "Real dice", "title": title, "words": words, "first": int(question.kind in ("lot", "death"))}


def _lot_words(look: Look, question: Question, squadron: int) -> str:
    tied = [f"{place} {called(look, squadron, member)}" for place, member in enumerate(question.tied, 1)]
    return f"who is out: {', '.join(tied)}" if tied else f"who moves first: 1–{question.size}, in list order"


_WORDINGS: dict[Kind, Callable[[Look, Question, int], Json]] = {
    "words": _words,
    "details": _details,
    "bank": _bank,
    "order": _order,
    "move": _move,
    "save": _save,
    "wound": _wound,
    "shot": _number,
    "defence": _number,
    "lot": _number,
    "death": _number,
}
