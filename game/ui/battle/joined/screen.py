"""Joining another computer's table: its address, a name, and a side."""

from functools import partial

from game import limits
from game.content.loading import load_scenario
from game.errors import UserError
from game.storage.folders import home
from game.storage.locks import claim
from game.table.desktop.address import EXAMPLE, TableAddress, table_address
from game.table.desktop.joined import Joined
from game.table.desktop.remote import RemoteHost
from game.table.overview import Overview
from game.text import rules_called
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.backdrop import draw_backdrop, sky_of
from game.ui.art.likeness import show_sides
from game.ui.battle.hosted.company import Company
from game.ui.battle.hosted.lobby_seats import draw_side
from game.ui.battle.hosted.name_plates import Greetings
from game.ui.common.face_off import draw_face_off
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import CONFIRM, Actions, InputAction
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.prompt import Prompt
from game.ui.kit.screen import Screen
from game.ui.kit.theme import CASUALTY, GOLD, MUTED, TEXT
from game.ui.kit.widgets import button, primary_button, screen_areas, screen_title
from game.ui.preferences import settings

SHOWN_MEANWHILE = "two-bridges"
WIDEST_PAGE, STAR_DRIFT, HEADLINE, HEADLINE_ROW, WORDS, WORDS_WIDTH = 1400, 40, 44, 64, 96, 820
SHIPS, SIDES, PRIMARY, SECONDARY = Fill(1, least=128, most=380), Fill(2, most=380), 300, 150
LONGEST_ADDRESS = 200
HOW = (
    f"The host's screen shows an address, such as {EXAMPLE}. "
    "Type it here, and command a side with the whole battle on your own screen."
)


class JoinScreen(Screen):
    def __init__(self, window: GameWindow, address: TableAddress | None = None) -> None:
        self.window = window
        self.joined: Joined | None = None
        self._scenario = load_scenario(SHOWN_MEANWHILE)
        self._remembers = claim(home() / "joined")
        """Another copy on this computer must not take this one's seat."""
        self._entered: RemoteHost | None = None
        self._greetings: Greetings | None = None
        self._company: Company | None = None
        self._lacks_code = address if address and not address.code else None
        if address and address.code:
            self._connect(address)

    def _connect(self, address: TableAddress) -> None:
        self.leave()
        known = self._remembers and settings.joined_table == str(address)
        self.joined, self._company, self._greetings = Joined(address, settings.joined_token * known), None, None

    def _ask_address(self) -> None:
        def take(typed: str) -> None:
            address = table_address(typed)
            if address.code:
                self._connect(address)
            else:
                self._ask_code(address)

        typed = str(self.joined.link.address) if self.joined else settings.joined_table
        self.window.open(Prompt(self.window, "The host's address", typed, take, LONGEST_ADDRESS))

    def _ask_code(self, address: TableAddress) -> None:
        def take(code: str) -> None:
            self._connect(table_address(address.place, code or "?"))

        self.window.open(Prompt(self.window, "The table's four-letter code", "", take))

    def _sit(self, side: int | None) -> None:
        joined = self.joined
        assert joined is not None
        seats = [] if side is None else joined.free_commands(side)
        if side is not None and not seats:
            raise UserError("Every command on that side is taken. Take the other side, or watch.")

        def sit(name: str) -> None:
            joined.sit(name, seats)
            self._entered = None

        if joined.you.name:
            sit(joined.you.name)
        else:
            self.window.open(Prompt(self.window, "Your name", settings.player_name, sit, limits.TYPED_NAME))

    def _enter(self) -> None:
        if self.joined and self.joined.host:
            self._entered = self.joined.host
            self.window.go(to.JoinedBattle(self.joined))

    def update(self, seconds: float) -> None:
        if address := self._lacks_code:
            self._lacks_code = None
            self._ask_code(address)
        if not (joined := self.joined):
            return
        joined.update()
        if joined.refusals:
            self.window.report(joined.refusals.popleft())
        if not (overview := joined.overview) or joined.link.ended:
            return
        self._take_in(joined, overview)
        if joined.settled and joined.you.name and overview.started and joined.host is not self._entered:
            self._enter()

    def _take_in(self, joined: Joined, overview: Overview) -> None:
        company = self._company
        if company is None or company.overview is not overview or company.places is not joined.places:
            self._company, self._greetings = Company(overview, joined.places), self._greetings or Greetings(overview)
            self._greetings.update(overview, self.window.clock)
        known = str(joined.link.address), joined.link.token, joined.you.name
        if (
            self._remembers
            and joined.you.name
            and known != (settings.joined_table, settings.joined_token, settings.player_name)
        ):
            settings.joined_table, settings.joined_token, settings.player_name = known
            self.window.keep(settings)

    def leave(self) -> None:
        if self.joined:
            self.joined.link.close()

    @property
    def _at_the_table(self) -> bool:
        return bool(self.joined and self.joined.host and self._company and not self.joined.link.ended)

    def _next_step(self) -> tuple[str, Callback] | None:
        joined = self.joined
        if not self._at_the_table or not joined or not joined.overview:
            return "Type the address", self._ask_address
        if joined.you.name and joined.overview.started:
            return "To the battle", self._enter
        return ("Start", partial(joined.link.send, "start")) if joined.may_start else None

    def actions(self) -> Actions:
        actions: dict[InputAction, Callback] = {CONFIRM: step[1]} if (step := self._next_step()) else {}
        if self._at_the_table:
            actions |= {key: partial(self._sit, side) for key, side in zip(keys.NUMBERS, (0, 1, None), strict=False)}
        return actions

    def draw(self, ui: Frame) -> None:
        host = self.joined.host if self.joined and self._at_the_table else None
        scenario = host.scenario if host else self._scenario
        show_sides(ui, scenario.sides)
        draw_backdrop(ui, ui.clock * STAR_DRIFT, sky_of(scenario), dimmed=True)
        page = screen_areas(ui)[1].placed(WIDEST_PAGE)
        if host and self.joined:
            self._draw_table(ui, page, self.joined, host)
        else:
            self._draw_way_in(ui, page)
        note = f"at {self.joined.link.address}" if self.joined else "Play a side of another computer's battle"
        screen_title(ui, "Join a table", note, self.window.back)

    def _draw_way_in(self, ui: Frame, page: Box) -> None:
        link = self.joined and self.joined.link
        title, words, ink = "YOUR OWN BRIDGE", HOW, TEXT
        if link and link.ended:
            title, words, ink = "THE LINE IS CLOSED" if link.has_connected else "NO ANSWER", link.ended, CASUALTY
        elif link:
            title, words = "HAILING", f"Calling the table at {link.address.place}."
        _, ships, headline, text, foot, _ = page.rows(
            Fill(0.1), SHIPS, HEADLINE_ROW, WORDS, Height.PRIMARY_BUTTON, Fill(0.2)
        )
        draw_face_off(ui, ships, self._scenario)
        ui.label(title, headline, HEADLINE, ink, "heading", "centre")
        room = text.placed(WORDS_WIDTH)
        for line, row in zip(ui.wrap(words, room.width, Type.HEADING), room.stack(Height.ROW), strict=False):
            ui.label(line.rstrip(), row, Type.HEADING, MUTED, align="centre")
        primary_button(ui, "address", foot.placed(PRIMARY), "Type the address", self._ask_address)

    def _draw_table(self, ui: Frame, page: Box, joined: Joined, host: RemoteHost) -> None:
        assert self._company is not None
        assert self._greetings is not None
        ships, sides, commands, foot = page.rows(
            SHIPS, SIDES, Height.LARGE_BUTTON, Height.PRIMARY_BUTTON, gap=Space.GAP
        )
        draw_face_off(ui, ships, host.scenario)
        own = {place.side for place in self._company.seats_of(joined.you)}
        for side, (box, row) in enumerate(zip(sides.equal_columns(2), commands.equal_columns(2), strict=True)):
            name, free = host.scenario.sides[side].name, joined.free_commands(side)
            draw_side(ui, box, host.history.opening, side, name, self._company, self._greetings)
            words = f"You command {name}" if side in own else f"Command {name}" if free else "Taken"
            press = partial(self._sit, side)
            button(
                ui,
                f"side {side}",
                row,
                words,
                press,
                chosen=side in own,
                muted=not free,
                colour=ui.sides[side],
                size=Type.LEAD,
                hotkey=keys.NUMBERS[side],
            )
        self._draw_foot(ui, foot, joined, host, bool(own))

    def _draw_foot(self, ui: Frame, row: Box, joined: Joined, host: RemoteHost, seated: bool) -> None:
        step = self._next_step()
        words, watch, go = row.columns(FILL, SECONDARY, PRIMARY)
        name, note = words.inset(Space.TIGHT).equal_rows(2, 0)
        ui.label(host.scenario.title, name, Type.HEADING, TEXT, "strong")
        if joined.link.connected:
            ui.label(
                f"{rules_called(host.scenario.rules.name)} · phones can take the other posts", note, Type.LARGE, MUTED
            )
        else:
            ui.label("Cut off from the host. Trying again.", note, Type.LARGE, CASUALTY)
        watching = bool(joined.you.name) and not seated
        button(ui, "watch", watch, "Watch", partial(self._sit, None), chosen=watching, hotkey=keys.NUMBERS[2])
        if step:
            primary_button(ui, "go", go, *step)
        else:
            waiting = "Waiting for the host to start" if joined.you.name else "Choose a side"
            ui.label(waiting, go, Type.LEAD, GOLD, "strong", "centre")
