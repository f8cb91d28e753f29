"""Over an experiment's pile: the last roll as it lands, and the buttons that roll again."""

from collections.abc import Callable, Sequence
from functools import partial

from game.lessons.experiments import Apparatus, Throw
from game.lessons.notebook import MOST_ROLLS
from game.rules.sums import dice_in_pool
from game.text import successes
from game.ui import keys
from game.ui.common.thrown_dice import MOST_IN_A_ROW, TUMBLE, ThrownDice
from game.ui.kit.controls import Frame
from game.ui.kit.easing import ease_out, ramp
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import EDGE, FAINT, MUTED, PANEL, PLAYER, RAISED, TEXT, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import button, heading
from game.ui.learn.rolling import HANDFULS, LANDS, Rolling

HEIGHT, BUTTONS, RESULT, LARGEST_DIE = 148, 148, 112, 84
NARROWEST_DIE, NARROWEST_SHOT, WIDEST_SHOT, SHOT_HEIGHT, MORE, BIG_FIGURE = 26, 62, 92, 76, 44, 52


def draw_tray(ui: Frame, box: Box, rolling: Rolling, roll: Callable[[int], object]) -> None:
    apparatus, last, age = rolling.apparatus, rolling.last, min(rolling.age, LANDS)
    full = rolling.rolls >= MOST_ROLLS

    def draw() -> None:
        ui.panel(box)
        inside = box.inset(Space.MARGIN, Space.GUTTER)
        thrown, result, buttons = inside.columns(FILL, RESULT, BUTTONS, gap=Space.MARGIN)
        title, tray = thrown.rows(Height.LINE, FILL, gap=Space.HAIR)
        words = "The pile is full" if full else "Your last roll" if last else "Ready to roll"
        heading(ui, words, title.anchor("left"), PLAYER)
        if apparatus.rolled == "damage":
            _draw_shots(ui, tray, apparatus, last, age)
        else:
            _draw_dice(ui, tray, apparatus, last, age)
        _draw_result(ui, result, apparatus, last if age >= LANDS else None)
        for times, key, cell in zip(HANDFULS, keys.NUMBERS, buttons.equal_rows(len(HANDFULS), Space.GAP), strict=False):
            press = partial(roll, times)
            button(ui, f"roll {times}", cell, f"Roll {times}", press, size=Type.LARGE, hotkey=key, muted=full)

    ui.keep("tray", box, (rolling, last, age, full), draw)


def _room_for(ui: Frame, tray: Box, count: int, most: int) -> Box:
    """What is left of the tray, once it says how many are not shown."""
    if count <= most:
        return tray
    tray, more = tray.columns(FILL, MORE, gap=Space.TIGHT)
    ui.label(f"+{count - most}", more, Type.BODY, MUTED, "strong", "centre")
    return tray


def _draw_dice(ui: Frame, tray: Box, apparatus: Apparatus, last: Throw | None, age: float) -> None:
    faces = last.faces if last else (0,) * max(1, dice_in_pool(apparatus.rules.largest_pool, apparatus.pool))
    across = int((tray.width - MORE) / NARROWEST_DIE)
    most = MOST_IN_A_ROW * tray.holds(NARROWEST_DIE) if across >= MOST_IN_A_ROW else max(1, across)
    shown = faces[:most]
    dice = ThrownDice(apparatus.rules, apparatus.pool, shown, (LANDS - TUMBLE) / len(shown))
    dice.draw(ui, _room_for(ui, tray, len(faces), most), age if last else LANDS, LARGEST_DIE)


def _draw_shots(ui: Frame, tray: Box, apparatus: Apparatus, last: Throw | None, age: float) -> None:
    count, most = len(apparatus.shots), max(1, int((tray.width - MORE) / NARROWEST_SHOT))
    if not count:
        ui.label("This ship has nothing to fire.", tray, Type.LARGE, MUTED)
        return
    tray, shown = _room_for(ui, tray, count, most), min(count, most)
    cells = tray.placed(shown * WIDEST_SHOT, SHOT_HEIGHT, "left").equal_columns(shown, Space.TIGHT)
    for place, cell in enumerate(cells):
        landed = ramp(age, (LANDS - TUMBLE) * place / shown, TUMBLE)
        if not last:
            _draw_shot(ui, cell, (f"0–{apparatus.shots[place].attack}", "?"), False)
        elif landed:
            (attack, defence), damage = last.shots[place], last.damages[place]
            falling = cell.moved(down=(ease_out(landed) - 1) * Space.GUTTER)
            _draw_shot(ui, falling, (f"{attack} − {defence}", str(damage or "blocked")), damage > 0)


def _draw_shot(ui: Frame, cell: Box, lines: Sequence[str], hit: bool) -> None:
    ui.box(cell, mix(RAISED, PLAYER, 0.16) if hit else PANEL, PLAYER if hit else EDGE)
    upper, lower = cell.inset(Space.HAIR, Space.GAP).rows(Height.LINE, FILL, gap=0)
    ui.label(lines[0], upper, size_that_fits(ui, lines[:1], upper.width, Type.LARGE), MUTED, align="centre")
    size = size_that_fits(ui, lines[1:], lower.width, Type.TITLE if hit else Type.CONTROL, "heading")
    ui.label(lines[1], lower, size, PLAYER if hit else MUTED, "heading", "centre")


def _draw_result(ui: Frame, box: Box, apparatus: Apparatus, last: Throw | None) -> None:
    _, figure, words, _ = box.rows(FILL, BIG_FIGURE, Height.LINE, FILL, gap=0)
    value = f"{last.value:,}" if last else "?"
    colour = FAINT if not last else PLAYER if last.value >= apparatus.at_least else TEXT
    ui.label(value, figure, size_that_fits(ui, [value], box.width, BIG_FIGURE, "heading"), colour, "heading", "centre")
    what = successes(last.value).split()[-1] if last and apparatus.rolled == "successes" else apparatus.rolled
    ui.label(what, words, Type.LARGE, MUTED, align="centre")
