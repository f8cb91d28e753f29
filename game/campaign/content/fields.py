"""The kinds of value that a campaign's files share."""

from typing import Annotated, Literal, get_args

from game import limits
from game.campaign.looks import ICONS
from game.content.fields import choice, items, text, whole, word
from game.rules.looks import FACTIONS
from game.rules.terms import SKILLS

Post = Literal["captain", "tactical", "helm", "engineering", "sensors", "surgeon"]
POSTS: tuple[Post, ...] = get_args(Post)
"""In the order of the crew list, so that the captain leads."""
Threat = Literal["light", "even", "heavy"]
THREATS: tuple[Threat, ...] = get_args(Threat)

Key = Annotated[str, word()]
"""Names another thing in the campaign."""
Title = Annotated[str, text(limits.HEADLINE, least=1)]
ShortName = Annotated[str, text(limits.TYPED_NAME, least=1)]
"""Of a person or a ship."""
Sentence = Annotated[str, text(limits.SENTENCE)]
Prose = Annotated[str, text(limits.DESCRIPTION)]
Price = Annotated[int, whole(0, limits.SALVAGE)]
Percent = Annotated[int, whole(0, limits.TECHNOLOGY, "%")]
Change = Annotated[int, whole(-100, 100, "%")]
Dice = Annotated[int, whole(-limits.CHANGE_OF_DICE, limits.CHANGE_OF_DICE)]
FaceSeed = Annotated[int, whole(0, limits.CAP)]
Icon = Annotated[str, choice(ICONS)]
Faction = Annotated[str, choice(FACTIONS)]
SkillName = Annotated[str, choice(SKILLS)]
PostName = Annotated[Post, choice(POSTS)]
ThreatName = Annotated[Threat, choice(THREATS)]
Keys = Annotated[list[Key], items(0, limits.CAMPAIGN_THINGS, "names")]
Names = Annotated[list[ShortName], items(1, limits.CAMPAIGN_THINGS, "names")]
