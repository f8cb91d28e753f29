"""The fleet's hulls, and what it costs to mend them."""

from functools import partial

from game import limits
from game.campaign.choices import Repair, SellEscort
from game.campaign.designs import design_of, escort_class, full_hull
from game.campaign.run import Run, Ship
from game.campaign.trade import best_repair, obstacle, price_of, proceeds_of, repairs_for
from game.rules.design import Design
from game.text import spaced
from game.ui.campaign.dock.counter import Counter, draw_done
from game.ui.campaign.parts.ships import draw_hull_bar, draw_own_ship
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import EDGE, FAINT, MUTED, PANEL, PLAYER, SPACE, TEXT, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import button

FLAGSHIP, BERTH = 88, 80
HEIGHT = FLAGSHIP + BERTH + Space.GAP
REPAIRS, BAR, THIN_BAR, LIKENESS, SELL, ROOM_FOR_A_LIKENESS = 226, 16, 6, 44, 40, 170
TAKEN, FREE = Fill(3, most=270), Fill(1.5)


def ratings_of(design: Design) -> list[tuple[str, str]]:
    return [(spaced(word).capitalize(), str(rating)) for word, rating in {**design.weapons, **design.defences}.items()]


def _tip(run: Run, ship: Ship) -> Tip:
    rows = [("Hull", f"{ship.hull} / {full_hull(run, ship)}"), *ratings_of(design_of(run, ship))]
    if not ship.id:
        return Tip(ship.name, rows, ", ".join(run.book.refits[key].name for key in run.refits))
    rows.append(("Sells for", str(proceeds_of(run, SellEscort(ship.id)))))
    return Tip(f"{ship.name}, {escort_class(run.campaign, ship.kind).name} class", rows)


def _repair_tip(run: Run, ship: Ship, repair: Repair) -> Tip:
    rows = [("Hull", f"{ship.hull} to {ship.hull + repair.hull}"), ("Salvage", str(price_of(run, repair)))]
    return Tip(f"Repair {ship.name}", rows, obstacle(run, repair))


def _draw_flagship(ui: Frame, counter: Counter, box: Box) -> None:
    run = counter.run
    ship, repairs = run.flagship, repairs_for(run, run.flagship)
    ui.panel(box)
    about, buttons = box.inset(Space.GUTTER, Space.GAP).columns(FILL, REPAIRS)
    ui.zone("flagship", about, tip=partial(_tip, run, ship))
    title, bar, ratings = about.rows(FILL, BAR, Height.LINE, gap=Space.HAIR)
    hull = [(str(ship.hull), TEXT), (f" / {full_hull(run, ship)}", MUTED)]
    ui.spans(hull, title.anchor("right"), Type.HEADING, "heading", "right")
    name = title.trimmed(right=ui.spans_width(hull, Type.HEADING, "heading") + Space.GAP)
    size = size_that_fits(ui, [ship.name.upper()], name.width, Type.SUBTITLE, "heading")
    ui.label(ship.name.upper(), name, size, PLAYER, "heading")
    draw_hull_bar(ui, run, ship, bar)
    figures = [f"{word} {rating}" for word, rating in ratings_of(design_of(run, ship))]
    while ui.text_width(" · ".join(figures), Type.LABEL) >= ratings.width:
        figures.pop()
    words = " · ".join(figures)
    ui.label(words, ratings, size_that_fits(ui, [words], ratings.width, Type.BODY), MUTED)
    if not repairs:
        draw_done(ui, buttons, "Nothing to mend")
    rows = buttons.equal_rows(2, Space.TIGHT)
    for repair, row in zip(repairs, rows if repairs[1:] else [buttons.placed(height=Height.BUTTON)], strict=False):
        whole = repair == repairs[-1]
        words = f"Repair all {repair.hull}" if whole else f"Repair {repair.hull} hull"
        counter.button(ui, "repair all" if whole else "repair part", row, words, repair)


def _draw_escort(ui: Frame, counter: Counter, ship: Ship, box: Box) -> None:
    """Its button mends all the damage or, if that is too dear, a part."""
    run = counter.run
    ui.panel(box)
    about, buttons = box.inset(Space.GAP - 2).rows(FILL, Height.SMALL_BUTTON - 2, gap=Space.TIGHT)
    ui.zone(f"escort {ship.id}", about, tip=partial(_tip, run, ship))
    if box.width >= ROOM_FOR_A_LIKENESS:
        picture, about = about.columns(LIKENESS, FILL, gap=Space.GAP)
        draw_own_ship(ui, run, ship, picture.moved(Space.TIGHT).centre, LIKENESS - Space.GUTTER)
    name, bar = about.inset(2, 1).rows(FILL, THIN_BAR, gap=Space.HAIR)
    ui.label(ship.name, name, size_that_fits(ui, [ship.name], name.width, Type.CONTROL, "strong"), TEXT, "strong")
    draw_hull_bar(ui, run, ship, bar)
    mend, sell = buttons.columns(FILL, SELL, gap=Space.TIGHT)
    if repair := best_repair(run, ship):
        words = "Repair" if repair == repairs_for(run, ship)[-1] else "Patch"
        counter.button(ui, f"repair {ship.id}", mend, words, repair, partial(_repair_tip, run, ship, repair))
    else:
        draw_done(ui, mend, "Sound")
    offer = partial(counter.offer_to_sell, SellEscort(ship.id))
    button(ui, f"sell escort {ship.id}", sell, "Sell", offer, size=Type.SMALL)


def draw_fleet(ui: Frame, counter: Counter, box: Box) -> None:
    escorts = counter.run.escorts
    flagship, berths = box.rows(FLAGSHIP, BERTH, gap=Space.GAP)
    _draw_flagship(ui, counter, flagship)
    cells = berths.columns(*[TAKEN] * len(escorts), *[FREE] * (limits.BERTHS - len(escorts)), gap=Space.GAP)
    for ship, cell in zip(escorts, cells, strict=False):
        _draw_escort(ui, counter, ship, cell)
    for cell in cells[len(escorts) :]:
        ui.panel(cell, mix(PANEL, SPACE, 0.5), mix(EDGE, SPACE, 0.3))
        ui.label("Free berth", cell, Type.SMALL, FAINT, align="centre")
