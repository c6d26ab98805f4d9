"""The lines of a character's sheet that follow from its abilities, class and level."""

from ..library import combat
from ..library.skills import skills_of
from ..model import Creature, ability_modifier

_UNDEAD = {
    "1": ("1", 0), "2": ("2", 0), "2*": ("2", 1), "3": ("3", 0), "4": ("4", 0), "5": ("5", 0), "6": ("6", 0),
    "7–9": ("7", 0),
}  # fmt: skip
"""The columns of the turning table, each with its Hit Dice and asterisks."""
_TURNED = {"T": "turns", "D": "destroys"}
_RETAINERS, _LOYALTY = 4, 7
"""At an ordinary Charisma."""


def modifiers_line(creature: Creature) -> str:
    scores = creature.abilities
    strength, wits, wisdom, dexterity, health, charisma = map(
        ability_modifier,
        (
            scores.strength,
            scores.intelligence,
            scores.wisdom,
            scores.dexterity,
            scores.constitution,
            scores.charisma,
        ),
    )
    reactions = combat.reaction_modifier(scores.charisma)
    parts = {
        f"{strength:+} to hit and damage in melee": strength,
        f"{wits:+} language" + ("s" if wits > 1 else ""): wits > 0,
        "reads simple words" if wits == -1 else "cannot read": wits < 0,
        f"{wisdom:+} to saves against magic": wisdom,
        f"{dexterity:+} to AC and missiles": dexterity,
        f"{health:+} hp a Hit Die": health,
        f"{reactions:+} to reactions": reactions,
        f"retainers: {_RETAINERS + charisma}, of loyalty {_LOYALTY + charisma}": True,
    }
    return " · ".join(text for text, holds in parts.items() if holds)


def skills_line(creature: Creature) -> str:
    return " · ".join(
        f"{skill.name} {skill.odds}".replace(" ", "\N{NO-BREAK SPACE}") for skill in skills_of(creature)
    )


def turning_line(creature: Creature) -> str:
    """What 2d6 must reach, by the undead's Hit Dice. Nothing for one who cannot turn."""
    if creature.character_class != "cleric":
        return ""
    needs = {
        column: combat.turning(creature.level, Creature("", hit_dice=dice, stars=stars))
        for column, (dice, stars) in _UNDEAD.items()
    }
    return " · ".join(
        f"{hd} HD: {_TURNED.get(str(need), f'on {need}+')}" for hd, need in needs.items() if need
    )
