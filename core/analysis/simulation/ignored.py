"""What a simulation leaves out of one encounter, so that the DM knows how far to trust it."""

from collections.abc import Callable, Iterable

from ...model import Power
from ...play.fight.effects import rule_of
from ...play.fight.state import Combatant
from .playbook import Playbook, covers_area
from .setup import Setup


def ignored(setup: Setup, playbook: Playbook) -> list[str]:
    fight = setup.largest()
    present = [c for c in fight.combatants if c.status in ("standing", "coming")]
    undead = [c for c in present if c.creature.is_a("undead")]

    def listed(title: str, of: Callable[[Combatant], Iterable[str]]) -> list[str]:
        owned = {c.group or c.name: ", ".join(dict.fromkeys(of(c))) for c in reversed(present) if any(of(c))}
        parts = [f"{things} ({owner})" for owner, things in reversed(owned.items())]
        return [f"{title}: {'; '.join(parts)}."] if parts else []

    def named(title: str, applies: Callable[[Combatant], object]) -> list[str]:
        names = dict.fromkeys(c.group or c.name for c in present if applies(c))
        return [f"{title}: {', '.join(names)}."] if names else []

    return [
        "Distance and ground: anyone can reach anyone, and nobody moves, charges or takes cover.",
        *listed("Special powers", lambda c: c.creature.specials),
        *listed(
            "Spells never cast",
            lambda c: (s.name for s in c.creature.spells if not (playbook.spells and _is_played(s))),
        ),
        *listed(
            "The shape of an area, so that no friend is caught",
            lambda c: (
                s.name for s in c.creature.spells if playbook.spells and covers_area(s) and _is_played(s)
            ),
        ),
        *listed("Magic items never used", lambda c: (i.name for i in c.creature.inventory.walk() if i.spell)),
        *listed("Weapons never drawn", _weapons_stowed),
        *listed("What a hit does besides damage", _riders_unplayed),
        *named(
            "Turning undead",
            lambda c: c.creature.character_class == "cleric" and any(e.side != c.side for e in undead),
        ),
        *named("Hiding, so that these fight in the open", lambda c: c.hidden),
    ]


def _weapons_stowed(combatant: Combatant) -> list[str]:
    inventory = combatant.creature.inventory
    return [item.name for item in inventory.walk() if item.kind == "weapon" and item not in inventory.hands]


def _riders_unplayed(combatant: Combatant) -> list[str]:
    """Those that leave only a name for the DM to act on, as energy drain does."""
    riders = (strike.attack.rider for strike in combatant.profile.strikes.values())
    return [r.name for r in riders if r and not _is_played(r)]


def _is_played(power: Power) -> bool:
    return any(rule_of(effect).is_played(effect) for effect in power.effects)
