"""One JSON Schema for every kind of YAML file, for editors. It knows each key and choice in its usual spelling."""

from typing import Any

from pydantic.json_schema import models_json_schema

from game.campaign.content.campaign import Sections
from game.catalogue.campaigns import TELLTALES
from game.content.designs import PartySchema, ShipSchema
from game.content.playlist_schema import PlaylistSchema
from game.content.rulesets import RulesetSchema
from game.content.scenario_schema import ScenarioSchema
from game.lessons.courses import CourseSchema
from game.lessons.schema import LessonSchema
from game.missions.mission import MissionSchema

Data = dict[str, Any]
_PARTS = (
    ScenarioSchema,
    ShipSchema,
    PartySchema,
    RulesetSchema,
    LessonSchema,
    MissionSchema,
    PlaylistSchema,
    CourseSchema,
    Sections,
)
_SHORTHANDS = {
    "OrderSchema": "action",
    "OptionSchema": "say",
    "ControlSchema": "dial",
    "PanelSchema": "panel",
    "ArrivalSchema": "turn",
    "EntrySchema": "scenario",
    "CaptionSchema": "headline",
}
_OVER_A_BASE = ("Ruleset", "Hull", "Weapon", "Band", "MoveDistance", "Flank")
_OVER_SEVERAL_FILES = ("Sections", "Endings", "NameLists", "Difficulties")


def _named_or(name: str) -> Data:
    return {"anyOf": [{"type": "string"}, {"$ref": f"#/$defs/{name}"}]}


def _with_usual_keys(part: Any) -> Any:
    """Where the keys are a ruleset's own words, any will do, and an editor offers the stock ones."""
    if isinstance(part, list):
        return [_with_usual_keys(each) for each in part]
    if not isinstance(part, dict):
        return part
    found = {key: _with_usual_keys(each) for key, each in part.items() if key != "x-usual-keys"}
    if "x-usual-keys" in part:
        found["properties"] = dict.fromkeys(part["x-usual-keys"], found["additionalProperties"])
    return found


def json_schema() -> Data:
    parts: dict[str, Data] = _with_usual_keys(models_json_schema([(each, "validation") for each in _PARTS])[1]["$defs"])
    parts["SquadronSchema"]["properties"] |= {"ship": _named_or("ShipSchema"), "party": _named_or("PartySchema")}
    parts["ScenarioSchema"]["properties"]["rules"] = _named_or("RulesetSchema")
    parts["CourseSchema"]["properties"]["lessons"]["items"] = {"type": ["string", "integer"]}
    for name in _OVER_A_BASE:
        del parts[f"{name}Schema"]["required"]
    for name in ("LessonSchema", "MissionSchema"):
        parts[name]["properties"] |= parts["ScenarioSchema"]["properties"]
    for name, key in _SHORTHANDS.items():
        parts[name] = {"anyOf": [parts[name]["properties"][key], parts[name]]}
    parts["DefenceSchema"] = {"anyOf": [{"enum": [True, "yes"]}, parts["DefenceSchema"]]}
    for name in _OVER_SEVERAL_FILES:
        del parts[name]["required"]
    choice: Data = {"$ref": "#/$defs/RulesetSchema"}
    templates = {"required": ["battles"], "properties": {"battles": {"type": "object"}}}
    choice = {"if": {"required": ["battles"]}, "then": {"$ref": "#/$defs/PlaylistSchema"}, "else": choice}
    of_a_campaign = {"anyOf": [templates, *({"required": [key]} for key in TELLTALES)]}
    choice = {"if": of_a_campaign, "then": {"$ref": "#/$defs/Sections"}, "else": choice}
    for key, name in (
        ("lessons", "Course"),
        ("crew", "Party"),
        ("size", "Ship"),
        ("sides", "Scenario"),
        ("thrift", "Mission"),
        ("steps", "Lesson"),
    ):
        choice = {"if": {"required": [key]}, "then": {"$ref": f"#/$defs/{name}Schema"}, "else": choice}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Rangeband file",
        **choice,
        "$defs": parts,
    }
