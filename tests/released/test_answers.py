"""What the first release answered for some seeds. `answers.json` holds a digest of each command's JSON."""

import hashlib
import json
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ANSWERS = json.loads((HERE / "answers.json").read_text(encoding="utf-8"))
FIELDS = set(ANSWERS["fields"].split())


def released_part(value):
    """A later release may add fields."""
    if isinstance(value, dict):
        return {key: released_part(item) for key, item in value.items() if key in FIELDS}
    return [released_part(item) for item in value] if isinstance(value, list) else value


@pytest.fixture
def digest_of(rangeband, monkeypatch):
    monkeypatch.chdir(HERE / "battles")

    def digest(command):
        answer = released_part(rangeband(*command.split()).json)
        return hashlib.sha256(json.dumps(answer, sort_keys=True).encode()).hexdigest()[:16]

    return digest


@pytest.mark.parametrize("command", ANSWERS["rules"])
def test_a_released_ruleset_gives_the_same_battle_for_the_same_seed_and_scripts(digest_of, command):
    assert digest_of(command) == ANSWERS["rules"][command]


@pytest.mark.parametrize("command", ANSWERS["captains"])
def test_the_captains_choose_as_they_did(digest_of, command):
    """Captains may improve. A change that means to alter their choices renews these digests, and no others."""
    assert digest_of(command) == ANSWERS["captains"][command]
