"""The small changes that choices are made of. Each gives the next run, with what happened added to its log."""

from dataclasses import replace
from typing import Any

from game import limits
from game.campaign.designs import escort_class, full_hull, whole_hull
from game.campaign.effects import is_unlocked
from game.campaign.happenings import Happening, Kind
from game.campaign.lots import Lots
from game.campaign.run import Officer, Run, Ship
from game.content.spelling import canonical


def noted(run: Run, kind: Kind, **details: Any) -> Run:
    return replace(run, log=(*run.log, Happening(kind, sector=run.sector, place=run.here.id, **details)))


def since(earlier: Run, later: Run) -> tuple[Happening, ...]:
    return later.log[len(earlier.log) :]


def with_officer(run: Run, officer: Officer) -> Run:
    return replace(run, roster=(*run.roster[: officer.id], officer, *run.roster[officer.id + 1 :]))


def with_hull(run: Run, ship: Ship, hull: int) -> Run:
    ships = [replace(each, hull=hull) if each.id == ship.id else each for each in run.ships]
    return replace(run, flagship=ships[0], escorts=tuple(ships[1:]))


def hull_changed(run: Run, ship: Ship, change: int) -> Run:
    """It stops at the last point, and at the whole hull."""
    hull = min(max(1, ship.hull + change), full_hull(run, ship))
    return (
        run if hull == ship.hull else noted(with_hull(run, ship, hull), "hull", name=ship.name, amount=hull - ship.hull)
    )


def salvage_changed(run: Run, change: int) -> Run:
    change = max(change, -run.salvage)
    return noted(replace(run, salvage=run.salvage + change), "salvage", amount=change) if change else run


def pursuit_gained(run: Run, jumps: int) -> Run:
    return noted(replace(run, pursuit=run.pursuit + jumps), "pursuit", amount=jumps) if jumps else run


def resale(run: Run, price: int) -> int:
    return price * run.book.numbers.resale // 100


def unfitted_modules(run: Run, lots: Lots, rare: bool) -> list[str]:
    """In an order that the lot fixes whatever is fitted or locked, with those of the rarity asked for first."""
    modules = run.book.modules
    order = sorted(lots.shuffled(modules), key=lambda key: modules[key].rare != rare)
    return [key for key in order if key not in run.modules and is_unlocked(run, modules[key].deed)]


def module_gained(run: Run, key: str) -> Run:
    """A second of a kind is sold. One more than there are slots waits for the player to sell one."""
    if key in run.modules:
        return salvage_changed(run, resale(run, run.book.modules[key].price))
    return noted(replace(run, modules=(*run.modules, key)), "module", key=key)


def module_lost(run: Run, key: str) -> Run:
    return noted(replace(run, modules=tuple(each for each in run.modules if each != key)), "module_lost", key=key)


def turned_away(run: Run, what: str, price: int) -> Run:
    amount = resale(run, price)
    return noted(replace(run, salvage=run.salvage + amount), "no_room", key=what, amount=amount)


def escort_gained(run: Run, kind: str) -> Run:
    if len(run.escorts) >= limits.BERTHS:
        return turned_away(run, "escort", run.book.escorts[kind].price)
    names = Lots(run.seed, "escorts").shuffled(run.book.names.escorts)
    names = [each for each in names if canonical(each) != canonical(run.flagship.name)] or names
    hull = whole_hull(run.campaign, escort_class(run.campaign, kind))
    ship = Ship(run.ships_named + 1, names[run.ships_named % len(names)], kind, hull)
    return noted(replace(run, escorts=(*run.escorts, ship), ships_named=ship.id), "escort", key=kind, name=ship.name)


def escort_gone(run: Run, ship: Ship, kind: Kind = "escort_lost", turn: int = 0) -> Run:
    rest = tuple(each for each in run.escorts if each.id != ship.id)
    return noted(replace(run, escorts=rest), kind, key=ship.kind, name=ship.name, turn=turn)
