"""The scenarios that a run builds, and what it makes of their results."""

from dataclasses import replace

import pytest

from game.campaign.bots import BOTS, battle_by
from game.campaign.changes import escort_gained, with_hull
from game.campaign.choices import GoOn, Jump, Land, SellModule
from game.campaign.fights import fight_at
from game.campaign.officers import gone
from game.campaign.play import choose, fought, open_choices
from game.campaign.pursuit import lead
from game.campaign.scenarios import battle_seed, scenario_of
from game.campaign.setting_out import renamed
from game.campaign.stages import Briefing, Ended, Fight, InBattle, OnMap
from game.content.as_data import scenario_data, scenario_from_data
from game.content.soundness import flaws
from game.errors import UserError
from game.rules.design import cost
from game.rules.events import AttackLanded, DiceRolled, KnockedOut
from tests.campaign.ground import at, before, changed, ended, kinds, on_map

RIVAL = 2
"""Their squadron, after the flagship and one escort."""


def at_the_boss(**changes):
    run = choose(at("gate"), GoOn()).run
    return choose(replace(at("gate", run), **changes), GoOn()).run


def test_the_flagship_carries_its_damage_its_officers_and_all_that_is_fitted():
    run = changed(on_map(modules=("lens", "director", "link"), refits=("plate",)), 1, traits=("point_blank",))
    run = at("battle", with_hull(run, run.flagship, 300))
    side = scenario_of(run, run.stage.fight).sides[0]
    flagship, escort = side.squadrons
    design = flagship.design
    assert not side.capped
    assert (flagship.start.hull, flagship.start.bank, design.leadership) == (300, 3, 7)
    assert (design.weapons, design.defences) == ({"beam": 140}, {"armour": 65, "point_defence": 60})
    assert [each.name for each in design.modifiers] == ["Director"]
    assert [(each.name, [one.name for one in each.modifiers]) for each in design.crew][:2] == [
        ("Hale", []),
        ("Reyes", ["Point blank"]),
    ]
    assert [each.name for each in escort.design.modifiers] == ["Link"]


def test_a_pairing_does_nothing_alone():
    run = at("battle", on_map(modules=("lens",)))
    assert scenario_of(run, run.stage.fight).sides[0].squadrons[0].start.bank == 0


@pytest.mark.parametrize("budget", [140, 300, 475, 900])
def test_a_template_spends_its_budget(budget):
    scenario = scenario_of(on_map(), Fight("battle", "picket", budget))
    (enemy,) = scenario.sides[1].squadrons
    assert cost(scenario.rules, enemy.design) * enemy.count == pytest.approx(budget, rel=0.02)


@pytest.mark.parametrize("name", ["Convoy", "raiders", "Flagship", "Rival", "{ship} %s", "Wren"])
def test_any_name_for_the_flagship_gives_a_sound_scenario_that_a_record_can_hold(name):
    run = renamed(on_map(), name, {})
    for _ in range(3):
        run = escort_gained(run, "kestrel")
    for key in ("convoy", "picket"):
        scenario = scenario_of(run, Fight("battle", key, 600))
        assert not list(flaws(scenario))
        assert scenario.squadrons_named(scenario.sides[0].objectives[-1].squadron) == [0]
        assert scenario_from_data(scenario_data(scenario), "record").squadron_names == scenario.squadron_names


def test_a_victory_pays_and_the_damage_stays():
    run = at("battle", wanted=lambda place: place.threat == "heavy")
    after = ended(run, 0, {1: "broken"}, {0: 200, 1: 90})
    assert (after.salvage, after.modules) == (run.salvage + 150, (run.stage.fight.module,))
    assert [each.hull for each in after.ships] == [200, 90]
    assert choose(after, GoOn()).run.stage == OnMap()


def test_modules_mend_the_hull_and_raise_the_pay():
    run = at("battle", on_map(modules=("seal", "sickbay")), lambda place: place.threat == "even")
    after = ended(run, 0, hulls={0: 200})
    assert (after.salvage - run.salvage, after.flagship.hull) == (120, 248)


def test_a_destroyed_escort_is_lost_for_good():
    after = ended(at("battle"), 0, {1: "destroyed"})
    assert after.escorts == ()
    assert [(each.battle, each.turn) for each in after.log if each.kind == "escort_lost"] == [(0, 1)]


@pytest.mark.parametrize(("fate", "winner"), [("broken", 1), ("withdrawn", 1), ("withdrawn", 0)])
def test_a_flagship_that_flees_forfeits_the_reward_and_a_jump(fate, winner):
    run = at("battle")
    after = ended(run, winner, {0: fate})
    assert (after.battles[-1].result, after.salvage, lead(after), after.stage.ending) == ("fled", run.salvage, 1, None)


def test_a_failed_objective_forfeits_only_the_reward():
    run = at("battle")
    after = ended(run, 1)
    assert (after.battles[-1].result, after.salvage, lead(after)) == ("failed", run.salvage, 2)


def test_the_run_is_lost_with_the_flagship_or_by_fleeing_the_pursuit():
    run = at("battle")
    caught = replace(run, stage=InBattle(Fight("pursuit", "picket", 400)))
    for start, fate, ending in ((run, "destroyed", "destroyed"), (caught, "broken", "taken")):
        last = choose(ended(start, 1, {0: fate}), GoOn()).run
        assert (last.stage, open_choices(last)) == (Ended(ending), [])


def test_a_seventh_module_must_be_sold_before_anything_else():
    run = on_map(modules=("director", "baffles", "lens", "seal", "sickbay", "link"))
    after = ended(at("battle", run, lambda place: place.threat == "heavy"), 0)
    assert open_choices(after) == [SellModule(key) for key in (*run.modules, "idol")]
    assert open_choices(choose(after, SellModule("lens")).run) == [GoOn()]


def test_experience_follows_what_each_officer_did():
    run = at("battle")
    turns = battle_by(BOTS["steady"], run)
    after, events = fought(run, turns).run, [each for turn in turns for each in turn.events]
    services = after.battles[-1].services
    assert sum(each.damage for each in services) == sum(
        each.damage for each in events if isinstance(each, AttackLanded) and each.unit == 0
    )
    for member, service in enumerate(services):
        orders = [each for each in events if isinstance(each, DiceRolled) and (each.unit, each.member) == (0, member)]
        assert service.orders == len(orders)
    busiest = max(services, key=lambda each: each.successes + 4 * each.kills)
    assert after.roster[busiest.officer].experience == max(each.experience for each in after.roster) > 12


def test_only_a_finished_battle_is_debriefed():
    run = at("battle")
    with pytest.raises(UserError, match="no finished battle"):
        fought(run, battle_by(BOTS["steady"], run)[:-1])


def test_a_rival_plays_their_habit():
    run = at("rival")
    board = battle_by(BOTS["careless"], run)[-1].after.board
    revealed = [order.action for order in board.squadrons[RIVAL].revealed]
    assert len(revealed) > 2
    assert revealed == (["evade", "attack", "attack"] * 9)[: len(revealed)]
    assert board.stats[RIVAL].crew[0].name == "Oru"


def test_a_rival_who_escapes_comes_back_once_refitted_against_what_beat_them():
    run = at("rival")
    first = scenario_of(run, run.stage.fight).sides[1].squadrons[0].design
    after = ended(run, 0, {RIVAL: "broken"}, events=[AttackLanded(0, RIVAL, 2, 10, 99, 0, 0, 381, 3)])
    place = next(each for each in after.places if each.kind == "battle" and each.column > 1)
    soon = before(after, place)
    assert fight_at(soon, place).kind == "battle"
    again = choose(replace(soon, routes=((0, *soon.routes[0], soon.here.id),)), Jump(place.id)).run
    assert (again.stage.fight.rival, again.stage.fight.refitted_against) == ("oru", "beam")
    second = scenario_of(again, again.stage.fight).sides[1].squadrons[0].design
    assert first.defences["shields"] == first.defences["armour"]
    assert second.defences["shields"] > 2 * second.defences["armour"]
    assert ended(again, 0, {RIVAL: "broken"}).grudges == ()


def test_a_rival_who_is_destroyed_does_not():
    after = ended(at("rival"), 0, {RIVAL: "destroyed"})
    assert after.grudges == ()
    assert "rival_destroyed" in kinds(after.stage.happenings)


def test_a_rival_still_at_large_stands_with_the_boss():
    grudges = ended(at("rival"), 0, {RIVAL: "withdrawn"}).grudges
    run = at("gate", replace(choose(at("gate"), GoOn()).run, grudges=grudges))
    scenario = scenario_of(run, run.stage.fight)
    assert [each.design.crew[0].name for each in scenario.sides[1].squadrons] == ["Queen", "Oru"]
    assert not list(flaws(scenario))


def test_the_boss_is_fought_phase_by_phase():
    first = at_the_boss()
    between = choose(ended(first, 0, {RIVAL: "broken"}), GoOn()).run
    assert isinstance(between.stage, Briefing)
    assert between.stage.fight.budget == first.stage.fight.budget * 1.2
    assert choose(ended(choose(between, GoOn()).run, 0), GoOn()).run.stage == Ended("won")


def test_a_phase_may_be_tried_again_with_new_dice_until_the_pursuit_arrives():
    run, seeds = at_the_boss(), set()
    for left in (1, 0):
        seeds.add(battle_seed(run))
        run = choose(choose(ended(run, 1, {0: "broken"}), GoOn()).run, GoOn()).run
        assert (lead(run), run.phase) == (left, 0)
    assert len(seeds | {battle_seed(run)}) == 3
    assert ended(run, 1, {0: "broken"}).stage.ending == "taken"


def test_speeches_remember_the_dead_the_rival_and_the_last_defeat():
    run = ended(at("battle"), 1)
    place = run.here.name
    run = at("rival", gone(run, run.roster[2], "dead"))
    modifiers = scenario_of(run, run.stage.fight).sides[0].squadrons[0].design.modifiers
    assert [each[:3] for each in modifiers] == [
        (name, 1, "speech") for name in ("For Sato", "Facing Oru", f"Remember {place}")
    ]


def test_a_landing_is_a_firefight_whose_wounds_count():
    run = at("landing")
    assert GoOn() in open_choices(run)
    assert Land((0, 1, 2, 3)) not in open_choices(run)
    run = choose(run, Land((1, 3))).run
    scenario = scenario_of(run, run.stage.fight)
    assert (scenario.rules.name, scenario.on_surface) == ("crew", True)
    assert [each.name for each in scenario.sides[0].squadrons[0].design.crew if not each.npc] == ["Reyes", "Ibe"]
    after = ended(run, 1, {0: "broken"}, events=[KnockedOut(0, 1, 2, False, None), KnockedOut(0, 2, 2, True, 1)])
    assert [each.officer for each in after.stage.happenings if each.kind in ("recovered", "scarred")] == [3]
    assert [each.battles for each in after.roster] == [0, 1, 0, 1]
    assert (after.flagship, lead(after), after.stage.ending) == (run.flagship, 2, None)
