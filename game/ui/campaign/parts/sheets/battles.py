"""The run's battles so far, each one press from its replay."""

from dataclasses import replace
from functools import partial

from pygame import Vector2

from game.campaign.scenarios import faction_in
from game.campaign.stages import BattleLog, Result
from game.campaign.words import Line, happening_line
from game.runs.live import LiveRun
from game.text import counted, signed
from game.ui import keys
from game.ui.art.models import COLOURS, model_of
from game.ui.art.ship import Ship, draw_ship
from game.ui.campaign.parts.lines import draw_lines
from game.ui.campaign.parts.sheets.sheet import Sheet
from game.ui.common.badges import badge, glyph, lit_panel
from game.ui.common.faces import rival_face
from game.ui.common.portrait import draw_portrait
from game.ui.effects.light import glow
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, ENEMY, MUTED, PLAYER, TEXT, Colour
from game.ui.kit.widgets import PAGER, heading, pager

ACROSS, DOWN, PICTURE, PLAY, LANDING_SIGN = 3, 3, 96, 6, 34
CARD, AROUND_CARDS, NARROWEST = (440, 200), 90, 640
RESULTS: dict[Result, tuple[str, Colour]] = {
    "won": ("Won", PLAYER),
    "failed": ("Failed", ENEMY),
    "fled": ("Fled", CASUALTY),
    "destroyed": ("Lost", CASUALTY),
}
REMEMBERED = "died", "escort_lost", "rival_destroyed", "rival_escaped", "scarred", "module", "salvage"
"""The kinds of happening that a card tells of, the gravest first."""


class BattlesSheet(Sheet):
    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        super().__init__(window, live)
        count = max(1, len(self.run.battles))
        self.page, self.across, self.down = 0, min(ACROSS, count), min(DOWN, -(-count // ACROSS))
        self.size = max(NARROWEST, self.across * CARD[0]), self.down * CARD[1] + AROUND_CARDS

    @property
    def pages(self) -> int:
        return -(-len(self.run.battles) // (ACROSS * DOWN))

    def _turn(self, step: int) -> None:
        self.page = max(0, min(self.page + step, self.pages - 1))

    def actions(self) -> Actions:
        turning = {keys.PREVIOUS_PAGE: partial(self._turn, -1), keys.NEXT_PAGE: partial(self._turn, 1)}
        return {keys.LOG: self.window.close, **turning}

    def draw(self, ui: Frame) -> None:
        battles = self.run.battles
        won = sum(each.result == "won" for each in battles)
        body = self.open_panel(ui, "Battles so far", f"{won} won of {len(battles)}, latest first" if battles else "")
        if not battles:
            sign, words = body.placed(height=PICTURE + Height.BUTTON).rows(PICTURE, FILL, gap=0)
            badge(ui, sign.centre, "battle", MUTED, LANDING_SIGN)
            ui.label("None yet. Each one will be kept here, to watch again.", words, Type.LEAD, MUTED, align="centre")
            return
        cards, foot = body.rows(FILL, Height.SMALL_BUTTON if self.pages > 1 else 0, gap=Space.GAP)
        numbers = range(len(battles))[::-1][self.page * ACROSS * DOWN :]
        for number, cell in zip(numbers, cards.grid(self.across, self.down), strict=False):
            self._draw_card(ui, number, battles[number], cell)
        if self.pages > 1:
            pager(ui, foot.placed(width=PAGER), self.page, self.pages, self._turn)

    def _draw_card(self, ui: Frame, number: int, battle: BattleLog, box: Box) -> None:
        run, (result, colour) = self.run, RESULTS[battle.result]
        lit = ui.zone(f"battle {number}", box, partial(self.replay, number))
        if lit:
            lit_panel(ui, box)
        else:
            ui.panel(box)
        where, title, rest = box.inset(Space.GUTTER).rows(Type.LARGE, Height.ROW, FILL, gap=Space.HAIR)
        heading(
            ui,
            f"{number + 1} · {run.maps[battle.sector][battle.place].name}",
            where.anchor("left"),
            room=where.width * 0.7,
        )
        heading(ui, "Replay", where.trimmed(right=Space.MARGIN).anchor("right"), PLAYER if lit else MUTED, "right")
        glyph(ui, (where.right - PLAY, where.centre_y), "play", PLAYER if lit else MUTED, PLAY)
        ui.label(battle.title, title, Type.LEAD, TEXT, "strong")
        picture, words = rest.trimmed(top=Space.TIGHT).columns(PICTURE, FILL)
        self._draw_enemy(ui, battle, picture.placed(height=PICTURE))
        verdict, told = words.rows(Height.ROW, FILL, gap=0)
        after = ui.label(result.upper(), verdict, Type.LEAD, colour, "heading")
        hull = f" · {signed(battle.hull_after - battle.hull_before)} hull" * (battle.hull_after != battle.hull_before)
        ui.label(
            counted(battle.turns, "turn") + hull, verdict.between(after + Space.GAP, verdict.right), Type.SMALL, MUTED
        )
        draw_lines(ui, self._remembered(number), told, Type.SMALL)

    def _remembered(self, number: int) -> list[Line]:
        own = [each for each in self.run.log if each.battle == number]
        lines = (happening_line(self.run, each) for kind in REMEMBERED for each in own if each.kind == kind)
        return [line for line in lines if line]

    def _draw_enemy(self, ui: Frame, battle: BattleLog, box: Box) -> None:
        run, fight = self.run, battle.fight
        faction = faction_in(replace(run, sector=battle.sector), fight)
        if fight.rival:
            draw_portrait(ui, box, rival_face(run.book.rivals[fight.rival]))
        elif fight.kind == "landing":
            badge(ui, box.centre, "landing", COLOURS[faction], LANDING_SIGN)
        else:
            design = run.campaign.designs[run.book.battles[fight.key].enemies[0].ship]
            model = model_of(run.campaign.rules, design, faction, COLOURS[faction])
            glow(ui, box.centre, box.width * 0.55, model.colour, 0.3)
            draw_ship(ui, Ship(model, Vector2(box.centre) - Vector2(Space.GAP, 0), 180, box.width * 0.68))
