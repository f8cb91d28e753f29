"""What a debrief says of a battle. A wording is offered only where the log bears it out, and is chosen by lot."""

from collections.abc import Iterator
from typing import NamedTuple

from game.campaign.casting import filled, pronoun
from game.campaign.content.battles import RIVAL, Rival
from game.campaign.happenings import Happening
from game.campaign.lots import Lots
from game.campaign.run import Officer, Run
from game.campaign.stages import BattleLog, Debrief, Service
from game.text import counted, dice, listed

HEADLINES = {"won": "Victory", "failed": "Failed", "fled": "Escaped", "destroyed": "Lost", "taken": "Taken"}
A_SCRATCH, A_HEAVY_BLOW = 20, 40
"""Damage. The second says as much of an officer as one success does."""

_KILLS = {
    "destroyed": (
        "{who} put {harm} into {victim} at {band}, and there was nothing left to aim at.",
        "{who} found {victim} at {band}. The next thing out there was wreckage.",
        "a volley from {who} at {band}, and {victim} went dark from end to end.",
        "{who} took the shot at {band}, and {victim} came apart.",
    ),
    "broken": (
        "{who} hit {victim} at {band}, and somebody over there decided to live.",
        "{harm} from {who} at {band}, and {victim} gave up the fight.",
        "{who} fired from {band}, and {victim} thought better of it.",
    ),
    "": (
        "{who} put {harm} into {victim} at {band}, the best that {ship} did all day.",
        "{who} caught {victim} at {band} for {harm}. Nobody aboard hit harder.",
    ),
}
_ROUTS = {
    "broken": (
        "{who} fired from {band}, and {victim} broke and ran.",
        "{harm} from {who} at {band}, and {victim} gave way.",
        "{who} took the shot at {band}, and {victim} had had enough.",
    ),
    "": ("{who} landed {harm} on {victim} from {band}. No officer did better.",),
}
_BLOWS = {
    "destroyed": (
        "{by} fired from {band}, and {ship} had no hull left to take it.",
        "{harm} from {by} at {band}. The log of {ship} stops there.",
    ),
    "broken": (
        "{harm} from {by} at {band}, and the crew of {ship} could stand no more.",
        "{by} hit home from {band}. {ship} broke off with {hull} hull left.",
    ),
    "routed": (
        "{by} landed {harm} from {band}, and the party ran for the boat.",
        "{harm} from {by} at {band}, and the party could stand no more.",
    ),
}


class Sentence(NamedTuple):
    text: str
    name: str = ""
    """Of the officer or the ship that it is about."""


class Parting(NamedTuple):
    rival: Rival
    says: str
    beaten: bool


class Report(NamedTuple):
    """Of one officer."""

    officer: Officer
    service: Service
    deed: str
    experience: int
    wound: Happening | None
    """That they recovered, were scarred or died."""
    succeeded: bool
    besides: str = ""
    """The next best thing that they did, if there is one."""


def verdict(run: Run, stage: Debrief) -> str:
    """One of `HEADLINES`' keys."""
    return "taken" if stage.ending == "taken" else run.battles[-1].result


def occasion(run: Run, log: BattleLog) -> str:
    """Such as "Oru the Hook is beaten · The Cinder Reach"."""
    fight, what = log.fight, log.title
    if fight.kind == "boss":
        phase = 1 + sum(each.fight.kind == "boss" and each.result == "won" for each in run.battles if each is not log)
        return f"{what} · Phase {phase} of {len(run.book.boss)}"
    if fight.rival and log.result == "won":
        what = f"{run.book.rivals[fight.rival].name} is beaten"
    return f"{what} · {run.campaign.sector(log.sector).name}"


def consequence(run: Run, stage: Debrief) -> str:
    """What the battle's author says came of it. A run that has been lost has its ending to say that."""
    log = run.battles[-1]
    if stage.ending not in (None, "won"):
        return ""
    written = run.book.landings[log.fight.key] if log.fight.kind == "landing" else run.book.battles[log.fight.key]
    return filled(run, written.victory if log.result == "won" else written.defeat)


def tally(log: BattleLog) -> str:
    """What became of the enemy's ships."""
    fates = {"destroyed": log.destroyed, "ran": log.broken}
    told = [f"{count} {fate}" for fate, count in fates.items() if count]
    return ", ".join(told) or "none beaten"


def parting(run: Run, log: BattleLog) -> Parting | None:
    if not log.fight.rival:
        return None
    rival = run.book.rivals[log.fight.rival]
    place = [each.name for each in run.book.battles[log.fight.key].enemies].index(RIVAL)
    if place in log.wrecks:
        return Parting(rival, filled(run, rival.says.destroyed), True)
    beaten = log.result == "won" or place not in log.standing
    return Parting(rival, filled(run, rival.says.escaping if beaten else rival.says.gloating), beaten)


def rival_fate(stage: Debrief, log: BattleLog) -> str:
    for each in stage.happenings:
        if each.key == log.fight.rival and each.kind == "rival_destroyed":
            return "Last words"
        if each.key == log.fight.rival and each.kind == "rival_escaped":
            return "Got away, and will be back" if each.name else "Got away, for good"
    return ""


def _the(name: str) -> str:
    return name[0].lower() + name[1:] if name.lower().startswith(("the ", "one of ", "a ", "an ")) else f"the {name}"


def _harm(log: BattleLog, amount: int) -> str:
    return counted(amount, "shake") if log.fight.kind == "landing" else f"{amount} damage"


def _lots(run: Run, log: BattleLog) -> Lots:
    return Lots(run.seed, "debrief", log.sector, log.place, log.turns)


def turning_point(run: Run, log: BattleLog) -> Sentence:
    """The best Attack of a battle that was won, and how one that was not came to be lost."""
    ship, landing, blow = run.flagship.name, log.fight.kind == "landing", log.blow
    best = max(
        log.services, key=lambda each: (bool(each.best_fate), each.best_fate and each.best_turn, each.best_damage)
    )
    if log.result == "won" and best.best_damage:
        who, wording = (
            run.roster[best.officer].name,
            _lots(run, log).pick((_ROUTS if landing else _KILLS)[best.best_fate]),
        )
        facts = {"victim": _the(best.best_victim), "band": best.best_band.title(), "harm": _harm(log, best.best_damage)}
        return Sentence(f"Turn {best.best_turn}: {wording.format(who=who, ship=ship, **facts)}", who)
    if log.result != "won" and landing and log.broken:
        return Sentence(f"Turn {log.turns}: both sides broke at once, and nobody held the ground.")
    if log.result != "won" and blow and blow.last:
        how = "routed" if landing else "destroyed" if log.result == "destroyed" else "broken"
        facts = {"by": _the(blow.by), "band": blow.band.title(), "harm": _harm(log, blow.damage)}
        text = _lots(run, log).pick(_BLOWS[how]).format(ship=ship, hull=log.hull_after, **facts)
        return Sentence(f"Turn {blow.turn}: {text}", "" if landing else ship)
    return Sentence(_quiet_end(log, ship), "" if landing else ship)


def story(run: Run, stage: Debrief) -> tuple[Sentence, str]:
    """The headline, and the line beneath it. A death comes before anything else, and no joke follows it."""
    log, deaths = run.battles[-1], [each for each in stage.happenings if each.kind == "died"]
    if not deaths:
        return turning_point(run, log), consequence(run, stage)
    names = [run.roster[each.officer].name for each in deaths if each.officer is not None]
    fell = "went down" if log.fight.kind == "landing" else "went down on the bridge"
    when = f" on turn {deaths[0].turn}" * (len(deaths) == 1)
    return Sentence(f"{listed(names)} {fell}{when}, and died that night.", names[0]), turning_point(run, log).text


def _quiet_end(log: BattleLog, ship: str) -> str:
    """Where no one Attack tells the story."""
    turns = counted(log.turns, "turn")
    if log.fight.kind == "landing":
        if log.result == "won":
            return f"The ground was won in {turns}, and no officer landed a shot."
        return f"After {turns} on the ground, the party went back to the boat."
    if log.result == "won":
        return f"Won in {turns}, and {ship} never put a mark on anyone."
    if log.result == "failed" and log.hull_after < log.hull_before:
        return (
            f"After {turns} the job was not done, and trying had cost {ship} {log.hull_before - log.hull_after} hull."
        )
    if log.result == "failed":
        return f"{ship} came through {turns} without a scratch, and without what she came for."
    if log.result == "fled":
        return f"Turn {log.turns}: {ship} got clear with {log.hull_after} hull, and did not look back."
    return f"Turn {log.turns}: the log of {ship} stops here."


def _deeds(log: BattleLog, officer: Officer, did: Service) -> Iterator[tuple[float, tuple[str, ...]]]:
    """Each thing that could be said of them: how much it says, and its wordings."""
    victim, harm, landing = _the(did.best_victim), _harm(log, did.damage), log.fight.kind == "landing"
    their = pronoun(officer, "their")
    if did.kills > 1:
        yield 100, (f"Had a hand in finishing {did.kills} ships", f"Saw off {did.kills} ships")
    elif did.best_fate == "destroyed":
        yield 100, (f"Finished {victim}", f"Had the last word with {victim}")
    elif did.best_fate:
        yield 100, (f"Broke the nerve of {victim}", f"Was too much for {victim}")
    if did.damage:
        worth = did.damage if landing else 1 + did.damage / A_HEAVY_BLOW
        if not landing and did.damage < A_SCRATCH:
            yield worth, (f"Scratched their paint: {harm}", f"Managed {harm}")
        else:
            yield worth, (f"Dealt {harm}", f"Handed out {harm}", *[f"Made {their} shots count: {harm}"] * (worth > 3))
    if did.spoiled:
        spoiled = counted(did.spoiled, "enemy success", "enemy successes")
        yield did.spoiled, (f"Spoiled {spoiled}", f"Slipped {spoiled}", f"Was elsewhere for {spoiled}")
    if did.restored:
        back = f"{did.restored} Disposition"
        yield did.restored, (f"Held the crew together: +{back}", f"Steadied everyone: +{back}", f"Won back {back}")
    if did.bonus:
        bonus = dice(did.bonus)
        yield (
            did.bonus,
            (f"Found angles worth {bonus}", f"Set up {bonus} by good placing", f"Worked for position: +{bonus}"),
        )
    if did.banked:
        yield (
            did.banked,
            (f"Talked {dice(did.banked)} into the bank", f"Said {their} piece, and banked {dice(did.banked)}"),
        )
    orders = counted(did.orders, "order")
    if did.successes:
        yield 0, (f"Carried out {orders}, without fuss", f"Took {orders}, and did {their} job")
    elif did.orders:
        yield 0, (f"Took {orders}. Nothing came of it", f"{orders}, and no luck")
    elif did.knockouts:
        yield 0, ("Went down without getting an order off",)
    else:
        yield 0, ("Stood by for an order that never came", "Was not called on", f"Kept {their} head down")


def reports(run: Run, stage: Debrief) -> list[Report]:
    """In the order of the crew list as it was. No two are told in the same words while there are others to use."""
    log, told = run.battles[-1], list[Report]()
    lots, used = _lots(run, log), set[str]()

    def fresh(wordings: tuple[str, ...]) -> str:
        words = min(lots.shuffled(wordings), key=lambda each: _shape(each) in used)
        used.add(_shape(words))
        return words

    for service in log.services:
        officer = run.roster[service.officer]
        own = {each.kind: each for each in stage.happenings if each.officer == officer.id}
        (_, wordings), *rest = sorted(_deeds(log, officer, service), key=lambda deed: -deed[0])
        deed, besides = fresh(wordings), next((fresh(each) for worth, each in rest if worth), "")
        experience = own["experience"].amount if "experience" in own else 0
        wound = own.get("died") or own.get("scarred") or own.get("recovered")
        told.append(Report(officer, service, deed, experience, wound, "succeeded" in own, besides))
    return told


def _shape(wording: str) -> str:
    return wording.split()[0].strip("0123456789")


def epitaph(officer: Officer) -> str:
    """For one who has just died."""
    first = officer.battles == 1
    they, their = pronoun(officer, "They"), pronoun(officer, "their")
    return f"It was {their} first battle." if first else f"{they} stood {officer.battles} battles with you."
