"""The fleet's sheet: the flagship in her berth, all that is fitted to her, the escorts, and repairs."""

from functools import partial
from itertools import zip_longest

from game import limits
from game.campaign.choices import Repair
from game.campaign.designs import design_of, escort_class, flagship_class, full_hull
from game.campaign.play import repairs_offered
from game.campaign.run import Ship
from game.campaign.trade import obstacle, price_of
from game.report import phrases
from game.text import counted, signed, spaced
from game.ui import keys
from game.ui.art.berth import draw_berth
from game.ui.campaign.parts.sheets.sheet import Sheet
from game.ui.campaign.parts.ships import draw_hull_bar, draw_own_ship, draw_vacancy, hull_spans, ship_length
from game.ui.campaign.parts.things import SIGN, draw_thing, thing_height, thing_tip
from game.ui.common.badges import badge, buy_button, price
from game.ui.kit.controls import Frame
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, GOLD, MUTED, PLAYER, TEXT
from game.ui.kit.widgets import heading, says

ESCORT_CARD, RATINGS, BAR, THIN_BAR, REPAIR = 150, 46, 14, 8, 36
REFIT_SIGN, REPAIR_IN_FULL = 17, 170


class FleetSheet(Sheet):
    def actions(self) -> Actions:
        return {CONFIRM: self.window.close, keys.FLEET: self.window.close}

    def _repair(self, repair: Repair) -> None:
        if obstacle(self.run, repair):
            self.window.speaker.play("blocked")
        else:
            self.live.choose(repair)
            self.window.speaker.play("armour")

    def draw(self, ui: Frame) -> None:
        run = self.run
        body = self.open_panel(ui, run.flagship.name, run.book.flagships[run.flagship.kind].style)
        upper, lower = body.rows(FILL, ESCORT_CARD)
        flagship, fittings = upper.columns(Fill(0.85), FILL, gap=Space.WIDE)
        self._draw_flagship(ui, flagship)
        for cell, ship in zip_longest(lower.equal_columns(limits.BERTHS, Space.GAP), run.escorts):
            if ship:
                self._draw_escort(ui, ship, cell)
            else:
                draw_vacancy(ui, cell, "berth")
        self._draw_fittings(ui, fittings)

    def _draw_flagship(self, ui: Frame, box: Box) -> None:
        run, ship = self.run, self.run.flagship
        stage, ratings, hull, repairs = box.rows(FILL, RATINGS, Height.LINE, REPAIR, gap=Space.GAP)
        with ui.clipped(stage):
            room = draw_berth(ui, stage)
        length = min(room.width * 0.66, room.height * 1.3)
        draw_own_ship(ui, run, ship, (room.centre_x + length * 0.08, room.centre_y), length, clock=ui.clock)
        self._draw_ratings(ui, ratings)
        spans = hull_spans(run, ship)
        bar, figures = hull.columns(FILL, ui.spans_width(spans, Type.LARGE, "strong"))
        draw_hull_bar(ui, run, ship, bar.placed(height=BAR))
        ui.spans(spans, figures.anchor("left"), Type.LARGE, "strong")
        purse, buttons = repairs.columns(FILL, Fill(4))
        price(ui, purse.anchor("left"), run.salvage, Type.SUBTITLE, align="left")
        if not self._draw_repairs(ui, ship, buttons):
            whole = ship.hull == full_hull(run, ship)
            words = "She needs no repairs." if whole else "Repairs must wait for the map or a dock."
            ui.label(words, buttons, Type.BODY, MUTED, align="right")

    def _draw_ratings(self, ui: Frame, box: Box) -> None:
        """Each with what has been added to it since the yard."""
        run = self.run
        design, plain = design_of(run, run.flagship), flagship_class(run.campaign, run.flagship.kind)
        ratings, before = ({**each.weapons, **each.defences} for each in (design, plain))
        names = {word: spaced(word).capitalize() for word in ratings} | {"leadership": "Leadership"}
        ratings["leadership"] = before["leadership"] = design.leadership or 0
        cells = box.columns(*(Fill(ui.text_width(each) + Space.LOOSE) for each in names.values()), gap=0)
        for (word, rating), cell in zip(ratings.items(), cells, strict=True):
            name, figure = cell.rows(Type.LARGE, FILL, gap=0)
            ui.label(names[word], name, Type.SMALL, MUTED)
            after = ui.label(str(rating), figure, Type.SUBTITLE, PLAYER if word in design.weapons else TEXT, "heading")
            if change := rating - before.get(word, 0):
                room = figure.between(after + Space.TIGHT, figure.right)
                ui.label(signed(change), room, Type.SMALL, GOLD if change > 0 else CASUALTY, "strong")

    def _draw_repairs(self, ui: Frame, ship: Ship, box: Box) -> bool:
        """Says whether any is offered."""
        run = self.run
        offered = [each for each in repairs_offered(run) if each.ship == ship.id]
        for repair, cell in zip(offered, box.equal_columns(len(offered), Space.TIGHT), strict=True):
            whole, why = repair is offered[-1], obstacle(run, repair)
            words = f"Repair {'all' if whole else repair.hull}"
            if cell.width < REPAIR_IN_FULL:
                words = "All" if whole else signed(repair.hull)
            key, press = f"repair {ship.id} {'all' if whole else 'some'}", partial(self._repair, repair)
            tip = says(f"Repair {repair.hull} hull", f"You are {why}.") if why else None
            buy_button(ui, key, cell, words, price_of(run, repair), press, not why, tip)
        return bool(offered)

    def _draw_escort(self, ui: Frame, ship: Ship, box: Box) -> None:
        run, kind = self.run, self.run.book.escorts[ship.kind]
        design = escort_class(run.campaign, ship.kind)
        ui.panel(box)
        upper, foot = box.inset(Space.GAP).rows(FILL, REPAIR, gap=Space.GAP)
        picture, words = upper.columns(FILL, Fill(1.25), gap=Space.GAP)
        length = ship_length(run, ship, min(picture.width * 1.1, picture.height * 1.5))
        draw_own_ship(ui, run, ship, (picture.centre_x + length * 0.08, picture.centre_y), length, clock=ui.clock)
        name, role, figures, bar = words.rows(Height.ROW, Height.LINE, Height.LINE, THIN_BAR, gap=Space.HAIR)
        ui.label(ship.name, name, Type.LEAD, TEXT, "strong")
        ui.label(design.name, role, Type.SMALL, MUTED)
        ui.spans(hull_spans(run, ship), figures.anchor("left"), Type.SMALL, "strong")
        draw_hull_bar(ui, run, ship, bar)
        ui.zone(
            f"berth {ship.id}", upper, tip=says(f"{ship.name}: {kind.role}", f"{kind.text} ({phrases.fit(design)})")
        )
        if not self._draw_repairs(ui, ship, foot):
            for part, row in zip((phrases.weapons, phrases.defences), foot.equal_rows(2, 0), strict=True):
                ui.label(", ".join(part(design)).capitalize(), row, Type.LABEL, MUTED)

    def _draw_fittings(self, ui: Frame, box: Box) -> None:
        run, book = self.run, self.run.book
        title, slots, refits = box.rows(Height.LINE, FILL, SIGN, gap=Space.TIGHT)
        heading(ui, f"Modules · {len(run.modules)} of {counted(limits.SLOTS, 'slot')}", title.anchor("left"))
        cells, fitted = slots.grid(2, limits.SLOTS // 2, Space.GAP), run.modules[: limits.SLOTS]
        room = cells[0].inset(Space.GAP)

        def fits(key: str, size: float, story: bool) -> bool:
            return thing_height(ui, book, book.modules[key], room.width, size, story) <= room.height

        size = Type.CONTROL if all(fits(key, Type.CONTROL, False) for key in fitted) else Type.SMALL
        for cell, key in zip_longest(cells, fitted):
            if key:
                ui.panel(cell)
                draw_thing(ui, book, book.modules[key], cell.inset(Space.GAP), size, fits(key, size, True))
                ui.zone(f"module {key}", cell, tip=partial(thing_tip, book, book.modules[key]))
            else:
                draw_vacancy(ui, cell, "slot")
        self._draw_refits(ui, refits)

    def _draw_refits(self, ui: Frame, refits: Box) -> None:
        run, book = self.run, self.run.book
        row = refits.between(heading(ui, "Refits", refits.anchor("left")) + Space.GUTTER, refits.right)
        if not run.refits:
            ui.label("None yet. Docks sell them, and they take no slot.", row, Type.SMALL, MUTED)
            return
        things = [book.refits[key] for key in run.refits]
        named = [SIGN + ui.text_width(each.name, face="strong") + Space.GAP for each in things]
        widths = named if sum(named) <= row.width else [min(SIGN, row.width / len(things))] * len(things)
        for key, thing, cell in zip(run.refits, things, row.columns(*widths, gap=0), strict=True):
            badge(ui, (cell.x + REFIT_SIGN, cell.centre_y), thing.icon, PLAYER, REFIT_SIGN)
            if widths is named:
                ui.label(thing.name, cell.trimmed(left=SIGN - Space.HAIR), face="strong")
            ui.zone(f"refit {key}", cell, tip=partial(thing_tip, book, thing))
