"""The top left of a fleet battle: its name, what is going on, and the ways out."""

from typing import NamedTuple

from game.report.phrases import cap_notes
from game.rules.actions import ACTION_RULES
from game.rules.scenario import Scenario
from game.text import rules_called
from game.ui.battle.session import Session
from game.ui.kit.controls import Callback, Frame, Tip
from game.ui.kit.input import InputAction
from game.ui.kit.layout import FILL, Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.theme import MUTED, TEXT
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import link, link_width

NAME_TYPE, NAME_ROW = 26, 36
WIDEST_BRIEFING, BRIEFING_LINES = 900, 3
CAPPED = "capped crews"

Link = tuple[str, InputAction, Callback]


class Title(NamedTuple):
    name: str
    note: str
    name_box: Box
    note_box: Box
    links_box: Box
    briefing_box: Box
    """Of no height after the first orders are given."""

    @property
    def boxes(self) -> tuple[Box, ...]:
        return self.name_box, self.note_box, self.links_box, self.briefing_box

    @property
    def bottom(self) -> float:
        return self.briefing_box.bottom


def lay_out_title(ui: Frame, box: Box, session: Session, links: list[Link]) -> Title:
    """Each box is no larger than its words, so that the map's labels may have the rest."""
    scenario = session.host.scenario
    upper, lower = box.trimmed(left=Space.TIGHT).rows(NAME_ROW, Height.ROW, gap=0)
    links_width = sum(link_width(ui, words, hotkey) + Space.MARGIN for words, hotkey, _ in links)
    name, ways = upper.columns(FILL, links_width, gap=0)
    words = scenario.title.upper()
    parts = [_going_on(session, in_window=bool(links)), rules_called(scenario.rules.name)]
    note = " · ".join([*parts, CAPPED] if cap_notes(scenario) else parts)
    briefing = Box(lower.x, lower.bottom, min(lower.width, WIDEST_BRIEFING), 0)
    if session.plotting and not session.plotting.board.turn and scenario.description and not session.briefed:
        lines = min(BRIEFING_LINES, len(ui.wrap(scenario.description, briefing.width)))
        briefing = briefing._replace(height=lines * Type.BODY * Type.LINE_SPACING)
    return Title(
        words,
        note,
        name.placed(ui.text_width(words, NAME_TYPE, "heading") + Space.HAIR, across="left"),
        lower.placed(ui.text_width(note, Type.CONTROL) + Space.HAIR, across="left"),
        ways,
        briefing,
    )


def draw_fleet_title(ui: Frame, title: Title, scenario: Scenario, links: list[Link]) -> None:
    size = size_that_fits(ui, [title.name], title.name_box.width, NAME_TYPE, "heading")
    ui.label(title.name, title.name_box, size, TEXT, "heading")
    ui.label(title.note, title.note_box, Type.CONTROL, MUTED)
    if title.briefing_box.height:
        ui.prose(scenario.description, title.briefing_box)
    if scenario.description:
        ui.zone("briefing", title.name_box, tip=lambda: Tip("Briefing", note=scenario.description))
    if notes := cap_notes(scenario):
        ui.zone(CAPPED, title.note_box, tip=lambda: Tip(CAPPED.capitalize(), note=" ".join(notes)))
    right = title.links_box.right
    for words, hotkey, press in links:
        right = link(ui, words, hotkey, (right, title.links_box.centre_y), press) - Space.MARGIN


def _going_on(session: Session, in_window: bool) -> str:
    turn = session.playback.timeline.number
    if plotting := session.plotting:
        draft = plotting.draft
        moving = draft.cards and ACTION_RULES[draft.cards[plotting.card].action].moves
        asked = f"choose where {draft.stats.name} goes" if moving else f"orders for {draft.stats.name}"
        return f"Turn {turn + 1} · {asked}"
    if in_window and not session.host.people:
        return "Replay" if session.host.replay else "Demo · computer against computer"
    return f"Turn {max(1, turn)}"
