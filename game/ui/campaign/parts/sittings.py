"""What decides the picture of the place that a run is at."""

from game.campaign.run import Run
from game.campaign.scenarios import faction_in
from game.campaign.stages import Fight
from game.ui.art.models import COLOURS, Model
from game.ui.art.scenery.easel import Party, Sitting
from game.ui.common.faces import ship_model


def sitting_of(run: Run, subject: str, light: str, other: Model | None = None) -> Sitting:
    """Each place of each run has a composition of its own."""
    seed = hash((run.seed, run.sector, run.here.id, run.phase))
    flagship = ship_model(run, run.flagship)
    return Sitting(subject, light, seed, other or flagship, flagship)


def stock_model(faction: str, size: str) -> Model:
    return Model(faction, size, COLOURS[faction])


def landing_sitting(run: Run, fight: Fight) -> Sitting:
    """With as many people as have gone down or, until they are picked, as may."""
    landing = run.book.landings[fight.key]
    sitting = sitting_of(run, landing.ground, landing.light, stock_model(faction_in(run, fight), "medium"))
    officers = len(fight.party) or min(landing.officers, len(run.officers))
    return sitting._replace(party=Party(officers + landing.guards))
