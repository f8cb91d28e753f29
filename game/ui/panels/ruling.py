"""The game master's question: is this NPC's wound fatal?"""

from functools import partial

from game.chronicle import npc_wounds
from game.rules.events import KnockedOut
from game.text import counted
from game.ui.controls import Action, Frame
from game.ui.panels.dialog import draw_dialog
from game.ui.playback.session import Session


def draw_ruling(ui: Frame, session: Session, wound: KnockedOut) -> None:
    roster, left = session.timeline.roster, len(npc_wounds(session.timeline.turn)) - len(session.rulings)
    name = roster.member(wound.unit, wound.member).name
    words = (
        f"{name}, an NPC of {roster.name(wound.unit)}, is down. "
        f"Unless it is fatal, they miss {counted(wound.turns, 'turn')}."
    )
    options: list[tuple[str, Action]] = [
        ("Only wounded", partial(session.answer, False)),
        ("Fatal", partial(session.answer, True)),
    ]
    if left > 1:
        options.append((f"All {left} only wounded", partial(session.answer, *[False] * left)))
    draw_dialog(ui, "Is it fatal?", words, options, shade=0.25)
