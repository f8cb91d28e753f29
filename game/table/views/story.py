"""The turn in words: its caption, its log, and the captions of the turns before."""

from game.report.caption import Caption, Moment
from game.report.outline import event_rows, squadron_rows
from game.table.look import Scene
from game.table.messages import Json
from game.table.stages import Stage

EARLIER_TURNS = 6
_TRUE_AT: dict[Moment, Stage] = {"orders": Stage.ORDERS, "fire": Stage.FIRE, "losses": Stage.FIRE, "blast": Stage.SAVES}
"""Any other comes true at the end."""


def story_of(scene: Scene) -> Json:
    if not (turn := scene.turn):
        return {"caption": None, "log": [], "earlier": []}
    boards = scene.feed.boards(turn.number)
    _, told = scene.teller.around(turn, boards)
    result = told.result if told.result and _TRUE_AT.get(told.result.moment, Stage.END) <= scene.shown.stage else None
    rows = (event_rows if scene.feed.scenario.is_duel else squadron_rows)(scene.narrator, scene.events)
    earlier = {
        number: scene.teller.memory_after(boards[: number + 1])
        for number in range(turn.number - 1, 0, -1)[:EARLIER_TURNS]
    }
    return {
        "caption": (caption := result or told.lead) and _caption(caption),
        "log": [{"words": line.words, "grave": line.tone == "grave"} for line, _ in rows if line.tone != "detail"],
        "earlier": [
            {"turn": number, **_caption(then)} for number, each in earlier.items() if (then := each.result or each.lead)
        ],
    }


def _caption(caption: Caption) -> Json:
    return {
        "headline": [{"words": words, "side": side} for words, side in caption.headline],
        "sentence": caption.sentence,
    }
