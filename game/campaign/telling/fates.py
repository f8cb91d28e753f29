"""What became of each officer, in a sentence or two that the run's log bears out."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.campaign.casting import filled
from game.campaign.happenings import Happening
from game.campaign.run import Officer, Run
from game.campaign.stages import Ended
from game.text import counted, listed

_DEEDS = {
    "kills": "finished or routed {} of the enemy",
    "damage": "put {} damage into other people's ships",
    "spoiled": "took {} successes off the enemy's Attacks",
    "restored": "gave the crew back {} Disposition",
    "bonus": "flew the ship into {} extra dice",
    "banked": "talked {} dice into the bank",
    "knockouts": "was knocked out {} times",
}
"""By the fields of a `Service`."""
WORTH_TELLING = 2


class Death(NamedTuple):
    words: str
    battle: int | None
    """None if it was not in a battle."""
    turn: int


def place_of(run: Run, happening: Happening) -> str:
    return run.maps[happening.sector][happening.place].name


def _own(run: Run, officer: Officer, kind: str) -> list[Happening]:
    return [each for each in run.log if each.kind == kind and each.officer == officer.id]


def _of(run: Run, officer: Officer, text: str, **more: str) -> str:
    return filled(run, text, {"who": officer.id}, **more)


def event_at(run: Run, happening: Happening) -> str:
    """The title of the event that it came of, if there was one."""
    here = (each for each in run.log if (each.sector, each.place) == (happening.sector, happening.place))
    return next((run.book.events[each.key].title for each in here if each.kind == "event"), "")


def death_of(run: Run, officer: Officer) -> Death:
    [died] = _own(run, officer, "died")
    where = place_of(run, died)
    if died.battle is None:
        words = _of(run, officer, "Hurt at {at}, in the affair of “{title}”, and died of it.", at=where, title=event_at(run, died))
        return Death(words, None, 0)
    fell = "Shot down on the ground" if run.battles[died.battle].fight.kind == "landing" else "Fell at {who.their} console"
    words = _of(run, officer, fell + " at {at}, on turn {turn}, and did not wake.", at=where, turn=str(died.turn))
    return Death(words, died.battle, died.turn)


def _totals(run: Run, officer: Officer) -> Counter[str]:
    """Damage and dice for the ship are counted only in space."""
    totals = Counter[str]()
    for battle in run.battles:
        fields = [each for each in _DEEDS if battle.fight.kind != "landing" or each not in ("damage", "bonus")]
        for service in battle.services:
            if service.officer == officer.id:
                totals.update({each: getattr(service, each) for each in fields})
    return totals


def deeds_of(run: Run) -> dict[int, str]:
    """For each officer, the thing of which they did the greatest share. Each kind is told once while others remain."""
    totals = {each.id: _totals(run, each) for each in run.roster}
    whole, deeds, used = sum(totals.values(), Counter[str]()), dict[int, str](), set[str]()
    claims = [
        (amount / whole[kind], number, kind)
        for number, own in totals.items()
        for kind, amount in own.items()
        if amount >= WORTH_TELLING
    ]
    for again in (False, True):
        for _, number, kind in sorted(claims, reverse=True):
            if number not in deeds and (again or kind not in used):
                deeds[number] = _DEEDS[kind].format(f"{totals[number][kind]:,}")
                used.add(kind)
    return deeds


def _career(run: Run, officer: Officer) -> Iterator[str]:
    for each in _own(run, officer, "joined"):
        yield f"came aboard at {place_of(run, each)}"
    if deed := deeds_of(run).get(officer.id):
        yield deed
    else:
        yield f"stood {counted(officer.battles, 'battle')}" if officer.battles else "never saw a battle"
    for each in _own(run, officer, "succeeded"):
        yield f"took command at {place_of(run, each)}"


def _last_word(run: Run, officer: Officer) -> str:
    if officer.fate == "dead":
        words = death_of(run, officer).words
        return _of(run, officer, "{who.They} ") + ("was " * (not words.startswith("Fell"))) + words[0].lower() + words[1:]
    if officer.fate == "left":
        return _of(run, officer, "{who.They} left the ship at {at}.", at=place_of(run, _own(run, officer, "left")[0]))
    assert isinstance(run.stage, Ended)
    scarred = [place_of(run, each) for each in _own(run, officer, "scarred") if each.key in officer.scars]
    end = {"won": "came through", "destroyed": "was aboard at the last", "taken": "was taken with the ship"}
    if scarred:
        marks = f", scarred at {listed(dict.fromkeys(scarred))}"
    else:
        marks = " without a mark" * (run.stage.ending == "won" and not officer.scars)
    return _of(run, officer, "{who.They} {end}{marks}.", end=end[run.stage.ending], marks=marks)


def fate_of(run: Run, officer: Officer) -> str:
    """The run must have ended."""
    return f"{officer.name} {listed(_career(run, officer))}. {_last_word(run, officer)}"
