import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from game.catalogue.json_schema import json_schema
from game.paths import DATA

SHIPPED = json.loads((DATA / "rangeband.schema.json").read_bytes())
MANY = """
title: Many
title: Faults
range: fat
sides:
  - credits: 100
    squadrons:
      - {ship: lancr}
      - {ship: dart, count: 1.5}
      - {ship: talon, start: {hull: 9999}}
  - captian: cadet
    squadrons:
      - ship:
          size: tiny
          wepons: {beam: 1}
          defences: {shields: 75, armour: -1}
"""


def test_check_lists_every_fault_of_every_kind_at_once(rangeband, write):
    faults = rangeband("check", write(MANY), "--json").json[0]["faults"]
    expected = [
        (2, "given twice"),
        (3, "did you mean far"),
        (5, "over its cap"),
        (7, "did you mean lancer"),
        (8, "whole number"),
        (9, "from 1 to 480"),
        (10, "did you mean captain"),
        (12, "over its space by 15"),
        (14, "did you mean weapons"),
        (15, "whole number"),
    ]
    assert [each["line"] for each in faults] == [line for line, _ in expected]
    assert all(words in fault["problem"] for fault, (_, words) in zip(faults, expected, strict=True))


def test_a_faulty_technology_or_station_brings_no_false_fault_with_it(rangeband, write):
    text = """
    sides:
      - {technology: {weapons: lots}, squadrons: [{ship: {size: tiny, weapons: {beam: 90}}, at: [0, 0]}]}
      - squadrons: [{ship: dart, at: [1]}]
    """
    assert [each["field"] for each in rangeband("check", write(text), "--json").json[0]["faults"]] == [
        "sides[0].technology.weapons",
        "sides[1].squadrons[0].at",
    ]


def test_the_shipped_schema_takes_every_stock_file_and_has_every_key():
    def keys(schema):
        return {name: list(part.get("anyOf", [part])[-1]["properties"]) for name, part in schema["$defs"].items()}

    assert keys(SHIPPED) == keys(json_schema())
    for path in DATA.rglob("*.yaml"):
        Draft202012Validator(SHIPPED).validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))


@pytest.mark.parametrize(
    "text",
    [
        "size: [tiny]",
        "{size: tiny, weapons: {beam: -1}}",
        "{size: tiny, wepons: {}}",
        "sides: []",
        "{base: crew, sections: 0}",
    ],
)
def test_the_schema_refuses_what_check_refuses(text):
    assert not Draft202012Validator(SHIPPED).is_valid(yaml.safe_load(text))
