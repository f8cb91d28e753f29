"""A Speech as spoken lines, beside the speaker's ship."""

from game.rules import events as ev
from game.rules.speech import details
from game.ui.kit.easing import clamp
from game.ui.kit.theme import MUTED, PANEL, SIDES, TEXT, mix
from game.ui.kit.widgets import heading
from game.ui.stage.map.scene import Scene

WIDTH, LINE, MOST_LINES = 330, 23, 9


def draw_speeches(scene: Scene) -> None:
    timeline, ui = scene.timeline, scene.ui
    spoken = timeline.beats["speech"]
    if not spoken.start <= scene.time < timeline.beats["apply"].start:
        return
    for rolled in (event for event in timeline.all(ev.DiceRolled) if event.action == "speech"):
        unit, ship = rolled.unit, scene.ship(rolled.unit)
        said = details(timeline.of(ev.OrderRevealed, unit)[0].order.words, timeline.before.rules.most_details)
        heard = min(len(said), 1 + int(spoken.share(scene.time) * (len(said) + 0.6)))
        words = timeline.of(ev.OrderRevealed, unit)[0].order.words
        marked = [
            detail.words + next((mark for mark in words[detail.end : detail.end + 1] if mark in ".!?"), "")
            for detail in said
        ]
        lines = [
            (number, part, line)
            for number, text in enumerate(marked, 1)
            for part, line in enumerate(ui.wrap(text, WIDTH - 58, 17))
        ]
        height = 44 + LINE * min(MOST_LINES, len(lines))
        nose, colour = ship.at.x + (ship.length * 0.5 + 22) * (-1 if unit else 1), SIDES[unit]
        x = max(nose - WIDTH, ui.width / 2 + 4) if unit else min(nose, ui.width / 2 - 4 - WIDTH)
        y = clamp(ship.at.y - height / 2, scene.arena.top, scene.arena.bottom - height)
        ui.panel((x, y, WIDTH, height), PANEL, mix(PANEL, colour, 0.7))
        edge, out = (x + WIDTH, 13) if unit else (x, -13)
        ui.polygon([(edge, ship.at.y - 9), (edge + out, ship.at.y), (edge, ship.at.y + 9)], mix(PANEL, colour, 0.7))
        heading(
            ui, f"{timeline.roster.member(unit, rolled.member).name} speaks", (x + 16, y + 19), colour, room=WIDTH - 32
        )
        for row, (number, part, line) in enumerate([each for each in lines if each[0] <= heard][-MOST_LINES:]):
            ui.text(
                line, (x + 16, y + 44 + row * LINE), 17, TEXT if number == heard or scene.time >= spoken.end else MUTED
            )
            if not part:
                ui.text(str(number), (x + WIDTH - 16, y + 45 + row * LINE), 13, colour, "heading", "right")
