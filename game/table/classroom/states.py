"""What each phone is sent. Nothing that depends on the answer is in it until the answer is revealed."""

from game import limits
from game.lessons.ballots import Ballot
from game.lessons.cards import Card
from game.lessons.experiments import Apparatus, Pile, Throw
from game.lessons.typed import LONGEST
from game.lessons.workings import Amount
from game.rules.dice import is_chance_die, thresholds
from game.rules.gunnery import dealt
from game.rules.sums import dice_in_pool
from game.table.classroom.overview import Overview, StepView
from game.table.classroom.reporting import answer_of, response_of
from game.table.classroom.roster import TEACHER, Student
from game.table.classroom.scenes import Scene
from game.table.classroom.session import LOBBY, Session
from game.table.classroom.sheet import Given
from game.table.messages import Json


def public_parts(session: Session, overview: Overview) -> Json:
    scenario, place = session.lesson.scenario, overview.place
    played = overview.step.played if overview.step and overview.step.phase == "revealed" else None
    return {
        "type": "state",
        "moment": overview.moment,
        "lesson": {"title": scenario.title, "description": scenario.description, "steps": overview.steps},
        "scene": session.deck.scene(min(max(place, 0), overview.steps - 1), played.setting if played else ()).shown,
        "room": {
            "code": overview.code,
            "locked": overview.locked,
            "students": len(overview.pupils),
            "expected": overview.expected,
            "name_length": limits.TYPED_NAME,
            "stage": "lobby" if place == LOBBY else "over" if place == overview.steps else "step",
            "step": place + 1 if LOBBY < place < overview.steps else None,
        },
        "step": _step(session, overview.step) if overview.step else None,
        "working": overview.working._asdict() if overview.working else None,
    }


def _step(session: Session, view: StepView) -> Json:
    card, experiment = view.card, session.lesson.steps[session.place].experiment
    return {
        "kind": card.kind,
        "heading": card.heading,
        "text": card.text,
        "phase": view.phase,
        "vote": view.vote,
        "answered": view.answered,
        "options": [each.words for each in card.options],
        "number": {"unit": "%" * card.target.is_share, "longest": LONGEST} if card.target else None,
        "goals": [{"say": say, "target": target} for say, target in card.goals],
        "ballot": _ballot(card.ballot, session.deck.scene(session.place)) if card.ballot else [],
        "played_before": view.earlier[0].words if card.ballot and view.earlier else "",
        "experiment": _experiment(card.apparatus, view, experiment.rolls) if card.apparatus and experiment else None,
        "counts": [{"words": each.words, "votes": each.votes, "right": each.right} for each in view.counts],
        "revealed": _revealed(view) if view.phase == "revealed" else None,
    }


def _ballot(ballot: Ballot, scene: Scene) -> list[Json]:
    lines = []
    for line in ballot.lines:
        start = scene.readings[line.dial]
        place = line.values.index(start) if start in line.values else None
        lines.append({"label": line.label, "values": line.names, "start": place})
    return lines


def _chance(share: float) -> str:
    return str(Amount(share, "chance"))


def _pile(pile: Pile) -> Json:
    return pile._asdict() | {"share": _chance(pile.hits / pile.rolls) if pile.rolls else ""}


def _experiment(apparatus: Apparatus, view: StepView, rolls: int) -> Json:
    pool, rules = apparatus.pool, apparatus.rules
    return {
        "rolled": apparatus.rolled,
        "what": apparatus.what,
        "how": apparatus.how,
        "looked_for": apparatus.looked_for,
        "dice": max(1, dice_in_pool(rules.largest_pool, pool)) if apparatus.rolled == "successes" else 0,
        "shots": [{"attack": shot.attack, "defence": shot.defence} for shot in apparatus.shots],
        "rolls_each": rolls,
        "bars": []
        if view.phase == "asking"
        else [{"label": bar.label, "counts": bar.counts} for bar in apparatus.bars],
        "pile": _pile(view.pile) if view.pile and view.phase != "asking" else None,
    }


def _revealed(view: StepView) -> Json:
    card, played = view.card, view.played
    settled = not card.ballot or bool(played and played.met)
    return {
        "answer": card.answer,
        "words": card.reveal * settled,
        "hint": card.hint if view.possible and played and played.verdicts and not played.met else "",
        "chances": [bar.chance for bar in card.apparatus.bars] if card.apparatus else [],
        "chance": _chance(card.apparatus.chance) if card.apparatus else "",
        "possible": view.possible,
        "played": played
        and {
            "words": played.words,
            "picks": card.ballot and card.ballot.picks(played.setting),
            "by_vote": played.by_vote,
            "met": played.met if played.verdicts else None,
            "verdicts": [each._asdict() for each in played.verdicts or ()],
        },
    }


def own_parts(session: Session, overview: Overview, person: Student) -> Json:
    you = {"id": person.id, "joined": bool(person.number), "name": person.name, "teacher": person.id == TEACHER}
    return {
        "you": you | {"called": person.called if person.number else ""},
        "yours": _yours(session, overview.step, person) if overview.step and person.number else None,
        "results": _results(session, person) if overview.place == overview.steps and person.number else None,
    }


def _vote(card: Card, given: Given) -> Json:
    if isinstance(given, tuple):
        return {"picks": given, "words": card.ballot.words(given) if card.ballot else ""}
    return (
        {"words": card.target.written(given)} if card.target else {"option": given, "words": card.marked(given).given}
    )


def _yours(session: Session, view: StepView, person: Student) -> Json:
    sheet, card = session.sheets[session.place], view.card
    given, rolls = sheet.votes[-1].get(person.id), sheet.rolls.get(person.id, [])
    count = next((each for each in view.counts if each.given == given and each.right is not None), None)
    throw = sheet.last_throws.get(person.id)
    return {
        "vote": None if given is None else _vote(card, given),
        "mark": count and {"right": count.right, "why": count.why},
        "rolls": rolls,
        "pile": _pile(card.apparatus.pile(rolls)) if card.apparatus and view.phase != "asking" else None,
        "last_roll": _throw(card.apparatus, throw) if throw and card.apparatus else None,
    }


def _throw(apparatus: Apparatus, throw: Throw) -> Json:
    success_on, again_on = thresholds(apparatus.rules, is_chance_die(apparatus.pool))
    return {
        "value": throw.value,
        "hit": throw.value >= apparatus.at_least,
        "bar": apparatus.bar_of(throw.value),
        "faces": [{"face": face, "success": face >= success_on, "again": face >= again_on} for face in throw.faces],
        "shots": [{"attack": shot[0], "defence": shot[1], "dealt": dealt(*shot)} for shot in throw.shots],
    }


def _results(session: Session, person: Student) -> list[Json]:
    """Their first answer to each step that has been revealed. As in the report, an impossible one does not count."""
    results = []
    for place, sheet in sorted(session.sheets.items()):
        given = next((votes[person.id] for votes in sheet.votes if person.id in votes), None)
        prepared = session.deck.ready(place)
        if given is not None and sheet.phase == "revealed" and prepared and prepared.possible:
            card, response = prepared.card, response_of(prepared, given).model_dump(exclude={"option"})
            words = {"idea": card.idea, "text": card.text, "answer": answer_of(prepared), "words": card.reveal}
            results.append({"step": place + 1} | words | response)
    return results
