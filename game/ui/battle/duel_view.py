"""A duel: the battle above, and below it both bridges and the dice, or the plotting desk."""

from functools import partial

from pygame import FRect, Vector2

from game.drafts.draft import Draft
from game.report.phrases import cap_notes
from game.ui import keys
from game.ui.battle import map_desk
from game.ui.battle.desk import plot_desk
from game.ui.battle.duel_layout import DuelLayout, lay_out_duel
from game.ui.battle.fleet_layout import page_of
from game.ui.battle.ghosts import draw_ghosts
from game.ui.battle.map_controls import camera_actions, declare_map
from game.ui.battle.panels import objectives
from game.ui.battle.panels.header import PLOT, draw_header, step_at
from game.ui.battle.panels.log import LogStrip
from game.ui.battle.panels.order_up import draw_order_up
from game.ui.battle.panels.standing import standing_of
from game.ui.battle.panels.transport import draw_transport
from game.ui.battle.plans.plan import Plan, click_on_space, ground_state, places_to_frame
from game.ui.battle.plotting.plotting import Plotting
from game.ui.battle.session import Session
from game.ui.battle.view import BattleView, Links
from game.ui.kit.controls import Frame
from game.ui.kit.input import Actions
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED
from game.ui.kit.widgets import says
from game.ui.stage.bridge import draw_bridge
from game.ui.stage.map import duel_labels, layers, losses, marks, rings
from game.ui.stage.map.fleet_labels import Labels
from game.ui.stage.map.framings import duel_camera, frame_duel
from game.ui.stage.map.scene import Scene
from game.ui.stage.map.speech import draw_speeches
from game.ui.stage.scripts import draw_scripts
from game.ui.stage.status import draw_status

BEHIND_OWN_SHIP, BEHIND_ENEMY = 185, 255
"""Room for what a turn did to each ship and, beyond the enemy, for the outer bands' labels."""
BEHIND_A_PLOTTER = 110
"""While plotting there are no results to write, so a narrow map can give that room to the ships."""
BEHIND_A_LOW_PARTY = 280
"""With the window's foot given up, a party's results have no room beneath it, and must fit behind."""
USUAL_ARENA_WIDTH = 1500
ABOVE_SHIPS, BELOW_SHIPS = 50, 40
"""Room for the bands' labels, and for the ruler."""
CRAMPED_ARENA = 340
"""Too low for a landing party at Close and the legend of the bands above it."""
LOW_ARENA = 300
"""In playback, an arena lower than this gives the ships every unit that those labels can spare."""
AROUND_A_SHIP, AROUND_A_PARTY = 10, 30
"""From a target to its brackets."""
INTRODUCTION_TYPE, MOST_DESCRIPTION_LINES = (Type.CONTROL, Type.BODY, Type.SMALL), 4


class DuelView(BattleView):
    def __init__(self, session: Session, links: Links | None) -> None:
        super().__init__(session, links)
        self.camera = duel_camera(session.host.history.opening)
        self.log, self.plan = LogStrip(session.playback), Plan()
        rules = session.host.scenario.rules
        self.desk = map_desk.MapDesk(self.confirm) if rules.move_distance or session.host.scenario.zones else None
        """Where the ground matters, a slim desk takes the place of the large one, to leave room for the map."""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.session.plotting:
            self.camera.release()

    def actions(self) -> Actions:
        plotting = self.session.plotting
        return {**camera_actions(self.camera), **self.desk.actions(plotting)} if self.desk and plotting else {}

    def _draw(self, ui: Frame) -> None:
        layout = lay_out_duel(self.room(ui))
        if self.session.plotting and self.links:
            self._draw_plotting(ui, layout, self.session.plotting, self.links)
        elif self.sheet:
            self._draw_beside_sheet(ui, layout)
        else:
            self._draw_playback(ui, layout)

    def notice_room(self, ui: Frame) -> Box:
        layout = lay_out_duel(self.room(ui))
        return layout.recap.trimmed(top=self._strip_height(ui, layout) + Space.TIGHT)

    def sheet_room(self, ui: Frame) -> Box:
        """A question lies between the bridges, in place of the cards and the dice."""
        if self.sheet != "question":
            return super().sheet_room(ui)
        layout = lay_out_duel(self.room(ui))
        return layout.scripts._replace(height=layout.log.bottom - layout.scripts.y)

    def _draw_beside_sheet(self, ui: Frame, layout: DuelLayout) -> None:
        playback, sheet = self.session.playback, self.sheet_room(ui)
        bridges = layout.bridges if self.sheet == "question" else ()
        self._draw_battle(ui, layout, layout.arena(0, sheet), (sheet, *bridges))
        for unit, box in enumerate(bridges):
            draw_bridge(ui, box, playback.timeline, playback.time, unit, self.sitters(unit))
            draw_order_up(ui, layout.log.between(box.x, box.right), playback.timeline, unit)

    def _draw_plotting(self, ui: Frame, layout: DuelLayout, plotting: Plotting, links: Links) -> None:
        """The end of the log stays in view; before the first turn, the scenario introduces itself."""
        recap, page = layout.recap.trimmed(top=self._strip_height(ui, layout)), page_of(self.room(ui))
        lines, size = self._introduction(ui, recap)
        desk = page.placed(height=map_desk.HEIGHT, down="bottom") if self.desk else layout.desk
        self._draw_battle(ui, layout, layout.arena(recap.y + len(lines) * size * Type.LINE_SPACING, desk), ())
        told = bool(self.session.playback.notice.lines)  # which has this room for a moment
        if lines and not told:
            spare = recap.height - len(lines) * size * Type.LINE_SPACING
            rows = recap.trimmed(top=max(0, min(spare, Space.GAP))).stack(size * Type.LINE_SPACING)
            for line, row in zip(lines, rows, strict=False):
                ui.label(line.rstrip(), row, size, MUTED, align="centre")
            if notes := cap_notes(self.session.host.scenario):
                ui.zone("capped crews", recap, tip=says("Capped crews", " ".join(notes)))
        elif not told:
            self.log.draw(ui, recap.inset(-Space.GAP, -Space.TIGHT), links.log)
        if self.desk:
            self.desk.draw(ui, page, plotting, links)
            return
        title = "Your script" if len(self.session.host.people) == 1 else f"{plotting.draft.stats.name}'s script"
        plot_desk.draw_plot_desk(ui, desk, plotting, self.confirm, title, links)
        plot_desk.draw_notice(ui, plotting, desk.centre_x, desk.y - Height.LINE)

    def _strip_height(self, ui: Frame, layout: DuelLayout) -> float:
        """Of the objectives. A plain fight to the end needs none."""
        board = self.session.playback.timeline.before
        if not board.tasks and board.rules.at_limit == "draw":
            return 0
        return objectives.LINE * len(objectives.strip_lines(ui, standing_of(self.session), layout.recap.width))

    def _introduction(self, ui: Frame, box: Box) -> tuple[list[str], float]:
        """Its lines, and the largest type in which they fit the box, or else the smallest."""
        if self.session.playback.timeline.number or self.session.briefed:
            return [], Type.BODY
        scenario = self.session.host.scenario
        words, advice = (
            scenario.description,
            f"Choose an action for each order, then Commit. {keys.HELP.cap} explains the game.",
        )
        if self.session.mastered:
            advice += f" {keys.MASTER.cap} opens the game master's tools."
        if cap_notes(scenario):
            advice = f"Crews are capped. {advice}"
        for size in INTRODUCTION_TYPE:
            lines = list(ui.wrap(words, box.width, size)) if words else []
            if len(lines) > MOST_DESCRIPTION_LINES:
                lines[MOST_DESCRIPTION_LINES - 1 :] = ["".join(lines[MOST_DESCRIPTION_LINES - 1 :])]
            lines += ui.wrap(advice, box.width, size)
            if len(lines) <= box.holds(size * Type.LINE_SPACING):
                break
        return lines, size

    def _draw_playback(self, ui: Frame, layout: DuelLayout) -> None:
        playback, links = self.session.playback, self.links
        self._draw_battle(ui, layout, layout.arena(0, layout.scripts), layout.playback_panels)
        people, faces, sitters = self.session.host.people, self.session.faces, (self.sitters(0), self.sitters(1))
        draw_scripts(ui, layout.scripts, playback.timeline, playback.time, people, faces, sitters)
        for unit, box in enumerate(layout.bridges):
            draw_bridge(ui, box, playback.timeline, playback.time, unit, self.sitters(unit))
        self.log.draw_panel(ui, layout.log, links.log if links else None)
        draw_transport(ui, layout.transport, playback, extras=links.export_extras if links else None)

    def _draw_battle(self, ui: Frame, layout: DuelLayout, arena: Box, panels: tuple[Box, ...]) -> None:
        """The map, the header and the status cards. The sky is left out where `panels` will cover it."""
        playback, plotting = self.session.playback, self.session.plotting
        own = plotting.squadron if plotting else next(iter(self.session.host.people), 0)
        ghosts = places_to_frame(plotting, always_reach=True)
        self.camera.follow(frame_duel(self.camera, playback.staged, playback.time, ghosts, self._stage(arena, own)))
        scene = Scene(ui, self.camera, playback.staged, playback.time, FRect(arena))
        self.camera.shake = losses.view_shake(scene)
        if plotting and self.desk:
            declare_map(ui, self.camera, partial(click_on_space, scene, plotting))
        ui.covered = (*layout.cards, *panels)
        self._draw_behind_ships(scene, layout.header, own)
        ui.covered = ()
        layers.draw_units(scene)
        if plotting and self.desk:
            self._draw_plan(Labels(scene, self.desk.covered(ui, page_of(self.room(ui)), plotting)), plotting)
        elif plotting:
            _draw_target(scene, plotting.draft)
            draw_ghosts(scene, plotting.draft)
            layers.draw_labels(Labels(scene, [FRect(card) for card in layout.cards]))
        else:
            layers.draw_fighting(scene)
            duel_labels.draw_shot_labels(scene, playback.paused, may_hide_bands=True)
            duel_labels.draw_results(scene)
            draw_speeches(scene)
            layers.draw_labels(Labels(scene, [FRect(card) for card in layout.cards]))
        for unit, card in enumerate(layout.cards):
            draw_status(ui, card, playback.timeline, playback.time, unit)
        if self._strip_height(ui, layout):
            objectives.draw_strip(ui, layout.recap, standing_of(self.session))

    def _draw_plan(self, labels: Labels, plotting: Plotting) -> None:
        self.plan.draw_over_ships(labels, plotting)
        self.plan.draw_labels(labels, plotting)
        for spans, at, edge in labels.later:
            labels.place(spans, at, edge, Type.SMALL)
        layers.draw_labels(labels)
        rings.label_rings(labels, plotting.squadron, plotting.draft.target)
        self.plan.draw_pointer(labels, plotting)

    def _is_cramped(self, arena: Box | FRect) -> bool:
        """Between a desk and the cards, with a band at the foot too, the parties get the bands' legend's room."""
        squeezed = self.sheet == "tools" or bool(self.foot and self.session.plotting)
        return squeezed and self.session.playback.timeline.before.on_surface and arena.height < CRAMPED_ARENA

    def _stage(self, arena: Box, own: int) -> Box:
        """The part of the arena that the camera keeps the ships in."""
        near, far = BEHIND_OWN_SHIP, BEHIND_ENEMY
        if arena.width < USUAL_ARENA_WIDTH:
            near = far = BEHIND_A_PLOTTER if self.session.plotting else (near + far) // 2
        if (self.foot or self.sheet) and not self.session.plotting and self.session.playback.timeline.before.on_surface:
            near = far = BEHIND_A_LOW_PARTY
        left, right = (far, near) if own else (near, far)
        above, below = ABOVE_SHIPS, BELOW_SHIPS
        if self.session.plotting and self.desk:
            return arena.inset(BEHIND_A_PLOTTER, 0)
        if self._is_cramped(arena):
            above = AROUND_A_SHIP
        elif self.session.plotting:
            above += AROUND_A_SHIP
        elif arena.height < LOW_ARENA:
            above, below = rings.BAND_ROW - Space.GAP, marks.RULER_ROW
        return arena.trimmed(left=left, top=above, right=right, bottom=below)

    def _draw_behind_ships(self, scene: Scene, header: Box, own: int) -> None:
        ui, timeline, plotting = scene.ui, scene.timeline, self.session.plotting
        labelled = bool(plotting) or not duel_labels.hides_bands(scene, self.session.playback.paused)
        labelled = labelled and not self._is_cramped(scene.arena)
        planned = plotting if self.desk else None
        ships, view = (scene.centre_of(0), scene.centre_of(1)), (self.camera.view, self.camera.shake)
        sky = view, scene.ground, own, ships, ui.covered, tuple(scene.arena), labelled, ground_state(planned)
        ui.keep("sky", ui.whole, sky, partial(self._draw_sky, scene, own, labelled, planned))
        step = PLOT if plotting else step_at(timeline, scene.time)
        turn = timeline.number + 1 if step == PLOT else timeline.number
        ui.keep(
            "header",
            header.inset(-Space.GAP),
            (sky, turn, step),
            lambda: draw_header(ui, header, turn, step, self.links),
        )

    def _draw_sky(self, scene: Scene, own: int, label_bands: bool, planned: Plotting | None) -> None:
        """A plan labels the bands and the range itself."""
        layers.draw_beneath(scene)
        rings.draw_rings(scene, own, hazy=True)
        if planned:
            self.plan.draw_under_ships(scene, planned)
            return
        if label_bands:
            rings.draw_band_labels(scene, own, scene.board.band(0, 1), scene.arena.top + Space.MARGIN)
        marks.draw_ruler(scene, scene.arena.bottom - Space.GUTTER)


def _draw_target(scene: Scene, draft: Draft) -> None:
    enemy, margin = scene.ship(draft.target), AROUND_A_PARTY if draft.board.on_surface else AROUND_A_SHIP
    reach = Vector2(enemy.length * 0.56, scene.half_width(draft.target) + margin)
    clear = enemy.at.y + reach.y + Height.LINE <= scene.arena.bottom
    marks.draw_brackets(scene.ui, enemy.at, reach, scene.ui.sides[draft.target], "Target" * clear)
