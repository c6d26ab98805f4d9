"""A live example of each rule setting, worked by the table's own engine on the party's characters."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from ..describe import numbers as wording
from ..describe.figures import brief, counted
from ..dice import Dice
from ..library import catalogue, find_monster
from ..model import Abilities, Creature, Encounter, Entry, Inventory, Rules, total
from ..play.fight import damage
from ..play.fight.count import run_to
from ..play.fight.initiative import give_die
from ..play.fight.line.reach import reach_of
from ..play.fight.state import Combatant, Fight
from ..play.scene import Scene
from ..play.table.options import options
from ..rules.armor.outfit import ac_of, body_armor
from ..rules.armor.soak import DEGREE, Delvers, Hit, Soak
from ..rules.armor.systems import Against, soak_of
from ..rules.load.schemes import coins, cost_of, weight_of
from ..rules.profile import Profile, profile_of
from .exact.walk import chance_of_meeting, pace_of

_DIE, _D20, _DAMAGE, _ARMOR_DICE = 5, 18, 8, (5, 2, 3)
"""The rolls that the examples suppose."""


class _Cast(NamedTuple):
    rules: Rules
    party: Sequence[Creature]

    def profile(self, creature: Creature) -> Profile:
        return profile_of(creature, self.rules)

    @property
    def armored(self) -> Creature:
        """Whoever wears the best armor, and lets it decide their AC."""
        worn = [
            (c, armor) for c in self.party if c.ac is None and (armor := body_armor(c.inventory, self.rules))
        ]
        return min(worn, key=lambda pair: ac_of(pair[1], self.rules))[0] if worn else _stock_fighter()

    def duel(self, plans: bool = False, foe: str = "goblin") -> tuple[Fight, Combatant]:
        """The first of the party against a monster, with the character's die in."""
        rules = self.rules if plans else replace(self.rules, suggest="none")
        hero, enemy = Entry(self.party[0], hp=(100,)), Entry(find_monster(foe))
        fight = Scene(rules).start(Encounter("", distance=5, party=(hero,), foes=(enemy,)), seed=0)
        give_die(fight, fight.combatants[:1], _DIE)
        return fight, fight.combatants[0]

    def soak(self, weapon: str) -> Soak:
        attack = catalogue()[weapon].weapon
        assert attack
        return soak_of(self.armored, attack, self.rules)


def example(setting: str, rules: Rules, party: Sequence[Creature]) -> str:
    """For a setting that has effect. With no party, a fighter in chain mail stands in."""
    named = [replace(creature, name=brief(creature.name)) for creature in party]
    return _EXAMPLES[setting](_Cast(rules, named or [_stock_fighter()]))


@cache
def _stock_fighter() -> Creature:
    gear = catalogue()
    inventory = Inventory().add(gear["chain mail"], "worn").add_all((gear["sword"], gear["shield"]), "hands")
    return Creature(
        "A fighter", "fighter", max_hp=8, abilities=Abilities(16, dexterity=16), inventory=inventory
    )


def _initiative(cast: _Cast) -> str:
    fight, hero = cast.duel()
    attacks = [option for option in options(fight, (hero.id,)) if option.plan.action.strikes][:3]
    fits = [f"{o.plan.name} {'has no time' if o.obstacle else f'on {o.plan.lands}'}" for o in attacks]
    return f"{hero.name} rolls {_DIE}, for initiative {hero.pi}: {', '.join(fits)}."


def _reroll(cast: _Cast) -> str:
    fight, hero = cast.duel()
    run_to(fight, 0)
    again = "rolls again" if hero.die is None else f"starts from {hero.die} again"
    return f"{hero.name} rolls {_DIE} in round 1, and {again} in round 2."


def _dexterity(cast: _Cast) -> str:
    def line(creature: Creature) -> str:
        parts = tuple(part for part in cast.profile(creature).own_initiative if part.reason == "Dexterity")
        return f"{creature.name}, Dexterity {creature.abilities.dexterity}: {total(parts):+}."

    return " ".join(map(line, sorted(cast.party, key=lambda c: -abs(c.abilities.dexterity - 10.5))[:3]))


def _injury(cast: _Cast) -> str:
    fight, hero = cast.duel()
    start = hero.pi
    damage.deal(fight, hero, 1)
    damage.deal(fight, hero, 1)
    damage.take_hold(fight, hero)
    return f"{hero.name} has initiative {start} and is hurt twice, which leaves {max(0, hero.pi or 0)}."


def _load(cast: _Cast, creature: Creature) -> str:
    return f"{creature.name} moves{wording.explain_movement(cast.profile(creature)).removeprefix('Moves')}."


def _heaviest(cast: _Cast) -> Creature:
    return min(
        cast.party, key=lambda creature: (cast.profile(creature).load.band, -cast.profile(creature).load.cn)
    )


def _prices(cast: _Cast) -> str:
    suits = [catalogue()[name] for name in ("leather armor", "chain mail", "plate mail")]
    return " ".join(
        f"{suit.name.capitalize()}: {cost_of(suit, cast.rules):,.10g} gp, {coins(weight_of(suit, cast.rules))}."
        for suit in suits
    )


def _penalty(cast: _Cast) -> str:
    creature = _heaviest(cast)
    profile = cast.profile(creature)
    cost, word = profile.penalty, wording.ac_word(cast.rules)
    costs = [
        f"{cost.initiative} initiative" if cost.initiative and cast.rules.initiative == "segments" else "",
        f"{cost.missile} {word} against missiles" if cost.missile else "",
        f"{cost.melee} {word} in melee" if cost.melee else "",
    ]
    return (
        f"{creature.name}, at {profile.movement}', loses {', '.join(filter(None, costs)) or 'nothing more'}."
    )


def _guard(cast: _Cast, against: Against) -> str:
    parts = cast.profile(cast.armored).armor_class(against)
    return f"{cast.armored.name} has {wording.explain_ac(parts, against, cast.rules)}."


def _armor(cast: _Cast) -> str:
    target, ogre = cast.profile(cast.armored), cast.profile(find_monster("ogre"))
    matchup = ogre.matchup(ogre.ranked[0].name, target)
    d20 = max(_D20, matchup.needs)
    hit = matchup.hit(d20, _DAMAGE, _ARMOR_DICE[: matchup.soak.dice])
    working = matchup.soak.working(hit)
    return (
        f"{cast.armored.name} has {wording.armor_line(target)}. An ogre needs {matchup.needs}, rolls {d20} "
        f"and {_DAMAGE} damage, and deals {matchup.dealt(hit)}{working and f' ({working})'}."
    )


def _stopped(cast: _Cast, weapon: str) -> tuple[float, float]:
    """The chances that armor dice halve a hit, and that they cancel it."""
    soak = cast.soak(weapon)
    dealt = [soak.through(Hit(2, armor_dice=faces)) for faces in product(range(1, 7), repeat=soak.dice)]
    return dealt.count(1) / len(dealt), dealt.count(0) / len(dealt)


def _armor_dice(cast: _Cast, weapon: str) -> str:
    halved, cancelled = _stopped(cast, weapon)
    return (
        f"{cast.armored.name}'s armor halves {halved:.0%} of a {weapon}'s hits and cancels {cancelled:.0%}."
    )


def _dice_table(cast: _Cast) -> str:
    chances = (f"a {w} {sum(_stopped(cast, w)):.0%}" for w in ("sword", "spear", "mace", "long bow"))
    return f"{cast.armored.name}'s armor halves or cancels {', '.join(chances)} of the time."


def _degrees(cast: _Cast) -> str:
    soak = cast.soak("sword")
    assert isinstance(soak, Delvers)
    whole, one, two = (soak.dr_against(Hit(1, DEGREE * degrees)) for degrees in range(3))
    return f"{cast.armored.name}'s DR of {whole} is {one} against one degree, and {two} against two."


def _damage(cast: _Cast) -> str:
    best = [(creature, strike) for creature in cast.party for strike in cast.profile(creature).ranked[:1]]
    return " ".join(
        f"{creature.name}'s {strike.name}: {strike.damage_text}." for creature, strike in best[:3]
    )


def _morale(cast: _Cast) -> str:
    score = find_monster("goblin").morale or 12
    holds = sum(ways for roll, ways in Dice(2, 6).ways().items() if roll <= score) / 36
    return f"Goblins, with morale {score}, " + (
        f"pass {holds:.0%} of checks." if cast.rules.morale else "never flee."
    )


def _routines(cast: _Cast) -> str:
    fight, _ = cast._replace(rules=replace(cast.rules, suggest="foes")).duel(plans=True, foe="troll")
    troll = fight.combatants[1]
    give_die(fight, [troll], 6)
    plan = troll.plan
    first = f"{plan.action.label(plan)} on {plan.lands}" if plan else "no time to attack"
    return f"A troll rolls 6, for initiative {troll.pi}: {first}."


def _size(cast: _Cast) -> str:
    ogre, giant = (cast.profile(find_monster(name)).initiative for name in ("ogre", "hill giant"))
    return f"An ogre adds {ogre:+} to its die, and a hill giant {giant:+}."


def _at_zero(cast: _Cast) -> str:
    fight, hero = cast.duel()
    return f"{hero.name} falls to 0 hit points, and is {fight.status_at_zero()}."


def _positions(cast: _Cast) -> str:
    fight, hero = cast.duel()
    if not fight.line:
        return f"{hero.name} can strike a goblin at once, wherever it is."
    rounds = ceil(55 / hero.profile.pace) if hero.profile.pace else 0
    closing = f"takes {counted(rounds, 'round')} to close with" if rounds else "cannot close with"
    return f"{hero.name} moves {hero.profile.pace}' a round, and {closing} a goblin 60' away."


def _second_rank(cast: _Cast) -> str:
    fight, _ = cast.duel()
    goblin = fight.combatants[1]
    spear = goblin.profile.ranked[0]
    return f"A goblin's {spear.name} reaches {reach_of(fight, spear)}'."


def _suggest(cast: _Cast) -> str:
    fight, _ = cast.duel(plans=True)
    give_die(fight, fight.combatants[1:], 6)
    return " ".join(f"{c.name}: {c.plan.name if c.plan else 'no plan yet'}." for c in fight.combatants)


def _wandering(cast: _Cast) -> str:
    return f"two hours bring wandering monsters {chance_of_meeting(12, cast.rules):.0%} of the time."


def _pace(cast: _Cast) -> str:
    pace = pace_of((profile_of(creature, cast.rules).movement for creature in cast.party), cast.rules)
    return f"the party walks {pace}′ a turn."


_EXAMPLES: dict[str, Callable[[_Cast], str]] = {
    "initiative": _initiative,
    "reroll": _reroll,
    "dex_initiative": _dexterity,
    "injury": _injury,
    "routines": _routines,
    "size_initiative": _size,
    "at_zero": _at_zero,
    "load": lambda cast: _load(cast, _heaviest(cast)),
    "strength_shifts": lambda cast: _load(cast, max(cast.party, key=lambda c: c.abilities.strength)),
    "price_list": _prices,
    "load_penalty": _penalty,
    "firearms": lambda cast: _guard(cast, "firearms"),
    "armor": _armor,
    "dice_succeed_on": lambda cast: _armor_dice(cast, "mace"),
    "dice_table": _dice_table,
    "dice_favor": lambda cast: _armor_dice(cast, "sword"),
    "dr_per_degree": _degrees,
    "damage": _damage,
    "ac_style": lambda cast: _guard(cast, "melee"),
    "morale": _morale,
    "positions": _positions,
    "second_rank": _second_rank,
    "suggest": _suggest,
    "lights": lambda cast: "three hours take " + ("3 torches." if cast.rules.lights else "one torch."),
    "wandering_chance": _wandering,
    "wandering_every": _wandering,
    "resting": lambda cast: f"an hour has {5 if cast.rules.resting else 6} turns for exploring.",
    "pace": _pace,
    "rations": lambda cast: (
        f"a week costs the party {7 * len(cast.party) if cast.rules.rations else 0} rations."
    ),
    "healing": lambda cast: (
        "a week heals " + ("14 hit points on average." if cast.rules.healing else "nothing.")
    ),
}
