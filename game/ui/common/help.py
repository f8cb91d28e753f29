"""The help overlay: the game in brief, with the numbers of the ruleset in force, and every key."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from game.report.reference import Table, action_effect, dice_rule, off_type_rule, table_choices
from game.rules.actions import ACTIONS
from game.rules.ruleset import Ruleset
from game.text import rules_called, share_in_words, signed, spaced
from game.ui import keys
from game.ui.common.counter_triangle import draw_triangle_in
from game.ui.common.help_keys import draw_keys, fits_one_column
from game.ui.common.help_map import draw_map_page, has_a_page
from game.ui.common.table import draw_table
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.icons import icon
from game.ui.kit.input import CONFIRM, LEFT, RIGHT, Actions
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.overlay_panel import overlay_panel, overlay_room, overlay_title
from game.ui.kit.screen import Overlay
from game.ui.kit.theme import EDGE, MUTED, PLAYER, TEXT
from game.ui.kit.widgets import choices, heading

ONE_PAGE, TABBED = (1480, 840), (1380, 780)
"""The sizes of the panel."""
GAME_TAB, MAP_TAB, KEYS_TAB, TAB_WIDTH = "The game", "The map", "The keys", 160
COLUMN_GAP, ICON_COLUMN, ICON, TALLEST_TRIANGLE = 56, 36, 11, 240


@dataclass
class Help(Overlay):
    """On one page or, if the window cannot hold that, with the keys on a tab of their own. The map has one too."""

    rules: Ruleset
    close: Callback
    tab: str = GAME_TAB

    def actions(self) -> Actions:
        return {
            keys.HELP: self.close,
            CONFIRM: self.close,
            LEFT: partial(self._turn, -1),
            RIGHT: partial(self._turn, 1),
        }

    @property
    def tabs(self) -> tuple[str, ...]:
        return (GAME_TAB, MAP_TAB, KEYS_TAB) if has_a_page(self.rules) else (GAME_TAB, KEYS_TAB)

    def _turn(self, step: int) -> None:
        self.tab = self.tabs[max(0, min(self.tabs.index(self.tab) + step, len(self.tabs) - 1))]

    def _open_tab(self, tab: str) -> None:
        self.tab = tab

    def draw(self, ui: Frame) -> None:
        ui.modal()
        _, whole_page = _title_and_body(overlay_room(ui).placed(*ONE_PAGE))
        one_page = MAP_TAB not in self.tabs and fits_one_column(ui, whole_page.equal_columns(3, COLUMN_GAP)[-1])
        title, body = _title_and_body(overlay_panel(ui, *(ONE_PAGE if one_page else TABBED)))
        note = f"The {rules_called(self.rules.name)}. Point at any number in a battle to see its working."
        overlay_title(ui, title, "How to play", note, self.close)
        if one_page:
            orders, rules, key_list = _ruled_columns(ui, body, 3)
            _draw_game(ui, orders, rules, self.rules)
            draw_keys(ui, [key_list])
            return
        tabs, body = body.rows(Height.SMALL_BUTTON, FILL, gap=Space.MARGIN)
        choices(ui, "help", tabs.placed(TAB_WIDTH * len(self.tabs), across="left"), self.tabs, self.tab, self._open_tab)
        if self.tab == MAP_TAB:
            draw_map_page(ui, _ruled_columns(ui, body, 3), self.rules)
            return
        left, right = _ruled_columns(ui, body, 2)
        if self.tab == KEYS_TAB:
            draw_keys(ui, [left, right])
        else:
            _draw_game(ui, left, right, self.rules)


def _title_and_body(panel: Box) -> list[Box]:
    return panel.inset(Space.LOOSE, Space.WIDE).rows(Height.SMALL_BUTTON, FILL, gap=Space.MARGIN)


def _ruled_columns(ui: Frame, box: Box, count: int) -> list[Box]:
    columns = box.equal_columns(count, COLUMN_GAP)
    for left, right in pairwise(columns):
        ui.fill(box.between(left.right, right.x).placed(width=1), EDGE)
    return columns


def _draw_game(ui: Frame, left: Box, right: Box, rules: Ruleset) -> None:
    if rules.crews:
        _draw_orders(ui, left, rules)
    else:
        turn = (
            "Each squadron picks a target and a focus. Each ship fires one volley, "
            "all at once, and the destroyed are removed. Nothing moves."
        )
        _draw_topic(ui, left, "A turn", turn)
    for title, words in _topics(rules):
        right = _draw_topic(ui, right, title, words)
    if rules.crews:
        table = _range_table(rules)
        box = right.placed(height=len(table) * Height.SMALL_BUTTON, down="top")
        heading(ui, "Range", box.equal_rows(len(table), 0)[0].anchor("left"), PLAYER)
        draw_table(ui, box, table, Type.CONTROL)


def _draw_topic(ui: Frame, box: Box, title: str, words: str) -> Box:
    """Returns the room beneath it."""
    title_row, rest = box.rows(Height.ROW, FILL, gap=0)
    heading(ui, title, title_row.anchor("left"), PLAYER)
    return ui.prose(words, rest, Type.CONTROL).trimmed(top=Space.MARGIN)


def _draw_orders(ui: Frame, box: Box, rules: Ruleset) -> None:
    words = (
        "Secretly plot a script of orders. Each turn both sides turn over one, and roll its dice. "
        f"A script is binding{', and crew take turns' * rules.crew_take_turns}."
    )
    box = _draw_topic(ui, box, "Outguess the other captain", words)
    for action in ACTIONS:
        name, effect = box.trimmed(left=ICON_COLUMN).rows(Height.LINE, FILL, gap=Space.HAIR)
        icon(ui, action, (box.x + ICON, name.centre_y), PLAYER, ICON)
        ui.label(action.title(), name, Type.LARGE, TEXT, "heading")
        beneath = ui.prose(action_effect(rules, action), effect, colour=MUTED)
        box = beneath.trimmed(left=-ICON_COLUMN, top=Space.GUTTER)
    triangle, caption = box.rows(Fill(most=TALLEST_TRIANGLE), Height.LINE, gap=Space.GAP)
    draw_triangle_in(ui, triangle, PLAYER)
    ui.label("A counter subtracts its successes, and keeps its own effect.", caption, colour=MUTED, align="centre")


def _topics(rules: Ruleset) -> Sequence[tuple[str, str]]:
    ways, topics = [], []
    if rules.volleys:
        ways.append("Take its hull to 0 and it is destroyed.")
        split = "A weapon splits into more shots on a bigger hull. " if rules.split_shots else ""
        volleys = (
            f"{split}Each shot rolls against a fresh defence roll, and the excess comes off the hull. "
            f"Of the wrong defence, {off_type_rule(rules)} counts."
        )
        topics.append(("Volleys", volleys))
    if rules.crews:
        ways.append("Take its Disposition to 0 and it flees.")
        dice = (
            f"Roll a pool of d{rules.die_sides}s: {dice_rule(rules)}. "
            "Leadership, the bank and a Maneuver's bonus add to the pool."
        )
        cause = f"Each of a hull's {rules.sections} sections lost" if rules.volleys else "Each Attack success"
        shakes = (
            f"{cause} is a shake, and costs a point of Disposition. Below {share_in_words(rules.saves_below)}, "
            "a shaken crew rolls Saves: the lowest is knocked out, and their orders are lost."
        )
        topics += [("Dice", dice), ("Shakes and consoles", shakes)]
        if choices := table_choices(rules):
            topics.append(("At the table", " ".join(choices)))
    return [("Beating a ship", " ".join(ways)), *topics]


def _range_table(rules: Ruleset) -> Table:
    table = [
        ["", *(band.title() for band in rules.bands)],
        ["Orders in a script", *(str(rule.orders) for rule in rules.bands.values())],
    ]
    if rules.range_dice:
        for name, rule in rules.weapons.items():
            table.append(
                [f"{spaced(name).capitalize()} dice", *(signed(rule.range_dice[band]) for band in rules.bands)]
            )
    return table
