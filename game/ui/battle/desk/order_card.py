"""One order being plotted: who takes it, its leadership and banked dice, and its action's own controls."""

from collections.abc import Callable
from functools import partial

from game.report import phrases
from game.report.reference import action_effect
from game.rules.crew import ABLE, DEAD
from game.rules.orders import WHOLE_BANK
from game.rules.outlook import Prospect
from game.rules.terms import MOVES, Move
from game.text import counted, dice, signed
from game.ui import keys
from game.ui.battle.desk.speech_box import draw_speech_preview
from game.ui.battle.plotting.draft import Draft
from game.ui.battle.plotting.order_odds import Figures, card_figures
from game.ui.battle.plotting.plotting import Plotting
from game.ui.common import explain
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.icons import icon
from game.ui.kit.theme import CASUALTY, EDGE, FAINT, LEADERSHIP, MUTED, PANEL, SIDES, TEXT, mix
from game.ui.kit.widgets import button, keycap, says, stepper

NARROWEST_CHIP = 44


class OrderCard:
    def __init__(self, ui: Frame, box: Bounds, plotting: Plotting, place: int, prospect: Prospect) -> None:
        self.ui, self.box, self.plotting, self.place, self.prospect = ui, box, plotting, place, prospect
        self.draft, self.colour = plotting.draft, SIDES[plotting.side]
        self.order, self.member = self.draft.orders[place], self.draft.members[place]
        self.x, self.width, self.key = box[0] + 12, box[2] - 24, f"order {place + 1}"

    def _edit(self, change: Callable[[Draft], Draft]) -> Callback:
        return partial(self.plotting.edit, change, self.place)

    def draw(self) -> None:
        ui, (_, y, _, height), selected = self.ui, self.box, self.place == self.plotting.card
        ui.zone(self.key, self.box, click=lambda _: self.plotting.select_card(self.place))
        ui.panel(self.box, mix(PANEL, self.colour, 0.08 if selected else 0.02), self.colour if selected else EDGE)
        icon(ui, self.order.action, (self.x + 13, y + 25), self.colour, 11)
        ui.text(self.order.action.title(), (self.x + 34, y + 25), 21, TEXT, "heading")
        keycap(ui, keys.NUMBERS[self.place], (self.x + self.width, y + 25), self.colour if selected else MUTED)
        self._crew(y + 47)
        self._leadership(y + 110)
        self._bank(y + 140)
        figures = card_figures(self.draft, self.place, self.prospect)
        floor = y + height - 44 - 19 * len(figures)
        if self.order.action == "speech":
            draw_speech_preview(ui, (self.x, y + 158, self.width, floor - y - 157), self.plotting, self.place)
        elif self.order.action == "maneuver":
            self._moves(y + 162)
        else:
            below = self._range(y + 172)
            ui.paragraph(self._effect(), (self.x, below), self.width, 14, MUTED, most=int((floor + 12 - below) / 18.8))
        self._odds(floor, figures)
        self._pool(y + height - 38)

    def _odds(self, y: float, lines: list[Figures]) -> None:
        for row, figures in enumerate(lines):
            spans = [span for figure, what in figures for span in ((figure, self.colour), (f" {what}  ", MUTED))]
            size = 14 if self.ui.spans_width(spans, 14, "strong") <= self.width + 6 else 13
            if self.ui.spans_width(spans, size, "strong") > self.width + 10:
                spans = [(words.replace("knockout", "KO"), ink) for words, ink in spans]
            self.ui.spans(spans, (self.x, y + 11 + row * 19), size, "strong")
        note = f"Exact, if nothing counters it. {action_effect(self.draft.board.rules, self.order.action)}"
        self.ui.zone(
            f"{self.key} odds", (self.x, y + 2, self.width, 19 * len(lines)), tip=says("This order's odds", note)
        )

    def _dice_of(self, member: int) -> str:
        turns, action = self.draft.unit.out[member], self.order.action
        if turns != ABLE:
            return "dead" if turns == DEAD else f"out {turns}"
        return dice(self.prospect.pool.skill if action == "speech" else self.draft.stats.crew[member].skill(action))

    def _crew(self, y: float) -> None:
        ui, draft, crew = self.ui, self.draft, self.draft.stats.crew
        pitch = (self.width + 4) / len(crew)
        if pitch - 4 < NARROWEST_CHIP:
            stepper(
                ui,
                f"{self.key} who",
                (self.x, y, self.width, 44),
                lambda step: self._edit(lambda d: d.with_next_member(self.place, step))(),
                arrows=True,
            )
            self._chip((self.x + 30, y, self.width - 60, 44), self.member, self._dice_of(self.member))
            return
        needs = [max(NARROWEST_CHIP, min(76, ui.text_width(each.name, 13, "strong") + 6)) + 4 for each in crew]
        spare = pitch - sum(needs) / len(crew)
        pitches = [need + spare for need in needs] if spare >= 0 and max(needs) + 6 > pitch else [pitch] * len(crew)
        for member in range(len(crew)):
            elsewhere = draft.unit.out[member] == ABLE and draft.why_not(self.place, member)
            note = (
                f"order {[card.member for card in draft.cards].index(member) + 1}"
                if elsewhere
                else self._dice_of(member)
            )
            self._chip((self.x + sum(pitches[:member]), y, pitches[member] - 4, 44), member, note)

    def _chip(self, box: Bounds, member: int, note: str) -> None:
        (x, y, width, _), draft, chosen = box, self.draft, member == self.member
        press, tip = (
            self._edit(lambda d: d.with_member(self.place, member)),
            partial(explain.member, draft.stats, draft.unit, member),
        )
        muted = bool(draft.why_not(self.place, member))
        ink = button(
            self.ui,
            f"{self.key} member {member}",
            box,
            "",
            press,
            chosen=chosen,
            colour=self.colour,
            muted=muted,
            tip=tip,
        )
        name = draft.stats.crew[member].name
        size = 14 if width > 54 and self.ui.text_width(name, 14, "strong") < width - 4 else 13
        self.ui.text(name, (x + width / 2, y + 13), size, ink, "strong", "centre", width - 2)
        out = draft.unit.out[member] != ABLE and not chosen
        self.ui.text(
            note,
            (x + width / 2, y + 31),
            13,
            ink if chosen else CASUALTY if out else mix(ink, MUTED, 0.6),
            align="centre",
            room=width - 1,
        )

    def _stepper(
        self, name: str, y: float, change: Callable[[Draft, int, int], Draft], can: tuple[bool, bool], note: str
    ) -> float:
        """Returns the middle of the space for its value."""
        wide = min(140, self.width - 76)
        left = self.x + self.width - wide
        self.ui.text(name, (self.x, y), 15, MUTED)
        self.ui.zone(f"{self.key} {name}", (self.x, y - 13, left - self.x, 26), tip=says(name, note))
        stepper(
            self.ui,
            f"{self.key} {name.lower()}",
            (left, y - 13, wide, 26),
            lambda step: self._edit(lambda d: change(d, self.place, step))(),
            can,
        )
        return left + wide / 2

    def _leadership(self, y: float) -> None:
        given, most = self.order.leadership, self.draft.leadership
        note = "Extra dice, shared out among a script's orders. Unused ones lapse. Keys: ↑ and ↓."
        middle = self._stepper("Leadership", y, Draft.with_leadership, (given > 0, given < most), note)
        if 0 < most <= 4:
            for slot in range(most):
                at = middle + (slot - (most - 1) / 2) * 16, y
                icon(
                    self.ui,
                    "diamond" if slot < given else "hollow diamond",
                    at,
                    LEADERSHIP if slot < given else FAINT,
                    6,
                )
        else:
            self.ui.text(f"{given} of {most}", (middle, y), 15, LEADERSHIP if most else FAINT, "strong", "centre")

    def _bank(self, y: float) -> None:
        asked, most = self.order.bank, self.draft.most_banked(self.place)
        note = (
            "Spend up to this many of whatever the bank holds when the order is rolled. "
            f"Speeches fill it. Keys: {keys.MORE_BANK.cap} and {keys.MORE_BANK.with_shift.cap}."
        )
        middle = self._stepper("Banked", y, Draft.with_bank, (asked > 0 and most > 0, asked < most), note)
        words = "empty" if not most else "all" if asked == WHOLE_BANK else f"up to {asked}" if asked else "none"
        self.ui.text(words, (middle, y), 15, TEXT if asked and most else MUTED, "strong", "centre")

    def _moves(self, y: float) -> None:
        pitch, band, after = (self.width + 5) / len(MOVES), self.prospect.band, self.prospect.band_after

        def choose(move: Move) -> Callback:
            return self._edit(lambda draft: draft.with_move(self.place, move))

        for slot, move in enumerate(MOVES):
            cell, tip = (
                (self.x + slot * pitch, y, pitch - 5, 30),
                says(f"{move.title()}: {keys.MOVES[move].cap}"),
            )
            button(
                self.ui,
                f"{self.key} {move}",
                cell,
                move,
                choose(move),
                chosen=move == self.order.move,
                colour=self.colour,
                tip=tip,
            )
        stays = "Holds " if self.order.move == "hold" else "Already at "
        spans = [(f"{band.title()} → " if after != band else stays, MUTED), (after.title(), TEXT)]
        self.ui.spans(spans, (self.x, y + 46), 15, "strong")

    def _range(self, y: float) -> float:
        if self.order.action != "attack" or not any(self.draft.stats.range_dice.values()):
            return y
        spans = [("Range dice: ", MUTED), (f"{signed(self.prospect.pool.range)} at {self.prospect.band.title()}", TEXT)]
        self.ui.spans(spans, (self.x, y), 15)
        return y + 22

    def _effect(self) -> str:
        draft, rules = self.draft, self.draft.board.rules
        if self.order.action == "attack" and rules.volleys:
            return f"A success fires {phrases.volley(draft.stats.volley(draft.board.stats[draft.target]))}."
        return action_effect(rules, self.order.action)

    def _pool(self, y: float) -> None:
        ui, pool, rules = self.ui, self.prospect.pool, self.draft.board.rules
        earlier = [card.action for card in self.draft.cards[: self.place]]
        hopes = earlier[-1:] == ["maneuver"] or (self.order.bank > pool.bank and "speech" in earlier)
        total = ("chance die" if sum(pool) <= 0 else dice(min(sum(pool), rules.largest_pool))) + " +" * hopes
        room, working = self.width - ui.text_width(total, 18, "heading") - 8, phrases.working(pool)
        if not any(pool[1:]):
            working = counted(pool.skill, "detail") if self.order.action == "speech" else "skill alone"
        elif ui.text_width(working, 14) > room:
            working = " ".join(word for word in working.split() if not word.isalpha())
        ui.fill((self.x, y, self.width, 1), EDGE)
        ui.text(working, (self.x, y + 19), 14, MUTED, room=room)
        ui.text(total, (self.x + self.width, y + 19), 18, TEXT, "heading", "right")
        who = self.draft.stats.crew[self.member].name
        ui.zone(
            f"{self.key} pool",
            (self.x, y + 4, self.width, 30),
            tip=partial(explain.pool, rules, who, self.order.action, pool, hopes=hopes),
        )
