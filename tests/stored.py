"""Everything that a campaign holds, as plain values that can be compared."""

import msgspec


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
