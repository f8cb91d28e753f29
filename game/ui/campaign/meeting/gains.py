"""Who and what an event's outcome touched."""

from collections.abc import Iterable, Mapping

from game.campaign.content.things import Thing
from game.campaign.designs import escort_class
from game.campaign.effects import qualities
from game.campaign.happenings import Happening
from game.campaign.meetings import Prospect
from game.campaign.run import Officer, Run
from game.campaign.words import design_lines
from game.report.phrases import fit
from game.rules.terms import SKILLS
from game.text import listed
from game.ui.campaign.parts.things import thing_tip
from game.ui.kit.controls import Tip

_PERSONAL = ("joined", "left", "scarred", "healed", "died", "trait", "succeeded")


def things_in(run: Run, happenings: Iterable[Happening]) -> list[Thing]:
    """The modules, traits and scars that were gained."""
    book = run.book
    shelves: dict[str, Mapping[str, Thing]] = {"module": book.modules, "trait": book.traits, "scarred": book.scars}
    return [shelves[each.kind][each.key] for each in happenings if each.kind in shelves]


def gains_tip(run: Run, prospects: Iterable[Prospect]) -> Tip | None:
    """What each module, trait, scar, escort and recruit that a choice may bring is like."""
    tips = []
    for happenings, after, *_ in prospects:
        tips += [thing_tip(run.book, each) for each in things_in(run, happenings)]
        tips += [_escort_tip(run, each.key) for each in happenings if each.kind == "escort"]
        tips += [_recruit_tip(run, each) for each in after.roster[len(run.roster) :]]
    notes = {each.title: each.note for each in tips}
    if len(notes) < 2:
        return tips[0] if tips else None
    return Tip(listed(notes), note=" ".join(f"{title}: {note}" for title, note in notes.items()))


def _escort_tip(run: Run, kind: str) -> Tip:
    design = escort_class(run.campaign, kind)
    lines = [fit(design).capitalize(), *(each.text for each in design_lines(design))]
    return Tip(design.name, note=" ".join(f"{each}." for each in lines))


def _recruit_tip(run: Run, officer: Officer) -> Tip:
    skills = ", ".join(f"{skill.title()} {getattr(officer, skill)}" for skill in SKILLS)
    lines = [f"{officer.post.title()}: {skills}", *(each.name for each in qualities(run, officer))]
    return Tip(officer.name, note=" ".join(f"{each}." for each in lines))


def people_in(run: Run, happenings: Iterable[Happening]) -> list[Officer]:
    """Those who came, went or were changed."""
    numbers = (each.officer for each in happenings if each.kind in _PERSONAL and each.officer is not None)
    return [run.roster[number] for number in dict.fromkeys(numbers)]
