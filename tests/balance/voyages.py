"""Whole runs of the stock campaign, with what the figures need to know of each."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from game.campaign import choices as can
from game.campaign.bots import BOTS, Bot, battle_by
from game.campaign.content.things import Effects
from game.campaign.loading import stock_campaign
from game.campaign.play import choose, fought, open_choices
from game.campaign.simulation import Plan, first_state
from game.campaign.stages import AtDock, Ended, InBattle
from game.campaign.trade import price_of, purchases
from game.lab.workers import shared_out
from game.rules.events import DiceRolled, SavesRolled

campaign = cache(stock_campaign)
MOST_STEPS = 2_000


class Voyage(NamedTuple):
    run: object
    """As it ended, without its campaign."""
    helped: frozenset
    """The names of the modifiers that added dice to a roll."""
    docks: tuple
    """For each one, the salvage in hand on arriving, and the price of its modules, refits and escorts together."""
    rivals: tuple
    """The run at the start of each first meeting with a rival, likewise."""

    @property
    def won(self):
        return self.run.stage.ending == "won"

    def count(self, kind):
        return sum(each.kind == kind for each in self.run.log)


def keeping_to(way):
    """The steady bot, but on one edge of every map."""

    def choice(run, choices):
        strays = [
            each for each in choices if isinstance(each, can.Jump) and run.places[each.place].way not in (way, "ends")
        ]
        return BOTS["steady"].choice(run, [each for each in choices if each not in strays])

    return Bot(choice, BOTS["steady"].captain)


def with_a_dummy(stock, key):
    """The campaign in which a module or a trait keeps its name and price, and does nothing."""
    section = "modules" if key in stock.book.modules else "traits"
    things = getattr(stock.book, section)
    dummy = things[key].model_copy(update=dict(Effects()) | ({"together": None} if section == "modules" else {}))
    return replace(stock, book=stock.book.model_copy(update={section: things | {key: dummy}}))


def _helpful(turns):
    for event in (event for turn in turns for event in turn.events):
        rolls = event.saves if isinstance(event, SavesRolled) else [event] * isinstance(event, DiceRolled)
        yield from (each.name for roll in rolls for each in roll.modifiers if each.dice > 0)


def voyage(plan, seed, way="", dummy=""):
    """It raises if the run has no choice open, or does not end."""
    bot = keeping_to(way) if way else BOTS[plan.bot]
    run = first_state(with_a_dummy(campaign(), dummy) if dummy else campaign(), plan, seed)
    helped, docks, rivals = set(), [], []
    for _ in range(MOST_STEPS):
        if isinstance(run.stage, Ended):
            return Voyage(replace(run, campaign=None), frozenset(helped), tuple(docks), tuple(rivals))
        if isinstance(run.stage, InBattle):
            fight, turns = run.stage.fight, battle_by(bot, run)
            if fight.rival and all(each.fight.rival != fight.rival for each in run.battles) and not plan.gifts:
                rivals.append(replace(run, campaign=None))
            helped.update(_helpful(turns))
            run = fought(run, turns).run
            continue
        choices = open_choices(run)
        assert choices, f"no choice is open in {plan}, seed {seed}"
        choice = bot.choice(run, choices)
        run = choose(run, choice).run
        if isinstance(choice, can.Jump) and isinstance(run.stage, AtDock):
            wares = [each for each in purchases(run) if not isinstance(each, can.Repair | can.Recruit)]
            docks.append((run.salvage, sum(price_of(run, each) for each in wares)))
    raise AssertionError(f"the run does not end in {plan}, seed {seed}")


class Log:
    """Plays each run once, however many figures ask for it."""

    def __init__(self, jobs):
        self.jobs, self.played = jobs, {}

    def of(self, seeds, way="", dummy="", **plan):
        wanted = [(Plan(**plan), seed, way, dummy) for seed in seeds]
        if new := [each for each in wanted if each not in self.played]:
            self.played |= zip(new, shared_out(voyage, new, self.jobs), strict=True)
        return [self.played[each] for each in wanted]
