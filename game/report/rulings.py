"""What people put into a turn besides orders, in words: real dice, rulings and a game master's changes."""

from game.report.roster import Roster
from game.rules.crew import ABLE, DEAD
from game.rules.events import Answered, Edited
from game.rules.modifiers import ANY_ORDER
from game.rules.questions import BY_THE_RULES
from game.text import counted, dice, possessive, signed, successes


def member_state(out: int) -> str:
    return {ABLE: "able", DEAD: "dead"}.get(out) or f"out for {counted(out, 'turn')}"


def edit_words(roster: Roster, event: Edited) -> str:
    """Such as "Lancer's Disposition, 4 to 5"."""
    edit, unit = event.edit, roster.name(event.unit)
    who = roster.who(event.unit, edit.member)
    if edit.what == "out":
        return f"{who}, {member_state(event.was)} to {member_state(edit.value)}"
    if edit.what != "modifier":
        what = edit.what.title() if edit.what == "disposition" else edit.what
        return f"{possessive(unit)} {what}, {event.was:,} to {edit.value:,}"
    if not edit.value:
        return f"the dice of {who}: no more {edit.name}"
    roll = "any order" if edit.roll == ANY_ORDER else edit.roll.title()
    return f"the dice of {who}: {edit.name} {signed(edit.value)} on {roll}{'' if edit.lasting else ', for a turn'}"


def answer_words(roster: Roster, event: Answered) -> str:
    """A sentence without its full stop."""
    who, answer = roster.who(event.unit, event.member), event.answer
    match event.kind:
        case "words":
            return f"{who} speaks in their own words"
        case "details":
            return f"The Speech of {who} is counted as {counted(int(answer), 'detail')}"
        case "bank":
            return f"{who} spends {dice(int(answer))} from the bank"
        case "order":
            return f"{who} rolls real dice: {successes(int(answer))}"
        case "save":
            return f"{who} rolls a Save with real dice: {successes(int(answer))}"
        case "shot" | "defence":
            return f"{who} rolls a {event.kind} with real dice: {answer}"
        case "lot":
            return f"A real lot is drawn for {who}: place {int(answer) + 1}"
        case "death":
            return f"A real die is rolled for the wound of {who}: {answer}"
        case "wound":
            ruling = "is left to the die" if answer == BY_THE_RULES else "is fatal" if answer else "is not fatal"
            return f"The game master rules that the wound of {who} {ruling}"
        case "move":
            return f"{who} chooses the move: {answer}"
