"""A battle that remembers how each turn began, so that any turn can be worked out again in full."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import cycle, repeat
from typing import Any, NamedTuple

from game.errors import UserError
from game.match import Match, choose_seed
from game.report.roster import Roster
from game.report.summary import Totals, totals_of
from game.rules.battle import Battle, Board
from game.rules.dice import Dice
from game.rules.events import Detail, KnockedOut
from game.rules.legality import IllegalScriptError
from game.rules.orders import Script
from game.rules.scenario import Scenario
from game.rules.turn import Turn, resolve

MOST_SHOTS_LISTED = 120_000


class UnplayableError(UserError):
    """A recorded turn that the rules refuse."""


class Plotted(NamedTuple):
    """All that people and captains put into a turn."""

    scripts: Mapping[int, Script]
    rulings: tuple[bool, ...] | None = None


class Entry(NamedTuple):
    before: Battle
    dice: tuple[Any, ...]
    plotted: Plotted
    after: Board
    totals: Totals


def npc_wounds(turn: Turn) -> list[KnockedOut]:
    roster = Roster(turn.before.board)
    return [each for each in turn.events if isinstance(each, KnockedOut) and roster.member(each.unit, each.member).npc]


class Chronicle:
    def __init__(self, scenario: Scenario, seed: int, recorded: Sequence[Plotted] = ()) -> None:
        """The `recorded` turns are played first, exactly as they were plotted."""
        self.scenario, self.seed, self.recorded = scenario, seed, recorded
        self.match = Match(scenario, seed)
        self.opening = self.match.battle.board
        self.entries: list[Entry] = []

    @property
    def length(self) -> int:
        """How many turns are known: played already, or recorded."""
        return max(len(self.entries), len(self.recorded))

    @property
    def plotted(self) -> list[Plotted]:
        """What went into each known turn."""
        played = [entry.plotted for entry in self.entries]
        return [*played, *self.recorded[len(played) :]]

    @property
    def board(self) -> Board:
        return self.entries[-1].after if self.entries else self.opening

    def extend(self, given: Mapping[int, Script] = {}, sparing: bool = False) -> Turn:
        """Play one more turn: as recorded if it is, or else with `given` and the captains' scripts.

        While `sparing`, no NPC's wound is fatal until a game master says otherwise through `rule`.
        """
        played, mark = len(self.entries), self.match.dice.mark()
        if played < len(self.recorded):
            plotted = self.recorded[played]
            turn = self._replayed(plotted)
        else:
            plotted = Plotted(self.match.scripts(given))
            turn = self.match.resolve(plotted.scripts, "totals", repeat(False) if sparing else None)
            if sparing and (wounds := npc_wounds(turn)):
                plotted = plotted._replace(rulings=(False,) * len(wounds))
        self.entries.append(Entry(turn.before, mark, plotted, turn.after.board, totals_of(turn)))
        return turn

    def rule(self, rulings: Sequence[bool]) -> None:
        """Play the last turn again with these rulings. Its dice are the same as far as the last of its Saves."""
        last = self.entries[-1]
        self.match.battle = last.before
        self.match.dice.rewind(last.dice)
        turn = self.match.resolve(last.plotted.scripts, "totals", rulings)
        plotted = last.plotted._replace(rulings=tuple(rulings))
        self.entries[-1] = last._replace(plotted=plotted, after=turn.after.board, totals=totals_of(turn))

    def _replayed(self, plotted: Plotted) -> Turn:
        try:
            turn = self.match.resolve(plotted.scripts, "totals", plotted.rulings)
            if turn.question:
                raise IllegalScriptError("It lacks a ruling on an NPC's wound.")
        except IllegalScriptError as error:
            raise UnplayableError(f"Turn {len(self.entries) + 1} of the record cannot be played. {error}") from None
        return turn

    def catch_up(self) -> "Chronicle":
        """Play the recorded turns that have not been played yet."""
        while len(self.entries) < len(self.recorded):
            self.extend()
        return self

    def play_out(self) -> "Chronicle":
        """Let the captains play to the end."""
        while not self.board.outcome:
            self.extend()
        return self

    def turn(self, number: int, detail: Detail = "shots") -> Turn:
        """A turn that has been played, again, with the same dice."""
        entry, dice = self.entries[number - 1], Dice(0)
        dice.rewind(entry.dice)
        return resolve(entry.before, entry.plotted.scripts, dice, detail, entry.plotted.rulings)

    def listed(self, number: int) -> Turn:
        """The turn with every shot or, if there were too many to hold, with totals."""
        shots = sum(side.shots for side in self.entries[number - 1].totals)
        return self.turn(number, "shots" if shots <= MOST_SHOTS_LISTED else "totals")

    def branched(self, turns: int, scenario: Scenario) -> "Chronicle":
        """The same battle for its first `turns` turns, going on from there under `scenario`'s captains."""
        branch = Chronicle(scenario, self.seed)
        branch.entries = self.entries[:turns]
        if turns < len(self.entries):
            branch.match.battle = self.entries[turns].before
            branch.match.dice.rewind(self.entries[turns].dice)
        else:
            branch.match.battle = self.match.battle
            branch.match.dice.rewind(self.match.dice.mark())
        return branch


def showing(scenarios: Iterable[Scenario], seed: int | None = None) -> Iterator[Chronicle]:
    """The scenarios one after another, for ever, each on its own seed unless one is given."""
    return (Chronicle(scenario, choose_seed(scenario, seed)) for scenario in cycle(scenarios))
