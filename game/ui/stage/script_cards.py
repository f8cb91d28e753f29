"""A script during playback: its cards, face down until they turn over."""

from functools import partial

import pygame
from pygame import Surface

from game.report import phrases
from game.report.reference import action_effect
from game.rules import events as ev
from game.rules.battle import Plan
from game.rules.crew import ABLE, DEAD
from game.rules.orders import Order
from game.text import dice
from game.ui.kit.canvas import Bounds, Canvas, arc_points, chamfered
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.icons import icon
from game.ui.kit.sprites import sprite
from game.ui.kit.theme import CASUALTY, EDGE, FAINT, LEADERSHIP, MUTED, PANEL, RAISED, SIDES, SPACE, TEXT, Colour, mix
from game.ui.kit.widgets import heading, says
from game.ui.stage.timeline import Timeline

HEIGHT, GAP, WIDEST = 84, 8, 132


@sprite
def card_back(width: int, colour: Colour, scale: float) -> Surface:
    canvas, pattern = Canvas((width, HEIGHT), scale, PANEL, fineness=2), mix(PANEL, colour, 0.2)
    canvas.polygon(chamfered((0, 0, width, HEIGHT), 8), mix(PANEL, colour, 0.36))
    canvas.polygon(chamfered((1, 1, width - 2.5, HEIGHT - 2.5), 7.5), mix(PANEL, colour, 0.05))
    canvas.path(chamfered((5, 5, width - 10, HEIGHT - 10), 6), pattern, closed=True)
    canvas.circle(canvas.centre, 19, mix(PANEL, colour, 0.4), 1.2)
    for radius, sweep in ((27, 55), (35, 40), (43, 26)):
        for side in (0, 180) if radius < width / 2 - 7 else ():
            canvas.path(arc_points(canvas.centre, radius, side - sweep, side + sweep, 12), pattern, 2)
    return canvas.finished()


def draw_script(ui: Frame, box: Bounds, timeline: Timeline, time: float, unit: int, own: bool) -> None:
    """A person's `own` cards lie face up. Anyone else's are drawn from what has been revealed, and nothing more."""
    if not (playing := _playing(timeline, unit)):
        return
    (plan, now, cards), flip = playing, timeline.beats["reveal"].share(time)
    for place in range(cards):
        spot = x, y, card, _ = _spot(box, place, cards)
        if own or place < now or (place == now and flip >= 0.5):
            order, member = plan.orders[place], plan.duties[unit].members[place]
            _draw_face(
                ui,
                spot,
                timeline,
                time,
                unit,
                order._replace(member=member),
                place - now if flip >= 0.5 or place != now else 1,
            )
        else:
            ui.stamp(card_back(int(card), SIDES[unit], ui.scale), (x + card / 2, y + HEIGHT / 2))
            ui.text("?", (x + card / 2, y + HEIGHT / 2), 22, mix(PANEL, SIDES[unit], 0.8), "heading", "centre")
            ui.zone(
                f"card {unit} {place}",
                spot,
                tip=says("A secret order", "It is already plotted, and cannot be changed."),
            )


def _playing(timeline: Timeline, unit: int) -> tuple[Plan, int, int] | None:
    """As much of the unit's script as may be seen, the place in it of this turn's order, and its whole length."""
    plan, revealed = timeline.turn.before.plans[unit], timeline.of(ev.OrderRevealed, unit)
    return (plan, revealed[0].number - 1, revealed[0].of) if plan and revealed else None


def _spot(box: Bounds, place: int, cards: int) -> Bounds:
    width = int(min(WIDEST, (box[2] + GAP) / cards - GAP))
    return box[0] + place * (width + GAP), box[1], width, HEIGHT


def turn_over(ui: Frame, box: Bounds, timeline: Timeline, unit: int, flip: float) -> None:
    """Narrow this turn's card, which has been drawn in `box` with the rest, as `flip` goes from 0 to 1."""
    if not (playing := _playing(timeline, unit)):
        return
    _, now, cards = playing
    area, share = ui.area(_spot(box, now, cards)), abs(1 - 2 * flip)
    narrow = pygame.transform.smoothscale(ui.surface.subsurface(area), (max(1, round(area.width * share)), area.height))
    ui.surface.fill(PANEL, area)
    ui.surface.blit(narrow, narrow.get_rect(center=area.center))


def _draw_face(ui: Frame, box: Bounds, timeline: Timeline, time: float, unit: int, order: Order, ahead: int) -> None:
    """`ahead` is how many turns off the order is: 0 now, and negative once played."""
    (x, y, width, _), stats, colour, member = box, timeline.roster.stats(unit), SIDES[unit], order.member or 0
    name, turns = stats.crew[member].name, timeline.unit(unit, time).out[member]
    missing = turns == DEAD or (turns != ABLE and turns >= ahead + (time < timeline.beats["apply"].end))
    dark = bool(timeline.of(ev.OrderLost, unit)) if ahead == 0 else ahead > 0 and missing
    fill = SPACE if dark else mix(PANEL, colour, 0.16) if ahead == 0 else RAISED if ahead > 0 else PANEL
    ui.panel(box, fill, (CASUALTY if dark else colour) if ahead == 0 else EDGE, 8)
    ink, mark = (FAINT, FAINT) if dark else (MUTED, MUTED) if ahead < 0 else (TEXT, colour)
    rolled = timeline.of(ev.DiceRolled, unit) if ahead == 0 else []
    if width >= 110:
        icon(ui, order.action, (x + 19, y + 20), mark, 8.5)
        ui.text(order.action.title(), (x + 34, y + 20), 15, ink, "heading")
    elif width >= 80:
        ui.text(order.action.title(), (x + 9, y + 20), 14, ink, "heading")
        icon(ui, order.action, (x + width - 19, y + 66), mark, 8.5)
    else:
        icon(ui, order.action, (x + width / 2, y + 21), mark, 9)
    detail = order.move if order.action == "maneuver" else dice(max(0, sum(rolled[0].pool))) if rolled else ""
    words = f"{name} · {detail}" if detail else name
    if ui.text_width(words, 14) > width - 16:
        words = order.move if order.action == "maneuver" else name
    ui.text(words, (x + 9, y + 44), 14, TEXT if ahead == 0 and not dark else FAINT if dark else MUTED, room=width - 14)
    if dark:
        ui.text("lost" if ahead == 0 else "out", (x + 9, y + 66), 13, CASUALTY, "strong")
    elif order.leadership:
        gems = order.leadership if order.leadership <= 2 and width >= 110 else 1
        for gem in range(gems):
            icon(ui, "diamond", (x + 15 + gem * 13, y + 67), LEADERSHIP, 5.5)
        ui.text(f"+{order.leadership}", (x + 11 + gems * 13, y + 66), 13, LEADERSHIP, "strong")
    if ahead == 0 and width >= 110:
        heading(ui, "now", (x + width - 11, y + 67), CASUALTY if dark else colour, "right")
    note = f"{name} is not able, so this order is lost." if dark else action_effect(stats.rules, order.action)
    ui.zone(f"card {unit} {ahead:+}", box, tip=partial(Tip, f"{phrases.order_title(order)}: {name}", (), note))
