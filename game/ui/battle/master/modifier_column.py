"""In the game master's tools: a squadron's named modifiers, and making a new one."""

from functools import partial

from game import limits
from game.errors import UserError
from game.report.mastering import granted_title, granted_words, removal, roll_title
from game.rules.battle import Unit
from game.rules.edits import ROLLS_TO_MODIFY, objection, span_of
from game.rules.events import Edit
from game.text import signed
from game.ui.battle.master.paging import Paging
from game.ui.battle.master.workbench import Workbench
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.picker import picker_button
from game.ui.kit.prompt import Prompt
from game.ui.kit.theme import CASUALTY, MUTED, RIGHT, TEXT
from game.ui.kit.widgets import button, heading, says, stepper, switch

EVERYONE = "everyone"
EXAMPLE = "Give this squadron dice, or take some away, for a reason of your own: a cunning plan +2, smoke −1."


class ModifierColumn:
    def __init__(self, bench: Workbench) -> None:
        self.bench, self.paging = bench, Paging("Modifiers")
        self.new: Edit | None = None
        """One that is being made."""

    def _ask_name(self, unit: Unit) -> None:
        def take(name: str) -> None:
            new = Edit("modifier", unit.id, 1, name=name)
            if reason := objection(self.bench.board, new):
                raise UserError(reason)
            self.new = new

        self.bench.window.open(Prompt(self.bench.window, "Name the modifier", "", take, limits.WORD))

    def _add(self, new: Edit) -> None:
        if self.bench.change(new):
            self.new = None

    def draw(self, ui: Frame, box: Box, unit: Unit) -> None:
        if self.new and self.new.unit == unit.id:
            self._draw_form(ui, box, unit, self.new)
            return
        stats, (listing, foot) = self.bench.stats_of(unit), box.rows(FILL, Height.SMALL_BUTTON, gap=Space.TIGHT)
        for place, row in self.paging.rows(ui, listing, len(stats.granted), Height.BUTTON):
            granted = stats.granted[place]
            words, cross = row.columns(FILL, Height.SMALL_BUTTON, gap=Space.TIGHT)
            title, terms = words.equal_rows(2, gap=0)
            ui.label(
                granted_title(granted), title, Type.BODY, RIGHT if granted.modifier.dice > 0 else CASUALTY, "strong"
            )
            ui.label(granted_words(self.bench.roster, unit.id, granted), terms, Type.LABEL, MUTED)
            remove = partial(self.bench.change, removal(unit.id, granted))
            tip = says(f"Remove {granted_title(granted)}", granted_words(self.bench.roster, unit.id, granted))
            button(ui, f"remove {place}", cross.placed(height=cross.width), "", remove, symbol="cross", tip=tip)
        if not stats.granted:
            ui.prose(EXAMPLE, listing.trimmed(top=Height.ROW + Space.GAP), Type.BODY, MUTED)
        ask = partial(self._ask_name, unit)
        button(ui, "add a modifier", foot, "Add a modifier", ask, muted=bool(self.bench.locked))

    def _draw_form(self, ui: Frame, box: Box, unit: Unit, new: Edit) -> None:
        window, span = self.bench.window, span_of(self.bench.board, self.bench.roster.squadron_of[unit.id], "modifier")

        def step(by: int) -> None:
            self.new = new._replace(value=min(max(new.value + by or by, span[0]), span[-1]))

        def on_roll(roll: str) -> None:
            self.new = new._replace(roll=roll)

        def for_member(place: str) -> None:
            self.new = new._replace(member=None if place == EVERYONE else int(place))

        head, amount, roll, who, lasting, _, foot = box.rows(
            Height.ROW, *[Height.SMALL_BUTTON] * 4, FILL, Height.SMALL_BUTTON, gap=Space.GAP
        )
        heading(ui, new.name, head.anchor("left"), TEXT, room=head.width)
        words, ink = (
            f"{signed(new.value)} {'die' if abs(new.value) == 1 else 'dice'}",
            RIGHT if new.value > 0 else CASUALTY,
        )
        ui.label(words, stepper(ui, "dice", amount, step), Type.LARGE, ink, "strong", "centre")
        rolls = {each: roll_title(each) for each in ROLLS_TO_MODIFY}
        picker_button(ui, window, "On which roll", roll, rolls, new.roll, on_roll)
        crew = {str(place): self.bench.roster.called(unit.id, place) for place in range(len(unit.out))}
        chosen = EVERYONE if new.member is None else str(new.member)
        picker_button(ui, window, "For whom", who, {EVERYONE: "Everyone", **crew}, chosen, for_member)
        flip = partial(setattr, self, "new", new._replace(lasting=not new.lasting))
        switch(ui, "lasting", lasting, "Beyond this turn", new.lasting, flip)
        cancel, add = foot.equal_columns(2, Space.GAP)
        button(ui, "cancel modifier", cancel, "Cancel", partial(setattr, self, "new", None))
        button(ui, "add", add, "Add", partial(self._add, new), chosen=True)
