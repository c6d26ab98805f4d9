"""What a campaign offers to simulate."""

from msgspec.structs import replace

from ...core.analysis.simulation.run import Setup
from ...core.campaign.campaign import Campaign
from ...core.errors import Illegal
from ...core.model import Encounter, Member
from ...core.play.fight.records import FOES
from ...core.play.scene import Scene

SEED = 1
"""The same question always gets the same answer, so a figure changes only when the DM changes something."""


def party_setup(campaign: Campaign, encounter: Encounter | None) -> Setup:
    """As `Campaign.trial` would start it. With no encounter it is the party at the table, and no foes yet."""
    # What has no bearing on the fight is left out, so that editing it plays nothing again.
    bare = replace(encounter, name="", folder="", notes="", treasure=()) if encounter else Encounter("")
    scene = Scene(bare.rules) if bare.rules else campaign.scene
    if encounter is None and campaign.from_file:
        scene = Scene(
            campaign.fight.rules, tuple(Member(c.id, c.creature, c.hit_points) for c in campaign.seated)
        )
    present = [member for member in scene.party if not member.absent]
    if not (present or bare.party):
        raise Illegal("Add a party in Prep to see how hard a fight is.")
    if not (bare.party or any(member.hp for member in present)):
        raise Illegal("The whole party is down. Heal someone in Prep to see how hard a fight is.")
    return Setup.of_encounter(
        bare, scene.rules, present, scene.clock if any(m.conditions for m in present) else 0
    )


def playable_setup(campaign: Campaign, encounter: Encounter) -> Setup:
    if not encounter.foes:
        raise Illegal("Add foes to this encounter to see how hard it is.")
    return party_setup(campaign, encounter)


def live_setup(campaign: Campaign) -> Setup:
    fight = campaign.fight
    if not campaign.seated:
        raise Illegal("Add a party in Prep, and build an encounter there, to see how a fight would go.")
    if not any(combatant.side == FOES for combatant in fight.combatants):
        raise Illegal("There are no foes at the table. Build an encounter in Prep, then choose it here.")
    if fight.beaten:
        raise Illegal("The fight at the table is over. Choose a prepared encounter.")
    return Setup.of_fight(fight)
