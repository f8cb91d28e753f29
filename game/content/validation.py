"""Holding a document against a schema, and saying where each fault is."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from game.content.document import Node
from game.content.faults import MOST_SHOWN, ContentError, Fault, Field, advice, quoted
from game.rules.ruleset import Ruleset


@dataclass(frozen=True)
class _UnknownKey:
    known: tuple[str, ...]


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _mark_unknown_keys(cls, value: Any) -> Any:
        """Give each unknown key the known ones as its value, for its error to suggest."""
        known = tuple(cls.model_fields)
        if not isinstance(value, dict):
            raise ValueError(f"must be a set of keys, such as '{known[0]}: ...', not {quoted(value)}")
        return {key: item if key in known else _UnknownKey(known) for key, item in value.items()}


S = TypeVar("S", bound=Schema)


def validate(schema: type[S], node: Node, within: Field = (), rules: Ruleset | None = None) -> S:
    """`within` is the node's place in its file, for messages. `rules` gives the words that it may use."""
    try:
        return schema.model_validate(node.plain(), context=rules)
    except ValidationError as error:
        raise ContentError(node.fault(_field(each), _problem(each), within) for each in error.errors()) from None


def salvage(schema: type[S], node: Node, faults: list[Fault], within: Field = (), rules: Ruleset | None = None) -> S:
    """What is left when the faulty keys are left out, so that the rest can be checked. They are added to `faults`."""
    try:
        return validate(schema, node, within, rules)
    except ContentError as error:
        for fault in error.faults[:MOST_SHOWN]:
            node = node.without(fault.field[len(within) :])
        with suppress(ContentError):
            rest = validate(schema, node, within, rules)
            faults += error.faults
            return rest
        raise


def _field(error: ErrorDetails) -> Field:
    """A fault in a key is placed at that key."""
    return error["loc"][:-1] if error["loc"][-1:] == ("[key]",) and error["type"] == "value_error" else error["loc"]


def _problem(error: ErrorDetails) -> str:
    if error["type"] == "extra_forbidden":
        return f"unknown key; {advice(str(error['loc'][-1]), error['input'].known)}"
    if error["type"] == "missing":
        return f"is missing; add '{error['loc'][-1]}: ...'"
    if error["type"] == "dict_type":
        return f"must be a set of keys, not {quoted(error['input'])}"
    return error["msg"].removeprefix("Value error, ")
