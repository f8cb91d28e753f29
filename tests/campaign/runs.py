"""Runs of the stock campaign, for tests to start from."""

from functools import cache

from game.campaign.bots import BOTS, playing
from game.campaign.loading import stock_campaign
from game.campaign.setting_out import set_out

stock = cache(stock_campaign)


def new_run(seed=1, flagship=None, difficulty="veteran"):
    book = stock().book
    return set_out(stock(), flagship or next(iter(book.flagships)), difficulty, seed, book.deeds)


@cache
def whole_run(seed):
    """Every state of a run by the steady bot."""
    run = new_run(seed, difficulty="cadet")
    return [run, *playing(BOTS["steady"], run)]


def run_at(stage, wanted=lambda run: True):
    """The first state at that kind of stage, in any of the steady bot's runs, that is as wanted."""
    states = (run for seed in range(40) for run in whole_run(seed))
    return next(run for run in states if isinstance(run.stage, stage) and wanted(run))
