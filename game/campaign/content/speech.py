"""What officers say in battle: for each moment, the lines of each post, and those that `anyone` may say."""

from typing import Annotated

from game import limits
from game.campaign.content.fields import POSTS
from game.content.fields import choice, items, text
from game.content.validation import Schema

ANYONE = "anyone"
Line = Annotated[str, text(limits.REMARK, least=1)]
Voices = dict[
    Annotated[str, choice((*POSTS, ANYONE))], Annotated[list[Line], items(1, limits.CAMPAIGN_THINGS, "lines")]
]


ABOUT = {
    "officer": ("mourning", "down", "grave", "ground_down"),
    "enemy": ("kill", "rout"),
    "escort": ("escort_kill", "escort_lost"),
}
"""The moments whose lines may name each of these. An enemy is named by its class, as in "that Talon"."""


class Lines(Schema):
    opening: Voices = {}
    cornered: Voices = {}
    """In place of `opening`, where flight would end the run."""
    mourning: Voices = {}
    """In place of `opening`, in the first battle after a death."""
    kill: Voices = {}
    """Said by the officer whose Attack destroyed a ship."""
    escort_kill: Voices = {}
    rout: Voices = {}
    """An enemy ship broke."""
    closed: Voices = {}
    """Said by the officer who took the flagship to the nearest band."""
    stalled: Voices = {}
    """Said by the officer whose Maneuver was cancelled by an Attack."""
    dodged: Voices = {}
    """Said by the officer whose Evade cancelled a whole Attack."""
    missed: Voices = {}
    """Said by the officer whose Attack had plenty of dice, and no success."""
    bounced: Voices = {}
    """The flagship fired, and did no damage."""
    held: Voices = {}
    """It was fired on, and took none."""
    heavy_hit: Voices = {}
    crippled: Voices = {}
    """Its hull fell below a third."""
    shaken: Voices = {}
    """Its Disposition fell below half."""
    down: Voices = {}
    grave: Voices = {}
    """In place of `down`, for an officer who may die of it."""
    back: Voices = {}
    """Said by an officer who has come round."""
    escort_lost: Voices = {}
    reinforced: Voices = {}
    """More of the enemy arrived."""
    won: Voices = {}
    beaten: Voices = {}
    """The battle was not won, and the flagship was not destroyed."""
    ground_opening: Voices = {}
    """This and the rest are for landings."""
    ground_hit: Voices = {}
    """Said by the officer whose Attack shook the enemy badly."""
    ground_shaken: Voices = {}
    ground_down: Voices = {}
    ground_back: Voices = {}
    ground_won: Voices = {}
    ground_beaten: Voices = {}
