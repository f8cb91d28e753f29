"""The modules and refits that are for sale, each with all that it does."""

from collections.abc import Sequence
from functools import partial

from game.campaign.choices import BuyModule, BuyRefit
from game.campaign.content.things import Module, Refit
from game.campaign.run import Run
from game.campaign.stages import AtDock
from game.campaign.trade import purchases
from game.campaign.words import effect_lines
from game.ui.campaign.dock.counter import Counter, draw_done
from game.ui.campaign.dock.effects import flowed
from game.ui.campaign.parts.things import colour_of, kind_of, thing_tip
from game.ui.common.badges import badge, lit_panel, rich_height, rich_prose
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import FAINT, MUTED, PANEL, SPACE, TEXT, mix
from game.ui.kit.widgets import heading

Ware = BuyModule | BuyRefit
BADGE, BUY, TALLEST, GAP, PADDING = 23, 156, 150, 6, 5
SIZES = Type.CONTROL, Type.BODY, Type.SMALL, Type.LABEL


def wares_in(stock: AtDock) -> list[Ware]:
    return [*map(BuyModule, stock.modules), *map(BuyRefit, stock.refits)]


def key_of(ware: Ware) -> str:
    return f"{'buy' if isinstance(ware, BuyModule) else 'refit'} {ware.key}"


def is_lit(ui: Frame, ware: Ware) -> bool:
    return bool({key_of(ware), f"about {key_of(ware)}"} & {ui.controls.hovered, ui.controls.focus})


def _thing(run: Run, ware: Ware) -> Module | Refit:
    return run.book.modules[ware.key] if isinstance(ware, BuyModule) else run.book.refits[ware.key]


def _columns(row: Box) -> list[Box]:
    return row.inset(Space.GAP + 2, PADDING).columns(2 * BADGE, FILL, BUY, gap=Space.GAP + 2)


def _heights(ui: Frame, run: Run, wares: Sequence[Ware], box: Box, size: int) -> list[float]:
    room = _columns(box)[1].width
    effects = (
        rich_height(ui, flowed(ui, effect_lines(run.book, _thing(run, each)), room, size), room, size) for each in wares
    )
    return [max(2 * BADGE, Height.LINE + each) + 2 * PADDING for each in effects]


def least_height(ui: Frame, run: Run, wares: Sequence[Ware], box: Box, size: int = Type.SMALL) -> float:
    """Of a shelf as wide as the box."""
    return sum(_heights(ui, run, wares, box, size)) + GAP * (len(wares) - 1)


def _draw_ware(ui: Frame, counter: Counter, ware: Ware, row: Box, size: int) -> None:
    run = counter.run
    thing, offered = _thing(run, ware), ware in purchases(run)
    colour = colour_of(thing) if offered else FAINT
    if offered and is_lit(ui, ware):
        lit_panel(ui, row, colour)
    else:
        ui.panel(row, PANEL if offered else mix(PANEL, SPACE, 0.5))
    sign, words, price = _columns(row)
    spans = flowed(ui, effect_lines(run.book, thing), words.width, size)
    badge(ui, sign.centre, thing.icon, colour, BADGE)
    needed = Height.LINE + rich_height(ui, spans, words.width, size)
    story = ui.prose_height(thing.text, words.width, Type.SMALL) if thing.text else 0
    told = 0 < story <= words.height - needed
    untold = None if told else partial(thing_tip, run.book, thing)
    ui.zone(f"about {key_of(ware)}", row.between(row.x, words.right), tip=untold)
    name, effects = words.placed(height=needed + story * told).rows(Height.LINE, FILL, gap=0)
    kind = kind_of(thing) + (" · no slot" if isinstance(thing, Refit) else "")
    after = ui.label(thing.name, name, Type.LEAD - 1, TEXT if offered else MUTED, "strong") + Space.GUTTER
    if after + ui.text_width(kind.upper(), Type.LABEL, "heading") < name.right:
        heading(ui, kind, (after, name.centre_y + 1), colour if isinstance(thing, Module) and thing.rare else MUTED)
    below = rich_prose(ui, spans if offered else [(text, MUTED) for text, _ in spans], effects, size)
    if told:
        ui.prose(thing.text, below, Type.SMALL, MUTED)
    if offered:
        counter.button(ui, key_of(ware), price.placed(height=Height.BUTTON), "Fit", ware)
    else:
        draw_done(ui, price, "Bought")


def draw_shelf(ui: Frame, counter: Counter, wares: Sequence[Ware], box: Box) -> None:
    """In the largest type at which every effect can be read."""
    run = counter.run
    size = next((each for each in SIZES if least_height(ui, run, wares, box, each) <= box.height), SIZES[-1])
    heights = _heights(ui, run, wares, box, size)
    spare = max(0, box.height - least_height(ui, run, wares, box, size)) / max(1, len(wares))
    rows = box.rows(*(Fill(each + spare, most=max(each, TALLEST)) for each in heights), gap=GAP)
    for ware, row in zip(wares, rows, strict=True):
        _draw_ware(ui, counter, ware, row, size)
