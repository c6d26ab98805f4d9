"""What rest gives, and what going without costs: weariness, spells, hit points and rations."""

from msgspec.structs import replace

from ...dice import die
from ...model import Condition, Creature, Item, Member
from ...rules.memory import memorized_again
from ..clock import A_DAY, A_TURN, day_of
from ..fight import conditions, damage, gear
from ..fight.profiles import refresh
from ..fight.state import Combatant, Fight
from . import party

WEARY = Condition("weary", attack=-1, damage=-1)
BETWEEN_RESTS = 5
"""Turns. The sixth is for resting."""
NIGHT = 48
DAY = A_DAY // A_TURN
"""Both in turns."""


def due_in(fight: Fight) -> int | None:
    """The turns that the party can go before it must rest; below 0 it is weary. None where it need not."""
    if not fight.rules.resting or fight.expedition.in_town:
        return None
    return BETWEEN_RESTS - fight.expedition.unrested - party.uncounted(fight)


def news_in(fight: Fight, resting: bool) -> list[int]:
    """The turns until rest, or the lack of it, next changes anything."""
    if resting:
        return [NIGHT - fight.expedition.resting % NIGHT if fight.expedition.resting else 1]
    due = due_in(fight)
    return [] if due is None or due < 0 else [max(1, due)]


def exert(fight: Fight, turns: int) -> None:
    counts = fight.rules.resting and not fight.expedition.in_town
    unrested = fight.expedition.unrested + turns if counts else 0
    party.note(fight, unrested=unrested, resting=0)
    if unrested == BETWEEN_RESTS:
        fight.tell("rest_due", "", "The party should rest next turn")
    _set_weary(fight, unrested > BETWEEN_RESTS)


def rest(fight: Fight, turns: int) -> None:
    """Unbroken rest adds up: to a night, which restores spells, and to a day, which heals."""
    resting = fight.expedition.resting + turns
    party.note(fight, unrested=0, resting=resting)
    _set_weary(fight, False)
    if resting % NIGHT == 0:
        restore_spells(fight)
    if resting % DAY == 0 and fight.rules.healing:
        _heal(fight)


def restore_spells(fight: Fight) -> None:
    spent = [c for c in party.living(fight) if memorized_again(c.creature, fight.now) != c.creature]
    for caster in spent:
        caster.creature = memorized_again(caster.creature, fight.now)
        refresh(fight, caster)
    if spent:
        fight.tell("rest", "", f"Spells are restored to {_names(spent)}")


def rested(member: Member) -> Member:
    """After a night in Prep, which moves no clock: it restores spells, and outlasts weariness and any duration."""
    lasting = tuple(each for each in member.conditions if each.ends is None and each.name != WEARY.name)
    return replace(member, creature=memorized_again(member.creature), conditions=lasting)


def eat(fight: Fight) -> None:
    """Each eats of their own, and those who have none then share the others'. In town, food is bought."""
    if not fight.rules.rations or fight.expedition.in_town:
        return
    everyone = party.living(fight)
    eaters = [c for c in everyone if c.creature.is_a("person") or not c.creature.hit_dice]
    lacking = [c for c in eaters if not _take_ration(fight, [c])]
    hungry = [c for c in lacking if not _take_ration(fight, everyone)]
    left = sum(item.count for c in everyone for item in _rations(c.creature))
    if hungry:
        fight.tell("hungry", "", f"Day {day_of(fight.now)}: no ration for {_names(hungry)}")
    elif eaters:
        fight.tell("rations", "", f"Day {day_of(fight.now)}: a ration each, {left:,} left")


def _rations(creature: Creature) -> list[Item]:
    """Fresh food first, since iron rations keep."""
    return sorted(party.stock(creature.inventory, "ration", "rations"), key=lambda item: "iron" in item.name)


def _take_ration(fight: Fight, owners: list[Combatant]) -> bool:
    for owner in owners:
        if found := _rations(owner.creature):
            gear.store(fight, owner.id, owner.creature.inventory.take(found[0].id, 1)[0])
            return True
    return False


def _heal(fight: Fight) -> None:
    healed: list[str] = []
    for c in party.living(fight):
        before = c.hit_points
        slowness = max([1, *(each.slow_healing for each in c.conditions)])
        if before < c.creature.max_hp and fight.now // A_DAY % slowness == 0:
            damage.heal(fight, c, die(3, fight.chance_for("healing", c.id)))
            healed += [f"{c.name} {c.hit_points - before}"] if c.hit_points > before else []
    if healed:
        fight.tell("healing", "", f"Day {day_of(fight.now)}: rest heals " + ", ".join(healed))


def _set_weary(fight: Fight, weary: bool) -> None:
    changing = [c for c in party.living(fight) if c.profile.bears(WEARY.name) != weary]
    for c in changing:
        if weary:
            conditions.impose(fight, c, WEARY)
        else:
            conditions.lift(fight, c, WEARY.name)
    if changing and weary:
        fight.tell("weary", "", "The party is weary: -1 to hit and damage until it rests")


def _names(who: list[Combatant]) -> str:
    return ", ".join(c.name for c in who)
