"""What a campaign offers to simulate."""

from msgspec.structs import replace

from ...core.analysis.simulation import Setup
from ...core.campaign.campaign import Campaign
from ...core.model import Encounter

SEED = 1
"""The same question always gets the same answer, so a figure changes only when the DM changes something."""


def setup_of(campaign: Campaign, encounter: Encounter) -> Setup:
    """As `Campaign.trial` would start it. What has no bearing on the fight is left out, so editing it reruns nothing."""
    bare = replace(encounter, name="", folder="", notes="", treasure=())
    if encounter.rules:
        return Setup.of_encounter(bare, encounter.rules)
    return Setup.of_encounter(bare, campaign.rules, [m for m in campaign.party if not m.absent])


def lack_of(setup: Setup) -> str:
    """What the DM must add before a prepared encounter can be played, or nothing."""
    if not setup.encounter.foes:
        return "Add foes to see how hard this fight is."
    if not (setup.members or setup.encounter.party):
        return "Add a party in Prep to see how hard this fight is."
    return ""
