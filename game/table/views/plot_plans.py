"""What a draft puts on the map: its courses, a Maneuver's reach, and an Attack's lines of fire."""

from game.drafts.draft import Draft
from game.drafts.order_odds import rings_shown
from game.table.messages import Json
from game.text import percent


def courses(draft: Draft) -> list[Json]:
    """`to` is where the best roll would end, and `goal` is where it is headed."""
    return [
        {"from": each.origin, "to": each.station, "goal": each.station if order.withdraws else each.headed_for}
        for order, each in zip(draft.cards, draft.prospects, strict=True)
        if each.station != each.origin
    ]


def reach(draft: Draft, place: int) -> Json | None:
    if not draft.is_steered(place):
        return None
    prospect = draft.prospects[place]
    needed = prospect.needed if prospect.station != prospect.origin else 0
    rings = [
        {"radius": ring.reach, "chance": percent(ring.chance), "needed": ring.successes == needed}
        for ring in rings_shown(draft, place)
    ]
    return {"from": prospect.origin, "rings": rings}


def fire(draft: Draft, place: int) -> Json:
    """The line to a target that gets none of the fire is `stopped`."""
    kinds = {draft.target: "stopped"} | dict.fromkeys(draft.spreads[place], "spill")
    if (victim := draft.victim(place)) is not None:
        kinds[victim] = "main"
    lines = [{"to": draft.board.squadrons[each].station, "kind": kind} for each, kind in kinds.items()]
    return {"from": draft.prospects[place].origin, "lines": lines}


def bare_fire(draft: Draft) -> Json:
    """Without crews there are no orders, and it fires on its target from where it stands."""
    board = draft.board
    start, end = board.squadrons[draft.squadron].station, board.squadrons[draft.target].station
    return {"from": start, "lines": [{"to": end, "kind": "stopped" if board.arena.blocks(start, end) else "main"}]}
