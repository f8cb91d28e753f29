"""Who is here, the seats, and whom the table waits for."""

from collections.abc import Mapping

from game.table.look import Look, Scene
from game.table.messages import Json
from game.table.overview import Overview
from game.table.places import Place
from game.table.room import HOST


def room_part(scene: Scene, overview: Overview, places: Mapping[str, Place]) -> Json:
    holders = {seat: person.id for person in overview.people for seat in person.seats}
    seats = [
        {
            "id": place.id,
            "title": place.title,
            "side": place.side,
            "squadron": place.squadron,
            "member": place.member if place.crewed else None,
            "plots": place.plots,
            "holder": holders.get(place.id),
        }
        for place in places.values()
    ]
    return {
        "code": overview.code,
        "started": overview.started,
        "options": overview.options._asdict(),
        "people": [person._asdict() for person in overview.people],
        "seats": seats,
        "waits": [wait._asdict() for wait in overview.waits],
        "waiting": overview.waiting_words,
    }


def you_part(look: Look) -> Json:
    person = look.person
    return {
        "id": person.id,
        "name": person.name,
        "seats": person.seats,
        "side": look.held[0].side if look.held else None,
        "host": person.id == HOST,
        "master": person.is_master,
        "wants_master": person.wants_master,
        "may_start": look.may_start,
    }
