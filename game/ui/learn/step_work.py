"""What one student can do on a step, and what is kept of it for their report."""

from collections.abc import Iterator
from functools import partial

from game.dials.places import is_place, place_reading, written
from game.dials.reading import reading
from game.dials.setting import Value
from game.errors import UserError
from game.host.match import fresh_seed
from game.lessons import typed
from game.lessons.ballots import name_of
from game.lessons.experiments import Apparatus, apparatus_of
from game.lessons.lesson import Control, Dials
from game.lessons.notebook import Notebook
from game.lessons.reports.report import Response, response_to
from game.lessons.workings import Verdict
from game.rules.dice import Dice
from game.ui.kit.background import LatestAnswer
from game.ui.kit.text_entry import TextEntry
from game.ui.learn import telling
from game.ui.learn.attempt import PATIENCE, Attempt
from game.ui.learn.blocks import Block, Field
from game.ui.learn.rolling import HANDFULS, Rolling
from game.ui.learn.workbench import Workbench
from game.ui.sound.speaker import Speaker
from game.ui.stage.spotlight import Spotlight


class StepWork:
    def __init__(
        self, attempt: Attempt, place: int, notebook: Notebook, speaker: Speaker, spotlight: Spotlight
    ) -> None:
        self.attempt, self.place, self.notebook, self.speaker = attempt, place, notebook, speaker
        self.step, self.bench = attempt.step, Workbench(attempt, spotlight)
        self.entry, self.problem = TextEntry("", typed.LONGEST), ""
        self.rolling: Rolling | None = None
        self.charting = False
        """Whether an experiment's charts are shown in place of its pile, where there is no room for both."""
        self.seeking = False
        """Whether a solution is to be shown as soon as one is found."""
        self._apparatus = LatestAnswer[Apparatus]()
        self._helped = self._own_check = self._check_solution = self._solution_noted = False
        self._heard: list[Verdict] | None = None
        self._waited = 0.0
        self._held: int | None = None

    def open(self) -> None:
        if not self.attempt.veiled and self.step.stage == "volley":
            self.bench.play()
        if any(goal.best for goal in self.step.goals) or self.attempt.verdicts:
            self.attempt.seek()

    def cancel(self) -> None:
        self.seeking = False
        self.attempt.stop()

    @property
    def busy(self) -> bool:
        return self.seeking or self.attempt.judging

    @property
    def slow(self) -> bool:
        """Whether the student has been kept waiting long enough to be told why."""
        return self._waited > PATIENCE and (self.busy or not self.attempt.card)

    @property
    def typing(self) -> bool:
        return self.attempt.asking and bool(self.step.number)

    def choose(self, option: int) -> None:
        if self.attempt.asking and option < len(self.step.options):
            if self.attempt.card:
                self._answer(option)
            elif self.slow and self.attempt.question and self._held is None:
                self._held = option

    def _submit(self) -> None:
        if (card := self.attempt.card) and card.target:
            try:
                self._answer(typed.read_number(self.entry.text, card.target.is_share))
            except UserError as error:
                self.problem = str(error)

    def _answer(self, given: float | None) -> None:
        self.attempt.answer(given)
        if given is not None and (card := self.attempt.card):
            self.notebook.note_answer(self.place, card, response_to(card, given), card.answer)
        if not self.attempt.veiled:
            self._reveal()

    def _reveal(self) -> None:
        self.attempt.veiled = False
        if mark := self.attempt.mark:
            self.speaker.play("success" if mark.right else "failure")
        if self.rolling:
            self.rolling.finish()
        if not self.step.experiment:
            self.bench.play(first=True)

    def roll(self, times: int, own: bool = True) -> None:
        if self.rolling and not self.attempt.asking and (values := self.rolling.roll(times)):
            self.charting = False
            self.speaker.play("dice")
            if own:
                self.notebook.note_rolls(self.place, self.rolling.apparatus, values)

    def flip_charts(self) -> None:
        self.charting = not (self.charting or self.attempt.veiled)

    def move(self, dial: str, value: Value) -> None:
        self.seeking = False
        self.bench.move(dial, value)

    def show_me(self, and_check: bool = False) -> None:
        if self.step.goals:
            self.seeking, self._check_solution = True, and_check
            self.attempt.seek()
            self._show_solution()

    def _show_solution(self) -> None:
        if self.seeking and (solutions := self.attempt.solutions) is not None:
            self.seeking, self._helped = False, bool(solutions)
            for dial, value in solutions[0] if solutions else ():
                self.bench.move(dial, value)
            if self._check_solution or not solutions:
                self._check(own=False)

    def _check(self, own: bool) -> None:
        self._own_check = own and not self._helped
        self.attempt.check()
        self.bench.play()

    @property
    def main_words(self) -> str:
        """Of the main button. They are empty when all that is left is to go on, or to choose an option."""
        if self.step.goals and not self.attempt.passed:
            return ("Judging…" if self.attempt.judging else "Looking…") if self.slow and self.busy else "Check"
        if self.attempt.asking:
            return "Answer" if self.typing else ""
        if self.attempt.veiled:
            return "Reveal" if self.rolling and self.rolling.rolls else "Roll"
        return ""

    def press_main(self) -> None:
        if self.seeking:
            self._check_solution = True
        elif self.step.goals and not self.busy:
            self._check(own=True)
        elif self.typing:
            self._submit()
        elif self.rolling and not self.attempt.asking:
            if self.rolling.rolls:
                self._reveal()
            else:
                self.roll(1)

    def press_clicker(self) -> None:
        """A clicker cannot answer: so it shows an answer, rolls each handful in turn, and solves a challenge."""
        attempt = self.attempt
        if attempt.asking:
            self._answer(None)
        elif self.rolling and (times := next((each for each in HANDFULS if each > self.rolling.rolls), 0)):
            self.roll(times, own=attempt.given is not None)
        elif self.rolling:
            self._reveal()
        elif attempt.verdicts:
            self.show_me(and_check=True)
        elif self.step.goals and not self.busy:
            self._check(own=bool(attempt.moved))

    def update(self, seconds: float) -> None:
        self.bench.update(seconds, self.speaker)
        self._waited = self._waited + seconds if self.busy or not self.attempt.card else 0
        if self._held is not None and self.attempt.card:
            self.choose(self._held)
            self._held = None
        if self.step.goals:
            self._follow_judging()
            self._show_solution()
        if (experiment := self.step.experiment) and (card := self.attempt.card):
            work = partial(apparatus_of, self.attempt.workings, experiment, self.attempt.moved)
            apparatus = self._apparatus.answer(self.attempt.moved, work) if self.attempt.moved else card.apparatus
            if apparatus and (not self.rolling or self.rolling.apparatus is not apparatus):
                self.rolling = Rolling(apparatus, Dice(fresh_seed()))
        if self.rolling:
            self.rolling.update(seconds)

    def _follow_judging(self) -> None:
        attempt, verdicts, card = self.attempt, self.attempt.verdicts, self.attempt.card
        if verdicts and verdicts is not self._heard and card:
            self._heard, self._solution_noted, met = verdicts, False, attempt.met
            self.speaker.play("success" if met else "failure")
            if self._own_check:
                missed = attempt.workings.missed(attempt.moved, ())  # the same whether or not a solution is known yet
                response = Response(given=self._in_words(()), right=met, why=missed or card.hint * (not met))
                self.notebook.note_answer(self.place, card, response, "; ".join(map(": ".join, card.goals)))
            self._own_check = False
        if self._heard and not self._solution_noted and (solutions := attempt.solutions) is not None:
            self._solution_noted = True
            self.notebook.note_solution(self.place, self._in_words(solutions[0]) if solutions else "")

    def _in_words(self, setting: Dials) -> str:
        """Any control that it leaves out is where the student has it."""
        values, rules = dict(self.step.dials + self.attempt.moved + setting), self.attempt.scenario.rules

        def named(control: Control) -> str:
            value = values.get(control.dial, reading(self.attempt.scenario, control.dial))
            if is_place(rules, control.dial) and control.dial not in dict(setting):
                value = written(place_reading(self.attempt.scenario, control.dial))
            unnamed = is_place(rules, control.dial) and value not in control.values
            return f"{control.label}: {'somewhere else on the map' if unnamed else name_of(control, value)}"

        return " · ".join(map(named, self.step.controls))

    def blocks(self) -> Iterator[Block]:
        attempt, card = self.attempt, self.attempt.card
        if not card:
            yield from telling.told_early(attempt, self._held, self.choose) if self.slow else ()
            return
        yield from telling.told(attempt, card, self.choose)
        if card.target and attempt.asking:
            yield Field(self.entry, card.target.is_share)
            yield telling.typing_hint(card.target.is_share, self.problem)
        elif self.rolling and attempt.veiled and not attempt.asking:
            yield telling.rolling_hint(self.rolling.rolls)
        elif self.slow:
            yield telling.progress(attempt)
