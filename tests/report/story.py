"""A battle's captions, for tests to read."""

from game.report.caption import Caption
from game.report.story.draft import wordings
from game.report.story.happened import Happened
from game.report.story.lineup import Lineup
from game.report.story.memory import Memory
from game.report.story.plans import Plans
from game.report.story.teller import leads, results, tell


def story(scenario, turns):
    """The memory after each turn, which holds its lead and its result."""
    memories = [Memory()]
    for turn in turns:
        memories.append(tell(scenario, turn, memories[-1]))
    return memories[1:]


def captions_of(scenario, turns):
    return [caption for told in story(scenario, turns) for caption in (told.lead, told.result) if caption]


def every_caption(scenario, turn, memory):
    """All that could have been told of a turn, in each of its wordings."""
    plans = Plans(Lineup(scenario, turn.before.board), turn.events)
    for draft in (*leads(plans, memory), *results(Happened(plans, turn.events, turn.after.board), memory)):
        headlines, sentences = wordings(draft.headlines, draft.facts), wordings(draft.sentences, draft.facts)
        for place in range(max(len(headlines), len(sentences)) if headlines and sentences else 0):
            words = headlines[place % len(headlines)].runs, sentences[place % len(sentences)].text
            yield Caption(draft.kind, *words, draft.side, draft.squadrons, draft.units, moment=draft.moment)


def words_of(caption):
    return f"{caption.title} / {caption.sentence}"


def after_the_opening(table):
    """A tabletop's turn, told as if the opening and first blood were old news."""
    before = table.turn.before
    later = table.turn._replace(before=before._replace(board=before.board._replace(turn=1)))
    return tell(table.scenario, later, Memory(last_result="first_blood"))
