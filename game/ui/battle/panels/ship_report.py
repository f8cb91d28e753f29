"""The ship that was clicked in a fleet: its state, its roll, and each of its shots this turn."""

from functools import partial

from game.rules import events as ev
from game.text import counted, dice, successes
from game.ui.common import explain
from game.ui.kit.canvas import Point
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.theme import EDGE, MUTED, SIDES, TEXT
from game.ui.kit.widgets import button, titled_panel
from game.ui.stage.map.duel_labels import shot_label
from game.ui.stage.status import WIDTH, draw_disposition, draw_hull
from game.ui.stage.timeline import Timeline

HEIGHT = 264
_SHOWN = 9


def draw_ship_report(ui: Frame, at: Point, timeline: Timeline, time: float, number: int, close: Callback) -> None:
    (x, y), roster, unit = at, timeline.roster, timeline.unit(number, time)
    stats, colour = roster.stats(number), SIDES[roster.side(number)]
    titled_panel(ui, (x, y, WIDTH, HEIGHT))
    ui.text(roster.name(number).upper(), (x + 16, y + 23), 19, colour, "heading", room=WIDTH - 76)
    ui.zone("ship fit", (x + 8, y + 8, WIDTH - 60, 30), tip=partial(explain.fit, stats))
    button(ui, "close ship", (x + WIDTH - 40, y + 10, 28, 26), "", close, symbol="cross")
    draw_hull(ui, (x, y + 53), stats, unit, colour, unit.hull)
    if stats.rules.crews:
        draw_disposition(ui, (x, y + 81), stats, unit, colour)
    else:
        ui.text(
            unit.fate or f"{stats.design.name}, a {stats.design.size} hull",
            (x + 16, y + 85),
            15,
            MUTED,
            room=WIDTH - 32,
        )
    ui.fill((x + 16, y + 113, WIDTH - 32, 1), EDGE)
    ui.text(_rolled(timeline, time, number), (x + 16, y + 129), 15, TEXT, room=WIDTH - 32)
    salvo = timeline.salvo_of.get(number)
    landed = [shot.fired for shot in salvo.shots if shot.fired and shot.lands <= time] if salvo else []
    if not salvo or not landed:
        words = "No shots yet." if time < timeline.settles else "No shots this turn."
        if salvo and not stats.rules.volleys and time >= salvo.ends:
            words = f"{counted(salvo.attack.shakes, 'shake')} on {roster.name(salvo.attack.victim)}."
        ui.text(words, (x + 16, y + 151), 15, MUTED, room=WIDTH - 32)
        return
    latest = f", the last {_SHOWN} below" * (len(landed) > _SHOWN)
    words = (
        f"{counted(len(landed), 'shot')} at {roster.name(salvo.attack.victim)}: "
        f"{sum(shot.damage for shot in landed):,}{latest}"
    )
    ui.text(words, (x + 16, y + 151), 15, MUTED, room=WIDTH - 32)
    for place, shot in enumerate(landed[-_SHOWN:]):
        box = shot_label(ui, shot, (x + 73 + place % 3 * 117, y + 180 + place // 3 * 28), roster.side(number), 13)
        ui.zone(f"shot {place}", box, tip=partial(explain.shot, roster, shot))


def _rolled(timeline: Timeline, time: float, number: int) -> str:
    unit = timeline.unit(number, time)
    if not timeline.before.rules.crews:
        return "One volley a turn"
    for rolled in timeline.of(ev.DiceRolled, number) if time >= timeline.beats["roll"].end else ():
        left = "".join(f", {each.left} left" for each in timeline.of(ev.Countered, number))
        return (
            f"{rolled.action.title()}, {dice(max(0, sum(rolled.pool)))}: "
            f"{successes(rolled.roll.successes)}{left} · bank {unit.bank}"
        )
    return "Its order is lost" if timeline.of(ev.OrderLost, number) else f"Bank {unit.bank} · bonus {unit.bonus}"
