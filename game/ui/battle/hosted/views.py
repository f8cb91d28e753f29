"""A hosted battle as the room sees it: the room view, with the players' names and whom the table waits for."""

from game.report.caption import Caption
from game.table.sitting import PLOTTING
from game.ui.battle.hosted.banner import draw_banner
from game.ui.battle.hosted.desk import HostDesk
from game.ui.battle.hosted.plotting_panel import draw_plotting
from game.ui.battle.room import headline, score
from game.ui.battle.room.view import BESIDE_A_DUEL, SHADE_ABOVE, SHADE_BELOW, UNITS, RoomView
from game.ui.battle.session import Session
from game.ui.battle.view import QUESTION
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import GOLD, MUTED, PANEL, TEXT, mix
from game.ui.stage.bridge import draw_bridge
from game.ui.stage.gauges import draw_disposition_gauge
from game.ui.stage.map.director import Lens, subjects_of
from game.ui.stage.map.fleet_labels import Labels
from game.ui.stage.scripts import LEAST_HEIGHT, draw_scripts

BRIDGE, SCRIPTS, DECK = Fill(1, most=420), Fill(1.75, most=760), Fill(0.7, least=LEAST_HEIGHT, most=300)
ABOVE_SHIPS, MOST_NAMED, RIM = 14, 16, 0.62


class TableView(RoomView):
    """For fleets. Each squadron bears its leader's name while it is awaited, or is being told of."""

    def __init__(self, session: Session, desk: HostDesk) -> None:
        super().__init__(session)
        self.desk = desk

    @property
    def waiting(self) -> bool:
        overview = self.desk.company.overview
        return overview.options.paused or (bool(overview.waits) and self.session.playback.at_end)

    @property
    def plotting(self) -> bool:
        return self.waiting and any(wait.doing == PLOTTING for wait in self.desk.company.overview.waits)

    @property
    def turn_number(self) -> int:
        """While people plot, it is the turn that they plot for, as on their phones."""
        return self.session.playback.timeline.number + 1 if self.plotting else super().turn_number

    def _draw_caption(self, ui: Frame, box: Box, caption: Caption) -> None:
        if self.waiting:
            draw_banner(ui, box, self.desk.company.overview, self.desk.venue.table.clock())
        else:
            super()._draw_caption(ui, box, caption)

    def _draw_labels(self, labels: Labels, caption: Caption) -> None:
        scene, sitters = labels.scene, self.desk.company.sitters
        if not self.waiting or scene.timeline.duel:
            super()._draw_labels(labels, caption)
        told = sitters if self.waiting else subjects_of(scene.staged, caption)
        led = [(sitters[each][0], each) for each in told if 0 in sitters.get(each, ()) and each in scene.discs]
        led = list({leader.name: (leader, each) for leader, each in reversed(led)}.values())  # each person once
        if len(led) > MOST_NAMED:  # so many would hide the ships, so only the last to be awaited are named
            led = [each for each in led if each[0].awaited]
        for leader, squadron in led if len(led) <= MOST_NAMED else ():
            (centre, radius), colour = scene.discs[squadron], labels.ui.sides[scene.board.squadrons[squadron].side]
            spans = [(leader.name, MUTED if leader.away else TEXT), *[(" away", MUTED)] * leader.away]
            edge = GOLD if leader.awaited else mix(PANEL, colour, 0.6)
            labels.place_by(spans, centre, radius * (RIM if scene.open_order else 1) + Space.GAP, edge, Type.LEAD)


class BridgesView(TableView):
    """For two crews: their ships above, and below them both bridges and the dice."""

    def _duel_stage(self, lens: Lens) -> Box:
        return lens.stage.inset(BESIDE_A_DUEL, 0).trimmed(top=ABOVE_SHIPS)

    def sheet_room(self, ui: Frame) -> Box:
        """A question is put between the bridges."""
        if self.sheet == "question":
            return self.room(ui).placed(*QUESTION, down="bottom")
        return super().sheet_room(ui)

    def _draw(self, ui: Frame) -> None:
        ui.magnify_to(UNITS)
        playback, caption = self.session.playback, self.caption()
        page = self.room(ui).trimmed(left=Space.GUTTER, top=Space.GUTTER, right=Space.GUTTER)
        top, arena, foot, deck = page.rows(score.HEIGHT, FILL, headline.HEIGHT, DECK, gap=0)
        deck = deck.placed(2 * (BRIDGE.most + Space.GAP) + SCRIPTS.most)
        if self.sheet:
            arena = arena._replace(height=min(arena.bottom, self.sheet_room(ui).y) - arena.y)
        panels = deck.columns(BRIDGE, QUESTION[0] if self.sheet else SCRIPTS, BRIDGE, gap=Space.GAP)
        ui.covered = () if self.sheet else tuple(panels)
        scene = self._draw_battle(ui, Lens(arena, (), None, False))
        ui.covered = ()
        headline.darken(ui, SHADE_ABOVE, ui.height - foot.y + SHADE_BELOW / 2)
        RoomView._draw_labels(self, Labels(scene, self._chart.write_names(scene, deck)), caption)
        score.draw_score(ui, top.inset(Space.GUTTER, 0), playback.timeline, playback.time, self.names, self.turn_number)
        left, middle, right = panels
        if self.sheet != "tools":
            self._draw_crew(ui, left, 0)
            self._draw_crew(ui, right, 1)
        if not self.sheet:
            self._draw_caption(ui, foot.inset(Space.GUTTER, Space.TIGHT), caption)
            self._draw_orders(ui, middle)
        ui.controls.zones.clear()

    def _draw_crew(self, ui: Frame, box: Box, unit: int) -> None:
        timeline, time = self.session.playback.timeline, self.session.playback.time
        bridge, gauge = box.rows(FILL, Height.SMALL_BUTTON, gap=Space.TIGHT)
        draw_bridge(ui, bridge, timeline, time, unit, self.sitters(unit))
        ui.panel(gauge)
        row = gauge.inset(Space.GUTTER, Space.TIGHT)
        draw_disposition_gauge(ui, row, timeline.roster.stats(unit), timeline.unit(unit, time), ui.sides[unit])

    def _draw_orders(self, ui: Frame, box: Box) -> None:
        playback, company = self.session.playback, self.desk.company
        if self.plotting or not playback.timeline.number:
            draw_plotting(ui, box, playback.timeline.after, company, self.desk.invitation)
        else:
            sitters = self.sitters(0), self.sitters(1)
            draw_scripts(ui, box, playback.timeline, playback.time, (), self.session.faces, sitters)
