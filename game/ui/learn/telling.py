"""What the column says at each moment of a step."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from game.lessons.cards import Card
from game.text import counted
from game.ui import keys
from game.ui.kit.theme import CASUALTY, ENEMY, MUTED, PLAYER, RIGHT
from game.ui.learn.attempt import Attempt
from game.ui.learn.blocks import Aim, Answer, Block, Note, Standing, Words

NOT_YET, OUT_OF_REACH = "Move the controls, and check again.", "Under these rules no setting meets it, so go on."
WORKING = Note("Working it out", "This step's figures come from playing its battle many times.", PLAYER, 0)


def _standing(attempt: Attempt, chosen: bool, right: bool) -> tuple[Standing, str]:
    yours = "your answer" if attempt.step.kind == "ask" else "your guess"
    if attempt.asking:
        return "open", ""
    if attempt.veiled:
        return ("held", yours) if chosen else ("other", "")
    if right:
        return "right", "you are right" if chosen else "the answer"
    return ("wrong", yours) if chosen else ("other", "")


def told(attempt: Attempt, card: Card, choose: Callable[[int], object]) -> Iterator[Block]:
    yield Words(card.text, card.kind != "tell")
    for place, option in enumerate(card.options):
        press = partial(choose, place) if attempt.asking else None
        yield Answer(place, option.words, *_standing(attempt, place == attempt.given, option.right), press)
    mark, verdicts = attempt.mark, attempt.verdicts
    if card.target and mark:
        yield Answer(None, mark.given, *_standing(attempt, True, mark.right))
    if card.target and not attempt.veiled and not (mark and mark.given == card.answer):
        yield Answer(None, card.answer, "right", "the answer")
    for place, (words, target) in enumerate(card.goals):
        yield Aim(words, target, verdicts[place] if verdicts else None)
    if card.goals:
        yield from _outcome(attempt, card)
    elif not attempt.veiled:
        if mark and mark.why:
            yield Note("Not quite", mark.why, ENEMY)
        if card.reveal:
            yield Note("Reveal" if card.asks or card.apparatus else "Notice", card.reveal, RIGHT)


def told_early(attempt: Attempt, held: int | None, choose: Callable[[int], object]) -> Iterator[Block]:
    """While its card is worked out. An option that is chosen now is `held` until it can be marked."""
    if attempt.question:
        text, options = attempt.question
        yield Words(text, attempt.step.kind != "tell")
        for place, words in enumerate(options):
            standing: Standing = "open" if held is None else "held" if place == held else "other"
            yield Answer(place, words, standing, "", partial(choose, place) if held is None else None)
    if held is not None or not (attempt.question and attempt.step.options):
        yield WORKING


def _outcome(attempt: Attempt, card: Card) -> Iterator[Note]:
    if not attempt.verdicts:
        return
    if attempt.met:
        yield Note("Done", card.reveal, RIGHT)
    elif attempt.passed:
        yield Note("Out of reach", OUT_OF_REACH, RIGHT)
    else:
        yield Note("Not yet", card.hint or NOT_YET, CASUALTY)


def typing_hint(is_share: bool, problem: str) -> Note:
    if problem:
        return Note("Try again", problem, CASUALTY)
    what = "a percentage or a fraction" if is_share else "a number"
    return Note("Your answer", f"Type {what}, and press Enter.", MUTED)


def rolling_hint(rolls: int) -> Note:
    if rolls:
        return Note("Roll on", "Watch the share settle as the pile grows. Then reveal the exact chance.", PLAYER)
    one, ten, hundred, *_ = (each.cap for each in keys.NUMBERS)
    return Note("Now test it", f"Roll once, ten times or a hundred, with keys {one}, {ten} and {hundred}.", PLAYER)


def progress(attempt: Attempt) -> Note:
    """Of a check, or of the search for a solution to show."""
    tried, settings = attempt.ruling.tried, math.prod(len(each.values) for each in attempt.step.controls)
    title = "Judging" if attempt.judging else "Looking for a solution"
    if attempt.judging and not tried:
        return Note(title, "Playing your setting many times.", PLAYER, 0)
    return Note(title, f"Tried {tried:,} of {counted(settings, 'setting')}.", PLAYER, tried / settings)
