from game.content.rulesets import stock_ruleset
from game.ui.common.reference import Reference


def tactical_reference(game):
    game.window.open(Reference(game.window, stock_ruleset("tactical"), None))
    game.press("down", "up")
    for topic in ("reach and withdrawal", "terrain", "named dice"):
        game.click(topic)
        yield topic.replace(" ", "-")
