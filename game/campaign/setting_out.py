"""The start of a run."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from game import limits
from game.campaign.changes import escort_gained, module_gained, noted, with_officer
from game.campaign.content.campaign import Campaign, Sections
from game.campaign.content.fields import POSTS
from game.campaign.content.sectors import DifficultyName
from game.campaign.designs import flagship_class, whole_hull
from game.campaign.mapping import sector_map
from game.campaign.officers import best_skill, officer_from, trait_gained
from game.campaign.run import Officer, Run, Ship
from game.campaign.stages import Passage
from game.content.fields import text
from game.errors import UserError


def typed_name(typed: str) -> str:
    """A name that a player gives a ship or an officer, tidied as one in a file would be."""
    try:
        name: str = text(limits.TYPED_NAME, least=1).func(typed)  # type: ignore[call-arg]
    except ValueError as error:
        raise UserError(f"The name {error}.") from None
    return name


def officer_name(run: Run, officer: Officer, typed: str) -> str:
    """One that no other officer has."""
    name = typed_name(typed)
    if any(each.name.casefold() == name.casefold() for each in run.roster if each.id != officer.id):
        raise UserError(f"Another officer is already called {name}.")
    return name


def set_out(
    campaign: Campaign,
    flagship: str,
    difficulty: DifficultyName,
    seed: int,
    deeds: Collection[str] = (),
    veteran: Officer | None = None,
) -> Run:
    """`deeds` are those done in earlier runs, and `veteran` an officer who survived one."""
    chosen = campaign.book.flagships[flagship]
    if chosen.deed and chosen.deed not in deeds:
        raise UserError(f"The {chosen.name} is locked. {campaign.book.deeds[chosen.deed].text}")
    ship = Ship(0, chosen.name, flagship, whole_hull(campaign, flagship_class(campaign, flagship)))
    roster = tuple(officer_from(each, number) for number, each in enumerate(chosen.officers))
    maps = tuple(sector_map(campaign, seed, number) for number in range(len(campaign.book.sectors)))
    run = Run(campaign, seed, difficulty, frozenset(deeds), Passage(), ship, roster, maps=maps)
    for kind in chosen.escorts:
        run = escort_gained(run, kind)
    run = replace(run, modules=tuple(chosen.modules), salvage=chosen.salvage, log=())
    return noted(_with_veteran(run, veteran) if veteran else run, "entered")


def as_veteran(book: Sections, survivor: Officer) -> Officer:
    """They keep a trait and their scars, and start again at the lowest rank."""
    traits = tuple(key for key in survivor.traits if key in book.traits)[-1:]
    return replace(survivor, rank=0, traits=traits, scars=tuple(key for key in survivor.scars if key in book.scars))


def _with_veteran(run: Run, veteran: Officer) -> Run:
    """They take their namesake's place, or their post's, with that place's dice."""
    veteran = as_veteran(run.book, veteran)
    place = max(
        run.roster, key=lambda each: (each.face == veteran.face, each.post == veteran.post, POSTS.index(each.post))
    )
    traits, scars = veteran.traits, veteran.scars
    officer = replace(place, name=veteran.name, face=veteran.face, text=veteran.text, traits=traits, scars=scars)
    return with_officer(run, officer)


def renamed(run: Run, ship: str, officers: Mapping[int, str]) -> Run:
    """`officers` are by id."""
    roster = tuple(replace(each, name=typed_name(officers.get(each.id, each.name))) for each in run.roster)
    return replace(run, flagship=replace(run.flagship, name=typed_name(ship)), roster=roster)


def given(run: Run, key: str) -> Run:
    """With a module fitted, or with a trait learned by whomever it suits best."""
    if key in run.book.modules:
        return run if key in run.modules else module_gained(run, key)
    trait = run.book.traits[key]

    def fit(officer: Officer) -> tuple[bool, int]:
        return officer.post in (trait.posts or POSTS), getattr(officer, trait.suits or best_skill(officer))

    return trait_gained(run, max(run.officers, key=fit), key)
