"""From a battle to a .png, .gif or .mp4 file."""

from collections.abc import Callable, Iterator
from pathlib import Path

from pygame import Surface

from game.errors import UserError
from game.host.history import History
from game.storage.files import check_writable, replacing
from game.ui.battle.export.clip import Clip
from game.ui.battle.export.frames import Film, liveliest_turn
from game.ui.common import encoders, gif
from game.ui.sound.mixdown import Mixdown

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


def export(history: History, out: Path, progress: Callable[[float], object], clip: Clip) -> range | None:
    """Returns the turns that the file shows, or `None` for the whole battle. The clip's turns must have been played."""
    kind = check_kind(out)
    check_writable(out)
    size = clip.size or SIZES[kind]
    film = Film(history, size, clip.speed, clip.room)

    def frames(rate: int, mixdown: Mixdown | None = None) -> Iterator[Surface]:
        for surface, share in film.frames(rate, clip.turns, mixdown):
            progress(share)
            yield surface

    with replacing(out, through_hard_links=True) as file:
        if kind == ".png":
            turn = clip.turns[0] if clip.turns and len(clip.turns) == 1 else liveliest_turn(history, clip.turns)
            encoders.write_png(film.still(turn), file)
            return range(turn, turn + 1)
        if kind == ".gif":
            gif.write_gif(frames(gif.RATE), size, file)
        else:
            mixdown = Mixdown()
            encoders.write_mp4(frames(encoders.MP4_RATE, mixdown), size, mixdown, file)
    return clip.turns
