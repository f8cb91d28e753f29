"""A plotter's drafts: the open one in full, and a line for each of the rest."""

import math

from game.drafts import wording
from game.drafts.draft import Draft
from game.report import terrain
from game.rules.actions import ACTIONS
from game.rules.battle import Board, Squadron
from game.rules.legality import objection
from game.rules.lines import line_to
from game.rules.terms import Station
from game.table.drafts import settled
from game.table.look import Look
from game.table.messages import Json
from game.table.plotting import spoken_for
from game.table.views.map import range_between
from game.table.views.names import person_at
from game.table.views.plot_cards import card
from game.table.views.plot_plans import bare_fire, courses
from game.text import spaced


def plot_part(look: Look) -> Json | None:
    if not (desk := look.desk):
        return None
    view, names = look.scene.view, {seat: each.name for each in look.overview.people for seat in each.seats}
    typed = settled(view, desk, desk.opened)
    draft, board = spoken_for(typed, look.places, names), view.board
    people = [person_at(look, draft.squadron, member) for member in range(len(draft.stats.crew))]
    return {
        "squadrons": [_listed(spoken_for(each, look.places, names), desk.touched) for each in desk.drafts.values()],
        "squadron": draft.squadron,
        "target": draft.target,
        "targets": _targets(board, draft.squadron),
        "focus": _focus(draft),
        "crew": [
            {"name": member.name, "post": spaced(member.post), "person": person}
            for member, person in zip(draft.stats.crew, people, strict=True)
            if board.rules.crews
        ],
        "actions": [{"action": each, "title": each.title()} for each in ACTIONS],
        "cards": [card(draft, place, each.words, people) for place, each in enumerate(typed.cards)],
        "courses": courses(draft),
        "fire": None if draft.cards else bare_fire(draft),
        "may_repeat": draft.squadron in view.last_scripts,
    }


def _listed(draft: Draft, touched: frozenset[int]) -> Json:
    return {
        "id": draft.squadron,
        "target": draft.target,
        "actions": [each.action for each in draft.cards],
        "touched": draft.squadron in touched,
        "problem": objection(draft.board, draft.squadron, draft.script),
    }


def _targets(board: Board, squadron: int) -> list[Json]:
    """The nearest first."""
    own = board.squadrons[squadron]
    return [
        {
            "id": each.id,
            **range_between(board.rules, own.station, each.station),
            "note": _hindrance(board, own.station, each),
        }
        for each in sorted(board.targets_for(own.side), key=lambda each: math.dist(own.station, each.station))
    ]


def _hindrance(board: Board, station: Station, enemy: Squadron) -> str:
    if not enemy.units:
        return "yet to arrive"
    return terrain.line_note(board.rules, line_to(board, station, enemy.id, None))


def _focus(draft: Draft) -> Json:
    return {"value": draft.focus, "most": draft.most_focus, "note": wording.focus_note(draft.board.rules)}
