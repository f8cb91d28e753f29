"""The terms of a skirmish: under what rules it is fought, from what range, for how long and on what dice."""

from dataclasses import replace
from functools import partial

from game import limits
from game.content.fields import counted_in
from game.content.loading import load_ruleset
from game.dials.reading import dial_label, dial_topic
from game.dials.rule_dials import rule_readings
from game.skirmish import editing
from game.skirmish.blank import ruleset_names
from game.text import spaced
from game.ui.art.backdrop import sky_of
from game.ui.common.look_cards import LookCards, sky_looks
from game.ui.fleet_setup.setup import Setup
from game.ui.kit.controls import Frame
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.picker import TabbedPicker, picker_button
from game.ui.kit.prompt import Prompt
from game.ui.kit.theme import MUTED
from game.ui.kit.widgets import button, choices, heading

TERM_ROW = Height.ROW + Height.BUTTON
MOST_BAND_BUTTONS = 4


class Terms:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.window = setup, setup.window

    def _ask_number(self, field: str, name: str, span: tuple[int, int], otherwise: str) -> None:
        def take(typed: str) -> None:
            number = counted_in(name, typed.replace(",", ""), *span) if typed else None
            scenario = self.setup.scenario
            self.setup.scenario = (
                replace(scenario, seed=number) if field == "seed" else replace(scenario, turn_limit=number)
            )

        now = getattr(self.setup.scenario, field)
        self.window.open(
            Prompt(self.window, f"{name}: leave it empty for {otherwise}", "" if now is None else str(now), take)
        )

    def _ask_house_rule(self) -> None:
        scenario = self.setup.scenario

        def take(dial: str, typed: str) -> None:
            self.setup.change_to(editing.with_house_rule(self.setup.scenario, dial, typed.replace(",", "")))

        def choose(dial: str) -> None:
            self.window.open(Prompt(self.window, dial_label(scenario, dial), str(numbers[dial]), partial(take, dial)))

        numbers = rule_readings(scenario.rules)
        options = {dial: f"{dial_label(scenario, dial)}: {spaced(str(now))}" for dial, now in numbers.items()}
        title = "House rules: choose a number to change"
        self.window.open(TabbedPicker(self.window, title, options, "", choose, partial(dial_topic, scenario)))

    def _take_rules(self, name: str) -> None:
        self.setup.change_to(editing.under_rules(self.setup.scenario, load_ruleset(name)))

    def _ask_backdrop(self) -> None:
        def take(sky: str) -> None:
            self.setup.scenario = replace(self.setup.scenario, backdrop=sky)

        self.window.open(LookCards(self.window, "The backdrop", sky_looks(), sky_of(self.setup.scenario), take))

    def _line_up(self, band: str) -> None:
        self.setup.scenario = editing.in_line(self.setup.scenario, band)

    def draw(self, ui: Frame, box: Box) -> None:
        scenario, rules = self.setup.scenario, self.setup.scenario.rules
        ruleset, opening, numbers, sky, words = box.rows(
            *[TERM_ROW] * 3, TERM_ROW * (not scenario.on_surface), FILL, gap=Space.TIGHT
        )
        stock, house = _under(ui, ruleset, "Rules").equal_columns(2, Space.TIGHT)
        picker_button(ui, self.window, "Rules", stock, ruleset_names(), rules.name, self._take_rules)
        button(ui, "house rules", house, "House rules…", self._ask_house_rule, size=Type.CONTROL)

        band, cell = "" if scenario.sides[0].squadrons[0].at else scenario.range, _under(ui, opening, "Line up at")
        if len(rules.bands) <= MOST_BAND_BUTTONS:
            choices(ui, "range", cell, list(rules.bands), band, self._line_up, Type.CONTROL)
        else:
            bands = {each: spaced(each) for each in rules.bands}
            picker_button(ui, self.window, "Range", cell, bands, band or "as placed", self._line_up)

        limit, seed = numbers.columns(FILL, Fill(2), gap=Space.TIGHT)
        ask = partial(self._ask_number, "turn_limit", "The turn limit", (1, limits.TURNS), "the rules' own")
        turns = str(scenario.turn_limit or rules.turn_limit)
        button(ui, "turn limit", _under(ui, limit, "Turn limit"), turns, ask, size=Type.CONTROL)
        ask = partial(self._ask_number, "seed", "The seed", (0, limits.SEED), "a new one each time")
        dice = "a new one each time" if scenario.seed is None else str(scenario.seed)
        button(ui, "seed", _under(ui, seed, "Seed"), dice, ask, size=Type.CONTROL)

        if not scenario.on_surface:
            name = sky_of(scenario).capitalize()
            button(ui, "backdrop", _under(ui, sky, "Backdrop"), name, self._ask_backdrop, size=Type.CONTROL)

        left = ui.prose(rules.description, words.trimmed(top=Space.GAP), colour=MUTED).trimmed(top=Space.GAP)
        sharing = "Make both captains people, and two can play at one screen."
        if left.height >= ui.prose_height(sharing, left.width):
            ui.prose(sharing, left, colour=MUTED)


def _under(ui: Frame, row: Box, title: str) -> Box:
    """The room beneath a heading."""
    head, rest = row.rows(Height.ROW, FILL, gap=0)
    heading(ui, title, head.anchor("left"))
    return rest
