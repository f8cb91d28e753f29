"""The folder of a person's own lessons and courses, and its list of those that are kept elsewhere."""

import os
from collections.abc import Iterable
from pathlib import Path

from game.content.stock import own_files
from game.paths import DATA
from game.storage.files import replacing
from game.storage.folders import home, made, unused

FIRST_LESSON = DATA / "first-lesson.yaml"


def lessons_folder() -> Path:
    return home() / "lessons"


def files_in_folder() -> list[Path]:
    """Without what editors hide there."""
    files = (path for path in own_files("lessons").values() if not path.name.startswith((".", "~")))
    return [Path(os.path.realpath(path)) for path in files]


def make_first_lesson() -> Path:
    """Under a name that is free. Raises `UserError`."""
    path = unused(lessons_folder(), "my-first-lesson", ".yaml")
    with replacing(path) as file:
        file.write(FIRST_LESSON.read_bytes())
    return path.resolve()


def _list_path() -> Path:
    return lessons_folder() / "elsewhere.txt"


def added_files() -> list[Path]:
    try:
        lines = _list_path().read_text("utf-8-sig", "surrogateescape").splitlines()
    except OSError:
        return []
    named = (line.strip() for line in lines if line.strip() and "\0" not in line)
    return [Path(os.path.realpath(lessons_folder() / line)) for line in named]


def _write_list(paths: Iterable[Path]) -> None:
    made(lessons_folder())
    with replacing(_list_path()) as file:
        file.write("".join(f"{path}\n" for path in dict.fromkeys(paths)).encode(errors="surrogateescape"))


def add_file(path: Path) -> None:
    """It stays where it is, with the files that it names. Raises `UserError`."""
    _write_list([*added_files(), path])


def forget_file(path: Path) -> None:
    _write_list([each for each in added_files() if each != path])
