"""Each event by itself: its length, the shape of its choices, and what they name."""

from collections.abc import Iterator

from game import limits
from game.campaign.casting import PEOPLE, THINGS
from game.campaign.checks.draft import Draft
from game.campaign.checks.texts import placeholder_flaws
from game.campaign.content.events import ANY, HOLDER, RARE, Event, Needs, Option, Outcome
from game.content.faults import Field, Flaw
from game.text import listed

_OF_AN_OFFICER = ("experience", "die", "trait", "scar", "wound", "heal", "leaves")
_NEEDED = {"trait": "traits", "scar": "scars", "module": "modules", "flagship": "flagships"}
_GIVEN = {
    "module": ("modules", ANY, RARE),
    "lose_module": ("modules", ANY),
    "escort": ("escorts",),
    "recruit": ("people", ANY),
    "trait": ("traits",),
    "scar": ("scars", ANY),
    "battle": ("battles",),
    "landing": ("landings",),
}
"""The table that each of an outcome's keys draws on, and the words that it takes besides."""
_NO_HOLDER = f"there is a {HOLDER} only where a trait or a scar is needed; add 'needs: {{trait: ...}}', or name a post"


def event_flaws(draft: Draft) -> Iterator[Flaw]:
    for key, event in draft.book.events.items():
        here = ("events", key)
        if (words := len(event.text.split())) > limits.EVENT_WORDS:
            yield (*here, "text"), f"has {words} words; the limit is {limits.EVENT_WORDS}"
        yield from draft.each_naming("sectors", (*here, "sectors"), event.sectors)
        yield from _needs_flaws(draft, here, event.needs)
        yield from _text_flaws(here, {"title": event.title, "text": event.text}, _has_holder(event.needs))
        if not _always_has_a_choice(event):
            yield (*here, "choices"), "could all be closed; add one that has no 'needs' and costs no salvage"
        for place, option in enumerate(event.choices):
            yield from _option_flaws(draft, (*here, "choices", place), event, option)


def _has_holder(*needs: Needs) -> bool:
    return any(each.trait or each.scar for each in needs)


def _needs_flaws(draft: Draft, here: Field, needs: Needs) -> Iterator[Flaw]:
    for key, table in _NEEDED.items():
        yield from draft.naming(table, (*here, "needs", key), getattr(needs, key))


def _text_flaws(here: Field, texts: dict[str, str], has_holder: bool) -> Iterator[Flaw]:
    for key, text in texts.items():
        yield from placeholder_flaws((*here, key), text, THINGS, PEOPLE)
        if not has_holder and f"{{{HOLDER}" in text:
            yield (*here, key), _NO_HOLDER


def _always_has_a_choice(event: Event) -> bool:
    """What the event itself needs is there for its choices. Of a flag and its absence, one holds."""

    def has_one(**known: str) -> bool:
        return any(_is_open(option, event.needs.model_copy(update=known)) for option in event.choices)

    flags = filter(None, (option.needs.flag for option in event.choices))
    return has_one() or any(has_one(flag=flag) and has_one(no_flag=flag) for flag in flags)


def _is_open(option: Option, had: Needs) -> bool:
    needs = option.needs
    named = all(getattr(needs, key) in ("", getattr(had, key)) for key in ("flag", "no_flag", *_NEEDED))
    battered = not needs.hull_below or 0 < had.hull_below <= needs.hull_below
    return named and battered and max(needs.salvage, option.cost) <= had.salvage


def _option_flaws(draft: Draft, here: Field, event: Event, option: Option) -> Iterator[Flaw]:
    has_holder = _has_holder(event.needs, option.needs)
    yield from _needs_flaws(draft, here, option.needs)
    yield from _text_flaws(here, {"label": option.label}, has_holder)
    if list(option.outcomes) != (["success", "failure"] if option.gamble else ["outcome"]):
        given = (
            listed([*["gamble"] * bool(option.gamble), *option.outcomes]) if option.gamble or option.outcomes else ""
        )
        yield here, f"needs an 'outcome', or else a 'gamble' with its 'success' and 'failure'; it has {given or 'none'}"
        return
    if option.gamble and option.gamble.by == HOLDER and not has_holder:
        yield (*here, "gamble", "by"), _NO_HOLDER
    yield from _cost_flaws(here, event, option)
    for key, outcome in option.outcomes.items():
        yield from _outcome_flaws(draft, (*here, key), outcome, has_holder, bool(option.gamble))


def _cost_flaws(here: Field, event: Event, option: Option) -> Iterator[Flaw]:
    """A run that lacks what a choice is sure to cost would have the choice for nothing."""
    cost = min(-each.salvage for each in option.outcomes.values())
    if option.gamble and cost > max(event.needs.salvage, option.needs.salvage):
        yield (
            (*here, "gamble"),
            f"costs {cost} salvage however it falls; add 'needs: {{salvage: {cost}}}' to the choice",
        )
    first, *rest = (each.lose_module for each in option.outcomes.values())
    if first not in ("", ANY, event.needs.module, option.needs.module) and all(each == first for each in rest):
        yield here, f"is sure to cost the {first}; add 'needs: {{module: {first}}}' to it"


def _outcome_flaws(draft: Draft, here: Field, outcome: Outcome, has_holder: bool, rolled: bool) -> Iterator[Flaw]:
    texts = {key: getattr(outcome, key) or "" for key in ("text", "hint", "epilogue", "homecoming")}
    yield from _text_flaws(here, texts, has_holder)
    for key, (table, *besides) in _GIVEN.items():
        yield from draft.naming(table, (*here, key), getattr(outcome, key), *besides)
    if outcome.who == HOLDER and not has_holder:
        yield (*here, "who"), _NO_HOLDER
    for key in () if outcome.who or rolled else _OF_AN_OFFICER:
        if getattr(outcome, key):
            yield (*here, key), "befalls nobody, as nobody rolled; add 'who: helm', or another role"
    if outcome.battle and outcome.landing:
        yield (*here, "battle"), "cannot follow as well as a landing; remove one"
