"""The shipyard's controls for a hull and what goes into it, and the sheet of what that comes to."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game import limits
from game.content.soundness import amount
from game.rules.design import Design, cost, logistics, space, space_used
from game.rules.gunnery import defence_per_shot, split
from game.rules.ruleset import Ruleset
from game.rules.stats import SquadronStats
from game.rules.terms import BANDS, DEFENCES, SIZES, WEAPONS
from game.text import counted, signed, spaced
from game.ui.common import explain
from game.ui.common.number_prompt import ask_number
from game.ui.game_window import GameWindow
from game.ui.kit import sliders
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.sliders import slider
from game.ui.kit.theme import CASUALTY, MUTED, PLAYER, TEXT
from game.ui.kit.widgets import button, choices, fact, heading, section_bar, titled_panel

Change = Callable[[Design], object]
PERCENTS = range(0, 205, 5)


def _number(
    ui: Frame,
    window: GameWindow,
    box: Bounds,
    label: str,
    stops: range,
    now: int,
    most: int,
    take: Callable[[int], object],
) -> None:
    """A slider, whose figure can also be typed."""
    values = sorted({*stops, now})
    slider(ui, label.lower(), box, label, values, values.index(now), take, shown="")
    button(
        ui,
        f"type {label.lower()}",
        (box[0] + box[2] - 62, box[1] + 3, 62, 24),
        f"{now:,}",
        partial(ask_number, window, label, now, (0, most), take),
        size=16,
    )


def draw_outfit(
    ui: Frame, window: GameWindow, box: Bounds, rules: Ruleset, design: Design, change: Change, own_technology: bool
) -> None:
    x, y, width, height = box
    assert design.size is not None

    def fit(group: str, kind: str, rating: int) -> None:
        ratings = {**getattr(design, group), kind: rating}
        ordered = {each: ratings[each] for each in (*WEAPONS, *DEFENCES) if ratings.get(each)}
        change(replace(design, **{group: ordered}))  # type: ignore[arg-type]

    def improve(kind: str, percent: int) -> None:
        change(replace(design, technology=replace(design.technology, **{kind: percent})))

    def rehull(size: str) -> None:
        """The fittings keep their share of the hull."""
        assert design.size is not None
        new = next(each for each in SIZES if each == size)
        grown = rules.hulls[new].space / (rules.hulls[design.size].space or 1)
        weapons, defences = (
            {kind: min(limits.RATING, int(rating * grown)) for kind, rating in each.items() if int(rating * grown)}
            for each in (design.weapons, design.defences)
        )
        change(replace(design, size=new, weapons=weapons, defences=defences))

    choices(ui, "hull", (x, y, width, 36), SIZES, design.size, rehull)
    most, pitch = min(limits.RATING, max(20, int(space(rules, design)))), (height - 130) / 9
    stops, y = range(0, most + 1, max(1, most // 60)), y + 56
    for group, kinds in (("weapons", WEAPONS), ("defences", DEFENCES)):
        heading(ui, group, (x, y), PLAYER)
        for row, kind in enumerate(kinds):
            cell, now = (x, y + 8 + row * pitch, width, sliders.HEIGHT), getattr(design, group).get(kind, 0)
            _number(ui, window, cell, spaced(kind).capitalize(), stops, now, limits.RATING, partial(fit, group, kind))
        y += 3 * pitch + 27
    heading(ui, "Technology, percent", (x, y), PLAYER)
    for row, (name, percent) in enumerate(vars(design.technology).items()):
        cell, label = (
            (x, y + 8 + row * pitch, width, sliders.HEIGHT),
            name.capitalize() if row == 0 else f"Better {name}",
        )
        if own_technology:
            _number(ui, window, cell, label, PERCENTS, percent, limits.TECHNOLOGY, partial(improve, name))
        else:
            fact(ui, (x, cell[1] + 22, width, 20), label, f"{percent}, set by the side", 16)


def draw_sheet(ui: Frame, box: Bounds, stats: SquadronStats) -> None:
    (x, y, width, _), rules, design, half = box, stats.rules, stats.design, (box[2] - 64) / 2
    titled_panel(ui, box)
    nerve = "Disposition", f"{stats.leadership} + {stats.defence_rating} = {stats.full_disposition}"
    if design.size is None:
        fact(ui, (x + 20, y + 32, half, 26), *nerve, 17)
        ui.paragraph(
            "A party costs nothing. Its Disposition is its Leadership plus its people.",
            (x + 20, y + 68),
            width - 40,
            17,
            MUTED,
        )
        return
    used, room, factor = space_used(rules, design), space(rules, design), rules.size_factor(design.size)
    over = used > room
    words = f"over by {amount(used - room)}" if over else f"{amount(room - used)} free"
    fact(
        ui,
        (x + 20, y + 24, width - 40, 26),
        "Space",
        f"{amount(used)} of {amount(room)} · {words}",
        17,
        CASUALTY if over else TEXT,
    )
    section_bar(
        ui, (x + 20, y + 42, width - 40, 12), 20, min(1, float(used / (room or 1))), CASUALTY if over else PLAYER
    )
    left = [
        ("Credits", amount(cost(rules, design))),
        ("Logistics", str(logistics(rules, design))),
        ("Hull", f"{stats.full_hull:,}"),
        nerve,
    ]
    left += [
        ("Range dice", ", ".join(f"{band.title()} {signed(stats.range_dice[band])}" for band in BANDS)),
        ("Size factor", str(factor)),
    ]
    shots = {weapon: split(design.weapons.get(weapon, 0), factor) for weapon in WEAPONS}
    right = [
        (spaced(kind).capitalize(), f"{counted(len(each), 'shot')} of 0–{each[0]}" if each else "none")
        for kind, each in shots.items()
    ]
    right += [(f"Stops of a {spaced(kind)} shot", f"0–{defence_per_shot(rules, design, kind)}") for kind in WEAPONS]
    for column, rows in enumerate((left, right)):
        for row, pair in enumerate(rows):
            fact(ui, (x + 20 + column * (half + 24), y + 78 + row * 26, half, 26), *pair, 16)
    ui.zone("sheet", (x, y + 64, width, 160), tip=partial(explain.fit, stats))
