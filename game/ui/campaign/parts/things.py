"""A module, refit, trait or scar: its sign, its name and what it does."""

from game.campaign.content.campaign import Sections
from game.campaign.content.things import Module, Refit, Scar, Thing, Trait
from game.campaign.words import effect_lines
from game.ui.campaign.parts.lines import draw_lines, lines_height
from game.ui.common.badges import badge, lit_panel
from game.ui.kit.controls import Tip
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.painter import Painter
from game.ui.kit.theme import CASUALTY, EDGE, GOLD, MUTED, PANEL, PLAYER, TEXT, Colour
from game.ui.kit.widgets import heading

SIGN, CARD_HEAD = 42, 48
STYLES = (Type.CONTROL, True), (Type.SMALL, True), (Type.CONTROL, False), (Type.SMALL, False)
"""Each `size` and `story` that a list may use, from the one that wants most room."""


def colour_of(thing: Thing) -> Colour:
    if isinstance(thing, Scar):
        return CASUALTY
    return GOLD if isinstance(thing, Trait) or (isinstance(thing, Module) and thing.rare) else PLAYER


def kind_of(thing: Thing) -> str:
    if isinstance(thing, Module):
        return "Rare module" if thing.rare else "Module"
    return "Refit" if isinstance(thing, Refit) else "Scar" if isinstance(thing, Scar) else "Trait"


def thing_tip(book: Sections, thing: Thing) -> Tip:
    return Tip(thing.name, note=" ".join([*(f"{line.text}." for line in effect_lines(book, thing)), thing.text]))


def thing_height(
    ui: Painter, book: Sections, thing: Thing, room: float, size: float = Type.SMALL, story: bool = False
) -> float:
    """Of a `draw_thing` that is so wide."""
    room -= SIGN + Space.GAP
    told = ui.prose_height(thing.text, room, Type.SMALL) if story and thing.text else 0
    return max(SIGN, Height.LINE + lines_height(ui, effect_lines(book, thing), room, size) + told)


def draw_thing(
    ui: Painter, book: Sections, thing: Thing, box: Box, size: float = Type.SMALL, story: bool = False
) -> None:
    """As an entry in a list, with no panel."""
    sign, words = box.columns(SIGN, FILL, gap=Space.GAP)
    name, effects = words.rows(Height.LINE, FILL, gap=0)
    badge(ui, sign.placed(height=SIGN, down="top").centre, thing.icon, colour_of(thing), min(SIGN, box.height) / 2)
    ui.label(thing.name, name, size + 3, TEXT, "strong")
    rest = draw_lines(ui, effect_lines(book, thing), effects, size)
    if story:
        ui.prose(thing.text, rest, Type.SMALL, MUTED)


def thing_card(ui: Painter, book: Sections, thing: Thing, box: Box, lit: bool = False, foot: float = 0) -> Box:
    """On a panel, with its story if there is room. Returns a row `foot` high along its bottom, for a button."""
    colour = colour_of(thing)
    if lit:
        lit_panel(ui, box, colour)
    else:
        ui.panel(box, PANEL, EDGE)
    head, body, row = box.inset(Space.GUTTER).rows(CARD_HEAD, FILL, foot, gap=Space.GAP)
    sign, words = head.columns(CARD_HEAD, FILL, gap=Space.GAP)
    kind, name = words.rows(Type.LEAD, FILL, gap=0)
    badge(ui, sign.centre, thing.icon, colour, CARD_HEAD / 2)
    heading(ui, kind_of(thing), kind.anchor("left"), colour, room=kind.width)
    fits = ui.text_width(thing.name, Type.HEADING, "strong") <= name.width
    ui.label(thing.name, name, Type.HEADING if fits else Type.LARGE, TEXT, "strong")
    rest = draw_lines(ui, effect_lines(book, thing), body).trimmed(top=Space.TIGHT)
    if thing.text and ui.prose_height(thing.text, rest.width, Type.SMALL) <= rest.height:
        ui.prose(thing.text, rest, Type.SMALL, MUTED)
    return row
