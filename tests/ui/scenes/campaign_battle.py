from dataclasses import replace
from functools import cache

from game.campaign.officers import joined, stranger
from game.campaign.play import choose, open_choices
from game.campaign.stages import InBattle
from game.runs.live import LiveRun
from game.ui import destinations as to
from tests.campaign.ground import at, changed, on_map, proving
from tests.campaign.runs import stock


def join(game, run):
    """Open the battle that the run is in."""
    live = LiveRun(run, game.window.report)
    game.window.go(to.CampaignBattle(live))
    game.frame().frame()
    return live


@cache
def with_stock_lines():
    return replace(proving(), book=proving().book.model_copy(update={"lines": stock().book.lines}))


def scarred(run, *numbers):
    for number in numbers:
        run = changed(run, number, scars=(next(iter(run.book.scars)),))
    return run


def fighting(run=None, budget=900, **changes):
    """In a battle that will last."""
    run = run or at("battle")
    return replace(run, stage=InBattle(replace(run.stage.fight, budget=budget, **changes)))


def against_a_rival(**changes):
    return fighting(at("rival", on_map(**changes)), budget=700)


def on_a_landing():
    run = at("landing", on_map(campaign=with_stock_lines()))
    return choose(run, open_choices(run)[0]).run


def campaign_battle(game):
    run = scarred(against_a_rival(), 1)
    run = joined(joined(run, stranger(run)), replace(stranger(run), name="Okafor-Lindqvist", face=12))
    run = replace(run, campaign=with_stock_lines())
    live = join(game, fighting(run, kind="pursuit"))
    game.wait(1, 0.5)
    yield "lesson"
    while game.screen.teacher.showing:
        game.press("space")
    game.press("m", "e", "e", "s", "o")
    yield "habit"
    game.press("o", "t")
    yield "speech"
    game.press("return", "k").wait(2.5, 0.5)
    yield "playing"
    game.press("shift+d")
    yield "warning"
    game.click("hand over").until(lambda: game.playback.over, 0.5)
    yield "over"
    game.press("return")
    assert live.run.battles


def campaign_landing(game):
    join(game, scarred(on_a_landing(), 1, 2))
    yield "plotting"
    game.press("return").wait(2.5, 0.5)
    yield "playing"
