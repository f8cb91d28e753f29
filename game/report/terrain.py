"""Modifiers, terrain and lines of fire in words."""

from game.rules.lines import Line
from game.rules.modifiers import ANY_ORDER, Modifier
from game.rules.ruleset import Ruleset
from game.text import counted, dice, listed, spaced

_FLAGS = {
    "flank": ("from behind", "except from behind"),
    "below_half": ("while below half Disposition", "while at half Disposition or more"),
    "leader_out": ("while the leader is out", "while the leader is able"),
    "crewmate_out": ("while a crewmate is out", "while the whole crew is able"),
    "larger_victim": ("against a larger hull", "against a hull that is no larger"),
}
"""Each condition that is a yes or a no, as it reads for yes and for no."""


def kind_name(kind: str) -> str:
    return spaced(kind).capitalize()


def gain(count: int) -> str:
    """Such as "+2 dice" or "−1 die"."""
    return f"{'−' if count < 0 else '+'}{dice(abs(count))}"


def applies_to(each: Modifier, kind: str = "") -> str:
    """Such as "beam Attacks through dust at Close". The `kind` of zone under discussion is called "it"."""
    when = dict(each.when)
    words = ["orders" if each.roll == ANY_ORDER else f"{each.roll.title()}{'es' if each.roll.endswith('ch') else 's'}"]
    if weapon := when.pop("weapon", None):
        words.insert(0, spaced(str(weapon)))
    for condition, wanted in when.items():
        if isinstance(wanted, bool):
            words.append(_FLAGS[condition][not wanted])
        elif isinstance(wanted, int):
            words.append(f"while its side has {counted(wanted, 'squadron')} or more")
        elif condition == "band":
            words.append(f"at {wanted.title()}")
        else:
            words.append(f"{condition} {'it' if wanted == kind else spaced(wanted)}")
    return " ".join(words)


def modifier(each: Modifier) -> str:
    """Such as "Point blank: +2 dice on Attacks at Close"."""
    return f"{each.name}: {gain(each.dice)} on {applies_to(each)}"


def effects(rules: Ruleset, kind: str) -> list[str]:
    """All that a kind of zone does, such as "Beam Attacks through it: −3 dice"."""
    rule = rules.terrain[kind]
    words = ["Solid: it blocks fire, and nothing stops inside it"] * rule.solid
    if rules.crews:
        words += [f"{counted(rule.shakes, 'shake')} a turn for each unit inside"] * bool(rule.shakes)
        about = [each for each in rules.modifiers if {("through", kind), ("inside", kind)} & set(each.when)]
        for each in (*rule.modifiers, *about):
            rolls = applies_to(each, kind)
            words.append(f"{rolls[0].upper()}{rolls[1:]}: {gain(each.dice)}")
    return words or ["No effect under these rules"]


def line_note(rules: Ruleset, line: Line) -> str:
    """Such as "through dust, from behind", or "blocked by the moon". It is empty for a plain line."""
    crossed = [kind for kind in rules.terrain if kind in line.through]
    if line.blocked:
        return f"blocked by the {spaced(next(kind for kind in crossed if rules.terrain[kind].solid))}"
    through = [f"through {listed(map(spaced, crossed))}"] if crossed else []
    return ", ".join(through + ["from behind"] * line.flank)
