"""The names in braces that an event's text may hold, and who stands for each."""

import re
from collections.abc import Iterator, Mapping

from game.campaign.content.events import HOLDER, ROLES, Event, Needs
from game.campaign.looks import pronoun_of
from game.campaign.lots import Lots
from game.campaign.run import Officer, Run

PLACEHOLDER = re.compile(r"\{(\w+)(?:\.(\w+))?\}")
ESCORT, DEAD = "escort", "dead"
"""An event that names one comes only if there is an escort, or if someone has died."""
PEOPLE = (*ROLES, HOLDER, DEAD)
THINGS = ("ship", ESCORT, "sector", "place", "pursuit")
PRONOUNS = {"they": ("she", "he"), "them": ("her", "him"), "their": ("her", "his"), "theirs": ("hers", "his")}
Cast = Mapping[str, int]


def texts_of(event: Event) -> Iterator[str]:
    yield from (event.title, event.text)
    for option in event.choices:
        yield option.label
        for outcome in option.outcomes.values():
            yield from (outcome.text, outcome.hint or "", outcome.epilogue, outcome.homecoming)


def roles_in(event: Event) -> set[str]:
    roles = {match[1] for text in texts_of(event) for match in PLACEHOLDER.finditer(text)}
    for option in event.choices:
        roles |= {option.gamble.by} if option.gamble else set()
        roles |= {each.who for each in option.outcomes.values() if each.who}
        roles |= {ESCORT for each in option.outcomes.values() if each.lose_escort}
    return roles


def holder_of(run: Run, needs: Needs) -> Officer | None:
    return next((each for each in run.officers if needs.trait in each.traits or needs.scar in each.scars), None)


def cast_for(run: Run, key: str) -> dict[str, int] | None:
    """Nothing, if the run lacks someone whom the event names."""
    event, lots = run.book.events[key], Lots(run.seed, "cast", key)
    roles, cast, free = roles_in(event), {}, lots.shuffled(run.officers)
    if holder := holder_of(run, event.needs):
        cast[HOLDER] = holder.id
        free.remove(holder)
    own_post = [role for role in ROLES if any(each.post == role for each in free)]
    for role in dict.fromkeys(["scarred", *own_post, *ROLES]):
        if role in roles:
            fitting = [each for each in free if each.scars or role != "scarred"]
            if not fitting:
                return None
            officer = max(fitting, key=lambda each: _fit(each, role))
            cast[role] = officer.id
            free.remove(officer)
    for role, ids in ((ESCORT, [each.id for each in run.escorts]), (DEAD, [each.id for each in run.dead[-1:]])):
        if role in roles:
            if not ids:
                return None
            cast[role] = lots.pick(ids)
    return cast


def _fit(officer: Officer, role: str) -> int:
    """The oldest hand has most experience, and the newest least."""
    return {"oldest": officer.experience, "newest": -officer.experience}.get(role, officer.post == role)


def names_in(run: Run, cast: Cast) -> dict[str, str]:
    """Of the people and ships."""
    ships = {each.id: each.name for each in run.escorts}
    named = {role: ships[number] if role == ESCORT else run.roster[number].name for role, number in cast.items()}
    return named | {"ship": run.flagship.name}


def pronoun(officer: Officer, form: str) -> str:
    """The officer's for "they", "Their" and so on, with a capital if that has one."""
    word = PRONOUNS[form.lower()][pronoun_of(officer.face) == "he"]
    return word.capitalize() if form[0].isupper() else word


def mid_sentence(place: str) -> str:
    """Such as "the Maw", for "The Maw"."""
    return re.sub("^The ", "the ", place)


def filled(run: Run, text: str, cast: Cast | None = None, **more: str) -> str:
    """`{helm}` is a name, and `{helm.their}` or `{helm.Their}` a pronoun. What is filled in is not read again."""
    cast = cast or {}
    about = {"sector": run.region.name, "place": run.here.name, "pursuit": run.book.names.pursuit}
    about = {key: mid_sentence(name) for key, name in about.items()}
    names, text = names_in(run, cast) | about | more, _curled(text)

    def word(match: re.Match[str]) -> str:
        role, form = match[1], match[2]
        if not form or role not in cast or form.lower() not in PRONOUNS:
            name = names.get(role, match[0])
            opens = role not in cast and role != "ship" and re.search(r"(^|[.!?]\s+)[\"“]?$", text[: match.start()])
            return name[0].upper() + name[1:] if opens else name
        return pronoun(run.roster[cast[role]], form)

    return PLACEHOLDER.sub(word, text)


def _curled(text: str) -> str:
    """With printers' quotation marks."""
    return re.sub(r'(^|[\s(])"', r"\1“", text).replace('"', "”")
