"""What players decide for themselves at the table, and a simulation must decide for them.

Attacks, spells and monsters' powers are chosen as the table suggests them. To those this adds turning undead,
magic items, drawing a weapon, looking away from a gaze, and running from what cannot be harmed.
"""

from typing import Final

from msgspec.structs import replace

from ...library.combat import turning
from ...library.spells import conditions as known_conditions
from ...model import Condition, Creature, Inventory, Item, Power
from ...play.fight import conditions, morale, targeting
from ...play.fight.actions import attack, turn, use
from ...play.fight.actions import item as handling
from ...play.fight.actions.power import is_usable
from ...play.fight.effects import rule_of
from ...play.fight.plans import obstacle
from ...play.fight.powers import aiming, uses
from ...play.fight.records import GROUND, Transfer
from ...play.fight.state import Combatant, Fight, Plan
from ...play.fight.tactics import best_plan, can_work, worth
from ...rules.load.schemes import hands_needed
from ...rules.profile import Profile, profile_of
from ...rules.strikes import Strike
from .outcome import is_out

_BOON: Final = 1
_HARM: Final = 2
_URGENT: Final = 3
"""Worths, as the effects give them."""
_WORTH_TURNING: Final = 9
"""A cleric who needs more on 2d6 fights instead, if that can do any harm."""
_WORTH_DRAWING: Final = 2
"""The damage that a stowed weapon must add to a blow."""
_PATIENCE: Final = 4
"""Rounds in which a side with no weapon that works has done no harm."""
_AVERTING: Final = "averting eyes"


class Kit:
    """What someone could fall back on. It is worked out once for each profile."""

    def __init__(self, profile: Profile) -> None:
        inventory = profile.creature.inventory
        stowed = [item for item in inventory.walk() if item.weapon and item not in inventory.hands]
        self.stowed = [(item, strike) for item in stowed for strike in _strikes_with(profile, item)]
        self.stowed.sort(key=lambda pair: (pair[1].improvised, -pair[1].worth))
        self.upgrade = _upgrade(profile, self.stowed)
        """A stowed weapon that is plainly better than what is in hand."""
        self.thrown = [s for s in profile.strikes.values() if s.attack.thrown and not s.blocked]
        self.items = [
            (item, nth)
            for item in inventory.walk()
            if is_usable(item)
            for nth, power in enumerate(item.all_powers)
            if is_used(power) and not item.cursed
        ]
        self.turns = bool(profile.traits.all("turning"))
        self.is_plain = not (self.upgrade or self.items or self.turns)
        """It has nothing to think of, unless the enemy is proof against some weapons."""


class Tactician:
    def __init__(self, magic: bool) -> None:
        self._magic = magic
        self._kits: dict[Profile, Kit] = {}

    def plan(self, fight: Fight, c: Combatant) -> Plan | None:
        usual, kit = best_plan(fight, c), self._kit(c.profile)
        if kit.is_plain and not _faces_wards(fight, c):
            return usual
        if usual is not None and obstacle(fight, c, usual):
            usual = None
        bar = worth(fight, c, usual.power) if usual is not None and usual.power is not None else 0
        if self._magic and kit.items and (using := _best_item(fight, c, kit, bar)):
            return using
        if kit.turns and bar < _URGENT and (turning_them := _turning(fight, c)):
            return turning_them
        return usual if bar else _rearming(fight, c, kit) or usual

    def has_weapon(self, c: Combatant, enemy: Combatant) -> bool:
        """One that can harm this enemy again and again, in hand or stowed."""
        stowed = [strike for _, strike in self._kit(c.profile).stowed if not strike.attack.thrown]
        return any(can_work(strike, enemy) for strike in [*c.profile.ranked, *stowed])

    def has_means(self, fight: Fight, c: Combatant, enemy: Combatant) -> bool:
        """Whether anything that it has, and would use, could bring this enemy down or drive it off."""
        kit = self._kit(c.profile)
        strikes = [*c.profile.ranked, *kit.thrown, *[strike for _, strike in kit.stowed]]
        if any(can_work(strike, enemy) for strike in strikes):
            return True
        if kit.turns and turn_needs(c.creature, enemy.creature):
            return True
        powers = [power for power in c.creature.powers if not uses.obstacle(fight, c, power)]
        if self._magic:
            powers += [*c.creature.spells, *[item.all_powers[nth] for item, nth in kit.items]]
        under_way = c.plan.power if c.plan else None
        return any(harms(power, enemy) for power in ([*powers, under_way] if under_way else powers))

    def _kit(self, profile: Profile) -> Kit:
        kit = self._kits.get(profile)
        if kit is None:
            kit = self._kits[profile] = Kit(profile)
        return kit


def is_used(power: Power) -> bool:
    """Whether plain tactics ever choose it: it harms a foe, or heals or strengthens a friend."""
    if not power.chance or power.aim == "none":
        return False
    if power.hostile:
        return any(rule_of(e).is_played(e) and e.do != "dispel" for e in power.effects)
    return any(
        e.do in ("heal", "cure", "summon", "flee") or (e.dice and e.condition and _helps(e.condition))
        for e in power.effects
    )


def is_person(c: Combatant) -> bool:
    return bool(c.creature.character_class) or c.creature.is_a("person")


def mind_gazes(fight: Fight, side: int) -> None:
    """Once a gaze has taken one of them, people look away for as long as it could take another."""
    gazers = [c for c in fight.standing[1 - side] if c.creature.powers and not c.profile.helpless]
    gazes = [power for c in gazers for power in c.creature.powers if "gaze" in power.kinds]
    marks = [effect.condition.name for power in gazes for effect in power.effects if effect.condition]
    victims = [c for c in fight.combatants if c.side == side] if gazes else []
    is_known = any(c.is_fallen or any(c.profile.bears(mark) for mark in marks) for c in victims)
    for c in fight.standing[side]:
        if is_known and is_person(c) and not (c.profile.stopped or c.profile.traits.immunity(("gaze",))):
            conditions.impose(fight, c, known_conditions()[_AVERTING])
        elif not gazes and c.conditions and c.profile.bears(_AVERTING):
            conditions.lift(fight, c, _AVERTING)


def _faces_wards(fight: Fight, c: Combatant) -> bool:
    return any(enemy.profile.traits.wards for enemy in targeting.enemies(fight, c))


def _helps(condition: Condition) -> bool:
    figures = (condition.ac, condition.attack, condition.damage, condition.saves)
    boons = condition.hasted or condition.images or condition.base_ac or condition.traits
    return bool(boons or max(figures) > 0) and not (condition.unarmed or condition.stopped)


def harms(power: Power, enemy: Combatant) -> bool:
    if not (power.hostile and is_used(power) and aiming.can_affect(power, enemy)):
        return False
    return any(rule_of(e).worth(aiming.with_nature(e, power), enemy) >= _HARM for e in power.effects)


def _best_item(fight: Fight, c: Combatant, kit: Kit, bar: int) -> Plan | None:
    """Worth more than the spell in mind. What only strengthens is for the first round, one potion at a time."""
    best: Plan | None = None
    for item, nth in kit.items:
        value = worth(fight, c, item.all_powers[nth])
        if value == _BOON and (
            fight.round > 1 or (item.kind == "potion" and any(b.potion for b in c.conditions))
        ):
            continue
        if value > bar and not obstacle(fight, c, using := use.plan(fight, c, item, nth)):
            best, bar = using, value
    return best


def turn_needs(cleric: Creature, enemy: Creature) -> int:
    """On 2d6, or 0 if it cannot be done."""
    needs = turning(int(cleric.dice.dice), enemy) if enemy.is_a("undead") else None
    return 0 if needs is None else needs if isinstance(needs, int) else 2


def _turning(fight: Fight, cleric: Combatant) -> Plan | None:
    """Once a round."""
    if cleric.acted:
        return None
    for enemy in targeting.in_sight(fight, cleric):
        needs = (
            0
            if enemy.profile.stopped or enemy.profile.bears("turned")
            else turn_needs(cleric.creature, enemy.creature)
        )
        if needs and (needs <= _WORTH_TURNING or not any(can_work(s, enemy) for s in cleric.profile.ranked)):
            plan = turn.plan(fight, cleric)
            return None if obstacle(fight, cleric, plan) else plan
    return None


def _rearming(fight: Fight, c: Combatant, kit: Kit) -> Plan | None:
    """Take up a better weapon, or, where none in hand can work, draw or throw whatever can."""
    enemies = targeting.open_targets(fight, c)

    def works(strike: Strike) -> bool:
        return any(can_work(strike, enemy) for enemy in enemies)

    if kit.upgrade is not None and works(kit.upgrade[1]):
        return _drawing(fight, c, kit.upgrade[0])
    if not _faces_wards(fight, c) or any(works(s) for s in c.profile.ranked):
        return None
    for strike in kit.thrown:
        if works(strike):
            return attack.plan(fight, c, strike)
    for item, strike in kit.stowed:
        if works(strike):
            return _drawing(fight, c, item)
    return None


def _drawing(fight: Fight, c: Combatant, item: Item) -> Plan | None:
    """With no hand free for it, the first step is to let something fall: a weapon before a shield."""
    held = c.creature.inventory.hands
    if hands_needed(Inventory(hands=(*held, item))) <= 2:
        transfer = Transfer(c.id, item.id, c.id, "hands", 1)
    elif spare := sorted([each for each in held if not each.cursed], key=lambda each: each.kind != "weapon"):
        transfer = Transfer(c.id, spare[0].id, GROUND)
    else:
        return None
    plan = handling.plan(fight, c, transfer)
    return None if obstacle(fight, c, plan) else plan


def _strikes_with(profile: Profile, item: Item) -> list[Strike]:
    """The best blow with it, if there is one, were it in hand."""
    creature = profile.creature
    rest, one = creature.inventory.take(item.id, 1)
    holding = profile_of(replace(creature, inventory=replace(rest, hands=(one,))), profile.rules)
    return [s for s in holding.strikes.values() if s.item_id == item.id and not s.blocked][:1]


def _upgrade(profile: Profile, stowed: list[tuple[Item, Strike]]) -> tuple[Item, Strike] | None:
    """Any weapon for one who has none. A shooter keeps the bow, and nobody gives up a shield for it."""
    held = [strike for strike in profile.ranked if not strike.improvised]
    shielded = any(item.kind == "shield" for item in profile.creature.inventory.hands)
    weapons = [pair for pair in stowed if not (pair[1].improvised or pair[0].cursed)]
    weapons.sort(key=lambda pair: (shielded and pair[1].attack.two_handed, pair[1].missile))
    for item, strike in weapons[:1]:
        if not held:
            return None if profile.unloaded else (item, strike)
        is_like = not (held[0].missile or strike.missile or (shielded and strike.attack.two_handed))
        if is_like and strike.worth >= held[0].worth + _WORTH_DRAWING:
            return item, strike
    return None


class Nerve:
    """Whether one side's people run from what they cannot harm. They do so once: those who are caught fight on."""

    def __init__(self, side: int, tactician: Tactician) -> None:
        self._side = side
        self._tactician = tactician
        self._has_run = False
        self._strength = 0
        """The enemy's hit points, a round ago."""
        self._fruitless = 0

    def check(self, fight: Fight) -> None:
        """Between rounds."""
        ours = [c for c in fight.standing[self._side] if not is_out(fight, c)]
        theirs = [c for c in fight.standing[1 - self._side] if not is_out(fight, c)]
        if self._has_run or not all(enemy.profile.traits.wards for enemy in theirs):
            return
        strength = sum([enemy.hp for enemy in theirs])
        self._fruitless, self._strength = 0 if strength < self._strength else self._fruitless + 1, strength
        if self._is_outmatched(fight, [(c, enemy) for c in ours for enemy in theirs]):
            self._has_run = True
            morale.withdraw(fight, [c for c in ours if is_person(c)], "fled")

    def _is_outmatched(self, fight: Fight, pairs: list[tuple[Combatant, Combatant]]) -> bool:
        """A spell or a flask is worth staying for only while it brings results: it may never come in range."""
        tactician = self._tactician
        if any(tactician.has_weapon(c, enemy) for c, enemy in pairs):
            return False
        if self._fruitless < _PATIENCE and any(tactician.has_means(fight, c, enemy) for c, enemy in pairs):
            return False
        return any(tactician.has_means(fight, enemy, c) for c, enemy in pairs)
