"""A run's ships and officers as the rules see them."""

from collections.abc import Iterable
from dataclasses import replace

from game import limits
from game.campaign.content.campaign import Campaign
from game.campaign.content.things import MAIN_WEAPON
from game.campaign.effects import Source, all_aboard, fittings, fleet_perk, qualities
from game.campaign.run import Officer, Run, Ship
from game.rules.crew import Member
from game.rules.design import Design
from game.rules.modifiers import Modifier


def modifiers_of(sources: Iterable[Source]) -> tuple[Modifier, ...]:
    return tuple(each.called(name) for name, effects in sources for each in effects.modifiers)[: limits.MODIFIERS]


def member_of(run: Run, officer: Officer) -> Member:
    skills = officer.attack, officer.maneuver, officer.evade, officer.save
    return Member(officer.name, officer.post, *skills, modifiers=modifiers_of(qualities(run, officer)))


def flagship_class(campaign: Campaign, kind: str) -> Design:
    """As it leaves the yard, with no officers and nothing fitted."""
    return campaign.designs[campaign.book.flagships[kind].ship]


def escort_class(campaign: Campaign, kind: str) -> Design:
    return campaign.designs[campaign.book.escorts[kind].ship]


def whole_hull(campaign: Campaign, design: Design) -> int:
    assert design.size
    return campaign.rules.full_hull(design.size)


def full_hull(run: Run, ship: Ship) -> int:
    return whole_hull(run.campaign, (escort_class if ship.id else flagship_class)(run.campaign, ship.kind))


def leadership_of(run: Run, design: Design) -> int:
    own = run.campaign.rules.default_leadership if design.leadership is None else design.leadership
    return min(max(0, own + fleet_perk(run, "leadership")), limits.SKILL)


def design_of(run: Run, ship: Ship) -> Design:
    """With all that is fitted and, for the flagship, everyone aboard."""
    if ship.id:
        design = escort_class(run.campaign, ship.kind)
        shared = [each.called(name) for name, effects in all_aboard(run) for each in effects.escort_modifiers]
        return replace(design, modifiers=(*design.modifiers, *shared)[: limits.MODIFIERS])
    design, rules = flagship_class(run.campaign, ship.kind), run.campaign.rules
    ratings = {**design.weapons, **design.defences}
    for _, effects in all_aboard(run):
        for word, change in effects.ratings.items():
            rating = (design.main_weapon or "") if word == MAIN_WEAPON else word
            ratings[rating] = ratings.get(rating, 0) + change
    fitted = {word: min(rating, limits.RATING) for word, rating in ratings.items() if word and rating > 0}
    return replace(
        design,
        name=ship.name,
        weapons={word: fitted[word] for word in rules.weapons if word in fitted},
        defences={word: fitted[word] for word in rules.defences if word in fitted},
        leadership=leadership_of(run, design),
        crew=tuple(member_of(run, officer) for officer in run.officers),
        modifiers=(*design.modifiers, *modifiers_of(fittings(run)))[: limits.MODIFIERS],
    )
