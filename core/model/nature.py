"""What comes with a class or a tag: an elf's, a cleric's, the undead's."""

from functools import cache
from typing import Literal

from .. import data
from .base import Value
from .trait import Trait

Size = Literal["small", "medium", "large", "giant"]


class Nature(Value, frozen=True):
    traits: tuple[Trait, ...] = ()
    size: Size = "medium"
    tags: tuple[str, ...] = ()


_PLAIN = Nature()


def of_class(name: str) -> Nature:
    return _natures()["classes"].get(name, _PLAIN)


def of_tag(tag: str) -> Nature:
    return _natures()["tags"].get(tag, _PLAIN)


@cache
def _natures() -> dict[str, dict[str, Nature]]:
    return data.load("natures.json", dict[str, dict[str, Nature]])
