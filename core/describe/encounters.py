"""A prepared encounter in a DM's words. The Encounters page and the printed sheets both use these."""

from collections import defaultdict
from random import Random

from msgspec.structs import replace

from ..analysis.warnings import opening_profile, timing
from ..dice import Chance, parse_dice
from ..library import average_hp, roll_hp, xp_award
from ..model import Creature, Encounter, Entry, Rules, total
from ..play.fight.joining import how_many
from ..play.fight.state import Fight
from ..rules.load.schemes import coins, encounter_speed, weight_of
from ..rules.profile import Profile
from ..rules.strikes import Strike
from ..rules.treasure import total_worth, worth
from .figures import counted
from .numbers import armor_line


def rolled(entry: Entry, chance: Chance) -> Entry:
    """With its count and hit points settled, as the start of a fight would settle them."""
    count, creature = how_many(entry, chance), entry.creature
    rest = (average_hp(creature) if entry.average_hp else roll_hp(creature, chance) for _ in range(count))
    return replace(entry, count=count, hp=(*entry.hp, *rest)[:count], average_hp=False)


def as_printed(encounter: Encounter) -> Encounter:
    """With every count and hit point settled that was left to the dice. The same room always rolls the same."""
    chance = Random(encounter.name).random

    def settled(entry: Entry) -> Entry:
        has_hp = entry.average_hp or entry.creature.max_hp
        return replace(entry, count=how_many(entry, chance)) if has_hp else rolled(entry, chance)

    return replace(
        encounter, party=tuple(map(settled, encounter.party)), foes=tuple(map(settled, encounter.foes))
    )


def as_met(encounter: Encounter, fight: Fight) -> Encounter:
    """With the counts and hit points that its foes were given when the party entered the room."""
    met = defaultdict[str, list[int]](list)
    for foe in (c for c in fight.combatants if not c.member):
        met[foe.group or foe.name].append(foe.creature.max_hp)
    foes: list[Entry] = []
    for nth, entry in enumerate(encounter.foes):
        left = met[entry.creature.name]
        later = (e.count for e in encounter.foes[nth + 1 :] if e.creature.name == entry.creature.name)
        spare = len(left) - sum(parse_dice(str(count)).lowest for count in later)
        count = min(spare, parse_dice(entry.count).highest) if isinstance(entry.count, str) else entry.count
        hp = left[: max(0, count)]
        del left[: len(hp)]
        is_settled = entry.average_hp or entry.creature.max_hp
        foes.append(
            replace(entry, count=count, hp=entry.hp if is_settled else (*entry.hp, *hp[len(entry.hp) :]))
            if count > 0
            else entry
        )
    return replace(encounter, foes=tuple(foes))


def hit_dice(creature: Creature) -> str:
    """With its stars, as "3+1*"."""
    return (creature.hit_dice or str(creature.level)) + "*" * min(creature.stars, 9)


def standing(creature: Creature) -> str:
    """For example "HD 3+1*", "Fighter 2", or nothing for a creature with neither."""
    if creature.character_class:
        return f"{creature.character_class.capitalize()} {creature.level}"
    return f"HD {hit_dice(creature)}" if creature.hit_dice else ""


def chief_strikes(profile: Profile) -> list[Strike]:
    """What a creature fights with, or else its best makeshift."""
    return [strike for strike in profile.strikes.values() if not strike.improvised] or profile.ranked[:1]


def strike_text(strike: Strike, profile: Profile) -> str:
    """For example "sword 1d8+1 (+1 to hit, takes 4 segments, needs initiative die 5+)"."""
    attack, bonus = strike.attack, total(strike.to_hit)
    effects = ([strike.damage_text] if strike.dice.highest > 0 else []) + (
        [f"+ {attack.rider.name}"] if attack.rider else []
    )
    words = [f"{attack.count} ×" if attack.count > 1 else "", strike.name, " ".join(effects)]
    details = [f"{bonus:+} to hit"] if bonus else []
    if profile.rules.initiative == "segments":
        details.append(f"takes {counted(strike.speed, 'segment')}, {timing(strike.speed, profile)}")
    return " ".join(filter(None, words)) + (f" ({', '.join(details)})" if details else "")


def pace(profile: Profile) -> str:
    return f"{profile.movement}′ ({encounter_speed(profile.movement)}′)"


def stat_line(creature: Creature, rules: Rules) -> str:
    profile = opening_profile(creature, rules)
    attacks = ", ".join(strike_text(strike, profile) for strike in chief_strikes(profile))
    morale = f"morale {creature.morale}" if creature.morale else ""
    parts = (armor_line(profile), standing(creature), attacks, f"moves {pace(profile)}", morale)
    return " · ".join(filter(None, parts))


def treasure_gp(encounter: Encounter) -> int:
    """Of the coins and valuables, which is also their worth in experience."""
    return total_worth(item for top in encounter.treasure for item in top.walk())


def contents(encounter: Encounter) -> str:
    """For example "3 × Wolf, Grizzak, 200 sp"."""
    foes = (f"{e.count} × {e.creature.name}".removeprefix("1 × ") for e in encounter.foes)
    return ", ".join([*foes, *(item.label for item in encounter.treasure)]) or "no foes or treasure"


def experience_line(encounter: Encounter) -> str:
    """For example "165 XP, and 400 for the treasure". Where counts are dice it gives the range."""
    counts = [(parse_dice(str(entry.count)), xp_award(entry.creature)) for entry in encounter.foes]
    least = sum(max(1, dice.lowest) * award for dice, award in counts)
    greatest = sum(dice.highest * award for dice, award in counts)
    foes = f"{least:,}" if least == greatest else f"{least:,} to {greatest:,}"
    gp = treasure_gp(encounter)
    if not counts:
        return f"{gp:,} XP for the treasure" if gp else ""
    return f"{foes} XP" + (f", and {gp:,} for the treasure" if gp else "")


def level_totals(level: str, rooms: list[Encounter], rules: Rules) -> str:
    """As prepared, with what the foes carry. A count that is dice is taken at its mean."""
    foes = [(parse_dice(str(entry.count)).mean, entry.creature) for room in rooms for entry in room.foes]
    hoards = [(1.0, item) for room in rooms for top in room.treasure for item in top.walk()]
    held = hoards + [(count, item) for count, creature in foes for item in creature.inventory.walk()]
    xp = sum(count * xp_award(creature) for count, creature in foes)
    gp = sum(count * worth(item) for count, item in held)
    cn = sum(count * weight_of(item, rules) for count, item in held if worth(item))
    gold = f"{gp:,.0f} gp that weighs {coins(round(cn))}"
    return f"{level}: {counted(len(rooms), 'room')}, {xp:,.0f} XP in foes, and {gold}"
