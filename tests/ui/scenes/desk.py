from dataclasses import replace

from tests.tabletop import STANDARD, member, scenario, ship, squadron


def crowded_desk(game):
    bands = STANDARD.bands | {"medium": replace(STANDARD.bands["medium"], orders=6)}
    crew = [member(f"Vandersloot {number}") for number in range(12)]
    first = squadron(ship(beam=9, crew=crew), bank=5, out={0: 1})
    game.battle(scenario(first, captains=("human", "script"), bands=bands)).press("s", "m", "a", "e", "m", "f")
    yield "cards"
    game.press("f2").settle()
    yield "hint"
    game.press("escape", "f3").settle()
    yield "rehearsal"
