"""Doors, listening, searching and a thief's skills: one roll each, which passes no time."""

from ...dice import Dice, die
from ...errors import Illegal
from ...library.skills import skills_of
from ..fight.state import Fight, Ids
from ..table.checks import check_roll


def attempt(fight: Fight, who: Ids, name: str, rolled: int | None = None) -> str:
    able = [
        (c, skill)
        for c in fight.chosen(who)
        for skill in skills_of(c.creature)
        if skill.name == name and c.status in ("standing", "fled") and not c.profile.stopped
    ]
    if not able:
        raise Illegal(f"{fight.named(who)} cannot {name}.")
    if rolled is not None and len(able) > 1:
        raise Illegal("One die is for one character: name just that one.")
    for c, skill in able:
        check_roll(rolled, Dice(1, skill.die), f"A d{skill.die}")
        face = rolled or die(skill.die, fight.chance_for("skill", c.id))
        outcome = "succeeds" if skill.succeeds(face) else "fails"
        if name == "pick pockets" and face > 2 * skill.chance:
            outcome = "fails, and is noticed"
        fight.tell("skill", c, f"{c.name} tries to {name} ({skill.odds}): {face}, {outcome}")
    return f"{fight.named(who)}: {name}"
