"""What a first battle teaches: one sentence at a time, on the first desk at which it matters."""

from collections.abc import Iterator
from typing import NamedTuple

from game.campaign.moments import own_unit
from game.campaign.service import OWN
from game.rules.actions import ACTION_RULES
from game.runs.live import LiveRun
from game.ui.battle.campaign.company import Company
from game.ui.battle.panels.header import COUNTERS
from game.ui.battle.plotting.plotting import Plotting

ESCORTS = "battle_escorts"
BADLY_HURT = 0.45
"""Of the flagship's hull."""


class Lesson(NamedTuple):
    key: str
    sentence: str


def lessons_at(company: Company, plotting: Plotting) -> Iterator[Lesson]:
    """Those that matter now, the most pressing first."""
    board, draft, unit = plotting.board, plotting.draft, own_unit(plotting.board)
    stats = board.stats[OWN]
    if plotting.squadron != OWN:
        yield Lesson(ESCORTS, "Escorts take orders too, or the computer can fly this one from now on.")
        return
    words = "Each numbered card is one turn's order. Choose their actions: once you commit, they are binding."
    yield Lesson("battle_orders", words)
    if not board.turn and not board.on_surface and len(plotting.drafts) < len(company.run.ships):
        words = "An escort stays with the computer from battle to battle. Click its name on the map to take it back."
        yield Lesson("battle_delegated", words)
    if board.on_surface:
        words = "On the ground, Attacks wear down Disposition, and a side with none runs. An Evade wins yours back."
        yield Lesson("battle_ground", words)
    elif unit.hull < stats.full_hull * BADLY_HURT and not company.cornered:
        words = "To save the ship, give a Maneuver the course Withdraw. You lose the reward and a jump of your lead."
        yield Lesson("battle_withdraw", words)
    if company.has_stalled:
        words = "Their Attack cancelled your Maneuver. Put Leadership on it (the diamonds), or plot two in a row."
        yield Lesson("battle_stalled", words)
    if unit.knockouts:
        yield Lesson(
            "battle_knockout", "Whoever is knocked out loses their orders until they wake, and may be scarred."
        )
    if company.rivals:
        yield Lesson(
            "battle_habit", "A rival never leaves their habit: give each card the action that counters theirs."
        )
    if draft.cards and ACTION_RULES[draft.cards[plotting.card].action].moves and board.rules.move_distance:
        yield Lesson(
            "battle_maneuver", "Click open space to say where this Maneuver goes; its dice set how far it gets."
        )
    if any(stats.range_dice.values()):
        best = max(stats.range_dice, key=stats.range_dice.__getitem__).title()
        yield Lesson(
            "battle_range", f"Your guns roll most dice at {best} range, and only a Maneuver changes the range."
        )
    yield Lesson("battle_counters", f"Guess their order: {COUNTERS}.")
    if unit.disposition < stats.full_disposition:
        words = "The pips are Disposition: below half, officers fall, and at none the crew flees. An Evade restores it."
        yield Lesson("battle_disposition", words)
    if unit.hull < stats.full_hull:
        yield Lesson("battle_flagship", "Damage stays until you pay to mend it, and losing the flagship ends the run.")


class Teacher:
    """A lesson is learnt when it is dismissed, or when the desk that showed it is left."""

    def __init__(self, company: Company, live: LiveRun) -> None:
        self.company, self._live = company, live
        self.showing: Lesson | None = None
        self._desk: object = None

    def update(self, plotting: Plotting | None) -> None:
        desk = plotting and (plotting, plotting.squadron)
        if desk != self._desk:
            self.dismiss()
        self._desk = desk
        if plotting and not self.showing:
            unseen = (each for each in lessons_at(self.company, plotting) if each.key not in self._live.hall.hints)
            self.showing = next(unseen, None)

    def dismiss(self) -> None:
        if self.showing:
            self._live.see_hint(self.showing.key)
        self.showing = None
