"""Everything that a campaign holds, as plain values that can be compared."""

import msgspec
from tencount.core.campaign.campaign import PREP


def contents(campaign):
    fight = campaign.fight
    record = msgspec.to_builtins(fight.record(), order="deterministic")
    return {
        "fight": [campaign.fight_id, record, fight.rules],
        "combatants": [[msgspec.to_builtins(c.record()), c.creature] for c in fight.combatants],
        "log": list(campaign.events),
        "party": campaign.party,
        "rules": campaign.rules,
        **{
            name: getattr(campaign, name).by_id
            for name in ("encounters", "monsters", "items", "spells", "fights")
        },
    }


def history(campaign):
    """What it holds now and at each step of every undo, in the terms of JSON. The campaign is undone on the way."""

    def unwound(history_id):
        while label := campaign.undo_label(history_id):
            campaign.undo(history_id)
            yield {"undone": label, **_unlike(contents(campaign), steps[0])}

    steps = [contents(campaign)]
    for fight_id in sorted(campaign.fights.by_id, reverse=True):
        campaign.resume(fight_id)
        steps += [_unlike(contents(campaign), steps[0]), *unwound(fight_id)]
    steps += unwound(PREP)
    return msgspec.json.decode(msgspec.json.encode(steps))


def _unlike(now, first):
    """Resuming a fight stamps it with the time, so the list of fights is left out."""
    return {name: part for name, part in now.items() if part != first[name] and name != "fights"}
