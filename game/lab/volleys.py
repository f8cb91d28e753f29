"""The exact odds of one named ship's volley on another."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.content.loading import load_ship
from game.errors import UserError
from game.odds import exact
from game.rules.design import Design
from game.rules.gunnery import Shot, volley
from game.rules.ruleset import Ruleset


class VolleyOdds(NamedTuple):
    attacker: Design
    victim: Design
    shots: Sequence[Shot]
    damage: exact.Chances

    def summary(self) -> dict[str, Any]:
        """The fields of `odds SHIP SHIP --json`."""
        return {"shots": [shot._asdict() for shot in self.shots], **exact.summary(self.damage)}


def volley_between(rules: Ruleset, attacker: str, victim: str) -> VolleyOdds:
    if not rules.volleys:
        raise UserError(f"There are no volleys under {rules.name}; choose other rules, or ask about a pool of dice")
    firing, hit = load_ship(attacker, rules), load_ship(victim, rules)
    shots = volley(rules, firing, hit)
    return VolleyOdds(firing, hit, shots, exact.volley(shots))
