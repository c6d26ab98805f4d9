"""Traits in a DM's words."""

from collections.abc import Callable

from ..model import Trait
from ..model.trait import TraitName

_MORALE_CASES = {"blood": "once blood is drawn", "melee": "in melee", "pack": "in a pack of four or more"}


def trait_text(trait: Trait) -> str:
    using = f" with its {trait.using}" if trait.using else ""
    during = f", while {trait.during}" if trait.during else ""
    return _TEXTS[trait.has](trait) + using + during


def cases(words: tuple[str, ...], lead: str = "", joint: str = "and") -> str:
    """For example " against fire and acid, but not magic". Nothing, with no words."""
    plain = [word for word in words if not word.startswith("not ")]
    excepted = [word.removeprefix("not ") for word in words if word.startswith("not ")]
    named = f" {joint} ".join(filter(None, (", ".join(plain[:-1]), *plain[-1:])))
    if excepted:
        named = f"{named}, unless {' or '.join(excepted)}" if named else f"all but {' and '.join(excepted)}"
    return f"{lead}{named}" if named else ""


def _regeneration(trait: Trait) -> str:
    after = f", from {trait.delay} rounds after a wound" if trait.delay else ""
    rises = f"; rises {trait.dice} rounds after it falls" if trait.dice else ""
    return f"regenerates {trait.amount} a round{after}{cases(trait.to, ', but not from ', 'or')}{rises}"


def _morale(trait: Trait) -> str:
    case = " or ".join(_MORALE_CASES.get(word, f"against {word}") for word in trait.to)
    return f"morale {trait.amount} {case}".strip()


def _attack(trait: Trait) -> str:
    case = " with missiles" if trait.to == ("missile",) else cases(trait.to, " against ")
    return f"{trait.amount:+} to hit{case}"


_TEXTS: dict[TraitName, Callable[[Trait], str]] = {
    "immunity": lambda t: f"immune to {cases(t.to) or 'everything'}",
    "resistance": lambda t: f"half damage from {cases(t.to) or 'everything'}",
    "harmed only by": lambda t: f"harmed only by {cases(t.to, joint='or')}",
    "regeneration": _regeneration,
    "attack": _attack,
    "armor": lambda t: f"{-t.amount:+} to be hit{cases(t.to, ' by ')}",
    "double damage": lambda t: (
        "double damage in melee" if t.to == ("melee",) else f"double damage{cases(t.to, ' against the ')}"
    ),
    "sure hit": lambda t: f"hits without a roll{cases(t.to, ' those ')}",
    "exposed": lambda _: "is hit without a roll",
    "save": lambda t: f"{t.amount:+} to saves{cases(t.to, ' against ')}",
    "sure save": lambda t: f"always saves{cases(t.to, ' against ')}",
    "initiative": lambda t: f"{t.amount:+} initiative",
    "initiative die": lambda t: {1: "always strikes last, on segment 1"}.get(
        t.amount, f"its initiative die always counts as {t.amount}"
    ),
    "surprise": lambda t: "always surprises" if t.amount >= 6 else f"surprises on 1-{t.amount}",
    "alertness": lambda t: f"is surprised only on {t.amount} in 6",
    "morale": _morale,
    "flighty": lambda _: "checks morale every round",
    "true sight": lambda _: "finds the invisible",
    "senses": lambda t: f"finds the invisible within 60', in {t.amount}% of rounds",
    "subdues": lambda _: "its blows in melee subdue the intelligent, and do not wound them",
    "flees from": lambda t: f"flees from {cases(t.to, joint='or') or 'any attack'}, unless summoned",
    "largest prey": lambda _: "attacks the largest foe first",
    "reach": lambda t: f"attacks from {t.amount}'{cases(t.to, ' those who are ', 'or')}",
    "overrun": lambda t: f"attacks every enemy in a path {t.amount}' long and 10' wide",
    "late blow": lambda _: "its second blow comes at the end of the round",
    "mob": lambda t: f"up to {t.amount} attack one target",
    "removable": lambda _: "a round's work ends it",
    "resists cure": lambda t: f"a cure fails {t.amount}% of the time in its last {t.delay} rounds",
    "heads": lambda t: f"loses an attack for every {t.amount} damage",
    "pack": lambda t: f"one attack for each pack of {t.amount}",
    "herd": lambda t: f"attacks only in a herd of {t.amount} or more",
    "spells": lambda t: f"knows random spells{'' if t.amount >= 100 else f', {t.amount}% of the time'}",
    "turning": lambda _: "turns undead",
    "prowess": lambda _: "has a fighter's initiative and Defense",
    "bane": lambda t: f"{t.amount:+} in all{cases(t.to, ' against ')}",
    "extra damage": lambda t: (
        f"{t.dice or t.amount} more damage with one weapon{cases(t.to, ', which counts as ')}"
    ),
    "strikes only with": lambda t: f"can use only some weapons{cases(t.to, ': ')}",
    "weapon damage": lambda t: f"{t.amount:+} damage with any weapon that it is given",
    "lesser damage": lambda t: (
        f"{abs(t.amount)} {'less' if t.amount > 0 else 'more'} on each die of damage{cases(t.to, ' from ')}"
    ),
    "barrier": lambda t: (
        f"cannot be touched{cases(t.to, ' by ', 'or')} creatures, until it strikes one in melee"
    ),
    "reflection": lambda t: f"turns back on the caster any {cases(t.to, joint='or') or 'power'}",
    "absorption": lambda t: f"swallows any {cases(t.to, joint='or') or 'power'}",
    "slain by": lambda t: f"is killed by any {cases(t.to, joint='or')} blow",
    "strength": lambda t: f"Strength {t.amount}",
    "speed": lambda t: f"moves {t.amount}'",
    "levels": lambda t: f"fights and saves {t.amount} levels higher",
    "attacks as": lambda t: f"attacks as a monster of {t.amount} Hit Dice",
    "carrying": lambda t: f"carries {t.amount:,} coins more, where load is counted in coins",
    "no armor": lambda _: "armor and shield count for nothing",
    "counts as": lambda t: f"counts as {cases(t.to)}",
    "backstab": lambda _: "strikes from behind as a thief",
}
