"""An item from a row of a sheet or a Foundry document, with the rules of the catalogue's namesake."""

import re
from collections.abc import Iterable
from contextlib import suppress

from msgspec.structs import replace

from .. import limits
from ..errors import Ambiguous, Malformed, Refusal
from ..library.attacks import attack_named
from ..library.names import key
from ..model import COIN_VALUES, Item, ItemKind, standard_tables
from .found import ItemReading
from .statblock.attacks.damage import dice_in
from .statblock.dates import refuse_mangled
from .statblock.figures import NOTHING, armor_class, plain
from .statblock.labels import Fields, PrintedValue
from .typed.items import known_item

_KINDS: dict[str, ItemKind] = {
    "ammo|ammunition": "ammunition",
    "shield": "shield",
    "armou?r": "armor",
    "weapon|melee|missile|ranged": "weapon",
    "container": "sack",
    "treasure": "treasure",
    "gear|general|tool|misc|cloth|provision|food|goods|suppl": "gear",
}
_COINS_IN = {"lb": 10, "lbs": 10, "pound": 10, "pounds": 10, "kg": 22, "oz": 0.625, "stone": 150, "st": 150}
_PLAIN_FRACTION = r"\d([.,])(?:\d\d?|\d{4,})(?![\d.,])|(?<![\d.,])0([.,])\d"
_DICE_CELL = re.compile(r"(?:[^:]{1,30}: )?(?:\d?d\d{1,2}(?:[+-]\d)?|\d-\d{1,2})")
_LEAST_ARMOR_GP = 10
_READ = {"name", "kind", "cost", "weight", "capacity", "bundle", "bundle_cost", "damage", "ac"}


def decimal_mark(cells: Iterable[str]) -> str:
    """The mark that a sheet's own numbers show it to use, or nothing."""
    marks = {found[1] or found[2] for cell in cells if (found := re.search(_PLAIN_FRACTION, cell[:40]))}
    return marks.pop() if len(marks) == 1 else ""


def read_item(name: str, fields: Fields, unread: list[str], mark: str) -> ItemReading:
    def text(field: str) -> str:
        return fields[field].value if field in fields else ""

    def amount(field: str, units: dict[str, float]) -> float | None:
        return _amount(fields[field], mark, units) if field in fields else None

    refuse_mangled(fields)
    if len(fields) == 1 and not unread:
        raise Malformed("It has no figures.")
    kind = _KINDS.get(next((words for words in _KINDS if re.search(words, text("kind"), re.I)), ""))
    ac, _ = armor_class(plain(text("ac")), base=19, ascending=None)
    item, doubt, _ = item_named(name, kind, damage=text("damage"), ac=ac)
    bundle = int(amount("bundle", {}) or item.bundle) or 1
    cost, bundle_cost = amount("cost", COIN_VALUES), amount("bundle_cost", COIN_VALUES)
    is_cheap = cost is not None and cost < _LEAST_ARMOR_GP and not kind and ac is None
    if is_cheap and item.kind == "armor" and key(item.armor) not in key(name):
        item = Item(name)  # A chain for 3 gp is no chain mail.
    item = with_figures(
        replace(item, bundle=bundle),
        cost=bundle_cost / bundle if cost is None and bundle_cost is not None else cost,
        weight=amount("weight", _COINS_IN),
        capacity=amount("capacity", _COINS_IN),
    )
    kept = [
        value if field == "notes" else f"{label}: {value}"
        for field, (label, value) in fields.items()
        if field not in _READ
    ]
    if item.weapon and "damage" not in fields and (dice := next(filter(_DICE_CELL.fullmatch, unread), "")):
        doubt = f'{doubt} "{dice}" is kept as a note. If it is the damage, head its column Damage.'.strip()
    weighed = " ".join(fields["weight"]).lower() if amount("weight", _COINS_IN) is not None else ""
    has_unit = not {"cn", "coins", *_COINS_IN}.isdisjoint(re.findall("[a-z]+", weighed)) if weighed else None
    return ItemReading(replace(item, notes="\n".join([*kept, *unread]) or item.notes), doubt, has_unit)


def _amount(field: PrintedValue, mark: str, units: dict[str, float]) -> float | None:
    """In the unit of the cell or else its header, converted by `units`."""
    value = plain(field.value)
    if NOTHING.fullmatch(value):
        return None
    if re.fullmatch(r"\d(?:[.,]\d{1,15})?E[+-]0\d", value):
        value = f"{float(value.replace(',', '.')):f}"
    found = re.fullmatch(
        r"(?:(\d{0,9}) ?(\d)/([1-9]\d?)|([.,]?\d[\d.,' ]{0,30}?)) ?([a-z]*)[.*]?", value, re.I
    )
    if not found or found[5].lower() not in {"", "cn", "coins", *units}:
        raise Malformed(f'{field.label} is "{value[:40]}", which is not an amount of 0 or more.')
    number = (
        _decimal(found[4], mark, field.label)
        if found[4]
        else int(found[1] or 0) + int(found[2]) / int(found[3])
    )
    unit = found[5].lower() or next(
        (word for word in re.findall(r"[a-z]+", field.label.lower()) if word in units), ""
    )
    number = round(number * units.get(unit, 1), 9)
    if number > limits.NUMBER:
        raise Malformed(f"{field.label} is past the limit of {limits.NUMBER:,}.")
    return number


def _decimal(digits: str, mark: str, label: str) -> float:
    digits = re.sub("[' ]", "", digits)
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", digits):
        if not mark and "." in digits:
            raise Ambiguous(
                f'{label} "{digits}" could be thousands or a fraction. Write it without the point.'
            )
        return float(re.sub("[.,]", "." if digits[-4] == mark else "", digits))
    found = re.fullmatch(r"(\d*|\d{1,3}(?:[.,]\d{3})+)(?:[.,](\d+))?", digits)
    if not found:
        raise Malformed(f'{label} is "{digits}", which is not a number.')
    return float(f"{re.sub('[.,]', '', found[1])}.{found[2] or 0}")


def with_figures(
    item: Item, *, cost: float | None, weight: float | None, capacity: float | None = None
) -> Item:
    """The file's own figures replace the catalogue's, and stop being marked as this project's."""
    if capacity:
        item = replace(item, capacity=round(capacity), kind=item.kind if item.is_container else "sack")
    if cost is not None:
        item = replace(item, cost=cost)
    return item if weight is None else replace(item, weight=weight, ours=False)


def item_named(name: str, kind: ItemKind | None, *, damage: str = "", ac: int | None = None) -> ItemReading:
    """Under the file's own name. An item that the catalogue lacks is made from its kind, damage and AC."""
    listed, dice = listed_item(name), dice_in(plain(damage))
    if listed and kind == "gear" and listed.kind in ("armor", "shield") and ac is None:
        listed = None
    if listed and listed.kind == "coins":
        return ItemReading(listed)
    bare = re.sub(r",? ?\(?[+-]\d\)?$", "", name) if listed and listed.bonus else name
    item = (
        replace(listed, name=bare, plural=listed.plural if listed.name == bare.lower() else "")
        if listed
        else Item(name, kind or "gear")
    )
    if dice or (kind == "weapon" and not item.weapon):
        weapon = item.weapon or replace(attack_named(name.lower()), armed=True)
        item = replace(
            item, kind=item.kind if listed else "weapon", weapon=replace(weapon, damage=dice or "1d6")
        )
        return ItemReading(item, "" if dice else "No damage is given: it deals 1d6.")
    if not listed and (kind == "shield" or (kind == "armor" and "shield" in name.lower())):
        return ItemReading(replace(item, kind="shield", armor="shield"))
    if not listed and (kind == "armor" or (kind is None and ac is not None)):
        return _as_armor(item, ac)
    return ItemReading(item)


def listed_item(name: str) -> Item | None:
    """Lists also write "Sack, large", "Torches (6)" and "Oil (1 flask)". But "Chain (per yard)" is no armor."""
    bare = re.sub(r" ?\([^()]*\)", "", name[:200])
    family, _, sort = re.sub(r"[()]", ",", name[:200]).partition(",")
    for spelling in dict.fromkeys([name[:200], f"{sort.strip(' ,')} {family}".strip(), bare]):
        with suppress(Refusal):
            item = known_item(spelling)
            if not item or (spelling != name[:200] and _is_goods(name, bare, item)):
                continue
            # The catalogue's cloak and ring are there to be enchanted.
            return replace(
                item,
                count=1,
                kind="gear"
                if item.kind == "charm" and not item.bonus and " of " not in item.name
                else item.kind,
            )
    return None


def _is_goods(name: str, bare: str, item: Item) -> bool:
    """A short name for arms or armor, with a remark that is no figure of theirs."""
    is_arms = item.kind in ("armor", "shield", "weapon", "ammunition", "coins")
    by_measure = re.search(r"\bper\b|\d ?(?:'|ft|feet|yards?|yd|lb|m\b)|\bof\b|cloth|pewter|hide", name, re.I)
    return is_arms and key(bare) != key(item.name) and bool(by_measure)


def _as_armor(item: Item, ac: int | None) -> ItemReading:
    if ac is None:
        return ItemReading(replace(item, kind="gear"), "No AC is given, so it is gear that protects nobody.")
    suits = {name: row.ac for name, row in standard_tables().armor.items() if name != "shield"}
    nearest = min(suits, key=lambda name: (abs(suits[name] - ac), -suits[name]))
    return ItemReading(replace(item, kind="armor", armor=nearest, ac=None if suits[nearest] == ac else ac))
