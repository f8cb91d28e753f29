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
from game.ui.kit.widgets import button, choices, heading, says

Change = Callable[[Design], object]
PERCENTS = range(0, 205, 5)
SHORTEST_SCALE, RATING_STOPS = 20, 60
"""A rating's slider runs to at least the first, in about as many steps as the second."""
TECHNOLOGIES = {"miniaturisation": "Miniaturisation", "weapons": "Better weapons", "defences": "Better defences"}
HULL_ROW = Fill(1.5, least=50, most=76)
HULL_NAME, NARROWEST_HULL = 18, 40
GROUPS = {"Weapons": "Weapons", "Defences": "Defences", "Technology": "Technology, percent"}
GROUP_TITLE, SETTING, LOWEST_SETTING = Fill(0.35, least=18, most=32), Fill(most=84), 46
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


class Outfit:
    """Where the rules have more fittings than there is room for, it shows one group at a time."""

    def __init__(self, window: GameWindow, change: Change, own_technology: bool) -> None:
        self.window, self.change, self.own_technology = window, change, own_technology
        self.group = next(iter(GROUPS))

    def draw(self, ui: Frame, box: Box, rules: Ruleset, design: Design) -> None:
        change = self.change
        groups = {
            "Weapons": _ratings(
                rules, design, rules.weapons, design.weapons, lambda new: change(replace(design, weapons=new))
            ),
            "Defences": _ratings(
                rules, design, rules.defences, design.defences, lambda new: change(replace(design, defences=new))
            ),
            "Technology": _technologies(design, change, self.own_technology),
        }
        hulls = _hull_rows(ui, box.width, rules)
        count, hull_height = sum(map(len, groups.values())), Fill(*(each * len(hulls) for each in HULL_ROW))
        hull_box, rest = box.rows(hull_height, Fill(count + len(groups)), gap=Space.GAP)
        for sizes, row in zip(hulls, hull_box.equal_rows(len(hulls), Space.TIGHT), strict=True):
            _draw_hulls(ui, row, sizes, rules, design, change)
        if rest.height < count * LOWEST_SETTING + len(groups) * GROUP_TITLE.least:
            tabs, rest = rest.rows(Height.SMALL_BUTTON, FILL, gap=Space.TIGHT)
            choices(ui, "fit", tabs, list(groups), self.group, partial(setattr, self, "group"), Type.SMALL)
            groups = {self.group: groups[self.group]}
        heights = [height for settings in groups.values() for height in (GROUP_TITLE, *[SETTING for _ in settings])]
        rows = iter(rest.rows(*heights, gap=0))
        for group, settings in groups.items():
            title = next(rows).placed(height=GROUP_TITLE.least, down="bottom")
            heading(ui, GROUPS[group], title.anchor("left"), PLAYER)
            for setting in settings:
                _draw_setting(ui, self.window, next(rows).placed(height=sliders.HEIGHT, down="top"), setting)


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


def _name_width(ui: Frame, size: Size) -> float:
    return max(NARROWEST_HULL, ui.text_width(spaced(size), Type.LABEL, "strong") + Space.GAP)


def _hull_rows(ui: Frame, width: float, rules: Ruleset) -> list[list[Size]]:
    """In two rows, if one is too short for their names."""
    sizes, half = list(rules.hulls), (len(rules.hulls) + 1) // 2
    fits = sum(_name_width(ui, size) + Space.TIGHT for size in sizes) - Space.TIGHT <= width
    return [sizes] if fits or len(sizes) == 1 else [sizes[:half], sizes[half:]]


def _draw_hulls(ui: Frame, box: Box, sizes: list[Size], rules: Ruleset, design: Design, change: Change) -> None:
    def rehull(size: Size) -> None:
        change(_rehulled(rules, design, size))

    widths = [Fill(least=_name_width(ui, size)) for size in sizes]
    if sum(each.least + Space.TIGHT for each in widths) - Space.TIGHT > box.width:
        widths = [FILL] * len(widths)
    for size, cell in zip(sizes, box.columns(*widths, gap=Space.TIGHT), strict=True):
        chosen = size == design.size
        button(
            ui,
            f"hull {size}",
            cell,
            "",
            partial(rehull, size),
            tip=says(spaced(size).capitalize(), f"Space {rules.hulls[size].space:,}"),
        )
        if chosen:
            ui.box(cell, mix(PANEL, PLAYER, 0.22), PLAYER)
        picture, name = cell.inset(Space.HAIR).rows(FILL, HULL_NAME, gap=0)
        draw_portrait(ui, picture, rules, 0, replace(design, size=size, weapons={}, defences={}), lit=False)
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
