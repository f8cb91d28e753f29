"""One squadron's script while it is being plotted. Each edit returns a new draft, or is refused with the reason."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from game import limits
from game.captains.captain import Luck
from game.captains.script import cycled
from game.captains.speeches import stock_speech
from game.odds.reach import Ring, rings_of
from game.report import phrases
from game.rules.actions import ACTION_RULES, Action
from game.rules.battle import Board, Plan, Unit
from game.rules.crew import DEAD, assign, back_by, clash
from game.rules.edits import lapsed_from
from game.rules.legality import move_objection
from game.rules.orders import WHOLE_BANK, Order, Script
from game.rules.outlook import Prospect, lead_unit, prospects_of, redirected, spread_of
from game.rules.ranges import move_towards_best
from game.rules.stats import SquadronStats
from game.rules.terms import ALL_MOVES, MOVES, Move, Station
from game.text import counted, dice

BANK_HOPED_FOR = 12
"""How far the banked-dice control goes beyond the present bank, where an earlier order is a Speech."""


class RefusedError(Exception):
    """An edit that the rules do not allow. Its message says why."""


@dataclass(frozen=True)
class Draft:
    board: Board
    squadron: int
    target: int
    focus: int
    cards: tuple[Order, ...] = ()
    own_leadership: bool = False
    own_bank: bool = False
    """Until the player sets them, leadership and the bank follow the best Attack."""
    own_focus: bool = False
    friends: tuple[tuple[int, int], ...] = ()
    """Where fire spills: each friend's number, and its target."""

    @property
    def stats(self) -> SquadronStats:
        return self.board.stats[self.squadron]

    @property
    def unit(self) -> Unit:
        """The unit whose crew the cards show."""
        return lead_unit(self.board, self.squadron)

    @property
    def leadership(self) -> int:
        return self.stats.leadership if self.unit.led else 0

    @property
    def members(self) -> tuple[int, ...]:
        actions, named = tuple(card.action for card in self.cards), tuple(card.member for card in self.cards)
        return assign(self.stats.crew, self.unit.out, actions, named, self.board.rules.naming)

    @cached_property
    def orders(self) -> tuple[Order, ...]:
        orders, members = list(self.cards), self.members
        if not orders:
            return ()
        places = range(len(orders))

        def merit(place: int) -> tuple[bool, bool, bool, int]:
            action = orders[place].action
            rule = ACTION_RULES[action]
            return (
                not self.is_missed(place),
                rule.strikes,
                not rule.banks,
                self.stats.crew[members[place]].skill(action),
            )

        if not self.own_leadership:
            best = max(places, key=merit)
            orders[best] = orders[best]._replace(leadership=self.leadership)
        if not self.own_bank:
            best = max(places, key=lambda place: (merit(place)[:3], self.most_banked(place), merit(place)))
            if not ACTION_RULES[orders[best].action].banks and self.most_banked(best):
                orders[best] = orders[best]._replace(bank=WHOLE_BANK)
        return tuple(orders)

    @property
    def script(self) -> Script:
        return Script(self.target, self.orders, self.focus)

    @cached_property
    def _on_target(self) -> list[Prospect]:
        return prospects_of(self.board, self.squadron, self.script)

    @cached_property
    def spreads(self) -> list[dict[int, int]]:
        """For each order, how many units would aim at each enemy squadron."""
        friends = dict(self.friends)
        return [spread_of(self.board, self.squadron, self.script, each.origin, friends) for each in self._on_target]

    def victim(self, place: int) -> int | None:
        """The squadron that an order is shown against: the target if any unit aims there, or else the one most do."""
        spread = self.spreads[place]
        return self.target if self.target in spread else max(spread, key=spread.__getitem__, default=None)

    def is_lost(self, place: int) -> bool:
        """Whether its member will still be out, or it is an Attack with nobody to fire on."""
        return self.is_missed(place) or (ACTION_RULES[self.cards[place].action].strikes and not self.spreads[place])

    def is_missed(self, place: int) -> bool:
        """Whether the order's member cannot be back in time for it, in any of the units."""
        member = self.members[place]
        return not any(back_by(unit.out, member, place) for unit in self.board.squadrons[self.squadron].units)

    @cached_property
    def prospects(self) -> list[Prospect]:
        prospects = list(self._on_target)
        for place, (card, member) in enumerate(zip(self.cards, self.members, strict=True)):
            victim = self.victim(place) if ACTION_RULES[card.action].strikes else None
            if victim is not None and victim != self.target:
                board = lapsed_from(self.board) if place else self.board
                prospects[place] = redirected(board, self.squadron, member, card.action, prospects[place], victim)
        return prospects

    @cached_property
    def rings(self) -> dict[int, list[Ring]]:
        """For each Maneuver, by its place."""
        moving = [place for place, card in enumerate(self.cards) if ACTION_RULES[card.action].moves]
        return {place: rings_of(self.board, self.squadron, self.script, place) for place in moving}

    @property
    def moves(self) -> tuple[Move, ...]:
        """Those that it may choose, besides a point."""
        if self.squadron in self.board.arena.anchored:
            return ("hold",)
        return ALL_MOVES if self.board.rules.withdraw_turns else MOVES

    def is_steered(self, place: int) -> bool:
        """Whether the order may be sent to a point."""
        free = self.board.rules.move_distance and self.squadron not in self.board.arena.anchored
        return bool(free) and ACTION_RULES[self.cards[place].action].moves

    @property
    def most_focus(self) -> int:
        """Where fire spills, the units of friends with the same target count on from one another."""
        own = self.board.squadrons[self.squadron]
        sharing = self.board.remaining(own.side) if self.board.rules.spill_fire else [own]
        return min(limits.UNITS_A_SQUADRON, sum(len(each.units) for each in sharing))

    def most_banked(self, place: int) -> int:
        """The most that any unit's bank could usefully hold when this order is rolled."""
        held = max(unit.bank for unit in self.board.squadrons[self.squadron].units)
        if any(ACTION_RULES[card.action].banks for card in self.cards[:place]):
            return held + BANK_HOPED_FOR
        return held

    def _with(self, place: int, card: Order) -> "Draft":
        return replace(self, cards=(*self.cards[:place], card, *self.cards[place + 1 :]))

    def aimed_at(self, target: int) -> "Draft":
        length = self.board.script_length(self.squadron, target)
        return replace(self, target=target, cards=(*self.cards, *[Order("attack")] * length)[:length])

    def focused(self, change: int) -> "Draft":
        ships, whose = self.most_focus, "the side's" if self.board.rules.spill_fire else "its"
        if not 1 <= self.focus + change <= ships:
            raise RefusedError(
                f"Focus is how many of {whose} {phrases.units(ships, self.board.on_surface)} share a victim: "
                f"from 1 to {ships}."
            )
        return replace(self, focus=self.focus + change, own_focus=True)

    def following(self, script: Script) -> "Draft":
        """Another script, fitted to this squadron's range, crew and Leadership."""
        target = script.target if self.board.squadrons[script.target].units else self.target
        length, ships = self.board.script_length(self.squadron, target), self.most_focus
        cards = cycled(script.orders, 0, length, self.leadership)
        if clash(self.unit.out, [card.member for card in cards], self.board.rules.naming):
            cards = tuple(card._replace(member=None) for card in cards)
        return Draft(self.board, self.squadron, target, min(script.focus, ships), cards, True, True, True)

    def copying(self, other: "Draft") -> "Draft":
        """It names members only where the two have the same crew."""
        same_crew = self.stats.crew == other.stats.crew
        orders = other.orders if same_crew else tuple(order._replace(member=None) for order in other.orders)
        return self.following(other.script._replace(orders=orders))

    def with_action(self, place: int, action: Action, luck: Luck) -> "Draft":
        card = self.cards[place]
        if action == card.action:
            return self
        band = self.board.band(self.squadron, self.target)
        moves = ACTION_RULES[action].moves and self.squadron not in self.board.arena.anchored
        move = move_towards_best(self.stats.range_dice, band) if moves else "hold"
        changed = self._with(place, card._replace(action=action, move=move, words="", to=None))
        return changed if ACTION_RULES[action].skill else changed.with_stock_words(place, luck)

    def with_stock_words(self, place: int, luck: Luck) -> "Draft":
        return self.with_words(
            place, stock_speech(self.board, self.squadron, self.target, self.board.rules.most_details, luck)
        )

    def with_words(self, place: int, words: str) -> "Draft":
        return self._with(place, self.cards[place]._replace(words=words[: limits.SPEECH]))

    def with_move(self, place: int, move: Move) -> "Draft":
        return self._moved(place, self.cards[place]._replace(move=move, to=None))

    def with_point(self, place: int, point: Station) -> "Draft":
        return self._moved(place, self.cards[place]._replace(move="hold", to=point))

    def _moved(self, place: int, card: Order) -> "Draft":
        if reason := move_objection(self.board.rules, card):
            raise RefusedError(f"{reason[0].upper()}{reason[1:].partition(';')[0]}.")
        if self.squadron in self.board.arena.anchored and (card.to or card.move != "hold"):
            raise RefusedError(f"{self.stats.name} is anchored, and never moves.")
        return self._with(place, card)

    def why_not(self, place: int, member: int) -> str | None:
        """Why this member cannot be named for this order."""
        named = [member if other == place else card.member for other, card in enumerate(self.cards)]
        problem = clash(self.unit.out, named, self.board.rules.naming)
        name, turns = self.stats.crew[member].name, self.unit.out[member]
        if problem is None:
            return None
        if problem.taken is None:
            return f"{name} is dead." if turns == DEAD else f"{name} is knocked out for {counted(turns, 'more turn')}."
        other = problem.order if problem.taken == place else problem.taken
        return f"{name} already has order {other + 1}. Crew take turns: nobody goes twice before all have gone."

    def with_member(self, place: int, member: int) -> "Draft":
        """Name a member or, if they are already named here, leave the choice to the unit again."""
        if self.cards[place].member == member:
            return self._with(place, self.cards[place]._replace(member=None))
        if reason := self.why_not(place, member):
            raise RefusedError(reason)
        return self._with(place, self.cards[place]._replace(member=member))

    def with_next_member(self, place: int, step: int) -> "Draft":
        crew, present = len(self.stats.crew), self.members[place]
        others = ((present + step * count) % crew for count in range(1, crew))
        member = next((member for member in others if not self.why_not(place, member)), None)
        if member is None:
            raise RefusedError("Nobody else can take this order: the others are not able, or have orders of their own.")
        return self.with_member(place, member)

    def with_leadership(self, place: int, change: int) -> "Draft":
        """Adding dice when all are assigned takes each from the order that has most."""
        shares = [order.leadership for order in self.orders]
        if not self.unit.led:
            raise RefusedError(
                f"{self.stats.crew[0].name}, the leader, is not able, so this script gets no leadership dice."
            )
        if shares[place] + change < 0:
            raise RefusedError("This order has no leadership dice to give back.")
        if shares[place] + change > self.leadership:
            raise RefusedError(
                f"Leadership {self.leadership} gives a script {dice(self.leadership)}, and this order has them all."
            )
        shares[place] += change
        while sum(shares) > self.leadership:
            shares[max((other for other in range(len(shares)) if other != place), key=shares.__getitem__)] -= 1
        cards = tuple(card._replace(leadership=share) for card, share in zip(self.cards, shares, strict=True))
        return replace(self, cards=cards, own_leadership=True)

    def with_bank(self, place: int, change: int) -> "Draft":
        most, banks = self.most_banked(place), [order.bank for order in self.orders]
        if not most:
            raise RefusedError("The bank is empty. A Speech fills it for the orders that follow.")
        wanted = min(banks[place], most) + change
        if wanted < 0:
            raise RefusedError("This order spends no banked dice already.")
        if wanted > most:
            raise RefusedError("This order already spends all that the bank holds.")
        if not self.own_bank and not banks[place]:
            banks[:place] = [0] * place
        banks[place] = WHOLE_BANK if wanted == most else wanted
        cards = tuple(card._replace(bank=bank) for card, bank in zip(self.cards, banks, strict=True))
        return replace(self, cards=cards, own_bank=True)


def first_draft(board: Board, squadron: int) -> Draft:
    """All Attacks, on the target that it has."""
    own, target = board.squadrons[squadron], board.target_of(squadron)
    return Draft(board, squadron, target, min(own.focus, len(own.units))).aimed_at(target)


def under_way(board: Board, plans: Mapping[int, Plan]) -> list[Draft]:
    """What is left of each script that is still being played."""
    return [
        Draft(board, number, board.target_of(number), own.focus, plan.orders[-own.orders_left :], True, True)
        for number, plan in plans.items()
        if (own := board.squadrons[number]).orders_left and own.units
    ]
