"""What the house rules make of a printed attack, going by its name."""

import re
from functools import lru_cache

from msgspec.structs import replace

from ..dice import parse_dice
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
    "pincer|pincher": Attack("", harm="cutting"),
}


_BLUNT_PARTS = re.compile(
    r"\b(?:tail|hoo(?:f|ve)|kick|butt|slam|tentacle|wing|trample|pseudopod|tongue)s?\b", re.I
)


def _leaves(condition: Condition, rounds: str = "") -> tuple[Effect, ...]:
    return (Effect("inflict", rounds, condition=condition),)


POISON = Power("poison", save="death", effects=(Effect("slay"),))
_PARALYSIS = Power("paralysis", save="paralysis", effects=_leaves(Condition("paralyzed", helpless=True)))
_MILD = Power("mild poison", save="death", effects=_leaves(Condition("poisoned")))
_DRAIN = Power("energy drain", effects=(Effect("drain", "1"),))
# The first row that matches wins, so a paralyzing poison is a paralysis.
_RIDERS = {
    r"paraly\w*": _PARALYSIS,
    r"petri\w*|(?:turn\w* )?(?:in)?to stone|^stone$|(?<=\+ )stone$|stoning": Power(
        "petrification", save="paralysis", effects=_leaves(Condition("petrified", stopped=True, inert=True))
    ),
    r"(?:(?:\d|one|two) )?(?:energy|(?:life )?levels?|life)[ -]drain\w*(?: \(?\d levels?\)?)?"
    r"|drains? (?:\d|an?|one|two) (?:life |energy |experience )*levels?|^\W*\d levels?\b": _DRAIN,
    r"poison\w*|venom\w*": POISON,
    r"disease\w*": Power("disease", save="death", effects=_leaves(Condition("diseased"))),
}
_DEADLY = re.compile(
    r"\bdies?\b|(?<!vs )(?<!vs\. )(?<!versus )\bdeath|\bkill|(?<!non.)(?<!non)\blethal|fatal|deadly", re.I
)
_NOT_DEADLY = re.compile(
    r"non.?lethal|sleep|weak|mild|danc|spasm|sick|nause|blind|stun|slow|pain|hallucin|\bill\b|unconscious|coma\b",
    re.I,
)
_SAVE_BONUS = re.compile(
    r"([+-]\d) (?:\w+ ){0,3}?sav\w*|sav\w*(?: \w+\.?){0,3}?,? \(?([+-]\d)\b|poison \(([+-]\d)\)", re.I
)
_CHANCE = re.compile(r"\b([1-9]\d?) ?%|\b1[ -]in[ -]([2-9]|[1-9]\d)\b")
_POISON_DAMAGE = re.compile(r"(\d{0,2}d\d{1,2}) (?:poison|(?:extra |more )?(?:damage|hp))", re.I)
_LASTS = re.compile(r"\b(\d{0,2}d\d{1,2}|[1-9]\d?)\W{0,2} (turn|round)s?\b", re.I)
_ABOUT_A_RIDER = re.compile(
    r"\b(?:sv|saves?|vs|versus|or die|chance|automatic|lethal|non.?lethal|mild|weak|deadly|for|on|hit)\b\.?",
    re.I,
)
_POWERS = re.compile(r"breath|gaze|spell|magic(?! \w)|special|song|charm|aura", re.I)
_ROUNDS_IN_A_TURN = 60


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


@lru_cache(maxsize=4096)
def rider_named(text: str) -> Power | None:
    """The rider that words such as "+ poison (+2 save)" stand for, if any."""
    rider = next((rider for words, rider in _RIDERS.items() if re.search(words, text, re.I)), None)
    if not rider:
        return None
    if rider is _DRAIN:
        is_double = re.search(r"\b(?:2|two) (?:\w+ )?(?:levels|level drain|energy)|double", text, re.I)
        return replace(rider, effects=(replace(rider.effects[0], dice="2"),)) if is_double else rider
    if rider is POISON and not _DEADLY.search(text):
        rider = _milder(text)
    elif rider is _PARALYSIS:
        rider = _paralysis(text)
    if bonus := _SAVE_BONUS.search(text):
        rider = replace(rider, bonus=int(bonus[bonus.lastindex or 0]))
    if chance := _CHANCE.search(text):
        rider = replace(rider, chance=int(chance[1]) if chance[1] else round(100 / int(chance[2])))
    return rider


def without_rider(text: str) -> str:
    """The words that `rider_named` makes nothing of."""
    rider = rider_named(text)
    if not rider:
        return text
    own = next(words for words in _RIDERS if re.search(words, text, re.I))
    for read in (_SAVE_BONUS, _CHANCE, re.compile(f"{own}|poison", re.I), _ABOUT_A_RIDER):
        text = read.sub(" ", text)
    return _LASTS.sub(" ", text) if rider.name == "paralysis" else text


def _milder(text: str) -> Power:
    if harm := _POISON_DAMAGE.search(text):
        return replace(_MILD, effects=(Effect("damage", str(parse_dice(harm[1])), kinds=("poison",)),))
    return _MILD if _NOT_DEADLY.search(text) else POISON


def _paralysis(text: str) -> Power:
    rider = _PARALYSIS
    if lasts := _LASTS.search(text):
        rounds = f"{lasts[1]}x{_ROUNDS_IN_A_TURN}" if lasts[2].lower() == "turn" else lasts[1]
        rider = replace(rider, effects=(replace(rider.effects[0], dice=str(parse_dice(rounds))),))
    if re.search("poison|venom", text, re.I):
        return replace(rider, save="death", kinds=("poison",))
    return replace(rider, save=None) if re.search("automatic|no sav", text, re.I) else rider
