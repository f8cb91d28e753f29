"""Where a squadron would rather stand, and whom it would face from there, where a move may be to any point.

It looks along rays from its station. Each spot is worth the fire that it could deal there, less the fire that it
would take, and whatever the objectives add.
"""

import math

import numpy as np

from game.captains.action_table import Array, action_table
from game.captains.course import Course
from game.captains.exchange import Exchange, foes_of
from game.captains.intents import Intents
from game.captains.repertoire import Steering
from game.captains.ship_values import ShipValues
from game.captains.stakes import places_for, pull_of
from game.captains.survey import open_modifiers
from game.rules.actions import usual_action

RAYS, STEPS = 16, 7
LOOKS_AHEAD, RACES_AHEAD = 1.75, 2.25
"""How far the rays run, in longest moves: in a fight, and in a race."""
CAUTION = 0.8
"""What fire taken counts for against fire dealt. It falls to nothing over `PATIENCE` turns without hull damage."""
PATIENCE = 6
STALE = 0.75
"""How much of a spot's gain is left after each move that it takes to get there, as the enemy moves too."""
TOLL = 0.06
"""What a move costs, in turns of fighting."""
HORIZON = 2.5
"""For how many turns after the script a better spot pays."""
SHAKE = 0.6
"""What a shake from a zone costs, against a section of hull lost."""
_COMPASS = np.exp(2j * np.pi * np.arange(RAYS) / RAYS).round(9)
_SHARES = np.arange(1, STEPS + 1) / STEPS


class Positioning:
    """Spot 0 is its own station, and then come `STEPS` spots for each ray. Targets are columns."""

    def __init__(self, values: ShipValues, intents: Intents, squadron: int) -> None:
        self.values, self.intents, self.squadron = values, intents, squadron
        self.board, self.rules = values.board, values.board.rules
        self.own = values.fighter(squadron)
        self.here = complex(*self.board.squadrons[squadron].station)
        self.stride = self._stride()
        self.foes, self.places = (
            foes_of(values, intents, squadron, self.stride),
            places_for(self.board, squadron, intents.stations),
        )
        self.spots = self._spots()
        self.fire = fire = Exchange(values, intents, squadron, self.foes, self.spots)
        self.survey, fighting = fire.survey, fire.a_turn_of_fighting
        a_turn, nearness = pull_of(self.places, self.spots, self.stride)
        caution = CAUTION * max(0, 1 - self.board.quiet / PATIENCE) if self.rules.volleys else CAUTION
        shaken = self.survey.shakes * SHAKE * values.ships[squadron] * values.worth[squadron] / values.life[squadron]
        self.standing = (a_turn * fighting - shaken)[:, None] - caution * fire.usual_fire * fire.endured()
        self.value, self.pull = fire.dealt + self.standing, nearness * fighting
        self.distance = abs(self.spots - self.here)
        moves = self.distance / self.stride
        kept = (STALE ** np.ceil(moves.round(9)))[:, None]
        self.score = self.value[0] + (self.value - self.value[0]) * kept
        self.score += (self.pull / HORIZON - TOLL * fighting * moves)[:, None] + self._on_the_way(moves) / HORIZON
        self.score[~self._free()] = -np.inf
        self.score = self.score.round(9)

    def courses(self, count: int) -> list[Course]:
        """To the best spot against each of the best few targets."""
        best = self.score.argmax(axis=0)
        columns = np.argsort(-self.score.max(axis=0), kind="stable")[:count]
        return [self.course(int(best[column]), int(column)) for column in columns]

    def course(self, spot: int, column: int) -> Course:
        """Along a ray, as far as `spot`."""
        path = np.array([0, *range(spot - (spot - 1) % STEPS, spot + 1)] if spot else [0])
        path = path[(np.diff(self.distance[path], prepend=-1) > 0) & self.survey.open[path] | (path == 0)]
        value, along, table = self.value[path, column], self.distance[path], action_table()
        onward = STALE ** np.ceil(((along[-1] - along) / self.stride).round(9))
        lasting = HORIZON * (value + np.maximum(0, value[-1] - value) * onward) + self.pull[path]
        target, dice = self.foes.numbers[column], np.zeros((len(table.names), len(path)))
        for number, action in enumerate(table.names):
            extra: Array | int = self.fire.attack_dice[:, column]
            if not table.strikes[number]:
                extra, _ = self.survey.dice(
                    open_modifiers(self.values, self.squadron, action, target), column, self.survey.inside
                )
            dice[number] = extra if isinstance(extra, int) else extra[path]
        dice[table.spoken] += self.values.salient_dice(self.squadron)
        goal = int(self.spots[spot].real), int(self.spots[spot].imag)
        return Course(
            target,
            self.fire.victims[column],
            Steering(1, math.inf, goal) if spot else Steering(0, 0),
            self.spots[path],
            along,
            0,
            dice,
            self.fire.attack_worth[path, column],
            self.fire.exposure[path, column],
            self.standing[path, column] - self.standing[0].max(),
            lasting - HORIZON * self.value[0].max(),
        )

    def _on_the_way(self, moves: Array) -> Array:
        """By spot and target: what the turns spent short of it gain or cost, against staying."""
        gains = (self.standing[1:] - self.standing[0]).reshape(-1, STEPS, self.foes.prey)
        means = (gains.cumsum(axis=1) / np.arange(1, STEPS + 1)[:, None]).reshape(-1, self.foes.prey)
        return np.concatenate((np.zeros((1, self.foes.prey)), means * np.maximum(0, moves[1:, None] - 1)))

    def _stride(self) -> float:
        """How far one of its Maneuvers usually takes it."""
        rule, moves = self.rules.move_distance, usual_action("moves")
        assert rule is not None
        successes = max(each.skill(moves) for each in self.own.stats.crew) * self.values.a_die
        of_the_best_pilot = successes + math.log(self.values.ships[self.squadron])
        return max(1, min(rule.most, rule.base + rule.per_success * of_the_best_pilot))

    def _spots(self) -> Array:
        """The first ray points at the best target. Further rays run right up to it, and towards each objective."""
        assert self.rules.move_distance is not None
        if self.squadron in self.board.arena.anchored or not self.rules.crews:
            return np.array([self.here])
        racing = any(not each.is_held for each in self.places)
        length = (RACES_AHEAD if racing else LOOKS_AHEAD) * self.rules.move_distance.most
        to_prey = self.intents.stations[self.foes.numbers[0]] - self.here or 1
        to_places = [complex(*each.at) - self.here for each in self.places]
        ends = [
            *(_COMPASS * to_prey * length / abs(to_prey)),
            *(each / max(1, abs(each) / length) for each in to_places),
        ]
        if abs(to_prey) > length:
            ends.append(to_prey * (1 - self.rules.bands[self.rules.nearest_band].nominal / abs(to_prey)))
        spots = self.here + np.append(0, np.outer(ends, _SHARES)).round(6).round()
        if bounds := self.board.arena.bounds:
            across, up = spots.real.clip(bounds.least_x, bounds.most_x), spots.imag.clip(bounds.least_y, bounds.most_y)
            spots[1:] = (across + 1j * up)[1:]
        return np.asarray(spots)

    def _free(self) -> Array:
        """Whether each spot is one that it could stop on."""
        others = self.values.ships > 0
        others[self.squadron] = False
        stations = self.intents.stations[others]
        stations = stations[abs(stations - self.here) < self.distance.max() + self.rules.spacing]
        off = self.spots[:, None] - stations
        free = self.survey.open & (off.real**2 + off.imag**2 >= self.rules.spacing**2).all(axis=1) & (self.distance > 0)
        free[0] = True
        return np.asarray(free)
