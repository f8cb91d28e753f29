"""The room's own file, which gives the phones their seats back when a battle is taken up again.

The battle is in its save, or in a campaign's run. Each room's file is named after that one.
"""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from game import limits
from game.content.document import read_bytes
from game.errors import UserError
from game.records.writing import as_json
from game.storage.files import replacing
from game.storage.folders import home, made, newest_first
from game.storage.formats import Format, NewerVersionError
from game.storage.locks import claim, give_up
from game.table.room import CODE_LENGTH, CODE_LETTERS, HOST, Options, Person, RealDice, Room

TABLE = Format("table")
KEPT_TABLES = 12
Count = Annotated[int, Field(ge=0, lt=2**53)]
Token = Annotated[str, Field(pattern=r"^[\w-]{16,64}$")]
Code = Annotated[str, Field(pattern=f"^[{CODE_LETTERS}]{{{CODE_LENGTH}}}$")]
Port = Annotated[int, Field(ge=1, lt=2**16)]


class _NewerTableError(UserError):
    pass


class _Data(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class KeptPerson(_Data):
    id: Count
    name: Annotated[str, Field(max_length=limits.TYPED_NAME)]
    token: Token
    seats: tuple[str, ...]
    wants_master: bool
    knows: frozenset[Annotated[int, Field(ge=0, le=1)]]
    last_id: Count


class KeptOptions(_Data):
    locked: bool
    paused: bool
    timer: Annotated[int, Field(ge=0, le=limits.TIMER)]
    dice: RealDice


class KeptRoom(_Data):
    code: Code
    people: list[KeptPerson]
    options: KeptOptions
    started: bool
    battles: Count
    last_person: Count

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        ids, seats = [each.id for each in self.people], [seat for each in self.people for seat in each.seats]
        if HOST not in ids or max(ids) > self.last_person or any(len(set(each)) < len(each) for each in (ids, seats)):
            raise ValueError("its people are not those of one table")
        return self

    @classmethod
    def of(cls, room: Room) -> Self:
        """Those who have yet to give a name have nothing to come back to."""
        people = [KeptPerson.model_validate(each, from_attributes=True) for each in (room.host, *room.guests)]
        fields = {name: getattr(room, name) for name in cls.model_fields}
        return cls.model_validate(fields | {"people": people, "options": room.options._asdict()})

    def restored(self) -> Room:
        people = {each.id: Person(**dict(each)) for each in self.people}
        return Room(self.code, people, Options(**dict(self.options)), self.started, self.battles, self.last_person)


class KeptTable(_Data):
    save: Path
    bind: str
    port: Port
    port_chosen: bool
    """Whether the port was asked for, and was not just the first that was free."""
    closed: bool
    """A table that is not closed, and that no copy of the game holds, was killed."""
    undos: Count
    room: KeptRoom
    drafts: Any


def tables_folder() -> Path:
    return home() / "tables"


def table_path(save: Path) -> Path:
    return tables_folder() / f"{hashlib.sha256(os.fsencode(os.path.realpath(save))).hexdigest()[:16]}.json"


def write_table(kept: KeptTable) -> None:
    """It holds everyone's token, so only its owner may read it. Raises `UserError`."""
    path = table_path(kept.save)
    if not claim(path):
        raise UserError(f"{path}: another copy of Rangeband is now hosting this table")
    if _is_newer(path):
        raise UserError(f"{path} was written by a later Rangeband, and is left as it is.")
    fresh, data = not path.exists(), kept.model_dump(mode="json", exclude={"save"})
    with suppress(OSError):
        made(path.parent).chmod(0o700)
    with replacing(path) as file:
        file.write(as_json(TABLE.header | {"save": str(kept.save.absolute())} | data))
    if fresh:
        with suppress(OSError):
            path.chmod(0o600)
        _prune(path)


def read_table(path: Path) -> KeptTable:
    """Raises `UserError`."""
    try:
        data = TABLE.upgraded(json.loads(read_bytes(path, limits.RECORD_BYTES)))
        return KeptTable.model_validate({key: value for key, value in data.items() if key not in TABLE.header})
    except NewerVersionError as error:
        raise _NewerTableError(f"{path}: {error}.") from None
    except (ValueError, RecursionError):
        raise UserError(f"{path}: this table file is damaged.") from None


def was_hosted(save: Path) -> bool:
    return table_path(save).exists()


def kept_with(save: Path) -> KeptTable | None:
    """Raises `UserError` if there is one that cannot be read."""
    return read_table(table_path(save)) if was_hosted(save) else None


def let_go(save: Path) -> None:
    """Another copy of the game may now take the table up."""
    give_up(table_path(save))


def close_others_at(port: int, save: Path) -> None:
    """A killed table whose port has gone to another is no longer taken up unasked."""
    for kept in unfinished_tables(but=save):
        if kept.port == port and not kept.closed:
            write_table(kept.model_copy(update={"closed": True}))
            let_go(kept.save)


def forget_table(save: Path) -> None:
    _delete(table_path(save))


def unfinished_tables(but: Path | None = None) -> Iterator[KeptTable]:
    """The latest first. Those that cannot be read, or that another copy of the game is hosting, are left out."""
    for path in newest_first(tables_folder(), "*.json"):
        with suppress(UserError):
            if (kept := read_table(path)).save.exists() and not (but and path == table_path(but)) and _is_free(path):
                yield kept


def _is_free(path: Path) -> bool:
    free = claim(path)
    give_up(path)
    return free


def _prune(newcomer: Path) -> None:
    """Out go the oldest, the damaged, and those whose battle has gone. A later version's are left."""
    others = [path for path in newest_first(tables_folder(), "*.json") if path != newcomer]
    for place, path in enumerate(others, 2):
        try:
            stale = not read_table(path).save.exists() or place > KEPT_TABLES
        except UserError:
            stale = True
        if stale:
            _delete(path)


def _is_newer(path: Path) -> bool:
    try:
        read_table(path)
    except UserError as error:
        return isinstance(error, _NewerTableError)
    return False


def _delete(path: Path) -> None:
    if not _is_newer(path) and claim(path):
        with suppress(OSError):
            path.unlink()
        give_up(path)
