"""Buying from the price list with the coins that a character carries. Sums are in copper pieces."""

from collections import Counter
from collections.abc import Iterable
from math import ceil

from msgspec.structs import replace

from ..errors import Illegal
from ..library import catalogue
from ..model import COIN_VALUES, Creature, Inventory, Item, Place, Rules
from .load.schemes import cost_of
from .stowing import in_stowing_order, stowed

_COPPER = {coin: round(gp * 100) for coin, gp in COIN_VALUES.items()}
_SPENT_FIRST = ("gp", "pp", "ep", "sp", "cp")
_CHANGE = ("gp", "sp", "cp")


def purse(inventory: Inventory) -> int:
    return sum(_COPPER[stack.name] * stack.count for stack in _stacks(inventory))


def money(copper: int) -> str:
    """For example "12 gp 5 sp"."""
    return " ".join(f"{count:,} {coin}" for coin, count in _in_coins(copper).items()) or "0 gp"


def price_of(item: Item, rules: Rules) -> int | None:
    """None for what no list prices, as magic. Coins and treasure are found and not bought, so they are free."""
    if item.kind in ("coins", "treasure"):
        return 0
    plain = catalogue().get(item.name)
    at_plain_price = plain is not None and plain.cost == item.cost
    unlisted = item.cost is None and item.armor not in rules.tables.armor
    is_magic_armor = item.cost is None and (item.bonus or item.cursed or item.traits or item.all_powers)
    if unlisted or is_magic_armor or (item.bonus and at_plain_price):
        return None
    # Rounded first, so that six torches at a sixth of a gold piece come to exactly one.
    return ceil(round(cost_of(item, rules) * _COPPER["gp"], 4))


def bought(buyer: Creature, item: Item, place: Place | None, rules: Rules) -> Inventory:
    price, has = price_of(item, rules), purse(buyer.inventory)
    if price is None:
        raise Illegal(f"The shop has no price for {item.label}. Untick “Pay” to add it for nothing.")
    if price > has:
        raise Illegal(f"{buyer.name} has {money(has)}, and cannot pay {money(price)} for {item.label}.")
    return stowed(_paid(buyer.inventory, price), [item], place)


def shopped(
    buyer: Creature, items: Iterable[Item], place: Place | None, rules: Rules
) -> tuple[Inventory, list[tuple[Item, str]]]:
    """As many as can be paid for, in order, and why not the others. Coins among them are there to be spent."""
    refused: list[tuple[Item, str]] = []
    for item in sorted(in_stowing_order(items), key=lambda item: item.kind != "coins"):
        try:
            buyer = replace(buyer, inventory=bought(buyer, item, place, rules))
        except Illegal as refusal:
            refused.append((item, str(refusal)))
    return buyer.inventory, refused


def _paid(inventory: Inventory, price: int) -> Inventory:
    """The change goes where the last coin came from."""
    stacks = _stacks(inventory)
    handed = _handed_over(stacks, price)
    change = sum(_COPPER[coin] * count for coin, count in handed.items()) - price
    pocket: Place = "carried"
    for stack in stacks:
        if count := min(stack.count, handed[stack.name]):
            handed[stack.name] -= count
            pocket = inventory.place_of(stack.id)
            inventory, _ = inventory.take(stack.id, count)
    coins = (replace(catalogue()[coin], count=count) for coin, count in _in_coins(change).items())
    return inventory.add_all(coins, pocket)


def _handed_over(stacks: list[Item], price: int) -> Counter[str]:
    held, handed, owed = Counter[str](), Counter[str](), price
    for stack in stacks:
        held[stack.name] += stack.count
    for coin in _SPENT_FIRST:
        handed[coin] = min(held[coin], owed // _COPPER[coin])
        owed -= handed[coin] * _COPPER[coin]
    if owed:
        # Every coin left is worth more than what is owed. Break the least, and keep what that makes needless.
        broken = min(held - handed, key=_COPPER.__getitem__)
        handed[broken] += 1
        over = _COPPER[broken] - owed
        for coin in _COPPER:
            kept = min(handed[coin], over // _COPPER[coin])
            handed[coin] -= kept
            over -= kept * _COPPER[coin]
    return handed


def _stacks(inventory: Inventory) -> list[Item]:
    return [item for item in inventory.walk() if item.kind == "coins" and item.name in _COPPER]


def _in_coins(copper: int) -> dict[str, int]:
    coins: dict[str, int] = {}
    for coin in _CHANGE:
        coins[coin], copper = divmod(copper, _COPPER[coin])
    return {coin: count for coin, count in coins.items() if count}
