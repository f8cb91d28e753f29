"""A turn's scripts and answers, as records and saves hold them."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.host.history import TurnInputs
from game.records.schema import AnswerData, EditData, InputsData, OrderData, ScriptData
from game.rules.events import Edit
from game.rules.orders import Order, Script
from game.rules.questions import Answer, Answers, Key


def scripts_data(scripts: Mapping[int, Script]) -> list[dict[str, Any]]:
    def order_data(order: Order) -> dict[str, Any]:
        return {
            key: list(value) if key == "to" else value
            for key, value in order._asdict().items()
            if key == "action" or value != Order._field_defaults[key]
        }

    return [
        {"squadron": squadron, "target": target, "focus": focus, "orders": [order_data(order) for order in orders]}
        for squadron, (target, orders, focus) in sorted(scripts.items())
    ]


def scripts_from(data: Sequence[ScriptData]) -> dict[int, Script]:
    def order_from(order: OrderData) -> Order:
        return Order(**dict(order))._replace(to=(order.to[0], order.to[1]) if order.to else None)

    return {each.squadron: Script(each.target, tuple(map(order_from, each.orders)), each.focus) for each in data}


def answers_data(answers: Answers) -> list[dict[str, Any]]:
    """In the order given, which is the order in which they can be undone."""
    return [{"kind": kind, "number": number, "answer": answer} for (kind, number), answer in answers.items()]


def answers_from(data: Sequence[AnswerData]) -> dict[Key, Answer]:
    return {(each.kind, each.number): each.answer for each in data}


def edits_data(edits: Sequence[Edit]) -> list[dict[str, Any]]:
    return [
        {key: value for key, value in edit._asdict().items() if (key, value) not in Edit._field_defaults.items()}
        for edit in edits
    ]


def edits_from(data: Sequence[EditData]) -> tuple[Edit, ...]:
    return tuple(Edit(**dict(each)) for each in data)


def inputs_data(inputs: TurnInputs) -> dict[str, Any]:
    """The rulings on wounds are a plain list where they were given from the first, in order, and after all else."""
    given = list(inputs.answers.items())
    wounds = sum(kind == "wound" for kind, _ in inputs.answers)
    plain = [key for key, _ in given[len(given) - wounds :]] == [("wound", number) for number in range(wounds)]
    first = len(given) - wounds * plain
    rulings, others = [answer for _, answer in given[first:]], answers_data(dict(given[:first]))
    optional = {"rulings": rulings, "answers": others, "edits": edits_data(inputs.edits)}
    return {"scripts": scripts_data(inputs.scripts)} | {key: value for key, value in optional.items() if value}


def inputs_from(turn: InputsData) -> TurnInputs:
    rulings: Answers = {("wound", number): fatal for number, fatal in enumerate(turn.rulings or ())}
    return TurnInputs(scripts_from(turn.scripts), {**answers_from(turn.answers), **rulings}, edits_from(turn.edits))
