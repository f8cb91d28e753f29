"""The wall of missions: each is a picture of its own map, with its idea, what wins it, and the medals won."""

import math
from functools import partial
from typing import NamedTuple

from game.content.stock import names
from game.missions.fleets import KeptFleet
from game.missions.medals import MEDALS
from game.missions.mission import Mission, load_mission
from game.ui import destinations as to
from game.ui.art.vista import REACH, draw_vista
from game.ui.common.medal import GOLD, SMALL_RADIUS, draw_medal
from game.ui.fleet_setup.aims import Aim, aims_of, draw_badge
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Screen
from game.ui.kit.theme import CASUALTY, EDGE, MUTED, PANEL, PLAYER, RIGHT, SPACE, TEXT, mix
from game.ui.kit.widgets import pill, screen_areas, screen_title, title_end
from game.ui.stage.map.chart import draw_chart

COLUMNS = 5
LARGEST_WALL = 2300, 1250
LINE, IDEA_LINES, MOST_AIMS, BADGE = 18, 2, 2, 7
MEDAL_PITCH, MEDAL_GROUND = 2 * SMALL_RADIUS + 3, 200
NUMBER_TAG, REFIT_TAG = 18, 32
"""From the picture's corner to their middles."""


class Entry(NamedTuple):
    name: str
    mission: Mission
    aims: list[Aim]


class MissionWall(Screen):
    def __init__(self, window: GameWindow) -> None:
        self.window = window
        missions = {name: load_mission(name) for name in names("missions")}
        self.entries = [Entry(name, each, aims_of(each.scenario, 0)) for name, each in missions.items()]
        self.resume()

    def resume(self) -> None:
        fleets = ((each, KeptFleet(each.name).peek()) for each in self.entries)
        self.over = {each.name for each, fleet in fleets if fleet and each.mission.needs_refit(fleet)}

    def _won(self, entry: Entry) -> list[str]:
        return self.window.progress.medals.get(entry.name, [])

    @property
    def _next(self) -> Entry:
        """The first that is not won or, if all are, the first with a medal still to win."""
        return min(self.entries, key=lambda each: (bool(self._won(each)), len(self._won(each)) >= len(MEDALS)))

    def _brief(self, entry: Entry) -> None:
        self.window.go(to.Mission(entry.name))

    def actions(self) -> Actions:
        return {CONFIRM: partial(self._brief, self._next)}

    def draw(self, ui: Frame) -> None:
        draw_vista(ui, REACH)
        _, body = screen_areas(ui)
        wall = body.trimmed(top=-Space.GAP).placed(*LARGEST_WALL)
        boxes = wall.grid(COLUMNS, math.ceil(len(self.entries) / COLUMNS), Space.GAP)
        for place, (entry, box) in enumerate(zip(self.entries, boxes, strict=False)):
            state = list(self._won(entry)), entry.name in self.over, entry is self._next
            ui.keep(f"mission {place}", box, state, partial(self._draw_card, ui, box, place))
        won = sum(medal in self._won(each) for each in self.entries for medal in MEDALS)
        tally, row = f"{won} of {len(MEDALS) * len(self.entries)} medals", title_end(ui)
        ui.label(tally, row, Type.LARGE, GOLD if won else MUTED, "strong", "right")
        room = row.right - ui.text_width(tally, Type.LARGE, "strong") - Space.WIDE
        screen_title(ui, "Missions", "Read the map and the enemy, then build for them", self.window.back, room)

    def _tip(self, entry: Entry) -> Tip:
        scenario = entry.mission.scenario
        side = scenario.sides[0]
        caps = {"Credits": side.credits, "Logistics": side.logistics, "Squadrons": side.squadron_cap}
        lines = [scenario.description, "To win: " + "; ".join(aim.words for aim in entry.aims) + "."]
        lines += ["Your kept fleet is over a cap, and needs a refit."] * (entry.name in self.over)
        return Tip(scenario.title, [(what, f"{cap:,}") for what, cap in caps.items() if cap], " ".join(lines))

    def _draw_card(self, ui: Frame, box: Box, place: int) -> None:
        entry = self.entries[place]
        lit = ui.zone(f"card {place}", box, partial(self._brief, entry), partial(self._tip, entry))
        edge = PLAYER if lit else mix(EDGE, PLAYER, 0.55 * (entry is self._next))
        ui.panel(box, mix(PANEL, PLAYER, 0.1 * lit), edge)
        abreast = self.entries[place - place % COLUMNS :][:COLUMNS]
        inside, aim_rows = (
            box.inset(Space.GAP, Space.TIGHT + Space.HAIR),
            min(MOST_AIMS, max(len(each.aims) for each in abreast)),
        )
        picture, title, idea, aims = inside.rows(FILL, Height.ROW, IDEA_LINES * LINE, aim_rows * LINE, gap=0)
        self._draw_picture(ui, picture.inset(-Space.HAIR, 0), place)
        name = entry.mission.scenario.title.upper()
        size = Type.LARGE if ui.text_width(name, Type.LARGE, "heading") <= title.width else Type.SMALL
        ui.label(name, title.moved(down=Space.HAIR), size, TEXT, "heading")
        ui.prose(entry.mission.idea, idea, Type.LABEL, MUTED)
        for row, (number, aim) in zip(aims.stack(LINE), enumerate(entry.aims[:aim_rows], 1), strict=False):
            more = f" +{len(entry.aims) - number}" if number == MOST_AIMS < len(entry.aims) else ""
            draw_badge(ui, aim.kind, (row.x + BADGE, row.centre_y), BADGE, RIGHT)
            ui.label(aim.words + more, row.trimmed(left=2 * BADGE + Space.TIGHT), Type.LABEL, RIGHT, "strong")

    def _draw_picture(self, ui: Frame, box: Box, place: int) -> None:
        entry = self.entries[place]
        draw_chart(ui, box, entry.mission.scenario)
        pill(ui, [(str(place + 1), TEXT)], (box.x + NUMBER_TAG, box.y + LINE - Space.TIGHT), size=Type.LABEL)
        if entry.name in self.over:
            pill(ui, [("REFIT", CASUALTY)], (box.x + REFIT_TAG, box.bottom - LINE + Space.TIGHT), CASUALTY, Type.LABEL)
        if won := self._won(entry):
            row = box.inset(Space.HAIR).placed(len(MEDALS) * MEDAL_PITCH, MEDAL_PITCH, "right", "top")
            ui.box(row, SPACE, radius=SMALL_RADIUS, alpha=MEDAL_GROUND)
            for medal, cell in zip(MEDALS, row.equal_columns(len(MEDALS), gap=0), strict=True):
                draw_medal(ui, cell.centre, medal, medal in won, small=True)
