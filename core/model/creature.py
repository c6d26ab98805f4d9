"""A character or a monster, as written on its sheet."""

import re
from bisect import bisect_left
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from ..errors import Malformed
from .attack import Attack
from .base import Bonus, Count, Value
from .inventory import Inventory
from .nature import Size as Size
from .nature import of_class, of_tag
from .power import Power
from .tables.shapes import ArmorCategory
from .trait import Trait

Score = Annotated[int, Meta(ge=3, le=18)]


def ability_modifier(score: int) -> int:
    """The ordinary B/X modifier, -3 to +3."""
    return bisect_left((3, 5, 8, 12, 15, 17), score) - 3


class Abilities(Value, frozen=True):
    strength: Score = 10
    intelligence: Score = 10
    wisdom: Score = 10
    dexterity: Score = 10
    constitution: Score = 10
    charisma: Score = 10
    percentile: Annotated[int, Meta(ge=0, le=100)] = 0
    """Exceptional Strength: 76 for 18/76, and 100 for 18/00."""


class Saves(Value, frozen=True):
    death: Bonus
    wands: Bonus
    paralysis: Bonus
    breath: Bonus
    spells: Bonus


class HitDice(NamedTuple):
    dice: float
    """0.5 for half a die."""
    bonus: int = 0


@lru_cache(maxsize=1024)
def parse_hit_dice(text: str) -> HitDice:
    """Read "3+1", "1-1" or "1/2"."""
    found = re.fullmatch(r"(?:1/([1-8])|(\d{1,2}))([+-]\d{1,3})?", text)
    if not found:
        raise Malformed(f'"{text[:40]}" is not Hit Dice. Write them like 2, 3+1, 1-1 or 1/2, up to 99.')
    return HitDice(1 / int(found[1]) if found[1] else int(found[2]), int(found[3] or 0))


class Creature(Value, frozen=True):
    """A character has a class and a monster has Hit Dice. A number left at None is derived."""

    name: str
    character_class: str = ""
    level: Annotated[int, Meta(ge=0, le=36)] = 1
    hit_dice: str = ""
    stars: Count = 0
    """The asterisks after Hit Dice, which raise the XP award."""
    max_hp: Count = 0
    """0 until rolled, as for a monster of the library."""
    abilities: Abilities = Abilities()
    size: Size | None = None
    """None is small for a halfling and medium for others."""
    tags: tuple[str, ...] = ()
    """Such as "person", "undead" and "animal", for spells, turning and search."""

    printed_ac: Bonus | None = None
    """A monster's AC, which holds until it wears armor."""
    ac: Bonus | None = None
    """The DM's own figure, in place of all that would be derived."""
    armor_category: ArmorCategory | None = None
    thac0: Bonus | None = None
    saves: Saves | None = None
    save_as: str = ""
    """A class's initial and a level, as "F4", or "NM"; empty is as a fighter of its Hit Dice."""
    speed: Count | None = None
    """Printed movement, in feet a turn."""
    movement: Count | None = None
    """The DM's own figure, in place of what the load allows."""
    carries: Count = 0
    """The coins that a beast of burden bears at full speed. It bears twice as many at half."""
    flying: bool = False
    """It enters a fight on the wing."""
    rank: Annotated[int, Meta(ge=0, le=100)] = 0
    """Its place in the marching order: 1 is the front. 0 goes by what it wears and wields."""
    initiative_bonus: Bonus = 0
    load_shift: Bonus = 0
    """The DM's own steps under the shift scheme."""
    morale: Annotated[int, Meta(ge=2, le=12)] | None = None
    """None never checks."""

    attacks: tuple[Attack, ...] = ()
    harmed_only_by: tuple[Literal["silver", "magic"], ...] = ()
    traits: tuple[Trait, ...] = ()
    powers: tuple[Power, ...] = ()
    """Its own, such as a breath, an aura or a hug."""
    used: tuple[str, ...] = ()
    """One entry for each use today of a power whose uses are counted."""
    used_weekly: tuple[tuple[str, int], ...] = ()
    """The same of weekly powers, each with the moment on the clock when its week is over."""
    specials: tuple[str, ...] = ()
    """Names of powers that the DM plays by hand, such as "Shape changing"."""
    inventory: Inventory = Inventory()
    spells: tuple[Power, ...] = ()
    """Memorized and not yet cast, one entry a casting."""
    spent: tuple[Power, ...] = ()
    slots: tuple[Count, ...] | None = None
    book: tuple[str, ...] = ()
    """The names of the spells in its spell book."""

    xp: Count | None = None
    """The award for defeating it."""
    experience: Annotated[int, Meta(ge=0, le=100_000_000)] = 0
    next_level: Annotated[int, Meta(ge=0, le=100_000_000)] | None = None
    """The experience that the next level takes."""
    experience_bonus: Bonus | None = None
    """A percent, in place of that of the prime requisites."""
    retainer: bool = False
    alignment: str = ""
    appearing: str = ""
    """Dice for the number met in a dungeon."""
    treasure: str = ""
    """Treasure types, as printed: "R (C)"."""
    notes: str = ""
    seen_as: str = ""
    """Its name in the player view, if not its own."""

    @property
    def build(self) -> Size:
        return self.size or of_class(self.character_class).size

    @property
    def dice(self) -> HitDice:
        """Hit Dice, or a character's level."""
        return parse_hit_dice(self.hit_dice) if self.hit_dice else HitDice(self.level)

    @property
    def words(self) -> tuple[str, ...]:
        """Its tags, its size, and what its class makes it."""
        classed = ("person", self.character_class) if self.character_class else ()
        return (*self.tags, self.build, *classed, *of_class(self.character_class).tags)

    @property
    def all_traits(self) -> tuple[Trait, ...]:
        """With those of its class and its tags."""
        natures = (of_class(self.character_class), *map(of_tag, self.tags))
        return (*self.traits, *(trait for nature in natures for trait in nature.traits))

    def trait(self, has: str) -> Trait | None:
        return next((trait for trait in self.all_traits if trait.has == has), None)

    def is_a(self, tag: str) -> bool:
        return tag in self.tags or (bool(self.character_class) and tag in self.words)
