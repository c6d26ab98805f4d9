"""Who joins the party at the table, and who leaves it for good."""

from random import getrandbits

from msgspec.structs import replace

from ...errors import Illegal
from ...model import Creature, Entry
from ..expedition.party import note
from ..fight import joining
from ..fight.profiles import refresh
from ..fight.records import PARTY
from ..fight.state import Combatant, Fight, Ids
from ..haul.loot import check_holds_the_field, strip


def the_dead(fight: Fight) -> list[Combatant]:
    """Those still of the party."""
    return [c for c in fight.combatants if c.member is not None and c.status == "dead"]


def wants_replacement(fight: Fight) -> bool:
    """It is offered at the grave, and in town."""
    graves = any(c.side == PARTY and c.member is None and c.status == "dead" for c in fight.combatants)
    return fight.expedition.vacancies > 0 and (graves or fight.is_town)


def bury(fight: Fight, who: Ids = ()) -> str:
    """Their gear is laid on the ground. The room keeps the sheet, so that they can yet be raised and recruited."""
    buried = fight.chosen(who) or the_dead(fight)
    if not buried:
        raise Illegal("None of the party lies dead here.")
    if wrong := [c for c in buried if c.side != PARTY or not c.is_fallen]:
        raise Illegal(f"{wrong[0].name} is not one of the party's fallen.")
    check_holds_the_field(fight)
    for c in buried:
        gear = strip(fight, c)
        fight.ground = fight.ground.add_all(gear, "carried")
        fight.set_status(c, "dead")
        c.member, c.by_hand = None, {}
        if c.creature.character_class:
            note(fight, vacancies=fight.expedition.vacancies + 1)
        fight.tell(
            "party", c, f"{c.name} is laid to rest" + (", and the gear is on the ground" if gear else "")
        )
    return f"Bury {fight.named([c.id for c in buried])}"


def recruit(fight: Fight, entry: Entry, lasting: bool, retainer: bool = False) -> str:
    """`lasting` is whether the fight has a campaign's party to join."""
    joined = [c.id for c in joining.enlist(fight, [entry], PARTY)]
    return take_on(fight, joined, lasting, retainer)


def take_on(fight: Fight, who: Ids, lasting: bool, retainer: bool = False) -> str:
    """Allies of this fight stay with the party."""
    for c in fight.chosen(who):
        if c.side != PARTY or c.member is not None or c.is_fallen or c.left_the_party:
            raise Illegal(f"{c.name} cannot join: only a living ally who is not yet of the party can.")
        c.member, c.group = getrandbits(48) if lasting else None, ""
        c.creature = replace(c.creature, retainer=retainer or c.creature.retainer)
        refresh(fight, c)
        if not c.creature.carries:
            note(fight, vacancies=max(0, fight.expedition.vacancies - 1))
        fight.tell("party", c, f"{c.name} joins the party{_sketch(c.creature)}")
    fight.referee.plan(fight, fight.chosen(who))
    return f"{fight.named(who)} joins the party"


def _sketch(creature: Creature) -> str:
    if not creature.character_class:
        return ""
    names = ("strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma")
    scores = ", ".join(f"{name[:3].capitalize()} {getattr(creature.abilities, name)}" for name in names)
    return f": {creature.character_class} {creature.level}, {creature.max_hp} hp, {scores}"
