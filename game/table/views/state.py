"""A state's parts, by name. One that is `None` does not concern the seat just now."""

from collections.abc import Mapping

from game.table.look import Look, Scene
from game.table.messages import Json
from game.table.overview import Overview
from game.table.places import Place
from game.table.views.asks import asks_part
from game.table.views.battle import battle_part
from game.table.views.console.part import console_part
from game.table.views.master import master_part
from game.table.views.plot import plot_part
from game.table.views.room import host_part, room_part, you_part


def public_parts(scene: Scene, overview: Overview, places: Mapping[str, Place]) -> Json:
    """The same for everyone: `scene` is a watcher's."""
    return {
        "room": room_part(scene, overview, places),
        "battle": battle_part(scene),
    }


def own_parts(look: Look) -> Json:
    return {
        "you": you_part(look),
        "host": host_part(look),
        "to_plot": list(look.to_plot),
        "plot": plot_part(look),
        "asks": asks_part(look),
        "console": console_part(look),
        "master": master_part(look),
    }
