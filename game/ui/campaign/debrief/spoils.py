"""Along the foot of a debrief: what the fleet won and lost."""

from collections.abc import Callable
from functools import partial

from game.campaign.designs import full_hull
from game.campaign.pursuit import lead
from game.campaign.run import Run
from game.campaign.stages import Debrief
from game.campaign.telling.debrief import tally
from game.text import counted, listed, percent, signed
from game.ui.campaign.parts.ships import BADLY_HURT, SECTIONS, hull_colour, hull_share
from game.ui.campaign.parts.things import colour_of, kind_of, thing_tip
from game.ui.common.badges import badge, price
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import CASUALTY, GOLD, MUTED, TEXT, Colour, dim
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import Explain, says, section_bar

SIGN, FIGURE, BAR, ROOM_FOR_THE_TALLY = 46, 36, 12, 230
LEAST_NOTE = 165
LOSS = dim(CASUALTY, 0.4)
NOTE, HULL = Fill(1, most=250), Fill(1.1, most=300)


def _draw_two_lines(ui: Frame, box: Box, title: str, note: str) -> None:
    first, second = box.placed(height=2 * Height.LINE).equal_rows(2, 0)
    ui.label(title, first, size_that_fits(ui, [title], box.width, Type.LARGE, "strong"), TEXT, "strong")
    ui.label(note, second, size_that_fits(ui, [note], box.width, Type.BODY), MUTED)


def _draw_note(icon: str, colour: Colour, title: str, note: str, tip: Explain, ui: Frame, box: Box) -> None:
    ui.zone(f"spoils {title}", box, tip=tip)
    sign, words = box.columns(SIGN, FILL, gap=Space.GAP)
    badge(ui, sign.centre, icon, colour, SIGN / 2)
    _draw_two_lines(ui, words, title, note)


def _draw_salvage(gained: int, held: int, ui: Frame, box: Box) -> None:
    figure = price(
        ui, box.anchor("left"), signed(gained), FIGURE if box.width > NOTE.most * 0.8 else Type.SUBTITLE, align="left"
    )
    _draw_two_lines(ui, box.between(figure.right + Space.GAP, box.right), "salvage", f"{held} in the hold")


def _hull_tip(run: Run) -> Tip:
    log = run.battles[-1]
    rows = [("Before", str(log.hull_before)), ("In the battle", signed(log.hull_after - log.hull_before))]
    rows += [("Mended since", signed(run.flagship.hull - log.hull_after))] * (run.flagship.hull != log.hull_after)
    rows += [(each.name, f"{each.hull} / {full_hull(run, each)}") for each in run.escorts]
    return Tip(f"{run.flagship.name}’s hull", rows, "Damage lasts until it is repaired.")


def _draw_hull(run: Run, ui: Frame, box: Box) -> None:
    ship, whole = run.flagship, full_hull(run, run.flagship)
    change = ship.hull - run.battles[-1].hull_before
    ui.zone("spoils hull", box, tip=partial(_hull_tip, run))
    words, bar = box.placed(height=Height.LINE + BAR + Space.TIGHT).rows(Height.LINE, BAR, gap=Space.TIGHT)
    figures = [
        (f"{signed(change)}  " if change else "", CASUALTY if change < 0 else GOLD),
        (f"{ship.hull} / {whole}", MUTED),
    ]
    ui.spans(figures, words.anchor("right"), face="strong", align="right")
    name = words.trimmed(right=ui.spans_width(figures, face="strong") + Space.GAP)
    ui.label(ship.name, name, Type.CONTROL, TEXT, "strong")
    section_bar(ui, bar, SECTIONS, hull_share(run, ship), hull_colour(run, ship), max(0, -change) / whole, LOSS)


def draw_spoils(ui: Frame, run: Run, stage: Debrief, row: Box) -> None:
    parts: list[tuple[Fill, Callable[[Frame, Box], None]]] = []
    if salvage := sum(each.amount for each in stage.happenings if each.kind == "salvage"):
        parts.append((NOTE, partial(_draw_salvage, salvage, run.salvage)))
    for each in stage.happenings:
        if each.kind == "module":
            module = run.book.modules[each.key]
            tip = partial(thing_tip, run.book, module)
            parts.append((NOTE, partial(_draw_note, module.icon, colour_of(module), module.name, kind_of(module), tip)))
        elif each.kind == "pursuit":
            title, colour = ("The pursuit gains", CASUALTY) if each.amount > 0 else ("The pursuit falls back", GOLD)
            note = f"{counted(lead(run), 'jump')} behind" if lead(run) else "It has caught up"
            parts.append((NOTE, partial(_draw_note, "pursuit", colour, title, note, None)))
    if run.battles[-1].fight.kind != "landing":
        parts.append((HULL, partial(_draw_hull, run)))
    if lost := [each for each in stage.happenings if each.kind == "escort_lost"]:
        title = f"{lost[0].name} is lost" if len(lost) == 1 else f"{len(lost)} escorts lost"
        note = f"on turn {lost[0].turn}" if len(lost) == 1 else ", ".join(each.name for each in lost)
        why = says(title, listed(f"{each.name} on turn {each.turn}" for each in lost) + ".")
        parts.append((NOTE, partial(_draw_note, "skull", CASUALTY, title, note, why)))
    log = run.battles[-1]
    hurt = sorted((each for each in run.escorts if hull_share(run, each) < 1), key=partial(hull_share, run))
    if hurt and log.fight.kind != "landing" and not stage.ending:
        share = hull_share(run, hurt[0])
        note = f"and {len(hurt) - 1} more hurt" if hurt[1:] else f"{hurt[0].hull} hull"
        colour, title = CASUALTY if share < BADLY_HURT else MUTED, f"{hurt[0].name} at {percent(share)}"
        if (len(parts) + 1) * (LEAST_NOTE if share < BADLY_HURT else ROOM_FOR_THE_TALLY) <= row.width:
            parts.append((NOTE, partial(_draw_note, "tools", colour, title, note, partial(_hull_tip, run))))
    if log.fight.kind != "landing" and (len(parts) + 1) * ROOM_FOR_THE_TALLY <= row.width:
        title = f"{counted(log.enemies, 'enemy', 'enemies')}, {counted(log.turns, 'turn')}"
        parts.append((NOTE, partial(_draw_note, "battle", MUTED, title, tally(log), None)))
    for (_, draw), box in zip(parts, row.columns(*(size for size, _ in parts), gap=Space.MARGIN), strict=True):
        draw(ui, box)
