"""Saving throws, and the effects that hang on them."""

from typing import Final

from msgspec.structs import replace

from ....dice import die
from ....model import SaveName
from ....model.trait import fits
from ..effects import rule_of
from ..records import Prompt
from ..state import Fight

SAVE_WORDS: Final[dict[SaveName, str]] = {
    "death": "death or poison",
    "wands": "wands",
    "paralysis": "paralysis or stone",
    "breath": "breath",
    "spells": "spells",
}


def ask(fight: Fight, prompt: Prompt) -> None:
    """What allows no save takes hold with no more ado."""
    if prompt.save is None:
        _apply(fight, prompt, False)
    elif fight.combatants[prompt.who].profile.traits.holding("sure save", _kinds(prompt)):
        settle(fight, prompt, passed=True)
    elif fight.referee.defers(fight, prompt):
        fight.prompts += (prompt,)
    else:
        settle(fight, prompt)


def needs(fight: Fight, prompt: Prompt) -> int:
    """A bonus to saves in general is in the profile. One against a kind of power is added here."""
    profile, save = fight.combatants[prompt.who].profile, prompt.save or "spells"
    kinds = _kinds(prompt)
    if prompt.source is not None and profile.conditions:
        kinds += fight.combatants[prompt.source].profile.differs_from(profile)
    against = [t.amount for t in profile.traits.holding("save", kinds) if not fits(t.to, (save,))]
    return profile.save_needs(save) - prompt.bonus - sum(against)


def stakes(prompt: Prompt) -> str:
    at_stake = [rolled for rolled in prompt.effects if not rolled.effect.when]
    return ", ".join([text for rolled in at_stake if (text := rule_of(rolled.effect).stakes(rolled))])


def settle(fight: Fight, prompt: Prompt, d20: int | None = None, passed: bool | None = None) -> None:
    """With the player's die, with the DM's word for the outcome, or with neither for the program to roll."""
    if passed is None:
        d20 = d20 or die(20, fight.chance_for(f"save/{prompt.cause}/{prompt.source}", prompt.who))
        passed = d20 >= needs(fight, prompt)
    else:
        d20 = None
    if fight.referee.keeps_log:
        _tell(fight, prompt, d20, passed)
    _apply(fight, prompt, passed)


def _kinds(prompt: Prompt) -> list[str]:
    return [*prompt.kinds, *[kind for rolled in prompt.effects for kind in rolled.effect.kinds]]


def _apply(fight: Fight, prompt: Prompt, saved: bool) -> None:
    target = fight.combatants[prompt.who]
    for rolled in prompt.effects:
        rule, when = rule_of(rolled.effect), rolled.effect.when
        if when == "saved" and not saved:
            continue
        if not rule.waits:
            rule.apply(fight, target, rolled, prompt, saved and not when)
        elif when or not saved:
            target.pending += (replace(prompt, effects=(rolled,)),)
            target.touched = True


def _tell(fight: Fight, prompt: Prompt, d20: int | None, passed: bool) -> None:
    victim = fight.combatants[prompt.who]
    text = f"{victim.name} {'saves' if passed else 'fails to save'} against {prompt.cause}"
    if d20:
        text += f" ({d20} against {needs(fight, prompt)})"
    outcomes = [
        rule_of(rolled.effect).outcome(victim, rolled, passed and not rolled.effect.when)
        for rolled in prompt.effects
        if passed or rolled.effect.when != "saved"
    ]
    cost = ", ".join([outcome for outcome in outcomes if outcome])
    fight.tell("save", victim, f"{text}: {cost}" if cost else text)
