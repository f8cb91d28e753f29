"""The layout of a duel: the battle above, and below it both bridges and the dice, or the plotting desk."""

from pygame import FRect, Vector2

from game.report.phrases import cap_notes
from game.ui import keys
from game.ui.battle.desk import plot_desk
from game.ui.battle.ghosts import draw_ghosts, ghosts_of
from game.ui.battle.panels.header import draw_header, step_at
from game.ui.battle.panels.log import LogStrip
from game.ui.battle.panels.transport import draw_transport
from game.ui.battle.session import Session
from game.ui.battle.view import BattleView, Links
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Frame
from game.ui.kit.input import BACK
from game.ui.kit.layout import Box
from game.ui.kit.theme import MUTED, SIDES
from game.ui.kit.widgets import link
from game.ui.stage import bridge, status
from game.ui.stage.map import duel_labels, layers, losses, marks, rings
from game.ui.stage.map.camera import Camera
from game.ui.stage.map.director import frame_duel
from game.ui.stage.map.scene import Scene
from game.ui.stage.map.speech import draw_speeches
from game.ui.stage.scripts import draw_scripts


class DuelView(BattleView):
    def __init__(self, session: Session, links: Links | None) -> None:
        super().__init__(session, links)
        first, second = (complex(*each.station) for each in session.host.history.opening.squadrons)
        self.camera, self.log = Camera(abs(second - first) / (second - first)), LogStrip(session.playback)

    def draw(self, ui: Frame) -> None:
        session, plotting, top = self.session, self.session.plotting, ui.height - plot_desk.HEIGHT - 12
        cards = [(x, 16, status.WIDTH, status.HEIGHT) for x in (16, ui.width - status.WIDTH - 16)]
        panels = () if plotting and self.links else _playback_panels(ui, top)
        ui.covered = (*cards, *panels)
        self._draw_map(ui, FRect(16, status.HEIGHT + 20, ui.width - 32, top - status.HEIGHT - 24))
        ui.covered = ()
        for unit, card in enumerate(cards):
            status.draw_status(ui, Box(*card), session.playback.timeline, session.playback.time, unit)
        if plotting and self.links:
            title = "Your script" if len(session.host.people) == 1 else f"{plotting.draft.stats.name}'s script"
            plot_desk.draw_plot_desk(
                ui, Box(16, top, ui.width - 32, plot_desk.HEIGHT), plotting, self.confirm, title, self.links
            )
            self._draw_recap(ui, ui.width / 2 - 376)
            plot_desk.draw_notice(ui, plotting, ui.width / 2, top - 22)
        else:
            self._draw_playback(ui, panels)

    def _draw_map(self, ui: Frame, arena: FRect) -> None:
        session, plotting = self.session, self.session.plotting
        draft, own = (
            plotting.draft if plotting else None,
            plotting.squadron if plotting else [*session.host.people, 0][0],
        )
        stage = arena.left + 185 + 70 * own, arena.top + 50, arena.width - 440, arena.height - 90
        self.camera.follow(
            frame_duel(self.camera, session.playback.staged, session.playback.time, ghosts_of(draft), stage)
        )
        scene = Scene(ui, self.camera, session.playback.staged, session.playback.time, arena)
        self.camera.shake = losses.view_shake(scene)
        step = "Plot" if plotting else step_at(session.playback.timeline, session.playback.time)
        sky = self.camera.view, self.camera.shake, own, scene.centre_of(0), scene.centre_of(1), ui.covered
        ui.keep("sky", (0, 0, ui.width, ui.height), sky, lambda: self._draw_sky(scene, own))
        top = status.WIDTH + 20, 0, ui.width - 2 * status.WIDTH - 40, 90
        ui.keep("header", top, (sky, session.playback.timeline.number, step), lambda: self._draw_header(ui, step))
        layers.draw_units(scene)
        if draft:
            enemy = scene.ship(draft.target)
            marks.draw_brackets(
                ui,
                enemy.at,
                Vector2(enemy.length * 0.56, scene.half_width(draft.target) + (30 if draft.board.on_surface else 10)),
                SIDES[draft.target],
                "Target",
            )
            draw_ghosts(scene, draft, captioned=True)
            return
        layers.draw_fighting(scene)
        duel_labels.draw_shot_labels(scene, session.playback.paused)
        duel_labels.draw_results(scene)
        draw_speeches(scene)

    def _draw_sky(self, scene: Scene, own: int) -> None:
        """All that lies behind the ships."""
        layers.draw_beneath(scene)
        rings.draw_rings(scene, own, hazy=True)
        rings.draw_band_labels(scene, own, scene.board.band(0, 1), scene.arena.top + 16)
        marks.draw_ruler(scene, scene.arena.bottom - 12)

    def _draw_header(self, ui: Frame, step: str) -> None:
        draw_header(ui, self.session.playback.timeline.number + (step == "Plot"), step)
        if self.links:
            link(ui, "Menu", BACK, (status.WIDTH + 116, 32), self.links.menu)
            left = link(ui, "Help", keys.HELP, (ui.width - status.WIDTH - 32, 32), self.links.help)
            link(ui, "Log", keys.LOG, (left - 18, 32), self.links.log)

    def _draw_recap(self, ui: Frame, x: float) -> None:
        """While plotting, the end of the log stays in view; before the first turn, the scenario introduces itself."""
        scenario = self.session.host.scenario
        if self.session.playback.timeline.number:
            self.log.draw(ui, (x, 92, 752, 88), self.links.log if self.links else None, top=14)
            return
        words = " ".join([*cap_notes(scenario), scenario.description]).strip()
        advice = f"Choose an action for each order, then Commit. {keys.HELP.cap} explains the game."
        for row, line in enumerate([*ui.wrap(words, 730, 16)[: 3 * bool(words)], advice]):
            ui.text(line.rstrip(), (ui.width / 2, 110 + row * 22), 16, MUTED, align="centre")

    def _draw_playback(self, ui: Frame, panels: tuple[Bounds, ...]) -> None:
        session, timeline, time, links = (
            self.session,
            self.session.playback.timeline,
            self.session.playback.time,
            self.links,
        )
        *bridges, scripts, log, transport = panels
        draw_scripts(ui, scripts, timeline, time, session.host.people)
        for unit, box in enumerate(bridges):
            bridge.draw_bridge(ui, Box(*box), timeline, time, unit)
        self.log.draw_panel(ui, log, links.log if links else None)
        draw_transport(
            ui, transport, session.playback, extras=(("Export", keys.EXPORT, links.export),) if links else ()
        )


def _playback_panels(ui: Frame, top: float) -> tuple[Bounds, ...]:
    """Both bridges, the scripts, the log and the transport."""
    y, split = top + bridge.HEIGHT + 8, ui.width * 0.44
    return (
        (16, top, bridge.WIDTH, bridge.HEIGHT),
        (ui.width - bridge.WIDTH - 16, top, bridge.WIDTH, bridge.HEIGHT),
        (bridge.WIDTH + 28, top, ui.width - 2 * bridge.WIDTH - 56, bridge.HEIGHT),
        (16, y, split - 22, 76),
        (split + 6, y, ui.width - split - 22, 76),
    )
