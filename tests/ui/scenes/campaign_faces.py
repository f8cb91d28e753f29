from dataclasses import replace

from game.campaign.stages import Ended
from game.runs.folders import runs_folder
from game.runs.live import LiveRun
from tests.campaign.runs import new_run

LONG_NAME = "Ж{0}%s" + "W" * 18


def end_a_run():
    """Its survivors have a trait and a scar each."""
    run = new_run()
    things = zip(run.roster, run.book.traits, run.book.scars, strict=False)
    roster = tuple(replace(each, face=each.face + 500, traits=(trait,), scars=(scar,)) for each, trait, scar in things)
    live = LiveRun.start(replace(run, roster=roster), print)
    live.give_up()
    assert isinstance(live.run.stage, Ended)
    return roster


def leave_a_run(seed=1):
    live = LiveRun.start(new_run(seed), print)
    live.close()
    return live.path


def setting_out(game):
    game.click("campaign")
    yield "first"
    game.press("2")
    yield "second"
    game.press("3")
    yield "locked"
    end_a_run()
    leave_a_run()
    (runs_folder() / "torn.json").write_text("{")
    game.press("escape").click("campaign", "unfinished").settle()
    yield "unfinished"
    game.press("escape").click("campaign", "survivors")
    yield "survivors"
    game.click("bring 0", "rename ship").write(LONG_NAME).click("rename 1").write(LONG_NAME).press("2", "1")
    yield "renamed"
