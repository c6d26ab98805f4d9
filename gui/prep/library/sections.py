"""The library's four sections: what each lists, how it is filtered, and how one of its own is made."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ....core.campaign.campaign import Campaign
from ....core.campaign.edits import StoredById
from ....core.describe import numbers as wording
from ....core.describe.encounters import hit_dice
from ....core.describe.handbook import OURS
from ....core.library import bestiary, equipment, spells, treasure_types
from ....core.library.attacks import attack_named
from ....core.model import Creature, Item, Power, Rules
from ....core.rules.load.schemes import coins, weight_of
from ....core.rules.profile import profile_of
from ...editors.creature import MONSTER
from ...editors.fields import Section
from ...editors.item import ITEM, KINDS
from ...editors.power import SPELL
from . import cards

_TOP_DICE = 12
_SIZES = ("small", "medium", "large", "giant")


@dataclass(frozen=True)
class Filter:
    name: str
    groups: Callable[[Any], Iterable[tuple[int, str]]]
    """The groups that an entry is in, each with its place in the list of choices."""


@dataclass(frozen=True)
class Own:
    """How a campaign keeps and edits its own."""

    stored: Callable[[Campaign], StoredById[Any]]
    form: Sequence[Section]
    blank: Any


@dataclass(frozen=True)
class LibrarySection:
    title: str
    noun: str
    standard: Callable[[], Sequence[Any]]
    columns: dict[str, Callable[[Any, Rules], str]]
    """After the name."""
    filters: tuple[Filter, ...]
    card: Callable[[Any, Rules], cards.Card]
    own: Own | None = None


def _dice_group(monster: Creature) -> list[tuple[int, str]]:
    dice = min(int(monster.dice.dice), _TOP_DICE)
    return [(dice, "Under 1 HD" if not dice else f"{dice} HD" + (" and up" if dice == _TOP_DICE else ""))]


def _hoards() -> list[cards.Hoard]:
    return [cards.Hoard(f"Type {letter}", letter, kind) for letter, kind in treasure_types().items()]


_MONSTERS = LibrarySection(
    "Monsters",
    "monster",
    bestiary,
    {
        "HD": lambda monster, _: hit_dice(monster),
        "AC": lambda monster, rules: wording.ac_pair(profile_of(monster, rules)),
        "Size": lambda monster, _: monster.build,
    },
    (
        Filter("Any HD", _dice_group),
        Filter("Any tag", lambda monster: [(0, tag.capitalize()) for tag in monster.tags]),
        Filter("Any size", lambda monster: [(_SIZES.index(monster.build), monster.build.capitalize())]),
    ),
    cards.monster_card,
    Own(
        lambda campaign: campaign.monsters,
        MONSTER,
        Creature(
            "New monster", hit_dice="1", printed_ac=7, speed=120, morale=7, attacks=(attack_named("attack"),)
        ),
    ),
)
_SPELLS = LibrarySection(
    "Spells",
    "spell",
    spells,
    {
        "Level": lambda spell, _: str(spell.level),
        "List": lambda spell, _: spell.lists[0] if len(spell.lists) == 1 else "both",
    },
    (
        Filter("Any level", lambda spell: [(spell.level, f"Level {spell.level}")]),
        Filter(
            "Any list",
            lambda spell: [(0, name.capitalize()) for name in spell.lists or ("cleric", "magic-user")],
        ),
    ),
    cards.spell_card,
    Own(lambda campaign: campaign.spells, SPELL, Power("new spell", lists=("magic-user",))),
)
_ITEMS = LibrarySection(
    "Items",
    "item",
    equipment,
    {
        "Cost": lambda item, rules: cards.gold(item, rules),
        "Weight": lambda item, rules: coins(weight_of(item, rules)) + (OURS if item.ours else ""),
    },
    (Filter("Any kind", lambda item: [(0, KINDS[item.kind])]),),
    cards.item_card,
    Own(lambda campaign: campaign.items, ITEM, Item("new item", weight=10)),
)
_TREASURE = LibrarySection(
    "Treasure",
    "treasure type",
    _hoards,
    {
        "Found in": lambda hoard, _: hoard.kind.owner,
        "Average": lambda hoard, _: f"{hoard.kind.average_gp:,g} gp",
    },
    (),
    cards.hoard_card,
)
SECTIONS = (_MONSTERS, _SPELLS, _ITEMS, _TREASURE)
