"""Rehearse: the script on the desk against one that the player guesses, and the spread of what comes of it."""

from functools import partial

from game.drafts.draft import Draft
from game.drafts.wording import order_title
from game.odds import exact
from game.odds.rehearsal import Fortunes, Spread, rehearse
from game.report.rehearsal_notes import rehearsal_notes
from game.rules.actions import ACTION_RULES, ACTIONS, Action
from game.rules.terms import other_side
from game.text import dice, percent
from game.ui import keys
from game.ui.battle.desk.forecast import bars_within, draw_average
from game.ui.battle.plotting.plotting import Plotting
from game.ui.common.histogram import Axes, draw_histogram, shared_axes
from game.ui.kit import controls
from game.ui.kit.background import BackgroundJob
from game.ui.kit.controls import Frame
from game.ui.kit.icons import icon
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import EDGE, LEADERSHIP, MUTED, PANEL, RAISED, TEXT, Colour, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import button, heading, primary_button, says, titled_panel
from game.ui.stage.plans.dice_words import draw_line

WIDTH, HEIGHT = 1240, 780
SCRIPT_ROW, NAME_COLUMN, DONE_BUTTON, ICON = Fill(1, 92, 104), 132, 220, 9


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
            if action == card.action and ACTION_RULES[action].moves:
                moves = draft.moves
                return draft.with_move(place, moves[(moves.index(card.move) + 1) % len(moves)])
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
        inside = titled_panel(ui, ui.whole.inset(Space.GAP).placed(WIDTH, HEIGHT)).inset(Space.GAP, Space.TIGHT)
        title, own, guess, results, footer = inside.rows(
            Height.BUTTON, SCRIPT_ROW, SCRIPT_ROW, Fill(4), Height.LARGE_BUTTON
        )
        self._draw_title(ui, title)
        self._draw_script(ui, own, self.plotting.draft, own=True)
        self._draw_script(ui, guess, self.plotting.guess, own=False)
        notes, done = footer.columns(FILL, DONE_BUTTON)
        primary_button(ui, "done", done, "Done", self.close)
        spread = self._shown = self.work.latest or self._shown
        if spread is None:
            return
        axes, (theirs, ours) = shared_axes([spread.own.harm, spread.enemy.harm]), results.equal_columns(2)
        self._draw_fortunes(ui, theirs, spread.enemy, self.plotting.guess, axes)
        self._draw_fortunes(ui, ours, spread.own, self.plotting.draft, axes)
        self._draw_notes(ui, notes, spread)

    def _draw_title(self, ui: Frame, row: Box) -> None:
        right = ui.label("REHEARSE", row, Type.TITLE, TEXT, "heading")
        others = ", with other squadrons standing by" if len(self.plotting.board.squadrons) > 2 else ""
        words = f"Your script against one that you guess{others}. Their real orders are never used."
        ui.label(words, row.between(right + Space.MARGIN, row.right).moved(down=3), Type.CONTROL, MUTED)

    def _draw_notes(self, ui: Frame, box: Box, spread: Spread) -> None:
        spans = [("It ends at  ", MUTED)]
        for band in self.plotting.board.rules.bands:
            if band in spread.bands:
                spans += [(percent(spread.bands[band]), TEXT), (f" {band.title()}    ", MUTED)]
        upper, lower = box.equal_rows(2, gap=0)
        draw_line(ui, spans, upper.anchor("left"), upper.width, Type.LARGE)
        notes = [f"{figure} {words}" for figure, words in rehearsal_notes(self.plotting.board, spread)]
        source = f"From {spread.trials:,} rehearsals by the game's own rules."
        if notes:
            source = f"From {spread.trials:,} rehearsals: {' · '.join(notes)}"
            ui.zone("rehearsal notes", lower, tip=says("Rehearsals", source))
        ui.label(source, lower, Type.SMALL, TEXT if notes else MUTED)

    def _draw_script(self, ui: Frame, box: Box, draft: Draft, own: bool) -> None:
        words, cards = box.columns(NAME_COLUMN, FILL, gap=Space.GAP)
        title, name, hotkeys = words.placed(height=3 * Height.ROW).equal_rows(3, gap=0)
        colour = ui.sides[draft.board.squadrons[draft.squadron].side]
        heading(ui, "Your script" if own else "Your guess", title.anchor("left"), colour)
        size = size_that_fits(ui, [draft.stats.name], name.width, Type.LARGE, "strong")
        ui.label(draft.stats.name, name, size, TEXT, "strong")
        if not own:
            ui.label(", ".join(key.cap for key in keys.ORDERS.values()), hotkeys, Type.SMALL, MUTED)
        cells = cards.equal_columns(len(draft.cards), Space.GAP)
        for place, (cell, order, prospect) in enumerate(zip(cells, draft.orders, draft.prospects, strict=True)):
            ui.panel(cell, mix(PANEL, colour, 0.07), colour if not own and place == self.card else EDGE, Space.GAP)
            name, pool, buttons = cell.inset(Space.GUTTER, Space.GAP).rows(Height.ROW, FILL, Height.SMALL_BUTTON, gap=0)
            what = order_title(draft, place)
            ui.label(what, name, size_that_fits(ui, [what], name.width, Type.LARGE, "heading"), TEXT, "heading")
            spans = [(dice(max(0, sum(prospect.pool))), MUTED), (f" · {order.leadership} leadership", LEADERSHIP)]
            if not order.leadership or ui.spans_width(spans, Type.SMALL) > pool.width:
                spans.pop()
            ui.spans(spans, pool.trimmed(bottom=Space.GAP).anchor("left"), Type.SMALL)
            self._draw_choices(ui, buttons, own, place, order.action, colour)

    def _draw_choices(self, ui: Frame, row: Box, own: bool, place: int, chosen: Action, colour: Colour) -> None:
        for action, cell in zip(ACTIONS, row.equal_columns(len(ACTIONS), Space.TIGHT), strict=True):
            tip = says(action.title(), "Choose it again to change the move." if ACTION_RULES[action].moves else "")
            key, press = f"{'own' if own else 'guess'} {place + 1} {action}", partial(self._set, own, place, action)
            ink = button(ui, key, cell, "", press, chosen=action == chosen, colour=colour, tip=tip)
            icon(ui, action, cell.centre, ink, ICON)

    def _draw_fortunes(self, ui: Frame, box: Box, fortunes: Fortunes, victim: Draft, axes: Axes) -> None:
        squadron, hulls = victim.board.squadrons[victim.squadron], victim.board.rules.volleys
        colour, who = ui.sides[other_side(squadron.side)], "you" if squadron.side == self.plotting.side else "they"
        ui.box(box, None, RAISED)
        title, average, chart, footer = box.inset(Space.MARGIN, Space.GUTTER).rows(
            Height.LINE, Height.SMALL_BUTTON, FILL, Height.SMALL_BUTTON + Height.LINE, gap=Space.TIGHT
        )
        heading(ui, f"{'Hull' if hulls else 'Disposition'} that {who} lose", title.anchor("left"), colour)
        harm = exact.mean(fortunes.harm)
        draw_average(ui, average, f"{harm:,.0f}" if hulls else f"{harm:,.1f}")
        draw_histogram(ui, bars_within(chart), fortunes.harm, colour, axes)
        figures = [
            (f"{fortunes.disposition:.1f} of {victim.stats.full_disposition}", "Disposition left"),
            (percent(fortunes.knockout), "a knockout"),
        ]
        if len(squadron.units) == 1:
            figures.append((percent(fortunes.lost), "out of the fight"))
        else:
            figures.append((f"{fortunes.lost:.1f}", f"of {len(squadron.units)} lost"))
        for (figure, words), cell in zip(figures, footer.equal_columns(len(figures)), strict=True):
            upper, lower = cell.rows(FILL, Height.LINE, gap=0)
            ui.label(figure, upper, Type.SUBTITLE, TEXT, "heading", "centre")
            ui.label(words, lower, Type.BODY, MUTED, align="centre")
