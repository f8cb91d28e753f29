"""From a battle to a .png, .gif or .mp4 file."""

from collections.abc import Callable, Iterator
from pathlib import Path

from pygame import Surface

from game.errors import UserError
from game.host.history import History
from game.storage.files import check_writable, replacing
from game.ui.battle.export.frames import Film, liveliest_turn
from game.ui.common import encoders

SIZES = {".png": (1600, 900), ".gif": (960, 540), ".mp4": (1600, 900)}
"""The kinds of file, and the size of each unless another is asked for."""


def check_kind(out: Path) -> str:
    """The kind of file that `out` names, if it is one that can be made."""
    kind = out.suffix.lower()
    if kind not in SIZES:
        raise UserError(f"--out must name a .png, .gif or .mp4 file, not {out}")
    if kind == ".mp4":
        encoders.require_video()
    return kind


def export(
    history: History,
    out: Path,
    progress: Callable[[float], object],
    turn: int | None = None,
    size: tuple[int, int] | None = None,
    speed: float = 1,
) -> int | None:
    """Returns the turn that the file shows, or `None` for the whole battle."""
    kind = check_kind(out)
    check_writable(out)
    size = size or SIZES[kind]
    film = Film(history, size, speed)

    def frames(rate: int) -> Iterator[Surface]:
        for surface, share in film.frames(rate, turn):
            progress(share)
            yield surface

    with replacing(out, through_hard_links=True) as file:
        if kind == ".png":
            turn = turn or liveliest_turn(history)
            encoders.write_png(film.still(turn), file)
        elif kind == ".gif":
            encoders.write_gif(
                frames(encoders.GIF_RATE), Film(history, size).still(turn or liveliest_turn(history)), file
            )
        else:
            encoders.write_mp4(frames(encoders.MP4_RATE), size, file)
    return turn
