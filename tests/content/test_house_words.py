"""Rulesets that add, rename and remove hulls, weapons, defences and bands."""

import json
from dataclasses import replace
from itertools import product

import pytest
import yaml
from jsonschema import Draft202012Validator

from game import limits
from game.catalogue.files import check_file
from game.content.as_data import ruleset_data, scenario_data, scenario_from_data
from game.content.loading import load_ruleset, load_scenario, load_ship, stock_ships
from game.content.rulesets import stock_ruleset
from game.content.scenarios import Overrides
from game.content.ships import ships_for
from game.content.soundness import overfull
from game.content.stock import locate
from game.content.writing import write_content
from game.dials.reading import dial_named, turned
from game.errors import UserError
from game.paths import DATA
from game.rules import looks
from game.rules.design import Design
from tests.content.typed import SAMPLES, duel, fault_in
from tests.tabletop import fought

TACTICAL = stock_ruleset("tactical")
FRONTIER, SAIL = (load_ruleset(SAMPLES / f"{name}.yaml") for name in ("frontier", "sail"))
RENAMING = """
base: tactical
hulls: {cruiser: {was: medium}}
weapons: {laser: {was: beam}, torpedo: {was: missile}}
defences: {screens: {was: shields}}
bands: {long: {was: far}, middling: {was: medium}}
"""
LANCE = "{stopped_by: shields, range_dice: {close: 0, medium: 0, far: 0}}"
SPECK = "{size_factor: 1, space: 9, hit_points: 9, cost: 9, logistics: 1}"


def conditions(rules, name):
    return {dict(each.when)[name] for each in rules.all_modifiers if name in dict(each.when)}


def test_what_is_added_takes_its_place_among_the_rest(write):
    assert (list(FRONTIER.hulls)[-1], list(FRONTIER.weapons)[-1], FRONTIER.defences[-1]) == (
        "titan",
        "plasma",
        "flux_screen",
    )
    rules = load_ruleset(
        write(f"base: standard\nhulls: {{speck: {SPECK}}}\nbands: {{point blank: {{nominal: 700, orders: 1}}}}")
    )
    assert (rules.smallest_hull, rules.nearest_band, rules.bands["point blank"].up_to) == ("speck", "point blank", 850)


def test_an_inherited_weapon_has_the_dice_of_the_nearest_band_at_a_new_one_unless_told(write):
    text = "base: standard\nbands: {extreme: {nominal: 4000, orders: 4}}\nweapons: {beam: {range_dice: {extreme: -5}}}"
    dice = {weapon: list(rule.range_dice.values()) for weapon, rule in load_ruleset(write(text)).weapons.items()}
    assert dice == {"beam": [2, 0, -2, -5], "mass_driver": [-1, 2, -1, -1], "missile": [-2, 0, 2, 2]}


def test_renaming_changes_the_words_and_nothing_else(write):
    renamed = load_ruleset(write(RENAMING))
    assert list(renamed.weapons) == ["laser", "mass_driver", "torpedo"]
    assert (renamed.weapons["laser"].stopped_by, list(renamed.bands)) == ("screens", ["close", "middling", "long"])
    assert conditions(renamed, "weapon") == set(renamed.weapons)
    battles = [load_scenario("picket-line", Overrides(each, captains=("cadet",) * 2)) for each in (TACTICAL, renamed)]
    assert "cruiser" in battles[1].sides[0].sizes
    before, after = (fought(replace(each, turn_limit=5), 4).board for each in battles)
    assert after.squadrons == before.squadrons != fought(replace(battles[0], turn_limit=5), 5).board.squadrons


def test_a_thing_renamed_twice_answers_to_every_name(write):
    write(RENAMING, "first.yaml")
    write("base: first.yaml\nweapons: {phaser: {was: laser, range_dice: {far: 7}}}", "second.yaml")
    for word in ("Beam", "laser", "PHASER"):
        ship = "{size: medium, weapons: {X: 9}, modifiers: [{name: A, dice: 1, roll: attack, when: {weapon: X}}]}"
        ship = ship.replace("X", word)
        battle = load_scenario(write(duel(ship, "rules: second.yaml\nrange: medium")))
        design = battle.sides[0].squadrons[0].design
        assert (design.size, design.weapons, battle.range) == ("cruiser", {"phaser": 9}, "middling")
        assert design.modifiers[0].when == (("weapon", "phaser"),)
    assert battle.rules.weapons["phaser"].range_dice == {"close": 2, "middling": 0, "long": 7}


def test_removing_takes_with_it_all_that_the_base_says_of_it():
    assert (list(SAIL.hulls), SAIL.defences) == (["cutter", "frigate", "third rate"], ("netting", "oak"))
    assert [list(rule.range_dice) for rule in SAIL.weapons.values()] == [["pistol shot", "cannon shot"]] * 2
    assert (conditions(SAIL, "weapon"), SAIL.bands["cannon shot"].up_to) == ({"carronade", "long_gun"}, 0)
    assert SAIL.terrain.keys() == TACTICAL.terrain.keys()


def test_a_stock_ship_goes_without_a_removed_defence_but_not_without_its_hull_or_weapon(write):
    lancer, usable = stock_ships()["lancer"], stock_ships(SAIL)
    assert usable["lancer"] == load_ship("lancer", SAIL)
    assert usable["lancer"].defences == {"netting": lancer.defences["shields"], "oak": lancer.defences["armour"]}
    assert {(each.size, each.main_weapon) for each in usable.values()} == {
        (size, weapon) for size in SAIL.hulls for weapon in SAIL.weapons
    }
    line, fault = fault_in(write(duel("talon", f"rules: {SAMPLES / 'sail.yaml'}")))
    assert ("talon" in line, "cannot be used, as Sail has no weapon called missile; choose" in fault) == (True, True)


def test_other_rules_drop_the_defences_that_they_removed_and_refuse_words_that_they_never_had(write):
    path = write(duel("{size: small, weapons: {beam: 9}, defences: {armour: 5, point defence: 5}}"))
    assert load_scenario(path, Overrides(SAIL)).sides[0].squadrons[0].design.defences == {"oak": 5}
    with pytest.raises(UserError, match=r"titan\.yaml:11: .*size: cannot be 'titan'; .*choose from tiny"):
        load_scenario(SAMPLES / "titan.yaml", Overrides(TACTICAL))


def test_commands_take_a_band_by_either_name_and_check_a_design_under_house_rules(write, rangeband):
    rules = SAMPLES / "sail.yaml"
    far = write(duel("lancer", "range: far\nturn_limit: 1"))
    assert "at Pistol Shot" in rangeband("run", far, "--rules", rules, "--range", "close").out
    assert "choose from pistol shot or cannon shot" in rangeband("run", far, "--rules", rules, "--range", "far").err
    ship = write("size: Third Rate\nweapons: {long gun: 200}", "ship.yaml")
    assert [rangeband("check", ship, *flags).code == 0 for flags in ((), ("--rules", rules))] == [False, True]


@pytest.mark.parametrize(
    ("ship", "fault"),
    [
        ("{size: huge}", "Sail has no hull called huge; choose from cutter, frigate or third rate"),
        ("{size: cuter}", "cannot be 'cuter'; did you mean cutter?"),
        ("{size: cutter, weapons: {caronade: 1}}", "weapons.caronade: unknown key; did you mean carronade?"),
        ("{size: cutter, weapons: {beam: 1, carronade: 2}}", "has both beam and carronade"),
        ("{size: cutter, defences: {point_defence: 1}}", "Sail has no defence called point defence"),
        ("{size: cutter, modifiers: [{name: A, dice: 1, roll: save, when: {band: far}}]}", "no band called far"),
    ],
)
def test_a_design_is_held_against_the_words_in_play(write, ship, fault):
    line, found = fault_in(write(duel(ship, f"rules: {SAMPLES / 'sail.yaml'}")))
    assert (ship in line, fault in found) == (True, True), found


def test_a_faulty_ruleset_does_not_make_faults_of_its_own_words(write):
    rules = "rules: {base: standard, sections: 0, hulls: {sloop: {was: tiny}}, bands: {long: {was: far}}}\nrange: long"
    assert fault_in(write(duel("{size: sloop}", rules)))[1].startswith("rules.sections: must be")


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("weapons: {missle: no}", "weapons.missle: is no weapon of the base, so cannot go; did you mean missile?"),
        ("weapons: {beem: {look: beam}}", "is a new weapon, so it needs stopped_by and range_dice. Did you mean beam?"),
        ("weapons: {laser: beam}", "To rename one, give its old name, as 'was: beam'"),
        ("weapons: {beam: {was: laser}}", "must be the base's name for this weapon, not 'laser'"),
        ("weapons: {beam: {was: missile}}", "the base has a weapon called beam already"),
        (f"weapons: {{laser: {{was: beam}}, beam: {LANCE}}}", "beam is what laser was called"),
        ("weapons: {shields: {was: beam}}", "is the name of both a weapon and a defence"),
        ("weapons: {a.b: {was: beam}}", "must be a name of 1 to 24 letters, digits and spaces"),
        (f"weapons: {{{'x' * 25}: {{was: beam}}}}", "must be a name of 1 to 24 letters"),
        ("weapons: {beam: {look: laser}}", "choose from beam, mass_driver or missile"),
        ("weapons: {beam: {stopped_by: flux}}", "or add it under 'defences'"),
        ("weapons: {ray: {stopped_by: armour, range_dice: {close: 1}}}", "needs the dice at medium and far too"),
        ("weapons: {beam: {range_dice: {near: 1}}}", "range_dice.near: unknown key; choose from close"),
        ("weapons: {beam: no, mass driver: no, missile: no}", "must have 1 to 6 weapons, counting the base's, not 0"),
        (f"weapons: {{a: &a {LANCE}, b: *a, c: *a, d: *a}}", "must have 1 to 6 weapons, counting the base's, not 7"),
        (f"hulls: {{a: &a {SPECK}, b: *a, c: *a, d: *a}}", "must have 1 to 8 hulls"),
        ("defences: {a: yes, b: yes, c: yes, d: yes}", "must have 1 to 6 defences"),
        ("defences: [shields, flux]", "must be a set of defences"),
        ("defences: {shields: no}", "stops beam; under 'weapons', add 'beam: no' or another stopped_by"),
        ("bands: {far: no, medium: no}", "must have 2 to 6 bands"),
        ("bands: {far: {up_to: 5000}}", "the farthest band has no end"),
        ("bands: {short: {nominal: 1400, orders: 1}}", "must be more than bands.close.up_to (1500), not 1400"),
        ("bands: {close: {nominal: 5000}}", "must be less than bands.close.up_to (1500), not 5000"),
        ("bands: {Point Blank: {nominal: 500, orders: 1}}", "point_blank.nominal: must be more than spacing (600)"),
        ("spacing: 1200", "must be less than bands.close.nominal (1000), not 1200"),
    ],
)
def test_a_bad_table_is_blamed_on_the_files_own_line(write, typed, fault):
    line, found = fault_in(write(f"base: standard\n\n{typed}\n"))
    assert (line, fault in found) == (typed, True), found


@pytest.mark.parametrize(
    "typed",
    [
        (SAMPLES / "frontier.yaml").read_text(),
        (SAMPLES / "sail.yaml").read_text(),
        RENAMING,
        "base: standard\nweapons: {missile: no}\nbands: {far: no}",
        "base: standard\nweapons: {beam: {stopped_by: armour}}\ndefences: {shields: no}",
        "base: standard\nweapons: {base: {was: beam}, ship: {was: missile}, '007': {was: mass driver}}",
        "base: standard\nbands: {rules: {was: far}, name: {was: close}}\ndefences: {Écran: yes, ढाल: yes}",
    ],
    ids=["added", "all", "renamed", "removed", "defence", "keys as words", "other scripts"],
)
def test_house_words_survive_a_record_and_a_scenario_file(write, tmp_path, typed):
    write(typed, "house.yaml")
    battle = load_scenario(write(duel("lancer", "rules: house.yaml")))
    write_content(battle, tmp_path / "again.yaml")
    embedded = scenario_from_data(json.loads(json.dumps(scenario_data(battle))), "record")
    for again in (embedded, load_scenario(tmp_path / "again.yaml")):
        assert again == battle
        assert json.dumps(ruleset_data(again.rules)) == json.dumps(ruleset_data(battle.rules))  # in the same order


def test_a_ruleset_with_no_base_keeps_the_stock_order_however_it_lists_the_stock_words(write):
    data = ruleset_data(stock_ruleset("standard"))
    data |= {table: dict(reversed(data[table].items())) for table in ("hulls", "weapons", "bands")}
    rules = load_ruleset(write(yaml.safe_dump(data, sort_keys=False)))
    assert [tuple(each) for each in (rules.hulls, rules.weapons, rules.bands)] == [
        looks.SIZES,
        looks.WEAPONS,
        looks.BANDS,
    ]


def test_each_new_thing_has_the_look_that_it_names_or_the_nearest(write):
    assert [looks.weapon_look(FRONTIER, "plasma"), looks.hull_look(FRONTIER, "titan")] == ["mass_driver", "huge"]
    assert [looks.terrain_look(FRONTIER, "wreckage"), looks.hull_look(SAIL, "cutter")] == ["asteroids", "small"]
    assert [looks.defence_look(SAIL, each) for each in SAIL.defences] == ["shields", "armour"]
    rules = load_ruleset(
        write(f"""
        base: standard
        hulls: {{speck: {SPECK}, depot: {{<<: {SPECK}, space: 500, look: station}}}}
        defences: {{chaff: yes, paint: yes}}
        weapons:
          lance: {LANCE}
          drone: {{stopped_by: chaff, range_dice: {{close: 0, medium: 0, far: 1}}}}
        terrain: {{rock: {{solid: yes}}, flare: {{shakes: 1}}, fog: {{}}}}
        """)
    )
    assert [looks.weapon_look(rules, each) for each in ("lance", "drone")] == ["beam", "missile"]
    assert [looks.defence_look(rules, each) for each in ("chaff", "paint")] == ["point_defence", "armour"]
    assert [looks.hull_look(rules, each) for each in ("speck", "depot")] == ["tiny", "large"]
    assert [looks.shape_look(rules, Design("", each)) for each in ("speck", "depot")] == ["tiny", "station"]
    assert [looks.terrain_look(rules, each) for each in rules.terrain] == ["moon", "ion_storm", "dust"]
    unknown = replace(rules, hulls={str(place): rules.hulls["speck"] for place in range(limits.HULLS)})
    assert tuple(dict.fromkeys(looks.hull_look(unknown, each) for each in unknown.hulls)) == looks.SIZES


def test_the_shipped_schema_takes_house_rules():
    schema = Draft202012Validator(json.loads((DATA / "rangeband.schema.json").read_bytes()))
    for path in SAMPLES.iterdir():
        schema.validate(yaml.safe_load(path.read_bytes()))
    assert not schema.is_valid({"base": "standard", "weapons": {"plasma": {"stopped": "shields"}}})


def test_dials_take_words_of_two_parts_and_keep_their_own_names(write):
    battle = load_scenario(write(duel("lancer", f"rules: {{base: {SAMPLES / 'sail.yaml'}, defences: {{bank: yes}}}}")))
    dial = dial_named(battle, "rules.bands.Pistol_Shot.orders")
    changed = turned(battle, {dial: 1, "first.size": "third_rate", "first.bank": 3, "rules.die_sides": 6})
    ours = changed.sides[0].squadrons[0]
    assert (changed.rules.bands["pistol shot"].orders, changed.rules.success_on) == (1, 5)
    assert (ours.design.size, ours.start.bank, "bank" in ours.design.defences) == ("third rate", 3, False)


def test_dials_and_lessons_answer_to_former_names(write):
    renamed = load_ruleset(write(RENAMING))
    battle = load_scenario("beam-and-missile", Overrides(renamed))
    typed = "first.beam", "second.1.shields", "rules.hulls.medium.cost", "rules.weapons.missile.range_dice.far"
    assert [dial_named(battle, each) for each in typed] == [
        "first.laser",
        "second.1.screens",
        "rules.hulls.cruiser.cost",
        "rules.weapons.torpedo.range_dice.long",
    ]
    assert turned(battle, {"first.weapon": "missile"}).sides[0].squadrons[0].design.main_weapon == "torpedo"
    assert check_file(locate("lessons", "range-bands"), renamed)[0] == "lesson"


def test_lists_of_ships_have_a_plain_one_for_each_hull_and_weapon_that_no_stock_ship_has():
    ships = ships_for(FRONTIER)
    assert {(each.size, each.main_weapon) for each in ships.values()} == set(product(FRONTIER.hulls, FRONTIER.weapons))
    assert not any(overfull(FRONTIER, each) for each in ships.values())
    assert ships_for(TACTICAL) == stock_ships()
