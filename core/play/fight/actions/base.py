"""What the count, the table and the timeline ask of an action. It keeps no state: that is in the plan."""

from collections.abc import Callable
from typing import NoReturn

from ....dice import Dice
from ....errors import Illegal
from ....rules.initiative import hastened, speed_factor
from ..plans import finish
from ..state import Combatant, Fight, Ids, Plan

type Command = Callable[[Fight], str]
"""It returns its label for Undo. A click, a key and a typed line all make the same one. It may refuse
halfway: the campaign then restores the fight."""

type Offers = list[tuple[Plan, Command]]


class Action:
    kind = ""
    strikes = False
    """It is an attack, for which a player rolls."""
    casts = False
    """It starts on one segment and lands on a later one, and an injury in between loses it."""
    rolled = False
    """`resolve` settles it while its segment is open. Any other waits for `land`."""
    aimed = False
    is_footwork = False
    """Where there is one action a round, it leaves that still to come."""

    def offers(self, fight: Fight, actor: Combatant, who: Ids) -> Offers:
        """The plans of this kind that are open to the actor, each with the command that gives it to `who`."""
        return []

    def rank(self, actor: Combatant, plan: Plan) -> int:
        """Its place among the offers: weapons 0, spells 1, makeshift weapons 2 and the rest 3."""
        return 3

    def label(self, plan: Plan) -> str:
        """For example "sword" or "drop shield"."""
        return plan.name + (" and move" if plan.move else "")

    def choice(self, plan: Plan) -> tuple[str, str]:
        """What stays the same of it from one moment to the next, so that it can keep its key."""
        return self.kind, plan.name

    def noun(self, plan: Plan) -> str:
        """As in "no time for the sword"."""
        return f"the {plan.name}"

    def obstacle(self, fight: Fight, actor: Combatant, plan: Plan) -> str:
        """Why it cannot be done, other than for want of time."""
        return ""

    def takes_the_round(self, plan: Plan) -> bool:
        """It then lands on segment 1, whatever the PI."""
        return False

    def is_slow(self, actor: Combatant, plan: Plan) -> bool:
        return False

    def is_still_possible(self, actor: Combatant, plan: Plan) -> bool:
        """After any change to the actor, here or in Prep or in another fight."""
        return True

    def follow(self, fight: Fight, actor: Combatant, plan: Plan) -> None:
        """Bring the plan up to date with such a change."""

    def shorten(self, fight: Fight, actor: Combatant, plan: Plan) -> bool:
        """Cut a plan down to what there is still time for, and say whether any of it is left."""
        return False

    def interrupt(self, fight: Fight, actor: Combatant, plan: Plan) -> None:
        """An injury takes hold on the actor."""

    def targets(self, fight: Fight, actor: Combatant, plan: Plan) -> Ids:
        """Whom it is for, as things stand."""
        return plan.targets

    def aim(self, fight: Fight, actor: Combatant, plan: Plan, targets: Ids) -> None:
        plan.targets = tuple(targets)

    def dice(self, actor: Combatant, plan: Plan) -> Dice | None:
        """The one total that a player may want to roll for it."""
        return None

    def stakes(self, fight: Fight, actor: Combatant, plan: Plan) -> str:
        """What those dice must show, if they can fail."""
        return ""

    def resolve(self, fight: Fight, actor: Combatant, plan: Plan, total: int | None = None) -> None:
        raise NotImplementedError

    def land(self, fight: Fight, actor: Combatant, plan: Plan) -> None:
        """As its segment closes, since that segment's attacks must not see what it changes."""
        finish(fight, actor, plan)


def paced(fight: Fight, actor: Combatant, speed: str | int) -> int:
    """A speed factor, or the table's row for one, with any haste."""
    factor = speed_factor(speed, fight.rules)
    return hastened(factor) if actor.profile.hasted else factor


def lacks(combatant: Combatant, what: str) -> NoReturn:
    raise Illegal(f"{combatant.name} has no {what}.")
