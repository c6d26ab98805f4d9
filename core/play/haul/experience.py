"""Experience: the tally that grows on an expedition, its division, and the levels that follow."""

from typing import NamedTuple

from msgspec.structs import replace

from ...errors import Illegal
from ...library import experience_bonus, find_class, level_for, xp_award
from ...model import Creature, Expedition, Member
from ...rules.advancement import hit_die_gained, is_due_a_level, levelled_up
from ...rules.treasure import all_counted, total_worth
from ..expedition.party import living, note
from ..fight.profiles import equip, refresh
from ..fight.records import FOES
from ..fight.state import Combatant, Fight, Ids
from ..table.checks import check_roll
from .loot import travellers


class Tally(NamedTuple):
    foes: int
    treasure: int
    """Found, and now carried."""
    awards: int

    @property
    def total(self) -> int:
        return max(0, sum(self))

    @property
    def account(self) -> str:
        names = ("for foes", "for treasure", "awarded")
        return ", ".join(f"{xp:,} {name}" for xp, name in zip(self, names, strict=True) if xp)


class Award(NamedTuple):
    combatant: Combatant
    xp: int
    reasons: str


def tally(fight: Fight) -> Tally:
    held = [c.creature.inventory for c in travellers(fight)] + ([fight.ground] if fight.is_town else [])
    found = (item for inventory in held for item in inventory.walk() if item.found)
    return Tally(fight.expedition.overcome + _untallied(fight), total_worth(found), fight.expedition.awards)


def carry_forward(fight: Fight) -> None:
    """The foes overcome in this fight go into the expedition's tally, once."""
    fight.expedition = with_foes_tallied(fight)
    fight.awarded += _untallied(fight)


def with_foes_tallied(fight: Fight) -> Expedition:
    return replace(fight.expedition, overcome=fight.expedition.overcome + _untallied(fight))


def add_award(fight: Fight, xp: int, reason: str = "") -> str:
    note(fight, awards=fight.expedition.awards + xp)
    text = f"{xp:,} XP" + (f" {reason}" if reason else "")
    fight.tell("xp", "", f"{text}: the tally is {tally(fight).total:,}")
    return f"Award {xp:,} XP"


def award_to(fight: Fight, who: Ids, xp: int) -> str:
    """One's own, and so given at once."""
    for combatant in fight.chosen(who):
        _earn(fight, _award(combatant, xp, f"an award of {xp:,}"))
    return f"Award {xp:,} XP to {fight.named(who)}"


def awards(fight: Fight) -> list[Award]:
    """B/X divides experience evenly among the survivors, and a retainer keeps half of its share."""
    party = [c for c in living(fight) if _earns(c)]
    share = tally(fight).total // max(1, len(party))
    return [_award(combatant, share, f"a share of {share:,}") for combatant in party]


def divide(fight: Fight) -> str:
    earned, shares = tally(fight), awards(fight)
    if not earned.total:
        raise Illegal("No more experience has been earned. Treasure earns it once it is carried.")
    if not shares:
        raise Illegal("Nobody is left to earn the experience.")
    fight.tell("xp", "", f"{earned.total:,} XP divided: {earned.account}")
    for award in shares:
        _earn(fight, award)
    carry_forward(fight)
    note(fight, overcome=0, awards=0)
    for bearer in travellers(fight):
        equip(fight, bearer, all_counted(bearer.creature.inventory))
    if fight.is_town:
        fight.ground = all_counted(fight.ground)
    return f"Divide {earned.total:,} XP"


def due_a_level(fight: Fight) -> list[Combatant]:
    return [c for c in travellers(fight) if is_due_a_level(c.creature)]


def gain_level(fight: Fight, who: int, rolled: int | None = None) -> str:
    """`rolled` is the player's own Hit Die."""
    c = fight.combatants[who]
    if not is_due_a_level(c.creature):
        raise Illegal(f"{c.name} has not the experience for another level.")
    if dice := hit_die_gained(c.creature):
        check_roll(rolled, dice, f"A d{dice.sides}")
    grown = levelled_up(Member(0, c.creature, c.hp), fight.chance_for("level", who), rolled)
    gain = grown.creature.max_hp - c.creature.max_hp
    c.creature, c.hp = grown.creature, grown.hp
    c.by_hand = {name: value for name, value in c.by_hand.items() if name not in ("level", "max_hp")}
    refresh(fight, c)
    fight.tell("level", c, text := f"{c.name} reaches level {c.creature.level}: +{gain} hp")
    return text


def _untallied(fight: Fight) -> int:
    beaten = (c for c in fight.combatants if c.side == FOES and _is_defeated(c))
    return max(0, sum(xp_award(foe.creature) for foe in beaten) + int(fight.treasure_gp) - fight.awarded)


def _earns(c: Combatant) -> bool:
    """Beasts and the summoned take no share."""
    is_beast = c.creature.carries or (c.creature.is_a("animal") and not c.creature.character_class)
    return not (is_beast or c.summoned)


def _award(combatant: Combatant, share: int, what: str) -> Award:
    creature = combatant.creature
    bonus = experience_bonus(creature)
    xp = share * (100 + bonus) // (200 if creature.retainer else 100)
    most = _most_at_once(creature)
    reasons = {
        what: True,
        "halved for a retainer": creature.retainer,
        f"{bonus:+}%": bonus,
        "cut to one level at a time": xp > most,
    }
    return Award(combatant, min(xp, most), ", ".join(words for words, holds in reasons.items() if holds))


def _most_at_once(creature: Creature) -> int:
    """B/X stops a character 1 XP short of a second level."""
    room = 100_000_000 - creature.experience
    if not creature.character_class or creature.next_level is not None:
        return room
    level = max(creature.level, level_for(creature.character_class, creature.experience))
    beyond = find_class(creature.character_class).levels[level + 1 :]
    return beyond[0].xp - 1 - creature.experience if beyond else room


def _earn(fight: Fight, award: Award) -> None:
    c = award.combatant
    c.creature = replace(c.creature, experience=c.creature.experience + award.xp)
    news = ": a new level!" if is_due_a_level(c.creature) else ""
    fight.tell("xp", c, f"{c.name} earns {award.xp:,} XP ({award.reasons}){news}")


def _is_defeated(foe: Combatant) -> bool:
    beaten = foe.is_fallen or foe.status in ("fled", "surrendered")
    return beaten or (foe.stands and (foe.is_falling or foe.profile.stopped or foe.profile.turned))
