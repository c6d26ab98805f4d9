"""How the words after each verb are read. The verbs themselves are in commands.py."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Protocol

from .. import limits
from ..errors import Illegal, Malformed
from ..formats.typed.creatures import parse_entry
from ..formats.typed.lists import read_items, remarks_on
from ..library.equipment import with_table_armor
from ..library.names import key
from ..library.spells import conditions, find_spell
from ..model import SAVE_NAMES, SLOTS, Condition, Creature, Item, Place, Power, SaveName
from ..play import by_hand
from ..play.expedition.wandering import Table
from ..play.fight import gear
from ..play.fight.actions import attack as attack_action
from ..play.fight.actions import cast as cast_action
from ..play.fight.actions import innate, walk
from ..play.fight.actions import item as item_action
from ..play.fight.actions import move as move_action
from ..play.fight.actions import turn as turn_action
from ..play.fight.actions import use as use_action
from ..play.fight.actions.base import Command
from ..play.fight.actions.blows import Rolls
from ..play.fight.line import charge as charging
from ..play.fight.records import GROUND, Transfer
from ..play.fight.state import Fight
from ..play.table import rolls, rulings
from ..rules.initiative import SEGMENTS
from .names import pick
from .words import Words

DICE = re.compile(r"\(*(\d+[+-])?\d*d[\d%]|\d+\s*-\s*\d", re.IGNORECASE)
_SAVES: dict[str, SaveName] = {**{name: name for name in SAVE_NAMES}, "poison": "death", "stone": "paralysis"}
NUMBERS = {name.split("_")[0]: name for name in by_hand.NUMBERS if name != "initiative_bonus"} | {
    "initiative": "pi",
    "bonus": "initiative_bonus",
}


class Library(Protocol):
    """A campaign's own additions to the library."""

    @property
    def monsters(self) -> Iterable[Creature]: ...
    @property
    def items(self) -> Iterable[Item]: ...
    @property
    def spells(self) -> Iterable[Power]: ...
    @property
    def wandering(self) -> Table: ...
    @property
    def from_file(self) -> bool: ...


def init(words: Words, _: Library) -> Command:
    if not words:
        return rolls.roll_initiative
    if not words.ends_in_number():
        return partial(rolls.roll_initiative, who=words.someone())
    face, bonus = words.last_roll()
    return partial(rolls.enter_die, who=words.someone(), face=face, bonus=bonus)


def _hold(words: Words) -> int:
    segment = words.option("on")
    return SEGMENTS if segment is None else segment


def attack(words: Words, _: Library, thrown: bool = False, backstab: bool = False) -> Command:
    hold, weapon = _hold(words), words.clause("with")
    who, targets = words.who(), words.everyone()
    attacker = max((words.fight.combatants[id_] for id_ in who), key=lambda c: c.stands)
    strikes = {
        name.removeprefix("thrown "): name
        for id_ in who
        for name, strike in words.fight.combatants[id_].profile.strikes.items()
        if (strike.attack.thrown if thrown else not name.startswith("thrown "))
    }
    if thrown and not strikes:
        raise Illegal(f"{attacker.name} has nothing in hand to throw.")
    if weapon:
        typed = re.sub(r"\s*[+-]\d+$", "", weapon.rest())
        name = pick(typed, strikes, f"weapon in {attacker.name}'s hands")
    else:
        name = next(iter(strikes.values())) if thrown else None
    return partial(attack_action.order, who=who, targets=targets, weapon=name, hold=hold, backstab=backstab)


def cast(words: Words, _: Library) -> Command:
    hold, at = _hold(words), words.clause("at")
    caster = words.fight.combatants[words.one()]
    if not caster.creature.spells:
        raise Illegal(f"{caster.name} has no {words.rest()} memorized, nor any other spell.")
    memorized = {spell.name: spell for spell in caster.creature.spells}
    typed = words.rest()
    # A reverse takes its whole name, so that "c" is never ambiguous between cure and cause.
    backwards = {each.name: each for each in cast_action.castable(caster) if key(each.name) == key(typed)}
    spell = pick(typed, backwards | memorized, f"spell of {caster.name}'s")
    return partial(cast_action.order, who=caster.id, spell=spell, targets=at.everyone(), hold=hold)


def use(words: Words, _: Library) -> Command:
    hold, at, who = _hold(words), words.clause("at"), words.one()
    user = words.fight.combatants[who]
    if powers := {power.name: power for power in user.profile.traits.actions}:
        powers_and_items = {item.name: None for item in user.creature.inventory.walk()} | powers
        if words and (power := pick(words.peek_rest(), powers_and_items, f"power of {user.name}")):
            words.rest()
            return partial(innate.order, who=[who], name=power.name, targets=at.everyone(), hold=hold)
    item, nth = _item_to_use(words, who)
    return partial(use_action.order, who=who, item_id=item.id, targets=at.everyone(), hold=hold, nth=nth)


def _item_to_use(words: Words, who: int) -> tuple[Item, int]:
    """An item of several powers is used by the whole name of one of them."""
    for item in gear.held_by(words.fight, who).walk():
        for nth, power in enumerate(item.all_powers if item.powers and words else ()):
            if key(power.name) == key(words.peek_rest()):
                words.rest()
                return item, nth
    item = _item(words, [who])[1]
    if len(item.all_powers) > 1:
        raise Illegal(f"Name one power of the {item.name}: {', '.join(p.name for p in item.all_powers)}.")
    return item, 0


def turn(words: Words, _: Library) -> Command:
    hold, at = _hold(words), words.clause("at")
    return partial(turn_action.order, who=words.one(), targets=at.everyone(), hold=hold)


def move(words: Words, _: Library) -> Command:
    hold, back = _hold(words), words.flag("back")
    if words.ends_in_number():
        percent = words.last_number()
        return partial(move_action.order, who=words.someone(), percent=percent, hold=hold, back=back)
    feet = words.last_feet()
    return partial(walk.order, who=words.someone(), feet=feet, back=back, hold=hold)


def run(words: Words, _: Library) -> Command:
    back = words.flag("back")
    return partial(walk.run, who=words.someone(), back=back)


def to_a_place(command: Callable[[Fight, list[int], int], str]) -> Callable[[Words, Library], Command]:
    def read(words: Words, _: Library) -> Command:
        feet, who = words.last_feet(least=-limits.NUMBER), words.someone()
        return lambda fight: command(fight, who, feet)

    return read


def charge(words: Words, _: Library) -> Command:
    at = words.clause("at")
    if at:
        return partial(charging.order, who=words.someone(), targets=at.everyone())
    return partial(rulings.toggle, who=words.someone(), name="charging")


def _item(words: Words, carriers: list[int], in_hand: bool = True) -> tuple[int, Item, int | None]:
    """An item by any of its names, or a part of a stack such as "50 gp". Of like items, the nearest."""
    typed = words.rest()
    known: dict[str, tuple[int, Item]] = {}
    for carrier in carriers:
        inventory = gear.held_by(words.fight, carrier)
        for item in sorted(inventory.walk(), key=lambda item: not in_hand and item in inventory.hands):
            for name in filter(None, (item.label, item.title, item.name, item.plural)):
                known.setdefault(name, (carrier, item))
    number, _, name = typed.partition(" ")
    partial_stack = (
        number.isdecimal() and len(number) < 10 and name and typed.casefold() not in map(str.casefold, known)
    )
    carrier, item = pick(name if partial_stack else typed, known, "item")
    return carrier, item, int(number) if partial_stack else None


def get(words: Words, _: Library) -> Command:
    free, who = words.flag("free"), words.one()
    carrier, item, count = _item(words, [who, GROUND], in_hand=False)
    if carrier == who and item in gear.held_by(words.fight, who).hands:
        return lambda fight: f"The {item.name} is already in {fight.combatants[who].name}'s hand"
    place = "carried" if item.is_container and carrier == GROUND else "hands"
    count = 1 if count is None and item.weapon and item.count > 1 else count
    return partial(item_action.order, what=Transfer(carrier, item.id, who, place, count), free=free)


def drop(words: Words, _: Library) -> Command:
    free, who = words.flag("free"), words.one()
    _carrier, item, count = _item(words, [who])
    return partial(item_action.order, what=Transfer(who, item.id, GROUND, "carried", count), free=free)


def stow(words: Words, _: Library) -> Command:
    free, into, who = words.flag("free"), words.clause("in"), words.one()
    carrier, item, count = _item(words, [who, GROUND])
    containers = reversed([held for held in gear.held_by(words.fight, who).walk() if held.is_container])
    places: dict[str, Place] = {
        **{slot: slot for slot in SLOTS},
        **{held.name: held.id for held in containers},
    }
    what = Transfer(carrier, item.id, who, pick(into.rest(), places, "place"), count)
    return partial(item_action.order, what=what, free=free)


def give(words: Words, _: Library) -> Command:
    free, to, who = words.flag("free"), words.clause("to"), words.one()
    _carrier, item, count = _item(words, [who])
    return partial(item_action.order, what=Transfer(who, item.id, to.one(), "carried", count), free=free)


def gain(words: Words, library: Library) -> Command:
    owners = [GROUND] if words.opens_with("ground") else words.who()
    own = with_table_armor(library.items, words.fight.rules)
    lots, refused = read_items(words.rest(), own)
    remarks = remarks_on(lots, refused, own)
    if not lots:
        raise Malformed(remarks) if remarks else words.incomplete()
    return partial(rulings.gain, owners=owners, lots=lots, remarks=remarks)


def _striker(words: Words, who: list[int]) -> int:
    """Of a group, the first whose attack is due."""
    fight = words.fight
    return next((id_ for id_ in who if fight.combatants[id_].due == fight.segment), who[0])


def _armor_dice(words: Words) -> tuple[int, ...]:
    clause = words.clause("armor")
    faces: list[int] = []
    while clause:
        faces.append(clause.number())
    return tuple(faces)


def hit(words: Words, _: Library) -> Command:
    armor, damage = _armor_dice(words), words.last_number()
    return partial(rolls.settle, who=_striker(words, words.who()), rolls=Rolls(None, True, damage, armor))


def miss(words: Words, _: Library) -> Command:
    return partial(rolls.settle, who=_striker(words, words.who()), rolls=Rolls(hit=False))


def roll(words: Words, _: Library) -> Command:
    if words.opens_like(DICE):
        return partial(rulings.roll_dice, notation=words.rest())
    armor, who = _armor_dice(words), words.who()
    if not words:
        return partial(rolls.roll_due, who=who)
    striker, (first, bonus) = words.fight.combatants[_striker(words, who)], words.roll()
    asked = [prompt for prompt in words.fight.prompts if prompt.who in who and prompt.save]
    if asked and striker.due != words.fight.segment:
        return partial(rolls.answer, prompt=asked[0], rolled=first, bonus=bonus)
    if striker.plan and not striker.plan.action.strikes:
        return partial(rolls.take_effect, who=striker.id, rolled=first, bonus=bonus)
    return partial(
        rolls.settle,
        who=striker.id,
        rolls=Rolls(first, None, words.number() if words else None, armor, bonus),
    )


def amount(command: Callable[[Fight, list[int], int], str]) -> Callable[[Words, Library], Command]:
    def read(words: Words, _: Library) -> Command:
        amount, who = words.last_number(), words.someone()
        return lambda fight: command(fight, who, amount)

    return read


def for_all(command: Callable[..., str], **fixed: str) -> Callable[[Words, Library], Command]:
    return lambda words, _: partial(command, who=words.someone(), **fixed)


def condition(words: Words, _: Library) -> Command:
    rounds = words.last_number() if words.ends_in_number() else None
    who, name = words.who(), words.rest()
    known = [condition for title, condition in conditions().items() if title.startswith(name.casefold())]
    return partial(
        rulings.impose, who=who, condition=known[0] if len(known) == 1 else Condition(name), rounds=rounds
    )


def end_condition(words: Words, _: Library) -> Command:
    who = words.who()
    borne = {
        condition.name: condition.name for id_ in who for condition in words.fight.combatants[id_].conditions
    }
    return partial(rulings.lift, who=who, name=pick(words.rest(), borne, "condition"))


def set_number(words: Words, _: Library) -> Command:
    always = words.flag("always")
    value = None if words.flag("auto") else words.last_number(least=-1000)
    number = pick(words.last_word(), NUMBERS, "number")
    return partial(rulings.set_number, who=words.someone(), number=number, value=value, always=always)


def remove(words: Words, _: Library) -> Command:
    always = words.flag("always")
    return partial(rulings.set_presence, who=words.someone(), change="remove", always=always)


def save(words: Words, _: Library) -> Command:
    damage, d20 = words.option("damage") or 0, words.last_number() if words.ends_in_number() else None
    save = pick(words.last_word(), _SAVES, "save")
    return partial(rulings.call_save, who=words.someone(), save=save, amount=damage, d20=d20)


def morale(words: Words, _: Library) -> Command:
    rolled = words.last_number() if words.ends_in_number() else None
    return partial(rulings.check_morale, who=words.someone(), rolled=rolled)


def reaction(words: Words, _: Library) -> Command:
    rolled = words.final_number() if words.ends_in_number() else None
    return partial(rulings.roll_reaction, speaker=words.one() if words else None, rolled=rolled)


def seen(words: Words, _: Library) -> Command:
    name = words.clause("as")
    return partial(rulings.show_as, who=words.someone(), name=name.rest().strip() if name else "")


def surprise(words: Words, _: Library) -> Command:
    if words.are_numbers():
        return partial(rulings.roll_surprise, party=words.number(), foes=words.number() if words else None)
    return partial(rulings.toggle, who=words.someone(), name="surprised") if words else rulings.roll_surprise


def add(side: int) -> Callable[[Words, Library], Command]:
    return lambda words, library: partial(
        rulings.add, entries=[parse_entry(words.rest(), library.monsters)], side=side
    )


def memorize(words: Words, library: Library) -> Command:
    caster = words.fight.combatants[words.one()]
    spell = find_spell(words.rest(), caster.creature.character_class, library.spells)
    return partial(rulings.memorize, who=caster.id, spell=spell)
