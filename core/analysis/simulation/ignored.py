"""What a simulation leaves out of one encounter, so that the DM knows how far to trust it."""

from collections.abc import Callable, Iterable, Iterator

from ...model import Power
from ...play.fight.actions.power import is_usable
from ...play.fight.effects import rule_of
from ...play.fight.records import FOES, PARTY
from ...play.fight.state import Combatant, Fight
from .playbook import Playbook, covers_area
from .setup import Setup
from .tactics import is_used
from .tally import Unplayed

_DISTANCE = "Distance and ground: anyone can reach anyone, and nobody moves, charges or takes cover."
_GROUND = "Ground and cunning: nobody takes cover, braces, backstabs or drops treasure to get away."
_GREAT_SPELL = 4
"""From this level on, a spell that is left to the DM may decide a fight though it harms nobody by itself."""


def ignored(setup: Setup, playbook: Playbook) -> list[str]:
    fight = setup.largest()

    def listed(title: str, of: Callable[[Combatant], Iterable[str]]) -> list[str]:
        parts = _by_owner(_present(fight), of)
        return [f"{title}: {'; '.join(parts)}."] if parts else []

    def shapeless(c: Combatant) -> list[str]:
        powers = (*c.creature.powers, *(c.creature.spells if playbook.spells else ()))
        return [power.name for power in powers if covers_area(power) and _is_chosen(power)]

    hidden = dict.fromkeys(c.group or c.name for c in _present(fight) if c.hidden)
    return [
        *listed("Left to you", lambda c: (*c.creature.specials, *(p.name for p in _left_to_the_dm(c)))),
        *listed("What follows the fight", _rising),
        *listed("Powers never used", lambda c: (power.name for power in _powers_unused(c))),
        *listed("Spells never cast", lambda c: (spell.name for spell in _spells_uncast(c, playbook))),
        *listed("Magic items never used", lambda c: (name for name, _ in _items_unused(c, playbook))),
        *([f"Hiding, so that these fight in the open: {', '.join(hidden)}."] if hidden else []),
        _GROUND if fight.line else _DISTANCE,
        *([] if fight.line else listed("The shape of an area, so that no friend is caught", shapeless)),
    ]


def unplayed(fight: Fight, playbook: Playbook) -> Unplayed:
    """Of all that is left out, what could decide the fight. Magic that the DM switched off is no surprise."""

    def decisive(c: Combatant) -> Iterator[str]:
        yield from c.creature.specials
        yield from (p.name for p in _left_to_the_dm(c) if not _is_played(p) and _acts_at_once(c, p))
        if playbook.spells:
            spells = _spells_uncast(c, playbook)
            yield from (s.name for s in spells if s.hostile or s.level >= _GREAT_SPELL)
            yield from (name for name, power in _items_unused(c, playbook) if power.hostile)

    sides = ([c for c in _present(fight) if c.side == side] for side in (PARTY, FOES))
    return Unplayed(*("; ".join(_by_owner(side, decisive)) for side in sides))


def _present(fight: Fight) -> list[Combatant]:
    return [c for c in fight.combatants if c.status in ("standing", "coming")]


def _by_owner(owners: list[Combatant], of: Callable[[Combatant], Iterable[str]]) -> list[str]:
    owned: dict[str, dict[str, None]] = {}
    for c in owners:
        owned.setdefault(c.group or c.name, {}).update(dict.fromkeys(of(c)))
    return [f"{', '.join(things)} ({owner})" for owner, things in owned.items() if things]


def _riders(c: Combatant) -> list[Power]:
    return [strike.attack.rider for strike in c.profile.strikes.values() if strike.attack.rider]


def _acts_at_once(c: Combatant, power: Power) -> bool:
    """An action or a blow's sure rider, unlike a disease caught one time in twenty."""
    return power.chance == 100 if power in _riders(c) else power.is_action


def _left_to_the_dm(c: Combatant) -> list[Power]:
    """Its own powers that end in a ruling, or in a mere name for the DM to act on."""
    own = (*c.creature.powers, *_riders(c))
    return [p for p in own if not _is_played(p) or any(effect.do == "ask" for effect in p.effects)]


def _rising(c: Combatant) -> list[str]:
    regeneration = c.profile.traits.regeneration
    return ["rising again"] if regeneration and regeneration.dice else []


def _powers_unused(c: Combatant) -> list[Power]:
    return [power for power in c.creature.powers if _is_played(power) and not _is_chosen(power)]


def _spells_uncast(c: Combatant, playbook: Playbook) -> list[Power]:
    return [spell for spell in c.creature.spells if not (playbook.spells and is_used(spell))]


def _items_unused(c: Combatant, playbook: Playbook) -> list[tuple[str, Power]]:
    return [
        (f"{power.name} of the {item.name}" if item.powers else item.name, power)
        for item in c.creature.inventory.walk()
        if is_usable(item)
        for power in item.all_powers
        if item.cursed or not (playbook.spells and is_used(power))
    ]


def _is_chosen(power: Power) -> bool:
    return bool(power.chance) if power.when else is_used(power)


def _is_played(power: Power) -> bool:
    return any(rule_of(effect).is_played(effect) for effect in power.effects)
