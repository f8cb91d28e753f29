"""Events: which comes, what its cards promise, and what then happens."""

from dataclasses import replace

import pytest

from game.campaign.casting import cast_for, filled
from game.campaign.changes import escort_gained
from game.campaign.choices import Answer, GoOn
from game.campaign.meetings import event_here, offers
from game.campaign.officers import free_posts, gone, joined, stranger
from game.campaign.play import choose, open_choices
from game.campaign.pursuit import lead
from game.campaign.setting_out import renamed
from game.campaign.words import effect_lines, happening_line, prospect_lines
from tests.campaign.ground import at, changed, kinds, on_map, proving


def cards(run):
    return [
        {key: [line.text for line in prospect_lines(each)] for key, each in offer.prospects.items()} or offer.lacks
        for offer in offers(run, run.stage)
    ]


def test_each_card_says_what_it_would_do_or_why_it_is_closed():
    run = at("unknown")
    assert cards(run) == [
        {"success": ["Noor joins you"], "failure": ["−120 hull", "Sato is wounded (40% to scar)"]},
        "Needs 60 salvage",
        "Needs the trait Old hand",
        {"outcome": ["The pursuit gains 1 jump", "The sector is charted"]},
    ]
    assert open_choices(run) == [Answer(0), Answer(3)]
    assert lead(choose(run, Answer(3)).run) == 1


def test_a_card_warns_of_the_jump_that_lets_the_pursuit_catch_up():
    run = at("unknown")
    assert cards(replace(run, pursuit=run.pursuit + 1))[3]["outcome"][-1] == "It will catch you"


def test_a_gamble_is_a_real_roll_at_the_chance_shown():
    run = at("unknown", changed(on_map(modules=("idol",)), 2, scars=("burn", "one_eye")))
    wager = offers(run, run.stage)[0].wager
    assert (wager.officer.name, wager.own_dice, wager.extra) == ("Sato", 7, (("Burn", -1), ("Idol", 1)))
    assert wager.chance == pytest.approx(1 - 0.7**7 - 7 * 0.7**6 * (0.2 + 0.1 * 0.7))
    results = [choose(replace(run, seed=seed), Answer(0)).run.stage for seed in range(400)]
    assert sum(each.passed for each in results) / 400 == pytest.approx(wager.chance, abs=0.06)
    for each in results:
        assert len(each.faces) == 7 + each.faces.count(10)
        assert each.passed == (sum(face >= 8 for face in each.faces) >= 2) == ("joined" in kinds(each.happenings))


def test_answering_again_rolls_the_same():
    run = at("unknown")
    assert choose(run, Answer(0)) == choose(run, Answer(0))


def test_a_trait_opens_a_choice_for_its_holder():
    run = at("unknown", changed(on_map(), 3, traits=("old_hand",)))
    offer = offers(run, run.stage)[2]
    assert (offer.label, offer.unlocked_by) == ("Send Ibe", "Old hand")
    after = choose(run, Answer(2)).run
    assert (after.stage.text, after.roster[3].save, after.modules) == ("Ibe goes.", 5, ("idol",))


def test_what_there_is_no_room_for_is_paid_off():
    run = on_map(salvage=60)
    for _ in range(3):
        run = escort_gained(run, "kestrel")
    run = at("unknown", run)
    assert cards(run)[1] == {"outcome": ["−60 salvage", "No free berth: +40 salvage instead"]}
    assert choose(run, Answer(1)).run.salvage == 40


def test_a_recruit_with_no_post_travels_as_a_passenger():
    run = on_map()
    while free_posts(run):
        run = joined(run, stranger(run))
    after = joined(run, stranger(run))
    assert after.roster == run.roster
    fare = after.salvage - run.salvage
    assert happening_line(after, after.log[-1]).text == f"No free post: a passenger, +{fare} salvage"


def test_an_event_remembers_and_none_repeats():
    first = at("unknown")
    assert first.stage.key == "wreck"
    assert event_here(first) is None
    assert event_here(replace(first, flags=frozenset({"saved"}), seen=())).key == "thanks"


def test_an_event_may_lead_to_a_battle():
    run = choose(at("unknown", on_map(flags=frozenset({"saved"}))), Answer(1)).run
    assert choose(run, GoOn()).run.stage.fight == run.stage.fight
    assert (run.stage.fight.key, run.stage.fight.salvage) == ("picket", 60)


def test_an_event_waits_for_those_whom_it_names():
    run = on_map()
    assert cast_for(run, "wake") is None
    run = gone(run, run.roster[2], "dead")
    assert cast_for(run, "wake") == {"dead": 2, "escort": 1}
    assert cast_for(replace(run, escorts=()), "wake") is None
    cast = cast_for(run, "wreck")
    assert cast["captain"] == 0
    assert cast["helm"] in (1, 3)


def test_typed_names_stay_text():
    run = renamed(on_map(), r"\1 {helm}", {2: "{ship}"})
    text = "{helm} of {ship}. {helm.They} tells {tactical.them}. {pursuit} waits for {pursuit}."
    told = filled(run, text, {"helm": 2, "tactical": 1})
    assert told == r"{ship} of \1 {helm}. He tells her. The hounds waits for the hounds."


def test_quotation_marks_are_curled_but_not_those_of_a_name_and_a_stand_in_opens_with_a_capital():
    run = renamed(on_map(), 'The "Duck"', {})
    told = filled(run, '"{holder} saw {ship}," says {holder}.', holder="someone")
    assert told == '“Someone saw The "Duck",” says someone.'


def test_a_places_article_is_a_capital_only_where_a_sentence_opens():
    run = on_map()
    run = replace(run, routes=((0, len(run.places) - 1),))
    assert filled(run, "{place}. Lost at {place}.") == "The gate. Lost at the gate."


def test_a_things_lines_tell_its_drawbacks_from_its_gains():
    book = proving().book
    assert effect_lines(book, book.modules["lens"]) == [
        ("+20 main weapon", "good"),
        ("−30 shields", "bad"),
        ("With Director: +3 banked dice as a battle opens", "good"),
    ]
    assert effect_lines(book, book.modules["seal"])[1] == ("−50% on prices", "good")
