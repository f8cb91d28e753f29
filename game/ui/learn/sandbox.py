"""The range sandbox: any two ships, to drag apart, refit and fire."""

from dataclasses import replace
from functools import partial

from pygame import FRect, Surface

from game.captains.names import SCRIPT
from game.content.rulesets import stock_ruleset
from game.content.scenarios import SIDE_NAMES
from game.content.ships import known_designs, labelled
from game.dials.reading import distances, reading
from game.dials.setting import SIDES as WHOSE
from game.dials.setting import Value
from game.lessons.lesson import Control, Dials, Panel, Step, Term
from game.rules.ruleset import Ruleset
from game.rules.scenario import Scenario, Side, SquadronSetup
from game.rules.terms import DEFENCES, SIZES, WEAPONS
from game.storage.files import replacing
from game.storage.folders import exports_folder, unused
from game.text import spaced
from game.ui import keys
from game.ui.common.encoders import write_png
from game.ui.game_window import GameWindow
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Callback, Controls, Frame
from game.ui.kit.input import Actions, InputAction
from game.ui.kit.picker import picker_button
from game.ui.kit.screen import Screen
from game.ui.kit.theme import SIDES, TEXT
from game.ui.kit.widgets import button, choices, heading, screen_title, titled_panel
from game.ui.learn import charts
from game.ui.learn.attempt import Attempt
from game.ui.learn.column import draw_controls
from game.ui.learn.lesson_stage import LessonStage

PRESENTING = (1180, 664)
"""The layout's size in presenter mode, which makes all type a third larger."""
RATINGS = (*range(0, 100, 5), *range(100, 400, 10), *range(400, 1001, 25))
_CONTROLS: tuple[tuple[str, str, tuple[Value, ...]], ...] = (
    ("size", "Hull", SIZES),
    ("weapon", "Weapon", WEAPONS),
    ("rating", "Its rating", RATINGS[1:]),
    *((defence, spaced(defence).capitalize(), RATINGS) for defence in DEFENCES),
    ("attack", "Attack dice", tuple(range(21))),
)
_NOTE = (
    *(Term("range"), ": a script has ", Term("orders"), " orders. Attacks of "),
    *(Term("first.pool"), " and ", Term("second.pool"), " dice deal "),
    *(Term("first.attack_damage"), " and ", Term("second.attack_damage"), " on average."),
)


def _control(scenario: Scenario, whose: str, key: str, label: str, values: tuple[Value, ...]) -> Control:
    """With the ship's own rating among its stops."""
    now = reading(scenario, f"{whose}.{key}")
    return Control(
        f"{whose}.{key}", label, values if now in values or isinstance(now, str) else tuple(sorted((*values, now)))
    )


class SandboxScreen(Screen):
    def __init__(self, window: GameWindow, rules: Ruleset | None = None) -> None:
        self.window, self.rules = (
            window,
            replace(rules or stock_ruleset("standard"), crews=True, volleys=True, point_space=0),
        )
        self.designs, self.names, self.side = known_designs(self.rules), ["lancer", "talon"], 0
        self._set_up(())
        self.stage = LessonStage(self.attempt.scenario)

    def _set_up(self, moved: Dials) -> None:
        first, second = (
            Side(side, SCRIPT, (SquadronSetup(self.designs[name]),))
            for side, name in zip(SIDE_NAMES, self.names, strict=True)
        )
        scenario = Scenario("Range sandbox", self.rules, (first, second), "medium")
        skills = tuple((f"{whose}.attack", reading(scenario, f"{whose}.attack")) for whose in WHOSE)
        panels = Panel("damage"), Panel("damage", side=1)
        self.attempt = Attempt(scenario, Step((), skills, "map", 1, panels=panels, note=_NOTE))
        self.attempt.moved = moved
        self.controls = [[_control(scenario, whose, *each) for each in _CONTROLS] for whose in WHOSE]

    def _choose(self, side: int, name: str) -> None:
        self.names[side] = name
        self._set_up(tuple(each for each in self.attempt.moved if not each[0].startswith(WHOSE[side])))
        self.stage.show(self.attempt.scenario)

    def _move(self, dial: str, value: Value) -> None:
        self.attempt.move(dial, value)
        self.stage.show(self.attempt.scenario)

    @property
    def ruleset(self) -> Ruleset:
        return self.rules

    def _present(self) -> None:
        self.magnified_to = None if self.magnified_to else PRESENTING
        self.window.controls.forget()

    def _save(self) -> None:
        picture = Frame(Surface((1920, 1080), 0, 32), Controls(), self.window.clock)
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
        return {hotkey: press for _, hotkey, press in self._buttons()}

    def update(self, seconds: float) -> None:
        self.stage.update(seconds, self.window.speaker)

    def draw(self, ui: Frame) -> None:
        large, page, column = self.magnified_to == PRESENTING, self.attempt.page, 244
        x, width, tall = column + 28, ui.width - 44 - column - (not large) * (column + 12), 226 if large else 300
        floor, rolling = ui.height - 12 - tall, self.stage.kind == "turns" and not self.stage.playback.over
        self.stage.draw(ui, FRect(x, 76, width, floor - 164), True, partial(self._move, "distance"))
        ui.text(page.note if page else "", (x + width / 2, floor - 70), 19, TEXT, align="centre", room=width)
        for place, (words, hotkey, press) in enumerate(self._buttons()):
            cell = x + width / 2 + (place - 2) * 164 + 4, floor - 48, 156, 38
            button(
                ui,
                words.lower(),
                cell,
                words,
                press,
                size=16,
                hotkey=hotkey,
                chosen=large and hotkey == keys.LARGE_TYPE,
            )
        if rolling:
            charts.draw_panels(
                ui, (x, ui.height - 12 - charts.HEIGHT, width, charts.HEIGHT), [Panel("dice")], None, self.stage
            )
        else:
            charts.draw_panels(
                ui, (x, floor, width, tall), self.attempt.step.panels, page.charts if page else None, self.stage
            )
        for side in [self.side] if large else (0, 1):
            self._draw_side(
                ui, (ui.width - column - 16 if side and not large else 16, 76, column, ui.height - 88), side
            )
        screen_title(ui, "Range sandbox", "Drag the ships, and refit them", self.window.back)

    def _draw_side(self, ui: Frame, box: Bounds, side: int) -> None:
        (x, y, width, height), whose = box, WHOSE[side]
        titled_panel(ui, box)
        if self.magnified_to == PRESENTING:
            choices(
                ui,
                "side",
                (x + 12, y + 10, width - 24, 30),
                WHOSE,
                whose,
                lambda each: setattr(self, "side", WHOSE.index(each)),
            )
        else:
            heading(ui, f"The {whose} ship", (x + 16, y + 24), SIDES[side])
        options = labelled(self.designs)
        picker_button(
            ui,
            self.window,
            f"The {whose} ship",
            (x + 12, y + 46, width - 24, 36),
            options,
            self.names[side],
            partial(self._choose, side),
        )
        controls = self.controls[side] + [Control("distance", "Distance", tuple(distances(self.rules)))] * (
            not side or self.magnified_to == PRESENTING
        )
        pitch = min(76, (height - 96) / 8)
        draw_controls(ui, (x + 16, y + 92, width - 32, pitch * len(controls)), self.attempt, controls, self._move)
