"""Docks, repairs and prices."""

import math
from dataclasses import replace
from typing import assert_never

from game import limits
from game.campaign import choices as can
from game.campaign.changes import (
    escort_gained,
    escort_gone,
    hull_changed,
    module_gained,
    module_lost,
    noted,
    resale,
    salvage_changed,
    unfitted_modules,
)
from game.campaign.designs import full_hull
from game.campaign.effects import changed_by, fleet_perk
from game.campaign.lots import Lots
from game.campaign.officers import free_posts, joined, stranger
from game.campaign.places import Place
from game.campaign.run import Run, Ship
from game.campaign.stages import AtDock
from game.rules.modifiers import Modifier

MODULES, REFITS, ESCORTS = 3, 2, 3
"""On sale at a dock."""
CHANCE_OF_A_RARE = 0.3
PARTS_OF_A_HULL = 5


def stock_at(run: Run, place: Place) -> AtDock:
    lots, book, sector = Lots(run.seed, "dock", run.sector, place.id), run.book, list(run.book.sectors)[run.sector]
    rare, common = (unfitted_modules(run, lots, each) for each in (True, False))
    modules = dict.fromkeys((rare[:1] if lots.random() < CHANCE_OF_A_RARE else []) + common)
    refits = [key for key in lots.shuffled(book.refits) if key not in run.refits]
    sold = [key for key, each in book.escorts.items() if each.sold and sector in (each.sectors or [sector])]
    escorts = sorted(lots.shuffled(sold)[:ESCORTS], key=lambda key: book.escorts[key].price)
    return AtDock(tuple(modules)[:MODULES], tuple(refits[:REFITS]), tuple(escorts), True)


def ship_numbered(run: Run, number: int) -> Ship:
    return next(each for each in run.ships if each.id == number)


def price_of(run: Run, choice: can.Purchase) -> int:
    return max(1, changed_by(_list_price(run, choice), fleet_perk(run, "prices")))


def _list_price(run: Run, choice: can.Purchase) -> int:
    book = run.book
    match choice:
        case can.Repair(_, hull):
            rate = book.numbers.repair if isinstance(run.stage, AtDock) else book.numbers.field_repair
            return math.ceil(hull * rate / 100)
        case can.BuyModule(key):
            return book.modules[key].price
        case can.BuyRefit(key):
            return book.refits[key].price
        case can.BuyEscort(key):
            return book.escorts[key].price
        case can.Recruit():
            return book.numbers.recruit
    assert_never(choice)


def proceeds_of(run: Run, choice: can.Sale) -> int:
    """An escort fetches less by the share of its hull that is gone."""
    if isinstance(choice, can.SellModule):
        return resale(run, run.book.modules[choice.key].price)
    ship = ship_numbered(run, choice.ship)
    return resale(run, run.book.escorts[ship.kind].price) * ship.hull // full_hull(run, ship)


def obstacle(run: Run, choice: can.Purchase) -> str:
    """Why it cannot be bought, if it cannot."""
    if isinstance(choice, can.BuyModule) and len(run.modules) >= limits.SLOTS:
        return "No free slot"
    if isinstance(choice, can.BuyEscort) and len(run.escorts) >= limits.BERTHS:
        return "No free berth"
    if isinstance(choice, can.Recruit) and not free_posts(run):
        return "No free post"
    short = price_of(run, choice) - run.salvage
    return f"{short} short" if short > 0 else ""


def penalties_of_size(run: Run, escorts: int) -> list[Modifier]:
    """What the rules take from a fleet with so many escorts, for being so many."""
    counted = [(each, dict(each.when).get("squadrons")) for each in run.campaign.rules.modifiers if each.dice < 0]
    return [each for each, least in counted if isinstance(least, int) and escorts + 1 >= least]


def repairs_for(run: Run, ship: Ship) -> list[can.Repair]:
    """A fifth of its hull, and all of its damage; or just all, if that is less."""
    whole = full_hull(run, ship)
    amounts = {min(math.ceil(whole / PARTS_OF_A_HULL), whole - ship.hull), whole - ship.hull} - {0}
    return [can.Repair(ship.id, each) for each in sorted(amounts)]


def best_repair(run: Run, ship: Ship) -> can.Repair | None:
    """The most that can be paid for, or else the least that is offered."""
    repairs = repairs_for(run, ship)
    return next(iter([each for each in reversed(repairs) if not obstacle(run, each)] or repairs), None)


def purchases(run: Run) -> list[can.Purchase]:
    """All that is offered, whether or not there is an `obstacle`. Away from a dock that is only repairs."""
    offered: list[can.Purchase] = [each for ship in run.ships for each in repairs_for(run, ship)]
    if isinstance(dock := run.stage, AtDock):
        offered += [*map(can.BuyModule, dock.modules), *map(can.BuyRefit, dock.refits)]
        offered += [*map(can.BuyEscort, dock.escorts), *[can.Recruit()] * dock.recruit]
    return offered


def bought(run: Run, choice: can.Purchase) -> Run:
    run = salvage_changed(run, -price_of(run, choice))
    if isinstance(choice, can.Repair):
        return hull_changed(run, ship_numbered(run, choice.ship), choice.hull)
    dock = run.stage
    assert isinstance(dock, AtDock)
    match choice:
        case can.BuyModule(key):
            return module_gained(replace(run, stage=replace(dock, modules=_without(dock.modules, key))), key)
        case can.BuyRefit(key):
            run = replace(run, stage=replace(dock, refits=_without(dock.refits, key)), refits=(*run.refits, key))
            return noted(run, "refit", key=key)
        case can.BuyEscort(key):
            return escort_gained(replace(run, stage=replace(dock, escorts=_without(dock.escorts, key))), key)
        case can.Recruit():
            return joined(replace(run, stage=replace(dock, recruit=False)), stranger(run))
    assert_never(choice)


def sold(run: Run, choice: can.Sale) -> Run:
    paid = proceeds_of(run, choice)
    if isinstance(choice, can.SellModule):
        return salvage_changed(module_lost(run, choice.key), paid)
    return salvage_changed(escort_gone(run, ship_numbered(run, choice.ship), "escort_sold"), paid)


def _without(keys: tuple[str, ...], key: str) -> tuple[str, ...]:
    return tuple(each for each in keys if each != key)
