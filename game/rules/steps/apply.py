"""Step 4: apply the successes that are left."""

from game.rules.events import AttackLanded, BonusGained, DiceBanked, DispositionChanged, ShotFired
from game.rules.gunnery import sections_lost
from game.rules.table import Actor, Table


def apply(table: Table) -> None:
    for actor in table.actors:
        if not actor.left:
            continue
        if actor.action == "attack":
            _attack(table, actor)
        elif actor.action == "maneuver":
            actor.bonus = actor.left * table.rules.bonus_per_success
            if table.telling:
                table.tell(BonusGained(actor.id, actor.bonus))
        elif actor.action == "speech":
            banked = actor.left * table.rules.bank_per_success
            actor.bank += banked
            if table.telling:
                table.tell(DiceBanked(actor.id, banked, actor.bank))
    for actor in table.actors:
        evade = actor.left if actor.action == "evade" else 0
        if evade or actor.shakes:
            before = actor.disposition
            actor.disposition = max(0, min(actor.force.full_disposition, before + evade - actor.shakes))
            if table.telling:
                table.tell(DispositionChanged(actor.id, before, evade, actor.shakes, actor.disposition))


def fire_one_volley_each(table: Table) -> None:
    """The whole of this step where there are no crews."""
    for actor in table.actors:
        actor.left = 1
        _attack(table, actor)


def _attack(table: Table, actor: Actor) -> None:
    rules, victim = table.rules, actor.victim
    shots = excess = blocked = damage = 0
    shakes = actor.left
    if rules.volleys:
        shots, excess, blocked = _fire(table, actor)
        damage, full = min(excess, victim.hull), victim.force.full_hull
        lost_before = sections_lost(rules, victim.hull, full)
        victim.hull -= damage
        shakes = sections_lost(rules, victim.hull, full) - lost_before if rules.crews else 0
    if shakes:
        victim.shakes += shakes
        victim.shaken_by += (actor,)
    if table.telling:
        wasted = excess - damage
        table.tell(AttackLanded(actor.id, victim.id, actor.left, shots, damage, wasted, blocked, victim.hull, shakes))


def _fire(table: Table, actor: Actor) -> tuple[int, int, int]:
    """Fire a volley a success. Returns the number of shots, what got through, and what the defence stopped."""
    shots = actor.force.volley(actor.victim.force)
    random, telling = table.dice.random, table.telling_shots
    through = rolled = 0
    for volley in range(1, actor.left + 1):
        for weapon, attack_rating, defence_rating in shots:
            attack = int(random() * (attack_rating + 1))
            defence = int(random() * (defence_rating + 1))
            rolled += attack
            if attack > defence:
                through += attack - defence
            if telling:
                rolls = attack_rating, defence_rating, attack, defence, max(0, attack - defence)
                table.tell(ShotFired(actor.id, actor.victim.id, volley, weapon, *rolls))
    return actor.left * len(shots), through, rolled - through
