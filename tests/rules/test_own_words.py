"""A ruleset that shares no hull, weapon, defence or band with the stock ones."""

import re
from dataclasses import replace

import pytest

from game.captains.advice import advise
from game.captains.captain import Luck
from game.captains.names import THINKERS
from game.content.as_data import ruleset_data
from game.dials.reading import dial_names, distances, reading, stops, turned
from game.host.match import Match
from game.lab.ladder import size_ladder
from game.lessons.measures import Case, measure_named, measure_names
from game.odds.forecast import forecast
from game.report.battle_report import report
from game.report.reference import topics
from game.rules import looks
from game.rules.design import Design
from game.rules.gunnery import volley
from game.rules.ranges import band_between, move_towards_best, shifted
from game.rules.ruleset import BandRule, DefenceRule, Hull, WeaponRule
from game.rules.scenario import Scenario
from game.rules.stats import SquadronStats
from game.rules.view import view_of
from game.skirmish.matchup import fares
from game.text import spaced
from tests.captains.bouts import agreed
from tests.report.story import captions_of, words_of
from tests.tabletop import STANDARD, scenario, squadron

BANDS = {
    "grapple": BandRule(800, 1, 1200),
    "pistol": BandRule(1600, 2, 2000),
    "musket": BandRule(2400, 3, 2800),
    "horizon": BandRule(3200, 3),
}
SAIL = replace(
    STANDARD,
    name="sail",
    hulls={"sloop": Hull(2, 100, 40, 30, 2), "frigate": Hull(5, 240, 96, 80, 8)},
    weapons={
        "long_gun": WeaponRule("oak", dict(zip(BANDS, (-3, -1, 1, 3), strict=True))),
        "carronade": WeaponRule("netting", dict(zip(BANDS, (3, 1, -1, -3), strict=True))),
    },
    bands=BANDS,
    named_defences=dict.fromkeys(("oak", "netting", "copper"), DefenceRule()),
)
SMASHER = Design("Smasher", "frigate", {"carronade": 120}, {"oak": 80})
CHASER = Design("Chaser", "frigate", {"long_gun": 120}, {"netting": 60, "copper": 20})
STOCK_WORDS = (*looks.SIZES, *looks.WEAPONS, *looks.DEFENCES, *looks.BANDS)


def at_sea(count=1, band="horizon", **options):
    return scenario(squadron(SMASHER, count), squadron(CHASER, count), SAIL, band, **options)


def stock_words_in(text):
    """A Speech may say anything."""
    return re.findall(rf"\b(?:{'|'.join(map(spaced, STOCK_WORDS))})\b", re.sub("“.*?”", "", text), re.IGNORECASE)


def test_bands_run_from_the_nearest_to_the_farthest():
    assert [band_between(SAIL, (0, 0), (x, 0)) for x in (1200, 1201, 2800, 2801)] == list(BANDS)
    assert [shifted(SAIL, band, "farther") for band in BANDS] == ["pistol", "musket", "horizon", "horizon"]
    assert [shifted(SAIL, band, "closer") for band in BANDS] == ["grapple", "grapple", "pistol", "musket"]
    assert move_towards_best(SquadronStats(SAIL, CHASER).range_dice, "musket") == "farther"
    assert Scenario("Unsaid", SAIL, at_sea().sides).range == "horizon"


def test_the_rulesets_order_of_weapons_settles_ties_and_the_order_of_shots():
    both = Design("Both", "sloop", {"carronade": 10, "long_gun": 10})
    assert SquadronStats(SAIL, both).weapon == "long_gun"
    assert [shot.weapon for shot in volley(SAIL, both, SMASHER)] == ["long_gun"] * 2 + ["carronade"] * 2


def test_a_ruleset_keeps_a_defence_that_stops_nothing_and_files_hold_no_list_of_them():
    assert replace(SAIL, sections=9).defences == ("oak", "netting", "copper")
    assert replace(SAIL, named_defences={}).defences == ("oak", "netting")
    house = turned(scenario(), {"rules.weapons.beam.stopped_by": "armour"}).rules
    assert house.defences == looks.DEFENCES
    assert not [key for key in ruleset_data(house) if "defences" in key]


@pytest.mark.parametrize("captain", [*THINKERS, "script"])
@pytest.mark.parametrize("count", [1, 3])
def test_every_captain_fights_it_and_the_report_uses_its_words(captain, count):
    match = Match(at_sea(count, captains=(captain, "cadet"), turn_limit=12), 1)
    opening, turns = match.battle.board, list(match.play())
    told = "\n".join([*report(match.scenario, 1, opening, turns), *map(words_of, captions_of(match.scenario, turns))])
    assert all(words in told for words in ("frigate · carronade 120 · oak 80", "at Horizon", "long gun 0–24"))
    assert stock_words_in(told) == []


def test_the_sparring_model_crosses_all_four_bands():
    means = agreed(at_sea(), "maneuver maneuver maneuver", "speech evade evade")
    assert means["band"][0] > 0.5


def test_the_reference_the_advice_and_the_odds_use_its_words():
    battle = Match(at_sea(), 0).battle
    told = str([(topic.paragraphs, topic.table) for topic in topics(SAIL)])
    assert all(words in told for words in ("'Grapple', 'Pistol', 'Musket', 'Horizon'", "Sloop", "'Long gun', 'oak'"))
    assert stock_words_in(told.replace("so far", "") + str(advise(view_of(battle, 0), 0, Luck(0, 0, 0))[1:])) == []
    own, enemy = battle.board.stats
    assert forecast(own, 9, enemy, battle.board.squadrons[1].units[0]).harm.sum() == pytest.approx(1)


def test_the_lab_and_the_shipyards_trials_use_its_words():
    study = size_ladder(SAIL, "pistol", ("script", "script"))
    assert study.rows.values == ("frigate", "sloop")
    assert study.notes[0] == "60% of each hull is long gun, and the rest oak."
    assert list(next(fares(SAIL, SMASHER, CHASER))) == list(BANDS)


def test_dials_and_measures_are_named_in_its_words():
    duel = at_sea()
    names = [*dial_names(duel), *measure_names(SAIL)]
    assert {"first.copper", "second.long_gun", "rules.bands.musket.up_to", "ends_grapple"} <= set(names)
    assert stock_words_in(spaced(" ".join(names))) == []
    assert [reading(duel, dial) for dial in ("first.carronade", "first.long_gun", "range")] == [120, 0, "horizon"]
    assert [stops(duel, dial) for dial in ("range", "first.size")] == [list(BANDS), ["sloop", "frigate"]]
    assert band_between(SAIL, (0, 0), (distances(SAIL)[-1], 0)) == "horizon"
    measure, side = measure_named(SAIL, "ends_horizon")
    assert measure.take(Case(duel, 1), side) == 1
