"""Who and what an event's outcome touched."""

from collections.abc import Iterable, Mapping

from game.campaign.content.things import Thing
from game.campaign.happenings import Happening
from game.campaign.run import Officer, Run

_PERSONAL = ("joined", "left", "scarred", "healed", "died", "trait", "succeeded")


def things_in(run: Run, happenings: Iterable[Happening]) -> list[Thing]:
    """The modules, traits and scars that were gained."""
    book = run.book
    shelves: dict[str, Mapping[str, Thing]] = {"module": book.modules, "trait": book.traits, "scarred": book.scars}
    return [shelves[each.kind][each.key] for each in happenings if each.kind in shelves]


def people_in(run: Run, happenings: Iterable[Happening]) -> list[Officer]:
    """Those who came, went or were changed."""
    numbers = (each.officer for each in happenings if each.kind in _PERSONAL and each.officer is not None)
    return [run.roster[number] for number in dict.fromkeys(numbers)]
