"""Every check, in one call."""

from game.campaign.checks.battles import battle_flaws
from game.campaign.checks.draft import Draft
from game.campaign.checks.events import event_flaws
from game.campaign.checks.fleet import fleet_flaws
from game.campaign.checks.sectors import sector_flaws
from game.campaign.checks.stories import story_flaws
from game.campaign.checks.texts import text_flaws
from game.content.faults import Fault

_CHECKS = (fleet_flaws, sector_flaws, battle_flaws, event_flaws, story_flaws, text_flaws)


def faults_of(draft: Draft) -> list[Fault]:
    return [draft.root.fault(field, problem) for check in _CHECKS for field, problem in check(draft)]
