"""Where a squadron would rather stand, and whom it would face from there, where a move may be to any point.

It looks along rays from its station. Each spot is worth the fire that it could deal there, less the fire that it
would take, and whatever the objectives add.
"""

import math

import numpy as np

from game.captains.action_table import Array, action_table
from game.captains.course import Course
from game.captains.intents import Intents
from game.captains.repertoire import Steering
from game.captains.ship_values import CHANCE_DIE, ShipValues, saturated
from game.captains.stakes import places_for, pull_of
from game.captains.survey import Survey, are_behind, open_modifiers
from game.rules.actions import usual_action
from game.rules.lines import facing

RAYS, STEPS = 16, 7
LOOKS_AHEAD, RACES_AHEAD = 1.75, 2.25
"""How far the rays run, in longest moves: in a fight, and in a race."""
PREY, THREATS = 4, 4
"""How many enemy squadrons are weighed as targets, and how many more for their fire."""
ATTACKING = 0.6
"""The share of orders that strike."""
CAUTION = 0.8
"""What fire taken counts for against fire dealt. It falls to nothing over `PATIENCE` turns without hull damage."""
PATIENCE = 6
STALE = 0.75
"""How much of a spot's gain is left after each move that it takes to get there, as the enemy moves too."""
TOLL = 0.06
"""What a move costs, in turns of fighting."""
HORIZON = 2.5
"""For how many turns after the script a better spot pays."""
SOFT_EDGES = 0.3
"""How far range dice are taken to fade from band to band, so that the middle of a band beats its edge."""
SHAKE = 0.6
"""What a shake from a zone costs, against a section of hull lost."""
_COMPASS = np.exp(2j * np.pi * np.arange(RAYS) / RAYS).round(9)
_SHARES = np.arange(1, STEPS + 1) / STEPS


class Positioning:
    """Spot 0 is its own station, and then come `STEPS` spots for each ray. Enemies are columns."""

    def __init__(self, values: ShipValues, intents: Intents, squadron: int) -> None:
        self.values, self.intents, self.squadron = values, intents, squadron
        self.board, self.rules = values.board, values.board.rules
        self.own = values.fighter(squadron)
        self.here = complex(*self.board.squadrons[squadron].station)
        self.stride = self._stride()
        self.enemies, self.prey, self.worth, self.threat = self._enemies()
        self.places = places_for(self.board, squadron, intents.stations)
        self.spots = self._spots()
        self.survey = Survey(self.board, self.spots, intents.stations[self.enemies])
        self.focus = [values.focus(squadron, each, values.pace[squadron]) for each in self.enemies[: self.prey]]
        self.victims = [
            intents.spread(squadron, target, focus, past_moons=True)
            for target, focus in zip(self.enemies, self.focus, strict=False)
        ]
        self.attack_dice, self.attack_worth = self._offence()
        self.exposure = self._exposure()
        dealt = ATTACKING * self.attack_worth * self._successes(squadron, self.attack_dice)
        usual_fire = self.threat @ values.pace[self.enemies]
        fighting = ATTACKING * self.worth.max() * values.pace[squadron] + usual_fire + 1e-6
        a_turn, nearness = pull_of(self.places, self.spots, self.stride)
        caution = CAUTION * max(0, 1 - self.board.quiet / PATIENCE) if self.rules.volleys else CAUTION
        shaken = self.survey.shakes * SHAKE * values.ships[squadron] * values.worth[squadron] / values.life[squadron]
        self.standing = (a_turn * fighting - shaken)[:, None] - caution * usual_fire * self._endured()
        self.value, self.pull = dealt + self.standing, nearness * fighting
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
        target, dice = self.enemies[column], np.zeros((len(table.names), len(path)))
        for number, action in enumerate(table.names):
            extra: Array | int = self.attack_dice[:, column]
            if not table.strikes[number]:
                extra, _ = self.survey.dice(
                    open_modifiers(self.values, self.squadron, action, target), column, self.survey.inside
                )
            dice[number] = extra if isinstance(extra, int) else extra[path]
        dice[table.spoken] += self.values.salient_dice(self.squadron)
        goal = int(self.spots[spot].real), int(self.spots[spot].imag)
        return Course(
            target,
            self.victims[column],
            Steering(1, math.inf, goal) if spot else Steering(0, 0),
            self.spots[path],
            along,
            0,
            dice,
            self.attack_worth[path, column],
            self.exposure[path, column],
            self.standing[path, column] - self.standing[0].max(),
            lasting - HORIZON * self.value[0].max(),
        )

    def _on_the_way(self, moves: Array) -> Array:
        """By spot and target: what the turns spent short of it gain or cost, against staying."""
        gains = (self.standing[1:] - self.standing[0]).reshape(-1, STEPS, self.prey)
        means = (gains.cumsum(axis=1) / np.arange(1, STEPS + 1)[:, None]).reshape(-1, self.prey)
        return np.concatenate((np.zeros((1, self.prey)), means * np.maximum(0, moves[1:, None] - 1)))

    def _stride(self) -> float:
        """How far one of its Maneuvers usually takes it."""
        rule, moves = self.rules.move_distance, usual_action("moves")
        assert rule is not None
        successes = max(each.skill(moves) for each in self.own.stats.crew) * self.values.a_die
        return max(
            1, min(rule.most, rule.base + rule.per_success * (successes + math.log(self.values.ships[self.squadron])))
        )

    def _enemies(self) -> tuple[list[int], int, Array, Array]:
        """Those that matter, targets first, with their number; what one success for every ship is worth against each;
        and what each takes from this squadron for one success of its own."""
        values, intents, own = self.values, self.intents, self.squadron
        enemies = np.flatnonzero((values.sides != values.sides[own]) & (values.ships > 0))
        pace = values.pace
        worth = (
            values.ships[own] * saturated(values.harm[own, enemies] * pace[own], 1) / pace[own] * values.worth[enemies]
        )
        if not self.rules.spill_fire:
            worth = worth / (1 + (intents.claims[enemies] > 0) * self._claimed(enemies) ** 2)
        tempting = (values.harm[enemies] * values.worth) ** 2 * values.ships
        share = (intents.aim[enemies, own] + tempting[:, own] / (tempting.sum(axis=1) + 1e-12)) / 2
        taken = saturated(values.harm[enemies, own] * pace[enemies], 1) / pace[enemies] * values.worth[own]
        threat = ATTACKING * share * values.ships[enemies] * taken
        remote = 1 + abs(intents.stations[enemies] - self.here) / (20 * self.stride)
        prey = np.argsort(-(worth / remote).round(9), kind="stable")[:PREY].tolist()
        others = [each for each in np.argsort(-(threat / remote).round(9), kind="stable").tolist() if each not in prey]
        kept = prey + others[:THREATS]
        return (
            enemies[kept].tolist(),
            len(prey),
            worth[kept],
            threat[kept] * threat.sum() / (threat[kept].sum() + 1e-12),
        )

    def _claimed(self, enemies: Array) -> Array:
        """The share of each that friends who already aim at it will take in a turn."""
        values = self.values
        kills = (ATTACKING * values.ships * values.pace) @ (self.intents.aim * values.harm)
        return np.asarray(kills[enemies] / values.ships[enemies])

    def _spots(self) -> Array:
        """The first ray points at the best target. Further rays run right up to it, and towards each objective."""
        assert self.rules.move_distance is not None
        if self.squadron in self.board.arena.anchored or not self.rules.crews:
            return np.array([self.here])
        racing = any(not each.is_held for each in self.places)
        length = (RACES_AHEAD if racing else LOOKS_AHEAD) * self.rules.move_distance.most
        to_prey = self.intents.stations[self.enemies[0]] - self.here or 1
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

    def _successes(self, squadron: int | list[int], dice: Array) -> Array:
        if not self.rules.crews:
            return np.ones(dice.shape)
        return np.asarray(np.maximum(self.values.usual_dice[squadron] + dice, CHANCE_DIE) * self.values.a_die)

    def _range_dice(self, squadron: int, column: int | slice) -> Array:
        dice = np.array(list(self.board.stats[squadron].range_dice.values()))
        faded = np.interp(self.survey.distance[:, column], [each.nominal for each in self.rules.bands.values()], dice)
        return np.asarray((1 - SOFT_EDGES) * dice[self.survey.band[:, column]] + SOFT_EDGES * faded)

    def _offence(self) -> tuple[Array, Array]:
        """By spot and target: the range dice and modifiers on its Attacks, and what a success is worth."""
        board, survey, intents, strike = self.board, self.survey, self.intents, usual_action("strikes")
        dice = self._range_dice(self.squadron, slice(None))
        faces = intents.stations[intents.faces[self.enemies]] - intents.stations[self.enemies]
        for column, enemy in enumerate(self.enemies):
            if enemy in board.arena.routes:
                faces[column] = facing(board, enemy)
            elif intents.faces[enemy] == self.squadron:
                faces[column] = 0
        behind = are_behind(self.rules, -survey.run, faces) * intents.steady[self.enemies]
        for column, enemy in enumerate(self.enemies):
            plain, flanking = survey.dice(
                open_modifiers(self.values, self.squadron, strike, enemy), column, survey.inside
            )
            dice[:, column] += plain + flanking * behind[:, column]
        shares = np.array([each[self.enemies] for each in self.victims]).T
        if not self.rules.spill_fire:
            return dice[:, : self.prey], (survey.clear * self.worth)[:, : self.prey]
        shares = shares + (1 - shares.sum(axis=0)) / len(self.enemies) + 1e-3
        seen = survey.clear @ shares + 1e-12
        return (survey.clear * dice) @ shares / seen, (survey.clear * self.worth) @ shares / seen

    def _exposure(self) -> Array:
        """By spot and target: the fire that would come in, against what the enemy's usual dice give in the open."""
        board, survey, strike = self.board, self.survey, usual_action("strikes")
        dice, flanks = np.zeros((2, *survey.band.shape))
        for column, enemy in enumerate(self.enemies):
            inside = board.arena.kinds_at(board.squadrons[enemy].station)
            plain, flanking = survey.dice(
                open_modifiers(self.values, enemy, strike, self.squadron), column, inside.__contains__
            )
            dice[:, column], flanks[:, column] = self._range_dice(enemy, column) + plain, flanking
        behind = are_behind(self.rules, survey.run[:, None, :], survey.run[:, : self.prey, None])
        successes = self._successes(self.enemies, dice[:, None, :] + flanks[:, None, :] * behind)
        usual = self.threat @ self.values.pace[self.enemies] + 1e-12
        return np.asarray((successes * survey.clear[:, None, :]) @ self.threat / usual)

    def _endured(self) -> Array:
        """As `exposure`, but hiding saves little of the fire that would fall on friends, or is only put off."""
        values, own = self.values, self.squadron
        side, tempting = values.sides[own], (values.harm[self.enemies] * values.worth).mean(axis=0)
        friends = np.delete(tempting, own).max() / (tempting[own] + 1e-12)
        put_off = 0 if self.board.tasks else 1 - values.strength[side] / values.strength[1 - side]
        hidden = ~self.survey.clear @ self.threat / (self.threat.sum() + 1e-12)
        return np.asarray(self.exposure + (hidden * max(put_off, 0.85 * min(1, friends)))[:, None])
