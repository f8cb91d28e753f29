"""Who takes an order: a chip for each member or, where they do not all fit, one chip between two arrows."""

from functools import partial

from game.drafts import wording
from game.rules.crew import ABLE
from game.ui.battle.plotting.plotting import Plotting
from game.ui.common import explain
from game.ui.common.portrait import draw_portrait
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, MUTED, mix
from game.ui.kit.widgets import button, stepper

NARROWEST_CHIP, LONGEST_NAME, TWO_LINES = 44, 76, 36


class CrewChips:
    def __init__(self, ui: Frame, plotting: Plotting, place: int) -> None:
        self.ui, self.plotting, self.place = ui, plotting, place
        self.draft, self.chosen = plotting.draft, plotting.draft.members[place]

    def draw(self, row: Box) -> None:
        portrait = row.height if self.plotting.face(0) else 0
        needs = [self._width_for(self.plotting.called(each)) + portrait for each in range(len(self.draft.stats.crew))]
        if sum(needs) + Space.TIGHT * (len(needs) - 1) > row.width:
            stepper(self.ui, f"order {self.place + 1} who", row, self._step, arrows=True)
            note = wording.member_dice(self.draft, self.place, self.chosen)
            self._draw_chip(row.inset(Height.ROW + Space.TIGHT, 0), self.chosen, note)
            return
        for member, chip in enumerate(row.columns(*[Fill(least=need) for need in needs], gap=Space.TIGHT)):
            self._draw_chip(chip, member, wording.member_note(self.draft, self.place, member))

    def _width_for(self, name: str) -> float:
        return max(NARROWEST_CHIP, min(LONGEST_NAME, self.ui.text_width(name, Type.LABEL, "strong") + Space.TIGHT))

    def _step(self, step: int) -> None:
        self.plotting.edit(lambda draft: draft.with_next_member(self.place, step), self.place)

    def _name(self, member: int) -> None:
        self.plotting.edit(lambda draft: draft.with_member(self.place, member), self.place)

    def _draw_chip(self, box: Box, member: int, note: str) -> None:
        ui, draft, chosen = self.ui, self.draft, member == self.chosen
        ink = button(
            ui,
            f"order {self.place + 1} member {member}",
            box,
            "",
            partial(self._name, member),
            chosen=chosen,
            colour=self.ui.sides[self.plotting.side],
            muted=bool(draft.why_not(self.place, member)),
            tip=partial(explain.member, draft.stats, draft.unit, member),
        )
        if face := self.plotting.face(member):
            portrait, box = box.inset(Space.HAIR).columns(box.height - Space.TIGHT, FILL, gap=0)
            draw_portrait(ui, portrait, face)
        upper, lower = box.placed(height=TWO_LINES).equal_rows(2, gap=0)
        name = self.plotting.called(member)
        roomy = box.width > Space.GAP + max(NARROWEST_CHIP, ui.text_width(name, Type.SMALL, "strong"))
        ui.label(name, upper.inset(1, 0), Type.SMALL if roomy else Type.LABEL, ink, "strong", "centre")
        if not chosen:
            ink = mix(ink, MUTED, 0.6) if draft.unit.out[member] == ABLE else CASUALTY
        ui.label(note, lower, Type.LABEL, ink, align="centre")
