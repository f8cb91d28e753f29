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
from game.table.overview import Guest, Overview, Wait
from game.table.places import Place, place_id, places_of
from game.table.room import Options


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
        self._state: Json | None = None
        self._shown: tuple[_Told | None, Json | None] = None, None
        self.link = Link(address, token, self._take)

    def _take(self, message: Json) -> None:
        match message["type"]:
            case "welcome":
                self._clock_ahead = message["clock"] - time.monotonic()
            case "state":
                self._state = message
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
        turns, whole = [self._turns[number + 1] for number in range(len(present.marks))], None
        if present.whole:
            whole = History(scenario, present.whole.seed, list(map(inputs_from, present.whole.turns))).catch_up()
        last = self._told
        same = last and last.scenario is scenario and last.mirror.present.board == present.board
        board = last.mirror.board if last and same else present.board.on(opening)  # a new one lays the desk out again
        return _Told(scenario, Mirror(present, board, turns, whole))

    def clock(self) -> float:
        """The table's."""
        return time.monotonic() + self._clock_ahead

    def update(self) -> None:
        self.settled, told, state = self.link.idle, self._told, self._state
        if told and told is not self._shown[0]:
            self._follow(*told)
        if state and state is not self._shown[1]:
            self._read(state)
        if self.host and self.settled:
            self.host.all_answered()
        self._shown = told, state

    def _follow(self, scenario: Scenario, mirror: Mirror) -> None:
        now, before = mirror.present, self.host and self.host.mirror.present
        if self.host and before and (now.battle, now.side) == (before.battle, before.side):
            self.host.follow(mirror)
        else:
            self.host = RemoteHost(scenario, mirror, self.link.send, self._command)
            self.places = places_of(self.host.history.opening)

    def _read(self, state: Json) -> None:
        room, you = state["room"], state["you"]
        people = tuple(Guest(*(each[field] for field in Guest._fields)) for each in room["people"])
        waits = tuple(Wait(*(each[field] for field in Wait._fields)) for each in room["waits"])
        options = Options(*(room["options"][field] for field in Options._fields))
        self.overview = Overview(room["code"], people, options, room["started"], waits)
        self.you = Guest(you["id"], you["name"], tuple(you["seats"]), True, you["wants_master"])
        self.may_start = you["may_start"]

    def free_commands(self, side: int) -> list[str]:
        """The side's seats that plot, and that nobody else has."""
        holders = {seat: each.id for each in self.overview.people for seat in each.seats} if self.overview else {}
        own = [place.id for place in self.places.values() if place.side == side and place.plots]
        return [seat for seat in own if holders.get(seat, self.you.id) == self.you.id]

    def sit(self, name: str, seats: Sequence[str]) -> None:
        self.link.send("sit", name=name, seats=list(seats))

    def _command(self, squadrons: Sequence[int]) -> None:
        self.sit("", [place_id(squadron) for squadron in squadrons if place_id(squadron) in self.places])
