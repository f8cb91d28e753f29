"""A sector's map, and what opens over any page of a run."""

from dataclasses import replace

from game import limits
from game.campaign import stages as at
from game.campaign.changes import escort_gained, hull_changed, module_gained, noted
from game.campaign.fights import battle
from game.campaign.officers import promoted
from game.campaign.pursuit import course_to
from game.campaign.wounds import scarred
from tests.campaign.runs import new_run
from tests.ui.scenes.campaign_meeting import shown


def on_map(seed=1, sector=0):
    return replace(new_run(seed), stage=at.OnMap(), sector=sector, routes=((0,),) * (sector + 1))


def before(run, wanted):
    """One jump short of the first place that is as wanted."""
    route = course_to(run, next(each.id for each in run.places[1:] if wanted(each)))[:-1]
    return replace(run, routes=(*run.routes[:-1], tuple(route)), pursuit=len(route) - 1)


def seasoned(run, modules=limits.SLOTS - 1):
    """With a battle behind it, a scarred and promoted captain, damage, escorts and fittings."""
    book, fight = run.book, battle(run, run.here, run.region.battles[0], "even")
    service = at.Service(
        0, damage=90, kills=1, best_turn=3, best_damage=60, best_victim="Picket", best_fate="destroyed"
    )
    log = at.BattleLog(fight, book.battles[fight.key].title, run.sector, 1, "won", 7, (service,), 400, 310, 3, 2, 1)
    first, run = len(run.log), noted(replace(run, battles=(log,)), "battle", name=log.title)
    run = scarred(run, run.roster[0], turn=4)
    run = replace(run, log=(*run.log[:first], *(replace(each, battle=0) for each in run.log[first:])))
    run = promoted(run, replace(run.roster[0], experience=book.numbers.promotions[0]), list(book.traits)[-1], "")
    for key in list(book.escorts)[:2]:
        run = escort_gained(run, key)
    for key in [each for each in book.modules if each not in run.modules][: modules - len(run.modules)]:
        run = module_gained(run, key)
    for ship in run.ships[:2]:
        run = hull_changed(run, ship, -ship.hull * 3 // 5)
    return replace(run, salvage=140, refits=tuple(book.refits)[:2])


def campaign_map(game):
    shown(game, on_map())
    yield "start"
    run = seasoned(before(on_map(2, 1), lambda each: each.kind == "rival"))
    shown(game, run)
    game.click(f"place {next(each.id for each in run.places if each.kind == 'rival')}")
    yield "rival"
    game.press("o")
    yield "officer"
    game.press("escape", "f")
    yield "fleet"
    game.press("escape", "l")
    yield "battles"
    game.press("escape", "escape")
    yield "menu"
    shown(game, seasoned(on_map(), limits.SLOTS + 1))
    yield "overflow"
