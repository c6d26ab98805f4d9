"""`tencount odds`."""

import re
from argparse import Namespace
from collections.abc import Callable

from ...core.analysis.exact.odds import AttackOdds, odds_of
from ...core.commands.names import pick, who_is
from ...core.describe.numbers import explain_matchup
from ...core.errors import Ambiguous, Illegal
from ...core.play.fight import targeting
from ...core.play.fight.line.places import nearest
from ...core.play.fight.line.reach import why_not
from ...core.play.fight.state import Combatant
from .given import Result, given_fight, placed

_BAR = 40
"""Characters, for a certainty."""


def odds(arguments: Namespace) -> Result:
    fight = given_fight(arguments)
    with placed(arguments.encounter):
        attackers = _holding(who_is(fight, arguments.who), arguments.weapon)
        attacker = _one(arguments.who, attackers, lambda each: each.profile)
        weapon = _weapon(attacker, arguments.weapon)
        targets = who_is(fight, arguments.target)
        targets = nearest(attacker, targets) if fight.line else targets
        target = _one(
            arguments.target, targets, lambda each: odds_of(attacker.profile.matchup(weapon, each.profile))
        )
    matchup = targeting.matchup(fight, attacker, weapon, target)
    # A blow is reckoned as when its maker has closed. A shot is made from where the two stand.
    why = why_not(fight, attacker, matchup.strike, target) if fight.line and matchup.strike.missile else ""
    if why:
        nothing = {"hit": 0.0, "injury": 0.0, "mean_damage": 0.0, "damage": {"0": 1.0}}
        names = {"attacker": attacker.name, "target": target.name, "weapon": weapon, "needs": None}
        return names | nothing, f"{attacker.name} {why}."
    found = odds_of(matchup)
    figures = {
        "attacker": attacker.name,
        "target": target.name,
        "weapon": weapon,
        "needs": matchup.needs,
        "hit": float(found.hit),
        "injury": float(found.injury),
        "mean_damage": float(found.mean),
        "damage": {str(amount): float(chance) for amount, chance in found.damage.items()},
    }
    heading = f"{attacker.name} attacks {target.name} with {weapon}"
    return figures, "\n".join([heading, explain_matchup(matchup, fight.rules), "", *_lines(found)])


def _holding(named: list[Combatant], weapon: str | None) -> list[Combatant]:
    """The weapon may tell which of a group are meant."""
    return [c for c in named if weapon and weapon.casefold() in c.profile.strikes] or named


def _one(word: str, named: list[Combatant], what_matters: Callable[[Combatant], object]) -> Combatant:
    """Any of a group will do, if they are alike."""
    first, *others = named
    if unlike := next((other for other in others if what_matters(other) != what_matters(first)), None):
        raise Ambiguous(f'"{word}" is ambiguous: {first.name} and {unlike.name} differ, so name one.')
    return first


def _weapon(attacker: Combatant, typed: str | None) -> str:
    """Unless one is named: the first in hand or in print, or failing that a fist."""
    strikes = attacker.profile.strikes
    if not strikes:
        raise Illegal(f"{attacker.name} has no attack.")
    if typed is None:
        return min(strikes, key=lambda name: (strikes[name].improvised, name == "shield"))
    name = re.sub(r"\s*[+-]\d+$", "", typed.strip())
    return pick(name, {each: each for each in strikes}, f"weapon in {attacker.name}'s hands")


def _lines(found: AttackOdds) -> list[str]:
    return [
        f"Hits {float(found.hit):.0%}, injures {float(found.injury):.1%}, "
        f"and deals {float(found.mean):.2f} on average after armor",
        "",
        "Damage   Chance",
        *(
            f"{amount:>6}  {float(chance):7.2%}  {'#' * round(_BAR * chance)}".rstrip()
            for amount, chance in found.damage.items()
        ),
    ]
