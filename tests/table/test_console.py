"""What a post is shown while nothing is asked of it."""

from game.table.stages import Shown, Stage
from tests.table.crews import Bridges, helm
from tests.table.guests import Guest, new_table, play_until, start

GUNS = {"action": "attack", "member": 1}


def station(guest):
    return guest.state["console"]["stations"][0]


def casualties(guest):
    return guest.state["console"]["casualties"]


def test_a_committed_script_is_shown_to_its_own_side_alone():
    bridges = Bridges()
    bridges.jonas.commit(GUNS, GUNS, helm())
    script = [(each["who"], each["when"], each["yours"]) for each in station(bridges.maya)["script"]]
    assert script == [("Reyes", "next", False), ("Reyes", "in 2 turns", False), ("Maya", "in 3 turns", True)]
    assert station(bridges.maya)["call"]["label"] == "Your order is in 3 turns"
    assert station(bridges.omar)["script"] == []
    assert station(bridges.omar)["theirs"] is None
    assert bridges.sam.state["console"] is None


def test_the_dice_land_only_once_the_room_has_seen_them_and_then_stay():
    bridges = Bridges(seed=2, move_after_roll=False).plot([helm(), GUNS, GUNS])
    assert station(bridges.maya)["cast"] is None
    assert station(bridges.answer(bridges.maya).maya)["cast"]["dice"] == 7
    bridges.omar.answer(1)
    assert (station(bridges.maya)["cast"]["dice"], station(bridges.maya)["roll"]) == (7, None)
    bridges.table.show(Shown(1, Stage.DICE))
    bridges.table.tick()
    roll = station(bridges.maya)["roll"]
    assert roll["successes"] == sum(each["face"] >= 8 for each in roll["faces"]) == roll["left"] + 1
    assert len(roll["outcome"]) == 1
    assert station(bridges.maya)["hit"] is None
    later = station(bridges.run_on().maya)
    assert later["ours"]["who"] == "Reyes"
    assert later["roll"]["faces"] == roll["faces"]
    assert later["roll"]["outcome"][-1] == "Lancer moves to Close range of Talon."


def test_a_console_explodes_for_its_own_person_and_not_before_the_big_screen():
    bridges = Bridges().until_the_saves()
    assert station(bridges.maya)["hit"]["words"] == "Hit: 3 shakes"
    bridges.answer(bridges.jonas, 9).maya.answer(0)
    assert casualties(bridges.maya) == []
    (blast,) = casualties(bridges.run_on().maya)
    assert (blast["cause"], blast["title"], blast["back"]) == ("blast", "Out for 3 turns", "You are back on turn 5.")
    assert (blast["save"]["words"], blast["save"]["rank"]) == ("Your Save: no successes,", "the fewest on the bridge.")
    assert casualties(bridges.jonas) == casualties(bridges.omar) == []


def test_the_turns_count_down_to_the_one_that_was_promised():
    bridges = Bridges().until_the_saves().explode().real_dice("own")
    assert station(bridges.maya)["call"]["label"] == "Your order is lost"
    seen = {}
    while found := casualties(bridges.maya):
        seen[found[0]["turns"][0]] = found[0]["turn"], found[0]["back"], len(found[0]["save"]["faces"]) >= 4
        if bridges.jonas.state["to_plot"]:
            bridges.plot([{"action": "evade", "member": 0}])
        for guest in (bridges.jonas, bridges.omar):
            if guest.state["asks"]:
                bridges.answer(guest, 0)
    assert seen == dict.fromkeys((3, 2, 1), (1, "You are back on turn 5.", True))
    assert bridges.table.host.board.turn == 4


def test_the_game_master_can_put_a_member_out_kill_them_and_take_it_back():
    bridges = Bridges().change("out", 2, member=2)
    (ruled,) = casualties(bridges.maya)
    assert (ruled["label"], ruled["save"], ruled["back"]) == ("The game master rules", None, "You are back on turn 3.")
    (dead,) = casualties(bridges.change("out", -1, member=2).plot([GUNS]).answer(bridges.omar, 0).maya)
    assert (dead["dead"], dead["title"], dead["cause"], dead["turn"]) == (True, "Killed", "ruling", 1)
    assert casualties(bridges.change("out", 0, member=2).maya) == []


def test_a_member_of_a_party_is_shot():
    bridges = Bridges("away-team").until_the_saves(unit_left=1).explode()
    assert [(each["cause"], each["label"]) for each in casualties(bridges.maya)] == [("shot", "You are hit")]


def test_a_leader_learns_that_their_squadron_is_gone_while_the_battle_goes_on():
    table = new_table("mixed-fleets")
    leader = Guest(table, "Ana", "0.0", "1.0")
    start(table)
    play_until(table, [leader], lambda: leader.state["console"]["stations"][1]["gone"])
    flagship, screen = leader.state["console"]["stations"]
    assert (flagship["gone"], screen["gone"]["title"], screen["script"]) == (None, "Destroyed", [])


def test_someone_who_makes_their_save_sees_its_dice_and_who_fell():
    bridges = Bridges().until_the_saves()
    assert station(bridges.answer(bridges.maya).maya)["cast"]["parts"][0]["name"] == "for your Save"
    roll = station(bridges.answer(bridges.jonas, 0).maya)["roll"]
    assert (roll["title"], roll["result"], len(roll["faces"])) == ("Your Save", "2 successes", 4)
    assert roll["outcome"][-1].endswith("is out for 3 turns.")


def test_a_captain_may_give_out_the_banked_dice_that_their_crew_is_asked_about():
    bridges = Bridges().change("bank", 3).plot([helm()])
    (ask,) = bridges.jonas.state["console"]["banks"]
    assert bridges.omar.state["console"]["banks"] == []
    bridges.jonas.play("answer", answers={ask["id"]: 2})
    assert bridges.maya.state["asks"][0]["pool"]["dice"] == 9
