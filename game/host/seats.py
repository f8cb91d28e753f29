"""Who can take part in a battle."""

from typing import Literal, NamedTuple


class Seat(NamedTuple):
    role: Literal["captain", "game_master", "watcher"]
    side: int | None = None

    def knows_secrets_of(self, side: int) -> bool:
        return self.role == "game_master" or self.side == side


GAME_MASTER, WATCHER = Seat("game_master"), Seat("watcher")


def captain(side: int) -> Seat:
    return Seat("captain", side)
