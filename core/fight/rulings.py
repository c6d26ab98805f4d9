"""The commands by which the DM changes a fight by hand. Each is logged."""

from collections.abc import Sequence
from typing import Literal

import msgspec
from msgspec.structs import replace

from ..dice import Dice, die, parse_dice
from ..errors import Illegal
from ..library import combat
from ..library.spells import conditions
from ..model import Condition, Creature, Entry, Inventory, Item, Place, SaveName, Spell
from ..rules.initiative import SEGMENTS
from . import bearing, count, gear, morale, muster, saves, wounds
from .command import Ids, check_roll, named
from .initiative import roll_missing
from .plans import give_up, slide
from .state import FOES, GROUND, PARTY, SIDE_NAMES, Combatant, Fight, Prompt, moment

Presence = Literal["flee", "surrender", "arrive", "remove", "hide", "reveal"]
NUMBERS = {
    "pi": "initiative",
    "hp": "hit points",
    "max_hp": "most hit points",
    "ac": "AC",
    "thac0": "THAC0",
    "movement": "movement",
    "initiative_bonus": "initiative bonus",
    "morale": "morale",
    "load_shift": "load steps",
    "level": "level",
    "strength": "Strength",
    "dexterity": "Dexterity",
}
"""What can be set by hand, with a DM's word for each."""
DERIVED = ("ac", "thac0", "movement", "morale")
"""The numbers that can be given back to the rules."""
_SURPRISED_ON = 2


def hurt(fight: Fight, who: Ids, damage: int) -> str:
    who = _in_reach(fight, who)
    for victim in _chosen(fight, who):
        wounds.wound(fight, victim, damage)
    return _ruled(fight, "hurt", who, f"{damage} damage")


def heal(fight: Fight, who: Ids, amount: int) -> str:
    for patient in _chosen(fight, who):
        wounds.heal(fight, patient, amount)
        # Once the fight is over there is no segment for wounds and healing to share.
        if fight.beaten:
            patient.hp = patient.hit_points
    return _ruled(fight, "heal", who, f"healed {amount}")


def impose(fight: Fight, who: Ids, condition: Condition, rounds: int | None = None) -> str:
    started = bearing.timed(fight, condition, condition.rounds if rounds is None else rounds)
    for bearer in _chosen(fight, who):
        bearing.impose(fight, bearer, started)
        if (
            bearer.profile.stopped
            and bearer.due != fight.segment
            and not (bearer.plan and bearer.plan.started)
        ):
            give_up(fight, bearer)
    fight.tactics.plan(fight, _chosen(fight, who))
    until = " until round {}, segment {}".format(*moment(started.ends)) if started.ends is not None else ""
    return _ruled(fight, "condition", who, condition.name + until)


def lift(fight: Fight, who: Ids, name: str) -> str:
    bearers = [c for c in _chosen(fight, who) if c.profile.bears(name)]
    if not bearers:
        raise Illegal(f"{named(fight, who)}: not {name}.")
    for bearer in bearers:
        bearing.lift(fight, bearer, name)
    fight.tactics.plan(fight, bearers)
    return _ruled(fight, "condition_end", [c.id for c in bearers], f"{name} ends")


def toggle(fight: Fight, who: Ids, name: str) -> str:
    """Surprised, charging or flying: off if all have it, and otherwise on."""
    if all(combatant.profile.bears(name) for combatant in _chosen(fight, who)):
        return lift(fight, who, name)
    return impose(fight, who, conditions()[name])


def roll_surprise(fight: Fight) -> str:
    for side in (PARTY, FOES):
        face = die(6, fight.chance_for("surprise", side))
        fight.tell("surprise", SIDE_NAMES[side], f"Surprise for the {SIDE_NAMES[side]}: {face}")
        if face <= _SURPRISED_ON and fight.standing[side]:
            impose(fight, [c.id for c in fight.standing[side]], conditions()["surprised"])
    return "Roll surprise"


def set_number(fight: Fight, who: Ids, number: str, value: int | None) -> str:
    """None gives a derived number back to the rules."""
    if value is None and number not in DERIVED:
        raise Illegal(f"{NUMBERS[number].capitalize()} needs a number.")
    for combatant in _chosen(fight, who):
        if number == "pi":
            _set_initiative(fight, combatant, value or 0)
        elif number == "hp":
            _set_hit_points(fight, combatant, value or 0)
        else:
            _set_on_sheet(fight, combatant, number, value)
    fight.tactics.plan(fight, _chosen(fight, who))
    how = "back to the rules" if value is None else f"set by hand to {value}"
    return _ruled(fight, "override", who, f"{NUMBERS[number]} {how}")


def revise(fight: Fight, who: int, creature: Creature, what: str) -> str:
    """Swap in a changed sheet."""
    _swap_sheet(fight, fight.combatants[who], creature)
    return _ruled(fight, "override", [who], what)


def memorize(fight: Fight, who: int, spell: Spell) -> str:
    creature = fight.combatants[who].creature
    return revise(fight, who, replace(creature, spells=(*creature.spells, spell)), f"memorizes {spell.name}")


def restock(fight: Fight, carrier: int, inventory: Inventory, what: str) -> str:
    """Add, delete or edit items, which takes no time."""
    gear.store(fight, carrier, inventory)
    fight.tell("gear", "" if carrier == GROUND else fight.combatants[carrier], what)
    return what


def gain(fight: Fight, carrier: int, item: Item, place: Place = "carried") -> str:
    who = "On the ground:" if carrier == GROUND else f"{fight.combatants[carrier].name} gains"
    return restock(fight, carrier, gear.held_by(fight, carrier).add(item, place), f"{who} {item.label}")


def add(fight: Fight, entries: Sequence[Entry], side: int = FOES) -> str:
    joined = muster.enlist(fight, entries, side)
    if side == FOES and any(c.pi is not None for c in fight.standing[FOES]):
        roll_missing(fight, FOES)
    fight.tactics.plan(fight, fight.everyone)
    return _ruled(fight, "arrives", [c.id for c in joined], "joins the fight")


def set_presence(fight: Fight, who: Ids, change: Presence) -> str:
    who = _in_reach(fight, who) if change in ("flee", "surrender") else who
    chosen = _chosen(fight, who)
    if change in ("hide", "reveal"):
        for combatant in chosen:
            combatant.hidden = change == "hide"
        fight.tactics.reconsider(fight)
    elif change == "arrive":
        for combatant in chosen:
            combatant.status, combatant.hidden = "standing" if combatant.hp > 0 else "down", False
        fight.take_stock()
    elif change == "remove":
        morale.withdraw(fight, chosen, "absent")
    else:
        if fallen := [c for c in chosen if c.status == "down"]:
            raise Illegal(f"{fallen[0].name} is down.")
        morale.withdraw(fight, chosen, "fled" if change == "flee" else "surrendered")
    fight.tactics.plan(fight, fight.everyone)
    words = {
        "flee": "fled",
        "surrender": "surrendered",
        "arrive": "in the fight",
        "remove": "removed",
        "hide": "hidden",
    }
    return _ruled(fight, change, who, words.get(change, "revealed"))


def call_save(fight: Fight, who: Ids, save: SaveName, damage: int = 0, d20: int | None = None) -> str:
    """It answers a save of that kind that is asked for, or else is a new one, which halves `damage`."""
    check_roll(d20, Dice(1, 20), "A d20")
    for id_ in _in_reach(fight, who):
        prompt = Prompt(id_, saves.SAVE_WORDS[save], save, damage=damage)
        if not damage and (asked := [p for p in fight.prompts if p.who == id_ and p.save == save]):
            count.answer(fight, asked[0], d20)
        elif d20:
            saves.settle_save(fight, prompt, d20)
        else:
            saves.ask(fight, prompt)
    return f"{named(fight, who)}: save against {saves.SAVE_WORDS[save]}"


def check_morale(fight: Fight, who: Ids, rolled: int | None = None) -> str:
    check_roll(rolled, Dice(2, 6), "2d6")
    groups = {c.group or c.id: c for c in _chosen(fight, who) if c.stands and c.creature.morale}
    if not groups:
        raise Illegal(f"{named(fight, who)}: nobody standing has a morale score.")
    for leader in groups.values():
        group = [c.id for c in morale.comrades(fight, leader)]
        asked = [prompt for prompt in fight.prompts if not prompt.save and prompt.who in group]
        fight.prompts = tuple(prompt for prompt in fight.prompts if prompt not in asked)
        morale.settle_morale(fight, asked[0] if asked else Prompt(leader.id, "the DM's call"), rolled)
    return f"Morale of {named(fight, who)}"


def roll_reaction(fight: Fight, speaker: int | None = None, rolled: int | None = None) -> str:
    check_roll(rolled, Dice(2, 6), "2d6")
    rolled = rolled or Dice(2, 6).roll(fight.chance_for("reaction"))
    charm = (
        0
        if speaker is None
        else combat.reaction_modifier(fight.combatants[speaker].creature.abilities.charisma)
    )
    text = (
        f"Reaction {rolled}" + f", Charisma {charm:+}" * bool(charm) + f": {combat.reaction(rolled + charm)}"
    )
    fight.tell("reaction", "", text)
    return text


def roll_dice(fight: Fight, notation: str) -> str:
    dice = parse_dice(notation)
    fight.tell("dice", "", text := f"{dice}: {dice.roll(fight.chance_for('dice'))}")
    return text


def note(fight: Fight, text: str) -> str:
    fight.tell("note", "", text)
    return "Note"


def _chosen(fight: Fight, who: Ids) -> list[Combatant]:
    return [fight.combatants[id_] for id_ in who]


def _in_reach(fight: Fight, who: Ids) -> Ids:
    """What befalls a whole group passes over those who have fallen, have fled or are still to come."""
    return [id_ for id_ in who if fight.combatants[id_].stands] or who


def _ruled(fight: Fight, kind: str, who: Ids, what: str) -> str:
    for combatant in _chosen(fight, who):
        fight.tell(kind, combatant, f"{combatant.name}: {what}")
    return f"{named(fight, who)}: {what}"


def _set_initiative(fight: Fight, combatant: Combatant, pi: int) -> None:
    if not -SEGMENTS <= pi <= SEGMENTS:
        raise Illegal(f"Initiative is at most {SEGMENTS}, and no lower than -{SEGMENTS}: not {pi}.")
    combatant.ruling += pi - (combatant.pi or 0)
    combatant.pi, combatant.waiting = pi, False
    # The DM's word outranks the rules that would leave no time at all.
    combatant.spellbound = combatant.spellbound and combatant.plan is not None
    combatant.acted = combatant.acted and not fight.by_side
    slide(fight, combatant)


def _set_hit_points(fight: Fight, combatant: Combatant, hp: int) -> None:
    """Unlike a wound, this costs no initiative."""
    if hp < 0:
        raise Illegal(f"Hit points cannot be {hp}.")
    if hp > combatant.creature.max_hp:
        _set_on_sheet(fight, combatant, "max_hp", hp)
    wounds.heal(fight, combatant, hp - combatant.hp)


def _set_on_sheet(fight: Fight, combatant: Combatant, number: str, value: int | None) -> None:
    sheet = msgspec.to_builtins(combatant.creature)
    (sheet.setdefault("abilities", {}) if number in ("strength", "dexterity") else sheet)[number] = value
    try:
        creature = msgspec.convert(sheet, Creature)
    except msgspec.ValidationError:
        creature = None
    if not creature or not creature.max_hp:
        raise Illegal(f"{NUMBERS[number].capitalize()} cannot be {value}.")
    _swap_sheet(fight, combatant, creature)


def _swap_sheet(fight: Fight, combatant: Combatant, creature: Creature) -> None:
    combatant.creature, combatant.hp = creature, min(combatant.hp, creature.max_hp)
    bearing.refresh(fight, combatant)
