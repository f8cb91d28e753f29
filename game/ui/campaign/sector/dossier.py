"""The panel beside the map: all that is known of one place."""

from collections.abc import Sequence
from functools import partial

from pygame import Vector2

from game.campaign.run import Run
from game.campaign.scenarios import faction_in
from game.campaign.scouting import Fact, Scouting, Topic
from game.ui.art.models import COLOURS
from game.ui.campaign.sector.drawing import draw_threat
from game.ui.campaign.sector.marks import WAYS, Mark
from game.ui.campaign.sector.view import draw_view
from game.ui.common.badges import badge, rich_height, rich_prose
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, ENEMY, GOLD, MUTED, PANEL, PLAYER, RAISED, SHIELD, TEXT, Colour, dim
from game.ui.kit.widgets import heading

TITLE_ROW, SIGN, TOPIC_ROW = 36, 40, 17
SMALLEST_VIEW, LARGEST_VIEW, MOST_NOTES, THREAT_ROOM = 84, 270, 4, 28
LARGER_VIEW = 56
"""The picture has this much more before any fact has a second note."""
TOPICS: dict[Topic, tuple[str, Colour]] = {
    "Enemy": ("battle", ENEMY),
    "Habit": ("habit", ENEMY),
    "Terrain": ("terrain", SHIELD),
    "Objective": ("objective", PLAYER),
    "Reward": ("star", GOLD),
    "Party": ("officer", PLAYER),
    "For sale": ("cargo", GOLD),
    "Repairs": ("tools", PLAYER),
    "Ahead": ("sensor", SHIELD),
    "Detour": ("pursuit", CASUALTY),
    "Danger": ("skull", CASUALTY),
}


def draw_dossier(ui: Frame, run: Run, mark: Mark, known: Scouting, box: Box, kept: float) -> tuple[Box, Box]:
    """Returns a row as high as `kept`, and beneath it the room for the button at its foot."""
    ui.panel(box, PANEL, dim(mark.colour, 0.65))
    ui.cover(box)
    kind, title, body, button = box.inset(Space.MARGIN, Space.GUTTER).rows(
        Height.LINE, TITLE_ROW, FILL, Height.LARGE_BUTTON, gap=Space.HAIR
    )
    _draw_kind(ui, mark, known, kind)
    name = known.title.upper()
    fitting = int(Type.FIGURE * (title.width - Space.GAP) / ui.text_width(name, Type.FIGURE, "heading"))
    ui.label(name, title, max(Type.LARGE, min(Type.FIGURE, fitting)), TEXT, "heading")
    voice = COLOURS[faction_in(run, known.fight)] if known.fight else mark.colour
    quote = [(f"“{known.quote}”", voice)] if known.quote else []
    quoted = rich_height(ui, quote, body.width, Type.CONTROL) + Space.GAP if quote else 0
    body = body.inset(0, Space.TIGHT)
    body, warning = body.rows(FILL, kept, gap=0)
    facts, size = _fitted(ui, known.facts, body.width, body.height - quoted - SMALLEST_VIEW - Space.GAP)
    heights = [_height(ui, each, body.width, size) for each in facts]
    spare = body.height - quoted - sum(heights) - Space.GAP
    pictured = (
        min(spare, box.width * 0.55 if known.fight and known.fight.rival else LARGEST_VIEW)
        if spare > SMALLEST_VIEW / 2
        else 0
    )
    easing = min(Space.MARGIN, max(0, spare - pictured) / max(1, len(facts)))
    view, _, words, *rows = body.rows(pictured, Space.GAP, quoted, *(each + easing for each in heights), gap=0)
    if pictured:
        draw_view(ui, run, mark, known, view)
    rich_prose(ui, quote, words, Type.CONTROL, "centre")
    for fact, whole, row, height in zip(facts, known.facts, rows, heights, strict=True):
        ui.fill(row.placed(height=1, down="top"), RAISED)
        _draw_fact(ui, fact, row.placed(height=height), size)
        if fact != whole:
            ui.zone(f"fact {fact.topic}", row, tip=partial(_tip, whole))
    return warning, button


def _draw_kind(ui: Frame, mark: Mark, known: Scouting, row: Box) -> None:
    after = heading(ui, known.kind, row.anchor("left"), mark.colour)
    if mark.threat:
        draw_threat(ui, Vector2(after + THREAT_ROOM, row.centre_y), mark.threat, mark.colour)
    way = ("Detour", CASUALTY) if mark.place.way == "detours" else WAYS.get(mark.place.way)
    if way:
        heading(ui, way[0], row.anchor("right"), way[1], "right")


def _tip(fact: Fact) -> Tip:
    return Tip(fact.topic, note=" ".join(f"{each.rstrip('.')}." for each in (fact.text, *fact.notes)))


def _shortened(fact: Fact, most: int) -> Fact:
    """A prize's effects are all told or none is, so that its drawback is never the one left out."""
    if fact.topic == "Reward" and len(fact.notes) > most:
        most = 0
    return fact._replace(notes=fact.notes[: 1 if fact.topic == "Enemy" else most])


def _fitted(ui: Frame, facts: Sequence[Fact], width: float, height: float) -> tuple[list[Fact], float]:
    """With as many notes as there is room for, and the size of type for the facts themselves."""
    tries = [(most, Type.LEAD) for most in range(MOST_NOTES, 1, -1)] + [(1, Type.LARGE), (1, Type.BODY)]
    for most, size in tries:
        cut = [_shortened(each, most) for each in facts]
        if sum(_height(ui, each, width, size) for each in cut) <= height - LARGER_VIEW * (most > 1):
            return cut, size
    for topic in ("Reward", "Enemy", "Terrain"):
        if sum(_height(ui, each, width, size) for each in cut) > height + SMALLEST_VIEW * (topic == "Terrain"):
            cut = [each._replace(notes=()) if each.topic == topic else each for each in cut]
    return cut, size


def _height(ui: Frame, fact: Fact, width: float, size: float) -> float:
    room = width - SIGN - Space.GUTTER
    notes = sum(ui.prose_height(each, room, Type.SMALL) for each in fact.notes)
    return TOPIC_ROW + ui.prose_height(fact.text, room, size, "strong") + notes + Space.GAP


def _draw_fact(ui: Frame, fact: Fact, row: Box, size: float) -> None:
    glyph, colour = TOPICS[fact.topic]
    sign, words = row.inset(0, Space.TIGHT).columns(SIGN, FILL)
    topic, rest = words.rows(TOPIC_ROW, FILL, gap=0)
    badge(ui, sign.placed(height=SIGN + Space.TIGHT, down="top").centre, glyph, colour, SIGN / 2 - 1)
    heading(ui, fact.topic, topic.anchor("left"))
    rest = ui.prose(fact.text, rest, size, colour if fact.topic in ("Reward", "Danger") else TEXT, "strong")
    for note in fact.notes:
        rest = ui.prose(note, rest, Type.SMALL, MUTED)
