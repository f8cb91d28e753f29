"""The help's list of every key that matters in a battle."""

from collections.abc import Sequence

from game.ui import keys
from game.ui.kit.input import BACK, CONFIRM, FULL_SCREEN, LEFT, NEXT_CONTROL, RIGHT, InputAction
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space
from game.ui.kit.painter import Painter
from game.ui.kit.theme import MUTED, PLAYER, TEXT
from game.ui.kit.widgets import heading, keycap, keycap_width
from game.ui.preferences import SPEEDS

TIGHTEST_ROW, LOOSEST_ROW = 24, 36
KEYS: dict[str, Sequence[tuple[Sequence[InputAction], str]]] = {
    "Plotting": (
        (tuple(keys.ORDERS.values()), "set the order's action, and go to the next"),
        ((*keys.NUMBERS[:2], LEFT, RIGHT), "choose an order, by number or in turn"),
        ((keys.NEXT_MEMBER, keys.NEXT_MEMBER.with_shift), "who takes it"),
        ((keys.MORE_LEADERSHIP, keys.LESS_LEADERSHIP), "leadership dice"),
        ((keys.MORE_BANK, keys.MORE_BANK.with_shift), "banked dice"),
        ((*keys.MOVES.values(), keys.POINT), "closer, hold, farther, withdraw; a point"),
        ((keys.TYPE_SPEECH, keys.REPEAT_SCRIPT), "type the Speech; repeat the last script"),
        ((keys.HINT, keys.REHEARSE), "a hint; rehearse"),
        ((keys.UNDO, CONFIRM), "undo; commit"),
    ),
    "Watching and showing": (
        ((keys.PAUSE, keys.SPOTLIGHT, keys.SWITCH_VIEW), "pause; spotlight; the room view"),
        ((LEFT, RIGHT, keys.STEP_BACK, keys.STEP), "step back and on, shot by shot"),
        ((keys.BACKWARD, keys.FORWARD), "a clicker's back and forward"),
        ((keys.SKIP_TURN, keys.EARLIER_TURN, keys.LATER_TURN), "skip the turn; an earlier or later turn"),
        ((keys.NEXT_BATTLE, keys.NEXT_BATTLE.with_shift), "next battle or lesson; the one before"),
        (keys.NUMBERS[: len(SPEEDS)], "speed"),
        ((keys.LOG, keys.EXPORT, keys.THE_REST), "the log; export; when asked, roll the rest"),
    ),
    "Fleets": (
        ((keys.SQUADRONS, keys.DETAILS), "list the squadrons; the order's details"),
        ((keys.NEXT_SQUADRON, keys.NEXT_SHIP), "next squadron; next ship in it"),
        ((keys.NEXT_TARGET, keys.LESS_FOCUS, keys.MORE_FOCUS), "next target; less or more focus"),
        ((keys.NEXT_SQUADRON.with_shift,), "the squadron before; so too ship and target"),
        ((keys.MARK, keys.COPY_SCRIPT, keys.DELEGATE, keys.COMMIT_ALL), "mark; copy; to the computer; commit all"),
        ((LEFT.with_shift,), "pan, by any arrow (or drag the map)"),
        ((keys.ZOOM_IN, keys.ZOOM_OUT, keys.FOLLOW), "zoom (or the wheel); follow the battle"),
    ),
    "Anywhere": (
        ((keys.HELP, keys.RULES, keys.SAVE, keys.MASTER), "help; the rules; save; game master's tools"),
        ((NEXT_CONTROL, FULL_SCREEN, BACK), "go to any control; full screen; back"),
    ),
}
IN_TWO_COLUMNS = ("Plotting", "Anywhere"), ("Watching and showing", "Fleets")


def fits_one_column(paint: Painter, box: Box) -> bool:
    longest = max(paint.text_width(words) for rows in KEYS.values() for _, words in rows)
    return _pitch(box, tuple(KEYS)) >= TIGHTEST_ROW and _caps_column(paint) + longest < box.width


def draw_keys(paint: Painter, columns: Sequence[Box]) -> None:
    """In one column, or in two."""
    parts = list(zip(columns, IN_TWO_COLUMNS if len(columns) == 2 else [tuple(KEYS)], strict=True))
    pitch = min(LOOSEST_ROW, *(_pitch(column, titles) for column, titles in parts))
    for column, titles in parts:
        caps_column = min(_caps_column(paint), column.width / 2)
        for title in titles:
            rows = column.stack(pitch)
            heading(paint, title, next(rows).anchor("left"), PLAYER)
            for (actions, words), row in zip(KEYS[title], rows, strict=False):
                _draw_row(paint, row, actions, words, caps_column)
            column = column.trimmed(top=pitch * (1 + len(KEYS[title])) + Space.GUTTER)


def _pitch(box: Box, titles: Sequence[str]) -> float:
    return (box.height - Space.GUTTER * (len(titles) - 1)) / sum(1 + len(KEYS[title]) for title in titles)


def _caps_column(paint: Painter) -> float:
    return Space.MARGIN + max(
        sum(keycap_width(paint, action) + Space.TIGHT for action in actions)
        for rows in KEYS.values()
        for actions, _ in rows
    )


def _draw_row(paint: Painter, row: Box, actions: Sequence[InputAction], words: str, caps_column: float) -> None:
    left = row.x
    for action in actions:
        right = left + keycap_width(paint, action)
        keycap(paint, action, (right, row.centre_y), TEXT)
        left = right + Space.TIGHT
    paint.label(words, row.between(max(row.x + caps_column, left + Space.TIGHT), row.right), colour=MUTED)
