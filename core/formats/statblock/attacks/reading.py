"""Makes attacks of the blows, and marks whatever was printed and is not played."""

import re
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from ....library.attacks import attack_named, is_known_attack, is_power
from ....library.names import stems
from ....library.printed.riders import bearing, rider_named, without_rider
from ....model import Attack
from ..figures import NOTHING
from .blows import MOST, Blow, attack_blows, damage_blows
from .damage import dice_in, notation
from .dealing import dealt

# Words beside a damage that change nothing in play.
_IDLE = re.compile(
    r"(?:by |as |per )?weapons?(?: type)?(?: ?[+-] ?\d+)?|[+-] ?\d+ to hit|\d+ ?(?:'|ft|feet)|\bper (?:bite"
    r"|head|limb|claw|attack|hit)"
    r"|\b(?:each|all|both|or|and|plus|by|per|of|a|with|damage|dmg|hp|points?|pts?|none|nil|range|thrown|melee"
    r"|piercing|slashing|blunt|bludgeoning|crushing|fire|flames?|heat|cold|acid|lightning)\b",
    re.I,
)
_ENERGIES = {"fire": "fire|flame|heat", "cold": "cold|frost", "acid": "acid", "lightning": "lightning|shock"}


class Attacks(NamedTuple):
    attacks: tuple[Attack, ...]
    doubt: str = ""
    """Where the figures disagree, or took a guess."""
    no_damage: str = ""
    """Where none is printed, which is no doubt if the library has it."""
    unplayed: tuple[str, ...] = ()
    """Words such as "hug" that stand for some rule, which the attacks do not have."""


@lru_cache(maxsize=1024)
def read_attacks(attacks: str, damage: str) -> Attacks:
    """Dice past the limits are refused."""
    is_harmless = bool(re.fullmatch("none|nil", damage, re.I))
    damage = "" if NOTHING.fullmatch(damage) else damage
    if is_harmless and not attacks:
        return Attacks(())
    if re.match(r"(?:none|nil|0)(?![\w-])|(?:-+|n/?a|no)$", attacks, re.I) and not dice_in(damage):
        return Attacks((), unplayed=(damage,) if damage else ())
    if listed := re.fullmatch(
        r"(\d+)(?: ?\((\d[^()]*[/,] ?\d*d[^()]*)\)|,? (\(?\d*d\d.*|\d+-\d.*))", attacks
    ):
        attacks, damage = listed[1], damage or listed[2] or listed[3]  # "3 (1d6/1d6/4d6)", "3 1d4/1d4/1d8"
    elif not damage and (apart := re.fullmatch(r"([^()]*/[^()]*) \((\d*d?\d[^()]*/[^()]*)\)", attacks)):
        attacks, damage = apart[1], apart[2]  # "claw/claw/bite (1d3/1d3/1d6)"
    elif not damage and re.match(r"\d*d\d+(?:[+-]\d+)?(?:$|/| ?\+| damage)", attacks):
        attacks, damage = "", attacks
    doubts: list[str] = []
    blows = attack_blows("" if NOTHING.fullmatch(attacks) else attacks) or [Blow()]
    if is_harmless and not blows[0].said:
        blows[0].dice = "0"
    if damages := damage_blows(damage):
        blows = dealt(blows, damages, doubts)
    return _made(sorted(blows, key=lambda blow: blow.routine), doubts)


def _made(blows: list[Blow], doubts: list[str]) -> Attacks:
    made: list[Attack] = []
    unplayed: list[str] = []
    undamaged: list[str] = []
    routines: dict[int, int] = {}
    for blow in blows:
        unplayed += _unplayed(blow, blows)
        if blow.name == "special" and not blow.dice and made:
            continue
        attack = _attack(blow, routines.setdefault(blow.routine, len(routines)))
        doubts.append(blow.doubt)
        undamaged.append(_no_damage(blow, attack))
        if made and replace(made[-1], count=attack.count) == attack:
            attack = replace(attack, count=min(made.pop().count + attack.count, MOST))
        made.append(attack)
    doubt, no_damage = (" ".join(dict.fromkeys(filter(None, told))) for told in (doubts, undamaged))
    return Attacks(tuple(made), doubt, no_damage, tuple(dict.fromkeys(unplayed)))


def _attack(blow: Blow, routine: int) -> Attack:
    attack = attack_named(_name(blow), count=blow.count, routine=routine)
    ordinary = attack.armed or "weapon" in blow.words.lower() or not blow.said
    bonus = re.search(r"([+-] ?\d\d?) to hit", blow.said)
    kinds = [kind for kind, words in _ENERGIES.items() if re.search(rf"\b(?:{words})", blow.said, re.I)]
    attack = replace(
        attack,
        damage=notation(blow.dice) or (f"1d6{_weapon_bonus(blow)}" if ordinary else "0"),
        bonus=int(bonus[1].replace(" ", "")) if bonus else 0,
        # In "1d6 + 1d6 fire" only a part is fire, and immunity must not stop it all.
        kinds=() if blow.dice.count("d") > 1 else tuple(kinds),
    )
    return bearing(attack, rider_named(blow.said))


def _weapon_bonus(blow: Blow) -> str:
    found = re.search(r"(?<=weapon) ?[+-] ?\d\d?\b(?! to hit)|[+-]\d\d?(?= damage)", blow.said, re.I)
    return found[0].replace(" ", "") if found else ""


def _name(blow: Blow) -> str:
    name = re.sub(r"[+-] ?\d+(?: to hit)?|^(?:by|at|as|per) |damage|melee|\beach\b", "", blow.name)
    name = name.strip(" .:-+*")
    if not re.search(r"[a-z]", name):
        hint = re.sub(r"\bby\b|[^a-z -]", "", blow.words.lower().split(" or ")[0]).strip(" -")
        name = hint if is_known_attack(hint) else "attack"
    return name


def _no_damage(blow: Blow, attack: Attack) -> str:
    if blow.dice or attack.rider or is_power(blow.name) or "weapon" in blow.said.lower():
        return ""
    return (
        f"No damage is printed for its {attack.name}: it deals {'1d6' if attack.damage != '0' else 'none'}."
    )


def _unplayed(blow: Blow, blows: list[Blow]) -> list[str]:
    names = {stem for each in blows for stem in stems(each.name)}
    left = _IDLE.sub(" ", without_rider(blow.words))
    if is_known_attack(left) or _weapon_bonus(blow):
        left = re.sub(r"[+-] ?\d\b", "", left)  # "sword +1"
    words = [word for word in re.findall(r"[^\s+,;()&/.:*]+", left) if not names.issuperset(stems(word))]
    words = [word for word in words if not is_known_attack(word)]
    is_odd = is_power(blow.name) or blow.extra or re.search(r"\d|\bper\b", _name(blow))
    return [blow.name] if is_odd else [blow.words.strip(" +,()")] if words else []
