"""What each of a ruleset's numbers is called on the screen."""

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
    "npc_dies_up_to": "An NPC dies on up to",
    "point_space": "Space for a point",
    "point_cost": "Credits for a point",
    "spacing": "Room between stations",
    "line_length": "Squadrons in a line",
    "up_to": "{0} reaches to",
    "nominal": "Usual distance at {0}",
    "orders": "Orders at {0}",
    "stopped_by": "{0} is stopped by",
}


def rule_name(key: str) -> str:
    """`key` is as in `hulls.tiny.hit_points`."""
    *above, last = key.split(".")
    whose = spaced(above[1]).capitalize() if above else ""
    if above[:1] == ["hulls"]:
        return f"{whose} hull's {spaced(last)}"
    if above[2:] == ["range_dice"]:
        return f"{whose}'s dice at {last.title()}"
    return _NAMES.get(last, spaced(last).capitalize()).format(whose)
