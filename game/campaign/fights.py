"""Which battle waits at a place: its template, its budget and its reward."""

from dataclasses import replace

from game.campaign.changes import unfitted_modules
from game.campaign.effects import changed_by, fleet_perk
from game.campaign.lots import Lots
from game.campaign.places import Place
from game.campaign.pursuit import would_be_taken
from game.campaign.run import Grudge, Run
from game.campaign.stages import Fight


def fight_at(run: Run, place: Place) -> Fight | None:
    """What the fleet would meet on going there now. The last gate's is the boss's next phase."""
    if place.id != run.here.id and would_be_taken(run, place):
        return Fight("pursuit", run.region.pursuit, _budget(run, place, "pursuit"))
    if place.kind == "gate" and is_last_sector(run):
        return boss_fight(run)
    if place.kind == "landing":
        return landing(run, place, place.key)
    if place.kind == "rival":
        return _rival_fight(run, place, place.key)
    if place.kind != "battle":
        return None
    if place.id in run.here.onward and (grudge := _hunter(run)):
        return replace(_rival_fight(run, place, grudge.rival), refitted_against=grudge.weapon)
    return battle(run, place, place.key, place.threat)


def is_last_sector(run: Run) -> bool:
    return run.sector == len(run.maps) - 1


def battle(run: Run, place: Place, key: str, threat: str) -> Fight:
    prize = _prize(run, place, rare=False) if threat == "heavy" else ""
    return Fight("battle", key, _budget(run, place, threat), _reward(run, threat), prize)


def landing(run: Run, place: Place, key: str) -> Fight:
    return Fight("landing", key, salvage=_reward(run, "landing"), module=_prize(run, place, rare=False))


def boss_fight(run: Run) -> Fight:
    """A rival who is still at large stands with the first phase."""
    phase = run.book.boss[run.phase]
    budget = run.region.last_budget * phase.budget * run.level.budget // 100**2
    fight = Fight("boss", run.book.rivals[phase.rival].battle, budget, rival=phase.rival)
    if run.phase == 0 and run.grudges:
        return replace(fight, wingman=run.grudges[0].rival, refitted_against=run.grudges[0].weapon)
    return fight


def _hunter(run: Run) -> Grudge | None:
    return next((each for each in run.grudges if run.jumps + 1 - each.jump >= run.book.numbers.rival_returns), None)


def _rival_fight(run: Run, place: Place, key: str) -> Fight:
    template, prize = run.book.rivals[key].battle, _prize(run, place, rare=True)
    return Fight("rival", template, _budget(run, place, "rival"), _reward(run, "rival"), prize, key)


def _budget(run: Run, place: Place, threat: str) -> int:
    sector, along = run.region, (place.column - 1) / (run.places[-1].column - 1)
    usual = sector.budget + (sector.last_budget - sector.budget) * along
    share: int = getattr(run.book.numbers.budgets, threat)
    return round(usual * share * run.level.budget / 100**2)


def _reward(run: Run, threat: str) -> int:
    usual = run.region.reward * getattr(run.book.numbers.rewards, threat) * run.level.reward / 100**2
    return changed_by(usual, fleet_perk(run, "salvage"))


def _prize(run: Run, place: Place, rare: bool) -> str:
    return next(iter(unfitted_modules(run, Lots(run.seed, "prize", run.sector, place.id), rare)), "")
