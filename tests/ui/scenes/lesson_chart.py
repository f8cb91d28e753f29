from game.lessons.own_folder import FIRST_LESSON, lessons_folder
from game.storage.folders import made
from game.ui.learn import watch

GUNS = """
title: Thicker shields
description: Twice the shields do not stop twice the fire.
sides: [{squadrons: [{ship: lancer}]}, {look: choir, squadrons: [{ship: talon}]}]
steps: [{tell: Look.}]
"""


def put(name, text):
    path = made(lessons_folder()) / f"{name}.yaml"
    path.write_text(text, encoding="utf-8")
    return path


def finds(game, done):
    """Each turn waits for one look at the folder."""
    for _ in range(300):
        if game.frame(watch.INTERVAL) and done():
            return game
        watch._worker.submit(int).result()
    raise AssertionError(f"it never happened: {game.text}")


def lesson_chart(game):
    progress = game.window.progress
    progress.steps |= {"first-battle": 1, "range-bands": 3, "best-range": 30, "closing": 2}
    progress.finished.append("range-bands")
    game.click("learn")
    yield "begun"
    game.click("your lessons")
    yield "none-of-your-own"
    put("guns", GUNS)
    put("quiz", FIRST_LESSON.read_text(encoding="utf-8"))
    twins = put("twins", "title: Twins\nsteps:\n  - ask: Which?\n    options: [A third, a third, Half]\n    right: C")
    slip = put("slip", "steps:\n  - question: Which?\n  - ask: How far?\n    answr: 12\n" + "  - tel: Go.\n" * 9)
    put("week", "title: Week 1\nlessons: [1, guns, 3, gone]")
    finds(game, lambda: "11 faults" in game.text).click(str(slip))
    yield "faults"
    game.click(str(twins))
    yield "warning"
    game.press("escape").click("host")
    yield "from-host"
    game.click("host a class")
    yield "for-class"
