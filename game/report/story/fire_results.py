"""Results about what one squadron's fire did to another, and why."""

from collections.abc import Sequence

from game.report.story.draft import Draft, Drafts, Facts, extra, many, number, when
from game.report.story.happened import Happened
from game.report.story.plans import Thrust
from game.report.story.reasons import why, with_reasons
from game.report.waste import waste_label, worst_waste
from game.rules import events as ev
from game.text import dice, spaced

Words = Sequence[str]


def drafts(happened: Happened) -> Drafts:
    yield from _waste(happened)
    countered = {each.unit: each for each in happened.all(ev.Countered)}
    for thrust in happened.plans.chief_thrusts:
        fire = _Fire(happened, thrust)
        yield from fire.harm() if fire.damage or fire.shakes else ()
        yield from fire.foiled([countered[each.unit] for each in thrust.attempts if each.unit in countered])


def _waste(happened: Happened) -> Drafts:
    lineup = happened.lineup
    if (attack := worst_waste(happened.all(ev.AttackLanded))) is None:
        return
    side, pair = (
        lineup.roster.side(attack.unit),
        [lineup.roster.squadron_of[each] for each in (attack.victim, attack.unit)],
    )
    own = [each for each in happened.landed.values() if lineup.roster.side(each.unit) == side]
    wasted, dealt = sum(each.wasted for each in own), sum(each.damage for each in own)
    if attack.wasted < attack.damage or not happened.left(1 - side):
        return
    facts = {
        "ship": lineup.ship(attack.unit),
        "victim": lineup.unit(attack.victim),
        "put": attack.damage + attack.wasted,
        "hull": attack.damage,
        "smaller": when(lineup.stats[pair[0]].is_smaller_than(lineup.stats[pair[1]])),
        "wasted": attack.wasted,
        "left": lineup.ships(happened.left(1 - side)),
    }
    headlines = "{smaller}{ship} swats a fly", "Overkill from {ship}", "Far more than {victim} could take"
    sentences = (
        "{put} damage, into a ship with {hull} hull left. There is still {left} to face{one}.",
        "{put} damage, into a ship with {hull} hull left. {left} are still out there{more}.",
        "One target a turn: {wasted} of the {put} damage from {ship} hits nothing but wreckage.",
    )
    facts |= {"one": when(happened.left(1 - side) == 1), "more": when(happened.left(1 - side) > 1)}
    weight = 3.2 * wasted / (wasted + dealt) * (1 if lineup.present[side] == 1 else 0.3)
    units, label = (attack.victim, attack.unit), waste_label(attack)
    yield Draft(
        "overkill", min(weight, 1.95), headlines, sentences, facts, side, tuple(pair), units, happened.counted, label
    )


class _Fire:
    def __init__(self, happened: Happened, thrust: Thrust) -> None:
        self.happened, self.lineup, self.thrust = happened, happened.lineup, thrust
        self.attacks = [happened.landed[each.unit] for each in thrust.attempts if each.unit in happened.landed]
        self.damage, self.shakes = sum(each.damage for each in self.attacks), sum(each.shakes for each in self.attacks)
        self.through = self.damage + sum(each.wasted for each in self.attacks)
        self.blocked = sum(each.blocked for each in self.attacks)
        self.facts = {**happened.plans.facts(thrust), "damage": self.damage or None}

    def _draft(
        self, kind: str, weight: float, headlines: Words, sentences: Words, facts: Facts, foiled: bool = False
    ) -> Draft:
        squadron, victim = self.thrust.pair
        side = self.lineup.side_of(victim if foiled else squadron)
        lost = [
            unit for unit in self.happened.gone[self.lineup.side_of(victim)] if unit in self.lineup.stats[victim].units
        ]
        facts = {**self.facts, **facts, "lost": self.lineup.ships(len(lost))}
        if not lost:
            return Draft(kind, weight, headlines, sentences, facts, side, (victim, squadron), moment="fire")
        sentences = [*(f"{each} {{foe}} lost {{lost}}." for each in sentences), *sentences]
        weight *= 0.3 if foiled else 1
        return Draft(kind, weight, headlines, sentences, facts, side, (victim, squadron), moment=self.happened.counted)

    def harm(self) -> Drafts:
        lineup, (squadron, victim), attempts = self.lineup, self.thrust.pair, self.thrust.attempts
        stats, there = lineup.stats[victim], lineup.board.squadrons[victim].units
        had = sum(each.hull if stats.full_hull else each.disposition for each in there)
        bite = min(1, (self.damage if stats.full_hull else self.shakes) / had)
        scale = (0.55 + 0.45 * lineup.standing(victim)) * (0.45 + 1.1 * min(bite, 0.5) ** 0.5)
        harm = f"{self.damage:,} damage" if stats.full_hull else many(self.shakes, "shake")
        yield self._hit(scale, bite, harm)
        if (wrong := lineup.wrong_defence(squadron, victim)) and self.through > self.blocked:
            facts: Facts = {"carried": wrong[0], "share": round(100 * self.through / (self.through + self.blocked))}
            headlines: Words = "Straight through the {carried}", "{weapon} fire rips into {foe}"
            sentences: Words = (
                "{share}% of the fire from {own} gets through. {foe} came with the wrong defence.",
                "{foe} trusted in {carried}, and took {damage} damage from {own}.",
            )
            yield self._draft("wrong_defence", 1.15 * scale, headlines, sentences, facts)
        if (flank := min(each.flank for each in attempts)) > 0:
            headlines = "The flank attack hits home", "{foe} raked from behind"
            sentences = ("With {gain} from behind, {own} dealt {harm} to {foe}.",)
            yield self._draft("flank_pays", 1.3 * scale, headlines, sentences, {"gain": extra(flank), "harm": harm})
        if banked := sum(each.bank for each in attempts):
            headlines = "The Speech pays off", "Patience pays for {own}"
            sentences = ("{own} spent {banked} from the bank, and dealt {harm} to {foe}.",)
            yield self._draft(
                "bank_pays",
                (0.85 + 0.06 * min(6, banked / len(attempts))) * scale,
                headlines,
                sentences,
                {"banked": dice(banked), "harm": harm},
            )
        if (gain := lineup.range_dice(squadron, self.thrust.band)) > max(
            0, lineup.range_dice(victim, self.thrust.band)
        ):
            headlines = "The range tells for {own}", "{foe} punished at {band}"
            sentences = (
                "With {gain} for the range, {own} dealt {harm} to {foe}.",
                "{band} suits {weapon} fire. {own} dealt {harm}, with {gain} an attack.",
            )
            yield self._draft("range_pays", 1.05 * scale, headlines, sentences, {"gain": extra(gain), "harm": harm})

    def _hit(self, scale: float, bite: float, harm: str) -> Draft:
        lineup, victim = self.lineup, self.thrust.victim
        stats, now = lineup.stats[victim], self.happened.after.squadrons[victim].survivors
        alone = now[0] if len(stats.units) == len(now) == 1 else None
        reasons, _ = why(self.happened, [each for each in self.attacks if each.damage or each.shakes])
        first = lineup.duel and all(
            (each.hull, each.disposition) == (lineup.stats[each.id].full_hull, lineup.stats[each.id].full_disposition)
            for each in lineup.units.values()
        )
        unanswered = not self.happened.hits_on(lineup.stats[self.thrust.squadron].units)
        facts = {
            **reasons,
            "harm": harm,
            "hull": f"{alone.hull:,} of {stats.full_hull:,}" if alone and stats.full_hull else None,
            "nerve": f"{alone.disposition} of {stats.full_disposition}" if alone and not stats.full_hull else None,
            "hard": when(bite >= 0.15),
            "light": when(bite < 0.15 and len(now) == len(lineup.board.squadrons[victim].units)),
            "ground": when(not stats.full_hull),
        }
        sentences = (
            "{harm} from {own}, and the hull is down to {hull}.",
            "{harm} from {own}, and Disposition is down to {nerve}.",
            *with_reasons(),
        )
        if first and unanswered and stats.full_hull:
            return self._draft("first_blood", 1.4, ("First blood to {own}",), sentences, facts)
        headlines = (
            "{hard}{ship} hammers {foe}",
            "{hard}A heavy blow to {foe}",
            "{hard}{foe_ship} reels",
            "{light}{ship} chips away at {foe}",
            "Hits land on {foe}",
            "{ground}{foe} pinned down",
        )
        return self._draft("hit", scale, headlines, sentences, facts)

    def foiled(self, counters: list[ev.Countered]) -> Drafts:
        lineup, (squadron, victim) = self.lineup, self.thrust.pair
        scale = 0.5 + 0.5 * self.thrust.weight
        rolled, left = sum(each.rolled for each in counters), sum(each.left for each in counters)
        unhurt = not self.happened.hits_on(lineup.stats[victim].units)
        if rolled and 2 * left < rolled and len(counters) == len(self.thrust.attempts):
            facts: Facts = {
                "rolled": many(rolled, "success", "successes"),
                "cancelled": number(rolled - left) if left else {1: "it", 2: "both"}.get(rolled, "every one"),
                "clean": when(unhurt),
                "order": self.happened.plans.orders[victim].action.title(),
            }
            headlines: Words = (
                "{clean}{foe_ship} slips the shot",
                "The dodge works for {foe}",
                "{clean}Not a scratch on {foe}",
            )
            sentences: Words = ("{own} rolled {rolled}, and the {order} cancelled {cancelled}.",)
            yield self._draft("dodged", 0.8 * scale, headlines, sentences, facts, foiled=True)
        elif self.blocked > 2 * self.through and (weapon := lineup.stats[squadron].weapon):
            defence = lineup.rules.weapons[weapon].stopped_by
            facts = {
                "defence": spaced(defence) if lineup.stats[victim].design.defences.get(defence) else None,
                "share": 100 * self.blocked // (self.through + self.blocked),
            }
            headlines = "{foe_ship} shrugs it off", "The right defence for {foe}{fitted}", "The defences hold for {foe}"
            sentences = (
                "{share}% of the {weapon} fire from {own} dies on the {defence}.",
                "{share}% of the fire from {own} is stopped.",
            )
            facts = {**facts, "fitted": when(facts["defence"])}
            yield self._draft("held", 0.65 * scale, headlines, sentences, facts, foiled=True)
        elif not self.attacks and not rolled:
            headlines = "{ship} misses", "{gunner} fires wide", "Nothing lands for {own}"
            sentences = "{pool}, and not one success against {foe}{solo}.", "Not one success against {foe}."
            facts = {"solo": when(len(self.thrust.attempts) == 1)}
            yield self._draft("missed", 0.45 * scale, headlines, sentences, facts, foiled=True)
