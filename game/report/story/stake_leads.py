"""Leads about where the battle stands: its opening, what is at stake, and who is nearly done for."""

from game.report import objectives
from game.report.story.draft import Draft, Drafts, Facts, many, number, when
from game.report.story.lineup import Lineup, band_name, share_of
from game.report.story.memory import Memory
from game.report.story.plans import Plans
from game.rules.objectives import Task
from game.rules.progress import at_stake, runners

LAST_STAND, LEVEL = 28, 2
"""Hundredths of the tug of war: the most that a side at bay has, and the least lead that is worth the name."""


def drafts(plans: Plans, memory: Memory) -> Drafts:
    lineup = plans.lineup
    if not lineup.board.turn:
        yield _opening(lineup)
    yield from _last_stands(lineup, memory)
    yield from _brinks(plans)
    for task in lineup.board.tasks:
        if task.state == "open":
            yield from _task(plans, task)
    yield from _clock(lineup)
    yield _score(lineup)
    yield _gap(lineup)


def _both(lineup: Lineup) -> Facts:
    band = lineup.nearest_band
    return {
        "first": lineup.name(0) if lineup.duel else lineup.side(0),
        "second": lineup.name(1) if lineup.duel else lineup.side(1),
        "ships": None if lineup.duel else lineup.ships(lineup.present[0]),
        "others": number(lineup.present[1]),
        "band": band and band_name(band),
        "duel": when(lineup.duel and not lineup.on_surface),
        "ground": when(lineup.on_surface),
        "fleets": when(min(lineup.present) > 1 and not lineup.on_surface),
    }


def _shared_best_band(lineup: Lineup, side: int) -> str | None:
    bands = {lineup.best_band(each.id) for each in lineup.board.remaining(side)}
    return band_name(band) if len(bands) == 1 and (band := bands.pop()) else None


def _opening(lineup: Lineup) -> Draft:
    board, wants = lineup.board, [_shared_best_band(lineup, side) for side in (0, 1)]
    task = min(board.tasks, key=lambda each: (each.objective.kind == "protect", each.side), default=None)
    goal = task and objectives.full_goal(board, task)
    few, lots = sorted((0, 1), key=lineup.present.__getitem__)
    giant = board.remaining(few)[0].id if lineup.present[few] == 1 and lineup.present[lots] > 2 else None
    facts = {
        **_both(lineup),
        "tasked": task and lineup.side(task.side),
        "theirs": task and lineup.ships(lineup.present[task.side]),
        "against": number(lineup.present[1 - task.side]) if task and min(lineup.present) else None,
        "goal": goal and goal[0].lower() + goal[1:],
        "first_wants": wants[0] if wants[0] != wants[1] else None,
        "second_wants": wants[1],
        "giant": None if giant is None else lineup.lone(giant),
        "swarm": lineup.ships(lineup.present[lots]),
        "crowd": f"{sum(lineup.present):,} ships" if min(lineup.present) >= 50 and not lineup.on_surface else None,
        "nerve": when(not lineup.stats[0].full_hull),
        "guns": when(not lineup.rules.crews),
    }
    headlines: tuple[str, ...] = (
        "{first} against {second}",
        "{duel}{first} meets {second}",
        "{ground}A firefight breaks out",
    )
    if facts["giant"]:
        headlines = "{giant} alone against {swarm}", "{swarm} take on {giant}"
    elif facts["crowd"]:
        headlines = ("{crowd} meet in battle",)
    sentences = (
        "{tasked} must {goal}, with {theirs} against {against}.",
        "{tasked} must {goal}.",
        "{first_wants} suits {first}. {second_wants} suits {second}.",
        "{nerve}It opens at {band}. The first side to lose its nerve loses the fight.",
        "{guns}{ships} against {others}. No orders and no nerve: every gun fires, every turn.",
        "{fleets}{ships} for {first}, {others} for {second}. The nearest are at {band}.",
        "It opens at {band}, with every order plotted in secret.",
        "The enemy is not here yet.",
    )
    return Draft("opening", 9, headlines, sentences, facts, 0)


def _last_stands(lineup: Lineup, memory: Memory) -> Drafts:
    for side in (0, 1):
        left, own = lineup.present[side], lineup.board.remaining(side)
        spent = left and 2 * left <= lineup.mustered(side)
        if (
            not spent
            or lineup.awaits(side)
            or share_of(side, lineup.balance) > LAST_STAND
            or not lineup.present[1 - side]
        ):
            continue
        last = own[0].units[0].id if left == 1 else None
        facts = {
            "side": lineup.side(side),
            "last": None if last is None else lineup.ship(last),
            "few": lineup.several(left),
            "left": number(left),
            "all": number(lineup.mustered(side)),
            "foes": lineup.ships(lineup.present[1 - side]),
        }
        headlines = "A last stand for {side}", "Backs to the wall for {side}", "{last} fights on alone"
        sentences = (
            "Down to {left} of {all} as the turn opens, and facing {foes}.",
            "Only {few} go into this turn, against {foes}.",
        )
        weight = 1.9 if not memory.times("last_stand") else 1.2 if left == 1 else 0.6
        look = tuple(each.id for each in own)
        yield Draft("last_stand", weight, headlines, sentences, facts, side, look, () if last is None else (last,))


def _brinks(plans: Plans) -> Drafts:
    """A ship that matters is under fire, with little hull or nerve left."""
    lineup = plans.lineup
    for victim, firing in plans.hunters.items():
        unit, stats, squadron = lineup.units[victim], lineup.roster.stats(victim), lineup.roster.squadron_of[victim]
        if not lineup.is_capital(squadron) and lineup.present[lineup.side_of(squadron)] > 1:
            continue
        holed = unit.hull * 3 < stats.full_hull
        shaken = lineup.rules.crews and unit.disposition * 3 <= stats.full_disposition
        if not holed and not shaken:
            continue
        facts = {
            "name": lineup.unit(victim),
            "ship": lineup.ship(victim),
            "hull": f"{unit.hull:,} of {stats.full_hull:,}" if holed else None,
            "nerve": f"{unit.disposition} of {stats.full_disposition}" if shaken else None,
            "hunters": lineup.several(len(firing)),
            "shaken": when(shaken),
        }
        headlines = "{ship} hangs by a thread", "The guns close in on {name}", "{shaken}Nerves are fraying for {name}"
        sentences = (
            "It starts the turn with {hull} hull, and {hunters} are firing at it.",
            "Disposition is {nerve} as the guns open up. At zero, they run.",
            "It starts the turn with {hull} hull, and more fire is coming.",
        )
        weight = 0.8 + 0.4 * lineup.is_capital(squadron) + 0.1 * holed
        yield Draft(
            "brink", weight, headlines, sentences, facts, lineup.side_of(squadron), (squadron, *firing), (victim,)
        )


def _task(plans: Plans, task: Task) -> Drafts:
    lineup, goal = plans.lineup, task.objective
    board, close = lineup.board, at_stake(lineup.board, task)
    facts: Facts = {
        "side": lineup.side(task.side),
        "named": None if task.squadron is None else lineup.name(task.squadron),
    }
    if goal.kind == "survive":
        to_go = goal.turns - board.turn
        facts = {**facts, "turns": many(to_go, "more turn"), "left": lineup.ships(lineup.present[task.side])}
        headlines: tuple[str, ...] = "{turns} to hold out", "{side} must last {turns}"
        sentences: tuple[str, ...] = ("The clock is the way out for {side}, going into this turn with {left}.",)
        yield Draft("hold_out", 1.9 if close else 0.6, headlines, sentences, facts, task.side)
    elif goal.kind == "hold" and task.held:
        place = objectives.place_of(board, task)
        facts = {
            **facts,
            "place": place,
            "turns": many(goal.turns - task.held, "more turn"),
            "foe": lineup.side(1 - task.side),
        }
        headlines = "{turns} on {place}", "The clock runs at {place}"
        sentences = (
            "{side} must stay {turns}. One enemy inside the ring starts the count again.",
            "{foe} must get into the ring, or lose it in {turns}.",
        )
        yield Draft("holding", 1.9 if close else 0.6, headlines, sentences, facts, task.side)
    elif goal.kind == "reach" and (running := runners(board, task)):
        facts = {**facts, "place": objectives.place_of(board, task), "gap": objectives.progress(board, task)}
        facts = {**facts, "runner": facts["named"] or facts["side"]}
        headlines = ("{place} is within reach",) if close else ("The run for {place}", "{runner} must reach {place}")
        sentences = "{runner} started this turn with {gap}.", "There is {gap} for {runner} as the turn opens."
        look = tuple(each.id for each in running) if task.squadron is not None else ()
        yield Draft("running", 1.9 if close else 0.55, headlines, sentences, facts, task.side, look)
    elif goal.kind in ("destroy", "protect") and (
        fire := [each for each in plans.thrusts if each.victim == task.squadron]
    ):
        prize, count = fire[0].victim, sum(len(each.attempts) for each in fire)
        facts = {
            **facts,
            "firing": "one ship has" if count == 1 else f"{lineup.ships(count)} have",
            "destroy": when(goal.kind == "destroy"),
            "protect": when(goal.kind == "protect"),
        }
        headlines = "The guns find {named}", "Fire falls on {named}", "{destroy}The hunt is on for {named}"
        sentences = (
            "{destroy}This is the kill that {side} came for, and {firing} a shot.",
            "{protect}{side} cannot afford to lose here, and {firing} a shot.",
        )
        look = prize, *(each.squadron for each in fire)
        yield Draft("prize", 1.5 if close else 0.9, headlines, sentences, facts, task.side, look)


def _clock(lineup: Lineup) -> Drafts:
    if lineup.board.turn + 1 == lineup.board.turn_limit:
        then = "the side that has lost less wins" if lineup.rules.at_limit == "losses" else "it is a draw"
        yield Draft("last_turn", 2.5, ("The last turn",), ("If this settles nothing, {then}.",), {"then": then}, 0)


def _score(lineup: Lineup) -> Draft:
    """This and `_gap` can always be told, so there is always a lead."""
    side = int(lineup.balance < 0.5)
    share = share_of(side, lineup.balance)
    facts = {
        **_both(lineup),
        "ahead": lineup.side(side),
        "behind": lineup.side(1 - side),
        "share": share,
        "rest": 100 - share,
    }
    headlines: tuple[str, ...] = "The edge is with {ahead}", "{behind} must find an answer"
    if share < 50 + LEVEL:
        headlines = "Nothing between them", "It could go either way"
    return Draft("score", 0.2, headlines, ("The turn opens at {share}% to {rest}%.",), facts, side)


def _gap(lineup: Lineup) -> Draft:
    headlines = "{fleets}The fleets face off", "Face to face at {band}", "Waiting for the enemy{nobody}"
    sentences = (
        "The turn opens with the nearest enemies at {band}.",
        "One side has nobody on the map as the turn opens.",
    )
    facts = {**_both(lineup), "nobody": when(not min(lineup.present))}
    return Draft("gap", 0.05, headlines, sentences[:1] if min(lineup.present) else sentences[1:], facts, 0)
