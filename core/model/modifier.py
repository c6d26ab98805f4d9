"""Every derived number is a list of amounts with their reasons."""

from typing import NamedTuple


class Modifier(NamedTuple):
    amount: int
    reason: str


Modifiers = tuple[Modifier, ...]


def modifiers(*pairs: tuple[int, str]) -> Modifiers:
    """The pairs that change anything."""
    return tuple(Modifier(amount, reason) for amount, reason in pairs if amount)


def total(parts: Modifiers) -> int:
    return sum(part.amount for part in parts)


def explain(parts: Modifiers) -> str:
    """For example: Dexterity +1, load (60') -1."""
    return ", ".join(f"{reason} {amount:+}" for amount, reason in parts) or "no modifiers"
