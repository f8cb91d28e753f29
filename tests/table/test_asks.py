"""Each kind of question, as its person is sent it."""

from game.table.views.asks import MOST_IN_FULL
from tests.table.crews import SPEECH, Bridges, helm, speech

CAPTAIN_FIRES = {"action": "attack", "member": 0}


def only_ask(guest):
    (ask,) = guest.state["asks"]
    return ask


def test_every_die_of_a_pool_is_named():
    bridges = Bridges().change("bank", 3).change("modifier", -2, name="Smoke")
    bridges.plot([helm(leadership=1, bank=2)])
    bank = only_ask(bridges.maya)
    assert (bank["plotted"], [each["total"] for each in bank["spends"]]) == (2, [f"{n} dice" for n in (6, 7, 8, 9)])
    ask = only_ask(bridges.answer(bridges.maya, 3).maya)
    assert [tuple(part.values()) for part in ask["pool"]["parts"]] == [
        ("skill", 7, "for your Maneuver", ""),
        ("leadership", 1, "leadership", "Jonas's"),
        ("bank", 3, "banked", "by a Speech"),
        ("modifier", -2, "Smoke", ""),
    ]
    assert (ask["pool"]["working"], ask["pool"]["dice"]) == ("7 + 1 + 3 − 2 =", 9)
    assert ask["pool"]["odds"] == "96% for a success · 3.0 on average"
    assert (ask["label"], ask["enemy"]["title"], ask["enemy"]["who"]) == ("Your order is up", "Attack", "Omar")


def test_a_pool_follows_the_rulesets_dice():
    pool = only_ask(Bridges(die_sides=6, success_on=5, again_on=6, largest_pool=4).plot([helm()]).maya)["pool"]
    assert (pool["sides"], pool["rule"]) == (6, "5+ succeeds · 6 adds a die")
    assert (pool["working"], pool["total"]) == ("7, so", "4 dice")


def test_a_pool_with_no_dice_left_is_the_chance_die():
    pool = only_ask(Bridges().change("modifier", -9, name="Blind").plot([helm()]).maya)["pool"]
    assert (pool["working"], pool["total"], pool["dice"]) == ("7 − 9 = −2, so", "a chance die", 1)
    assert pool["rule"].startswith("10 succeeds")
    assert pool["odds"].startswith("10%")


def test_steering_names_the_band_that_each_move_leads_to():
    bridges = Bridges().plot([helm()])
    ask = only_ask(bridges.answer(bridges.maya, 3).answer(bridges.omar, 1).maya)
    assert [each["leads"] for each in ask["steering"]["moves"]] == ["to Close", "at Medium", "to Far"]
    assert (ask["kind"], ask["steering"]["plotted"], ask["roll"]["left"]) == ("move", "closer", 2)


def test_a_move_that_is_binding_is_told_as_an_order():
    steering = only_ask(Bridges(move_after_roll=False).plot([helm()]).maya)["steering"]
    assert (steering["chosen_after"], steering["asked"]) == (False, "The captain ordered: closer.")


def test_the_game_master_is_given_a_speechs_pieces_to_count():
    bridges = Bridges().plot([speech()])
    assert only_ask(bridges.maya)["plotted"] == SPEECH
    ask = only_ask(bridges.answer(bridges.maya, "For Cmdr. Hale! Um. <b>Onward").sam)
    assert ask["heading"] == "Maya's Speech"
    assert [tuple(each.values()) for each in ask["pieces"]] == [
        ("For Cmdr. Hale", True),
        ("Um", False),
        ("<b>Onward", True),
    ]


def test_a_lot_names_those_who_tied():
    bridges = Bridges().until_the_saves(dice="every")
    bridges.answer(bridges.jonas, 0).answer(bridges.maya, 1)
    assert only_ask(bridges.jonas)["words"] == "who is out: 1 Jonas, 2 Reyes, 3 Ibe"


def test_only_the_first_of_many_rolls_are_worded():
    bridges = Bridges(volleys=True).real_dice("every").plot([CAPTAIN_FIRES])
    asks = bridges.answer(bridges.jonas, 6).answer(bridges.omar, 0).jonas.state["asks"]
    assert (len(asks), asks[0]["title"], asks[0]["span"]) == (30, "Shot 1", [0, 20])
    assert sum("title" in each for each in asks) == MOST_IN_FULL
    assert bridges.answer(bridges.jonas).omar.state["asks"][0]["kind"] == "defence"
