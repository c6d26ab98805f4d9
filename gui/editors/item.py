"""The form of an item."""

from collections.abc import Callable, Iterable
from typing import get_args

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from ...core.formats.typed.figures import AMOUNT, BONUS, DICE, NAME, TEXT, whole
from ...core.library import spells
from ...core.library.remaking import CASTERS, remade, renamed
from ...core.model import Item, ItemKind, Power, Rules
from ...core.rules.load.schemes import cost_of, weight_of
from .attack import BLOW, MORE, QUALITIES, RIDER
from .controls import Context, Options
from .dialog import FormDialog
from .fields import NOTES, Ask, Section, capitalized, inside, line, pick, sections_inside, tick
from .power import ITEM_POWERS, power_at
from .trait import TRAITS

KINDS = capitalized(get_args(ItemKind)) | {
    "piece": "Armor piece",
    "charm": "Ring or cloak",
    "staff": "Magic staff",
}


def _is(*kinds: ItemKind) -> Ask:
    return lambda item, _: item.kind in kinds


def _listed(figure: Callable[[Item, Rules], float]) -> Ask:
    """What the armor table says of one, for an item that it covers."""
    return lambda item, rules: (
        figure(replace(item, count=1, weight=None, cost=None), rules) if item.armor else None
    )


def _listed_ac(item: Item, rules: Rules) -> int | None:
    row = rules.tables.armor.get(item.armor)
    return row.ac if row else None


def _armors(context: Context) -> Options:
    rows = context.rules.tables.armor
    return {name: f"{name.capitalize()}, {row.category}" for name, row in rows.items() if row.category}


def _spells(context: Context) -> Options:
    known = sorted((*context.spells, *spells()), key=lambda spell: spell.name.casefold())
    return {None: "None"} | {
        spell: f"{spell.name.capitalize()} ({' and '.join(spell.lists) or 'level'} {spell.level})"
        for spell in known
    }


def _can_be_charged(item: Item, _: Rules) -> bool:
    lasts = item.kind not in ("potion", "scroll") and bool(item.all_powers or item.charged)
    return lasts or item.kind in ("wand", "staff") or item.charges is not None


def _with_charged(item: Item, wanted: bool) -> Item:
    return replace(
        item, charged=item.weapon and replace(item.weapon, name="charged blow") if wanted else None
    )


ITEM = (
    Section("", (
        line("Name", "name", NAME, 2, put=renamed),
        line("Plural", "plural", TEXT, 2),
        pick("Kind", "kind", KINDS, put=remade),
        line("Count", "count", whole(1), when=lambda item, _: item.id and not item.is_container),
        line("Weight, cn", "weight", AMOUNT.optional(), derived=_listed(weight_of), hint="Of one. Ten to the pound."),
        line("Cost, gp", "cost", AMOUNT.optional(), derived=_listed(cost_of), hint="Of one."),
        line("Enchantment", "bonus", BONUS),
        line("Sold in lots of", "bundle", whole(1), hint="6 for torches. Where load is not weighed, a lot is one item."),
        pick("Bulk", "bulk", capitalized(("normal", "bulky", "small")), 1, hint="Where load is not weighed."),
        line("Holds, cn", "capacity", whole().optional(0), when=_is("backpack", "sack")),
        tick("Found: earns XP in town", "found", when=_is("coins", "treasure")),
        line("Coins in it", "counts_as_coins", whole().optional(0), when=_is("treasure"),
             hint="Where load is not weighed."),
    )),
    Section("Armor", (
        pick("Counts as", "armor", _armors, 2, when=_is("armor"),
             hint="The row of the armor table that gives its category, and any figure left empty."),
        line("AC, descending", "ac", whole(-10, 9).optional(), 2, when=_is("armor"), derived=_listed_ac),
        line("Betters AC by", "ac", whole(0, 9).optional(), 2, when=_is("shield"), derived=_listed_ac),
        line("Armor damage", "armor_damage", whole().optional(0), 2, when=_is("armor"),
             hint="Taken off its damage reduction until it is repaired."),
        tick("Elven", "elven", when=_is("armor", "shield"), hint="Lighter than the armor table says."),
        tick("Masterwork", "masterwork", when=lambda item, _: item.kind == "armor" or item.masterwork),
    )),
    Section("Weapon", inside("weapon", BLOW)),
    Section("", (
        tick("Heavy", "heavy", when=_is("weapon"), hint="Where load is not weighed, it slows by a step."),
        *inside("weapon", QUALITIES),
    )),
    *sections_inside("weapon", RIDER),
    Section("Magic", (
        pick("Spell", "spell", _spells, 3, when=_is(*CASTERS)),
        line("Caster level", "caster_level", whole(1, 36), when=lambda item, _: item.kind in CASTERS or item.all_powers),
        line("Charges", "charges", whole().optional(), when=_can_be_charged, hint="Empty never runs out."),
    )),
    *power_at("spell", "item"),
    Section("Powers", (ITEM_POWERS,)),
    Section("Traits, while worn or in hand", (TRAITS,)),
    Section("More about this item", (
        tick("Cursed", "cursed", hint="Once worn or in hand, it cannot be put away at the table."),
        line("Weighs when full, cn", "full_weight", whole().optional(0), 2, when=_is("backpack", "sack")),
        *inside("weapon", MORE),
        tick("Has a blow that spends a charge", "charged", 3, when=lambda item, _: item.weapon, put=_with_charged),
        *inside("charged", (line("That blow's damage", "damage", DICE, 2), *(f for f in QUALITIES if f.path == "rider"))),
    ), folded=True),
    *sections_inside("charged", RIDER),
    Section("", (NOTES,)),
)  # fmt: skip


def edit_item(
    parent: QWidget, item: Item, rules: Rules, done: Callable[[Item], None], spells: Iterable[Power] = ()
) -> FormDialog[Item]:
    """`done` is called only if something was changed. `spells` are the campaign's own."""
    dialog = FormDialog(parent, f"Edit {item.title}", ITEM, item, Context(rules, tuple(spells)), done)
    dialog.open()
    return dialog
