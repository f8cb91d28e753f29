"""A script during playback: its cards, face down until they turn over."""

from functools import partial
from typing import NamedTuple

import pygame

from game.report import phrases
from game.report.reference import action_effect
from game.rules import events as ev
from game.rules.actions import ACTION_RULES, ACTIONS
from game.rules.battle import Plan
from game.rules.crew import ABLE, DEAD
from game.rules.orders import Order
from game.text import dice
from game.ui.art.cards import back_sprite
from game.ui.common.portrait import Face, draw_portrait
from game.ui.kit.controls import Frame, Tip
from game.ui.kit.icons import icon
from game.ui.kit.layout import Box, Fill
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import CASUALTY, EDGE, FAINT, LEADERSHIP, MUTED, PANEL, RAISED, SPACE, TEXT, Colour, mix
from game.ui.kit.widgets import heading, says
from game.ui.stage.crew_state import Sitters
from game.ui.stage.faces import Faces, face_now
from game.ui.stage.timeline import Timeline

HEIGHT = 84
"""A card's usual height."""
WIDEST, NARROWEST_NOW, SLIM = 132, 88, 64
"""Widths. This turn's card keeps room for its words, and the others give way. A slim card has almost no margin."""
CORNER, ICON, ICON_COLUMN = 8, 8.5, 20
GEM, GEM_PITCH = 5.5, 13


class _Playing(NamedTuple):
    plan: Plan
    """As much of the script as may be seen."""
    now: int
    """The place in it of this turn's order."""
    length: int


class _Inks(NamedTuple):
    fill: Colour
    edge: Colour
    title: Colour
    mark: Colour
    detail: Colour


def draw_script(
    ui: Frame, box: Box, timeline: Timeline, time: float, unit: int, own: bool, faces: Faces, sitters: Sitters
) -> None:
    """A person's `own` cards lie face up. Anyone else's are drawn from what has been revealed, and nothing more."""
    if not (playing := _playing(timeline, unit)):
        return
    turned = timeline.beats["reveal"].share(time) >= 0.5
    for place, card in enumerate(_cards(box, playing)):
        ahead = 1 if place == playing.now and not turned else place - playing.now
        if own or ahead <= 0:
            order = playing.plan.orders[place]._replace(member=playing.plan.duties[unit].members[place])
            portrait = face_now(faces, timeline.roster.stats(unit), timeline.unit(unit, time), order.member or 0)
            _draw_face(ui, card, timeline, time, unit, order, ahead, portrait, sitters)
        else:
            ui.stamp(back_sprite(int(card.width), int(card.height), ui.sides[unit], ui.scale), card.centre)
            ui.label("?", card, Type.HEADING, mix(PANEL, ui.sides[unit], 0.8), "heading", "centre")
            secret = says("A secret order", "It is already plotted, and cannot be changed.")
            ui.zone(f"card {unit} {place}", card, tip=secret)


def turn_over(ui: Frame, box: Box, timeline: Timeline, unit: int, flip: float) -> None:
    """Narrow this turn's card, which has been drawn in `box` with the rest, as `flip` goes from 0 to 1."""
    if not (playing := _playing(timeline, unit)):
        return
    area, share = ui.area(_cards(box, playing)[playing.now]), abs(1 - 2 * flip)
    narrow = pygame.transform.smoothscale(ui.surface.subsurface(area), (max(1, round(area.width * share)), area.height))
    ui.surface.fill(PANEL, area)
    ui.surface.blit(narrow, narrow.get_rect(center=area.center))


def _playing(timeline: Timeline, unit: int) -> _Playing | None:
    plan, revealed = timeline.turn.before.plans[unit], timeline.of(ev.OrderRevealed, unit)
    return _Playing(plan, revealed[0].number - 1, revealed[0].of) if plan and revealed else None


def _cards(row: Box, playing: _Playing) -> list[Box]:
    widest = max(WIDEST, row.width / 3 - Space.GAP)
    widths = [Fill(most=widest)] * playing.length
    widths[playing.now] = Fill(least=NARROWEST_NOW, most=widest)
    return row.columns(*widths, gap=Space.GAP if row.width / playing.length > NARROWEST_NOW else Space.TIGHT)


def _is_lost(timeline: Timeline, time: float, unit: int, member: int, ahead: int) -> bool:
    if ahead <= 0:
        return ahead == 0 and bool(timeline.of(ev.OrderLost, unit))
    turns = timeline.unit(unit, time).out[member]
    counted_down = time >= timeline.beats["apply"].end
    return turns == DEAD or (turns != ABLE and turns >= (ahead if counted_down else ahead + 1))


def _inks(colour: Colour, ahead: int, lost: bool) -> _Inks:
    if lost:
        return _Inks(SPACE, CASUALTY if ahead == 0 else EDGE, FAINT, FAINT, FAINT)
    if ahead == 0:
        return _Inks(mix(PANEL, colour, 0.16), colour, TEXT, colour, TEXT)
    if ahead > 0:
        return _Inks(RAISED, EDGE, TEXT, colour, MUTED)
    return _Inks(PANEL, EDGE, MUTED, MUTED, MUTED)


def _draw_face(
    ui: Frame,
    card: Box,
    timeline: Timeline,
    time: float,
    unit: int,
    order: Order,
    ahead: int,
    portrait: Face | None,
    sitters: Sitters,
) -> None:
    """`ahead` is how many turns off the order is: 0 now, and negative once played."""
    stats, member = timeline.roster.stats(unit), order.member or 0
    name, lost = stats.crew[member].name, _is_lost(timeline, time, unit, member, ahead)
    inks, slim = _inks(ui.sides[unit], ahead, lost), card.width < SLIM
    ui.panel(card, inks.fill, inks.edge, CORNER)
    top, middle, foot = card.inset(Space.HAIR if slim else Space.GAP, card.height * 0.09).equal_rows(3, gap=0)
    if portrait and not slim:
        side = min(foot.bottom - middle.y, middle.width / 2)
        draw_portrait(ui, Box(middle.x - Space.HAIR, foot.bottom + Space.HAIR - side, side, side), portrait)
        middle, foot = middle.trimmed(left=side + Space.HAIR), foot.trimmed(left=side + Space.HAIR)
    corner_is_free = _draw_action(ui, top, foot, order, inks)
    if portrait:
        foot, corner_is_free = foot.trimmed(right=ICON_COLUMN * (not corner_is_free and not slim)), False
    rolled = timeline.of(ev.DiceRolled, unit) if ahead == 0 else []
    played_by = _details(order, sitters[member].name, rolled) if member in sitters else []
    for words in played_by + _details(order, name, rolled):
        if ui.text_width(words, Type.SMALL) < middle.width:
            ui.label(words, middle, Type.SMALL, inks.detail, align="centre" if slim else "left")
            break
    if lost:
        words = "lost" if ahead == 0 else "dead" if timeline.unit(unit, time).out[member] == DEAD else "out"
        ui.label(words, foot, Type.LABEL, CASUALTY, "strong", "centre" if slim else "left")
    elif order.leadership:
        _draw_leadership(ui, foot, order.leadership, roomy=corner_is_free)
    if ahead == 0 and corner_is_free:
        heading(ui, "now", foot.anchor("right"), inks.edge, "right")
    note = f"{name} is not able, so this order is lost." if lost else action_effect(stats.rules, order.action)
    ui.zone(f"card {unit} {ahead:+}", card, tip=partial(Tip, f"{phrases.order_title(order)}: {name}", (), note))


def _draw_action(ui: Frame, top: Box, foot: Box, order: Order, inks: _Inks) -> bool:
    """Its icon and, if any action's name would fit, its name. Says whether both went in the top row."""
    titles = [action.title() for action in ACTIONS]
    mark, words = top.columns(ICON_COLUMN, Fill(), gap=Space.TIGHT)
    if max(ui.text_width(title, Type.BODY, "heading") for title in titles) <= words.width + Space.TIGHT:
        icon(ui, order.action, mark.centre, inks.mark, ICON)
        ui.text(order.action.title(), words.anchor("left"), Type.BODY, inks.title, "heading")
        return True
    if max(ui.text_width(title, Type.SMALL, "heading") for title in titles) <= top.width + Space.TIGHT:
        ui.text(order.action.title(), top.anchor("left"), Type.SMALL, inks.title, "heading")
        icon(ui, order.action, foot.placed(ICON_COLUMN, across="right").centre, inks.mark, ICON)
    else:
        icon(ui, order.action, top.centre, inks.mark, ICON)
    return False


def _details(order: Order, name: str, rolled: list[ev.DiceRolled]) -> list[str]:
    """What the middle row might say, the fullest first. The tooltip says it all."""
    if ACTION_RULES[order.action].moves:
        move = "to a point" if order.to else order.move
        return [f"{name} · {move}", move, name]
    if rolled:
        pool = dice(max(0, sum(rolled[0].pool)))
        return [f"{name} · {pool}", name, pool]
    return [name]


def _draw_leadership(ui: Frame, row: Box, count: int, roomy: bool) -> None:
    gems, figure = count if count <= 2 and roomy else 1, f"+{count}"
    width = gems * GEM_PITCH + Space.HAIR + ui.text_width(figure, Type.LABEL, "strong")
    if width > row.width:
        ui.label(figure, row, Type.LABEL, LEADERSHIP, "strong", "centre")
        return
    row = row.placed(width, across="centre" if row.width < 2 * width else "left")
    for cell in row.columns(*[GEM_PITCH] * gems, gap=0):
        icon(ui, "diamond", cell.centre, LEADERSHIP, GEM)
    ui.text(figure, row.anchor("right"), Type.LABEL, LEADERSHIP, "strong", "right")
