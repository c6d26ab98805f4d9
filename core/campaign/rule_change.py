"""What a change of house rules does to the fight at the table."""

from collections import Counter
from typing import NamedTuple

from ..describe import numbers as wording
from ..model import total
from ..play.fight.state import Combatant, Fight
from ..rules.profile import Profile


class Effect(NamedTuple):
    who: str
    what: str

    def __str__(self) -> str:
        return f"{self.who}: {self.what}"


def effects(before: Fight, after: Fight) -> list[Effect]:
    """Whose numbers differ, as "Brian: AC 3 → 5", after any word on initiative."""
    pairs = zip(before.combatants, after.combatants, strict=False)
    changes = [(new, ", ".join(_changes(old, new))) for old, new in pairs]
    return _order_of_play(before, after) + _folded(changes)


def numbers_now(fight: Fight) -> list[Effect]:
    """What the rules in force make of everyone."""
    return _folded([(c, _numbers(c.profile)) for c in fight.combatants])


def _folded(lines: list[tuple[Combatant, str]]) -> list[Effect]:
    """Like monsters with the same line share it."""
    shown = [(c, what) for c, what in lines if what and c.status != "absent"]
    alike = Counter((c.side, c.group or c.id, what) for c, what in shown)
    folded: list[Effect] = []
    for c, what in shown:
        if count := alike.pop((c.side, c.group or c.id, what), 0):
            folded.append(Effect(f"{c.group} ×{count}" if count > 1 else c.name, what))
    return folded


def _numbers(profile: Profile) -> str:
    initiative = f", initiative {profile.initiative:+}" if profile.rules.initiative == "segments" else ""
    return f"{wording.armor_line(profile)}, move {profile.movement}'{initiative}"


def _order_of_play(before: Fight, after: Fight) -> list[Effect]:
    if before.rules.initiative == after.rules.initiative:
        return []
    system = f"by {after.rules.initiative}"
    if after.turn_order == after.rules.initiative:
        return [Effect("Initiative", f"{system}, in this round too")]
    return [Effect("Initiative", f"{system} from round {after.round + 1}, since this round's dice are in")]


def _changes(old: Combatant, new: Combatant) -> list[str]:
    was, now = old.profile, new.profile
    changes = [*_protection(was, now), _arrow("move", f"{was.movement}'", f"{now.movement}'")]
    if now.rules.initiative == "segments":
        waits = " from the next roll" if new.die is not None else ""
        modifier = _arrow("initiative", f"{was.initiative:+}", f"{now.initiative:+}")
        changes.append(modifier and modifier + waits)
    for name, strike in now.strikes.items():
        changes.append(
            _arrow(name, was.strikes[name].damage_text, strike.damage_text) if not strike.improvised else ""
        )
        changes.append(_arrow(f"{name} speed factor", was.strikes[name].speed, strike.speed))
    if old.plan and not new.plan:
        changes.append(f"no time for {old.plan.action.noun(old.plan)}")
    elif old.plan and new.plan:
        changes.append(_arrow(f"{new.plan.action.noun(new.plan)} lands on", old.plan.lands, new.plan.lands))
    return [change for change in changes if change]


def _protection(was: Profile, now: Profile) -> list[str]:
    words = [wording.ac_word(profile.rules) for profile in (was, now)]
    renamed = f"{words[1]} " if words[0] != words[1] else ""
    changes = [_arrow(words[0], wording.ac_words(was), renamed + wording.ac_words(now))]
    soaks = [wording.soak_line(profile).removesuffix("DR 0") for profile in (was, now)]
    if soaks[0] != soaks[1]:
        changes.append(
            " → ".join(soaks) if all(soaks) else f"gains {soaks[1]}" if soaks[1] else f"loses {soaks[0]}"
        )
    if "armor" in (was.rules.firearms, now.rules.firearms) and not changes[0]:
        under_fire = (wording.ac_figure(total(p.armor_class("firearms")), p.rules) for p in (was, now))
        changes.append(_arrow(f"{words[1]} against firearms", *under_fire))
    return changes


def _arrow(what: str, old: object, new: object) -> str:
    return f"{what} {old} → {new}" if old != new else ""
