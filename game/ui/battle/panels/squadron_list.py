"""Every squadron of both sides: how many remain, what they are doing, and how much hull they have."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from game.report import phrases
from game.report.summary import health
from game.rules import events as ev
from game.rules.stats import SquadronStats
from game.ui.battle.session import Session
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.easing import clamp, ramp, stepped
from game.ui.kit.icons import icon
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import CASUALTY, EDGE, FAINT, MUTED, PANEL, TEXT, Colour, mix
from game.ui.kit.widgets import heading, scrollbar, section_bar, titled_panel
from game.ui.stage.timeline import Timeline

HEADER, FULL_ROW, SHORT_ROW = 38, 58, 27
ROW_MARGIN, ROW_PADDING = 6, 10
SCROLLBAR, ICON_COLUMN, ICON, SMALL_ICON = 3, 16, 7.5, 6.5
LINE, BAR, BAR_SECTIONS, THIN_BAR = 19, 5, 15, 2
DRAIN_STEPS = 6


class _Doing(NamedTuple):
    words: str
    symbol: str = ""
    colour: Colour = MUTED


class _Entry(NamedTuple):
    """What one row shows."""

    stats: SquadronStats
    colour: Colour
    left: int
    health: float
    doing: _Doing
    away: bool
    """It is yet to arrive, or has withdrawn."""


@lru_cache(maxsize=2)
def _healths(timeline: Timeline) -> list[tuple[float, float]]:
    trios = zip(timeline.before.squadrons, timeline.after.squadrons, timeline.before.stats, strict=True)
    return [(health(before, stats), health(after, stats)) for before, after, stats in trios]


class SquadronList:
    """Rows are tall while they all fit, and otherwise short; then each side scrolls in its own half."""

    def __init__(self, session: Session, choose: Callable[[int], object]) -> None:
        self.session, self.choose = session, choose
        self.sides = session.listing
        self._first, self._shown_for = [0, 0], -1

    def height(self, row: float = FULL_ROW) -> float:
        return 2 * HEADER + row * sum(map(len, self.sides)) + Space.MARGIN

    def height_within(self, room: float) -> float:
        return self.height() if self.height() <= room else min(room, self.height(SHORT_ROW))

    def _scroll(self, side: int, rows: float) -> None:
        self._first[side] -= round(rows)

    def _landed(self) -> float:
        """How much of the turn's damage the bars show."""
        timeline = self.session.playback.timeline
        start, end = timeline.beats["apply"]
        if not timeline.duration:
            return 1
        return stepped(ramp(self.session.playback.time, start + 0.3, end - start - 0.3), DRAIN_STEPS)

    def draw(self, ui: Frame, box: Box, selected: int | None) -> None:
        session, plotting = self.session, self.session.plotting
        orders = (
            (list(plotting.drafts), plotting.ready, set(plotting.marked), set(session.delegated)) if plotting else None
        )
        state = (
            session.playback.timeline,
            session.playback.timeline.beat_at(session.playback.time),
            self._landed(),
            selected,
            list(self._first),
            orders,
        )
        ui.keep("squadrons", box, state, partial(self._draw, ui, box, selected))

    def _draw(self, ui: Frame, box: Box, selected: int | None) -> None:
        titled_panel(ui, box)
        row = FULL_ROW if self.height() <= box.height else SHORT_ROW
        fits = box.trimmed(top=2 * HEADER, bottom=Space.GUTTER).holds(row)
        first_count, second_count = map(len, self.sides)
        first_share = min(first_count, max(fits // 2, fits - second_count))
        shares = first_share, min(second_count, fits - first_share)
        for side, half in enumerate(box.rows(*(HEADER + shown * row for shown in shares), gap=Space.TIGHT)):
            self._settle_scroll(side, shares[side], selected)
            self._draw_side(ui, half, side, row, selected)
        self._shown_for = -1 if selected is None else selected

    def _settle_scroll(self, side: int, shown: int, selected: int | None) -> None:
        """A squadron that has just been selected is brought into view."""
        first, squadrons = self._first[side], self.sides[side]
        if selected != self._shown_for and selected in squadrons:
            place = squadrons.index(selected)
            first = int(clamp(first, place - shown + 1, place))
        self._first[side] = int(clamp(first, 0, len(squadrons) - shown))

    def _draw_side(self, ui: Frame, box: Box, side: int, row: float, selected: int | None) -> None:
        header, body = box.rows(HEADER, FILL, gap=0)
        self._draw_header(ui, header.inset(Space.MARGIN, 0), side)
        ui.zone(f"squadrons {side}", box, scroll=partial(self._scroll, side))
        rows, bar = body.trimmed(left=ROW_MARGIN, right=Space.TIGHT).columns(FILL, SCROLLBAR, gap=SCROLLBAR)
        first, shown = self._first[side], body.holds(row)
        cells = rows.stack(row - Space.HAIR, Space.HAIR)
        for cell, squadron in zip(cells, self.sides[side][first : first + shown], strict=False):
            self._draw_row(ui, cell, squadron, squadron == selected, tall=row == FULL_ROW)
        scrollbar(ui, bar, first, shown, len(self.sides[side]))

    def _draw_header(self, ui: Frame, box: Box, side: int) -> None:
        playback, scenario = self.session.playback, self.session.host.scenario
        left = sum(len(playback.timeline.ships_left(squadron, playback.time)) for squadron in self.sides[side])
        total = sum(len(playback.timeline.before.stats[squadron].units) for squadron in self.sides[side])
        count = phrases.units(total, scenario.on_surface)
        if left < total:
            count = f"{left:,} of {count}"
        if side:
            ui.fill(box.placed(height=1, down="top"), EDGE)
        name, figure = box.trimmed(top=Space.HAIR).columns(FILL, ui.text_width(count, Type.SMALL), gap=Space.GAP)
        heading(ui, scenario.sides[side].name, name.anchor("left"), ui.sides[side], room=name.width)
        ui.text(count, figure.anchor("right"), Type.SMALL, MUTED, align="right")

    def _doing(self, squadron: int, colour: Colour) -> _Doing:
        session, timeline, plotting = self.session, self.session.playback.timeline, self.session.plotting
        state, arena = timeline.after.squadrons[squadron], timeline.after.arena
        if not timeline.ships_left(squadron, session.playback.time):
            if timeline.before.squadrons[squadron].awaited:
                known = state.side in session.host.people or state in timeline.after.announced or state.units
                turn = arena.arrives_on.get(squadron) if known else None
                return _Doing(f"due turn {turn}" if turn else "to arrive", "right")
            if state.withdrawn:
                return _Doing("withdrawn", "left")
            fates = {unit.fate for unit in timeline.after.squadrons[squadron].lost}
            if fates == {"broken"}:
                return _Doing("fled", "cross", CASUALTY)
            return _Doing("destroyed" if fates == {"destroyed"} else "lost", "cross", CASUALTY)
        if plotting and squadron in plotting.drafts:
            if squadron in plotting.marked:
                return _Doing("marked", "diamond", TEXT)
            if squadron in plotting.ready:
                return _Doing("ready", "tick", colour)
            return _Doing("needs orders", "hollow diamond", TEXT)
        if plotting and squadron in arena.routes:
            return _Doing("on its route")
        if plotting and squadron in session.delegated:
            return _Doing("computer")
        if plotting:
            left = timeline.after.squadrons[squadron].orders_left
            return _Doing(f"{left} to play" if left else "plotting")
        for revealed in timeline.of(ev.OrderRevealed, squadron):
            return _Doing(revealed.order.action.title(), revealed.order.action, colour)
        return _Doing("")

    def _draw_row(self, ui: Frame, box: Box, squadron: int, selected: bool, tall: bool) -> None:
        timeline = self.session.playback.timeline
        colour = ui.sides[timeline.before.squadrons[squadron].side]
        left = len(timeline.ships_left(squadron, self.session.playback.time))
        before, after = _healths(timeline)[squadron]
        shown_health = before + (after - before) * self._landed()
        tip = partial(squadron_tip, timeline, self.session.playback.time, squadron)
        lit = ui.zone(f"squadron {squadron}", box, partial(self.choose, squadron), tip)
        if selected:
            ui.box(box, mix(PANEL, colour, 0.14), colour)
        elif lit:
            ui.box(box, mix(PANEL, colour, 0.06))
        away = not left and bool(timeline.after.squadrons[squadron].survivors)
        doing = self._doing(squadron, colour)
        entry = _Entry(timeline.before.stats[squadron], FAINT if away else colour, left, shown_health, doing, away)
        draw_entry = _draw_tall_entry if tall else _draw_short_entry
        draw_entry(ui, box.trimmed(left=ROW_PADDING, right=Space.GAP), entry)


def squadron_tip(timeline: Timeline, time: float, squadron: int) -> Tip:
    """All that is public about it."""
    stats, state = timeline.before.stats[squadron], timeline.squadron(squadron, time)
    left = len(timeline.ships_left(squadron, time))
    rows = [("Units", f"{left} of {len(stats.units)} {stats.design.name}")]
    if state.target is not None and left:
        rows += [("Target", timeline.before.stats[state.target].name), ("Focus", str(state.focus))]
    if state.revealed and left:
        past = ", ".join(order.action.title() for order in state.revealed[-4:])
        rows += [("Orders left", str(state.orders_left)), ("Past", past)]
    return Tip(stats.name, rows, phrases.fit(stats.design))


def _draw_short_entry(ui: Frame, box: Box, entry: _Entry) -> None:
    body, mark = box.columns(FILL, ICON_COLUMN, gap=Space.GAP)
    line, bar = body.rows(LINE, THIN_BAR, gap=1)
    figure = f"computer   {entry.left}" if entry.doing.words == "computer" else str(entry.left)
    figure = entry.doing.words if entry.away else figure
    name, count = line.columns(FILL, ui.text_width(figure, Type.SMALL), gap=Space.GAP)
    ui.label(entry.stats.name, name, Type.SMALL, TEXT if entry.left else FAINT, "strong")
    ui.text(figure, count.anchor("right"), Type.SMALL, MUTED, align="right")
    ui.fill(bar, EDGE)
    if entry.health:
        ui.fill(bar.placed(bar.width * entry.health, across="left"), entry.colour)
    if entry.doing.symbol:
        icon(ui, entry.doing.symbol, mark.centre, entry.doing.colour, SMALL_ICON)


def _draw_tall_entry(ui: Frame, box: Box, entry: _Entry) -> None:
    stats, doing = entry.stats, entry.doing
    name, line, foot = box.trimmed(top=3).rows(LINE, LINE, FILL, gap=0)
    ui.label(stats.name, name, Type.CONTROL, TEXT if entry.left else FAINT, "strong")
    count = f"{len(stats.units)} {stats.design.size or f'party of {len(stats.crew)}'}"
    if entry.left < len(stats.units) and not entry.away:
        count = f"{entry.left} of {count}"
    words, mark = line.columns(FILL, ICON_COLUMN if doing.symbol else 0, gap=ROW_MARGIN)
    after = ui.label(count, words, Type.SMALL, MUTED)
    ink = MUTED if doing.colour == entry.colour else doing.colour
    ui.label(doing.words, words.between(after + Space.TIGHT, words.right), Type.SMALL, ink, align="right")
    if doing.symbol:
        icon(ui, doing.symbol, mark.centre, doing.colour, ICON)
    section_bar(ui, foot.placed(height=BAR).moved(down=-1), BAR_SECTIONS, entry.health, entry.colour)
