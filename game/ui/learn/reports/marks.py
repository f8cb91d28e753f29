"""What the pages of a report share: a meter, and words that are set as large as their room allows."""

from collections.abc import Sequence

from game.ui.kit.fonts import Face
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Type
from game.ui.kit.painter import Painter
from game.ui.kit.theme import EDGE, ENEMY, RAISED, RIGHT, TEXT, Colour, mix

TRACK = mix(RAISED, EDGE, 0.5)
SIZES = Type.TITLE, Type.SUBTITLE, Type.HEADING, Type.LEAD, Type.LARGE, Type.BODY, Type.LABEL


def ink_of(missed: bool) -> Colour:
    return ENEMY if missed else RIGHT


def meter(paint: Painter, box: Box, share: float, colour: Colour) -> None:
    paint.fill(box, TRACK)
    if share:
        paint.fill(box._replace(width=box.width * share), colour)


def fitted_prose(
    paint: Painter, words: str, box: Box, largest: int, colour: Colour = TEXT, face: Face = "body"
) -> float:
    """Returns where the words end, from the top of the screen."""
    sizes: Sequence[int] = [each for each in SIZES if each <= largest]
    size = next((each for each in sizes if paint.prose_height(words, box.width, each, face) <= box.height), sizes[-1])
    return paint.prose(words, box, size, colour, face).y if words else box.y
