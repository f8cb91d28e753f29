"""The layout of a fleet battle: squadrons listed on the left, a caption below, and one bridge at a time."""

from functools import partial

from pygame import FRect, Vector2

from game.report.captions import Caption
from game.report.phrases import cap_notes
from game.rules import events as ev
from game.ui import keys
from game.ui.art.backdrop import draw_scrim
from game.ui.battle import fleet_marks
from game.ui.battle.desk import plot_desk, squadron_strip
from game.ui.battle.ghosts import ghosts_of
from game.ui.battle.hotkeys import squadron_actions
from game.ui.battle.panels import caption, legend, ship_report
from game.ui.battle.panels.squadron_list import SHORT_ROW, SquadronList
from game.ui.battle.panels.transport import Extra, draw_transport
from game.ui.battle.selection import Selection
from game.ui.battle.session import Session
from game.ui.battle.view import BattleView, Links
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.input import ARROWS, BACK, Actions, InputAction
from game.ui.kit.layout import Box
from game.ui.kit.theme import MUTED, TEXT
from game.ui.kit.widgets import link
from game.ui.stage import bridge
from game.ui.stage.map import layers, losses
from game.ui.stage.map.camera import Camera
from game.ui.stage.map.director import frame_fleet
from game.ui.stage.map.scene import Scene

LIST, TOP, TRANSPORT = 272, 84, 64
ZOOM_STEP, PAN_STEP = 1.3, 70


class FleetView(BattleView):
    glide = 2.6

    def __init__(self, session: Session, links: Links | None) -> None:
        super().__init__(session, links)
        self.camera, self.selection = Camera(), Selection(session)
        self.list = SquadronList(session, self.selection.choose_squadron)
        self.directing = not session.host.people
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
        session, plotting, left = self.session, self.session.plotting, LIST + 28
        floor = ui.height - 20 - (plot_desk.HEIGHT if plotting and plotting.draft.cards else TRANSPORT)
        bar = squadron_strip.HEIGHT if plotting else caption.HEIGHT
        shown, inspected = self._bridge_shown(), self.selection.unit is not None
        right = ui.width - 16 - (bridge.WIDTH + 12) * inspected * (2 if plotting and shown is not None else 1)
        arena = FRect(left, TOP - 14, right - left, floor - bar - TOP + 6)
        corner = FRect(ui.width - bridge.WIDTH - 16, floor - bridge.HEIGHT, bridge.WIDTH, bridge.HEIGHT)
        self._draw_map(ui, arena, shown, [corner] if shown is not None and not plotting else [])
        self._draw_title(ui)
        self._draw_list(ui, floor)
        if self.selection.unit is not None:
            at = (
                ui.width - bridge.WIDTH - 16,
                TOP
                if plotting
                else corner.top - ship_report.HEIGHT - 8
                if shown is not None
                else floor - ship_report.HEIGHT,
            )
            if plotting and shown is not None:
                at = at[0] - bridge.WIDTH - 8, TOP
                corner.top = TOP
            ship_report.draw_ship_report(
                ui,
                at,
                session.playback.timeline,
                session.playback.time,
                self.selection.unit,
                self.selection.forget_unit,
            )
        if shown is not None:
            bridge.draw_bridge(ui, Box(*corner), session.playback.timeline, session.playback.time, shown)
        if plotting:
            self._draw_orders(ui, left, floor)
            return
        width = (corner.left - 12 if shown is not None or inspected else ui.width - 16) - left
        caption.draw_caption(
            ui, (left, floor - bar, width, bar), self._current_caption(), self.links.log if self.links else None
        )
        draw_transport(ui, (16, floor + 8, ui.width - 32, TRANSPORT), session.playback, self.watched, self._extras())

    def _extras(self) -> tuple[Extra, ...]:
        extras: list[Extra] = []
        if (squadron := self.selection.own_squadron) is not None:
            extras.append(
                (
                    "Take back" if squadron in self.session.delegated else "Computer",
                    keys.DELEGATE,
                    self.selection.delegate,
                )
            )
        return (*extras, ("Export", keys.EXPORT, self.links.export)) if self.links else ()

    def _current_caption(self) -> Caption:
        """A turn's caption appears as it comes true, and stays until the next one's does."""
        session, timeline = self.session, self.session.playback.timeline
        if session.playback.staged.caption and session.playback.time >= (
            timeline.beats["apply"].start + 0.3 if timeline.number > 1 else timeline.settles
        ):
            self._caption = session.playback.staged.caption
        return self._caption

    def _bridge_shown(self) -> int | None:
        """The clicked ship's or, while a console explodes, that of the biggest ship on which one does."""
        timeline, time = self.session.playback.timeline, self.session.playback.time
        if not timeline.before.rules.crews or self.selection.unit is not None:
            return self.selection.unit if timeline.before.rules.crews else None
        if self.session.plotting or time < timeline.beats["apply"].end:
            return None
        lengths = self.session.playback.staged.flight.length
        return max((event.unit for event in timeline.all(ev.KnockedOut)), key=lambda unit: lengths[unit], default=None)

    def _draw_map(self, ui: Frame, arena: FRect, shown: int | None, covered: list[FRect]) -> None:
        session, plotting, camera = self.session, self.session.plotting, self.camera
        stage = arena.inflate(-70, -24)
        if self.directing and covered and self.selection.unit is None:
            stage.width -= bridge.WIDTH - 20
        draft = plotting.draft if plotting else None
        camera.follow(
            frame_fleet(
                camera,
                session.playback.staged,
                session.playback.time,
                ghosts_of(draft),
                (stage.x, stage.y, stage.width, stage.height),
                self.directing,
            )
        )
        scene = Scene(ui, camera, session.playback.staged, session.playback.time, arena)
        camera.shake = losses.view_shake(scene)
        ui.zone(
            "map",
            (0, 0, ui.width, ui.height),
            click=lambda point: self.selection.choose_unit(scene.unit_near(point)),
            drag=lambda _, by: camera.pan(by),
            scroll=lambda steps: camera.zoom_by(1.18**steps, ui.controls.pointer),
        )
        layers.draw_beneath(scene)
        labels = fleet_marks.draw_under_ships(scene, self.selection.squadron, plotting, covered)
        layers.draw_units(scene)
        if not plotting:
            layers.draw_fighting(scene, self.watched)
        fleet_marks.draw_over_ships(labels, session, self.selection, shown)

    def _draw_title(self, ui: Frame) -> None:
        session, right = self.session, ui.width - 16
        draw_scrim(ui, TOP)
        if self.links:
            for words, hotkey, press in (
                ("Menu", BACK, self.links.menu),
                ("Help", keys.HELP, self.links.help),
                ("Log", keys.LOG, self.links.log),
            ):
                right = link(ui, words, hotkey, (right, 40), press) - 20
            if self.camera.held:
                right = link(ui, "Follow the battle", keys.FOLLOW, (right, 40), self.camera.release) - 20
        after = ui.text(session.host.scenario.title.upper(), (20, 40), 28, TEXT, "heading", room=620)
        if plotting := session.plotting:
            words = f"Turn {session.playback.timeline.number + 1} · orders for {plotting.draft.stats.name}"
        else:
            words = f"Turn {max(1, session.playback.timeline.number)}"
            if self.links and not session.host.people:
                words = "Replay" if session.host.replay else "Demo · computer against computer"
        ui.text(
            f"{words} · {session.host.scenario.rules.name} rules", (after + 18, 43), 17, MUTED, room=right - after - 18
        )

    def _draw_list(self, ui: Frame, floor: float) -> None:
        room = floor - TOP
        spare = room - legend.HEIGHT - 10
        with_legend = (
            not self.session.plotting
            and self.session.host.scenario.rules.volleys
            and self.list.height(SHORT_ROW) <= spare
        )
        with_legend = with_legend and (self.list.height() <= spare or self.list.height() > room)
        height = spare if with_legend else room
        wanted = self.list.height() if self.list.height() <= height else self.list.height(SHORT_ROW)
        self.list.draw(ui, (16, TOP, LIST, min(height, wanted)), self.selection.squadron)
        if with_legend:
            legend.draw_legend(ui, (16, floor - legend.HEIGHT, LIST, legend.HEIGHT), self.session.host.scenario.rules)

    def _draw_orders(self, ui: Frame, left: float, floor: float) -> None:
        plotting = self.session.plotting
        assert plotting is not None
        assert self.links is not None
        strip = left, floor - squadron_strip.HEIGHT, ui.width - 16 - left, squadron_strip.HEIGHT
        squadron_strip.draw_squadron_strip(
            ui, strip, plotting, self.selection.delegate, lambda: self.confirm(everyone=True)
        )
        if plotting.draft.cards:
            plot_desk.draw_plot_desk(
                ui,
                Box(16, floor + 8, ui.width - 32, plot_desk.HEIGHT),
                plotting,
                self.confirm,
                plotting.draft.stats.name,
                self.links,
            )
        else:
            words = "Each ship fires one volley a turn. Give each squadron a target and a focus."
            ui.text(words, (ui.width - plot_desk.RIGHT - 176, floor + 40), 17, MUTED, align="right")
            plot_desk.draw_hint_button(ui, (ui.width - plot_desk.RIGHT - 152, floor + 8, 124, TRANSPORT), self.links)
            plot_desk.draw_commit(
                ui, (ui.width - plot_desk.RIGHT - 16, floor + 8, plot_desk.RIGHT, TRANSPORT), plotting, self.confirm
            )
        plot_desk.draw_notice(ui, plotting, (left + ui.width) / 2, strip[1] - 22)
