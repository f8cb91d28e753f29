"""The game master's question: is this NPC's wound fatal?"""

from functools import partial

from game.rules.questions import Question
from game.text import counted
from game.ui.battle.session import Session
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.dialog import draw_dialog


def draw_ruling(ui: Frame, session: Session, wounds: list[Question]) -> None:
    """About the first of the wounds."""
    roster, wound = session.playback.timeline.roster, wounds[0]
    name = roster.member(wound.unit, wound.member or 0).name
    words = (
        f"{name}, an NPC of {roster.name(wound.unit)}, is down. "
        f"Unless it is fatal, they miss {counted(wound.size, 'turn')}."
    )
    options: list[tuple[str, Callback]] = [
        ("Only wounded", partial(session.rule, [wound], fatal=False)),
        ("Fatal", partial(session.rule, [wound], fatal=True)),
    ]
    if len(wounds) > 1:
        options.append((f"All {len(wounds)} only wounded", partial(session.rule, wounds, fatal=False)))
    draw_dialog(ui, "Is it fatal?", words, options, shade=0.25)
