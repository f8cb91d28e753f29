"""The lobby's game master and watchers, and what to check when nobody comes."""

from collections.abc import Callable, Sequence
from functools import partial

from game.table.overview import Guest
from game.ui import keys
from game.ui.battle.hosted.company import Company
from game.ui.battle.hosted.name_plates import Greetings, draw_name
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import FAINT, GOLD, MUTED, TEXT
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import button

HEIGHT, MASTER_COLUMN, WATCHER, APPROVE, REFUSE = 92, 250, 112, 140, 70


def draw_gallery(
    ui: Frame, box: Box, company: Company, greetings: Greetings, approve: Callable[[Guest, bool], object]
) -> None:
    master, watchers = box.columns(MASTER_COLUMN, FILL, gap=Space.GAP)
    ui.panel(watchers)
    _draw_watchers(ui, watchers.inset(Space.GUTTER, Space.GAP), company.watchers, greetings)
    if person := company.applicant:
        ui.panel(master, edge=GOLD)
        _draw_request(ui, master.inset(Space.GUTTER, Space.GAP), person, approve)
        return
    ui.panel(master)
    title, plate = master.inset(Space.GUTTER, Space.GAP).rows(Height.ROW, FILL, gap=Space.TIGHT)
    ui.label("GAME MASTER", title, Type.LARGE, GOLD, "heading")
    if company.master:
        draw_name(
            ui, plate.placed(height=Height.BUTTON), company.master, GOLD, greetings.light(company.master, ui.clock)
        )
    else:
        ui.prose("Nobody, so the dice decide. Anyone may ask to be.", plate, Type.CONTROL, MUTED)


def _draw_request(ui: Frame, box: Box, person: Guest, approve: Callable[[Guest, bool], object]) -> None:
    name, asks, buttons = box.rows(Height.LINE, FILL, Height.SMALL_BUTTON, gap=0)
    ui.label(person.name, name, size_that_fits(ui, [person.name], name.width, Type.LEAD, "strong"), GOLD, "strong")
    ui.label("asks to be the game master", asks, Type.BODY, TEXT)
    yes, no = buttons.columns(Fill(APPROVE), Fill(REFUSE), gap=Space.GAP)
    button(ui, "approve", yes, "Approve", partial(approve, person, True), chosen=True, colour=GOLD, hotkey=keys.APPROVE)
    button(ui, "refuse", no, "No", partial(approve, person, False))


def _draw_watchers(ui: Frame, box: Box, watchers: Sequence[Guest], greetings: Greetings) -> None:
    """The latest to come, if they do not all fit."""
    title, room = box.rows(Height.ROW, FILL, gap=Space.TIGHT)
    after = ui.label("WATCHING", title, Type.LARGE, MUTED, "heading")
    if not watchers:
        ui.prose("Anyone with no seat watches, and can take a free one at any time.", room, Type.CONTROL, MUTED)
        return
    ui.label(str(len(watchers)), title.between(after + Space.GAP, title.right), Type.LARGE, TEXT, "heading")
    columns = max(1, int(room.width // WATCHER))
    cells = room.grid(columns, 2, Space.HAIR) if len(watchers) > columns else room.grid(columns, 1, Space.GAP)
    if len(watchers) > len(cells):
        ui.label(f"and {len(watchers) - len(cells)} more", title, Type.CONTROL, MUTED, align="right")
    for person, cell in zip(watchers[-len(cells) :], cells, strict=False):
        draw_name(ui, cell.placed(height=Height.BUTTON), person, FAINT, greetings.light(person, ui.clock))
