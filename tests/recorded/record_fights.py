"""Records seeded fights under every preset, to show that a change of the engine's shape changes no result.

PYTHONPATH=tests uv run python tests/recorded/record_fights.py
"""

import json
import lzma
from pathlib import Path
from random import Random

from lines import HANDLING, LINES, MELEE, ONWARD, filled
from table import EXAMPLES, Table
from tencount.core.errors import Refusal
from tencount.core.model import PRESETS

FILE = Path(__file__).with_name("fights.json.xz")
ENCOUNTERS = {"melee": MELEE, "evening": (EXAMPLES / "evening.toml").read_text(encoding="utf-8")}
CASTING = ["cast Cy SPELL", "cast Bob SPELL", "use Cy wand", "use Cy scroll", "use Ann potion", "turn Bob"]


def outcome(table, line):
    """The label or the refusal, the events, and how everyone then stands."""
    told = len(table.campaign.events)
    try:
        label = table.campaign.enter(line)
    except Refusal as refusal:
        return [str(refusal)]
    events = [f"{e.round}·{e.segment} {e.kind} {e.who}: {e.text}" for e in table.campaign.events[told:]]
    return [label, events, [_standing(c) for c in table.fight.combatants]]


def _standing(c):
    plan = c.plan and (c.plan.name, c.plan.lands, c.plan.targets)
    return f"{c.name} {c.status} {c.hit_points} {c.pi} {plan} {[each.name for each in c.conditions]}"


def _was_faulty(table, line):
    fight = table.fight
    verb = line.split()[0]
    untimed = not fight.begun and verb in {each.split()[0] for each in HANDLING}
    return untimed or (verb == "arrive" and any(c.hp <= 0 and c.status != "down" for c in fight.combatants))


def recorded(name, preset, seed):
    table, chance, steps = Table(ENCOUNTERS[name], seed, preset=preset), Random(seed), []
    lines = ONWARD if name == "evening" else LINES + CASTING * 2 + ONWARD * (seed % 4) * 3
    while len(steps) < 150 and not table.fight.beaten:
        if not _was_faulty(table, line := filled(chance.choice(lines), chance)):
            steps.append([line, outcome(table, line)])
    return {"encounter": name, "preset": preset, "seed": seed, "steps": steps}


if __name__ == "__main__":
    seeds = {"melee": range(12), "evening": range(2)}
    fights = [recorded(name, preset, seed) for preset in PRESETS for name in seeds for seed in seeds[name]]
    FILE.write_bytes(lzma.compress(json.dumps(fights).encode()))
