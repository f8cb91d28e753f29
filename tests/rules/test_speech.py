import pytest

from game.rules.speech import details
from tests.tabletop import Tabletop, speech


@pytest.mark.parametrize(
    ("words", "count"),
    [
        ("Hold this line / home is behind us", 2),
        ("One. Two! Three? Four\nFive\r\nSix", 6),
        ("One．Two！Three？Four／Five。Six", 6),
        ("one, two; three: four", 1),
        ("no / go / a1b2 / 12345 / ...", 0),
        ("a b c", 1),
        ("Вперёд / Εμπρός / été", 3),
        ("勝 / 進め / あい", 2),
        ("Hold fast / HOLD FAST /  hold   fast ", 1),
        ("Zoë / Zoe\u0308", 1),
        ("aaa/bbb/ccc/ddd/eee/fff/ggg/hhh", 6),
        ("aaa/aaa/aaa/aaa/aaa/aaa/bbb", 2),
        ("", 0),
    ],
)
def test_counting_details(words, count):
    assert len(details(words, 6)) == count


def test_a_speech_rolls_one_die_a_detail_whoever_gives_it():
    table = Tabletop().play(speech(words="Steady / steady / aim true", leadership=1), speech())
    assert table.pool_of(0) == (2, 1, 0, 0, 0, 0)
