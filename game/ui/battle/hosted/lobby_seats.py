"""One side in the lobby: a bridge whose posts fill, or a roll of its squadrons."""

import math
from collections.abc import Sequence

from pygame import Vector2

from game.rules.battle import Board
from game.table.places import Place, place_id
from game.ui.art.crew_posts import BridgeRoom, PartyGround, Pose
from game.ui.art.likeness import draw_likeness
from game.ui.battle.hosted.company import Company
from game.ui.battle.hosted.name_plates import Greetings, draw_name
from game.ui.kit.controls import Frame
from game.ui.kit.easing import clamp
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import EDGE, MUTED, SPACE, TEXT
from game.ui.kit.type_size import size_that_fits

MOST_ON_A_BRIDGE, IDLE_RATE = 6, 2
PLATE, PLATE_WIDER, POST_ROW = 30, 12, 17
LOWEST_ROW, HIGHEST_ROW, LIKENESS = 20, 72, 76
COMPUTER = "Computer"


def draw_side(ui: Frame, box: Box, board: Board, side: int, name: str, company: Company, greetings: Greetings) -> None:
    places = company.places_on(side)
    ui.panel(box)
    title, room = box.inset(Space.GUTTER, Space.GAP).rows(Height.SMALL_BUTTON, FILL, gap=0)
    lone = len({place.squadron for place in places}) == 1
    taken = [(str(sum(place.id in company.holders for place in places)), TEXT), (f" of {len(places)} seated", MUTED)]
    ui.spans(taken, title.anchor("right"), Type.LARGE, "strong", "right")
    title = title.trimmed(right=ui.spans_width(taken, Type.LARGE, "strong") + Space.GUTTER)
    words = (board.stats[places[0].squadron].name if lone else name).upper()
    size = size_that_fits(ui, [words], title.width, Type.SUBTITLE, "heading")
    ui.label(words, title, size, ui.sides[side], "heading")
    if lone and places[0].crewed and len(places) <= MOST_ON_A_BRIDGE:
        _draw_bridge(ui, room.inset(-Space.TIGHT, 0), board, places, company, greetings)
    elif places:
        listed = [each for each in places if lone or each.plots or each.id in company.holders]
        if not lone and len(listed) > room.holds(Height.ROW, Space.TIGHT):
            listed = [each for each in listed if each.plots]
        _draw_roll(ui, room, board, listed, company, greetings)


def _draw_bridge(
    ui: Frame, space: Box, board: Board, places: Sequence[Place], company: Company, greetings: Greetings
) -> None:
    side, crew = places[0].side, board.stats[places[0].squadron].crew
    scene = PartyGround if board.on_surface else BridgeRoom
    room = scene(ui, space.trimmed(bottom=Space.GAP), side, len(places), int(ui.clock * IDLE_RATE) / IDLE_RATE)
    room.draw_floor(alert=False)
    for place in places:
        room.draw_post(place.member, Pose(crew[place.member].name, place.id in company.holders, None, 0))
    down_the_middle = [seat.y + seat.label[1] for seat in room.seats if abs(seat.x - space.centre_x) < 1]
    for place, seat in zip(places, room.seats, strict=True):
        x, y = seat.point(0) + seat.label
        width, height = min(seat.room + PLATE_WIDER, space.width / 3 - Space.TIGHT), PLATE + POST_ROW
        aside = x - space.centre_x
        if abs(aside) > 1 and any(abs(y - level) < height for level in down_the_middle):
            x = space.centre_x + math.copysign(max(abs(aside), width + Space.TIGHT), aside)
        left = clamp(x - width / 2, space.x, space.right - width)
        post, plate = Box(left, min(y - POST_ROW, space.bottom - height), width, height).rows(POST_ROW, PLATE, gap=0)
        ui.box(post.placed(ui.text_width(place.title, Type.SMALL, "strong") + Space.GUTTER), SPACE)
        ui.label(place.title, post, Type.SMALL, MUTED, "strong", "centre")
        if person := company.holders.get(place.id):
            draw_name(ui, plate, person, ui.sides[side], greetings.light(person, ui.clock))
        else:
            _draw_free(ui, plate, COMPUTER)


def _draw_free(ui: Frame, box: Box, words: str) -> None:
    ui.box(box, SPACE, EDGE)
    room = box.inset(Space.TIGHT, 0)
    ui.label(words, room, size_that_fits(ui, [words], room.width, Type.CONTROL), MUTED, align="centre")


def _draw_roll(
    ui: Frame, room: Box, board: Board, places: Sequence[Place], company: Company, greetings: Greetings
) -> None:
    """With a row for each, it says what they are. In columns, a free seat has only its own name.

    Where a crew's posts are not listed, its people are counted beside their captain.
    """
    by_post = not all(place.plots for place in places)
    lone, gap = len({place.squadron for place in places}) == 1, Space.TIGHT
    columns = math.ceil(len(places) / room.holds(Height.ROW, gap))
    if columns > 2:
        gap = Space.HAIR
        columns = math.ceil(len(places) / room.holds(LOWEST_ROW, gap))
    rows = math.ceil(len(places) / columns)
    for place, cell in zip(places, room.placed(height=rows * HIGHEST_ROW).grid(columns, rows, gap), strict=False):
        stats, crew = board.stats[place.squadron], company.sitters.get(place.squadron, {})
        name, plate = place.title if lone or not place.plots else stats.name, cell
        if columns == 1:
            picture, words, plate = cell.columns(0 if lone else LIKENESS * cell.height / HIGHEST_ROW, FILL, Fill(1.1))
            if place.plots and not lone:
                zoom = cell.height / LIKENESS
                draw_likeness(ui, board.rules, place.side, stats.design, Vector2(picture.centre), zoom)
            name += f" ×{len(stats.units)}" * (len(stats.units) > 1)
            ink = TEXT if lone or place.plots else MUTED
            ui.label(name, words, size_that_fits(ui, [name], words.width, Type.LEAD, "strong"), ink, "strong")
            name, plate = COMPUTER, plate.placed(height=Height.BUTTON)
        others = [company.holders[place_id(place.squadron, each)] for each in sorted(crew) if each and not by_post]
        if person := company.holders.get(place.id) or next(iter(others), None):
            more = f"+{len(crew) - 1}" * (len(crew) > 1 and not by_post)
            light = max(greetings.light(each, ui.clock) for each in (person, *others))
            draw_name(ui, plate, person, ui.sides[place.side], light, more)
        else:
            _draw_free(ui, plate, name)
