"""The reference's words for the tactical rules. Each rule is told only if the ruleset has it."""

from game.report import terrain
from game.report.topic import Topic
from game.rules.moves import reach_of, successes_for_most
from game.rules.ruleset import Ruleset
from game.rules.salience import OUTMATCHED_BELOW
from game.text import counted, dice, percent, successes

MOST_REACHES = 6


def ending(rules: Ruleset) -> str:
    turns = counted(rules.turn_limit, "turn")
    if rules.at_limit == "losses":
        words = (
            f"A side with no units loses, and it is a draw if both have none. After {turns}, the side with the larger "
            "share of its worth left wins: hull damage counts, and a broken ship is worth nothing."
        )
    else:
        words = f"A side with no units loses. It is a draw if both have none, or after {turns}."
    if rules.quiet_turns and rules.volleys:
        words += f" With no objectives, {counted(rules.quiet_turns, 'turn')} without hull damage end it the same way."
    return words


def speech_dice(rules: Ruleset) -> str:
    """What a Speech rolls."""
    if rules.speech == "salient":
        return f"{dice(min(rules.speech_dice, rules.most_details))} and one for each salient point"
    return "a die for each detail"


def _moving(rules: Ruleset) -> Topic:
    words, table = [], []
    if rules.field:
        words.append(
            f"The field is {rules.field[0]:,} by {rules.field[1]:,}, unless the scenario has its own. "
            "Stations stay inside it."
        )
    if rule := rules.move_distance:
        words.append(
            f"A squadron's reach is {rule.base:,}, and {rule.per_success:,} for each success that its best pilot has "
            f"left, up to {rule.most:,}. It may head for any point. If it falls short it stops on the way, and if the "
            "spot is taken it gets the nearest free one."
        )
        most = successes_for_most(rules)
        counts = [*range(1, min(most, MOST_REACHES)), most]
        table = [["With", *map(successes, counts)], ["Reach", *(f"{reach_of(rules, each):,}" for each in counts)]]
    if rules.withdraw_turns:
        words.append(
            "To withdraw is to head away from the nearest enemy. A squadron that orders it for "
            f"{counted(rules.withdraw_turns, 'turn')} running, and ends each at {rules.farthest_band.title()} from "
            "every enemy, leaves the battle with its ships and crews safe."
        )
    return Topic("Reach and withdrawal", "reach withdraw field edge", words, table)


def _terrain(rules: Ruleset) -> Topic:
    words = [
        (
            "Zones are circles. An Attack is through one if the line between the two stations touches it, and a "
            "squadron is inside one if its station is. Several of a kind count once."
        )
    ]
    words += [f"{terrain.kind_name(kind)}. {'. '.join(terrain.effects(rules, kind))}." for kind in rules.terrain]
    if any(each.solid for each in rules.terrain.values()):
        words.append("An Attack with no enemy in sight is lost, and counters nothing.")
    cues = [terrain.kind_name(kind).casefold() for kind in rules.terrain]
    return Topic("Terrain", " ".join(["terrain zone cover blocked", *cues]), words, [])


def _modifiers(rules: Ruleset) -> Topic:
    words = []
    if rules.flank:
        words.append(
            "A squadron faces its target as the turn starts. An Attack from more than "
            f"{rules.flank.beyond}° off its victim's facing is a flank: {terrain.gain(rules.flank.dice)}."
        )
    words += [f"{terrain.modifier(each)}." for each in rules.modifiers]
    if rules.speech == "salient":
        words.append(
            f"A Speech rolls {speech_dice(rules)} that is true, up to {rules.most_details}: the unit is below half its "
            "hull; it is below half its Disposition; a crewmate is out; a friend has been lost; the side is worth "
            f"under {percent(float(OUTMATCHED_BELOW))} of the enemy; an objective is at stake."
        )
    return Topic("Named dice", "flank rear modifier salient", words, [])


def _objectives(rules: Ruleset) -> Topic:
    words = [
        (
            "A side wins when all its objectives are met, and loses when one can no longer be. Both at once is a draw. "
            "With none, or only Protect, it must clear the map."
        ),
        "Destroy: that enemy squadron is gone." + " It fails if they withdraw." * bool(rules.withdraw_turns),
        "Protect: it holds until too few of that squadron remain.",
        "Reach: the squadron that it names, or else any, ends a turn at the gate.",
        "Hold: the side ends that many turns running at the beacon, with no enemy there.",
        "Survive: that turn ends.",
        "Units yet to arrive count as left. A squadron on a route flies it with no roll, and only Evades.",
    ]
    return Topic("Objectives", "objective destroy protect survive gate beacon route arrive", words, [])


def tactical_topics(rules: Ruleset) -> list[Topic]:
    topics = [_moving(rules)] if rules.crews else []
    topics += [_terrain(rules)] if rules.terrain else []
    topics += [_modifiers(rules)] if rules.crews else []
    topics = [each for each in topics if each.paragraphs]
    return [*topics, _objectives(rules)] if topics or rules.at_limit == "losses" else []
