"""What to call a member of a crew, who may have a person at their post."""

from game.table.look import Look
from game.table.places import seat_of_member


def person_at(look: Look, squadron: int, member: int) -> str | None:
    """The name of whoever plays this member."""
    holder = look.overview.holder(seat_of_member(look.places, squadron, member))
    return holder.name if holder else None


def called(look: Look, squadron: int, member: int) -> str:
    """By their person's name, if they have one."""
    return person_at(look, squadron, member) or look.scene.board.stats[squadron].crew[member].name


def is_own(look: Look, squadron: int, member: int) -> bool:
    return any(place.crewed and (place.squadron, place.member) == (squadron, member) for place in look.held)


def whose(look: Look, squadron: int, member: int, own: str = "Your") -> str:
    """`own` for the person's own member, and otherwise such as "Maya's"."""
    return own if is_own(look, squadron, member) else f"{called(look, squadron, member)}'s"
