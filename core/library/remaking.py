"""What else changes when the DM renames something, or makes an item another kind of thing."""

from msgspec.structs import replace

from ..errors import Illegal
from ..model import Attack, Creature, Item, ItemKind, Power
from .attacks import attack_named, is_known_attack

CASTERS: tuple[ItemKind, ...] = ("potion", "scroll", "wand", "staff")
"""The kinds of item that hold a spell."""


def renamed(item: Item, name: str) -> Item:
    weapon = item.weapon and replace(item.weapon, name=name)
    return replace(item, name=name, plural="", weapon=weapon)


def remade(item: Item, kind: ItemKind) -> Item:
    """It gains the figures that the new kind needs, and loses those that would go on working unseen."""
    new = replace(item, kind=kind)
    if item.contents and not new.is_container:
        raise Illegal(f"The {item.name} has things in it. Empty it first.")
    weapon = item.weapon or replace(attack_named(item.name), armed=True)
    return replace(
        new,
        weapon=weapon if kind == "weapon" else None,
        charged=item.charged if kind == "weapon" else None,
        armor={"armor": "leather", "shield": "shield"}.get(kind, ""),
        ac=None,
        capacity=item.capacity if new.is_container else 0,
        spell=item.spell if kind in CASTERS or item.kind not in CASTERS else None,
        charges=item.charges if kind in ("wand", "staff") or item.kind not in CASTERS else None,
    )


def attack_renamed(attack: Attack, name: str) -> Attack:
    """One whose figures all came from its old name takes those of the new: a bite is as quick as a bite."""

    def usual(name: str) -> Attack:
        return attack_named(
            name, attack.damage, count=attack.count, routine=attack.routine, rider=attack.rider
        )

    return (
        usual(name) if attack == usual(attack.name) and is_known_attack(name) else replace(attack, name=name)
    )


def copy_of(original: Creature | Item | Power) -> Creature | Item | Power:
    """Under another name, since a campaign's own would otherwise take the original's place in every search."""
    name = f"{original.name} copy"
    return (
        replace(renamed(original, name), ours=False)
        if isinstance(original, Item)
        else replace(original, name=name)
    )
