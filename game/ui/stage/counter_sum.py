"""The sum under the dice: the counter's subtraction, or each side's successes, and what they come to."""

from collections.abc import Sequence
from functools import partial

from game.report.reference import success_faces
from game.rules import events as ev
from game.rules.actions import Action
from game.rules.ruleset import Ruleset
from game.ui.common import explain
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.theme import MUTED, RAISED, SIDES, TEXT, Colour
from game.ui.stage.timeline import Timeline

Term = tuple[str, str, Colour]
"""A large figure or sign, the words after it, and the figure's colour."""


def _named(count: int, action: Action) -> str:
    return f"{action.title()} success{'' if count == 1 else 'es'}"


def _effect(rules: Ruleset, action: Action, left: int) -> tuple[int, str]:
    count, one, many = {
        "attack": (left, "volley fired", "volleys fired") if rules.volleys else (left, "shake", "shakes"),
        "maneuver": (left * rules.bonus_per_success, "bonus die", "bonus dice"),
        "evade": (left, "Disposition", "Disposition"),
        "speech": (left * rules.bank_per_success, "die banked", "dice banked"),
    }[action]
    return count, one if count == 1 else many


def draw_sum(ui: Frame, box: Bounds, timeline: Timeline, time: float) -> None:
    (x, y, width, height), rules, written = box, timeline.before.rules, timeline.beats["counter"].share(time)
    ui.box(box, RAISED, radius=5)
    if time < timeline.beats["counter"].start or not timeline.turn.events:
        words = (
            f"{success_faces(rules)} succeed, and each {rules.again_on}{' or more' * (rules.again_on < 10)} adds a die"
        )
        ui.text(words, (x + width / 2, y + height / 2), 17, MUTED, align="centre")
        return
    for event in timeline.all(ev.Countered):
        counter = timeline.of(ev.DiceRolled, event.by)[0].action
        count, effect = _effect(rules, event.action, event.left)
        result = (
            (str(count), effect, TEXT) if count == event.left else (str(event.left), f"left: {count} {effect}", TEXT)
        )
        terms = [
            (str(event.rolled), _named(event.rolled, event.action), SIDES[event.unit]),
            ("−", "", MUTED),
            (str(event.minus), _named(event.minus, counter), SIDES[event.by]),
            ("=" if event.rolled >= event.minus else "→", "", MUTED),
            result if event.left else ("0", f"left: the {event.action.title()} fails", TEXT),
        ]
        _write(ui, box, terms, written, 19)
        ui.zone("sum", box, tip=partial(explain.action, rules, event.action))
        return
    for rolled in timeline.all(ev.DiceRolled):
        half, won = (x + rolled.unit * width / 2, y, width / 2, height), rolled.roll.successes
        count, effect = _effect(rules, rolled.action, won)
        _write(
            ui,
            half,
            [(str(won), rolled.action.title(), SIDES[rolled.unit]), ("→", "", MUTED), (str(count), effect, TEXT)],
            written,
            18,
        )
        ui.zone(f"sum {rolled.unit}", half, tip=partial(explain.action, rules, rolled.action))


def _write(ui: Frame, box: Bounds, terms: Sequence[Term], written: float, size: float) -> None:
    """Term by term, as `written` goes from 0 to 1."""
    x, y, width, height = box
    widths = [
        ui.text_width(figure, 30, "heading") + bool(words) * (9 + ui.text_width(words, size, "strong"))
        for figure, words, _ in terms
    ]
    gap = min(24, (width - 16 - sum(widths)) / (len(terms) - 1))
    left = x + (width - sum(widths) - gap * (len(terms) - 1)) / 2
    for (figure, words, colour), taken in list(zip(terms, widths, strict=True))[: 1 + int(written * 1.25 * len(terms))]:
        right = ui.text(figure, (left, y + height / 2), 30, colour, "heading")
        if words:
            ui.text(words, (right + 9, y + height / 2), size, TEXT, "strong")
        left += taken + gap
