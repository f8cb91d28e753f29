"""The line across the top of a fleet battle: its name, what is going on, and the ways out."""

from game.ui import keys
from game.ui.art.backdrop import draw_scrim
from game.ui.battle.session import Session
from game.ui.battle.view import Links
from game.ui.kit.controls import Frame
from game.ui.kit.input import BACK
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import MUTED, TEXT
from game.ui.kit.widgets import link
from game.ui.stage.map.camera import Camera

NAME_SHARE = 0.55
"""The most that the battle's name takes of the room beside the links."""
BASELINE_DROP = 3


def draw_fleet_title(ui: Frame, box: Box, session: Session, links: Links | None, camera: Camera) -> None:
    draw_scrim(ui, box.bottom)
    room = box.trimmed(left=Space.TIGHT, bottom=Space.TIGHT)
    if links:
        offered = [("Menu", BACK, links.menu), ("Help", keys.HELP, links.help), ("Log", keys.LOG, links.log)]
        if camera.held:
            offered.append(("Follow the battle", keys.FOLLOW, camera.release))
        for words, hotkey, press in offered:
            left = link(ui, words, hotkey, room.anchor("right"), press)
            room = room.between(room.x, left - Space.WIDE)
    scenario = session.host.scenario
    name = room.placed(room.width * NAME_SHARE, across="left")
    after = ui.label(scenario.title.upper(), name, Type.TITLE, TEXT, "heading")
    note = room.between(after + Space.MARGIN, room.right).moved(down=BASELINE_DROP)
    words = _going_on(session, in_window=links is not None)
    with_rules = f"{words} · {scenario.rules.name} rules"
    ui.label(with_rules if ui.text_width(with_rules, Type.LARGE) <= note.width else words, note, Type.LARGE, MUTED)


def _going_on(session: Session, in_window: bool) -> str:
    turn = session.playback.timeline.number
    if session.plotting:
        return f"Turn {turn + 1} · orders for {session.plotting.draft.stats.name}"
    if in_window and not session.host.people:
        return "Replay" if session.host.replay else "Demo · computer against computer"
    return f"Turn {max(1, turn)}"
