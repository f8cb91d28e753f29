"""Sectors and their routes, the boss, deeds and promotions."""

from collections.abc import Iterator
from itertools import pairwise

from game import limits
from game.campaign.checks.draft import Draft
from game.campaign.content.sectors import Deed, Routes, Sector
from game.content.faults import Field, Flaw

PLACES, MOST_JUMPS = range(12, 17), 7
"""Of a sector, counting its start and its gate."""


def sector_flaws(draft: Draft) -> Iterator[Flaw]:
    book = draft.book
    for key, sector in book.sectors.items():
        yield from _route_flaws(("sectors", key, "routes"), sector.routes)
        yield from _list_flaws(draft, ("sectors", key), sector)
    for place, phase in enumerate(book.boss if draft.has("boss") else ()):
        yield from draft.naming("rivals", ("boss", place, "rival"), phase.rival)
        if met := next((key for key, each in book.sectors.items() if phase.rival in each.rivals), None):
            yield ("boss", place, "rival"), f"is also a rival of {met}, who might die there; give the boss its own"
    for place, (earlier, later) in enumerate(pairwise([0, *book.numbers.promotions])):
        if later <= earlier:
            yield ("numbers", "promotions", place), f"must be more than {earlier:,}, as each rank takes more"
    for key, deed in book.deeds.items():
        yield from _deed_flaws(draft, ("deeds", key), deed)


def stops_of(routes: Routes) -> list[str]:
    return [*routes.safe, *routes.rich, *routes.between, *routes.detours]


def _route_flaws(here: Field, routes: Routes) -> Iterator[Flaw]:
    if len(routes.rich) != len(routes.safe):
        yield (*here, "rich"), f"must list {len(routes.safe)} places, as 'safe' does, not {len(routes.rich)}"
        return
    if (places := len(stops_of(routes)) + 2) not in PLACES:
        needed = f"a sector needs {PLACES[0]} to {PLACES[-1]}; change 'between' or 'detours'"
        yield here, f"makes {places} places, with the start and the gate, and {needed}"
    if (jumps := len(routes.safe) + 1 + len(routes.detours)) > MOST_JUMPS:
        yield (*here, "detours"), f"makes a way of {jumps} jumps, and the most is {MOST_JUMPS}; remove a detour"


def _list_flaws(draft: Draft, here: Field, sector: Sector) -> Iterator[Flaw]:
    yield from draft.naming("battles", (*here, "pursuit"), sector.pursuit)
    for key in ("battles", "first_battles"):
        yield from draft.each_naming("battles", (*here, key), getattr(sector, key))
    for stop, table in (("landing", "landings"), ("rival", "rivals")):
        yield from draft.each_naming(table, (*here, table), getattr(sector, table))
        if stop in stops_of(sector.routes) and not getattr(sector, table):
            yield (*here, table), f"lists none, but the routes have a {stop}; name one, or change the routes"


def _deed_flaws(draft: Draft, here: Field, deed: Deed) -> Iterator[Flaw]:
    if not deed.needs and not deed.flag:
        yield here, "asks for nothing; add 'needs: {battles: 5}', say, or a 'flag'"
    for word, most in (("sector", len(draft.keys("sectors"))), ("won", 1), ("escorts", limits.BERTHS)):
        if deed.needs.get(word, 0) > most > 0:
            yield (*here, "needs", word), f"can never be done; it must be at most {most}"
