"""Before a landing: the ground, who holds it, and who goes down."""

from functools import partial
from zlib import crc32

from game.campaign.choices import GoOn, Land
from game.campaign.run import Officer
from game.campaign.scenarios import faction_in, scenario_of
from game.campaign.stages import Mustering
from game.campaign.wounds import is_at_risk
from game.rules.crew import Member
from game.runs.live import LiveRun
from game.text import counted
from game.ui import destinations as to
from game.ui import keys
from game.ui.art.models import COLOURS
from game.ui.campaign.meeting.facts import fact_blocks, reward_fact
from game.ui.campaign.meeting.setting import (
    Block,
    Sizes,
    areas,
    backdrop_of,
    draw_column,
    draw_over_picture,
    fitted,
    footer_of,
    head_blocks,
    prose_block,
    with_names,
)
from game.ui.campaign.page import Page
from game.ui.campaign.parts.sittings import landing_sitting
from game.ui.campaign.parts.strip import draw_strip
from game.ui.common.badges import badge, glyph, lit_panel
from game.ui.common.faces import face_of
from game.ui.common.portrait import Face, draw_portrait
from game.ui.common.scenery import Backdrop, draw_scenery
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, EDGE, GOLD, MUTED, PLAYER, TEXT, Colour
from game.ui.kit.widgets import KEYCAP, button, heading, keycap, primary_button

SHOWN_SKILLS = ("attack", "evade", "save")
WIDEST_CARD, SYMBOL, MARK, ENEMY_FACE, ENEMY_WIDTH, MOST_ENEMIES, DECLINE_WIDTH = 190, 7, 11, 72, 150, 6, 190
SKILLS_WIDTH, ENEMIES = 108, ENEMY_FACE + 3 * Height.LINE + Space.TIGHT
WOUNDS = "Wounds taken on the ground count: an officer with a scar can die here."


def _draw_skills(ui: Frame, row: Box, who: Officer | Member, colour: Colour) -> None:
    """A narrow row has only the first."""
    skills = SHOWN_SKILLS if row.width >= SKILLS_WIDTH * 0.8 else SHOWN_SKILLS[:1]
    for skill, cell in zip(skills, row.placed(SKILLS_WIDTH).equal_columns(len(skills), 0), strict=True):
        glyph(ui, (cell.centre_x - SYMBOL, cell.centre_y), skill, colour, SYMBOL)
        ui.text(str(getattr(who, skill)), (cell.centre_x + Space.TIGHT, cell.centre_y), Type.BODY, TEXT, "heading")


def _dice_tip(who: Officer | Member, note: str = "") -> Tip:
    return Tip(who.name, [(skill.title(), str(getattr(who, skill))) for skill in SHOWN_SKILLS], note)


class MusteringPage(Page):
    def __init__(self, window: GameWindow, live: LiveRun) -> None:
        super().__init__(window, live)
        run = self.run
        assert isinstance(run.stage, Mustering)
        self.stage, self.landing = run.stage, run.book.landings[run.stage.fight.key]
        self.enemies = scenario_of(run, self.stage.fight).sides[1].squadrons[0].design.crew
        willing = sorted(run.officers, key=lambda each: (is_at_risk(run, each), -each.attack))
        self.party = [each.id for each in reversed(willing[: self.landing.officers])]

    def actions(self) -> Actions:
        picks = {key: partial(self.pick, each) for key, each in zip(keys.NUMBERS, self.run.officers, strict=False)}
        return {**picks, CONFIRM: self.land, **({keys.STAY_ABOARD: self.decline} if self.stage.optional else {})}

    def pick(self, officer: Officer) -> None:
        """In a full party, they take the place of whoever was least willing, or else was picked first."""
        if officer.id in self.party:
            self.party.remove(officer.id)
        else:
            self.party = [*self.party, officer.id][-self.landing.officers :]

    def land(self) -> None:
        if self.party:
            self.choose(Land(tuple(sorted(self.party))))
            self.window.go(to.CampaignBattle(self.live))

    def decline(self) -> None:
        self.choose(GoOn())

    def _draw_officer(self, ui: Frame, box: Box, place: int, officer: Officer) -> None:
        going, at_risk = officer.id in self.party, is_at_risk(self.run, officer)
        tip = partial(_dice_tip, officer, "Already scarred: another wound may kill." if at_risk else "")
        lit = ui.zone(f"pick {place + 1}", box, partial(self.pick, officer), tip)
        if going:
            lit_panel(ui, box)
        else:
            ui.panel(box, edge=MUTED if lit else EDGE)
        inside = box.inset(Space.GAP - 2)
        frame, name, skills, state = inside.rows(FILL, Height.ROW, Height.LINE, Height.ROW, gap=0)
        draw_portrait(ui, frame, face_of(self.run, officer), PLAYER if going else None)
        if at_risk:
            badge(ui, (frame.right - MARK, frame.y + MARK + Space.HAIR), "skull", CASUALTY, MARK)
        ui.label(officer.name, name, Type.LARGE, TEXT, "strong", "centre")
        _draw_skills(ui, skills, officer, PLAYER if going else MUTED)
        keycap(ui, keys.NUMBERS[place], state.anchor("right"))
        says = ("At risk" if at_risk else "Going") if going else "Stays"
        ink = (CASUALTY if at_risk else PLAYER) if going else MUTED
        ui.label(says, state.trimmed(right=KEYCAP + Space.HAIR), Type.SMALL, ink, "strong")

    def _officers_block(self, ui: Frame, width: float, sizes: Sizes) -> Block:
        officers = self.run.officers
        row = Box(0, 0, min(width, len(officers) * WIDEST_CARD), 0)
        face = min(row.width / len(officers) * 1.2, sizes.face * 1.6)

        def draw(box: Box) -> None:
            cells = box._replace(width=row.width).equal_columns(len(officers), Space.GAP)
            for place, (officer, cell) in enumerate(zip(officers, cells, strict=True)):
                self._draw_officer(ui, cell, place, officer)

        return Block(face + 3 * Height.ROW + Space.GAP, draw)

    def _blocks(self, ui: Frame, width: float, sizes: Sizes) -> list[Block]:
        run, landing = self.run, self.landing
        guards = f", and {counted(landing.guards, 'guard')}" * bool(landing.guards)
        party = [(f"{len(self.party)} of {counted(landing.officers, 'officer')}", PLAYER), (guards, MUTED)]
        facts = [reward_fact(run, self.stage.fight), ("officer", "Party", PLAYER, party)]
        return [
            *head_blocks(
                ui, "landing", f"Landing · {run.here.name} · {run.region.name}", landing.title, width, sizes, GOLD
            ),
            prose_block(ui, with_names(landing.text, [run.flagship.name]), width, sizes.prose),
            Block(sizes.gap * 1.5),
            *fact_blocks(ui, facts, width, sizes),
            Block(sizes.gap),
            self._officers_block(ui, width, sizes),
        ]

    def _draw_enemies(self, ui: Frame, box: Box) -> None:
        faction, shown = faction_in(self.run, self.stage.fight), self.enemies[:MOST_ENEMIES]
        title, row = box.rows(Height.LINE, FILL, gap=Space.TIGHT)
        words = f"{self.landing.enemy} · {len(self.enemies)} of them, at {self.landing.range} range"
        heading(ui, words, title.anchor("left"), COLOURS[faction], room=title.width)
        cells = row.placed(len(shown) * ENEMY_WIDTH).equal_columns(len(shown), Space.TIGHT)
        for place, (member, cell) in enumerate(zip(shown, cells, strict=True)):
            frame, name, skills = cell.rows(ENEMY_FACE, Height.LINE, Height.LINE, gap=0)
            face = Face(crc32(member.name.encode()), faction=faction, rival=True)
            draw_portrait(ui, frame.placed(ENEMY_FACE), face)
            fits = ui.text_width(member.name, Type.SMALL, "strong") <= name.width
            ui.label(member.name if fits else member.name.split()[-1], name, Type.SMALL, TEXT, "strong", "centre")
            _draw_skills(ui, skills, member, COLOURS[faction])
            ui.zone(f"enemy {place}", cell, tip=partial(_dice_tip, member))

    def backdrop(self, ui: Frame) -> Backdrop:
        return backdrop_of(ui, landing_sitting(self.run, self.stage.fight), ENEMIES + 2 * Space.GUTTER)

    def draw(self, ui: Frame) -> None:
        stage, column = areas(ui)
        words, beside, land = footer_of(column)
        enemies = Block(ENEMIES, partial(self._draw_enemies, ui))
        draw_scenery(ui, ui.whole, *self.backdrop(ui))
        draw_column(fitted(partial(self._blocks, ui, words.width), words.height), words)
        primary_button(ui, "land", land, "Land" if self.party else "Pick someone", self.land, muted=not self.party)
        if self.stage.optional:
            box = beside.placed(DECLINE_WIDTH, Height.BUTTON, "right")
            button(ui, "decline", box, "Stay aboard", self.decline, size=Type.LARGE, hotkey=keys.STAY_ABOARD)
        self.hint("landing", WOUNDS, draw_over_picture(ui, [enemies], stage), down="top")
        draw_strip(ui, self.window, self.live)
