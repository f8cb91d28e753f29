"""The caption of a turn that waits for people before anything is rolled."""

from collections import Counter

from game.report.caption import Caption, plain_caption
from game.report.story.plans import Plans
from game.text import counted, listed


def orders_up(plans: Plans) -> Caption:
    if not plans.orders:
        return plain_caption("The guns are laid", "The shots are being rolled at the table.")
    lineup = plans.lineup
    if lineup.duel:
        parts = [f"{lineup.name(number).text}: {order.action.title()}." for number, order in plans.orders.items()]
        return plain_caption("The orders are up", " ".join(parts))
    counts = Counter(order.action.title() for order in plans.orders.values())
    tally = listed(f"{action} from {counted(count, 'squadron')}" for action, count in counts.most_common())
    return plain_caption("The orders are up", f"{tally}.")
