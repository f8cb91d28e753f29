"""What `demo` shows: a playlist, or one battle by itself."""

from functools import cache
from pathlib import Path

from game.catalogue.files import load_battle, load_playlist
from game.catalogue.playlists import LoadScenario, entry_in
from game.content.document import read_document
from game.content.faults import advice, quoted
from game.content.loading import kind_of
from game.content.stock import NotFoundError, is_pathlike, locate, names, own_files
from game.errors import UserError
from game.host.playlist import Entry, Playlist
from game.records.record import is_record_file
from game.rules.scenario import Scenario

STOCK_PLAYLIST = "demos"


@cache
def stock_playlist() -> Playlist:
    return load_playlist(STOCK_PLAYLIST)


def alone(scenario: Scenario) -> Playlist:
    """One whole battle, shown once. A stock demo keeps what the stock playlist says about it."""
    whole = Entry.of(scenario)
    for each in stock_playlist().entries:
        if each.scenario == scenario and each.seed in (None, scenario.seed):
            whole = each._replace(turns=whole.turns)
    return Playlist("", (whole,), loops=False)


def load_demo(reference: str, load: LoadScenario = load_battle) -> Playlist:
    """A playlist, a scenario or a record. A name that is both a scenario's and a playlist's means the scenario."""
    path = _found(reference)
    if is_record_file(path):
        return Playlist("", (entry_in(path, load)[0],))
    return load_playlist(path, load) if kind_of(read_document(path)) == "playlist" else alone(load(path))


def _found(reference: str) -> Path:
    try:
        return locate("scenarios", reference)
    except NotFoundError as error:
        if is_pathlike(reference):
            raise UserError(str(error)) from None
    try:
        return locate("playlists", reference)
    except NotFoundError:
        known = [*names("playlists"), *own_files("playlists"), *names("scenarios"), *own_files("scenarios")]
        problem = f"no stock scenario, playlist or file is called {quoted(reference)}"
        raise UserError(f"{problem}; {advice(reference.lower(), known)}") from None
