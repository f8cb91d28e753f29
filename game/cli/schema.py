"""`schema`."""

import json


def schema() -> None:
    """Print the JSON Schema of the YAML files, for an editor."""
    from game.catalogue.json_schema import json_schema

    print(json.dumps(json_schema(), indent=1))
