"""Zones, objectives, routes, arrivals and modifiers, as files give them."""

import json
import re
import unicodedata
from dataclasses import replace

import pytest

from game import limits
from game.content.as_data import scenario_data, scenario_from_data
from game.content.loading import load_ruleset, load_scenario
from game.content.rulesets import stock_ruleset
from game.content.scenarios import Overrides
from game.content.writing import write_content
from game.host.snapshot import Snapshot
from game.records.record import read_record, write_record
from game.records.saves import Save, read_save, write_save
from game.rules.modifiers import Modifier
from game.rules.objectives import Objective
from game.rules.orders import Order
from game.rules.zones import Zone
from tests.content.typed import CONVOY, SAMPLES, duel, fault_in
from tests.tabletop import fought

BATTLE = load_scenario(SAMPLES / "convoy.yaml")
TACTICAL = stock_ruleset("tactical")
MODIFIER = "{name: A, dice: 1, roll: order, when: {inside: dust}}"
ALL_OFF = "crew_cost spill_fire modifiers field move_distance flank terrain withdraw_turns at_limit quiet_turns speech"


def many(item, count):
    return f"[{', '.join([item] * count)}]"


def test_every_key_loads_as_it_reads():
    (convoy, escort, relief), (maw, fort, wave) = (side.squadrons for side in BATTLE.sides)
    assert (BATTLE.zones[0], BATTLE.field, BATTLE.centre) == (Zone("dust", (1500, 300), 500), (10000, 6000), (1500, 0))
    assert [each for side in BATTLE.sides for each in side.objectives] == [
        Objective("protect", "Convoy", at_least=2),
        Objective("reach", "Convoy", (5000, 1200), 600),
        Objective("survive", turns=3),
        Objective("destroy", "Convoy"),
        Objective("hold", "", (2000, 1400), 800, 4),
    ]
    assert (convoy.route, convoy.speed, convoy.attached) == (((2000, 1400), (5000, 1200)), 500, True)
    assert (relief.arrives, wave.arrives, fort.anchored, fort.design.look) == (4, "Maw", True, "station")
    assert maw.orders[:2] == (Order("maneuver", to=(2200, 0)), Order("maneuver", move="withdraw"))
    assert escort.design.modifiers == (Modifier("Point blank", 2, "attack", (("band", "close"), ("flank", False))),)
    assert escort.design.crew[0].modifiers == (Modifier("Cold blood", 2, "save", (("below_half", True),)),)
    assert BATTLE.rules.move_distance == replace(TACTICAL.move_distance, base=700)
    assert (list(BATTLE.rules.terrain), BATTLE.sides[0].squadron_cap) == ([*TACTICAL.terrain, "minefield"], 2)


@pytest.mark.parametrize(
    "typed",
    [
        CONVOY.replace("\n", "\r\n").encode("utf-16"),
        unicodedata.normalize("NFD", CONVOY).encode("utf-8-sig"),
        re.sub(r"\w+:", lambda key: key[0].replace("_", " ").title(), CONVOY).encode(),
        re.sub(
            "dust|ion_storm|withdraw|station|close", lambda word: word[0].upper().replace("_", "-"), CONVOY
        ).encode(),
        re.sub(r"(?<=[ \[])-?\d+", lambda number: f"' {number[0].replace('-', '−')} '", CONVOY).encode(),
        CONVOY.replace("centre", "center").replace("yes", "True").replace("dice: 2", "dice: +2").encode(),
    ],
    ids=["windows", "decomposed", "keys", "choices", "numbers", "spellings"],
)
def test_it_loads_the_same_however_it_is_typed(write, typed):
    assert load_scenario(write(typed)) == BATTLE


def test_a_squadron_is_found_whatever_the_case_spacing_or_form_of_its_name(write):
    typed = CONVOY.replace("Maw}", "'  la  GUEULE de\u0301chire\u0301e'}").replace("Maw", "La Gueule déchirée")
    battle = load_scenario(write(typed))
    assert battle.squadrons_named(battle.sides[1].squadrons[2].arrives) == [3]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("kind: dust", "kind: Dusts", "zones[0].kind: cannot be 'dusts'; did you mean dust?"),
        ("at: [1500, 300]", "at: [1500]", "must list 2 numbers, as [x, y], not 1"),
        ("at: [1500, 300]", "at: [100001, 0]", "from -100,000 to 100,000"),
        ("radius: 500", "radius: 49", "from 50 to 20,000"),
        ("300], radius: 500", "301]", "radius: is missing"),
        ("field: [10000, 6000]", "field: 9000x5400", "as [width, height]"),
        ("protect: Convoy", "protect: convoi", "is no squadron of Concord; did you mean Convoy?"),
        ("destroy: Convoy", "destroy: Maw", "is no squadron of Concord; choose from Convoy, Escort or Relief"),
        ("at_least: 2", "at_least: 4", "must be from 1 to 3, the size of Convoy"),
        ("at_least: 2", "turns: 3", "'protect' takes at_least; remove turns"),
        ("at_least: 2", "destroy: Maw", "needs exactly one of destroy, protect, reach, hold or survive"),
        ("turns: 4, radius: 800", "radius: 801", "'hold' needs a number of turns"),
        ("survive: 3", "survive: 21", "needs 21 turns, but the turn limit is 20"),
        ("[2000, 1400], turns: 4, radius: 800", "[1500, -1500], turns: 4, radius: 90", "lies wholly inside the moon"),
        ("reach: [5000, 1200]", "reach: [0, -2000]", "is beyond Convoy, whose route does not come within 600"),
        ("route: [[2000, 1400]", "route: [[1500, -1400]", "route[0]: is inside the moon at [1500, -1500]"),
        ("route: [[2000, 1400]", "route: [2000", "route[0]: must be a list of 2 numbers"),
        ("route: [[2000, 1400], [5000, 1200]]", f"route: {many('[0, 0]', 21)}", "must list 1 to 20 points, not 21"),
        ("anchored: yes", "speed: 5", "is only for a squadron on a route"),
        ("anchored: yes", "route: [[0, 9]]", "speed: is missing; a route needs the distance flown each turn"),
        ("anchored: yes", "anchored: yes, route: [[0, 9]], speed: 5", "only flies and Evades"),
        ("at: [3000, 0]", "at: [1500, -1200]", "is inside the moon"),
        ("arrives: 4", "arrives: 21", "must be from 1 to 20, the turn limit"),
        ("arrives: 4", "arrives: Maw", "as 'arrives: {after: Maw}'; not 'Maw'"),
        ("after: Maw", "after: Mow", "did you mean Maw?"),
        ("after: Maw", "after: second wave", "would wait for ever"),
        ("{action: maneuver, to:", "{action: evade, to:", "only a maneuver has a move"),
        ("move: withdraw", "move: closer, to: [1, 1]", "has both a move and a point"),
        ("squadron_cap: 2", "squadron_cap: 1", "it has 2 squadrons of 1"),
        ("look: freighter", "look: barge", "guild, freighter or station"),
        ("band: close", "band: near", "when.band: cannot be 'near'; choose from close, medium or far"),
        ("band: close", "through: fog", "choose from dust, asteroids, gravity_well, ion_storm, moon or minefield"),
        ("below_half: yes", "below_haf: yes", "did you mean below_half?"),
        ("roll: save", "roll: shoot", "choose from attack, maneuver, evade, speech, order or save"),
        ("dice: 2, roll: save", "dice: 31, roll: save", "from -30 to 30"),
        ("minefield: {shakes: 2,", f"minefield: {{modifiers: {many(MODIFIER, 25)},", "0 to 24 modifiers, not 25"),
        (
            "shakes: 2",
            "modifiers: [{name: A, dice: 1, roll: evade}]",
            "add 'through: minefield' or 'inside: minefield'",
        ),
        ("minefield: {shakes: 2, look: asteroids}", "mon: no", "did you mean moon?"),
    ],
    ids=lambda each: each[:24],
)
def test_a_fault_is_given_its_line_and_what_would_be_right(write, old, new, fault):
    line, found = fault_in(write(CONVOY.replace(old, new, 1)))
    assert (new in line, fault in found) == (True, True), found


@pytest.mark.parametrize(
    ("top", "fault"),
    [
        ("zones: [{kind: dust, at: [0, 0], radius: 99}]", "standard has no terrain; add 'rules: tactical'"),
        (f"zones: {many('{kind: dust, at: [0, 0], radius: 99}', 41)}", "must list 0 to 40 zones, not 41"),
        (f"rules: {{base: standard, terrain: { {kind: {} for kind in 'abcdefghijklm'} }}}", "0 to 12 kinds of terrain"),
    ],
    ids=["no terrain", "zones", "kinds"],
)
def test_a_map_is_held_to_its_ruleset_and_its_limits(write, top, fault):
    assert fault in fault_in(write(duel("lancer", top)))[1]


def test_objectives_and_a_battles_modifiers_have_limits(write, monkeypatch):
    typed = CONVOY.replace("- survive: 3", "- survive: 3\n      " * 7)
    assert "must list 0 to 8 objectives, not 9" in fault_in(write(typed))[1]
    monkeypatch.setattr(limits, "MODIFIERS_A_BATTLE", 1)
    assert "has 2 modifiers in its designs and crews; the limit is 1" in fault_in(write(CONVOY))[1]


def test_a_name_that_could_mean_two_squadrons_needs_its_letter(write):
    twins = CONVOY.replace("name: Fort", "name: Maw")
    assert "could mean Maw A or Maw B" in fault_in(write(twins))[1]
    assert load_scenario(write(twins.replace("after: Maw", "after: Maw B"))).squadrons_named("Maw B") == [4]


def test_no_turns_off_every_tactical_key(write):
    rules = load_ruleset(write("base: tactical\n" + "".join(f"{key}: no\n" for key in ALL_OFF.split())))
    standard = stock_ruleset("standard")
    assert [key for key in ALL_OFF.split() if getattr(rules, key) != getattr(standard, key)] == []
    assert [key for key in ALL_OFF.split() if getattr(TACTICAL, key) == getattr(standard, key)] == []


def test_other_rules_drop_the_terrain_that_they_lack():
    assert [zone.kind for zone in load_scenario(SAMPLES / "convoy.yaml", Overrides(TACTICAL)).zones] == [
        "dust",
        "moon",
        "ion_storm",
    ]


@pytest.mark.parametrize(
    "changes",
    [
        "spill_fire: yes",
        "modifiers: []",
        "terrain: {dust: {modifiers: []}, moon: no}",
        "terrain: no, field: no, flank: no, move_distance: no, withdraw_turns: no",
        f"default_crew: [{{post: pilot, attack: 5, modifiers: [{MODIFIER}]}}], terrain: {{fog: {{}}}}",
        "saves_below: none, off_type_defence: none, exploding_dice: no, crew_take_turns: no",
    ],
    ids=lambda each: each[:24],
)
def test_a_ruleset_survives_writing_with_all_that_it_empties_and_turns_off(write, tmp_path, changes):
    battle = load_scenario(write(duel("lancer", f"rules: {{base: tactical, {changes}}}\nzones: []")))
    write_content(battle, tmp_path / "again.yaml")
    assert "base: " in (tmp_path / "again.yaml").read_text()
    assert load_scenario(tmp_path / "again.yaml") == battle
    assert scenario_from_data(json.loads(json.dumps(scenario_data(battle))), "record") == battle


def test_every_key_survives_a_scenario_file_a_record_and_a_save(tmp_path):
    battle = replace(BATTLE, centre=(0, 0))
    history = fought(battle, 1)
    save = Save(Snapshot(battle, 1, history.inputs[:2]))
    write_content(battle, tmp_path / "again.yaml")
    write_record(history, tmp_path / "record.json")
    write_save(save, tmp_path / "save.json")
    again, difference = read_record(tmp_path / "record.json").verify()
    assert (load_scenario(tmp_path / "again.yaml"), read_save(tmp_path / "save.json")) == (battle, save)
    assert (difference, again.scenario, again.board.squadrons) == (None, battle, history.board.squadrons)
