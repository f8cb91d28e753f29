"""Promotions, wounds and deaths, and who sets out."""

from collections import Counter
from dataclasses import replace

import pytest

from game.campaign.choices import GoOn, Promote
from game.campaign.deeds import deeds_done
from game.campaign.officers import gone
from game.campaign.play import choose, open_choices
from game.campaign.setting_out import given, renamed, set_out
from game.campaign.wounds import is_at_risk, risk, wounded
from game.errors import UserError
from tests.campaign.ground import at, changed, ended, on_map, proving


def test_a_promotion_offers_two_traits_or_a_die_and_must_be_taken():
    run = ended(at("battle", changed(on_map(), 1, experience=55)), 0)
    choices = open_choices(run)
    assert choices[0] == Promote(1, trait="point_blank")
    assert [bool(each.trait) for each in choices] == [True, True, False, False, False, False]
    learned, steadier = choose(run, choices[0]).run, choose(run, Promote(1, skill="save")).run
    assert (learned.roster[1].rank, learned.roster[1].traits, learned.roster[1].save) == (1, ("point_blank",), 4)
    assert (steadier.roster[1].rank, steadier.roster[1].traits, steadier.roster[1].save) == (1, (), 5)
    assert open_choices(learned) == [GoOn()]


def test_there_are_three_promotions():
    run = ended(at("battle", changed(on_map(), 0, experience=9000)), 0)
    while open_choices(run) != [GoOn()]:
        run = choose(run, open_choices(run)[0]).run
    assert (run.roster[0].rank, len(set(run.roster[0].traits))) == (3, 3)


@pytest.mark.parametrize(
    ("scars", "modules", "knockouts", "chances"),
    [
        ((), (), 1, (0.4, 0)),
        ((), (), 9, (1, 0)),
        (("burn",), (), 1, (0.2, 0.2)),
        (("burn",), (), 2, (0.2, 0.3)),
        (("burn",), ("sickbay",), 1, (0.2, 0)),
        (("burn", "one_eye"), (), 1, (0, 0.2)),
    ],
)
def test_a_wound_falls_as_its_stated_chances_say(scars, modules, knockouts, chances):
    run = changed(on_map(modules=modules), 2, scars=scars)
    assert risk(run, run.roster[2], knockouts) == chances
    assert is_at_risk(run, run.roster[2]) == bool(scars)
    seen = Counter(wounded(replace(run, seed=seed), run.roster[2], knockouts).log[-1].kind for seed in range(600))
    assert (seen["scarred"] / 600, seen["died"] / 600) == pytest.approx(chances, abs=0.06)
    assert bool(seen["died"]) == bool(chances[1])


def test_the_most_experienced_takes_a_dead_captains_place_and_the_last_cannot_die():
    run = changed(on_map(), 2, experience=9, scars=("burn",))
    run = gone(run, run.roster[0], "dead")
    assert [(each.name, each.post) for each in run.officers][:2] == [("Sato", "captain"), ("Reyes", "tactical")]
    assert [each.name for each in run.dead] == ["Hale"]
    for number in (1, 3):
        run = gone(run, run.roster[number], "left")
    assert not is_at_risk(run, run.officers[0])


def test_a_deed_unlocks_a_flagship():
    with pytest.raises(UserError, match=r"Prize is locked\. Reach the second sector"):
        set_out(proving(), "prize", "cadet", 1)
    assert deeds_done(on_map()) == set()
    assert set_out(proving(), "prize", "cadet", 1, deeds_done(at("gate"))).flagship.name == "Prize"


def test_a_survivor_brings_a_face_a_trait_and_their_scars_but_no_dice():
    old = replace(on_map().roster[2], name="Pell", face=77, maneuver=12, rank=3, scars=("burn", "gone"))
    run = set_out(proving(), "lancer", "cadet", 1, veteran=replace(old, traits=("cold_blood", "old_hand")))
    helm = run.roster[2]
    assert (len(run.roster), helm.name, helm.face, helm.maneuver, helm.rank) == (4, "Pell", 77, 7, 0)
    assert (helm.traits, helm.scars) == (("old_hand",), ("burn",))


def test_typed_names_are_tidied_or_refused():
    run = renamed(on_map(), "  Zoe\u0308's \n pride ", {1: "{captain}"})
    assert (run.flagship.name, run.roster[1].name, run.roster[0].name) == ("Zoë's pride", "{captain}", "Hale")
    for name, cause in ((" ", "is empty"), ("x" * 25, "the limit is 24")):
        with pytest.raises(UserError, match=cause):
            renamed(run, name, {})


def test_a_gift_goes_where_it_is_of_use():
    assert given(on_map(), "lens").modules == ("lens",)
    assert [each.name for each in given(on_map(), "old_hand").roster if each.traits] == ["Sato"]
