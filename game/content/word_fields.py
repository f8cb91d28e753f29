"""Values that must be words of the ruleset in play, which `validate` is given. With no ruleset, any word will do."""

from typing import Annotated, Any

from pydantic import BeforeValidator, ValidationInfo

from game.content.fields import Described, any_word
from game.content.vocabulary import STOCK_WORDS, Table, known_word, present_word


def one_of(table: Table, refusal: str = "") -> BeforeValidator:
    def convert(value: object, info: ValidationInfo) -> str:
        return known_word(info.context, table, value, refusal) if info.context else any_word(value)

    return Described(convert, {"type": "string", "examples": list(STOCK_WORDS[table])})


def keyed_by(table: Table, kind: Any) -> Any:
    """A set of keys with a value of this kind for any of the table's words."""

    def check(value: Any, info: ValidationInfo) -> Any:
        if isinstance(value, dict) and info.context:
            first: dict[str, str] = {}
            for key in value:
                if (word := present_word(info.context, table, key)) and first.setdefault(word, key) != key:
                    raise ValueError(f"has both {first[word]} and {key}, which are one under these rules; keep one")
        return value

    key = Annotated[str, one_of(table, "unknown key")]
    return Annotated[dict[key, kind], Described(check, {"x-usual-keys": list(STOCK_WORDS[table])})]
