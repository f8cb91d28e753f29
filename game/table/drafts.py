"""The scripts that people are plotting. The host holds them, so that no phone's sleep or reload loses one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from game.drafts.draft import Draft, first_draft
from game.drafts.focus import among_friends
from game.errors import UserError
from game.host.views import SeatView
from game.records.schema import ScriptData
from game.records.scripts import scripts_data, scripts_from
from game.rules.battle import Board
from game.rules.orders import Script

KEPT = 3
"""A squadron's latest drafts are kept after they are committed, so that an undo brings each back."""


class _Made(NamedTuple):
    """What a person has set. It is fitted to the battle each time that it is read, as a game master may change that."""

    script: Script
    own_leadership: bool
    own_bank: bool
    own_focus: bool


class _MadeData(ScriptData):
    turn: int
    own_leadership: bool
    own_bank: bool
    own_focus: bool


class _KeptData(BaseModel):
    made: list[_MadeData]
    opened: list[tuple[int, int]]


class Desk(NamedTuple):
    """One person's drafts."""

    drafts: Mapping[int, Draft]
    """For each squadron that awaits their script."""
    touched: frozenset[int]
    opened: int


class Drafts:
    """They belong to squadrons, and so pass with a seat from one person to the next."""

    def __init__(self, opening: Board) -> None:
        self._opening = opening
        self._made: dict[int, dict[int, _Made]] = {}
        """By squadron, and then by how many turns had been played."""
        self.opened: dict[int, int] = {}
        """The squadron that each person has on their page."""

    def is_touched(self, board: Board, squadron: int) -> bool:
        return board.turn in self._made.get(squadron, ())

    def keep(self, draft: Draft) -> None:
        made = self._made.setdefault(draft.squadron, {})
        made.pop(draft.board.turn, None)
        script = Script(draft.target, draft.cards, draft.focus)
        made[draft.board.turn] = _Made(script, draft.own_leadership, draft.own_bank, draft.own_focus)
        self._made[draft.squadron] = dict(list(made.items())[-KEPT:])

    def _fitted(self, board: Board, squadron: int) -> Draft:
        first, made = first_draft(board, squadron), self._made.get(squadron, {}).get(board.turn)
        if made is None:
            return first
        draft = first.following(made.script)
        return replace(draft, own_leadership=made.own_leadership, own_bank=made.own_bank, own_focus=made.own_focus)

    def desk(self, view: SeatView, person: int, squadrons: Sequence[int]) -> Desk:
        drafts = {each: self._fitted(view.board, each) for each in squadrons}
        touched = frozenset(each for each in squadrons if self.is_touched(view.board, each))
        opened = self.opened.get(person, squadrons[0])
        return Desk(drafts, touched, opened if opened in drafts else squadrons[0])

    def as_data(self) -> dict[str, Any]:
        made = [
            scripts_data({squadron: script})[0]
            | {"turn": turn, "own_leadership": leadership, "own_bank": bank, "own_focus": focus}
            for squadron, by_turn in self._made.items()
            for turn, (script, leadership, bank, focus) in by_turn.items()
        ]
        return {"made": made, "opened": [list(each) for each in self.opened.items()]}

    def restore(self, data: Any) -> None:
        """Raises `UserError`, and changes nothing, unless `as_data` gave this for the same battle."""
        try:
            kept = _KeptData.model_validate(data)
        except ValidationError:
            raise UserError("The kept drafts cannot be read.") from None
        if not all(_belongs(self._opening, each) for each in kept.made):
            raise UserError("The kept drafts are of another battle.")
        self._made, self.opened = {}, dict(kept.opened)
        for each in kept.made:
            made = _Made(scripts_from([each])[each.squadron], each.own_leadership, each.own_bank, each.own_focus)
            self._made.setdefault(each.squadron, {})[each.turn] = made


def _belongs(board: Board, made: _MadeData) -> bool:
    if max(made.squadron, made.target) >= len(board.squadrons) or bool(made.orders) != board.rules.crews:
        return False
    crew = len(board.stats[made.squadron].crew)
    opposed = board.squadrons[made.squadron].side != board.squadrons[made.target].side
    return opposed and all(order.member is None or order.member < crew for order in made.orders)


def settled(view: SeatView, desk: Desk, squadron: int) -> Draft:
    """Where fire spills it allows for its friends' targets, though not for those in other people's drafts."""
    board, draft = view.board, desk.drafts[squadron]
    if not board.rules.spill_fire:
        return draft
    chosen: dict[int, Script | Draft] = {**view.committed, **desk.drafts}
    friends = [each.id for each in board.remaining(board.squadrons[squadron].side)]
    return among_friends(draft, {n: chosen[n].target if n in chosen else board.target_of(n) for n in friends})
