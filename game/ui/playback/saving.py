"""From a session to a save, and back."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.errors import UserError
from game.records import saves, shelf
from game.records.saves import Save
from game.rules.orders import Script
from game.ui.playback.session import Session
from game.ui.plotting.command import Command


def snapshot(session: Session, mission: str) -> Save:
    turns, timeline, command = session.chronicle.plotted, session.timeline, session.command
    showing = max(0, timeline.number - 1) + session.time / (timeline.duration or 1)
    showing = len(turns) if session.busy else showing
    save = Save(session.scenario, session.chronicle.seed, turns, mission, session.provisional, showing)
    save = replace(save, delegated=session.delegated, committed=session.committed(len(turns)))
    if command is None:
        return save
    drafts = command.drafts.items()
    return replace(
        save,
        drafts={number: Script(each.target, each.cards, each.focus) for number, each in drafts},
        flags={number: (each.own_leadership, each.own_bank, number in command.ready) for number, each in drafts},
        selected=command.squadron,
        card=command.card,
    )


def restore(session: Session, save: Save) -> None:
    """`session` is of the save's turns. Its drafts come back when their turn to be plotted does."""
    session.delegated = set(save.delegated)
    session.provisional = save.provisional and bool(save.turns and save.turns[-1].rulings)
    session.hold(save.committed)
    turn = max(1, math.ceil(save.showing))
    session.seek(turn, save.showing - turn + 1)
    session.opened = partial(_redraft, save)


def _redraft(save: Save, command: Command) -> None:
    if command.board.turn != len(save.turns):
        return
    enemies = [each.id for each in command.board.remaining(1 - command.side)]
    for number, script in save.drafts.items():
        if (
            number in command.drafts
            and script.target in enemies
            and len(script.orders) == command.board.script_length(number, script.target)
        ):
            own_leadership, own_bank, ready = save.flags[number]
            command.drafts[number] = replace(
                command.drafts[number].following(script), own_leadership=own_leadership, own_bank=own_bank
            )
            command.ready |= {number} if ready else set()
    if save.selected in command.drafts:
        command.select(save.selected)
        command.select_card(save.card)


class Keeper:
    """Keeps a battle as it goes: an autosave each turn while a person plays, and its record at the end."""

    def __init__(self, session: Session, mission: str, report: Callable[[str], object]) -> None:
        self.session, self.mission, self.report = session, mission, report
        self.path, self.note = saves.autosave_path(session.scenario), ""
        self.failure = ""
        self._recorded, self._state = 0, self._stage()

    def _stage(self) -> object:
        played = self.session.chronicle.length
        return played, self.session.provisional, len(self.session.committed(played))

    def update(self) -> None:
        if not self.session.busy and self._stage() != self._state:
            self._state, told = self._stage(), self.failure
            self.autosave()
            if self.failure and not told:
                self.report(self.failure)

    def autosave(self) -> None:
        """A battle in which nothing has been done yet, or whose end has been seen, needs none."""
        session = self.session
        begun = session.chronicle.length or session.committed(0) or (session.command and session.command.can_undo)
        if session.humans and begun and not self.note:
            try:
                saves.autosave(snapshot(session, self.mission), self.path)
                self.failure = ""
            except UserError as error:
                self.failure = f"The battle could not be saved. Any earlier save of it is kept. {error}"

    def record(self) -> None:
        session, turns = self.session, len(self.session.chronicle.entries)
        if session.replay or turns <= self._recorded or turns < session.chronicle.length:
            return
        if session.hot_seat and not session.over:  # its record would give away the orders still to be played
            return
        try:
            shelf.keep(session.chronicle)
        except UserError as error:
            self.report(f"This battle could not be recorded. {error}")
            return
        self._recorded = turns
        if session.over:
            self.note, self.failure = "Recorded: see Recent battles in the menu.", ""
            with suppress(OSError):
                self.path.unlink()
