"""Where fire spills, a draft depends on its friends' targets."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import replace

from game.drafts.draft import Draft
from game.rules.orders import Script
from game.rules.outlook import spread_of


def among_friends(draft: Draft, targets: Mapping[int, int]) -> Draft:
    """Until the player sets its focus, that is raised as far as keeps some of its fire on its target."""
    if (friends := tuple(targets.items())) == draft.friends:
        return draft
    board, own, focus = draft.board, draft.board.squadrons[draft.squadron], draft.focus

    def on_target(focus: int) -> bool:
        return draft.target in spread_of(board, own.id, Script(draft.target, (), focus), own.station, targets)

    if not draft.own_focus:
        tried = range(min(own.focus, len(own.units)), draft.most_focus + 1)
        first = 0 if on_target(tried[0]) else bisect_left(tried, True, key=on_target)
        focus = tried[first % len(tried)]
    return replace(draft, friends=friends, focus=focus)
