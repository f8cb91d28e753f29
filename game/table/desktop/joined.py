"""This computer's place at another's table: what the host has sent, put together."""

import time
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from game.content.as_data import scenario_from_data
from game.errors import UserError
from game.host.history import History
from game.records.scripts import inputs_from
from game.rules.battle import Board
from game.rules.opening import open_battle
from game.rules.scenario import Scenario
from game.rules.turn import Turn
from game.table.desktop.address import TableAddress
from game.table.desktop.remote import Mirror, RemoteHost
from game.table.desktop.wire import Opening, Present, TurnData
from game.table.messages import Json
from game.table.overview import Guest, Overview
from game.table.places import Place, place_id, places_of


class _Told(NamedTuple):
    scenario: Scenario
    mirror: Mirror


class Joined:
    """Messages are read on the link's thread, and take effect on the window's, in `update`."""

    def __init__(self, address: TableAddress, token: str = "") -> None:
        from game.table.desktop.link import Link

        self.host: RemoteHost | None = None
        """A new one comes with each battle, and with each change of side."""
        self.overview: Overview | None = None
        self.you, self.may_start = Guest(0, "", (), True, False), False
        self.places: dict[str, Place] = {}
        self.refusals = deque[str]()
        self.settled = False
        """Whether the host had answered all that was sent, as of the last update."""
        self._clock_ahead = 0.0
        self._battle: tuple[Scenario, Board] | None = None
        self._turns: dict[int, Turn] = {}
        self._told: _Told | None = None
        self._followed: _Told | None = None
        self.link = Link(address, token, self._take)

    def _take(self, message: Json) -> None:
        match message["type"]:
            case "welcome":
                self._clock_ahead = message["clock"] - time.monotonic()
            case "refused":
                self.refusals.append(str(message["words"]))
            case "opening":
                try:
                    scenario = scenario_from_data(Opening(**message).scenario, "the host's scenario")
                except UserError:
                    raise ValueError from None
                self._battle, self._turns = (scenario, open_battle(scenario).board), {}
            case "turn" if self._battle:
                turn = TurnData(**message).on(self._battle[1])
                self._turns[turn.number] = turn
            case "present" if self._battle:
                self._told = self._put_together(*self._battle, Present(**message))

    def _put_together(self, scenario: Scenario, opening: Board, present: Present) -> _Told:
        turns = [self._turns[number + 1] for number in range(len(present.marks))]
        last = self._told.mirror if self._told and self._told.scenario is scenario else None
        same = last and (last.present.board, last.present.whole) == (present.board, present.whole)
        if last and same:  # a new board would lay the desk out again
            return _Told(scenario, last._replace(present=present, turns=turns))
        whole = None
        if present.whole:
            whole = History(scenario, present.whole.seed, list(map(inputs_from, present.whole.turns))).catch_up()
        return _Told(scenario, Mirror(present, present.board.on(opening), turns, whole))

    def clock(self) -> float:
        """The table's."""
        return time.monotonic() + self._clock_ahead

    def update(self) -> None:
        self.settled, told = self.link.idle, self._told
        if told and told is not self._followed:
            self._follow(*told)
        if self.host and self.settled:
            self.host.all_answered()
        self._followed = told

    def _follow(self, scenario: Scenario, mirror: Mirror) -> None:
        now, before = mirror.present, self.host and self.host.mirror.present
        self.overview, self.you, self.may_start = now.overview, now.you, now.may_start
        if self.host and before and (now.battle, now.side) == (before.battle, before.side):
            self.host.follow(mirror)
        else:
            self.host = RemoteHost(scenario, mirror, self.link.send, self._command)
            self.places = places_of(self.host.history.opening)

    def free_commands(self, side: int) -> list[str]:
        """The side's seats that plot, and that nobody else has."""
        holders = {seat: each.id for each in self.overview.people for seat in each.seats} if self.overview else {}
        own = [place.id for place in self.places.values() if place.side == side and place.plots]
        return [seat for seat in own if holders.get(seat, self.you.id) == self.you.id]

    def sit(self, name: str, seats: Sequence[str]) -> None:
        self.link.send("sit", name=name, seats=list(seats))

    def _command(self, squadrons: Sequence[int]) -> None:
        self.sit("", [place_id(squadron) for squadron in squadrons if place_id(squadron) in self.places])
