"""What everyone is sent of the room and the battle, and the pictures that it names."""

import re
from io import BytesIO

from PIL import Image

from game.paths import ASSETS
from game.table import messages as m
from game.table.stages import Shown, Stage
from game.ui.art.paints import COLOURS
from game.ui.table_pictures import pictures_for
from tests.table.guests import Guest, new_table, play_until, start


def test_a_turn_is_told_no_further_than_it_has_been_shown():
    table = new_table("beam-and-missile")
    captains, watcher = [Guest(table, "Jonas", "0.0"), Guest(table, "Omar", "1.0")], Guest(table, "Sam")
    start(table)
    for captain in captains:
        captain.commit()
    assert [each["order"] for each in watcher.state["battle"]["squadrons"]] == [None, None]
    table.host.advance()
    table.tick()
    seen = {}
    for stage in Stage:
        table.show(Shown(1, stage))
        table.tick()
        seen[stage] = watcher.state["battle"]
        for captain in (each for each in captains if each.state["asks"]):
            captain.answer()
    orders, rolled, fired = (seen[stage] for stage in (Stage.ORDERS, Stage.DICE, Stage.FIRE))

    assert [(each["order"]["title"], each["order"]["roll"]) for each in orders["squadrons"]] == [("Attack", None)] * 2
    assert orders["log"] == []
    for roll in (each["order"]["roll"] for each in rolled["squadrons"]):
        assert roll["successes"] == sum(face["success"] for face in roll["faces"]) == roll["left"] + roll["countered"]
    assert rolled["fire"] == {"lanes": [], "harm": []}
    assert rolled["caption"] != seen[Stage.END]["caption"]
    assert all(left == full for left, full in (each["hull"] for each in rolled["squadrons"]))
    lost = {each["id"]: f"−{each['hull'][1] - each['hull'][0]}" for each in fired["squadrons"]}
    harm = {each["squadron"]: each["words"] for each in fired["fire"]["harm"]}
    assert harm
    assert harm.items() <= lost.items()


def test_the_result_adds_up_the_whole_battle():
    table = new_table("beam-and-missile")
    watcher = Guest(table, "Sam")
    start(table)
    battle = watcher.state["battle"]
    figures = {each["title"]: each["sides"] for each in battle["outcome"]["figures"]}
    assert figures["Damage dealt"] == [each["hull"][1] - each["hull"][0] for each in reversed(battle["squadrons"])]
    assert [each["turn"] for each in battle["earlier"]] == list(range(battle["turn"] - 1, 0, -1))[:6]


def test_a_caption_of_orders_that_await_their_dice_names_the_ships():
    table = new_table()
    guests = [Guest(table, "Jonas", "0.0"), Guest(table, "Priya", "0.1")]
    play_until(start(table), guests, lambda: guests[1].state["asks"])
    assert guests[1].state["battle"]["caption"]["sentence"].startswith("Lancer: Attack. Talon: ")


def test_only_the_host_is_sent_the_invitation_and_a_side_once_seen_closes_the_other():
    table = new_table()
    jonas, host = Guest(table, "Jonas", "0.0"), Guest(table)
    host.person = table.arrive(m.Hello(protocol=m.PROTOCOL, token=table.room.host.token))
    assert (host.state["host"]["qr"], jonas.state["you"]["open_sides"]) == ([], [0, 1])
    table.url = "http://192.168.1.20:8040/KTRW/"
    start(table)
    assert host.state["host"]["qr"][0].startswith("11111110")
    assert (jonas.state["host"], jonas.state["you"]["open_sides"]) == (None, [0])


def test_each_party_has_a_picture_in_its_own_livery():
    table = new_table("away-team")
    pictures = pictures_for(table.host.scenario, table.host.history.opening)
    names = [each["picture"].removeprefix("pictures/") for each in Guest(table).state["battle"]["squadrons"]]
    assert names == list(pictures)
    first, second = (Image.open(BytesIO(pictures[name])) for name in names)
    assert (first.size, first.getpixel((0, 0))[3]) == ((450, 300), 0)
    (red, _, blue, _), (their_red, _, their_blue, _) = (
        each.resize((1, 1)).getpixel((0, 0)) for each in (first, second)
    )
    assert (blue > red, their_red > their_blue) == (True, True)


def test_the_pages_have_each_liverys_colour():
    colours = dict(re.findall(r"--([\w-]+): ([^;]+);", (ASSETS / "table/css/base.css").read_text(encoding="utf-8")))
    for livery, colour in COLOURS.items():
        written = re.sub(r"var\(--(\w+)\)", lambda found: colours[found[1]], colours[livery])
        assert written == f"#{bytes(colour).hex().upper()}"
