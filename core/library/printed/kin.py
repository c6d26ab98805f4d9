"""Which of the library's monsters a printed name stands for, or is a sort of."""

import re
from functools import lru_cache

from ...model import Creature
from ..bestiary import bestiary, monster_named

_ROLES = re.compile(
    r"\b(?:(?:sub-?|war ?)?chief(?:tain)?|leader|king|queen|lord|boss|captain|sergeant|lieutenant|champion|elder"
    r"|(?:body)?guard|sentry|sentrie|warrior|soldier|archer|scout|raider|cook|jailer|shaman|thug"
    r"|lycanthrope|pterosaur|common|ordinary|adult|male|female)s?\b",
    re.I,
)


def namesake(name: str, hit_dice: str = "") -> Creature | None:
    """The monster of that name, with or without a rank such as chieftain. Of hydras, that of these Hit Dice."""
    found = _namesake(name[:100])
    if not found or "(" not in found.name:
        return found
    family = (each for each in bestiary() if each.name.startswith(f"{found.name.partition('(')[0]}("))
    return next((each for each in family if each.hit_dice == hit_dice), found)


@lru_cache(maxsize=4096)
def _namesake(name: str) -> Creature | None:
    bare = re.sub(r"\([^()]*\)|\d+[ -]?(?:HD|heads?|headed)\b", "", name, flags=re.I)
    return next(filter(None, map(monster_named, (name, bare, _ROLES.sub("", bare)))), None)


@lru_cache(maxsize=4096)
def kin_of(name: str) -> Creature | None:
    """Its namesake, or the monster that its last words name: a marsh goblin is a goblin, and a wolf spider no wolf."""
    words = _ROLES.sub("", re.split("[,(]", name[:100])[0]).split()
    endings = (" ".join(words[at:]) for at in range(len(words)))
    return namesake(name) or next(filter(None, map(monster_named, endings)), None)
