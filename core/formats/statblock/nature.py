"""Gives a creature as read what its figures leave out: what its name and its rules say, and the library knows."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from ...library import saves_of, thac0_of
from ...library.printed.kin import kin_of, namesake
from ...model import Creature, Power
from .namesakes import as_printed, disagreements, has_rules
from .prose import specials_in, tags_named, with_prose
from .reading import Reading

_KIND = re.compile(
    r"^(?:type|kind|category|monster type|subtype): (.*)|^(?:tiny|small|medium|large|huge) (.*)", re.I | re.M
)
_LABEL = re.compile(r"^(?:special[ a-z]*|spc|s[padq]|abilities|traits|notes?|description): ", re.I | re.M)
_STAND_INS = ("printed_ac", "hit_dice", "attacks", "morale")


def with_nature(reading: Reading, kind: str = "", *, starred: bool = False) -> Reading:
    """`kind` is what the text calls one who has a name of its own. B/X stars a name that needs special weapons."""
    read, doubts = reading.creature, dict(reading.doubts)
    kinds = " ".join(found[1] or found[2] for found in _KIND.finditer(read.notes))
    tags = read.tags + tags_named(f"{read.name} {kind} {kinds}")
    creature = replace(read, tags=tuple(dict.fromkeys(tags)))
    of_prose: dict[str, str] = {}
    creature = with_prose(creature, _LABEL.sub("\n", read.notes), of_prose)
    known = namesake(read.name, read.hit_dice) or namesake(kind, read.hit_dice)
    if known:
        creature = as_printed(known, creature, reading.printed)
        doubts = _still_in_doubt(reading, creature, known)
    elif kin := kin_of(read.name) or kin_of(kind):
        creature = replace(creature, tags=tuple(dict.fromkeys(kin.tags + creature.tags)))
        if kin.harmed_only_by and not creature.harmed_only_by:
            doubts["harmed_only_by"] = (
                f"Any weapon harms it, though a {kin.name.lower()} needs a special one."
            )
    if not known and not creature.specials:
        creature = replace(creature, specials=specials_in(read.notes))
    if starred and not creature.harmed_only_by and not known:
        doubts["harmed_only_by"] = "Any weapon harms it, though the star after its name may mean otherwise."
    told = _about_attacks(reading, creature, known, doubts.pop("damage", ""), of_prose.get("attacks", ""))
    if told := " ".join(filter(None, [doubts.pop("attacks", ""), *told])):
        doubts["attacks"] = told
    return replace(reading, creature=creature, doubts=doubts, namesake=known, unplayed=())


def _about_attacks(
    reading: Reading, creature: Creature, known: Creature | None, no_damage: str, of_prose: str
) -> Iterator[str]:
    usual = {(each.name, each.rider) for each in known.attacks} if known else set[tuple[str, Power | None]]()
    is_usual = all((each.name, each.rider) in usual for each in creature.attacks)
    has_effect = all(each.damage != "0" or each.rider for each in creature.attacks)
    if not has_effect or not (is_usual or "none" in no_damage):
        yield no_damage
    if not is_usual:
        yield of_prose
    # Dice that were not read are a figure lost, whatever the library knows.
    unplayed = [
        said for said in reading.unplayed if not (known and has_rules(known)) or re.search(r"d\d", said)
    ]
    if unplayed:
        yield f"Not played, and left to you: {'; '.join(unplayed)}."
    if known and "attacks" not in reading.printed:
        said = sum(each.count for each in reading.creature.attacks)
        if said not in (1, sum(each.count for each in known.attacks)):
            yield f"It has the library's attacks, though {said} are printed."
    elif known:
        yield from disagreements(known, reading.creature.attacks, creature.attacks)


def as_exported(reading: Reading, is_format_1: bool) -> Reading:
    """This program's own sheet says all there is to say. In format 1, the library's monsters lacked their powers."""
    creature = reading.creature
    known = namesake(creature.name, creature.hit_dice) if is_format_1 else None
    if known and known.name == creature.name and _is_a_copy(creature, known):
        creature = replace(known, notes=creature.notes or known.notes)
    doubts = {name: doubt for name, doubt in reading.doubts.items() if name not in ("attacks", "damage")}
    return replace(reading, creature=creature, doubts=doubts)


def _is_a_copy(creature: Creature, known: Creature) -> bool:
    """Whether the DM changed nothing. Some of what were attacks, such as a breath, are now powers."""
    figures = ("printed_ac", "hit_dice", "speed", "morale", "max_hp", "treasure", "appearing")
    blows = {(each.name, each.count, each.damage, each.speed) for each in known.attacks}
    names = {each.name for each in known.attacks}
    return (
        all(getattr(creature, name) == getattr(known, name) for name in figures)
        and (thac0_of(creature), saves_of(creature)) == (thac0_of(known), saves_of(known))
        and all(
            (a.name, a.count, a.damage, a.speed) in blows or (a.name not in names and has_rules(known))
            for a in creature.attacks
        )
    )


def _still_in_doubt(reading: Reading, creature: Creature, known: Creature) -> dict[str, str]:
    """A guess that the library bears out is none, and what is not printed is the library's."""
    doubts = {
        name: doubt
        for name, doubt in reading.doubts.items()
        if getattr(creature, name, None) != getattr(known, name, None) or name in ("max_hp", "damage")
    }
    for name in _STAND_INS:
        if name not in reading.printed:
            doubts.pop(name, None)
    if max(creature.dice.dice, 1) > 3 * max(known.dice.dice, 1) or known.dice.dice > 3 * max(
        creature.dice.dice, 1
    ):
        doubts["hit_dice"] = (
            f"It has the powers of the library's {known.name}, whose Hit Dice are {known.hit_dice}."
        )
    return doubts
