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
from game.ui.art import bridge_layout
from game.ui.art.bridge_figures import chair_sprite, console_sprite, looks_of, seated_sprite
from game.ui.art.bridge_room import room_sprite
from game.ui.common.number_prompt import ask_number
from game.ui.game_window import GameWindow
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp, stepped
from game.ui.kit.prompt import Prompt
from game.ui.kit.theme import LEADERSHIP, MUTED, PLAYER
from game.ui.kit.widgets import button, stepper, switch, titled_panel

ROW = 34
_COLUMNS = {"attack": 226, "maneuver": 272, "evade": 318, "save": 364}


def draw_crew(
    ui: Frame, window: GameWindow, box: Bounds, stats: SquadronStats, change: Callable[[Design], object]
) -> None:
    (x, y, width, height), design, crew = box, stats.design, stats.crew
    titled_panel(ui, box, "Crew", PLAYER)

    def crewed(members: Iterable[Member]) -> None:
        change(replace(design, crew=tuple(members)))

    def edit(place: int, field: str, value: Any) -> None:
        if field == "name" and not value:
            raise UserError("A member needs a name.")
        usual = {canonical(each.post): each.post for each in stats.rules.default_crew}
        value = usual.get(canonical(value), value) if field == "post" else value
        crewed(each._replace(**{field: value}) if number == place else each for number, each in enumerate(crew))

    def train(place: int, skill: str, by: float) -> None:
        edit(place, skill, int(clamp(getattr(crew[place], skill) + by, 0, limits.SKILL)))

    def lead(by: int) -> None:
        change(replace(design, leadership=int(clamp(stats.leadership + by, 0, limits.SKILL))))

    ui.text("Leadership", (x + width - 116, y + 22), 15, MUTED, align="right")
    stepper(
        ui,
        "leadership",
        (x + width - 106, y + 9, 92, 26),
        lead,
        (stats.leadership > 0, stats.leadership < limits.SKILL),
    )
    ui.text(str(stats.leadership), (x + width - 60, y + 22), 17, LEADERSHIP, "heading", "centre")
    for title, middle in (
        ("Name", 66),
        ("Post", 172),
        ("Att", 247),
        ("Man", 293),
        ("Eva", 339),
        ("Save", 385),
        ("NPC", 425),
    ):
        ui.text(title, (x + middle, y + 52), 13, MUTED, align="centre")
    for place, member in enumerate(crew):
        top, key = y + 64 + place * ROW, f"member {place + 1}"
        for field, left, wide in (("name", 12, 108), ("post", 124, 98)):
            prompt = Prompt(window, f"{member.name}: {field}", getattr(member, field), partial(edit, place, field))
            button(
                ui,
                f"{key} {field}",
                (x + left, top, wide, ROW - 4),
                getattr(member, field),
                partial(window.open, prompt),
            )
        for skill, left in _COLUMNS.items():
            cell, now = (x + left, top, 42, ROW - 4), getattr(member, skill)
            ask = partial(
                ask_number, window, f"{member.name}: {skill} dice", now, (0, limits.SKILL), partial(edit, place, skill)
            )
            fixed = member.npc and skill == "save"
            button(ui, f"{key} {skill}", cell, str(stats.save_dice(place) if fixed else now), ask, size=16, muted=fixed)
            ui.zone(f"{key} {skill} wheel", cell, scroll=partial(train, place, skill))
        switch(
            ui, f"{key} npc", (x + 414, top, 24, ROW - 4), "", member.npc, partial(edit, place, "npc", not member.npc)
        )
        if len(crew) > 1:
            button(
                ui,
                f"{key} remove",
                (x + 446, top, 28, ROW - 4),
                "",
                partial(crewed, crew[:place] + crew[place + 1 :]),
                symbol="cross",
            )
    if len(crew) < limits.CREW:
        recruit = stats.rules.default_crew[0]._replace(name=f"Crew {len(crew) + 1}", post="")
        button(
            ui,
            "add a member",
            (x + 12, y + 66 + len(crew) * ROW, 210, ROW - 4),
            "Add a member",
            partial(crewed, (*crew, recruit)),
        )
    top = y + 70 + (len(crew) + 1) * ROW
    if design.size and (room := y + height - 60 - top) > 110:
        _draw_bridge(
            ui, Vector2(x + width / 2, top + room / 2), crew, stepped(min(1, room / bridge_layout.SIZE[1]) - 0.03, 20)
        )
    if len(crew) < limits.CREW - 2:
        note = (
            "The first is the leader. Click a number to type it, or turn the wheel over it. "
            "A side under a cap plays with the default crew's dice."
        )
        ui.paragraph(note, (x + 16, y + height - 42), width - 32, 14, MUTED, most=2)


def _draw_bridge(ui: Frame, centre: Vector2, crew: Sequence[Member], size: float) -> None:
    ui.stamp(room_sprite(0, len(crew), False, ui.scale * size), centre)
    for member, seat in zip(crew, bridge_layout.seats(len(crew)), strict=True):
        at, scale = centre + (seat.point(0) - Vector2(bridge_layout.SIZE) / 2) * size, ui.scale * size * seat.size
        ui.stamp(console_sprite(0, seat.facing, False, scale), at)
        ui.stamp(chair_sprite(0, seat.facing, scale), at)
        ui.stamp(seated_sprite(0, seat.facing, looks_of(member.name), 1, scale), at)
