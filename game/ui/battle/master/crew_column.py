"""In the game master's tools: who is out, and for how long."""

from functools import partial

from game.report.rulings import member_state
from game.rules.battle import Unit
from game.rules.crew import ABLE, DEAD
from game.rules.events import Edit
from game.text import spaced
from game.ui.battle.master.paging import Paging
from game.ui.battle.master.workbench import Workbench
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, MUTED, TEXT
from game.ui.kit.widgets import button, says, stepper

STEPPER, DEAD_BUTTON = 108, 52


def draw_crew(ui: Frame, box: Box, bench: Workbench, unit: Unit, paging: Paging) -> None:
    for member, row in paging.rows(ui, box, len(unit.out), Height.BUTTON):
        _draw_member(ui, row, bench, unit, member)


def _draw_member(ui: Frame, row: Box, bench: Workbench, unit: Unit, member: int) -> None:
    person, out = bench.stats_of(unit).crew[member], unit.out[member]

    def set_to(turns: int) -> None:
        if turns != out:
            bench.change(Edit("out", unit.id, turns, member))

    words, turns, dead = row.columns(FILL, STEPPER, DEAD_BUTTON, gap=Space.TIGHT)
    name, post = words.equal_rows(2, gap=0)
    called = bench.roster.called(unit.id, member)
    ui.label(called, name, Type.BODY, TEXT if out == ABLE else CASUALTY, "strong")
    ui.label(spaced(person.post) + " · NPC" * person.npc, post, Type.LABEL, MUTED)
    turns, dead = (each.placed(height=Height.SMALL_BUTTON) for each in (turns, dead))
    free = not bench.locked
    middle = stepper(ui, f"out {member}", turns, lambda by: set_to(max(ABLE, out + by)), (free and out != ABLE, free))
    state = f"out {out}" if out > ABLE else member_state(out)
    ui.label(state, middle, Type.SMALL, MUTED if out == ABLE else CASUALTY, "strong", "centre")
    flip, tip = partial(set_to, ABLE if out == DEAD else DEAD), says(called, f"Now {member_state(out)}.")
    button(ui, f"dead {member}", dead, "Dead", flip, chosen=out == DEAD, colour=CASUALTY, muted=not free, tip=tip)
