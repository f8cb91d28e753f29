"""How far a slider takes each dial, and the words that a dial may be."""

from collections.abc import Iterable
from typing import get_args

from game import limits
from game.captains.names import SCRIPT, THINKERS
from game.dials.setting import (
    SQUADRON,
    START,
)
from game.rules.actions import ACTION_RULES
from game.rules.ruleset import Ruleset
from game.rules.terms import ALL_MOVES, MOVES, AtLimit, NpcDeaths, SpeechRule

FROM_ONE = (
    *SQUADRON,
    *START[:2],
    "turn_limit",
    "sections",
    "size_factor",
    "hit_points",
    "hit_point_multiplier",
    "orders",
)
MOST = {
    "weapon_share": 100,
    "defence_share": 100,
    "technology": 150,
    "count": 20,
    "rules.success_on": limits.DIE_SIDES,
    "rules.again_on": limits.DIE_SIDES,
    "rules.die_sides": limits.DIE_SIDES,
    "rules.weapons": 6,
    "rules.crew_cost": 200,
    "rules.flank.beyond": 175,
    "rules.withdraw_turns": 6,
}


def choices(rules: Ruleset) -> dict[str, Iterable[str]]:
    """For each dial that is a word, the words that it may be."""
    return {
        "range": rules.bands,
        "size": rules.hulls,
        "action": ACTION_RULES,
        "move": ALL_MOVES if rules.withdraw_turns else MOVES,
        "weapon": rules.weapons,
        "defence": rules.defences,
        "stopped_by": rules.defences,
        "captain": (*THINKERS, SCRIPT),
        "npc_deaths": get_args(NpcDeaths),
        "saves_below": ("none", "1/4", "1/3", "1/2", "2/3", "3/4", "1"),
        "off_type_defence": ("square_root", "none", "1/10", "1/4", "1/3", "1/2", "1"),
        "at_limit": get_args(AtLimit),
        "speech": get_args(SpeechRule),
    }
