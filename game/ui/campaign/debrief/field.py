"""From a battle's log to what its picture shows."""

from collections import Counter

from game.campaign.designs import escort_class
from game.campaign.enemies import enemies_of
from game.campaign.lots import seed_for
from game.campaign.run import Run, Ship
from game.campaign.scenarios import faction_in
from game.campaign.stages import Debrief
from game.campaign.telling.debrief import verdict
from game.rules.looks import FACTIONS
from game.ui.art.models import COLOURS, model_of
from game.ui.art.scenery.aftermath import Aftermath, Hull, wounds_for
from game.ui.art.scenery.easel import Party
from game.ui.campaign.parts.ships import hull_share
from game.ui.campaign.parts.sittings import landing_sitting
from game.ui.common.faces import class_model, ship_model
from game.ui.kit.theme import ENEMY

LIGHTS = {"won": "gold", "failed": "ice", "fled": "violet", "destroyed": "red", "taken": "red"}
CARRIED_BACK = "scarred", "died"


def _hull(run: Run, ship: Ship) -> Hull:
    return Hull(ship_model(run, ship), wounds_for(hull_share(run, ship)))


def field_of(run: Run, stage: Debrief) -> Aftermath:
    """A victory is lit by turns in gold and in its sector's own light."""
    log, campaign, how = run.battles[-1], run.campaign, verdict(run, stage)
    fight, seed = log.fight, seed_for(run.seed, "aftermath", len(run.battles))
    field = Aftermath(how, LIGHTS[how], seed, _hull(run, run.flagship))
    if fight.kind == "landing":
        ground = landing_sitting(run, fight)
        down = sum(each.kind in CARRIED_BACK for each in stage.happenings)
        return field._replace(ground=ground._replace(party=Party(ground.party.afoot - down, down, how != "won")))
    faction, squadrons = faction_in(run, fight), enemies_of(campaign, run.book.battles[fight.key], fight)
    colour = ENEMY if faction == FACTIONS[0] else COLOURS[faction]
    models = [model_of(campaign.rules, each.design, faction, colour) for each in squadrons]
    unaccounted = Counter({place: each.count for place, each in enumerate(squadrons)}) - Counter(
        log.wrecks + log.standing
    )
    lost = [escort_class(campaign, each.key) for each in stage.happenings if each.kind == "escort_lost"]
    return field._replace(
        light=run.region.light if how == "won" and len(run.battles) % 2 == 0 else field.light,
        escorts=tuple(_hull(run, each) for each in run.escorts),
        lost=tuple(class_model(campaign, each) for each in lost),
        wrecks=tuple(models[each] for each in log.wrecks),
        standing=tuple(models[each] for each in log.standing),
        gone=tuple(models[each] for each in unaccounted.elements())[: log.broken],
    )
