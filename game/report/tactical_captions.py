"""Captions for what the map and the objectives did to a turn."""

from collections import Counter
from collections.abc import Iterator

from game.report import objectives, terrain
from game.report.caption import Candidate, Caption, figured
from game.report.roster import Roster
from game.rules import events as ev
from game.rules.actions import ACTION_RULES
from game.rules.modifiers import FLANK, NamedDice
from game.rules.scenario import Scenario
from game.rules.turn import Turn
from game.text import counted, spaced, successes

SETTLED = 4
"""The weight of an objective that is met or lost, which is more than anything else has."""


class TacticalStory:
    def __init__(self, scenario: Scenario, turn: Turn) -> None:
        self.scenario, self.events, self.rules = scenario, turn.events, scenario.rules
        self.before, self.after, self.roster = turn.before.board, turn.after.board, Roster(turn.before.board)

    def candidates(self) -> list[Candidate]:
        late = [
            (weight, each._replace(moment="news"))
            for weight, each in (*self._objectives(), *self._comings_and_goings())
        ]
        return [*late, *self._squadrons(), *self._blocked(), *self._modified()]

    def _about(self, squadron: int, lesson: str, figure: str, sentence: str, *others: int) -> Caption:
        return figured(lesson, figure, sentence, self.before.squadrons[squadron].side, (squadron, *others))

    def _share(self, squadron: int, units: int) -> float:
        """Of its side's units."""
        return units / sum(len(each.units) for each in self.before.remaining(self.before.squadrons[squadron].side))

    def _objectives(self) -> Iterator[Candidate]:
        for was, task in zip(self.before.tasks, self.after.tasks, strict=True):
            if task == was:
                continue
            side, title = self.scenario.sides[task.side].name, objectives.title(self.after, task)
            look = () if task.squadron is None else (task.squadron,)
            if task.state != "open":
                sentence = objectives.settled(self.after, task, side)
                yield SETTLED, figured(f"Objective {task.state}: ", title, sentence, task.side, look)
            elif task.held:
                sentence = f"{side} is alone there. The count starts again if it leaves, or an enemy comes."
                caption = figured(f"{title}: ", objectives.progress(self.after, task), sentence, task.side)
                yield 0.7 + task.held / task.objective.turns, caption
            else:
                sentence = f"{side} had held it for {counted(was.held, 'turn')}, and must start again."
                yield 1.3, figured(f"{title}: ", "the hold is broken", sentence, task.side)

    def _comings_and_goings(self) -> Iterator[Candidate]:
        for event in self.events:
            if isinstance(event, ev.SquadronArrived):
                stats = self.before.stats[event.squadron]
                sentence = f"{len(stats.units)} × {stats.design.name}, in the fight from the next turn."
                yield 1.5, self._about(event.squadron, "Reinforcements: ", f"{stats.name} arrives", sentence)
            elif isinstance(event, ev.ArrivalAnnounced):
                name, side = self.before.stats[event.squadron].name, self.before.squadrons[event.squadron].side
                yield 0.9, figured("On its way: ", name, f"It will be in the fight for turn {event.arrives}.", side)
            elif isinstance(event, ev.SquadronWithdrew):
                sentence = "Its ships and crews are safe, and keep their worth."
                yield 1.5, self._about(event.squadron, "Withdrawn: ", self.before.stats[event.squadron].name, sentence)
            elif isinstance(event, ev.Withdrawing):
                far, name = self.rules.farthest_band.title(), self.before.stats[event.squadron].name
                sentence = f"It is away in {counted(event.turns_left, 'more turn')}, if every enemy stays at {far}."
                yield 0.9, self._about(event.squadron, "Withdrawing: ", name, sentence)

    def _squadrons(self) -> Iterator[Candidate]:
        for event in self.events:
            if isinstance(event, ev.ZoneShook):
                name, figure = self.before.stats[event.squadron].name, f"{counted(event.shakes, 'shake')} each"
                sentence = f"{name} loses Disposition on every turn that it begins inside."
                yield 0.35, self._about(event.squadron, f"{terrain.kind_name(event.kind)}: ", figure, sentence)
            elif isinstance(event, ev.SquadronMoved) and event.station != event.origin and event.reach:
                name = self.before.stats[event.squadron].name
                sentence = f"With {successes(event.successes)} left, its reach was {event.reach:,}."
                yield 0.2, self._about(event.squadron, "On the move: ", name, sentence)

    def _blocked(self) -> Iterator[Candidate]:
        lost = Counter(
            (self.roster.squadron_of[event.unit], event.target)
            for event in self.events
            if isinstance(event, ev.AttackBlocked)
        )
        for (squadron, target), count in lost.most_common(1):
            own, enemy = self.before.squadrons[squadron], self.before.squadrons[target]
            solid = next((each for each in self.before.arena.solids if each.touches(own.station, enemy.station)), None)
            why = f"is behind the {spaced(solid.kind)}" if solid and enemy.units else "is not on the map"
            sentence = f"{self.before.stats[target].name} {why}, so {self.before.stats[squadron].name} cannot fire."
            caption = self._about(squadron, "No line of fire: ", f"{counted(count, 'Attack')} lost", sentence, target)
            yield 0.7 + 0.6 * self._share(squadron, count), caption

    def _modified(self) -> Iterator[Candidate]:
        """Attacks from behind, and through terrain."""
        of_the_map = {each.name: each for kind in self.rules.terrain.values() for each in kind.modifiers}
        uses, squadron_of = Counter[tuple[int, int, NamedDice]](), self.roster.squadron_of
        for event in self.events:
            if isinstance(event, ev.DiceRolled) and event.victim is not None and ACTION_RULES[event.action].strikes:
                pair = squadron_of[event.unit], squadron_of[event.victim]
                uses.update((*pair, each) for each in event.modifiers if each.name == FLANK or each.name in of_the_map)
        for (squadron, victim, named), count in uses.items():
            own, enemy = self.before.stats[squadron].name, self.before.stats[victim].name
            sentence = f"The map changes each of {own}'s Attacks on {enemy}."
            if named.name == FLANK:
                sentence = f"{own} attacks {enemy} from behind, while it faces another way."
            caption = self._about(
                squadron, f"{named.name}: ", f"{terrain.gain(named.dice)} an Attack", sentence, victim
            )
            yield 0.55 + 0.5 * self._share(squadron, count) + 0.2 * (named.name == FLANK), caption
