"""How the `steady` bot chooses: it prices everything in salvage, by simple rules."""

from game.campaign import choices as can
from game.campaign.designs import full_hull
from game.campaign.fights import fight_at, is_last_sector
from game.campaign.meetings import Offer, Prospect, offers
from game.campaign.places import Place
from game.campaign.run import Run
from game.campaign.stages import AtDock, Briefing, Fight, InEvent
from game.campaign.trade import price_of, ship_numbered
from game.campaign.words import effect_lines
from game.campaign.wounds import risk

WORTH = {"module": 60, "module_lost": -60, "escort": 90, "escort_lost": -110, "joined": 45, "left": -70, "trait": 35}
WORTH |= {"die": 30, "scarred": -35, "healed": 35, "charted": 5}
WORTH_EACH = {"salvage": 1.0, "no_room": 1.0, "hull": 0.15, "pursuit": -50.0, "experience": 0.2}
A_DEATH, A_MEETING, A_LANDING = -120, 32, -45
SOUND, SOUND_ESCORT, LIMPING = 0.9, 0.6, 0.5
"""The shares of a hull below which it is repaired: before a battle, an escort's then, and at any time."""
ESCORTS = 3
PUT_BY, PUT_BY_FOR_THE_BOSS = 20, 70
"""Salvage that is kept for repairs."""


def steady_choice(run: Run, choices: list[can.Choice]) -> can.Choice:
    """Of equals it takes the first: so the suited trait, and the whole of a landing party."""
    offered = {each.option: each for each in offers(run, run.stage)} if isinstance(run.stage, InEvent) else {}
    routes = {each.place: _route(run, run.places[each.place]) for each in choices if isinstance(each, can.Jump)}
    heading = max(routes, key=routes.__getitem__, default=None)
    fight = None if heading is None else fight_at(run, run.places[heading])
    battle_next = isinstance(run.stage, Briefing) or (fight is not None and fight.kind != "landing")

    def worth(choice: can.Choice) -> float:
        match choice:
            case can.Answer(option):
                return _answer(offered[option])
            case can.Jump(place):
                return place == heading
            case can.Land(party):
                return sum(run.roster[each].attack - len(run.roster[each].scars) for each in party)
            case can.Repair():
                return _repair(run, choice, battle_next)
            case can.SellModule(key):
                return -run.book.modules[key].price - 1
            case can.SellEscort():
                return -1
        return _purchase(run, choice) if isinstance(choice, can.Purchase) else 0

    return max(choices, key=worth)


def _soundness(run: Run, ship: int) -> float:
    return ship_numbered(run, ship).hull / full_hull(run, ship_numbered(run, ship))


def _repair(run: Run, repair: can.Repair, battle_next: bool) -> float:
    """At a dock, or else at the last moment, as it is dearer. The flagship's comes before all else."""
    if isinstance(run.stage, AtDock):
        wanted = SOUND
    elif repair.ship:
        wanted = SOUND_ESCORT * battle_next
    else:
        wanted = SOUND if battle_next else LIMPING
    urgency = 700 if repair.ship else 1000
    return urgency - price_of(run, repair) / 1000 if _soundness(run, repair.ship) < wanted else -1


def _purchase(run: Run, choice: can.Purchase) -> float:
    """A whole crew, then escorts, then the dearest thing with no drawback."""
    price = price_of(run, choice)
    if run.salvage - price < (PUT_BY_FOR_THE_BOSS if is_last_sector(run) else PUT_BY):
        return -1
    match choice:
        case can.Recruit():
            return 800 if len(run.officers) < len(run.book.flagships[run.flagship.kind].officers) else -1
        case can.BuyEscort():
            return 500 + price / 10 if len(run.escorts) < ESCORTS else -1
        case can.BuyModule(key):
            drawback = any(tone == "bad" for _, tone in effect_lines(run.book, run.book.modules[key]))
            return price / (2 if drawback else 1)
    return price


def _fight(run: Run, fight: Fight) -> float:
    """Its reward, less its danger. That grows with the square of the enemy, and with damage that it cannot mend."""
    reward = fight.salvage + WORTH["module"] * bool(fight.module)
    if fight.kind == "landing":
        return reward + A_LANDING
    mendable = 100 * run.salvage / run.book.numbers.field_repair / full_hull(run, run.flagship)
    odds = fight.budget / run.region.budget / min(1, _soundness(run, 0) + mendable)
    return reward - run.region.reward * odds**2 * (3 if fight.kind == "pursuit" else 1)


def _route(run: Run, place: Place) -> float:
    """Of the best way on from a place."""
    fight = fight_at(run, place)
    here = _fight(run, fight) if fight else min(run.salvage + 20, 200) / 2 if place.kind == "dock" else A_MEETING
    onward = max((_route(run, run.places[each]) for each in place.onward), default=0)
    return here + onward + (WORTH_EACH["pursuit"] if place.way == "detours" else 0)


def _answer(offer: Offer) -> float:
    chance = offer.wager.chance if offer.wager else 1
    weights = {"outcome": 1, "success": chance, "failure": 1 - chance}
    return sum(weights[key] * _prospect(each) for key, each in offer.prospects.items())


def _prospect(prospect: Prospect) -> float:
    worth = sum(WORTH.get(each.kind, 0) + WORTH_EACH.get(each.kind, 0) * each.amount for each in prospect.happenings)
    if prospect.wounds:
        scar, death = risk(prospect.after, prospect.wounds)
        worth += scar * WORTH["scarred"] + death * A_DEATH
    return worth + (_fight(prospect.after, prospect.fight) if prospect.fight else 0)
