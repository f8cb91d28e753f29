"""What a mission's result earns."""

from game.host.host import Host
from game.missions.mission import Mission, load_mission
from game.rules.battle import Board
from game.rules.questions import ROLLS
from game.rules.scenario import Scenario
from game.storage.profile import Progress

MEDALS = ("victory", "thrift", "flawless")


def medals_for(mission: Mission, fought: Scenario, board: Board) -> list[str]:
    if not board.outcome or board.outcome.winner != 0:
        return []
    cheap = fought.sides[0].credits_used(fought.rules) <= mission.thrift
    whole = not any(each.lost for each in board.squadrons if each.side == 0)
    return [medal for medal, won in zip(MEDALS, (True, cheap, whole), strict=True) if won]


def why_no_medals(host: Host) -> str:
    """What a table did that a lone captain could not, or nothing."""
    turns = host.history.inputs
    if any(turn.edits for turn in turns):
        return "the game master made changes"
    if any(kind in ROLLS for turn in turns for kind, _ in turn.answers):
        return "rolls were typed in"
    return "something was undone, or a person played the enemy" * host.aided


def medals_won(mission: Mission, host: Host) -> list[str]:
    return [] if why_no_medals(host) else medals_for(mission, host.scenario, host.board)


def award_medals(host: Host, progress: Progress) -> list[str]:
    """The medals that the host's battle has earned, if it is a mission. They are added to `progress`, and saved."""
    medals = medals_won(load_mission(host.mission), host) if host.mission else []
    if medals:
        held = progress.medals.get(host.mission, [])
        progress.medals[host.mission] = [medal for medal in MEDALS if medal in medals or medal in held]
        progress.save()
    return medals
