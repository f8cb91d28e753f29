"""The layout of a fleet battle: squadrons listed on the left, a caption below, and one bridge at a time."""

import pygame
from pygame import FRect, Vector2

from game.report.captions import Caption
from game.report.phrases import cap_notes
from game.rules import events as ev
from game.ui.art.backdrop import draw_scrim
from game.ui.controls import ARROWS, Frame
from game.ui.map import fleet_marks, layers, losses
from game.ui.map.camera import Camera
from game.ui.map.director import frame_fleet
from game.ui.map.scene import Scene
from game.ui.panels import bridge, caption, command_strip, legend, plot_desk, ship_report
from game.ui.panels.squadron_list import SHORT_ROW, SquadronList
from game.ui.panels.transport import Extra, draw_transport
from game.ui.playback.session import Session
from game.ui.plotting.selection import Selection
from game.ui.screens.battle_view import BattleView, Links
from game.ui.theme import MUTED, TEXT
from game.ui.widgets import link

LIST, TOP, TRANSPORT = 272, 84, 64
ZOOM_KEYS = {pygame.K_PAGEUP: 1.3, pygame.K_PAGEDOWN: 1 / 1.3}


class FleetView(BattleView):
    glide = 2.6

    def __init__(self, session: Session, links: Links | None) -> None:
        super().__init__(session, links)
        self.camera, self.selection = Camera(), Selection(session)
        self.list = SquadronList(session, self.selection.choose_squadron)
        self.directing = not session.humans
        scenario = session.scenario
        self._caption = Caption(scenario.title, "", " ".join([*cap_notes(scenario), scenario.description]))

    @property
    def watched(self) -> int | None:
        return self.selection.unit

    def key(self, event: pygame.Event) -> bool:
        command, shift = self.session.plotting, event.mod & pygame.KMOD_SHIFT
        if event.key in ARROWS and shift:
            self.camera.pan(Vector2(ARROWS[event.key]) * -70)
        elif event.key in ZOOM_KEYS:
            self.camera.zoom_by(ZOOM_KEYS[event.key])
        elif event.key == pygame.K_HOME:
            self.camera.release()
        elif event.key == pygame.K_q:
            self.selection.next_squadron(-1 if shift else 1)
        elif event.key == pygame.K_i:
            self.selection.next_unit(-1 if shift else 1)
        elif event.key == pygame.K_d:
            self.selection.delegate()
        elif event.key == pygame.K_k and command:
            self.confirm(everyone=True)
        elif event.key == pygame.K_ESCAPE and self.selection.unit is not None:
            self.selection.unit = None
        else:
            return bool(command and command_strip.command_key(command, event))
        return True

    def draw(self, ui: Frame) -> None:
        session, command, left = self.session, self.session.plotting, LIST + 28
        floor = ui.height - 20 - (plot_desk.HEIGHT if command and command.draft.cards else TRANSPORT)
        bar = command_strip.HEIGHT if command else caption.HEIGHT
        shown, inspected = self._bridge_shown(), self.selection.unit is not None
        right = ui.width - 16 - (bridge.WIDTH + 12) * inspected * (2 if command and shown is not None else 1)
        arena = FRect(left, TOP - 14, right - left, floor - bar - TOP + 6)
        corner = FRect(ui.width - bridge.WIDTH - 16, floor - bridge.HEIGHT, bridge.WIDTH, bridge.HEIGHT)
        self._draw_map(ui, arena, shown, [corner] if shown is not None and not command else [])
        self._draw_title(ui)
        self._draw_list(ui, floor)
        if self.selection.unit is not None:
            at = (
                ui.width - bridge.WIDTH - 16,
                TOP
                if command
                else corner.top - ship_report.HEIGHT - 8
                if shown is not None
                else floor - ship_report.HEIGHT,
            )
            if command and shown is not None:
                at = at[0] - bridge.WIDTH - 8, TOP
                corner.top = TOP
            ship_report.draw_ship_report(
                ui, at, session.timeline, session.time, self.selection.unit, self.selection.forget_unit
            )
        if shown is not None:
            bridge.draw_bridge(ui, corner.topleft, session.timeline, session.time, shown)
        if command:
            self._draw_orders(ui, left, floor)
            return
        width = (corner.left - 12 if shown is not None or inspected else ui.width - 16) - left
        caption.draw_caption(
            ui, (left, floor - bar, width, bar), self._current_caption(), self.links.log if self.links else None
        )
        draw_transport(ui, (16, floor + 8, ui.width - 32, TRANSPORT), session, self.watched, self._extras())

    def _extras(self) -> tuple[Extra, ...]:
        extras: list[Extra] = []
        if (squadron := self.selection.own_squadron) is not None:
            extras.append(
                ("Take back" if squadron in self.session.delegated else "Computer", "D", self.selection.delegate)
            )
        return (*extras, ("Export", "X", self.links.export)) if self.links else ()

    def _current_caption(self) -> Caption:
        """A turn's caption appears as it comes true, and stays until the next one's does."""
        session, timeline = self.session, self.session.timeline
        if session.reel.caption and session.time >= (
            timeline.beats["apply"].start + 0.3 if timeline.number > 1 else timeline.settles
        ):
            self._caption = session.reel.caption
        return self._caption

    def _bridge_shown(self) -> int | None:
        """The clicked ship's or, while a console explodes, that of the biggest ship on which one does."""
        timeline, time = self.session.timeline, self.session.time
        if not timeline.before.rules.crews or self.selection.unit is not None:
            return self.selection.unit if timeline.before.rules.crews else None
        if self.session.plotting or time < timeline.beats["apply"].end:
            return None
        lengths = self.session.reel.flight.length
        return max((event.unit for event in timeline.all(ev.KnockedOut)), key=lambda unit: lengths[unit], default=None)

    def _draw_map(self, ui: Frame, arena: FRect, shown: int | None, covered: list[FRect]) -> None:
        session, command, camera = self.session, self.session.plotting, self.camera
        stage = arena.inflate(-70, -24)
        if self.directing and covered and self.selection.unit is None:
            stage.width -= bridge.WIDTH - 20
        draft = command.draft if command else None
        camera.follow(
            frame_fleet(
                camera, session.reel, session.time, draft, (stage.x, stage.y, stage.width, stage.height), self.directing
            )
        )
        scene = Scene(ui, camera, session.reel, session.time, arena)
        camera.shake = losses.view_shake(scene)
        ui.zone(
            "map",
            (0, 0, ui.width, ui.height),
            click=lambda point: self.selection.choose_unit(scene.unit_near(point)),
            drag=lambda _, by: camera.pan(by),
            scroll=lambda steps: camera.zoom_by(1.18**steps, ui.controls.pointer),
        )
        layers.draw_beneath(scene)
        labels = fleet_marks.draw_under_ships(scene, self.selection.squadron, command, covered)
        layers.draw_units(scene)
        if not command:
            layers.draw_fighting(scene, self.watched)
        fleet_marks.draw_over_ships(labels, session, self.selection, shown)

    def _draw_title(self, ui: Frame) -> None:
        session, right = self.session, ui.width - 16
        draw_scrim(ui, TOP)
        if self.links:
            for words, hotkey, press in (
                ("Menu", "Esc", self.links.menu),
                ("Help", "F1", self.links.help),
                ("Log", "L", self.links.log),
            ):
                right = link(ui, words, hotkey, (right, 40), press) - 20
            if self.camera.held:
                right = link(ui, "Follow the battle", "Home", (right, 40), self.camera.release) - 20
        after = ui.text(session.scenario.title.upper(), (20, 40), 28, TEXT, "heading", room=620)
        if command := session.plotting:
            words = f"Turn {session.timeline.number + 1} · orders for {command.draft.force.name}"
        else:
            words = f"Turn {max(1, session.timeline.number)}"
            if self.links and not session.humans:
                words = "Replay" if session.replay else "Demo · computer against computer"
        ui.text(f"{words} · {session.scenario.rules.name} rules", (after + 18, 43), 17, MUTED, room=right - after - 18)

    def _draw_list(self, ui: Frame, floor: float) -> None:
        room = floor - TOP
        spare = room - legend.HEIGHT - 10
        with_legend = (
            not self.session.plotting and self.session.scenario.rules.volleys and self.list.height(SHORT_ROW) <= spare
        )
        with_legend = with_legend and (self.list.height() <= spare or self.list.height() > room)
        height = spare if with_legend else room
        wanted = self.list.height() if self.list.height() <= height else self.list.height(SHORT_ROW)
        self.list.draw(ui, (16, TOP, LIST, min(height, wanted)), self.selection.squadron)
        if with_legend:
            legend.draw_legend(ui, (16, floor - legend.HEIGHT, LIST, legend.HEIGHT), self.session.scenario.rules)

    def _draw_orders(self, ui: Frame, left: float, floor: float) -> None:
        command = self.session.plotting
        assert command is not None
        assert self.links is not None
        strip = left, floor - command_strip.HEIGHT, ui.width - 16 - left, command_strip.HEIGHT
        command_strip.draw_command_strip(
            ui, strip, command, self.selection.delegate, lambda: self.confirm(everyone=True)
        )
        if command.draft.cards:
            plot_desk.draw_plot_desk(ui, command, self.confirm, command.draft.force.name, self.links)
        else:
            words = "Each ship fires one volley a turn. Give each squadron a target and a focus."
            ui.text(words, (ui.width - plot_desk.RIGHT - 176, floor + 40), 17, MUTED, align="right")
            plot_desk.draw_hint_button(ui, (ui.width - plot_desk.RIGHT - 152, floor + 8, 124, TRANSPORT), self.links)
            plot_desk.draw_commit(
                ui, (ui.width - plot_desk.RIGHT - 16, floor + 8, plot_desk.RIGHT, TRANSPORT), command, self.confirm
            )
        plot_desk.draw_notice(ui, command, (left + ui.width) / 2, strip[1] - 22)
