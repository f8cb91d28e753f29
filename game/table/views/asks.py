"""The rolls, choices and rulings that await a person."""

from game.rules.questions import Question
from game.table.asking import question_id
from game.table.look import Look
from game.table.messages import Json


def asks_part(look: Look) -> list[Json]:
    return [ask(question) for question in look.asked]


def ask(question: Question) -> Json:
    kind, _, _, unit, member, size, *_ = question
    return {"id": question_id(question), "kind": kind, "unit": unit, "member": member, "size": size}
