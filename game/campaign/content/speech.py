"""What officers say in battle: for each moment, the lines of each post, and those that `anyone` may say."""

import re
from typing import Annotated

from pydantic import AfterValidator

from game import limits
from game.campaign.content.fields import POSTS
from game.content.fields import choice, items, text
from game.content.validation import Schema
from game.text import listed

ANYONE = "anyone"
Line = Annotated[str, text(limits.REMARK, least=1)]
Voices = dict[
    Annotated[str, choice((*POSTS, ANYONE))], Annotated[list[Line], items(1, limits.CAMPAIGN_THINGS, "lines")]
]


def _naming(*names: str) -> AfterValidator:
    known = (*names, "ship", "pursuit")

    def check(voices: dict[str, list[str]]) -> dict[str, list[str]]:
        for name in re.findall(r"\{(\w+)", " ".join(line for lines in voices.values() for line in lines)):
            if name not in known:
                raise ValueError(
                    f"cannot name {{{name}}}; its lines may name {listed(f'{{{each}}}' for each in known)}"
                )
        return voices

    return AfterValidator(check)


Plain = Annotated[Voices, _naming()]
OfAnOfficer = Annotated[Voices, _naming("officer")]
OfAnEnemy = Annotated[Voices, _naming("enemy")]
OfAnEscort = Annotated[Voices, _naming("escort")]


class Lines(Schema):
    opening: Plain = {}
    cornered: Plain = {}
    """In place of `opening`, where flight would end the run."""
    mourning: OfAnOfficer = {}
    """In place of `opening`, in the first battle after a death."""
    kill: OfAnEnemy = {}
    """Said by the officer whose Attack destroyed a ship."""
    escort_kill: OfAnEscort = {}
    rout: OfAnEnemy = {}
    """An enemy ship broke."""
    closed: Plain = {}
    """Said by the officer who took the flagship to the nearest band."""
    dodged: Plain = {}
    """Said by the officer whose Evade cancelled a whole Attack."""
    missed: Plain = {}
    """Said by the officer whose Attack had plenty of dice, and no success."""
    bounced: Plain = {}
    """The flagship fired, and did no damage."""
    held: Plain = {}
    """It was fired on, and took none."""
    heavy_hit: Plain = {}
    crippled: Plain = {}
    """Its hull fell below a third."""
    shaken: Plain = {}
    """Its Disposition fell below half."""
    down: OfAnOfficer = {}
    grave: OfAnOfficer = {}
    """In place of `down`, for an officer who may die of it."""
    back: Plain = {}
    """Said by an officer who has come round."""
    escort_lost: OfAnEscort = {}
    reinforced: Plain = {}
    """More of the enemy arrived."""
    won: Plain = {}
    beaten: Plain = {}
    """The battle was not won, and the flagship was not destroyed."""
    ground_opening: Plain = {}
    """This and the rest are for landings."""
    ground_hit: Plain = {}
    """Said by the officer whose Attack shook the enemy badly."""
    ground_shaken: Plain = {}
    ground_down: OfAnOfficer = {}
    ground_back: Plain = {}
    ground_won: Plain = {}
    ground_beaten: Plain = {}
