import numpy as np
import pytest

from game.content.loading import load_scenario
from game.motion import terrain
from game.motion.handling import STEP
from game.motion.march import March
from tests.tabletop import fought

LEGS = ("aim", "fight", "aftermath", "move")


def marched(name, seed):
    """Each turn's boards, and every person's place in each of its frames."""
    history = fought(load_scenario(name).captained_by("random", "random"), seed)
    boards = [history.opening, *(entry.after for entry in history.entries)]
    march = March(boards[:1])
    for turn in range(1, len(boards)):
        sortie = march.fly(boards[turn - 1], boards[turn])
        legs = [sortie.leg(name) for name in LEGS]
        yield (
            march,
            boards[: turn + 1],
            np.array([frame.position[len(leg.units) :] for leg in legs for frame in leg.frames]),
        )


def people(board, wanted):
    units = sorted((unit for each in board.squadrons for unit in each.units + each.lost), key=lambda unit: unit.id)
    return np.array([wanted(unit, turns) for unit in units for turns in unit.out])


@pytest.mark.parametrize(("name", "seed"), [("away-team", 1), ("last-stand", 6), ("crossfire", 3), ("crossfire", 4)])
def test_people_run_round_the_rocks_to_their_stations_and_the_fallen_lie_still(name, seed):
    run = 0
    for march, boards, track in marched(name, seed):
        before, after = boards[-2:]
        standing = people(after, lambda unit, turns: not turns and not unit.fate)
        stations = np.array([complex(*after.squadrons[each].station) for each in march.squadron])[march.party]
        assert (abs(track[-1] - stations)[standing] < max(march.spacing.radii) + terrain.LARGEST + march.person).all()
        assert abs(np.diff(track, axis=0)).max() < 1600 * STEP
        centres, radii = terrain.rocks_at(track[:, standing].ravel())
        assert (abs(track[:, standing].ravel() - centres) > radii + march.person * 0.6)[radii > 0].all()
        down = people(before, lambda _, turns: turns != 0) & people(after, lambda _, turns: turns != 0)
        assert (track[:, down] == track[0, down]).all()
        taken_up = March(boards).opening.frames[0].position[-len(standing) :]
        assert np.allclose(taken_up[standing | down], track[-1, standing | down])
        run += abs(track[-1] - track[0])[standing].sum()
    assert run > 3000


def test_the_way_to_a_goal_behind_a_rock_bends_round_it():
    (rock, *_), (radius, *_) = terrain.rocks_among(np.arange(5) * complex(terrain.SQUARE))
    (heading,) = terrain.way_round(np.array([rock - radius - 90]), np.array([rock + 900]), 40)
    assert abs(np.sin(heading)) * (radius + 90) == pytest.approx(radius + 40)
