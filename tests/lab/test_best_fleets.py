import json
from dataclasses import replace
from random import Random

import pytest

from game.content.loading import load_ruleset
from game.content.soundness import flaws
from game.lab import fleet_search
from game.lab.batch import Tally
from game.lab.finals import Finals
from game.lab.fleet_search import Terms, search
from game.lab.recipes import Yard, least_credits

TACTICAL = load_ruleset("tactical")
FREE = replace(TACTICAL, point_cost=0, crew_cost=0, hulls={"skiff": replace(TACTICAL.hulls["tiny"], cost=0)})


@pytest.mark.parametrize(
    ("rules", "credits"), [(TACTICAL, least_credits(TACTICAL)), (TACTICAL, 900), (TACTICAL, 20_000), (FREE, 1)]
)
def test_every_recipe_builds_a_legal_fleet(rules, credits):
    yard, terms = Yard(rules, credits, Random(1)), Terms(rules, credits, ("far",))
    recipe = yard.fresh()
    for _ in range(15):
        recipe = yard.varied(recipe, yard.answer_to(recipe))
        fleet = yard.build(recipe)
        assert 1 <= len(fleet) <= 32
        assert all(each.design.main_weapon and 1 <= each.count <= 100 for each in fleet)
        assert list(flaws(terms.scenario(fleet, fleet, "far"))) == []


def judged_by(monkeypatch, beats):
    """Battles are settled by a rule that the search must discover."""

    def fought(runs, *_):
        for scenario, seeds, _ in runs:
            first, second = (side.squadrons for side in scenario.sides)
            yield Tally(
                len(seeds), [beats(first, second) * len(seeds), beats(second, first) * len(seeds)], 8 * len(seeds)
            )

    monkeypatch.setattr(fleet_search, "simulate_each", fought)
    terms = Terms(TACTICAL, 2000, ("far",))
    return Finals(terms, 1, search(terms, 1, effort=0.2))


def test_the_search_climbs_to_a_fleet_that_it_did_not_start_with(monkeypatch):
    finals = judged_by(monkeypatch, lambda own, enemy: len(own) > len(enemy))
    assert len(finals.fleets[0]) > 2
    assert finals.conclusion().startswith("No finalist beats A")


def test_the_search_keeps_every_corner_of_a_cycle(monkeypatch):
    order = list(TACTICAL.weapons)

    def beats(own, enemy):
        return (order.index(own[0].design.main_weapon) - order.index(enemy[0].design.main_weapon)) % 3 == 1

    finals = judged_by(monkeypatch, beats)
    assert {fleet[0].design.main_weapon for fleet in finals.fleets} == set(order)
    assert finals.conclusion().startswith("Each finalist loses to another.")
    for row, fleet in enumerate(finals.fleets):
        assert finals.loses_to(row) == [place for place, other in enumerate(finals.fleets) if beats(other, fleet)]


def test_the_finalists_can_be_pasted_into_a_scenario_and_a_seed_repeats_them(rangeband, write, monkeypatch):
    monkeypatch.setattr(fleet_search, "WORK", 10_000)
    arguments = "best-fleets", "--rules", "gunnery", "--credits", 500, "--effort", 1, "-n", 5, "--seed", 3, "--jobs", 1
    found = rangeband(*arguments, "--json").json
    assert found["battles"] == 6
    places = range(len(found["fleets"]))
    assert all(found["scores"][a][b] + found["scores"][b][a] == pytest.approx(1) for a in places for b in places)
    sides = [{"name": each["name"], "credits": 500, "squadrons": each["squadrons"]} for each in found["fleets"][:2]]
    assert rangeband("check", write(json.dumps({"rules": "gunnery", "sides": sides}))).code == 0
    assert f"{found['notes'][-1]}\n" in (printed := rangeband(*arguments).out)
    assert found["notes"][0] in printed


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("--credits", 5), f"give {least_credits(TACTICAL)} or more"),
        (("--rules", "crew"), "no volleys"),
        (("--range", "near"), "close"),
        (("--chart", "best.jpg"), ".png"),
    ],
)
def test_a_search_that_cannot_work_is_refused(rangeband, flags, words):
    ran = rangeband("best-fleets", *flags)
    assert (ran.code, words in ran.err) == (2, True)
