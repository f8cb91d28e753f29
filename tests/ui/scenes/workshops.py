def shipyard(game):
    game.click("shipyard").settle()
    yield "ship"
    game.click("open")
    yield "picker"
    game.click("pick leviathan").settle()
    yield "huge"
    game.click("name")
    yield "prompt"


def skirmish(game):
    game.click("skirmish")
    yield "ships"
    game.click("house rules")
    yield "house-rules"
    game.press("escape").click("kind parties")
    yield "parties"
    game.click("own refit").settle()
    yield "party-refit"


def mission(game):
    game.click("missions", "card 10")
    yield "briefing"


def lab(game):
    game.click("the lab")
    yield "sweep"
    game.click("kind sizes").slide("battles", 0)
    yield "ladder"
