"""The choice that a promotion brings: one of two traits, or a die."""

from collections.abc import Callable
from functools import partial

from game.campaign.choices import Promote
from game.campaign.content.things import Trait
from game.campaign.officers import Promotion, die_gained
from game.campaign.run import Officer, Run
from game.campaign.words import effect_lines
from game.rules.modifiers import ANY_ORDER, SAVE
from game.rules.terms import SKILLS
from game.ui import keys
from game.ui.campaign.parts.lines import line_spans
from game.ui.campaign.parts.things import thing_tip
from game.ui.common.badges import badge, dice_row, glyph, rich_height, rich_prose
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.input import InputAction
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import BRASS, EDGE, GOLD, MUTED, PANEL, SPACE, TEXT, dim, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import KEYCAP, heading, keycap

SIGN_SHARE, TICK, SMALL_DIE = 0.32, 11, 8
DIE_COLUMN = Fill(1, 196, 250)
Pick = Callable[[Promote], object]


def options_of(due: Promotion) -> dict[InputAction, Promote]:
    """By the key that picks each."""
    traits = [Promote(due.officer.id, trait=key) for key in due.traits]
    return dict(zip(keys.NUMBERS, [*traits, *(Promote(due.officer.id, skill=each) for each in SKILLS)], strict=False))


def _plate(ui: Frame, box: Box, lit: bool, picked: bool) -> None:
    edge = GOLD if picked else dim(GOLD, 0.7) if lit else EDGE
    ui.panel(box, BRASS if picked else mix(PANEL, BRASS, 0.4 * lit), edge, Space.GAP)


def _pool(officer: Officer, trait: Trait) -> tuple[str, int, int] | None:
    """The skill that the trait changes first, the officer's dice in it, and the change. Any order is their best."""
    best = max((each for each in SKILLS if each != SAVE), key=lambda each: getattr(officer, each))
    rolls = ((best if each.roll == ANY_ORDER else each.roll, each.dice) for each in trait.modifiers)
    return next(((skill, getattr(officer, skill), change) for skill, change in rolls if skill in SKILLS), None)


def _draw_trait(ui: Frame, run: Run, officer: Officer, trait: Trait, box: Box, picked: bool) -> None:
    inside, pool, spans = box.inset(Space.GAP), _pool(officer, trait), line_spans(effect_lines(run.book, trait), "\n")
    above, dice = inside.rows(FILL, Height.ROW * bool(pool), gap=0)
    spare, sizes = above.height - Height.ROW - KEYCAP, (Type.CONTROL, Type.BODY, Type.SMALL)
    size = next((each for each in sizes if rich_height(ui, spans, inside.width, each) <= spare - KEYCAP), Type.LABEL)
    for_sign = clamp(spare + KEYCAP - rich_height(ui, spans, inside.width, size), KEYCAP, inside.height * SIGN_SHARE)
    sign, name, effects = above.rows(for_sign, Height.ROW, FILL, gap=0)
    badge(ui, sign.centre, trait.icon, GOLD if picked else MUTED, round(sign.height / 2 - 1))
    title = trait.name.upper()
    ui.label(title, name, size_that_fits(ui, [title], name.width, Type.HEADING, "heading"), TEXT, "heading", "centre")
    below, story = rich_prose(ui, spans, effects, size, "centre"), [(trait.text, MUTED)]
    if rich_height(ui, story, below.width, Type.SMALL) <= below.height:
        rich_prose(ui, story, below, Type.SMALL, "centre")
    if pool:
        skill, count, change = pool
        label = ui.text_width(skill.title(), Type.SMALL) + Space.GAP
        row = dice.placed(label + (count + max(0, change)) * (2 * TICK - 1))
        ui.label(skill.title(), row, Type.SMALL, MUTED)
        dice_row(ui, (row.x + label, row.centre_y), count, change, TICK - 1, room=row.width - label)


def _draw_die(ui: Frame, run: Run, choice: Promote, row: Box, key: InputAction, picked: bool) -> None:
    officer = run.roster[choice.officer]
    now, then = (
        getattr(each, choice.skill) for each in (officer, die_gained(run, officer, choice.skill).roster[officer.id])
    )
    cap, name, dice = row.inset(Space.GAP, 0).columns(
        KEYCAP, ui.text_width("Maneuver", face="strong") + 1, FILL, gap=Space.GAP
    )
    keycap(ui, key, cap.anchor("right"), GOLD if picked else MUTED)
    ui.label(choice.skill.title(), name, face="strong")
    dice_row(ui, dice.anchor("left"), now, then - now, SMALL_DIE, room=dice.width)


def draw_promotion(ui: Frame, run: Run, due: Promotion, box: Box, picked: Promote | None, pick: Pick) -> None:
    title, body = box.rows(Height.BUTTON - Space.TIGHT, FILL, gap=Space.TIGHT)
    *cards, dice = body.columns(*[FILL] * len(due.traits), DIE_COLUMN, gap=Space.GAP)
    note = "Choose one"
    words = f"Promoted to {run.book.names.ranks[due.officer.rank + 1]}".upper()
    ui.label(words, title.trimmed(right=ui.text_width(note, Type.CONTROL) + Space.GAP), Type.SUBTITLE, GOLD, "heading")
    ui.label(note, title, Type.CONTROL, TEXT, align="right")
    label, *rows = dice.rows(Type.LEAD, *[FILL] * len(SKILLS), gap=Space.TIGHT)
    heading(ui, "Or one more die" if due.traits else "One more die", label.anchor("left"))
    for (key, choice), cell in zip(options_of(due).items(), [*cards, *rows], strict=True):
        trait, chosen = run.book.traits.get(choice.trait), choice == picked
        tip = partial(thing_tip, run.book, trait) if trait else None
        _plate(ui, cell, ui.zone(f"promote {choice.trait or choice.skill}", cell, partial(pick, choice), tip), chosen)
        if not trait:
            _draw_die(ui, run, choice, cell, key, chosen)
            continue
        corner = cell.inset(Space.GAP).placed(height=KEYCAP, down="top")
        keycap(ui, key, (corner.x + KEYCAP, corner.centre_y), GOLD if chosen else MUTED)
        _draw_trait(ui, run, due.officer, trait, cell, chosen)
        if chosen:
            ui.circle((corner.right - TICK, corner.centre_y), TICK, GOLD)
            glyph(ui, (corner.right - TICK, corner.centre_y), "tick", SPACE, TICK / 2)
