from pathlib import Path

import pytest

from game.catalogue.files import check_file
from game.content.faults import ContentError
from game.content.loading import load_ruleset, load_scenario
from game.content.scenarios import Overrides
from game.rules.opening import open_battle
from game.rules.orders import Order

EXAMPLE = (Path(__file__).parent / "example.yaml").read_text()


def duel(first="{ship: lancer}", top=""):
    return f"sides:\n  - squadrons:\n      - {first}\n  - squadrons:\n      - ship: talon\n{top}\n"


def test_the_example_loads_as_it_reads(write):
    scenario = load_scenario(write(EXAMPLE))
    board = open_battle(scenario).board
    assert (scenario.title, scenario.range, board.turn_limit) == ("Picket line", "medium", 40)
    assert [unit[1:6] for unit in board.squadrons[0].units] == [(300, 3, 2, 0, (0, 0, 1, 0))] * 3
    assert board.stats[1].crew[1] == ("Venn", "tactical", 7, 3, 4, 3, True, ())
    assert scenario.sides[1].squadrons[0].orders[:3] == (
        Order("maneuver", move="farther"),
        Order("attack", None, 4, 6),
        Order("evade"),
    )


def test_what_is_left_out_takes_its_default(write):
    scenario = load_scenario(write(duel(), "skirmish.yml"))
    assert (scenario.title, scenario.rules.name, scenario.range, scenario.seed) == ("skirmish", "standard", "far", None)
    assert [(side.captain, side.squadrons[0].count) for side in scenario.sides] == [("veteran", 1)] * 2


@pytest.mark.parametrize(
    "typed",
    [
        EXAMPLE.replace("\n", "\r\n").encode(),
        EXAMPLE.encode("utf-8-sig"),
        EXAMPLE.encode("utf-16"),
        EXAMPLE.replace("defences", "Defenses").replace("armour", "ARMOR").replace("maneuver", "Manoeuvre").encode(),
        EXAMPLE.replace("turn_limit: 40", "Turn Limit: '40'  # short")
        .replace("miniaturisation", "miniaturization")
        .encode(),
        EXAMPLE.replace("ship: lancer", "ship:   Lancer ")
        .replace("weapons: 20", "weapons: 20%")
        .replace("true", "Yes")
        .encode(),
        ("---\n" + EXAMPLE + "description:\n...\n").encode(),
    ],
)
def test_a_file_as_people_type_it_is_the_same_scenario(write, typed):
    assert load_scenario(write(typed)) == load_scenario(write(EXAMPLE))


@pytest.mark.parametrize(
    ("typed", "name"), [("No", "No"), ("007", "007"), ("Zoe\u0308", "Zoë"), ('"\\e[2J"', "\\x1b[2J")]
)
def test_a_name_stays_text(write, typed, name):
    assert (
        load_scenario(write(duel(f"{{ship: {{name: {typed}, size: tiny}}}}"))).sides[0].squadrons[0].design.name == name
    )


def test_anchors_and_merge_keys_share_a_design(write):
    first = "{ship: &a {size: tiny, weapons: {Mass Driver: 9}}}\n      - {ship: {<<: *a, size: small}}"
    designs = [each.design for each in load_scenario(write(duel(first))).sides[0].squadrons]
    assert [(each.size, each.weapons) for each in designs] == [
        ("tiny", {"mass_driver": 9}),
        ("small", {"mass_driver": 9}),
    ]


def test_designs_and_rulesets_are_found_beside_the_scenario(write):
    write("size: tiny\nweapons: {beam: 90}\ntechnology: {weapons: 50}", "needle.yaml")
    write("base: standard\nhulls: {tiny: {hit_points: 7}}", "house.yaml")
    scenario = load_scenario(write(duel("{ship: needle.yaml}", "rules: house.yaml")))
    stats = open_battle(scenario).board.stats[0]
    assert (stats.name, stats.full_hull, scenario.rules.name, scenario.rules.hulls["tiny"].space) == (
        "needle",
        35,
        "house",
        60,
    )


def test_a_surface_fight_defaults_to_crew(write):
    party = "  - squadrons: [{party: {name: Away, leadership: 2, crew: [{name: A}, {name: B, npc: yes}]}}]\n"
    scenario = load_scenario(write("sides:\n" + party * 2))
    assert (scenario.rules.name, open_battle(scenario).board.stats[0].full_disposition) == ("crew", 4)


def test_flags_override_the_rules_the_captains_and_even_placed_stations():
    scenario = load_scenario("giant-and-swarm", Overrides(load_ruleset("crew"), "close", ("random", "script")))
    assert (scenario.rules.name, scenario.sides[1].captain) == ("crew", "script")
    assert open_battle(scenario).board.squadrons[2].station == (1000, 0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            duel("{ship: lancr}"),
            "3: sides[0].squadrons[0].ship: no stock ship or file is called 'lancr'; did you mean lancer?",
        ),
        (duel("{ship: lancer, cuont: 2}"), "3: sides[0].squadrons[0].cuont: unknown key; did you mean count?"),
        (duel(top="range: near"), "6: range: cannot be 'near'; choose from close, medium or far"),
        (duel(top="range: far\nRange: close"), "7: range: given twice, first on line 6"),
        (
            duel("{ship: {size: tiny, weapons: {beam: 1.5}}}"),
            "weapons.beam: must be a whole number from 0 to 10,000, not '1.5'",
        ),
        (
            duel("{ship: {size: tiny, weapons: {beam: 67}}}"),
            "3: sides[0].squadrons[0].ship: Tiny is over its space by 7",
        ),
        (duel("{ship: {name: X}}"), "ship.size: is missing"),
        (duel("{count: 2}"), "needs either 'ship: ...' or 'party: ...'"),
        (duel("{party: {name: Away}}"), "landing parties fight only other parties"),
        (duel("{ship: lancer, at: [0, 0]}"), "5: sides[1].squadrons[0].at: is missing; a scenario places all"),
        (duel("{ship: dart, at: [0, 0]}\n      - {ship: dart, at: [599, 0]}"), "keep stations 600 apart"),
        (duel("{ship: lancer, orders: [speech]}"), "orders[0].words: a speech needs words"),
        (duel("{ship: lancer, orders: [{action: attack, move: closer}]}"), "only a maneuver has a move"),
        (duel("{ship: lancer, start: {hull: 481}}"), "start.hull: must be from 1 to 480"),
        (duel("{ship: lancer, start: {out: {hlem: 1}}}"), "is nobody in this crew; did you mean helm?"),
        (duel("{ship: file.yaml}"), "file.yaml refers to itself"),
        (duel("{ship: gone.yaml}"), "there is no such file"),
        (EXAMPLE.replace("1200", "900"), "9: sides[0].credits: the fleet is over its cap by 10"),
        (EXAMPLE.replace("credits: 1200", "logistics: 23"), "over its cap by 1: it needs 24 of 23"),
        ("sides:\n\t- a\n", "2: YAML does not allow a tab"),
        ("title:\N{NO-BREAK SPACE}a\nsides: []\n", "1: this line has a no-break space"),
        ("title: a\nsides:\n\xa0\xa0- squadrons: [{ship: dart}]\n", "3: this line has a no-break space"),
        ("sides:\n-\xa0squadrons: [{ship: dart}]\n", "2: this line has a no-break space"),
        ("rules:\n\xa0\xa0base: tabletop\n", "2: this line has a no-break space"),
        pytest.param("[" * 5000, "nested deeper than the limit of 32", id="brackets"),
        ("title: a: b\n", "1: not valid YAML"),
        ("# nothing\n", "the file is empty"),
        (b"title: caf\xe9\nsides: []\n", "save the file as UTF-8"),
        ("size: tiny\n", "this is a ship, but a scenario is needed"),
        ("sides: [{squadrons: [{ship: dart}]}]", "sides: must list 2 sides, not 1"),
    ],
)
def test_a_mistake_gives_the_file_the_line_the_field_and_what_would_be_right(write, text, message):
    path = write(text)
    with pytest.raises(ContentError) as error:
        load_scenario(path)
    assert str(error.value).startswith(f"{path}:")
    assert message in str(error.value)


def test_every_fault_is_listed_not_just_the_first(write):
    with pytest.raises(ContentError) as error:
        check_file(write(duel("{ship: {size: vast}, count: 0}", "range: near\nrules: none")))
    assert [fault.field[-1] for fault in error.value.faults] == ["size", "count", "range", "rules"]


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("#" * 1_048_577, "1 MB"),
        ("sides: " + "[" * 40, "32 levels"),
        ("a: &a " + "[" * 20 + "]" * 20 + "\nb: " + "[" * 20 + "*a" + "]" * 20, "32 levels"),
        (BOMB, "100,000 values"),
        ("a: &a [*a]", "needs an anchor"),
        (duel("{ship: dart}\n      - " * 32 + "{ship: dart}"), "1 to 32 squadrons"),
        (duel("{ship: dart, count: 101}"), "1 to 100"),
        (duel("{ship: dart, count: 100}\n      - " * 19 + "{ship: dart, count: 100}"), "2,000 units"),
        (duel("{ship: {size: tiny, crew: [" + "{}, " * 13 + "]}}"), "1 to 12 crew"),
        (duel("{ship: {size: tiny, leadership: 31}}"), "0 to 30"),
        (duel("{ship: {size: tiny, crew: [{save: 31}]}}"), "0 to 30"),
        (duel("{ship: {size: huge, defences: {armour: 10001}}}"), "0 to 10,000"),
        (duel("{ship: dart, orders: [{action: speech, words: " + "a" * 501 + "}]}"), "limit is 500"),
        (duel(top="turn_limit: 1001"), "1 to 1,000"),
    ],
    ids=lambda value: value[:20],
)
def test_each_limit_is_refused_by_name(write, text, limit):
    with pytest.raises(ContentError, match=limit):
        load_scenario(write(text))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("base: file.yaml", "refers to itself"),
        ("base: standard\nsections: 0", "2: sections: must be a whole number from 1 to 60"),
        ("base: standard\nagain_on: 1", "again_on: must be a whole number from 8 to 10"),
        ("base: standard\nhulls: {tiny: {size_factor: 0}}", "hulls.tiny.size_factor"),
        ("base: crew\ncrews: no", "nothing could happen"),
        ("base: standard\nbands: {medium: {nominal: 1400}}", "must be more than bands.close.up_to"),
        ("sections: 10", "add 'base: standard'"),
    ],
)
def test_no_house_rule_can_hang_a_battle_or_divide_by_zero(write, text, message):
    with pytest.raises(ContentError, match=message):
        load_ruleset(write(text))


def test_a_folder_is_named_as_one(tmp_path):
    with pytest.raises(ContentError, match="is a folder"):
        check_file(tmp_path)


def test_a_no_break_space_that_misplaces_nothing_is_let_be(write):
    sides = "sides: [{squadrons: [{ship: dart}]}, {squadrons: [{ship: dart}]}]"
    assert load_scenario(write(f"\xa0title: Duel\ndescription: >\n  \xa0- a: b\n\xa0{sides}\n")).title == "Duel"
