"""The names in braces that each text may hold: only those that the game fills in there."""

import re
from collections.abc import Collection, Iterator

from game.campaign.casting import PLACEHOLDER, PRONOUNS
from game.campaign.checks.draft import Draft
from game.campaign.content.speech import ABOUT
from game.content.document import Node
from game.content.faults import Field, Flaw, advice, dotted, quoted
from game.text import listed

_ABOUT_THE_RUN = ("ship", "sector", "place", "pursuit")
_FILLED = {
    r"opening|endings\.\w+|sectors\.[^.]+\.(text|docks\[\d+\]\.says)": _ABOUT_THE_RUN,
    r"(battles|landings)\.[^.]+\.(victory|defeat)": _ABOUT_THE_RUN,
    r"rivals\.[^.]+\.says\.returning": (*_ABOUT_THE_RUN, "weapon"),
    r"rivals\.[^.]+\.says\.\w+": _ABOUT_THE_RUN,
}
"""By a pattern for the field. The first that fits counts."""
_BRACES = re.compile(r"\{[^{}]*\}|[{}]")


def text_flaws(draft: Draft) -> Iterator[Flaw]:
    """Of everything but the events."""
    for field, text in _braced(draft.root.split(["events"])[1], ()):
        names = next((each for pattern, each in _FILLED.items() if re.fullmatch(pattern, dotted(field))), ())
        if field[:1] == ("lines",):
            about = [name for name, moments in ABOUT.items() if set(field[1:2]) & set(moments)]
            people = [name for name in about if name == "officer"]
            yield from placeholder_flaws(field, text, (*_ABOUT_THE_RUN, *set(about) - set(people)), people)
        else:
            yield from placeholder_flaws(field, text, names)


def _braced(node: Node, here: Field) -> Iterator[tuple[Field, str]]:
    if isinstance(node.value, dict):
        for key, child in node.value.items():
            yield from _braced(child, (*here, key))
    elif isinstance(node.value, list):
        for place, child in enumerate(node.value):
            yield from _braced(child, (*here, place))
    elif _BRACES.search(node.value):
        yield here, node.value


def placeholder_flaws(field: Field, text: str, things: Collection[str], people: Collection[str] = ()) -> Iterator[Flaw]:
    """Only `people` have pronouns."""
    known = [*people, *things]
    for braced in _BRACES.findall(text):
        match = PLACEHOLDER.fullmatch(braced)
        if not known:
            yield (
                field,
                f"{quoted(braced)} would be shown as it stands, as nothing is filled in here; remove the braces",
            )
        elif len(braced) == 1:
            yield field, f"has a {braced} with no partner; a name is written as {{{known[-1]}}}"
        elif not match or match[1] not in known:
            yield field, f"{quoted(braced)} names nothing here; {advice(braced.strip('{}').lower(), known)}"
        elif match[2] and match[1] not in people:
            yield field, f"{quoted(braced)} is no officer, and has no pronoun; write {{{match[1]}}}"
        elif match[2] and match[2].lower() not in PRONOUNS:
            yield field, f"{quoted(braced)} is no pronoun; after the dot, choose from {listed(PRONOUNS, 'or')}"
