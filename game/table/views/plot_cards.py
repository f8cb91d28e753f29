"""One order of a draft: who takes it, its dice and its odds, and all that it could be changed to."""

import math
from collections.abc import Sequence
from functools import lru_cache

from game import limits
from game.captains.salient_lines import salient_lines
from game.drafts import wording
from game.drafts.draft import Draft
from game.drafts.order_odds import Aim, aim_of, outcome_of
from game.drafts.points import nudge_of
from game.report.reference import action_effect
from game.report.tactical_topics import speech_dice
from game.rules.actions import ACTION_RULES
from game.rules.speech import details_of
from game.rules.sums import dice_in_pool
from game.table.messages import Json
from game.table.plotting import banked
from game.table.views import plot_plans
from game.text import counted, spaced

LONGEST_EFFECT = 120
"""A volley that takes more characters than this to describe is left undescribed."""
_forecast = lru_cache(maxsize=256)(Aim.forecast)


def card(draft: Draft, place: int, typed: str, people: Sequence[str | None]) -> Json:
    """`typed` are a Speech's words as the person left them, and `people` are the names of those at each post."""
    order, prospect, aim = draft.orders[place], draft.prospects[place], aim_of(draft, place)
    rule, member = ACTION_RULES[order.action], draft.members[place]
    notes = wording.fire_notes(draft, place) if rule.strikes else []
    return {
        "action": order.action,
        "member": member,
        "named": order.member is not None,
        "detail": _detail(draft, place),
        "effect": " ".join(note.words for note in notes) or _effect(draft, place),
        "lost": draft.is_lost(place),
        "dice": 0 if draft.is_lost(place) else max(0, dice_in_pool(draft.board.rules.largest_pool, sum(prospect.pool))),
        "total": wording.total(draft, place, prospect),
        "base": wording.base(draft, place, prospect),
        "terms": [{"kind": each.kind, "dice": each.dice, "words": each.words} for each in wording.terms(prospect)],
        "odds": outcome_of(draft, place, _forecast(aim) if aim else None),
        "members": [
            {"note": wording.member_note(draft, place, each), "why_not": draft.why_not(place, each)}
            for each in range(len(draft.stats.crew))
        ],
        "leadership": _leadership(draft, place),
        "bank": _bank(draft, place),
        "move": _move(draft, place) if rule.moves else None,
        "speech": _speech(draft, place, typed, people[member]) if rule.spoken else None,
        "reach": plot_plans.reach(draft, place),
        "fire": plot_plans.fire(draft, place) if rule.strikes else None,
    }


def _effect(draft: Draft, place: int) -> str:
    words = wording.effect(draft, place)
    return words if len(words) <= LONGEST_EFFECT else action_effect(draft.board.rules, draft.cards[place].action)


def _detail(draft: Draft, place: int) -> str:
    order, prospect = draft.cards[place], draft.prospects[place]
    rule = ACTION_RULES[order.action]
    if rule.moves:
        return "to a point" if order.to else order.move
    if rule.spoken:
        return wording.base(draft, place, prospect)
    return spaced(prospect.band).title() if rule.strikes else ""


def _leadership(draft: Draft, place: int) -> Json:
    most, left = draft.leadership, draft.leadership - sum(order.leadership for order in draft.orders)
    note = f"{left} of {most} left to place" if left else f"all {most} placed" if most else "none to give"
    if not draft.unit.led:
        note = "the leader is out"
    return {"value": draft.orders[place].leadership, "most": most, "note": note}


def _bank(draft: Draft, place: int) -> Json:
    most, held = draft.most_banked(place), draft.most_banked(0)
    note = f"{held} in the bank" if most == held else f"{held} now, more by then"
    at_roll = draft.board.rules.bank_at_roll
    return {
        "value": banked(draft, place),
        "most": most,
        "label": "Bank offer" if at_roll else "Banked dice",
        "words": wording.banked(draft, place),
        "note": note,
    }


def _move(draft: Draft, place: int) -> Json:
    order, prospect, rules = draft.cards[place], draft.prospects[place], draft.board.rules
    point = order.to or prospect.station
    steering = {"at": point, "distance": round(math.dist(prospect.origin, point)), "step": nudge_of(rules)}
    return {
        "label": "Ask for" if rules.move_after_roll else "Move",
        "chosen": "point" if order.to else order.move,
        "options": [{"move": move, "note": wording.leads(rules, prospect.band, move)} for move in draft.moves],
        "point": steering if draft.is_steered(place) else None,
    }


def _speech(draft: Draft, place: int, typed: str, speaker: str | None) -> Json:
    rules = draft.board.rules
    optional = bool(speaker) or rules.speech == "counted"
    count = counted(len(details_of(rules, typed)), "detail")
    if rules.speech == "salient":
        count = counted(len(salient_lines(draft.board, draft.squadron)), "salient point")
    advice = f"It rolls {speech_dice(rules)}."
    if optional:
        advice += f" Words are optional: {speaker or 'you'} can speak when the order is up."
    return {
        "words": typed,
        "longest": limits.SPEECH,
        "optional": optional,
        "count": count,
        "advice": advice,
    }
