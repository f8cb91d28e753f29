"""The words over the picture: the verdict, the rival's parting line and the turning point."""

from game.campaign.telling.debrief import Parting, Sentence
from game.ui.common.badges import glyph, rich_height, rich_prose
from game.ui.common.faces import rival_face
from game.ui.common.portrait import draw_portrait
from game.ui.effects.light import streak
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.painter import Span
from game.ui.kit.theme import ENEMY, MUTED, PLAYER, TEXT, Colour, mix
from game.ui.kit.widgets import heading

TRACKING, FLOURISH, STREAK, STAR, SHORTEST_FLOURISH = 0.2, 320, 8, 10, 40
RIVAL_WIDTH, RIVAL_FACE, WIDEST_SENTENCE = 400, 92, 1300
SENTENCE_TYPES = 26, Type.SUBTITLE, Type.HEADING, Type.LEAD


def draw_verdict(ui: Frame, box: Box, occasion: str, verdict: str, ink: Colour, won: bool, clear: float) -> None:
    """Its flourishes keep `clear` of both sides of the box."""
    above, row = box.rows(Height.LINE, FILL, gap=0)
    heading(ui, occasion, above.centre, mix(ink, MUTED, 0.25), "centre", above.width - 2 * clear)
    size = round(row.height * 0.95)
    gap, letters = size * TRACKING, verdict.upper()
    widths = [ui.text_width(each, size, "heading") for each in letters]
    half = (sum(widths) + gap * (len(letters) - 1)) / 2
    x = row.centre_x - half
    for letter, width in zip(letters, widths, strict=True):
        ui.text(letter, (x, row.centre_y), size, ink, "heading")
        x += width + gap
    reach = min(FLOURISH, row.width / 2 - half - Space.LOOSE - clear)
    for way in (-1, 1) if reach > SHORTEST_FLOURISH else ():
        near = row.centre_x + way * (half + Space.LOOSE), row.centre_y
        streak(ui, (near[0] + way * reach, near[1]), near, STREAK, ink)
        glyph(ui, near, "star" if won else "diamond", ink, STAR)


def rival_room(box: Box) -> float:
    return min(RIVAL_WIDTH, box.width * 0.29)


def draw_parting(ui: Frame, box: Box, parting: Parting, fate: str) -> None:
    """At the right-hand end of the box."""
    words, face = box.placed(rival_room(box), across="right").columns(FILL, RIVAL_FACE)
    picture = face.placed(height=RIVAL_FACE, down="top")
    draw_portrait(ui, picture, rival_face(parting.rival, "shaken" if parting.beaten else "well"))
    name, line = words._replace(height=2 * RIVAL_FACE).rows(Type.LEAD, FILL, gap=0)
    heading(ui, parting.rival.name, name.anchor("right"), ENEMY, "right", name.width)
    spans = [(f"“{parting.says}”", TEXT)]
    size = Type.LARGE if rich_height(ui, spans, line.width, Type.LARGE) < RIVAL_FACE - Type.LEAD else Type.SMALL
    below = rich_prose(ui, spans, line, size, "right")
    if fate:
        ui.label(fate, below.placed(height=Height.LINE, down="top"), Type.SMALL, MUTED, align="right")


def _spans(sentence: Sentence) -> list[Span]:
    turn, colon, rest = sentence.text.partition(": ") if sentence.text.startswith("Turn ") else ("", "", sentence.text)
    before, name, after = rest.partition(sentence.name) if sentence.name else (rest, "", "")
    return [(turn + colon + before, TEXT), (name, PLAYER), (after, TEXT)]


def _sentence_type(ui: Frame, spans: list[Span], room: float) -> int:
    on_one_line = (size for size in SENTENCE_TYPES if rich_height(ui, spans, room, size) < 2 * size)
    return next(on_one_line, SENTENCE_TYPES[-1])


def story_height(ui: Frame, sentence: Sentence, consequence: str, room: float) -> float:
    spans, room = _spans(sentence), min(room, WIDEST_SENTENCE)
    after = rich_height(ui, [(consequence, MUTED)], room, Type.LARGE)
    return rich_height(ui, spans, room, _sentence_type(ui, spans, room)) + after


def draw_story(ui: Frame, box: Box, sentence: Sentence, consequence: str) -> None:
    spans, box = _spans(sentence), box.placed(WIDEST_SENTENCE)
    below = rich_prose(ui, spans, box, _sentence_type(ui, spans, box.width), "centre")
    rich_prose(ui, [(consequence, MUTED)], below, Type.LARGE, "centre")
