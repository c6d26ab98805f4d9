"""Derived numbers and their reasons in a DM's words. Tooltips, the log and printed sheets all use these."""

from ..model import Creature, Modifiers, Rules, explain, total
from ..rules.armor.outfit import body_armor, category_of, weight_class
from ..rules.armor.soak import Delvers, Hit
from ..rules.armor.systems import ASCENDING, soak_of
from ..rules.load.schemes import encounter_speed
from ..rules.matchup import Matchup
from ..rules.profile import Profile
from ..rules.strikes import FIST


def ac_word(rules: Rules) -> str:
    return "Defense" if rules.delvers else "AC"


def ac_figure(ac: int, rules: Rules) -> str:
    """A descending AC, as the DM has chosen to read it."""
    if rules.delvers or rules.ac_style == "ascending":
        return str(ASCENDING - ac)
    return f"{ac} [{ASCENDING - ac}]" if rules.ac_style == "both" else str(ac)


def ac_pair(profile: Profile) -> str:
    """Against melee, then against missiles where that differs."""
    figures = (ac_figure(total(ac), profile.rules) for ac in (profile.ac_melee, profile.ac_missile))
    return " / ".join(dict.fromkeys(figures))


def ac_words(profile: Profile) -> str:
    """The pair where no heading explains it: "2", or "2 (missiles 3)"."""
    melee, _, missile = ac_pair(profile).partition(" / ")
    return f"{melee} (missiles {missile})" if missile else melee


def set_by_hand(creature: Creature, rules: Rules) -> dict[str, str]:
    """The figures that hold in place of what the gear gives, by field."""
    figures: dict[str, str] = {}
    if creature.ac is not None:
        figures["ac"] = f"{ac_word(rules)} {ac_figure(creature.ac, rules)}"
    elif creature.printed_ac is not None and not (creature.hit_dice or body_armor(creature.inventory, rules)):
        figures["printed_ac"] = f"{ac_word(rules)} {ac_figure(creature.printed_ac, rules)}"
    if creature.movement is not None:
        figures["movement"] = f"Move {creature.movement}′"
    return figures


def explain_ac(parts: Modifiers, against: str, rules: Rules) -> str:
    (base, reason), *rest = parts
    steps = [f"{why} {abs(amount)} {'worse' if amount > 0 else 'better'}" for amount, why in rest]
    reasons = ", ".join([f"{reason} {ac_figure(base, rules)}", *steps])
    return f"{ac_word(rules)} {ac_figure(total(parts), rules)} against {against}: {reasons}"


def explain_armor(profile: Profile) -> str:
    """Every line of a creature's protection."""
    rules = profile.rules
    lines = [explain_ac(profile.ac_melee, "melee", rules), explain_ac(profile.ac_missile, "missiles", rules)]
    if rules.firearms == "armor":
        lines.append(explain_ac(profile.armor_class("firearms"), "firearms", rules))
    if profile.dr:
        lines.append(f"DR {dr_of(profile)}: {explain(profile.dr)}")
    if dice := soak_of(profile.creature, FIST, rules).dice:
        weight = weight_class(category_of(profile.creature, rules))
        lines.append(f"Armor dice {dice}d6: {weight} armor, succeeding on {rules.dice_succeed_on} or more")
    return "\n".join(lines)


def dr_of(profile: Profile) -> int:
    return max(0, total(profile.dr))


def soak_line(profile: Profile) -> str:
    """What the armor does to a hit: "DR 9 AC 20 (3); 25 (0)", "armor dice 2d6", or nothing."""
    soak = soak_of(profile.creature, FIST, profile.rules)
    if soak.dice:
        return f"armor dice {soak.dice}d6"
    if not isinstance(soak, Delvers):
        return f"DR {dr_of(profile)}" if profile.dr else ""
    defense = ASCENDING - total(profile.ac_melee)
    stages = [f"{defense + step.over} ({soak.dr_against(Hit(0, step.over))})" for step in soak.thresholds]
    return f"DR {dr_of(profile)}" + (f" AC {'; '.join(stages)}" if stages else "")


def armor_line(profile: Profile) -> str:
    """For a stat line: "AC 3 (missiles 4)", or "Defense 12 DR 9 AC 20 (3); 25 (0)"."""
    return f"{ac_word(profile.rules)} {ac_words(profile)} {soak_line(profile)}".strip()


def explain_movement(profile: Profile) -> str:
    creature = profile.creature
    reasons = ["set by hand"] if creature.movement is not None else []
    if creature.speed is not None:
        reasons.append(f"printed speed {creature.speed}'")
    if profile.load.edges:
        reasons.append(profile.load.reasons)
    if profile.hasted:
        reasons.append("hasted")
    pace = f"{profile.movement}' a turn, {encounter_speed(profile.movement)}' a round"
    return f"Moves {pace}: {'; '.join(reasons) or 'load is not counted'}"


def explain_initiative(profile: Profile) -> str:
    return (
        f"Initiative {profile.initiative:+}: {explain(profile.own_initiative + profile.passing_initiative)}"
    )


def explain_matchup(matchup: Matchup, rules: Rules) -> str:
    strike = matchup.strike
    needs = "Hits without a roll: the target is helpless" if matchup.needs == 1 else f"Needs {matchup.needs}"
    lines = [
        f"{needs}: THAC0 {matchup.thac0}, {explain(strike.to_hit)}",
        explain_ac(matchup.ac, "this attack", rules),
        f"Damage {strike.damage_text}: {strike.dice}, {explain(strike.damage)}",
    ]
    if matchup.doubled:
        lines.append("Doubled: braced against a charge")
    if matchup.harmless:
        lines.append("This weapon cannot harm the target")
    return "\n".join(lines)
