"""Rehearse: the script on the desk against one that the player guesses, and the spread of what comes of it."""

from functools import partial

from game.odds import exact
from game.odds.rehearsal import Fortunes, Spread, rehearse
from game.report import phrases
from game.rules.actions import ACTIONS, Action
from game.rules.terms import BANDS, MOVES
from game.text import dice, percent
from game.ui import keys
from game.ui.battle.plotting.draft import Draft
from game.ui.battle.plotting.plotting import Plotting
from game.ui.common.histogram import Axes, draw_histogram, shared_axes
from game.ui.kit import controls
from game.ui.kit.background import BackgroundJob
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import EDGE, LEADERSHIP, MUTED, PANEL, RAISED, SIDES, TEXT, mix
from game.ui.kit.widgets import button, heading, primary_button, says, titled_panel

WIDTH, HEIGHT = 1240, 780


class Rehearsal(Overlay):
    def __init__(self, plotting: Plotting, close: controls.Callback) -> None:
        self.plotting, self.close, self.card = plotting, close, 0
        self.work: BackgroundJob[Spread] = self._start()
        self._shown: Spread | None = None

    def _start(self) -> BackgroundJob[Spread]:
        drafts = self.plotting.draft, self.plotting.guess
        return BackgroundJob(rehearse(self.plotting.board, {each.squadron: each.script for each in drafts}))

    def leave(self) -> None:
        self.work.stop()

    def _set(self, own: bool, place: int, action: Action) -> None:
        """Choosing Maneuver again changes its move."""

        def change(draft: Draft) -> Draft:
            card = draft.cards[place]
            if action == card.action == "maneuver":
                return draft.with_move(place, MOVES[(MOVES.index(card.move) + 1) % len(MOVES)])
            return draft.with_action(place, action, self.plotting.luck)

        if own:
            self.plotting.edit(change)
        else:
            self.plotting.guess, self.card = change(self.plotting.guess), (place + 1) % len(self.plotting.guess.cards)
        self.work.stop()
        self.work = self._start()

    def actions(self) -> Actions:
        cards = enumerate(keys.NUMBERS[: len(self.plotting.guess.cards)])
        return {
            CONFIRM: self.close,
            keys.REHEARSE: self.close,
            **{key: partial(self._set, False, self.card, action) for action, key in keys.ORDERS.items()},
            **{key: partial(setattr, self, "card", card) for card, key in cards},
        }

    def draw(self, ui: Frame) -> None:
        ui.modal()
        x, y, plotting = (ui.width - WIDTH) / 2, (ui.height - HEIGHT) / 2, self.plotting
        titled_panel(ui, (x, y, WIDTH, HEIGHT))
        right = ui.text("REHEARSE", (x + 28, y + 38), 26, TEXT, "heading")
        others = ", with no other squadron taking part" * (len(plotting.board.squadrons) > 2)
        ui.text(
            f"Your script against one that you guess{others}. Their real orders are never used.",
            (right + 18, y + 41),
            16,
            MUTED,
        )
        self._draw_script(ui, (x + 28, y + 76, WIDTH - 56, 104), plotting.draft, "Your script", "")
        self._draw_script(
            ui,
            (x + 28, y + 196, WIDTH - 56, 104),
            plotting.guess,
            "Your guess",
            ", ".join(key.cap for key in keys.ORDERS.values()),
        )
        primary_button(ui, "done", (x + WIDTH - 248, y + HEIGHT - 76, 220, 52), "Done", self.close)
        spread = self._shown = self.work.latest or self._shown
        if spread is None:
            return
        axes, half = shared_axes([spread.own.harm, spread.enemy.harm]), (WIDTH - 68) / 2
        for place, (fortunes, victim) in enumerate(((spread.enemy, plotting.guess), (spread.own, plotting.draft))):
            self._draw_fortunes(ui, (x + 28 + place * (half + 12), y + 318, half, 368), fortunes, victim, axes)
        spans = [("It ends at  ", MUTED)]
        for band in (band for band in BANDS if band in spread.bands):
            spans += [(percent(spread.bands[band]), TEXT), (f" {band.title()}    ", MUTED)]
        ui.spans(spans, (x + 28, y + HEIGHT - 62), 17, "strong")
        ui.text(f"From {spread.trials:,} rehearsals by the game's own rules.", (x + 28, y + HEIGHT - 36), 14, MUTED)

    def _draw_script(self, ui: Frame, box: Bounds, draft: Draft, title: str, hotkeys: str) -> None:
        (x, y, width, height), own = box, draft.squadron == self.plotting.squadron
        colour, pitch = SIDES[draft.board.squadrons[draft.squadron].side], (width - 140) / len(draft.cards)
        heading(ui, title, (x, y + 24), colour)
        ui.text(draft.stats.name, (x, y + 50), 17, TEXT, "strong", room=130)
        ui.text(hotkeys, (x, y + 74), 14, MUTED)
        for place, (order, prospect) in enumerate(zip(draft.orders, draft.prospects, strict=True)):
            left, wide, selected = x + 148 + place * pitch, pitch - 8, not own and place == self.card
            ui.panel((left, y, wide, height), mix(PANEL, colour, 0.07), colour if selected else EDGE, 8)
            ui.text(phrases.order_title(order), (left + 12, y + 20), 17, TEXT, "heading", room=wide - 24)
            led = f" · {order.leadership} leadership" * bool(order.leadership and wide > 190)
            ui.spans([(dice(max(0, sum(prospect.pool))), MUTED), (led, LEADERSHIP)], (left + 12, y + 42), 14)
            for slot, action in enumerate(ACTIONS):
                cell = left + 12 + slot * (wide - 20) / 4, y + 60, (wide - 20) / 4 - 4, 32
                tip = says(action.title(), "Choose it again to change the move." * (action == "maneuver"))
                key, press = f"{'own' if own else 'guess'} {place + 1} {action}", partial(self._set, own, place, action)
                ink = button(ui, key, cell, "", press, chosen=action == order.action, colour=colour, tip=tip)
                icon(ui, action, (cell[0] + cell[2] / 2, y + 76), ink, 9)

    def _draw_fortunes(self, ui: Frame, box: Bounds, fortunes: Fortunes, victim: Draft, axes: Axes) -> None:
        (x, y, width, height), squadron = box, victim.board.squadrons[victim.squadron]
        colour, own = SIDES[1 - squadron.side], squadron.side == self.plotting.side
        ui.box(box, None, RAISED)
        what = "Hull" if victim.board.rules.volleys else "Disposition"
        heading(ui, f"{what} that {'you' if own else 'they'} lose", (x + 16, y + 22), colour)
        right = ui.text(
            f"{exact.mean(fortunes.harm):,.{int(not victim.board.rules.volleys)}f}",
            (x + 16, y + 54),
            30,
            TEXT,
            "heading",
        )
        ui.text("on average", (right + 9, y + 58), 16, MUTED)
        draw_histogram(ui, (x + 52, y + 88, width - 72, height - 190), fortunes.harm, colour, axes)
        figures = [
            (f"{fortunes.disposition:.1f} of {victim.stats.full_disposition}", "Disposition left"),
            (percent(fortunes.knockout), "a knockout"),
            (percent(fortunes.lost), "out of the fight")
            if len(squadron.units) == 1
            else (f"{fortunes.lost:.1f}", f"of {len(squadron.units)} lost"),
        ]
        for place, (figure, words) in enumerate(figures):
            middle = x + width * (place + 0.5) / len(figures)
            ui.text(figure, (middle, y + height - 50), 24, TEXT, "heading", "centre")
            ui.text(words, (middle, y + height - 24), 15, MUTED, align="centre")
