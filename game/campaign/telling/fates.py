"""What became of each officer, in two sentences that the run's log bears out."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.campaign.casting import filled, mid_sentence
from game.campaign.happenings import Happening
from game.campaign.run import Officer, Run
from game.campaign.stages import BattleLog, Ended
from game.text import counted, listed

_DEEDS = {
    "kills": "saw off {count} of the enemy",
    "damage": "put {count} damage into other people's ships",
    "spoiled": "spoiled the enemy's aim at {at}",
    "restored": "held the crew together at {at}",
    "bonus": "found the angle at {at}",
    "banked": "had the right words at {at}",
    "knockouts": "took {count} knockouts in all",
}
"""By the fields of a `Service`. The place is where they did most of it."""
WORTH_TELLING = 2
_LOST = {
    "destroyed": (
        "{who.They} got to a lifeboat as {ship} broke up.",
        "{who.They} is asleep in a lifeboat, somewhere in {sector}.",
        "{who.They} wrote up the log, and then lay down with the rest.",
        "{who.They} sleeps, and waits for somebody to come by.",
    ),
    "taken": (
        "{who.They} was taken with the ship.",
        "{pursuit} has {who.them} now.",
        "{who.They} got as far as {sector}.",
        "{who.They} was on the bridge when the boarders came.",
    ),
}
_SCARRED = (
    "{who.They} came home with {scarred} written on {who.their} face.",
    "{who.They} carried the marks of {scarred} all the way home.",
    "{who.They} got home, though not as {who.they} was before {scarred}.",
)


class Death(NamedTuple):
    words: str
    battle: int | None
    """None if it was not in a battle."""
    turn: int


def _place_of(run: Run, what: Happening | BattleLog) -> str:
    """As the middle of a sentence has it."""
    return mid_sentence(run.maps[what.sector][what.place].name)


def _own(run: Run, officer: Officer, *kinds: str) -> list[Happening]:
    return [each for each in run.log if each.kind in kinds and each.officer == officer.id]


def _of(run: Run, officer: Officer, text: str, **more: str) -> str:
    return filled(run, text, {"who": officer.id}, **more)


def death_of(run: Run, officer: Officer) -> Death:
    [died] = _own(run, officer, "died")
    if died.battle is None:
        words = "{who.They} was hurt at {at}, with no battle on, and died of it."
    elif run.battles[died.battle].fight.kind == "landing":
        words = "{who.They} was shot down at {at}, on turn {turn} of the landing, and died of the wound."
    else:
        words = "{who.Their} console blew at {at}, on turn {turn}, and {who.they} died of the wound."
    return Death(_of(run, officer, words, at=_place_of(run, died), turn=str(died.turn)), died.battle, died.turn)


def _done(run: Run, officer: Officer, kind: str) -> Counter[str]:
    """By the name of the place. Damage is counted only in space."""
    done = Counter[str]()
    for battle in run.battles:
        for service in battle.services if kind != "damage" or battle.fight.kind != "landing" else ():
            done[_place_of(run, battle)] += getattr(service, kind) * (service.officer == officer.id)
    return done


def _deeds(run: Run) -> dict[int, str]:
    """For each officer, the thing of which they did the greatest share. Each kind is told once while others remain."""
    done = {(each.id, kind): _done(run, each, kind) for each in run.roster for kind in _DEEDS}
    whole = {kind: sum(done[each.id, kind].total() for each in run.roster) for kind in _DEEDS}
    claims = [key for key, places in done.items() if places.total() >= WORTH_TELLING]
    claims.sort(key=lambda key: -done[key].total() / whole[key[1]])
    deeds, used = dict[int, str](), set[str]()
    for again in (False, True):
        for number, kind in claims:
            if number not in deeds and (again or kind not in used):
                places = done[number, kind]
                deeds[number] = _DEEDS[kind].format(count=f"{places.total():,}", at=places.most_common()[0][0])
                used.add(kind)
    return deeds


def _career(run: Run, officer: Officer, deed: str | None) -> Iterator[str]:
    for each in _own(run, officer, "joined"):
        yield f"came aboard at {_place_of(run, each)}"
    yield deed or (f"stood {counted(officer.battles, 'battle')}" if officer.battles else "saw no battle")
    for each in _own(run, officer, "succeeded"):
        yield f"took command at {_place_of(run, each)}"


def _scarred_at(run: Run, officer: Officer) -> str:
    scars = [each for each in _own(run, officer, "scarred") if each.key in officer.scars]
    return listed(dict.fromkeys(_place_of(run, each) for each in scars)) if scars else ""


def _last_words(run: Run, officer: Officer) -> Iterator[str]:
    """All that are true of one who is still aboard, the most telling first."""
    assert isinstance(run.stage, Ended)
    if run.stage.ending != "won":
        yield from _LOST[run.stage.ending]
        return
    if _scarred_at(run, officer):
        yield from _SCARRED
    elif not officer.scars and _own(run, officer, "recovered"):
        yield "{who.They} was wounded on the way, and has nothing to show for it."
    elif not officer.scars and not _own(run, officer, "scarred", "healed"):
        yield "Nothing ever touched {who.them}."
        yield "{who.They} came home without a scratch."
    if officer.rank:
        yield "{who.They} stepped ashore as {rank} {who}."
    yield "{who.They} got home."


def fates_of(run: Run) -> dict[int, str]:
    """By id, once the run has ended. No two end in the same words while there are others to use."""
    deeds, fates, used = _deeds(run), {}, Counter[str]()
    for officer in run.roster:
        if officer.fate == "dead":
            last = death_of(run, officer).words
        elif officer.fate == "left":
            last = _of(
                run, officer, "{who.They} left the ship at {at}.", at=_place_of(run, _own(run, officer, "left")[0])
            )
        else:
            wording = min(_last_words(run, officer), key=used.__getitem__)
            used[wording] += 1
            last = _of(
                run, officer, wording, scarred=_scarred_at(run, officer), rank=run.book.names.ranks[officer.rank]
            )
        fates[officer.id] = f"{officer.name} {listed(_career(run, officer, deeds.get(officer.id)))}. {last}"
    return fates
