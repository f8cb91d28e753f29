from dataclasses import replace

from game.campaign.bots import BOTS, played
from game.campaign.changes import noted
from game.campaign.content.events import Outcome
from game.campaign.officers import gone, joined, stranger
from game.campaign.outcomes import carried_out
from game.campaign.play import given_up
from game.campaign.stages import Ended
from game.campaign.telling.ending import closing, epilogues, figures, turning_points
from game.campaign.telling.fates import death_of, fates_of
from game.campaign.wounds import healed, scarred
from game.rules.events import KnockedOut
from tests.campaign.ground import at, changed, ended, on_map


def over(run, ending="won"):
    return replace(run, stage=Ended(ending))


def test_a_run_given_up_at_once_has_an_ending():
    run = given_up(on_map()).run
    assert closing(run) == "The hounds has Lancer."
    assert (turning_points(run), epilogues(run)) == ([], [])
    assert figures(run) == [(0, "jumps"), (0, "battles won"), (0, "ships destroyed"), (0, "officers lost")]
    assert fates_of(run)[0] == "Hale saw no battle. He was taken with the ship."
    assert len({each.split(". ")[1] for each in fates_of(run).values()}) == len(run.roster)


def test_a_death_in_battle_names_its_place_and_turn_and_is_a_turning_point():
    run = changed(at("battle"), 0, scars=("one_eye",), name="{ship} 5%")
    run = ended(run, 0, {0: "broken"}, events=[KnockedOut(0, 0, 1, False, None)] * 12)
    run = over(run, "taken")
    death = death_of(run, run.roster[0])
    assert death == (f"His console blew at {run.here.name}, on turn 1, and he died of the wound.", 0, 1)
    *_, point = turning_points(run)
    assert (point.officer, point.battle, point.turn, point.words) == (0, 0, 1, "{ship} 5% died of wounds taken here.")
    assert fates_of(run)[0] == f"{{ship}} 5% took 12 knockouts in all. {death.words}"
    assert f"took command at {run.here.name}" in fates_of(run)[run.officers[0].id]


def test_each_officer_is_told_as_the_log_has_them():
    run = at("dock")
    run = joined(run, stranger(run))
    run = gone(gone(run, run.roster[2], "left"), run.roster[3], "dead")
    run = scarred(scarred(run, run.roster[0]), run.roster[1])
    run = over(healed(run, run.roster[1]))
    here, fates = run.here.name, fates_of(run)
    assert fates[0].endswith(f"He came home with {here} written on his face.")
    assert fates[1].endswith("She got home."), "she is neither scarred nor untouched"
    assert fates[2].endswith(f"He left the ship at {here}.")
    assert "with no battle on" in fates[3]
    assert death_of(run, run.roster[3]).battle is None
    assert f"came aboard at {here}" in fates[4]


def test_epilogues_keep_their_order_and_are_told_once():
    run = on_map()
    for line in "BAB":
        run = noted(run, "epilogue", name=line)
    assert epilogues(over(run)) == ["B", "A"]


def test_a_homecoming_is_told_only_if_the_run_is_won():
    outcome = Outcome(text="Done.", epilogue="{helm} signed for it.", homecoming="{ship} delivered it.")
    run = carried_out(on_map(), outcome, {"helm": 0}, None)
    assert epilogues(over(run)) == ["Hale signed for it.", "Lancer delivered it."]
    assert epilogues(over(run, "destroyed")) == epilogues(over(run, "taken")) == ["Hale signed for it."]


def test_a_whole_run_is_told_in_order_and_its_figures_add_up():
    run = played(BOTS["careless"], on_map(3, "admiral"))
    points, visits = turning_points(run), [(s, place) for s, route in enumerate(run.routes) for place in route]
    order = [visits.index(each[:2]) for each in points]
    assert order == sorted(order)
    assert run.stage == Ended("destroyed")
    assert points[-1].words == f"Lancer was destroyed on turn {run.battles[-1].turns}."
    assert closing(run) == f"Lancer is lost at {run.here.name}."
    assert figures(run)[0][0] == len(visits) - len(run.routes)
