"""Getting a playlist's battle ready on another thread, while a card is showing."""

from collections.abc import Iterator

from game.host.playlist import Entry
from game.ui.battle.session import Session
from game.ui.kit.background import BackgroundJob


def cue(entry: Entry) -> BackgroundJob[Session]:
    """Its answer is at the start of the first turn to show."""
    return BackgroundJob(_steps(entry))


def _steps(entry: Entry) -> Iterator[Session | None]:
    host = entry.host()
    yield from entry.cue(host)
    session = Session(host, patient=True)
    yield None
    session.playback.seek(entry.turns.first)
    session.playback.update(0)
    session.playback.patient = False
    yield session
