"""Choosing a turn's two captions: a lead, from the orders, and a result, from what came of them."""

import zlib
from collections.abc import Callable, Iterable, Sequence

from game.report.caption import Caption
from game.report.roster import Players, Roster
from game.report.story import (
    crew_results,
    ending,
    fire_leads,
    fire_results,
    loss_results,
    map_results,
    move_results,
    order_leads,
    stake_leads,
    turning_points,
)
from game.report.story.draft import Draft, Drafts, Wording, wordings
from game.report.story.happened import Happened
from game.report.story.lineup import Lineup, share_of
from game.report.story.memory import Memory
from game.report.story.orders_up import orders_up
from game.report.story.plans import Plans
from game.rules import events as ev
from game.rules.battle import Board
from game.rules.questions import BEFORE_THE_DICE
from game.rules.scenario import Scenario
from game.rules.turn import Turn

LONGEST_HEADLINE, LONGEST_SENTENCE = 40, 90
"""Characters. A longer wording is used only where the names leave no shorter."""
UNMISSABLE = 2
FRESH_AFTER = 8
"""Turns, after which a sentence's wording is as good as new."""
FOLLOWING_UP = 1.25
"""A result counts for this much more if it is about those whom the lead was about."""


def tell(scenario: Scenario, turn: Turn, memory: Memory, players: Players | None = None) -> Memory:
    """The memory after a turn, which holds its captions. One that has stopped on a question has no result yet."""
    events = [event for event in turn.events if type(event) is not ev.ShotFired]
    plans = Plans(Lineup(scenario, turn.before.board, players), events)
    if any(each.kind in BEFORE_THE_DICE or not plans.lineup.rules.crews for each in turn.questions):
        return memory._replace(lead=orders_up(plans), result=None)
    choice = _Choice(scenario, turn.number, memory)
    lead = choice.best(leads(plans, memory), memory.lead.kind if memory.lead else "")
    if turn.questions:
        return memory._replace(lead=lead, result=None)
    happened = Happened(plans, events, turn.after.board)
    result = choice.best(results(happened, memory), memory.last_result, lead.squadrons if lead else ())
    first, second = (
        min(memory.lowest[side], share_of(side, plans.lineup.balance), share_of(side, happened.balance))
        for side in (0, 1)
    )
    swing = max(memory.widest_swing, abs(happened.swing))
    last_result = result.kind if result else memory.last_result
    return Memory(lead, result, last_result, choice.told, choice.worded, (first, second), swing)


def leads(plans: Plans, memory: Memory) -> Drafts:
    yield from stake_leads.drafts(plans, memory)
    yield from fire_leads.drafts(plans)
    yield from order_leads.drafts(plans)


def results(happened: Happened, memory: Memory) -> Drafts:
    if outcome := happened.after.outcome:
        yield ending.draft(happened, outcome, memory)
        return
    yield from turning_points.drafts(happened, memory)
    for source in (loss_results, crew_results, fire_results, move_results, map_results):
        yield from source.drafts(happened)


class _Choice:
    def __init__(self, scenario: Scenario, turn: int, memory: Memory) -> None:
        self.title, self.turn = scenario.title, turn
        self.told, self.worded = dict(memory.told), dict(memory.worded)

    def best(self, drafts: Iterable[Draft], barred: str, followed: Sequence[int] = ()) -> Caption | None:
        allowed = [draft for draft in drafts if draft.kind != barred]
        for draft in sorted(allowed, key=lambda each: -self._appeal(each, followed)):
            headlines, sentences = wordings(draft.headlines, draft.facts), wordings(draft.sentences, draft.facts)
            if headlines and sentences:
                return self._told(draft, min(headlines, key=self._wear), min(sentences, key=self._staleness))
        return None

    def _appeal(self, draft: Draft, followed: Sequence[int]) -> float:
        """Its weight, less if its kind has been told often or lately."""
        times, last = self.told.get(draft.kind, (0, 0))
        freshness = 0.85 ** min(times, 4) * (1 - 0.8 ** (self.turn - last)) if times else 1
        follows = bool(draft.squadrons) and draft.squadrons[0] in followed
        return draft.weight * freshness ** (0.3 if draft.weight >= UNMISSABLE else 1) * (FOLLOWING_UP if follows else 1)

    def _wear(self, headline: Wording) -> tuple[int, int, int]:
        """A kind goes through all its headlines, in an order that is each battle's own."""
        shuffled = zlib.crc32(f"{headline.pattern}{self.title}".encode(errors="replace"))
        return max(len(headline.text), LONGEST_HEADLINE), self.worded.get(headline.pattern, 0), shuffled

    def _staleness(self, sentence: Wording) -> tuple[int, int]:
        last = self.worded.get(sentence.gist, 0)
        return max(len(sentence.text), LONGEST_SENTENCE), last if last > self.turn - FRESH_AFTER else 0

    def _told(self, draft: Draft, headline: Wording, sentence: Wording) -> Caption:
        self.told[draft.kind] = self.told.get(draft.kind, (0, 0))[0] + 1, self.turn
        self.worded[headline.pattern] = self.worded[sentence.gist] = self.turn
        squadrons = tuple(dict.fromkeys(draft.squadrons))
        return Caption(
            draft.kind, headline.runs, sentence.text, draft.side, squadrons, draft.units, draft.label, draft.moment
        )


class Teller:
    """One battle's story. A turn's captions are the same however it is reached, since those before are told first."""

    def __init__(self, scenario: Scenario, again: Callable[[int], Turn], roster: Roster | None = None) -> None:
        """`again` gives an earlier turn by its number. It is asked only for those that were skipped.

        The crew are called as `roster` has them when each turn is told.
        """
        self.scenario, self._again, self._roster = scenario, again, roster
        self._kept: dict[int, tuple[Board, Memory]] = {}
        self._last: tuple[Board, Memory] | None = None
        """Of the turn last asked about, by the board that it ends on. A table asks again whenever its room changes."""

    def memory_after(self, boards: Sequence[Board]) -> Memory:
        """`boards` run from the opening. What was kept of a turn that has since been undone is not used."""
        known = next((turn for turn in range(len(boards) - 1, 0, -1) if self._has(turn, boards[turn])), 0)
        memory = self._kept[known][1] if known else Memory()
        for turn in range(known + 1, len(boards)):
            memory = self._tell(self._again(turn), memory)
            self._kept[turn] = boards[turn], memory
        return memory

    def _tell(self, turn: Turn, memory: Memory) -> Memory:
        return tell(self.scenario, turn, memory, self._roster.players if self._roster else None)

    def _has(self, turn: int, board: Board) -> bool:
        return turn in self._kept and self._kept[turn][0] is board

    def around(self, turn: Turn, boards: Sequence[Board]) -> tuple[Memory, Memory]:
        """The memory before a turn and after it. `boards` run to the turn's end, unless it has stopped."""
        before = self.memory_after(boards[: turn.number])
        last = self._last
        after = last[1] if last and last[0] is turn.after.board else self._tell(turn, before)
        self._last = turn.after.board, after
        if not turn.questions and turn.number < len(boards):
            self._kept[turn.number] = boards[turn.number], after
        return before, after
