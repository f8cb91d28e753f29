"""The tighter form of a record or a save that would otherwise be over its limits.

A Speech that is made more than once is written once, under `speeches`, and an order's `words` is its place in that
list. The scenario's orders leave out what is at its default.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from game import limits
from game.rules.orders import Order
from game.storage.formats import Data


def _within(holders: Iterable[Any], *keys: str) -> Iterator[Data]:
    """The entries of the lists under these keys, each within the last. What has another shape is passed over."""
    for holder in holders:
        if not isinstance(holder, dict):
            continue
        if not keys:
            yield holder
        elif isinstance(entries := holder.get(keys[0]), list):
            yield from _within(entries, *keys[1:])


def _scenario_orders(data: Data) -> Iterator[Data]:
    return _within([data.get("scenario")], "sides", "squadrons", "orders")


def _spoken_orders(data: Data) -> list[Data]:
    scripts = [*_within([data], "turns", "scripts"), *_within([data], "committed"), *_within([data], "drafts")]
    return [order for order in (*_scenario_orders(data), *_within(scripts, "orders")) if "words" in order]


def spoken_bytes(data: Data) -> int:
    """The least room that its Speeches take when each is written in place."""
    made = Counter(order["words"] for order in _spoken_orders(data))
    return sum(len(words.encode(errors="replace")) * times for words, times in made.items())


def tighten(data: Data) -> None:
    orders = _spoken_orders(data)
    made = Counter(order["words"] for order in orders)
    data["speeches"] = [words for words, times in made.items() if times > 1]
    places = {words: place for place, words in enumerate(data["speeches"])}
    for order in orders:
        order["words"] = places.get(order["words"], order["words"])
    for order in _scenario_orders(data):
        for key in ("leadership", "bank", "move"):
            if order[key] == Order._field_defaults[key]:
                del order[key]


def put_speeches_in_place(data: Data) -> None:
    """Raises `ValueError` if the list, or a place in it, is wrong."""
    if "speeches" not in data:
        return
    speeches = data.pop("speeches")
    if not isinstance(speeches, list) or not all(map(_is_speech, speeches)):
        raise ValueError(f"speeches: must be a list of texts, each of at most {limits.SPEECH} characters")
    for order in _spoken_orders(data):
        if type(place := order["words"]) is int:
            if not 0 <= place < len(speeches):
                raise ValueError(f"an order's words must be text, or a place among the {len(speeches):,} speeches")
            order["words"] = speeches[place]


def _is_speech(words: Any) -> bool:
    return isinstance(words, str) and len(words) <= limits.SPEECH
