"""Results about moves, made or foiled."""

from game.report.story.draft import Draft, Drafts, Facts, many, when
from game.report.story.happened import Happened
from game.report.story.lineup import band_name
from game.rules import events as ev
from game.rules.actions import ACTION_RULES
from game.rules.ranges import shifted
from game.text import dice


def drafts(happened: Happened) -> Drafts:
    for source in (_moves, _stalled, _stuck, _repositioned):
        yield from source(happened)


def _moves(happened: Happened) -> Drafts:
    lineup, after, bands = happened.lineup, happened.after, list(happened.lineup.rules.bands)
    for move in happened.all(ev.SquadronMoved):
        pair = move.squadron, move.target
        if (
            move.station == move.origin
            or move.move == "withdraw"
            or not all(after.squadrons[each].units for each in pair)
        ):
            continue
        if not lineup.board.squadrons[move.target].units or (band := after.band(*pair)) == (
            was := lineup.board.band(*pair)
        ):
            continue
        nearer = bands.index(band) < bands.index(was)
        if move.band == was or nearer != (bands.index(move.goal) < bands.index(was)):
            continue
        own, theirs = (lineup.range_dice(each, band) for each in pair)
        facts: Facts = {
            "own": lineup.name(move.squadron),
            "ship": lineup.lone(move.squadron),
            "foe": lineup.name(move.target),
            "band": band_name(band),
            "nearer": when(nearer),
            "farther": when(not nearer),
            "better": when(own > theirs),
            "weapon": lineup.weapon(move.squadron),
            "gain": dice(own) if own > 0 else None,
            "loss": dice(-theirs) if theirs < 0 else None,
            "was": band_name(was),
        }
        headlines = (
            "{nearer}{ship} closes to {band}",
            "{farther}{ship} opens to {band}",
            "{better}The range goes to {own}",
            "{nearer}The gap closes on {foe}",
            "{farther}Breathing room for {own}",
        )
        sentences = (
            "At {band}, attacks by {own} gain {gain}, and those by {foe} lose {loss}.",
            "At {band}, {weapon} fire from {own} gains {gain}.",
            "At {band}, attacks by {foe} lose {loss}.",
            "It was {was} between {own} and {foe}. Now it is {band}.",
        )
        weight = (0.6 + 0.07 * max(0, own - theirs)) * (0.55 + 0.45 * lineup.standing(move.squadron))
        yield Draft(
            "new_range", weight, headlines, sentences, facts, lineup.side_of(move.squadron), pair, moment="moves"
        )


def _stalled(happened: Happened) -> Drafts:
    """A lone ship's move, which a counter has stopped."""
    lineup, squadron_of = happened.lineup, happened.lineup.roster.squadron_of
    for each in happened.all(ev.Countered):
        own, by = squadron_of[each.unit], squadron_of[each.by]
        order = happened.plans.orders[own]
        going = ACTION_RULES[each.action].moves and (order.to or order.move != "hold")
        if (
            going
            and each.rolled
            and not each.left
            and len(lineup.board.squadrons[own].units) == 1
            and not happened.units[each.unit].fate
        ):
            facts: Facts = {
                "own": lineup.unit(each.unit),
                "foe": lineup.unit(each.by),
                "order": each.action.title(),
                "rolled": many(each.rolled, "success", "successes"),
            }
            headlines = "No way through for {own}", "{own} stopped dead"
            sentences = ("The {order} rolled {rolled}, but fire from {foe} cancelled the lot.",)
            weight = 0.4 + 0.4 * lineup.standing(own)
            yield Draft(
                "stalled", weight, headlines, sentences, facts, lineup.side_of(by), (own, by), (each.unit,), "fire"
            )


def _stuck(happened: Happened) -> Drafts:
    """A move to another band, which leaves the range as it was."""
    lineup, plans, after = happened.lineup, happened.plans, happened.after
    moved = {each.squadron for each in happened.all(ev.SquadronMoved) if each.station != each.origin}
    for own in plans.doing("moves"):
        order, foe = plans.orders[own], plans.targets[own]
        there = all(board.squadrons[each].units for each in (own, foe) for board in (lineup.board, after))
        if order.to or order.withdraws or not there or own in lineup.board.arena.anchored:
            continue
        band = lineup.board.band(own, foe)
        if after.band(own, foe) == band != shifted(lineup.rules, band, order.move):
            facts: Facts = {"own": lineup.name(own), "foe": lineup.name(foe), "band": band_name(band)}
            sentence = "{own} tried to change the range to {foe}, and never got moving."
            if own in moved:
                sentence = "{own} moved, but so did {foe}." if foe in moved else "{own} moved, but not far enough."
            headlines, weight = ("Still at {band}", "The range does not budge"), 0.15 + 0.15 * lineup.standing(own)
            yield Draft(
                "same_range", weight, headlines, (sentence,), facts, lineup.side_of(own), (own, foe), moment="moves"
            )


def _repositioned(happened: Happened) -> Drafts:
    lineup = happened.lineup
    moves: list[ev.SquadronMoved | ev.RouteFlown] = [*happened.all(ev.SquadronMoved), *happened.all(ev.RouteFlown)]
    if moved := [each.squadron for each in moves if each.station != each.origin]:
        first = max(moved, key=lineup.standing)
        facts: Facts = {
            "own": lineup.name(first),
            "squadrons": lineup.squadrons(len(moved)),
            "one": when(len(moved) == 1),
        }
        headlines = "{own} on the move", "{squadrons} take up new ground"
        sentences = "{squadrons} move this turn, {own} among them.", "{one}Everyone else stays put."
        yield Draft("moving", 0.12, headlines, sentences, facts, lineup.side_of(first), (first,), moment="moves")
