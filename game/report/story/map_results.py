"""Results about the map: storms, objectives, and those who come and go."""

from game.report import objectives, terrain
from game.report.story.draft import Draft, Drafts, Facts, many, number, when
from game.report.story.happened import Happened
from game.report.story.lineup import band_name
from game.report.story.reasons import settled
from game.rules import events as ev


def drafts(happened: Happened) -> Drafts:
    for source in (_objectives, _arrivals, _departures, _storms):
        yield from source(happened)


def _objectives(happened: Happened) -> Drafts:
    lineup, after = happened.lineup, happened.after
    for was, task in zip(lineup.board.tasks, after.tasks, strict=True):
        if task == was:
            continue
        side, look = lineup.side(task.side), () if task.squadron is None else (task.squadron,)
        facts: Facts = {"side": side, "foe": lineup.side(1 - task.side), "place": objectives.place_of(after, task)}
        headlines: tuple[str, ...]
        if task.state != "open":
            facts = {**facts, "settled": settled(after, task, side.text)}
            headlines = ("One objective won for {side}",) if task.state == "met" else ("An objective lost for {side}",)
            sentences: tuple[str, ...] = ("{settled} The battle goes on.",)
            yield Draft(f"objective_{task.state}", 4, headlines, sentences, facts, task.side, look, moment="news")
        elif task.held:
            facts = {
                **facts,
                "held": number(task.held),
                "turns": many(task.objective.turns, "turn"),
                "new": when(task.held == 1),
                "old": when(task.held > 1),
            }
            headlines = "{new}{place} falls to {side}", "{old}{place} stays with {side}", "{old}Another turn on {place}"
            sentences = (
                "That is {held} of the {turns} that {side} must hold it.",
                "{held} of {turns} held, with no enemy in the ring.",
            )
            yield Draft("hold", 2 if task.held == 1 else 1.1, headlines, sentences, facts, task.side, moment="news")
        else:
            facts = {**facts, "held": many(was.held, "turn")}
            headlines, sentences = (
                ("The hold on {place} is broken",),
                ("{side} had held it for {held}, and must start again.",),
            )
            yield Draft("hold_broken", 2.2, headlines, sentences, facts, 1 - task.side, moment="news")


def _arrivals(happened: Happened) -> Drafts:
    lineup = happened.lineup
    for side in (0, 1):
        arrived = tuple(
            each.squadron for each in happened.all(ev.SquadronArrived) if lineup.side_of(each.squadron) == side
        )
        if arrived:
            count = sum(len(lineup.stats[each].units) for each in arrived)
            facts: Facts = {
                "side": lineup.side(side),
                "own": lineup.name(arrived[0]),
                "ship": lineup.lone(arrived[0]) if count == 1 and not lineup.on_surface else None,
                "ships": lineup.several(count),
                "one": when(count == 1),
            }
            headlines: tuple[str, ...] = "Help arrives for {side}", "{ship} joins the battle", "{ships} join the battle"
            sentences: tuple[str, ...] = (
                "{ships}, led by {own}, can fight from the next turn.",
                "{one}{own} can fight for {side} from the next turn.",
            )
            if len(arrived) == 1:
                sentences = "{own} brought {ships}, fresh and ready for the next turn.", sentences[1]
            yield Draft("arrival", 2.3, headlines, sentences, facts, side, arrived, moment="news")
    for coming in happened.all(ev.ArrivalAnnounced):
        side, count = lineup.side_of(coming.squadron), len(lineup.stats[coming.squadron].units)
        facts = {"side": lineup.side(side), "ships": lineup.ships(count), "turn": coming.arrives}
        headlines = "Help is on the way for {side}", "A new contact on the scopes"
        sentences = ("{ships} more for {side}, in the fight on turn {turn}.",)
        yield Draft("inbound", 1.1, headlines, sentences, facts, side, moment="news")


def _departures(happened: Happened) -> Drafts:
    lineup = happened.lineup
    for gone in happened.all(ev.SquadronWithdrew):
        own = happened.after.squadrons[gone.squadron]
        facts: Facts = {
            "own": lineup.name(own.id),
            "ship": lineup.lone(own.id),
            "saved": lineup.ships(len(own.withdrawn)),
            "side": lineup.side(own.side),
        }
        headlines: tuple[str, ...] = "{ship} gets away", "A clean escape for {own}"
        sentences = ("That is {saved} saved for {side}, and out of this fight.",)
        yield Draft("escape", 1.9, headlines, sentences, facts, own.side, (own.id,), moment="news")
    for going in happened.all(ev.Withdrawing):
        facts = {
            "own": lineup.name(going.squadron),
            "turns": many(going.turns_left, "more turn"),
            "far": band_name(lineup.rules.farthest_band),
        }
        headlines, sentences = ("{own} almost clear",), ("{turns} with every enemy at {far}, and they are away.",)
        yield Draft(
            "slipping_away",
            0.9,
            headlines,
            sentences,
            facts,
            lineup.side_of(going.squadron),
            (going.squadron,),
            moment="news",
        )


def _storms(happened: Happened) -> Drafts:
    lineup = happened.lineup
    for storm in happened.all(ev.ZoneShook):
        facts: Facts = {
            "own": lineup.name(storm.squadron),
            "zone": terrain.kind_name(storm.kind).lower(),
            "shakes": many(storm.shakes, "shake"),
        }
        headlines = "{own} rattled by the {zone}", "No peace inside the {zone}"
        sentences = ("Each crew in there takes {shakes} a turn, whatever the enemy does.",)
        weight = 0.5 + 0.3 * lineup.standing(storm.squadron)
        yield Draft(
            "storm",
            weight,
            headlines,
            sentences,
            facts,
            lineup.side_of(storm.squadron),
            (storm.squadron,),
            moment="fire",
        )
