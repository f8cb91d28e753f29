from tests.table.desktops import served
from tests.table.guests import Guest, new_table, start
from tests.ui.joining import next_decision, reach, take_side


def joining_a_table(game):
    game.click("host", "join")
    yield "way-in"
    game.press("escape", "escape")
    table = new_table()
    with served(table) as server:
        Guest(table, "Maya", "0.0")
        Guest(table, "Priya", "1.1")
        reach(game, table, server)
        yield "seats"
        take_side(game, table, "2")
        start(table)
        next_decision(game, table)
        yield "desk"
    game.waits_for(lambda: "closed the table" in game.frame(0).text)
    yield "closed"
