"""Between plotting and revealing: give each squadron a target that remains, and each unit its one victim."""

from game.rules.events import Retargeted
from game.rules.ranges import band_between
from game.rules.turn_state import SquadronInTurn, TurnState, UnitInTurn
from game.rules.victims import WEAKEST_FIRST, Victims


def aim(turn: TurnState) -> None:
    for squadron in turn.squadrons:
        if squadron.aim is None or not turn.all_squadrons[squadron.aim].units:
            lost, squadron.aim = squadron.aim, turn.board.nearest_enemy(squadron.id)
            if turn.telling and squadron.aim != lost:
                turn.tell(Retargeted(squadron.id, squadron.aim))
        squadron.target = turn.all_squadrons[squadron.aim]
        squadron.band = band_between(turn.rules, squadron.station, squadron.target.station)
    aimed: dict[SquadronInTurn, int] = {}
    for squadron in turn.squadrons:
        if turn.rules.spill_fire or turn.board.arena.solids or not squadron.target.units:
            _share_out(turn, squadron, aimed)
            continue
        victims = squadron.target.units
        if len(victims) > 1:
            victims = sorted(victims, key=WEAKEST_FIRST)
        for place, unit in enumerate(squadron.units):
            unit.victim = victims[place // squadron.focus % len(victims)]


def _share_out(turn: TurnState, squadron: SquadronInTurn, aimed: dict[SquadronInTurn, int]) -> None:
    """`aimed` counts the friends that have each target already."""
    target, blocks = squadron.target, turn.board.arena.blocks

    def in_sight(enemy: SquadronInTurn) -> list[UnitInTurn]:
        return [] if blocks(squadron.station, enemy.station) else enemy.units

    def others() -> list[UnitInTurn]:
        enemies = [each for each in turn.squadrons if each.side != squadron.side and each is not target]
        return [unit for enemy in enemies for unit in in_sight(enemy)]

    first = 0
    if turn.rules.spill_fire and squadron.id not in turn.board.arena.routes:
        first = aimed.get(target, 0)
        aimed[target] = first + len(squadron.units)
    victims = Victims(in_sight(target), others if turn.rules.spill_fire else None)
    for place, unit in enumerate(squadron.units, first):
        unit.victim = victims.of(place, squadron.focus)
