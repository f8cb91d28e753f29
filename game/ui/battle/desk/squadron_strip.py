"""A squadron's target and focus, and the shortcuts that make a fleet quick to command."""

from game.ui import keys
from game.ui.battle.plotting.plotting import Plotting
from game.ui.kit.canvas import Bounds
from game.ui.kit.controls import Callback, Frame
from game.ui.kit.theme import MUTED, SIDES, TEXT
from game.ui.kit.widgets import button, says, stepper, titled_panel

HEIGHT = 52


def draw_squadron_strip(ui: Frame, box: Bounds, plotting: Plotting, delegate: Callback, commit_all: Callback) -> None:
    (x, y, width, height), draft = box, plotting.draft
    middle, top = y + height / 2, y + height / 2 - 16
    titled_panel(ui, box)
    right = x + width - 10
    buttons = [
        ("Repeat", keys.REPEAT_SCRIPT, plotting.repeat_last, "Play this squadron's last script again."),
        (
            "Copy",
            keys.COPY_SCRIPT,
            plotting.copy_to_others,
            (
                "Give this script to the squadrons marked with Ctrl+click or "
                f"{keys.MARK.cap} or, with none marked, to all that still wait."
            ),
        ),
        ("Computer", keys.DELEGATE, delegate, "Hand this squadron to the computer. Select it again to take it back."),
        ("Commit all", keys.COMMIT_ALL, commit_all, "Commit every squadron's script as it stands."),
    ]
    for words, hotkey, press, note in reversed(buttons):
        room = ui.text_width(words, 14, "strong") + 52
        button(
            ui,
            words.lower(),
            (right - room, top, room, 32),
            words,
            press,
            size=14,
            hotkey=hotkey,
            tip=says(words, note),
        )
        right -= room + 6
    ships = len(draft.board.squadrons[draft.squadron].units)
    stepper(ui, "focus", (right - 106, top, 94, 32), plotting.change_focus, (draft.focus > 1, draft.focus < ships))
    ui.text(str(draft.focus), (right - 59, middle), 17, TEXT, "strong", "centre")
    ui.text("Focus", (right - 114, middle), 15, MUTED, align="right")
    note = (
        "How many of the squadron's units share one victim, weakest first. "
        f"Damage beyond a kill is wasted. Keys: {keys.LESS_FOCUS.cap} and {keys.MORE_FOCUS.cap}"
    )
    ui.zone("focus", (right - 156, top, 46, 32), tip=says("Focus", note))
    wide = min(330, right - 176 - x - 70)
    ui.text("Target", (x + 16, middle), 15, MUTED)
    ui.zone(
        "target",
        (x + 12, top, 50, 32),
        tip=says("Target", f"Click an enemy on the map or in the list, or press {keys.NEXT_TARGET.cap}."),
    )
    stepper(ui, "target", (x + 68, top, wide, 32), plotting.next_target, arrows=True)
    words = f"{draft.board.stats[draft.target].name} · {draft.board.band(draft.squadron, draft.target).title()}"
    ui.text(words, (x + 68 + wide / 2, middle), 16, SIDES[1 - plotting.side], "strong", "centre", wide - 60)
