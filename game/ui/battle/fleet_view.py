"""A fleet battle on the screen: the map fills it, under a title, the objectives, and a desk or the transport."""

from functools import partial

from pygame import FRect, Vector2

from game.ui import keys
from game.ui.art.backdrop import draw_scrim
from game.ui.battle import fleet_marks
from game.ui.battle.fleet_layout import FleetLayout, ShipPanels, lay_out, page_of
from game.ui.battle.hotkeys import squadron_actions
from game.ui.battle.map_controls import camera_actions, declare_map
from game.ui.battle.map_desk import MapDesk
from game.ui.battle.panels import caption, legend, objectives, ship_report
from game.ui.battle.panels.fleet_title import Link, Title, draw_fleet_title, lay_out_title
from game.ui.battle.panels.squadron_list import SquadronList
from game.ui.battle.panels.standing import standing_of
from game.ui.battle.panels.transport import Extra, draw_transport
from game.ui.battle.plans.plan import Plan, click_on_space, ground_state, places_to_frame
from game.ui.battle.selection import Selection
from game.ui.battle.session import Session
from game.ui.battle.view import BattleView, Links
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import BACK, Actions, InputAction
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.widgets import choices
from game.ui.stage import bridge
from game.ui.stage.map import layers, losses, rings
from game.ui.stage.map.camera import Camera
from game.ui.stage.map.cameraman import Cameraman
from game.ui.stage.map.director import Lens, fitted, inset_bridge
from game.ui.stage.map.framings import PLATE_ROOM, Terrain, frame_fleet, squadron_discs
from game.ui.stage.map.scene import Scene

STAGE_MARGIN = 35, 12
REPORT_TAB, CREW_TAB = "Report", "Crew"


class FleetView(BattleView):
    glide = 2.6

    def __init__(self, session: Session, links: Links | None) -> None:
        super().__init__(session, links)
        self.camera, self.selection = Camera(), Selection(session)
        self.list = SquadronList(session, self.selection.choose_squadron)
        self.desk = MapDesk(self.confirm, (partial(self.confirm, everyone=True), self.selection.delegate))
        self.plan, self.listing = Plan(), False
        self.directing = not session.host.people
        self.cameraman = Cameraman(session.playback, self.camera)
        self._tab = REPORT_TAB

    @property
    def watched(self) -> int | None:
        return self.selection.unit

    def actions(self) -> Actions:
        selection = self.selection
        actions: dict[InputAction, Callback] = {
            **camera_actions(self.camera),
            keys.NEXT_SQUADRON: partial(selection.next_squadron, 1),
            keys.NEXT_SQUADRON.with_shift: partial(selection.next_squadron, -1),
            keys.NEXT_SHIP: partial(selection.next_unit, 1),
            keys.NEXT_SHIP.with_shift: partial(selection.next_unit, -1),
            keys.DELEGATE: selection.delegate,
            keys.SQUADRONS: self._toggle_list,
        }
        if self.listing:
            actions[BACK] = self._toggle_list
        if selection.unit is not None:
            actions[BACK] = selection.forget_unit
        if plotting := self.session.plotting:
            actions |= {**self.desk.actions(plotting), **squadron_actions(plotting)}
        return actions

    def _draw(self, ui: Frame) -> None:
        session, plotting, bridge_shown = self.session, self.session.plotting, self._bridge_shown()
        standing = standing_of(session)
        layout = lay_out(
            self.room(ui),
            plotting=plotting is not None,
            goals=objectives.height_for(ui, standing),
            listing=self.listing and not self.sheet,
            report=self.selection.unit is not None and not self.sheet,
            with_bridge=bridge_shown is not None and self.sheet != "tools",
        )
        if self.sheet == "tools":
            layout = layout._replace(arena=layout.arena._replace(height=self.sheet_room(ui).y - layout.arena.y))
        self.desk.indent = layout.arena.x - layout.squadrons.x
        ways = self._ways_out()
        title = lay_out_title(ui, layout.title, session, ways)
        self._draw_map(ui, layout, bridge_shown, title)
        draw_fleet_title(ui, title, session.host.scenario, ways)
        objectives.draw_objectives(ui, layout.objectives, standing)
        if self.listing and not self.sheet:
            self._draw_list(ui, layout.squadrons)
        self._draw_ship(ui, layout.ship, bridge_shown)
        if plotting and self.links:
            self.desk.draw(ui, page_of(self.room(ui)), plotting, self.links)
        elif not self.sheet:
            told = caption.caption_to_show(session.playback)
            caption.draw_caption(ui, layout.bar, told, self.links.log if self.links else None)
            draw_transport(ui, layout.foot, session.playback, self.watched, self._extras())

    def _toggle_list(self) -> None:
        self.listing = not self.listing

    def _ways_out(self) -> list[Link]:
        """From the right."""
        if not (links := self.links):
            return []
        ways: list[Link] = [("Menu", BACK, links.menu), ("Help", keys.HELP, links.help), ("Log", keys.LOG, links.log)]
        ways.append(("Squadrons", keys.SQUADRONS, self._toggle_list))
        return [*ways, ("Follow", keys.FOLLOW, self.camera.release)] if self.camera.held else ways

    def _extras(self) -> tuple[Extra, ...] | None:
        if not self.links:
            return None
        export = self.links.export_extras
        if (squadron := self.selection.own_squadron) is None:
            return export
        words = "Take back" if squadron in self.session.delegated else "Computer"
        return (words, keys.DELEGATE, self.selection.delegate), *export

    def _bridge_shown(self) -> int | None:
        """The clicked ship's or, while a console explodes, that of the biggest ship on which one does."""
        timeline, time = self.session.playback.timeline, self.session.playback.time
        if not timeline.before.rules.crews:
            return None
        if self.selection.unit is not None:
            return self.selection.unit
        return None if self.session.plotting else inset_bridge(self.session.playback.staged, time)

    def _draw_list(self, ui: Frame, column: Box) -> None:
        """The legend is left out where it would make the list's rows short, or make it scroll."""
        rules = self.session.host.scenario.rules
        wanted = self.list.height_within(column.height)
        spare, weapons = column.rows(FILL, legend.height_for(rules), gap=Space.GAP)
        self.list.draw(ui, column.placed(height=wanted, down="top"), self.selection.squadron)
        if rules.volleys and wanted <= spare.height:
            legend.draw_legend(ui, weapons, rules)

    def _draw_map(self, ui: Frame, layout: FleetLayout, bridge_shown: int | None, title: Title) -> None:
        playback, plotting, camera = self.session.playback, self.session.plotting, self.camera
        stage = layout.arena.trimmed(top=title.bottom - layout.arena.y).inset(*STAGE_MARGIN)
        inset_picture = None if layout.ship.report else layout.ship.bridge
        sheets = (self.sheet_room(ui),) if self.sheet else ()
        lens = Lens(
            stage.trimmed(bottom=PLATE_ROOM), (layout.objectives, *sheets), self._inset(ui, layout), recaps=True
        )
        directed = self.directing and not camera.held and self.selection.unit is None
        if directed:
            self.cameraman.aim(lens)
        else:
            terrain: Terrain = "whole" if not self.session.briefed else "edges" if plotting else "none"
            frame = partial(
                frame_fleet, camera, playback.staged, playback.time, places_to_frame(plotting), terrain=terrain
            )
            camera.follow(fitted(stage, lens.hidden, squadron_discs(playback.staged), frame))
        scene = Scene(ui, camera, playback.staged, playback.time, FRect(layout.arena))
        self.note_subject(scene, caption.caption_to_show(playback))
        camera.shake = losses.view_shake(scene)
        declare_map(ui, camera, partial(self._click, scene))
        if plotting:
            state = camera.view, camera.shake, camera.zooming, layout.arena, ground_state(plotting)
            ui.keep("plan", ui.whole, state, partial(self._draw_beneath, scene))
        else:
            self._draw_beneath(scene, directed)
        covered = [FRect(box) for box in (*title.boxes, layout.objectives, inset_picture, *sheets) if box]
        covered += self.desk.covered(ui, page_of(self.room(ui)), plotting) if plotting else []
        labels = fleet_marks.draw_under_ships(scene, self.selection.squadron, plotting, covered)
        draw_scrim(ui, title.bottom + Space.MARGIN)
        layers.draw_units(scene)
        if not plotting:
            layers.draw_fighting(scene, self.watched)
        fleet_marks.draw_over_ships(labels, self.session, self.selection, self.plan, bridge_shown)
        if directed:
            self.cameraman.get_ready(ui, lens)

    def _inset(self, ui: Frame, layout: FleetLayout) -> Box | None:
        """Where a bridge will be shown, if a console blows."""
        goals = layout.objectives.height
        return lay_out(
            self.room(ui), plotting=False, goals=goals, listing=self.listing, report=False, with_bridge=True
        ).ship.bridge

    def _draw_beneath(self, scene: Scene, directed: bool = False) -> None:
        (self.cameraman.draw_beneath if directed else layers.draw_beneath)(scene)
        if plotting := self.session.plotting:
            self.plan.draw_under_ships(scene, plotting)
        if (selected := self.selection.squadron) is not None and scene.timeline.ships_left(selected, scene.time):
            rings.draw_rings(scene, selected, hazy=False)

    def _click(self, scene: Scene, point: Vector2) -> None:
        unit, plotting = scene.unit_near(point), self.session.plotting
        if unit is None and plotting and self.selection.unit is None:
            click_on_space(scene, plotting, point)
        else:
            self.selection.choose_unit(unit)

    def _draw_ship(self, ui: Frame, panels: ShipPanels, bridge_shown: int | None) -> None:
        timeline, time, unit = self.session.playback.timeline, self.session.playback.time, self.selection.unit
        showing: tuple[str, ...] = REPORT_TAB, CREW_TAB
        if panels.tabs:
            choices(ui, "ship tab", panels.tabs, showing, self._tab, partial(setattr, self, "_tab"), Type.SMALL)
            showing = (self._tab,)
        if panels.report and unit is not None and REPORT_TAB in showing:
            ship_report.draw_ship_report(ui, panels.report, timeline, time, unit, self.selection.forget_unit)
        if panels.bridge and bridge_shown is not None and CREW_TAB in showing:
            bridge.draw_bridge(ui, panels.bridge, timeline, time, bridge_shown, self.sitters(bridge_shown))
