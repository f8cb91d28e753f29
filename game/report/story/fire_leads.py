"""Leads about who is firing on whom, and what is for or against them."""

from collections import Counter, defaultdict

from game.report import terrain
from game.report.story.draft import Draft, Drafts, Facts, extra, number, when
from game.report.story.lineup import band_name
from game.report.story.plans import Plans, Thrust
from game.rules.actions import ACTION_RULES, counters
from game.text import dice, spaced

A_CROWD, A_STORM = 6, 20
"""The fewest ships whose fire is worth telling as a whole, and is a storm."""


def drafts(plans: Plans) -> Drafts:
    yield from _massed(plans)
    yield from _barrage(plans)
    yield from _blocked(plans)
    for thrust in plans.chief_thrusts:
        for source in (_range, _flank, _through, _mismatch, _bank, _against_order, _plain):
            yield from source(plans, thrust)


def _about(
    plans: Plans, thrust: Thrust, kind: str, weight: float, words: tuple[tuple[str, ...], tuple[str, ...]], facts: Facts
) -> Draft:
    weight *= 0.5 + 0.35 * thrust.weight + 0.15 * plans.lineup.standing(thrust.victim)
    side = plans.lineup.side_of(thrust.squadron)
    return Draft(kind, weight, *words, {**plans.facts(thrust), **facts}, side, thrust.pair)


def _massed(plans: Plans) -> Drafts:
    lineup, by_victim = plans.lineup, defaultdict[int, list[Thrust]](list)
    for thrust in plans.thrusts:
        by_victim[thrust.victim].append(thrust)
    for victim, thrusts in by_victim.items():
        firing, there = sum(len(each.attempts) for each in thrusts), len(lineup.board.squadrons[victim].units)
        if firing < max(3, 2 * there) or (lineup.present[lineup.side_of(victim)] == 1 and len(thrusts) == 1):
            continue
        bands = {each.band for each in thrusts}
        facts = {
            "foe": lineup.name(victim),
            "squadrons": lineup.squadrons(len(thrusts)),
            "ships": lineup.ships(firing),
            "there": number(there) if there > 1 else None,
            "one": when(there == 1),
            "band": band_name(bands.pop()) if len(bands) == 1 else None,
            "side": lineup.side(1 - lineup.side_of(victim)),
        }
        headlines: tuple[str, ...] = (
            "{squadrons} turn on {foe}",
            "{squadrons} converge on {foe}",
            "The guns swing onto {foe}",
        )
        sentences = (
            "{one}{ships} fire from {band}, all at one target.",
            "{ships} fire on just {there}, from {band}.",
            "{one}{ships} have picked the same target.",
            "It is {ships} against {there}.",
        )
        weight = 0.6 + 0.08 * min(len(thrusts), 5) + 0.25 * lineup.standing(victim)
        look = victim, *(each.squadron for each in thrusts)
        yield Draft("massed_fire", weight, headlines, sentences, facts, 1 - lineup.side_of(victim), look)


def _barrage(plans: Plans) -> Drafts:
    lineup, firing, bands = plans.lineup, [0, 0], Counter[str]()
    for thrust in plans.thrusts:
        firing[lineup.side_of(thrust.squadron)] += len(thrust.attempts)
        bands[thrust.band] += len(thrust.attempts)
    if sum(firing) < A_CROWD:
        return
    side, (band, at_band) = int(firing[1] > firing[0]), bands.most_common(1)[0]
    facts = {
        "ships": lineup.ships(sum(firing)),
        "side": lineup.side(side),
        "foe": lineup.side(1 - side),
        "most": number(firing[side]),
        "rest": number(firing[1 - side]) if firing[1 - side] else None,
        "storm": when(sum(firing) >= A_STORM),
        "unanswered": when(not firing[1 - side]),
        "both": when(2 * firing[1 - side] > firing[side] and 2 * sum(firing) > sum(lineup.present)),
        "band": band_name(band) if 2 * at_band > sum(firing) else None,
    }
    headlines = "{ships} open fire", "{both}The whole line lights up", "{storm}A storm of fire at {band}"
    sentences = (
        "{unanswered}Every shot is from {side}. Nothing comes back from {foe}.",
        "{most} are firing for {side}, and {rest} for {foe}.",
    )
    yield Draft("barrage", 0.35 + 0.5 * sum(firing) / sum(lineup.present), headlines, sentences, facts, side)


def _blocked(plans: Plans) -> Drafts:
    lineup = plans.lineup
    for (squadron, target), count in Counter(
        (lineup.roster.squadron_of[each.unit], each.target) for each in plans.blocked
    ).items():
        own, foe = lineup.board.squadrons[squadron], lineup.board.squadrons[target]
        solid = next((each for each in lineup.board.arena.solids if each.touches(own.station, foe.station)), None)
        if solid and foe.units:
            facts = {
                "own": lineup.name(squadron),
                "foe": lineup.name(target),
                "solid": spaced(solid.kind),
                "ships": lineup.several(count),
            }
            headlines = "No shot past the {solid}", "Cover behind the {solid} for {foe}"
            sentences = (
                "{ships} of {own} have no line of fire to {foe}.",
                "There is no line of fire from {own} to {foe}.",
            )
            weight = 0.8 + 0.4 * lineup.standing(squadron)
            yield Draft("no_line", weight, headlines, sentences, facts, foe.side, (target, squadron))


def _range(plans: Plans, thrust: Thrust) -> Drafts:
    lineup = plans.lineup
    own, theirs = (lineup.range_dice(each, thrust.band) for each in thrust.pair)
    best = lineup.best_band(thrust.squadron)
    facts = {
        "gain": dice(abs(own)),
        "foe_weapon": lineup.weapon(thrust.victim),
        "loss": dice(-theirs) if theirs < 0 else None,
        "best": best and band_name(best),
    }
    if own > max(0, theirs):
        headlines = "{band} belongs to {own}", "Just the range for {own}", "{ship} fires from its best range{is_best}"
        sentences = (
            "Here {weapon} fire gains {gain}, and {foe_weapon} fire from {foe} loses {loss}.",
            "At {band}, {weapon} fire gains {gain} on every attack against {foe}.",
        )
        facts["is_best"] = when(best == thrust.band)
        yield _about(plans, thrust, "good_range", 0.7 + 0.05 * (own - theirs), (headlines, sentences), facts)
    elif own < 0:
        headlines = "The wrong range for {own}", "{ship} fires against the odds", "A hopeful shot from {own}"
        sentences = (
            "At {band}, {weapon} fire loses {gain}. It does best at {best}.",
            "{band} takes {gain} off every {weapon} attack on {foe}.",
        )
        yield _about(plans, thrust, "bad_range", 0.6, (headlines, sentences), facts)


def _flank(plans: Plans, thrust: Thrust) -> Drafts:
    if (gain := min(each.flank for each in thrust.attempts)) > 0:
        headlines = "{foe} caught from behind", "{ship} strikes from behind", "A knife in the back for {foe}"
        sentences = (
            "{ships} of {own} are on the flank, with {gain} each.",
            "The flank is open, and that is worth {gain} to {own}.",
        )
        yield _about(plans, thrust, "flank", 1.3, (headlines, sentences), {"gain": extra(gain)})


def _through(plans: Plans, thrust: Thrust) -> Drafts:
    kinds = {each.name: kind for kind, rule in plans.lineup.rules.terrain.items() for each in rule.modifiers}
    for each in thrust.attempts[0].modifiers:
        if each.name in kinds and each.dice and all(each in other.modifiers for other in thrust.attempts):
            facts = {
                "zone": terrain.kind_name(kinds[each.name]).lower(),
                "dice": dice(abs(each.dice)),
                "worse": when(each.dice < 0),
                "better": when(each.dice > 0),
            }
            headlines = (
                "{worse}A hard shot through the {zone}",
                "{worse}Firing blind into the {zone}",
                "{better}Help from the {zone}",
            )
            sentences = (
                "{worse}That takes {dice} off every attack by {own} on {foe}.",
                "{better}That adds {dice} to every attack by {own} on {foe}.",
            )
            yield _about(plans, thrust, "terrain", 1.05, (headlines, sentences), facts)


def _mismatch(plans: Plans, thrust: Thrust) -> Drafts:
    if wrong := plans.lineup.wrong_defence(*thrust.pair):
        headlines = "{foe} brought the wrong defence", "A weak spot on {foe}", "{ship} aims at a weak spot"
        sentences = (
            "It takes {needed} to stop {weapon} fire from {own}. {foe} chose {carried}.",
            "{foe} came with {carried}, and here comes {weapon} fire from {own}.",
        )
        yield _about(plans, thrust, "mismatch", 0.85, (headlines, sentences), {"carried": wrong[0], "needed": wrong[1]})


def _bank(plans: Plans, thrust: Thrust) -> Drafts:
    if spent := sum(each.bank for each in thrust.attempts):
        headlines = "{ship} cashes in the Speech", "Fine words become firepower", "The big push from {own}"
        sentences = (
            "With {banked} banked from a Speech, {gunner} rolls {pool} at {foe}.",
            "{own} saved up {banked} with Speeches, for this attack on {foe}.",
        )
        weight = 0.5 + 0.08 * min(8, spent / len(thrust.attempts))
        yield _about(plans, thrust, "spending", weight, (headlines, sentences), {"banked": dice(spent)})


def _against_order(plans: Plans, thrust: Thrust) -> Drafts:
    """What the victim is doing meanwhile."""
    own, theirs = plans.orders.get(thrust.squadron), plans.orders.get(thrust.victim)
    victims = [plans.attempts[each.victim] for each in thrust.attempts if each.victim in plans.attempts]
    if not own or not theirs or not victims:
        return
    facts = {"theirs": plans.pool_size(victims), "order": theirs.action.title(), "attack": own.action.title()}
    words: tuple[tuple[str, ...], tuple[str, ...]]
    if counters(theirs.action, own.action) and ACTION_RULES[theirs.action].guards:
        words = (
            ("{foe} saw it coming", "{ship} fires, {foe_ship} dodges", "A moving target for {own}"),
            (
                "{pool} to hit, {theirs} to dodge. Every success on the {order} cancels one.",
                "{own} chose {attack} and {foe} chose {order}, the order that counters it.",
            ),
        )
        yield _about(plans, thrust, "dodging", 0.75, words, facts)
    elif counters(own.action, theirs.action):
        words = (
            ("{foe} caught on the move", "{ship} fires into the turn", "{foe} must run the gauntlet"),
            (
                "{attack} counters {order}: {pool} from {own} against {theirs}.",
                "Fire from {own} counters the {order}, and could stop it dead.",
            ),
        )
        yield _about(plans, thrust, "gauntlet", 0.8, words, facts)
    elif any(each.pair == thrust.pair[::-1] for each in plans.thrusts):
        words = (
            ("{own} and {foe} trade fire", "Blow for blow at {band}", "Neither side ducks"),
            (
                "{pool} for {own}, {theirs} for {foe}, and nobody is dodging.",
                "{own} and {foe} both chose to attack, so every success counts.",
            ),
        )
        yield _about(plans, thrust, "trading", 0.7, words, facts)


def _plain(plans: Plans, thrust: Thrust) -> Drafts:
    headlines = "{ship} takes aim at {foe}", "{gunner} lines up a shot", "{foe} under fire", "{ships} bear on {foe}"
    sentences = (
        "{gunner} rolls {pool} against {foe} at {band}.",
        "{ships} of {own} fire from {band}, with {pool} each.",
        "It is {weapon} fire from {own}, at {band}.",
        "The fire comes from {own}, at {band}.",
    )
    yield _about(plans, thrust, "taking_aim", 0.5, (headlines, sentences), {})
