"""What the house rules make of a printed attack, going by its name."""

import re

from msgspec.structs import replace

from ..model import Attack, Condition, Effect, Power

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
    "pincer": Attack("", harm="cutting"),
}


def _leaves(condition: Condition) -> tuple[Effect, ...]:
    return (Effect("inflict", condition=condition),)


POISON = Power("poison", save="death", effects=(Effect("slay"),))
_RIDERS = {
    "paraly": Power("paralysis", save="paralysis", effects=_leaves(Condition("paralyzed", helpless=True))),
    "petrif|to stone": Power(
        "petrification", save="paralysis", effects=_leaves(Condition("petrified", stopped=True, inert=True))
    ),
    "(?:non.?lethal|sleep|weak|mild) (?:poison|venom)": Power(
        "mild poison", save="death", effects=_leaves(Condition("poisoned"))
    ),
    "poison|venom": POISON,
    "disease": Power("disease", save="death", effects=_leaves(Condition("diseased"))),
}


def attack_named(
    name: str, damage: str = "1d6", *, count: int = 1, routine: int = 0, rider: Power | None = None
) -> Attack:
    """The attack with the speed, harm and flags of its name. Any other is an impact of ordinary speed."""
    kinds = (kind for words, kind in _KINDS.items() if re.search(rf"\b(?:{words})(?:e?s)?\b", name, re.I))
    kind = next(kinds, Attack(""))
    silver = "silver" in name.lower()
    return replace(kind, name=name, damage=damage, count=count, routine=routine, rider=rider, silver=silver)


def is_known_attack(name: str) -> bool:
    return replace(attack_named(name), name="") != Attack("")


def rider_named(text: str) -> Power | None:
    """The rider that words such as "+ poison" stand for, if any."""
    return next((rider for words, rider in _RIDERS.items() if re.search(words, text, re.I)), None)
