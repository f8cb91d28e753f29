"""A turn that stops for people is held at the right beat, and goes on from there by itself."""

from dataclasses import replace
from random import Random
from threading import Thread

import pytest

from game.content.loading import load_scenario
from game.host.feed import Feed
from game.host.host import Host
from game.host.intents import Change, RefusedError, Reply, Undo, UndoAnswer, UndoChange
from game.host.seats import GAME_MASTER, WATCHER
from game.host.standing import Company
from game.rules import events as ev
from game.table.stages import Shown, Stage, stage_reached
from game.ui.stage.pacer import Pacer
from game.ui.stage.pauses import Pause
from game.ui.stage.playback import Playback
from game.ui.stage.progress import shown_by
from game.ui.stage.sound_cues import cues, cues_between
from tests.tabletop import SHORT_DUEL

UNSEEN_AT = {
    Pause.ORDERS: (ev.DiceRolled, ev.AttackLanded),
    Pause.DICE: (ev.AttackLanded, ev.DispositionChanged),
    Pause.FIRE: (ev.KnockedOut, ev.SavesRolled),
    Pause.BLAST: (ev.SquadronMoved,),
    Pause.CREWS: (ev.SquadronMoved,),
}


def asking(name=SHORT_DUEL, seed=1, kinds=None):
    scenario = load_scenario(name).captained_by("cadet", "cadet")
    sides = [
        replace(side, squadrons=tuple(replace(each, design=with_npcs(each.design)) for each in side.squadrons))
        for side in scenario.sides
    ]
    host = Host(replace(scenario, sides=tuple(sides)), seed)
    host.company = Company(frozenset(), lambda question: kinds is None or question.kind in kinds)
    return host


def with_npcs(design):
    return replace(design, crew=tuple(each._replace(npc=True) for each in design.crew))


def leave_to_the_game(host):
    host.submit(GAME_MASTER, Reply({each: each.left_to_the_game for each in host.questions}))


def run_until(pacer, done):
    for _ in range(400):
        if done():
            return pacer.playback
        pacer.update(0.5)
    raise AssertionError("it never happened")


def places(playback):
    leg, share = playback.staged.leg_at(playback.time)
    return dict(zip(leg.units.tolist(), leg.at(share).position.tolist(), strict=False))


@pytest.mark.parametrize(
    ("name", "turns"), [("beam-and-missile", 8), (SHORT_DUEL, 3), ("last-stand", 3)], ids=["duel", "tabletop", "fleet"]
)
def test_every_question_holds_the_turn_and_it_goes_on_from_that_very_moment(name, turns):
    pacer, met, heard = Pacer(host := asking(name), patient=True), set(), []
    playback = pacer.playback
    while len(host.history.entries) < turns and not playback.over:
        old, start = playback.timeline, playback.time
        pacer.update(0.4)
        timeline = playback.timeline
        if timeline.number != old.number:
            assert heard == [cue.name for cue in cues(old)]
            heard = []
        elif timeline is old:
            heard += [cue.name for cue in cues_between(old, start, playback.time)]
        if playback.held:
            met.add(timeline.pause)
            assert any(map(playback.has_reached, host.questions))
            assert shown_by(playback) == Shown(host.turns, stage_reached(host.questions))
            assert not [each for each in timeline.events_by(playback.time) if type(each) in UNSEEN_AT[timeline.pause]]
            stood = places(playback)
            leave_to_the_game(host)
            assert not playback.at_end
            assert shown_by(playback) is None
            pacer.update(0.4)
            assert playback.time == playback.timeline.time_for(timeline.pause)
            assert places(playback) == pytest.approx(stood, abs=1)
    assert met >= {Pause.ORDERS, Pause.FIRE}


def test_a_fleet_does_not_jump_when_its_turn_goes_on():
    pacer = Pacer(host := asking("picket-line", kinds={"order"}), patient=True)
    while host.turns < 4:
        stood = places(playback := run_until(pacer, lambda: pacer.playback.held))
        assert playback.staged.caption_at(playback.time).headline[0][0] == "The orders are up"
        leave_to_the_game(host)
        pacer.update(0)
        assert places(playback) == stood
        assert not playback.held


def test_a_change_before_the_first_turn_is_shown_and_told_once():
    pacer = Pacer(host := asking(kinds=()), patient=True)
    playback = pacer.playback
    playback.paused = True
    host.submit(GAME_MASTER, Change(ev.Edit("disposition", 0, 2)))
    pacer.update(0)
    assert playback.timeline.unit(0, 0).disposition == 2
    assert "Disposition" in playback.notice.lines[0]
    pacer.update(10)
    playback.paused = False
    run_until(pacer, lambda: playback.timeline.number == 1)
    assert not playback.notice.lines

    replay = Playback(Feed(Host(host.scenario, 1, host.history.inputs, replay=True), WATCHER), patient=True)
    replay.update(0)
    assert "Disposition" in replay.notice.lines[0]


def test_it_follows_each_kind_of_undo():
    pacer = Pacer(host := asking(kinds={"order"}), patient=True)
    playback = run_until(pacer, lambda: pacer.playback.held)
    host.submit(GAME_MASTER, Reply(dict.fromkeys(host.questions, 3)))
    run_until(pacer, lambda: playback.time > playback.timeline.settles)
    playback.paused = True
    host.submit(GAME_MASTER, Change(ev.Edit("bank", 1, 5)))
    pacer.update(0)
    assert playback.timeline.after.squadrons[1].units[0].bank == 5
    host.submit(GAME_MASTER, UndoChange())
    pacer.update(0)
    assert playback.notice.lines[0].startswith("takes back")
    assert not playback.staged.changes
    host.submit(GAME_MASTER, UndoAnswer())
    pacer.update(0)
    assert playback.held
    assert shown_by(playback) == Shown(1, Stage.ORDERS)
    host.submit(GAME_MASTER, Undo())
    pacer.update(0)
    assert (playback.timeline.number, playback.at_end) == (0, True)


def test_a_game_master_on_another_thread_never_crashes_the_worker():
    pacer, luck = Pacer(host := asking(kinds={"order", "move"}), speed=8), Random(1)

    def meddle():
        intents = [Undo(), UndoAnswer(), UndoChange(), Change(ev.Edit("disposition", 0, 3))]
        for _ in range(100):
            try:
                with host.lock:
                    answers = Reply({each: luck.choice(each.options[:3]) for each in host.questions})
                    host.submit(GAME_MASTER, luck.choice([answers, answers, answers, *intents]))
            except RefusedError:
                host.advance()

    (thread := Thread(target=meddle)).start()
    while thread.is_alive():
        pacer.update(0.1)
    pacer.playback.patient = True
    assert run_until(pacer, lambda: pacer.playback.held and pacer.playback.at_end).timeline.number == host.turns
