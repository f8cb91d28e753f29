"""When in a turn each sound is heard."""

from bisect import bisect
from functools import lru_cache

from game.rules import events as ev
from game.ui.sound.speaker import Speaker
from game.ui.stage.shots import FLIGHT, defence_met
from game.ui.stage.timeline import STORM, Timeline

APART = 0.09
"""The same sound twice within this many seconds is heard once."""
LONGEST_STEP = 0.45
"""Playback that jumps further than this was skipped, and is not heard."""
MOST_HEARD = 60
"""Of a turn's salvos, and of the shots in each."""


@lru_cache(maxsize=2)
def cues(timeline: Timeline) -> list[tuple[float, str]]:
    beats, rules, heard = timeline.beats, timeline.before.rules, []
    for salvo in timeline.salvos[:: 1 + len(timeline.salvos) // MOST_HEARD]:
        for shot in salvo.shots[:MOST_HEARD]:
            heard.append((shot.lands - FLIGHT[shot.look], shot.look))
            heard.append(
                (shot.lands, defence_met(rules, shot.fired) if shot.fired and not shot.fired.damage else "hit")
            )
    struck = timeline.all(ev.KnockedOut)
    once = (
        (timeline.all(ev.OrderRevealed), 0.05, "card"),
        (timeline.all(ev.DiceRolled), beats["roll"].start, "dice"),
        (timeline.removed["destroyed"], beats["apply"].end - 0.2, "kill"),
        (timeline.removed["broken"], beats["apply"].end, "rout"),
        (struck, beats["saves"].start, "alarm"),
        (struck, timeline.blast, "beam" if timeline.before.on_surface else "console"),
        (beats["move"].end > beats["move"].start and not timeline.before.on_surface, beats["move"].start, "thrust"),
        (timeline.blocked, beats["apply"].start + 0.25, "blocked"),
        (timeline.all(ev.ZoneShook), timeline.settles - STORM * 0.7, "storm"),
        (timeline.all(ev.SquadronArrived), beats["news"].start, "jump_in"),
        (timeline.all(ev.SquadronWithdrew), beats["news"].start, "jump_out"),
        (timeline.all(ev.ArrivalAnnounced), beats["news"].start + 0.2, "contact"),
        (timeline.all(ev.ObjectiveChanged), beats["news"].start + 0.1, "objective"),
    )
    heard += [(time, name) for happened, time, name in once if happened]
    return sorted({(int(time / APART), name): (time, name) for time, name in heard}.values())


def sound_off(speaker: Speaker, timeline: Timeline, start: float, end: float) -> None:
    """Play what happened between two moments of a turn."""
    if 0 < end - start <= LONGEST_STEP:
        heard = cues(timeline)
        for _, name in heard[bisect(heard, (start, "~")) : bisect(heard, (end, "~"))]:
            speaker.play(name)
