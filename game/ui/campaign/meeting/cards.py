"""The card of each of an event's choices."""

import math
from functools import partial

from pygame import Surface

from game.campaign.meetings import Offer, Wager
from game.campaign.run import Run
from game.campaign.words import prospect_lines
from game.report.reference import dice_rule
from game.rules.dice import is_chance_die
from game.text import dice, percent, signed, successes
from game.ui import keys
from game.ui.campaign.meeting.gains import gains_tip
from game.ui.campaign.meeting.setting import Block, Sizes, draw_blocks, height_of, prose_block
from game.ui.campaign.parts.lines import line_spans
from game.ui.common.badges import PROSE_SPACING, badge, dice_row, glyph, lit_panel
from game.ui.common.faces import face_of
from game.ui.common.portrait import draw_portrait
from game.ui.kit.canvas import Canvas, arc_points
from game.ui.kit.controls import Callback, Frame, Tip
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.painter import Span
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import BRASS, CASUALTY, EDGE, FAINT, GOLD, MUTED, PANEL, PLAYER, SPACE, TEXT, Colour, dim, mix
from game.ui.kit.widgets import KEYCAP, keycap

TAG, TAG_STAR, LARGEST_BADGE, TOP = 21, 7, 24, -90
SYMBOLS = {
    **{"salvage": "salvage", "hull": "tools", "pursuit": "pursuit", "charted": "eye", "escort": "link"},
    **dict.fromkeys(("module", "module_lost"), "cargo"),
    **dict.fromkeys(("joined", "left", "experience", "die", "trait"), "officer"),
    **{"scarred": "scar", "healed": "medical"},
}
"""For a sure choice, by a thing that it leads to."""


@sprite
def _ring(radius: float, chance: float, colour: Colour, scale: float) -> Surface:
    canvas, width, end = Canvas((radius * 2 + 2,) * 2, scale, EDGE), radius * 0.15, TOP + chance * 360
    canvas.circle(canvas.centre, radius, EDGE, width)
    outer, inner = arc_points(canvas.centre, radius, TOP, end), arc_points(canvas.centre, radius - width, end, TOP)
    canvas.polygon(outer + inner, colour)
    return canvas.finished()


def _draw_chance(ui: Frame, box: Box, chance: float, colour: Colour) -> None:
    radius, words = min(box.width, box.height) / 2, percent(chance)
    ui.stamp(_ring(round(radius), chance, colour, ui.scale), box.centre)
    size = min(radius * 0.62, radius * 1.45 * Type.FIGURE / ui.text_width(words, Type.FIGURE, "heading"))
    ui.text(words, box.centre, max(Type.LABEL, size), TEXT, "heading", "centre")


def _pool_words(wager: Wager) -> str:
    return "One chance die" if is_chance_die(wager.dice) else dice(wager.dice)


def _wager_tip(run: Run, wager: Wager) -> Tip:
    rules = run.campaign.rules
    rows = [(f"{wager.officer.name}'s {wager.skill.title()}", str(wager.own_dice))]
    rows += [(name, signed(count)) for name, count in wager.extra]
    note = f"Each is a d{rules.die_sides}: {dice_rule(rules, is_chance_die(wager.dice))}."
    return Tip(f"{_pool_words(wager)}, for at least {successes(wager.need)}", rows, note)


def _wager_blocks(ui: Frame, wager: Wager, width: float, size: float) -> list[Block]:
    """Who rolls what, and then each named change to the dice, on the same line if there is room."""
    who: list[Span] = [(wager.officer.name, PLAYER), (f" · {wager.skill.title()}", MUTED)]
    need: list[Span] = [(f"{_pool_words(wager)}, need {wager.need}", MUTED)]
    extras = [(f"  {signed(count)} {name}", GOLD if count > 0 else CASUALTY) for name, count in wager.extra]
    room, die = width - ui.spans_width(who + need, size, "strong") - 2 * Space.GAP, round(size * 0.6)
    beside = extras if room - ui.spans_width(extras, size, "strong") > die * (wager.dice + 2) * 1.1 else []

    def draw(box: Box) -> None:
        x, spare = ui.spans(who, box.anchor("left"), size, "strong"), room - ui.spans_width(beside, size, "strong")
        if spare > 2 * die:
            x = dice_row(
                ui, (x + Space.GAP, box.centre_y), wager.own_dice, wager.dice - wager.own_dice, die, room=spare
            )
        x = ui.spans(need, (x + Space.GAP, box.centre_y), size)
        ui.spans(beside, (x, box.centre_y), size, "strong")

    below = [(f"{words.strip()}   ", colour) for words, colour in extras if not beside]
    return [Block(math.ceil(size * PROSE_SPACING) + 2, draw), prose_block(ui, below, width, size)]


def _outcome_blocks(ui: Frame, offer: Offer, width: float, size: float) -> list[Block]:
    if offer.lacks:
        return [prose_block(ui, [(offer.lacks, MUTED)], width, size)]
    told = {key: line_spans(prospect_lines(each)) for key, each in offer.prospects.items()}
    if not offer.wager:
        return [prose_block(ui, told["outcome"], width, size)]
    indent = ui.text_width("Pass", size) + Space.GAP

    def headed(word: str, spans: list[Span]) -> Block:
        prose = prose_block(ui, spans, width - indent, size)

        def draw(box: Box) -> None:
            ui.label(word, box._replace(height=size * PROSE_SPACING), size, MUTED)
            prose.draw(box.trimmed(left=indent))

        return Block(prose.height, draw)

    return [headed("Pass", told["success"]), headed("Fail", told["failure"])]


def _label_block(ui: Frame, offer: Offer, place: int, width: float, size: float) -> Block:
    indent = KEYCAP + Space.GAP
    height, shut = ui.prose_height(offer.label, width - indent, size, "strong"), bool(offer.lacks)

    def draw(box: Box) -> None:
        keycap(ui, keys.NUMBERS[place], (box.x + KEYCAP, box.y + size * 0.7), FAINT if shut else MUTED)
        ui.prose(offer.label, box.trimmed(left=indent), size, MUTED if shut else TEXT, "strong")

    return Block(height + Space.HAIR, draw)


def _symbol(offer: Offer) -> str:
    if offer.lacks:
        return "lock"
    prospect = offer.prospects["outcome"]
    if prospect.fight:
        return "landing" if prospect.fight.kind == "landing" else "battle"
    kinds = sorted((each.kind for each in prospect.happenings), key=lambda kind: kind == "salvage")
    return next((SYMBOLS[kind] for kind in kinds if kind in SYMBOLS), "drive")


def _draw_tag(ui: Frame, at: tuple[float, float], words: str, room: float) -> None:
    width = min(room, ui.text_width(words, Type.SMALL, "strong") + Space.LOOSE + Space.TIGHT)
    tag = Box(at[0], at[1] - TAG / 2, width, TAG)
    ui.box(tag, GOLD)
    glyph(ui, (tag.x + Space.GUTTER + 1, tag.centre_y), "star", SPACE, TAG_STAR)
    ui.label(words, tag.trimmed(left=Space.WIDE + 2), Type.SMALL, SPACE, "strong")


def card_block(ui: Frame, run: Run, offer: Offer, place: int, width: float, sizes: Sizes, press: Callback) -> Block:
    """With the gap above it. `place` counts the cards that are shown, from 0."""
    wager, golden = offer.wager, bool(offer.unlocked_by and not offer.lacks)
    colour, margin = GOLD if golden else PLAYER, min(Space.GAP, sizes.gap)
    parts = sizes.face, FILL, sizes.face * 0.5 + Space.LOOSE if wager else 0
    room = Box(0, 0, width, 0).inset(margin).columns(*parts)[1].width
    rows = [
        Block(Space.TIGHT * golden),
        _label_block(ui, offer, place, room, sizes.label),
        *(_wager_blocks(ui, wager, room, sizes.small) if wager else ()),
        *_outcome_blocks(ui, offer, room, sizes.small),
    ]
    above = sizes.gap + golden * max(0, TAG / 2 + 2 - sizes.gap)

    def draw(box: Box) -> None:
        card, gains = box.trimmed(top=above), gains_tip(run, offer.prospects.values())
        tip = (lambda: gains) if gains else None
        if not offer.lacks and ui.zone(f"choice {place + 1}", card, press, tip):
            lit_panel(ui, card, colour)
        else:
            ui.panel(card, mix(PANEL, BRASS, 0.3 * golden), dim(GOLD, 0.7) if golden else EDGE)
        picture, words, dial = card.inset(margin).columns(*parts)
        draw_blocks(rows, words.placed(height=height_of(rows)))
        if wager:
            draw_portrait(
                ui, picture.placed(height=sizes.face * 1.3), face_of(run, wager.officer), GOLD if golden else None
            )
            dial = dial.trimmed(right=Space.TIGHT)
            _draw_chance(ui, dial, wager.chance, colour)
            ui.zone(f"chance {place + 1}", dial, tip=partial(_wager_tip, run, wager))
        else:
            ink = FAINT if offer.lacks else colour
            badge(ui, picture.centre, _symbol(offer), ink, round(min(LARGEST_BADGE, picture.height / 2)))
        if golden:
            _draw_tag(ui, (words.x, card.y - 1), f"Unlocked by {offer.unlocked_by}", words.width)

    return Block(above + 2 * margin + max(height_of(rows), sizes.face if wager else 0), draw)
