"""What the count asks of a turn order."""

from ....model import Modifiers, total
from ....rules.profile import Profile
from ....rules.strikes import Strike
from ..state import Combatant, Fight, Plan


class TurnOrder:
    """By default nothing costs time. It keeps no state: that is in the fight."""

    name = ""
    """The value of the `initiative` setting."""
    moves_are_free = False
    """A move, or letting something fall, goes with the round's action and does not use it up."""
    declares_spells = False
    """A caster hurt before starting loses the spell."""

    def sharers(self, fight: Fight) -> list[list[Combatant]]:
        """Those standing, in sets that share one die."""
        raise NotImplementedError

    def shared_name(self, sharing: list[Combatant]) -> str:
        raise NotImplementedError

    def rolling_with(self, fight: Fight, chosen: list[Combatant]) -> tuple[list[Combatant], str]:
        """Who takes a die that is entered for these, and what they are called."""
        raise NotImplementedError

    def modifiers(self, fight: Fight, combatant: Combatant) -> Modifiers:
        """What is added to the die."""
        raise NotImplementedError

    def bonus(self, fight: Fight, combatant: Combatant) -> int:
        return total(self.modifiers(fight, combatant))

    def coming_modifier(self, fight: Fight, combatant: Combatant) -> int | None:
        """What is the combatant's own of that, for a die yet to be rolled."""
        return None

    def account(self, fight: Fight, sharing: list[Combatant], face: int) -> str:
        """A roll in the log, after the rollers' name."""
        raise NotImplementedError

    def timing(self, actor: Combatant, plan: Plan, pi: int, latest: int) -> tuple[int, int]:
        """The segments on which a plan starts and lands, neither of them before `latest`."""
        raise NotImplementedError

    def finish(self, fight: Fight, actor: Combatant, plan: Plan) -> None:
        """Use up the time of an action that has landed."""
        raise NotImplementedError

    def abandon(self, fight: Fight, caster: Combatant) -> None:
        """Use up the time of a spell that is lost."""

    def is_done(self, combatant: Combatant) -> bool:
        """Whether it may do no more this round, whatever its PI."""
        raise NotImplementedError

    def give_time(self, combatant: Combatant) -> None:
        """The DM has set its PI, which outranks a rule that would leave it none."""

    def length(self, speed: int) -> int:
        """The segments that a speed factor takes."""
        return 0

    def waits_from(self, actor: Combatant, lands: int) -> int:
        """The segment from which an action that lands then is under way."""
        return lands

    def blow_cost(self, fight: Fight, strike: Strike, hit: bool) -> int:
        return 0

    def injury_cost(self, fight: Fight) -> int:
        return 0

    def rest_bonus(self, fight: Fight) -> int:
        return 0

    def routine(self, profile: Profile, strike: str) -> tuple[str, ...]:
        """All the blows of the routine that this one belongs to, itself first."""
        return profile.printed[strike]

    def joins_blows(self, fight: Fight, named: bool) -> bool:
        """Whether an attack brings the rest of its routine, when the DM has `named` it and when not."""
        return True

    def ranked(self, profile: Profile, pi: int | None = None) -> list[Strike]:
        """The attacks worth choosing, best first."""
        return profile.by_routine

    def fits(self, strike: Strike, pi: int) -> bool:
        return True
