"""Every squadron of both sides: how many remain, what they are doing, and how much hull they have."""

from collections.abc import Callable
from functools import lru_cache, partial

from game.report import phrases
from game.report.summary import health
from game.rules import events as ev
from game.ui.battle.session import Session
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.easing import clamp, ramp, stepped
from game.ui.kit.icons import icon
from game.ui.kit.theme import CASUALTY, EDGE, FAINT, MUTED, PANEL, SIDES, TEXT, Colour, mix
from game.ui.kit.widgets import heading, scrollbar, section_bar, titled_panel
from game.ui.stage.timeline import Timeline

HEADER, FULL_ROW, SHORT_ROW = 38, 58, 27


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
        return 2 * HEADER + row * sum(map(len, self.sides)) + 16

    def _scroll(self, side: int, rows: float) -> None:
        self._first[side] -= round(rows)

    def _landed(self) -> float:
        """How much of the turn's damage the bars show."""
        timeline = self.session.playback.timeline
        start, end = timeline.beats["apply"]
        return stepped(ramp(self.session.playback.time, start + 0.3, end - start - 0.3), 6) if timeline.duration else 1

    def draw(self, ui: Frame, box: Bounds, selected: int | None) -> None:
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

    def _draw(self, ui: Frame, box: Bounds, selected: int | None) -> None:
        x, y, width, height = box
        titled_panel(ui, box)
        row = FULL_ROW if self.height() <= height else SHORT_ROW
        fits, counts = int((height - 2 * HEADER - 12) // row), [len(side) for side in self.sides]
        first_share = min(counts[0], max(fits // 2, fits - counts[1]))
        for side, shown in enumerate((first_share, min(counts[1], fits - first_share))):
            if selected != self._shown_for and selected in self.sides[side]:
                place = self.sides[side].index(selected)
                self._first[side] = int(clamp(self._first[side], place - shown + 1, place))
            self._first[side] = first = int(clamp(self._first[side], 0, counts[side] - shown))
            self._draw_header(ui, (x, y, width, HEADER), side)
            ui.zone(f"squadrons {side}", (x, y, width, HEADER + shown * row), scroll=partial(self._scroll, side))
            for slot, squadron in enumerate(self.sides[side][first : first + shown]):
                self._draw_row(
                    ui, (x + 6, y + HEADER + slot * row, width - 16, row - 2), squadron, squadron == selected
                )
            scrollbar(ui, (x + width - 7, y + HEADER, 3, shown * row), first, shown, counts[side])
            y += HEADER + shown * row + 4
        self._shown_for = -1 if selected is None else selected

    def _draw_header(self, ui: Frame, box: Bounds, side: int) -> None:
        (x, y, width, _), session = box, self.session
        left = sum(
            len(session.playback.timeline.ships_left(squadron, session.playback.time)) for squadron in self.sides[side]
        )
        total = sum(len(session.playback.timeline.before.stats[squadron].units) for squadron in self.sides[side])
        if side:
            ui.fill((x + 16, y, width - 32, 1), EDGE)
        heading(ui, session.host.scenario.sides[side].name, (x + 16, y + 20), SIDES[side], room=width - 150)
        ui.text(
            f"{left:,} of " * (left < total) + phrases.units(total, session.host.scenario.on_surface),
            (x + width - 16, y + 20),
            14,
            MUTED,
            align="right",
        )

    def _doing(self, squadron: int, colour: Colour) -> tuple[str, str, Colour]:
        """A word, an icon and their colour."""
        session, timeline, plotting = self.session, self.session.playback.timeline, self.session.plotting
        if not timeline.ships_left(squadron, session.playback.time):
            fates = {unit.fate for unit in timeline.after.squadrons[squadron].lost}
            return (
                "fled" if fates == {"broken"} else "destroyed" if fates == {"destroyed"} else "lost",
                "cross",
                CASUALTY,
            )
        if plotting and squadron in plotting.drafts:
            if squadron in plotting.marked:
                return "marked", "diamond", TEXT
            return ("ready", "tick", colour) if squadron in plotting.ready else ("needs orders", "hollow diamond", TEXT)
        if plotting:
            left = timeline.after.squadrons[squadron].orders_left
            return "computer" if squadron in session.delegated else f"{left} to play" if left else "plotting", "", MUTED
        for revealed in timeline.of(ev.OrderRevealed, squadron):
            return revealed.order.action.title(), revealed.order.action, colour
        return "", "", MUTED

    def _draw_row(self, ui: Frame, box: Bounds, squadron: int, selected: bool) -> None:
        (x, y, width, height), timeline, time = box, self.session.playback.timeline, self.session.playback.time
        stats, colour = timeline.before.stats[squadron], SIDES[timeline.before.squadrons[squadron].side]
        left, (before, after) = len(timeline.ships_left(squadron, time)), _healths(timeline)[squadron]
        share = before + (after - before) * self._landed()
        lit = ui.zone(f"squadron {squadron}", box, partial(self.choose, squadron), partial(self._tip, squadron, left))
        if selected or lit:
            ui.box(box, mix(PANEL, colour, 0.14 if selected else 0.06), colour if selected else None)
        word, symbol, ink = self._doing(squadron, colour)
        name_ink = TEXT if left else FAINT
        if height < FULL_ROW - 2:
            handed = word == "computer"
            ui.text(stats.name, (x + 10, y + 10), 14, name_ink, "strong", room=width - 88 - 46 * handed)
            ui.text(word * handed, (x + width - 62, y + 10), 13, MUTED, align="right")
            ui.text(str(left), (x + width - 32, y + 10), 14, MUTED, align="right")
            ui.fill((x + 10, y + 20, width - 42, 2), EDGE)
            if share:
                ui.fill((x + 10, y + 20, (width - 42) * share, 2), colour)
            if symbol:
                icon(ui, symbol, (x + width - 16, y + 12), ink, 6.5)
            return
        ui.text(stats.name, (x + 10, y + 13), 16, name_ink, "strong", room=width - 20)
        ui.text(
            f"{left} of " * (left < len(stats.units))
            + f"{len(stats.units)} {stats.design.size or f'party of {len(stats.crew)}'}",
            (x + 10, y + 32),
            14,
            MUTED,
        )
        ui.text(word, (x + width - (30 if symbol else 8), y + 31), 14, ink if ink != colour else MUTED, align="right")
        if symbol:
            icon(ui, symbol, (x + width - 16, y + 30), ink, 7.5)
        section_bar(ui, (x + 10, y + 45, width - 18, 5), 15, share, colour)

    def _tip(self, squadron: int, left: int) -> Tip:
        timeline = self.session.playback.timeline
        stats, state = timeline.before.stats[squadron], timeline.squadron(squadron, self.session.playback.time)
        rows = [("Units", f"{left} of {len(stats.units)} {stats.design.name}")]
        if state.target is not None and left:
            rows += [("Target", timeline.before.stats[state.target].name), ("Focus", str(state.focus))]
        if state.revealed and left:
            rows += [
                ("Orders left", str(state.orders_left)),
                ("Past", ", ".join(order.action.title() for order in state.revealed[-4:])),
            ]
        return Tip(stats.name, rows, phrases.fit(stats.design))
