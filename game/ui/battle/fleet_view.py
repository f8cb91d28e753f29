"""A fleet battle on the screen: squadrons listed on the left, a caption below, and one bridge at a time."""

from functools import partial

from pygame import FRect, Vector2

from game.report.captions import Caption
from game.report.phrases import cap_notes
from game.rules import events as ev
from game.ui import keys
from game.ui.battle import fleet_marks
from game.ui.battle.desk import plot_desk, squadron_strip
from game.ui.battle.fleet_layout import FleetLayout, ShipPanels, lay_out
from game.ui.battle.ghosts import ghosts_of
from game.ui.battle.hotkeys import squadron_actions
from game.ui.battle.panels import caption, legend, ship_report
from game.ui.battle.panels.fleet_title import draw_fleet_title
from game.ui.battle.panels.squadron_list import SquadronList
from game.ui.battle.panels.transport import Extra, draw_transport
from game.ui.battle.selection import Selection
from game.ui.battle.session import Session
from game.ui.battle.view import BattleView, Links
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import ARROWS, BACK, Actions, InputAction
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import MUTED
from game.ui.kit.widgets import choices
from game.ui.stage import bridge
from game.ui.stage.map import layers, losses
from game.ui.stage.map.camera import Camera
from game.ui.stage.map.director import frame_fleet
from game.ui.stage.map.scene import Scene

ZOOM_STEP, WHEEL_STEP, PAN_STEP = 1.3, 1.18, 70
STAGE_MARGIN = 35, 12
HINT_WIDTH, NOTICE_RISE = 124, 22
REPORT_TAB, CREW_TAB = "Report", "Crew"


class FleetView(BattleView):
    glide = 2.6

    def __init__(self, session: Session, links: Links | None) -> None:
        super().__init__(session, links)
        self.camera, self.selection = Camera(), Selection(session)
        self.list = SquadronList(session, self.selection.choose_squadron)
        self.directing = not session.host.people
        self._tab = REPORT_TAB
        scenario = session.host.scenario
        self._caption = Caption(scenario.title, "", " ".join([*cap_notes(scenario), scenario.description]))

    @property
    def watched(self) -> int | None:
        return self.selection.unit

    def actions(self) -> Actions:
        camera, selection = self.camera, self.selection
        actions: dict[InputAction, Callback] = {
            **{arrow.with_shift: partial(camera.pan, Vector2(way) * -PAN_STEP) for arrow, way in ARROWS.items()},
            keys.ZOOM_IN: partial(camera.zoom_by, ZOOM_STEP),
            keys.ZOOM_OUT: partial(camera.zoom_by, 1 / ZOOM_STEP),
            keys.FOLLOW: camera.release,
            keys.NEXT_SQUADRON: partial(selection.next_squadron, 1),
            keys.NEXT_SQUADRON.with_shift: partial(selection.next_squadron, -1),
            keys.NEXT_SHIP: partial(selection.next_unit, 1),
            keys.NEXT_SHIP.with_shift: partial(selection.next_unit, -1),
            keys.DELEGATE: selection.delegate,
        }
        if selection.unit is not None:
            actions[BACK] = selection.forget_unit
        if plotting := self.session.plotting:
            actions |= {keys.COMMIT_ALL: partial(self.confirm, everyone=True), **squadron_actions(plotting)}
        return actions

    def draw(self, ui: Frame) -> None:
        session, plotting, bridge_shown = self.session, self.session.plotting, self._bridge_shown()
        layout = lay_out(
            ui.whole,
            plotting=plotting is not None,
            cards=bool(plotting and plotting.draft.cards),
            report=self.selection.unit is not None,
            with_bridge=bridge_shown is not None,
        )
        self._draw_map(ui, layout, bridge_shown)
        draw_fleet_title(ui, layout.title, session, self.links, self.camera)
        self._draw_list(ui, layout.squadrons)
        self._draw_ship(ui, layout.ship, bridge_shown)
        if plotting:
            self._draw_orders(ui, layout)
        else:
            caption.draw_caption(ui, layout.bar, self._current_caption(), self.links.log if self.links else None)
            draw_transport(ui, layout.foot, session.playback, self.watched, self._extras())

    def _extras(self) -> tuple[Extra, ...]:
        if not self.links:
            return ()
        export: Extra = "Export", keys.EXPORT, self.links.export
        if (squadron := self.selection.own_squadron) is None:
            return (export,)
        words = "Take back" if squadron in self.session.delegated else "Computer"
        return (words, keys.DELEGATE, self.selection.delegate), export

    def _current_caption(self) -> Caption:
        """A turn's caption appears as it comes true, and stays until the next one's does."""
        playback, timeline = self.session.playback, self.session.playback.timeline
        comes_true = timeline.beats["apply"].start + 0.3 if timeline.number > 1 else timeline.settles
        if playback.staged.caption and playback.time >= comes_true:
            self._caption = playback.staged.caption
        return self._caption

    def _bridge_shown(self) -> int | None:
        """The clicked ship's or, while a console explodes, that of the biggest ship on which one does."""
        timeline, time = self.session.playback.timeline, self.session.playback.time
        if not timeline.before.rules.crews:
            return None
        if self.selection.unit is not None:
            return self.selection.unit
        if self.session.plotting or time < timeline.beats["apply"].end:
            return None
        lengths = self.session.playback.staged.flight.length
        return max((event.unit for event in timeline.all(ev.KnockedOut)), key=lambda unit: lengths[unit], default=None)

    def _draw_list(self, ui: Frame, column: Box) -> None:
        """The legend is left out where it would make the list's rows short, or make it scroll."""
        rules = self.session.host.scenario.rules
        wanted = self.list.height_within(column.height)
        spare, weapons = column.rows(FILL, legend.height_for(rules), gap=Space.GAP)
        self.list.draw(ui, column.placed(height=wanted, down="top"), self.selection.squadron)
        if rules.volleys and not self.session.plotting and wanted <= spare.height:
            legend.draw_legend(ui, weapons, rules)

    def _draw_map(self, ui: Frame, layout: FleetLayout, bridge_shown: int | None) -> None:
        playback, plotting, camera = self.session.playback, self.session.plotting, self.camera
        stage = layout.arena.inset(*STAGE_MARGIN)
        inset_picture = None if layout.ship.report else layout.ship.bridge
        if inset_picture and self.directing:
            stage = stage.between(stage.x, inset_picture.x - Space.MARGIN)
        ghosts = ghosts_of(plotting.draft if plotting else None)
        camera.follow(frame_fleet(camera, playback.staged, playback.time, ghosts, stage, self.directing))
        scene = Scene(ui, camera, playback.staged, playback.time, FRect(layout.arena))
        camera.shake = losses.view_shake(scene)
        ui.zone(
            "map",
            ui.whole,
            click=lambda point: self.selection.choose_unit(scene.unit_near(point)),
            drag=lambda _, by: camera.pan(by),
            scroll=lambda steps: camera.zoom_by(WHEEL_STEP**steps, ui.controls.pointer),
        )
        layers.draw_beneath(scene)
        covered = [FRect(inset_picture)] if inset_picture else []
        labels = fleet_marks.draw_under_ships(scene, self.selection.squadron, plotting, covered)
        layers.draw_units(scene)
        if not plotting:
            layers.draw_fighting(scene, self.watched)
        fleet_marks.draw_over_ships(labels, self.session, self.selection, bridge_shown)

    def _draw_ship(self, ui: Frame, panels: ShipPanels, bridge_shown: int | None) -> None:
        timeline, time, unit = self.session.playback.timeline, self.session.playback.time, self.selection.unit
        showing: tuple[str, ...] = REPORT_TAB, CREW_TAB
        if panels.tabs:
            choices(ui, "ship tab", panels.tabs, showing, self._tab, partial(setattr, self, "_tab"), Type.SMALL)
            showing = (self._tab,)
        if panels.report and unit is not None and REPORT_TAB in showing:
            ship_report.draw_ship_report(ui, panels.report, timeline, time, unit, self.selection.forget_unit)
        if panels.bridge and bridge_shown is not None and CREW_TAB in showing:
            bridge.draw_bridge(ui, panels.bridge, timeline, time, bridge_shown)

    def _draw_orders(self, ui: Frame, layout: FleetLayout) -> None:
        plotting = self.session.plotting
        assert plotting is not None
        assert self.links is not None
        commit_all = partial(self.confirm, everyone=True)
        squadron_strip.draw_squadron_strip(ui, layout.bar, plotting, self.selection.delegate, commit_all)
        if plotting.draft.cards:
            plot_desk.draw_plot_desk(ui, layout.foot, plotting, self.confirm, plotting.draft.stats.name, self.links)
        else:
            advice, hint, commit = layout.foot.columns(FILL, HINT_WIDTH, plot_desk.RIGHT)
            words = "Each ship fires one volley a turn. Give each squadron a target and a focus."
            ui.label(words, advice.trimmed(right=Space.GUTTER), Type.LARGE, MUTED, align="right")
            plot_desk.draw_hint_button(ui, hint, self.links)
            plot_desk.draw_commit(ui, commit, plotting, self.confirm)
        plot_desk.draw_notice(ui, plotting, layout.bar.centre_x, layout.bar.y - NOTICE_RISE)
