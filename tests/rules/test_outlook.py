from game.rules.orders import Order, Script
from game.rules.outlook import lead_unit, prospects_of
from game.rules.ranges import move_towards_best
from tests.tabletop import Tabletop, maneuver, speech, squadron


def test_an_outlook_spends_the_bank_and_the_bonus_once_and_follows_its_own_moves():
    table = Tabletop(squadron(bank=5)).play(speech(later=[speech(), maneuver()]), speech())
    table.play(speech(), speech()).play(maneuver(2), speech())
    orders = Order("attack", bank=3), Order("maneuver", bank=3, move="closer"), Order("attack", bank=3)
    prospects = prospects_of(table.board, 0, Script(1, orders))
    assert [(each.pool.bank, each.pool.bonus, each.pool.range) for each in prospects] == [
        (3, 4, 0),
        (2, 0, 0),
        (0, 0, 2),
    ]
    assert [each.band for each in prospects] == ["medium", "medium", "close"]


def test_the_first_unit_with_an_able_leader_stands_for_its_squadron():
    board = Tabletop(squadron(count=3)).board
    first, *others = board.squadrons[0].units
    leaderless = board.squadrons[0]._replace(units=(first._replace(out=(2, 0, 0, 0)), *others))
    assert lead_unit(board._replace(squadrons=(leaderless, board.squadrons[1])), 0).id == 1


def test_no_move_is_suggested_between_equally_good_bands():
    range_dice = {"close": 2, "medium": 0, "far": 2}
    assert [move_towards_best(range_dice, band) for band in range_dice] == ["hold", "closer", "hold"]
