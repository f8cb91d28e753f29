"""What the keyboard does while a person plots, and while they watch."""

from collections.abc import Callable
from functools import partial

from game.drafts.draft import Draft
from game.rules.terms import ALL_MOVES
from game.ui import keys
from game.ui.battle.plotting.plotting import Plotting
from game.ui.battle.plotting.steering import start_picking
from game.ui.kit.controls import Callback
from game.ui.kit.input import LEFT, RIGHT, Actions, InputAction
from game.ui.preferences import SPEEDS
from game.ui.stage.playback import Playback


def order_actions(plotting: Plotting) -> Actions:
    def edit(change: Callable[[Draft, int, int], Draft], step: int) -> Callback:
        return partial(plotting.edit, lambda draft: change(draft, plotting.card, step))

    if not plotting.draft.cards:
        return {keys.UNDO: plotting.undo}
    return {
        **{key: partial(plotting.set_action, action, advance=True) for action, key in keys.ORDERS.items()},
        **{keys.MOVES[move]: partial(plotting.set_move, move) for move in ALL_MOVES},
        keys.POINT: partial(start_picking, plotting),
        **{key: partial(plotting.select_card, card) for card, key in enumerate(keys.NUMBERS)},
        LEFT: partial(plotting.select_card, plotting.card - 1),
        RIGHT: partial(plotting.select_card, plotting.card + 1),
        keys.MORE_LEADERSHIP: edit(Draft.with_leadership, 1),
        keys.LESS_LEADERSHIP: edit(Draft.with_leadership, -1),
        keys.MORE_BANK: edit(Draft.with_bank, 1),
        keys.MORE_BANK.with_shift: edit(Draft.with_bank, -1),
        keys.NEXT_MEMBER: edit(Draft.with_next_member, 1),
        keys.NEXT_MEMBER.with_shift: edit(Draft.with_next_member, -1),
        keys.TYPE_SPEECH: plotting.start_typing,
        keys.REPEAT_SCRIPT: plotting.repeat_last,
        keys.UNDO: plotting.undo,
    }


def squadron_actions(plotting: Plotting) -> Actions:
    return {
        keys.NEXT_TARGET: partial(plotting.next_target, 1),
        keys.NEXT_TARGET.with_shift: partial(plotting.next_target, -1),
        keys.LESS_FOCUS: partial(plotting.change_focus, -1),
        keys.MORE_FOCUS: partial(plotting.change_focus, 1),
        keys.MARK: partial(plotting.toggle_mark, plotting.squadron),
        keys.COPY_SCRIPT: plotting.copy_to_others,
        keys.REPEAT_SCRIPT: plotting.repeat_last,
    }


def playback_actions(playback: Playback, watched: int | None) -> Actions:
    number = playback.timeline.number
    actions: dict[InputAction, Callback] = {
        keys.PAUSE: playback.toggle_pause,
        **dict.fromkeys((keys.STEP, RIGHT), partial(playback.step, watched)),
        **dict.fromkeys((keys.STEP_BACK, LEFT), partial(playback.step_back, watched)),
        keys.SKIP_TURN: playback.skip,
        keys.LATER_TURN: partial(playback.seek, number + 1) if number < playback.feed.turns else playback.skip,
    }
    speeds = zip(keys.NUMBERS, SPEEDS, strict=False)
    return actions | {key: partial(setattr, playback, "speed", speed) for key, speed in speeds}
