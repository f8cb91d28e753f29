"""Fixed ways of fighting each rival: a thoughtless one, and the one that the briefing advises."""

from typing import NamedTuple

from game import limits
from game.campaign.bots import BOTS, Bot, battle_by
from game.campaign.play import fought
from game.campaign.scenarios import rival_squadrons
from game.captains.script import cycled
from game.rules.orders import WHOLE_BANK, Order, Script

ATTACK = Order("attack", leadership=2, bank=WHOLE_BANK)
STRIKE = ATTACK._replace(leadership=9)
EVADE, DUCK = Order("evade", leadership=3), Order("evade", leadership=9)
MANEUVER, SPEECH = Order("maneuver"), Order("speech", words="Wait for it")
UNLED = ATTACK._replace(leadership=0)
STEP_ASIDE = Order("maneuver", leadership=9, bank=WHOLE_BANK, to=(1100, -1200))


class Drill(NamedTuple):
    """Orders in an endless cycle, all aimed at the rival. As it comes, it is always-Attack."""

    flagship: tuple = (ATTACK,)
    escorts: tuple = (ATTACK,)
    small_ships_first: bool = False
    focus: int = 1


ANSWERS = {
    "oru": Drill((ATTACK, EVADE, MANEUVER), (ATTACK, ATTACK, MANEUVER)),
    "sallow": Drill((UNLED, UNLED, DUCK)),
    "quoin": Drill((SPEECH, MANEUVER, STRIKE, EVADE), (SPEECH, MANEUVER, STRIKE, ATTACK)),
    "tolliver": Drill((ATTACK, EVADE)),
    "descant": Drill((EVADE, ATTACK), (STRIKE, MANEUVER)),
    "bourdon": Drill((EVADE, EVADE, ATTACK, ATTACK, ATTACK)),
    "precentor_versicle": Drill((SPEECH, STRIKE, EVADE), (SPEECH, MANEUVER, STRIKE)),
    "precentor_response": Drill((STEP_ASIDE, *[EVADE, ATTACK, ATTACK] * 7)),
    "precentor_chorus": Drill(small_ships_first=True),
}
TRAPS = {
    "precentor_response": {"the answer without its move": Drill((MANEUVER, *[EVADE, ATTACK, ATTACK] * 7))},
    "precentor_chorus": {"every gun on her": Drill(focus=1 + limits.BERTHS)},
}
"""The habits that the later phases are built to punish."""


def wins_with(drill, run):
    """`run` is at the start of a battle against a rival."""
    rival = rival_squadrons(run, run.stage.fight)[run.stage.fight.rival]

    def captain(view, squadrons, luck):
        board, scripts = view.board, {}
        others = [each.id for each in board.targets_for(view.side) if each.id != rival]
        target = others[0] if drill.small_ships_first and others else rival
        for own in squadrons:
            cycle, played = drill.escorts if own else drill.flagship, len(board.squadrons[own].revealed)
            orders = cycled(cycle, played, board.script_length(own, target), board.stats[own].leadership)
            scripts[own] = Script(target, orders, drill.focus)
        return scripts

    turns = battle_by(Bot(BOTS["steady"].choice, lambda _: captain), run)
    return fought(run, turns).run.battles[-1].result == "won"
