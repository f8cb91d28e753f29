"""Everything that a player can choose between battles."""

from dataclasses import dataclass


@dataclass(frozen=True)
class GoOn:
    """Leave whatever is in front of the player: read on, cast off, decline a landing, or join the boss's battle."""


@dataclass(frozen=True)
class Jump:
    place: int


@dataclass(frozen=True)
class Answer:
    """To an event."""

    option: int


@dataclass(frozen=True)
class Land:
    officers: tuple[int, ...]
    """By rising id."""


@dataclass(frozen=True)
class Promote:
    """With a trait, or else with a die in a skill."""

    officer: int
    trait: str = ""
    skill: str = ""


@dataclass(frozen=True)
class Repair:
    ship: int
    hull: int


@dataclass(frozen=True)
class BuyModule:
    key: str


@dataclass(frozen=True)
class SellModule:
    """At a dock, or anywhere while there are more modules than slots."""

    key: str


@dataclass(frozen=True)
class BuyRefit:
    key: str


@dataclass(frozen=True)
class BuyEscort:
    key: str


@dataclass(frozen=True)
class SellEscort:
    ship: int


@dataclass(frozen=True)
class Recruit:
    pass


Purchase = Repair | BuyModule | BuyRefit | BuyEscort | Recruit
Sale = SellModule | SellEscort
Choice = GoOn | Jump | Answer | Land | Promote | Purchase | Sale
