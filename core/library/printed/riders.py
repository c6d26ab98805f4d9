"""What a hit does besides damage, going by the printed words. Each is what the bestiary gives for those words."""

import re
from functools import cache, lru_cache

from msgspec.structs import replace

from ...dice import parse_dice
from ...model import Attack, Condition, Effect, Power
from ..bestiary import find_monster

# The words, and the monster whose rider they stand for. The first row that matches wins.
_RIDERS = {
    r"paraly\w*": "Carcass Crawler",
    r"petri\w*|(?:turn\w* )?(?:in)?to stone|^stone$|(?<=\+ )stone$|stoning": "Cockatrice",
    r"(?:1 )?(?:strength|str) drain\w*|drains? (?:1 )?(?:point of )?(?:strength|str)\b": "Shadow",
    r"blood (?:drain|suck)\w*|(?:drains?|sucks?) blood": "Stirge",
    r"(?:(?:\d|one|two) )?(?:energy|(?:life )?levels?|life)[ -]drain\w*(?: \(?\d levels?\)?)?"
    r"|drains? (?:\d|an?|one|two) (?:life |energy |experience )*levels?|^\W*\d levels?\b": "Spectre",
    r"poison\w*|venom\w*": "Giant Scorpion",
    r"disease\w*": "Giant Rat",
    r"constriction": "Rock Python",
    r"\brust(?:s|ing)?\b": "Rust Monster",
}
MILD_POISON = Power(
    "mild poison", save="death", effects=(Effect("inflict", condition=Condition("poisoned")),)
)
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
_ROUNDS_IN_A_TURN = 60


@cache
def _usual(monster: str) -> Power:
    """Less what is that monster's own: how rare its disease is, and what the DM is told of it."""
    rider = next(attack.rider for attack in find_monster(monster).attacks if attack.rider)
    effects = tuple(effect for effect in rider.effects if effect.do not in ("ask", "damage"))
    return replace(rider, chance=100, effects=effects, notes="")


@lru_cache(maxsize=4096)
def rider_named(text: str) -> Power | None:
    """The rider that words such as "+ poison (+2 save)" stand for, if any."""
    rider = next(
        (_usual(monster) for words, monster in _RIDERS.items() if re.search(words, text, re.I)), None
    )
    if not rider:
        return None
    if rider.name == "energy drain":
        is_double = re.search(r"\b(?:2|two) (?:\w+ )?(?:levels|level drain|energy)|double", text, re.I)
        return _with_dice(rider, "2" if is_double else "1")
    if rider.name == "poison" and not _DEADLY.search(text):
        rider = _milder(text) or rider
    elif rider.name == "paralysis":
        rider = _paralysis(rider, text)
    if bonus := _SAVE_BONUS.search(text):
        rider = replace(rider, bonus=int(bonus[bonus.lastindex or 0]))
    if chance := _CHANCE.search(text):
        rider = replace(rider, chance=int(chance[1]) if chance[1] else round(100 / int(chance[2])))
    return rider


def family_of(rider: Power) -> str:
    """A mild poison is a poison."""
    return "poison" if "poison" in rider.name else rider.name


def bearing(attack: Attack, rider: Power | None) -> Attack:
    """A rider that holds on does so with this attack, and deals its damage each round."""

    def fitted(effect: Effect) -> Effect:
        if not effect.condition or not effect.condition.grip:
            return effect
        harm = effect.condition.harm if attack.damage == "0" else attack.damage
        return replace(effect, condition=replace(effect.condition, grip=attack.name, harm=harm))

    return replace(attack, rider=rider and replace(rider, effects=tuple(map(fitted, rider.effects))))


def without_rider(text: str) -> str:
    """The words that `rider_named` makes nothing of."""
    rider = rider_named(text)
    if not rider:
        return text
    own = next(words for words in _RIDERS if re.search(words, text, re.I))
    for read in (_SAVE_BONUS, _CHANCE, re.compile(f"{own}|poison", re.I), _ABOUT_A_RIDER):
        text = read.sub(" ", text)
    return _LASTS.sub(" ", text) if rider.name == "paralysis" else text


def _with_dice(rider: Power, dice: str) -> Power:
    return replace(rider, effects=(replace(rider.effects[0], dice=str(parse_dice(dice))),))


def _milder(text: str) -> Power | None:
    if harm := _POISON_DAMAGE.search(text):
        return replace(MILD_POISON, effects=(Effect("damage", str(parse_dice(harm[1])), kinds=("poison",)),))
    if re.search(r"\bdanc", text, re.I):
        return replace(_usual("Tarantella"), name="dancing poison", kinds=("poison",))
    return MILD_POISON if _NOT_DEADLY.search(text) else None


def _paralysis(rider: Power, text: str) -> Power:
    if lasts := _LASTS.search(text):
        rider = _with_dice(
            rider, f"{lasts[1]}x{_ROUNDS_IN_A_TURN}" if lasts[2].lower() == "turn" else lasts[1]
        )
    if re.search("poison|venom", text, re.I):
        return replace(rider, save="death", kinds=("poison",))
    return replace(rider, save=None) if re.search("automatic|no sav", text, re.I) else rider
