"""Officers coming aboard, rising and going."""

from dataclasses import replace
from typing import NamedTuple

from game import limits
from game.campaign.changes import noted, turned_away, with_officer
from game.campaign.content.fields import POSTS, Post
from game.campaign.content.fleet import Person, Skills
from game.campaign.effects import changed_by, own_perk
from game.campaign.lots import Lots
from game.campaign.run import Fate, Officer, Run
from game.rules.terms import SKILLS

FACES = 100_000
TRAITS_OFFERED = 2


def officer_from(person: Person, number: int) -> Officer:
    skills = person.attack, person.maneuver, person.evade, person.save
    traits, scars = tuple(person.traits), tuple(person.scars)
    return Officer(number, person.name, person.post, person.face, *skills, person.text, traits=traits, scars=scars)


def free_posts(run: Run) -> list[Post]:
    return [post for post in POSTS if all(each.post != post for each in run.officers)]


def best_skill(officer: Officer) -> str:
    return max(SKILLS, key=lambda skill: getattr(officer, skill))


def stranger(run: Run) -> Officer:
    """Whoever is looking for a ship at this place: a free post's dice, one more by lot, and a trait."""
    lots = Lots(run.seed, "recruit", run.sector, run.here.id)
    face, skill, names = lots.lot(FACES), lots.pick(SKILLS), lots.shuffled(run.book.names.officers)
    post = (free_posts(run) or [POSTS[-1]])[0]
    dice = run.book.posts.get(post, Skills()).model_dump()
    dice[skill] += 1
    name = next((each for each in names if all(each != known.name for known in run.roster)), names[0])
    officer = Officer(len(run.roster), name, post, face, **dice)
    return replace(officer, traits=tuple(_learnable(run, officer, lots)[:1]))


def joined(run: Run, officer: Officer) -> Run:
    """They take their own post or, if it is filled, the first that is free."""
    posts = free_posts(run)
    if not posts:
        return turned_away(run, "officer", run.book.numbers.recruit)
    officer = replace(officer, id=len(run.roster), post=officer.post if officer.post in posts else posts[0])
    return noted(with_officer(run, officer), "joined", officer=officer.id)


def gone(run: Run, officer: Officer, fate: Fate, roll: int = 0, turn: int = 0) -> Run:
    """The most experienced of the rest takes a captain's place."""
    run = with_officer(run, replace(officer, fate=fate))
    run = noted(run, "died" if fate == "dead" else "left", officer=officer.id, amount=roll, turn=turn)
    if officer.post != POSTS[0]:
        return run
    heir = max(run.officers, key=lambda each: each.experience)
    return noted(with_officer(run, replace(heir, post=POSTS[0])), "succeeded", officer=heir.id)


def experienced(run: Run, officer: Officer, amount: int) -> Run:
    amount = changed_by(amount, own_perk(run, officer, "experience"))
    if not amount:
        return run
    run = with_officer(run, replace(officer, experience=officer.experience + amount))
    return noted(run, "experience", officer=officer.id, amount=amount)


def trait_gained(run: Run, officer: Officer, key: str) -> Run:
    if key in officer.traits or len(officer.traits) >= limits.TRAITS:
        return run
    run = with_officer(run, replace(officer, traits=(*officer.traits, key)))
    return noted(run, "trait", officer=officer.id, key=key)


def die_gained(run: Run, officer: Officer, skill: str) -> Run:
    run = with_officer(run, replace(officer, **{skill: min(getattr(officer, skill) + 1, limits.SKILL)}))
    return noted(run, "die", officer=officer.id, key=skill)


class Promotion(NamedTuple):
    """One of `traits` may be taken, or else a die in any skill."""

    officer: Officer
    traits: tuple[str, ...]


def rank_span(run: Run, rank: int) -> tuple[int, int | None]:
    """The experience at which a rank begins, and at which the next does."""
    steps: list[int | None] = [0, *run.book.numbers.promotions, None]
    return steps[rank] or 0, steps[rank + 1]


def is_due(run: Run, officer: Officer) -> bool:
    """For a promotion."""
    needed = rank_span(run, officer.rank)[1]
    return officer.fate == "aboard" and needed is not None and officer.experience >= needed


def promotion_due(run: Run) -> Promotion | None:
    """The first in the crew list."""
    for officer in run.officers:
        if is_due(run, officer):
            traits = _learnable(run, officer, Lots(run.seed, "promotion", officer.id, officer.rank))
            suited = [key for key in traits if run.book.traits[key].suits == best_skill(officer)][:1]
            return Promotion(officer, tuple(dict.fromkeys(suited + traits))[:TRAITS_OFFERED])
    return None


def promoted(run: Run, officer: Officer, trait: str, skill: str) -> Run:
    officer = replace(officer, rank=officer.rank + 1)
    run = noted(with_officer(run, officer), "promoted", officer=officer.id, amount=officer.rank)
    return trait_gained(run, officer, trait) if trait else die_gained(run, officer, skill)


def _learnable(run: Run, officer: Officer, lots: Lots) -> list[str]:
    """Nobody is offered what someone aboard has already."""
    traits, held = run.book.traits, {key for each in (officer, *run.officers) for key in each.traits}
    order = lots.shuffled(traits) if len(officer.traits) < limits.TRAITS else []
    return [key for key in order if key not in held and officer.post in (traits[key].posts or POSTS)]
