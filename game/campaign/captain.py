"""The computer in the player's chair."""

from collections.abc import Sequence

from game.campaign.service import OWN
from game.captains import veteran
from game.captains.captain import Luck
from game.rules.orders import Script
from game.rules.view import View


def standing_veteran(view: View, squadrons: Sequence[int], luck: Luck) -> dict[int, Script]:
    """The veteran, who knows that a flagship that withdraws forfeits the battle, and so keeps it there."""
    return veteran.plot(view, squadrons, luck, steadfast=(OWN,))
