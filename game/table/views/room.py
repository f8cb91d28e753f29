"""Who is here, the seats, and whom the table waits for."""

from collections.abc import Mapping

from game import limits
from game.rules.actions import ACTION_RULES, Action
from game.table import qr
from game.table.look import Look, Scene
from game.table.messages import Json
from game.table.overview import Overview
from game.table.places import Place
from game.table.room import HOST, REAL_DICE
from game.table.views.pools import skills_of

DICE_CHOICES = [{"id": name, "title": title, "words": words} for name, (title, words) in REAL_DICE.items()]
DUTIES = {
    "master": "Count Speeches, rule on wounds, change any figure, and undo. You see both sides' orders.",
    "script": "Plot a script of secret orders, and say who carries out each.",
    "target": "Choose each turn whom to fire on.",
    "post": "When your order is up, roll your dice here, or roll real ones and type in the successes.",
    "watch": "Follow the battle. Nobody waits for you, and you can take a free seat at any time.",
}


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
            "best_at": _best_at(scene, place),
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
        "name_length": limits.TYPED_NAME,
    }


def _best_at(scene: Scene, place: Place) -> Action | None:
    member = scene.board.stats[place.squadron].crew[place.member]
    return max(ACTION_RULES, key=member.skill) if place.crewed else None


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
        "open_sides": [side for side in (0, 1) if person.may_sit_on(side)],
        "duties": _duties(look),
        "skills": _skills(look),
    }


def _duties(look: Look) -> list[str]:
    """What the person's seats will have them do."""
    crews = look.scene.board.rules.crews
    held = {
        "master": look.person.is_master,
        "script": crews and any(place.plots for place in look.held),
        "target": not crews and bool(look.held),
        "post": any(place.crewed for place in look.held),
        "watch": not look.person.seats,
    }
    return [DUTIES[duty] for duty, theirs in held.items() if theirs]


def _skills(look: Look) -> list[Json]:
    """The dice of the person's post, if they have just one."""
    if len(look.held) != 1 or not (place := look.held[0]).crewed:
        return []
    return skills_of(look.scene.board.stats[place.squadron], place.member)


def host_part(look: Look) -> Json | None:
    if look.person.id != HOST:
        return None
    return {
        "url": look.url,
        "qr": qr.rows(look.url) if look.url else [],
        "dice": DICE_CHOICES,
    }
