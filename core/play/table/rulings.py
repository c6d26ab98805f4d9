"""The commands by which the DM changes a fight by hand. Each is logged."""

from collections.abc import Sequence
from typing import Literal

import msgspec
from msgspec.structs import replace

from ...dice import Dice, die, parse_dice
from ...errors import Illegal
from ...library import combat
from ...library.lots import Lot, rolled_items, shares
from ...library.spells import conditions as known_conditions
from ...model import Condition, Creature, Effect, Entry, Inventory, Item, Place, Power, SaveName
from ...rules.initiative import SEGMENTS
from ...rules.stowing import stowed
from ...rules.treasure import as_found
from ..by_hand import DERIVED, NUMBERS, number_of, with_numbers
from ..clock import span
from ..fight import conditions, count, damage, gear, joining, morale, profiles
from ..fight.initiative import roll_missing
from ..fight.plans import give_up, slide
from ..fight.powers import saves
from ..fight.records import FOES, GROUND, PARTY, SIDE_NAMES, Prompt, Rolled
from ..fight.state import Combatant, Fight, Ids
from .checks import check_roll

Presence = Literal["flee", "surrender", "arrive", "remove", "hide", "reveal"]
_SURPRISED_ON = 2


def hurt(fight: Fight, who: Ids, amount: int) -> str:
    who = _in_reach(fight, who)
    for victim in fight.chosen(who):
        damage.deal(fight, victim, amount)
    return _ruled(fight, "hurt", who, f"{amount} damage")


def heal(fight: Fight, who: Ids, amount: int) -> str:
    for patient in fight.chosen(who):
        fight.tell("heal", patient, f"{patient.name}: {damage.healing_done(patient, amount)}")
        damage.heal(fight, patient, amount)
    return f"{fight.named(who)}: heal {amount}"


def kill(fight: Fight, who: Ids) -> str:
    for victim in fight.chosen(who):
        damage.slay(victim)
    return _ruled(fight, "slain", who, "killed")


def at_mercy(fight: Fight) -> list[Combatant]:
    """The foes left, if none of them can fight back and one of the party can."""
    foes = fight.standing[FOES]
    if any(c.side == FOES and c.status == "coming" for c in fight.combatants):
        return []
    helpless = all(foe.profile.helpless or foe.profile.inert for foe in foes)
    return foes if helpless and any(not c.profile.stopped for c in fight.standing[PARTY]) else []


def finish_off(fight: Fight) -> str:
    """It takes no rolls and no segment."""
    foes = at_mercy(fight)
    if not foes:
        raise Illegal("Some of the foes can still fight back." if fight.standing[FOES] else "No foe is left.")
    for foe in foes:
        foe.hp = 0
        fight.tell("down", foe, f"{foe.name} is finished off")
    morale.withdraw(fight, foes, "dead")
    return "Finish off the helpless"


def impose(fight: Fight, who: Ids, condition: Condition, rounds: int | None = None) -> str:
    started = conditions.timed(fight, condition, condition.rounds if rounds is None else rounds)
    for bearer in fight.chosen(who):
        conditions.impose(fight, bearer, started)
        if (
            bearer.profile.stopped
            and bearer.due != fight.segment
            and not (bearer.plan and bearer.plan.started)
        ):
            give_up(fight, bearer)
    fight.referee.plan(fight, fight.chosen(who))
    length = "" if started.ends is None else f" for {span(started.ends - fight.now)}"
    return _ruled(fight, "condition", who, condition.name + length)


def lift(fight: Fight, who: Ids, name: str) -> str:
    bearers = [c for c in fight.chosen(who) if c.profile.bears(name)]
    if not bearers:
        raise Illegal(f"{fight.named(who)}: not {name}.")
    for bearer in bearers:
        conditions.lift(fight, bearer, name)
    fight.referee.plan(fight, bearers)
    return _ruled(fight, "condition_end", [c.id for c in bearers], f"{name} ends")


def toggle(fight: Fight, who: Ids, name: str) -> str:
    """Surprised, charging or flying: off if all have it, and otherwise on."""
    if all(combatant.profile.bears(name) for combatant in fight.chosen(who)):
        return lift(fight, who, name)
    return impose(fight, who, known_conditions()[name])


def roll_surprise(fight: Fight, party: int | None = None, foes: int | None = None) -> str:
    """With each side's own d6, where it is given."""
    for side, given in ((PARTY, party), (FOES, foes)):
        check_roll(given, Dice(1, 6), "A d6")
        face = given or die(6, fight.chance_for("surprise", side))
        fight.tell("surprise", SIDE_NAMES[side], f"Surprise for the {SIDE_NAMES[side]}: {face}")
        if caught := [c.id for c in fight.standing[side] if face <= _surprised_on(fight, c)]:
            impose(fight, caught, known_conditions()["surprised"])
    return "Roll surprise"


def set_number(fight: Fight, who: Ids, number: str, value: int | None, always: bool = False) -> str:
    """It holds for this fight, or with `always` from now on. None gives a derived number back to the rules."""
    if value is None and number not in DERIVED:
        raise Illegal(f"{NUMBERS[number].capitalize()} needs a number.")
    for combatant in fight.chosen(who):
        if number == "pi":
            _set_initiative(fight, combatant, value or 0)
        elif number == "hp":
            _set_hit_points(fight, combatant, value or 0, always)
        else:
            _set_on_sheet(fight, combatant, number, value, always)
    fight.referee.plan(fight, fight.chosen(who))
    how = "back to the rules" if value is None else f"set by hand to {value}"
    return _ruled(fight, "override", who, f"{NUMBERS[number]} {how}{', from now on' if always else ''}")


def revise(fight: Fight, who: int, creature: Creature, what: str) -> str:
    """Swap in a changed sheet. What is written on a sheet lasts."""
    c = fight.combatants[who]
    c.by_hand = {name: value for name, value in c.by_hand.items() if number_of(creature, name) == value}
    _swap_sheet(fight, c, creature)
    return _ruled(fight, "override", [who], what)


def show_as(fight: Fight, who: Ids, name: str) -> str:
    """What the player view calls them. No name gives them their own again."""
    for combatant in fight.chosen(who):
        _swap_sheet(fight, combatant, replace(combatant.creature, seen_as=name))
    label = f"{fight.named(who)}: shown to the players {f'as {name}' if name else 'by name'}"
    fight.tell("override", "", label)
    return label


def memorize(fight: Fight, who: int, spell: Power) -> str:
    creature = fight.combatants[who].creature
    return revise(fight, who, replace(creature, spells=(*creature.spells, spell)), f"memorizes {spell.name}")


def restock(fight: Fight, owner: int, inventory: Inventory, what: str) -> str:
    """Add, delete or edit items, which takes no time."""
    gear.store(fight, owner, inventory)
    fight.tell("gear", "" if owner == GROUND else fight.combatants[owner], what)
    return what


def gain(
    fight: Fight, owners: Ids, lots: Sequence[Lot], place: Place | None = None, remarks: str = ""
) -> str:
    """What is for each also goes to the rest of the owner's group or party; on the ground, it is for each foe."""
    chance, told = fight.chance_for("treasure"), list[str]()
    if GROUND in owners:
        found = _found(
            fight, rolled_items(lots, chance, max(1, sum(c.side == FOES for c in fight.combatants)))
        )
        told.append(
            restock(
                fight,
                GROUND,
                fight.ground.add_all(found, place or "carried"),
                f"On the ground: {_listing(found)}",
            )
        )
    else:
        for id_, share in shares(lots, owners, _fellows(fight, fight.combatants[owners[0]])).items():
            found, taker = _found(fight, rolled_items(share, chance)), fight.combatants[id_]
            inventory = stowed(taker.creature.inventory, found, place if id_ in owners else None)
            told.append(restock(fight, id_, inventory, f"{taker.name} gains {_listing(found)}"))
    if remarks:
        fight.tell("gear", "", remarks)
    label = told[0] if len(told) == 1 else f"{told[0]}, and {len(told) - 1} more gain theirs"
    return f"{label}. {remarks}" if remarks else label


def _found(fight: Fight, items: Sequence[Item]) -> list[Item]:
    """In town, coins come from selling what has already earned its experience."""
    return [as_found(item, not fight.expedition.in_town) for item in items]


def _fellows(fight: Fight, one: Combatant) -> list[int]:
    if one.member:
        return [c.id for c in fight.combatants if c.member and c.stands and not c.left_the_party]
    return [c.id for c in fight.combatants if one.group and (c.group, c.side) == (one.group, one.side)]


def _listing(items: Sequence[Item]) -> str:
    return ", ".join(item.label for item in items) or "nothing"


def add(fight: Fight, entries: Sequence[Entry], side: int = FOES) -> str:
    joined = joining.enlist(fight, entries, side)
    fight.at_peace = fight.at_peace and side == PARTY
    if side == FOES and any(c.pi is not None for c in fight.standing[FOES]):
        roll_missing(fight, FOES)
    fight.referee.plan(fight, fight.everyone)
    return _ruled(fight, "arrives", [c.id for c in joined], "joins the fight")


def set_presence(fight: Fight, who: Ids, change: Presence, always: bool = False) -> str:
    """Someone removed misses this fight alone, or with `always` is absent until they are brought back."""
    who = _in_reach(fight, who) if change in ("flee", "surrender") else who
    chosen = fight.chosen(who)
    if change in ("hide", "reveal"):
        for combatant in chosen:
            combatant.hidden = change == "hide"
        fight.referee.reconsider(fight)
    elif change == "arrive":
        for combatant in chosen:
            _bring_in(fight, combatant)
    elif change == "remove":
        morale.withdraw(fight, chosen, "absent")
        for combatant in chosen:
            combatant.removed = not always
    else:
        if fallen := [c for c in chosen if c.is_fallen]:
            raise Illegal(f"{fallen[0].name} is {fallen[0].status}.")
        morale.withdraw(fight, chosen, "fled" if change == "flee" else "surrendered")
    fight.referee.plan(fight, fight.everyone)
    words = {
        "flee": "in flight" if chosen[0].flight else "fled",
        "surrender": "surrendered",
        "arrive": "in the fight",
        "remove": "removed",
        "hide": "hidden",
    }
    return _ruled(fight, change, who, words.get(change, "revealed"))


def call_save(fight: Fight, who: Ids, save: SaveName, amount: int = 0, d20: int | None = None) -> str:
    """It answers a save of that kind that is asked for, or else is a new one, which halves `amount` of damage."""
    check_roll(d20, Dice(1, 20), "A d20")
    effects = (Rolled(Effect("damage"), amount),) if amount else ()
    for id_ in _in_reach(fight, who):
        prompt = Prompt(id_, saves.SAVE_WORDS[save], save, effects=effects)
        if not amount and (asked := [p for p in fight.prompts if p.who == id_ and p.save == save]):
            count.answer(fight, asked[0], d20)
        elif d20:
            saves.settle(fight, prompt, d20)
        else:
            saves.ask(fight, prompt)
    return f"{fight.named(who)}: save against {saves.SAVE_WORDS[save]}"


def check_morale(fight: Fight, who: Ids, rolled: int | None = None) -> str:
    check_roll(rolled, Dice(2, 6), "2d6")
    groups = {c.group or c.id: c for c in fight.chosen(who) if c.stands and c.creature.morale}
    if not groups:
        raise Illegal(f"{fight.named(who)}: nobody standing has a morale score.")
    for leader in groups.values():
        group = [c.id for c in morale.comrades(fight, leader)]
        asked = [prompt for prompt in fight.prompts if not prompt.save and prompt.who in group]
        fight.prompts = tuple(prompt for prompt in fight.prompts if prompt not in asked)
        morale.settle(fight, asked[0] if asked else Prompt(leader.id, "the DM's call"), rolled)
    return f"Morale of {fight.named(who)}"


def roll_reaction(fight: Fight, speaker: int | None = None, rolled: int | None = None) -> str:
    check_roll(rolled, Dice(2, 6), "2d6")
    rolled = rolled or Dice(2, 6).roll(fight.chance_for("reaction"))
    charm = (
        0
        if speaker is None
        else combat.reaction_modifier(fight.combatants[speaker].creature.abilities.charisma)
    )
    text = f"Reaction {rolled}{f', Charisma {charm:+}' if charm else ''}: {combat.reaction(rolled + charm)}"
    fight.tell("reaction", "", text)
    if meeting := fight.expedition.meeting:
        fight.expedition = replace(fight.expedition, meeting=replace(meeting, reaction=rolled + charm))
    return text


def roll_dice(fight: Fight, notation: str) -> str:
    dice = parse_dice(notation)
    fight.tell("dice", "", text := f"{dice}: {dice.roll(fight.chance_for('dice'))}")
    return text


def roll_chance(fight: Fight, chance: int, sides: int) -> str:
    face = die(sides, fight.chance_for("dice"))
    fight.tell("dice", "", text := f"{chance} in {sides}: {'yes' if face <= chance else 'no'} ({face})")
    return text


def note(fight: Fight, text: str) -> str:
    fight.tell("note", "", text)
    return "Note"


def _surprised_on(fight: Fight, combatant: Combatant) -> int:
    """The enemy are only as stealthy as the least stealthy of them."""
    traits = combatant.profile.traits
    enemies = [enemy.profile.traits for enemy in fight.standing[1 - combatant.side]]
    stealth = [
        [t.amount for t in each.holding("surprise", traits.words)] or [_SURPRISED_ON] for each in enemies
    ]
    return traits.amount("alertness") or min([max(each) for each in stealth], default=_SURPRISED_ON)


def _bring_in(fight: Fight, combatant: Combatant) -> None:
    """Someone with a mortal wound on the open segment stands until it closes, and then falls like any other."""
    profiles.check_is_kept(combatant)
    combatant.hidden = combatant.removed = False
    if not combatant.is_fallen:
        fight.set_status(combatant, "down" if combatant.is_falling and not combatant.touched else "standing")


def _in_reach(fight: Fight, who: Ids) -> Ids:
    """What befalls a whole group passes over those who have fallen, have fled or are still to come."""
    return [id_ for id_ in who if fight.combatants[id_].stands] or who


def _ruled(fight: Fight, kind: str, who: Ids, what: str) -> str:
    for combatant in fight.chosen(who):
        fight.tell(kind, combatant, f"{combatant.name}: {what}")
    return f"{fight.named(who)}: {what}"


def _set_initiative(fight: Fight, combatant: Combatant, pi: int) -> None:
    if not -SEGMENTS <= pi <= SEGMENTS:
        raise Illegal(f"Initiative is at most {SEGMENTS}, and no lower than -{SEGMENTS}: not {pi}.")
    combatant.ruling += pi - (combatant.pi or 0)
    combatant.pi, combatant.waiting = pi, False
    # The DM's word outranks the rules that would leave no time at all.
    combatant.spellbound = combatant.spellbound and combatant.plan is not None
    fight.order.give_time(combatant)
    slide(fight, combatant)


def _set_hit_points(fight: Fight, combatant: Combatant, hp: int, always: bool) -> None:
    """Unlike a wound, this costs no initiative."""
    if hp < 0:
        raise Illegal(f"Hit points cannot be {hp}.")
    if hp > combatant.creature.max_hp:
        _set_on_sheet(fight, combatant, "max_hp", hp, always)
    combatant.slain = False
    damage.heal(fight, combatant, hp - combatant.hp)


def _set_on_sheet(fight: Fight, combatant: Combatant, number: str, value: int | None, always: bool) -> None:
    try:
        changed = msgspec.to_builtins(with_numbers(combatant.creature, {number: value}))
        creature = msgspec.convert(changed, Creature)
    except msgspec.ValidationError:
        creature = None
    if not creature or not creature.max_hp:
        raise Illegal(f"{NUMBERS[number].capitalize()} cannot be {value}.")
    others = {name: figure for name, figure in combatant.by_hand.items() if name != number}
    combatant.by_hand = others if always or combatant.member is None else others | {number: value}
    _swap_sheet(fight, combatant, creature)


def _swap_sheet(fight: Fight, combatant: Combatant, creature: Creature) -> None:
    profiles.check_is_kept(combatant)
    combatant.creature, combatant.hp = creature, min(combatant.hp, creature.max_hp)
    profiles.refresh(fight, combatant)
