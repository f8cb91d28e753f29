from dataclasses import replace

import pytest

from game.content.loading import load_scenario
from game.host.feed import Feed
from game.host.host import Host
from game.host.intents import Delegate
from game.host.seats import GAME_MASTER, WATCHER
from game.rules.orders import Order
from tests.host.players import FIRST, SECOND, commit, two_people
from tests.tabletop import WORDS


@pytest.mark.parametrize("name", ["beam-and-missile", "picket-line", "crossfire"])
@pytest.mark.parametrize("seat", [FIRST, WATCHER])
def test_a_seat_sees_the_same_whatever_the_enemy_has_plotted(name, seat):
    """The enemy's scripts differ in everything but their first order, which is then revealed."""

    def seen(*later):
        host = two_people(name)

        def look():
            view, turns = host.view(seat), [Feed(host, seat).turn(number + 1) for number in range(host.turns)]
            boards = [(each.before.board.squadrons, each.after.board.squadrons) for each in turns]
            played = [(each.events, each.before.plans, each.after.plans) for each in turns]
            return view._replace(board=view.board.squadrons), boards, played

        sights = [look()]
        commit(host, SECOND, Order("speech", words=WORDS, member=0), *later)
        sights.append(look())
        commit(host, FIRST, Order("evade"))
        sights.append(look())
        assert host.advance()
        return [*sights, look()], host.view(GAME_MASTER).plans

    one, secrets = seen(Order("evade", member=1, leadership=1))
    other, other_secrets = seen(Order("maneuver", move="farther", bank=3))
    assert secrets != other_secrets
    assert one == other


def test_a_seat_sees_its_own_script_and_the_game_master_sees_both():
    host = two_people()
    commit(host, FIRST, Order("evade"), Order("maneuver"))
    assert [list(host.view(seat).committed) for seat in (FIRST, SECOND, GAME_MASTER)] == [[0], [], [0]]
    commit(host, SECOND)
    host.advance()
    for seat, lengths in ((FIRST, [3, 1]), (WATCHER, [1, 1]), (GAME_MASTER, [3, 3])):
        assert [len(plan.orders) for plan in host.turn(seat, 1).before.plans] == lengths
    host.advance()
    assert [order.action for order in host.turn(SECOND, 2).before.plans[0].orders] == ["evade", "maneuver"]


def test_a_feed_holds_neither_the_seed_nor_a_script_captains_orders():
    shown = Feed(Host(load_scenario("tests/released/battles/duel.yaml"), 5), WATCHER).scenario
    assert (shown.seed, [side.squadrons[0].orders for side in shown.sides]) == (None, [(), ()])
    assert Feed(Host(replace(shown, seed=5), 5), WATCHER).scenario.seed is None


def test_a_delegation_is_its_own_sides_business_and_survives_a_resume():
    host = two_people("picket-line")
    host.submit(SECOND, Delegate(4))
    resumed = Host.resumed(host.snapshot())
    assert [resumed.view(seat).delegated for seat in (FIRST, SECOND)] == [set(), {4}]
    assert resumed.view(SECOND).to_plot == [3, 5]
