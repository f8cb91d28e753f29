"""The few rules that a lesson's questions rest on, cut from the game's own reference."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.lessons.printing import Html, tag
from game.lessons.showing.asked import OF_A_MOVE, OF_AN_ATTACK, PLACING, Asked
from game.lessons.workings import Workings
from game.lessons.worksheet.parts import table
from game.report import terrain
from game.report.reference import Topic, topics
from game.rules.actions import ACTION_RULES, Trait, actions_with
from game.rules.dice import is_chance_die

DICE, RANGE, ACTIONS, CREW = "Dice", "Range and moving", "Actions and counters", "Crew, leadership and bank"
NERVE, VOLLEYS, HULLS = "Disposition and Saves", "Volleys and defences", "Hulls and costs"
FOCUS, REACH, TERRAIN, NAMED = "Squadrons and focus", "Reach and withdrawal", "Terrain", "Named dice"


class Excerpt(NamedTuple):
    topic: str
    paragraphs: tuple[str, ...] = ()
    """How each begins."""
    rows: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    """Of the topic's table, by how their headings end. With only one of the two, it has all of the other."""


def _actions(trait: Trait) -> Excerpt:
    return Excerpt(ACTIONS, tuple(f"{action.title()}." for action in actions_with(trait)))


_ROLLING = (Excerpt(DICE, ("Roll a pool",)),)
_POOL = (Excerpt(DICE, ("A pool is",)),)
_BANDS = (Excerpt(RANGE, rows=("Distance",)),)
_RANGE_DICE = (Excerpt(RANGE, rows=("Distance", " dice")), *_POOL)
_SCRIPT = (Excerpt(RANGE, ("The range to",), ("Distance", "in a script")),)
_MOVING = (*_ROLLING, *_BANDS, Excerpt(RANGE, ("A Maneuver",)), Excerpt(REACH, ("A squadron's reach",), ("Reach",)))
_COUNTERS = (Excerpt(ACTIONS, (*(f"{action.title()}." for action in ACTION_RULES), "A counter")),)
_LEADING = (Excerpt(CREW, ("Leadership",)), *_POOL)
_SHOTS = Excerpt(VOLLEYS, ("A weapon's", "Each weapon")), Excerpt(HULLS, columns=("Size factor",))
_VOLLEY = (*_SHOTS, Excerpt(VOLLEYS, ("The defence", "A shot"), columns=("Stopped by",)))
_SAVES = (Excerpt(NERVE, ("Each", "Below")),)
_FOCUS = (Excerpt(FOCUS, ("Its focus",)),)
NEEDS: dict[str, tuple[Excerpt, ...]] = {
    **dict.fromkeys(("successes", "no_successes", "any_success", "beyond_pool"), _ROLLING),
    **dict.fromkeys(("range_dice", "range_edge"), _RANGE_DICE),
    **dict.fromkeys(("shots", "shot", "size_factor"), _SHOTS),
    **dict.fromkeys(("stops", "damage", "no_damage", "blocked"), _VOLLEY),
    **dict.fromkeys(OF_AN_ATTACK, (*_ROLLING, _actions("strikes"))),
    **dict.fromkeys(OF_A_MOVE, (*_MOVING, _actions("strikes"), _actions("moves"))),
    **dict.fromkeys(("knockouts", "harmed"), _SAVES),
    **dict.fromkeys(("kills", "wasted"), _FOCUS),
    **dict.fromkeys(("space", "cost"), (Excerpt(HULLS, ("A point", "Each hull"), columns=("Space", "Cost")),)),
    "orders": _SCRIPT,
    "late_range_dice": _SCRIPT + _RANGE_DICE,
    "pool": _POOL,
    "left": _ROLLING + _COUNTERS,
    "extra_dice": (*_ROLLING, *_COUNTERS, Excerpt(CREW, ("A Speech rolls",))),
    "full_disposition": (Excerpt(NERVE, ("Disposition starts",)),),
}
"""By measure."""
_OF_DICE = (
    frozenset({"successes", "no_successes", "any_success", "pool", "left", "score", "closing_damage"}) | OF_AN_ATTACK
)


def _excerpts(workings: Workings) -> Iterator[Excerpt]:
    asked, case = Asked.of(workings.step), workings.case()
    for measure in sorted(asked.measures):
        yield from _MOVING + _COUNTERS if measure.startswith("ends_") else NEEDS.get(measure, ())
    if "score" in asked.measures and case.scenario.units > 2:
        yield from _FOCUS + _VOLLEY
    if asked.turns("led"):
        yield from _LEADING
    if asked.chooses("action"):
        yield from _COUNTERS
    if asked.turns(*PLACING):
        yield from _BANDS
    if asked.measures & _OF_DICE and case.rules.crews:
        if asked.turns(*PLACING, "weapon") or case.range_dice(0):
            yield from _RANGE_DICE
        if is_chance_die(case.pool(0)) and not case.is_lost(0):
            yield Excerpt(DICE, ("A pool of none",))
    if "arcs" in workings.step.marks or "named_dice" in asked.measures:
        yield Excerpt(NAMED, ("A squadron faces",))
    if asked.measures & OF_AN_ATTACK and not workings.step.marks:
        yield from _VOLLEY
    if kinds := {zone.kind for zone in case.board.arena.zones}:
        yield Excerpt(TERRAIN, ("Zones", *(f"{terrain.kind_name(kind)}." for kind in kinds)))


def _table(topic: Topic, rows: tuple[str, ...], columns: tuple[str, ...]) -> Html | None:
    if not topic.table or not (rows or columns):
        return None
    head, *body = topic.table
    kept = [place for place, name in enumerate(head) if not place or not columns or name.endswith(columns)]
    lines = [[row[place] for place in kept] for row in (head, *body) if row is head or row[0].endswith(rows or "")]
    if len(lines) > len(kept) and len(lines) <= 6 and columns:  # it is shorter on its side
        lines = [list(each) for each in zip(*lines, strict=True)]
    return table("", lines[0], lines[1:])


def rules_box(steps: Sequence[Workings]) -> Html | None:
    """Each rule is told as the first step that needs it plays it. It has no chance or average that is worked out."""
    told: dict[str, tuple[Topic, list[Excerpt]]] = {}
    for workings in steps:
        reference = {topic.title: topic for topic in topics(workings.case().rules)}
        for excerpt in (each for each in _excerpts(workings) if each.topic in reference):
            told.setdefault(excerpt.topic, (reference[excerpt.topic], []))[1].append(excerpt)
    parts = []
    for topic, excerpts in told.values():
        starts, rows, columns = (tuple(word for each in excerpts for word in each[part]) for part in (1, 2, 3))
        words = [tag("p", each) for each in topic.paragraphs if each.startswith(starts)]
        if (figures := _table(topic, rows, columns)) or words:
            parts.append(tag("section", tag("h3", topic.title), words, figures))
    return tag("div.topics", parts) if parts else None
