"""Which battle `host` opens: a new one, a saved one, or that of a table which was cut off."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game import limits
from game.cli.options import scenario_from
from game.content.as_data import scenario_data
from game.content.document import read_bytes, read_document
from game.content.loading import find, kind_of
from game.content.stock import names, stock_file
from game.errors import UserError
from game.host.host import Host
from game.host.snapshot import Snapshot
from game.records import saves
from game.rules.scenario import Scenario
from game.storage.locks import give_up
from game.table import keeping
from game.table.hosting import secret_seed
from game.table.keeping import KeptTable
from game.table.listening import was_cut_off_at

DEFAULT_SCENARIO = "two-bridges"


class Wish(NamedTuple):
    """What was typed."""

    name: str | None
    rules: str | None
    band: str | None
    captains: str | None
    seed: int | None
    port: int | None

    @property
    def overrides(self) -> bool:
        return any(flag is not None for flag in (self.rules, self.band, self.captains))


class Chosen(NamedTuple):
    host: Host
    save: Path | None = None
    """The one that it goes on from."""
    kept: KeptTable | None = None


def choose(wish: Wish, new: bool, resume: bool) -> Chosen:
    if wish.name is not None and is_save(wish.name):
        return _saved(Path(wish.name), wish, new)
    name = DEFAULT_SCENARIO if wish.name is None else wish.name
    scenario, mission = _scenario(name, wish)
    wanted = scenario if wish.name is not None or wish.overrides else None
    for kept in () if new else keeping.unfinished_tables():
        if (resume or was_cut_off_at(kept, wish.port)) and (battle := _battle_of(kept, wanted, wish.seed)):
            return Chosen(Host.resumed(battle), kept.save, kept)
    if resume:
        raise UserError(f"There is no unfinished table {f'of {wanted.title}' if wanted else 'or class'} to take up.")
    return Chosen(Host(scenario, secret_seed() if wish.seed is None else wish.seed, mission=mission))


def is_save(name: str) -> bool:
    """A scenario may be written as JSON too, but states no format."""
    if stock_file("scenarios", name):
        return False
    with suppress(OSError):
        if Path(name).is_file():
            return b'"rangeband-' in read_bytes(Path(name), limits.RECORD_BYTES)[:40]
    return False


def _saved(path: Path, wish: Wish, new: bool) -> Chosen:
    if wish.overrides or wish.seed is not None:
        raise UserError(
            f"{path}: a saved battle goes on as it was, so it takes no --rules, --range, --captains or --seed"
        )
    host, path = Host.resumed(saves.read_save(path).battle), path.absolute()
    if new or not saves.is_autosave(path):
        return Chosen(host)
    if not saves.claim_autosave(path):
        raise UserError(f"{path}: another copy of Rangeband is playing this battle. Add --new to host a copy of it.")
    with suppress(UserError):
        return Chosen(host, path, keeping.kept_with(path))
    return Chosen(host, path)


def _scenario(name: str, wish: Wish) -> tuple[Scenario, str]:
    """With the mission's name, if it is a mission as it was written: only that earns medals."""
    path, mission = find("scenarios", name), ""
    if kind_of(read_document(path)) == "mission" and not wish.overrides:
        mission = next(
            (each for each in names("missions") if stock_file("missions", each) == path), str(path.absolute())
        )
    return scenario_from(name, wish.rules, wish.band, wish.captains), mission


def _battle_of(kept: KeptTable, wanted: Scenario | None, seed: int | None) -> Snapshot | None:
    """If it is the one wanted, and now this copy's. A campaign's battle is taken up from its run, in the window."""
    if not saves.claim_autosave(kept.save):
        return None
    with suppress(UserError):
        battle = saves.read_save(kept.save).battle
        if seed in (None, battle.seed) and (not wanted or scenario_data(wanted) == scenario_data(battle.scenario)):
            return battle
    give_up(kept.save)
    return None
