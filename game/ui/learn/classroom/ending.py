"""After the last step: how the class did, with no names, and what is worth another look."""

from game.lessons.reports.findings import Asked, Findings, Idea, findings_of
from game.text import counted
from game.ui import keys
from game.ui.art.backdrop import draw_backdrop
from game.ui.common.doorway import STAR_DRIFT
from game.ui.common.face_off import draw_face_off
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.easing import ease_out, ramp
from game.ui.kit.input import BACK, CONFIRM, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.screen import Layer
from game.ui.kit.theme import EDGE, GOLD, MUTED, PLAYER, RAISED, RIGHT, TEXT, mix
from game.ui.kit.type_size import size_that_fits
from game.ui.learn.classroom.frame import Way, areas, draw_caption, draw_foot, draw_words, keyed
from game.ui.learn.classroom.lectern import SEEN_AFTER, Lectern

SCORE_TYPE, SCORE, SCENE = 124, Fill(0.85), Fill(0.62, most=400)
WIDEST_BAR, NARROWEST_LABELLED, IDEA, IDEA_SHARE, IDEA_WORDS, MOST_IDEAS, GROWING = (
    110,
    34,
    Fill(1, most=160),
    96,
    90,
    3,
    0.9,
)


class Ending(Layer):
    def __init__(self, lectern: Lectern, close: Callback, next_lesson: Callback | None) -> None:
        self.lectern = lectern
        self.found: Findings | None = None
        self.ways = [
            Way("Close", BACK, close),
            *([Way("Next lesson", keys.NEXT_BATTLE, next_lesson)] if next_lesson else []),
            Way("The report", CONFIRM, self._open_report),
        ]
        self._ask()
        lectern.window.speaker.play("victory")

    def _ask(self) -> None:
        self._students = [each.id for each in self.lectern.overview.pupils]
        self.lectern.clerk.soon(self._work_out)

    def _work_out(self) -> None:
        self.found = findings_of(self.lectern.classroom.report())

    def _open_report(self) -> None:
        if self.lectern.age >= SEEN_AFTER:
            self.lectern.open_report()

    def update(self, seconds: float) -> None:
        if self._students != [each.id for each in self.lectern.overview.pupils]:
            self._ask()

    def actions(self) -> Actions:
        return {**keyed(self.ways), keys.FORWARD: self._open_report}

    def draw(self, ui: Frame) -> None:
        found, (_, body, foot) = self.found, areas(ui)
        draw_backdrop(ui, ui.clock * STAR_DRIFT)
        words = "The report keeps who answered what."
        if not found or not found.right.of:
            ships, note = body.rows(Fill(3), FILL)
            draw_face_off(ui, ships, self.lectern.lesson.scenario)
            ui.label("LESSON COMPLETE", note, SCORE_TYPE / 2, TEXT, "heading", "centre")
            words = words if found and found.trials else "Nobody answered a question, so there is nothing to mark."
        else:
            self._draw_findings(ui, body, found)
        draw_words(ui, words * bool(found), draw_foot(ui, foot, self.ways), Type.SUBTITLE, MUTED)

    def _draw_findings(self, ui: Frame, body: Box, found: Findings) -> None:
        grown = ease_out(ramp(self.lectern.age, 0, GROWING))
        scene, panels = body.rows(SCENE, FILL, gap=Space.GAP)
        score, ships = scene.columns(SCORE, FILL)
        draw_face_off(ui, ships, self.lectern.lesson.scenario)
        title, figure, note = (
            score.trimmed(left=Space.WIDE)
            .placed(height=SCORE_TYPE + 2 * Height.BUTTON)
            .rows(Height.BUTTON, FILL, Height.BUTTON, gap=0)
        )
        ui.label("LESSON COMPLETE", title, Type.FIGURE, PLAYER, "heading")
        after = ui.label(str(found.right), figure, SCORE_TYPE, TEXT if found.missed else RIGHT, "heading")
        draw_words(
            ui, "right at the first try", figure.between(after + Space.WIDE, figure.right), Type.FIGURE, TEXT, "strong"
        )
        students = counted(sum(bool(each.right.of) for each in found.scores), "student")
        ui.label(
            f"{found.right.some:,} of {counted(found.right.of, 'answer')}, from {students}", note, Type.SUBTITLE, MUTED
        )
        questions, ideas = panels.columns(SCORE, FILL, gap=Space.GAP)
        _draw_questions(ui, questions, [each for each in found.questions if each.right.of], found, grown)
        _draw_ideas(ui, ideas, found)


def _draw_questions(ui: Frame, box: Box, questions: list[Asked], found: Findings, grown: float) -> None:
    ui.panel(box)
    note = "paler: after voting again" * any(each.later for each in questions)
    room = draw_caption(ui, box.inset(Space.MARGIN, Space.GUTTER), "Right, step by step", note=note)
    cells = room.placed(len(questions) * WIDEST_BAR).equal_columns(
        len(questions), min(Space.MARGIN, room.width / len(questions) / 4)
    )
    missed = {each.step for idea in found.missed for each in idea.questions}
    size = size_that_fits(ui, ["100%"], cells[0].width + Space.GAP, Type.TITLE, "heading")
    for question, cell in zip(questions, cells, strict=True):
        figure, track, step = cell.rows(Height.SMALL_BUTTON, FILL, Height.SMALL_BUTTON, gap=0)
        colour = GOLD if question.step in missed else RIGHT
        ui.fill(track, RAISED)
        for share, ink in ((question.later, mix(RAISED, colour, 0.4)), (question.right, colour)):
            if share:
                ui.fill(track.placed(height=track.height * share.value * grown, down="bottom"), ink)
        labelled = cell.width >= NARROWEST_LABELLED
        ui.text(str(question.right) * labelled, figure.centre, size, TEXT, "heading", "centre")
        ui.text(str(question.step), step.centre, size - 4 * (size > Type.LARGE), MUTED, "heading", "centre")


def _draw_ideas(ui: Frame, box: Box, found: Findings) -> None:
    ui.panel(box)
    ideas, colour = (found.missed or found.ideas[::-1])[:MOST_IDEAS], GOLD if found.missed else RIGHT
    more = len(found.missed) - len(ideas)
    title = "Worth another look" if found.missed else "The class has these"
    room = draw_caption(
        ui, box.inset(Space.MARGIN, Space.GUTTER), title, colour, f"{more} more in the report" * (more > 0)
    )
    for idea, row in zip(ideas, room.rows(*[IDEA] * len(ideas), gap=Space.GAP), strict=True):
        ui.box(row, RAISED, EDGE)
        share, words = row.inset(Space.GUTTER, Space.TIGHT).columns(IDEA_SHARE, FILL)
        ui.text(str(idea.right), share.centre, Type.FIGURE + Space.GAP, colour, "heading", "centre")
        slip = _slip(idea)
        name, note = words.placed(height=IDEA_WORDS).rows(Fill(1.3), FILL if slip else 0, gap=0)
        draw_words(ui, idea.name, name, Type.TITLE, TEXT, "strong")
        draw_words(ui, slip, note, Type.HEADING, MUTED)


def _slip(idea: Idea) -> str:
    worst = idea.questions[0]
    return (
        f"{worst.mistake.first} said “{worst.mistake.given}” in step {worst.step}"
        if idea.missed and worst.mistake
        else ""
    )
