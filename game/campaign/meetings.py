"""Events: which one comes, what each choice offers, and answering."""

from dataclasses import replace
from typing import NamedTuple

from game.campaign.casting import Cast, cast_for, filled, holder_of, names_in
from game.campaign.changes import noted, since
from game.campaign.content.events import ANY, HOLDER, Gamble, Needs, Option, Outcome
from game.campaign.designs import full_hull, modifiers_of
from game.campaign.effects import fittings, qualities
from game.campaign.happenings import Happening
from game.campaign.lots import Lots
from game.campaign.outcomes import carried_out, fight_after
from game.campaign.run import Officer, Run
from game.campaign.stages import AfterEvent, Fight, InEvent
from game.odds import exact
from game.rules.dice import roll_pool
from game.rules.modifiers import NamedDice, total

WEIGHT_OF_A_NEED = 4
"""How much likelier an event is for needing what this run happens to have."""


class Wager(NamedTuple):
    officer: Officer
    skill: str
    own_dice: int
    extra: tuple[NamedDice, ...]
    need: int
    chance: float

    @property
    def dice(self) -> int:
        return self.own_dice + total(self.extra)


class Prospect(NamedTuple):
    """What an outcome would do, found by doing it. Only a wound's die is held back."""

    happenings: tuple[Happening, ...]
    after: Run
    wounds: Officer | None
    fight: Fight | None
    hint: str


class Offer(NamedTuple):
    """One of an event's choices, as the player is shown it."""

    option: int
    label: str
    lacks: str
    """Why it is closed, if it is."""
    unlocked_by: str
    """The trait, scar or module that it needs."""
    wager: Wager | None
    prospects: dict[str, Prospect]
    """By `outcome`, or by `success` and `failure`. A closed choice has none."""


def lacking(run: Run, needs: Needs, cost: int = 0) -> str:
    """The first thing, in words, or nothing if all is there."""
    book, price = run.book, max(needs.salvage, cost)
    if needs.trait and not any(needs.trait in each.traits for each in run.officers):
        return f"Needs the trait {book.traits[needs.trait].name}"
    if needs.scar and not any(needs.scar in each.scars for each in run.officers):
        return f"Needs the scar {book.scars[needs.scar].name}"
    if needs.module and needs.module not in run.modules:
        return f"Needs the module {book.modules[needs.module].name}"
    return f"Needs {price} salvage" if price > run.salvage else ""


def _belongs(run: Run, needs: Needs) -> bool:
    """Whether it is any part of this run's story."""
    battered = not needs.hull_below or 100 * run.flagship.hull < needs.hull_below * full_hull(run, run.flagship)
    remembered = (not needs.flag or needs.flag in run.flags) and needs.no_flag not in run.flags
    return battered and remembered and needs.flagship in ("", run.flagship.kind)


def event_here(run: Run) -> InEvent | None:
    """One that remembers an earlier choice comes before any other."""
    sector, lots, drawn = list(run.book.sectors)[run.sector], Lots(run.seed, "event", run.sector, run.here.id), []
    for key, event in run.book.events.items():
        luck = lots.random() ** (1 / WEIGHT_OF_A_NEED if event.needs != Needs() else 1)
        in_place = event.at in (ANY, run.here.kind) and sector in (event.sectors or [sector])
        if in_place and key not in run.seen and _belongs(run, event.needs) and not lacking(run, event.needs):
            drawn.append((bool(event.needs.flag), luck, key))
    for *_, key in sorted(drawn, reverse=True):
        if (cast := cast_for(run, key)) is not None:
            return InEvent(key, tuple(cast.items()))
    return None


def offers(run: Run, stage: InEvent) -> list[Offer]:
    """A choice that belongs to another story is left out. One that lacks something is shown closed."""
    shown = []
    for number, option in enumerate(run.book.events[stage.key].choices):
        if not _belongs(run, option.needs):
            continue
        lacks, cast = _lacks(run, option), _cast(run, stage, option)
        wager = _wager(run, option.gamble, cast) if option.gamble and not lacks else None
        prospects = {} if lacks else {key: _prospect(run, option, each, cast) for key, each in option.outcomes.items()}
        label = filled(run, option.label, cast, **({} if HOLDER in cast else {HOLDER: "someone"}))
        shown.append(Offer(number, label, lacks, _key_to(run, option.needs), wager, prospects))
    return shown


def open_options(run: Run, stage: InEvent) -> list[int]:
    options = run.book.events[stage.key].choices
    return [number for number, each in enumerate(options) if _belongs(run, each.needs) and not _lacks(run, each)]


def answered(run: Run, stage: InEvent, number: int) -> Run:
    option, before = run.book.events[stage.key].choices[number], run
    cast, result = _cast(run, stage, option), "outcome"
    after = AfterEvent(stage.key, number, "", (), names=tuple(names_in(run, cast).values()))
    title, label = (filled(run, each, cast) for each in (run.book.events[stage.key].title, option.label))
    after = replace(after, title=title, label=label)
    if option.gamble:
        wager = _wager(run, option.gamble, cast)
        roll = roll_pool(run.campaign.rules, Lots(run.seed, "gamble", stage.key, number), wager.dice)
        passed = roll.successes >= wager.need
        after = replace(after, officer=wager.officer.id, faces=roll.faces, successes=roll.successes, passed=passed)
        after = replace(after, dice=wager.dice)
        result = "success" if passed else "failure"
    outcome = option.outcomes[result]
    run = noted(run, "event", key=stage.key, amount=number, officer=after.officer, name=result)
    run = carried_out(run, outcome, cast, _who(option, outcome, cast))
    text, fight = filled(before, outcome.text, cast), fight_after(run, outcome)
    return replace(run, stage=replace(after, text=text, happenings=since(before, run), fight=fight))


def _lacks(run: Run, option: Option) -> str:
    return lacking(run, option.needs, option.cost)


def _key_to(run: Run, needs: Needs) -> str:
    book = run.book
    thing = book.traits.get(needs.trait) or book.scars.get(needs.scar) or book.modules.get(needs.module)
    return thing.name if thing else ""


def _cast(run: Run, stage: InEvent, option: Option) -> Cast:
    holder = holder_of(run, option.needs)
    return dict(stage.cast) | ({HOLDER: holder.id} if holder else {})


def _who(option: Option, outcome: Outcome, cast: Cast) -> int | None:
    role = outcome.who or (option.gamble.by if option.gamble else None)
    return cast[role] if role else None


def _wager(run: Run, gamble: Gamble, cast: Cast) -> Wager:
    """The officer's skill, with those of their own modifiers on it that have no condition."""
    officer = run.roster[cast[gamble.by]]
    own = qualities(run, officer)
    extra = [
        NamedDice(each.name, each.dice) for each in modifiers_of(own) if each.concerns(gamble.roll) and not each.when
    ]
    extra += [NamedDice(name, effects.gambles) for name, effects in (*own, *fittings(run)) if effects.gambles]
    extra += [NamedDice("Advantage" if gamble.bonus > 0 else "Handicap", gamble.bonus)] * bool(gamble.bonus)
    dice: int = getattr(officer, gamble.roll)
    chance = float(exact.pool(run.campaign.rules, dice + total(extra))[gamble.need :].sum())
    return Wager(officer, gamble.roll, dice, tuple(extra), gamble.need, chance)


def _prospect(run: Run, option: Option, outcome: Outcome, cast: Cast) -> Prospect:
    who = _who(option, outcome, cast)
    after = carried_out(run, outcome.model_copy(update={"wound": False}), cast, who)
    wounds = after.roster[who] if outcome.wound and who is not None else None
    return Prospect(
        since(run, after), after, wounds, fight_after(after, outcome), filled(run, outcome.hint or "", cast)
    )
