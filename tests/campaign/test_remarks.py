import shutil
from dataclasses import replace
from functools import cache

from game.campaign.bots import BOTS, battle_by
from game.campaign.changes import noted
from game.campaign.content.speech import Lines
from game.campaign.decided import plainly_decided
from game.campaign.moments import ASIDES, TURNING_POINTS, own_unit
from game.campaign.play import choose, open_choices
from game.campaign.remarks import opening_remark, remark_on
from game.campaign.scenarios import crew_in, scenario_of
from game.campaign.stages import InBattle
from game.rules import events as told
from game.rules.objectives import Objective, Task
from game.rules.opening import open_battle
from tests.campaign.ground import FOLDER, at, changed, on_map, proving
from tests.campaign.runs import stock


def talkative(kind, seed=1, **changes):
    book = proving().book.model_copy(update={"lines": stock().book.lines})
    run = at(kind, on_map(seed, campaign=replace(proving(), book=book)))
    run = run if isinstance(run.stage, InBattle) else choose(run, open_choices(run)[0]).run
    return replace(run, stage=InBattle(replace(run.stage.fight, **changes)))


@cache
def heard(kind, seed, budget):
    run = talkative(kind, seed, budget=budget)
    turns, said = battle_by(BOTS["careless"], run), [opening_remark(run, run.stage.fight)]
    for turn in turns:
        said += filter(None, [remark_on(run, run.stage.fight, turn, said)])
    return run, turns, said


BATTLES = [(kind, seed, 200 * seed) for kind in ("battle", "rival", "landing") for seed in range(1, 7)]


def test_every_moment_has_stock_lines_and_can_come():
    openings = {"opening", "cornered", "mourning", "ground_opening"}
    assert set(Lines.model_fields) == {*TURNING_POINTS, *ASIDES, *openings}
    assert all(voices for _, voices in stock().book.lines)


def test_only_the_able_speak_once_a_turn_and_never_twice_alike():
    for run, turns, said in (heard(*each) for each in BATTLES):
        assert len({each.line for each in said}) == len({each.turn for each in said}) == len(said)
        crew = [each.id for each in crew_in(run, run.stage.fight)]
        for each in said[1:]:
            assert "{" not in each.words
            assert each.cue in turns[each.turn - 1].events
            if not each.rival:
                unit = own_unit(turns[each.turn - 1].after.board)
                assert (unit.out[crew.index(each.officer)], unit.fate == "destroyed") == (0, False)
                assert each.moment.startswith("ground_") == (run.stage.fight.kind == "landing")


def test_a_remark_is_true_of_its_turn():
    checked = set()
    for run, turns, said in (heard(*each) for each in BATTLES):
        for each in said[1:]:
            turn, crew = turns[each.turn - 1], crew_in(run, run.stage.fight)
            board, moment = turn.after.board, each.moment.removeprefix("ground_")
            roll = next((e for e in turn.events if isinstance(e, told.DiceRolled) and e.unit == 0), None)
            if moment == "kill":
                assert (crew[roll.member].id, roll.action, roll.victim) == (each.officer, "attack", each.cue.unit)
            elif moment == "stalled":
                assert (crew[roll.member].id, roll.action) == (each.officer, "maneuver")
                assert board.squadrons[0].station == turn.before.board.squadrons[0].station
            elif moment == "down":
                assert crew[each.cue.member].name in each.words
            elif moment in ("won", "beaten", "gloating"):
                assert (board.outcome.winner == 0) == (moment == "won")
            elif moment == "destroyed":
                assert board.squadrons[-1].lost[0].fate == "destroyed"
            checked.add(moment)
    assert checked >= {"down", "won", "gloating", "escaping"}


def test_the_opening_line_fits_the_run():
    def opening(run):
        return opening_remark(run, run.stage.fight)

    assert opening(talkative("rival")).words == "Hello."
    assert opening(talkative("rival", refitted_against="mass_driver")).words.startswith("Your mass driver")
    assert opening(replace(talkative("battle"), campaign=proving())) is None
    run = talkative("battle")
    assert opening(replace(run, stage=InBattle(replace(run.stage.fight, kind="pursuit")))).moment == "cornered"
    bereaved = noted(changed(run, 1, fate="dead", name="{ship} 100%"), "died", officer=1)
    assert "{ship} 100%" in opening(bereaved).words
    assert opening(noted(bereaved, "battle")).moment == "opening"


def test_a_line_may_name_only_what_its_moment_has(tmp_path, rangeband):
    folder = shutil.copytree(FOLDER, tmp_path / "mine")
    (folder / "lines.yaml").write_text('lines:\n  down:\n    helm: ["{officer.They} fell.", "{enemy} did that."]')
    said = str(rangeband("check", str(folder)))
    assert "lines.yaml:3" in said
    assert "{enemy}" in said
    assert "They" not in said


def test_a_battle_is_decided_only_with_a_sound_flagship_and_no_race_to_run():
    run = talkative("rival", budget=50)
    board = open_battle(scenario_of(run, run.stage.fight)).board._replace(turn=2)
    flagship, *others, rival = board.squadrons
    board = board._replace(squadrons=(flagship, *others, rival._replace(units=(rival.units[0]._replace(hull=40),))))

    def with_flagship(**changes):
        units = (flagship.units[0]._replace(**changes),)
        return board._replace(squadrons=(flagship._replace(units=units), *board.squadrons[1:]))

    def with_task(side, kind):
        return board._replace(tasks=(*board.tasks, Task(side, Objective(kind, at=(9000, 0), turns=9), None)))

    assert plainly_decided(board)
    doubtful = [with_flagship(disposition=1), with_flagship(hull=120), board._replace(turn=board.turn_limit - 1)]
    doubtful += [with_task(0, "reach"), with_task(1, "survive"), with_task(1, "hold")]
    assert not any(map(plainly_decided, doubtful))
