"""Saving throws. The party's wait for the players' dice; the foes' are rolled at once."""

from ..dice import die
from ..model import SaveName
from .state import PARTY, Combatant, Fight, Prompt
from .wounds import wound

SAVE_WORDS: dict[SaveName, str] = {
    "death": "death or poison",
    "wands": "wands",
    "paralysis": "paralysis or stone",
    "breath": "breath",
    "spells": "spells",
}


def ask(fight: Fight, prompt: Prompt) -> None:
    """What allows no save takes hold with no more ado."""
    victim = fight.combatants[prompt.who]
    if prompt.save is None:
        if prompt.kills:
            fight.tell("slain", victim, f"{victim.name} is slain by {prompt.cause}")
        wound(fight, victim, prompt.damage)
        succumb(fight, victim, prompt)
    elif fight.log is not None and victim.side == PARTY:
        fight.prompts += (prompt,)
    else:
        settle_save(fight, prompt)


def save_needs(fight: Fight, prompt: Prompt) -> int:
    return fight.combatants[prompt.who].profile.save_needs[prompt.save or "spells"] - prompt.bonus


def settle_save(fight: Fight, prompt: Prompt, d20: int | None = None, passed: bool | None = None) -> None:
    """With the player's die, with the DM's word for the outcome, or with neither for the program to roll."""
    victim, rolled = fight.combatants[prompt.who], ""
    if passed is None:
        d20 = d20 or die(20, fight.chance_for(f"save/{prompt.cause}/{prompt.source}", victim.id))
        needs = save_needs(fight, prompt)
        passed, rolled = d20 >= needs, f" ({d20} against {needs})"
    damage = max(1, prompt.damage // 2) if passed and prompt.damage else prompt.damage
    if fight.log is not None:
        outcome = "saves against" if passed else "fails to save against"
        cost = ": slain" if prompt.kills and not passed else f": {damage} damage" * bool(damage)
        fight.tell("save", victim, f"{victim.name} {outcome} {prompt.cause}{rolled}{cost}")
    wound(fight, victim, damage)
    if not passed:
        succumb(fight, victim, prompt)


def succumb(fight: Fight, victim: Combatant, prompt: Prompt) -> None:
    if prompt.kills:
        # Far enough below zero that no healing on the same segment undoes it.
        wound(fight, victim, 1000 * max(1, victim.creature.max_hp))
    if prompt.condition:
        victim.incoming += (prompt.condition,)
        fight.touched.add(victim.id)
