"""Which layout shows a battle."""

from game.ui.playback.session import Session
from game.ui.screens.battle_view import BattleView, Links
from game.ui.screens.duel_view import DuelView
from game.ui.screens.fleet_view import FleetView


def view_for(session: Session, links: Links | None) -> BattleView:
    return (DuelView if session.duel else FleetView)(session, links)
