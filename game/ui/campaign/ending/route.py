"""The second leaf: the route across the sectors, and the turning points along it."""

from collections.abc import Hashable
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.campaign.places import Place
from game.campaign.telling.ending import TurningPoint, ending_of, turning_points
from game.runs.live import LiveRun
from game.ui import destinations as to
from game.ui.art.scenery.farewell import paint_skies
from game.ui.campaign.ending.leaf import Leaf
from game.ui.campaign.parts.lines import TONES
from game.ui.campaign.parts.ships import draw_own_ship
from game.ui.campaign.sector.marks import KINDS
from game.ui.common.badges import badge, glyph, lit_panel, rich_height, rich_prose
from game.ui.common.faces import face_of, rival_face
from game.ui.common.portrait import draw_portrait
from game.ui.common.scenery import Paint
from game.ui.effects.light import glow
from game.ui.game_window import GameWindow
from game.ui.kit import widgets
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, FAINT, MUTED, PANEL, PLAYER, SPACE, TEXT, dim, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import heading, says

CARDS, WIDEST_CARD, FACE, PLAY = 184, 340, 84, 6
NODE, DOT, HALO, SHIP, NUMBER_RISE = 17, 4, 48, 84, 34
LABEL_OPACITY = 200
NOTHING_TO_TELL = "Nothing happened on the way that anyone would remember."


def _round(at: Vector2) -> Box:
    return Box(at.x, at.y, 0, 0).inset(-NODE)


class Route(Leaf):
    name = "The way"

    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        super().__init__(window, live)
        self.points = turning_points(self.run)

    def stage(self, ui: Frame, box: Box) -> Box:
        return box.trimmed(bottom=CARDS + Space.GUTTER)

    def picture(self, ui: Frame, box: Box) -> tuple[Hashable, Paint]:
        lights = tuple(each.light for each in self.run.book.sectors.values())
        key = lights, self.run.seed, round(self.stage(ui, box).bottom / ui.height, 2)
        return key, partial(paint_skies, *key)

    def draw(self, ui: Frame, box: Box) -> None:
        run = self.run
        names, chart, cards = box.rows(Height.SCREEN_TITLE + Height.LINE, FILL, CARDS)
        for number, cell in enumerate(names.equal_columns(len(run.maps))):
            self._draw_name(ui, cell, number)
        self._draw_chart(ui, chart.inset(SHIP / 2, Space.LOOSE).equal_columns(len(run.maps), 2 * Space.WIDE))
        if not self.points:
            ui.label(NOTHING_TO_TELL, cards, Type.HEADING, MUTED, align="centre")
            return
        row = cards.placed(len(self.points) * WIDEST_CARD)
        for number, cell in enumerate(row.columns(*[Fill()] * len(self.points))):
            self._draw_point(ui, cell, number, self.points[number])

    def _draw_name(self, ui: Frame, box: Box, sector: int) -> None:
        run, reached = self.run, sector <= self.run.sector
        name, note = box.rows(FILL, Height.LINE, gap=0)
        ui.label(
            run.campaign.sector(sector).name.upper(), name, Type.TITLE, TEXT if reached else FAINT, "heading", "centre"
        )
        results = [each.result == "won" for each in run.battles if each.sector == sector]
        words = f"{sum(results)} won of {len(results)} fought" if results else "No battles"
        ui.label(words if reached else "Never reached", note, Type.CONTROL, MUTED, align="centre")

    def _draw_chart(self, ui: Frame, boxes: list[Box]) -> None:
        run = self.run

        def spot(sector: int, place: int) -> Vector2:
            box, places = boxes[sector], run.maps[sector]
            return Vector2(box.x + box.width * places[place].x / places[-1].x, box.y + box.height * places[place].y)

        for sector, places in enumerate(run.maps):
            for place in places:
                for onward in place.onward:
                    ui.line(spot(sector, place.id), spot(sector, onward), mix(SPACE, FAINT, 0.8))
            for place in places:
                ui.circle(spot(sector, place.id), DOT, FAINT)
        visited = [(sector, place) for sector, route in enumerate(run.routes) for place in route]
        taken = [FRect(_round(spot(*each))) for each in visited]
        for start, end in pairwise(visited):
            (ui.line if start[0] == end[0] else ui.dashed)(spot(*start), spot(*end), PLAYER, 3)
        for sector, stop in visited:
            self._draw_place(ui, spot(sector, stop), sector, run.maps[sector][stop])
        for sector, stop in visited[1:-1]:
            self._name_place(ui, spot(sector, stop), run.maps[sector][stop], taken)
        last = spot(*visited[-1])
        if ending_of(run) != "won":
            glow(ui, last, 2 * HALO, CASUALTY, 0.6)
        draw_own_ship(ui, run, run.flagship, last, SHIP)
        for number, point in enumerate(self.points):
            before = sum(each[:2] == point[:2] for each in self.points[:number])
            at = spot(point.sector, point.place) - (0, NUMBER_RISE + before * Height.ROW)
            widgets.badge(ui, str(number + 1), at, TONES[point.tone])

    def _draw_place(self, ui: Frame, at: Vector2, sector: int, place: Place) -> None:
        fought = [each for each in self.run.battles if (each.sector, each.place) == (sector, place.id)]
        sign, word, colour = KINDS[fought[-1].fight.kind if fought else place.kind]
        glow(ui, at, HALO, colour, 0.3)
        ui.circle(at, NODE, PANEL)
        ui.circle(at, NODE, colour, 1.5)
        glyph(ui, at, sign, colour, NODE * 0.55)
        note = " ".join(f"{each.title}: {each.result}." for each in fought) or word
        ui.zone(f"place {sector} {place.id}", _round(at), tip=says(place.name, note))

    def _name_place(self, ui: Frame, at: Vector2, place: Place, taken: list[FRect]) -> None:
        """Under it, if nothing else is there."""
        label = FRect(0, 0, ui.text_width(place.name, Type.SMALL, "strong") + Space.GAP, Type.LEAD)
        label.midtop = at.x, at.y + NODE + Space.HAIR
        if place.kind not in ("start", "gate") and label.collidelist(taken) < 0 and FRect(ui.whole).contains(label):
            taken.append(label)
            ui.box(Box(*label), SPACE, alpha=LABEL_OPACITY)
            ui.text(place.name, label.center, Type.SMALL, TEXT, "strong", "centre")

    def _watch(self, battle: int, turn: int) -> None:
        self.window.go(to.RunReplay(self.live, battle, turn))

    def _draw_point(self, ui: Frame, box: Box, number: int, point: TurningPoint) -> None:
        run, colour, battle = self.run, TONES[point.tone], point.battle
        place = run.maps[point.sector][point.place]
        watch = (
            partial(self._watch, battle, point.turn) if battle is not None and self.live.can_replay(battle) else None
        )
        lit = ui.zone(f"point {number + 1}", box, watch) and watch
        if lit:
            lit_panel(ui, box)
        else:
            ui.panel(box, PANEL, dim(colour, 0.45))
        head, words = box.inset(Space.GUTTER).rows(FACE, FILL, gap=Space.GAP)
        picture, where = head.columns(FACE, FILL, gap=Space.GAP)
        if point.officer is not None:
            draw_portrait(ui, picture, face_of(run, run.roster[point.officer]))
        elif point.rival:
            draw_portrait(ui, picture, rival_face(run.book.rivals[point.rival]))
        else:
            badge(ui, picture.centre, "battle" if battle is not None else KINDS[place.kind][0], colour, Space.LOOSE)
        mark, name, link = where.equal_rows(3, 0)
        widgets.badge(ui, str(number + 1), mark.placed(Height.LINE, across="left").centre, colour)
        ui.label(place.name, name, size_that_fits(ui, [place.name], name.width, Type.LARGE, "strong"), TEXT, "strong")
        if watch:
            ink = PLAYER if lit else MUTED
            glyph(ui, (link.x + PLAY, link.centre_y), "play", ink, PLAY)
            heading(
                ui, f"Turn {point.turn}" if point.turn else "Replay", link.trimmed(left=3 * PLAY).anchor("left"), ink
            )
        spans = self.named(point.words)
        fits = rich_height(ui, spans, words.width, Type.LEAD) <= words.height
        rich_prose(ui, spans, words, Type.LEAD if fits else Type.BODY)
