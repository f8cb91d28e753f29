"""The help's page about the map, for rules in which the ground matters."""

from collections.abc import Sequence

from game.report import terrain
from game.report.tactical_topics import ending, tactical_topics
from game.rules.looks import terrain_look
from game.rules.ruleset import Ruleset
from game.ui import keys
from game.ui.art.zones import draw_zone
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, PLAYER, TEXT
from game.ui.kit.widgets import heading, says

Passage = tuple[str, list[str]]
KIND_ROW, LEAST_KIND_ROW, TWO_LINES = 100, 26, 44
SIZES = Type.CONTROL, Type.BODY, Type.SMALL, Type.LABEL


def has_a_page(rules: Ruleset) -> bool:
    return bool(tactical_topics(rules))


def _passages(rules: Ruleset) -> list[Passage]:
    """The reference's own words, but for the terrain, which has pictures."""
    passages = [(topic.title, topic.paragraphs) for topic in tactical_topics(rules) if topic.title != "Terrain"]
    if rules.move_distance and rules.crews:
        sending = (
            f"Choose a Maneuver, then click the map, or press {keys.POINT.cap} and use the arrows. Each ring gives a "
            "reach and its chance. Later orders are shown from where the Maneuver is headed."
        )
        passages.insert(0, ("Sending a squadron", [sending]))
    return [*passages, ("The end", [ending(rules)])]


def draw_map_page(ui: Frame, columns: Sequence[Box], rules: Ruleset) -> None:
    """The words take the first two columns, in the largest type that fits, and the terrain the third."""
    passages, first, second = _passages(rules), columns[0], columns[1]
    for size in SIZES:
        heights = [
            Height.ROW + sum(ui.prose_height(each, first.width, size) + Space.TIGHT for each in words) + Space.GAP
            for _, words in passages
        ]
        tallest, split = min((max(sum(heights[:at]), sum(heights[at:])), at) for at in range(len(heights) + 1))
        if tallest <= first.height:
            break
    for column, part in ((first, slice(split)), (second, slice(split, None))):
        rows = column.rows(*[Fill(height, most=height) for height in heights[part]], gap=0)
        for (title, words), row in zip(passages[part], rows, strict=True):
            top, rest = row.rows(Height.ROW, FILL, gap=0)
            heading(ui, title, top.anchor("left"), PLAYER)
            for paragraph in words:
                if rest.height >= size:
                    rest = ui.prose(paragraph, rest, size).trimmed(top=Space.TIGHT)
    if rules.terrain:
        _draw_terrain(ui, columns[-1], rules)


def _draw_terrain(ui: Frame, box: Box, rules: Ruleset) -> None:
    title, rest = box.rows(Height.ROW, FILL, gap=0)
    heading(ui, "Terrain", title.anchor("left"), PLAYER)
    words = f"An Attack is through a zone if the line between the two stations touches it. {keys.RULES.cap} has more."
    rest = ui.prose(words, rest, Type.BODY).trimmed(top=Space.GAP)
    rows = rest.rows(*[Fill(least=LEAST_KIND_ROW, most=KIND_ROW)] * len(rules.terrain), gap=Space.TIGHT)
    for kind, row in zip(rules.terrain, rows, strict=True):
        picture, words_box = row.columns(row.height, FILL)
        name, effects = terrain.kind_name(kind), ". ".join(terrain.effects(rules, kind)) + "."
        draw_zone(ui, terrain_look(rules, kind), picture.centre, row.height * 0.45, solid=rules.terrain[kind].solid)
        needed = Height.LINE + ui.prose_height(effects, words_box.width, Type.SMALL)
        top, beneath = words_box.placed(height=needed).rows(Height.LINE, FILL, gap=0)
        ui.label(name, top, Type.LARGE, TEXT, "heading")
        if row.height >= TWO_LINES:
            ui.prose(effects, beneath, Type.SMALL, MUTED)
        ui.zone(f"terrain {kind}", row, tip=says(name, effects))
