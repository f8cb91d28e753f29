"""Choosing a design's look, a side's faction and a scenario's backdrop, and seeing them wherever ships are shown."""

from dataclasses import replace

import pytest

from game.content.loading import load_scenario, load_ship
from game.rules.looks import side_factions
from game.skirmish import editing
from game.ui.art import hulls
from game.ui.art.facing_sides import draw_facing_sides
from game.ui.art.models import COLOURS
from game.ui.kit.controls import Controls, Frame
from game.ui.kit.painter import blank
from game.ui.kit.theme import SIDES
from game.ui.stage.map.chart import draw_chart
from tests.tabletop import STANDARD

CHOIR, GUILD = ("choir", COLOURS["choir"]), ("guild", COLOURS["guild"])


@pytest.fixture
def liveries(monkeypatch):
    """The faction and colour of every distant hull that is drawn."""
    seen = set()

    def note(model, length):
        seen.add(model[0:3:2])
        return hulls.seen_from_afar(model, length)

    for module in ("game.ui.art.ship", "game.ui.stage.map.ships"):
        monkeypatch.setattr(f"{module}.seen_from_afar", note)
    return seen


def test_a_design_chooses_its_look_and_keeps_it_in_its_file_and_in_flight(game, liveries, monkeypatch):
    monkeypatch.setattr("game.skirmish.matchup.BATTLES", 1)
    game.click("shipyard", "look", "pick choir")
    liveries.clear()
    assert ("Look: Choir" in game.frame().text, liveries) == (True, {CHOIR})
    game.press("f5", "return")
    assert load_ship("My cruiser", STANDARD).look == "choir"
    assert game.click("test-fly").playback.staged.cast.models[0][0:3:2] == CHOIR


def test_a_skirmish_chooses_factions_and_a_backdrop_shows_them_and_saves_them(game, liveries):
    game.click("skirmish", "own faction", "pick guild", "tab enemy", "enemy faction", "pick choir")
    game.click("tab terms", "backdrop", "pick ice")
    liveries.clear()
    assert ("GUILD CHOIR TERMS" in game.frame().text, liveries) == (True, {GUILD, CHOIR})
    game.press("f5").write("Scrap and glass")
    saved = load_scenario("Scrap and glass")
    assert (side_factions(saved.sides), saved.backdrop) == (("guild", "choir"), "ice")


def test_choosing_a_faction_leaves_the_other_side_and_a_name_of_ones_own_alone():
    scenario = editing.with_faction(load_scenario("the-chase"), 0, "reavers")
    assert [(side.name, side.look) for side in scenario.sides] == [("Rival Reavers", "reavers"), ("Reavers", "reavers")]
    named = editing.with_side(scenario, 1, name="Home Fleet")
    again = editing.with_faction(editing.with_faction(named, 1, "guild"), 0, "choir")
    assert [side.name for side in again.sides] == ["Choir", "Home Fleet"]


@pytest.mark.parametrize("draw", [draw_chart, lambda *where: draw_facing_sides(*where, 0)])
def test_a_scenarios_picture_has_its_own_sides_and_leaves_the_next_picture_its_own(liveries, draw):
    scenario, ui = load_scenario("picket-line"), Frame(blank((320, 200)), Controls())
    sides = tuple(replace(side, look="choir") for side in scenario.sides)
    draw(ui, ui.whole, replace(scenario, sides=sides))
    assert (liveries, ui.sides) == ({CHOIR, ("choir", COLOURS["reavers"])}, SIDES)
