"""A Speech as spoken lines, beside the speaker's ship."""

from pygame import FRect

from game.rules import events as ev
from game.rules.actions import ACTION_RULES
from game.rules.speech import details_of
from game.ui.kit.easing import clamp
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import MUTED, PANEL, TEXT, mix
from game.ui.kit.widgets import heading
from game.ui.stage.map.marks import RULER_ROW
from game.ui.stage.map.rings import BAND_ROW
from game.ui.stage.map.scene import Scene

WIDEST, NARROWEST, NUMBER_COLUMN = 330, 250, 26
TITLE_ROW, LINE, FOOT, MOST_LINES = 32, 23, 12, 9
TAIL = 13


def draw_speeches(scene: Scene) -> None:
    timeline = scene.timeline
    if not timeline.beats["speech"].start <= scene.time < timeline.beats["apply"].start:
        return
    speakers = [event for event in timeline.all(ev.DiceRolled) if ACTION_RULES[event.action].skill is None]
    for rolled in (each for each in speakers if _sentences(scene, each.unit)):
        _draw_speech(scene, rolled, _room(scene, rolled.unit, alone=len(speakers) == 1))


def _room(scene: Scene, unit: int, alone: bool) -> Box:
    """The column that a speaker may fill: ahead of their ship, and short of the enemy's ship or the enemy's words."""
    first, second = scene.ship(0), scene.ship(1)
    left, right = first.at.x + first.length / 2 + 22, second.at.x - second.length / 2 - 22
    middle, share = (left + right) / 2, right - left if alone else (right - left) / 2
    width = clamp(share // 20 * 20, NARROWEST, WIDEST)  # in steps, so that the lines do not rewrap as the ships drift
    beyond_middle = width / 2 if alone else -Space.TIGHT
    x = max(right - width, middle - beyond_middle) if unit else min(left, middle + beyond_middle - width)
    return Box(*scene.arena).trimmed(top=BAND_ROW, bottom=RULER_ROW).between(x, x + width)


def _sentences(scene: Scene, unit: int) -> list[str]:
    """Each detail, with the mark that ends it."""
    words = scene.timeline.of(ev.OrderRevealed, unit)[0].order.words
    return [
        detail.words + next((mark for mark in words[detail.end : detail.end + 1] if mark in ".!?"), "")
        for detail in details_of(scene.timeline.before.rules, words)
    ]


def _draw_speech(scene: Scene, rolled: ev.DiceRolled, room: Box) -> None:
    ui, unit, spoken = scene.ui, rolled.unit, scene.timeline.beats["speech"]
    said, colour, level = _sentences(scene, unit), scene.ui.sides[unit], scene.ship(unit).at.y
    heard = min(len(said), 1 + int(spoken.share(scene.time) * (len(said) + 0.6)))
    lines = [
        (number, part, line)
        for number, text in enumerate(said, 1)
        for part, line in enumerate(ui.wrap(text, room.width - 2 * Space.MARGIN - NUMBER_COLUMN, Type.LARGE))
    ]
    most = int(clamp(room.trimmed(top=TITLE_ROW, bottom=FOOT).holds(LINE), 1, MOST_LINES))
    height = TITLE_ROW + LINE * min(most, len(lines)) + FOOT
    bubble = room._replace(y=clamp(level - height / 2, room.y, room.bottom - height), height=height)
    scene.taken.append(FRect(bubble))
    ui.panel(bubble, PANEL, mix(PANEL, colour, 0.7))
    edge, tip = (bubble.right, bubble.right + TAIL) if unit else (bubble.x, bubble.x - TAIL)
    ui.polygon([(edge, level - 9), (tip, level), (edge, level + 9)], mix(PANEL, colour, 0.7))
    inner = bubble.inset(Space.MARGIN, 0)
    speaker = scene.roster.called(unit, rolled.member)
    heading(ui, f"{speaker} speaks", (inner.x, inner.y + 19), colour, room=inner.width)
    shown = [each for each in lines if each[0] <= heard][-most:]
    for (number, part, line), row in zip(shown, inner.trimmed(top=TITLE_ROW).stack(LINE), strict=False):
        ui.text(line, row.anchor("left"), Type.LARGE, TEXT if number == heard or scene.time >= spoken.end else MUTED)
        if not part and scene.timeline.before.rules.speech != "salient":
            ui.label(str(number), row.moved(down=1), Type.LABEL, colour, "heading", "right")
