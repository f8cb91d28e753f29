"""How the `steady` bot chooses: it prices everything in salvage, by simple rules."""

from game.campaign import choices as can
from game.campaign.designs import full_hull
from game.campaign.fights import fight_at
from game.campaign.meetings import Offer, Prospect, offers
from game.campaign.places import Place
from game.campaign.run import Run
from game.campaign.stages import AtDock, Briefing, Fight, InEvent
from game.campaign.trade import price_of, ship_numbered
from game.campaign.words import effect_lines
from game.campaign.wounds import risk

WORTH = {"module": 60, "module_lost": -60, "escort": 90, "escort_lost": -110, "joined": 45, "left": -70, "trait": 35}
WORTH |= {"die": 30, "scarred": -35, "healed": 35, "charted": 5}
WORTH_EACH = {"salvage": 1.0, "no_room": 1.0, "hull": 0.2, "pursuit": -35.0, "experience": 0.2}
A_DEATH, A_MEETING = -120, 25
SOUND = 0.85
"""The share of its hull below which a ship is repaired."""


def steady_choice(run: Run, choices: list[can.Choice]) -> can.Choice:
    """Of equals it takes the first: so the suited trait, and the whole of a landing party."""
    offered = {each.option: each for each in offers(run, run.stage)} if isinstance(run.stage, InEvent) else {}

    def worth(choice: can.Choice) -> float:
        match choice:
            case can.Answer(option):
                return _answer(offered[option])
            case can.Jump(place):
                return _route(run, run.places[place]) / 10_000
            case can.Land(party):
                return sum(run.roster[each].attack - len(run.roster[each].scars) for each in party)
            case can.SellModule(key):
                return -run.book.modules[key].price - 1
            case can.SellEscort():
                return -1
        return _purchase(run, choice) if isinstance(choice, can.Purchase) else 0

    return max(choices, key=worth)


def _soundness(run: Run, ship: int) -> float:
    return ship_numbered(run, ship).hull / full_hull(run, ship_numbered(run, ship))


def _purchase(run: Run, choice: can.Purchase) -> float:
    """The flagship's hull, then a whole crew, two escorts and their hulls; then the dearest thing with no drawback."""
    price, docked = price_of(run, choice), isinstance(run.stage, AtDock)
    match choice:
        case can.Repair(ship):
            dock_near = any(run.places[each].kind == "dock" for each in run.here.onward)
            wanted = 1 if isinstance(run.stage, Briefing) else SOUND if docked else 0 if dock_near else SOUND - 0.15
            return (600 if ship else 1000) - price / 1000 if _soundness(run, ship) < wanted - 0.2 * bool(ship) else -1
        case can.Recruit():
            return 800 if len(run.officers) < len(run.book.flagships[run.flagship.kind].officers) else -1
        case can.BuyEscort():
            return 500 + price / 10 if len(run.escorts) < 2 + (run.sector > 0) else -1
        case can.BuyModule(key):
            drawback = any(tone == "bad" for _, tone in effect_lines(run.book, run.book.modules[key]))
            return price / (2 if drawback else 1)
    return price


def _fight(run: Run, fight: Fight) -> float:
    """Its reward, less what it will cost to mend."""
    cost = fight.budget / run.region.budget * run.region.reward * (2.4 - 1.7 * _soundness(run, 0))
    return fight.salvage + WORTH["module"] * bool(fight.module) - cost * (3 if fight.kind == "pursuit" else 1)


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
