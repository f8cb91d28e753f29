"""The rules, topic by topic, with the numbers of a given ruleset."""

from game.odds import exact
from game.report.tactical_topics import ending, speech_dice, tactical_topics
from game.report.topic import Table, Topic, topic_of
from game.rules.actions import ACTION_RULES, Action, a_or_an, countered_with
from game.rules.dice import thresholds
from game.rules.ruleset import Ruleset
from game.rules.sums import banked_dice, bonus_dice
from game.text import counted, dice, listed, percent, share_in_words, signed, spaced

__all__ = ["Table", "Topic", "action_effect", "dice_rule", "off_type_rule", "success_faces", "topic_of", "topics"]
MOST_FACES_LISTED = 4


def success_faces(rules: Ruleset, chance: bool = False) -> str:
    faces = range(thresholds(rules, chance)[0], rules.die_sides + 1)
    return listed(map(str, faces)) if len(faces) <= MOST_FACES_LISTED else f"{faces[0]} to {faces[-1]}"


def dice_rule(rules: Ruleset, chance: bool = False) -> str:
    """As in "8, 9 and 10 succeed, and each 10 adds a die"."""
    success_on, again_on = thresholds(rules, chance)
    words = f"{success_faces(rules, chance)} {'succeed' if success_on < rules.die_sides else 'succeeds'}"
    again = f"{again_on} or more" if again_on < rules.die_sides else again_on
    return f"{words}, and each {again} adds a die" if rules.exploding_dice else words


def off_type_rule(rules: Ruleset) -> str:
    """What counts of a defence against a weapon that it does not stop: "the square root", "a third" or "none"."""
    share = rules.off_type_defence
    if isinstance(share, str):
        return "the square root"
    return "none" if share == 0 else "all" if share == 1 else share_in_words(share)


def action_effect(rules: Ruleset, action: Action) -> str:
    rule, sentences = ACTION_RULES[action], []
    if rule.spoken:
        sentences.append(f"{speech_dice(rules).capitalize()}.")
    if effects := _effects_of_a_success(rules, action):
        left = f" left after their {rule.countered_by.title()}" if rule.countered_by else ""
        sentences.append(f"Each success{left} {listed(effects)}.")
    if rule.moves and rules.move_distance and rules.move_distance.per_success:
        sentences.append("The more are left, the farther it can move.")
    elif rule.moves:
        sentences.append("One is enough to move." if effects else "One success is enough to move.")
    if not rule.countered_by:
        sentences.append("Nothing counters it.")
    return " ".join(sentences)


def nerve_in_brief(rules: Ruleset) -> tuple[str, str]:
    """What Disposition is, and what Saves are, for someone who has yet to play."""
    return (
        f"A crew's nerve. {_shakes(rules)} At 0 they break and flee.",
        (
            f"When a crew is shaken below {share_in_words(rules.saves_below)} of its Disposition, they all roll. "
            "Whoever has the fewest successes is knocked out, and their orders are lost until they are back."
        ),
    )


def _effects_of_a_success(rules: Ruleset, action: Action) -> list[str]:
    rule, effects = ACTION_RULES[action], []
    if rule.guards:
        effects += [f"cancels {a_or_an(other)} success" for other in countered_with(action)]
    if rule.strikes:
        effects.append("fires a volley" if rules.volleys else "costs them a point of Disposition")
    if rule.gives_bonus:
        effects.append(f"adds {dice(bonus_dice(rules, 1))} to your next order")
    if rule.restores:
        effects.append("restores a point of Disposition")
    if rule.banks:
        effects.append(f"banks {dice(banked_dice(rules, 1))} for later")
    return effects


def turn_topic(rules: Ruleset) -> Topic:
    steps = [
        "Plot: a squadron with no orders left secretly plots a script. Then each turns over its next order.",
        (
            "Roll each order's pool, subtract the counters, and apply what is left. "
            "All of it happens at once, so a ship that dies still fires."
        ),
        "The destroyed and the broken are removed. Shaken crews roll Saves. Maneuvers move their squadrons.",
    ]
    plain = ["Each squadron picks a target and a focus, each ship fires one volley, and the destroyed are removed."]
    return Topic("A turn", "turn plot reveal apply step", [*(steps if rules.crews else plain), ending(rules)], [])


def _dice(rules: Ruleset) -> Topic:
    words = [
        f"Roll a pool of d{rules.die_sides}s. {dice_rule(rules)}{', without limit' if rules.exploding_dice else ''}.",
        (
            f"A pool of none or fewer rolls one chance die, which succeeds only on a {rules.die_sides}. "
            f"A pool starts with at most {dice(rules.largest_pool)}."
        ),
        (
            "A pool is the member's skill, plus leadership dice, banked dice, "
            "last turn's Maneuver bonus and an Attack's range dice."
            + " Then come any named dice, which are shown with it."
            * bool(rules.all_modifiers)
        ),
    ]
    pools = {size: exact.pool(rules, size) for size in (0, 1, 2, 4, 7, 11, 15)}
    rows = [
        [dice(size) if size else "chance die", f"{exact.mean(each):.2f}", percent(each[0])]
        for size, each in pools.items()
    ]
    return Topic("Dice", "dice die roll success pool odds", words, [["Pool", "Mean successes", "None at all"], *rows])


def _range(rules: Ruleset) -> Topic:
    bands = rules.bands.values()
    table = [
        ["", *(band.title() for band in rules.bands)],
        ["Distance", *(f"up to {each.up_to}" if each.up_to else "beyond" for each in bands)],
        ["A move ends at", *(str(each.nominal) for each in bands)],
        ["Orders in a script", *(str(each.orders) for each in bands)],
    ]
    if rules.range_dice:
        for name, rule in rules.weapons.items():
            table.append(
                [f"{spaced(name).capitalize()} dice", *(signed(rule.range_dice[band]) for band in rules.bands)]
            )
    words = [
        (
            "The range to the target sets a script's length. A script is binding: "
            "it is played out even if the range changes."
        ),
        (
            f"A Maneuver with a success left {'heads' if rules.move_distance else 'goes'} one band closer or farther, "
            "or holds the band it began in. "
            "Movers go fewest successes first, so the best pilot has the last word."
        ),
    ]
    return Topic("Range and moving", "range band move closer farther hold left", words, table)


def _actions(rules: Ruleset) -> Topic:
    words = [f"{action.title()}. {action_effect(rules, action)}" for action in ACTION_RULES]
    words.append("A counter subtracts its successes, and keeps its own effect in full.")
    table = [
        ["Action", "Is countered by"],
        *([each.title(), (ACTION_RULES[each].countered_by or "nothing").title()] for each in ACTION_RULES),
    ]
    cues = [action for action, rule in ACTION_RULES.items() if not rule.spoken]
    return Topic("Actions and counters", " ".join([*cues, "counter order secret"]), words, table)


def table_choices(rules: Ruleset) -> list[str]:
    """A sentence for each choice that these rules leave to the people at a table."""
    choices = {
        "A member who is out may be named for an order. It is lost if they are not back in time.": (
            rules.name_the_knocked_out
        ),
        "A Maneuver's move may be chosen again after its roll.": rules.move_after_roll,
        "Banked dice may be chosen again when the order is rolled.": rules.bank_at_roll,
        "A Speech may be spoken aloud. The game master counts its details or, with none, the speaker.": (
            rules.speech == "counted"
        ),
    }
    return [words for words, holds in choices.items() if holds]


def _crew(rules: Ruleset) -> Topic:
    words = [
        "Crew take turns: within a script nobody takes a second order until every able member has had one."
        if rules.crew_take_turns
        else "Any able member may take any number of a script's orders.",
        *table_choices(rules),
        (
            f"Leadership, {rules.default_leadership} unless given, is extra dice to share among a "
            "script's orders. There are none if the leader is out when it is plotted."
        ),
        (
            f"A Speech rolls {speech_dice(rules)}, up to {rules.most_details}, and banks "
            f"{dice(rules.bank_per_success)} a success. The bank never lapses. "
            "A Maneuver's bonus goes to the very next order."
        ),
    ]
    rows = [[each.name, *map(str, (each.attack, each.maneuver, each.evade, each.save))] for each in rules.default_crew]
    table = [["The default crew", "Attack", "Maneuver", "Evade", "Save"], *rows]
    return Topic(
        "Crew, leadership and bank", "leader bank bonus speech detail captain tactical helm engineering", words, table
    )


def _shakes(rules: Ruleset) -> str:
    cause = (
        f"Each of a hull's {rules.sections} sections that an Attack finishes off"
        if rules.volleys
        else "Each Attack success"
    )
    return f"{cause} is a shake, and costs a point."


def _nerve(rules: Ruleset) -> Topic:
    by_the_die = f"dies of it on {rules.npc_dies_up_to} or less of a d{rules.die_sides}"
    fate = {
        "never": "never dies of it",
        "always": "dies of it",
        "chance": by_the_die,
        "ruled": f"lives or dies as the game master rules. With none, the NPC {by_the_die}",
    }
    words = [
        (
            "Disposition starts at Leadership plus a ship's defence rating, or plus the people in a landing "
            "party. The defence rating is the square root of (all defences ÷ size factor), rounded."
        ),
        f"{_shakes(rules)} Each Evade success restores one. At 0 the unit is broken, and flees.",
        (
            f"Below {share_in_words(rules.saves_below)}, each Attack that shakes a unit makes its able members "
            "roll Saves. Whoever has fewest successes is knocked out for as many turns as that "
            "Attack had successes left, and their orders are lost."
        ),
        f"An NPC saves with {dice(rules.npc_save)}, and when knocked out {fate[rules.npc_deaths]}.",
    ]
    return Topic("Disposition and Saves", "disposition shake save knocked npc nerve", words, [])


def _volleys(rules: Ruleset) -> Topic:
    words = [
        "A weapon's rating is split into as many shots as the hull's size factor."
        if rules.split_shots
        else "Each weapon fires one shot of its whole rating.",
        (
            f"The defence per shot is the matching defence plus {off_type_rule(rules)} of each other, "
            "divided by the victim's size factor and rounded. It never wears down."
        ),
        (
            "A shot rolls from 0 to its rating, the defence rolls afresh "
            "from 0 to its own, and the excess comes off the hull."
        ),
    ]
    rows = [[spaced(name).capitalize(), spaced(rule.stopped_by)] for name, rule in rules.weapons.items()]
    return Topic("Volleys and defences", "volley shot defence factor damage", words, [["Weapon", "Stopped by"], *rows])


def _hulls(rules: Ruleset) -> Topic:
    words = [
        (
            f"A point of weapon or defence takes {rules.point_space} space and costs "
            f"{counted(rules.point_cost, 'credit')}. Miniaturisation adds to a hull's space; "
            "weapon and defence technology make their points smaller and cheaper."
        ),
        *[f"Each hull's crew costs {counted(rules.crew_cost, 'credit')} more."] * bool(rules.crew_cost),
        f"A side under a cap plays with the default crew's dice and Leadership {rules.default_leadership}.",
    ]
    table = [["Hull", "Size factor", "Space", "Hit points", "Cost", "Logistics"]]
    for size, hull in rules.hulls.items():
        numbers = (
            rules.size_factor(size),
            hull.space,
            rules.full_hull(size),
            hull.cost,
            hull.logistics,
        )
        table.append([size.title(), *(f"{each:,}" for each in numbers)])
    return Topic("Hulls and costs", "hull space credit cost logistics technology", words, table)


def _squadrons(rules: Ruleset) -> Topic:
    words = [
        (
            "A squadron is units of one design that share a station, a target and a script. "
            f"Stations keep {rules.spacing} apart."
        ),
        (
            "Its focus is how many of its units share one victim, weakest first. "
            "A unit has one target a turn, and damage beyond a kill is wasted."
        ),
        "If its target is gone, the nearest enemy takes its place.",
    ]
    if rules.spill_fire:
        words.append(
            "Fire spills: once each of the target's units has its share of attackers, the rest aim at the other "
            "enemies in sight, weakest first. Squadrons with the same target count on from each other."
        )
    return Topic("Squadrons and focus", "squadron focus target victim", words, [])


def topics(rules: Ruleset) -> list[Topic]:
    """Those that the ruleset plays."""
    parts = [turn_topic]
    if rules.crews:
        parts += [_dice, _range, _actions, _crew, _nerve]
    if rules.volleys:
        parts += [_volleys, _hulls]
    return [part(rules) for part in (*parts, _squadrons)] + tactical_topics(rules)
