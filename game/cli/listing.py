"""`list`."""

from pathlib import Path
from typing import get_args

from game.captains.names import CAPTAINS
from game.cli.options import Json, print_json
from game.content.stock import Kind, names, own_files
from game.errors import UserError
from game.report.objectives import briefing
from game.report.phrases import fit
from game.rules.scenario import Scenario
from game.text import printable

_OF_THE_CAMPAIGN = ("flagships", "modules", "traits", "scars", "events")


def list_content(json: Json = False) -> None:
    """List the stock content, and your own files."""
    from game.campaign.folders import campaigns
    from game.campaign.loading import stock_campaign

    book = stock_campaign().book
    things = {section: list(getattr(book, section)) for section in _OF_THE_CAMPAIGN}
    own = _own_by_kind()
    kinds: dict[str, list[str]] = {kind: [*names(kind), *files] for kind, files in own.items()}
    if json:
        print_json({**kinds, "captains": list(CAPTAINS), "campaigns": list(campaigns()), **things})
        return
    from game.catalogue.files import load_playlist
    from game.cli.terminal import print_table
    from game.content import loading
    from game.lessons.courses import stock_courses
    from game.lessons.library import stock_listing
    from game.missions.mission import load_mission

    scenarios = {name: each.description for name, each in loading.stock_scenarios().items()}
    notes: dict[Kind, dict[str, str]] = {
        "scenarios": scenarios,
        "missions": {name: _about_mission(load_mission(name).scenario) for name in names("missions")},
        "ships": {name: fit(design) for name, design in loading.stock_ships().items()},
        "rules": {name: loading.load_ruleset(name).description for name in names("rules")},
        "lessons": {name: stock_listing(name).description for name in names("lessons")},
        "courses": {name: course.description for name, course in stock_courses().items()},
        "playlists": {name: load_playlist(name).description for name in names("playlists")},
    }
    for kind, known in notes.items():
        yours = [(name, _about_own(name, path)) for name, path in own[kind].items()]
        print_table([kind, ""], [*known.items(), *yours])
    print_table(["campaigns", ""], [(name, _about_campaign(name)) for name in campaigns()])
    print_table([f"in {book.title}", ""], [(section, ", ".join(keys)) for section, keys in things.items()])
    print(f"Captains: {', '.join(CAPTAINS)}")


def _own_by_kind() -> dict[Kind, dict[str, Path]]:
    """A person's courses are in the folder of their lessons."""
    from game.lessons.courses import is_course

    own: dict[Kind, dict[str, Path]] = {kind: own_files(kind) for kind in get_args(Kind)}
    own["courses"] = {name: path for name, path in own["lessons"].items() if is_course(path)}
    own["lessons"] = {name: path for name, path in own["lessons"].items() if name not in own["courses"]}
    return own


def _about_mission(scenario: Scenario) -> str:
    return f"{scenario.title}. {'. '.join(briefing(scenario, 0))}."


def _about_campaign(name: str) -> str:
    from game.campaign.loading import load_campaign

    try:
        book = load_campaign(name).book
    except UserError as error:
        return _with_a_fault(error)
    return f"{book.title}. {book.description}"


def _with_a_fault(error: UserError) -> str:
    return printable(f"your own, with a fault: {str(error).splitlines()[0]}")


def _about_own(name: str, path: Path) -> str:
    from game.catalogue.files import check_file

    try:
        check_file(path)
    except UserError as error:
        return _with_a_fault(error)
    return "your own" if name == printable(path.stem) else "your own; its name is taken, so it goes by its path"
