"""A hint: the admiral's script for one squadron, with its reasons. Like any captain, it sees only a `View`."""

import math
from typing import NamedTuple

from game.captains import admiral
from game.captains.captain import Luck
from game.odds import exact
from game.rules.actions import ACTION_RULES, a_or_an, countered_with, usual_action
from game.rules.battle import Board
from game.rules.dice import is_chance_die
from game.rules.gunnery import mean_damage
from game.rules.lines import facing_of, line_to
from game.rules.orders import Script
from game.rules.outlook import Prospect, prospects_of
from game.rules.ranges import shifted
from game.rules.sums import banked_dice, bonus_dice
from game.rules.view import View
from game.text import counted, dice, listed, share_in_words, signed, signed_dice, spaced, successes


class Advice(NamedTuple):
    script: Script
    summary: str
    reasons: list[str]
    """One for each order."""


def advise(view: View, squadron: int, luck: Luck) -> Advice:
    board, script = view.board, admiral.plot(view, [squadron], luck)[squadron]
    prospects = prospects_of(board, squadron, script)
    reasons = [_Reasoning(board, squadron, script, place, each).reason() for place, each in enumerate(prospects)]
    return Advice(
        script, " ".join(filter(None, (_aim(board, squadron, script), _habits(board, script.target)))), reasons
    )


def _aim(board: Board, squadron: int, script: Script) -> str:
    if sum(len(each.units) for each in board.squadrons) == 2:
        return ""
    own, enemy = board.stats[squadron], board.stats[script.target]
    words = f"Aim at {enemy.name}, where your fire removes most of the threat"
    if board.rules.volleys:
        weakest = min(unit.hull for unit in board.squadrons[script.target].survivors)
        words += f": a volley does about {mean_damage(own.volley(enemy)):.0f}, and their weakest has {weakest:,} hull"
    return (
        f"{words}. Put {counted(script.focus, 'ship' if own.design.size else 'unit')} "
        "on each victim, so that little is wasted."
    )


def _habits(board: Board, enemy: int) -> str:
    past = [order.action for order in board.squadrons[enemy].revealed]
    if not board.rules.crews:
        return ""
    if not past:
        return "They have shown no habit yet, so this script guards against any."
    usual = max(past, key=past.count)
    return f"They chose {usual.title()} in {past.count(usual)} of their {counted(len(past), 'order')} so far."


class _Reasoning:
    """Why one order is in the script, told by the first of its action's effects that bears on it."""

    def __init__(self, board: Board, squadron: int, script: Script, place: int, prospect: Prospect) -> None:
        self.rules, self.board, self.squadron = board.rules, board, squadron
        self.own, self.enemy = board.stats[squadron], board.stats[script.target]
        self.orders, self.place, self.target = script.orders, place, script.target
        self.prospect = prospect
        self.order = script.orders[place]
        self.rule = ACTION_RULES[self.order.action]
        self.countered = countered_with(self.order.action)
        self.unless = f"unless they {self.rule.countered_by.title()}" if self.rule.countered_by else "whatever they do"
        size = sum(prospect.pool)
        self.pool = "A chance die" if is_chance_die(size) else dice(size)
        self.successes = exact.mean(exact.pool(board.rules, size))
        self.weakest = min(unit.disposition for unit in board.squadrons[squadron].units)

    def reason(self) -> str:
        if self.order.withdraws:
            turns, band = counted(self.rules.withdraw_turns, "turn"), self.rules.farthest_band.title()
            return f"It runs from the nearest enemy. After {turns} running at {band}, the squadron leaves, and is safe."
        if self.order.to and self.prospect.station != self.prospect.origin:
            return self._sending()
        if self.prospect.band_after != self.prospect.band:
            return self._moving()
        if self.rule.strikes:
            return self._striking()
        if self.rule.banks:
            return self._banking()
        if self.rule.gives_bonus:
            return self._setting_up()
        return self._guarding()

    def _sending(self) -> str:
        board, (start, end), band = self.board, (self.prospect.origin, self.prospect.station), self.prospect.band_after
        enemy, kinds = self.enemy.name, sorted(board.arena.kinds_at(end))
        gains = []
        for objective in [task.objective for task in board.tasks if task.state == "open"]:
            if objective.at and objective.covers(end):
                gains.append("at an objective")
            elif (
                objective.at
                and math.dist(end, objective.at) < math.dist(start, objective.at) - math.dist(start, end) / 2
            ):
                gains.append("nearer an objective")
        line = line_to(board, end, self.target, facing_of(board, self.target, self.squadron, end))
        gains += [f"inside the {spaced(kind)}" for kind in kinds]
        gains += [f"hidden from {enemy}"] if line.blocked else [f"behind {enemy}"] * line.flank
        own, theirs = (each.range_dice[band] for each in (self.own, self.enemy))
        dice_there = f"your Attacks get {signed_dice(own)}, and theirs {signed(theirs)}"
        gains.append(f"at {band.title()}" if line.blocked else f"at {band.title()}, where {dice_there}")
        return f"With {successes(self.prospect.needed)} it ends {listed(dict.fromkeys(gains))}."

    def _moving(self) -> str:
        reached, own, theirs = self.prospect.band_after, self.own.range_dice, self.enemy.range_dice
        band = max(reached, shifted(self.rules, reached, self.order.move), key=lambda each: own[each] - theirs[each])
        gain = f"At {band.title()} your Attacks get {signed_dice(own[band])}, and theirs {signed(theirs[band])}."
        return gain if band == reached else f"It is the first of two steps to {band.title()}. {gain}"

    def _striking(self) -> str:
        pool, harm = self.pool, f"{self.successes:.1f} shakes"
        if self.rules.volleys:
            harm = f"{self.successes * mean_damage(self.own.volley(self.enemy)):.0f} damage"
        if self.prospect.pool.range > 0:
            pool += f", {signed(self.prospect.pool.range)} of them for {self.prospect.band.title()} range,"
        if self.prospect.modifiers:
            pool = f"{self.pool} ({', '.join(f'{name} {signed(count)}' for name, count in self.prospect.modifiers)})"
        spoils = f", and they spoil any {listed(map(str.title, self.countered), 'or')}" if self.countered else ""
        return f"{pool} should deal about {harm} {self.unless}{spoils}."

    def _banking(self) -> str:
        banks = f"it banks about {dice(round(banked_dice(self.rules, self.successes)))}"
        use = f"to put behind one heavy {usual_action('strikes').title()}"
        if self.rule.countered_by:
            return f"Unless they {self.rule.countered_by.title()}, {banks} {use}."
        return f"Nothing counters it, and {banks} {use}."

    def _setting_up(self) -> str:
        later = self.orders[self.place + 1 :]
        following = f"the {later[0].action.title()} after it" if later else "your next script"
        adds = f"adds about {dice(round(bonus_dice(self.rules, self.successes)))} to {following}"
        if self.countered:
            return f"It counters {listed(map(a_or_an, self.countered), 'or')} and, {self.unless}, {adds}."
        return f"It {adds}, {self.unless}."

    def _guarding(self) -> str:
        ending = "s" * (sum(self.prospect.pool) <= 1)
        words = f"{self.pool} give{ending} about {self.successes:.1f} successes"
        if self.countered:
            stopped = listed(map(a_or_an, self.countered), "or")
            words = f"{self.pool} cancel{ending} about {self.successes:.1f} successes of {stopped}"
        if self.rule.restores and self.weakest < self.own.full_disposition:
            words += f", and restore your Disposition from {self.weakest}"
            if self.own.faces_saves(self.weakest):
                line = share_in_words(self.own.rules.saves_below)
                words += f", which is below {line}, where every shake costs a crew member"
        elif self.rule.restores and self.place:
            words += ", and win back what earlier shakes cost"
        elif self.countered:
            words += ", which is their likeliest order"
        return f"{words}."
