"""Filling a template's squadrons from a budget."""

from dataclasses import replace

from game import limits
from game.campaign.content.battles import RIVAL, Group, Rival, Template
from game.campaign.content.campaign import Campaign
from game.campaign.designs import whole_hull
from game.campaign.stages import Fight
from game.rules.design import Design, cost, crew_of
from game.rules.ruleset import Ruleset
from game.rules.scenario import SquadronSetup, Start

LEAST_SCALE, MOST_SCALE = 0.3, 2.0
WINGMAN_SHARE = 0.25
"""Of a boss's budget. It comes on top."""
REFIT_SHARE = 0.6
"""Of a returning rival's defences, added against the weapon that beat them."""


def squadron_of(campaign: Campaign, group: Group, budget: float, design: Design | None = None) -> SquadronSetup:
    design, count = design or campaign.designs[group.ship], group.count or 1
    if group.share:
        allowed = budget * group.share / 100
        count = group.count or min(max(1, round(allowed / cost(campaign.rules, design))), limits.SHIPS_A_GROUP)
        design = _costing(campaign.rules, design, allowed / count)
    return SquadronSetup(
        design,
        count,
        group.name,
        (group.at[0], group.at[1]),
        Start(hull=max(1, whole_hull(campaign, design) * group.hull // 100) if group.hull < 100 else None),
        group.focus,
        tuple(each.build() for each in group.orders),
        (group.arrives.turn or group.arrives.after) if group.arrives else None,
        tuple((x, y) for x, y in group.route),
        group.speed,
        group.anchored,
    )


def enemies_of(campaign: Campaign, template: Template, fight: Fight) -> list[SquadronSetup]:
    """The rival's is still named `Rival`. A wingman is last, at the first group's station."""
    budget, rivals = fight.budget * template.weight / 100, campaign.book.rivals
    squadrons = [
        _rival(campaign, rivals[fight.rival], group, budget, "" if fight.wingman else fight.refitted_against)
        if group.name == RIVAL
        else squadron_of(campaign, group, budget)
        for group in template.enemies
    ]
    if fight.wingman:
        group = Group(name=RIVAL, at=template.enemies[0].at, share=round(100 * WINGMAN_SHARE), count=1)
        wingman = _rival(campaign, rivals[fight.wingman], group, budget, fight.refitted_against)
        squadrons.append(replace(wingman, name=wingman.design.name))
    return squadrons


def _rival(campaign: Campaign, rival: Rival, group: Group, budget: float, refitted_against: str) -> SquadronSetup:
    rules, design = campaign.rules, campaign.designs[rival.ship]
    leader, *rest = crew_of(rules, design)
    design = replace(design, crew=(leader._replace(name=rival.name), *rest), look=design.look or rival.faction)
    squadron = squadron_of(campaign, group.model_copy(update={"count": 1}), budget, design)
    design = _refitted(rules, squadron.design, refitted_against) if refitted_against else squadron.design
    return replace(squadron, design=design, orders=tuple(each.build() for each in rival.orders))


def _costing(rules: Ruleset, design: Design, credits: float) -> Design:
    """With its weapons and defences scaled alike."""
    bare = float(cost(rules, replace(design, weapons={}, defences={})))
    fittings = float(cost(rules, design)) - bare
    scale = min(max(LEAST_SCALE, (credits - bare) / fittings), MOST_SCALE) if fittings else 1
    weapons, defences = (
        {word: min(max(1, round(rating * scale)), limits.RATING) for word, rating in ratings.items()}
        for ratings in (design.weapons, design.defences)
    )
    return replace(design, weapons=weapons, defences=defences)


def _refitted(rules: Ruleset, design: Design, weapon: str) -> Design:
    answer, added = rules.weapons[weapon].stopped_by, round(sum(design.defences.values()) * REFIT_SHARE)
    ratings = {**design.defences, answer: min(design.defences.get(answer, 0) + max(1, added), limits.RATING)}
    return replace(design, defences={word: ratings[word] for word in rules.defences if word in ratings})
