"""The only ways that a run changes: a choice, and a battle fought to its end."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple, assert_never

from game import limits
from game.campaign import choices as can
from game.campaign import stages as at
from game.campaign.aftermath import debriefed
from game.campaign.changes import noted, since
from game.campaign.happenings import Happening
from game.campaign.meetings import answered, open_options
from game.campaign.officers import promoted, promotion_due
from game.campaign.run import Run
from game.campaign.trade import bought, obstacle, purchases, sold
from game.campaign.travel import gone_on, jumped
from game.errors import UserError
from game.rules.terms import SKILLS
from game.rules.turn import Turn


class Step(NamedTuple):
    run: Run
    happenings: tuple[Happening, ...]


def must_sell(run: Run) -> bool:
    """Whether there are more modules than slots."""
    return len(run.modules) > limits.SLOTS


def open_choices(run: Run) -> list[can.Choice]:
    """There are none in a battle, or once the run has ended."""
    stage = run.stage
    if must_sell(run):
        return [can.SellModule(key) for key in run.modules]
    match stage:
        case at.Debrief(ending=None) if due := promotion_due(run):
            traits = [can.Promote(due.officer.id, trait=key) for key in due.traits]
            return [*traits, *(can.Promote(due.officer.id, skill=skill) for skill in SKILLS)]
        case at.Passage() | at.AfterEvent() | at.Debrief():
            return [can.GoOn()]
        case at.OnMap():
            return [*map(can.Jump, run.here.onward), *_affordable(run)]
        case at.Briefing():
            return [can.GoOn(), *_affordable(run)]
        case at.AtDock():
            sales: list[can.Sale] = [
                *map(can.SellModule, run.modules),
                *(can.SellEscort(each.id) for each in run.escorts),
            ]
            return [can.GoOn(), *_affordable(run), *sales]
        case at.InEvent():
            return [can.Answer(number) for number in open_options(run, stage)]
        case at.Mustering(fight, optional):
            ids, most = sorted(each.id for each in run.officers), run.book.landings[fight.key].officers
            parties = [can.Land(party) for size in range(most, 0, -1) for party in combinations(ids, size)]
            return [*parties, *[can.GoOn()] * optional]
    return []


def repairs_offered(run: Run) -> list[can.Repair]:
    """Those that would be open if there were salvage enough."""
    return [each for each in open_choices(replace(run, salvage=limits.SALVAGE)) if isinstance(each, can.Repair)]


def _affordable(run: Run) -> list[can.Purchase]:
    return [each for each in purchases(run) if not obstacle(run, each)]


def choose(run: Run, choice: can.Choice) -> Step:
    if choice not in open_choices(run):
        raise UserError("That choice is not open now.")
    after = _after(run, choice)
    return Step(after, since(run, after))


def _after(run: Run, choice: can.Choice) -> Run:
    stage = run.stage
    match choice:
        case can.GoOn():
            return gone_on(run)
        case can.Jump(place):
            return jumped(run, place)
        case can.Answer(option):
            assert isinstance(stage, at.InEvent)
            return answered(run, stage, option)
        case can.Land(officers):
            assert isinstance(stage, at.Mustering)
            return replace(run, stage=at.InBattle(replace(stage.fight, party=officers)))
        case can.Promote(officer, trait, skill):
            return promoted(run, run.roster[officer], trait, skill)
        case can.SellModule() | can.SellEscort():
            return sold(run, choice)
        case can.Repair() | can.BuyModule() | can.BuyRefit() | can.BuyEscort() | can.Recruit():
            return bought(run, choice)
    assert_never(choice)


def fought(run: Run, turns: Iterable[Turn]) -> Step:
    """`turns` are all those of the stage's scenario, with at least their totals told."""
    played = list(turns)
    if not isinstance(run.stage, at.InBattle) or not played or not played[-1].after.board.outcome:
        raise UserError("There is no finished battle to debrief.")
    after = debriefed(run, run.stage.fight, played)
    return Step(after, since(run, after))


def given_up(run: Run) -> Step:
    """The fleet heaves to, wherever it is, and the pursuit takes it. A run whose end is settled has that end."""
    if isinstance(run.stage, at.Ended):
        return Step(run, ())
    ending = (run.stage.ending if isinstance(run.stage, at.Debrief) else None) or "taken"
    after = noted(replace(run, stage=at.Ended(ending)), "ended", key=ending)
    return Step(after, since(run, after))
