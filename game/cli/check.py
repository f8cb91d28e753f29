"""`check`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from game.cli.options import Json, Rules, print_json
from game.content.faults import ContentError, Fault, dotted
from game.errors import UserError
from game.report import setting
from game.report.phrases import cap_notes, order_notes
from game.rules.scenario import Scenario
from game.text import counted, printable


def _as_json(faults: list[Fault]) -> list[dict[str, Any]]:
    return [fault._asdict() | {"field": dotted(fault.field)} for fault in faults]


def check(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...")], rules: Rules = None, json: Json = False
) -> None:
    """Validate scenarios, designs, rulesets, lessons, courses, missions, playlists and campaigns. Lists each fault."""
    from game.campaign.content.campaign import Campaign
    from game.campaign.loading import read_campaign
    from game.catalogue.campaigns import campaign_meant, campaign_outline
    from game.catalogue.files import check_file, warnings_of
    from game.catalogue.playlists import playlist_notes
    from game.content.loading import load_ruleset
    from game.host.playlist import Playlist
    from game.lessons.courses import Course
    from game.lessons.lesson import Lesson
    from game.lessons.loading import key_of
    from game.missions.mission import Mission

    ruleset = None if rules is None else load_ruleset(rules)
    results: list[dict[str, Any]] = []
    errors = []
    for path in files:
        try:
            folder = campaign_meant(path)
            kind, content = ("campaign", read_campaign(folder)) if folder else check_file(path, ruleset)
        except ContentError as error:
            errors.append(str(error))
            results.append({"file": str(path), "ok": False, "faults": _as_json(error.faults)})
            continue
        notes = cap_notes(content) + order_notes(content) if isinstance(content, Scenario) else []
        scenario = content.scenario if isinstance(content, Mission) else content
        outline = setting.outline(scenario) if isinstance(scenario, Scenario) else []
        if isinstance(content, Playlist):
            notes, outline = playlist_notes(content), content.outline()
        if isinstance(content, Campaign):
            outline = campaign_outline(content)
        if isinstance(content, Lesson) and content.borrowing:
            notes = [content.borrowing]
        if isinstance(content, Course):
            outline = [f"{number}. {key_of(lesson)}" for number, lesson in enumerate(content.lessons, 1)]
        warnings = [] if isinstance(content, Campaign) else warnings_of(path, content, ruleset)
        results.append({"file": str(path), "ok": True, "faults": [], "kind": kind, "notes": notes, "outline": outline})
        if kind in ("lesson", "course"):
            results[-1]["warnings"] = _as_json(warnings)
        if not json:
            but = f", with {counted(len(warnings), 'warning')}" if warnings else ""
            print(printable(" ".join([f"{path}: a sound {kind}{but}.", *notes])))
            for line in outline:
                print(printable(f"  {line}"))
            for warning in warnings:
                print(printable(f"warning: {warning}"))
    if json:
        print_json(results)
    if errors:
        raise UserError("\n".join(dict.fromkeys(errors)))
