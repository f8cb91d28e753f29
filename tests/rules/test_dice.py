from random import Random

import pytest

from game.rules.dice import Dice, roll_pool
from tests.tabletop import STANDARD, Loaded, faces


def roll(size, *values):
    return roll_pool(STANDARD, Loaded(*faces(*values)), size)


def test_eights_nines_and_tens_succeed():
    assert [roll(1, face).successes for face in range(1, 11)] == [0] * 7 + [1] * 3


def test_each_ten_adds_another_die_without_limit():
    rolled = roll(2, *[10] * 300, 9, 3)
    assert (len(rolled.faces), rolled.successes) == (302, 301)


@pytest.mark.parametrize("size", [0, -3])
def test_a_pool_of_zero_or_fewer_is_one_chance_die_that_needs_a_ten(size):
    assert roll(size, 9, 10) == ((9,), 0, True)


def test_a_ten_rolls_the_chance_die_again_and_it_still_needs_a_ten():
    assert roll(0, 10, 10, 9) == ((10, 10, 9), 2, True)


def test_a_pool_starts_with_at_most_200_dice_but_tens_still_add():
    assert len(roll(500, 10).faces) == 201


def test_the_dice_are_the_seeds_plain_random_stream():
    stream = Random(7)
    assert roll_pool(STANDARD, Dice(7), 3).faces == tuple(int(stream.random() * 10) + 1 for _ in range(3))
