from game.records import shelf
from game.records.record import read_record
from game.rules import events as ev
from game.table import messages as m
from tests.table.desktops import served
from tests.table.guests import Guest, new_table, start
from tests.ui.joining import next_decision, reach, take_side


def test_a_second_desktop_plays_a_side_to_the_end_and_keeps_the_record(game):
    table = new_table()
    with served(table) as server:
        take_side(reach(game, table, server), table, "2")
        game.waits_for(lambda: "START" in game.frame(0).text.upper().split()).press("return")
        next_decision(game, table).press("m", "return")
        while not next_decision(game, table).screen.ending:
            game.press("return")
        history = table.host.history
        assert history.turn(1).before.board.squadrons[1].id in history.inputs[0].scripts
        first = next(each for each in history.turn(1).events if isinstance(each, ev.OrderRevealed) and each.squadron)
        assert first.order.action == "maneuver"
        (kept,) = shelf.recent()
        assert read_record(kept.path).verify()[0].board.squadrons == history.board.squadrons


def test_its_desk_follows_the_game_master_and_keeps_its_draft_while_others_come_and_commit(game):
    table = new_table()
    with served(table) as server:
        take_side(reach(game, table, server), table, "1")
        enemy = Guest(table, "Bo", "1.0")
        start(table)
        desk = next_decision(game, table).press("e").plotting
        enemy.commit()
        game.waits_for(lambda: "Waiting for Ada to plot" in game.frame(0).text)
        assert (game.plotting is desk, desk.called(0), game.screen.view.sitters(1)[0].name) == (True, "Ada", "Bo")
        table.act(m.MakeChange(moment=table.moment, change={"what": "disposition", "unit": 0, "value": 2}))
        game.waits_for(lambda: game.frame(0).plotting and game.plotting.draft.unit.disposition == 2)
        assert game.plotting.draft.cards[0].action == "evade"
        table.act(m.Remove(person=game.screen.joined.you.id))
        game.waits_for(lambda: "removed you" in game.frame(0).text)


def test_a_desktop_that_leaves_has_its_seat_again_when_it_comes_back(game):
    table = new_table()
    with served(table) as server:
        take_side(reach(game, table, server), table, "2").frame(0).press("escape")
        game.waits_for(lambda: not table.overview.people[0].present)
        game.click("join").press("return", "return").waits_for(lambda: "You command Reavers" in game.frame(0).text)
        assert [(each.name, each.present) for each in table.overview.people] == [("Ada", True)]
