"""A page of the rules reference."""

from typing import NamedTuple

Table = list[list[str]]
"""Its first row is the headings."""


class Topic(NamedTuple):
    title: str
    cues: str
    """Words that mark a tooltip as being about it."""
    paragraphs: list[str]
    table: Table


def topic_of(among: list[Topic], title: str, words: str) -> int:
    """The place of the topic that some words are most about. Their title counts for most."""

    def fit(topic: Topic) -> int:
        return sum(10 * (cue in title.casefold()) + (cue in words.casefold()) for cue in topic.cues.split())

    return among.index(max(among, key=fit))
