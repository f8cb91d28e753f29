"""An officer's sheet: their face, their dice, what they have learnt and suffered, and their story so far."""

from functools import partial

from game.campaign.history import Entry, history_of
from game.campaign.officers import rank_span
from game.campaign.run import Officer
from game.campaign.wounds import is_at_risk, risk
from game.rules.terms import SKILLS
from game.runs.live import LiveRun
from game.text import counted, percent
from game.ui import keys
from game.ui.campaign.parts.lines import TONES
from game.ui.campaign.parts.sheets.sheet import Sheet
from game.ui.campaign.parts.things import SIGN, STYLES, draw_thing, thing_height, thing_tip
from game.ui.common.badges import badge, dice_row, glyph
from game.ui.common.faces import face_of
from game.ui.common.portrait import draw_portrait, prepare
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.input import CONFIRM, DOWN, LEFT, RIGHT, UP, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, EDGE, GOLD, MUTED, PANEL, PLAYER, RAISED, SHIELD, TEXT, WHITE, dim, mix
from game.ui.kit.widgets import heading, scrollbar, section_bar

PORTRAIT, SMALL_FACE, FACES_A_ROW = 340, 52, 6
SKILL_NAME, SKILL_ROW, BAR, RISK = 96, 31, 10, 62
ENTRY, DOT, DIE = 50, 5, 13


class OfficerSheet(Sheet):
    size = 1200, 630

    def __init__(self, window: GameWindow, live: LiveRun, officer: int | None = None) -> None:
        super().__init__(window, live)
        self.show(self.run.officers[0].id if officer is None else officer)

    def show(self, officer: int) -> None:
        self.officer = self.run.roster[officer]
        self.story = history_of(self.run, self.officer)
        self.first = len(self.story)
        """The entry at the top. It opens at the latest."""

    def _turn(self, step: int) -> None:
        everyone = [each.id for each in (*self.run.officers, *self.run.dead)]
        self.show(everyone[(everyone.index(self.officer.id) + step) % len(everyone)])

    def _scroll(self, rows: float) -> None:
        self.first = max(0, self.first - round(rows))

    def actions(self) -> Actions:
        turning = {LEFT: partial(self._turn, -1), RIGHT: partial(self._turn, 1)}
        scrolling = {UP: partial(self._scroll, 1), DOWN: partial(self._scroll, -1)}
        return {CONFIRM: self.window.close, keys.OFFICERS: self.window.close, **turning, **scrolling}

    def draw(self, ui: Frame) -> None:
        officer = self.officer
        rank = self.run.book.names.ranks[officer.rank]
        body = self.open_panel(
            ui, f"{rank} {officer.name}", f"{officer.post.title()} · {counted(officer.battles, 'battle')}"
        )
        left, middle, right = body.columns(PORTRAIT, Fill(1.15), FILL, gap=Space.LOOSE)
        self._draw_faces(ui, left)
        experience, skills, things, danger = middle.rows(Height.BUTTON, SKILL_ROW * len(SKILLS), FILL, RISK)
        self._draw_experience(ui, experience)
        _draw_skills(ui, officer, skills)
        self._draw_things(ui, things)
        self._draw_risk(ui, danger)
        self._draw_story(ui, right)

    def _draw_faces(self, ui: Frame, box: Box) -> None:
        run = self.run
        everyone = [*run.officers, *run.dead[-FACES_A_ROW:]]
        rows = -(-len(everyone) // FACES_A_ROW)
        picture, words, others = box.rows(PORTRAIT, FILL, rows * (SMALL_FACE + Space.TIGHT) - Space.TIGHT)
        draw_portrait(ui, picture, face_of(run, self.officer))
        prepare(ui, PORTRAIT, *(face_of(run, each) for each in run.officers))
        ui.prose(self.officer.text, words, Type.LARGE)
        for each, cell in zip(everyone, others.grid(FACES_A_ROW, rows, Space.TIGHT), strict=False):
            lit = ui.zone(f"face {each.id}", cell, partial(self.show, each.id))
            draw_portrait(
                ui, cell, face_of(run, each), PLAYER if each.id == self.officer.id else WHITE if lit else None
            )

    def _draw_experience(self, ui: Frame, box: Box) -> None:
        officer, (words, bar) = self.officer, box.rows(Height.LINE, BAR, gap=Space.TIGHT)
        begins, ends = rank_span(self.run, officer.rank)
        heading(ui, "Experience", words.anchor("left"))
        aim = f" / {ends} for {self.run.book.names.ranks[officer.rank + 1]}" if ends else ", the highest rank"
        ui.spans([(str(officer.experience), GOLD), (aim, MUTED)], words.anchor("right"), Type.BODY, "strong", "right")
        section_bar(ui, bar, 1, (officer.experience - begins) / max(1, ends - begins) if ends else 1, GOLD)

    def _draw_things(self, ui: Frame, box: Box) -> None:
        """When there are too many to describe, each is only named, and its tooltip does the rest."""
        book, officer = self.run.book, self.officer
        things = [*(book.traits[key] for key in officer.traits), *(book.scars[key] for key in officer.scars)]
        title, room = box.rows(Height.LINE, FILL, gap=Space.TIGHT)
        heading(ui, "Traits and scars", title.anchor("left"))
        if not things:
            ui.prose("None yet. Promotions bring traits, and wounds bring scars.", room, Type.CONTROL, MUTED)
            return
        for style in STYLES:
            heights = [thing_height(ui, book, each, room.width, *style) for each in things]
            if (spare := room.height - sum(heights)) >= Space.GAP * len(things):
                cells = room.rows(*heights, gap=min(Space.MARGIN, spare / len(things)))
                break
        else:
            rows = room.grid(2, -(-len(things) // 2), Space.TIGHT)
            cells = [each.placed(height=Height.SMALL_BUTTON, down="top") for each in rows]
        for number, (thing, cell) in enumerate(zip(things, cells, strict=False)):
            draw_thing(ui, book, thing, cell, *style)
            if not style[1]:
                ui.zone(f"thing {number}", cell, tip=partial(thing_tip, book, thing))

    def _draw_risk(self, ui: Frame, box: Box) -> None:
        if self.officer.fate != "aboard":
            return
        (scar, death), at_risk = risk(self.run, self.officer), is_at_risk(self.run, self.officer)
        colour = CASUALTY if at_risk else SHIELD
        ui.panel(box, mix(PANEL, colour, 0.1), dim(colour, 0.6), Space.GAP)
        sign, words = box.inset(Space.GUTTER, Space.GAP).columns(SIGN, FILL)
        title, chances = words.equal_rows(2, 0)
        badge(ui, sign.centre, "skull" if at_risk else "medical", colour, SIGN / 2)
        ui.label("At risk of death" if at_risk else "A wound cannot kill them yet", title, Type.LARGE, colour, "strong")
        odds = f"{percent(death)} to die, " * at_risk + f"{percent(scar)} to scar"
        ui.label(f"If knocked out once: {odds}", chances, Type.SMALL)

    def _draw_story(self, ui: Frame, box: Box) -> None:
        title, room = box.rows(Height.LINE, FILL, gap=Space.TIGHT)
        heading(ui, "Their story", title.anchor("left"))
        entries = self.story
        seen = room.holds(ENTRY)
        self.first = min(self.first, max(0, len(entries) - seen))
        ui.zone("story", room, scroll=self._scroll)
        scrollbar(ui, room.placed(width=Space.TIGHT, across="right"), self.first, seen, len(entries))
        shown = entries[self.first : self.first + seen]
        for number, (entry, row) in enumerate(zip(shown, room.trimmed(right=Space.GUTTER).stack(ENTRY), strict=False)):
            self._draw_entry(ui, entry, row, self.first + number, number < len(shown) - 1)

    def _draw_entry(self, ui: Frame, entry: Entry, row: Box, number: int, joined: bool) -> None:
        thread, words = row.columns(Space.MARGIN, FILL, gap=Space.TIGHT)
        where, what = words.inset(Space.TIGHT, Space.HAIR).rows(Type.LARGE, FILL, gap=0)
        if entry.battle is not None and self.live.can_replay(entry.battle):
            lit = ui.zone(f"entry {number}", words, partial(self.replay, entry.battle, entry.turn))
            if lit:
                ui.box(words, RAISED)
            glyph(ui, (where.right - DOT, where.centre_y), "play", PLAYER if lit else MUTED, DOT)
        if joined:
            ui.fill((thread.centre_x - 1, where.centre_y, 2, ENTRY), EDGE)
        colour = TONES[entry.line.tone]
        ui.circle((thread.centre_x, where.centre_y), DOT, MUTED if colour == TEXT else colour)
        turn = f" · turn {entry.turn}" if entry.turn else ""
        heading(ui, entry.where + turn, where.anchor("left"), room=where.width - Space.MARGIN)
        fits = ui.text_width(entry.line.text, Type.CONTROL, "strong") <= what.width
        ui.label(entry.line.text, what, Type.CONTROL if fits else Type.LABEL, colour, "strong")


def _draw_skills(ui: Frame, officer: Officer, box: Box) -> None:
    for skill, row in zip(SKILLS, box.stack(SKILL_ROW), strict=False):
        name, figure, pool = row.columns(SKILL_NAME, Space.WIDE, FILL, gap=Space.GAP)
        ui.label(skill.title(), name, Type.LARGE, TEXT, "strong")
        ui.label(str(getattr(officer, skill)), figure, Type.HEADING, TEXT, "heading", "right")
        dice_row(ui, pool.anchor("left"), getattr(officer, skill), size=DIE, room=pool.width)
