"""A house rule with the hulls, weapons, defences and bands that a lesson is about put back, from the lesson's own."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from game import limits
from game.content.as_data import data_node, ruleset_data
from game.content.faults import ContentError, Fault
from game.content.rulesets import build_ruleset
from game.content.vocabulary import STOCK_WORDS, Table, entries, present_word
from game.errors import UserError
from game.lessons.lesson import Lesson
from game.rules.ruleset import BandRule, DefenceRule, Ruleset, WeaponRule
from game.text import listed, spaced


class Loan(NamedTuple):
    table: Table
    word: str

    def __str__(self) -> str:
        return spaced(self.word) + {"hulls": " hull", "bands": " range"}.get(self.table, "")


def borrowing(build: Callable[[Ruleset | None], Lesson], rules: Ruleset, file: str) -> Lesson:
    """The lesson under these rules, with as few loans as will do. `build(None)` is it under its own."""
    try:
        return build(rules)
    except ContentError as error:
        refusal = error
    try:
        own = build(None).scenario.rules
    except ContentError:
        raise refusal from None
    words = (Loan(table, word) for table in STOCK_WORDS for word in entries(own, table))
    if not (loans := [each for each in words if not present_word(rules, *each)]):
        raise refusal

    def built(loans: list[Loan]) -> Lesson | None:
        with suppress(UserError):
            return build(_lent(rules, own, loans))
        return None

    if not (lesson := built(loans)):
        problem = (
            f"{rules.name} has no {_in_words(loans, 'or')}, and putting back what it lacks does not make the lesson "
            "fit it. Give the lesson under its own rules, or copy it and mend what follows"
        )
        raise ContentError([Fault(file, None, (), problem), *refusal.faults])
    for spare in list(loans):
        if (fewer := [each for each in loans if each != spare]) and (leaner := built(fewer)):
            loans, lesson = fewer, leaner
    note = f"{rules.name} has no {_in_words(loans, 'or')}, so the lesson borrows what it needs from {own.name}."
    return replace(lesson, borrowing=note)


def _in_words(loans: Collection[Loan], joiner: str = "and") -> str:
    return listed(list(map(str, loans)), joiner)


def _lent(rules: Ruleset, own: Ruleset, loans: Collection[Loan]) -> Ruleset:
    """Its name says what it was lent, wherever it is shown. Raises `UserError` if they do not fit it."""
    words = {table: [each.word for each in loans if each.table == table] for table in STOCK_WORDS}
    bands = _bands(rules, own, words["bands"])
    weapons = {word: _at_bands(rule, rules, own, word, bands) for word, rule in rules.weapons.items()}
    defences = [*rules.defences, *words["defences"]]
    for word in words["weapons"]:
        rule = _at_bands(own.weapons[word], own, own, word, bands)
        defence = present_word(rules, "defences", rule.stopped_by) or rule.stopped_by
        if defence not in defences:
            raise UserError(f"{word} cannot be lent without {defence}")
        weapons[word] = replace(rule, stopped_by=defence, was=())
    name = f"{rules.name} (plus {_in_words(loans)})"
    whole = replace(
        rules,
        name=name if len(name) <= limits.NAME else f"{rules.name[: limits.NAME // 2]} (plus what it removes)",
        hulls={**rules.hulls, **{word: replace(own.hulls[word], was=()) for word in words["hulls"]}},
        weapons=weapons,
        named_defences={word: rules.named_defences.get(word, DefenceRule()) for word in defences},
        bands=bands,
    )
    return build_ruleset(data_node(ruleset_data(whole), rules.name), rules.name)


def _bands(rules: Ruleset, own: Ruleset, words: list[str]) -> dict[str, BandRule]:
    """Each ends where it did, in either ruleset, if that is short of the next; and otherwise half way to it."""
    found = {**rules.bands, **{word: replace(own.bands[word], was=()) for word in words}}
    bands = dict(sorted(found.items(), key=lambda each: each[1].nominal))
    for (word, band), (_, beyond) in pairwise(list(bands.items())):
        ends = (band.up_to, *(own.bands[each].up_to for each in (word, *band.was) if each in own.bands))
        bands[word] = replace(band, up_to=next((end for end in ends if band.nominal < end < beyond.nominal), 0))
    farthest = list(bands)[-1]
    return bands | {farthest: replace(bands[farthest], up_to=0)}


def _at_bands(rule: WeaponRule, home: Ruleset, own: Ruleset, word: str, bands: Mapping[str, BandRule]) -> WeaponRule:
    """At a band that its `home` lacks, it has the dice that the lesson's rules give it, or those of the nearest."""
    usual = next((own.weapons[each].range_dice for each in (word, *rule.was) if each in own.weapons), {})

    def dice_at(name: str, band: BandRule) -> int:
        known = (dice[each] for dice in (rule.range_dice, usual) for each in (name, *band.was) if each in dice)
        nearest = min(home.bands, key=lambda each: abs(home.bands[each].nominal - band.nominal))
        return next(known, rule.range_dice[nearest])

    return replace(rule, range_dice={name: dice_at(name, band) for name, band in bands.items()})
