"""The host's end: what each desktop is sent."""

import zlib
from functools import cached_property
from typing import NamedTuple

from game.content.as_data import scenario_data
from game.host.feed import Edition, Feed
from game.host.seats import WATCHER, Seat, captain
from game.host.views import public_scenario
from game.records.schema import InputsData
from game.records.scripts import inputs_data
from game.table.desktop.wire import BoardData, Opening, Present, TurnData, Whole
from game.table.overview import Guest, Overview
from game.table.room import Person
from game.table.sitting import Sitting

MOST_SHOTS_SENT = 6_000
"""In one turn. With more, a desktop is sent each Attack's totals."""


class _Sent(NamedTuple):
    edition: Edition | None
    text: str
    mark: int


class Desktops:
    """For one battle. A desktop sees what one side's captain may, or else what a watcher may."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.host = sitting, sitting.host
        self._turns: dict[tuple[Seat, int], _Sent] = {}

    @cached_property
    def _opening(self) -> str:
        return Opening(scenario=scenario_data(public_scenario(self.host.scenario))).model_dump_json()

    def messages_for(self, person: Person, overview: Overview) -> dict[str, str]:
        sitting, host, battle = self.sitting, self.host, self.sitting.room.battles
        held = sitting.held_by(person)
        seat = captain(held[0].side) if held and sitting.room.started else WATCHER
        feed, view = Feed(host, seat), host.view(seat)
        turns = [self._turn(feed, number) for number in range(1, host.turns + 1)]
        present = Present.model_construct(
            overview=overview,
            you=Guest.of(person),
            may_start=sitting.may_start(person),
            battle=battle,
            side=seat.side,
            moment=sitting.moment,
            marks=[each.mark for each in turns],
            undos=host.undos,
            board=BoardData.of(view.board),
            changes=host.changes_made(),
            plans=view.plans,
            committed=view.committed,
            last_scripts=view.last_scripts,
            plots_for=[place.squadron for place in held if place.plots and place.side == seat.side],
            to_plot=[each for each in sitting.to_plot_by(person) if each in view.to_plot],
            asked=sitting.asked_of(person),
            whole=self._whole() if host.over else None,
        )
        named = {f"turn {battle}.{number}": each.text for number, each in enumerate(turns, 1)}
        return {f"opening {battle}": self._opening, **named, "present": present.model_dump_json()}

    def _turn(self, feed: Feed, number: int) -> _Sent:
        key, edition = (feed.seat, number), feed.edition(number)
        if key not in self._turns or self._turns[key].edition != edition:
            text = TurnData.of(feed.turn(number, most_shots=MOST_SHOTS_SENT)).model_dump_json()
            self._turns[key] = _Sent(edition, text, zlib.crc32(text.encode()))
        return self._turns[key]

    def _whole(self) -> Whole:
        history = self.host.history
        return Whole(seed=history.seed, turns=[InputsData(**inputs_data(each)) for each in history.inputs])
