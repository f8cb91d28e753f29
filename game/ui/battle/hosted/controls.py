"""The host's controls. The battle goes on beneath them."""

import math
from collections.abc import Callable
from functools import partial

from game.table import messages as m
from game.table.overview import Guest
from game.table.places import MASTER
from game.table.room import HOST, REAL_DICE
from game.ui import keys
from game.ui.battle.hosted.company import Company
from game.ui.battle.watching import Options
from game.ui.common.venue import Venue
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.overlay_panel import overlay_panel, overlay_title
from game.ui.kit.picker import Picker
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import EDGE, FAINT, GOLD, MUTED, TEXT
from game.ui.kit.widgets import PAGER, button, choices, heading, pager, switch

WIDTH, HEIGHT, SETTINGS = 1200, 680, 400
PERSON_ROW, MARK, WIDE_BUTTON, NARROW_BUTTON = 46, 4, 132, 84
TIMERS = {"None": 0, "30 s": 30, "1 min": 60, "2 min": 120, "5 min": 300}


class HostControls(Overlay):
    def __init__(self, window: GameWindow, venue: Venue, company: Callable[[], Company], ways: Options) -> None:
        self.window, self.venue, self._company, self.ways = window, venue, company, ways
        self.page = 0

    def actions(self) -> Actions:
        return {
            **dict.fromkeys((CONFIRM, keys.HOST_CONTROLS), self.window.close),
            keys.PREVIOUS_PAGE: partial(self._turn_page, -1),
            keys.NEXT_PAGE: partial(self._turn_page, 1),
        }

    def _turn_page(self, step: float) -> None:
        self.page += round(step)

    def draw(self, ui: Frame) -> None:
        ui.modal()
        company = self._company()
        panel = overlay_panel(ui, WIDTH, HEIGHT).inset(Space.WIDE, Space.MARGIN)
        title, body, foot = panel.rows(Height.BUTTON, FILL, Height.BUTTON + Space.TIGHT, gap=Space.MARGIN)
        overlay_title(ui, title, "The table", f"code {company.overview.code}", self.window.close)
        people, rule, settings = body.columns(FILL, 1, SETTINGS, gap=Space.WIDE)
        self._draw_people(ui, people, company)
        ui.fill(rule, EDGE)
        self._draw_settings(ui, settings, company)
        widths = [Fill(ui.text_width(words, Type.CONTROL, "strong") + Space.LOOSE) for words, _ in self.ways]
        for (words, press), cell in zip(self.ways, foot.columns(*widths, gap=Space.GAP), strict=True):
            button(ui, words.lower(), cell, words, press, size=Type.CONTROL)

    def _draw_people(self, ui: Frame, box: Box, company: Company) -> None:
        """Those who ask to be the game master come first."""
        people = sorted(company.overview.people, key=lambda each: not each.wants_master)
        title, room = box.rows(Height.SMALL_BUTTON, FILL, gap=Space.TIGHT)
        heading(ui, f"At the table: {len(people)}", title.anchor("left"))
        a_page = room.holds(PERSON_ROW, Space.HAIR)
        pages = math.ceil(len(people) / a_page)
        self.page = max(0, min(self.page, pages - 1))
        ui.zone("people", room, scroll=lambda steps: self._turn_page(-steps))
        if pages > 1:
            pager(ui, title.placed(PAGER, across="right"), self.page, pages, self._turn_page)
        if not people:
            ui.label("Nobody has joined yet.", room, Type.LEAD, MUTED, align="centre")
        for person, row in zip(people[self.page * a_page :][:a_page], room.stack(PERSON_ROW, Space.HAIR), strict=False):
            self._draw_person(ui, row, company, person)

    def _seat_names(self, company: Company, person: Guest) -> dict[str, str]:
        stats = self.venue.table.host.history.opening.stats
        names = {place.id: f"{place.title}, {stats[place.squadron].name}" for place in company.seats_of(person)}
        return ({MASTER: "Game master"} if MASTER in person.seats else {}) | names

    def _draw_person(self, ui: Frame, row: Box, company: Company, person: Guest) -> None:
        seats, places = self._seat_names(company, person), company.seats_of(person)
        mark, words, first, second = row.inset(0, Space.HAIR).columns(MARK, FILL, WIDE_BUTTON, NARROW_BUTTON)
        first, second = (each.placed(height=Height.SMALL_BUTTON) for each in (first, second))
        ui.fill(mark, ui.sides[places[0].side] if places else GOLD if seats or person.wants_master else FAINT)
        name, note = words.equal_rows(2, 0)
        ui.label(person.name, name, Type.LARGE, TEXT if person.present else MUTED, "strong")
        if person.wants_master:
            ui.label("Asks to be the game master", note, Type.SMALL, GOLD)
            for key, cell, yes in (("Approve", first, True), ("No", second, False)):
                press = partial(self.venue.send, m.Approve(person=person.id, yes=yes))
                button(ui, f"{key.lower()} {person.id}", cell, key, press, chosen=yes, colour=GOLD)
            return
        ui.label("Away · " * (not person.present) + ("; ".join(seats.values()) or "Watching"), note, Type.SMALL, MUTED)
        if seats:
            button(ui, f"free {person.id}", first, "To the computer", partial(self._free, seats))
        if person.id != HOST:
            button(ui, f"remove {person.id}", second, "Remove", partial(self._ask_remove, person))

    def _free(self, seats: dict[str, str]) -> None:
        def free(seat: str) -> None:
            self.venue.send(m.Free(seat=seat))
            self.window.open(self)

        if len(seats) > 1:
            self.window.open(Picker(self.window, "Hand which seat to the computer?", seats, "", free))
        else:
            free(*seats)

    def _ask_remove(self, person: Guest) -> None:
        def remove() -> None:
            self.venue.send(m.Remove(person=person.id))
            self.window.open(self)

        words = f"{person.name} leaves the table, and the computer takes their seats. Lock the table to keep them out."
        self.window.open(Dialog("Remove them?", words, [("Remove", remove), ("Keep", partial(self.window.open, self))]))

    def _draw_settings(self, ui: Frame, box: Box, company: Company) -> None:
        options, send, rows = company.overview.options, self.venue.send, box.stack(Height.BUTTON)
        mastering = company.host_is_master
        switches = (
            ("pause", "Pause the table", options.paused, m.SetOptions(paused=not options.paused)),
            ("lock", "Lock it: nobody new can join", options.locked, m.SetOptions(locked=not options.locked)),
            ("master here", "The game master is at this screen", mastering, m.Sit(seats=[MASTER] * (not mastering))),
        )
        for key, words, on, act in switches:
            if isinstance(act, m.Sit) and company.master and not mastering:
                ui.label(f"{company.master.name} is the game master", next(rows), Type.CONTROL, GOLD)
            else:
                switch(ui, key, next(rows), words, on, partial(send, act))
        heading(ui, "Time to plot or to roll", next(rows).moved(down=Space.TIGHT).anchor("left"))
        timer = next((words for words, seconds in TIMERS.items() if seconds == options.timer), "")
        choices(ui, "timer", next(rows), list(TIMERS), timer, lambda words: send(m.SetOptions(timer=TIMERS[words])))
        ui.label("When it runs out, the computer acts for that person.", next(rows), Type.SMALL, MUTED)
        heading(ui, "Rolls that wait for real dice", next(rows).moved(down=Space.TIGHT).anchor("left"))
        kinds = {words: kind for kind, (words, _) in REAL_DICE.items()}
        chosen, meaning = REAL_DICE[options.dice]
        choices(ui, "dice", next(rows), list(kinds), chosen, lambda words: send(m.SetOptions(dice=kinds[words])))
        ui.prose(meaning, next(rows).moved(down=Space.GAP), Type.SMALL, MUTED)
