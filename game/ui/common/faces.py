"""How a run's people and ships look."""

from game.campaign.content.battles import Rival
from game.campaign.content.campaign import Campaign
from game.campaign.designs import escort_class, flagship_class
from game.campaign.run import Officer, Run, Ship
from game.rules.design import Design
from game.rules.looks import FACTIONS
from game.ui.art.models import Model, model_of
from game.ui.common.portrait import Face, State
from game.ui.kit.theme import PLAYER


def face_of(run: Run, officer: Officer, state: State | None = None) -> Face:
    """With their scars and rank. Unless a state is given they are well or, if they have died, in memoriam."""
    marks = tuple(run.book.scars[key].mark for key in officer.scars)
    return Face(officer.face, marks, state or ("memoriam" if officer.fate == "dead" else "well"), rank=officer.rank)


def rival_face(rival: Rival, state: State = "well") -> Face:
    return Face(rival.face, tuple(rival.marks), state, rival.faction, rival=True)


def ship_model(run: Run, ship: Ship) -> Model:
    """Of the flagship as it left the yard, or of an escort."""
    design = (escort_class if ship.id else flagship_class)(run.campaign, ship.kind)
    return class_model(run.campaign, design)


def class_model(campaign: Campaign, design: Design) -> Model:
    return model_of(campaign.rules, design, FACTIONS[0], PLAYER)
