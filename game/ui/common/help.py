"""The help overlay: the game on one page, with the numbers of the ruleset in force, and every key."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Vector2

from game.report.reference import action_effect, success_faces
from game.rules.actions import ACTIONS
from game.rules.ruleset import Ruleset
from game.rules.terms import BANDS
from game.text import signed, spaced
from game.ui import keys
from game.ui.common.counter_triangle import draw_triangle
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.icons import icon
from game.ui.kit.input import BACK, CONFIRM, FULL_SCREEN, LEFT, NEXT_CONTROL, RIGHT, Actions, InputAction
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import EDGE, MUTED, PLAYER, TEXT
from game.ui.kit.widgets import heading, keycap, keycap_width, link, titled_panel
from game.ui.preferences import SPEEDS

WIDTH, HEIGHT, COLUMN = 1480, 800, 420
KEYS: dict[str, tuple[tuple[Sequence[InputAction], str], ...]] = {
    "Plotting": (
        (tuple(keys.ORDERS.values()), "set the order's action, and go to the next"),
        ((*keys.NUMBERS[:2], LEFT, RIGHT), "choose an order, by number or in turn"),
        ((keys.NEXT_MEMBER,), "who takes it"),
        ((keys.MORE_LEADERSHIP, keys.LESS_LEADERSHIP), "leadership dice"),
        ((keys.MORE_BANK, keys.MORE_BANK.with_shift), "banked dice"),
        (tuple(keys.MOVES.values()), "closer, hold or farther"),
        ((keys.TYPE_SPEECH,), "type the Speech"),
        ((keys.REPEAT_SCRIPT,), "repeat the last script"),
        ((keys.HINT, keys.REHEARSE), "a hint; rehearse"),
        ((keys.UNDO, CONFIRM), "undo; commit"),
    ),
    "Watching": (
        ((keys.PAUSE,), "pause"),
        ((LEFT, RIGHT), "step back and on, shot by shot"),
        ((keys.SKIP_TURN, keys.EARLIER_TURN, keys.LATER_TURN), "skip the turn; an earlier or later turn"),
        (keys.NUMBERS[: len(SPEEDS)], "speed"),
        ((keys.LOG, keys.EXPORT), "the log; export"),
    ),
    "Fleets": (
        ((keys.NEXT_SQUADRON, keys.NEXT_SHIP), "next squadron; next ship in it"),
        ((keys.NEXT_TARGET, keys.LESS_FOCUS, keys.MORE_FOCUS), "target; focus"),
        ((keys.MARK, keys.COPY_SCRIPT, keys.DELEGATE, keys.COMMIT_ALL), "mark; copy; to the computer; commit all"),
        ((LEFT.with_shift,), "pan, by any arrow (or drag the map)"),
        ((keys.ZOOM_IN, keys.ZOOM_OUT), "zoom (or the wheel)"),
        ((keys.FOLLOW,), "follow the battle again"),
    ),
    "Anywhere": (
        ((NEXT_CONTROL,), "go to any control or number"),
        ((keys.RULES, keys.SAVE), "the rules; save"),
        ((FULL_SCREEN, BACK), "full screen; back"),
    ),
}


@dataclass
class Help(Overlay):
    rules: Ruleset
    close: Callback

    def draw(self, ui: Frame) -> None:
        _draw_help(ui, self.rules, self.close)

    def actions(self) -> Actions:
        return {keys.HELP: self.close, CONFIRM: self.close}


def _draw_help(ui: Frame, rules: Ruleset, close: Callback) -> None:
    ui.modal()
    x, y = (ui.width - WIDTH) / 2, (ui.height - HEIGHT) / 2
    titled_panel(ui, (x, y, WIDTH, HEIGHT))
    ui.text("HOW TO PLAY", (x + 32, y + 40), 26, TEXT, "heading")
    ui.text(
        f"The {rules.name} rules. Point at any number in a battle to see its working.",
        (x + 236, y + 42),
        17,
        MUTED,
        room=1000,
    )
    link(ui, "Close", BACK, (x + WIDTH - 28, y + 40), close)
    for rule in (x + 480, x + 960):
        ui.fill((rule, y + 84, 1, HEIGHT - 116), EDGE)
    if rules.crews:
        _draw_orders(ui, x + 32, y + 96, rules)
    else:
        turn = (
            "Each squadron picks a target and a focus. Each ship fires one volley, "
            "all at once, and the destroyed are removed. Nothing moves."
        )
        _topic(ui, x + 32, y + 96, "A turn", turn)
    _draw_rules(ui, x + 510, y + 96, rules)
    _draw_keys(ui, x + 990, y + 96)


def _topic(ui: Frame, x: float, y: float, title: str, words: str) -> float:
    heading(ui, title, (x, y), PLAYER)
    return ui.paragraph(words, (x, y + 26), COLUMN, 16, TEXT) + 18


def _draw_orders(ui: Frame, x: float, y: float, rules: Ruleset) -> None:
    words = (
        "Secretly plot a script of orders. Each turn both sides turn over one, and roll its dice. "
        "A script is binding, and crew take turns."
    )
    y = _topic(ui, x, y, "Outguess the other captain", words)
    for action in ACTIONS:
        icon(ui, action, (x + 12, y + 2), PLAYER, 11)
        ui.text(action.title(), (x + 36, y), 18, TEXT, "heading")
        y = ui.paragraph(action_effect(rules, action), (x + 36, y + 24), COLUMN - 36, 15, MUTED) + 16
    draw_triangle(ui, Vector2(x + COLUMN / 2, y + 108), PLAYER)
    ui.text(
        "A counter subtracts its successes, and keeps its own effect.",
        (x + COLUMN / 2, y + 204),
        15,
        MUTED,
        align="centre",
    )


def _draw_rules(ui: Frame, x: float, y: float, rules: Ruleset) -> None:
    ways = ["Take its hull to 0 and it is destroyed."] * rules.volleys + [
        "Take its Disposition to 0 and it flees."
    ] * rules.crews
    y = _topic(ui, x, y, "Beating a ship", " ".join(ways))
    if rules.volleys:
        split = "A weapon splits into more shots on a bigger hull. " * rules.split_shots
        y = _topic(
            ui,
            x,
            y,
            "Volleys",
            (
                f"{split}Each shot rolls against a fresh defence roll, and the excess comes off the hull. "
                "The wrong defence counts only by its square root."
            ),
        )
    if not rules.crews:
        return
    y = _topic(
        ui,
        x,
        y,
        "Dice",
        (
            f"Roll a pool of d10s: {success_faces(rules)} succeed, and each {rules.again_on} "
            "adds a die. Leadership, the bank and a Maneuver's bonus add to the pool."
        ),
    )
    cause = f"Each of a hull's {rules.sections} sections lost" if rules.volleys else "Each Attack success"
    y = _topic(
        ui,
        x,
        y,
        "Shakes and consoles",
        (
            f"{cause} is a shake, and costs a point of Disposition. Below half, a shaken crew rolls Saves: "
            "the lowest is knocked out, and their orders are lost."
        ),
    )
    heading(ui, "Range", (x, y), PLAYER)
    table = [
        ("", [band.title() for band in BANDS]),
        ("Orders in a script", [str(rules.bands[band].orders) for band in BANDS]),
    ]
    table += [
        (f"{spaced(name).capitalize()} dice", [signed(rule.range_dice[band]) for band in BANDS])
        for name, rule in rules.weapons.items()
        if rules.range_dice
    ]
    for row, (name, cells) in enumerate(table):
        ui.text(name, (x, y + row * 27), 16, MUTED)
        for column, cell in enumerate(cells):
            ui.text(cell, (x + 216 + column * 84, y + row * 27), 16, TEXT, "strong", "centre")


def _draw_keys(ui: Frame, x: float, y: float) -> None:
    for title, rows in KEYS.items():
        heading(ui, title, (x, y), PLAYER)
        for row, (key, what) in enumerate(rows, 1):
            right = x - 4
            for cap in key:
                right += keycap_width(ui, cap) + 4
                keycap(ui, cap, (right, y + row * 24), TEXT)
            ui.text(what, (x + 132, y + row * 24), 15, MUTED)
        y += len(rows) * 24 + 33
