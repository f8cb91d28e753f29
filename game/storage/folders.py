"""The user's own folders, and safe names for the files in them."""

import os
import re
import stat
import unicodedata
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

from game.errors import UserError
from game.storage.locks import claim
from game.storage.root import user_folder

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def home() -> Path:
    """Settings, progress, saves, records, designs and scenarios are under it."""
    return user_folder()


def saves_folder() -> Path:
    return home() / "saves"


def exports_folder() -> Path:
    return platformdirs.user_documents_path() / "Rangeband"


def made(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"{folder}: cannot be made: {error.strerror}") from None
    return folder


def slug(title: str, otherwise: str = "battle") -> str:
    """`title` as a file's stem that any system accepts."""
    stem = "-".join(re.findall(r"\w+", unicodedata.normalize("NFC", title).lower()))[:60] or otherwise
    return f"{stem}-{otherwise}" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def unused(folder: Path, stem: str, suffix: str) -> Path:
    """A name in the folder that no file has yet, and that no other copy of the game is about to use."""
    made(folder)
    paths = (folder / (f"{stem}-{copy}{suffix}" if copy > 1 else f"{stem}{suffix}") for copy in count(1))
    # The second look is for a copy that wrote the file and ended just before the claim.
    return next(path for path in paths if not os.path.lexists(path) and claim(path) and not os.path.lexists(path))


def set_aside(path: Path) -> str:
    """Move a file that cannot be read out of the way of the next save, and say where it is."""
    try:
        return f"The file is kept as {path.rename(unused(path.parent, f'{path.stem}-damaged', path.suffix))}"
    except (OSError, UserError):
        return f"The file is {path}"


def newest_first(folder: Path, pattern: str) -> list[Path]:
    """A file that goes while the folder is being listed is left out."""
    written: dict[Path, int] = {}
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):
                status = path.stat()
                if stat.S_ISREG(status.st_mode):
                    written[path] = status.st_mtime_ns
    return sorted(written, key=lambda path: -written[path])


def written_at(path: Path) -> str:
    """Empty if the file has gone."""
    try:
        return datetime.fromtimestamp(path.stat().st_mtime).strftime("%d %b %Y, %H:%M")
    except (OSError, OverflowError, ValueError):
        return ""
