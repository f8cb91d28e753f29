"""Docks and repairs."""

from dataclasses import replace

from game.campaign import choices as can
from game.campaign.changes import escort_gained, with_hull
from game.campaign.officers import stranger
from game.campaign.play import choose, open_choices
from game.campaign.trade import obstacle, price_of, repairs_for, stock_at
from tests.campaign.ground import at, on_map


def test_repairs_cost_twice_as_much_away_from_a_dock():
    run = on_map(salvage=500)
    run = with_hull(run, run.flagship, 280)
    assert repairs_for(run, run.flagship) == [can.Repair(0, 96), can.Repair(0, 200)]
    for where, price in ((run, 60), (at("dock", run), 30)):
        after = choose(where, can.Repair(0, 200)).run
        assert (after.flagship.hull, after.salvage) == (480, 500 - price)
        assert not repairs_for(after, after.flagship)


def test_everything_on_sale_can_be_bought_once_at_its_price():
    run = at("dock", on_map(salvage=1000))
    dock, recruit = run.stage, stranger(run)
    for choice in (can.BuyModule(dock.modules[0]), can.BuyRefit("plate"), can.BuyEscort("kestrel"), can.Recruit()):
        after = choose(run, choice).run
        assert after.salvage == run.salvage - price_of(run, choice)
        assert choice not in open_choices(after)
        run = after
    assert (run.modules, run.refits, len(run.escorts)) == (dock.modules[:1], ("plate",), 2)
    assert run.officers[-1] == recruit
    assert (recruit.post, len({each.name for each in run.ships})) == ("sensors", 3)


def test_what_cannot_be_bought_says_why():
    run = at("dock", on_map(salvage=45))
    assert obstacle(run, can.BuyEscort("kestrel")) == "55 short"
    assert obstacle(replace(run, modules=("seal",)), can.BuyEscort("kestrel")) == "5 short"
    assert obstacle(replace(run, modules=tuple(run.book.modules)[:6]), can.BuyModule("idol")) == "No free slot"
    for _ in range(3):
        run = escort_gained(run, "kestrel")
    assert obstacle(run, can.BuyEscort("kestrel")) == "No free berth"
    assert not any(isinstance(each, can.Purchase) for each in open_choices(run))


def test_selling_returns_a_part_and_only_at_a_dock():
    run = on_map(salvage=0, modules=("idol",))
    run = with_hull(run, run.escorts[0], 120)
    assert not any(isinstance(each, can.Sale) for each in open_choices(run))
    run = choose(choose(at("dock", run), can.SellModule("idol")).run, can.SellEscort(1)).run
    assert (run.salvage, run.modules, run.escorts) == (60, (), ())


def test_a_locked_module_is_never_offered():
    def offered(**changes):
        runs = [on_map(seed, **changes) for seed in range(25)]
        return {key for run in runs for place in run.places[:3] for key in stock_at(run, place).modules}

    assert offered(deeds=frozenset({"far_out"})) - offered() == {"relic"}
