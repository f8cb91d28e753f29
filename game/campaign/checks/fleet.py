"""Ships, people, and what they can have."""

from collections.abc import Iterator, Sequence

from game.campaign.checks.draft import Draft
from game.campaign.content.events import ANY, RARE
from game.campaign.content.fields import POSTS
from game.campaign.content.fleet import Flagship, Person
from game.campaign.content.things import Effects
from game.content.faults import Field, Flaw, quoted
from game.content.modifier_schema import modifier_flaws
from game.content.soundness import overfull


def fleet_flaws(draft: Draft) -> Iterator[Flaw]:
    book = draft.book
    for key, design in draft.campaign.designs.items():
        if problem := overfull(draft.campaign.rules, design):
            yield ("ships", key, "size"), problem
    for key, flagship in book.flagships.items():
        yield from _flagship_flaws(draft, ("flagships", key), flagship)
    if book.flagships and draft.is_whole("flagships") and all(each.deed for each in book.flagships.values()):
        yield ("flagships", next(iter(book.flagships)), "deed"), "every flagship is locked; remove the deed from one"
    for key, escort in book.escorts.items():
        yield from draft.naming("ships", ("escorts", key, "ship"), escort.ship)
        yield from draft.each_naming("sectors", ("escorts", key, "sectors"), escort.sectors)
    for key, person in book.people.items():
        yield from _person_flaws(draft, ("people", key), person)
    yield from _thing_flaws(draft)


def repeated(words: Sequence[str]) -> Iterator[int]:
    """The places of those that have come before."""
    return (place for place, word in enumerate(words) if word in words[:place])


def _flagship_flaws(draft: Draft, here: Field, flagship: Flagship) -> Iterator[Flaw]:
    yield from draft.naming("ships", (*here, "ship"), flagship.ship)
    yield from draft.naming("deeds", (*here, "deed"), flagship.deed)
    yield from draft.each_naming("escorts", (*here, "escorts"), flagship.escorts)
    yield from draft.each_naming("modules", (*here, "modules"), flagship.modules)
    for place in repeated(flagship.modules):
        yield (*here, "modules", place), "is listed twice; a ship has one of each module"
    posts = [each.post for each in flagship.officers]
    if POSTS[0] not in posts:
        yield (*here, "officers"), f"has no {POSTS[0]}; give one of them 'post: {POSTS[0]}'"
    for place in repeated(posts):
        free = ", ".join(each for each in POSTS if each not in posts)
        yield (*here, "officers", place, "post"), f"another officer is the {posts[place]}; the free posts are {free}"
    for place, person in enumerate(flagship.officers):
        yield from _person_flaws(draft, (*here, "officers", place), person)


def _person_flaws(draft: Draft, here: Field, person: Person) -> Iterator[Flaw]:
    yield from draft.each_naming("traits", (*here, "traits"), person.traits)
    yield from draft.each_naming("scars", (*here, "scars"), person.scars)


def _thing_flaws(draft: Draft) -> Iterator[Flaw]:
    for table, words in (("modules", (ANY, RARE)), ("scars", (ANY,)), ("people", (ANY,))):
        for key in set(words).intersection(draft.keys(table)):
            yield (table, key), f"in an event, {quoted(key)} means one drawn by lot; give this another key"
    for table in ("modules", "refits", "traits", "scars"):
        for key, thing in getattr(draft.book, table).items():
            yield from _condition_flaws(draft, (table, key), thing)
    for key, module in draft.book.modules.items():
        yield from draft.naming("deeds", ("modules", key, "deed"), module.deed)
        if module.together:
            here = ("modules", key, "together")
            yield from draft.naming("modules", (*here, "module"), module.together.module)
            yield from _condition_flaws(draft, here, module.together)
            if module.together.module == key:
                yield (*here, "module"), "is this module itself; name another"


def _condition_flaws(draft: Draft, here: Field, effects: Effects) -> Iterator[Flaw]:
    for key, modifiers in (("modifiers", effects.modifiers), ("escort_modifiers", effects.escort_modifiers)):
        for field, problem in modifier_flaws(draft.campaign.rules, [each.called("") for each in modifiers]):
            yield (*here, key, *field[1:]), problem
