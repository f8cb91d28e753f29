from dataclasses import replace

import pytest

from game.rules.speech import details, details_of, pieces
from tests.tabletop import CREW, TABLETOP, Tabletop, speech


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


@pytest.mark.parametrize(
    "said",
    [
        ["Cmdr. Hale has the guns", "Trust her"],
        ["Lt. Cmdr. J. Hale is with us"],
        ["Lt. I. Okafor knows this rock", "So do I", "Fire"],
        ["They are 0.5 km off", "Close to .25 now"],
        ["Mr. Sato, take us in", "MR. SATO"],
        ["The U.S.S. Lancer never ran, e.g. at Vega"],
        ["No. 2 turret is at 3/4 power"],
        ["Go to plan B", "It's Hale's", "They can't", "We make 5 g", "Hold on"],
        ["É. Durand et J.-P. Roux sont là", "我们回家"],
    ],
)
def test_where_a_person_counts_no_abbreviation_initial_or_decimal_ends_a_piece(said):
    words = ". ".join(said) + "."
    assert [each.words for each in details_of(TABLETOP, words)] == said
    assert all(words[: each.end].endswith(each.words) for each in pieces(TABLETOP, words))


def test_other_rules_end_a_piece_at_every_mark():
    assert [each.words for each in details_of(CREW, "Cmdr. Hale is 0.5 km off")] == ["Cmdr", "Hale is 0", "5 km off"]


def test_pieces_that_are_short_repeated_or_too_many_are_there_but_not_counted():
    said = pieces(replace(TABLETOP, most_details=2), "Go! Hold on... hold ON / -- / Fire! Again!")
    assert [(each.words, each.counted) for each in said] == [
        ("Go", False),
        ("Hold on", True),
        ("hold ON", False),
        ("Fire", True),
        ("Again", False),
    ]
