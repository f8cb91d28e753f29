"""Tooltips: the working behind each number on the screen."""

import math
from collections.abc import Sequence

from game.report import phrases
from game.report.reference import action_effect, dice_rule, off_type_rule
from game.report.roster import Roster
from game.rules import events as ev
from game.rules.actions import ACTION_RULES, Action
from game.rules.battle import Board, Unit
from game.rules.crew import ABLE, DEAD
from game.rules.gunnery import defence_per_shot, sections_lost, split
from game.rules.modifiers import NamedDice
from game.rules.pool import Pool
from game.rules.ruleset import Ruleset
from game.rules.stats import SquadronStats
from game.rules.terms import Band, Move, Weapon
from game.text import counted, dice, share_in_words, signed, signed_dice, spaced
from game.ui.kit.controls import Tip


def action(rules: Ruleset, which: Action) -> Tip:
    return Tip(which.title(), note=action_effect(rules, which))


def move(rules: Ruleset, which: Move) -> str:
    if which == "withdraw":
        return (
            f"Head away from the nearest enemy. Order it for {counted(rules.withdraw_turns, 'turn')} running, and end "
            f"each at {rules.farthest_band.title()} from every enemy, to leave the battle with ships and crew safe."
        )
    bands = {"closer": "the next band in", "hold": "the band that it is in", "farther": "the next band out"}
    return f"Head for {bands[which]}, measured from the target."


def band(board: Board, which: Band) -> Tip:
    rule, rules = board.rules.bands[which], board.rules
    last_limit = max(each.up_to for each in rules.bands.values())
    rows = [("Distance", f"up to {rule.up_to}" if rule.up_to else f"beyond {last_limit}")]
    if not rules.crews:
        return Tip(f"{which.title()} range", rows, f"Under {rules.name} nothing moves, and range changes nothing.")
    rows.append(("Orders in a script", str(rule.orders)))
    rows += [
        (f"{spaced(weapon).capitalize()} Attacks", signed_dice(rules.weapons[weapon].range_dice[which]))
        for weapon in rules.weapons
        if rules.range_dice
    ]
    return Tip(f"{which.title()} range", rows, f"A Maneuver into this band ends {rule.nominal} from its target.")


def defence_working(stats: SquadronStats, weapon: Weapon) -> str:
    rules, design = stats.rules, stats.design
    matching = rules.weapons[weapon].stopped_by
    share = rules.off_type_defence
    terms = [str(design.defences.get(matching, 0))] + [
        f"√{rating}" if isinstance(share, str) else f"{rating} × {share}"
        for kind, rating in design.defences.items()
        if kind != matching and share
    ]
    factor = rules.size_factor(design.size) if design.size else 1
    total = f"({' + '.join(terms)})" if len(terms) > 1 else terms[0]
    return f"{total} ÷ {factor} → 0–{defence_per_shot(rules, design, weapon)}"


def range_dice(stats: SquadronStats) -> str:
    return ", ".join(f"{each.title()} {signed(stats.range_dice[each])}" for each in stats.rules.bands)


def fit(stats: SquadronStats) -> Tip:
    rules, design = stats.rules, stats.design
    if not rules.volleys or not design.size:
        return Tip(stats.name, note=f"{phrases.fit(design)}. Under {rules.name} there are no volleys.")
    factor, rows = rules.size_factor(design.size), []
    for weapon, rating in design.weapons.items():
        shots = split(rating, factor)
        most = f"0–{shots[0]}" if shots[0] == shots[-1] else f"0–{shots[-1]} or 0–{shots[0]}"
        rows.append((f"{spaced(weapon).capitalize()} {rating} ÷ {factor}", f"{counted(len(shots), 'shot')} of {most}"))
    rows += [(f"Defence against a {spaced(weapon)}", defence_working(stats, weapon)) for weapon in rules.weapons]
    if stats.weapon and rules.range_dice:
        rows.append(("Range dice", range_dice(stats)))
    note = f"{phrases.fit(design)}. The matching defence counts in full, and of each other, {off_type_rule(rules)}."
    return Tip(f"{stats.name}: size factor {factor}", rows, note)


def hull(stats: SquadronStats, left: int) -> Tip:
    rules, full = stats.rules, stats.full_hull
    rows = [
        (f"{full // rules.hit_point_multiplier} hit points × {rules.hit_point_multiplier}", f"{full:,}"),
        ("Damage taken", signed(left - full)),
    ]
    if not rules.crews:
        return Tip(f"Hull {left:,} of {full:,}", rows, "At 0 the ship is destroyed.")
    lost = sections_lost(rules, left, full)
    rows.append((f"Sections of {full / rules.sections:.4g} lost", f"{lost} of {rules.sections}"))
    if left:
        rows.append(("Damage to the next shake", f"{math.ceil(full * (lost + 1) / rules.sections) - (full - left):,}"))
    return Tip(
        f"Hull {left:,} of {full:,}",
        rows,
        "Each section finished off is a shake, which costs a point of Disposition. At 0 the ship is destroyed.",
    )


def disposition(stats: SquadronStats, left: int) -> Tip:
    design, source = stats.design, "Defence rating" if stats.design.size else "People"
    if design.size and design.defence_rating is None:
        source += f", √({sum(design.defences.values())} ÷ {stats.rules.hulls[design.size].size_factor})"
    rows = [
        ("Leadership", str(stats.leadership)),
        (source, f"+{stats.defence_rating}"),
        ("Shakes, less Evades", signed(left - stats.full_disposition)),
    ]
    note = (
        f"The crew's nerve. Below {share_in_words(stats.rules.saves_below)}, each Attack that shakes them "
        "knocks somebody out. At 0 they flee. Evade restores it."
    )
    return Tip(f"Disposition {left} of {stats.full_disposition}", rows, note)


def pool(
    rules: Ruleset,
    who: str,
    which: Action,
    parts: Pool,
    faces: tuple[int, ...] = (),
    hopes: bool = False,
    modifiers: Sequence[NamedDice] = (),
) -> Tip:
    spoken = "Any Speech" if rules.speech == "salient" else "Details"
    names = (
        spoken if ACTION_RULES[which].skill is None else f"{who}'s {which.title()}",
        "Leadership dice",
        "Banked dice",
        "Maneuver bonus",
        "Range dice",
        "Modifiers",
    )
    terms = [*zip(names, parts, strict=True)]
    if modifiers:
        terms[-1:] = modifiers
    rows = [
        (name, signed(count) if place else str(count))
        for place, (name, count) in enumerate(terms)
        if count or not place
    ]
    total = sum(parts)
    note = f"Each is a d{rules.die_sides}: {dice_rule(rules, total <= 0)}."
    if hopes:
        note += " The + stands for what this script's own Maneuver or Speech may add."
    if faces:
        note += f" Rolled: {', '.join(map(str, faces))}."
    return Tip("One chance die" if total <= 0 else dice(min(total, rules.largest_pool)), rows, note)


def shot(roster: Roster, fired: ev.ShotFired) -> Tip:
    rows = [
        (f"{spaced(fired.weapon).capitalize()} shot, 0–{fired.attack_rating}", str(fired.attack)),
        (f"Defence, {defence_working(roster.stats(fired.victim), fired.weapon)}", signed(-fired.defence)),
        ("Damage", str(fired.damage)),
    ]
    return Tip(f"{roster.name(fired.unit)}, volley {fired.volley}", rows, "Every shot meets a fresh defence roll.")


def member(stats: SquadronStats, unit: Unit, place: int) -> Tip:
    who, turns = stats.crew[place], unit.out[place]
    rows = [("Attack", who.attack), ("Maneuver", who.maneuver), ("Evade", who.evade), ("Save", stats.save_dice(place))]
    notes = []
    if place == 0:
        notes.append("The leader: a script gets leadership dice only if they are able when it is plotted.")
    if who.npc:
        notes.append("An NPC, who may die of a knockout.")
    if turns != ABLE:
        notes.append(
            "Dead." if turns == DEAD else f"Knocked out for {counted(turns, 'more turn')}; their orders are lost."
        )
    return Tip(
        ", ".join(filter(None, (who.name, who.post))), [(name, dice(count)) for name, count in rows], " ".join(notes)
    )
