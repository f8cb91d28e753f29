import pytest

from game.lessons.cards import card_of
from game.lessons.loading import load_lesson
from game.lessons.workings import Workings
from game.ui.kit.layout import Box
from game.ui.learn.pile_dots import FALL, NARROWEST_PITCH, Drops, packing
from tests.lessons.solo import EVERY_KIND


@pytest.mark.parametrize(("rolls", "one_each"), [(0, True), (1, True), (600, True), (20_000, False)])
def test_every_dot_lies_within_its_bar_and_stands_for_several_only_when_it_must(rolls, one_each):
    bars = {Box(0, 0, 120, 400): rolls // 2, Box(0, 0, 120, 150): rolls - rolls // 2 - rolls // 4}
    packed = packing(list(bars.values()), [bar.height for bar in bars], 120, 1)
    assert (packed.worth == 1, packed.rise >= NARROWEST_PITCH) == (one_each, True)
    for bar, count in bars.items():
        assert count <= packed.dots(count) * packed.worth < count + packed.worth
        assert packed.centre(bar, max(0, packed.dots(count) - 1))[1] - packed.radius >= bar.y


def test_new_rolls_fall_before_they_are_counted_and_a_fresh_pile_has_landed():
    lesson, drops = load_lesson(EVERY_KIND), Drops()
    pile = card_of(Workings(lesson.scenario, lesson.steps[1])).apparatus.pile
    packed = packing([9], [400], 120, 1)
    assert drops.landed(pile([1]), 0) == drops.landed(pile([1, 1, 0]), 1) == pile([1])
    assert [(bar, dot) for bar, dot, _ in drops.falling(packed, 1.1)] == [(0, 0), (1, 1)]
    assert drops.landed(pile([1, 1, 0]), 1.01 + FALL) == pile([1, 1, 0])
    assert (drops.landed(pile([]), 2), list(drops.falling(packed, 2))) == (pile([]), [])
