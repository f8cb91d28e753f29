"""A ship's bridge with its crew at their posts, and the knockout: Saves, the blast, the fall, the count, the return."""

import math
from functools import partial

from pygame import Vector2

from game.rules import events as ev
from game.rules.crew import ABLE, DEAD, able
from game.text import counted
from game.ui.art import bridge_figures as figures
from game.ui.art.bridge_layout import SIZE, Seat, seats
from game.ui.art.bridge_room import room_sprite
from game.ui.art.ground import draw_rock, draw_soil
from game.ui.common import explain
from game.ui.effects.console import draw_console_blast
from game.ui.effects.laser import draw_laser
from game.ui.effects.light import glow
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp, ease_out, ramp
from game.ui.kit.layout import Box
from game.ui.kit.painter import Span
from game.ui.kit.theme import CASUALTY, EDGE, MUTED, SIDES, SPACE, TEXT, WHITE, Colour
from game.ui.kit.widgets import titled_panel
from game.ui.stage.timeline import Timeline

WIDTH, HEIGHT = 380, 284
IDLE_RATE, HAND_RATE, SMOKE_RATE = 2, 5, 15
"""Pictures a second."""
_RISING, _LONG_AGO = 0.55, 60.0


def draw_bridge(ui: Frame, box: Box, timeline: Timeline, time: float, unit: int) -> None:
    """While nothing but hands and smoke is moving, the bridge is drawn afresh only so often."""
    at, beats = (box.x, box.y), timeline.beats
    eventful = time >= beats["apply"].end and any(
        timeline.of(kind, unit) for kind in (ev.KnockedOut, ev.MemberRecovered, ev.UnitRemoved)
    )
    stage = time >= beats["reveal"].end, time >= beats["apply"].end
    if eventful or any(timeline.unit(unit, time).out):
        picture, clock = 0, (int(ui.clock * SMOKE_RATE + unit / 2) - unit / 2) / SMOKE_RATE
    elif stage == (True, False):  # one pair of hands is busy, and two pictures take turns
        picture = int(ui.clock * HAND_RATE + unit / 2) % 2
        clock = (picture + 0.5) / HAND_RATE
    else:
        picture, clock = 0, int(ui.clock * IDLE_RATE + unit / 2) / IDLE_RATE
    state = timeline, unit, time if eventful else stage, clock
    ui.keep(
        f"bridge {at} {picture}",
        (at[0], at[1], WIDTH, HEIGHT),
        state,
        lambda: (_Party if timeline.before.on_surface else _Bridge)(
            ui, Vector2(at), timeline, time, unit, clock
        ).draw(),
    )


class _Bridge:
    def __init__(self, ui: Frame, at: Vector2, timeline: Timeline, time: float, number: int, clock: float) -> None:
        self.clock = clock
        self.ui, self.at, self.timeline, self.time = ui, at, timeline, time
        self.origin = at + Vector2(8, 36)
        self.stats, self.side, self.unit = (
            timeline.roster.stats(number),
            timeline.roster.side(number),
            timeline.unit(number, time),
        )
        self.seats = seats(len(self.stats.crew))
        self.struck = {event.member for event in timeline.of(ev.KnockedOut, number)}
        self.back = {
            event.member for event in timeline.of(ev.MemberRecovered, number) if time >= timeline.time_of(event)
        }
        working = timeline.beats["reveal"].end <= time < timeline.beats["apply"].end
        self.acting = next((event.member for event in timeline.of(ev.DiceRolled, number) if working), None)
        saving = timeline.beats["saves"].start <= time < timeline.blast + 0.3
        self.saves = next((event for event in timeline.of(ev.SavesRolled, number) if saving), None)

    def draw(self) -> None:
        ui, unit, crew = self.ui, self.unit, len(self.seats)
        note = unit.fate or (
            "Saves: fewest successes is hit" if self.saves else f"{len(able(unit.out))} of {crew} able"
        )
        alert = len(able(unit.out)) < crew or unit.fate is not None or self.saves is not None
        title = self.timeline.roster.name(unit.id) + " bridge" * (not self.timeline.before.on_surface)
        titled_panel(ui, (self.at.x, self.at.y, WIDTH, HEIGHT), title, SIDES[self.side], note)
        ui.zone(f"bridge {unit.id}", (self.at.x, self.at.y, WIDTH, HEIGHT))
        with ui.clipped((self.at.x + 2, self.at.y + 32, WIDTH - 4, HEIGHT - 36)):
            self._draw_room(alert)
            for place, seat in enumerate(self.seats):
                self._draw_post(place, seat)
            for place, seat in enumerate(self.seats):
                if (age := self._blast_age(place)) is not None:
                    self._draw_harm(place, seat, age)
        for place, seat in enumerate(self.seats):
            self._draw_name(place, seat)

    def _draw_room(self, alert: bool) -> None:
        self.ui.stamp(room_sprite(self.side, len(self.seats), alert, self.ui.scale), self.origin + Vector2(SIZE) / 2)

    def _draw_harm(self, place: int, seat: Seat, age: float) -> None:
        blast = self.origin + seat.point(24)
        draw_console_blast(self.ui, blast, seat.size / 1.2, self.unit.id + place, age, self.clock + place)

    def _blast_age(self, place: int) -> float | None:
        """Seconds since this member's console blew, if it is wrecked now."""
        if self.unit.fate == "destroyed":
            age = (
                self.time - self.timeline.beats["apply"].end - place * 0.09
                if self.timeline.of(ev.UnitRemoved, self.unit.id)
                else _LONG_AGO
            )
            if age >= 0:
                return age if self.time < self.timeline.duration else _LONG_AGO
        if self.unit.out[place] == ABLE:
            return None
        fresh = place in self.struck and self.timeline.blast <= self.time < self.timeline.duration
        return self.time - self.timeline.blast if fresh else _LONG_AGO

    def _draw_post(self, place: int, seat: Seat) -> None:
        ui, side, age = self.ui, self.side, self._blast_age(place)
        centre, scale, looks = (
            self.origin + seat.point(0),
            ui.scale * seat.size,
            figures.looks_of(self.stats.crew[place].name),
        )
        thrown = 0.0 if age is None else ease_out(age / 0.45)
        if age is None and place in self.back:
            thrown = 1 - ramp(
                self.time,
                self.timeline.beats["apply"].end,
                min(_RISING, self.timeline.duration - self.timeline.beats["apply"].end),
            )
        ui.stamp(figures.console_sprite(side, seat.facing, age is not None, scale), centre)
        chair = self.origin + seat.point(
            -14 * thrown, -17 * thrown * math.copysign(1, -seat.thrown[0] * (seat.facing > -170))
        )
        ui.stamp(figures.chair_sprite(side, seat.facing - round(thrown * 5) * 83, scale), chair)
        if thrown:
            facing = seat.facing + round(thrown * 4) * 24
            ui.stamp(figures.fallen_sprite(side, facing, looks, scale), centre + Vector2(seat.thrown) * thrown)
            return
        pace = HAND_RATE if place == self.acting else 0.5
        reaching = 1 if int(self.clock * pace + place * 0.37) % 2 else -1
        ui.stamp(figures.seated_sprite(side, seat.facing, looks, reaching, scale), centre)
        glow(ui, self.origin + seat.point(25), 37 * seat.size, SIDES[side], 0.55 if place == self.acting else 0.25)

    def _tag(self, place: int, seat: Seat) -> tuple[list[list[Span]], Colour]:
        """What to write, longest wording first, and on what."""
        who, turns = self.stats.crew[place], self.unit.out[place]
        if self.saves and (save := next((each for each in self.saves.saves if each.member == place), None)):
            rolled = self.time >= self.timeline.beats["saves"].start + 0.05 + 0.25 * place / len(self.seats)
            lowest = place == self.saves.lowest and self.time >= self.timeline.blast - 0.3
            figure, ink = str(save.roll.successes) if rolled else "…", SPACE if lowest else MUTED
            why = " by lot" if lowest and self.saves.by_lot else ""
            wordings = [
                (f"{who.name} Save ", figure + why),
                (f"{who.name} ", figure + why),
                (f"{who.name} ", figure),
                ("Save ", figure),
            ]
            return [
                [(name, ink), (count, SPACE if lowest else WHITE)] for name, count in wordings
            ], CASUALTY if lowest else SPACE
        if turns != ABLE:
            state = ["dead"] if turns == DEAD else [f"out {counted(turns, 'turn')}", f"out {turns}"]
            return [[(words, SPACE)] for words in (*(f"{who.name} {each}" for each in state), state[-1])], CASUALTY
        if place in self.back and self.time < self.timeline.duration:
            return [[(f"{who.name} is back", SPACE)], [("back", SPACE)]], TEXT
        acting = place == self.acting
        name = (who.name, SPACE if acting else TEXT)
        role = "NPC" if who.npc else who.post
        post = [(f" {role}", SPACE if acting else MUTED)] if role and role.casefold() != who.name.casefold() else []
        return [[name, *post], [name]], SIDES[self.side] if acting else SPACE

    def _draw_name(self, place: int, seat: Seat) -> None:
        ui, (wordings, ground) = self.ui, self._tag(place, seat)
        spans = next(
            (each for each in wordings if ui.spans_width(each, 13, "strong") + 10 <= seat.room + 6), wordings[-1]
        )
        width = min(round(ui.spans_width(spans, 13, "strong")) + 12, seat.room + 8)
        x, y = self.origin + seat.point(0) + seat.label
        x = clamp(x, self.origin.x + width / 2, self.origin.x + SIZE[0] - width / 2)
        ui.box((round(x - width / 2), y - 9, width, 19), ground, alpha=220 if ground == SPACE else 255)
        if len(spans) == 1:
            ui.text(spans[0][0], (x, y), 13, spans[0][1], "strong", "centre", width - 6)
        else:
            ui.spans(spans, (x, y), 13, "strong", "centre")
        reach, (seat_x, seat_y) = 26 * seat.size, self.origin + seat.point(4)
        ui.zone(
            f"crew {self.unit.id} {place}",
            (seat_x - reach, seat_y - reach, reach * 2, reach * 2),
            tip=partial(explain.member, self.stats, self.unit, place),
        )


class _Party(_Bridge):
    """A landing party behind what cover there is, in place of a bridge. A laser does what a console would."""

    def _draw_room(self, alert: bool) -> None:
        with self.ui.clipped((self.origin.x, self.origin.y, *SIZE)):
            draw_soil(self.ui, self.origin + Vector2(300, 200) * self.side, 900)
        self.ui.box((self.origin.x, self.origin.y, *SIZE), None, CASUALTY if alert else EDGE)

    def _draw_post(self, place: int, seat: Seat) -> None:
        ui, age, way = self.ui, self._blast_age(place), 1 - 2 * self.side
        at, looks = self.origin + seat.point(0), figures.looks_of(self.stats.crew[place].name)
        draw_rock(ui, at + Vector2(29 * way, -15) * seat.size, (11 + place % 3 * 2) * seat.size, place + self.side)
        if age is None:
            facing = 180 * self.side + (5 if int(self.clock * 0.5 + place * 0.37) % 2 else -5) * (place != self.acting)
            glow(ui, at, 44 * seat.size, SIDES[self.side], 0.4 * (place == self.acting))
            ui.stamp(figures.afoot_sprite(self.side, facing, looks, 0, ui.scale * seat.size * 1.15), at)
        else:
            facing = 180 * (1 - self.side) + round(ease_out(age / 0.45) * 3) * (place % 2 * 20 - 10)
            thrown = Vector2(-12 * way * ease_out(age / 0.45), 0)
            ui.stamp(figures.fallen_sprite(self.side, facing, looks, ui.scale * seat.size), at + thrown)

    def _draw_harm(self, place: int, seat: Seat, age: float) -> None:
        at = self.origin + seat.point(0)
        muzzle = Vector2(self.origin.x + SIZE[0] * (1 - self.side), at.y + 24)
        draw_laser(self.ui, muzzle, at, SIDES[1 - self.side], seat.size * 1.3, age, True)
