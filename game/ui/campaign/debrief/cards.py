"""An officer's card: what they did, what they learned, and what it cost them."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from game.campaign.officers import is_due, rank_span
from game.campaign.run import Run
from game.campaign.stages import Ending
from game.campaign.telling.debrief import Report, epitaph
from game.campaign.words import Line, effect_lines
from game.campaign.wounds import DIE
from game.text import counted, signed
from game.ui.art.dice import draw_blank_die
from game.ui.campaign.parts.lines import line_spans
from game.ui.campaign.parts.wordings import SIZES, draw_fullest
from game.ui.common.faces import face_of
from game.ui.common.portrait import State, draw_portrait
from game.ui.kit.controls import Callback, Frame, Tip
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.painter import Span
from game.ui.kit.theme import CASUALTY, EDGE, GOLD, MOURNING, MUTED, PANEL, PLAYER, RIGHT, SPACE, TEXT, Colour, dim, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import pill

WIDEST, SLIM_UNDER, PADDING = 196, 128, 10
LYING_HEIGHT, LYING = 176, Fill(1, 330, 420)
"""Of a card that has its words beside the face."""
BAR, WORDS, WOUND_DIE = 8, 64, 15
WIDEST_FACE, TALLEST_FACE = 1.2, 1.7
"""Times its other side. Beyond these, too much of a portrait is cropped."""
STATES: dict[Ending | None, State] = {"destroyed": "shaken", "taken": "shaken"}
"""How the crew of a run that has been lost are shown."""
ROOM_FOR_BOTH = 140
"""A name and the experience gained."""


def _mark(run: Run, report: Report, may_rise: bool) -> tuple[str, Colour]:
    """The tag on their portrait, if any."""
    officer, wound = run.roster[report.officer.id], report.wound.kind if report.wound else ""
    if wound == "died":
        return "In memoriam", MOURNING
    if wound == "scarred":
        return "New scar", CASUALTY
    if may_rise and is_due(run, run.roster[report.officer.id]):
        return "Promotion", GOLD
    if officer.rank > report.officer.rank:
        return run.book.names.ranks[officer.rank], GOLD
    return ("Takes command", PLAYER) if report.succeeded else ("Recovers", RIGHT) if wound else ("", EDGE)


def _words(run: Run, report: Report) -> list[list[Span]]:
    """The fullest first."""
    wound, deed = report.wound, (report.deed, TEXT)
    if wound and wound.kind == "died":
        return [[(epitaph(report.officer), MUTED)]]
    if wound and wound.kind == "scarred":
        scar = run.book.scars[wound.key]
        name, effects = Line(scar.name, "bad"), line_spans(effect_lines(run.book, scar))
        named = [*line_spans([name]), (": ", CASUALTY)]
        return [[deed, ("\n", MUTED), *named, *effects], [*named, *effects], [deed, ("\n", MUTED), *line_spans([name])]]
    return [[deed, ("\n" + report.besides, MUTED)], [deed]] if report.besides else [[deed]]


def _tip(run: Run, report: Report) -> Tip:
    officer, did, wound = run.roster[report.officer.id], report.service, report.wound
    needed = rank_span(run, officer.rank)[1]
    rows = [("Experience", f"{officer.experience}" + (f" of {needed}" if needed else "")), ("Orders", str(did.orders))]
    notes = [f"{report.deed}."]
    if wound:
        rows += [(f"Knocked out {counted(did.knockouts, 'time')}, last on", f"turn {did.out_on}")]
        rows += [("Wound roll", f"{wound.amount} on a d{DIE}")]
    if wound and wound.kind == "scarred":
        scar = run.book.scars[wound.key]
        notes += [f"{scar.name}:", *(f"{line.text}." for line in effect_lines(run.book, scar)), scar.text]
    return Tip(f"{run.book.names.ranks[officer.rank]} {officer.name}", rows, " ".join(notes))


def _draw_experience(ui: Frame, run: Run, report: Report, bar: Box, filled: float) -> None:
    """What this battle added is brighter."""
    officer = run.roster[report.officer.id]
    start, end = rank_span(run, officer.rank)
    before = officer.experience - report.experience
    ui.fill(bar, mix(PANEL, EDGE, 0.8))
    for amount, colour in ((before + report.experience * filled, PLAYER), (before, dim(PLAYER, 0.5))):
        share = 1 if end is None else min(1, (amount - start) / max(1, end - start))
        if share > 0:
            ui.fill(bar._replace(width=bar.width * share), GOLD if share == 1 and colour == PLAYER else colour)


def _draw_name(ui: Frame, row: Box, report: Report, gained: str, dead: bool) -> None:
    room = row.trimmed(right=ui.text_width(gained, Type.LARGE, "heading") + Space.GAP * bool(gained))
    name = report.officer.name.upper()
    size = size_that_fits(ui, [name], room.width, Type.HEADING, "heading")
    ui.label(name, room, size, MOURNING if dead else TEXT, "heading")
    ui.label(gained, row, Type.LARGE, PLAYER, "heading", "right")


def _draw_wound_roll(ui: Frame, picture: Box, roll: int, colour: Colour) -> None:
    at = Vector2(picture.right - WOUND_DIE - Space.TIGHT, picture.y + WOUND_DIE + Space.TIGHT)
    draw_blank_die(ui, DIE, at, WOUND_DIE, colour, True, False)
    ui.text(str(roll), at, Type.BODY, SPACE, "heading", "centre")


def draw_officer(
    ui: Frame, run: Run, report: Report, box: Box, filled: float, ending: Ending | None, watch: Callable[[int], object]
) -> None:
    """With no panel. `filled` is how far the bar has filled, and `watch` opens the replay at a turn."""
    officer, wound, (tag, colour) = run.roster[report.officer.id], report.wound, _mark(run, report, not ending)
    dead, slim = officer.fate == "dead", box.width < SLIM_UNDER
    inside = box.inset(Space.TIGHT if slim else PADDING, PADDING)
    if box.width >= LYING.least:
        picture, inside = inside.columns(inside.height, FILL)
        name, bar, words = inside.rows(Height.SMALL_BUTTON, BAR, FILL, gap=Space.HAIR)
    else:
        picture, name, bar, words = inside.rows(FILL, Height.ROW + 2, BAR, WORDS, gap=Space.HAIR)
        picture = picture.placed(picture.height * WIDEST_FACE, picture.width * TALLEST_FACE)
    draw_portrait(
        ui, picture, face_of(run, officer, None if dead else STATES.get(ending)), dim(colour, 0.8) if tag else None
    )
    if wound:
        _draw_wound_roll(ui, picture, wound.amount, RIGHT if wound.kind == "recovered" else CASUALTY)
    if tag and ui.text_width(tag.upper(), Type.LABEL, "strong") + Space.WIDE < box.width:
        pill(ui, [(tag.upper(), colour)], (picture.centre_x, picture.bottom - Space.GUTTER), colour, Type.LABEL)
    gained = "" if dead or ending in STATES else f"{signed(round(report.experience * filled))} XP"
    _draw_name(ui, name, report, gained if inside.width >= ROOM_FOR_BOTH else "", dead)
    words = words.trimmed(top=Space.TIGHT)
    if dead and wound:
        words, row = Box(bar.x, bar.y, bar.width, words.bottom - bar.y).rows(FILL, Height.ROW, gap=0)
        _draw_last_turn(ui, row, officer.id, wound.turn, partial(watch, wound.turn))
    elif ending not in STATES:
        _draw_experience(ui, run, report, bar, filled)
    if slim:
        ui.label(gained, words.placed(height=Height.LINE, down="top"), Type.BODY, PLAYER, "heading")
        return
    sizes = (Type.LARGE, *SIZES) if box.width >= LYING.least else SIZES
    draw_fullest(ui, _words(run, report), words.trimmed(bottom=-Space.GAP), sizes)


def _draw_last_turn(ui: Frame, row: Box, officer: int, turn: int, watch: Callback) -> None:
    lit = ui.zone(f"last turn {officer}", row, watch)
    ui.box(row, mix(PANEL, MOURNING, 0.25 if lit else 0.1), dim(MOURNING, 1 if lit else 0.6))
    words = f"{'Watch turn' if row.width >= SLIM_UNDER - 2 * PADDING else 'Turn'} {turn}"
    ui.label(words, row, Type.SMALL, MOURNING, "strong", "centre")


def draw_card_panel(ui: Frame, run: Run, report: Report, box: Box, may_rise: bool, press: Callback | None) -> None:
    tag, colour = _mark(run, report, may_rise)
    lit = ui.zone(f"officer {report.officer.id}", box, press, partial(_tip, run, report))
    ui.panel(box, mix(PANEL, colour, 0.05) if tag else PANEL, dim(colour, 1 if lit else 0.6) if tag else EDGE)
