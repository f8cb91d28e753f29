"""The game's input actions, with their usual keys. Their names are stored in people's settings, so keep them."""

from game.ui.kit.input import InputAction

_PLOTTING, _WATCHING, _LESSON, _LIST = (frozenset([place]) for place in ("plotting", "watching", "lesson", "list"))
_BATTLE = _PLOTTING | _WATCHING
_SHOWN = _BATTLE | _LESSON
_ANYWHERE = _SHOWN | _LIST

ATTACK = InputAction("attack", "a", "Attack", _BATTLE)
MANEUVER = InputAction("maneuver", "m", "Maneuver", _BATTLE)
EVADE = InputAction("evade", "e", "Evade", _BATTLE)
SPEECH = InputAction("speech", "s", "Speech", _BATTLE)
NEXT_MEMBER = InputAction("next_member", "w", "Who takes the order", _BATTLE)
MORE_BANK = InputAction("more_bank", "b", "Banked dice", _BATTLE)
CLOSER = InputAction("closer", "c", "Closer", _BATTLE)
HOLD = InputAction("hold", "h", "Hold", _BATTLE)
FARTHER = InputAction("farther", "f", "Farther", _BATTLE)
WITHDRAW = InputAction("withdraw", "z", "Withdraw", _BATTLE)
POINT = InputAction("point", "p", "Move to a point", _BATTLE)
TYPE_SPEECH = InputAction("type_speech", "t", "Type the Speech", _BATTLE)
REPEAT_SCRIPT = InputAction("repeat_script", "r", "Repeat the last script", _BATTLE)
UNDO = InputAction("undo", "backspace", "Undo", _BATTLE, ("ctrl+z",))

PAUSE = InputAction("pause", "space", "Pause", _SHOWN)
STEP = InputAction("step", "'", "Step on", _SHOWN)
STEP_BACK = InputAction("step_back", ";", "Step back", _SHOWN)
FORWARD = InputAction("forward", "page down", "Clicker: forward", _SHOWN)
BACKWARD = InputAction("backward", "page up", "Clicker: back", _SHOWN)
NEXT_BATTLE = InputAction("next_battle", "f8", "Next battle or lesson", _SHOWN)
SPOTLIGHT = InputAction("spotlight", "f7", "Spotlight", _SHOWN, (".",))
"""A clicker's third button types a full stop."""
SWITCH_VIEW = InputAction("switch_view", "v", "Room view or controls", _WATCHING)

SKIP_TURN = InputAction("skip_turn", "n", "Skip the turn", _BATTLE)
EARLIER_TURN = InputAction("earlier_turn", "[", "Earlier turn", _BATTLE)
LATER_TURN = InputAction("later_turn", "]", "Later turn", _BATTLE)
MASTER = InputAction("game_master", "f6", "Game master's tools", _BATTLE)
LOG = InputAction("log", "l", "Log", _BATTLE | _LIST)

SQUADRONS = InputAction("squadrons", "u", "List the squadrons", _BATTLE)
DETAILS = InputAction("details", "o", "The order's details", _BATTLE)
NEXT_SQUADRON = InputAction("next_squadron", "q", "Next squadron", _BATTLE)
NEXT_SHIP = InputAction("next_ship", "i", "Next ship", _BATTLE)
NEXT_TARGET = InputAction("next_target", "g", "Next target", _BATTLE)
LESS_FOCUS = InputAction("less_focus", ",", "Less focus", _BATTLE)
MORE_FOCUS = InputAction("more_focus", ".", "More focus", _BATTLE)
MARK = InputAction("mark", "v", "Mark for a copy", _PLOTTING)
COPY_SCRIPT = InputAction("copy_script", "y", "Copy the script", _BATTLE)
DELEGATE = InputAction("delegate", "d", "To the computer", _BATTLE)
COMMIT_ALL = InputAction("commit_all", "k", "Commit all", _BATTLE)
ZOOM_IN = InputAction("zoom_in", "0", "Zoom in", _BATTLE, ("=", "+"))
ZOOM_OUT = InputAction("zoom_out", "9", "Zoom out", _BATTLE, ("-",))
FOLLOW = InputAction("follow", "home", "Follow the battle", _BATTLE)

ANSWER_A = InputAction("answer_a", "a", "Answer A", _LESSON)
ANSWER_B = InputAction("answer_b", "b", "Answer B", _LESSON)
ANSWER_C = InputAction("answer_c", "c", "Answer C", _LESSON)
ANSWER_D = InputAction("answer_d", "d", "Answer D", _LESSON)
FIRE = InputAction("fire", "f", "Fire a volley", _LESSON)
PLAY_TURN = InputAction("play_turn", "t", "Play a turn", _LESSON)
LARGE_TYPE = InputAction("large_type", "p", "Large type", _LESSON)

HELP = InputAction("help", "f1", "Help", _ANYWHERE)
HINT = InputAction("hint", "f2", "Hint", _ANYWHERE)
REHEARSE = InputAction("rehearse", "f3", "Rehearse", _BATTLE)
RULES = InputAction("rules", "f4", "Rules reference", _ANYWHERE)
SAVE = InputAction("save", "f5", "Save", _ANYWHERE)
EXPORT = InputAction("export", "x", "Export", _ANYWHERE)
PREVIOUS_PAGE = InputAction("previous_page", "page up", "Previous page", _LIST)
NEXT_PAGE = InputAction("next_page", "page down", "Next page", _LIST)

NEXT_MISSION, RETRY = InputAction("next_mission", "m"), InputAction("retry", "r")
REFIT, STATISTICS = InputAction("refit_for_mission", "f"), InputAction("statistics", "s")
"""At the end of a mission. None is a key that a person may still be pressing to skip its last turns."""

THE_REST = InputAction("the_rest", "r")
"""Leaves the rest of a turn's open rolls and choices to the game."""

STAY_ABOARD, MEND = InputAction("stay_aboard", "s"), InputAction("mend", "r")
"""Declines a landing."""

FLEET, OFFICERS = InputAction("fleet", "f"), InputAction("officers", "o")
"""Between a run's battles."""

HOST = InputAction("host", "p")
"""Opens a table for the battle that is being set up."""

HOST_CONTROLS, SHOW_CODE = InputAction("host_controls", "h"), InputAction("show_code", "q")
APPROVE, NEXT_NETWORK = InputAction("approve", "y"), InputAction("next_network", "n")
FOR_ANYONE = InputAction("for_anyone", "f9")
"""At a table that this window hosts."""

VOTE_AGAIN, TRY_IT, REPORT = InputAction("vote_again", "v"), InputAction("try_it", "t"), InputAction("report", "r")
SKIP_STEP = InputAction("skip_step", "n")
"""In a class that this window hosts."""

SAVE_CSV, SAVE_PAGE = InputAction("save_csv", "c"), InputAction("save_page", "p")
SHOW_NAMES, TAKE_UP = InputAction("show_names", "n"), InputAction("take_up", "t")
"""In a lesson's report."""

OWN_REPORT, OWN_NAME = InputAction("own_report", "r"), InputAction("own_name", "n")
"""At the end of a lesson that was taken alone."""

MORE_LEADERSHIP = InputAction("more_leadership", "up", other_keys=("=", "+"))
LESS_LEADERSHIP = InputAction("less_leadership", "down", other_keys=("-",))
NUMBERS = tuple(InputAction(f"number_{number}", str(number)) for number in range(1, 7))
"""While plotting each chooses an order, and while watching a speed."""

ORDERS = {"attack": ATTACK, "maneuver": MANEUVER, "evade": EVADE, "speech": SPEECH}
"""By the rules' name for the order's action."""
MOVES = {"closer": CLOSER, "hold": HOLD, "farther": FARTHER, "withdraw": WITHDRAW}
ANSWERS = ANSWER_A, ANSWER_B, ANSWER_C, ANSWER_D

GROUPS = {
    "Plotting": (
        ATTACK,
        MANEUVER,
        EVADE,
        SPEECH,
        NEXT_MEMBER,
        MORE_BANK,
        CLOSER,
        HOLD,
        FARTHER,
        WITHDRAW,
        POINT,
        TYPE_SPEECH,
        REPEAT_SCRIPT,
        UNDO,
    ),
    "Watching": (SKIP_TURN, EARLIER_TURN, LATER_TURN, LOG, MASTER, SQUADRONS, ZOOM_IN, ZOOM_OUT, FOLLOW),
    "Showing": (PAUSE, STEP, STEP_BACK, FORWARD, BACKWARD, NEXT_BATTLE, SPOTLIGHT, SWITCH_VIEW),
    "Fleets": (
        NEXT_SQUADRON,
        NEXT_SHIP,
        NEXT_TARGET,
        LESS_FOCUS,
        MORE_FOCUS,
        MARK,
        COPY_SCRIPT,
        DELEGATE,
        COMMIT_ALL,
        DETAILS,
    ),
    "Learning": (ANSWER_A, ANSWER_B, ANSWER_C, ANSWER_D, FIRE, PLAY_TURN, LARGE_TYPE),
    "Anywhere": (HELP, HINT, REHEARSE, RULES, SAVE, EXPORT, PREVIOUS_PAGE, NEXT_PAGE),
}
REBINDABLE = tuple(action for group in GROUPS.values() for action in group)
RESERVED_KEYS = ("escape", "return", "tab", "left", "right", "up", "down", "f11", *(each.usual_key for each in NUMBERS))
