"""The range sandbox: any two ships, to drag apart, refit and fire."""

from dataclasses import replace
from functools import partial

from game.captains.names import SCRIPT
from game.content.rulesets import stock_ruleset
from game.content.scenarios import SIDE_NAMES
from game.content.ships import DesignList
from game.dials.reading import distances, reading
from game.dials.setting import SIDES as WHOSE
from game.dials.setting import Value
from game.lessons.lesson import Control, Dials, Panel, Step, Term
from game.lessons.workings import Workings
from game.rules.looks import BACKDROPS
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario, Side, SquadronSetup
from game.storage.files import replacing
from game.storage.folders import exports_folder, unused
from game.text import spaced
from game.ui import keys
from game.ui.common.encoders import write_png
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Callback, Controls, Frame
from game.ui.kit.input import Actions, InputAction
from game.ui.kit.layout import FILL, Box, Fill
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.painter import blank
from game.ui.kit.picker import picker_button
from game.ui.kit.scaling import scale_for
from game.ui.kit.screen import Screen
from game.ui.kit.theme import SIDES, TEXT
from game.ui.kit.type_size import size_that_fits
from game.ui.kit.widgets import button, choices, heading, screen_areas, screen_title, titled_panel
from game.ui.learn.attempt import Attempt
from game.ui.learn.column import draw_controls
from game.ui.learn.lesson_stage import LessonStage
from game.ui.learn.panels import draw_panels
from game.ui.stage import scripts
from game.ui.stage.delay import draw_delay

LARGER_TYPE, LEAST_IN_LARGE_TYPE = 1.35, (1000, 600)
"""Large type is this much larger than the usual, as far as leaves the layout this many units."""
PICTURE = (1920, 1080)
COLUMN, BOTH_COLUMNS_FROM = Fill(1, 260, 340), 1400
MIDDLE = Fill(4.4)
CHART_SHARE, LEAST_CHARTS, TALLEST_CHARTS = 0.39, 240, 460
NOTE_ROW, BUTTONS_WIDTH, WIDEST_SLIDER_PITCH = 30, 648, 76
RATINGS = (*range(0, 100, 5), *range(100, 400, 10), *range(400, 1001, 25))
ATTACK_DICE = tuple(range(21))
_NOTE = (
    *(Term("range"), ": a script has ", Term("orders"), " orders. Attacks of "),
    *(Term("first.pool"), " and ", Term("second.pool"), " dice deal "),
    *(Term("first.attack_damage"), " and ", Term("second.attack_damage"), " on average."),
)
OPENING = ("lancer", "talon")


def _refits(rules: Ruleset) -> list[tuple[str, str, tuple[Value, ...]]]:
    """Each dial of a ship, its label and its stops."""
    return [
        ("size", "Hull", tuple(rules.hulls)),
        ("weapon", "Weapon", tuple(rules.weapons)),
        ("rating", "Its rating", RATINGS[1:]),
        *((defence, spaced(defence).capitalize(), RATINGS) for defence in rules.defences),
        ("attack", "Attack dice", ATTACK_DICE),
    ]


def _control(scenario: Scenario, whose: str, key: str, label: str, values: tuple[Value, ...]) -> Control:
    """With the ship's own rating among its stops."""
    now = reading(scenario, f"{whose}.{key}")
    return Control(
        f"{whose}.{key}", label, values if now in values or isinstance(now, str) else tuple(sorted((*values, now)))
    )


class SandboxScreen(Screen):
    def __init__(self, window: GameWindow, rules: Ruleset | None = None) -> None:
        self.window = window
        self.rules = replace(rules or stock_ruleset("standard"), crews=True, volleys=True, point_space=0)
        self.designs = DesignList(self.rules)
        self.names = [name if name in self.designs.designs else next(iter(self.designs.designs)) for name in OPENING]
        self.side = 0
        """Whose controls are shown, where there is room for one ship's only."""
        self._set_up(())
        self.stage = LessonStage(self.attempt.scenario)

    def _set_up(self, moved: Dials) -> None:
        first, second = (
            Side(side, SCRIPT, (SquadronSetup(self.designs.design(name)),))
            for side, name in zip(SIDE_NAMES, self.names, strict=True)
        )
        scenario = Scenario("Range sandbox", self.rules, (first, second), self.rules.middle_band, backdrop=BACKDROPS[0])
        skills = tuple((f"{whose}.attack", reading(scenario, f"{whose}.attack")) for whose in WHOSE)
        panels = Panel("attack"), Panel("by_distance"), Panel("attack", side=1)
        self.attempt = Attempt(Workings(scenario, Step((), skills, "map", 1, panels=panels, note=_NOTE)))
        self.attempt.moved = moved
        self.controls = [[_control(scenario, whose, *each) for each in _refits(self.rules)] for whose in WHOSE]

    def _choose(self, side: int, name: str) -> None:
        self.designs.design(name)  # one that cannot be read says why, and is not taken
        self.names[side] = name
        self._set_up(tuple(each for each in self.attempt.moved if not each[0].startswith(WHOSE[side])))
        self.stage.show(self.attempt.scenario)

    def _move(self, dial: str, value: Value) -> None:
        self.attempt.move(dial, value)
        self.stage.show(self.attempt.scenario)

    @property
    def ruleset(self) -> Ruleset:
        return self.rules

    def _large_type(self) -> tuple[int, int]:
        pixels = self.window.native.get_surface().size
        scale = scale_for(pixels, self.window.text_size) * LARGER_TYPE
        width, height = (
            max(least, round(each / scale)) for each, least in zip(pixels, LEAST_IN_LARGE_TYPE, strict=True)
        )
        return width, height

    def _present(self) -> None:
        self.magnified_to = None if self.magnified_to else self._large_type()
        self.window.controls.forget()

    def _choose_side(self, whose: str) -> None:
        self.side = WHOSE.index(whose)

    def _save(self) -> None:
        picture = Frame(blank(PICTURE), Controls(), self.window.clock)
        picture.magnify_to(self.magnified_to)
        self.draw(picture)
        with replacing(path := unused(exports_folder(), "sandbox", ".png")) as file:
            write_png(picture.surface, file)
        self.window.tell("Saved", str(path))

    def _buttons(self) -> list[tuple[str, InputAction, Callback]]:
        return [
            ("Fire a volley", keys.FIRE, self.stage.fire),
            ("Play a turn", keys.PLAY_TURN, partial(self.stage.play, 1)),
            ("Save picture", keys.EXPORT, self._save),
            ("Large type", keys.LARGE_TYPE, self._present),
        ]

    def actions(self) -> Actions:
        return {**self.stage.actions(self.stage.fire), **{hotkey: press for _, hotkey, press in self._buttons()}}

    def update(self, seconds: float) -> None:
        self.stage.update(seconds, self.window.speaker)
        if self.magnified_to:
            self.magnified_to = self._large_type()

    def draw(self, ui: Frame) -> None:
        _, body = screen_areas(ui)
        both = body.width >= BOTH_COLUMNS_FROM and not self.magnified_to
        left, middle, right = body.columns(COLUMN, MIDDLE, COLUMN if both else 0)
        self._draw_middle(ui, middle)
        if both:
            self._draw_side(ui, left, 0, alone=False)
            self._draw_side(ui, right, 1, alone=False)
        else:
            self._draw_side(ui, left, self.side, alone=True)
        screen_title(ui, "Range sandbox", "Drag the ships, and refit them", self.window.back)
        draw_delay(ui, self.stage.pacer)
        self.stage.draw_spotlight(ui)

    def _draw_middle(self, ui: Frame, box: Box) -> None:
        page, rolling = self.attempt.page, self.stage.kind == "turns" and not self.stage.playback.over
        least = scripts.LEAST_HEIGHT if rolling else LEAST_CHARTS
        tall = min(max(box.height * CHART_SHARE, least), TALLEST_CHARTS)
        arena, note, buttons, _, panels = box.rows(FILL, NOTE_ROW, Height.BUTTON, Space.GAP, tall, gap=0)
        self.stage.draw(ui, arena, "map", partial(self._move, "distance"))
        if page:
            size = size_that_fits(ui, [page.note], note.width, Type.LEAD)
            ui.label(page.note, note.trimmed(bottom=Space.TIGHT), size, TEXT, align="centre")
        offered = self._buttons()
        cells = buttons.placed(BUTTONS_WIDTH).equal_columns(len(offered), Space.GAP)
        for (words, hotkey, press), cell in zip(offered, cells, strict=True):
            chosen = hotkey == keys.LARGE_TYPE and self.magnified_to is not None
            button(ui, words.lower(), cell, words, press, size=Type.CONTROL, hotkey=hotkey, chosen=chosen)
        if rolling:
            draw_panels(ui, panels, [Panel("dice")], None, self.stage)
        else:
            draw_panels(ui, panels, self.attempt.step.panels, page.charts if page else None, self.stage)

    def _draw_side(self, ui: Frame, box: Box, side: int, alone: bool) -> None:
        """`alone`, it offers the other side's controls too."""
        whose, inside = WHOSE[side], titled_panel(ui, box).trimmed(bottom=-Space.TIGHT)
        title, picker, rest = inside.rows(Height.ROW, Height.SMALL_BUTTON, FILL, gap=Space.GAP)
        if alone:
            choices(ui, "side", title, WHOSE, whose, self._choose_side)
        else:
            heading(ui, f"The {whose} ship", title.anchor("left"), SIDES[side])
        ships, choose = self.designs.labels, partial(self._choose, side)
        picker_button(ui, self.window, f"The {whose} ship", picker, ships, self.names[side], choose)
        attempt, controls = self.attempt, self.controls[side]
        pitch = min(WIDEST_SLIDER_PITCH, rest.height / (len(controls) + 1))
        refits, apart, _ = rest.rows(pitch * len(controls), pitch, FILL, gap=0)
        state = attempt, side, [each for each in attempt.moved if each[0] != "distance"]
        draw = partial(draw_controls, ui, refits, attempt, controls, self._move)
        ui.keep(f"refits {side}", refits.inset(-Space.GAP), state, draw)
        if alone or not side:
            distance = Control("distance", "Distance", tuple(distances(self.rules)))
            draw_controls(ui, apart, attempt, [distance], self._move)
