"""Templates, rivals and landings as they are written."""

from collections.abc import Iterator

from game.campaign.checks.draft import Draft
from game.campaign.checks.fleet import repeated
from game.campaign.checks.trials import trial_flaws
from game.campaign.content.battles import FLAGSHIP, RIVAL, Group, Template
from game.content.faults import Field, Flaw, advice, quoted
from game.content.modifier_schema import built, modifier_flaws
from game.content.spelling import canonical


def battle_flaws(draft: Draft) -> Iterator[Flaw]:
    book, sound = draft.book, []
    for key, template in book.battles.items():
        flaws = list(_template_flaws(draft, ("battles", key), template))
        sound += [] if flaws else [key]
        yield from flaws
    for key, rival in book.rivals.items():
        yield from draft.naming("ships", ("rivals", key, "ship"), rival.ship)
        yield from draft.naming("battles", ("rivals", key, "battle"), rival.battle)
        if rival.battle in book.battles and not _has_rival(book.battles[rival.battle]):
            needs = f"add {{name: {RIVAL}, share: ..., at: ...}} to its enemies, or name another"
            yield ("rivals", key, "battle"), f"{rival.battle} has no group for a rival; {needs}"
    for field, key in _without_a_rival(draft):
        if key in book.battles and _has_rival(book.battles[key]):
            yield field, f"{key} has a group named {RIVAL}, and so only a rival can use it; name another"
    for key, landing in book.landings.items():
        for place, member in enumerate(landing.crew):
            here = ("landings", key, "crew", place)
            yield from modifier_flaws(draft.campaign.landing_rules, built(member.modifiers), here)
    yield from trial_flaws(draft, sound)


def _has_rival(template: Template) -> bool:
    return any(each.name == RIVAL for each in template.enemies)


def _without_a_rival(draft: Draft) -> Iterator[tuple[Field, str]]:
    """Each use of a template by a sector or an event."""
    for key, sector in draft.book.sectors.items():
        yield ("sectors", key, "pursuit"), sector.pursuit
        for name in ("battles", "first_battles"):
            yield from ((("sectors", key, name, place), each) for place, each in enumerate(getattr(sector, name)))
    for key, event in draft.book.events.items():
        for place, option in enumerate(event.choices):
            for name, outcome in option.outcomes.items():
                yield ("events", key, "choices", place, name, "battle"), outcome.battle


def _template_flaws(draft: Draft, here: Field, template: Template) -> Iterator[Flaw]:
    groups = [
        ((*here, side, place), group)
        for side in ("friends", "enemies")
        for place, group in enumerate(getattr(template, side))
    ]
    names = [FLAGSHIP, *(group.name for _, group in groups)]
    for place in repeated([canonical(each) for each in names]):
        yield (*groups[place - 1][0], "name"), "is taken in this battle; give each group a name of its own"
    for field, group in groups:
        yield from _group_flaws(draft, field, group)
        yield from _name_flaws((*field, "arrives", "after"), group.arrives and group.arrives.after, names)
    for side in ("objectives", "enemy_objectives"):
        for place, objective in enumerate(getattr(template, side)):
            for key in ("destroy", "protect", "with"):
                yield from _name_flaws((*here, side, place, key), getattr(objective, key), names)
    if (total := sum(each.share for each in template.enemies)) not in (0, 100):
        yield (*here, "enemies"), f"have shares that add up to {total}%; make them 100%, and change 'weight' instead"
    used = any(each.battle == here[-1] for each in draft.book.rivals.values()) or not draft.is_whole("rivals")
    if _has_rival(template) and not used:
        yield (*here, "enemies"), f"include a group named {RIVAL}, but no rival has 'battle: {here[-1]}'; rename it"
    terrain = draft.campaign.rules.terrain
    for place, zone in enumerate(template.zones):
        if zone.kind not in terrain:
            yield (*here, "zones", place, "kind"), f"cannot be {quoted(zone.kind)}; {advice(zone.kind, terrain)}"


def _name_flaws(field: Field, name: str | None, names: list[str]) -> Iterator[Flaw]:
    if name and canonical(name) not in map(canonical, names):
        yield field, f"{quoted(name)} is no group of this battle; {advice(name, names)}"


def _group_flaws(draft: Draft, here: Field, group: Group) -> Iterator[Flaw]:
    if group.name != RIVAL:
        yield from draft.naming("ships", (*here, "ship"), group.ship)
        if not group.ship:
            yield (*here, "ship"), f"is missing; add 'ship: ...', which only the group named {RIVAL} goes without"
    elif here[-2] == "friends":
        yield (*here, "name"), f"{RIVAL} is only for one of the enemies; give it another name"
    else:
        for key in ("ship", "orders", "route"):
            if getattr(group, key):
                yield (*here, key), f"a rival brings their own ship and orders; remove it from the group named {RIVAL}"
        if (group.count or 1) > 1:
            yield (*here, "count"), "a rival has one ship; remove it"
