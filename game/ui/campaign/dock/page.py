"""The page for a dock."""

from functools import partial

from game import limits
from game.campaign.casting import filled
from game.campaign.choices import BuyModule, Choice, GoOn
from game.campaign.content.things import Module
from game.campaign.fights import is_last_sector
from game.campaign.lots import seed_for
from game.campaign.officers import stranger
from game.campaign.pursuit import lead
from game.campaign.stages import AtDock
from game.campaign.trade import best_repair, obstacle, penalties_of_size, price_of
from game.report.terrain import applies_to, gain
from game.runs.live import LiveRun
from game.text import counted, percent
from game.ui import keys
from game.ui.art.models import Model
from game.ui.art.scenery.aftermath import wounds_for
from game.ui.art.scenery.gantry import Berthed, moored, paint_gantry
from game.ui.campaign.dock import fleet, hiring, shelf
from game.ui.campaign.dock.counter import Counter
from game.ui.campaign.dock.slots import draw_slots
from game.ui.campaign.page import Page
from game.ui.campaign.parts.ships import BADLY_HURT, hull_share
from game.ui.campaign.parts.tabs import tab_actions
from game.ui.common.badges import glyph, price, price_width
from game.ui.common.faces import ship_model
from game.ui.common.portrait import Face, draw_portrait
from game.ui.common.scenery import Backdrop, draw_scenery
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, GOLD, MUTED, TEXT
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import button, heading, primary_button

HEADER, NAME_TYPE, PURSE_TYPE, SLOT, CAST_OFF, SIGN = 68, 34, 44, 70, 240, 12
SHOP, CARDS = Fill(0.92, 570, 860), Fill(1, 300, 380)
WIDE_SHOP = 700
"""A narrower one shows its two halves by turns."""
TABS = "Modules and refits", "Escorts and crew"
ORDINALS = "first", "second", "third", "fourth"


def _areas(ui: Frame) -> tuple[Box, Box, Box, Box, Box, Box]:
    """The header, the shop, and down the yard: slots, the berth, more slots and the fleet."""
    header, body = ui.whole.inset(Space.MARGIN, Space.GUTTER).rows(HEADER, FILL)
    yard, shop = body.columns(FILL, SHOP, gap=Space.MARGIN)
    above, berth, below, hulls = yard.rows(SLOT, FILL, SLOT, fleet.HEIGHT, gap=Space.GAP)
    return header, shop, above, berth, below, hulls


def _gantry(ui: Frame, berthed: Berthed) -> Backdrop:
    _, _, _, berth, _, _ = _areas(ui)
    shares = berth.x / ui.width, berth.y / ui.height, berth.width / ui.width, berth.height / ui.height
    return (berthed, shares), partial(paint_gantry, berthed, shares)


class DockPage(Page):
    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        super().__init__(window, live)
        run = self.run
        assert isinstance(run.stage, AtDock)
        self.dock, self.counter = run.region.docks[run.here.dock], Counter(window, live, self.choose)
        self.wares, self.escorts = shelf.wares_in(run.stage), run.stage.escorts
        """As they were on arriving, so that nothing moves under the pointer when something is bought."""
        self.recruit = stranger(run) if run.stage.recruit else None
        self.tab = 0
        self._painted: Berthed | None = None

    def actions(self) -> Actions:
        return {**tab_actions(len(TABS), self._turn_to), CONFIRM: self._cast_off}

    def update(self, seconds: float) -> None:
        self.counter.update()

    def _cast_off(self) -> None:
        """There is no coming back, so it asks before leaving with a badly hurt flagship that could be repaired."""
        run, ship = self.run, self.run.flagship
        repair = best_repair(run, ship)
        if not repair or obstacle(run, repair) or hull_share(run, ship) >= BADLY_HURT:
            self.choose(GoOn())
            return
        options: list[tuple[str, Callback]] = [
            (f"Repair {repair.hull} for {price_of(run, repair)} salvage", partial(self._answer, repair)),
            ("Cast off as she is", partial(self._answer, GoOn())),
            ("Stay", self.window.close),
        ]
        words = f"{ship.name} has {percent(hull_share(run, ship))} of her hull, and repairs cost more in the field."
        self.window.open(Dialog("Cast off unrepaired?", words, options))

    def _answer(self, choice: Choice) -> None:
        self.window.close()
        self.choose(choice)

    def _turn_to(self, tab: int) -> None:
        self.tab = tab

    def draw(self, ui: Frame) -> None:
        header, shop, above, berth, below, hulls = _areas(ui)
        goods, foot = shop.rows(FILL, Height.LARGE_BUTTON + Space.TIGHT)
        model, shown = self._draw_gantry(ui)
        state = self.run, shown
        ui.keep("dock header", header, state, partial(self._draw_header, ui, header))
        ui.keep("dock fleet", hulls, state, partial(fleet.draw_fleet, ui, self.counter, hulls))
        if not self.unseen:
            ui.keep("dock shop", goods.inset(-Space.GAP - 2), (state, self.tab), partial(self._draw_shop, ui, goods))
        self._draw_foot(ui, foot)
        slots = [box for row in (above, below) for box in row.equal_columns(limits.SLOTS // 2, Space.GAP)]
        draw_slots(ui, self.counter, slots, berth, moored(model, berth), self._eyed(ui))
        self._offer_hints(berth)

    def _berthed(self) -> Berthed:
        run = self.run
        wounds, seed = wounds_for(hull_share(run, run.flagship)), seed_for(run.seed, "gantry", run.sector, run.here.id)
        return Berthed(ship_model(run, run.flagship), wounds, run.region.light, seed)

    def backdrop(self, ui: Frame) -> Backdrop:
        return _gantry(ui, self._berthed())

    def _draw_gantry(self, ui: Frame) -> tuple[Model, float]:
        """The hull, and how far the picture has faded in. After a repair the last stays until the next is ready."""
        wanted = self._berthed()
        for berthed in dict.fromkeys((wanted, self._painted or wanted)):
            if (shown := draw_scenery(ui, ui.whole, *_gantry(ui, berthed))) == 1:
                self._painted = berthed
                break
        return wanted.model, shown

    def _eyed(self, ui: Frame) -> Module | None:
        keys = (
            each.key
            for each in self.wares
            if isinstance(each, BuyModule) and shelf.is_lit(ui, each) and each.key not in self.run.modules
        )
        return next((self.run.book.modules[key] for key in keys), None)

    def _draw_header(self, ui: Frame, row: Box) -> None:
        run, dock = self.run, self.dock
        name, place = dock.name.upper(), f"Dock · {run.region.name}"
        size = size_that_fits(ui, [name], row.width * 0.3, NAME_TYPE, "heading")
        wide = max(ui.text_width(name, size, "heading"), ui.text_width(place.upper(), Type.LABEL, "heading"))
        held = price_width(ui, run.salvage, PURSE_TYPE) + ui.text_width("SALVAGE", Type.LABEL, "heading") + Space.WIDE
        title, face, words, purse = row.columns(wide + Space.LOOSE, HEADER, FILL, held)
        kicker, title = title.rows(Height.LINE, FILL, gap=0)
        heading(ui, place, kicker.anchor("left"), GOLD)
        ui.label(name, title, size, TEXT, "heading")
        draw_portrait(ui, face, Face(dock.face, faction=dock.faction))
        says = f"“{filled(run, dock.says)}”"
        size = Type.LARGE if ui.prose_height(says, words.width, Type.LARGE) <= HEADER - Height.LINE else Type.SMALL
        words = words.placed(height=Height.LINE + ui.prose_height(says, words.width, size))
        keeper, line = words.rows(Height.LINE, FILL, gap=0)
        heading(ui, dock.keeper, keeper.anchor("left"), GOLD, room=keeper.width)
        ui.prose(says, line, size)
        figure = price(ui, purse.anchor("right"), run.salvage, PURSE_TYPE)
        heading(ui, "Salvage", (figure.x - Space.GAP, purse.centre_y), align="right")

    def _draw_shop(self, ui: Frame, box: Box) -> None:
        needed = shelf.least_height(ui, self.run, self.wares, box)
        if box.width >= WIDE_SHOP and needed + CARDS.least + 2 * (Height.LINE + Space.TIGHT) <= box.height:
            hire, things = box.rows(
                CARDS._replace(least=CARDS.least + Height.LINE), Fill(0.95, needed + Height.LINE), gap=Space.GAP
            )
            title, things = things.rows(Height.LINE, FILL, gap=0)
            self._draw_hiring(ui, hire, in_a_row=True)
            heading(ui, TABS[0], title.moved(down=-2).anchor("left"), TEXT)
            shelf.draw_shelf(ui, self.counter, self.wares, things)
            return
        tabs, box = box.rows(Height.BUTTON - Space.TIGHT, FILL, gap=Space.GAP)
        for tab, (words, cell) in enumerate(zip(TABS, tabs.equal_columns(len(TABS), Space.GAP), strict=True)):
            turn, key = partial(self._turn_to, tab), keys.NUMBERS[tab]
            button(
                ui, f"tab {tab}", cell, words, turn, chosen=tab == self.tab, colour=GOLD, size=Type.CONTROL, hotkey=key
            )
        if self.tab:
            self._draw_hiring(ui, box, in_a_row=False)
        else:
            shelf.draw_shelf(ui, self.counter, self.wares, box)

    def _berths(self) -> tuple[str, bool]:
        """A word on the room for escorts, and whether it is a warning."""
        run, held = self.run, len(self.run.escorts)
        then = penalties_of_size(run, min(held + 1, limits.BERTHS))
        if not then:
            return f"{counted(limits.BERTHS - held, 'berth')} free", False
        penalty = f"{then[0].name}: {gain(then[0].dice)} on {applies_to(then[0]._replace(when=()))}"
        return penalty if penalties_of_size(run, held) else f"A {ORDINALS[held]} brings {penalty}", True

    def _draw_hiring(self, ui: Frame, box: Box, in_a_row: bool) -> None:
        title, box = box.rows(Height.LINE, FILL, gap=0)
        title, most = title.moved(down=-2), max(len(self.escorts) + 1, 4)
        cells = box.equal_columns(most, Space.GAP) if in_a_row else box.grid(2, 2, Space.GAP)
        after = heading(ui, "Escorts for sale" if in_a_row else "For hire", title.anchor("left"), TEXT)
        note, warning = self._berths()
        room = title.between(after + Space.GUTTER, cells[-1].x if in_a_row else title.right)
        ui.label(note, room, Type.SMALL, CASUALTY if warning else MUTED)
        for key, cell in zip(self.escorts, cells, strict=False):
            hiring.draw_escort(ui, self.counter, key, cell)
        if self.recruit:
            if in_a_row:
                heading(ui, "Looking for a ship", (cells[-1].x, title.centre_y), TEXT)
            hiring.draw_recruit(ui, self.counter, self.recruit, cells[-1])

    def _draw_foot(self, ui: Frame, row: Box) -> None:
        note, primary = row.columns(FILL, CAST_OFF)
        sign, words = note.columns(2 * SIGN, FILL, gap=Space.GAP)
        behind, name = lead(self.run), self.run.book.names.pursuit
        pursuit = f"{name[0].upper()}{name[1:]} is {counted(behind, 'jump') + ' behind' if behind else 'here'}."
        text, colour = (self.counter.refusal, GOLD) if self.counter.refusal else (pursuit, CASUALTY)
        glyph(ui, sign.centre, "lock" if self.counter.refusal else "pursuit", colour, SIGN)
        ui.prose(
            text,
            words.placed(height=ui.prose_height(text, words.width, Type.LARGE, "strong")),
            Type.LARGE,
            colour,
            "strong",
        )
        primary_button(ui, "cast off", primary, "Cast off", self._cast_off)

    def _offer_hints(self, berth: Box) -> None:
        run = self.run
        hints = {
            "last": (
                is_last_sector(run),
                "Keep some salvage: the last gate's battles pay nothing, and you may repair between them.",
            ),
            "repairs": (
                any(hull_share(run, each) < 1 for each in run.ships),
                "Damage lasts until you pay, and a dock is the cheapest place.",
            ),
            "wares": (
                True,
                "A module takes a slot, and can be sold again. A refit takes none.",
            ),
            "selling": (len(run.modules) >= limits.SLOTS, "Every slot is full. Click a fitted module to sell it."),
        }
        for key, (matters, sentence) in hints.items():
            if matters:
                self.hint(f"dock {key}", sentence, berth)
