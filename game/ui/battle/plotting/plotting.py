"""One side's plotting for one turn: a draft for each squadron that needs orders, with undo."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from game import limits
from game.captains.advice import Advice, advise
from game.captains.captain import Luck
from game.drafts.draft import Draft, RefusedError, first_draft, under_way
from game.drafts.focus import among_friends
from game.drafts.saving import restored, saved
from game.host.views import SeatView
from game.records.saves import Bookmark, SavedDraft
from game.report.roster import Players
from game.rules.actions import ACTION_RULES, Action
from game.rules.legality import objection
from game.rules.orders import Script
from game.rules.terms import Move
from game.rules.view import View
from game.text import counted
from game.ui.common.portrait import Face
from game.ui.kit.text_entry import TextEntry
from game.ui.stage.faces import NO_FACES, Faces, face_now


class Plotting:
    def __init__(self, view: SeatView, waiting: Sequence[int]) -> None:
        self._view, self.board, self.side = view, view.board, view.board.squadrons[waiting[0]].side
        self.drafts = {squadron: first_draft(self.board, squadron) for squadron in waiting}
        self.ready: frozenset[int] = frozenset()
        self.marked: set[int] = set()
        """The squadrons that a copy goes to."""
        self.squadron, self.card = waiting[0], 0
        self.notice = ""
        """Why the last thing asked for was not done, or what it did."""
        self.refused = False
        self.typing: TextEntry | None = None
        self.picking = False
        """The arrow keys are moving a Maneuver's point. Anything else that is done ends it."""
        self.faces: Faces = NO_FACES
        self.memories: Mapping[int, Sequence[tuple[str, str]]] = {}
        self.players: Players = {}
        """All three are the session's."""
        self._standing = {each.id: self.board.target_of(each.id) for each in self.board.remaining(self.side)}
        self.luck = Luck(view.luck, self.side, 0)
        self._guesses: dict[tuple[int, int], Draft] = {}
        self._undo: list[tuple[dict[int, Draft], frozenset[int], int, int]] = []

    @property
    def draft(self) -> Draft:
        return self._settled(self.squadron)

    def called(self, member: int) -> str:
        """In the selected squadron. At a table, its crew go by their players' names."""
        return self.players.get((self.squadron, member)) or self.draft.stats.crew[member].name

    def face(self, member: int) -> Face | None:
        """In the selected squadron."""
        return face_now(self.faces, self.draft.stats, self.draft.unit, member)

    def _settled(self, squadron: int) -> Draft:
        if self.board.rules.spill_fire:
            targets = self._standing | {number: each.target for number, each in self.drafts.items()}
            self.drafts[squadron] = among_friends(self.drafts[squadron], targets)
        return self.drafts[squadron]

    @cached_property
    def under_way(self) -> list[Draft]:
        """What is left of each of the side's scripts that is still being played."""
        return under_way(self.board, self._view.plans)

    @property
    def steered(self) -> int | None:
        """The Maneuver whose reach is on the map, and which a click there sends."""
        return next(filter(self.draft.is_steered, self._outward()), None)

    @property
    def sighted(self) -> int | None:
        """The Attack whose line is on the map: the selected order, or else the next Attack, or else the last."""
        cards = self.draft.cards
        places = [*range(self.card, len(cards)), *reversed(range(self.card))]
        return next((place for place in places if ACTION_RULES[cards[place].action].strikes), None)

    def _outward(self) -> list[int]:
        """The selected order, then those before it, then those after."""
        return [*range(self.card, -1, -1), *range(self.card, len(self.draft.cards))] if self.draft.cards else []

    @property
    def guess(self) -> Draft:
        """What the person supposes that the target will plot against the selected squadron."""
        target = self.draft.target
        return self._guesses.get((target, self.squadron)) or Draft(self.board, target, self.squadron, 1).aimed_at(
            self.squadron
        )

    @guess.setter
    def guess(self, draft: Draft) -> None:
        self._guesses[draft.squadron, draft.target] = draft

    def advice(self, squadron: int) -> Advice:
        return advise(View(self.side, self.board, self._view.plans), squadron, Luck(self._view.luck, self.side, 1))

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def others_waiting(self) -> list[int]:
        return [squadron for squadron in self.drafts if squadron != self.squadron and squadron not in self.ready]

    def say(self, notice: str, refused: bool = True) -> None:
        self.notice, self.refused, self.picking = notice, refused and bool(notice), False

    def _remember(self) -> None:
        self._undo.append((dict(self.drafts), self.ready, self.squadron, self.card))
        self.say("")

    def edit(self, change: Callable[[Draft], Draft], card: int | None = None) -> None:
        try:
            changed = change(self.draft)
        except RefusedError as refusal:
            self.say(str(refusal))
        else:
            self._remember()
            self.drafts[self.squadron] = changed
        self.select_card(self.card if card is None else card)

    def undo(self) -> None:
        if not self._undo:
            self.say("There is nothing to undo.")
            return
        self.drafts, self.ready, self.squadron, self.card = self._undo.pop()
        self.say("")

    def select(self, squadron: int) -> None:
        self.squadron, self.card = squadron, 0
        self.say("")

    def select_card(self, card: int) -> None:
        self.card = max(0, min(card, len(self.draft.cards) - 1))
        if self.picking:
            self.say("")

    def set_waiting(self, squadron: int, waiting: bool) -> None:
        self._undo.clear()
        if waiting:
            self.drafts[squadron] = first_draft(self.board, squadron)
            self.select(squadron)
            return
        self.drafts.pop(squadron, None)
        self.marked.discard(squadron)
        if self.squadron == squadron and self.drafts:
            self.select(next(iter(self.others_waiting or self.drafts)))

    def set_action(self, action: Action, advance: bool) -> None:
        card = self.card
        self.edit(lambda draft: draft.with_action(card, action, self.luck), card + advance)

    def nearest(self, action: Action) -> int | None:
        """The selected order if it has this action, or else the nearest that has, earlier ones first."""
        place = next((place for place in self._outward() if self.draft.cards[place].action == action), None)
        if place is None:
            self.say(f"No order is a {action.title()} yet.")
        return place

    def set_move(self, move: Move) -> None:
        if (place := self.nearest("maneuver")) is not None:
            self.edit(lambda draft: draft.with_move(place, move))

    def next_target(self, step: int) -> None:
        enemies = [each.id for each in self.board.targets_for(self.side)]
        self.edit(lambda draft: draft.aimed_at(enemies[(enemies.index(draft.target) + step) % len(enemies)]))

    def change_focus(self, step: int) -> None:
        self.edit(lambda draft: draft.focused(step))

    def toggle_mark(self, squadron: int) -> None:
        self.marked ^= {squadron}

    def start_typing(self) -> None:
        if (place := self.nearest("speech")) is not None:
            self._remember()
            self.card, self.typing = place, TextEntry(self.draft.cards[place].words, limits.SPEECH)

    def keep_typed(self) -> None:
        if self.typing:
            self.drafts[self.squadron] = self.draft.with_words(self.card, self.typing.text)

    def stop_typing(self) -> None:
        self.keep_typed()
        self.typing = None

    def stock_words(self) -> None:
        self.edit(lambda draft: draft.with_stock_words(self.card, self.luck))
        if self.typing:
            self.typing = TextEntry(self.draft.cards[self.card].words, limits.SPEECH)

    def repeat_last(self) -> None:
        last = self._view.last_scripts.get(self.squadron)
        if last is None:
            self.say("There is no earlier script to repeat.")
        else:
            self.edit(lambda draft: draft.following(last))

    def copy_to_others(self) -> None:
        """To the marked squadrons or, with none marked, to all that are not yet ready."""
        others = sorted(self.marked - {self.squadron}) or self.others_waiting
        if not others:
            self.say("No other squadron is waiting for orders.")
            return
        self._remember()
        model = self.draft
        for squadron in others:
            self.drafts[squadron] = self.drafts[squadron].copying(model)
        self.ready, self.marked = self.ready.union(others), set()
        self.say(f"Copied to {counted(len(others), 'squadron')}.", refused=False)

    def passes(self, squadron: int) -> bool:
        """Whether the rules would take the squadron's draft. If not, it is selected, with the reason."""
        if reason := objection(self.board, squadron, self.drafts[squadron].script):
            self.squadron = squadron
            self.select_card(self.card)
            self.say(reason)
        return not reason

    def confirm(self, everyone: bool = False) -> bool:
        """Finish this squadron and go to the next. Says whether all the scripts can now be committed."""
        last = everyone or not self.others_waiting
        if not all(map(self.passes, (self.squadron, *self.drafts) if last else (self.squadron,))):
            return False
        if not last:
            self._remember()
            self.ready |= {self.squadron}
            self.select(self.others_waiting[0])
        return last

    def scripts(self) -> dict[int, Script]:
        return {squadron: self._settled(squadron).script for squadron in self.drafts}

    def saved_drafts(self) -> dict[int, SavedDraft]:
        return {number: saved(self._settled(number), number in self.ready) for number in self.drafts}

    def restore(self, bookmark: Bookmark) -> None:
        """Put a save's drafts back on the desk."""
        for number, kept in bookmark.drafts.items():
            if number in self.drafts and (draft := restored(self.drafts[number], kept)):
                self.drafts[number] = draft
                if kept.ready:
                    self.ready |= {number}
        if bookmark.selected in self.drafts and bookmark.drafts:
            self.select(bookmark.selected)
            self.select_card(bookmark.card)
