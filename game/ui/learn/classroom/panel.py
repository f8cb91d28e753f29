"""A step's own panel: its words, and its options, guesses or standings."""

from game.lessons.cards import Card
from game.table.classroom.overview import StepView
from game.text import counted
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Space, Type
from game.ui.kit.theme import TEXT
from game.ui.learn.classroom import challenge
from game.ui.learn.classroom.frame import draw_caption, draw_words, prose_size
from game.ui.learn.classroom.number_line import draw_entry, draw_guesses
from game.ui.learn.classroom.votes import draw_rows, option_rows

BANNER_TYPE, COLUMN_TYPE, ROW_TYPE = 44, 34, 32
QUESTION_SHARE, BANNER_SHARE, LONG_BANNER_SHARE = 0.22, 0.22, 0.36
"""Of the height: the most that a step's words take."""


def caption_of(view: StepView) -> str:
    if view.phase == "asking":
        return view.card.heading + f" · vote {view.vote}" * (view.vote > 1)
    if not view.answered:
        return view.card.heading
    return f"How {view.answered} of you {'answered' if view.card.target else 'voted'}" + " again" * (view.vote > 1)


def banner_height(ui: Frame, body: Box, words: str) -> float:
    """Long words take more room before they take smaller type."""
    width = body.width - 2 * Space.WIDE
    size = prose_size(ui, words, Box(0, 0, width, body.height * BANNER_SHARE), BANNER_TYPE, "strong")
    if size < Type.TITLE:
        size = prose_size(ui, words, Box(0, 0, width, body.height * LONG_BANNER_SHARE), Type.TITLE, "strong")
    return ui.prose_height(words, width, size, "strong") + Space.WIDE + 1


def draw_banner(ui: Frame, box: Box, words: str) -> None:
    """A step's words, across the whole screen."""
    ui.panel(box)
    draw_words(ui, words, box.inset(Space.WIDE, Space.GUTTER), BANNER_TYPE, TEXT, "strong")


def open_panel(ui: Frame, box: Box) -> Box:
    """Returns the room inside it."""
    ui.panel(box)
    ui.cover(box)
    return box.inset(Space.MARGIN, Space.GUTTER)


def draw_vote(ui: Frame, box: Box, view: StepView, grown: float) -> None:
    """Under the banner, while the class answers and when it has."""
    card, asking = view.card, view.phase == "asking"
    room = draw_caption(ui, open_panel(ui, box), caption_of(view))
    if card.ballot and asking:
        challenge.draw_ballot(ui, room, view, card.ballot)
    elif card.ballot:
        challenge.draw_standings(ui, room, view, grown)
    elif card.target and asking:
        draw_entry(ui, room, card.target)
    elif card.target:
        draw_guesses(ui, room, view, grown, with_why=False)
    else:
        draw_rows(ui, room, option_rows(view, with_why=False), grown)


def draw_column(ui: Frame, box: Box, view: StepView, grown: float, with_why: bool) -> None:
    """Beside the stage or the pile. The room has read all of the question already, so a long one is cut short."""
    card, inside = view.card, open_panel(ui, box)
    if card.ballot:
        challenge.draw_outcome(ui, inside, view)
        return
    room = draw_caption(ui, inside, caption_of(view))
    most = room.placed(height=room.height * QUESTION_SHARE)
    size = max(Type.LARGE, prose_size(ui, card.text, most, Type.TITLE, "strong"))
    line = size * Type.LINE_SPACING
    height = min(most.holds(line) * line, ui.prose_height(card.text, room.width, size, "strong"))
    words, rest = room.rows(height, FILL, gap=Space.GAP)
    ui.prose(card.text, words, size, TEXT, "strong")
    if card.target:
        draw_guesses(ui, rest, view, grown, with_why)
    else:
        draw_rows(ui, rest, option_rows(view, with_why), grown, ROW_TYPE)


def draw_plain_column(ui: Frame, box: Box, card: Card, rolls: int) -> Box:
    """Of a step that asks nothing. Returns what is left beneath its words."""
    room = draw_caption(ui, open_panel(ui, box), card.heading, note=f"{counted(rolls, 'roll')} each" * bool(rolls))
    return ui.prose(card.text, room, prose_size(ui, card.text, room, COLUMN_TYPE, "strong"), TEXT, "strong")
