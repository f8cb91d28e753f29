"""Leads about the orders that fire no shot: moves, Speeches, evasion, and orders that nobody is left to carry out."""

import math

from game.report import objectives
from game.report.story.draft import Draft, Drafts, Facts, when
from game.report.story.lineup import band_name
from game.report.story.plans import Plans
from game.rules.progress import calls_for
from game.rules.ranges import band_between, shifted
from game.rules.speech import details_of
from game.text import dice

LONGEST_QUOTE = 56


def drafts(plans: Plans) -> Drafts:
    for squadron in plans.doing("moves"):
        if squadron not in plans.lineup.board.arena.anchored:
            yield from _move(plans, squadron)
    for squadron in plans.doing("banks"):
        yield _speech(plans, squadron)
    for squadron in plans.doing("restores"):
        if squadron not in plans.lineup.board.arena.routes:
            yield _evasion(plans, squadron)
    yield from _empty_posts(plans)


def _facts(plans: Plans, squadron: int) -> Facts:
    lineup, acting = plans.lineup, plans.acting(squadron)
    return {
        "own": lineup.name(squadron),
        "ship": lineup.lone(squadron),
        "ships": lineup.several(len(acting)),
        "person": lineup.person(acting[0].unit, acting[0].member) if len(acting) == 1 else None,
        "pool": plans.pool_size(acting),
        "order": plans.orders[squadron].action.title(),
        "weapon": lineup.weapon(squadron),
    }


def _move(plans: Plans, squadron: int) -> Drafts:
    lineup, order, target = plans.lineup, plans.orders[squadron], plans.targets[squadron]
    board, side, facts = lineup.board, lineup.side_of(squadron), _facts(plans, squadron)
    weight, station = 0.55 + 0.45 * lineup.standing(squadron), board.squadrons[squadron].station
    headlines: tuple[str, ...]
    sentences: tuple[str, ...]
    if order.withdraws:
        headlines = "Time to go for {own}", "{ship} makes a break for it", "{ships} turn for home"
        sentences = ("To get away, {own} must keep every enemy at {far}.",)
        facts = {**facts, "far": band_name(lineup.rules.farthest_band)}
        yield Draft("breaking_off", 1.2 * weight, headlines, sentences, facts, side, (squadron,))
        return
    for task in board.tasks:
        goal = task.objective
        if not order.to or not goal.at or not calls_for(board, task, squadron) or goal.covers(station):
            continue
        if math.dist(order.to, goal.at) + goal.radius / 2 < math.dist(station, goal.at):
            headlines = "{ship} heads for {place}", "A dash for {place}", "{ships} make for {place}"
            sentences = (
                "Getting there is what counts, so {own} gave up the shot.",
                "One success is enough to bring {own} nearer.",
            )
            facts = {**facts, "place": objectives.place_of(board, task)}
            yield Draft("dash", weight, headlines, sentences, facts, side, (squadron,))
    if not board.squadrons[target].units:
        return
    now, bands = board.band(squadron, target), list(lineup.rules.bands)
    there = board.squadrons[target].station
    wanted = band_between(lineup.rules, order.to, there) if order.to else shifted(lineup.rules, now, order.move)
    own, theirs = (lineup.range_dice(each, wanted) for each in (squadron, target))
    facts = {
        **facts,
        "foe": lineup.name(target),
        "band": band_name(wanted),
        "gain": dice(own) if own > 0 else None,
        "loss": dice(-theirs) if theirs < 0 else None,
        "foe_weapon": lineup.weapon(target),
        "bonus": dice(lineup.rules.bonus_per_success) if lineup.rules.bonus_per_success else None,
    }
    sentences = (
        "At {band}, {weapon} fire from {own} would gain {gain}.",
        "At {band}, {foe_weapon} fire from {foe} would lose {loss}.",
        "{person} rolls {pool} to reach {band}.",
        "One success is enough for {own}, unless fire from the enemy cancels it.",
    )
    if wanted == now:
        headlines = "Jockeying for position", "{ship} works for an angle", "{ships} work for an angle"
        sentences = ("Each success on the {order} adds {bonus} to the next order from {own}.",)
        yield Draft("angling", 0.45 * weight, headlines, sentences, facts, side, (squadron,))
    elif bands.index(wanted) < bands.index(now):
        headlines = "{ship} goes in after {foe}", "A charge by {own}", "{ships} charge at {foe}"
        yield Draft("closing", 0.85 * weight, headlines, sentences, facts, side, (squadron, target))
    else:
        headlines = "{ship} tries to pull away", "Time to back off for {own}", "{ships} try to open the range"
        yield Draft("backing_off", 0.85 * weight, headlines, sentences, facts, side, (squadron, target))


def _speech(plans: Plans, squadron: int) -> Draft:
    lineup, lines = plans.lineup, details_of(plans.lineup.rules, plans.orders[squadron].words)
    quote = next((line.words for line in lines if len(line.words) <= LONGEST_QUOTE), None)
    facts = {
        **_facts(plans, squadron),
        "quote": quote and f"“{quote}{'.' * quote[-1].isalnum()}”",
        "each": dice(lineup.rules.bank_per_success),
        "exposed": when(any(each.victim == squadron for each in plans.thrusts)),
        "group": when(len(plans.acting(squadron)) > 1),
    }
    headlines = (
        "{person} rallies the crew",
        "{group}A call to arms in {own}",
        "{group}Speeches ring through {own}",
        "{person} has something to say",
    )
    sentences = (
        "{quote} Each success banks {each}.",
        "{exposed}A Speech under fire: no guns and no dodging, for dice to spend later.",
        "No shot from {own} now. Each success banks {each} for later.",
    )
    weight = 0.4 + 0.4 * lineup.standing(squadron)
    return Draft("speech", weight, headlines, sentences, facts, lineup.side_of(squadron), (squadron,))


def _evasion(plans: Plans, squadron: int) -> Draft:
    lineup, full = plans.lineup, plans.lineup.stats[squadron].full_disposition
    units = [lineup.units[each.unit] for each in plans.acting(squadron)]
    shaken = sum(each.disposition < full for each in units)
    facts = {
        **_facts(plans, squadron),
        "shaken": when(shaken),
        "calm": when(not any(each.victim == squadron for each in plans.thrusts)),
    }
    headlines = (
        "{ship} takes evasive action",
        "{ships} duck and weave",
        "{shaken}{calm}A breather for {own}",
        "Heads down for {own}",
    )
    sentences = (
        "{shaken}Each success on the {order} wins back a point of Disposition for {own}.",
        "{calm}{own} braced for an attack, but nobody is firing that way.",
        "No shot from {own} this turn. It is all about not being hit.",
    )
    weight = (0.3 + 0.35 * shaken / len(units)) * (0.5 + 0.5 * lineup.standing(squadron))
    return Draft("evading", weight, headlines, sentences, facts, lineup.side_of(squadron), (squadron,))


def _empty_posts(plans: Plans) -> Drafts:
    lineup = plans.lineup
    for lost in plans.lost:
        squadron = lineup.roster.squadron_of[lost.unit]
        if lineup.duel or lineup.is_capital(squadron):
            facts = {
                "name": lineup.unit(lost.unit),
                "ship": lineup.ship(lost.unit),
                "person": lineup.person(lost.unit, lost.member),
                "order": lost.action.title(),
            }
            headlines = "Nobody answers on {ship}", "A turn lost for {name}"
            sentences = ("The {order} was down to {person}, who is in no state to give it.",)
            side = lineup.side_of(squadron)
            yield Draft(
                "empty_post", 1.2 if lineup.duel else 0.7, headlines, sentences, facts, side, (squadron,), (lost.unit,)
            )
