"""A fight's record, its combatants, and the conditions that the party takes out of it.

Format 1 counted a condition's end from the start of its fight, and kept whole turns between fights.
"""

from . import values
from .values import Fields, each, inventory, item, power, within

SEGMENTS = 10
TURN = 60 * SEGMENTS

_SLAIN = -900
"""Death outright was a wound of a thousand times the victim's hit points."""
_FOR_THE_ROUND = ("surprised", "charging")
_OF_THE_PLACE = ("braced", "prone", "partial cover", "heavy cover")


def tick(old: Fields) -> int:
    return old.get("round", 1) * SEGMENTS - old.get("segment", SEGMENTS)


def record(old: Fields, began: int) -> Fields:
    new = within(
        _without(old, "by_side", "touched"),
        ground=inventory,
        treasure=each(item),
        treasure_gp=float,
        prompts=each(_prompt),
        draws=lambda draws: dict(sorted(draws.items())),
    )
    return new | _set(began=began, turn_order=old.get("by_side") and "side")


def combatant(old: Fields, began: int, touched: bool) -> Fields:
    borne = each(lambda condition: _on_the_clock(condition, began))
    new = within(old, conditions=borne, incoming=borne, plan=_plan)
    if old["hp"] <= _SLAIN:
        new |= {"hp": 0, "slain": True}
    return new | _set(touched=touched)


def member_conditions(kept: list[Fields], borne: list[Fields], began: int, tick_: int) -> list[Fields]:
    """From those `kept` with a member and those `borne` in the fight, which hold unless the two disagree."""
    if [left for condition in borne if (left := _lingering(condition, tick_))] != kept:
        brought = [c | _set(ends=c.get("rounds") and tick_ + c["rounds"] * SEGMENTS) for c in kept]
        borne = [condition for condition in borne if not _lingering(condition, tick_)] + brought
    by_name = {c["name"]: _on_the_clock(c, began) for c in borne if _outlasts(c)}
    return [by_name[name] for name in sorted(by_name)]


def _lingering(condition: Fields, tick_: int) -> Fields | None:
    """What format 1 kept of it between fights."""
    if condition["name"] in _FOR_THE_ROUND:
        return None
    if "ends" not in condition:
        return None if condition["name"] in (*_OF_THE_PLACE, "flying") else condition
    turns = (condition["ends"] - tick_) // TURN
    return _without(condition, "ends") | {"rounds": turns * TURN // SEGMENTS} if turns > 0 else None


def _outlasts(condition: Fields) -> bool:
    """Whether format 2 keeps it between fights."""
    name = condition["name"]
    return name not in (*_FOR_THE_ROUND, *_OF_THE_PLACE) and (name != "flying" or "ends" in condition)


def _on_the_clock(condition: Fields, began: int) -> Fields:
    """Its `rounds` were those that it was given, and not its usual duration."""
    return values.condition(within(_without(condition, "rounds"), ends=lambda ends: began + ends))


def _plan(old: Fields) -> Fields:
    return within(_without(old, "spell") | _set(power=old.get("spell")), power=power)


def _prompt(old: Fields) -> Fields:
    effects: list[Fields] = []
    if damage := old.get("damage"):
        effects.append({"effect": values.effect({"do": "damage"}), "amount": damage})
    if old.get("kills"):
        effects.append({"effect": values.effect({"do": "slay"})})
    if condition := old.get("condition"):
        inflict = values.effect({"do": "inflict", "condition": _without(condition, "rounds", "ends")})
        effects.append({"effect": inflict, **_set(amount=condition.get("rounds"))})
    return _without(old, "damage", "kills", "condition") | _set(effects=effects)


def _without(fields: Fields, *names: str) -> Fields:
    return {name: value for name, value in fields.items() if name not in names}


def _set(**fields: object) -> Fields:
    """Those that are not at an empty default."""
    return {name: value for name, value in fields.items() if value}
