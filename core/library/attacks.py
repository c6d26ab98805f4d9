"""What the house rules make of a printed attack, going by its name."""

import re
from functools import lru_cache

from msgspec.structs import replace

from ..model import Attack, Effect, Power

_SWORD = Attack("", speed="sword", harm="cutting", armed=True)
_BLUNT = Attack("", armed=True)
_BOW = Attack("", speed="bow", harm="arrow", armed=True, two_handed=True)
_TWO_HANDED = Attack("", harm="cutting", armed=True, two_handed=True, slow=True)

# The first row that matches wins, so "short sword" stands before "sword". A plural matches too.
_KINDS = {
    "two.?handed sword|great ?sword|2.?h(?:anded)? sword": replace(_TWO_HANDED, speed="two-handed sword"),
    "short ?sword": replace(_SWORD, speed="short sword", harm="thrusting"),
    "(?:long|broad)?sword|scimitar|cutlass|sabre|saber|blade": _SWORD,
    "dagger|knife|knive|stiletto": replace(_SWORD, speed="dagger", harm="thrusting", throwable=True),
    "pole.?arm|halberd|pike|glaive|poleaxe": replace(_TWO_HANDED, speed="polearm", braces=True),
    "battle.?axe|great ?axe": replace(_TWO_HANDED, speed="battle axe", harm="axe"),
    "hand.?axe|hatchet": replace(_BLUNT, speed="hand axe", harm="axe", throwable=True),
    "axe": replace(_BLUNT, harm="axe"),
    "crossbow|arbalest": replace(_BOW, speed="crossbow", slow=True, reloads=True),
    "musket|pistol|arquebus": replace(_BOW, speed="crossbow", harm="ranged", reloads=True, firearm=True),
    "(?:long|short)?bow|arrow": _BOW,
    "sling": replace(_BLUNT, speed="sling", harm="ranged"),
    "javelin|dart": replace(_BLUNT, speed="thrown", harm="ranged", thrown=True),
    "boulder|rock|thrown|hurled": Attack("", speed="thrown", harm="ranged", thrown=True),
    "spit|spittle|spray|squirt|tail spike": Attack("", harm="ranged"),
    "lance": replace(_BLUNT, speed="lance", harm="thrusting"),
    "spear|trident": replace(_BLUNT, harm="thrusting", throwable=True, braces=True),
    "(?:quarter)?staff": replace(_TWO_HANDED, speed="quarterstaff", harm="impact"),
    "weapon|club|mace|(?:war)?hammer|flail|morning ?star|cudgel|maul|whip|pick": _BLUNT,
    "claw|talon|rake": Attack("", speed="claw", harm="cutting"),
    "fist|punch|hand": Attack("", speed="fist"),
    "bite|beak|fang|jaw|mandible": Attack("", speed="bite", harm="thrusting"),
    "sting|stinger|horn|tusk|gore|antler|spine|spike": Attack("", harm="thrusting"),
    "pincer|pincher": Attack("", harm="cutting"),
}


_BLUNT_PARTS = re.compile(
    r"\b(?:tail|hoo(?:f|ve)|kick|butt|slam|tentacle|wing|trample|pseudopod|tongue)s?\b", re.I
)


POISON = Power("poison", save="death", effects=(Effect("slay"),))
_POWERS = re.compile(r"breath|gaze|spell|magic(?! \w)|special|song|charm|aura", re.I)


@lru_cache(maxsize=4096)
def attack_named(
    name: str, damage: str = "1d6", *, count: int = 1, routine: int = 0, rider: Power | None = None
) -> Attack:
    """The attack with the speed, harm and flags of its name. Any other is an impact of ordinary speed."""
    kinds = (kind for words, kind in _KINDS.items() if re.search(rf"\b(?:{words})(?:e?s)?\b", name, re.I))
    kind = next(kinds, Attack(""))
    silver = "silver" in name.lower()
    return replace(kind, name=name, damage=damage, count=count, routine=routine, rider=rider, silver=silver)


def is_known_attack(name: str) -> bool:
    return bool(_BLUNT_PARTS.search(name)) or replace(attack_named(name), name="") != Attack("")


def is_power(name: str) -> bool:
    """Printed among attacks, though it takes no attack roll."""
    return bool(_POWERS.search(name))
