"""The printed party: everyone's figures at a glance, then each one's hit points, attacks and load."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ...analysis.warnings import opening_profile
from ...describe.encounters import chief_strikes, pace, standing, strike_text
from ...describe.numbers import ac_pair, ac_word, soak_line
from ...model import SAVE_NAMES, SLOTS, Creature, Item, Member, Power, Rules, total
from ...rules.load.schemes import coins, weight_of
from ...rules.profile import Profile
from .html import Printout, boxes, heading, paragraph, side_by_side, table, text, title

_PLACES = {"worn": "Worn", "hands": "In hand", "belt": "Belt", "carried": "Carried", "dragged": "Dragged"}


def party_printout(members: Sequence[Member], rules: Rules) -> Printout:
    key = f"In seating order. {ac_word(rules)} is against melee, then against missiles where that differs."
    columns = ["Name", "Class", "Hit points", ac_word(rules), "THAC0", "Initiative", "Moves", "Load"]
    top = title("The party", key) + table(
        columns, (_summary(member, rules) for member in members), range(2, 7)
    )
    return Printout("The party", (top, *(_member(member, rules) for member in members)))


def _summary(member: Member, rules: Rules) -> list[object]:
    creature, profile = member.creature, opening_profile(member.creature, rules)
    return [
        creature.name + (" (absent)" if member.absent else ""),
        standing(creature),
        f"{member.hp} of {creature.max_hp}",
        ac_pair(profile),
        profile.thac0,
        f"{profile.initiative:+}" if profile.initiative and rules.initiative == "segments" else "–",
        pace(profile),
        profile.load.carried,
    ]


def _member(member: Member, rules: Rules) -> str:
    creature, profile = member.creature, opening_profile(member.creature, rules)
    who = [standing(creature), "retainer" if creature.retainer else "", f"{creature.experience:,} XP"]
    left = (
        f'<p class="para"><b>Hit points</b> {boxes(creature.max_hp, creature.max_hp - member.hp)}</p>'
        + paragraph(_scores(creature))
        + paragraph(", ".join(f"{name} {total(profile.save(name))}" for name in SAVE_NAMES), "Saves")
        + paragraph(", ".join(strike_text(strike, profile) for strike in chief_strikes(profile)), "Attacks")
        + paragraph(", ".join(_once_drawn(creature, rules)), "Once drawn")
        + paragraph(soak_line(profile), "Armor")
        + paragraph(_spells(creature.spells), "Spells")
        + paragraph(_spells(creature.spent), "Spent")
        + paragraph(creature.notes.strip(), "Notes")
    )
    right = paragraph(profile.load.reasons, "Load") + _limits(profile)
    for slot in SLOTS:
        right += paragraph(
            ", ".join(_item(item, rules) for item in creature.inventory.at(slot)), _PLACES[slot]
        )
    return heading(creature.name, " · ".join(filter(None, who))) + side_by_side(left, right)


def _once_drawn(creature: Creature, rules: Rules) -> Iterator[str]:
    """The weapons on the belt, each as it would strike if it changed places with what is in hand."""
    held = creature.inventory
    for item in (item for item in held.belt if item.weapon):
        rest = tuple(other for other in held.belt if other is not item)
        profile = opening_profile(
            replace(creature, inventory=replace(held, hands=(item,), belt=rest + held.hands)), rules
        )
        yield from (strike_text(strike, profile) for strike in chief_strikes(profile)[:1])


def _scores(creature: Creature) -> str:
    scores = creature.abilities
    names = ("strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma")
    written = [f"{name[:3].capitalize()} {getattr(scores, name)}" for name in names]
    if scores.percentile:
        written[0] += f"/{scores.percentile % 100:02}"
    return " · ".join(written) if creature.character_class else ""


def _spells(spells: tuple[Power, ...]) -> str:
    return ", ".join(
        name + (f" × {n}" if n > 1 else "") for name, n in Counter(spell.name for spell in spells).items()
    )


def _limits(profile: Profile) -> str:
    if profile.load.scheme not in ("stone", "coins"):
        return ""
    edges = " · ".join(f"{edge.movement}′ to {edge.limit:,.10g}" for edge in profile.load.edges)
    return f'<p class="small">{text(edges)} cn</p>'


def _item(item: Item, rules: Rules) -> str:
    weight = f" ({coins(weight_of(item, rules))})" if rules.load in ("stone", "coins") else ""
    inside = ", ".join(inner.label for held in item.contents for inner in held.walk())
    return item.label + weight + (f" with {inside}" if inside else "")
