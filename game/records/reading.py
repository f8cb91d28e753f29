"""From the bytes of a record or a save to its checked data. What is too big is refused before it is parsed."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from pydantic import ValidationError

from game import limits
from game.content.document import read_bytes
from game.content.faults import ContentError, Fault
from game.records.crowding import put_speeches_in_place
from game.records.schema import RecordData, SaveData
from game.storage.formats import Data, Format, NewerVersionError

D = TypeVar("D", RecordData, SaveData)
_MOST_FAULTS = 20


class NewerFileError(ContentError):
    """A later Rangeband wrote it."""


class FileKind(NamedTuple, Generic[D]):
    form: Format
    shape: type[D]
    seal: Callable[[Data], str]
    """Of the data as the file holds it."""


def has_too_many_values(source: bytes) -> bool:
    """They are counted by the commas, colons and opening brackets outside strings. Parsed, each takes some 70 bytes."""
    if _marks(source) <= limits.RECORD_VALUES:
        return False
    if not json.detect_encoding(source).startswith("utf-8"):
        return True  # in UTF-16 a quotation mark cannot be told by its byte
    bare = source.replace(b"\\\\", b"").replace(b'\\"', b"")
    if bare.count(b'"') > 2 * limits.RECORD_VALUES:
        return True
    values = quotes = 0
    for start in range(0, len(bare), limits.FILE_BYTES):
        pieces = bare[start : start + limits.FILE_BYTES].split(b'"')
        values += _marks(b"".join(pieces[quotes % 2 :: 2]))
        quotes += len(pieces) - 1
        if values > limits.RECORD_VALUES:
            return True
    return False


def _marks(source: bytes) -> int:
    return sum(map(source.count, b",:[{"))


def read_data(path: Path, kind: FileKind[D]) -> tuple[D, str]:
    """The file in the present version of its format, and the seal that its contents give."""
    return parse_data(read_bytes(path, limits.RECORD_BYTES), str(path), kind)


@contextmanager
def explained(file: str, noun: str) -> Iterator[None]:
    """Turns what goes wrong in reading a file's JSON into faults."""
    unknown = f"not a Rangeband {noun}, or a damaged one"
    try:
        yield
    except json.JSONDecodeError as error:
        raise ContentError([Fault(file, error.lineno, (), f"{unknown}: {error.msg}")]) from None
    except NewerVersionError as error:
        raise NewerFileError([Fault(file, None, (), str(error))]) from None
    except ValidationError as error:
        found = error.errors()[:_MOST_FAULTS]
        raise ContentError(Fault(file, None, each["loc"], each["msg"]) for each in found) from None
    except RecursionError:
        raise ContentError([Fault(file, None, (), unknown)]) from None
    except ValueError as error:
        raise ContentError([Fault(file, None, (), str(error) or unknown)]) from None


def upgraded_data(source: bytes, form: Format) -> Data:
    """Call it within `explained`."""
    if has_too_many_values(source):
        raise ValueError(f"over the limit of {limits.RECORD_VALUES:,} values in a {form.noun}")
    try:
        data = json.loads(source)
    except json.JSONDecodeError:
        raise
    except ValueError:
        raise ValueError from None  # what Python says of bad bytes or a huge number would not help
    return form.upgraded(data)


def parse_data(source: bytes, file: str, kind: FileKind[D]) -> tuple[D, str]:
    with explained(file, kind.form.noun):
        data = upgraded_data(source, kind.form)
        seal = kind.seal(data)
        put_speeches_in_place(data)
        return kind.shape.model_validate(data), seal
