"""Who fired on whom in the turn that is showing."""

from collections import defaultdict

from game.rules import events as ev
from game.rules.looks import WEAPONS, weapon_look
from game.table.look import Scene
from game.table.messages import Json
from game.text import counted


def gunfire(scene: Scene) -> Json:
    squadron_of, rules = scene.narrator.roster.squadron_of, scene.board.rules
    lanes: dict[tuple[int, int], bool] = defaultdict(bool)
    harm: dict[int, int] = defaultdict(int)
    for event in scene.events:
        if isinstance(event, ev.AttackLanded) and (event.shots or event.shakes):
            done = event.damage if rules.volleys else event.shakes
            lanes[squadron_of[event.unit], squadron_of[event.victim]] |= done > 0
            harm[squadron_of[event.victim]] += done
    removed = [each for each in scene.events if isinstance(each, ev.UnitRemoved)]
    struck = {squadron_of[each.unit] for each in removed if each.fate == "destroyed"}
    return {
        "lanes": [
            {"from": own, "to": victim, "weapon": _weapon(scene, own), "hit": hit}
            for (own, victim), hit in lanes.items()
        ],
        "harm": [
            {"squadron": victim, "words": _harm_words(done, rules.volleys), "blast": victim in struck}
            for victim, done in harm.items()
        ],
    }


def _weapon(scene: Scene, squadron: int) -> str:
    """A landing party's lasers are drawn as beams."""
    weapon = scene.board.stats[squadron].weapon
    return weapon_look(scene.board.rules, weapon) if weapon else WEAPONS[0]


def _harm_words(done: int, volleys: bool) -> str:
    if not volleys:
        return counted(done, "shake")
    return f"−{done:,}" if done else "blocked"
