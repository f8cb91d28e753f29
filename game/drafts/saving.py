"""A draft as a save holds it."""

from dataclasses import replace

from game.drafts.draft import Draft
from game.records.saves import SavedDraft
from game.rules.orders import Script


def saved(draft: Draft, ready: bool) -> SavedDraft:
    return SavedDraft(Script(draft.target, draft.cards, draft.focus), draft.own_leadership, draft.own_bank, ready)


def restored(first: Draft, kept: SavedDraft) -> Draft | None:
    """`None` if it no longer fits the battle."""
    board, script = first.board, kept.script
    enemies = [each.id for each in board.targets_for(board.squadrons[first.squadron].side)]
    if script.target not in enemies or len(script.orders) != board.script_length(first.squadron, script.target):
        return None
    return replace(first.following(script), own_leadership=kept.own_leadership, own_bank=kept.own_bank)
