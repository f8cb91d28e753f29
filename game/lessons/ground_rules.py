"""The rules of the map that a lesson keeps for itself, when it is opened under a ruleset that lacks them."""

from collections.abc import Collection
from dataclasses import replace
from typing import Literal

from game.content.vocabulary import Table, present_word
from game.rules.modifiers import Modifier
from game.rules.ruleset import Ruleset

Kept = Literal["terrain", "flank", "move_distance", "spacing"]
_WORDED: dict[str, Table] = {"weapon": "weapons", "band": "bands"}


def _reworded(modifier: Modifier, rules: Ruleset) -> Modifier | None:
    """`None` if it is about a weapon or a band that the ruleset has removed."""
    when: list[tuple[str, str | int]] = []
    for condition, wanted in modifier.when:
        word = present_word(rules, _WORDED[condition], str(wanted)) if condition in _WORDED else wanted
        if word is None:
            return None
        when.append((condition, word))
    return modifier._replace(when=tuple(when))


def keeping(rules: Ruleset, own: Ruleset, kept: Collection[Kept]) -> Ruleset:
    """Whatever `rules` has of them stands, but for a spacing too wide for the lesson's places."""
    if "spacing" in kept:
        rules = replace(rules, spacing=min(rules.spacing, own.spacing))
    if "flank" in kept:
        rules = replace(rules, flank=rules.flank or own.flank)
    if "move_distance" in kept:
        rules = replace(rules, move_distance=rules.move_distance or own.move_distance)
    if "terrain" in kept:
        lent = {
            kind: replace(zone, modifiers=tuple(filter(None, (_reworded(each, rules) for each in zone.modifiers))))
            for kind, zone in own.terrain.items()
            if kind not in rules.terrain
        }
        rules = replace(rules, terrain={**rules.terrain, **lent})
    return rules
