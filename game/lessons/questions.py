"""Reading a step's question: its options and which are right, or the number that is to be typed."""

import re
from contextlib import suppress
from functools import partial
from typing import cast, get_args

from game.content.faults import Field, quoted
from game.content.spelling import canonical
from game.errors import UserError
from game.lessons.answer_key import options_named
from game.lessons.figures import FigureReader, is_number, written_number
from game.lessons.lesson import Dials, Extreme, Figure, Mistake, Option, Term, TypedNumber
from game.lessons.schema import OptionSchema, StepSchema

OVER_100 = "is over 100%; write a share as 50% or 0.5"


def _has_value(option: OptionSchema) -> bool:
    return bool(option.value) or "{" in option.say or is_number(option.say)


class QuestionReader(FigureReader):
    def right(self, field: Field, spec: StepSchema, beneath: Dials) -> tuple[Figure | Extreme, list[int] | None]:
        """What the options' values are held against; or else the places of those that the author says are right."""
        options, extreme = spec.options or [], canonical(spec.right)
        valued, named = (
            list(map(_has_value, options)),
            partial(options_named, spec.right, [each.say for each in options]),
        )
        if marked := [place for place, each in enumerate(options) if each.right]:
            return "most", marked
        if options and not any(valued) and "right" not in spec.model_fields_set:
            self.fault((*field, "options"), "has no right one; add 'right: B' to the step, with its letter")
            return "most", []
        if not all(valued) and not (any(valued) and is_number(spec.right)):
            with suppress(UserError):
                return "most", named()
        if extreme in get_args(Extreme):
            return cast(Extreme, extreme), None
        try:
            return self.read_figure(spec.right, beneath), None
        except UserError as error:
            try:
                return "most", named()
            except UserError as unnamed:
                is_figure = not options or is_number(spec.right) or re.search(r"\w[._]\w", spec.right)
                self.fault((*field, "right"), str(error if is_figure else unnamed))
                return "most", []

    def option(self, field: Field, spec: OptionSchema, beneath: Dials, marked: bool | None) -> Option:
        """`marked` is `None` where the options' values decide which is right."""
        say = self.words((*field, "say"), spec.say, beneath)
        if marked is None and not _has_value(spec):
            self.fault(field, "needs a 'value', or a {figure} in its words; or name the right option, as 'right: B'")
        own = [part for part in say if not isinstance(part, str)]
        value = spec.value or spec.say * (marked is None and is_number(spec.say))
        with suppress(UserError):
            value = value or spec.say * bool(written_number(spec.say))
        figure = self.figure((*field, "value"), value, beneath) if value else own[0] if own else 0.0
        return Option(say, figure, self.words((*field, "why"), spec.why, beneath), bool(marked))

    def answer(self, spec: StepSchema, beneath: Dials) -> tuple[Figure, bool]:
        """With whether it is a chance."""
        if number := written_number(spec.answer):
            if number.is_percentage and not 0 <= number.value <= 1:
                raise UserError("is a chance, which is from 0% to 100%; for any other percentage, leave out the % sign")
            return number
        try:
            figure = self.formula(spec.answer, beneath)
        except UserError:
            if re.search(r"[^\W\d][._][^\W\d]", spec.answer):
                raise
            raise UserError(
                f"must be a number with no unit, or a figure such as first.damage, not {quoted(spec.answer)}; "
                "for an answer in words, give 'options' instead"
            ) from None
        return figure, self.is_share(figure)

    def number(self, field: Field, spec: StepSchema, beneath: Dials) -> TypedNumber:
        unread: tuple[Figure, bool] = 0.0, False
        answer, is_share = self.tried((*field, "answer"), unread, lambda: self.answer(spec, beneath))
        if isinstance(answer, Term) and self.tried(field, False, lambda: self.is_word(answer, beneath)):
            problem = f"{answer.name} is a word, and a typed answer is a number; give 'options' instead"
            self.fault((*field, "answer"), problem)
        margin = re.sub(r"^(±|\+/?[-−]) ?", "", spec.within) or "0"
        within, percent = self.tried((*field, "within"), None, lambda: written_number(margin)) or (-1, False)
        if within < 0 or (is_share and within >= 1):
            self.fault((*field, "within"), "must be a number such as 2, or for a chance a percentage such as 5%")
        for n, each in enumerate(spec.mistakes or ()):
            with suppress(UserError):
                if is_share and (value := written_number(each.value)) and value.value > 1 and not value.is_percentage:
                    self.fault((*field, "mistakes", n, "value"), OVER_100)
        mistakes = tuple(
            Mistake(
                self.figure((*field, "mistakes", n, "value"), each.value, beneath),
                self.words((*field, "mistakes", n, "why"), each.why, beneath),
            )
            for n, each in enumerate(spec.mistakes or ())
        )
        return TypedNumber(answer, is_share, within, percent and not is_share, mistakes)
