"""The shipyard's controls for a hull and what goes into it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game import limits
from game.rules.design import Design, space
from game.rules.ruleset import Ruleset
from game.rules.terms import Size
from game.text import spaced
from game.ui.common.number_prompt import ask_number
from game.ui.common.ship_cards import draw_portrait
from game.ui.game_window import GameWindow
from game.ui.kit import sliders
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, PANEL, PLAYER, TEXT, mix
from game.ui.kit.widgets import button, heading

Change = Callable[[Design], object]
PERCENTS = range(0, 205, 5)
SHORTEST_SCALE, RATING_STOPS = 20, 60
"""A rating's slider runs to at least the first, in about as many steps as the second."""
TECHNOLOGIES = {"miniaturisation": "Miniaturisation", "weapons": "Better weapons", "defences": "Better defences"}
HULL_ROW = Fill(1.5, least=50, most=76)
HULL_NAME = 18
GROUP_TITLE = Fill(0.35, least=18)
TRACK = 28
"""The height at the foot of a slider that answers the pointer."""
FIGURE_BUTTON = 62, 24


class Setting(NamedTuple):
    """A number that can be slid through its `stops`, or typed up to its `most`. With no `take`, the side sets it."""

    label: str
    now: int
    stops: range
    most: int
    take: Callable[[int], object] | None


def draw_outfit(
    ui: Frame, window: GameWindow, box: Box, rules: Ruleset, design: Design, change: Change, own_technology: bool
) -> None:
    groups = {
        "Weapons": _ratings(
            rules, design, rules.weapons, design.weapons, lambda new: change(replace(design, weapons=new))
        ),
        "Defences": _ratings(
            rules, design, rules.defences, design.defences, lambda new: change(replace(design, defences=new))
        ),
        "Technology, percent": _technologies(design, change, own_technology),
    }
    heights = [height for settings in groups.values() for height in (GROUP_TITLE, *[FILL for _ in settings])]
    hull_row, rest = box.rows(HULL_ROW, Fill(len(heights)), gap=Space.GAP)
    _draw_hulls(ui, hull_row, rules, design, change)
    rows = iter(rest.rows(*heights, gap=0))
    for title, settings in groups.items():
        heading(ui, title, next(rows).placed(height=GROUP_TITLE.least, down="bottom").anchor("left"), PLAYER)
        for setting in settings:
            _draw_setting(ui, window, next(rows).placed(height=sliders.HEIGHT, down="top"), setting)


def _ratings(
    rules: Ruleset,
    design: Design,
    kinds: Iterable[str],
    fitted: Mapping[str, int],
    fit: Callable[[dict[str, int]], object],
) -> list[Setting]:
    def rate(kind: str, rating: int) -> None:
        ratings = {**fitted, kind: rating}
        fit({each: ratings[each] for each in kinds if ratings.get(each)})

    most = min(limits.RATING, max(SHORTEST_SCALE, int(space(rules, design))))
    stops = range(0, most + 1, max(1, most // RATING_STOPS))
    return [
        Setting(spaced(kind).capitalize(), fitted.get(kind, 0), stops, limits.RATING, partial(rate, kind))
        for kind in kinds
    ]


def _technologies(design: Design, change: Change, own: bool) -> list[Setting]:
    def improve(kind: str, percent: int) -> None:
        change(replace(design, technology=replace(design.technology, **{kind: percent})))

    return [
        Setting(
            label,
            getattr(design.technology, kind),
            PERCENTS,
            limits.TECHNOLOGY,
            partial(improve, kind) if own else None,
        )
        for kind, label in TECHNOLOGIES.items()
    ]


def _rehulled(rules: Ruleset, design: Design, size: Size) -> Design:
    """The fittings keep their share of the hull."""
    assert design.size is not None
    grown = rules.hulls[size].space / (rules.hulls[design.size].space or 1)

    def scaled(ratings: Mapping[str, int]) -> dict[str, int]:
        return {
            kind: min(limits.RATING, int(rating * grown)) for kind, rating in ratings.items() if int(rating * grown)
        }

    return replace(design, size=size, weapons=scaled(design.weapons), defences=scaled(design.defences))


def _draw_hulls(ui: Frame, box: Box, rules: Ruleset, design: Design, change: Change) -> None:
    def rehull(size: Size) -> None:
        change(_rehulled(rules, design, size))

    widths = [Fill(least=ui.text_width(spaced(size), Type.LABEL, "strong") + Space.TIGHT) for size in rules.hulls]
    if sum(each.least + Space.TIGHT for each in widths) > box.width:
        widths = [FILL] * len(widths)
    for size, cell in zip(rules.hulls, box.columns(*widths, gap=Space.TIGHT), strict=True):
        chosen = size == design.size
        button(ui, f"hull {size}", cell, "", partial(rehull, size))
        if chosen:
            ui.box(cell, mix(PANEL, PLAYER, 0.22), PLAYER)
        picture, name = cell.inset(Space.HAIR).rows(FILL, HULL_NAME, gap=0)
        draw_portrait(ui, picture, rules, 0, Design(size, size), lit=False)
        ui.label(spaced(size), name, Type.LABEL, TEXT if chosen else MUTED, "strong", "centre")


def _draw_setting(ui: Frame, window: GameWindow, box: Box, setting: Setting) -> None:
    label, now, stops, most, take = setting
    above, track = box.rows(FILL, TRACK, gap=0)
    if take is None:
        ui.label(label, above, Type.CONTROL, MUTED)
        ui.label(f"{now}, set by the side", track.placed(height=Height.LINE, down="top"), Type.CONTROL, TEXT, "strong")
        return
    values = sorted({*stops, now})
    sliders.slider(ui, label.lower(), box, label, values, values.index(now), take, shown="")
    ask = partial(ask_number, window, label, now, (0, most), take)
    button(
        ui, f"type {label.lower()}", above.placed(*FIGURE_BUTTON, "right", "bottom"), f"{now:,}", ask, size=Type.CONTROL
    )
