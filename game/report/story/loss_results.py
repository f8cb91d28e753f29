"""Results about those who are destroyed, or who run."""

from collections.abc import Sequence

from game.report.story.draft import Draft, Drafts, Facts, many, number, when
from game.report.story.happened import Happened
from game.report.story.reasons import REASONS, why, with_reasons

Words = Sequence[str]


def drafts(happened: Happened) -> Drafts:
    for side, gone in enumerate(happened.gone):
        if gone:
            for source in (_capitals, _first_blood, _wiped_out, _rout, _halved, _toll):
                yield from source(happened, side, gone)


def _about(
    happened: Happened, units: Sequence[int], kind: str, weight: float, words: tuple[Words, Words], facts: Facts
) -> Draft:
    """Of some units on one side. The picture holds the squadron that lost most of them, and whoever hurt it most."""
    lineup, worst = happened.lineup, happened.squadrons_of(units)[0]
    side, own = lineup.side_of(worst), [unit for unit in units if lineup.roster.squadron_of[unit] == worst]
    reasons, by = why(happened, happened.hits_on(own))
    shared = {
        "side": lineup.side(side),
        "foe": lineup.side(1 - side),
        "ship": lineup.ship(units[0]) if len(units) == 1 else None,
        "name": lineup.unit(units[0]) if len(units) == 1 else None,
        "ships": lineup.several(len(units)),
        "worst": lineup.name(worst),
        "most": number(len(own)) if 1 < len(own) < len(units) else None,
        "all_from": when(len(own) == len(units) > 1),
        "left": lineup.ships(happened.left(side)) if happened.left(side) and not lineup.awaits(side) else None,
    }
    everything = {**reasons, **shared, **facts}
    return Draft(kind, weight, *words, everything, 1 - side, (worst, *by), tuple(own), happened.counted)


def _capitals(happened: Happened, side: int, gone: list[int]) -> Drafts:
    lineup, squadron_of = happened.lineup, happened.lineup.roster.squadron_of
    wrecks = [unit for unit in happened.destroyed(gone) if lineup.is_capital(squadron_of[unit])]
    own = [each for each in happened.after.squadrons if each.side == side]
    others = sum(len(each.units + each.awaited) for each in own if lineup.is_capital(each.id))
    dearest = max(lineup.stats[each.id].worth for each in lineup.board.squadrons if each.side == side)
    for unit in wrecks:
        facts: Facts = {"no_more": when(not others), "others": many(others, "big ship") if others else None}
        headlines = "{ship} breaks in two", "{ship} is torn apart", "{ship} goes up in flames"
        sentences = with_reasons("{no_more}That was the last big ship for {side}.", "That leaves {side} with {others}.")
        weight = 2 + float(lineup.roster.stats(unit).worth / dearest)
        yield _about(happened, [unit], "capital_lost", weight, (headlines, sentences), facts)


def _first_blood(happened: Happened, side: int, gone: list[int]) -> Drafts:
    if not happened.gone[1 - side] and not any(each.lost for each in happened.lineup.board.squadrons):
        sentences = (
            "{ship} is the first to go, under fire from {by}.",
            "{all_from}{by} opened the score, and {worst} lost {ships}.",
            "{side} lost {ships}, {most} of them from {worst}.",
            "{side} lost {ships}, and {foe} none.",
            *REASONS,
        )
        if happened.hits_on(gone):
            yield _about(happened, gone, "first_blood", 2, (("First blood to {foe}",), sentences), {})


def _wiped_out(happened: Happened, side: int, gone: list[int]) -> Drafts:
    lineup = happened.lineup
    for squadron in happened.squadrons_of(gone):
        units, mustered = (
            [unit for unit in gone if unit in lineup.stats[squadron].units],
            len(lineup.stats[squadron].units),
        )
        if happened.after.squadrons[squadron].survivors:
            continue
        facts: Facts = {
            "all": number(mustered) if mustered > 1 else None,
            "wrecked": when(happened.destroyed(units) == units),
        }
        headlines = "The end of {worst}", "{wrecked}Nothing is left of {worst}", "{wrecked}{worst} wiped out"
        sentences = with_reasons("All {all} are gone." if mustered > 2 else "That leaves {side} with {left}.")
        yield _about(happened, units, "wiped_out", 1 + 0.5 * lineup.standing(squadron), (headlines, sentences), facts)


def _rout(happened: Happened, side: int, gone: list[int]) -> Drafts:
    lineup, fled = happened.lineup, happened.fled(gone)
    if not fled:
        return
    full = sum(lineup.roster.stats(unit).full_hull for unit in fled)
    share = 100 * sum(happened.units[unit].hull for unit in fled) // full if full else 0
    capital = any(lineup.is_capital(each) for each in happened.squadrons_of(fled))
    headlines = (
        "{ships} break and run",
        "{ship} turns and runs",
        "Panic spreads through {worst}{all_from}",
        "Too much for {name}",
        "{ships} flee the fight",
    )
    sentences = (
        "{alone}Its crew's nerve gave out, with {share}% of the hull still sound.",
        "{all_from}Fire from {by} broke the nerve of {worst}. A crew with none left runs.",
        "{worst} lost {most} of them. A crew with no Disposition left will not fight.",
        "Nerve failed before the hulls did{hulls}. That leaves {side} with {left}.",
        "Out of Disposition, and out of the fight. That leaves {side} with {left}.",
        "Out of Disposition, and out of the fight.",
    )
    facts: Facts = {"share": share or None, "alone": when(len(fled) == 1), "hulls": when(full and len(fled) > 1)}
    weight = 0.8 + 0.5 * capital + 2 * len(fled) / lineup.present[side]
    yield _about(happened, fled, "rout", min(weight, 1.9), (headlines, sentences), facts)


def _halved(happened: Happened, side: int, gone: list[int]) -> Drafts:
    lineup = happened.lineup
    mustered, lost = (
        lineup.mustered(side),
        sum(len(each.lost) for each in happened.after.squadrons if each.side == side),
    )
    if mustered >= 6 and 2 * (lost - len(gone)) < mustered <= 2 * lost < 1.4 * mustered:
        facts: Facts = {
            "side": lineup.side(side),
            "lost": number(lost),
            "all": lineup.ships(mustered),
            "now": number(len(gone)),
        }
        headlines = ("Half of {side} is gone",)
        sentences = ("That makes {lost} of {all} lost, {now} of them this turn.",)
        yield Draft("halved", 1.5, headlines, sentences, facts, 1 - side, moment=happened.counted)


def _toll(happened: Happened, side: int, gone: list[int]) -> Drafts:
    lineup, wrecks, theirs = happened.lineup, happened.destroyed(gone), happened.gone[1 - side]
    if wrecks:
        headlines = (
            "{ship} is destroyed",
            "{ship} goes down",
            "{side} down {ships}{only}",
            "{ships} fall to {foe}",
            "{ships} go down in flames",
        )
        sentences = (
            "{worst} lost {most} of them, under fire led by {by}.",
            *with_reasons("That leaves {side} with {left}."),
        )
        if len(happened.squadrons_of(wrecks)) > 1:
            sentences = (
                sentences[0],
                "{worst} lost {most} of them. That leaves {side} with {left}.",
                "That leaves {side} with {left}.",
            )
        weight = min(1.8, 0.75 + 2 * len(wrecks) / lineup.present[side])
        yield _about(happened, wrecks, "kills", weight, (headlines, sentences), {"only": when(wrecks == gone)})
    if theirs and (len(gone), side) > (len(theirs), 1 - side):
        facts: Facts = {
            "ships": lineup.ships(len(gone) + len(theirs)),
            "side": lineup.side(side),
            "foe": lineup.side(1 - side),
            "lost": lineup.ships(len(gone)),
            "theirs": number(len(theirs)),
            "even": when(len(gone) == len(theirs)),
            "uneven": when(len(gone) != len(theirs)),
        }
        sentences = "{even}{side} and {foe} lost {lost} each.", "{uneven}{side} lost {lost}, and {foe} lost {theirs}."
        words = ("{ships} lost in one turn", "Both sides bleed"), sentences
        weight = min(1.8, 0.7 + 3 * (len(gone) + len(theirs)) / sum(lineup.present))
        yield Draft("both_bleed", weight, *words, facts, 1 - side, moment=happened.counted)
