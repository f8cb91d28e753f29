"""Events together: whether each can ever come, and whether each flag is ever set."""

from collections.abc import Iterator, Mapping

from game import limits
from game.campaign.casting import roles_in
from game.campaign.checks.draft import Draft
from game.campaign.checks.sectors import stops_of
from game.campaign.content.campaign import Sections
from game.campaign.content.events import ANY, HOLDER, ROLES, Event, Needs
from game.content.faults import Field, Flaw, advice, quoted

MEETINGS = ("distress", "unknown")
Earliest = Mapping[str, int]
"""For each flag that can be set, the first sector in which it can."""


def story_flaws(draft: Draft) -> Iterator[Flaw]:
    """It is silent until every event and sector can be read, as a missing one would make the others look wrong."""
    book = draft.book
    if not (book.sectors and book.flagships and draft.is_whole("events", "sectors", "flagships")):
        return
    earliest = {flagship: _earliest_flags(book, flagship) for flagship in book.flagships}
    yield from _flag_flaws(book)
    for key, event in book.events.items():
        yield from _never_flaws(book, ("events", key), event, earliest)
    for key, deed in book.deeds.items():
        if deed.flag in _flags_set(book) and not any(deed.flag in each for each in earliest.values()):
            yield ("deeds", key, "flag"), f"can never be done, as {_only_unreachable(deed.flag)}"
    for key, sector in book.sectors.items():
        for stop in (each for each in MEETINGS if each in stops_of(sector.routes)):
            if not any(each.at in (ANY, stop) and key in (each.sectors or [key]) for each in book.events.values()):
                yield ("sectors", key, "routes"), f"has '{stop}', but no event comes there; add one with 'at: {stop}'"


def _flags_set(book: Sections) -> list[str]:
    outcomes = (each for event in book.events.values() for option in event.choices for each in option.outcomes.values())
    return list(dict.fromkeys(each.flag for each in outcomes if each.flag))


def _flag_flaws(book: Sections) -> Iterator[Flaw]:
    asked: dict[Field, str] = {("deeds", key, "flag"): deed.flag for key, deed in book.deeds.items()}
    for key, event in book.events.items():
        for here, needs in _needs_in(("events", key), event):
            asked |= {(*here, "flag"): needs.flag, (*here, "no_flag"): needs.no_flag}
    known = _flags_set(book)
    for field, flag in asked.items():
        if flag and flag not in known:
            right = advice(flag, known) if known else f"give an outcome 'flag: {flag}'"
            yield field, f"no outcome sets the flag {quoted(flag)}; {right}"


def _needs_in(here: Field, event: Event) -> Iterator[tuple[Field, Needs]]:
    yield (*here, "needs"), event.needs
    for place, option in enumerate(event.choices):
        yield (*here, "choices", place, "needs"), option.needs


def _sectors_for(book: Sections, event: Event) -> list[int]:
    """Those that have a place for it."""
    kinds = MEETINGS if event.at == ANY else (event.at,)
    return [
        number
        for number, (key, sector) in enumerate(book.sectors.items())
        if key in (event.sectors or [key]) and any(each in kinds for each in stops_of(sector.routes))
    ]


def _officers_named(event: Event) -> int:
    return len(roles_in(event).intersection(ROLES) | ({HOLDER} if event.needs.trait or event.needs.scar else set()))


def _contradiction(*needs: Needs) -> str:
    if both := {each.flag for each in needs} & {each.no_flag for each in needs} - {""}:
        return f"both the flag {min(both)} and its absence"
    return "two different flagships" if len({each.flagship for each in needs} - {""}) > 1 else ""


def _first_sector(book: Sections, event: Event, needs: Needs, flagship: str, earliest: Earliest) -> int | None:
    """In which the event can come with these needs met as well as its own."""
    both = event.needs, needs
    if _contradiction(*both) or any(each.flagship not in ("", flagship) for each in both):
        return None
    after = max(earliest.get(each.flag, limits.SECTORS) if each.flag else 0 for each in both)
    return next((each for each in _sectors_for(book, event) if each >= after), None)


def _earliest_flags(book: Sections, flagship: str) -> Earliest:
    setters = [
        (event, option.needs, outcome.flag)
        for event in book.events.values()
        for option in event.choices
        for outcome in option.outcomes.values()
        if outcome.flag and _officers_named(event) <= limits.POSTS
    ]
    earliest: dict[str, int] = {}
    waiting = [""]
    while waiting:
        learnt = waiting.pop()
        for event, needs, flag in setters:
            if learnt in (event.needs.flag, needs.flag) and (learnt or not (event.needs.flag or needs.flag)):
                sector = _first_sector(book, event, needs, flagship, earliest)
                if sector is not None and sector < earliest.get(flag, limits.SECTORS):
                    earliest[flag] = sector
                    waiting.append(flag)
    return earliest


def _only_unreachable(flag: str) -> str:
    return f"the flag {flag} is set only by choices that can never come before it; set it in one that can"


def _never_flaws(book: Sections, here: Field, event: Event, earliest: Mapping[str, Earliest]) -> Iterator[Flaw]:
    if (count := _officers_named(event)) > limits.POSTS:
        yield here, f"can never come, as it names {count} different officers; at most {limits.POSTS} are aboard"
    if not _sectors_for(book, event):
        if any(key in book.sectors for key in event.sectors or book.sectors):
            place = "distress or unknown" if event.at == ANY else event.at
            yield here, f"can never come, as its sectors' routes have no {place}; change its 'at' or its 'sectors'"
        return
    for field, needs in _needs_in(here, event):
        if needs.flagship not in ("", *book.flagships):
            return
        if clash := _contradiction(event.needs, needs):
            yield field, f"can never be met, as it would take {clash}; remove one"
        elif any(_first_sector(book, event, needs, *each) is not None for each in earliest.items()):
            continue
        elif needs.flag in _flags_set(book):
            yield (*field, "flag"), f"can never be met, as {_why_not(book, event, needs, earliest)}"
        if needs is event.needs:
            return


def _why_not(book: Sections, event: Event, needs: Needs, earliest: Mapping[str, Earliest]) -> str:
    first = min(each.get(needs.flag, limits.SECTORS) for each in earliest.values())
    if _sectors_for(book, event)[-1] < first < limits.SECTORS:
        return f"the flag {needs.flag} is first set in {list(book.sectors)[first]}; add that to the event's 'sectors'"
    return _only_unreachable(needs.flag)
