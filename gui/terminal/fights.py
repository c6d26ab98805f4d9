"""`tencount sheet`, `play` and `log`."""

import sys
from argparse import Namespace
from typing import Any

import msgspec

from ...core import limits
from ...core.campaign.campaign import PLAY, Campaign
from ...core.describe import fights
from ...core.describe import numbers as wording
from ...core.errors import StorageFailure
from ...core.formats.text import read_text
from ...core.model import total
from ...core.play.clock import A_TURN, day_and_time, moment, span, tick
from ...core.play.expedition import lights, party
from ...core.play.fight import count
from ...core.play.fight.records import SIDE_NAMES
from ...core.play.fight.state import Combatant, Fight
from ...core.rules.armor.systems import ASCENDING
from ...core.storage import data_folder
from .given import Result, given_encounter, given_fight, given_seed, placed


def sheet(arguments: Namespace) -> Result:
    combatants = given_fight(arguments).combatants
    text = "\n\n".join(f"{c.name}, {c.hit_points} hp\n  " + "\n  ".join(_reasons(c)) for c in combatants)
    return {"combatants": [_figures(c) | {"reasons": _reasons(c)} for c in combatants]}, text


def play(arguments: Namespace) -> Result:
    campaign, encounter = Campaign.in_memory(), given_encounter(arguments)
    with placed(arguments.encounter):
        campaign.start(encounter, given_seed(arguments))
    campaign.store.shed(PLAY)
    script = (
        sys.stdin.read(limits.FILE_BYTES) if str(arguments.script) == "-" else read_text(arguments.script)
    )
    for number, line in enumerate(script.splitlines(), 1):
        with placed(f"{arguments.script}, line {number}"):
            campaign.enter(line)
    return _state(campaign)


def log(arguments: Namespace) -> Result:
    path = arguments.campaign or data_folder.last_open()
    if path is None:
        raise StorageFailure("No campaign has been opened yet. Name one, or start TenCount first.")
    return _state(Campaign.copy_of(path))


def _figures(combatant: Combatant) -> dict[str, Any]:
    profile = combatant.profile
    cn = profile.load.cn
    figures = {
        "name": combatant.name,
        "side": SIDE_NAMES[combatant.side],
        "hp": combatant.hit_points,
        "max_hp": combatant.creature.max_hp,
        "load_cn": int(cn) if cn == int(cn) else cn,
        "movement": profile.movement,
        "initiative_modifier": 0 if profile.rules.initiative == "side" else profile.initiative,
        "ac_melee": total(profile.ac_melee),
        "ac_missile": total(profile.ac_missile),
        "thac0": profile.thac0,
    }
    if profile.rules.delvers:
        figures["defense"] = ASCENDING - total(profile.ac_melee)
    if profile.rules.delvers or profile.rules.armor == "classic-dr":
        figures["dr"] = wording.dr_of(profile)
    return figures


def _reasons(combatant: Combatant) -> list[str]:
    profile = combatant.profile
    armor = wording.explain_armor(profile).splitlines()
    return [
        wording.armor_line(profile),
        *armor,
        wording.explain_movement(profile),
        wording.explain_initiative(profile),
    ]


def _state(campaign: Campaign) -> Result:
    fight = campaign.fight
    present = [c for c in fight.combatants if c.status != "absent"]
    now, lit = party.present(fight), lights.burning(fight)
    data = {
        "name": fight.name,
        "round": fight.round,
        "segment": fight.segment,
        "turns": now // A_TURN,
        "time": day_and_time(now),
        "lights": [{"who": each.who, "item": each.item.name, "turns_left": each.turns_left} for each in lit],
        "waiting_for": [c.name for c in count.awaited(fight)],
        "combatants": [_figures(c) | _standing(fight, c) for c in present],
        "ground": [item.label for item in fight.ground.carried],
        "events": msgspec.to_builtins(campaign.events),
    }
    lines = [f"{fights.stamp(event):<6}{event.text}" for event in campaign.events]
    moment_ = f"round {fight.round}, segment {fight.segment}" if fight.is_counting else day_and_time(now)
    lines.append(f"\n{fight.name}: {moment_}")
    lines += [f"{each.name}: {span(each.turns_left * A_TURN)} left" for each in lit]
    width = max((len(c.name) for c in present), default=0)
    for c in present:
        pi = "" if c.pi is None else f"init {c.pi}"
        lines.append(
            f"{c.name:<{width}}  {c.hit_points:>3}/{c.creature.max_hp:<3} {pi:<8}{fights.doing(fight, c)}"
        )
    return data, "\n".join(line.rstrip() for line in lines).strip()


def _standing(fight: Fight, combatant: Combatant) -> dict[str, Any]:
    return {
        "down": combatant.is_fallen,
        "status": combatant.status,
        "level": combatant.creature.level,
        "at": combatant.at if fight.line else None,
        "fleeing": combatant.flight > 0,
        "initiative": combatant.pi,
        "plan": _plan(fight, combatant),
        "conditions": [condition.name for condition in combatant.conditions],
        "spells": [spell.name for spell in combatant.creature.spells],
        "items": [item.label for item in combatant.creature.inventory.walk()],
    }


def _plan(fight: Fight, combatant: Combatant) -> dict[str, Any] | None:
    if not (plan := combatant.plan):
        return None
    round_, segment = (fight.round, None) if plan.lands is None else moment(tick(fight.round, plan.lands))
    targets = [fight.combatants[id_].name for id_ in plan.targets]
    return {"round": round_, "segment": segment, "kind": plan.kind, "name": plan.name, "targets": targets}
