"""The officers who will set out, and the choice of one from the last run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.campaign.officers import best_skill
from game.campaign.run import Officer, Run
from game.campaign.setting_out import as_veteran
from game.rules.terms import SKILLS
from game.ui import keys
from game.ui.campaign.parts.things import thing_tip
from game.ui.campaign.setting_out.draft import Draft
from game.ui.common.badges import glyph, lit_panel
from game.ui.common.faces import face_of
from game.ui.common.portrait import draw_portrait
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.input import BACK, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.navigator import Overlays
from game.ui.kit.overlay_panel import overlay_panel
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import EDGE, GOLD, MUTED, PANEL, PLAYER, TEXT
from game.ui.kit.widgets import KEYCAP, button, keycap, link

CAPTION, PENCIL, SURVIVOR, SURVIVORS_HEIGHT, NARROWEST, ALONE_BUTTON = 46, 6, 176, 410, 720, 220


def _tip(run: Run, officer: Officer) -> Tip:
    things = [run.book.traits[key] for key in officer.traits] + [run.book.scars[key] for key in officer.scars]
    notes = [f"{tip.title}: {tip.note}" for tip in (thing_tip(run.book, each) for each in things)]
    dice = [(skill.title(), str(getattr(officer, skill))) for skill in SKILLS]
    return Tip(officer.name, dice, " ".join([officer.text, *notes]).strip())


def _draw_caption(ui: Frame, box: Box, name: str, note: str, lit: bool) -> None:
    first, second = box.trimmed(top=2).rows(Type.SUBTITLE, Type.LEAD, gap=0)
    size = Type.LEAD if ui.text_width(name, Type.LEAD, "strong") <= box.width else Type.SMALL
    ui.label(name, first, size, PLAYER if lit else TEXT, "strong", "centre")
    ui.label(note, second, Type.SMALL, MUTED, align="centre")


def draw_crew(ui: Frame, box: Box, draft: Draft, rename: Callable[[Officer], object]) -> None:
    run = draft.preview
    cells = box.columns(*[Fill(most=box.height - CAPTION)] * len(run.officers))
    for officer, cell in zip(run.officers, cells, strict=True):
        card = cell.placed(height=cell.width + CAPTION, down="top")
        lit = ui.zone(f"rename {officer.id}", card, partial(rename, officer), partial(_tip, run, officer))
        picture, caption = card.rows(FILL, CAPTION, gap=0)
        veteran = draft.veteran and draft.veteran.face == officer.face
        draw_portrait(ui, picture, face_of(run, officer), PLAYER if lit else GOLD if veteran else None)
        glyph(ui, (picture.right - Space.GUTTER, picture.y + Space.GUTTER), "pencil", PLAYER if lit else MUTED, PENCIL)
        post, skill = officer.post.capitalize(), best_skill(officer)
        note = f"{post} · {skill.title()} {getattr(officer, skill)}"
        _draw_caption(ui, caption, officer.name, note if ui.text_width(note, Type.SMALL) <= cell.width else post, lit)


@dataclass
class Survivors(Overlay):
    window: Overlays
    draft: Draft

    def _bring(self, officer: Officer | None) -> None:
        self.draft.bring(officer)
        self.window.close()

    def actions(self) -> Actions:
        return {key: partial(self._bring, each) for key, each in zip(keys.NUMBERS, self.draft.survivors, strict=False)}

    def draw(self, ui: Frame) -> None:
        ui.modal()
        survivors = self.draft.survivors
        width = max(NARROWEST, len(survivors) * (SURVIVOR + Space.GUTTER) + 2 * Space.WIDE)
        inside = overlay_panel(ui, width, SURVIVORS_HEIGHT).inset(Space.WIDE, Space.MARGIN)
        title, note, cards, foot = inside.rows(Height.SMALL_BUTTON, Height.LINE, FILL, Height.BUTTON)
        ui.label("ONE OF THEM MAY SIGN ON AGAIN", title, Type.HEADING, TEXT, "heading")
        words = "They take over a post and its dice, and keep their scars and their latest trait."
        ui.label(words, note, Type.CONTROL, MUTED)
        self._draw_cards(ui, cards, survivors)
        button(
            ui, "nobody", foot.placed(ALONE_BUTTON), "Let them all rest", partial(self._bring, None), size=Type.LARGE
        )
        link(ui, "Back", BACK, title.anchor("right"), self.window.close)

    def _draw_cards(self, ui: Frame, box: Box, survivors: Sequence[Officer]) -> None:
        row = box.placed(len(survivors) * (SURVIVOR + Space.GUTTER) - Space.GUTTER)
        for key, survivor, card in zip(keys.NUMBERS, survivors, row.equal_columns(len(survivors)), strict=False):
            run = self.draft.preview
            officer = as_veteran(run.book, survivor)
            lit = ui.zone(f"bring {officer.id}", card, partial(self._bring, survivor), partial(_tip, run, officer))
            if lit or survivor == self.draft.veteran:
                lit_panel(ui, card, PLAYER if lit else GOLD)
            else:
                ui.panel(card, PANEL, EDGE)
            picture, caption, trait = card.inset(Space.GAP).rows(FILL, CAPTION, Type.LEAD, gap=0)
            draw_portrait(ui, picture, face_of(run, officer))
            keycap(ui, key, (picture.x + KEYCAP + Space.TIGHT, picture.y + Space.MARGIN))
            _draw_caption(ui, caption, officer.name, officer.post.capitalize(), lit)
            for each in officer.traits:
                ui.label(run.book.traits[each].name, trait, Type.BODY, GOLD, "strong", "centre")
