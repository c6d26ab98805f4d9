"""Personal initiative: each action takes its speed factor, and whoever has time left acts again."""

from ....model import Modifier, Modifiers, explain
from ....rules.profile import Profile
from ....rules.strikes import Strike
from ..state import Combatant, Fight, Plan
from .base import TurnOrder


class Segments(TurnOrder):
    name = "segments"

    def sharers(self, fight: Fight) -> list[list[Combatant]]:
        sets: dict[object, list[Combatant]] = {}
        for c in fight.everyone:
            sets.setdefault((c.side, c.group) if c.group else c.id, []).append(c)
        return list(sets.values())

    def shared_name(self, sharing: list[Combatant]) -> str:
        return sharing[0].group if len(sharing) > 1 and sharing[0].group else sharing[0].name

    def rolling_with(self, fight: Fight, chosen: list[Combatant]) -> tuple[list[Combatant], str]:
        return chosen, fight.named([c.id for c in chosen])

    def modifiers(self, fight: Fight, combatant: Combatant) -> Modifiers:
        parts = combatant.rolled_with + combatant.profile.passing_initiative
        return (*parts, Modifier(self.rest_bonus(fight), "rested")) if combatant.rested else parts

    def coming_modifier(self, fight: Fight, combatant: Combatant) -> int | None:
        return combatant.profile.initiative + (self.rest_bonus(fight) if combatant.rested else 0)

    def account(self, fight: Fight, sharing: list[Combatant], face: int) -> str:
        pis = [combatant.pi or 0 for combatant in sharing]
        if min(pis) != max(pis):
            return f"rolls {face}: initiative {min(pis)} to {max(pis)}"
        parts = self.modifiers(fight, sharing[0])
        return f"rolls {face}{', ' + explain(parts) if parts else ''}: initiative {pis[0]}"

    def timing(self, actor: Combatant, plan: Plan, pi: int, latest: int) -> tuple[int, int]:
        if plan.action.casts:
            starts = min(pi, latest)
            return starts, starts - plan.speed
        lands = min(pi - plan.speed, latest)
        return (1, 1) if lands < 1 and plan.stretches and not actor.acted else (lands, lands)

    def finish(self, fight: Fight, actor: Combatant, plan: Plan) -> None:
        actor.acted = True
        if actor.pi is not None:
            actor.pi, actor.touched = fight.segment, True

    def abandon(self, fight: Fight, caster: Combatant) -> None:
        if caster.pi is not None:
            caster.pi = min(caster.pi, fight.segment)

    def is_done(self, combatant: Combatant) -> bool:
        return combatant.finished or (combatant.acted and combatant.spellbound)

    def give_time(self, combatant: Combatant) -> None:
        combatant.finished, combatant.struck = False, ()

    def length(self, speed: int) -> int:
        return speed

    def waits_from(self, actor: Combatant, lands: int) -> int:
        return max(lands, actor.pi or lands)

    def blow_cost(self, fight: Fight, strike: Strike, hit: bool) -> int:
        if strike.missile:
            return 0
        figures = fight.figures
        return figures.melee_hit if hit else figures.melee_miss

    def injury_cost(self, fight: Fight) -> int:
        return fight.figures.injury

    def rest_bonus(self, fight: Fight) -> int:
        return fight.figures.rest

    def joins_blows(self, fight: Fight, named: bool) -> bool:
        return not named and fight.rules.routines == "whole"

    def ranked(self, profile: Profile, pi: int | None = None) -> list[Strike]:
        return profile.by_routine if pi is None else profile.ranked_at(pi)

    def fits(self, strike: Strike, pi: int) -> bool:
        return strike.speed < pi
