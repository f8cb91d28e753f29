"""A run's debriefs and docks."""

from dataclasses import replace

from game import limits
from game.campaign import stages as at
from game.campaign.changes import escort_gained, noted, since, with_hull, with_officer
from game.campaign.fights import battle, fight_at, landing
from game.campaign.officers import free_posts, gone, joined, stranger
from game.campaign.scenarios import scenario_of
from game.campaign.trade import stock_at
from game.campaign.words import effect_lines
from game.campaign.wounds import scarred
from game.rules.opening import open_battle
from tests.campaign.ground import ended
from tests.campaign.runs import new_run
from tests.ui.scenes.campaign_meeting import shown

LONG_NAME = "Wolfgang {Amadeus} 100%W"


def arrived(run, kind):
    place = next(each for each in run.places if each.kind == kind)
    return replace(run, routes=((0, place.id),), pursuit=place.column)


def with_escorts(run, count):
    run = replace(run, escorts=())
    for kind in (list(run.book.escorts) * count)[:count]:
        run = escort_gained(run, kind)
    return run


def crowded(run):
    """With every post, berth and slot filled, and the longest of names."""
    while free_posts(run):
        run = joined(run, stranger(run))
    run = with_officer(with_escorts(run, limits.BERTHS), replace(run.roster[1], name=LONG_NAME))
    modules = wordiest(run, run.book.modules)[3 : 3 + limits.SLOTS]
    return replace(run, modules=modules, flagship=replace(run.flagship, name=LONG_NAME))


def wordiest(run, things):
    return tuple(sorted(things, key=lambda key: -sum(len(each.text) for each in effect_lines(run.book, things[key]))))


def after(run, fight, result, lost=0):
    """At the debrief of a battle that ended so, with this many escorts lost."""
    run = replace(run, stage=at.InBattle(fight))
    enemies = [each.id for each in open_battle(scenario_of(run, fight)).board.squadrons if each.side]
    beaten = "broken" if fight.kind == "landing" else "destroyed"
    fates = {"won": dict.fromkeys(enemies, beaten), "fled": {0: "withdrawn"}, "destroyed": {0: "destroyed"}}.get(
        result, {}
    )
    fates |= dict.fromkeys(range(1, 1 + lost), "destroyed")
    run = ended(run, int(result != "won"), fates, {0: run.flagship.hull * 45 // 100})
    first, second, *rest = run.battles[-1].services
    best = {"best_turn": 6, "best_damage": 84, "best_victim": "Talon", "best_band": "close", "best_fate": beaten}
    services = replace(first, orders=2, restored=3), replace(second, orders=3, damage=190, kills=1, **best), *rest
    blow = at.Blow(7, 112, "Talon", "far", result == "destroyed")
    return replace(run, battles=(replace(run.battles[-1], services=services, turns=7, blow=blow),))


def eventful(run):
    """The second officer is due a promotion, the last but one is scarred, and the last has died on turn 1."""
    officers, before = run.officers, run
    run = with_officer(run, replace(officers[1], experience=run.book.numbers.promotions[0]))
    run = noted(run, "recovered", officer=officers[0].id, amount=8, turn=2)
    run = scarred(run, run.roster[officers[-2].id], roll=3, turn=4)
    run = gone(run, run.roster[officers[-1].id], "dead", 1, 1)
    return replace(run, stage=replace(run.stage, happenings=run.stage.happenings + since(before, run)))


def after_rival(run, result="won", lost=0):
    run = arrived(run, "rival")
    return after(run, fight_at(run, run.here), result, lost)


def after_battle(run, result, lost=0):
    run = arrived(run, "battle")
    return after(run, battle(run, run.here, run.region.battles[-1], "heavy"), result, lost)


def docked(run, salvage=130):
    """With half a hull, and its first escort hurt too."""
    run = arrived(run, "dock")
    for ship in run.ships[:2]:
        run = with_hull(run, ship, ship.hull * 45 // 100)
    return replace(run, stage=stock_at(run, run.here), salvage=salvage)


def campaign_debriefs(game):
    run = with_escorts(new_run(), 3)
    shown(game, eventful(after_rival(run)))
    game.frame(2).press("1")
    yield "victory"
    shown(game, eventful(after_rival(replace(crowded(run), modules=()), lost=2)))
    game.frame(2)
    yield "crowded"
    game.press("4")
    yield "crowded promotion"
    for result in ("failed", "fled", "destroyed"):
        shown(game, (after_rival if result == "destroyed" else after_battle)(run, result, lost=1))
        game.frame(2)
        yield result
    shown(game, after(run, landing(run, run.here, next(iter(run.book.landings))), "won"))
    game.frame(2)
    yield "landing"


def campaign_docks(game):
    run = new_run()
    shown(game, docked(replace(with_escorts(run, 2), modules=tuple(run.book.modules)[:4])))
    yield "usual"
    game.press("2")
    yield "hiring"
    full = docked(crowded(run), 1200)
    stock = {"modules": wordiest(run, run.book.modules)[:3], "refits": wordiest(run, run.book.refits)[:2]}
    shown(game, replace(full, stage=replace(full.stage, **stock)))
    game.frame().click(f"buy {stock['modules'][0]}")
    yield "full"
    game.press("2")
    yield "full hiring"
    game.click(f"sell {full.modules[0]}")
    yield "selling"
