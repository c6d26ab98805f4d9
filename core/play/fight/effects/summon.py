"""More combatants: those called, and the parts of one that divides. Neither calls or divides in its turn."""

from typing import Final

from msgspec.structs import replace

from .... import limits
from ....dice import parse_dice
from ....library.bestiary import conjured, find_monster
from ....model import Attack, Creature, Effect, Entry
from ..joining import enlist
from ..plans import give_up
from ..records import Prompt, Rolled
from ..state import Combatant, Fight
from .base import EffectRule, dice_text

_HIT_DICE_OF_A_PART: Final = "2"


class Summon(EffectRule):
    """They join the target's side, no sooner than the next round."""

    waits = True

    def apply(self, fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt, saved: bool) -> None:
        effect = rolled.effect
        kind = find_monster(effect.name, conjured()) if effect.name else _another(target)
        delay = parse_dice(effect.delay or "1").roll(fight.chance_for("summon", target.id))
        if called := _bring(fight, target, kind, rolled.amount, delay):
            text = f"{target.name} summons {len(called)} × {kind.name}, due in round {called[0].arrives}"
            fight.tell("power", target, text)

    def describe(self, effect: Effect) -> str:
        after = f", who come in {effect.delay} rounds" if effect.delay else ""
        return f"summons {dice_text(effect)} × {effect.name or 'its own kind'}{after}"

    def worth(self, effect: Effect, target: Combatant) -> int:
        return 1


class Divide(EffectRule):
    waits = True

    def apply(self, fight: Fight, target: Combatant, rolled: Rolled, prompt: Prompt, saved: bool) -> None:
        if not target.stands or target.is_falling:
            return
        whole = _another(target)
        attacks = tuple([_weakened(attack, rolled.effect.damage) for attack in whole.attacks])
        part = replace(whole, name=f"Small {whole.name}", hit_dice=_HIT_DICE_OF_A_PART, attacks=attacks)
        part = replace(part, size="small", thac0=None, xp=None, saves=None, save_as="")
        if parts := _bring(fight, target, part, rolled.amount, 1):
            fight.tell(
                "power", target, f"{target.name} divides: {len(parts)} × {part.name}, from the next round"
            )
            if rolled.effect.replaces:
                give_up(fight, target)
                fight.set_status(target, "absent")

    def describe(self, effect: Effect) -> str:
        how = "breaks into" if effect.replaces else "sheds"
        return f"{how} {effect.dice} of {_HIT_DICE_OF_A_PART} Hit Dice, dealing {effect.damage}"

    def worth(self, effect: Effect, target: Combatant) -> int:
        return 0


def _weakened(attack: Attack, damage: str) -> Attack:
    """What its hit leaves behind does no more than the hit."""
    rider = attack.rider
    if rider:
        effects = [
            replace(e, condition=replace(e.condition, harm=damage)) if e.condition and e.condition.harm else e
            for e in rider.effects
        ]
        rider = replace(rider, effects=tuple(effects))
    return replace(attack, damage=damage, rider=rider)


def _another(of: Combatant) -> Creature:
    return replace(of.creature, name=of.group or of.name, max_hp=0, used=())


def _bring(fight: Fight, caller: Combatant, kind: Creature, count: int, delay: int) -> list[Combatant]:
    brought = len([c for c in fight.combatants if c.summoned])
    room = min(limits.SUMMONED - brought, limits.COMBATANTS - len(fight.combatants))
    if room < count:
        fight.tell("power", caller, f"No more than {limits.SUMMONED} join a fight by summoning and division")
    if min(room, count) < 1:
        return []
    barren = [p for p in kind.powers if not any(effect.do in ("summon", "divide") for effect in p.effects)]
    entry = Entry(replace(kind, powers=tuple(barren)), min(room, count), arrives=fight.round + max(1, delay))
    joined = enlist(fight, [entry], caller.team)
    for combatant in joined:
        combatant.summoned = True
    return joined
