"""Levels, hit points and saves as a character's sheet changes."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from ..dice import Chance, Dice, die, parse_dice
from ..errors import Illegal
from ..library import find_class, roll_hp, saves_of, slots_of
from ..model import SAVE_NAMES, Creature, Member, Power, SaveName, Saves, ability_modifier


def next_level_at(creature: Creature) -> int | None:
    """The experience that the next level takes; None at the top of the class, or without one."""
    if creature.next_level is not None or not creature.character_class:
        return creature.next_level
    levels = find_class(creature.character_class).levels
    return levels[creature.level].xp if creature.level < len(levels) else None


def is_due_a_level(creature: Creature) -> bool:
    needed = next_level_at(creature)
    return bool(creature.character_class) and needed is not None and creature.experience >= needed


def hit_die_gained(creature: Creature) -> Dice | None:
    """None past the last level that has one."""
    old, new = _hit_dice_around(creature)
    return Dice(1, new.sides) if new.count > old.count else None


def _hit_dice_around(creature: Creature) -> tuple[Dice, Dice]:
    calling = find_class(creature.character_class)
    return parse_dice(calling.at(creature.level).hit_dice), parse_dice(
        calling.at(creature.level + 1).hit_dice
    )


def levelled_up(member: Member, chance: Chance, rolled: int | None = None) -> Member:
    """One level higher, with its Hit Die rolled. Past the last die the gain is fixed, without Constitution."""
    creature = member.creature
    character_class = find_class(creature.character_class)
    if creature.level >= len(character_class.levels):
        raise Illegal(f"The {character_class.name} class ends at level {len(character_class.levels)}.")
    old, new = _hit_dice_around(creature)
    health = ability_modifier(creature.abilities.constitution)
    dice = range(new.count - old.count)
    gain = sum(max(1, (rolled or die(new.sides, chance)) + health) for _ in dice) + new.bonus - old.bonus
    grown = replace(creature, level=creature.level + 1, max_hp=creature.max_hp + gain, next_level=None)
    return replace(member, creature=grown, hp=member.hp + (gain if member.hp > 0 else 0))


def with_max_hp(member: Member, most: int) -> Member:
    """Someone unhurt stays unhurt; anyone else keeps the hit points they have."""
    hp = most if member.hp >= member.creature.max_hp else min(member.hp, most)
    return replace(member, creature=replace(member.creature, max_hp=most), hp=hp)


def with_hp(member: Member, hp: int) -> Member:
    if hp > member.creature.max_hp:
        raise Illegal(f"{hp} is more than the full hit points, {member.creature.max_hp}.")
    return replace(member, hp=hp)


def with_rolled_hp(member: Member, chance: Chance) -> Member:
    return with_max_hp(member, roll_hp(replace(member.creature, max_hp=0), chance))


def derived_saves(creature: Creature) -> Saves:
    return saves_of(replace(creature, saves=None))


def own_save(creature: Creature, name: SaveName) -> int | None:
    """The figure set by hand, if this save has one."""
    figure: int = getattr(saves_of(creature), name)
    return None if figure == getattr(derived_saves(creature), name) else figure


def with_save(creature: Creature, name: SaveName, figure: int | None) -> Creature:
    """None gives the save back to the tables."""
    derived = derived_saves(creature)
    saves = replace(saves_of(creature), **{name: getattr(derived, name) if figure is None else figure})
    return replace(creature, saves=None if saves == derived else saves)


def with_saves_following(before: Creature, after: Creature) -> Creature:
    """All five saves are stored once one is set by hand, but the others still follow class and level."""
    if after.saves is None or after.saves != before.saves:
        return after
    for name in SAVE_NAMES:
        after = with_save(after, name, own_save(before, name))
    return after


def drained(creature: Creature, levels: int, halfway: bool) -> Creature | None:
    """With so many levels or Hit Dice fewer, each taking an even share of the hit points. None when none is left."""
    had, bonus = int(creature.dice.dice), creature.dice.bonus
    left = had - levels
    if left < 1:
        return None
    lesser = replace(creature, max_hp=max(1, creature.max_hp * left // had))
    if creature.hit_dice or not creature.character_class:
        return replace(lesser, hit_dice=f"{left}{bonus:+}" if bonus else f"{left}", thac0=None)
    steps = find_class(creature.character_class)
    experience = (steps.at(left).xp + steps.at(left + 1).xp) // 2 if halfway else steps.at(left).xp
    lesser = replace(lesser, level=left, experience=min(creature.experience, experience), next_level=None)
    return _within_slots(with_saves_following(creature, lesser))


def _within_slots(creature: Creature) -> Creature:
    """Spells already cast are the first to go."""
    room = Counter(dict(enumerate(slots_of(creature), 1)))

    def kept(spells: tuple[Power, ...]) -> Iterator[Power]:
        for spell in spells:
            room[spell.level] -= 1
            if room[spell.level] >= 0:
                yield spell

    return replace(creature, spells=tuple(kept(creature.spells)), spent=tuple(kept(creature.spent)))
