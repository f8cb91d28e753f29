"""Effects and happenings in the few words that a card has room for."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.campaign.content.campaign import Sections
from game.campaign.content.things import MAIN_WEAPON, Effects, Module, NamelessModifier
from game.campaign.happenings import Happening
from game.campaign.meetings import Prospect
from game.campaign.pursuit import lead
from game.campaign.run import Run
from game.campaign.wounds import risk
from game.report.terrain import applies_to
from game.rules.design import Design
from game.text import counted, dice, percent, signed, spaced

Tone = Literal["good", "bad", "plain"]
_PERKS = {
    "leadership": "{} Leadership",
    "bank": "{} banked dice as a battle opens",
    "lead": "{} jump of lead on the pursuit",
    "sight": "{} jump of sight on the map",
    "salvage": "{}% salvage from victories",
    "prices": "{}% on prices",
    "mending": "{}% hull after each battle",
    "gambles": "{} on gambles",
    "recovery": "{} on wound rolls",
    "experience": "{}% experience",
}


class Line(NamedTuple):
    text: str
    tone: Tone = "plain"


def _by_sign(text: str, amount: int) -> Line:
    return Line(text, "good" if amount > 0 else "bad")


def _modifier(each: NamelessModifier, whose: str = "") -> Line:
    return _by_sign(f"{signed(each.dice)} on {whose}{applies_to(each.called(''))}", each.dice)


def effect_lines(book: Sections, effects: Effects) -> list[Line]:
    """Such as "+2 on Attacks at Close". A drawback's tone is bad."""
    lines = [_modifier(each) for each in effects.modifiers]
    lines += [_modifier(each, "escorts' ") for each in effects.escort_modifiers]
    for word, change in effects.ratings.items():
        lines.append(_by_sign(f"{signed(change)} {'main weapon' if word == MAIN_WEAPON else spaced(word)}", change))
    for perk, wording in _PERKS.items():
        if amount := getattr(effects, perk):
            wording = wording.replace("jump", "jumps") if abs(amount) > 1 else wording
            lines.append(_by_sign(wording.format(signed(amount)), -amount if perk == "prices" else amount))
    if isinstance(effects, Module) and effects.together:
        other = book.modules[effects.together.module].name
        lines += [Line(f"With {other}: {text}", tone) for text, tone in effect_lines(book, effects.together)]
    return lines


def design_lines(design: Design) -> list[Line]:
    """What a class of ship is good or bad at."""
    return [_by_sign(f"{signed(each.dice)} on {applies_to(each)}", each.dice) for each in design.modifiers]


def happening_line(run: Run, happening: Happening) -> Line | None:
    """Nothing, for one that is only a mark in the log. `run` is any from after it happened."""
    book, key, name, amount = run.book, happening.key, happening.name, happening.amount
    who = "" if happening.officer is None else run.roster[happening.officer].name
    match happening.kind:
        case "salvage":
            return _by_sign(f"{signed(amount)} salvage", amount)
        case "hull":
            return _by_sign(f"{signed(amount)} hull" + ("" if name == run.flagship.name else f" on {name}"), amount)
        case "pursuit":
            return _by_sign(f"The pursuit {'gains' if amount > 0 else 'loses'} {counted(abs(amount), 'jump')}", -amount)
        case "charted":
            return Line("The sector is charted", "good")
        case "module":
            return Line(f"Module: {book.modules[key].name}", "good")
        case "module_lost":
            return Line(f"{book.modules[key].name} is gone", "bad")
        case "refit":
            return Line(f"Refit: {book.refits[key].name}", "good")
        case "escort":
            return Line(f"New escort: {run.campaign.designs[book.escorts[key].ship].name}", "good")
        case "escort_lost":
            return Line(f"{name} is lost", "bad")
        case "escort_sold":
            return Line(f"{name} is sold")
        case "no_room" if key == "escort":
            return Line(f"No free berth: {signed(amount)} salvage instead")
        case "no_room":
            return Line(f"No free post: a passenger, {signed(amount)} salvage")
        case "rival_destroyed":
            return Line(f"{book.rivals[key].name} is dead", "good")
        case "rival_escaped":
            return Line(f"{book.rivals[key].name} escapes{', and will be back' if name else ' for good'}")
    return _officer_line(book, happening, who)


def _officer_line(book: Sections, happening: Happening, who: str) -> Line | None:
    key, amount = happening.key, happening.amount
    match happening.kind:
        case "joined":
            return Line(f"{who} joins you", "good")
        case "left":
            return Line(f"{who} leaves the ship", "bad")
        case "succeeded":
            return Line(f"{who} takes command")
        case "experience":
            return Line(f"{who} {signed(amount)} XP", "good")
        case "promoted":
            return Line(f"{who} is promoted to {book.names.ranks[amount]}", "good")
        case "trait":
            return Line(f"{who} learns {book.traits[key].name}", "good")
        case "die":
            return Line(f"{who} gains {dice(1)} of {key.title()}", "good")
        case "recovered":
            return Line(f"{who} is wounded, and recovers")
        case "scarred":
            return Line(f"{who} is scarred: {book.scars[key].name}", "bad")
        case "healed":
            return Line(f"{who} is rid of {book.scars[key].name}", "good")
        case "died":
            return Line(f"{who} dies", "bad")
    return None


def happening_lines(run: Run, happenings: Iterable[Happening]) -> list[Line]:
    """What befell several officers or escorts alike is said once."""
    happenings = list(happenings)
    alike = {
        "experience": [each for each in happenings if each.kind == "experience"],
        "hull": [each for each in happenings if each.kind == "hull" and each.name != run.flagship.name],
    }
    lines = []
    for each in happenings:
        group = alike.get(each.kind, [])
        if each not in group or len(group) == 1:
            lines.append(happening_line(run, each))
        elif each is group[0] and each.kind == "experience":
            lines.append(Line(f"{signed(min(one.amount for one in group))} XP for the crew", "good"))
        elif each is group[0]:
            lines.append(_by_sign(f"{signed(sum(one.amount for one in group))} hull on the escorts", each.amount))
    return [line for line in lines if line]


def prospect_lines(prospect: Prospect) -> list[Line]:
    """All that an outcome would do, as its choice's card says it."""
    lines = happening_lines(prospect.after, prospect.happenings)
    if not lead(prospect.after) and any(each.kind == "pursuit" for each in prospect.happenings):
        lines.append(Line("It will catch you", "bad"))
    if officer := prospect.wounds:
        scar, death = risk(prospect.after, officer)
        danger = f"{percent(death)} to die" if death else f"{percent(scar)} to scar"
        lines.append(Line(f"{officer.name} is wounded ({danger})", "bad"))
    if fight := prospect.fight:
        lines.append(Line(f"A {'landing' if fight.kind == 'landing' else 'battle'} for {fight.salvage} salvage"))
    return lines + [Line(prospect.hint)] * bool(prospect.hint) or [Line("Nothing changes")]
