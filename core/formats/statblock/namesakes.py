"""A printed ghoul is the library's ghoul: it has the library's powers, and the figures that are printed."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from ...library import saves_of, thac0_of, xp_award
from ...library.attacks import is_power
from ...library.names import stems
from ...library.printed.riders import family_of
from ...model import Attack, Creature

_OWN = ("name", "notes", "max_hp")
_DERIVED = {"thac0": thac0_of, "saves": saves_of, "save_as": saves_of, "xp": xp_award}
_WITH_HIT_DICE = {"thac0": None, "saves": None, "save_as": "", "xp": None}


def as_printed(known: Creature, read: Creature, printed: Collection[str]) -> Creature:
    """`printed` names the fields of `read` that the text gave, and that are no stand-ins."""
    figures = {name: getattr(read, name) for name in (*printed, *_OWN)}
    if figures.get("hit_dice", known.hit_dice) != known.hit_dice:
        figures = _WITH_HIT_DICE | figures
    if "attacks" in figures:
        figures["attacks"] = _attacks(known, read.attacks)
    figures |= {
        "tags": tuple(dict.fromkeys(known.tags + read.tags)),
        "harmed_only_by": read.harmed_only_by or known.harmed_only_by,
        "traits": known.traits + tuple(trait for trait in read.traits if not _has(known, trait.to)),
        "notes": "\n".join(filter(None, dict.fromkeys([known.notes, read.notes]))),
        "specials": known.specials,
    }
    if read.alignment.lower() == known.alignment:
        figures["alignment"] = known.alignment
    if read.save_as:
        figures["saves"] = None
    made = replace(known, **figures)
    # A figure that only says what the library's comes to is no change.
    same = {
        name: getattr(known, name)
        for name, derive in _DERIVED.items()
        if made.hit_dice == known.hit_dice and derive(made) == derive(known)
    }
    return replace(made, **same)


def is_unchanged(creature: Creature, known: Creature) -> bool:
    """Whether it fights just as the library's does."""
    apart = (*_OWN, "stars", "alignment", "appearing", "treasure", "xp")
    return replace(creature, **{name: getattr(known, name) for name in apart}) == known


def disagreements(known: Creature, printed: tuple[Attack, ...], made: tuple[Attack, ...]) -> Iterator[str]:
    """Where the library's powers may stand in the place of a printed figure, or double one."""
    riders = [attack.rider for attack in known.attacks if attack.rider]
    effects = [effect for power in (*known.powers, *riders) for effect in power.effects]
    dice = {"0", *(each.damage for each in made), *(effect.dice for effect in effects)}
    for attack in printed:
        if attack.damage not in dice and _stands_for_a_power(attack, known):
            yield f"Its {attack.name} is played as the library's, and not for the {attack.damage} printed."
    kept = {family_of(attack.rider) for attack in made if attack.rider}
    if lost := [rider.name for rider in riders if family_of(rider) not in kept]:
        yield f"The library's has {lost[0]}, which none of the printed attacks is given."
    if made and known.powers and not known.attacks:
        yield "The library's fights by its powers alone, so the printed attack may count twice."
    holds = any(effect.condition and effect.condition.grip for effect in effects)
    if holds and len(_singly(made)) > len(_singly(known.attacks)):
        yield "It holds on as the library's does, so one of its printed attacks may count twice."


def _has(known: Creature, kinds: tuple[str, ...]) -> bool:
    return any(trait.has == "immunity" and set(kinds) <= set(trait.to) for trait in known.all_traits)


def _attacks(known: Creature, read: tuple[Attack, ...]) -> tuple[Attack, ...]:
    """The library's, with the damage printed, if they are as many. A printed breath is the library's power."""
    blows = [attack for attack in read if not _stands_for_a_power(attack, known)]
    own, printed = _singly(known.attacks), _singly(blows)
    if len(own) == len(printed) and all(map(_may_be, printed, own, strict=True)):
        return _grouped([_with_figures(theirs, each) for theirs, each in zip(own, printed, strict=True)])
    is_renamed = not any(_alike(attack, each) for attack in blows for each in known.attacks)
    return tuple(_with_rules(attack, known.attacks, is_renamed) for attack in blows) or known.attacks


def _stands_for_a_power(attack: Attack, known: Creature) -> bool:
    if any(_alike(attack, own) for own in known.attacks) or not has_rules(known):
        return False
    named = {stem for power in known.powers + known.spells for stem in stems(power.name)}
    is_empty = attack.damage == "0" and not attack.rider
    return is_empty or (bool(named) and is_power(attack.name)) or not named.isdisjoint(stems(attack.name))


def has_rules(known: Creature) -> bool:
    return bool(
        known.powers or known.spells or known.trait("spells") or any(each.rider for each in known.attacks)
    )


def _singly(attacks: Collection[Attack]) -> list[Attack]:
    return [replace(attack, count=1) for attack in attacks for _ in range(attack.count)]


def _grouped(singles: list[Attack]) -> tuple[Attack, ...]:
    made: list[Attack] = []
    for attack in singles:
        is_like = made and replace(made[-1], count=1) == attack
        made.append(replace(attack, count=made.pop().count + 1) if is_like else attack)
    return tuple(made)


def _alike(printed: Attack, own: Attack) -> bool:
    return stems(printed.name)[-1:] == stems(own.name)[-1:]


def _may_be(printed: Attack, own: Attack) -> bool:
    return printed.name == "attack" or _alike(printed, own) or (printed.name == "weapon" and own.armed)


def _with_figures(own: Attack, printed: Attack) -> Attack:
    damage = own.damage if printed.damage == "0" else printed.damage
    is_other = printed.rider and (not own.rider or family_of(printed.rider) != family_of(own.rider))
    keeps = not is_other or (own.rider and printed.rider and printed.rider.name in ("poison", "special"))
    return replace(
        own,
        damage=damage,
        routine=own.routine if printed.name == "attack" else printed.routine,
        bonus=printed.bonus or own.bonus,
        rider=own.rider if keeps else printed.rider,
    )


def _with_rules(printed: Attack, known: tuple[Attack, ...], is_renamed: bool) -> Attack:
    """The library's rider goes with the attack of its name. If none has its name, one that all have goes with any."""
    alike = [each for each in known if _alike(printed, each)]
    if alike:
        own = next((each for each in alike if stems(each.name) == stems(printed.name)), alike[0])
        name = own.name if len(alike) == 1 else printed.name
        return replace(_with_figures(own, printed), name=name, count=printed.count, routine=printed.routine)
    if is_renamed and len({each.rider for each in known}) == 1 and not printed.armed:
        return replace(printed, rider=_with_figures(known[0], printed).rider)
    return printed
