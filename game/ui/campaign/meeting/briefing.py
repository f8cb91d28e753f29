"""The eve of a battle: who is there, what it is for, and what it may cost."""

from functools import partial

from game.campaign.casting import filled
from game.campaign.choices import GoOn, Repair
from game.campaign.scenarios import faction_in, rival_squadrons, scenario_of
from game.campaign.stages import Briefing, InBattle
from game.campaign.trade import best_repair, obstacle, price_of, ship_numbered
from game.rules.design import cost
from game.runs.live import LiveRun
from game.text import spaced
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.models import COLOURS, Model, model_of
from game.ui.campaign.meeting.facts import fact_blocks, facts_of
from game.ui.campaign.meeting.field_chart import draw_field_chart
from game.ui.campaign.meeting.setting import (
    SIZES,
    Block,
    Sizes,
    areas,
    backdrop_of,
    caption_width,
    draw_blocks,
    draw_over_picture,
    fitted,
    footer_of,
    head_blocks,
    height_of,
    prose_block,
    with_names,
)
from game.ui.campaign.mending import draw_mending, mending_actions
from game.ui.campaign.page import Page
from game.ui.campaign.parts.sittings import landing_sitting, sitting_of
from game.ui.campaign.parts.strip import draw_strip
from game.ui.common.badges import buy_button
from game.ui.common.faces import rival_face
from game.ui.common.host_button import host_button
from game.ui.common.portrait import draw_portrait
from game.ui.common.scenery import Backdrop, draw_scenery
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import BACK, CONFIRM, Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space
from game.ui.kit.theme import CASUALTY, ENEMY, GOLD, MUTED, PLAYER, TEXT
from game.ui.kit.widgets import primary_button

KINDS = {
    "battle": ("battle", "Battle", ENEMY),
    "rival": ("rival", "Rival", ENEMY),
    "pursuit": ("pursuit", "Overtaken", CASUALTY),
    "boss": ("gate", "The last gate", CASUALTY),
    "landing": ("landing", "Landing", GOLD),
}
LEAST_CHART, RIVAL_FACE, REPAIR_WIDTH = 130, 1.5, 290
"""A rival's face is so many times the size of a card's."""
HABIT = "A rival really keeps to this habit. Plot the orders that counter it."
RETREAT = "Hull damage stays with you. If the flagship withdraws you lose only the reward and a jump of your lead."
WAITING = f"The battle waits as you left it. {BACK.cap} opens the menu."
REPAIRS = "There is time for repairs before each phase, at the price of repairs in the field."


class BriefingPage(Page):
    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        super().__init__(window, live)
        run = self.run
        assert isinstance(run.stage, Briefing | InBattle)
        self.fight = fight = run.stage.fight
        self.scenario = scenario_of(run, fight)
        advice = "" if fight.kind == "landing" else run.book.battles[fight.key].advice
        self.facts = facts_of(run, fight, self.scenario, advice)
        light = "red" if fight.kind == "pursuit" else run.region.light
        if fight.kind == "landing":
            self.sitting = landing_sitting(run, fight)
        else:
            leader, *company = self._enemy_ships()
            known = None if fight.kind == "pursuit" else tuple(company)
            self.sitting = sitting_of(run, "fleet", light, leader)._replace(company=known)

    def _enemy_ships(self) -> list[Model]:
        """The rival's is first, and then the dearest."""
        rules, faction = self.scenario.rules, faction_in(self.run, self.fight)
        own, enemies = (side.squadrons for side in self.scenario.sides)
        rival = rival_squadrons(self.run, self.fight).get(self.fight.rival)
        order = sorted(enumerate(enemies, len(own)), key=lambda each: (each[0] != rival, -cost(rules, each[1].design)))
        return [model_of(rules, each.design, faction, COLOURS[faction]) for _, each in order for _ in range(each.count)]

    def actions(self) -> Actions:
        return {CONFIRM: self.engage, keys.HOST: partial(self.engage, True), **mending_actions(self)}

    def engage(self, hosted: bool = False) -> None:
        if isinstance(self.run.stage, Briefing):
            self.choose(GoOn())
        self.window.go(to.CampaignBattle(self.live, hosted))

    def _blocks(self, ui: Frame, width: float, sizes: Sizes) -> list[Block]:
        run, (icon, kind, colour) = self.run, KINDS[self.fight.kind]
        where = f"Phase {run.phase + 1} of {len(run.book.boss)}" if self.fight.kind == "boss" else run.here.name
        saved = "flag", "Saved", PLAYER, [(WAITING, PLAYER)] * bool(self.live.bookmark)
        kicker, text = f"{kind} · {where} · {run.region.name}", self.scenario.description
        return [
            *head_blocks(ui, icon, kicker, self.scenario.title, width, sizes, colour),
            prose_block(ui, with_names(text, [run.flagship.name]), width, sizes.prose - 1),
            Block(sizes.gap * 1.5),
            *fact_blocks(ui, [saved, *self.facts], width, sizes),
        ]

    def _rival_block(self, ui: Frame, key: str, width: float, sizes: Sizes) -> Block:
        """Beside the boss, one who has come back has only a word to say."""
        fight, rival = self.fight, self.run.book.rivals[key]
        returned = fight.refitted_against and key == (fight.wingman or fight.rival)
        says = rival.says.returning if returned else rival.says.greeting
        says = filled(self.run, says, weapon=spaced(fight.refitted_against))
        aside = key == fight.wingman
        side = sizes.face * (0.75 if aside else RIVAL_FACE)
        room, colour = width - side - Space.MARGIN, COLOURS[rival.faction]
        rows = [prose_block(ui, [(rival.name, colour)], room, sizes.small if aside else sizes.label + 2)]
        rows.append(prose_block(ui, [(f"“{says}”", TEXT)], room, sizes.small if aside else sizes.prose - 2))
        if not aside:
            rows += [
                Block(sizes.gap / 2),
                prose_block(ui, [("Habit  ", MUTED), (rival.habit, GOLD)], room, sizes.small + 1),
            ]

        def draw(box: Box) -> None:
            frame, words = box.columns(side, FILL, gap=Space.MARGIN)
            draw_portrait(ui, frame.placed(height=side), rival_face(rival))
            draw_blocks(rows, words.placed(height=height_of(rows)))

        return Block(max(side, height_of(rows)), draw)

    def _rivals(self, ui: Frame, width: float, sizes: Sizes) -> list[Block]:
        keys = filter(None, (self.fight.rival, self.fight.wingman))
        return [block for key in keys for block in (Block(sizes.gap), self._rival_block(ui, key, width, sizes))][1:]

    def _caption(self, ui: Frame) -> list[Block]:
        stage, _ = areas(ui)
        return fitted(partial(self._rivals, ui, caption_width(stage)), stage.height / 4, SIZES[:-1])

    def backdrop(self, ui: Frame) -> Backdrop:
        rivals = self._caption(ui)
        return backdrop_of(ui, self.sitting, height_of(rivals) + Space.LOOSE * bool(rivals))

    def _draw_repairs(self, ui: Frame, box: Box) -> Box:
        """The escorts'. Returns the room beneath."""
        best = [repair for each in self.run.escorts if (repair := best_repair(self.run, each))]
        cells = box.placed(2 * REPAIR_WIDTH, across="left").stack(Height.BUTTON, Space.TIGHT)
        places = (cell for row in cells for cell in row.equal_columns(2, Space.TIGHT))
        below = box.y
        for repair, cell in zip(best, places, strict=False):
            words, can = (
                f"+{repair.hull} hull: {ship_numbered(self.run, repair.ship).name}",
                not obstacle(self.run, repair),
            )
            buy_button(
                ui, f"repair {repair.ship}", cell, words, price_of(self.run, repair), partial(self._repair, repair), can
            )
            below = cell.bottom + Space.GAP
        if best:
            self.hint("boss repairs", REPAIRS, box.trimmed(top=below - box.y), down="top")
        return box.trimmed(top=below - box.y)

    def _repair(self, repair: Repair) -> None:
        if not obstacle(self.run, repair):
            self.choose(repair)

    def draw(self, ui: Frame) -> None:
        stage, column = areas(ui)
        words, beside, button = footer_of(column)
        words, row = words.rows(FILL, 0 if self.window.venue else Height.SMALL_BUTTON, gap=Space.TIGHT)
        rivals = self._caption(ui)
        draw_scenery(ui, ui.whole, *self.backdrop(ui))
        left = draw_blocks(fitted(partial(self._blocks, ui, words.width), words.height), words)
        chart = left.trimmed(top=Space.GAP, bottom=Space.TIGHT)
        if chart.height >= LEAST_CHART and not (self.scenario.on_surface or self.unseen):
            ui.keep("chart", chart, self.fight, partial(draw_field_chart, ui, chart, self.scenario))
        primary_button(ui, "engage", button, "Resume" if self.live.bookmark else "To battle", self.engage)
        if row.height:
            host_button(ui, row.between(button.x, button.right), partial(self.engage, True))
        if rivals:
            stage = draw_over_picture(ui, rivals, stage)
        if isinstance(self.run.stage, Briefing):
            draw_mending(ui, self, beside.placed(REPAIR_WIDTH + Space.LOOSE, Height.BUTTON, "left"))
            stage = self._draw_repairs(ui, stage)
        if rivals:
            self.hint("habit", HABIT, stage, down="top")
        elif self.fight.kind == "battle":
            self.hint("retreat", RETREAT, stage, down="top")
        draw_strip(ui, self.window, self.live)
