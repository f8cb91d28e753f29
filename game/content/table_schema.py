"""A ruleset's tables of hulls, weapons, defences and bands, whose keys are words of its own choosing."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, replace
from itertools import pairwise
from typing import Annotated, Any, TypeVar

from pydantic import Field as Default

from game import limits
from game.content.faults import Field, Flaw
from game.content.fields import Described, OwnName, choice, is_yes, items, named, or_off, whole
from game.content.modifier_schema import Word
from game.content.validation import Schema
from game.content.vocabulary import STOCK_WORDS, Entry, Table, as_held, entries, known_word
from game.rules.looks import DEFENCES, DESIGN_LOOKS, SIZES, WEAPONS
from game.rules.ruleset import BandRule, DefenceRule, Hull, Ruleset, WeaponRule
from game.text import listed

Distance = Annotated[int, whole(10, limits.COORDINATE)]
Amount = Annotated[int, whole(0, 100_000)]
RangeDice = Annotated[int, whole(-limits.SKILL, limits.SKILL)]
FormerNames = Annotated[
    list[OwnName],
    items(0, limits.BASES, "former names"),
    Described(lambda value: [value] if isinstance(value, str) else value, {"type": ["string", "array"]}),
]
E = TypeVar("E", bound=Entry)


class HullSchema(Schema):
    size_factor: Annotated[int, whole(1, 20)]
    space: Amount
    hit_points: Annotated[int, whole(1, 100_000)]
    cost: Amount
    logistics: Amount
    look: Annotated[str, choice(SIZES + DESIGN_LOOKS)] = ""
    was: FormerNames | None = None


class WeaponSchema(Schema):
    stopped_by: Word
    range_dice: dict[str, RangeDice]
    look: Annotated[str, choice(WEAPONS)] = ""
    was: FormerNames | None = None


class DefenceSchema(Schema):
    look: Annotated[str, choice(DEFENCES)] = ""
    was: FormerNames | None = None


class BandSchema(Schema):
    nominal: Distance
    orders: Annotated[int, whole(1, limits.SCRIPT)]
    up_to: Distance = 0
    was: FormerNames | None = None


def needed_keys(table: Table) -> list[str]:
    """Of an entry that inherits nothing."""
    schemas: dict[Table, type[Schema]] = {"hulls": HullSchema, "weapons": WeaponSchema, "bands": BandSchema}
    return [key for key, field in schemas.get(table, DefenceSchema).model_fields.items() if field.is_required()]


def _table(table: Table, entry: Any, least: int, most: int) -> Any:
    usual = Described(lambda value: value, {"x-usual-keys": list(STOCK_WORDS[table])})
    return Annotated[dict[OwnName, Annotated[entry | None, or_off()]], named(least, most, table), usual]


_Defence = Annotated[DefenceSchema, Described(lambda value: {} if is_yes(value) else value, {})]
_Hulls = _table("hulls", HullSchema, 1, limits.HULLS)
_Weapons = _table("weapons", WeaponSchema, 1, limits.WEAPONS)
_Defences = _table("defences", _Defence, 1, limits.DEFENCES)
_Bands = _table("bands", BandSchema, 2, limits.BANDS)


class TablesSchema(Schema):
    hulls: _Hulls  # type: ignore[valid-type]
    weapons: _Weapons  # type: ignore[valid-type]
    defences: _Defences = Default(default_factory=lambda: {each: DefenceSchema() for each in DEFENCES})  # type: ignore[valid-type]
    bands: _Bands  # type: ignore[valid-type]

    def tables(self) -> dict[str, Any]:
        """As a `Ruleset` holds them, though its weapons' words have yet to be checked."""
        bands = _built("bands", self.bands, BandRule, lambda band: band.nominal)
        for (word, band), (_, beyond) in pairwise(list(bands.items())):
            bands[word] = replace(band, up_to=band.up_to or (band.nominal + beyond.nominal) // 2)
        return {
            "hulls": _built("hulls", self.hulls, Hull, lambda hull: hull.space),
            "weapons": _built("weapons", self.weapons, WeaponRule),
            "named_defences": _built("defences", self.defences, DefenceRule),
            "bands": bands,
        }


def _built(
    table: Table, given: Mapping[str, Any], kind: Callable[..., E], measure: Callable[[E], int] | None = None
) -> dict[str, E]:
    """Those that have or had a stock name keep the stock order, and the rest follow as written.

    A table that has a `measure`, and anything new, goes by that instead.
    """
    stock = STOCK_WORDS[table]
    found = {
        as_held(table, word): kind(**dict(each) | {"was": tuple(as_held(table, old) for old in each.was or ())})
        for word, each in given.items()
        if each
    }

    def place(word: str) -> int:
        return next((stock.index(each) for each in (word, *found[word].was) if each in stock), len(stock))

    words = sorted(found, key=place)
    if measure and place(words[-1]) == len(stock):
        words.sort(key=lambda word: measure(found[word]))
    return {word: found[word] for word in words}


def table_flaws(rules: Ruleset) -> Iterator[Flaw]:
    for table in STOCK_WORDS:
        yield from _name_flaws(rules.named_defences if table == "defences" else entries(rules, table), table)
    for word in rules.weapons.keys() & rules.named_defences.keys():
        field: Field = ("weapons" if word in DEFENCES else "defences", word)
        yield field, "is the name of both a weapon and a defence; give each its own"
    named_only = replace(rules, weapons={})
    for word, weapon in rules.weapons.items():
        try:
            known_word(named_only, "defences", weapon.stopped_by)
        except ValueError as error:
            yield ("weapons", word, "stopped_by"), f"{error}, or add it under 'defences'"
        yield from _range_dice_flaws(rules, weapon, ("weapons", word, "range_dice"))
    if rules.bands[rules.farthest_band].up_to:
        yield ("bands", rules.farthest_band, "up_to"), "the farthest band has no end; remove it, or add a band beyond"


def _name_flaws(found: Mapping[str, Entry], table: Table) -> Iterator[Flaw]:
    meaning = {word: word for word in found}
    for word, entry in found.items():
        for former in entry.was:
            if (other := meaning.setdefault(former, word)) != word:
                yield (table, other), f"{former} is what {word} was called, and still means it; choose another name"


def _range_dice_flaws(rules: Ruleset, weapon: WeaponRule, field: Field) -> Iterator[Flaw]:
    given = []
    for typed in weapon.range_dice:
        try:
            band = known_word(rules, "bands", typed, "unknown key")
        except ValueError as error:
            yield (*field, typed), str(error)
            continue
        if band in given:
            yield (*field, typed), f"gives the dice at {band} a second time; keep one"
        given.append(band)
    if missing := [band for band in rules.bands if band not in given]:
        yield field, f"needs the dice at {listed(missing)} too; add '{missing[0]}: 0'"


def weapons_reworded(rules: Ruleset) -> dict[str, WeaponRule]:
    """Those of a ruleset with no flaws, with any former name of a defence or a band put as its present one."""
    named_only, weapons = replace(rules, weapons={}), {}
    for word, rule in rules.weapons.items():
        dice = {known_word(rules, "bands", band): each for band, each in rule.range_dice.items()}
        stopped_by = known_word(named_only, "defences", rule.stopped_by)
        weapons[word] = replace(rule, stopped_by=stopped_by, range_dice={band: dice[band] for band in rules.bands})
    return weapons


def tables_data(rules: Ruleset) -> dict[str, Any]:
    """The reverse of `TablesSchema.tables`. The stock defences go without saying."""

    def entry_data(entry: Any) -> dict[str, Any]:
        data = asdict(entry) | {"was": list(entry.was)}
        return {key: value for key, value in data.items() if value or key not in ("look", "was", "up_to")}

    data: dict[str, Any] = {
        table: {word: entry_data(entry) for word, entry in entries(rules, table).items()} for table in STOCK_WORDS
    }
    if data["defences"] == {each: {} for each in DEFENCES}:
        del data["defences"]
    return data
