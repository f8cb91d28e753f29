"""The rules' closed vocabularies, each in the order that settles its ties."""

from typing import Literal, get_args

Size = Literal["tiny", "small", "medium", "large", "huge"]
Weapon = Literal["beam", "mass_driver", "missile"]
Defence = Literal["shields", "armour", "point_defence"]
Band = Literal["close", "medium", "far"]
Action = Literal["attack", "maneuver", "evade", "speech"]
Move = Literal["closer", "hold", "farther"]
NpcDeaths = Literal["never", "always", "chance"]
Fate = Literal["destroyed", "broken"]
Ending = Literal["victory", "both_lost", "turn_limit", "unarmed"]
Station = tuple[int, int]

SIZES: tuple[Size, ...] = get_args(Size)
WEAPONS: tuple[Weapon, ...] = get_args(Weapon)
DEFENCES: tuple[Defence, ...] = get_args(Defence)
BANDS: tuple[Band, ...] = get_args(Band)
ACTIONS: tuple[Action, ...] = get_args(Action)
MOVES: tuple[Move, ...] = get_args(Move)
COUNTERED_BY: dict[Action, Action] = {"attack": "evade", "maneuver": "attack", "evade": "maneuver"}
SKILLS = ("attack", "maneuver", "evade", "save")
