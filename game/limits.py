"""The limits past which input is refused. `docs/files.md` states them."""

FILE_BYTES = 1_048_576
RECORD_BYTES = 50 * FILE_BYTES
DEPTH = 32
VALUES = 100_000
RECORD_VALUES = 2_400_000
EMBEDDED_VALUES = 500_000
"""Of a scenario with everything written in place: 64 squadrons of 1,000 orders, and every modifier."""
EMBEDDED_TEXT = 4 * FILE_BYTES
"""Characters in all the different texts of such a scenario."""
PATH = 4_096
SQUADRONS_A_SIDE = 32
UNITS_A_SQUADRON = 100
UNITS_A_BATTLE = 2_000
CREW = 12
SKILL = 30
RATING = 10_000
TECHNOLOGY = 1_000
CAP = 1_000_000_000
SPEECH = 500
TURNS = 1_000
ORDERS = 1_000
SCRIPT = 6
NAME = 60
WORD = 24
DESCRIPTION = 1_000
COORDINATE = 100_000
SEED = 2**63 - 1
BATTLES = 10_000_000
SWEEP_VALUES = 40
SWEEP_CELLS = 400
LADDER_SHIPS = 20
SEARCH_CREDITS = 20_000
SEARCH_EFFORT = 10_000
JOBS = 256
POOL = 1_000
SUCCESSES = 1_000
EDITS = 200
"""A game master's changes before one turn."""
BASES = 8
"""Rulesets based on one another."""
HULLS = 8
WEAPONS = 6
DEFENCES = 6
BANDS = 6
DIE_SIDES = 20
DENOMINATOR = 1_000
ZONES = 40
ZONE_KINDS = 12
LEAST_RADIUS = 50
RADIUS = 20_000
OBJECTIVES = 8
MODIFIERS = 24
MODIFIERS_A_BATTLE = 2_000
"""Of every squadron's design and crew together."""
ROUTE_POINTS = 20
STEPS = 30
FIGURES = 300
COURSE = 100
"""Lessons in one."""
ROLLS = 100
"""For each student, in one experiment."""
VOTES = 10
"""Times that a class votes on one step."""
PLAYLIST = 100
"""Battles in one."""
HEADLINE = 60
SENTENCE = 160
REMARK = 90
"""Of a caption, and of a title card's point."""
CAMPAIGN_THINGS = 500
"""Of one kind in a campaign: events, say, or modules."""
CAMPAIGN_FILES = 200
CAMPAIGN_ENTRIES = 2_000
"""Files and folders of every kind in its folder."""
CAMPAIGN_BYTES = 2 * FILE_BYTES
RUNS = 100_000
SECTORS = 6
FLAGSHIPS = 8
PHASES = 5
POSTS = 6
BERTHS = 4
SLOTS = 6
TRAITS = 5
SCARS = 3
"""Both are of one officer."""
MODIFIERS_A_THING = 3
OFFICER_SKILL = 12
CHANGE_OF_DICE = 10
FIT = 500
"""The most that one thing changes a rating by."""
SALVAGE = 10_000
EXPERIENCE = 10_000
GROUPS = 8
SHIPS_A_GROUP = 12
HABIT = 12
"""Orders in a cycle."""
TYPED_NAME = 24
EVENT_WORDS = 79
PEOPLE = 200
"""Who have joined one table."""
SEATS = 2 * SQUADRONS_A_SIDE * CREW + 1
TIMER = 3_600
CONNECTIONS = 100
MESSAGE_BYTES = 16_384
MESSAGES_A_SECOND = 20
