"""One step of the lesson, through its phases: asked, counted or rolled, and revealed."""

from functools import partial

from game.table.classroom.overview import StepView
from game.ui import keys
from game.ui.art.backdrop import draw_backdrop
from game.ui.common.face_off import draw_face_off
from game.ui.kit.controls import Frame
from game.ui.kit.easing import ease_out, ramp
from game.ui.kit.input import CONFIRM, Actions
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space
from game.ui.kit.screen import Layer
from game.ui.learn.attempt import Attempt
from game.ui.learn.classroom import panel
from game.ui.learn.classroom.footer import draw_foot_words, foot_height
from game.ui.learn.classroom.frame import Way, areas, draw_foot, foot_parts, keyed
from game.ui.learn.classroom.lectern import Lectern
from game.ui.learn.classroom.subject import Subject
from game.ui.learn.column import draw_controls
from game.ui.learn.pile import draw_pile
from game.ui.learn.pile_dots import Drops
from game.ui.learn.workbench import Workbench, panels_width
from game.ui.stage.spotlight import Spotlight

WORDY, WORDY_SHARE = 70, 0.56
"""Options or goals of so many characters take more of the width from the map."""
VOTE_SHARE, COLUMN_SHARE, NARROWEST_COLUMN, ROOMY_COLUMN = 0.44, 0.36, 380, 560
SLIDER, LOWEST_SHIPS, GROWING = 56, 120, 0.7
MAP_ZOOM, CHART_ZOOM = 1.3, 1.2
"""Of the labels on a map beside a question; and, after a reveal, of charts and captions."""
VERDICT_AWAITED = 5
"""Seconds for which a verdict that is not ready holds the lesson up."""


class StepPage(Layer):
    def __init__(self, lectern: Lectern, view: StepView, spotlight: Spotlight) -> None:
        self.lectern, self.speaker, self.spotlight = lectern, lectern.window.speaker, spotlight
        self.view, self.place = view, lectern.overview.place
        self.workings = lectern.session.deck.workings[self.place]
        self.step, self.drops, self.trying = self.workings.step, Drops(), False
        """While `trying`, the controls take the place of the sentences, and the stage that of the pile."""
        self.bench = Workbench(Attempt(self.workings, view.card), spotlight)
        self.subject = Subject(self.workings, view.card.apparatus)
        self._set_stage()

    @property
    def revealed(self) -> bool:
        return self.view.phase == "revealed"

    @property
    def live(self) -> bool:
        """Whether the step's controls are out."""
        return not self.view.is_open

    @property
    def on_stage(self) -> bool:
        """Whether the stage may play."""
        return self.revealed and (self.trying or not self.view.card.apparatus)

    def _set_stage(self) -> None:
        for dial, value in self.view.played.setting if self.view.played else ():
            self.bench.move(dial, value)
        if self.view.played and self.step.marks:
            self.bench.play_on_the_map()
        elif self.on_stage and (self.step.stage == "volley" or self.view.card.kind != "tell"):
            self.bench.play(first=True)

    def update(self, seconds: float) -> None:
        last, view = self.view, self.lectern.overview.step
        if view and view is not last:
            self.view = view
            self._sound(last, view)
            if _staged(last) != _staged(view):
                if not self.revealed and last.phase == "revealed":
                    self.bench = Workbench(Attempt(self.workings, view.card), self.spotlight)
                self._set_stage()
        if self.view.phase == "counted" and not self.view.card.ballot:
            _ = self.bench.attempt.page  # so that its charts are ready for the reveal
        self.bench.update(seconds, self.speaker)

    def _sound(self, last: StepView, view: StepView) -> None:
        if view.played and view.played.verdicts and (not last.played or last.played.verdicts != view.played.verdicts):
            self.speaker.play("success" if view.played.met else "failure")
        elif view.phase != last.phase:
            self.speaker.play("success" if self.revealed and not view.card.ballot else "card")
        elif view.pile and last.pile and view.pile.rolls > last.pile.rolls:
            self.speaker.play("dice")
        elif view.answered > last.answered:
            self.speaker.play("objective" if view.answered == self.lectern.overview.expected else "click")

    def _flip_trying(self) -> None:
        self.trying = not self.trying
        if self.trying and self.view.card.apparatus:
            self.bench.play()

    @property
    def _can_try(self) -> bool:
        return self.live and bool(self.step.controls or (self.step.panels and self.view.card.apparatus))

    def _ways(self) -> list[Way]:
        """Of the footer. The last is what Enter and a clicker do."""
        lectern, may = self.lectern, self.lectern.overview.may
        again = [Way("Vote again", keys.VOTE_AGAIN, partial(lectern.teach, "again"))] * ("again" in may)
        if "solve" in may:
            return [*again, Way("Show a solution", CONFIRM, partial(lectern.go_on, "solve"))]
        return [*again, Way(lectern.overview.next, CONFIRM, self._go_on)]

    @property
    def _judging(self) -> bool:
        played = self.view.played
        return played is not None and played.verdicts is None and self.lectern.age < VERDICT_AWAITED

    def _go_on(self) -> None:
        if not self._judging:
            self.lectern.go_on()

    def actions(self) -> Actions:
        ways = self._ways()
        return {
            **self.bench.actions(veiled=not self.on_stage),
            **keyed(ways),
            **({keys.TRY_IT: self._flip_trying} if self._can_try else {}),
            keys.FORWARD: ways[-1].press,
        }

    def draw(self, ui: Frame) -> None:
        view, roomy = self.view, self._is_roomy(areas(ui)[1])
        back = "The rolls" if view.card.apparatus else "The votes"
        switch = Way(back if self.trying else "Try it", keys.TRY_IT, self._flip_trying)
        ways = [switch] * (self._can_try and not roomy) + self._ways()
        _, body, foot = areas(ui, foot_height(ui, view, foot_parts(ui, areas(ui)[2], ways)[0].width))
        grown = 1 if self.revealed else ease_out(ramp(self.lectern.age, 0, GROWING))
        only_words = view.card.kind == "tell" and not self.step.controls and not self.step.panels
        if view.phase in ("asking", "counted") or only_words:
            self._draw_wide(ui, body, grown)
        else:
            self._draw_beside(ui, body, grown, roomy)
        draw_foot_words(ui, draw_foot(ui, foot, ways, self._judging), view, self.lectern.overview.expected)

    @property
    def _controls_height(self) -> float:
        return SLIDER * len(self.step.controls) + Space.WIDE if self.step.controls and self.live else 0

    def _is_roomy(self, body: Box) -> bool:
        """Whether the controls can always be out."""
        card = self.view.card
        return card.kind == "tell" or (not card.apparatus and body.height - self._controls_height >= ROOMY_COLUMN)

    def _draw_wide(self, ui: Frame, body: Box, grown: float) -> None:
        view = self.view
        banner, room = body.rows(panel.banner_height(ui, body, view.card.text), FILL, gap=Space.GAP)
        vote, stage = room.columns(0 if self.revealed else room.width * _vote_share(view), FILL)
        if view.card.target and view.phase == "counted":
            draw_backdrop(ui)
            vote = room
        elif self.revealed:
            self.bench.draw(ui, stage, veiled=False, zoom=CHART_ZOOM)
        elif self.subject.needs_the_map:
            with ui.enlarged(MAP_ZOOM, stage) as inside:
                self.bench.draw(ui, inside, veiled=True)
        else:
            self.subject.draw(ui, stage)
        ui.keep("banner", banner, view.card.text, partial(panel.draw_banner, ui, banner, view.card.text))
        if not self.revealed:
            ui.keep("vote", vote, (view, grown), partial(panel.draw_vote, ui, vote, view, grown))

    def _draw_beside(self, ui: Frame, body: Box, grown: float, roomy: bool) -> None:
        view, step = self.view, self.step
        spare = body.width - Space.GAP - panels_width([step])
        column, right = body.columns(max(NARROWEST_COLUMN, min(body.width * COLUMN_SHARE, spare)), FILL, gap=Space.GAP)
        if view.card.apparatus and view.pile and not self.on_stage:
            draw_backdrop(ui)
            draw_pile(ui, right, view.card.apparatus, view.pile, self.revealed, self.drops)
        else:
            self.bench.draw(ui, right, veiled=False, zoom=CHART_ZOOM)
        words, controls = column.rows(FILL, self._controls_height * (roomy or self.trying), gap=Space.GAP)
        if view.card.asks or view.card.ballot:
            state = view, grown, roomy or not self.trying
            ui.keep("column", words, state, partial(panel.draw_column, ui, words, *state))
        else:
            rest = panel.draw_plain_column(ui, words, view.card, step.experiment.rolls if step.experiment else 0)
            if rest.height >= LOWEST_SHIPS and not self.on_stage:
                with ui.clipped(words.inset(Space.TIGHT)):
                    draw_face_off(ui, rest, self.bench.attempt.scenario)
        if controls.height:
            draw_controls(ui, panel.open_panel(ui, controls), self.bench.attempt, step.controls, self.bench.move)


def _vote_share(view: StepView) -> float:
    texts = [*(each.words for each in view.card.options), *(words for words, _ in view.card.goals)]
    return WORDY_SHARE if any(len(each) > WORDY for each in texts) else VOTE_SHARE


def _staged(view: StepView) -> object:
    return view.phase == "revealed", view.played and view.played.setting
