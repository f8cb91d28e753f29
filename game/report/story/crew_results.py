"""Results about people: consoles, recoveries, nerve and Speeches."""

from collections import Counter

from game.report.caption import Moment
from game.report.story.draft import Draft, Drafts, Facts, many, when
from game.report.story.happened import Happened
from game.rules import events as ev
from game.rules.crew import ABLE, able
from game.text import dice, share_in_words


def drafts(happened: Happened) -> Drafts:
    yield from _knockouts(happened)
    yield from _recoveries(happened)
    yield from _steadied(happened)
    yield from _banked(happened)


def _knockouts(happened: Happened) -> Drafts:
    """It tells of the biggest ship on which a console explodes, whose bridge is the one to show."""
    lineup, hits, sizes = happened.lineup, happened.all(ev.KnockedOut), [None, *happened.lineup.rules.hulls]
    if not hits:
        return
    hit = max(hits, key=lambda each: sizes.index(lineup.roster.stats(each.unit).design.size))
    squadron, aboard = lineup.roster.squadron_of[hit.unit], [each for each in hits if each.unit == hit.unit]
    hit = max(aboard, key=lambda each: each.dead)
    standing = len(able(happened.units[hit.unit].out))
    facts: Facts = {
        "name": lineup.unit(hit.unit),
        "ship": lineup.ship(hit.unit),
        "person": lineup.person(hit.unit, hit.member),
        "turns": many(hit.turns, "turn"),
        "line": share_in_words(lineup.rules.saves_below),
        "standing": f"{many(standing, 'person is', 'people are')} still standing"
        if standing
        else "nobody is left standing",
        "consoles": many(len(hits), "console") if len(hits) > len(aboard) and not lineup.on_surface else None,
        "aboard": when(not lineup.on_surface),
        "ground": when(lineup.on_surface),
    }
    weight = 1.5 if lineup.duel else 0.65 + 0.45 * lineup.is_capital(squadron)
    side, look = lineup.side_of(squadron), ((squadron,), (hit.unit,))
    if hit.dead:
        headlines: tuple[str, ...] = "A console kills {person}{aboard}", "{person} is killed", "A death on {ship}"
        sentences: tuple[str, ...] = (
            "{person} of {name} rolled the lowest Save, and will not get up.",
            "{name} lost {person} for good, and {standing}.",
        )
        yield Draft("death", weight * 1.15, headlines, sentences, facts, side, *look, "blast")
        return
    headlines = (
        "A console explodes on {ship}",
        "Sparks fly on the bridge of {ship}",
        "{person} goes down",
        "{ground}{person} is hit",
    )
    sentences = (
        "{name} must do without {person} for {turns}, and {standing}.",
        "{person} of {name} is out for {turns}. Below {line} Disposition, a shake fells someone.",
        "{person} of {name} is out for {turns}. In all, {consoles} blew this turn.",
        "{person} of {name} rolled the lowest Save, and is out for {turns}.",
    )
    yield Draft("console", weight, headlines, sentences, facts, side, *look, "blast")


def _recoveries(happened: Happened) -> Drafts:
    lineup = happened.lineup
    for back in happened.all(ev.MemberRecovered) if lineup.duel else ():
        out = happened.units[back.unit].out
        if out[back.member] == ABLE:
            facts: Facts = {
                "person": lineup.person(back.unit, back.member),
                "name": lineup.unit(back.unit),
                "able": many(len(able(out)), "person", "people"),
            }
            headlines = "{person} is back in the fight", "{person} gets up again"
            sentences = ("That gives {name} {able} to take orders.",)
            moment: Moment = "blast" if happened.all(ev.KnockedOut) else "losses"
            yield Draft("recovery", 0.6, headlines, sentences, facts, back.unit, (back.unit,), (back.unit,), moment)


def _steadied(happened: Happened) -> Drafts:
    lineup, gains = happened.lineup, Counter[int]()
    for change in happened.all(ev.DispositionChanged):
        squadron = lineup.roster.squadron_of[change.unit]
        gains[squadron] += change.after - change.before
    for squadron, gain in gains.items():
        if gain > 0:
            own = lineup.board.squadrons[squadron]
            facts: Facts = {"own": lineup.name(squadron), "ship": lineup.lone(squadron), "gain": many(gain, "point")}
            headlines = "{ship} steadies", "Nerves settle for {own}"
            sentences = ("A turn of dodging wins back {gain} of Disposition.",)
            weight = (0.35 + 0.12 * min(4, gain / len(own.units))) * (0.5 + 0.5 * lineup.standing(squadron))
            yield Draft("steadied", weight, headlines, sentences, facts, own.side, (squadron,), moment="fire")


def _banked(happened: Happened) -> Drafts:
    lineup, banked = happened.lineup, Counter[int]()
    for each in happened.all(ev.DiceBanked):
        banked[lineup.roster.squadron_of[each.unit]] += each.dice
    for squadron in happened.plans.doing("banks"):
        own, count = lineup.board.squadrons[squadron], banked[squadron]
        facts: Facts = {"own": lineup.name(squadron), "dice": dice(count)}
        scale = 0.5 + 0.5 * lineup.standing(squadron)
        if count:
            headlines = "The Speech strikes home", "{dice} in the bank for {own}"
            sentences: tuple[str, ...] = (
                "No shot now, but {own} can put {dice} behind any later order.",
                "{own} banked {dice}, to keep until the moment comes.",
            )
            weight = (0.45 + 0.05 * min(6, count / len(own.units))) * scale
            yield Draft("banked", weight, headlines, sentences, facts, own.side, (squadron,), moment="fire")
        else:
            headlines, sentences = (
                ("The Speech falls flat", "Nobody is listening"),
                ("{own} gave up a turn, and banked nothing.",),
            )
            yield Draft("speech_fails", 0.5 * scale, headlines, sentences, facts, own.side, (squadron,), moment="fire")
