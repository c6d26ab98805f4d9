"""All that a creature can do and bear beyond its plain attacks, in a line each."""

from typing import NamedTuple

from ..model import Creature, Power, Trigger
from ..model.nature import of_tag
from ..play.fight.powers import uses
from .powers import aim_text, effects_text, save_text
from .traits import cases, trait_text


class Ability(NamedTuple):
    name: str
    text: str
    notes: str = ""

    @property
    def line(self) -> str:
        text = f"{self.name}: {self.text}" if self.name else self.text
        return text[:1].upper() + text[1:]

    @property
    def in_full(self) -> str:
        return f"{self.line.rstrip('.')}. {self.notes}".strip()


def abilities(creature: Creature) -> list[Ability]:
    """Its powers, what its hits do, its traits, and what is left to the DM. A class's are on its sheet."""
    riders: dict[Power, list[str]] = {}
    for attack in creature.attacks:
        if attack.rider:
            riders.setdefault(attack.rider, []).append(attack.name)
    traits = [*creature.traits, *(trait for tag in creature.tags for trait in of_tag(tag).traits)]
    by_weapons = creature.harmed_only_by and not creature.trait("harmed only by")
    found = [
        *(Ability(power.name, _own_text(creature, power), power.notes) for power in creature.powers),
        *(Ability(f"{r.name} ({', '.join(names)})", _rider_text(r), r.notes) for r, names in riders.items()),
        *(Ability(a.name, f"{a.shots} left") for a in creature.attacks if a.shots is not None),
        Ability("", f"only {' or '.join(creature.harmed_only_by)} weapons harm it" if by_weapons else ""),
        *(Ability("", trait_text(trait)) for trait in traits),
        Ability("left to you", "; ".join(creature.specials)),
    ]
    return [ability for ability in found if ability.text]


def _own_text(creature: Creature, power: Power) -> str:
    parts = (
        _when_text(power.when) if power.when else "",
        "" if power.aim == "self" else aim_text(power).removeprefix("foes, "),
        save_text(power) if power.save else "",
        effects_text(power),
        _limits_text(creature, power),
    )
    return "; ".join(filter(None, parts))


def _rider_text(rider: Power) -> str:
    parts = (
        f"{rider.chance}% of hits" if rider.chance < 100 else "",
        aim_text(rider),
        save_text(rider) if rider.save else "",
        effects_text(rider),
    )
    return "; ".join(filter(None, parts))


def _when_text(when: Trigger) -> str:
    during = f" while {when.during}" if when.during else ""
    match when.on:
        case "start":
            return "from the start"
        case "round":
            return f"each round{during}"
        case "attack":
            return f"in place of its {when.using}" if when.using else f"as it attacks{during}"
        case "hit":
            return _hit_text(when) + during
        case "struck":
            least = f" for {when.damage} or more" if when.damage > 1 else ""
            return f"when struck{cases(when.by, ' by ', 'or')}{least}{during}"
        case "fall":
            return "at 0 hit points"


def _hit_text(when: Trigger) -> str:
    blow = f"{when.using} hit".strip()
    rolls = (
        f"a natural {when.natural}{'+' if when.natural < 20 else ''}" if when.natural else "",
        f"{when.margin} to spare" if when.margin else "",
    )
    needs = " or ".join(filter(None, rolls))
    hits = f"on {when.hits} {blow}s in a round" if when.hits > 1 else f"on a {blow}"
    return hits + (f" with {needs}" if needs else "") + (" past half hit points" if when.halved else "")


def _limits_text(creature: Creature, power: Power) -> str:
    parts = (
        f"{uses.left(creature, power)} of {power.uses} left {uses.period(power)}" if power.uses else "",
        f"once in {power.recharge} rounds" if power.recharge > 1 else "",
        f"by {power.together} together" if power.together else "",
        "once for each victim" if power.once else "",
        f"{power.chance}% of the time" if power.when and 0 < power.chance < 100 else "",
    )
    return ", ".join(filter(None, parts))
