"""A host with a game master, which stops at every question; and people who do whatever comes into their heads."""

from contextlib import suppress
from pathlib import Path

from game.host.host import Host
from game.host.intents import Change, Commit, RefusedError, Reply, Undo, UndoAnswer, UndoChange
from game.host.seats import GAME_MASTER, captain
from game.host.standing import Company
from game.records.saves import Save, parse_save, save_source
from game.rules.actions import ACTIONS
from game.rules.edits import ROLLS_TO_MODIFY, span_of
from game.rules.events import Edit
from game.rules.orders import Order, Script
from game.rules.questions import KINDS
from tests.tabletop import STANDARD, TABLETOP, WORDS, member, scenario, ship, squadron

CREWED = ship(
    crew=[member("Hale"), member("Sato", attack=6), member("Ames", npc=True), member("Bell", npc=True)],
    beam=120,
    shields=80,
)
TABLE_KEYS = {
    key: getattr(TABLETOP, key)
    for key in ("crew_take_turns", "name_the_knocked_out", "move_after_roll", "bank_at_roll", "speech", "npc_deaths")
}


def duel(rules=TABLETOP, count=1, **start):
    """With hulls, under `STANDARD`. Any rules take the table's keys."""
    each = squadron(CREWED, count, **start)
    return scenario(each, each, rules, captains=("human", "human"), **TABLE_KEYS)


def seated(host, kinds=KINDS):
    host.company = Company(frozenset({0, 1}), lambda question: question.kind in kinds)
    return host.play_on()


def table(setup=None, seed=1, kinds=KINDS):
    return seated(Host(setup or duel(), seed), kinds)


def asked(host):
    return list(host.view(GAME_MASTER).questions)


def plot(host, *orders):
    """One order for each side, which fills its script."""
    for side, order in enumerate(orders):
        script = Script(1 - side, (order,) * host.board.script_length(side, 1 - side))
        host.submit(captain(side), Commit({side: script}))
    return host.play_on()


def answer(host, kind, given, unit=None):
    """The first such question that is open."""
    question = next(each for each in asked(host) if each.kind == kind and unit in (None, each.unit))
    host.submit(GAME_MASTER, Reply({question: given}))
    return host


def finish_turn(host):
    while host.stopped:
        host.submit(GAME_MASTER, Reply({each: each.left_to_the_game for each in asked(host)}))
    return host


def change(host, *edit, **modifier):
    host.submit(GAME_MASTER, Change(Edit(*edit, **modifier)))
    return host


def resumed(host, kinds=KINDS):
    """By way of a save."""
    path = Path("save.json")
    return seated(Host.resumed(parse_save(save_source(Save(host.snapshot()), path), path).battle), kinds)


def hulled(count=1):
    return duel(STANDARD, count, disposition=4, bank=2)


def _any_answer(luck, question):
    if luck.random() < 0.4:
        return question.left_to_the_game
    return "Cmdr. Hale is with us. Fire!" if question.kind == "words" else luck.choice(question.options[:4])


def _any_edit(luck, board):
    own = luck.choice([each for each in board.squadrons if each.units] or board.squadrons)
    what, unit = luck.choice(["hull", "disposition", "bank", "out", "modifier"]), board.stats[own.id].units[0]
    span = span_of(board, own.id, what)
    if what == "modifier":
        named = luck.choice([None, 1]), luck.choice(["Smoke", "Luck"]), luck.choice(ROLLS_TO_MODIFY)
        return Edit(what, unit, luck.randint(-2, 2), *named, luck.random() < 0.5)
    value = luck.choice(span[-200:] if what == "hull" else span[:5]) if span else 0
    return Edit(what, unit, value, luck.randrange(4) if what == "out" else None)


def _any_script(luck, board, own):
    def order():
        action = luck.choice([*ACTIONS, "attack", "attack"])
        return Order(action, luck.choice([None, 0, 1, 2]), words=luck.choice(["", WORDS]) * (action == "speech"))

    return Script(1 - own, tuple(order() for _ in range(board.script_length(own, 1 - own))))


def do_anything(luck, host):
    """One intent, which may be refused, or else one turn begun. Gives the intent, if the host took it."""
    chance, questions, seat = luck.random(), asked(host), GAME_MASTER
    if chance < 0.08:
        intent = luck.choice([UndoAnswer(), UndoAnswer(), UndoChange(), Undo(), Undo(max(1, host.turns - 1))])
    elif chance < 0.22:
        intent = Change(_any_edit(luck, host.board))
    elif questions:
        some = luck.sample(questions, luck.choice([1, len(questions)]))
        intent = Reply({each: _any_answer(luck, each) for each in some})
    elif host.awaited():
        seat = host.awaited()[0]
        intent = Commit({seat.side: _any_script(luck, host.board, seat.side)})
    else:
        assert host.advance() or host.over
        return None
    with suppress(RefusedError):
        host.submit(seat, intent)
        return intent
    return None
