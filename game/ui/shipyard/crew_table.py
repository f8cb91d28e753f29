"""A design's crew, to rename, train, add to and thin out."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Vector2

from game import limits
from game.content.spelling import canonical
from game.errors import UserError
from game.rules.crew import Member
from game.rules.design import Design
from game.rules.stats import SquadronStats
from game.rules.terms import SKILLS
from game.ui.art import bridge_layout
from game.ui.art.bridge_figures import chair_sprite, console_sprite, looks_of, seated_sprite
from game.ui.art.bridge_room import room_sprite
from game.ui.common.number_prompt import ask_number
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.prompt import Prompt
from game.ui.kit.theme import LEADERSHIP, MUTED, PLAYER, TEXT
from game.ui.kit.widgets import button, stepper, switch, titled_panel

TITLES = "Name", "Post", "Att", "Man", "Eva", "Save", "NPC"
NAME_COLUMN, POST_COLUMN, SKILL_COLUMN = Fill(2.7), Fill(2.4, least=90), Fill(1, least=30)
TICK_BOX, REMOVE_COLUMN = 22, 26
TITLES_ROW, TALLEST_ROW = 18, 34
LEADERSHIP_STEPPER = 92
SMALLEST_BRIDGE, BRIDGE_STEP = 0.45, 0.05
"""As shares of its usual size."""
NOTE = "The first is the leader. Click a number to type it, or turn the wheel over it. A cap would level these dice."
LEVELLED_NOTE = (
    "Skill costs nothing, so a capped fleet's crews are all alike. These are the dice that the battle will use. "
    "Only the names are yours to change."
)


class CrewTable:
    def __init__(
        self, window: GameWindow, stats: SquadronStats, change: Callable[[Design], object], own: Design | None = None
    ) -> None:
        """Under a cap, `stats` are of the levelled design, and `own` is the design before that."""
        self.window, self.stats, self.change, self.own = window, stats, change, own
        self.crew = stats.crew

    def _recrew(self, members: Iterable[Member]) -> None:
        self.change(replace(self.stats.design, crew=tuple(members)))

    def _edit(self, place: int, field: str, value: Any) -> None:
        if field == "name" and not value:
            raise UserError("A member needs a name.")
        if field == "post":
            usual = {canonical(each.post): each.post for each in self.stats.rules.default_crew}
            value = usual.get(canonical(value), value)
        if self.own:
            members = [*self.own.crew, *self.crew[len(self.own.crew) :]]
            members[place] = members[place]._replace(name=value)
            self.change(replace(self.own, crew=tuple(members)))
            return
        members = list(self.crew)
        members[place] = members[place]._replace(**{field: value})
        self._recrew(members)

    def _train(self, place: int, skill: str, by: float) -> None:
        self._edit(place, skill, int(clamp(getattr(self.crew[place], skill) + by, 0, limits.SKILL)))

    def _lead(self, by: int) -> None:
        self.change(replace(self.stats.design, leadership=int(clamp(self.stats.leadership + by, 0, limits.SKILL))))

    def _recruit(self) -> None:
        recruit = self.stats.rules.default_crew[0]._replace(name=f"Crew {len(self.crew) + 1}", post="")
        self._recrew((*self.crew, recruit))

    def _remove(self, place: int) -> None:
        self._recrew(self.crew[:place] + self.crew[place + 1 :])

    def draw(self, ui: Frame, box: Box) -> None:
        inside = titled_panel(ui, box, "Crew", PLAYER).inset(-Space.TIGHT, 0)
        self._draw_leadership(ui, box.placed(inside.width, Height.PANEL_TITLE + Space.TIGHT, down="top"))
        row_count = min(len(self.crew) + (not self.own), limits.CREW)
        pitch = min(TALLEST_ROW, (inside.height - TITLES_ROW) / row_count)
        titles, table, spare = inside.rows(TITLES_ROW, pitch * row_count, FILL, gap=0)
        for title, cell in zip(TITLES[:-1] if self.own else TITLES, self._cells(titles), strict=False):
            ui.text(title, cell.centre, Type.LABEL, MUTED, align="centre")
        gap = Space.TIGHT if pitch > Height.SMALL_BUTTON else Space.HAIR
        rows = table.trimmed(top=gap).stack(pitch - gap, gap)
        for place in range(len(self.crew)):
            self._draw_member(ui, next(rows), place)
        if len(self.crew) < limits.CREW and not self.own:
            row = next(rows)
            name, post, *_ = self._cells(row)
            button(ui, "add a member", row.between(name.x, post.right), "Add a member", self._recruit)
        self._draw_spare_room(ui, spare.trimmed(left=Space.TIGHT, top=Space.GAP, right=Space.TIGHT))

    def _draw_leadership(self, ui: Frame, box: Box) -> None:
        label, figure = box.placed(height=Height.ROW).columns(FILL, Space.LOOSE if self.own else LEADERSHIP_STEPPER)
        leadership = self.stats.leadership
        ui.label("Leadership", label, Type.BODY, MUTED, align="right")
        if not self.own:
            stepper(ui, "leadership", figure, self._lead, (leadership > 0, leadership < limits.SKILL))
        ui.label(str(leadership), figure, Type.LARGE, LEADERSHIP, "heading", "centre")

    def _draw_member(self, ui: Frame, row: Box, place: int) -> None:
        member, key = self.crew[place], f"member {place + 1}"
        name, post, *skills, npc, remove = self._cells(row)
        for field, words, cell in (("name", member.name, name), ("post", member.post, post))[: 1 if self.own else 2]:
            prompt = Prompt(self.window, f"{member.name}: {field}", words, partial(self._edit, place, field))
            button(ui, f"{key} {field}", cell, words, partial(self.window.open, prompt))
        if self.own:
            ui.label(member.post, post, colour=MUTED, align="centre")
            for skill, cell in zip(SKILLS, skills, strict=True):
                dice = self.stats.save_dice(place) if skill == "save" else getattr(member, skill)
                ui.label(str(dice), cell, Type.LARGE, TEXT, "heading", "centre")
            return
        for skill, cell in zip(SKILLS, skills, strict=True):
            self._draw_skill(ui, cell, f"{key} {skill}", place, skill)
        switch(
            ui, f"{key} npc", npc.placed(TICK_BOX), "", member.npc, partial(self._edit, place, "npc", not member.npc)
        )
        if len(self.crew) > 1:
            button(ui, f"{key} remove", remove, "", partial(self._remove, place), symbol="cross")

    def _draw_skill(self, ui: Frame, cell: Box, key: str, place: int, skill: str) -> None:
        member = self.crew[place]
        now, take = getattr(member, skill), partial(self._edit, place, skill)
        ask = partial(ask_number, self.window, f"{member.name}: {skill} dice", now, (0, limits.SKILL), take)
        fixed = member.npc and skill == "save"
        button(ui, key, cell, str(self.stats.save_dice(place) if fixed else now), ask, size=Type.CONTROL, muted=fixed)
        ui.zone(f"{key} wheel", cell, scroll=partial(self._train, place, skill))

    def _draw_spare_room(self, ui: Frame, box: Box) -> None:
        """The note if it fits, and above it the bridge if that does too."""
        words = LEVELLED_NOTE if self.own else NOTE
        note_height = ui.prose_height(words, box.width, Type.SMALL)
        if note_height > box.height:
            return
        picture, note = box.rows(FILL, note_height, gap=Space.TIGHT)
        ui.prose(words, box.placed(height=note.height, down="bottom"), Type.SMALL, MUTED)
        width, height = bridge_layout.SIZE
        size = min(picture.width / width, picture.height / height) // BRIDGE_STEP * BRIDGE_STEP
        if self.stats.design.size and size >= SMALLEST_BRIDGE:
            _draw_bridge(ui, Vector2(picture.centre), self.crew, size)

    def _cells(self, row: Box) -> list[Box]:
        ends = (0, 0) if self.own else (TICK_BOX + Space.TIGHT, REMOVE_COLUMN)
        return row.columns(NAME_COLUMN, POST_COLUMN, *[SKILL_COLUMN for _ in SKILLS], *ends, gap=Space.TIGHT)


def _draw_bridge(ui: Frame, centre: Vector2, crew: Sequence[Member], size: float) -> None:
    ui.stamp(room_sprite(0, len(crew), False, ui.scale * size), centre)
    for member, seat in zip(crew, bridge_layout.seats(len(crew)), strict=True):
        at, scale = centre + (seat.point(0) - Vector2(bridge_layout.SIZE) / 2) * size, ui.scale * size * seat.size
        ui.stamp(console_sprite(0, seat.facing, False, scale), at)
        ui.stamp(chair_sprite(0, seat.facing, scale), at)
        ui.stamp(seated_sprite(0, seat.facing, looks_of(member.name), 1, scale), at)
