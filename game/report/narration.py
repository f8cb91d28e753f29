"""Each event as a sentence."""

from functools import partial
from typing import Literal, NamedTuple, assert_never

from game.report import objectives, phrases
from game.report.roster import Roster
from game.report.rulings import answer_words, edit_words
from game.rules import events as ev
from game.rules.actions import ACTION_RULES
from game.rules.battle import Board, Outcome
from game.rules.moves import along
from game.rules.questions import RULINGS
from game.rules.scenario import Scenario
from game.rules.speech import pieces
from game.rules.sums import dice_in_pool
from game.text import counted, dice, possessive, share_in_words, spaced, successes

Tone = Literal["detail", "plain", "grave"]


class Line(NamedTuple):
    words: str
    tone: Tone = "plain"
    faces: str = ""

    @property
    def full(self) -> str:
        return f"{self.words} [{self.faces}]" if self.faces else self.words


def _faces_of_saves(event: ev.SavesRolled) -> str:
    faces = [", ".join(map(str, save.roll.faces)) for save in event.saves]
    return " | ".join(each or "real dice" for each in faces) if any(faces) else ""


class Narrator:
    def __init__(self, scenario: Scenario, board: Board) -> None:
        self.scenario, self.rules, self.roster = scenario, board.rules, Roster(board)
        self.board = board

    def line(self, event: ev.Event) -> Line:
        name, squadron = self.roster.name, self._squadron
        match event:
            case ev.Edited():
                return Line(f"The game master changes {edit_words(self.roster, event)}.", "grave")
            case ev.Answered():
                return Line(f"{answer_words(self.roster, event)}.", "plain" if event.kind in RULINGS else "detail")
            case ev.ScriptPlotted():
                return Line(self._plotted(event), "detail")
            case ev.Retargeted():
                return Line(f"{squadron(event.squadron)} has lost its target and turns on {squadron(event.target)}.")
            case ev.OrderRevealed():
                return self._revealed(event)
            case ev.OrderLost():
                who = self.roster.who(event.unit, event.member)
                return Line(f"{who} is not able, so the {event.action.title()} is lost.", "grave")
            case ev.DiceRolled():
                return Line(self._rolled(event), faces=", ".join(map(str, event.roll.faces)))
            case ev.Countered():
                counter = str(ACTION_RULES[event.action].countered_by).title()
                countered = f"{name(event.unit)}'s {event.action.title()}"
                left = f"{event.left}" if event.rolled >= event.minus else "none"
                return Line(
                    f"{name(event.by)}'s {counter} counters {countered}: {event.rolled} − {event.minus} leaves {left}."
                )
            case ev.ShotFired():
                result = f"= {event.damage}" if event.damage else "blocked"
                dice_used = f"0–{event.attack_rating} against 0–{event.defence_rating}"
                shot = f"{name(event.unit)}, volley {event.volley}, {spaced(event.weapon)} {dice_used}"
                return Line(f"{shot}: {event.attack} − {event.defence} {result}", "detail")
            case ev.AttackLanded():
                return Line(self._landed(event))
            case ev.DispositionChanged():
                return self._disposition(event)
            case ev.BonusGained():
                return Line(f"{name(event.unit)}'s next order gains {dice(event.dice)}.")
            case ev.DiceBanked():
                return Line(f"{name(event.unit)} banks {dice(event.dice)}, and holds {event.bank}.")
            case ev.UnitRemoved():
                fate = "is destroyed" if event.fate == "destroyed" else "is broken, and flees"
                return Line(f"{name(event.unit)} {fate}.", "grave")
            case ev.MemberRecovered():
                return Line(f"{self.roster.who(event.unit, event.member)} is able again.")
            case ev.SavesRolled():
                return Line(self._saves(event), faces=_faces_of_saves(event))
            case ev.KnockedOut():
                return Line(self._knockout(event), "grave")
            case ev.SquadronMoved():
                return Line(self._moved(event))
            case ev.AttackBlocked():
                who = name(event.unit) if event.member is None else self.roster.who(event.unit, event.member)
                return Line(f"{who} has no line of fire to {squadron(event.target)}, so the Attack is lost.", "grave")
            case ev.ZoneShook():
                each = " for each unit" if len(self.roster.squadrons[event.squadron].units) > 1 else ""
                shakes = counted(event.shakes, "shake")
                return Line(f"{squadron(event.squadron)} is inside the {spaced(event.kind)}: {shakes}{each}.")
            case ev.RouteFlown():
                way = "waits at" if event.station == event.origin else "follows its route to"
                return Line(f"{squadron(event.squadron)} {way} {list(event.station)}.", "detail")
            case ev.Withdrawing():
                more = counted(event.turns_left, "more turn")
                return Line(f"{squadron(event.squadron)} is clear of the enemy, and can be away in {more}.")
            case ev.SquadronWithdrew():
                return Line(f"{squadron(event.squadron)} withdraws from the battle, safe.", "grave")
            case ev.ArrivalAnnounced():
                when = f"at {list(event.station)} for turn {event.arrives}"
                return Line(f"{squadron(event.squadron)} will arrive {when}.", "grave")
            case ev.SquadronArrived():
                return Line(f"{squadron(event.squadron)} arrives at {list(event.station)}.", "grave")
            case ev.ObjectiveChanged():
                return self._objective(event)
            case ev.BattleEnded():
                return Line(phrases.verdict(self.scenario, Outcome(*event)))
        assert_never(event)

    def _squadron(self, number: int) -> str:
        return self.roster.squadrons[number].name

    def _plotted(self, event: ev.ScriptPlotted) -> str:
        own, target = self._squadron(event.squadron), self._squadron(event.target)
        focus = f", {event.focus} to a victim" if event.focus > 1 else ""
        if not event.orders:
            return f"{own} targets {target}{focus}."
        return f"{own} plots {counted(event.orders, 'order')} against {target} at {event.band.title()}{focus}."

    def _revealed(self, event: ev.OrderRevealed) -> Line:
        order = event.order
        words = f"{self._squadron(event.squadron)}, order {event.number} of {event.of}: {phrases.order_title(order)}."
        if not ACTION_RULES[order.action].spoken:
            return Line(words, "detail")
        said = [
            each.words for each in pieces(self.rules, order.words) if each.counted or self.rules.speech == "counted"
        ]
        return Line(f"{words} “{' / '.join(said)}”" if said else words)

    def _rolled(self, event: ev.DiceRolled) -> str:
        size = sum(event.pool)
        pool = "a chance die" if event.roll.chance else dice(dice_in_pool(self.rules.largest_pool, size))
        if size != event.pool.skill or event.modifiers:
            pool += f" ({phrases.working(event.pool, event.modifiers)})"
        who, real = self.roster.who(event.unit, event.member), "" if event.roll.faces else ", on real dice"
        return f"{who} {ACTION_RULES[event.action].verb} with {pool}: {successes(event.roll.successes)}{real}."

    def _landed(self, event: ev.AttackLanded) -> str:
        own, victim = self.roster.name(event.unit), self.roster.name(event.victim)
        if not self.rules.volleys:
            return f"{own} hits {victim}: {counted(event.shakes, 'shake')}."
        if not event.shots:
            return f"{own} has no weapon to fire."
        parts = [f"{event.damage:,} damage", f"{event.blocked:,} blocked"]
        parts += [f"{event.wasted:,} wasted"] if event.wasted else []
        shakes = f" {counted(event.shakes, 'section')} lost: {counted(event.shakes, 'shake')}." if event.shakes else ""
        fired = f"{counted(event.successes, 'volley')} ({counted(event.shots, 'shot')})"
        return f"{own} fires {fired} at {victim}: {', '.join(parts)}; hull {event.hull:,}.{shakes}"

    def _disposition(self, event: ev.DispositionChanged) -> Line:
        stats = self.roster.stats(event.unit)
        terms = (f" + {event.evade} Evade" if event.evade else "") + (
            f" − {counted(event.shakes, 'shake')}" if event.shakes else ""
        )
        total = event.before + event.evade - event.shakes
        result = f" = {total}" if total == event.after else f" stops at {event.after}"
        low = stats.faces_saves(event.after)
        words = f"{self.roster.name(event.unit)}'s Disposition: {event.before}{terms}{result}"
        return Line(
            words + (f", below {share_in_words(self.rules.saves_below)}." if low else "."),
            "grave" if low and event.shakes else "plain",
        )

    def _saves(self, event: ev.SavesRolled) -> str:
        called = partial(self.roster.called, event.unit)
        rolls = ", ".join(
            f"{called(member)} {roll.successes}"
            + " on real dice" * (not roll.faces)
            + (f" ({phrases.named(modifiers)})" if modifiers else "")
            for member, roll, modifiers in event.saves
        )
        lowest = f"{called(event.lowest)} {'loses the tie by lot' if event.by_lot else 'is lowest'}"
        return f"{self.roster.name(event.unit)} rolls Saves: {rolls}. {lowest}."

    def _knockout(self, event: ev.KnockedOut) -> str:
        who, unit = self.roster.called(event.unit, event.member), self.roster.name(event.unit)
        cause = "A laser finds its mark" if self.scenario.on_surface else f"A console explodes on {unit}"
        fate = "is killed" if event.dead else f"is out for {counted(event.turns, 'turn')}"
        roll = "" if event.death_roll is None else f" (an NPC: {event.death_roll} on the d{self.rules.die_sides})"
        return f"{cause}: {who} {fate}{roll}."

    def _objective(self, event: ev.ObjectiveChanged) -> Line:
        task = self.board.tasks[event.objective]._replace(state=event.state, held=event.held)
        side, broken = self.scenario.sides[event.side].name, event.state == "open" and not event.held
        status = objectives.status(self.board, task) + ", as the hold is broken" * broken
        words = f"{possessive(side)} objective. {status}."
        return Line(words, "plain" if event.state == "open" and event.held else "grave")

    def _moved(self, event: ev.SquadronMoved) -> str:
        own, target, goal = self._squadron(event.squadron), self._squadron(event.target), event.goal.title()
        band, stayed = f"{event.band.title()} range of {target}", event.station == event.origin
        if event.move == "withdraw":
            return (
                f"{own} has no room to fall back."
                if stayed
                else f"{own} falls back to {list(event.station)}, at {band}."
            )
        if event.headed_for is None or event.reach is None:
            if not stayed:
                return f"{own} moves to {band}."
            if event.band == event.goal:
                return f"{own} is at {goal} already, and stays."
            return f"{own} finds no free spot at {goal}, and stays."
        there, wanted = f"{list(event.station)}, at {band}", list(event.headed_for)
        if stayed:
            return (
                f"{own} {'stays' if event.headed_for == event.origin else 'finds no free spot, and stays'} at {there}."
            )
        if event.station == event.headed_for:
            return f"{own} moves to {there}."
        if along(event.origin, event.headed_for, event.reach) == event.headed_for:
            return f"{own} finds no room at {wanted}, and moves to {there}."
        reach = f"{successes(event.successes)} and a reach of {event.reach:,}"
        return f"{own} falls short of {wanted}, with {reach}. It stops at {there}."
