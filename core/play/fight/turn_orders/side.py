"""Plain B/X: one die for each side, and for everyone a move and one attack routine or spell."""

from ....model import Modifier, Modifiers
from ....rules.profile import Profile
from ..records import SIDE_NAMES
from ..state import Combatant, Fight, Plan
from .base import TurnOrder


class BySide(TurnOrder):
    name = "side"
    moves_are_free = True
    declares_spells = True

    def sharers(self, fight: Fight) -> list[list[Combatant]]:
        return fight.standing

    def shared_name(self, sharing: list[Combatant]) -> str:
        return SIDE_NAMES[sharing[0].side].capitalize()

    def rolling_with(self, fight: Fight, chosen: list[Combatant]) -> tuple[list[Combatant], str]:
        sides = {combatant.side for combatant in chosen}
        rolling = [c for c in fight.everyone if c.side in sides]
        return rolling, self.shared_name(rolling or chosen)

    def modifiers(self, fight: Fight, combatant: Combatant) -> Modifiers:
        return (Modifier(self.bonus(fight, combatant), "side initiative"),)

    def bonus(self, fight: Fight, combatant: Combatant) -> int:
        return fight.figures.side_offset

    def account(self, fight: Fight, sharing: list[Combatant], face: int) -> str:
        return f"roll {face}: segment {sharing[0].pi}"

    def timing(self, actor: Combatant, plan: Plan, pi: int, latest: int) -> tuple[int, int]:
        lands = min(pi, 1 if plan.action.is_slow(actor, plan) else latest)
        return lands, lands

    def finish(self, fight: Fight, actor: Combatant, plan: Plan) -> None:
        if plan.action.is_footwork:
            actor.touched = True
        else:
            actor.acted = True

    def is_done(self, combatant: Combatant) -> bool:
        return combatant.acted

    def give_time(self, combatant: Combatant) -> None:
        combatant.acted, combatant.finished, combatant.struck = False, False, ()

    def routine(self, profile: Profile, strike: str) -> tuple[str, ...]:
        return profile.routines[strike]
