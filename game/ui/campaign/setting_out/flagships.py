"""The flagships to choose from, and all about the one that is chosen."""

from functools import partial

from pygame import Vector2

from game.campaign.designs import design_of, escort_class, flagship_class
from game.campaign.run import Run
from game.report.terrain import applies_to
from game.rules.looks import defence_look, weapon_look
from game.text import signed, spaced
from game.ui import keys
from game.ui.art.ship import Ship, draw_ship
from game.ui.campaign.parts.things import colour_of, thing_tip
from game.ui.campaign.setting_out.draft import Draft
from game.ui.common.badges import glyph, lit_panel
from game.ui.common.faces import class_model
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.easing import clamp
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, EDGE, FAINT, GOLD, MUTED, PANEL, PLAYER, RIGHT, SHIELD, TEXT, Colour
from game.ui.kit.widgets import Explain, heading, keycap, says, section_bar

TALLEST_CARD, ROOMY_CARD, PICTURE_SHARE, LOCK, SIGN = 112, 70, 0.26, 13, 9
NAME_TYPES, NAME_ROW, RATING_NAME, RATING_FIGURE, RATING_SECTIONS = (48, 34, 24, 17), 52, 104, 34, 12
STORY_TYPES = Type.LEAD, Type.LARGE, Type.BODY, Type.SMALL


def draw_flagship_cards(ui: Frame, box: Box, draft: Draft) -> None:
    flagships = list(draft.campaign.book.flagships)
    rows = box.rows(*[Fill(most=TALLEST_CARD)] * len(flagships), gap=Space.GAP)
    for place, (key, row) in enumerate(zip(flagships, rows, strict=True)):
        _draw_card(ui, row, draft, key)
        if row.height >= ROOMY_CARD and place < len(keys.NUMBERS):
            keycap(ui, keys.NUMBERS[place], (row.right - Space.GAP, row.y + Type.LEAD), FAINT)


def _draw_card(ui: Frame, box: Box, draft: Draft, key: str) -> None:
    flagship, lock, chosen = draft.campaign.book.flagships[key], draft.lock(key), key == draft.flagship
    lit = ui.zone(f"flagship {key}", box, partial(draft.choose, key))
    if chosen:
        lit_panel(ui, box, GOLD if lock else PLAYER)
    else:
        ui.panel(box, PANEL, MUTED if lit else EDGE)
    picture, words = box.inset(Space.GAP, Space.TIGHT).columns(
        min(box.width * PICTURE_SHARE, box.height), FILL, gap=Space.GAP
    )
    model = class_model(draft.campaign, flagship_class(draft.campaign, key))
    ship = Ship(model, Vector2(picture.moved(Space.TIGHT).centre), 0, picture.width * 0.82, throttle=-0.25)
    with ui.clipped(box.inset(Space.HAIR)):
        draw_ship(ui, ship, opacity=0.2 if lock else 1)
    if lock:
        glyph(ui, ship.at, "lock", GOLD, LOCK)
    note = lock.text if lock else flagship.style
    size = Type.CONTROL if ui.prose_height(note, words.width, Type.CONTROL) <= words.height / 2 else Type.SMALL
    words = words.placed(height=Height.ROW + ui.prose_height(note, words.width, size))
    name, rest = words.rows(Height.ROW, FILL, gap=0)
    ink = MUTED if lock else PLAYER if chosen else TEXT
    ui.label(flagship.name.upper(), name.trimmed(right=Space.WIDE), Type.LEAD, ink, "heading")
    ui.prose(note, rest, size, GOLD if lock else MUTED)


def draw_flagship_sheet(ui: Frame, box: Box, draft: Draft, rename: Callback) -> None:
    run, lock = draft.preview, draft.lock(draft.flagship)
    flagship, design = run.book.flagships[draft.flagship], design_of(run, run.flagship)
    kind, name, style, rest = box.rows(Type.LEAD, NAME_ROW, Height.ROW, FILL, gap=0)
    size = f"{spaced(design.size or '')} · {run.flagship.hull} hull"
    heading(ui, f"{'Locked' if lock else 'Flagship'} · {size}", kind.anchor("left"), GOLD if lock else PLAYER)
    _draw_name(ui, name, run.flagship.name.upper(), rename)
    ui.label(flagship.style, style, Type.LEAD, GOLD, "strong")
    ratings, extras = _ratings(run), _extras(run)
    rest, count = rest.trimmed(top=Space.TIGHT), len(ratings) + len(extras)
    words = f"To unlock her: {lock.text}" if lock else flagship.text
    rest = _draw_story(ui, rest, words, rest.height - count * Height.LINE - 2 * Space.GAP)
    gap = clamp((rest.height - count * Height.SMALL_BUTTON) / 3, Space.TIGHT, Space.WIDE)
    line = min(Height.SMALL_BUTTON, (rest.height - 2 * gap) / count)
    bars, others = rest.trimmed(top=gap).rows(line * len(ratings), FILL, gap=gap)
    most = _highest_rating(draft)
    for (icon, word, rating, colour), row in zip(ratings, bars.stack(line), strict=False):
        label, bar, figure = _signed(ui, row, icon, colour).columns(RATING_NAME, FILL, RATING_FIGURE, gap=Space.GAP)
        ui.label(spaced(word).capitalize(), label, Type.CONTROL, MUTED)
        section_bar(ui, bar.placed(height=Space.GAP), RATING_SECTIONS, min(1, rating / most), colour)
        ui.label(str(rating), figure, Type.LARGE, TEXT, "heading", "right")
    for (icon, words, colour, tip), row in zip(extras, others.stack(line), strict=False):
        ui.zone(f"carries {words}", row, tip=tip)
        ui.label(words, _signed(ui, row, icon, colour), Type.CONTROL, TEXT, "strong")


def _draw_story(ui: Frame, box: Box, words: str, room: float) -> Box:
    """In the largest type that keeps it within `room`. Returns what is left of the box."""
    if not words or room < Height.LINE:
        return box
    size = next((each for each in STORY_TYPES if ui.prose_height(words, box.width, each) <= room), STORY_TYPES[-1])
    return box.trimmed(top=ui.prose(words, box._replace(height=room), size).y - box.y)


def _highest_rating(draft: Draft) -> int:
    """Of any flagship, so that all their bars share a scale."""
    designs = (flagship_class(draft.campaign, key) for key in draft.campaign.book.flagships)
    return max([1, *(rating for each in designs for rating in (*each.weapons.values(), *each.defences.values()))])


def _signed(ui: Frame, row: Box, icon: str, colour: Colour) -> Box:
    sign, rest = row.columns(2 * SIGN, FILL)
    glyph(ui, sign.centre, icon, colour, SIGN)
    return rest


def _draw_name(ui: Frame, box: Box, name: str, rename: Callback) -> None:
    room = box.width - Space.LOOSE
    size = next((each for each in NAME_TYPES if ui.text_width(name, each, "heading") <= room), NAME_TYPES[-1])
    lit = ui.zone("rename ship", box, rename)
    end = ui.label(name, box.trimmed(right=Space.LOOSE), size, PLAYER if lit else TEXT, "heading")
    glyph(ui, (end + Type.LEAD, box.centre_y), "pencil", PLAYER if lit else MUTED, SIGN)


def _ratings(run: Run) -> list[tuple[str, str, int, Colour]]:
    design, rules = design_of(run, run.flagship), run.campaign.rules
    weapons = [(weapon_look(rules, word), word, rating, PLAYER) for word, rating in design.weapons.items()]
    return weapons + [(defence_look(rules, word), word, rating, SHIELD) for word, rating in design.defences.items()]


def _extras(run: Run) -> list[tuple[str, str, Colour, Explain]]:
    """Its own modifiers, escorts, modules and salvage: each a symbol, some words, a colour and a tooltip."""
    book, extras = run.book, list[tuple[str, str, Colour, Explain]]()
    for each in flagship_class(run.campaign, run.flagship.kind).modifiers:
        words = f"{signed(each.dice)} on {applies_to(each)}"
        extras.append(("dice", words, RIGHT if each.dice > 0 else CASUALTY, says(each.name, f"{words}.")))
    if kinds := [each.kind for each in run.escorts]:
        names = {kind: escort_class(run.campaign, kind).name for kind in kinds}
        words = ", ".join(name + f" ×{kinds.count(kind)}" * (kinds.count(kind) > 1) for kind, name in names.items())
        note = " ".join(f"{name}: {book.escorts[kind].text}" for kind, name in names.items())
        extras.append(("start", f"Escort{'s' * (len(kinds) > 1)}: {words} class", PLAYER, says("Escorts", note)))
    for module in (book.modules[key] for key in run.modules):
        extras.append((module.icon, module.name, colour_of(module), partial(thing_tip, book, module)))
    spent_on = says("Salvage", "It pays for repairs, modules, escorts and recruits.")
    return [*extras, ("salvage", f"{run.salvage} salvage", GOLD, spent_on)]
