"""Drafts that the host holds for a phone."""

import json

import pytest

from game.errors import UserError
from game.missions.mission import load_mission
from game.rules.orders import WHOLE_BANK
from game.table import messages as m
from game.table.refusal import RefusalError
from tests import tabletop
from tests.table.guests import Guest, new_table, play_until, run_on, start
from tests.tabletop import SHORT_DUEL


class Plotter(Guest):
    @property
    def plot(self):
        return self.state["plot"]

    def set(self, **fields):
        self.play("plot", **{"squadron": self.plot["squadron"], **fields})

    def order(self, place, **fields):
        self.set(order={"place": place, **fields})
        return self.plot["cards"][place]

    @property
    def committed(self):
        return self.table.host.snapshot().coming.scripts


def captain_at(scenario=SHORT_DUEL, *seats, seed=1):
    captain = Plotter(new_table(scenario, seed), "Jonas", *seats or ["0.0"])
    start(captain.table)
    return captain


def fleet(**changes):
    side = [tabletop.squadron(count=3), tabletop.squadron(count=2)]
    return captain_at(tabletop.scenario(side, side, **changes), "0.0", "1.0")


def test_the_script_that_is_committed_is_the_one_on_the_cards():
    captain = captain_at()
    Guest(captain.table, "Maya", "0.2")
    captain.order(0, action="speech", words="Hold this line. Home is behind us.")
    moving = captain.order(1, action="maneuver", member=2, move="farther", leadership=1)
    assert (moving["total"], [term["words"] for term in moving["terms"]]) == ("8 dice", ["+1 leadership"])
    assert (moving["move"]["label"], captain.plot["crew"][2]["person"]) == ("Ask for", "Maya")
    captain.play("commit_drafts", squadrons=[0])
    speech, maneuver, attack = captain.committed[0].orders
    assert speech.words == "Hold this line. Home is behind us."
    assert (maneuver.member, maneuver.move, maneuver.leadership) == (2, "farther", 1)
    assert (attack.leadership, attack.bank) == (3, WHOLE_BANK)
    assert captain.plot is None


@pytest.mark.parametrize(
    "fields", [{"member": 2}, {"member": "any"}, {"leadership": 2}, {"bank": 1}, {"bank": 0}, {"stock_words": 3}]
)
def test_a_change_that_is_sent_twice_is_made_once(fields):
    captain = captain_at()
    captain.order(0, action="speech")
    captain.order(1, action="speech", member=1, leadership=1, bank=2)
    before, once = captain.plot["cards"][1], captain.order(1, **fields)
    assert before != once == captain.order(1, **fields)


@pytest.mark.parametrize(
    ("fields", "why", "words"),
    [
        ({"squadron": 1}, "wrong_seat", "not yours"),
        ({"copy_to": [1]}, "wrong_seat", "not yours"),
        ({"target": 0}, "illegal", "enemy"),
        ({"focus": 2}, "illegal", "from 1 to 1"),
        ({"repeat": True}, "illegal", "no earlier script"),
        ({"order": {"place": 3}}, "illegal", "has 3 orders"),
        ({"order": {"place": 0, "action": "ram"}}, "malformed", "action"),
        ({"order": {"place": 0, "action": "evade", "member": 9}}, "illegal", "4 members"),
        ({"order": {"place": 0, "leadership": 5}}, "illegal", "Leadership 4"),
        ({"order": {"place": 0, "bank": 1}}, "illegal", "bank is empty"),
        ({"order": {"place": 0, "move": "closer"}}, "illegal", "has no move"),
        ({"order": {"place": 0, "words": "Fire!"}}, "illegal", "has no words"),
        ({"order": {"place": 0, "action": "maneuver", "point": [5, 5]}}, "illegal", "cannot be to a point"),
        ({"order": {"place": 0, "action": "speech", "words": "Ring\a"}}, "illegal", "plain text"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused_whole(fields, why, words):
    captain = captain_at()
    before = captain.table.drafts.as_data()
    with pytest.raises(RefusalError, match=words) as refusal:
        captain.set(**fields)
    assert (refusal.value.why, captain.table.drafts.as_data()) == (why, before)


def test_a_member_who_may_not_take_an_order_is_shown_with_the_reason():
    captain = captain_at(tabletop.scenario())
    captain.order(0, member=1)
    barred = captain.plot["cards"][1]["members"][1]
    assert barred["note"] == "order 1"
    with pytest.raises(RefusalError, match=barred["why_not"]):
        captain.order(1, member=1)


def test_a_change_redoes_no_other_state_and_owes_nothing_to_the_seed():
    captain, elsewhere = captain_at(seed=1), captain_at(seed=2)
    others = [Guest(captain.table, "Maya", "0.2"), Guest(captain.table, "Omar", "1.0")]
    before = [captain.table.state(each.person) for each in others]
    assert captain.order(0, action="speech")["speech"] == elsewhere.order(0, action="speech")["speech"]
    assert all(captain.table.state(each.person) is was for each, was in zip(others, before, strict=True))


def test_a_draft_goes_with_its_seat_and_outlasts_the_host():
    captain = captain_at()
    captain.order(0, action="speech", words="Steady. All of you.", leadership=2)
    cards, table = captain.plot["cards"], captain.table
    table.act(m.Free(seat="0.0"))
    assert Plotter(table, "Lena", "0.0").plot["cards"][0]["speech"]["words"] == "Steady. All of you."
    again = captain_at()
    again.table.drafts.restore(json.loads(json.dumps(table.drafts.as_data())))
    assert again.plot["cards"] == cards


@pytest.mark.parametrize("data", [None, {"made": [{}], "opened": []}])
def test_drafts_that_cannot_be_read_are_refused(data):
    with pytest.raises(UserError, match="cannot be read"):
        new_table().drafts.restore(data)


def test_drafts_of_another_battle_are_refused():
    leader = fleet()
    leader.set(target=3)
    with pytest.raises(UserError, match="another battle"):
        new_table().drafts.restore(leader.table.drafts.as_data())


def test_a_draft_follows_the_game_masters_change_and_its_undoing():
    captain = captain_at()
    table = captain.table
    before = captain.order(0, action="evade", leadership=3)
    table.act(m.MakeChange(moment=table.moment, change={"what": "out", "unit": 0, "member": 0, "value": 2}))
    assert (captain.plot["cards"][0]["action"], captain.plot["cards"][0]["leadership"]["value"]) == ("evade", 0)
    table.act(m.TakeBack(moment=table.moment, what="change"))
    assert captain.plot["cards"][0] == before


def test_the_last_script_can_be_repeated_and_an_undo_brings_its_draft_back():
    captain = captain_at(tabletop.scenario(band="close"))
    table, card = captain.table, captain.order(0, action="evade", leadership=2)
    captain.play("commit_drafts", squadrons=[0])
    run_on(table)
    play_until(table, [captain], lambda: captain.plot)
    assert captain.plot["cards"][0]["action"] == "attack"
    captain.set(repeat=True)
    assert captain.plot["cards"][0]["action"] == "evade"
    table.act(m.TakeBack(moment=table.moment, what="turn", turn=1))
    assert captain.plot["cards"][0] == card


def test_when_time_runs_out_a_touched_draft_is_committed_and_the_computer_plots_the_rest():
    leader = fleet()
    table = leader.table
    table.act(m.SetOptions(timer=30))
    leader.order(0, action="evade")
    table.clock.now += 31
    table.tick()
    assert {number: script.orders[0].action for number, script in leader.committed.items()} == {0: "evade"}
    assert table.host.advance()


def test_a_speech_needs_words_unless_a_person_will_make_it():
    captain = captain_at(tabletop.scenario())
    assert not captain.order(0, action="speech", member=2, words="")["speech"]["optional"]
    with pytest.raises(RefusalError, match=captain.plot["squadrons"][0]["problem"]):
        captain.play("commit_drafts", squadrons=[0])
    Guest(captain.table, "Maya", "0.2")
    assert captain.plot["cards"][0]["speech"]["optional"]
    captain.play("commit_drafts", squadrons=[0])
    assert captain.committed[0].orders[0].words


def test_the_computer_plots_one_script_and_the_person_the_next():
    captain = captain_at(tabletop.scenario(band="close"))
    captain.play("leave_to_computer", squadrons=[0])
    assert captain.plot is None
    run_on(captain.table)
    play_until(captain.table, [captain], lambda: captain.plot)
    assert captain.table.host.turns == 2


def test_a_leader_gives_all_their_squadrons_one_script_and_commits_them_together():
    leader = fleet()
    leader.set(target=3, focus=3, order={"place": 0, "action": "evade"}, copy_to=[1])
    leader.set(squadron=1)
    assert (leader.plot["squadron"], leader.plot["target"], leader.plot["focus"]["value"]) == (1, 3, 2)
    leader.play("commit_drafts", squadrons=[0, 1])
    assert [(each.target, each.orders[0].action) for each in leader.committed.values()] == [(3, "evade")] * 2


def test_a_game_master_commits_both_sides_at_once_but_copies_nothing_across():
    master = Plotter(new_table(), "Sam", "master")
    master.send("sit", seats=["master", "0.0", "1.0"])
    start(master.table)
    with pytest.raises(RefusalError, match="same side"):
        master.set(copy_to=[1])
    master.play("commit_drafts", squadrons=[0, 1])
    assert [script.target for script in master.committed.values()] == [1, 0]


def test_a_modifier_that_the_game_master_gives_is_named_on_the_card():
    captain = captain_at()
    table, before = captain.table, captain.plot["cards"][0]["dice"]
    change = {"what": "modifier", "unit": 0, "value": 2, "name": "Sun at our back"}
    table.act(m.MakeChange(moment=table.moment, change=change))
    card = captain.plot["cards"][0]
    assert (card["dice"], card["terms"][-1]["words"]) == (before + 2, "+2 Sun at our back")


def test_without_crews_a_script_is_a_target_and_a_focus():
    leader = captain_at("gun-line")
    target = leader.plot["targets"][-1]["id"]
    leader.set(target=target, focus=2)
    assert leader.plot["cards"] == []
    leader.play("commit_drafts", squadrons=[0])
    assert leader.committed[0] == (target, (), 2)


def test_a_point_just_beyond_a_reach_is_drawn_in_to_it():
    leader = captain_at(load_mission("the-kite").scenario)
    reach = leader.order(0, action="maneuver")["reach"]
    (x, y), radius = reach["from"], reach["rings"][0]["radius"]
    card = leader.order(0, point=[x + radius + 20, y], slack=30)
    assert [ring["radius"] for ring in card["reach"]["rings"] if ring["needed"]] == [radius]
    assert leader.plot["courses"][0]["to"] == [x + radius, y]


def test_the_map_has_a_missions_ground_and_each_squadrons_range():
    table = new_table(load_mission("convoy").scenario)
    chart, board = Guest(table, "Ana").state["battle"]["map"], table.host.board
    assert [(each["name"], each["note"]) for each in chart["places"]] == [("Gate", "Convoy's goal")]
    assert (len(chart["routes"]), len(chart["zones"]), chart["field"]) == (1, 5, list(board.arena.bounds))
    for mark in chart["marks"]:
        assert chart["bands"][mark["range"]["band"]]["name"] == board.band(mark["id"], mark["target"]).title()


@pytest.mark.parametrize("action", ["attack", "maneuver", "evade", "speech"])
def test_any_order_for_a_member_who_will_still_be_out_is_shown_as_lost(action):
    table = new_table()
    maya = Guest(table, "Maya", "0.0", "master")
    start(table)
    maya.play("change", change={"unit": 0, "what": "out", "member": 1, "value": 2})
    maya.play("plot", squadron=0, order={"place": 1, "action": action, "member": 1})
    card = maya.state["plot"]["cards"][1]
    assert (card["lost"], card["odds"][0][0]) == (True, "Lost:")
