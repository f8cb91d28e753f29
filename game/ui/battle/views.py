"""Which layout shows a battle."""

from game.ui.battle.duel_view import DuelView
from game.ui.battle.fleet_view import FleetView
from game.ui.battle.session import Session
from game.ui.battle.view import BattleView, Links


def view_for(session: Session, links: Links | None) -> BattleView:
    return (DuelView if session.playback.duel else FleetView)(session, links)
