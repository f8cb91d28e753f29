"""Which layout shows a battle."""

from game.ui.battle.duel_view import DuelView
from game.ui.battle.fleet_view import FleetView
from game.ui.battle.room.view import RoomView
from game.ui.battle.session import Session
from game.ui.battle.view import BattleView, Links


def view_for(session: Session, links: Links | None, room: bool = False) -> BattleView:
    if room:
        return RoomView(session)
    return (DuelView if session.playback.duel else FleetView)(session, links)
