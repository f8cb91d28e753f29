"""What each of a ruleset's numbers is called on the screen."""

from game.rules.ruleset import Ruleset
from game.text import spaced

_NAMES = {
    "crews": "Crews and scripts",
    "volleys": "Volleys and hull",
    "split_shots": "Shots split by size",
    "hit_point_multiplier": "Hit points multiplied by",
    "sections": "Sections in a hull",
    "turn_limit": "Usual turn limit",
    "die_sides": "Sides of a die",
    "saves_below": "Saves begin below",
    "off_type_defence": "The wrong defence counts",
    "success_on": "A die succeeds from",
    "again_on": "A die adds another from",
    "largest_pool": "Most dice in a pool",
    "bonus_per_success": "Bonus dice a success",
    "bank_per_success": "Banked dice a success",
    "most_details": "Most details in a Speech",
    "npc_save": "An NPC's Save dice",
    "npc_deaths": "Wounded NPCs die",
    "name_the_knocked_out": "The knocked-out may be named",
    "move_after_roll": "Moves chosen after the roll",
    "bank_at_roll": "Bank spent at the roll",
    "npc_dies_up_to": "An NPC dies on up to",
    "point_space": "Space for a point",
    "point_cost": "Credits for a point",
    "spacing": "Room between stations",
    "line_length": "Squadrons in a line",
    "crew_cost": "Credits for a crew",
    "spill_fire": "Fire spills past the target",
    "field": "The field has edges",
    "field.width": "The field's width",
    "field.height": "The field's height",
    "move_distance": "A move has a reach",
    "move_distance.base": "Reach, before successes",
    "move_distance.per_success": "Reach for a success",
    "move_distance.most": "Longest reach",
    "flank": "Flanks",
    "flank.beyond": "A flank is from degrees",
    "flank.dice": "Dice for a flank",
    "withdraw_turns": "Turns to withdraw",
    "at_limit": "The turn limit settles by",
    "quiet_turns": "Quiet turns that end it",
    "speech": "A Speech rolls for",
    "speech_dice": "A salient Speech's dice",
    "solid": "{0}: solid",
    "shakes": "{0}: shakes a turn",
    "up_to": "{0} reaches to",
    "nominal": "Usual distance at {0}",
    "orders": "Orders at {0}",
    "stopped_by": "{0} is stopped by",
}
_TOPICS = {
    "hulls": "Hulls",
    "weapons": "Weapons",
    "bands": "Range bands",
    "terrain": "Terrain",
    **dict.fromkeys(("crew_cost", "spill_fire", "field", "move_distance", "flank", "withdraw_turns"), "Tactics"),
    **dict.fromkeys(("modifiers", "at_limit", "quiet_turns", "speech", "speech_dice"), "Tactics"),
}


def rule_topic(key: str) -> str:
    """The heading under which a list of dials shows it."""
    return _TOPICS.get(key.partition(".")[0], "General")


def rule_name(rules: Ruleset, key: str) -> str:
    """`key` is as in `hulls.tiny.hit_points`."""
    *above, last = key.split(".")
    whose = spaced(above[1]).capitalize() if above[1:] else ""
    if above[-2:-1] == ["modifiers"] and last == "dice":
        modifier = (rules.terrain[above[1]] if above[0] == "terrain" else rules).modifiers[int(above[-1]) - 1]
        return f"{modifier.name}: {modifier.roll.title()} dice"
    if above[:1] == ["hulls"]:
        return f"{whose} hull's {spaced(last)}"
    if above[2:] == ["range_dice"]:
        return f"{whose}'s dice at {last.title()}"
    return (_NAMES.get(key) or _NAMES.get(last, spaced(last).capitalize())).format(whose)
