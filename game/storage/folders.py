"""The user's own folders, and safe names for the files in them."""

import re
import unicodedata
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

from game.errors import UserError

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def home() -> Path:
    """Settings, progress, saves, records, designs and scenarios are under it."""
    return platformdirs.user_data_path("rangeband", appauthor=False)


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
    """A name in the folder that no file has yet."""
    paths = (made(folder) / f"{stem}{f'-{copy}' * (copy > 1)}{suffix}" for copy in count(1))
    return next(path for path in paths if not path.exists())


def set_aside(path: Path) -> str:
    """Move a file that cannot be read out of the way of the next save, and say where it is."""
    try:
        return f"The file is kept as {path.rename(unused(path.parent, f'{path.stem}-damaged', path.suffix))}"
    except (OSError, UserError):
        return f"The file is {path}"


def newest_first(folder: Path, pattern: str) -> list[Path]:
    return sorted((path for path in folder.glob(pattern) if path.is_file()), key=lambda path: -path.stat().st_mtime_ns)


def written_at(path: Path) -> str:
    return datetime.fromtimestamp(path.stat().st_mtime).strftime("%d %b %Y, %H:%M")
