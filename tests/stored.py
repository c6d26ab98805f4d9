"""Everything that a campaign holds, as plain values that can be compared."""

from contextlib import suppress

import msgspec
from tencount.core.campaign.campaign import PLAY, PREP
from tencount.core.errors import Illegal


def contents(campaign):
    fight = campaign.fight
    record = msgspec.to_builtins(fight.record(), order="deterministic")
    return {
        "fight": [campaign.fight_id, record, fight.rules],
        "combatants": [[msgspec.to_builtins(c.record()), c.creature] for c in fight.combatants],
        "log": list(campaign.events),
        "party": campaign.party,
        "clock": campaign.clock,
        "rules": campaign.rules,
        **{
            name: getattr(campaign, name).by_id
            for name in ("encounters", "monsters", "items", "spells", "fights")
        },
    }


def history(campaign):
    """What it holds now and at each step of undo, in the terms of JSON. The campaign is undone on the way."""
    steps = [contents(campaign)]
    while label := _undo_either(campaign):
        now = contents(campaign)
        steps.append({"undone": label, **{name: now[name] for name in now if now[name] != steps[0][name]}})
    return msgspec.json.decode(msgspec.json.encode(steps))


def _undo_either(campaign):
    """Play for as long as it can be undone, and otherwise Prep."""
    for history_id in (PLAY, PREP):
        with suppress(Illegal):
            return campaign.undo(history_id).removeprefix("Undo: ")
    return None
