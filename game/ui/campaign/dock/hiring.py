"""The escorts that are for sale, and whoever is looking for a ship."""

from functools import partial
from typing import NamedTuple

from game.campaign.choices import BuyEscort, Recruit
from game.campaign.designs import escort_class, whole_hull
from game.campaign.run import Officer, Run, Ship
from game.campaign.trade import purchases
from game.campaign.words import design_lines, effect_lines
from game.report.terrain import modifier
from game.rules.design import Design
from game.rules.looks import SIZES, hull_look
from game.rules.terms import SKILLS
from game.text import spaced
from game.ui.campaign.dock.counter import Counter, draw_done
from game.ui.campaign.dock.fleet import ratings_of
from game.ui.campaign.parts.lines import line_spans
from game.ui.campaign.parts.ships import draw_own_ship
from game.ui.campaign.parts.things import thing_tip
from game.ui.campaign.parts.wordings import draw_fullest
from game.ui.common.badges import dice_row, glyph, rich_height
from game.ui.common.faces import face_of
from game.ui.common.portrait import draw_portrait
from game.ui.effects.light import glow
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, PLAYER, RAISED, SPACE, TEXT
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import heading

WORDS, FIGURES, FIGURE_ROW, LABEL, VALUE, BAR, SIGN, SMALL_DIE = 60, 60, 20, 76, 34, 6, 7, 7
PADDING, LYING_FROM = 10, 250
"""The second is the width from which a card has its picture beside its figures."""
HALO, HEADING, WIDEST_FACE = (60, 130, 220), -14, 1.25


class Card(NamedTuple):
    picture: Box
    title: Box
    words: Box
    figures: Box
    button: Box


def _card(ui: Frame, box: Box, figures: float, prose: float = WORDS) -> Card:
    ui.panel(box)
    inside, button = box.inset(PADDING).rows(FILL, Height.BUTTON - 2, gap=Space.GAP - 2)
    if box.width < LYING_FROM:
        picture, title, words, table = inside.rows(FILL, Height.ROW + 2, prose, figures, gap=0)
        return Card(picture, title, words, table, button)
    title, body, words = inside.rows(Height.ROW + 2, FILL, prose, gap=Space.HAIR)
    picture, table = body.columns(FILL, Fill(1.3), gap=Space.GAP + 2)
    return Card(picture.placed(height=picture.width * 1.1), title, words, table.placed(height=figures), button)


def _draw_title(ui: Frame, row: Box, name: str, role: str) -> None:
    fits = ui.text_width(name.upper(), Type.LARGE, "heading") + ui.text_width(role.upper(), Type.LABEL, "heading")
    if fits + Space.GAP < row.width:
        heading(ui, role, row.anchor("right"), PLAYER, "right")
        row = row.trimmed(right=ui.text_width(role.upper(), Type.LABEL, "heading") + Space.GAP - 2)
    ui.label(name.upper(), row, size_that_fits(ui, [name.upper()], row.width, Type.HEADING, "heading"), TEXT, "heading")


def _draw_figure(ui: Frame, row: Box, word: str, value: int, most: int) -> None:
    label, bar, figure = row.columns(LABEL, FILL, VALUE, gap=Space.HAIR)
    ui.label(word, label, Type.SMALL, MUTED)
    bar = bar.placed(height=BAR)
    ui.fill(bar, RAISED)
    ui.fill(bar._replace(width=bar.width * value / most), PLAYER)
    ui.label(str(value), figure, Type.BODY, TEXT, "heading", "right")


def _escort_tip(run: Run, key: str, design: Design) -> Tip:
    note = " ".join([run.book.escorts[key].text, *(f"{modifier(each)}." for each in design.modifiers)])
    return Tip(design.name, [("Hull", str(whole_hull(run.campaign, design))), *ratings_of(design)], note)


def draw_escort(ui: Frame, counter: Counter, key: str, box: Box) -> None:
    """Its bars are drawn against the best of all escorts."""
    run, card = counter.run, _card(ui, box, FIGURES)
    campaign, escort = run.campaign, run.book.escorts[key]
    design, rivals = escort_class(campaign, key), [escort_class(campaign, each) for each in run.book.escorts]
    hull, picture = whole_hull(campaign, design), card.picture
    ui.zone(f"about escort {key}", box.trimmed(bottom=Height.LARGE_BUTTON), tip=partial(_escort_tip, run, key, design))
    ui.box(picture, SPACE)
    with ui.clipped(picture):
        glow(ui, picture.centre, round(picture.width / 2), HALO, 0.55)
        share = 0.78 + 0.06 * SIZES.index(hull_look(campaign.rules, design.size))
        length = min(picture.width, picture.height * 1.25) * share
        draw_own_ship(ui, run, Ship(1, "", key, hull), picture.centre, round(length), HEADING)
    _draw_title(ui, card.title, design.name, escort.role)
    knacks, story = line_spans(design_lines(design), "\n"), [(escort.text, MUTED)]
    draw_fullest(
        ui, [[*knacks, ("\n", MUTED), *story], knacks] if knacks else [story, [(escort.role, MUTED)]], card.words
    )
    hull_row, weapon_row, defences = card.figures.equal_rows(3, 0)
    _draw_figure(ui, hull_row, "Hull", hull, max(whole_hull(campaign, each) for each in rivals))
    if weapon := design.main_weapon:
        most = max(rating for each in rivals for rating in each.weapons.values())
        _draw_figure(ui, weapon_row, spaced(weapon).capitalize(), design.weapons[weapon], most)
    for word, cell in zip(
        campaign.rules.defences, defences.equal_columns(len(campaign.rules.defences), 0), strict=True
    ):
        glyph(ui, (cell.x + SIGN, cell.centre_y), word, MUTED, SIGN)
        ui.label(str(design.defences.get(word, 0)), cell.trimmed(left=FIGURE_ROW - 1), Type.BODY, TEXT, "heading")
    if BuyEscort(key) in purchases(run):
        counter.button(ui, f"buy escort {key}", card.button, "Buy", BuyEscort(key))
    else:
        draw_done(ui, card.button, "Bought")


def draw_recruit(ui: Frame, counter: Counter, officer: Officer, box: Box) -> None:
    """The portrait gives up whatever room a long trait needs."""
    run, columns = counter.run, 2 if box.width < LYING_FROM else 1
    trait = run.book.traits[officer.traits[0]] if officer.traits else None
    name, effects = (trait.name, effect_lines(run.book, trait)) if trait else ("", [])
    listed, run_on = [(name + "\n", TEXT), *line_spans(effects, "\n")], [(name + ": ", TEXT), *line_spans(effects)]
    needed = rich_height(ui, run_on, box.width - 2 * PADDING, Type.LABEL)
    card = _card(ui, box, FIGURE_ROW * len(SKILLS) / columns, max(WORDS, needed + 1))
    draw_portrait(ui, card.picture.placed(card.picture.height * WIDEST_FACE), face_of(run, officer))
    _draw_title(ui, card.title, officer.name, spaced(officer.post))
    if trait:
        ui.zone("about recruit", box.trimmed(bottom=Height.LARGE_BUTTON), tip=partial(thing_tip, run.book, trait))
        draw_fullest(ui, [listed, run_on], card.words)
    halves = card.figures.columns(*(FILL, Fill(1.3))[:columns], gap=Space.GUTTER)
    rows = sorted((row for half in halves for row in half.equal_rows(len(SKILLS) // columns, 0)), key=lambda row: row.y)
    for skill, row in zip(SKILLS, rows, strict=True):
        _, dice, figure = (
            row.columns(LABEL - Space.GAP, FILL, Type.CONTROL, gap=Space.HAIR) if columns == 1 else (row,) * 3
        )
        ui.label(skill.title(), row, Type.SMALL, MUTED)
        if columns == 1:
            dice_row(ui, dice.anchor("left"), getattr(officer, skill), size=SMALL_DIE, room=dice.width)
        ui.label(str(getattr(officer, skill)), figure, Type.BODY, TEXT, "heading", "right")
    if Recruit() in purchases(run):
        counter.button(ui, "recruit", card.button, "Recruit", Recruit())
    else:
        draw_done(ui, card.button, "Aboard")
