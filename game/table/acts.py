"""Carrying out a message, if its sender's seat allows it."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from game.drafts.draft import RefusedError as DraftRefusedError
from game.host.intents import Change, Commit, Intent, RefusedError, Reply, Undo, UndoAnswer, UndoChange
from game.host.seats import GAME_MASTER, Seat, captain
from game.records.scripts import edits_from, scripts_from
from game.rules.legality import objection
from game.rules.orders import Script
from game.table import messages as m
from game.table.asking import question_id
from game.table.drafts import settled
from game.table.plotting import edited
from game.table.refusal import RefusalError
from game.table.room import HOST, Person
from game.table.sitting import Sitting


def carry_out(sitting: Sitting, person: Person, act: m.Act) -> None:
    """Raises `RefusalError`, and changes nothing, unless the person may do this now."""
    room = sitting.room
    if isinstance(act, m.InBattle):
        _check_moment(sitting, act)
    match act:
        case m.Sit():
            room.sit(person, act.name, act.seats, sitting.places)
        case m.Start():
            _start(sitting, person)
        case m.Approve():
            _check_host(person)
            room.approve(room.person(act.person), act.yes)
        case m.Remove():
            _check_host(person)
            room.remove(room.person(act.person))
        case m.Free():
            _check_host(person)
            room.free(act.seat)
        case m.SetOptions():
            given = act.model_dump(exclude={"type", "id"}, exclude_none=True)
            if not (person.is_master and given.keys() <= {"paused", "dice"}):
                _check_host(person)
            room.options = room.options._replace(**given)
        case m.CommitScripts():
            commit(sitting, person, scripts_from(act.scripts))
        case m.Plot():
            _plot(sitting, person, act)
        case m.CommitDrafts():
            _commit_drafts(sitting, person, act.squadrons)
        case m.LeaveToComputer():
            _check_all_plot(sitting, person, act.squadrons)
            sitting.excuse(act.squadrons)
        case m.Answer():
            _answer(sitting, person, act)
        case m.MakeChange():
            as_master(sitting, person, Change(*edits_from([act.change])))
        case m.TakeBack():
            _take_back(sitting, person, act)
        case m.Inspect():
            _inspect(sitting, person, act.unit)
        case _:
            assert_never(act)


def _check_moment(sitting: Sitting, act: m.InBattle) -> None:
    if not sitting.room.started:
        raise RefusalError("not_now", "The battle has not started.")
    if act.moment != sitting.moment:
        raise RefusalError("stale", "The battle has moved on since that was sent.")


def _check_host(person: Person) -> None:
    if person.id != HOST:
        raise RefusalError("wrong_seat", "Only the host can do that.")


def _start(sitting: Sitting, person: Person) -> None:
    if sitting.room.started:
        raise RefusalError("stale", "The battle has started already.")
    if not sitting.may_start(person):
        raise RefusalError("wrong_seat", "Only the host, or whoever joined first, can start the battle.")
    sitting.room.started = True


def _submit(sitting: Sitting, seat: Seat, intent: Intent) -> None:
    try:
        sitting.host.submit(seat, intent)
    except RefusedError as error:
        raise RefusalError("illegal", str(error)) from None


def _check_all_plot(sitting: Sitting, person: Person, squadrons: Iterable[int]) -> None:
    plotters = sitting.seating.plotters
    for squadron in squadrons:
        if plotters.get(squadron) != person.id:
            raise RefusalError("wrong_seat", "That squadron is not yours to command.")
        if squadron not in sitting.to_plot:
            raise RefusalError("stale", "That squadron is not waiting for a script.")


def commit(sitting: Sitting, person: Person, scripts: dict[int, Script]) -> None:
    _check_all_plot(sitting, person, scripts)
    sides = {sitting.host.board.squadrons[squadron].side for squadron in scripts}
    if len(sides) > 1:
        raise RefusalError("illegal", "Commit each side's scripts apart.")
    _submit(sitting, captain(sides.pop()), Commit(scripts))


def _plot(sitting: Sitting, person: Person, act: m.Plot) -> None:
    _check_all_plot(sitting, person, [act.squadron, *(act.copy_to or ())])
    view, desk = sitting.desk_of(person)
    if len({view.board.squadrons[each].side for each in (act.squadron, *(act.copy_to or ()))}) > 1:
        raise RefusalError("illegal", "A script can be copied only to squadrons on the same side.")
    try:
        draft = edited(settled(view, desk, act.squadron), act, view.last_scripts.get(act.squadron))
    except DraftRefusedError as error:
        raise RefusalError("illegal", str(error)) from None
    sitting.drafts.opened[person.id] = act.squadron
    if act.repeat or act.order or act.copy_to or act.target is not None or act.focus is not None:
        sitting.drafts.keep(draft)
    for other in set(act.copy_to or ()) - {act.squadron}:
        sitting.drafts.keep(desk.drafts[other].copying(draft))


def _commit_drafts(sitting: Sitting, person: Person, squadrons: Sequence[int]) -> None:
    """All of them, or none."""
    _check_all_plot(sitting, person, squadrons)
    board, scripts = sitting.host.board, sitting.drafted(person, squadrons)
    for squadron, script in scripts.items():
        if reason := objection(board, squadron, script):
            raise RefusalError("illegal", f"{board.stats[squadron].name}: {reason}" if squadrons[1:] else reason)
    sitting.commit_drafted(scripts)


def _answer(sitting: Sitting, person: Person, act: m.Answer) -> None:
    questions, answers = {question_id(each): each for each in sitting.questions}, {}
    for name, answer in act.answers.items():
        if not (question := questions.get(name)):
            raise RefusalError("stale", "That question is not open.")
        if person.id != HOST and not sitting.seating.may_answer(person.id, question):
            raise RefusalError("wrong_seat", "That question is not yours to answer.")
        answers[question] = question.left_to_the_game if answer is None else answer
    _submit(sitting, GAME_MASTER, Reply(answers))


def _check_master(person: Person) -> None:
    if not person.is_master and person.id != HOST:
        raise RefusalError("wrong_seat", "Only the game master can do that.")


def as_master(sitting: Sitting, person: Person, intent: Intent) -> None:
    """With nobody to plot, a turn that is undone would at once be played again, so the table pauses."""
    _check_master(person)
    _submit(sitting, GAME_MASTER, intent)
    if isinstance(intent, Undo) and not sitting.host.awaited():
        sitting.room.options = sitting.room.options._replace(paused=True)


def _take_back(sitting: Sitting, person: Person, act: m.TakeBack) -> None:
    intents: dict[str, Intent] = {"change": UndoChange(), "answer": UndoAnswer(), "turn": Undo(act.turn)}
    as_master(sitting, person, intents[act.what])


def _inspect(sitting: Sitting, person: Person, unit: int) -> None:
    _check_master(person)
    if unit >= sitting.host.scenario.units:
        raise RefusalError("illegal", "This battle has no such unit.")
    person.inspecting = unit
