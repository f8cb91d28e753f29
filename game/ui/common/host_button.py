"""The way from a screen that sets a battle up to a table for phones."""

from game.host.host import Host
from game.rules.scenario import Scenario
from game.ui import destinations as to
from game.ui import keys
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.layout import Box
from game.ui.kit.metrics import Height, Space, Type
from game.ui.kit.widgets import button, says, title_end

WIDTH, WORDS = 190, "Host for phones"
TIP = says(WORDS, "This screen shows the battle, and each person's phone is their console.")


def hosted(scenario: Scenario, mission: str = "") -> to.Hosted:
    """With a seed that nobody has seen."""
    from game.table.hosting import secret_seed

    return to.Hosted(Host(scenario, secret_seed(), mission=mission))


def host_button(ui: Frame, box: Box, press: Callback, words: str = WORDS) -> None:
    button(ui, "host it", box, words, press, size=Type.CONTROL, hotkey=keys.HOST, tip=TIP)


def host_button_by_title(ui: Frame, press: Callback) -> float:
    """Returns where the title must end."""
    box = title_end(ui).placed(WIDTH, Height.BUTTON, across="right")
    host_button(ui, box, press)
    return box.x - Space.GAP
