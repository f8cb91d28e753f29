"""Scripts as records and saves hold them."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.chronicle import Plotted
from game.content.record_schema import PlottedData, ScriptData
from game.rules.orders import Order, Script


def scripts_data(scripts: Mapping[int, Script]) -> list[dict[str, Any]]:
    def order_data(order: Order) -> dict[str, Any]:
        return {
            key: value
            for key, value in order._asdict().items()
            if key == "action" or value != Order._field_defaults[key]
        }

    return [
        {"squadron": squadron, "target": target, "focus": focus, "orders": [order_data(order) for order in orders]}
        for squadron, (target, orders, focus) in sorted(scripts.items())
    ]


def scripts_from(data: Sequence[ScriptData]) -> dict[int, Script]:
    return {
        each.squadron: Script(each.target, tuple(Order(**dict(order)) for order in each.orders), each.focus)
        for each in data
    }


def plotted_from(turns: Sequence[PlottedData]) -> list[Plotted]:
    return [
        Plotted(scripts_from(each.scripts), None if each.rulings is None else tuple(each.rulings)) for each in turns
    ]
